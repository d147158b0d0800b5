/* Takes a shape through the stages, by the cheapest way that gives its picture. */
#include "path/draw.h"

#include "base/hash.h"
#include "path/triangles/triangles.h"

/* What an outline needs for triangles, or a stroke's quads, to serve it better than coverage does. */
typedef struct {
    double least_leg, least_size; /* in pixels; the first is a mean */
    bool may_curve;
} triangle_terms;

static const triangle_terms for_fills = {.least_leg = 6};
static const triangle_terms for_strokes = {.least_leg = 1, .may_curve = true};
static const triangle_terms for_tangled_strokes = {.least_leg = 8};

/* Triangles are a little off at corners, which would show in fine art and in icons. */
static const triangle_terms for_paths = {.least_leg = 64, .least_size = 160};

/* Its quads were turned down, so only a mesh is worth another try. */
static const triangle_terms for_plain_stroke_edges = {.least_leg = HUGE_VAL};

/* In pixels. Past the first length, an opaque stroke of long legs is dear to cover pixel by pixel, and its legs just
 * overlap if they are spread so thinly that their edges seldom coincide. Past the second, they do in any case. */
#define LONG_STROKE 32768.0
#define LONGEST_COVERED_STROKE 2e6
#define LEAST_OVERLAPPING_LEG 16.0

/* What must be worked out in detail. An effect's uv spans the shape's bounds, so those must not depend on the clip. */
static s2di_bounds window_of(const s2d_context *gc, bool wants_all) {
    const double margin = wants_all || !s2di_uses_sprite_program(gc) ? S2DI_LARGEST_CACHED + 2 : 1;
    return s2di_bounds_grown(s2di_bounds_of_box(s2di_clip_of(gc)), margin);
}

static bool is_in_view(const s2d_context *gc, s2di_bounds bounds) {
    return s2di_bounds_meet(s2di_bounds_grown(bounds, 1), s2di_bounds_of_box(s2di_clip_of(gc)));
}

static double size_of(s2di_bounds bounds) {
    return S2DI_MAX(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y);
}

/* Along the axes, which is near enough. */
static double length_of(const s2di_outline *outline) {
    double length = 0;
    for (size_t c = 0; c < outline->contours.count; c++) {
        const s2di_point *points = &outline->points.items[outline->contours.items[c].first];
        for (size_t i = 1; i < outline->contours.items[c].count; i++)
            length += fabs(points[i].x - points[i - 1].x) + fabs(points[i].y - points[i - 1].y);
    }
    return length;
}

static bool suits_floats(const s2di_outline *outline) {
    return size_of(outline->bounds) + outline->desc.half_width < (double)S2DI_LARGEST_FOR_FLOATS;
}

static bool suits_triangles(const s2di_workspace *work, const s2di_outline *outline, const triangle_terms *terms) {
    return s2di_vertices_will_move(work->gc) ||
           (s2di_antialiases(work->gc) && (!outline->has_curves || terms->may_curve) &&
            size_of(outline->bounds) >= terms->least_size && suits_floats(outline) &&
            length_of(outline) >= terms->least_leg * (double)(outline->points.count - outline->contours.count));
}

static void draw_outline(s2di_workspace *work, const s2di_outline *outline, s2di_rule rule, s2di_paint *paint,
                         const triangle_terms *terms) {
    if (work->job.has_failed || !is_in_view(work->gc, outline->bounds))
        return;
    s2di_paint_set_bounds(paint, outline->bounds);
    if (suits_triangles(work, outline, terms) && s2di_fill_with_triangles(work, outline, rule, paint))
        return;
    if (s2di_vertices_will_move(work->gc))
        s2di_draw_patches(work, outline, rule, paint);
    else
        s2di_draw_strips(work, outline, rule, paint);
}

typedef enum { DRAW_NOTHING, DRAW_AFRESH, DRAW_AND_CACHE } next_step;

/* For a path that has been drawn before. `reach` is how far it draws from its line, in pixels. */
static next_step consult_cache(s2di_workspace *work, const s2di_shape *shape, uint64_t style, double reach,
                               s2di_paint *paint, s2di_sighting **sighting) {
    if (!shape->sightings || s2di_vertices_will_move(work->gc) || s2di_paint_takes_last_slot(work->gc, paint))
        return DRAW_AFRESH;
    *sighting = s2di_note_sighting(work, shape->sightings, style << 1 | s2di_antialiases(work->gc));
    if (*sighting && s2di_draw_cached(work, *sighting, paint))
        return DRAW_NOTHING;
    if (!(shape->bounds.low.x <= shape->bounds.high.x))
        return DRAW_AFRESH;
    const s2di_bounds bounds =
        s2di_bounds_grown(s2di_affine_bounds(s2di_exact_transform_of(work->gc), shape->bounds), reach);
    if (!is_in_view(work->gc, bounds))
        return DRAW_NOTHING;
    /* A few long edges are as quick as triangles. */
    const size_t few_points = 16;
    const bool is_simple = shape->commands->points.count <= S2DI_MIN(few_points, shape->commands->verbs.count) &&
                           size_of(bounds) > 4 * for_paths.least_leg;
    return *sighting && !is_simple && size_of(bounds) < S2DI_LARGEST_CACHED && s2di_is_worth_caching(work, *sighting)
               ? DRAW_AND_CACHE
               : DRAW_AFRESH;
}

static bool cache_and_draw(s2di_workspace *work, s2di_sighting *sighting, const s2di_outline *outline, s2di_rule rule,
                           s2di_paint *paint) {
    if (work->job.has_failed || outline->points.count == 0)
        return true;
    s2di_cache_outline(work, sighting, outline, rule);
    return s2di_draw_cached(work, sighting, paint);
}

