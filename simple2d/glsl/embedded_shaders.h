/* The files of shaders/, compiled in by cmake/embed_shaders.cmake. */
#ifndef S2DI_EMBEDDED_SHADERS_H
#define S2DI_EMBEDDED_SHADERS_H

typedef struct {
    const char *name, *text;
} s2di_embedded_shader;

/* It ends with a NULL name. */
extern const s2di_embedded_shader s2di_embedded_shaders[];

#endif
