/* What colours a filled shape. */
#ifndef S2DI_SHAPES_PAINT_H
#define S2DI_SHAPES_PAINT_H

#include "shape/path.h"

typedef struct {
    s2d_color color;
    const s2d_color *corner_colors; /* in place of `color`, those at the texcoords (0, 0), (1, 0) and (0, 1) */
    s2di_texture *texture;          /* NULL for none */
    s2d_transform to_texcoord;      /* from device pixels */
    uint8_t mode;
    uint64_t data;
} s2di_paint;

/* paint.c */

/* Its texcoords, which an effect gets, span the box between two points in device pixels. */
s2di_paint s2di_solid_paint(s2d_color color, s2d_vec2 low, s2d_vec2 high);

/* `points` are in the user's coordinates. `colors` must outlive it. */
s2di_paint s2di_triangle_paint(const s2di_workspace *work, const s2d_vec2 points[3], const s2d_color colors[3]);

s2d_color s2di_mix_corners(const s2d_color colors[3], s2d_vec2 texcoord);

/* A quad with hard edges. The corners go in order around it, and `coverage` is out of 255. */
bool s2di_paint_quad(s2di_workspace *work, const s2di_paint *paint, const s2d_vec2 corners[4], int coverage);

static inline s2d_color s2di_paint_color(const s2di_paint *paint, s2d_vec2 texcoord) {
    return paint->corner_colors ? s2di_mix_corners(paint->corner_colors, texcoord) : paint->color;
}

/* gradient.c. These check the gradient, and may flush. */

typedef struct {
    s2di_texture *texture;
    uint8_t row;
} s2di_ramp;

/* `gc` may be NULL. */
bool s2di_find_ramp(s2d_context *gc, const char *call, const s2d_gradient *gradient, s2di_ramp *found);

bool s2di_gradient_paint(s2di_workspace *work, const s2d_gradient *gradient, s2di_paint *paint);

/* For a rectangle whose frame is crisp, and the ramp that was just found. */
void s2di_fill_crisp_gradient(s2d_context *gc, const char *call, s2d_rect rect, const s2d_gradient *gradient,
                              s2di_ramp found);

#endif
