/* Masks need no stencil buffer, which a host's framebuffer may lack. Drawing goes straight to the canvas, and closing
 * the mask mixes a copy of the old pixels back in, by the coverage that was drawn first. */
#ifndef S2DI_MASK_H
#define S2DI_MASK_H

#include "canvas/scope.h"

/* Sends drawing to a new mask's cleared coverage. */
bool s2di_mask_open(s2d_context *gc, const char *call);

/* Sends drawing back to the canvas, under the mask. If it fails, the mask must be closed. */
bool s2di_mask_engage(s2d_context *gc, const char *call, s2d_mask_side side);
void s2di_mask_close(s2d_context *gc);

/* Does to a copy of the canvas what closing the mask will do to the canvas, and may send drawing there. */
bool s2di_mask_apply_to_copy(s2d_context *gc, const char *call, const s2di_mask *mask, s2di_canvas copy);

/* Over the clip of `from`, which shows the same picture as the canvas: canvas = from * source + canvas * destination.
 */
void s2di_combine(s2d_context *gc, const s2di_canvas *from, s2d_blend_factor source, s2d_blend_factor destination);

/* Between frames: frees what masks have not needed for a while. */
void s2di_masks_review(s2d_context *gc);

/* One of the mask's two textures, laid out like the surface that it masks. */
s2di_gl_surface s2di_mask_surface(const s2di_mask *mask, const s2di_texture *texture);

/* Draws one quad with the sprite program, under a blend mode, and flushes. `texture` may be NULL. */
void s2di_mask_pass(s2d_context *gc, uint32_t blend_mode, s2di_texture *texture, s2di_corners corners,
                    s2di_v4 texcoords);

#endif
