/* The drawing state: blend mode, program, effect, params, antialiasing and transform. */
#ifndef S2D_STATE_H
#define S2D_STATE_H

#include <simple2d/types.h>

/* With s the source and d the destination, both premultiplied: */
typedef enum {
    S2D_BLEND_ALPHA,    /* s + d (1 - s.a); the default */
    S2D_BLEND_ADD,      /* s + d; keeps d.a */
    S2D_BLEND_MULTIPLY, /* s d + d (1 - s.a); keeps d.a */
    S2D_BLEND_SCREEN,   /* s + d (1 - s) */
    S2D_BLEND_NONE,     /* s */
    S2D_BLEND_CUSTOM,   /* only an answer of s2d_get_blend */
} s2d_blend;

typedef enum {
    S2D_FACTOR_ZERO,
    S2D_FACTOR_ONE,
    S2D_FACTOR_SOURCE_COLOR,
    S2D_FACTOR_ONE_MINUS_SOURCE_COLOR,
    S2D_FACTOR_SOURCE_ALPHA,
    S2D_FACTOR_ONE_MINUS_SOURCE_ALPHA,
    S2D_FACTOR_DESTINATION_COLOR,
    S2D_FACTOR_ONE_MINUS_DESTINATION_COLOR,
    S2D_FACTOR_DESTINATION_ALPHA,
    S2D_FACTOR_ONE_MINUS_DESTINATION_ALPHA,
} s2d_blend_factor;

typedef enum {
    S2D_EQUATION_ADD,
    S2D_EQUATION_SUBTRACT,         /* source minus destination */
    S2D_EQUATION_REVERSE_SUBTRACT, /* destination minus source */
    S2D_EQUATION_MIN,
    S2D_EQUATION_MAX,
} s2d_blend_equation;

/* The factors apply to premultiplied colours. */
typedef struct {
    s2d_blend_factor source_color, destination_color, source_alpha, destination_alpha;
    s2d_blend_equation color_equation, alpha_equation;
} s2d_custom_blend;

/* Each flushes the Renderer when, and only when, the value changes. Errors: S2D_ERROR_ARGUMENT. */
S2D_API void s2d_set_blend(s2d_context *gc, s2d_blend blend);
S2D_API void s2d_set_custom_blend(s2d_context *gc, const s2d_custom_blend *blend);
S2D_API void s2d_set_program(s2d_context *gc, s2d_program program); /* with its uniforms' initial values */
S2D_API void s2d_set_effect(s2d_context *gc, s2d_effect effect);    /* its program, with its uniforms */
S2D_API void s2d_reset_program(s2d_context *gc);                    /* back to the sprite program */

/* The state as it is now; between frames, as the next one starts. None flushes.
 * s2d_get_custom_blend gives the factors of any mode. After s2d_set_program, s2d_get_effect gives the effect that holds
 * the program's initial values, which lasts as long as the program and cannot be destroyed by itself. */
S2D_API s2d_blend s2d_get_blend(const s2d_context *gc);
S2D_API s2d_custom_blend s2d_get_custom_blend(const s2d_context *gc);
S2D_API s2d_program s2d_get_program(const s2d_context *gc);
S2D_API s2d_effect s2d_get_effect(const s2d_context *gc);

/* What `s2d_params` holds for the draws that follow. It travels in the vertices, so it never flushes. */
S2D_API void s2d_set_params(s2d_context *gc, float x, float y, float z, float w);

/* On at the start of each frame. Off, shapes and text cover the pixels whose centres they hold: edges are hard, shapes
 * that touch leave no seam, and a line is at least a pixel wide. It never flushes. */
S2D_API void s2d_set_antialias(s2d_context *gc, bool on);
S2D_API bool s2d_get_antialias(const s2d_context *gc);

/* The transform moves everything drawn after it, appended vertices included. These never flush, but a program with its
 * own vertex layout starts a new batch for each transform that it draws under.
 * Errors: S2D_ERROR_ARGUMENT (the result is not finite), S2D_ERROR_LIMIT (256 deep), S2D_ERROR_STATE (no push). */
S2D_API void s2d_push_transform(s2d_context *gc);
S2D_API void s2d_pop_transform(s2d_context *gc);
S2D_API void s2d_translate(s2d_context *gc, float x, float y);
S2D_API void s2d_rotate(s2d_context *gc, float radians);
S2D_API void s2d_scale(s2d_context *gc, float x, float y);
S2D_API void s2d_apply_transform(s2d_context *gc, s2d_transform transform); /* within the current one */
S2D_API void s2d_reset_transform(s2d_context *gc);
S2D_API void s2d_set_transform(s2d_context *gc, s2d_transform transform); /* in place of it, a camera's included */
S2D_API s2d_transform s2d_get_transform(const s2d_context *gc);           /* to the units of the current viewport */

/* Makes the current transform the one that an effect's `s2d_world_position` is measured in, until that transform is
 * popped. A camera does this itself. Flushes only under an effect that reads the world position. */
S2D_API void s2d_set_world(s2d_context *gc);

/* Saves and restores all of the above. The pop also closes every transform, clip, mask, viewport and target pushed
 * since, and flushes only if something changes. Errors: S2D_ERROR_LIMIT (128 deep), S2D_ERROR_STATE (no push). */
S2D_API void s2d_push_state(s2d_context *gc);
S2D_API void s2d_pop_state(s2d_context *gc);

#endif
