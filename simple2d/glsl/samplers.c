/* Follows each sampler from its declaration to the calls that take it.
 *
 * Beside every sampler2D, whether a uniform, a member or a parameter, stands an int: its reading, which says how the
 * texture holds alpha. The user's functions are passed both. Any other function that is given a sampler is GLSL's own,
 * whatever its name, and its result goes through s2d_read (shaders/user_code.glsl). */
#include "base/maths.h"
#include "glsl/passes.h"

enum { MAX_SLOTS = 16, MAX_SAMPLER_ARGUMENTS = 16 };

/* A variable or a member. */
typedef struct s2di_symbol {
    const s2di_token *name;
    const s2di_token *scope_begin, *scope_end; /* NULL for a global */
    struct s2di_symbol *next;                  /* the variable that it hides, or the next member */
    struct s2di_symbol *members;               /* those that are samplers or hold some */
    bool is_sampler, is_array, is_slots;
    size_t length;     /* of an array; SIZE_MAX if unknown */
    size_t first_slot; /* if it stands for the batch's */
} s2di_symbol;

/* An expression that is a sampler, or an array of them. */
typedef struct {
    const s2di_symbol *symbol;
    const s2di_token *begin, *name, *index, *end;
    size_t element; /* the value of the index */
    bool varies;    /* so the call is written once for each element */
} reference;

typedef struct {
    const s2di_token *function;
    reference samplers[MAX_SAMPLER_ARGUMENTS];
    size_t sampler_count;
    int depth;
} call;

void s2di_name_slots(s2di_stage *stage, s2di_word *name, size_t first, size_t length) {
    s2di_symbol *symbol = name->meaning.variable = s2di_reader_allocate(stage->reader, sizeof *symbol);
    if (symbol)
        *symbol = (s2di_symbol){
            .is_sampler = true, .is_array = length > 0, .is_slots = true, .length = length, .first_slot = first};
}

/* NULL for an unknown name, and for the one in a declaration. */
static const s2di_symbol *find_variable(const s2di_token *name) {
    s2di_symbol **innermost = &name->word->meaning.variable;
    while (*innermost && (*innermost)->scope_end && (*innermost)->scope_end < name)
        *innermost = (*innermost)->next;
    const s2di_symbol *found = *innermost;
    for (; found && found->scope_end && (found->scope_begin > name || found->scope_end < name); found = found->next)
        if (found->name == name)
            return NULL;
    return found;
}

static const s2di_symbol *find_member(const s2di_symbol *whole, const s2di_token *name) {
    const s2di_symbol *found = whole->members;
    while (found && found->name->word != name->word)
        found = found->next;
    return found;
}

/* Under a fragment stage alone, the one sampler stands for whichever slot the vertex names. */
static bool follows_vertex(const s2di_stage *stage, const s2di_symbol *symbol) {
    return symbol->is_slots && stage->desc.form != S2DI_FORM_WHOLE;
}

/* Reads names, subscripts, members and brackets around them. False unless they make a sampler. */
static bool read_reference(const s2di_token *begin, reference *out) {
    const s2di_token *next = begin;
    size_t open_count = 0;
    for (; s2di_is(next, "(") && open_count < S2DI_MAX_NESTING; next++)
        open_count++;
    *out = (reference){find_variable(next), begin, .name = next};
    if (!out->symbol)
        return false;
    for (next++; out->symbol;) {
        if (s2di_is(next, "[") && out->symbol->is_array && !out->index) {
            out->index = next;
            next = s2di_after(next);
        } else if (s2di_is(next, ".") && out->symbol->members) {
            *out = (reference){find_member(out->symbol, next + 1), begin, .name = next + 1};
            next += 2;
        } else if (s2di_is(next, ")") && open_count > 0) {
            open_count--;
            next++;
        } else {
            break;
        }
    }
    out->end = next;
    return out->symbol && out->symbol->is_sampler && open_count == 0;
}

