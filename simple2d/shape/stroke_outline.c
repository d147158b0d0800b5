/* A stroke as the edges around it. Its left side runs forward and its right side back, so every part winds one way. */
#include "shape/fill.h"
#include "shape/stroke.h"

/* Draws one side of a chain. */
typedef struct {
    const s2di_pen *pen;
    float side;        /* 1 for the right and -1 for the left */
    s2d_vec2 position; /* in device pixels */
    bool has_failed;
} tracer;

static void trace_to(tracer *trace, s2d_vec2 point) {
    const s2d_vec2 from = trace->position;
    const s2d_vec2 to = trace->position = s2di_transform_point(&trace->pen->to_device, point);
    s2di_workspace *work = trace->pen->work;
    trace->has_failed =
        trace->has_failed || !(trace->side < 0 ? s2di_scan_edge(work, from, to) : s2di_scan_edge(work, to, from));
}

/* The points between the ends of an arc, which starts at `offset` from its centre. */
static void trace_arc(tracer *trace, s2d_vec2 center, s2d_vec2 offset, float sweep) {
    const int steps = s2di_arc_steps(trace->pen->half_width, sweep);
    for (int i = 1; i < steps; i++) {
        const s2d_vec2 turn = s2di_direction_of(trace->pen->work->gc, sweep * (float)i / (float)steps);
        trace_to(trace, s2di_beside(s2di_step(center, offset, turn.x), offset, turn.y));
    }
}

static bool is_mitered(const tracer *trace, const s2di_node *node) {
    return trace->side == s2di_outer_side(node) ? s2di_join_at(trace->pen, node) == S2D_JOIN_MITER : node->has_room;
}

static s2d_vec2 join_end(const tracer *trace, const s2di_node *node) {
    const float right = trace->side * trace->pen->half_width;
    return is_mitered(trace, node) ? s2di_miter_point(node, right) : s2di_beside(node->point, node->direction, right);
}

static void trace_join(tracer *trace, const s2di_node *before, const s2di_node *node) {
    if (!is_mitered(trace, node)) {
        const s2d_vec2 offset = s2di_times(s2di_right_of(before->direction), trace->side * trace->pen->half_width);
        trace_to(trace, s2di_add(node->point, offset));
        if (trace->side != s2di_outer_side(node))
            trace_to(trace, node->point);
        else if (s2di_join_at(trace->pen, node) == S2D_JOIN_ROUND)
            trace_arc(trace, node->point, offset, 2 * atanf(node->turn));
    }
    trace_to(trace, join_end(trace, node));
}

/* The middle of a cap's far edge, where the two sides meet. `outward` is -1 at the start and 1 at the end. */
static s2d_vec2 cap_tip(const s2di_pen *pen, const s2di_node *node, float outward) {
    return s2di_step(node->point, node->direction, pen->cap == S2D_CAP_BUTT ? 0 : outward * pen->half_width);
}

static void trace_cap(tracer *trace, const s2di_node *node, float outward) {
    const s2di_pen *pen = trace->pen;
    const s2d_vec2 tip = cap_tip(pen, node, outward);
    const s2d_vec2 aside = s2di_times(s2di_right_of(node->direction), trace->side * pen->half_width);
    const float sweep = -trace->side * S2DI_PI / 2;
    const bool is_round = pen->cap == S2D_CAP_ROUND;
    if (is_round && outward < 0)
        trace_arc(trace, node->point, s2di_times(node->direction, -pen->half_width), sweep);
    trace_to(trace, s2di_add(is_round ? node->point : tip, aside));
    if (is_round && outward > 0)
        trace_arc(trace, node->point, aside, sweep);
    if (outward > 0)
        trace_to(trace, tip);
}

static bool trace_side(const s2di_pen *pen, const s2di_chain *chain, float side) {
    const s2di_node *nodes = &pen->path->nodes.items[chain->first];
    const s2di_node *last = &nodes[chain->count - 1];
    tracer trace = {.pen = pen, .side = side};
    trace.position =
        s2di_transform_point(&pen->to_device, chain->is_closed ? join_end(&trace, nodes) : cap_tip(pen, nodes, -1));
    if (!chain->is_closed)
        trace_cap(&trace, nodes, -1);
    for (uint32_t i = 1; i < s2di_leg_count(chain) && !trace.has_failed; i++)
        trace_join(&trace, &nodes[i - 1], &nodes[i]);
    if (chain->is_closed)
        trace_join(&trace, last, nodes);
    else
        trace_cap(&trace, last, 1);
    return !trace.has_failed;
}

/* About how many points the round caps and joins will take. A very wide pen needs thousands for each. */
static size_t count_arc_points(const s2di_pen *pen) {
    double half_turns = pen->cap == S2D_CAP_ROUND ? 2 * (double)pen->path->chains.count : 0;
    for (size_t i = 0; i < pen->path->nodes.count; i++) {
        const s2di_node *node = &pen->path->nodes.items[i];
        if (pen->join == S2D_JOIN_ROUND || node->is_smooth)
            half_turns += (double)S2DI_MIN(fabsf(node->turn), 1);
    }
    return (size_t)fmin(half_turns * s2di_arc_steps(pen->half_width, S2DI_PI), UINT32_MAX);
}

void s2di_stroke_with_outline(const s2di_pen *pen) {
    const size_t arc_points = count_arc_points(pen);
    if (arc_points > S2DI_MAX_POINTS && !s2di_report_too_many(pen->work, arc_points))
        return;
    for (size_t i = 0; i < pen->path->chains.count; i++) {
        const size_t first_edge = pen->work->edges.count;
        if (!trace_side(pen, &pen->path->chains.items[i], -1) || !trace_side(pen, &pen->path->chains.items[i], 1))
            return;
        s2di_scan_drop_hidden(pen->work, first_edge);
    }
    const s2di_paint paint = s2di_solid_paint(pen->color, s2di_transform_point(&pen->to_device, pen->work->low),
                                              s2di_transform_point(&pen->to_device, pen->work->high));
    s2di_scan_fill(pen->work, S2DI_FILL_WOUND, &paint);
}
