/* A box that is too large for the shader's floats. It goes straight to strips, so that a program that draws only boxes
 * and circles links no more of the path pipeline than that. */
#ifndef S2DI_HUGE_BOX_H
#define S2DI_HUGE_BOX_H

#include "context/batch.h"

typedef struct {
    s2di_point center, half_size;
    s2di_point direction; /* the unit vector along its x */
    double radius;        /* of its corners */
    bool is_ellipse;
    double width; /* of its outline, or 0 to fill it */
} s2di_huge_box;

void s2di_draw_huge_box(s2d_context *gc, const char *call, const s2di_huge_box *box, s2d_color color);

#endif
