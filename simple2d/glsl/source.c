#include "glsl/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/hash.h"
#include "glsl/embedded_shaders.h"

#define EMBEDDED_PREFIX "simple2d/"

/* A file that is part way through being added. */
typedef struct {
    size_t file, line;
    uint64_t identity;
    char *code; /* its text without comments */
    const char *next;
} open_file;

typedef struct {
    open_file files[S2DI_MAX_INCLUDE_DEPTH + 1];
    size_t depth;
} include_stack;

bool s2di_text_add(s2di_env *env, const char *call, s2di_text *text, const char *more, size_t length) {
    if (!S2DI_RESERVE(env, call, *text, text->count + length + 1) || !text->items)
        return false;
    memcpy(text->items + text->count, more, length);
    text->count += length;
    text->items[text->count] = '\0';
    return true;
}

static bool add_text(s2di_source *source, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        source->line_count += text[i] == '\n';
    return s2di_text_add(source->env, source->call, &source->text, text, length);
}

bool s2di_source_add_glue(s2di_source *source, const char *glue) {
    return add_text(source, glue, strlen(glue));
}

static bool start_span(s2di_source *source, const open_file *file) {
    const s2di_source_span span = {source->line_count + 1, file->file, file->line + 1};
    return S2DI_PUSH(source->env, source->call, source->spans, span);
}

static void unify_line_ends(char *text) {
    char *out = text;
    for (const char *in = text + s2di_bom_bytes(text); *in; in++)
        if (in[0] != '\r' || in[1] != '\n')
            *out++ = (char)(*in == '\r' ? '\n' : *in);
    *out = '\0';
}

static char *read_text(s2di_source *source, s2di_source_file *file, const char *string) {
    if (file->kind == S2DI_SOURCE_STRING)
        return s2di_copy_string(source->env, source->call, string);
    if (file->kind == S2DI_SOURCE_EMBEDDED) {
        for (const s2di_embedded_shader *shader = s2di_embedded_shaders; shader->name; shader++)
            if (strcmp(shader->name, file->name) == 0)
                return s2di_copy_string(source->env, source->call, shader->text);
        s2di_report(source->env, S2D_ERROR_FILE, source->call,
                    "the library has no shader \"%s\". Include <" EMBEDDED_PREFIX "textures.glsl>.", file->name);
        return NULL;
    }
    s2di_file contents = {0};
    file->stamp = s2di_file_stamp(file->name); /* first, so that a change during the read is seen later */
    if (!s2di_file_read(source->env, source->call, file->name, S2DI_MAX_SHADER_BYTES, &contents))
        return NULL;
    if (strlen((char *)contents.bytes) == contents.count)
        return (char *)contents.bytes;
    s2di_report(source->env, S2D_ERROR_FILE, source->call,
                "\"%s\" holds zero bytes, so it is UTF-16 or not text. Save it as UTF-8.", file->name);
    s2di_free(source->env, contents.bytes);
    return NULL;
}

