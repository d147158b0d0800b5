#include <string.h>

#include "path/outline/pen.h"

enum { MAX_DASHES = 1 << 20 };

/* In pixels. A dash that ends on a corner must not turn it. */
#define ROUNDING 1e-3

typedef struct {
    const s2di_pen *pen;
    s2di_outline *out;
    int index;   /* in the pattern: even for a dash */
    double left; /* of that dash or gap */
    bool is_drawing;
} walker;

/* `points` and `headings` start at its first point. */
typedef struct {
    const s2di_point *points;
    const s2di_heading *headings;
    double length;
} leg;

static void seek(walker *walk, double distance) {
    const s2di_pen *pen = walk->pen;
    double phase = fmod(distance + pen->dash_offset, pen->dash_period);
    phase += phase < 0 ? pen->dash_period : 0;
    for (walk->index = 0; walk->index + 1 < pen->dash_count && phase > 0 && phase >= pen->dashes[walk->index];)
        phase -= pen->dashes[walk->index++];
    walk->left = pen->dashes[walk->index] - phase;
}

static void cut_at(walker *walk, const leg *l, double along) {
    const double amount = l->length > 0 ? S2DI_MIN(along / l->length, 1) : 0;
    const s2di_point direction =
        s2di_point_unit(s2di_point_mix(l->headings[0].leaving, l->headings[1].arriving, amount));
    s2di_outline_push(walk->out, s2di_point_mix(l->points[0], l->points[1], amount),
                      &(s2di_heading){direction, direction, .ends_curved_leg = l->headings[1].ends_curved_leg});
}

static void end_dash(walker *walk) {
    s2di_outline_end_contour(walk->out, false);
    walk->is_drawing = false;
}

/* Narrows a range of the leg, as fractions, to where one of its coordinates is between two limits. */
static void narrow(double range[2], double from, double to, double low, double high) {
    if (from == to) {
        range[1] = from < low || from > high ? -1 : range[1];
        return;
    }
    const double at_low = (low - from) / (to - from);
    const double at_high = (high - from) / (to - from);
    range[0] = fmax(range[0], fmin(at_low, at_high));
    range[1] = fmin(range[1], fmax(at_low, at_high));
}

static void walk_between(walker *walk, const leg *l, double at, double end) {
    const s2di_pen *pen = walk->pen;
    while (!walk->out->job->has_failed) {
        const bool is_dash = walk->index % 2 == 0;
        if (is_dash && !walk->is_drawing)
            cut_at(walk, l, at);
        walk->is_drawing |= is_dash;
        if (walk->left > end - at + (is_dash ? ROUNDING : -ROUNDING))
            break;
        at += walk->left;
        walk->index = (walk->index + 1) % pen->dash_count;
        walk->left = pen->dashes[walk->index];
        if (is_dash && walk->left > 0) {
            cut_at(walk, l, at);
            end_dash(walk);
        }
    }
    walk->left -= end - at;
}

static void walk_leg(walker *walk, const leg *l, double distance, bool *has_place) {
    const s2di_bounds *window = &walk->out->desc.window;
    double range[] = {0, 1};
    narrow(range, l->points[0].x, l->points[1].x, window->low.x, window->high.x);
    narrow(range, l->points[0].y, l->points[1].y, window->low.y, window->high.y);
    const double dashes = (range[1] - range[0]) * l->length / walk->pen->dash_period * walk->pen->dash_count / 2;
    if (range[0] > range[1] || (dashes + (double)walk->out->contours.count > MAX_DASHES &&
                                !S2DI_JOB_FAIL(walk->out->job, S2D_ERROR_LIMIT,
                                               "the stroke shows over %d dashes. Use longer ones.", MAX_DASHES))) {
        end_dash(walk);
        *has_place = false;
        return;
    }
    if (!*has_place)
        seek(walk, distance + range[0] * l->length);
    walk_between(walk, l, range[0] * l->length, range[1] * l->length);
    *has_place = range[1] == 1;
    if (walk->is_drawing && *has_place) {
        s2di_heading heading = l->headings[1];
        heading.length = 0;
        s2di_outline_push(walk->out, l->points[1], &heading);
    } else if (walk->is_drawing) {
        cut_at(walk, l, range[1] * l->length);
        end_dash(walk);
    }
}

/* The last dash of a closed contour runs on into its first, which is then left empty. */
static void join_across_start(walker *walk, size_t first_dash, const s2di_heading *start) {
    s2di_outline *out = walk->out;
    out->headings.items[out->points.count - 1].leaving = start->leaving;
    const s2di_contour opening = out->contours.items[first_dash];
    for (uint32_t i = opening.first + 1; i < opening.first + opening.count; i++) {
        const s2di_heading heading = out->headings.items[i];
        s2di_outline_push(out, out->points.items[i], &heading);
    }
    memmove(&out->contours.items[first_dash], &out->contours.items[first_dash + 1],
            (--out->contours.count - first_dash) * sizeof opening);
}

static void walk_contour(walker *walk, const s2di_outline *line, const s2di_contour *contour) {
    s2di_outline *out = walk->out;
    const size_t first_dash = out->contours.count;
    const size_t first_point = out->points.count;
    const s2di_point *points = &line->points.items[contour->first];
    const s2di_heading *headings = &line->headings.items[contour->first];
    double distance = 0;
    bool has_place = false;
    for (uint32_t i = 0; i + 1 < contour->count && !out->job->has_failed; i++) {
        const leg l = {&points[i], &headings[i], headings[i + 1].length};
        walk_leg(walk, &l, distance, &has_place);
        distance += l.length;
    }
    if (out->job->has_failed)
        return;
    const bool wraps =
        contour->is_closed && walk->is_drawing && s2di_point_equals(out->points.items[first_point], points[0]);
    const bool is_whole = wraps && out->contours.count == first_dash;
    if (wraps && !is_whole)
        join_across_start(walk, first_dash, headings);
    s2di_outline_end_contour(out, is_whole);
    walk->is_drawing = false;
}

void s2di_cut_dashes(const s2di_outline *line, const s2di_pen *pen, s2di_outline *dashes) {
    walker walk = {.pen = pen, .out = dashes};
    for (size_t i = 0; i < line->contours.count; i++)
        walk_contour(&walk, line, &line->contours.items[i]);
    dashes->has_curves = line->has_curves;
}
