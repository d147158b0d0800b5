/* What the rest of the library knows of reading GLSL, short of doing it. */
#ifndef S2DI_GLSL_H
#define S2DI_GLSL_H

#include <simple2d/program.h>

#include "base/env.h"

typedef struct s2di_reader s2di_reader;
typedef struct s2di_stage s2di_stage;
typedef struct s2di_constant s2di_constant;

/* A file as it was when a program was built from it. */
typedef struct {
    char *path, *text;
    uint64_t stamp;
} s2di_shader_file;

typedef S2DI_ARRAY(s2di_shader_file) s2di_shader_files;

void s2di_shader_files_free(s2di_env *env, s2di_shader_files *files);

/* Goes before a user's name that would clash with one of GLSL's own. */
#define S2DI_RENAMED_PREFIX "s2d_named_"

/* Takes that out again, wherever it stands in a path such as "a.b[1]". */
void s2di_restore_names(char *path);

const char *s2di_glsl_type_name(s2d_uniform_type type);

#endif
