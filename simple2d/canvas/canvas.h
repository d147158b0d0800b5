/* Changing where drawing lands, for callers that have made their checks. Each flushes if it must. */
#ifndef S2DI_CANVAS_H
#define S2DI_CANVAS_H

#include <simple2d/texture.h>

#include "context/state.h"

/* frame.c */

/* The size need not be whole units, as a window's often is not at a ratio of 1.5. */
void s2di_begin_frame(s2d_context *gc, const char *call, s2d_vec2 size, float pixel_ratio);

/* For drawing into a target outside a frame: a frame with no canvas of its own, which leaves the last one's pixels
 * and adds to its statistics. The second call does nothing until its scopes have all closed. */
bool s2di_begin_target_frame(s2d_context *gc, const char *call);
void s2di_end_target_frame(s2d_context *gc, const char *call);

/* transform.c */

void s2di_set_placement(s2d_context *gc, const s2di_placement *placement);

/* Back to the viewport's own units, for the world too. */
void s2di_reset_placement(s2d_context *gc);

/* canvas.c */

/* Call when a frame, a recording or raw GL has begun or ended. */
void s2di_update_moment(s2d_context *gc);

void s2di_set_canvas(s2d_context *gc, const s2di_canvas *canvas, s2d_flush_reason reason);

/* From the current viewport's units to device pixels: a scale and an offset. */
const s2d_transform *s2di_viewport_transform(const s2d_context *gc);

/* All of a render target, one texel to a unit. */
s2di_canvas s2di_texture_canvas(s2di_texture *texture);

/* The format that can hold a copy of the canvas. It may ask GL. */
s2d_pixel_format s2di_canvas_format(s2d_context *gc);

/* Replaces the clip's pixels with these stored values. Flushes. */
void s2di_clear_canvas(s2d_context *gc, const float rgba[4]);

/* clip.c */

/* Makes a new world, from which `to_viewport` leads to the viewport's units. `window`, in those units, narrows the clip
 * unless it is NULL. */
void s2di_enter_world(s2d_context *gc, s2di_affine to_viewport, const s2d_rect *window);

/* mesh.c. For a context on its way out. */
void s2di_discard_recording(s2d_context *gc);

#endif
