/* The public calls that draw or measure a path. */
#include <simple2d/color.h>

#include "path/path.h"

static bool texture_paint(s2di_workspace *work, const s2d_paint *given, s2di_paint *out) {
    s2d_context *gc = work->gc;
    s2di_texture *texture = s2di_texture_get(gc, work->job.call, given->texture);
    if (!texture || !s2di_texture_can_be_sampled(gc, work->job.call, texture))
        return false;
    const s2di_affine placed = s2di_transform_equals(&given->texture_transform, &(s2d_transform){0})
                                   ? S2DI_AFFINE_IDENTITY
                                   : s2di_affine_of(given->texture_transform);
    const s2di_affine inverse = s2di_affine_invert(&placed);
    if (!s2di_affine_is_finite(&placed) || !s2di_affine_is_finite(&inverse))
        return S2DI_JOB_FAIL(&work->job, S2D_ERROR_ARGUMENT,
                             "texture_transform is not finite, or flattens the texture. Leave it all zeros, or give it "
                             "a scale.");
    const s2di_affine to_device =
        s2di_affine_multiply(s2di_affine_multiply(*s2di_exact_transform_of(gc), placed),
                             (s2di_affine){texture->gl.width, 0, 0, texture->gl.height, 0, 0});
    s2di_solid_paint(gc, S2D_WHITE, out);
    s2di_paint_set_space(out, &to_device);
    out->texture = texture;
    return true;
}

static bool resolve_paint(s2di_workspace *work, const s2d_paint *paint, s2di_paint *out) {
    if (!S2DI_REQUIRE(work->job.env, work->job.call, paint))
        return false;
    if (paint->gradient)
        return s2di_gradient_paint(work, paint->gradient, out);
    if (paint->texture.id != 0)
        return texture_paint(work, paint, out);
    s2di_solid_paint(work->gc, paint->color, out);
    return true;
}

static bool check_rule(s2di_workspace *work, s2d_fill_rule rule) {
    return (unsigned)rule <= S2D_FILL_EVEN_ODD ||
           S2DI_JOB_FAIL(&work->job, S2D_ERROR_ARGUMENT, "rule is %d. Use an S2D_FILL_ value.", (int)rule);
}

/* A path that is rebuilt for every frame is not worth measuring. */
static s2di_shape shape_of(const s2di_workspace *work, s2di_path *path) {
    const s2di_sightings *seen = &path->sightings;
    const bool is_lasting = seen->count > 0 && (seen->items[0].first_frame != s2di_frame_number(work->gc) ||
                                                seen->items[0].draws > 1 || seen->count > 2);
    return (s2di_shape){.commands = &path->commands,
                        .sightings = &path->sightings,
                        .bounds = is_lasting || path->has_bounds ? s2di_bounds_of_path(path) : S2DI_NO_BOUNDS};
}

void s2d_fill_path(s2d_context *gc, s2d_path path, s2d_fill_rule rule, const s2d_paint *paint) {
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    s2di_path *found = work ? s2di_path_get(gc, __func__, path) : NULL;
    s2di_paint resolved;
    if (!found || !check_rule(work, rule) || !resolve_paint(work, paint, &resolved))
        return;
    const s2di_shape shape = shape_of(work, found);
    s2di_fill_shape(work, &shape, rule == S2D_FILL_NONZERO ? S2DI_RULE_NONZERO : S2DI_RULE_EVEN_ODD, &resolved);
}

void s2d_stroke_path(s2d_context *gc, s2d_path path, const s2d_stroke *stroke, const s2d_paint *paint) {
    s2di_workspace *work = s2di_begin_shape(gc, __func__);
    s2di_path *found = work ? s2di_path_get(gc, __func__, path) : NULL;
    s2di_paint resolved;
    if (!found || !s2di_check_stroke(&work->job, stroke) ||
        !resolve_paint(work, paint ? paint : &(s2d_paint){.color = stroke->color}, &resolved))
        return;
    const s2di_shape shape = shape_of(work, found);
    s2di_stroke_shape(work, &shape, stroke, &resolved);
}

s2d_rect s2d_path_bounds(s2d_context *gc, s2d_path path) {
    s2di_path *found = s2di_path_get(gc, __func__, path);
    if (!found || found->commands.verbs.count == 0)
        return (s2d_rect){0, 0, 0, 0};
    const s2di_bounds b = s2di_bounds_of_path(found);
    return (s2d_rect){(float)b.low.x, (float)b.low.y, (float)(b.high.x - b.low.x), (float)(b.high.y - b.low.y)};
}

