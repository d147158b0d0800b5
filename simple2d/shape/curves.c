/* Arcs and Bézier curves, flattened for the current scale. */
#include "shape/path.h"

#define FULL_TURN (2 * S2DI_PI)

static int whole_steps(float steps) {
    const float most_steps = 4096;
    return (int)s2di_clamp(steps, 0, most_steps) + 1;
}

int s2di_arc_steps(float radius, float sweep) {
    /* A chord over the angle a falls short of the arc by radius * a^2 / 8. */
    return whole_steps(fabsf(sweep) * sqrtf(S2DI_MAX(radius, 1) / (8 * S2DI_TOLERANCE)));
}

/* How far along a curve its point number `i` is, for `i` below `steps` + 2. */
static float fraction_at(const s2di_workspace *work, int i, int steps) {
    return (i == 0 ? 0 : s2di_clamp((float)(i - 1), work->end_step, (float)steps - work->end_step)) / (float)steps;
}

static s2d_vec2 point_on_ellipse(const s2d_context *gc, s2d_vec2 center, s2d_vec2 radii, float angle) {
    const s2d_vec2 direction = s2di_direction_of(gc, angle);
    return (s2d_vec2){center.x + radii.x * direction.x, center.y + radii.y * direction.y};
}

static bool check_radii(s2di_workspace *work, s2d_vec2 radii) {
    return s2di_check_length(work->gc, work->call, "radius", radii.x) &&
           s2di_check_length(work->gc, work->call, "radius", radii.y);
}

bool s2di_add_arc(s2di_workspace *work, s2d_vec2 center, s2d_vec2 radii, float start, float sweep) {
    if (!check_radii(work, radii))
        return false;
    if (!isfinite(start) || !isfinite(sweep))
        return S2DI_WORK_FAIL(work, S2D_ERROR_ARGUMENT, "start is %g and sweep is %g. Pass finite angles.",
                              (double)start, (double)sweep);
    start = fmodf(start, FULL_TURN);
    sweep = s2di_clamp(sweep, -FULL_TURN, FULL_TURN);
    const int steps = s2di_arc_steps(S2DI_MAX(radii.x, radii.y) * work->scale, sweep);
    for (int i = 0; i < steps + 2; i++) {
        if (!s2di_add_point(
                work, point_on_ellipse(work->gc, center, radii, start + sweep * fraction_at(work, i, steps)), i > 0))
            return false;
    }
    return s2di_add_point(work, point_on_ellipse(work->gc, center, radii, start + sweep), false);
}

/* From the centre to a point of the ellipse that was moved in along its normal. */
static s2d_vec2 inset_offset(s2d_vec2 radii, s2d_vec2 direction, float inset) {
    const s2d_vec2 normal =
        s2di_leg_between((s2d_vec2){0, 0}, (s2d_vec2){direction.x / radii.x, direction.y / radii.y}).direction;
    return (s2d_vec2){direction.x * radii.x - normal.x * inset, direction.y * radii.y - normal.y * inset};
}

/* Where a deep inset of a long ellipse ends in a point on its long axis: the sine of the angle from that axis. */
static float sine_of_tip(float long_radius, float short_radius, float inset) {
    const float ratio = short_radius / long_radius;
    const float depth = inset / short_radius;
    return depth > ratio ? sqrtf((depth * depth - ratio * ratio) / (1 - ratio * ratio)) : 0;
}

