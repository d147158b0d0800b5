/* The edges of a stroke. One side is traced along the line and the other back, always on the left. */
#include "path/outline/pen.h"

typedef struct {
    const s2di_pen *pen;
    s2di_outline *out;
    const s2di_point *points;
    const s2di_heading *headings;
    bool has_curves;
} tracer;

/* A point where the direction changes, as the tracer meets it. */
typedef struct {
    s2di_point point, arriving, leaving;
    const s2di_heading *legs[2]; /* of the points that end the two legs */
    bool is_smooth;
} corner;

S2DI_INLINE s2di_point left_of(const tracer *trace, s2di_point point, s2di_point direction) {
    return s2di_point_step(point, s2di_point_right(direction), -trace->pen->half_width);
}

/* Clockwise, from the left of one direction to the left of another. */
static void trace_round(const tracer *trace, s2di_point center, s2di_point from, s2di_point to, double sweep) {
    const double radius = trace->pen->half_width;
    const s2di_arc arc = {center, s2di_point_times(s2di_point_right(from), -radius), s2di_point_times(from, radius),
                          sweep};
    s2di_outline_add_arc(trace->out, &arc, left_of(trace, center, to));
}

/* The inner edges can be cut where they meet if that takes no more than half of either leg. */
static bool has_room(const corner *c, double cut) {
    const double longest_on_a_curve = 0.5;
    return 2 * cut <= S2DI_MIN(c->legs[0]->length, c->legs[1]->length) &&
           (cut < longest_on_a_curve || !(c->legs[0]->ends_curved_leg || c->legs[1]->ends_curved_leg));
}

static void trace_corner(const tracer *trace, const corner *c) {
    const s2di_pen *pen = trace->pen;
    const double sine = s2di_point_cross(c->arriving, c->leaving);
    /* This is 2 + 2 cos, and unlike that it stays precise in a sharp turn. */
    const s2di_point sum = s2di_point_step(c->arriving, c->leaving, 1);
    const double square = s2di_point_dot(sum, sum);
    const double cut = square > 1e-20 ? 2 * pen->half_width * fabs(sine) / square : HUGE_VAL;
    const bool is_outer = sine >= 0;
    const s2d_join join = c->is_smooth ? S2D_JOIN_ROUND : pen->join;
    if (is_outer ? s2di_is_mitered(pen, join, square, cut)
                 : has_room(c, cut) || (cut < S2DI_UNSEEN && s2di_is_slight_turn(pen, square, cut))) {
        s2di_outline_append(trace->out, left_of(trace, c->point, s2di_point_times(sum, 2 / square)));
        return;
    }
    if (is_outer && join == S2D_JOIN_ROUND) {
        trace_round(trace, c->point, c->arriving, c->leaving, atan2(fabs(sine), square / 2 - 1));
        return;
    }
    s2di_outline_append(trace->out, left_of(trace, c->point, c->arriving));
    if (!is_outer)
        s2di_outline_append(trace->out, c->point);
    /* Where a curve is tighter than the pen, its inner side fans out too, beyond the centre of the curve. */
    if (!is_outer && c->is_smooth && trace->has_curves && cut > S2DI_SAG) {
        trace_round(trace, c->point, c->leaving, c->arriving, atan2(fabs(sine), square / 2 - 1));
        s2di_outline_append(trace->out, c->point);
    }
    s2di_outline_append(trace->out, left_of(trace, c->point, c->leaving));
}

/* `way` is 1 along the line and -1 back. The two headings are the same but where a closed contour starts. */
S2DI_INLINE void trace_point(const tracer *trace, uint32_t arrival, uint32_t departure, double way) {
    const s2di_heading *before = &trace->headings[arrival];
    const s2di_heading *after = &trace->headings[departure];
    const s2di_point point = trace->points[departure];
    const s2di_point arriving = s2di_point_times(way > 0 ? before->arriving : after->leaving, way);
    const s2di_point leaving = s2di_point_times(way > 0 ? after->leaving : before->arriving, way);
    if (s2di_point_equals(arriving, leaving))
        s2di_outline_append(trace->out, left_of(trace, point, leaving));
    else
        trace_corner(trace, &(corner){point, arriving, leaving, {before, after + 1}, before->is_smooth});
}

/* From the left of the way out to the left of the way back. */
static void trace_cap(const tracer *trace, s2di_point point, s2di_point outward) {
    const s2di_pen *pen = trace->pen;
    const s2di_point back = s2di_point_times(outward, -1);
    if (pen->cap == S2D_CAP_ROUND) {
        trace_round(trace, point, outward, back, S2DI_FULL_TURN / 2);
        return;
    }
    s2di_outline_append(trace->out, left_of(trace, point, outward));
    if (pen->cap == S2D_CAP_SQUARE) {
        const s2di_point tip = s2di_point_step(point, outward, pen->half_width);
        s2di_outline_append(trace->out, left_of(trace, tip, outward));
        s2di_outline_append(trace->out, left_of(trace, tip, back));
    }
    s2di_outline_append(trace->out, left_of(trace, point, back));
}

static void trace_contour(const tracer *trace, const s2di_contour *contour) {
    const uint32_t first = contour->first;
    const uint32_t last = first + contour->count - 1;
    if (!contour->is_closed)
        trace_cap(trace, trace->points[first], s2di_point_times(trace->headings[first].leaving, -1));
    for (uint32_t i = first + 1; i < last; i++)
        trace_point(trace, i, i, 1);
    if (contour->is_closed) {
        trace_point(trace, last, first, 1);
        s2di_outline_end_contour(trace->out, true);
        trace_point(trace, last, first, -1);
    } else {
        trace_cap(trace, trace->points[last], trace->headings[last].arriving);
    }
    for (uint32_t i = last - 1; i > first; i--)
        trace_point(trace, i, i, -1);
    s2di_outline_end_contour(trace->out, true);
}

void s2di_offset_outline(const s2di_outline *line, const s2di_pen *pen, s2di_outline *edges) {
    const tracer trace = {pen, edges, line->points.items, line->headings.items, line->has_curves};
    for (size_t i = 0; i < line->contours.count && !edges->job->has_failed; i++)
        trace_contour(&trace, &line->contours.items[i]);
    edges->has_curves |= line->has_curves;
}
