/* Clips, masks and viewports. They nest in any order, and each push needs its own pop.
 * Errors: S2D_ERROR_ARGUMENT (not finite), S2D_ERROR_LIMIT (128 deep, or 16 masks and rotated clips),
 * S2D_ERROR_STATE (pops out of order). The pop of a push that failed does nothing. */
#ifndef S2D_CLIP_H
#define S2D_CLIP_H

#include <simple2d/types.h>

/* Keeps the pixels whose centres are in `rect`, under the current transform and within the current clip. Each flushes
 * if the clip changes. A rotated clip costs as much as a mask. */
S2D_API void s2d_push_clip(s2d_context *gc, s2d_rect rect);
S2D_API void s2d_pop_clip(s2d_context *gc);

/* The upright box outside which nothing shows now, in the units of the current viewport; all 0 if nothing does. */
S2D_API s2d_rect s2d_get_clip(const s2d_context *gc);

typedef enum { S2D_MASK_INSIDE, S2D_MASK_OUTSIDE } s2d_mask_side;

/* What is drawn between s2d_begin_mask and s2d_push_mask is not shown: its alpha becomes the mask, soft edges and all.
 * What is drawn from there to s2d_pop_mask shows only on the chosen side of it. Each flushes. A mask costs a few passes
 * over the box around what was drawn for it. */
S2D_API void s2d_begin_mask(s2d_context *gc);
S2D_API void s2d_push_mask(s2d_context *gc, s2d_mask_side side);
S2D_API void s2d_pop_mask(s2d_context *gc);

/* Makes `rect`, in the units of the current viewport, a screen of its own: drawing is clipped to it, and starts with no
 * transform and the origin at its corner. Each flushes if the clip changes. */
S2D_API void s2d_push_viewport(s2d_context *gc, s2d_rect rect);
S2D_API void s2d_pop_viewport(s2d_context *gc);

/* The size in units of the current viewport, target or frame. Between frames it is the last frame's. */
S2D_API s2d_vec2 s2d_viewport_size(const s2d_context *gc);

#endif
