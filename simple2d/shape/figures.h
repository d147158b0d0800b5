/* Shapes that are one quad where the shader can draw them well, and a path otherwise.
 *
 * Each call gives false, with nothing drawn or reported, for a shape that it leaves to the path. `gc` may be NULL. */
#ifndef S2DI_SHAPE_FIGURES_H
#define S2DI_SHAPE_FIGURES_H

#include "path/paint.h"
#include "shape/placed_rect.h"

static inline bool s2di_may_try_figure(const s2d_context *gc) {
    return gc && s2di_accepts_drawing(gc) && s2di_antialiases(gc);
}

/* figures.c */

bool s2di_try_triangle(s2d_context *gc, const char *call, s2d_vec2 a, s2d_vec2 b, s2d_vec2 c, s2d_color color);
bool s2di_try_triangle_colors(s2d_context *gc, const char *call, const s2d_vec2 points[3], const s2d_color colors[3]);
bool s2di_try_quadrangle(s2d_context *gc, const char *call, const s2d_vec2 points[4], s2d_color color);

/* What of the pie lies within `depth` of its rim. */
bool s2di_try_pie(s2d_context *gc, const char *call, s2d_vec2 center, float radius, float depth, float start,
                  float sweep, s2d_color color);

/* `corner` is the radii of the box's corners. */
bool s2di_try_gradient_box(s2d_context *gc, const char *call, s2di_point center, s2d_vec2 half_size, s2d_vec2 corner,
                           const s2d_gradient *gradient);

/* box_calls.c */

/* It takes every shape, as s2d_outline_rounded_rect does. */
void s2di_outline_box(s2d_context *gc, const char *call, s2di_point center, s2d_vec2 half_size, float radius,
                      double width, s2d_color color);

bool s2di_try_ellipse_outline(s2d_context *gc, const char *call, s2d_vec2 center, s2d_vec2 radii, float width,
                              s2d_color color);

#endif
