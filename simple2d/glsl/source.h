/* The text of one shader stage: put together from files and includes, with each line traceable to where it was written.
 */
#ifndef S2DI_GL_SOURCE_H
#define S2DI_GL_SOURCE_H

#include "glsl/glsl.h"

enum { S2DI_MAX_SHADER_BYTES = 1 << 20, S2DI_MAX_INCLUDE_DEPTH = 32, S2DI_MAX_INCLUDES = 1024 };

/* The bit of `s2d_raw_samplers` for a call that does not name its uniform, such as one on a function's parameter. */
enum { S2DI_ANY_SAMPLER_BIT = 31 };

/* Zero-terminated once anything has been added. */
typedef S2DI_ARRAY(char) s2di_text;

bool s2di_text_add(s2di_env *env, const char *call, s2di_text *text, const char *more, size_t length);

typedef enum { S2DI_SOURCE_STRING, S2DI_SOURCE_FILE, S2DI_SOURCE_EMBEDDED } s2di_source_kind;

typedef struct {
    s2di_source_kind kind;
    char *name; /* a label or a path */
    char *text; /* NULL if it could not be read */
    uint64_t stamp;
} s2di_source_file;

/* From this line of the whole text on, lines come from this line of this file on. */
typedef struct {
    size_t text_line, file, file_line;
} s2di_source_span;

/* Start it as {.env, .call}. */
typedef struct {
    s2di_env *env;
    const char *call;
    s2di_text text, extensions; /* no comments, and no #version */
    size_t line_count;
    long version;             /* of desktop GLSL that the user asked for, or 0 */
    bool samples_anonymously; /* some call has S2DI_ANY_SAMPLER_BIT */
    S2DI_ARRAY(s2di_source_file) files;
    S2DI_ARRAY(s2di_source_span) spans;
} s2di_source;

/* Adds a string under the label `name`, or the file or embedded shader of that name, with all that it includes. */
bool s2di_source_add(s2di_source *source, s2di_source_kind kind, const char *name, const char *string);

/* Adds code that the library made up. An error in it is blamed on the line before. */
bool s2di_source_add_glue(s2di_source *source, const char *glue);

/* Wraps each sampling call as shaders/straight.glsl describes. */
bool s2di_source_wrap_sampling(s2di_source *source, int (*bit_of)(const void *user, s2di_token sampler),
                               const void *user);

/* Reports a compiler's log in terms of the user's own files, and quotes their lines. */
void s2di_source_report(const s2di_source *source, const char *label, const char *log, size_t header_lines);

void s2di_source_free(s2di_source *source);

#endif