/* A name may be a local that hides a constant, so an index with one is taken to vary. Compilers fold the choice. */
static void choose_element(s2di_stage *stage, reference *sampler) {
    const s2di_symbol *symbol = sampler->symbol;
    const s2di_token *index = sampler->index;
    for (size_t i = 1; index && i < index->span && !sampler->varies; i++)
        sampler->varies = index[i].word->is_name && !s2di_is(index + i + 1, "(");
    sampler->element = index && !sampler->varies ? s2di_evaluate_subscript(stage->reader, index) : 0;
    sampler->varies = sampler->varies || sampler->element == SIZE_MAX || follows_vertex(stage, symbol);
    if (!symbol->is_slots)
        return;
    const bool is_whole_array = symbol->is_array && !index;
    const size_t reach =
        is_whole_array || (index && sampler->varies) ? symbol->length : symbol->first_slot + sampler->element + 1;
    stage->slots_read = S2DI_MAX(stage->slots_read, S2DI_MIN(reach, MAX_SLOTS));
    stage->exact_slots = is_whole_array ? symbol->length : stage->exact_slots;
}

static size_t count_choices(const s2di_stage *stage, const reference *sampler) {
    const s2di_symbol *symbol = sampler->symbol;
    if (follows_vertex(stage, symbol))
        return stage->desc.slots;
    return S2DI_MIN(symbol->length, symbol->is_slots ? stage->desc.slots : MAX_SLOTS);
}

/* NOLINTBEGIN(misc-no-recursion): calls nest in each other's arguments, at most S2DI_MAX_NESTING deep */

static void write_code(s2di_stage *stage, const s2di_token *begin, const s2di_token *end, int depth);

/* With S2DI_READING_PREFIX it writes the sampler's reading. A slot past the variant's last is never the one drawn. */
static void write_reference(s2di_stage *stage, const reference *sampler, const char *prefix, int depth) {
    const s2di_symbol *symbol = sampler->symbol;
    const s2di_token *name = sampler->name;
    if (*prefix && follows_vertex(stage, symbol)) {
        S2DI_WRITE(stage, name, "s2d_reading_of_slot(s2d_v_ids.x)");
    } else if (symbol->is_slots) {
        S2DI_WRITE(stage, name, "%ss2d_textures", prefix);
        if (sampler->index || !symbol->is_array)
            S2DI_WRITE(stage, name, "[%zu]", S2DI_MIN(symbol->first_slot + sampler->element, stage->desc.slots - 1));
    } else {
        for (const s2di_token *token = sampler->begin; token < name;
             token += s2di_is(token, "[") ? token->span + 1 : 1) {
            if (s2di_is(token, "["))
                write_code(stage, token, s2di_after(token), depth + 1);
            else if (!s2di_is_any(token, "( )"))
                s2di_copy(stage, token, token + 1);
        }
        S2DI_WRITE(stage, name, "%s%s", prefix, name->word->text);
        if (sampler->index)
            S2DI_WRITE(stage, name, "[%zu]", sampler->element);
    }
}

/* Writes the call with its first `limit` arguments, and leaves it open. Returns where the rest start. */
static const s2di_token *write_arguments(s2di_stage *stage, const call *self, size_t limit) {
    const s2di_token *next = self->function + 1;
    const s2di_token *close = next + next->span;
    const reference *sampler = self->samplers;
    s2di_copy(stage, self->function, next);
    for (; next < close && limit > 0; limit--) {
        const s2di_token *end = s2di_expression_end(next + 1);
        s2di_copy(stage, next, next + 1);
        if (sampler < self->samplers + self->sampler_count && sampler->begin == next + 1) {
            write_reference(stage, sampler, "", self->depth);
            if (self->function->word->meaning.takes_samplers) {
                S2DI_WRITE(stage, next, ",");
                write_reference(stage, sampler, S2DI_READING_PREFIX, self->depth);
            }
            sampler++;
        } else {
            write_code(stage, next + 1, end, self->depth + 1);
        }
        next = end;
    }
    return next;
}

/* A gather gives one channel of four texels, so their alphas take a second one. */
static void write_gathered_alphas(s2di_stage *stage, const call *self) {
    const s2di_token *at = self->function;
    const s2di_token *close = s2di_after(at + 1) - 1;
    S2DI_WRITE(stage, at, ",");
    const s2di_token *channel = write_arguments(stage, self, s2di_is(at, "textureGather") ? 2 : 3);
    S2DI_WRITE(stage, at, ", 3), 0 %s", channel < close ? "+" : "");
    write_code(stage, channel + 1, close, self->depth + 1);
}

