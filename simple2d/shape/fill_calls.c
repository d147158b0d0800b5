/* The calls that fill a polygon or a curve, or take a gradient. Each is a figure if it can be, and otherwise a path. */
#include "shape/figures.h"
#include "shape/outlines.h"

static void fill_commands(s2di_workspace *work, s2di_rule rule, s2d_color color) {
    s2di_paint paint;
    s2di_solid_paint(work->gc, color, &paint);
    s2di_fill_shape(work, &(s2di_shape){.commands = &work->commands}, rule, &paint);
}

static s2di_shape shape_of(const s2d_contour *contours, size_t count) {
    return (s2di_shape){.contours = contours, .contour_count = count, .is_closed = true};
}

static void fill_contours(s2di_workspace *work, const s2d_contour *contours, size_t count, s2di_paint *paint) {
    const s2di_shape shape = shape_of(contours, count);
    s2di_fill_shape(work, &shape, count > 1 ? S2DI_RULE_HOLES : S2DI_RULE_NONZERO, paint);
}

static void fill_with_color(s2d_context *gc, const char *call, const s2d_contour *contours, size_t count,
                            s2d_color color) {
    s2di_workspace *work = s2di_begin_shape(gc, call);
    s2di_paint paint;
    if (!work)
        return;
    s2di_solid_paint(gc, color, &paint);
    fill_contours(work, contours, count, &paint);
}

static void fill_with_gradient(s2d_context *gc, const char *call, const s2d_contour *contours, size_t count,
                               const s2d_gradient *gradient) {
    s2di_workspace *work = s2di_begin_shape(gc, call);
    s2di_paint paint;
    if (work && s2di_gradient_paint(work, gradient, &paint))
        fill_contours(work, contours, count, &paint);
}

void s2d_fill_triangle(s2d_context *gc, s2d_vec2 a, s2d_vec2 b, s2d_vec2 c, s2d_color color) {
    if (!s2di_try_triangle(gc, __func__, a, b, c, color))
        fill_with_color(gc, __func__, &(s2d_contour){(const s2d_vec2[]){a, b, c}, 3}, 1, color);
}

void s2d_fill_polygon(s2d_context *gc, const s2d_vec2 *points, size_t count, s2d_color color) {
    if (points && ((count == 3 && s2di_try_triangle(gc, __func__, points[0], points[1], points[2], color)) ||
                   (count == 4 && s2di_try_quadrangle(gc, __func__, points, color))))
        return;
    fill_with_color(gc, __func__, &(s2d_contour){points, count}, 1, color);
}

void s2d_fill_polygon_with_holes(s2d_context *gc, const s2d_contour *contours, size_t count, s2d_color color) {
    fill_with_color(gc, __func__, contours, count, color);
}

void s2d_fill_pie(s2d_context *gc, s2d_vec2 center, float radius, float start, float sweep, s2d_color color) {
    if (s2di_try_pie(gc, __func__, center, radius, radius, start, sweep, color))
        return;
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    if (work && s2di_add_pie(work, center, radius, start, sweep))
        fill_commands(work, S2DI_RULE_NONZERO, color);
}

void s2d_fill_bezier(s2d_context *gc, const s2d_vec2 *points, size_t count, s2d_color color) {
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    if (work && s2di_add_bezier(work, points, count))
        fill_commands(work, S2DI_RULE_NONZERO, color);
}

void s2d_outline_ellipse(s2d_context *gc, s2d_vec2 center, s2d_vec2 radii, float width, s2d_color color) {
    if (s2di_try_ellipse_outline(gc, __func__, center, radii, width, color))
        return;
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    if (!work || !s2di_check_length(gc, __func__, "width", width) || !s2di_add_ellipse(work, center, radii) ||
        width == 0)
        return;
    s2di_add_inset_ellipse(work, center, radii, width);
    fill_commands(work, S2DI_RULE_EVEN_ODD, color);
}

static void fill_commands_with_gradient(s2di_workspace *work, const s2d_gradient *gradient) {
    s2di_paint paint;
    if (s2di_gradient_paint(work, gradient, &paint))
        s2di_fill_shape(work, &(s2di_shape){.commands = &work->commands}, S2DI_RULE_NONZERO, &paint);
}

