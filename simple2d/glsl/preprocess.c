/* Directives: which lines count, and which files join them. */
#include <stdlib.h>

#include "glsl/passes.h"

enum { MAX_PROBES = 256 };

typedef struct {
    const s2di_token *opening;
    bool is_active;
    bool is_settled; /* no later branch can be taken */
} condition;

typedef struct {
    s2di_stage *stage;
    S2DI_ARRAY(condition) conditions;
    const s2di_token *next[S2DI_MAX_INCLUDE_DEPTH + 1]; /* in each open source */
    size_t depth, include_count, byte_count;
} preprocessor;

static bool may_probe(s2di_reader *reader, const s2di_token *asker) {
    if (++reader->probe_count > MAX_PROBES)
        s2di_reader_fail(reader, S2D_ERROR_LIMIT, asker,
                         "it asks about over %d of the driver's macros and versions. Test fewer.", MAX_PROBES);
    return !reader->failed;
}

/* Only the driver knows which extensions its compiler has. */
static bool is_predefined(const s2di_stage *stage, const s2di_token *name) {
    s2di_reader *reader = stage->reader;
    s2di_word *word = name->word;
    if (s2di_is(name, "GL_ES"))
        return reader->es;
    if (word->was_probed || (strncmp(word->text, "GL_", 3) != 0 && strncmp(word->text, "__", 2) != 0))
        return word->is_predefined;
    const char *probe = s2di_reader_format(reader, "#version %ld %s\n#ifndef %s\n#error\n#endif\nvoid main() {}\n",
                                           stage->version, reader->es ? "es" : "core", word->text);
    word->was_probed = true;
    word->is_predefined = may_probe(reader, name) && reader->compiles(reader->user, probe);
    return word->is_predefined;
}

static bool is_defined(const s2di_stage *stage, const s2di_token *name) {
    return name->word->meaning.macro || is_predefined(stage, name);
}

static bool holds(const s2di_stage *stage, const s2di_token *directive, const s2di_token *end) {
    s2di_reader *reader = stage->reader;
    s2di_tokens expanded = s2di_borrow_tokens(reader);
    s2di_tokens numbers = s2di_borrow_tokens(reader);
    s2di_expand_macros(reader, directive + 1, end, true, &expanded);
    s2di_end_tokens(reader, &expanded);
    for (size_t i = 0; i < expanded.count; i++) {
        const s2di_token *token = &expanded.items[i];
        if (s2di_is(token, "defined")) {
            const bool has_brackets = s2di_is(token + 1, "(");
            S2DI_PUT_CODE(reader, &numbers, token, "%d", is_defined(stage, token + 1 + has_brackets));
            i += has_brackets ? 3 : 1;
        } else if (token->word->is_name) {
            S2DI_PUT_CODE(reader, &numbers, token, "%ld",
                          s2di_is(token, "__VERSION__") ? stage->version : (long)is_predefined(stage, token));
        } else {
            s2di_put_token(reader, &numbers, *token);
        }
    }
    s2di_end_tokens(reader, &numbers);
    const s2di_constant *value =
        reader->failed ? NULL : s2di_evaluate(reader, numbers.items, numbers.items + numbers.count);
    if (!value)
        s2di_reader_fail(reader, S2D_ERROR_SHADER, directive, "this condition is not an expression of integers.");
    s2di_return_tokens(reader, expanded);
    s2di_return_tokens(reader, numbers);
    return value && value->components[0] != 0;
}

static bool is_active(const preprocessor *self) {
    return self->conditions.count == 0 || self->conditions.items[self->conditions.count - 1].is_active;
}

static bool has_name(s2di_reader *reader, const s2di_token *directive) {
    const bool has = !directive[1].starts_line && directive[1].word->is_name;
    if (!has)
        s2di_reader_fail(reader, S2D_ERROR_SHADER, directive, "#%s needs a name after it.", directive->word->text);
    return has;
}

static void branch(preprocessor *self, const s2di_token *directive, const s2di_token *end) {
    s2di_reader *reader = self->stage->reader;
    if (s2di_is_any(directive, "if ifdef ifndef")) {
        const condition opened = {directive, .is_settled = !is_active(self)};
        reader->failed = !S2DI_PUSH(reader->env, reader->call, self->conditions, opened);
    }
    if (self->conditions.count == 0) {
        s2di_reader_fail(reader, S2D_ERROR_SHADER, directive, "#%s has no #if. Remove it.", directive->word->text);
        return;
    }
    condition *innermost = &self->conditions.items[self->conditions.count - 1];
    if (s2di_is(directive, "endif"))
        self->conditions.count--;
    else if (innermost->is_settled || s2di_is(directive, "else"))
        innermost->is_active = !innermost->is_settled;
    else if (s2di_is_any(directive, "if elif"))
        innermost->is_active = holds(self->stage, directive, end);
    else if (has_name(reader, directive))
        innermost->is_active = is_defined(self->stage, directive + 1) == s2di_is(directive, "ifdef");
    innermost->is_settled |= innermost->is_active;
}