static void write_one_call(s2di_stage *stage, const call *self) {
    const s2di_token *at = self->function;
    const bool is_built_in = !at->word->meaning.takes_samplers;
    if (is_built_in) {
        S2DI_WRITE(stage, at, "s2d_read(");
        write_reference(stage, self->samplers, S2DI_READING_PREFIX, self->depth);
        S2DI_WRITE(stage, at, ",");
    }
    write_arguments(stage, self, SIZE_MAX);
    S2DI_WRITE(stage, at, ")");
    if (is_built_in && s2di_is_any(at, "textureGather textureGatherOffset textureGatherOffsets"))
        write_gathered_alphas(stage, self);
    if (is_built_in)
        S2DI_WRITE(stage, at, ")");
}

/* GLSL 3.30 and ES 3.00 index samplers by constants only, so an index that varies becomes a choice among calls. */
static void write_choices(s2di_stage *stage, call *self, size_t first) {
    while (first < self->sampler_count && !self->samplers[first].varies)
        first++;
    if (first == self->sampler_count) {
        write_one_call(stage, self);
        return;
    }
    reference *sampler = &self->samplers[first];
    const s2di_token *at = self->function;
    const bool is_statement = at->word->meaning.returns_nothing;
    const size_t count = count_choices(stage, sampler);
    S2DI_WRITE(stage, at, "%s", is_statement ? "" : "(");
    for (sampler->element = 0; sampler->element < count && !stage->reader->failed; sampler->element++) {
        const bool is_last = sampler->element + 1 == count;
        if (!is_last) {
            S2DI_WRITE(stage, at, "%s (int(", is_statement ? "if" : "");
            if (!sampler->index || follows_vertex(stage, sampler->symbol))
                S2DI_WRITE(stage, at, "s2d_v_ids.x");
            else
                write_code(stage, sampler->index + 1, s2di_after(sampler->index) - 1, self->depth + 1);
            S2DI_WRITE(stage, at, ") == %zu) %s", sampler->element, is_statement ? "" : "?");
        }
        write_choices(stage, self, first + 1);
        S2DI_WRITE(stage, at, "%s", is_statement ? (is_last ? "" : "; else") : is_last ? ")" : ":");
    }
}

/* Plain reads of the texture being drawn need no sampler, so it may be a copy in the atlas, or a gradient. */
static bool write_as_effect(s2di_stage *stage, const s2di_token *function, int depth) {
    const s2di_token *close = s2di_after(function + 1) - 1;
    reference first;
    if (function->word->meaning.takes_samplers || !read_reference(function + 2, &first) ||
        !follows_vertex(stage, first.symbol) || !s2di_is(first.end, ",") ||
        s2di_expression_end(first.end + 1) != close || depth >= S2DI_MAX_NESTING)
        return false;
    if (s2di_is(function, "textureSize") && s2di_is(first.end + 1, "0") && first.end + 2 == close) {
        S2DI_WRITE(stage, function, "ivec2(s2d_texture_size)");
        return true;
    }
    if (!s2di_is(function, "texture"))
        return false;
    S2DI_WRITE(stage, function, "s2d_texel(");
    write_code(stage, first.end + 1, close + 1, depth + 1);
    return true;
}

/* False, with nothing written, unless it is given a sampler. */
static S2DI_NOINLINE bool write_call(s2di_stage *stage, const s2di_token *function, int depth) {
    call self = {.function = function, .depth = depth};
    const s2di_token *close = s2di_after(function + 1) - 1;
    for (const s2di_token *next = function + 1; next < close; next = s2di_expression_end(next + 1)) {
        reference found;
        if (!read_reference(next + 1, &found) || !s2di_is_any(found.end, ", )"))
            continue;
        if (self.sampler_count == MAX_SAMPLER_ARGUMENTS || depth >= S2DI_MAX_NESTING) {
            s2di_reader_fail(stage->reader, S2D_ERROR_LIMIT, function,
                             "a call takes over %d samplers, or such calls nest over %d deep. Use variables.",
                             MAX_SAMPLER_ARGUMENTS, S2DI_MAX_NESTING);
            return true;
        }
        choose_element(stage, &found);
        self.samplers[self.sampler_count++] = found;
    }
    if (self.sampler_count > 0)
        write_choices(stage, &self, 0);
    return self.sampler_count > 0;
}