static void fill_box_gradient(s2d_context *gc, const char *call, s2d_rect rect, float radius,
                              const s2d_gradient *gradient) {
    const s2d_vec2 half_size = s2di_rect_half_size(rect);
    const float corner = S2DI_MIN(radius, S2DI_MIN(half_size.x, half_size.y));
    if (s2di_is_size(radius) &&
        s2di_try_gradient_box(gc, call, s2di_rect_center(rect), half_size, (s2d_vec2){corner, corner}, gradient))
        return;
    s2di_workspace *work = s2di_begin_shape(gc, call);
    if (work && s2di_add_rounded_rect(work, rect, radius))
        fill_commands_with_gradient(work, gradient);
}

void s2d_fill_rect_gradient(s2d_context *gc, s2d_rect rect, const s2d_gradient *gradient) {
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    s2di_paint paint;
    s2di_placed_rect placed;
    if (!work || !s2di_gradient_paint(work, gradient, &paint) || !s2di_place_upright_rect(gc, __func__, rect, &placed))
        return;
    if (!s2di_rect_is_crisp(&placed)) {
        fill_box_gradient(gc, __func__, rect, 0, gradient);
        return;
    }
    const s2di_bounds corners = s2di_bounds_of_rect(rect);
    s2di_bounds box = S2DI_NO_BOUNDS;
    s2di_bounds_add(&box, s2di_affine_point(s2di_exact_transform_of(gc), corners.low));
    s2di_bounds_add(&box, s2di_affine_point(s2di_exact_transform_of(gc), corners.high));
    s2di_paint_set_bounds(&paint, box);
    const s2di_view *view = s2di_view_of(gc);
    const s2di_v4 whole = s2di_v4_set((float)box.low.x, (float)box.low.y, (float)box.high.x, (float)box.high.y);
    s2di_paint_box(work, &paint,
                   placed.is_huge ? s2di_v4_min(s2di_v4_max(whole, view->clip_near), view->clip_far) : whole, NULL,
                   s2di_v4_splat(0));
}

void s2d_fill_rounded_rect_gradient(s2d_context *gc, s2d_rect rect, float radius, const s2d_gradient *gradient) {
    fill_box_gradient(gc, __func__, rect, radius, gradient);
}

static void fill_ellipse_gradient(s2d_context *gc, const char *call, s2d_vec2 center, s2d_vec2 radii,
                                  const s2d_gradient *gradient) {
    if (s2di_try_gradient_box(gc, call, s2di_point_of(center), radii, radii, gradient))
        return;
    s2di_workspace *work = s2di_begin_shape(gc, call);
    if (work && s2di_add_ellipse(work, center, radii))
        fill_commands_with_gradient(work, gradient);
}

void s2d_fill_circle_gradient(s2d_context *gc, s2d_vec2 center, float radius, const s2d_gradient *gradient) {
    fill_ellipse_gradient(gc, __func__, center, (s2d_vec2){radius, radius}, gradient);
}

void s2d_fill_ellipse_gradient(s2d_context *gc, s2d_vec2 center, s2d_vec2 radii, const s2d_gradient *gradient) {
    fill_ellipse_gradient(gc, __func__, center, radii, gradient);
}

void s2d_fill_polygon_gradient(s2d_context *gc, const s2d_vec2 *points, size_t count, const s2d_gradient *gradient) {
    fill_with_gradient(gc, __func__, &(s2d_contour){points, count}, 1, gradient);
}

void s2d_fill_polygon_with_holes_gradient(s2d_context *gc, const s2d_contour *contours, size_t count,
                                          const s2d_gradient *gradient) {
    fill_with_gradient(gc, __func__, contours, count, gradient);
}

void s2d_fill_triangle_colors(s2d_context *gc, const s2d_vec2 points[3], const s2d_color colors[3]) {
    if (s2di_try_triangle_colors(gc, __func__, points, colors))
        return;
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    if (!work || !S2DI_REQUIRE(s2di_env_of(gc), __func__, colors) ||
        !s2di_check_points(&work->job, "points", points, 3))
        return;
    s2di_paint paint;
    s2di_triangle_paint(gc, points, colors, &paint);
    fill_contours(work, &(s2d_contour){points, 3}, 1, &paint);
}
