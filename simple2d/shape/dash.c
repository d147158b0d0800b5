#include "shape/path.h"

enum { MAX_DASHES = 1 << 20 };

/* Distances along the path. On a closed one they may run into a second lap. */
typedef struct {
    double start, end;
} span;

typedef struct {
    s2di_workspace *work;
    uint32_t leg, last_leg;
    double leg_start;
    double hidden_gap; /* caps close a gap this short */
    span held;         /* it waits, in case the next dash touches it */
    bool is_holding;
} walker;

static const s2di_node *current_node(const walker *walk) {
    const s2di_path *path = &walk->work->path;
    return &path->nodes.items[walk->leg < path->nodes.count ? walk->leg : walk->leg - path->nodes.count];
}

static double leg_end(const walker *walk) {
    return walk->leg_start + (double)current_node(walk)->length;
}

static void advance(walker *walk) {
    walk->leg_start = leg_end(walk);
    walk->leg++;
}

/* A copy of the part of the current leg that `part` covers. */
static bool copy_leg(const walker *walk, span part, bool is_joint) {
    s2di_path *dashed = &walk->work->dashed;
    const double end = S2DI_MIN(part.end, leg_end(walk));
    s2di_node node = *current_node(walk);
    node.point = s2di_step(node.point, node.direction, (float)(part.start - walk->leg_start));
    node.length = (float)S2DI_MAX(end - part.start, 0);
    node.turn = is_joint ? node.turn : 0;
    node.chain = (uint32_t)dashed->chains.count;
    return S2DI_WORK_PUSH(walk->work, dashed->nodes, node);
}

static bool copy_held_dash(walker *walk) {
    const double rounding = 1e-3; /* a dash that ends on a corner must not turn it */
    const span dash = walk->held;
    s2di_path *dashed = &walk->work->dashed;
    const uint32_t first = (uint32_t)dashed->nodes.count;
    while (walk->leg < walk->last_leg && leg_end(walk) <= dash.start + rounding)
        advance(walk);
    bool is_copied = copy_leg(walk, dash, false);
    while (is_copied && walk->leg < walk->last_leg && leg_end(walk) < dash.end - rounding) {
        advance(walk);
        is_copied = copy_leg(walk, (span){walk->leg_start, dash.end}, true);
    }
    if (!is_copied || !copy_leg(walk, (span){dash.end, dash.end}, false))
        return false;
    const s2di_chain chain = {first, (uint32_t)dashed->nodes.count - first, false};
    return S2DI_WORK_PUSH(walk->work, dashed->chains, chain);
}

static bool add_dash(walker *walk, span dash) {
    if (walk->is_holding && dash.start <= walk->held.end + walk->hidden_gap) {
        walk->held.end = dash.end;
        return true;
    }
    if (walk->is_holding && !copy_held_dash(walk))
        return false;
    walk->held = dash;
    walk->is_holding = true;
    return true;
}

bool s2di_dash_path(s2di_workspace *work, const s2d_stroke *stroke) {
    const s2di_chain *chain = &work->path.chains.items[0];
    const double scale = (double)work->scale;
    double total = 0;
    for (uint32_t i = 0; i < chain->count; i++)
        total += (double)work->path.nodes.items[i].length;
    double period = 0;
    int pairs = 0;
    for (int i = 0; i < S2D_MAX_DASHES; i += 2) {
        period += ((double)stroke->dashes[i] + (double)stroke->dashes[i + 1]) * scale;
        pairs += stroke->dashes[i] > 0 || stroke->dashes[i + 1] > 0;
    }
    if (total / period * pairs > MAX_DASHES)
        return S2DI_WORK_FAIL(work, S2D_ERROR_LIMIT, "the stroke has %g dashes, and the limit is %d. Use longer ones.",
                              total / period * pairs, MAX_DASHES);

    work->dashed.nodes.count = work->dashed.chains.count = 0;
    walker walk = {.work = work, .last_leg = chain->is_closed ? 2 * chain->count - 1 : chain->count - 2};
    /* Two round caps of radius r, a gap of g apart, leave a notch g^2 / 8r deep. */
    const double width = stroke->cap == S2D_CAP_BUTT ? 0 : (double)stroke->width * scale;
    walk.hidden_gap = fmin(sqrt(4 * width * (double)S2DI_TOLERANCE), width / 2);
    double opening = 0; /* a closed path's first dash comes last, so that it can join the one before it */
    double position = -fmod((double)stroke->dash_offset * scale, period);
    position -= position > 0 ? period : 0;
    for (int i = 0; position < total || position <= 0; i = (i + 2) % S2D_MAX_DASHES) {
        const span dash = {position, position + (double)stroke->dashes[i] * scale};
        position = dash.end + (double)stroke->dashes[i + 1] * scale;
        if (position == dash.start || (dash.start < 0 && dash.end <= 0))
            continue;
        if (chain->is_closed && dash.start <= 0 && dash.end > 0)
            opening = S2DI_MIN(dash.end, total);
        else if (!add_dash(&walk, (span){S2DI_MAX(dash.start, 0), S2DI_MIN(dash.end, total)}))
            return false;
    }
    return (opening == 0 || add_dash(&walk, (span){total, total + opening})) &&
           (!walk.is_holding || copy_held_dash(&walk));
}
