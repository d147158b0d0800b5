/* Shader programs: linked GLSL and its vertex layout. docs/effects.md lists what a shader can use. */
#ifndef S2D_PROGRAM_H
#define S2D_PROGRAM_H

#include <simple2d/types.h>

typedef enum {
    S2D_FORMAT_FLOAT = 1,
    S2D_FORMAT_FLOAT2,
    S2D_FORMAT_FLOAT3,
    S2D_FORMAT_FLOAT4,
    S2D_FORMAT_UBYTE4_NORM,
    S2D_FORMAT_INT,            /* reaches the shader as an integer */
    S2D_FORMAT_TEXINDEX,       /* one byte, an int in the shader, rebased on append */
    S2D_FORMAT_TEXINDEX_FLOAT, /* a float in C and in the shader, rebased on append */
} s2d_vertex_format;

typedef struct {
    const char *name;
    s2d_vertex_format format;
    size_t offset;
} s2d_attribute;

typedef struct {
    /* Either a whole program in GLSL of any version, with its vertex layout. A fragment stage alone needs no layout: it
     * runs over the library's vertex stage, as an effect does, and its vec2 and vec4 inputs get the uv and the tint. */
    const char *vertex_source, *fragment_source;
    s2d_attribute attributes[16];
    size_t stride;
    /* Or only `vec4 effect(vec4 color, vec2 uv)` and its uniforms, run on sprite vertices, so that every drawing call
     * works under it. `color` is the tint. It can call `vec4 s2d_texel(vec2 uv)` and read `vec4 s2d_params`. It may
     * define `vec2 displace(vec2 world_position, vec2 sprite_uv)`, which gives each vertex its new world position. */
    const char *effect_source;
    bool premultiplied_alpha; /* default: the shader's colours are straight alpha, in and out */
    const char *label;
    /* Each source can come from a file instead, named in UTF-8. When it or a file that it includes changes, the next
     * s2d_begin_frame reloads the program. */
    const char *vertex_path, *fragment_path, *effect_path;
    bool disable_reload;
    const char *mvp_name; /* a whole program's mat4 that the library sets; default "s2d_mvp" */
    /* The samplers that get the textures being drawn: an array, one sampler, or the stem of a numbered run, as
     * "Texture" is for Texture0 to Texture15. Default "s2d_textures", or for a fragment stage alone "texture0". */
    const char *textures_name;
    float padding; /* texels, up to 4096, by which an effect's sprites grow all round; s2d_texel is clear out there */
} s2d_program_desc;

/* Errors: S2D_ERROR_SHADER (it does not compile, or does not match its layout), S2D_ERROR_FILE, S2D_ERROR_ARGUMENT,
 * S2D_ERROR_LIMIT. */
S2D_API s2d_program s2d_program_create(s2d_context *gc, const s2d_program_desc *desc);

/* Destroys its effects too. If it is current, flushes and sets the sprite program.
 * Errors: S2D_ERROR_ARGUMENT (a standard program). */
S2D_API void s2d_program_destroy(s2d_context *gc, s2d_program program);

/* Reads the program's files again now. Handles and uniform values survive, and on failure the old program stays.
 * Flushes if the program is current. Errors: as s2d_program_create. */
S2D_API bool s2d_program_reload(s2d_context *gc, s2d_program program);

S2D_API s2d_program s2d_sprite_program(s2d_context *gc);   /* the default; takes s2d_sprite_vertex */
S2D_API s2d_program s2d_geometry_program(s2d_context *gc); /* takes s2d_geometry_vertex */

typedef enum {
    S2D_UNIFORM_FLOAT = 1,
    S2D_UNIFORM_VEC2,
    S2D_UNIFORM_VEC3,
    S2D_UNIFORM_VEC4,
    S2D_UNIFORM_INT, /* int32_t in C */
    S2D_UNIFORM_IVEC2,
    S2D_UNIFORM_IVEC3,
    S2D_UNIFORM_IVEC4,
    S2D_UNIFORM_BOOL, /* bool in C */
    S2D_UNIFORM_MAT2, /* column by column, as the other matrices */
    S2D_UNIFORM_MAT3,
    S2D_UNIFORM_MAT4,
    S2D_UNIFORM_TEXTURE, /* sampler2D; s2d_texture in C */
} s2d_uniform_type;

typedef struct {
    const char *name; /* lasts until the program is reloaded or destroyed */
    size_t count;     /* 1, or the length of the array */
    s2d_uniform_type type;
    bool active; /* false: declared, but the compiler removed it */
} s2d_uniform_info;

/* Writes up to `capacity` of the program's own uniforms, and returns how many it has. */
S2D_API size_t s2d_program_list_uniforms(s2d_context *gc, s2d_program program, s2d_uniform_info *out, size_t capacity);

#endif
