/* Defining and expanding macros, by the rules that GLSL takes from C++. */
#include "glsl/passes.h"

enum { MAX_PARAMETERS = 64 };

/* Its tokens are those of the source that defines it. */
typedef struct s2di_macro {
    const s2di_token *parameters; /* the first name, with a comma before each other; NULL if it takes no brackets */
    size_t parameter_count;
    const s2di_token *body, *end;
    bool is_expanding;
} s2di_macro;

void s2di_define_macro(s2di_reader *reader, const s2di_token *name, const s2di_token *end) {
    s2di_macro *macro = s2di_reader_allocate(reader, sizeof *macro);
    if (!macro)
        return;
    const s2di_token *next = name + 1;
    if (next < end && s2di_is(next, "(") && !next->follows_space) {
        macro->parameters = ++next;
        while (next < end && next->word->is_name) {
            macro->parameter_count++;
            if (!s2di_is(++next, ","))
                break;
            next++;
        }
        if (next >= end || !s2di_is(next++, ")") || macro->parameter_count > MAX_PARAMETERS) {
            s2di_reader_fail(reader, S2D_ERROR_SHADER, name, "write it as #define NAME(a, b), with at most %d names.",
                             MAX_PARAMETERS);
            return;
        }
    }
    macro->body = next;
    macro->end = end;
    name->word->meaning.macro = macro;
}

/* Tokens are taken from the top of `pending`, and then from the range. Under each macro's result lies its name, with
 * a `span` of 1, to show where the result ends. */
typedef struct {
    s2di_reader *reader;
    const s2di_token *next, *end;
    s2di_tokens pending;
    int depth;
} expansion;

/* NULL at the end. */
static const s2di_token *peek(expansion *self) {
    for (; self->pending.count > 0; self->pending.count--) {
        const s2di_token *top = &self->pending.items[self->pending.count - 1];
        if (top->span == 0)
            return top;
        top->word->meaning.macro->is_expanding = false;
    }
    return self->next < self->end ? self->next : NULL;
}

static bool take(expansion *self, s2di_token *out) {
    const s2di_token *next = self->reader->failed ? NULL : peek(self);
    if (!next)
        return false;
    *out = *next;
    const s2di_macro *macro = out->word->meaning.macro;
    out->is_final = out->is_final || (macro && macro->is_expanding);
    if (self->pending.count > 0)
        self->pending.count--;
    else
        self->next++;
    return true;
}

typedef struct {
    s2di_tokens tokens;
    size_t starts[MAX_PARAMETERS + 2]; /* of each, and of what would be the next */
} arguments;

static void take_arguments(expansion *self, const s2di_token *name, arguments *out) {
    const size_t wanted = name->word->meaning.macro->parameter_count;
    size_t count = 1;
    int depth = 0;
    for (s2di_token token; count <= MAX_PARAMETERS && take(self, &token);) {
        depth += s2di_is(&token, "(") - s2di_is(&token, ")");
        if (depth == 0)
            break;
        if (depth == 1 && s2di_is(&token, ","))
            out->starts[count++] = out->tokens.count;
        else if (depth > 1 || !s2di_is(&token, "("))
            s2di_put_token(self->reader, &out->tokens, token);
    }
    out->starts[count] = out->tokens.count;
    if (depth > 0 || (count != wanted && (wanted > 0 || count > 1 || out->tokens.count > 0)))
        s2di_reader_fail(self->reader, S2D_ERROR_SHADER, name, "macro %s takes %zu arguments, between brackets.",
                         name->word->text, wanted);
    s2di_end_tokens(self->reader, &out->tokens);
}

/* Joins the token at `seam` to the one before it. */
static void paste(s2di_reader *reader, s2di_tokens *tokens, size_t seam) {
    s2di_token *left = &tokens->items[seam - 1];
    left->word = s2di_word_of(reader, s2di_reader_format(reader, "%s%s", left->word->text, left[1].word->text));
    left->is_final = false;
    memmove(left + 1, left + 2, (--tokens->count - seam) * sizeof *left);
    reader->tokens_written += strlen(left->word->text); /* or pasting could double a word's length without end */
}

/* NOLINTBEGIN(misc-no-recursion): arguments are expanded before they are put in, at most S2DI_MAX_NESTING deep */

static void expand(expansion *self, bool is_condition, s2di_tokens *out);

static void substitute(const expansion *self, const s2di_token *name, const arguments *given, s2di_tokens *out) {
    const s2di_macro *macro = name->word->meaning.macro;
    size_t run_start = 0; /* of the tokens that ## is joining */
    for (const s2di_token *token = macro->body; token < macro->end && !self->reader->failed; token++) {
        if (s2di_is(token, "##"))
            continue;
        const bool joins_back = s2di_is(token - 1, "##");
        const size_t start = out->count;
        run_start = joins_back ? run_start : start;
        size_t index = 0;
        while (index < macro->parameter_count && macro->parameters[2 * index].word != token->word)
            index++;
        if (index == macro->parameter_count) {
            s2di_token placed = *name;
            placed.word = token->word;
            s2di_put_token(self->reader, out, placed);
        } else {
            expansion inner = {self->reader, given->tokens.items + given->starts[index],
                               given->tokens.items + given->starts[index + 1], .depth = self->depth + 1};
            if (joins_back || (token + 1 < macro->end && s2di_is(token + 1, "##")))
                s2di_put_range(self->reader, out, inner.next, inner.end);
            else
                expand(&inner, false, out);
        }
        self->reader->tokens_written++;
        if (run_start < start && start < out->count)
            paste(self->reader, out, start);
    }
}

static void invoke(expansion *self, const s2di_token *name) {
    s2di_reader *reader = self->reader;
    s2di_macro *macro = name->word->meaning.macro;
    arguments given = {.tokens = s2di_borrow_tokens(reader)};
    s2di_tokens result = s2di_borrow_tokens(reader);
    if (self->depth == S2DI_MAX_NESTING)
        s2di_reader_fail(reader, S2D_ERROR_LIMIT, name, "macros nest over %d deep. Use functions.", S2DI_MAX_NESTING);
    if (macro->parameters)
        take_arguments(self, name, &given);
    substitute(self, name, &given, &result);
    s2di_put_token(reader, &self->pending, *name);
    if (!reader->failed)
        self->pending.items[self->pending.count - 1].span = 1;
    macro->is_expanding = true;
    while (result.count > 0)
        s2di_put_token(reader, &self->pending, result.items[--result.count]);
    s2di_return_tokens(reader, given.tokens);
    s2di_return_tokens(reader, result);
}

static void expand(expansion *self, bool is_condition, s2di_tokens *out) {
    bool follows_defined = false;
    self->pending = s2di_borrow_tokens(self->reader);
    for (s2di_token token; take(self, &token);) {
        const s2di_macro *macro = token.is_final || follows_defined ? NULL : token.word->meaning.macro;
        const s2di_token *next = macro && macro->parameters ? peek(self) : NULL;
        if (macro && (!macro->parameters || (next && s2di_is(next, "("))))
            invoke(self, &token);
        else
            s2di_put_token(self->reader, out, token);
        follows_defined = is_condition && (s2di_is(&token, "defined") || (follows_defined && s2di_is(&token, "(")));
    }
    s2di_return_tokens(self->reader, self->pending);
}

/* NOLINTEND(misc-no-recursion) */

void s2di_expand_macros(s2di_reader *reader, const s2di_token *begin, const s2di_token *end, bool is_condition,
                        s2di_tokens *out) {
    expand(&(expansion){reader, begin, end, .depth = 0}, is_condition, out);
}
