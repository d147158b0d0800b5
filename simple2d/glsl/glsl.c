#include "glsl/glsl.h"

#include <stdlib.h>
#include <string.h>

static const char *const type_names[] = {"unknown type", "float", "vec2", "vec3", "vec4", "int",  "ivec2",
                                         "ivec3",        "ivec4", "bool", "mat2", "mat3", "mat4", "sampler2D"};

const char *s2di_glsl_type_name(s2d_uniform_type type) {
    return type_names[(size_t)type < S2DI_COUNT(type_names) ? type : 0];
}

static bool is_word_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

s2di_token s2di_glsl_token(const char *text) {
    while (*text == ' ' || (*text >= '\t' && *text <= '\r'))
        text++;
    size_t length = 0;
    while (is_word_character(text[length]))
        length++;
    return (s2di_token){text, length > 0 ? length : *text != '\0'};
}

bool s2di_token_is(s2di_token token, const char *word) {
    return token.start[0] == word[0] && strncmp(token.start, word, token.length) == 0 && word[token.length] == '\0';
}

static bool is_one_of(s2di_token token, const char *const *words, size_t count) {
    while (count-- > 0)
        if (s2di_token_is(token, words[count]))
            return true;
    return false;
}

static s2di_token find(const char *text, const char *word) {
    s2di_token token = s2di_glsl_token(text);
    while (token.length > 0 && !s2di_token_is(token, word))
        token = s2di_glsl_next(token);
    return token;
}

bool s2di_glsl_mentions(const char *text, const char *word) {
    return find(text, word).length > 0;
}

bool s2di_glsl_blank_comments(char *text) {
    while (*text) {
        const bool is_block = text[0] == '/' && text[1] == '*';
        const char *end = text + 1;
        if (is_block) {
            for (end++; end[0] != '*' || end[1] != '/'; end++)
                if (*end == '\0')
                    return false;
            end += 2;
        } else if (text[0] == '/' && text[1] == '/') {
            end = text + strcspn(text, "\n");
        } else {
            text++;
            continue;
        }
        for (; text < end; text++)
            *text = *text == '\n' ? '\n' : ' ';
    }
    return true;
}

/* The first of `stops` outside any brackets that open after `token`, or the end of the text. */
static s2di_token skip_to(s2di_token token, const char *stops) {
    for (int depth = 0; token.length > 0 && (depth > 0 || !strchr(stops, *token.start)); token = s2di_glsl_next(token))
        depth += (strchr("([{", *token.start) != NULL) - (depth > 0 && strchr(")]}", *token.start) != NULL);
    return token;
}

/* Reads "[length]" if it comes next. */
static s2di_token read_array_length(s2di_token token, size_t *count) {
    if (!s2di_token_is(token, "["))
        return token;
    const s2di_token number = s2di_glsl_next(token);
    char *end = NULL;
    const unsigned long length = strtoul(number.start, &end, 0);
    const s2di_token close = skip_to(number, "]");
    *count = s2di_glsl_token(end).start == close.start ? length : 0;
    return s2di_glsl_next(close);
}

static s2di_token read_type(s2di_glsl_scan *scan, s2di_token token) {
    static const char *const qualifiers[] = {"lowp", "mediump", "highp", "struct"};
    while (is_one_of(token, qualifiers, S2DI_COUNT(qualifiers)))
        token = s2di_glsl_next(token);
    scan->type = 0;
    scan->type_count = 1;
    for (size_t type = 1; type < S2DI_COUNT(type_names); type++)
        if (s2di_token_is(token, type_names[type]))
            scan->type = (s2d_uniform_type)type;
    token = s2di_glsl_next(token);
    if (s2di_token_is(token, "{"))
        token = s2di_glsl_next(skip_to(s2di_glsl_next(token), "}"));
    return read_array_length(token, &scan->type_count);
}

bool s2di_glsl_next_uniform(s2di_glsl_scan *scan, s2di_glsl_uniform *out) {
    s2di_token token = s2di_glsl_token(scan->text);
    while (!scan->in_declaration || !is_word_character(*token.start)) {
        token = find(token.start, "uniform");
        if (token.length == 0)
            return false;
        token = read_type(scan, s2di_glsl_next(token));
        scan->in_declaration = true;
    }
    *out = (s2di_glsl_uniform){token, scan->type, scan->type_count};
    token = skip_to(read_array_length(s2di_glsl_next(token), &out->count), ",;");
    scan->in_declaration = s2di_token_is(token, ",");
    scan->text = token.start + token.length;
    return true;
}

bool s2di_glsl_next_sampling(const char *text, s2di_token *function, s2di_token *sampler, const char **end) {
    static const char *const functions[] = {
        "texture",           "textureLod",        "textureGrad",          "textureOffset",         "textureLodOffset",
        "textureGradOffset", "texelFetch",        "texelFetchOffset",     "textureProj",           "textureProjLod",
        "textureProjGrad",   "textureProjOffset", "textureProjLodOffset", "textureProjGradOffset",
    };
    for (s2di_token token = s2di_glsl_token(text); token.length > 0; token = s2di_glsl_next(token)) {
        if (!is_one_of(token, functions, S2DI_COUNT(functions)) || !s2di_token_is(s2di_glsl_next(token), "("))
            continue;
        *function = token;
        *sampler = s2di_glsl_next(s2di_glsl_next(token));
        const s2di_token close = skip_to(*sampler, ")");
        *end = close.start + close.length;
        return close.length > 0;
    }
    return false;
}

s2di_token s2di_glsl_subscript(s2di_token name) {
    const s2di_token open = s2di_glsl_next(name);
    const s2di_token first = s2di_glsl_next(open);
    return (s2di_token){first.start,
                        s2di_token_is(open, "[") ? (size_t)(skip_to(first, "]),").start - first.start) : 0};
}
