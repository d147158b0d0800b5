/* What the reading of one program's GLSL shares: its words, its files, and memory that is freed all at once.
 *
 * The first failure is reported and sticks. After it nothing more is written, so a loop need only watch `failed`. */
#ifndef S2DI_GLSL_READER_H
#define S2DI_GLSL_READER_H

#include <string.h>

#include "glsl/glsl.h"

enum {
    S2DI_MAX_SHADER_BYTES = 1 << 20,
    S2DI_MAX_SHADER_TOKENS = 1 << 19,
    S2DI_MAX_INCLUDE_DEPTH = 32,
    S2DI_MAX_INCLUDES = 1024,
    S2DI_MAX_NESTING = 64, /* of macros' arguments, of constant expressions, and of calls that take samplers */
};

/* What a word stands for in the stage that is being read. Each type belongs to one pass. */
typedef struct {
    struct s2di_macro *macro;
    const s2di_constant *constant;
    struct s2di_symbol *variable, *members;
    struct s2di_namesake *declarations;
    size_t uses; /* in the user's code */
    bool is_users_function, takes_samplers, returns_nothing;
} s2di_meaning;

/* A name, number or operator. There is one for each spelling. */
typedef struct s2di_word {
    const char *text;
    struct s2di_word *next;
    s2di_meaning meaning;
    bool is_name;
    bool was_probed, is_predefined; /* by the driver, as a macro */
} s2di_word;

typedef struct {
    s2di_word *word;
    uint32_t line;
    uint32_t span; /* from an opening bracket to its partner */
    uint16_t file;
    bool starts_line : 1, follows_space : 1;
    bool is_library : 1; /* and so never rewritten */
    bool is_final : 1;   /* a macro's name, met inside that macro */
} s2di_token;

typedef S2DI_ARRAY(s2di_token) s2di_tokens;

typedef enum { S2DI_SOURCE_STRING, S2DI_SOURCE_FILE, S2DI_SOURCE_EMBEDDED } s2di_source_kind;

typedef struct s2di_source {
    s2di_source_kind kind;
    const char *name; /* for messages */
    const char *path; /* absolute, for a file; what an #include in it counts from */
    const char *text; /* NULL if it could not be read */
    uint64_t stamp;
    struct s2di_source *original; /* the first with the same contents, which may be itself */
    bool is_included;             /* in the stage that is being read */
    s2di_tokens tokens;
} s2di_source;

enum { S2DI_WORD_BUCKETS = 4096, S2DI_MAX_VARYING_LOCATIONS = 32 };

/* Start it by setting the first group of members in a zeroed one. */
struct s2di_reader {
    s2di_env *env;
    const char *call;
    const char *folder;                   /* absolute: where relative paths start */
    const s2di_shader_files *known_files; /* taken in place of what is on disk; may be NULL */
    bool es;
    /* Asks the driver, to learn which macros it defines. */
    bool (*compiles)(void *user, const char *vertex_stage);
    void *user;

    bool failed;
    size_t tokens_written, probe_count;
    S2DI_ARRAY(s2di_source *) sources;
    const char *varying_names[S2DI_MAX_VARYING_LOCATIONS]; /* as the vertex stage has them */
    struct s2di_block *blocks;
    s2di_word nothing; /* the empty word, which ends every list of tokens */
    s2di_word *buckets[S2DI_WORD_BUCKETS];
    s2di_tokens spares[8];
    size_t spare_count;
};

/* reader.c */

/* Zeroed. NULL on failure. */
void *s2di_reader_allocate(s2di_reader *reader, size_t bytes);
const char *s2di_reader_format(s2di_reader *reader, const char *format, ...) S2DI_PRINTF(2);
void s2di_reader_free(s2di_reader *reader);

/* An empty list for passing use, with the memory of an earlier one. Every macro and condition needs a few. */
s2di_tokens s2di_borrow_tokens(s2di_reader *reader);
void s2di_return_tokens(s2di_reader *reader, s2di_tokens tokens);

s2di_word *s2di_word_of_bytes(s2di_reader *reader, const char *bytes, size_t count);

static inline s2di_word *s2di_word_of(s2di_reader *reader, const char *text) {
    return s2di_word_of_bytes(reader, text, strlen(text));
}

/* Between one stage and the next. */
void s2di_reader_forget_meanings(s2di_reader *reader);

/* log.c */

/* Reports a fault, and quotes the line that holds `at`. */
S2DI_COLD void s2di_reader_fail(s2di_reader *reader, s2d_error_code code, const s2di_token *at, const char *format, ...)
    S2DI_PRINTF(4);

/* tokens.c */

/* Adds the tokens of `text`, which starts on the line of `origin`. */
void s2di_lex(s2di_reader *reader, s2di_tokens *out, s2di_token origin, const char *text);

void s2di_put_token(s2di_reader *reader, s2di_tokens *out, s2di_token token);
void s2di_put_range(s2di_reader *reader, s2di_tokens *out, const s2di_token *begin, const s2di_token *end);

/* Adds code that the library makes up. An error in it is blamed on the line of `at`. */
#define S2DI_PUT_CODE(reader, out, at, ...) s2di_lex(reader, out, *(at), s2di_reader_format(reader, __VA_ARGS__))

/* Puts empty tokens past the last, so that a reader may look a few ahead. */
void s2di_end_tokens(s2di_reader *reader, s2di_tokens *tokens);

/* Sets each `span`. It fails if the brackets do not pair up. */
void s2di_pair_brackets(s2di_reader *reader, s2di_tokens *tokens);

static inline bool s2di_is(const s2di_token *token, const char *text) {
    return strcmp(token->word->text, text) == 0;
}

/* `choices` are split by single spaces. */
bool s2di_is_any(const s2di_token *token, const char *choices);

static inline bool s2di_is_end(const s2di_token *token) {
    return token->word->text[0] == '\0';
}

/* What follows the token, or the whole pair of brackets that it opens. */
static inline const s2di_token *s2di_after(const s2di_token *token) {
    return token + token->span + 1;
}

/* The comma, semicolon or closing bracket that ends the expression at `token`. */
const s2di_token *s2di_expression_end(const s2di_token *token);

/* sources.c. Each is NULL on failure. A file is read once, however often it is asked for. */

s2di_source *s2di_source_of_string(s2di_reader *reader, const char *name, const char *text, bool is_library);
s2di_source *s2di_source_of_file(s2di_reader *reader, const char *path);
s2di_source *s2di_source_of_library(s2di_reader *reader, const char *name);

/* Lists the files that were asked for, with their text if it was read. False if memory runs out. */
bool s2di_list_shader_files(const s2di_reader *reader, s2di_shader_files *out);

/* `name` is the token after #include. */
s2di_source *s2di_source_of_include(s2di_reader *reader, const s2di_token *name);

#endif
