/* The public calls that build a path. */
#include "path/path.h"

static void release_path(s2d_context *gc, void *object) {
    s2di_path *path = object;
    s2di_commands_release(&path->commands, s2di_env_of(gc));
    s2di_free(s2di_env_of(gc), path);
}

static const s2di_object_type path_type = {"path", release_path};

s2di_path *s2di_path_get(s2d_context *gc, const char *call, s2d_path handle) {
    return s2di_object_get(gc, call, &path_type, handle.id);
}

s2di_bounds s2di_bounds_of_path(s2di_path *path) {
    if (!path->has_bounds)
        path->bounds = s2di_commands_bounds(&path->commands);
    path->has_bounds = true;
    return path->bounds;
}

s2d_path s2d_path_create(s2d_context *gc) {
    const s2di_path *path = gc ? s2di_object_create(gc, __func__, &path_type, sizeof *path) : NULL;
    return (s2d_path){path ? path->object.id : 0};
}

void s2d_path_destroy(s2d_context *gc, s2d_path path) {
    s2di_object_destroy_by_id(gc, __func__, &path_type, path.id);
}

/* `commands` is NULL if the call is to do nothing. */
typedef struct {
    s2di_commands *commands;
    s2di_job job;
} edit;

/* NaN unless it is finite, and otherwise 0. */
S2DI_INLINE float flaw_of(s2d_vec2 point) {
    return point.x * 0 + point.y * 0;
}

static S2DI_COLD void report_bad_point(s2d_context *gc, const char *call, s2d_vec2 point) {
    s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call, "a point is (%g, %g). Pass finite values.", (double)point.x,
                (double)point.y);
}

S2DI_INLINE edit begin_edit(s2d_context *gc, const char *call, s2d_path handle) {
    s2di_path *path = s2di_object_get(gc, call, &path_type, handle.id);
    if (!path)
        return (edit){0};
    path->has_bounds = false;
    path->sightings.count = 0;
    return (edit){&path->commands, {s2di_env_of(gc), call, false}};
}

/* The same, and checks three points. Repeat one for fewer. */
S2DI_INLINE edit begin_segment(s2d_context *gc, const char *call, s2d_path handle, s2d_vec2 a, s2d_vec2 b, s2d_vec2 c) {
    const edit e = begin_edit(gc, call, handle);
    if (S2DI_LIKELY(flaw_of(a) + flaw_of(b) + flaw_of(c) == 0) || !e.commands)
        return e;
    report_bad_point(gc, call, flaw_of(a) != 0 ? a : flaw_of(b) != 0 ? b : c);
    return (edit){0};
}

void s2d_path_clear(s2d_context *gc, s2d_path path) {
    const edit e = begin_edit(gc, __func__, path);
    if (e.commands)
        s2di_commands_clear(e.commands);
}

void s2d_path_move_to(s2d_context *gc, s2d_path path, s2d_vec2 to) {
    const edit e = begin_segment(gc, __func__, path, to, to, to);
    if (e.commands)
        s2di_commands_move(e.commands, s2di_point_of(to));
}

void s2d_path_line_to(s2d_context *gc, s2d_path path, s2d_vec2 to) {
    edit e = begin_segment(gc, __func__, path, to, to, to);
    if (e.commands)
        s2di_commands_line(e.commands, &e.job, s2di_point_of(to));
}

void s2d_path_quadratic_to(s2d_context *gc, s2d_path path, s2d_vec2 control, s2d_vec2 to) {
    edit e = begin_segment(gc, __func__, path, control, to, to);
    if (e.commands)
        s2di_commands_quadratic(e.commands, &e.job, s2di_point_of(control), s2di_point_of(to));
}

void s2d_path_cubic_to(s2d_context *gc, s2d_path path, s2d_vec2 first, s2d_vec2 second, s2d_vec2 to) {
    edit e = begin_segment(gc, __func__, path, first, second, to);
    if (e.commands)
        s2di_commands_cubic(e.commands, &e.job, s2di_point_of(first), s2di_point_of(second), s2di_point_of(to));
}

void s2d_path_arc(s2d_context *gc, s2d_path path, s2d_vec2 center, s2d_vec2 radii, float start, float sweep) {
    edit e = begin_edit(gc, __func__, path);
    if (e.commands && s2di_check_arc(gc, __func__, center, radii, start, sweep))
        s2di_commands_upright_arc(e.commands, &e.job, center, radii, start, sweep);
}

void s2d_path_arc_to(s2d_context *gc, s2d_path path, s2d_vec2 corner, s2d_vec2 next, float radius) {
    edit e = begin_segment(gc, __func__, path, corner, next, next);
    if (e.commands && s2di_check_length(gc, __func__, "radius", radius))
        s2di_commands_round_corner(e.commands, &e.job, s2di_point_of(corner), s2di_point_of(next), (double)radius);
}

void s2d_path_close(s2d_context *gc, s2d_path path) {
    edit e = begin_edit(gc, __func__, path);
    if (e.commands)
        s2di_commands_close(e.commands, &e.job);
}

static void add_rounded_rect(s2d_context *gc, const char *call, s2d_path path, s2d_rect rect, float radius) {
    edit e = begin_edit(gc, call, path);
    if (e.commands && s2di_check_rounded_rect(gc, call, rect, radius))
        s2di_commands_rounded_rect(e.commands, &e.job, s2di_bounds_of_rect(rect), (double)radius);
}

void s2d_path_add_rect(s2d_context *gc, s2d_path path, s2d_rect rect) {
    add_rounded_rect(gc, __func__, path, rect, 0);
}

void s2d_path_add_rounded_rect(s2d_context *gc, s2d_path path, s2d_rect rect, float radius) {
    add_rounded_rect(gc, __func__, path, rect, radius);
}

void s2d_path_add_ellipse(s2d_context *gc, s2d_path path, s2d_vec2 center, s2d_vec2 radii) {
    edit e = begin_edit(gc, __func__, path);
    if (e.commands && s2di_check_arc(gc, __func__, center, radii, 0, 0))
        s2di_commands_ellipse(e.commands, &e.job, s2di_point_of(center), s2di_point_of(radii));
}

void s2d_path_add_polyline(s2d_context *gc, s2d_path path, const s2d_vec2 *points, size_t count) {
    edit e = begin_edit(gc, __func__, path);
    if (!e.commands || !s2di_check_points(&e.job, "points", points, count))
        return;
    for (size_t i = 0; i < count; i++) {
        if (isinf(points[i].x) || isinf(points[i].y)) {
            report_bad_point(gc, __func__, points[i]);
            return;
        }
    }
    for (size_t i = 0; i < count && !e.job.has_failed; i++) {
        if (!s2di_vec2_is_finite(points[i]))
            continue;
        const bool starts = i == 0 || !s2di_vec2_is_finite(points[i - 1]);
        if (starts)
            s2di_commands_move(e.commands, s2di_point_of(points[i]));
        /* A point between two gaps is a line of no length, so that its caps show. */
        if (!starts || i + 1 == count || !s2di_vec2_is_finite(points[i + 1]))
            s2di_commands_line(e.commands, &e.job, s2di_point_of(points[i]));
    }
}

bool s2d_path_add_svg(s2d_context *gc, s2d_path path, const char *path_data) {
    edit e = begin_edit(gc, __func__, path);
    if (!e.commands || !S2DI_REQUIRE(e.job.env, __func__, path_data))
        return false;
    s2di_read_path_data(e.commands, &e.job, path_data);
    return !e.job.has_failed;
}
