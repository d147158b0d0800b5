#include <string.h>

#include "path/outline/commands.h"

void s2di_commands_clear(s2di_commands *commands) {
    commands->verbs.count = commands->points.count = 0;
    commands->place = S2DI_NOWHERE;
}

void s2di_commands_release(s2di_commands *commands, s2di_env *env) {
    s2di_free(env, commands->verbs.items);
    s2di_free(env, commands->points.items);
}

void s2di_commands_move(s2di_commands *commands, s2di_point to) {
    commands->start = to;
    commands->current = to;
    commands->place = S2DI_MOVED;
}

/* Where to write its points, of which the last is `to`, or NULL if the job fails. */
S2DI_INLINE s2di_point *add_verb(s2di_commands *commands, s2di_job *job, s2di_verb verb, s2di_point to) {
    const size_t count = s2di_verb_points(verb);
    if (S2DI_UNLIKELY(commands->verbs.count + 2 > S2DI_MAX_POINTS)) {
        (void)S2DI_JOB_FAIL(job, S2D_ERROR_LIMIT, "the path has reached the limit of %d segments. Split it.",
                            S2DI_MAX_POINTS);
        return NULL;
    }
    if (!S2DI_JOB_RESERVE(job, commands->verbs, commands->verbs.count + 2) ||
        !S2DI_JOB_RESERVE(job, commands->points, commands->points.count + count + 1))
        return NULL;
    if (commands->place != S2DI_WITHIN_CONTOUR) {
        commands->verbs.items[commands->verbs.count++] = S2DI_VERB_MOVE;
        commands->points.items[commands->points.count++] = commands->start;
    }
    s2di_point *points = &commands->points.items[commands->points.count];
    commands->points.count += count;
    commands->current = to;
    commands->place = count > 0 ? S2DI_WITHIN_CONTOUR : S2DI_CLOSED;
    commands->verbs.items[commands->verbs.count++] = (uint8_t)verb;
    return points;
}

void s2di_commands_line(s2di_commands *commands, s2di_job *job, s2di_point to) {
    if (commands->place == S2DI_NOWHERE) {
        s2di_commands_move(commands, to);
        return;
    }
    s2di_point *points = add_verb(commands, job, S2DI_VERB_LINE, to);
    if (points)
        points[0] = to;
}

void s2di_commands_cubic(s2di_commands *commands, s2di_job *job, s2di_point first, s2di_point second, s2di_point to) {
    if (commands->place == S2DI_NOWHERE)
        s2di_commands_move(commands, first);
    s2di_point *points = add_verb(commands, job, S2DI_VERB_CUBIC, to);
    if (points)
        points[0] = first, points[1] = second, points[2] = to;
}

void s2di_commands_quadratic(s2di_commands *commands, s2di_job *job, s2di_point control, s2di_point to) {
    if (commands->place == S2DI_NOWHERE)
        s2di_commands_move(commands, control);
    s2di_commands_cubic(commands, job, s2di_point_mix(commands->current, control, 2.0 / 3),
                        s2di_point_mix(to, control, 2.0 / 3), to);
}

void s2di_commands_arc(s2di_commands *commands, s2di_job *job, const s2di_arc *arc, s2di_point to) {
    if (commands->place == S2DI_NOWHERE)
        s2di_commands_move(commands, s2di_point_step(arc->center, arc->u, 1));
    s2di_point *points = add_verb(commands, job, S2DI_VERB_ARC, to);
    if (points)
        memcpy(points, (const s2di_point[]){arc->center, arc->u, arc->v, {arc->sweep, 0}, to},
               S2DI_MOST_VERB_POINTS * sizeof to);
}