/* Each file goes in behind a guard, so including it twice is harmless, inside #if too. */
static bool enter_file(s2di_source *source, include_stack *stack, s2di_source_kind kind, const char *name,
                       const char *string) {
    s2di_env *env = source->env;
    if (stack->depth > S2DI_MAX_INCLUDE_DEPTH || source->files.count > S2DI_MAX_INCLUDES)
        return S2DI_FAIL(env, S2D_ERROR_LIMIT, source->call,
                         "including \"%s\" goes past %d levels or %d includes in all. Include less.", name,
                         S2DI_MAX_INCLUDE_DEPTH, S2DI_MAX_INCLUDES);
    if (!S2DI_PUSH(env, source->call, source->files, (s2di_source_file){.kind = kind}))
        return false;
    s2di_source_file *file = &source->files.items[source->files.count - 1];
    file->name = s2di_copy_string(env, source->call, name);
    file->text = file->name ? read_text(source, file, string) : NULL;
    if (!file->text)
        return false;
    unify_line_ends(file->text);
    const size_t length = strlen(file->text);
    if (source->text.count + length > S2DI_MAX_SHADER_BYTES)
        return S2DI_FAIL(env, S2D_ERROR_LIMIT, source->call,
                         "with \"%s\" the shader is over %d bytes. Make it shorter.", name, S2DI_MAX_SHADER_BYTES);

    const uint64_t identity = s2di_hash_mix(s2di_hash_bytes(file->text, length), file->stamp);
    for (size_t i = 0; i < stack->depth; i++)
        if (stack->files[i].identity == identity) /* it includes itself */
            return true;
    char *code = s2di_copy_string(env, source->call, file->text);
    if (!code)
        return false;
    stack->files[stack->depth++] = (open_file){source->files.count - 1, 0, identity, code, code};
    if (!s2di_glsl_blank_comments(code))
        return S2DI_FAIL(env, S2D_ERROR_SHADER, source->call, "%s: a /* comment is never closed. Add its */.", name);
    size_t twin = 0; /* numbered by first use, so that the same files give the same text and hit the driver's cache */
    while (source->files.items[twin].stamp != file->stamp || strcmp(source->files.items[twin].text, file->text) != 0)
        twin++;
    char guard[96];
    snprintf(guard, sizeof guard, "#ifndef S2D_FILE_%zu\n#define S2D_FILE_%zu\n", twin, twin);
    return s2di_source_add_glue(source, guard) && start_span(source, &stack->files[stack->depth - 1]);
}

static bool leave_file(s2di_source *source, include_stack *stack) {
    s2di_free(source->env, stack->files[--stack->depth].code);
    return s2di_source_add_glue(source, "#endif\n") &&
           (stack->depth == 0 || start_span(source, &stack->files[stack->depth - 1]));
}

static bool include(s2di_source *source, include_stack *stack, const char *rest) {
    const open_file *from = &stack->files[stack->depth - 1];
    const s2di_source_file parent = source->files.items[from->file];
    char *name = from->code + (rest - from->code) + strspn(rest, " \t");
    const char close = *name == '<' ? '>' : '"';
    const size_t length = *name == '<' || *name == '"' ? strcspn(++name, "\">\n") : 0;
    if (length == 0 || name[length] != close)
        return S2DI_FAIL(source->env, S2D_ERROR_SHADER, source->call, "%s:%zu: write it as #include \"file\".",
                         parent.name, from->line);
    name[length] = '\0';
    const bool names_library = strstr(name, EMBEDDED_PREFIX) == name;
    if (names_library || parent.kind == S2DI_SOURCE_EMBEDDED)
        return enter_file(source, stack, S2DI_SOURCE_EMBEDDED, names_library ? name + strlen(EMBEDDED_PREFIX) : name,
                          NULL);
    char *path = s2di_path_beside(source->env, source->call, parent.kind == S2DI_SOURCE_FILE ? parent.name : "", name);
    if (path && s2di_file_stamp(path) == 0)
        s2di_report(source->env, S2D_ERROR_FILE, source->call, "%s:%zu: it includes \"%s\", which is not there.",
                    parent.name, from->line, path);
    const bool entered = path && enter_file(source, stack, S2DI_SOURCE_FILE, path, NULL);
    s2di_free(source->env, path);
    return entered;
}

static bool add_line(s2di_source *source, include_stack *stack) {
    open_file *file = &stack->files[stack->depth - 1];
    const char *line = file->next;
    const size_t length = strcspn(line, "\n");
    file->next = line + length + (line[length] == '\n');
    file->line++;

    const char *hash = line + strspn(line, " \t");
    const s2di_token word = s2di_glsl_token(*hash == '#' ? hash + 1 : "");
    const s2di_token directive = word.length > 0 && word.start < line + length ? word : s2di_glsl_token("");
    const char *rest = directive.start + directive.length;
    bool added = true;
    if (s2di_token_is(directive, "include"))
        return s2di_source_add_glue(source, "\n") && include(source, stack, rest);
    if (s2di_token_is(directive, "version"))
        source->version = s2di_token_is(s2di_glsl_next(s2di_glsl_next(directive)), "es") ? 0 : strtol(rest, NULL, 10);
    else if (s2di_token_is(directive, "extension")) /* these must come before any code, ours too */
        added = s2di_token_is(s2di_glsl_next(directive), "GL_GOOGLE_include_directive") ||
                (s2di_text_add(source->env, source->call, &source->extensions, line, length) &&
                 s2di_text_add(source->env, source->call, &source->extensions, "\n", 1));
    else if (!s2di_token_is(directive, "line"))
        added = add_text(source, line, length);
    return added && s2di_source_add_glue(source, "\n");
}

