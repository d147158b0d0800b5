/* Just enough reading of GLSL to find names, uniforms and calls. The text must be free of comments. */
#ifndef S2DI_GLSL_H
#define S2DI_GLSL_H

#include <simple2d/program.h>

#include "base/env.h"

/* A word or number, or one other character. At the end of the text its length is 0. */
typedef struct {
    const char *start;
    size_t length;
} s2di_token;

s2di_token s2di_glsl_token(const char *text);

static inline s2di_token s2di_glsl_next(s2di_token token) {
    return s2di_glsl_token(token.start + token.length);
}

bool s2di_token_is(s2di_token token, const char *word);
bool s2di_glsl_mentions(const char *text, const char *word);

/* Overwrites comments with spaces, and keeps the lines where they are. False if one is never closed. */
bool s2di_glsl_blank_comments(char *text);

typedef struct {
    s2di_token name;
    s2d_uniform_type type; /* 0: a struct, or a type that we do not know */
    size_t count;          /* 0: an array whose length is not a plain number */
} s2di_glsl_uniform;

/* Walks the declared uniforms. Start it as {.text = the source}. */
typedef struct {
    const char *text;
    bool in_declaration;
    s2d_uniform_type type;
    size_t type_count;
} s2di_glsl_scan;

bool s2di_glsl_next_uniform(s2di_glsl_scan *scan, s2di_glsl_uniform *out);

/* Finds the next call that samples a texture: its name, its first argument's first word, and where the call ends. */
bool s2di_glsl_next_sampling(const char *text, s2di_token *function, s2di_token *sampler, const char **end);

/* What stands between the square brackets that follow a name. Its length is 0 if none do. */
s2di_token s2di_glsl_subscript(s2di_token name);

const char *s2di_glsl_type_name(s2d_uniform_type type);

#endif
