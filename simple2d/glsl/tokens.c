/* From text to tokens, and lists of them. */
#include "base/file.h"
#include "base/parse/words.h"
#include "glsl/reader.h"

enum { LOOK_AHEAD = 4, MAX_TOKENS_WRITTEN = 16 * S2DI_MAX_SHADER_TOKENS };

void s2di_put_token(s2di_reader *reader, s2di_tokens *out, s2di_token token) {
    if (out->count >= S2DI_MAX_SHADER_TOKENS || ++reader->tokens_written > MAX_TOKENS_WRITTEN)
        s2di_reader_fail(reader, S2D_ERROR_LIMIT, &token, "here the shader grows past %d tokens. Make it simpler.",
                         S2DI_MAX_SHADER_TOKENS);
    token.span = 0;
    reader->failed = reader->failed || !S2DI_PUSH(reader->env, reader->call, *out, token);
}

void s2di_put_range(s2di_reader *reader, s2di_tokens *out, const s2di_token *begin, const s2di_token *end) {
    for (; begin < end && !reader->failed; begin++)
        s2di_put_token(reader, out, *begin);
}

void s2di_end_tokens(s2di_reader *reader, s2di_tokens *tokens) {
    s2di_token end = tokens->count > 0 ? tokens->items[tokens->count - 1] : (s2di_token){.line = 1};
    end.word = s2di_word_of(reader, "");
    end.starts_line = true;
    for (size_t i = 0; i < LOOK_AHEAD; i++)
        s2di_put_token(reader, tokens, end);
    tokens->count = reader->failed ? 0 : tokens->count - LOOK_AHEAD;
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_word_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_';
}

static size_t number_bytes(const char *text) {
    const bool is_hexadecimal = text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
    size_t count = 1;
    while (is_word_character(text[count]) || text[count] == '.' ||
           (!is_hexadecimal && (text[count] == '+' || text[count] == '-') && strchr("eE", text[count - 1])))
        count++;
    return count;
}

static size_t token_bytes(const char *text) {
    if (is_digit(text[0]) || (text[0] == '.' && is_digit(text[1])))
        return number_bytes(text);
    size_t count = 0;
    while (is_word_character(text[count]))
        count++;
    if (count > 0)
        return count;
    if (text[1] == text[0] && strchr("<>+-&|^#", text[0]))
        return strchr("<>", text[0]) && text[2] == '=' ? 3 : 2;
    return text[1] == '=' && strchr("<>+-&|^*/%=!", text[0]) ? 2 : 1;
}

/* A file's name may hold what would be a comment anywhere else. */
static size_t file_name_bytes(const s2di_tokens *before, const char *text) {
    if (before->count < 2 || !strchr("\"<", *text))
        return 0;
    const s2di_token *hash = &before->items[before->count - 2];
    if (!hash->starts_line || !s2di_is(hash, "#") || !s2di_is(hash + 1, "include"))
        return 0;
    const size_t count = 1 + strcspn(text + 1, "\">\n");
    return text[count] == (*text == '<' ? '>' : '"') ? count + 1 : 0;
}

/* How many bytes of a comment, a blank or a continued line start the text. SIZE_MAX for a comment with no end. */
static size_t blank_bytes(const char *text) {
    size_t count = 2;
    if (text[0] == '/' && text[1] == '*') {
        for (; text[count] != '*' || text[count + 1] != '/'; count++)
            if (text[count] == '\0')
                return SIZE_MAX;
        return count + 2;
    }
    if (text[0] == '/' && text[1] == '/')
        return strcspn(text, "\n");
    if (text[0] == '\\' && text[1] == '\n')
        return count;
    /* Pasted text brings these: a no-break space, a space of no width, a byte order mark. */
    if (strncmp(text, "\xC2\xA0", 2) == 0)
        return count;
    if (strncmp(text, "\xE2\x80\x8B", 3) == 0 || s2di_bom_bytes(text) > 0)
        return 3;
    return *text == ' ' || (*text >= '\t' && *text <= '\r');
}

void s2di_lex(s2di_reader *reader, s2di_tokens *out, s2di_token origin, const char *text) {
    s2di_token next = origin;
    while (*text && !reader->failed) {
        size_t count = blank_bytes(text);
        if (count == SIZE_MAX) {
            s2di_reader_fail(reader, S2D_ERROR_SHADER, &next, "a /* comment is never closed. Add its */.");
            return;
        }
        if (count > 0) {
            next.follows_space = true;
            next.starts_line = next.starts_line || *text == '\n';
            for (; count > 0; count--)
                next.line += *text++ == '\n';
            continue;
        }
        count = file_name_bytes(out, text);
        count = count > 0 ? count : token_bytes(text);
        next.word = s2di_word_of_bytes(reader, text, count);
        s2di_put_token(reader, out, next);
        next.starts_line = next.follows_space = false;
        text += count;
    }
}

/* While a bracket is open, its `span` links it to the one around it. */
void s2di_pair_brackets(s2di_reader *reader, s2di_tokens *tokens) {
    static const char openers[] = "([{", closers[] = ")]}";
    size_t open = 0; /* one past the innermost */
    for (size_t i = 0; i <= tokens->count && !reader->failed; i++) {
        s2di_token *token = &tokens->items[i];
        const char first = token->word->text[0];
        if (first != '\0' && strchr(openers, first)) {
            token->span = (uint32_t)open;
            open = i + 1;
        } else if (open > 0 && strchr(closers, first)) {
            s2di_token *opener = &tokens->items[open - 1];
            const char wanted = closers[strchr(openers, opener->word->text[0]) - openers];
            if (first != wanted)
                s2di_reader_fail(reader, S2D_ERROR_SHADER, opener, "a %s is never closed. Add its %c.",
                                 opener->word->text, wanted);
            open = opener->span;
            opener->span = (uint32_t)(token - opener);
        } else if (first != '\0' && strchr(closers, first)) {
            s2di_reader_fail(reader, S2D_ERROR_SHADER, token, "a %c closes nothing. Remove it.", first);
        }
    }
}

bool s2di_is_any(const s2di_token *token, const char *choices) {
    return s2di_has_word(choices, token->word->text);
}

const s2di_token *s2di_expression_end(const s2di_token *token) {
    while (!strchr(",;)]}", token->word->text[0])) /* which finds the empty word too */
        token = s2di_after(token);
    return token;
}