/* Writes one token, or a whole call that takes a sampler, and returns what follows. */
static const s2di_token *write_next(s2di_stage *stage, const s2di_token *token, int depth) {
    const bool is_name = token->word->is_name && !s2di_is(token - 1, ".");
    reference stray;
    if (is_name && s2di_is(token + 1, "(")) {
        if (write_as_effect(stage, token, depth) || write_call(stage, token, depth))
            return s2di_after(token + 1);
    } else if (is_name && read_reference(token, &stray)) {
        if (s2di_is(stray.end, ".") && s2di_is(stray.end + 1, "length") && s2di_is(stray.end + 2, "(")) {
            S2DI_WRITE(stage, token, "%zu", stray.symbol->length);
            return s2di_after(stray.end + 2);
        }
        s2di_reader_fail(stage->reader, S2D_ERROR_SHADER, token,
                         "\"%s\" is a sampler, which GLSL can only pass to a function. Sample each one, and choose "
                         "between the results.",
                         stray.name->word->text);
    }
    s2di_put_token(stage->reader, &stage->output, *token);
    return token + 1;
}

static void write_code(s2di_stage *stage, const s2di_token *begin, const s2di_token *end, int depth) {
    while (begin < end && !stage->reader->failed)
        begin = write_next(stage, begin, depth);
}

/* NOLINTEND(misc-no-recursion) */

/* Puts it at the head of `list`. */
static s2di_symbol *declare(s2di_reader *reader, const s2di_declaration *from, const s2di_variable *variable,
                            s2di_symbol **list) {
    s2di_symbol *symbol = s2di_reader_allocate(reader, sizeof *symbol);
    if (!symbol)
        return NULL;
    *symbol = (s2di_symbol){variable->name, .next = *list, .is_sampler = s2di_is(from->type, "sampler2D"),
                            .is_array = variable->array != NULL};
    symbol->members = from->type[from->members != NULL].word->meaning.members;
    if (symbol->is_sampler && symbol->is_array)
        symbol->length = s2di_evaluate_subscript(reader, variable->array);
    return *list = symbol;
}

static void declare_local(s2di_reader *reader, const s2di_declaration *from, const s2di_variable *variable,
                          const s2di_token *scope_end) {
    s2di_symbol *symbol = declare(reader, from, variable, &variable->name->word->meaning.variable);
    if (symbol) {
        symbol->scope_begin = variable->end;
        symbol->scope_end = scope_end;
    }
}

static void write_reading(s2di_stage *stage, const char *before, const s2di_variable *sampler, const char *after) {
    S2DI_WRITE(stage, sampler->name, "%s int " S2DI_READING_PREFIX "%s", before, sampler->name->word->text);
    if (sampler->array)
        s2di_copy(stage, sampler->array, s2di_after(sampler->array));
    S2DI_WRITE(stage, sampler->name, "%s", after);
}

static void write_members(s2di_stage *stage, const s2di_declaration *whole) {
    s2di_symbol *members = NULL;
    const s2di_token *close = s2di_after(whole->members) - 1;
    s2di_copy(stage, whole->begin, whole->members + 1);
    for (const s2di_token *next = whole->members + 1; next < close;) {
        const s2di_declaration member = s2di_read_declaration(next);
        const bool is_sampler = s2di_is(member.type, "sampler2D");
        s2di_copy(stage, member.begin, member.end);
        for (s2di_variable variable = {0}; s2di_next_variable(&member, &variable);) {
            if (is_sampler || member.type->word->meaning.members)
                declare(stage->reader, &member, &variable, &members);
            if (is_sampler)
                write_reading(stage, "", &variable, ";");
        }
        next = member.end;
    }
    whole->type[1].word->meaning.members = members; /* a struct with no name is known by its brace */
    s2di_copy(stage, close, whole->end);
}

