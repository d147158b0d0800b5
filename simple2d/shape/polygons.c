/* The public calls that fill a path. */
#include "shape/figures.h"
#include "shape/fill.h"
#include "shape/stroke.h"

static bool add_contours(s2di_workspace *work, const s2d_contour *contours, size_t count) {
    bool is_added = s2di_check_array(work, "contours", contours, count);
    for (size_t i = 0; is_added && i < count; i++)
        is_added = s2di_add_points(work, contours[i].points, contours[i].count) && s2di_end_chain(work, true);
    return is_added;
}

static void fill_with_color(s2di_workspace *work, s2d_color color) {
    const s2di_paint paint = s2di_solid_paint(color, work->low, work->high);
    if (s2di_end_chain(work, true))
        s2di_fill_path(work, &paint);
}

static void fill_with_gradient(s2di_workspace *work, const s2d_gradient *gradient) {
    s2di_paint paint;
    if (s2di_end_chain(work, true) && s2di_gradient_paint(work, gradient, &paint))
        s2di_fill_path(work, &paint);
}

void s2d_fill_triangle(s2d_context *gc, s2d_vec2 a, s2d_vec2 b, s2d_vec2 c, s2d_color color) {
    if (s2di_try_triangle(gc, __func__, a, b, c, color))
        return;
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    if (work && s2di_add_points(work, (const s2d_vec2[]){a, b, c}, 3))
        fill_with_color(work, color);
}

void s2d_fill_polygon(s2d_context *gc, const s2d_vec2 *points, size_t count, s2d_color color) {
    if (points && ((count == 3 && s2di_try_triangle(gc, __func__, points[0], points[1], points[2], color)) ||
                   (count == 4 && s2di_try_quadrangle(gc, __func__, points, color))))
        return;
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    if (work && s2di_add_points(work, points, count))
        fill_with_color(work, color);
}

void s2d_fill_polygon_with_holes(s2d_context *gc, const s2d_contour *contours, size_t count, s2d_color color) {
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    if (work && add_contours(work, contours, count))
        fill_with_color(work, color);
}

void s2d_fill_pie(s2d_context *gc, s2d_vec2 center, float radius, float start, float sweep, s2d_color color) {
    if (s2di_try_pie(gc, __func__, center, radius, radius, start, sweep, color))
        return;
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    if (work && s2di_add_pie(work, center, radius, start, sweep))
        fill_with_color(work, color);
}

void s2d_fill_bezier(s2d_context *gc, const s2d_vec2 *points, size_t count, s2d_color color) {
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    if (work && s2di_add_bezier(work, points, count))
        fill_with_color(work, color);
}

void s2d_outline_ellipse(s2d_context *gc, s2d_vec2 center, s2d_vec2 radii, float width, s2d_color color) {
    if (s2di_try_hoop(gc, __func__, center, radii, width, color))
        return;
    /* A band no deeper than the tightest curve is a stroke, which unlike a polygon may be thin at no cost. */
    if (width * S2DI_MAX(radii.x, radii.y) < S2DI_MIN(radii.x * radii.x, radii.y * radii.y)) {
        const s2d_stroke stroke = {.width = width, .color = color};
        s2di_workspace *work = s2di_begin_stroke(gc, __func__, &stroke);
        if (work && s2di_add_ellipse(work, center, radii, width / 2))
            s2di_stroke_path(work, &stroke, true);
        return;
    }
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    if (work && s2di_check_length(gc, __func__, "width", width) && s2di_add_ellipse(work, center, radii, 0) &&
        s2di_end_chain(work, true) && s2di_add_ellipse(work, center, radii, width) && width > 0)
        fill_with_color(work, color);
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
        fill_with_gradient(work, gradient);
}

void s2d_fill_rect_gradient(s2d_context *gc, s2d_rect rect, const s2d_gradient *gradient) {
    s2di_ramp ramp;
    s2di_frame frame;
    if (!s2di_find_ramp(gc, __func__, gradient, &ramp) || !s2di_place_rect(gc, __func__, rect, &frame))
        return;
    if (s2di_frame_is_crisp(&frame))
        s2di_fill_crisp_gradient(gc, __func__, rect, gradient, ramp);
    else
        fill_box_gradient(gc, __func__, rect, 0, gradient);
}

void s2d_fill_rounded_rect_gradient(s2d_context *gc, s2d_rect rect, float radius, const s2d_gradient *gradient) {
    fill_box_gradient(gc, __func__, rect, radius, gradient);
}

static void fill_ellipse_gradient(s2d_context *gc, const char *call, s2d_vec2 center, s2d_vec2 radii,
                                  const s2d_gradient *gradient) {
    if (s2di_try_gradient_box(gc, call, center, radii, radii, gradient))
        return;
    s2di_workspace *work = s2di_begin_shape(gc, call);
    if (work && s2di_add_ellipse(work, center, radii, 0))
        fill_with_gradient(work, gradient);
}

void s2d_fill_circle_gradient(s2d_context *gc, s2d_vec2 center, float radius, const s2d_gradient *gradient) {
    fill_ellipse_gradient(gc, __func__, center, (s2d_vec2){radius, radius}, gradient);
}

void s2d_fill_ellipse_gradient(s2d_context *gc, s2d_vec2 center, s2d_vec2 radii, const s2d_gradient *gradient) {
    fill_ellipse_gradient(gc, __func__, center, radii, gradient);
}

void s2d_fill_polygon_gradient(s2d_context *gc, const s2d_vec2 *points, size_t count, const s2d_gradient *gradient) {
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    if (work && s2di_add_points(work, points, count))
        fill_with_gradient(work, gradient);
}

void s2d_fill_polygon_with_holes_gradient(s2d_context *gc, const s2d_contour *contours, size_t count,
                                          const s2d_gradient *gradient) {
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    if (work && add_contours(work, contours, count))
        fill_with_gradient(work, gradient);
}

void s2d_fill_triangle_colors(s2d_context *gc, const s2d_vec2 points[3], const s2d_color colors[3]) {
    if (s2di_try_triangle_colors(gc, __func__, points, colors))
        return;
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    if (!work || !S2DI_REQUIRE(s2di_env_of(gc), __func__, colors) || !s2di_add_points(work, points, 3) ||
        !s2di_end_chain(work, true))
        return;
    const s2di_paint paint = s2di_triangle_paint(work, points, colors);
    s2di_fill_path(work, &paint);
}
