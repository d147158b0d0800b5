/* The calls that fill a polygon or a curve, or take a gradient. Each is a figure if it can be, and otherwise a path. */
#include <simple2d/color.h>

#include "shape/figures.h"
#include "shape/outlines.h"

static void fill_commands(s2di_workspace *work, s2di_rule rule, s2d_color color) {
    s2di_paint paint;
    s2di_solid_paint(work->gc, color, &paint);
    s2di_fill_shape(work, &(s2di_shape){.commands = &work->commands}, rule, &paint);
}

static void fill_contours(s2di_workspace *work, const s2d_contour *contours, size_t count, s2di_paint *paint) {
    const s2di_shape shape = {.contours = contours, .contour_count = count, .is_closed = true};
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

S2DI_NOINLINE static void fill_any_rect_gradient(s2d_context *gc, const char *call, s2d_rect rect,
                                                 const s2d_gradient *gradient) {
    s2di_workspace *work = s2di_begin_shape(gc, call);
    s2di_paint paint;
    s2di_placed_rect placed;
    if (!work || !s2di_gradient_paint(work, gradient, &paint) || !s2di_place_upright_rect(gc, call, rect, &placed))
        return;
    if (!s2di_rect_is_crisp(&placed)) {
        fill_box_gradient(gc, call, rect, 0, gradient);
        return;
    }
    const s2di_bounds box = s2di_affine_bounds(s2di_exact_transform_of(gc), s2di_bounds_of_rect(rect));
    s2di_paint_set_bounds(&paint, box);
    const s2di_view *view = s2di_view_of(gc);
    const s2di_v4 whole = s2di_v4_set((float)box.low.x, (float)box.low.y, (float)box.high.x, (float)box.high.y);
    s2di_paint_box(work, &paint,
                   placed.is_huge ? s2di_v4_min(s2di_v4_max(whole, view->clip_near), view->clip_far) : whole, NULL,
                   s2di_v4_splat(0));
}

/* The quick path, for a rectangle with hard edges and stops that have been drawn before. False for any other. */
S2DI_INLINE bool try_crisp_gradient(s2d_context *gc, s2d_rect rect, const s2d_gradient *gradient) {
    s2di_v4 box;
    bool is_visible = false;
    if (!s2di_place_crisp_rect(gc, rect, S2DI_LARGEST_FOR_FLOATS, &box, &is_visible) || !gradient ||
        !s2di_uses_sprite_program(gc))
        return false;
    const s2di_v4 from = s2di_v4_load_pair(&gradient->from);
    const s2di_v4 axis = s2di_v4_sub(s2di_v4_load_pair(&gradient->to), from);
    const s2di_v4 pixels = s2di_v4_abs(s2di_v4_mul(axis, s2di_view_of(gc)->diagonal));
    const s2di_v4 squares = s2di_v4_mul(axis, axis);
    const s2di_v4 square = s2di_v4_add(squares, S2DI_V4_SWIZZLE(squares, 1, 0, 3, 2));
    const s2di_v4 per_unit = s2di_v4_div(axis, square);
    const s2di_v4 offsets = s2di_edges_of(s2di_v4_sub(s2di_v4_load_argument(&rect), s2di_v4_load_low(&gradient->from)));
    /* What the two x and the two y add to a texcoord. */
    const s2di_v4 by_x =
        s2di_v4_mul(S2DI_V4_SWIZZLE(offsets, 0, 0, 2, 2), s2di_v4_xor(per_unit, s2di_v4_set(0, -0.0F, 0, -0.0F)));
    const s2di_v4 by_y = s2di_v4_mul(S2DI_V4_SWIZZLE(offsets, 1, 1, 3, 3), S2DI_V4_SWIZZLE(per_unit, 1, 0, 1, 0));
    const s2di_v4 top = s2di_v4_add(by_x, S2DI_V4_SWIZZLE(by_y, 0, 1, 0, 1));
    const s2di_v4 bottom = s2di_v4_add(S2DI_V4_SWIZZLE(by_x, 2, 3, 0, 1), S2DI_V4_SWIZZLE(by_y, 2, 3, 2, 3));
    if (s2di_all_less(pixels, S2DI_THINNEST) ||
        !s2di_all_less(s2di_v4_add(s2di_v4_abs(s2di_v4_add(top, bottom)), square), INFINITY))
        return false;
    const s2di_ramp ramp = s2di_known_ramp(gc, gradient);
    if (!ramp.texture || !is_visible)
        return ramp.texture != NULL;
    const uint8_t slot = s2di_bind_texture(gc, ramp.texture);
    s2di_use_features(gc, S2DI_PAINT_FEATURES);
    s2di_write_pairs(gc, S2DI_V4_SWIZZLE(box, 0, 1, 2, 1), S2DI_V4_SWIZZLE(box, 2, 3, 0, 3), top, bottom,
                     s2di_tail(gc, S2D_WHITE, slot, S2DI_MODE_PAINTED | S2DI_MODE_BIT_GRADIENT, ramp.row, 0));
    return true;
}

void s2d_fill_rect_gradient(s2d_context *gc, s2d_rect rect, const s2d_gradient *gradient) {
    if (!try_crisp_gradient(gc, rect, gradient))
        fill_any_rect_gradient(gc, __func__, rect, gradient);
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