/* A source joins a stage once, however often it is included. */
static void enter(preprocessor *self, s2di_source *source, const s2di_token *asker) {
    s2di_reader *reader = self->stage->reader;
    if (!source)
        return;
    if (self->depth > S2DI_MAX_INCLUDE_DEPTH || ++self->include_count > S2DI_MAX_INCLUDES)
        s2di_reader_fail(reader, S2D_ERROR_LIMIT, asker,
                         "including \"%s\" goes past %d levels or %d includes in all. Include less.", source->name,
                         S2DI_MAX_INCLUDE_DEPTH, S2DI_MAX_INCLUDES);
    if (reader->failed || source->original->is_included)
        return;
    source->original->is_included = true;
    self->next[self->depth++] = source->tokens.items;
    self->byte_count += source->kind == S2DI_SOURCE_EMBEDDED ? 0 : strlen(source->text);
    if (self->byte_count > S2DI_MAX_SHADER_BYTES)
        s2di_reader_fail(reader, S2D_ERROR_LIMIT, asker, "with \"%s\" the shader is over %d bytes. Make it shorter.",
                         source->name, S2DI_MAX_SHADER_BYTES);
}

/* Many shaders name a later version than they need, so one that the driver lacks is tried as 3.30. */
static void raise_version(s2di_stage *stage, const s2di_token *number) {
    const long version = strtol(number->word->text, NULL, 10);
    s2di_reader *reader = stage->reader;
    if (reader->es || version <= stage->version)
        return;
    const char *probe = s2di_reader_format(reader, "#version %ld core\nvoid main() {}\n", version);
    if (may_probe(reader, number) && reader->compiles(reader->user, probe))
        stage->version = version;
}

static void obey(preprocessor *self, const s2di_token *directive, const s2di_token *end) {
    /* What these add is in both GLSL 3.30 and GLSL ES 3.00, or is done here. */
    static const char needless_extensions[] =
        "GL_GOOGLE_include_directive GL_ARB_shading_language_include GL_OES_standard_derivatives "
        "GL_ARB_separate_shader_objects GL_EXT_shader_texture_lod GL_ARB_shader_texture_lod "
        "GL_ARB_explicit_attrib_location GL_EXT_draw_buffers";
    s2di_stage *stage = self->stage;
    s2di_reader *reader = stage->reader;
    const s2di_token *operand = directive + 1;
    if (s2di_is(directive, "include")) {
        enter(self, s2di_source_of_include(reader, operand), directive);
    } else if (s2di_is(directive, "define")) {
        if (has_name(reader, directive))
            s2di_define_macro(reader, operand, end);
    } else if (s2di_is(directive, "undef")) {
        if (has_name(reader, directive))
            operand->word->meaning.macro = NULL;
    } else if (s2di_is(directive, "version")) {
        raise_version(stage, operand);
    } else if (s2di_is(directive, "extension")) { /* these must come before any code, ours too */
        if (!s2di_is_any(operand, needless_extensions))
            s2di_put_range(reader, &stage->extensions, directive - 1, end);
    } else if (!s2di_is_any(directive, "line pragma")) {
        s2di_reader_fail(reader, S2D_ERROR_SHADER, directive,
                         s2di_is(directive, "error") ? "the shader stops itself with #%s." : "GLSL has no #%s.",
                         directive->word->text);
    }
}

static bool starts_directive(const s2di_token *token) {
    return token->starts_line && s2di_is(token, "#");
}

/* Takes one directive, or all the code up to the next. */
static void advance(preprocessor *self) {
    const s2di_token *begin = self->next[self->depth - 1];
    if (s2di_is_end(begin)) {
        self->depth--;
        return;
    }
    const bool is_directive = starts_directive(begin);
    const s2di_token *end = begin + 1;
    while (is_directive ? !end->starts_line : !starts_directive(end) && !s2di_is_end(end))
        end++;
    self->next[self->depth - 1] = end;
    if (is_directive && end == begin + 1)
        return;
    if (is_directive && s2di_is_any(begin + 1, "if ifdef ifndef elif else endif"))
        branch(self, begin + 1, end);
    else if (is_directive && is_active(self))
        obey(self, begin + 1, end);
    else if (is_active(self))
        s2di_expand_macros(self->stage->reader, begin, end, false, &self->stage->output);
}

/* Mesa takes such a byte for the end of the text, and blames something else. */
static void check_ascii(const s2di_stage *stage) {
    for (size_t i = 0; i < stage->output.count; i++)
        if ((uint8_t)stage->output.items[i].word->text[0] > 0x7F)
            s2di_reader_fail(stage->reader, S2D_ERROR_SHADER, &stage->output.items[i],
                             "GLSL is ASCII outside its comments, and this line is not. Type it again.");
}

void s2di_preprocess(s2di_stage *stage) {
    s2di_reader *reader = stage->reader;
    preprocessor self = {.stage = stage};
    for (size_t i = 0; i < S2DI_COUNT(stage->desc.sources) && stage->desc.sources[i]; i++) {
        enter(&self, stage->desc.sources[i], stage->desc.sources[i]->tokens.items);
        while (self.depth > 0 && !reader->failed)
            advance(&self);
    }
    if (self.conditions.count > 0)
        s2di_reader_fail(reader, S2D_ERROR_SHADER, self.conditions.items[self.conditions.count - 1].opening,
                         "an #if is never closed. Add its #endif.");
    s2di_free(reader->env, self.conditions.items);
    check_ascii(stage);
}
