#include "shape/outlines.h"

bool s2di_add_arc(s2di_workspace *work, s2d_vec2 center, float radius, float start, float sweep) {
    const s2d_vec2 radii = {radius, radius};
    if (!s2di_check_arc(work->gc, work->job.call, center, radii, start, sweep))
        return false;
    s2di_commands_upright_arc(&work->commands, &work->job, center, radii, start, sweep);
    return true;
}

bool s2di_add_bezier(s2di_workspace *work, const s2d_vec2 *points, size_t count) {
    if (!s2di_check_points(&work->job, "points", points, count))
        return false;
    if (count == 0)
        return true;
    if (count % 3 != 1)
        return S2DI_JOB_FAIL(&work->job, S2D_ERROR_ARGUMENT,
                             "count is %zu. Pass a first point, then three more for each curve: 4, 7, 10...", count);
    s2di_commands_move(&work->commands, s2di_point_of(points[0]));
    if (count == 1)
        s2di_commands_line(&work->commands, &work->job, s2di_point_of(points[0]));
    for (size_t i = 1; i < count; i += 3)
        s2di_commands_cubic(&work->commands, &work->job, s2di_point_of(points[i]), s2di_point_of(points[i + 1]),
                            s2di_point_of(points[i + 2]));
    return true;
}

bool s2di_add_pie(s2di_workspace *work, s2d_vec2 center, float radius, float start, float sweep) {
    if (!s2di_is_full_turn(sweep))
        s2di_commands_move(&work->commands, s2di_point_of(center));
    const bool is_added = s2di_add_arc(work, center, radius, start, sweep);
    s2di_commands_close(&work->commands, &work->job);
    return is_added;
}

bool s2di_add_rounded_rect(s2di_workspace *work, s2d_rect rect, float radius) {
    if (!s2di_check_rounded_rect(work->gc, work->job.call, rect, radius))
        return false;
    s2di_commands_rounded_rect(&work->commands, &work->job, s2di_bounds_of_rect(rect), (double)radius);
    return true;
}

bool s2di_add_ellipse(s2di_workspace *work, s2d_vec2 center, s2d_vec2 radii) {
    if (!s2di_check_arc(work->gc, work->job.call, center, radii, 0, 0))
        return false;
    s2di_commands_ellipse(&work->commands, &work->job, s2di_point_of(center), s2di_point_of(radii));
    return true;
}

/* A point of an ellipse that was moved in along its normal, and how fast that moves with the angle. */
typedef struct {
    s2di_point point, velocity;
} inset_point;

static inset_point inset_at(s2di_point center, s2di_point radii, double inset, double radians) {
    const s2di_point velocity = {-radii.x * sin(radians), radii.y * cos(radians)};
    const double speed = s2di_point_length(velocity);
    const double curvature = radii.x * radii.y / (speed * speed * speed);
    const s2di_point on_edge = {center.x + radii.x * cos(radians), center.y + radii.y * sin(radians)};
    return (inset_point){s2di_point_step(on_edge, s2di_point_right(velocity), inset / speed),
                         s2di_point_times(velocity, 1 - inset * curvature)};
}

/* It is two sides, from one end of the long axis to the other. Where it is deeper than the tightest curve, they meet in
 * a tip short of each end. Each side is a chain of cubics, whose error goes as the fourth power of their length. */
void s2di_add_inset_ellipse(s2di_workspace *work, s2d_vec2 center, s2d_vec2 radii, float inset) {
    const double most_pieces = 2048;
    const double scale = s2di_affine_stretch(s2di_exact_transform_of(work->gc));
    const double longer = (double)S2DI_MAX(radii.x, radii.y);
    const double shorter = (double)S2DI_MIN(radii.x, radii.y);
    const double ratio = shorter / longer;
    const double depth = (double)inset / shorter;
    if (!(depth < 1))
        return;
    const double cut = depth > ratio ? asin(sqrt((depth * depth - ratio * ratio) / (1 - ratio * ratio))) : 0;
    const double per_radian = fmax(pow(longer * scale / 4, 0.25), pow((double)inset * scale, 0.25) / fmax(ratio, cut));
    const int pieces = (int)fmin(per_radian * S2DI_FULL_TURN / 2, most_pieces) + 2;
    const double step = (S2DI_FULL_TURN / 2 - 2 * cut) / pieces;
    for (int side = 0; side < 2; side++) {
        const double start = cut + (side + (radii.y > radii.x ? 0.5 : 0)) * S2DI_FULL_TURN / 2;
        inset_point from = inset_at(s2di_point_of(center), s2di_point_of(radii), (double)inset, start);
        if (side == 0)
            s2di_commands_move(&work->commands, from.point);
        for (int i = 1; i <= pieces; i++) {
            const inset_point to =
                inset_at(s2di_point_of(center), s2di_point_of(radii), (double)inset, start + i * step);
            s2di_commands_cubic(&work->commands, &work->job, s2di_point_step(from.point, from.velocity, step / 3),
                                s2di_point_step(to.point, to.velocity, -step / 3), to.point);
            from = to;
        }
    }
}
