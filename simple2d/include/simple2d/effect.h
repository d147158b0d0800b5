/* ProgramEffects: a program and one set of values for its uniforms. Many effects can share a program. */
#ifndef S2D_EFFECT_H
#define S2D_EFFECT_H

#include <simple2d/program.h>

/* Its uniforms start at their GLSL initializers, or zero. A sampler starts white. */
S2D_API s2d_effect s2d_effect_create(s2d_context *gc, s2d_program program);

/* If it is current, flushes and sets the sprite program. */
S2D_API void s2d_effect_destroy(s2d_context *gc, s2d_effect effect);

/* Each works outside a frame too, and flushes only if the effect is current and the value changes. A name may pick an
 * element, as in "weights[2]". A uniform that the compiler removed is no error.
 * Errors: S2D_ERROR_ARGUMENT (no such uniform, another type, past the end of the array). */
S2D_API void s2d_effect_set_float(s2d_context *gc, s2d_effect effect, const char *name, float value);
S2D_API void s2d_effect_set_int(s2d_context *gc, s2d_effect effect, const char *name, int32_t value);
S2D_API void s2d_effect_set_bool(s2d_context *gc, s2d_effect effect, const char *name, bool value);
S2D_API void s2d_effect_set_vec2(s2d_context *gc, s2d_effect effect, const char *name, float x, float y);
S2D_API void s2d_effect_set_vec3(s2d_context *gc, s2d_effect effect, const char *name, float x, float y, float z);
S2D_API void s2d_effect_set_vec4(s2d_context *gc, s2d_effect effect, const char *name, float x, float y, float z,
                                 float w);
/* For a vec4 or a vec3. */
S2D_API void s2d_effect_set_color(s2d_context *gc, s2d_effect effect, const char *name, s2d_color color);
S2D_API void s2d_effect_set_mat3(s2d_context *gc, s2d_effect effect, const char *name, const float columns[9]);
S2D_API void s2d_effect_set_mat4(s2d_context *gc, s2d_effect effect, const char *name, const float columns[16]);
/* The texture "none" unsets the sampler. An unset sampler, or one whose texture is destroyed, reads white. */
S2D_API void s2d_effect_set_texture(s2d_context *gc, s2d_effect effect, const char *name, s2d_texture texture);
/* `count` tightly packed elements of any type. */
S2D_API void s2d_effect_set_array(s2d_context *gc, s2d_effect effect, const char *name, s2d_uniform_type type,
                                  const void *values, size_t count);

/* A uniform of one effect, looked up once. It survives reloads. */
typedef struct {
    s2d_effect effect; /* "none" if the look-up failed */
    uint32_t index, element;
} s2d_uniform;

/* Errors: S2D_ERROR_ARGUMENT (no such uniform). */
S2D_API s2d_uniform s2d_effect_find_uniform(s2d_context *gc, s2d_effect effect, const char *name);

/* As the calls above, without the search by name. */
S2D_API void s2d_uniform_set_float(s2d_context *gc, s2d_uniform uniform, float value);
S2D_API void s2d_uniform_set_vec4(s2d_context *gc, s2d_uniform uniform, float x, float y, float z, float w);
S2D_API void s2d_uniform_set(s2d_context *gc, s2d_uniform uniform, s2d_uniform_type type, const void *values,
                             size_t count);

#endif