static void write_globals(s2di_stage *stage, const s2di_declaration *from) {
    if (from->members)
        write_members(stage, from);
    else
        s2di_copy(stage, from->begin, from->end);
    for (s2di_variable variable = {0}; s2di_next_variable(from, &variable);) {
        declare(stage->reader, from, &variable, &variable.name->word->meaning.variable);
        if (s2di_is(from->type, "sampler2D"))
            write_reading(stage, "uniform", &variable, ";");
    }
}

static void write_signature(s2di_stage *stage, const s2di_declaration *function) {
    const s2di_token *close = s2di_after(function->parameters) - 1;
    s2di_meaning *meaning = &function->names->word->meaning;
    s2di_copy(stage, function->begin, function->parameters);
    for (const s2di_token *next = function->parameters; next < close;) {
        const s2di_token *end = s2di_expression_end(next + 1);
        const s2di_declaration parameter = s2di_read_type(next + 1);
        s2di_variable variable = {0};
        const bool has_name = s2di_next_variable(&parameter, &variable);
        s2di_copy(stage, next, end);
        if (has_name)
            declare_local(stage->reader, &parameter, &variable, function->end - 1);
        if (s2di_is(parameter.type, "sampler2D")) {
            meaning->takes_samplers = true;
            meaning->returns_nothing = s2di_is(function->type, "void");
            if (has_name)
                write_reading(stage, ",", &variable, "");
            else
                S2DI_WRITE(stage, next, ", int");
            if (!has_name && parameter.array)
                s2di_copy(stage, parameter.array, parameter.names);
        }
        next = end;
    }
    s2di_copy(stage, close, function->body ? function->body : function->end);
}

/* Where the variables that are declared at `token` go out of scope, if `brace` is the innermost one around it. */
static const s2di_token *end_of_scope(const s2di_token *token, const s2di_token *brace) {
    if (!s2di_is(token - 1, "(") || !s2di_is(token - 2, "for"))
        return brace + brace->span;
    const s2di_token *next = s2di_after(token - 1);
    while (!s2di_is_any(next, "{ } ;"))
        next = s2di_after(next);
    return next + next->span;
}

/* Locals matter only because they can hide a sampler's name. */
static void write_body(s2di_stage *stage, const s2di_token *body) {
    s2di_reader *reader = stage->reader;
    S2DI_ARRAY(ptrdiff_t) braces = {0}; /* that are open, counted from the first */
    const s2di_token *declared_until = body;
    for (const s2di_token *token = body; token < s2di_after(body) && !reader->failed;
         token = write_next(stage, token, 0)) {
        if (s2di_is(token, "{"))
            reader->failed = !S2DI_PUSH(reader->env, reader->call, braces, token - body);
        braces.count -= s2di_is(token, "}");
        if (token < declared_until || !token->word->is_name || braces.count == 0 || !braces.items ||
            s2di_is_any(token, "return else do case"))
            continue;
        const s2di_declaration local = s2di_read_declaration(token);
        declared_until = local.names->word->is_name ? local.end : token;
        for (s2di_variable variable = {0}; local.is_variables && s2di_next_variable(&local, &variable);)
            if (variable.name->word->meaning.variable)
                declare_local(reader, &local, &variable, end_of_scope(token, body + braces.items[braces.count - 1]));
    }
    s2di_free(reader->env, braces.items);
}

void s2di_rewrite_samplers(s2di_stage *stage) {
    for (const s2di_token *next = stage->tokens.items; !s2di_is_end(next) && !stage->reader->failed;) {
        const s2di_declaration each = s2di_read_declaration(next);
        if (next->is_library || (!each.parameters && !each.is_variables)) {
            s2di_copy(stage, each.begin, each.end);
        } else if (each.is_variables) {
            write_globals(stage, &each);
        } else {
            write_signature(stage, &each);
            if (each.body)
                write_body(stage, each.body);
        }
        next = each.end;
    }
    if (s2di_stage_mentions(stage, "s2d_sample") || s2di_stage_mentions(stage, "s2d_size"))
        stage->slots_read = MAX_SLOTS;
}