bool s2di_source_add(s2di_source *source, s2di_source_kind kind, const char *name, const char *string) {
    include_stack stack = {.depth = 0};
    bool ok = enter_file(source, &stack, kind, name, string);
    while (ok && stack.depth > 0)
        ok = *stack.files[stack.depth - 1].next ? add_line(source, &stack) : leave_file(source, &stack);
    while (stack.depth > 0)
        s2di_free(source->env, stack.files[--stack.depth].code);
    return ok;
}

/* Opens the wrapper. An element of an array has the array's bit plus its index, which GLSL keeps constant. */
static bool open_wrapper(s2di_source *source, int bit, s2di_token sampler) {
    enum { MAX_INDEX_BYTES = 64 };
    const s2di_token index = s2di_glsl_subscript(sampler);
    if (index.length > MAX_INDEX_BYTES || memchr(index.start, '\n', index.length))
        bit = S2DI_ANY_SAMPLER_BIT;
    char glue[MAX_INDEX_BYTES + 48];
    if (index.length > 0 && bit != S2DI_ANY_SAMPLER_BIT)
        snprintf(glue, sizeof glue, "s2d_straight(%d + int(%.*s), ", bit, (int)index.length, index.start);
    else
        snprintf(glue, sizeof glue, "s2d_straight(%d, ", bit);
    source->samples_anonymously |= bit == S2DI_ANY_SAMPLER_BIT;
    return s2di_source_add_glue(source, glue);
}

bool s2di_source_wrap_sampling(s2di_source *source, int (*bit_of)(const void *user, s2di_token sampler),
                               const void *user) {
    enum { MAX_NESTING = 32 };
    const char *ends[MAX_NESTING];
    size_t depth = 0;
    s2di_text old = source->text;
    source->text = (s2di_text){0};
    const char *copied = old.items;
    bool ok = true;
    s2di_token function = {old.items, 0};
    for (bool found = true; ok && found;) {
        s2di_token sampler = {0};
        const char *end = NULL;
        found = s2di_glsl_next_sampling(function.start + function.length, &function, &sampler, &end);
        const char *until = found ? function.start : old.items + old.count;
        for (; ok && depth > 0 && ends[depth - 1] <= until; copied = ends[--depth])
            ok = s2di_text_add(source->env, source->call, &source->text, copied, (size_t)(ends[depth - 1] - copied)) &&
                 s2di_source_add_glue(source, ")");
        ok = ok && s2di_text_add(source->env, source->call, &source->text, copied, (size_t)(until - copied));
        copied = until;
        if (ok && found && depth == MAX_NESTING)
            ok = S2DI_FAIL(source->env, S2D_ERROR_LIMIT, source->call,
                           "texture calls nest over %d deep. Use variables between them.", MAX_NESTING);
        if (ok && found) {
            ends[depth++] = end;
            ok = open_wrapper(source, bit_of(user, sampler), sampler);
        }
    }
    s2di_free(source->env, old.items);
    return ok;
}

void s2di_source_free(s2di_source *source) {
    for (size_t i = 0; i < source->files.count; i++) {
        s2di_free(source->env, source->files.items[i].name);
        s2di_free(source->env, source->files.items[i].text);
    }
    s2di_free(source->env, source->files.items);
    s2di_free(source->env, source->spans.items);
    s2di_free(source->env, source->text.items);
    s2di_free(source->env, source->extensions.items);
}