/* A hit test draws the path very large around the point, and only what passes near it is worked out. */

static const s2di_bounds near_the_point = {{-1, -1}, {1, 1}};

/* From the path's units, with the point at the origin. `size` becomes about a million. */
static s2di_affine magnified(s2di_affine linear, s2d_vec2 point, double size, double *scale) {
    *scale = size > 0 ? 1e6 / size : 1;
    linear.tx = linear.ty = 0;
    return s2di_affine_multiply(s2di_affine_multiply((s2di_affine){*scale, 0, 0, *scale, 0, 0}, linear),
                                (s2di_affine){1, 0, 0, 1, -(double)point.x, -(double)point.y});
}

static int winding_at_origin(const s2di_outline *outline) {
    int winding = 0;
    for (size_t c = 0; c < outline->contours.count && !outline->job->has_failed; c++) {
        const s2di_point *points = &outline->points.items[outline->contours.items[c].first];
        const size_t count = outline->contours.items[c].count;
        for (size_t i = 0, previous = count - 1; i < count; previous = i++) {
            const int way = (points[i].y > 0) - (points[previous].y > 0);
            winding += s2di_point_cross(points[previous], points[i]) * way > 0 ? way : 0;
        }
    }
    return winding;
}

/* NULL if there is nothing to hit. Gives the farthest that the path lies from the point. */
static s2di_path *begin_hit_test(s2di_workspace *work, s2d_path handle, s2d_vec2 point, double *size) {
    s2di_path *path = work ? s2di_path_get(work->gc, work->job.call, handle) : NULL;
    if (!path ||
        (!s2di_vec2_is_finite(point) &&
         !S2DI_JOB_FAIL(&work->job, S2D_ERROR_ARGUMENT, "point is (%g, %g). Pass finite values.", (double)point.x,
                        (double)point.y)) ||
        path->commands.verbs.count == 0)
        return NULL;
    s2di_bounds all = s2di_bounds_of_path(path);
    s2di_bounds_add(&all, s2di_point_of(point));
    *size = s2di_point_length(s2di_point_sub(all.high, all.low));
    return path;
}

bool s2d_path_contains(s2d_context *gc, s2d_path path, s2d_fill_rule rule, s2d_vec2 point) {
    s2di_workspace *work = s2di_workspace_for(gc, __func__);
    double size = 0;
    double scale = 0;
    const s2di_path *found = work && check_rule(work, rule) ? begin_hit_test(work, path, point, &size) : NULL;
    if (!found || !s2di_bounds_meet(found->bounds, (s2di_bounds){s2di_point_of(point), s2di_point_of(point)}))
        return false;
    const s2di_outline_desc desc = {.transform = magnified(S2DI_AFFINE_IDENTITY, point, size, &scale),
                                    .window = near_the_point};
    s2di_trace_shape(&work->outlines[0], &work->job, &desc, &(s2di_shape){.commands = &found->commands});
    return (winding_at_origin(&work->outlines[0]) & (rule == S2D_FILL_NONZERO ? -1 : 1)) != 0;
}

bool s2d_path_stroke_contains(s2d_context *gc, s2d_path path, const s2d_stroke *stroke, s2d_vec2 point) {
    s2di_workspace *work = s2di_workspace_for(gc, __func__);
    double size = 0;
    double scale = 0;
    const s2di_path *found =
        work && s2di_check_stroke(&work->job, stroke) ? begin_hit_test(work, path, point, &size) : NULL;
    if (!found)
        return false;
    /* The pen is about a thousand units wide, unless the path would then be out of reach. */
    const s2di_affine linear = stroke->screen_units ? s2di_affine_of(s2d_get_transform(gc)) : S2DI_AFFINE_IDENTITY;
    const s2di_affine transform =
        magnified(linear, point, fmax(1e3 * (double)stroke->width, 1e-6 * size * s2di_affine_stretch(&linear)), &scale);
    s2di_placed_pen placed;
    if (!s2di_place_pen(&work->job, stroke, &transform, scale, false, &placed))
        return false;
    const s2di_outline *line =
        s2di_trace_line(work, &(s2di_shape){.commands = &found->commands}, &placed, near_the_point);
    s2di_rule rule = S2DI_RULE_NONZERO;
    return !work->job.has_failed &&
           winding_at_origin(s2di_outline_stroke(work, line, &placed.pen, near_the_point, &rule)) != 0;
}
