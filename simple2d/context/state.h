/* Changing the drawing state, for callers that have made their checks. Each flushes if it must. */
#ifndef S2DI_STATE_H
#define S2DI_STATE_H

#include <simple2d/texture.h>

#include "context/context.h"

/* state.c */

/* A blend mode is a s2d_blend, or this bit with a s2di_gl_blend. */
enum { S2DI_CUSTOM_BLEND = 1 << 24 };

void s2di_set_blend(s2d_context *gc, uint32_t mode);
void s2di_set_effect(s2d_context *gc, s2di_effect *effect);

/* The blend, program and params that a frame starts with. */
void s2di_reset_state(s2d_context *gc);

/* transform.c */

void s2di_set_placement(s2d_context *gc, const s2di_placement *placement);

/* Back to the viewport's own units, for the world too. */
void s2di_reset_placement(s2d_context *gc);

/* Call when the transform, the clip or the moment has changed. */
void s2di_update_view(s2d_context *gc);

/* canvas.c */

void s2di_set_canvas(s2d_context *gc, const s2di_canvas *canvas, s2d_flush_reason reason);

/* All of a render target, one texel to a unit. */
s2di_canvas s2di_texture_canvas(s2di_texture *texture);

/* The format that can hold a copy of the canvas. It may ask GL. */
s2d_pixel_format s2di_canvas_format(s2d_context *gc);

/* Replaces the clip's pixels with these stored values. Flushes. */
void s2di_clear_canvas(s2d_context *gc, const float rgba[4]);

#endif
