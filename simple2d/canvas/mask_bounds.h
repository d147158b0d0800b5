/* Finding the pixels that a mask's shape can have touched, so that the mask costs nothing elsewhere. */
#ifndef S2DI_MASK_BOUNDS_H
#define S2DI_MASK_BOUNDS_H

#include "canvas/scope.h"

/* The GPU sink, with a look at each batch on the way. It needs the stacks' `measured_vertices`. */
extern const s2di_sink s2di_measuring_sink;

/* For drawing that reaches the canvas by another way than the Renderer, and may have touched all of the clip. */
void s2di_note_unmeasured_drawing(s2d_context *gc);

#endif
