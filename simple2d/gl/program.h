/* Compiling and linking GLSL, and reading and setting what a linked program holds. */
#ifndef S2DI_GL_PROGRAM_H
#define S2DI_GL_PROGRAM_H

#include "gl/device.h"
#include "glsl/glsl.h"

enum { S2DI_NAME_BYTES = 96 };

/* An active uniform or attribute. */
typedef struct {
    char glsl_name[S2DI_NAME_BYTES]; /* without a final "[0]" */
    char name[S2DI_NAME_BYTES];      /* the same, as the user wrote it */
    s2d_uniform_type type;           /* 0: one that the library cannot set */
    size_t count;
    int location; /* -1: built in, or in a uniform block */
} s2di_gl_variable;

typedef struct {
    const s2di_stage *vertex, *fragment;
    const char *label;
    const s2di_gl_variable *attributes; /* to place where an earlier variant has them */
    size_t attribute_count;
} s2di_gl_link_desc;

/* A reader of GLSL for this driver. NULL, with a report, on failure. `folder` must outlive it. */
s2di_reader *s2di_gl_reader_create(s2di_gl *gl, s2di_env *env, const char *call, const char *folder);
void s2di_gl_reader_destroy(s2di_reader *reader);

/* 0, with a report, on failure. While the context is lost, any text gives a program with no variables. */
uint32_t s2di_gl_link(s2di_gl *gl, const s2di_gl_link_desc *desc);

/* The same for two of the library's shaders that take no switches. */
uint32_t s2di_gl_link_library(s2di_gl *gl, s2di_env *env, const char *call, const char *vertex, const char *fragment);

void s2di_gl_program_destroy(s2di_gl *gl, uint32_t program);

/* Each is false past the last one. */
bool s2di_gl_get_uniform(s2di_gl *gl, uint32_t program, size_t index, s2di_gl_variable *out);
bool s2di_gl_get_attribute(s2di_gl *gl, uint32_t program, size_t index, s2di_gl_variable *out);

static inline int s2di_gl_locate(s2di_gl *gl, uint32_t program, const char *name) {
    return gl->lost ? -1 : gl->api.GetUniformLocation(program, name);
}

/* Values are 32-bit words: floats, or int32 for integers, booleans and texture units. */
void s2di_gl_read_uniform(s2di_gl *gl, uint32_t program, const char *name, size_t element, s2d_uniform_type type,
                          void *out);

/* Sets a uniform of the program in use. */
S2DI_INLINE void s2di_gl_set_uniform(s2di_gl *gl, int location, s2d_uniform_type type, size_t count,
                                     const void *values) {
    const GladGLContext *api = &gl->api;
    const GLsizei n = (GLsizei)count;
    /* clang-format off */
    switch (type) {
    case S2D_UNIFORM_FLOAT: api->Uniform1fv(location, n, values); break;
    case S2D_UNIFORM_VEC2: api->Uniform2fv(location, n, values); break;
    case S2D_UNIFORM_VEC3: api->Uniform3fv(location, n, values); break;
    case S2D_UNIFORM_VEC4: api->Uniform4fv(location, n, values); break;
    case S2D_UNIFORM_IVEC2: api->Uniform2iv(location, n, values); break;
    case S2D_UNIFORM_IVEC3: api->Uniform3iv(location, n, values); break;
    case S2D_UNIFORM_IVEC4: api->Uniform4iv(location, n, values); break;
    case S2D_UNIFORM_MAT2: api->UniformMatrix2fv(location, n, GL_FALSE, values); break;
    case S2D_UNIFORM_MAT3: api->UniformMatrix3fv(location, n, GL_FALSE, values); break;
    case S2D_UNIFORM_MAT4: api->UniformMatrix4fv(location, n, GL_FALSE, values); break;
    default: api->Uniform1iv(location, n, values); break;
    }
    /* clang-format on */
}

#endif
