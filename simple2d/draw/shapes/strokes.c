/* The public calls that stroke a path. */
#include "draw/shapes/stroke.h"

void s2d_stroke_polyline(s2d_context *gc, const s2d_vec2 *points, size_t count, const s2d_stroke *stroke) {
    s2di_workspace *work = s2di_begin_stroke(gc, __func__, stroke);
    if (work && s2di_add_points(work, points, count))
        s2di_stroke_path(work, stroke, stroke->closed);
}

void s2d_stroke_arc(s2d_context *gc, s2d_vec2 center, float radius, float start, float sweep,
                    const s2d_stroke *stroke) {
    s2di_workspace *work = s2di_begin_stroke(gc, __func__, stroke);
    if (work && s2di_add_arc(work, center, (s2d_vec2){radius, radius}, start, sweep))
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
    if (work && s2di_add_rounded_rect(work, rect, radius))
        s2di_stroke_path(work, stroke, true);
}

void s2d_stroke_ellipse(s2d_context *gc, s2d_vec2 center, s2d_vec2 radii, const s2d_stroke *stroke) {
    s2di_workspace *work = s2di_begin_stroke(gc, __func__, stroke);
    if (work && s2di_add_ellipse(work, center, radii, 0))
        s2di_stroke_path(work, stroke, true);
}

void s2d_stroke_pie(s2d_context *gc, s2d_vec2 center, float radius, float start, float sweep,
                    const s2d_stroke *stroke) {
    s2di_workspace *work = s2di_begin_stroke(gc, __func__, stroke);
    if (work && s2di_add_pie(work, center, radius, start, sweep))
        s2di_stroke_path(work, stroke, true);
}