bool s2di_add_ellipse(s2di_workspace *work, s2d_vec2 center, s2d_vec2 radii, float inset) {
    if (!check_radii(work, radii))
        return false;
    const float long_radius = S2DI_MAX(radii.x, radii.y);
    const float short_radius = S2DI_MIN(radii.x, radii.y);
    if (inset > 0 && inset >= short_radius)
        return true;
    /* It is two arcs, from one end of the long axis to the other. A tip cuts some off both ends of each. */
    const float cut = inset > 0 ? asinf(sine_of_tip(long_radius, short_radius, inset)) : 0;
    const float start = inset > 0 && radii.y > radii.x ? FULL_TURN / 4 + cut : cut;
    const int steps = 2 * s2di_arc_steps(long_radius * work->scale, FULL_TURN / 4);
    for (int i = 0; i < 2 * steps; i++) {
        const float angle = start + (S2DI_PI - 2 * cut) * (float)(i % steps) / (float)steps + (i < steps ? 0 : S2DI_PI);
        const s2d_vec2 point = inset > 0
                                   ? s2di_add(center, inset_offset(radii, s2di_direction_of(work->gc, angle), inset))
                                   : point_on_ellipse(work->gc, center, radii, angle);
        if (!s2di_add_point(work, point, true))
            return false;
    }
    return true;
}

bool s2di_add_pie(s2di_workspace *work, s2d_vec2 center, float radius, float start, float sweep) {
    return s2di_check_length(work->gc, work->call, "radius", radius) &&
           (s2di_is_full_turn(sweep) || s2di_add_point(work, center, false)) &&
           s2di_add_arc(work, center, (s2d_vec2){radius, radius}, start, sweep);
}

bool s2di_add_rounded_rect(s2di_workspace *work, s2d_rect rect, float radius) {
    if (!s2di_check_length(work->gc, work->call, "radius", radius))
        return false;
    const s2d_vec2 center = s2di_rect_center(rect);
    const s2d_vec2 half_size = s2di_rect_half_size(rect);
    radius = s2di_clamp(S2DI_MIN(half_size.x, half_size.y), 0, radius);
    for (int i = 0; i < 4; i++) {
        const s2d_vec2 sign = s2di_corner_sign(i);
        const s2d_vec2 middle = {center.x + sign.x * (half_size.x - radius),
                                 center.y + sign.y * (half_size.y - radius)};
        if (!(radius > 0 ? s2di_add_arc(work, middle, (s2d_vec2){radius, radius}, (float)(i - 2) * FULL_TURN / 4,
                                        FULL_TURN / 4)
                         : s2di_add_point(work, middle, false)))
            return false;
    }
    return true;
}

/* All but its first point. */
static bool add_cubic(s2di_workspace *work, const s2d_vec2 p[4]) {
    const s2d_vec2 first = s2di_sub(p[1], p[0]);
    const s2d_vec2 middle = s2di_sub(p[2], p[1]);
    const s2d_vec2 start_bend = s2di_sub(middle, first);
    const s2d_vec2 end_bend = s2di_sub(s2di_sub(p[3], p[2]), middle);
    const s2d_vec2 change = s2di_sub(end_bend, start_bend);
    /* The second derivative is at most 6 bends, and a chord strays by an eighth of that times its step squared. */
    const float bend = fmaxf(s2di_length(start_bend), s2di_length(end_bend)) * work->scale;
    const int steps = whole_steps(sqrtf(bend * (0.75F / S2DI_TOLERANCE)));
    for (int i = 1; i < steps + 2; i++) {
        const float t = fraction_at(work, i, steps);
        const s2d_vec2 slope = s2di_step(s2di_times(s2di_step(first, start_bend, t), 3), change, t * t);
        if (!s2di_add_point(work, s2di_step(p[0], slope, t), true))
            return false;
    }
    return s2di_add_point(work, p[3], false);
}

bool s2di_add_bezier(s2di_workspace *work, const s2d_vec2 *points, size_t count) {
    if (!s2di_check_array(work, "points", points, count))
        return false;
    if (count == 0)
        return true;
    if (count % 3 != 1)
        return S2DI_WORK_FAIL(work, S2D_ERROR_ARGUMENT,
                              "count is %zu. Pass a first point, then three more for each curve: 4, 7, 10...", count);
    bool is_added = s2di_add_point(work, points[0], false);
    for (size_t i = 0; is_added && i + 3 < count; i += 3)
        is_added = add_cubic(work, &points[i]);
    return is_added;
}
