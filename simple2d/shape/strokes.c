/* The public calls that stroke a path. */
#include "shape/figures.h"
#include "shape/stroke.h"

static bool is_solid(const s2d_stroke *stroke) {
    float gaps = 0;
    for (int i = 1; i < S2D_MAX_DASHES; i += 2)
        gaps += stroke->dashes[i];
    return gaps == 0 && stroke->width > 0;
}

/* A solid stroke around a box is the outline of a larger one, unless its corners are bevelled. */
static bool try_outline(const s2di_workspace *work, s2d_vec2 center, s2d_vec2 half_size, float radius,
                        const s2d_stroke *stroke) {
    const float largest_pixels = 16384; /* past that, the shader's corners are less precise than a path */
    const float reach = stroke->width / 2;
    const s2d_vec2 outer = {half_size.x + reach, half_size.y + reach};
    const bool is_round = radius > 0 || stroke->join == S2D_JOIN_ROUND;
    const bool is_mitered =
        stroke->join == S2D_JOIN_MITER && (stroke->miter_limit == 0 || stroke->miter_limit >= sqrtf(2));
    if (!is_solid(stroke) || !(is_round || is_mitered) || !s2di_is_size(radius) ||
        !(half_size.x > 0 && half_size.y > 0 && (outer.x + outer.y) * work->scale < largest_pixels))
        return false;
    s2di_outline_box(work->gc, work->call, center, outer, is_round ? radius + reach : 0, stroke->width, stroke->color);
    return true;
}

/* With butt ends it is the rim of a pie. */
static bool try_rim(const s2di_workspace *work, s2d_vec2 center, float radius, float start, float sweep,
                    const s2d_stroke *stroke) {
    const float reach = stroke->width / 2;
    return is_solid(stroke) && stroke->cap == S2D_CAP_BUTT && !stroke->closed && reach < radius &&
           s2di_try_pie(work->gc, work->call, center, radius + reach, stroke->width, start, sweep, stroke->color);
}

void s2d_stroke_polyline(s2d_context *gc, const s2d_vec2 *points, size_t count, const s2d_stroke *stroke) {
    s2di_workspace *work = s2di_begin_stroke(gc, __func__, stroke);
    if (work && s2di_add_points(work, points, count))
        s2di_stroke_path(work, stroke, stroke->closed);
}

void s2d_stroke_arc(s2d_context *gc, s2d_vec2 center, float radius, float start, float sweep,
                    const s2d_stroke *stroke) {
    s2di_workspace *work = s2di_begin_stroke(gc, __func__, stroke);
    if (work && !try_rim(work, center, radius, start, sweep, stroke) &&
        s2di_add_arc(work, center, (s2d_vec2){radius, radius}, start, sweep))
        s2di_stroke_path(work, stroke, stroke->closed || s2di_is_full_turn(sweep));
}

void s2d_stroke_bezier(s2d_context *gc, const s2d_vec2 *points, size_t count, const s2d_stroke *stroke) {
    s2di_workspace *work = s2di_begin_stroke(gc, __func__, stroke);
    if (work && s2di_add_bezier(work, points, count))
        s2di_stroke_path(work, stroke, stroke->closed);
}

void s2d_stroke_quadratic(s2d_context *gc, s2d_vec2 from, s2d_vec2 control, s2d_vec2 to, const s2d_stroke *stroke) {
    const s2d_vec2 cubic[] = {from, s2di_step(from, s2di_sub(control, from), 2.0F / 3),
                              s2di_step(to, s2di_sub(control, to), 2.0F / 3), to};
    s2di_workspace *work = s2di_begin_stroke(gc, __func__, stroke);
    if (work && s2di_add_bezier(work, cubic, S2DI_COUNT(cubic)))
        s2di_stroke_path(work, stroke, stroke->closed);
}

void s2d_stroke_triangle(s2d_context *gc, s2d_vec2 a, s2d_vec2 b, s2d_vec2 c, const s2d_stroke *stroke) {
    s2di_workspace *work = s2di_begin_stroke(gc, __func__, stroke);
    if (work && s2di_add_points(work, (const s2d_vec2[]){a, b, c}, 3))
        s2di_stroke_path(work, stroke, true);
}

void s2d_stroke_rounded_rect(s2d_context *gc, s2d_rect rect, float radius, const s2d_stroke *stroke) {
    s2di_workspace *work = s2di_begin_stroke(gc, __func__, stroke);
    if (work && !try_outline(work, s2di_rect_center(rect), s2di_rect_half_size(rect), radius, stroke) &&
        s2di_add_rounded_rect(work, rect, radius))
        s2di_stroke_path(work, stroke, true);
}

void s2d_stroke_ellipse(s2d_context *gc, s2d_vec2 center, s2d_vec2 radii, const s2d_stroke *stroke) {
    s2di_workspace *work = s2di_begin_stroke(gc, __func__, stroke);
    if (work && !(radii.x == radii.y && try_outline(work, center, radii, radii.x, stroke)) &&
        s2di_add_ellipse(work, center, radii, 0))
        s2di_stroke_path(work, stroke, true);
}

void s2d_stroke_pie(s2d_context *gc, s2d_vec2 center, float radius, float start, float sweep,
                    const s2d_stroke *stroke) {
    s2di_workspace *work = s2di_begin_stroke(gc, __func__, stroke);
    if (work && s2di_add_pie(work, center, radius, start, sweep))
        s2di_stroke_path(work, stroke, true);
}
