/* The calls that stroke a shape. Each is a box or a figure if it can be, and otherwise a path. */
#include "shape/figures.h"
#include "shape/outlines.h"

static s2di_workspace *begin_stroke(s2d_context *gc, const char *call, const s2d_stroke *stroke) {
    s2di_workspace *work = s2di_begin_shape(gc, call);
    return work && s2di_check_stroke(&work->job, stroke) ? work : NULL;
}

static void stroke_shape(s2di_workspace *work, const s2di_shape *shape, const s2d_stroke *stroke) {
    s2di_paint paint;
    s2di_solid_paint(work->gc, stroke->color, &paint);
    s2di_stroke_shape(work, shape, stroke, &paint);
}

static void stroke_commands(s2di_workspace *work, const s2d_stroke *stroke, bool closes) {
    if (closes)
        s2di_commands_close(&work->commands, &work->job);
    stroke_shape(work, &(s2di_shape){.commands = &work->commands}, stroke);
}

static bool is_plain_band(const s2d_stroke *stroke) {
    float gaps = 0;
    for (int i = 1; i < S2D_MAX_DASHES; i += 2)
        gaps += stroke->dashes[i];
    return gaps == 0 && stroke->width > 0 && !stroke->screen_units;
}

/* A solid stroke around a box is the outline of a larger one, unless its corners are bevelled. */
static bool try_outline(const s2di_workspace *work, s2di_point center, s2d_vec2 half_size, float radius,
                        const s2d_stroke *stroke) {
    const float reach = stroke->width / 2;
    const s2d_vec2 outer = {half_size.x + reach, half_size.y + reach};
    const bool is_round = radius > 0 || stroke->join == S2D_JOIN_ROUND;
    const bool is_mitered =
        stroke->join == S2D_JOIN_MITER && (stroke->miter_limit == 0 || stroke->miter_limit >= sqrtf(2));
    if (!is_plain_band(stroke) || !(is_round || is_mitered) || !s2di_is_size(radius) ||
        !(half_size.x > 0 && half_size.y > 0 &&
          (outer.x + outer.y) * s2di_transform_scale(s2di_transform_of(work->gc)) < S2DI_LARGEST_FOR_FLOATS / 2))
        return false;
    s2di_outline_box(work->gc, work->job.call, center, outer, is_round ? radius + reach : 0, (double)stroke->width,
                     stroke->color);
    return true;
}

/* With butt ends it is the rim of a pie. */
static bool try_rim(const s2di_workspace *work, s2d_vec2 center, float radius, float start, float sweep,
                    const s2d_stroke *stroke) {
    const float reach = stroke->width / 2;
    return is_plain_band(stroke) && stroke->cap == S2D_CAP_BUTT && !stroke->closed && reach < radius &&
           s2di_try_pie(work->gc, work->job.call, center, radius + reach, stroke->width, start, sweep, stroke->color);
}

void s2d_stroke_polyline(s2d_context *gc, const s2d_vec2 *points, size_t count, const s2d_stroke *stroke) {
    s2di_workspace *work = begin_stroke(gc, __func__, stroke);
    if (work)
        stroke_shape(work,
                     &(s2di_shape){.contours = &(s2d_contour){points, count},
                                   .contour_count = 1,
                                   .is_closed = stroke->closed,
                                   .has_gaps = stroke->has_gaps},
                     stroke);
}

void s2d_stroke_arc(s2d_context *gc, s2d_vec2 center, float radius, float start, float sweep,
                    const s2d_stroke *stroke) {
    s2di_workspace *work = begin_stroke(gc, __func__, stroke);
    if (work && !try_rim(work, center, radius, start, sweep, stroke) &&
        s2di_add_arc(work, center, radius, start, sweep))
        stroke_commands(work, stroke, stroke->closed || s2di_is_full_turn(sweep));
}

void s2d_stroke_bezier(s2d_context *gc, const s2d_vec2 *points, size_t count, const s2d_stroke *stroke) {
    s2di_workspace *work = begin_stroke(gc, __func__, stroke);
    if (work && s2di_add_bezier(work, points, count))
        stroke_commands(work, stroke, stroke->closed);
}

void s2d_stroke_quadratic(s2d_context *gc, s2d_vec2 from, s2d_vec2 control, s2d_vec2 to, const s2d_stroke *stroke) {
    s2di_workspace *work = begin_stroke(gc, __func__, stroke);
    if (!work)
        return;
    s2di_commands_move(&work->commands, s2di_point_of(from));
    s2di_commands_quadratic(&work->commands, &work->job, s2di_point_of(control), s2di_point_of(to));
    stroke_commands(work, stroke, stroke->closed);
}

void s2d_stroke_triangle(s2d_context *gc, s2d_vec2 a, s2d_vec2 b, s2d_vec2 c, const s2d_stroke *stroke) {
    s2di_workspace *work = begin_stroke(gc, __func__, stroke);
    if (work)
        stroke_shape(work,
                     &(s2di_shape){.contours = &(s2d_contour){(const s2d_vec2[]){a, b, c}, 3},
                                   .contour_count = 1,
                                   .is_closed = true},
                     stroke);
}

void s2d_stroke_rounded_rect(s2d_context *gc, s2d_rect rect, float radius, const s2d_stroke *stroke) {
    s2di_workspace *work = begin_stroke(gc, __func__, stroke);
    if (work && !try_outline(work, s2di_rect_center(rect), s2di_rect_half_size(rect), radius, stroke) &&
        s2di_add_rounded_rect(work, rect, radius))
        stroke_commands(work, stroke, true);
}

void s2d_stroke_ellipse(s2d_context *gc, s2d_vec2 center, s2d_vec2 radii, const s2d_stroke *stroke) {
    s2di_workspace *work = begin_stroke(gc, __func__, stroke);
    if (work && !(radii.x == radii.y && try_outline(work, s2di_point_of(center), radii, radii.x, stroke)) &&
        s2di_add_ellipse(work, center, radii))
        stroke_commands(work, stroke, true);
}

void s2d_stroke_pie(s2d_context *gc, s2d_vec2 center, float radius, float start, float sweep,
                    const s2d_stroke *stroke) {
    s2di_workspace *work = begin_stroke(gc, __func__, stroke);
    if (work && s2di_add_pie(work, center, radius, start, sweep))
        stroke_commands(work, stroke, true);
}
