/* Finding the pixels that a mask's shape can have touched, so that the mask costs nothing elsewhere. */
#ifndef S2DI_MASK_BOUNDS_H
#define S2DI_MASK_BOUNDS_H

#include "canvas/scope.h"

/* The GPU sink, with a look at each batch on the way. It needs the stacks' `measured_vertices`. */
extern const s2di_sink s2di_measuring_sink;

/* A shape that is one batch gets a texture of its own size. For anything more, call this first: it gives the shape that
 * is being drawn, if any, a texture of its whole clip. It changes the canvas, and does not flush. */
void s2di_settle_mask_shape(s2d_context *gc);

/* The pixels that the canvas stores: all of them, unless it is a mask's settled shape. */
s2di_box s2di_canvas_held(const s2d_context *gc);

/* One pixel more, since llvmpipe's scissor lets half of one through on a multisampled surface. */
static inline s2di_box s2di_mask_surround(const s2di_mask *mask, s2di_box box) {
    return s2di_box_intersect(s2di_box_widen(box, 1), mask->canvas.clip);
}

/* For drawing that reaches the canvas by another way than the Renderer, and may have touched all of the clip. */
void s2di_note_unmeasured_drawing(s2d_context *gc);

#endif