void s2di_commands_upright_arc(s2di_commands *commands, s2di_job *job, s2d_vec2 center, s2d_vec2 radii, float start,
                               float sweep) {
    const s2di_point size = s2di_point_of(radii);
    const double cosine = cos((double)start);
    const double sine = sin((double)start);
    const double way = sweep < 0 ? -1 : 1;
    const bool is_full = s2di_is_full_turn(sweep);
    const s2di_arc arc = {s2di_point_of(center),
                          {size.x * cosine, size.y * sine},
                          {-way * size.x * sine, way * size.y * cosine},
                          is_full ? S2DI_FULL_TURN : fabs((double)sweep)};
    s2di_commands_arc(commands, job, &arc, s2di_arc_point(&arc, is_full ? 0 : arc.sweep));
}

void s2di_commands_round_corner(s2di_commands *commands, s2di_job *job, s2di_point corner, s2di_point next,
                                double radius) {
    const s2di_point arriving = s2di_point_unit(s2di_point_sub(corner, commands->current));
    const s2di_point leaving = s2di_point_unit(s2di_point_sub(next, corner));
    const double sine = s2di_point_cross(arriving, leaving);
    if (commands->place == S2DI_NOWHERE || radius == 0 || fabs(sine) < 1e-7) {
        s2di_commands_line(commands, job, corner);
        return;
    }
    const double sweep = atan2(fabs(sine), s2di_point_dot(arriving, leaving));
    const double cut = radius * tan(sweep / 2);
    const s2di_point outward = s2di_point_times(s2di_point_right(arriving), -copysign(radius, sine));
    const s2di_arc arc = {s2di_point_sub(s2di_point_step(corner, arriving, -cut), outward), outward,
                          s2di_point_times(arriving, radius), sweep};
    s2di_commands_arc(commands, job, &arc, s2di_point_step(corner, leaving, cut));
}

void s2di_commands_close(s2di_commands *commands, s2di_job *job) {
    if (commands->place == S2DI_MOVED || commands->place == S2DI_WITHIN_CONTOUR)
        add_verb(commands, job, S2DI_VERB_CLOSE, commands->start);
}

void s2di_commands_rounded_rect(s2di_commands *commands, s2di_job *job, s2di_bounds box, double radius) {
    radius = fmin(radius, fmin(box.high.x - box.low.x, box.high.y - box.low.y) / 2);
    box = s2di_bounds_grown(box, -radius);
    const s2di_point centers[] = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    s2di_point outward = {-radius, 0};
    commands->place = S2DI_NOWHERE;
    for (int i = 0; i < 4; i++) {
        const s2di_arc arc = {centers[i], outward, s2di_point_right(outward), S2DI_FULL_TURN / 4};
        outward = arc.v;
        if (radius > 0)
            s2di_commands_arc(commands, job, &arc, s2di_point_step(arc.center, outward, 1));
        else
            s2di_commands_line(commands, job, arc.center);
    }
    s2di_commands_close(commands, job);
}

void s2di_commands_ellipse(s2di_commands *commands, s2di_job *job, s2di_point center, s2di_point radii) {
    const s2di_arc arc = {center, {radii.x, 0}, {0, radii.y}, S2DI_FULL_TURN};
    commands->place = S2DI_NOWHERE;
    s2di_commands_arc(commands, job, &arc, s2di_point_step(center, arc.u, 1));
    s2di_commands_close(commands, job);
}

void s2di_trace_commands(const s2di_commands *commands, s2di_outline *outline) {
    const s2di_point *points = commands->points.items;
    for (size_t i = 0; i < commands->verbs.count; i++) {
        const s2di_verb verb = commands->verbs.items[i];
        if (verb == S2DI_VERB_MOVE || verb == S2DI_VERB_CLOSE)
            s2di_outline_end_contour(outline, verb == S2DI_VERB_CLOSE);
        if (verb <= S2DI_VERB_LINE) {
            s2di_outline_add_point(outline, points[0]);
        } else if (verb == S2DI_VERB_CUBIC) {
            s2di_outline_add_cubic(outline, points[0], points[1], points[2]);
        } else if (verb == S2DI_VERB_ARC) {
            const s2di_arc arc = s2di_arc_of_verb(points);
            s2di_outline_add_arc(outline, &arc, points[4]);
        }
        points += s2di_verb_points(verb);
    }
    s2di_outline_end_contour(outline, false);
}
