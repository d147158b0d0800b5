#include "path/outline/commands.h"

static double along(s2di_point p, int axis) {
    return axis == 0 ? p.x : p.y;
}

/* Where the cubic turns back along either axis. */
static void add_cubic_extremes(s2di_bounds *bounds, const s2di_point p[4]) {
    for (int axis = 0; axis < 2; axis++) {
        const double first = along(p[1], axis) - along(p[0], axis);
        const double middle = along(p[2], axis) - along(p[1], axis);
        const double a = first - 2 * middle + along(p[3], axis) - along(p[2], axis);
        const double half_b = middle - first;
        const double discriminant = half_b * half_b - a * first;
        if (discriminant < 0)
            continue;
        const double q = -half_b - copysign(sqrt(discriminant), half_b);
        const double roots[] = {a != 0 ? q / a : 0, q != 0 ? first / q : 0};
        for (int i = 0; i < 2; i++) {
            const double t = fmin(fmax(roots[i], 0), 1);
            const s2di_point between = s2di_point_mix(p[1], p[2], t);
            s2di_bounds_add(bounds, s2di_point_mix(s2di_point_mix(s2di_point_mix(p[0], p[1], t), between, t),
                                                   s2di_point_mix(between, s2di_point_mix(p[2], p[3], t), t), t));
        }
    }
}

static void add_arc_extremes(s2di_bounds *bounds, s2di_arc arc) {
    s2di_bounds_add(bounds, s2di_arc_point(&arc, 0));
    for (int i = 0; i < 6; i++) {
        const double radians = atan2(along(arc.v, i % 2), along(arc.u, i % 2)) + (i >> 1) * S2DI_FULL_TURN / 2;
        if (radians > 0 && radians < arc.sweep)
            s2di_bounds_add(bounds, s2di_arc_point(&arc, radians));
    }
}

s2di_bounds s2di_commands_bounds(const s2di_commands *commands) {
    s2di_bounds bounds = S2DI_NO_BOUNDS;
    const s2di_point *points = commands->points.items;
    for (size_t i = 0; i < commands->verbs.count; i++) {
        const s2di_verb verb = commands->verbs.items[i];
        if (verb == S2DI_VERB_CUBIC)
            add_cubic_extremes(&bounds, points - 1);
        else if (verb == S2DI_VERB_ARC)
            add_arc_extremes(&bounds, s2di_arc_of_verb(points));
        points += s2di_verb_points(verb);
        s2di_bounds_add(&bounds, points[-1]);
    }
    return bounds;
}