void s2di_fill_shape(s2di_workspace *work, const s2di_shape *shape, s2di_rule rule, s2di_paint *paint) {
    s2di_sighting *sighting = NULL;
    const next_step step = consult_cache(work, shape, rule, 0, paint, &sighting);
    if (step == DRAW_NOTHING)
        return;
    const s2di_outline_desc desc = {.transform = *s2di_exact_transform_of(work->gc),
                                    .window = window_of(work->gc, step == DRAW_AND_CACHE)};
    s2di_outline *outline = &work->outlines[0];
    s2di_trace_shape(outline, &work->job, &desc, shape);
    if (step != DRAW_AND_CACHE || !cache_and_draw(work, sighting, outline, rule, paint))
        draw_outline(work, outline, rule, paint, shape->sightings ? &for_paths : &for_fills);
}

/* Whether the quads of a stroke may be blended over each other. */
static bool may_overlap(const s2d_context *gc, const s2di_outline *line, const s2di_pen *pen, const s2di_paint *paint,
                        bool is_series) {
    if (paint->color.a != UINT8_MAX || s2di_blend_mode_of(gc) != S2D_BLEND_ALPHA)
        return false;
    const double length = length_of(line);
    const bool has_long_legs = length >= LEAST_OVERLAPPING_LEG * (double)line->points.count;
    if (s2di_vertices_will_move(gc))
        return has_long_legs || pen->half_width >= 1;
    const s2di_point size = s2di_point_sub(line->bounds.high, line->bounds.low);
    const bool is_sparse = length * (pen->half_width + 0.5) < 1.5 * size.x * size.y;
    return has_long_legs && !is_series && length > (is_sparse ? LONG_STROKE : LONGEST_COVERED_STROKE);
}

/* As quads or as stamps. False, with nothing drawn, if it suits neither. */
static bool stroke_without_outline(s2di_workspace *work, const s2di_outline *line, const s2di_placed_pen *placed,
                                   s2di_paint *paint, bool is_path) {
    const s2d_context *gc = work->gc;
    const s2di_pen *pen = &placed->pen;
    const bool will_move = s2di_vertices_will_move(gc);
    const bool is_series = !will_move && s2di_is_dense_series(line, pen);
    if (!s2di_antialiases(gc) || (is_series && (double)line->points.count > 2 * size_of(line->bounds)))
        return false;
    /* An effect's uv needs the bounds of the outline. */
    const bool suits_stamps =
        !will_move && !is_series && !paint->is_under_effect && suits_floats(line) && s2di_suits_stamps(line, pen);
    const triangle_terms *terms = is_path ? &for_paths : suits_stamps ? &for_tangled_strokes : &for_strokes;
    if (paint->is_plain && suits_triangles(work, line, terms) &&
        s2di_stroke_with_quads(work, line, pen, paint->color, may_overlap(gc, line, pen, paint, is_series)))
        return true;
    if (!suits_stamps)
        return false;
    const s2di_bounds bounds = s2di_bounds_grown(s2di_affine_bounds(&pen->to_device, line->bounds), placed->reach);
    s2di_paint_set_bounds(paint, bounds);
    s2di_draw_stamps(work, line, pen, bounds, paint);
    return true;
}

static uint64_t style_of(const s2di_pen *pen, bool screen_units) {
    double values[S2D_MAX_DASHES + 4] = {pen->half_width, pen->miter_limit,
                                         (unsigned)pen->join | (unsigned)pen->cap << 2 | (unsigned)screen_units << 4,
                                         pen->dash_count > 0 ? pen->dash_offset : 0};
    memcpy(&values[4], pen->dashes, (size_t)pen->dash_count * sizeof *values);
    return s2di_hash_bytes(values, (size_t)(4 + pen->dash_count) * sizeof *values);
}

void s2di_stroke_shape(s2di_workspace *work, const s2di_shape *shape, const s2d_stroke *stroke, s2di_paint *paint) {
    s2d_context *gc = work->gc;
    s2di_placed_pen placed;
    if (!s2di_place_pen(&work->job, stroke, s2di_exact_transform_of(gc), s2di_screen_scale_of(gc),
                        !s2di_antialiases(gc), &placed)) {
        /* Bad points are reported however thin the pen is. */
        s2di_trace_shape(&work->outlines[0], &work->job, &(s2di_outline_desc){0}, shape);
        return;
    }
    paint->color.a = (uint8_t)s2di_nearest_int((float)(paint->color.a * placed.opacity));
    s2di_sighting *sighting = NULL;
    const next_step step =
        consult_cache(work, shape, shape->sightings ? style_of(&placed.pen, stroke->screen_units) : 0, placed.reach,
                      paint, &sighting);
    if (step == DRAW_NOTHING)
        return;
    const s2di_bounds window = window_of(gc, step == DRAW_AND_CACHE);
    const s2di_outline *line = s2di_trace_line(work, shape, &placed, window);
    if (work->job.has_failed || !s2di_bounds_meet(line->bounds, line->desc.window) ||
        (step == DRAW_AFRESH && stroke_without_outline(work, line, &placed, paint, shape->sightings != NULL)))
        return;
    s2di_rule rule = S2DI_RULE_NONZERO;
    const s2di_outline *outline = s2di_outline_stroke(work, line, &placed.pen, window, &rule);
    if (step != DRAW_AND_CACHE || !cache_and_draw(work, sighting, outline, rule, paint))
        draw_outline(work, outline, rule, paint, paint->is_plain ? &for_plain_stroke_edges : &for_paths);
}
