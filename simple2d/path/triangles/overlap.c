/* Whether an outline runs into itself, by a binary tree of bounds over its legs in order. */
#include "path/triangles/legs.h"

/* In radians. A stretch that bends less than half of a turn in all cannot come back on itself. */
#define SAFE_BEND 3.0

enum { STEPS_PER_LEG = 64, DEEPEST_TREE = 32 };

/* A leg with its overhangs. */
typedef struct {
    s2d_vec2 center, direction;
    float half_length;
} leg_box;

/* Two branches of one height. Branch b has the children 2b and 2b + 1. */
typedef struct {
    uint32_t first, second, height;
} pair;

static leg_box box_of_leg(const s2di_legs *legs, uint32_t leg) {
    const s2di_node *from = &legs->nodes.items[leg];
    const s2di_node *to = &legs->nodes.items[s2di_next_node(&legs->contours.items[from->contour], leg)];
    const float half_length = (from->overhang + from->length + to->overhang) / 2;
    return (leg_box){s2di_step(from->point, from->direction, half_length - from->overhang), from->direction,
                     half_length};
}

/* Whether one of the sides of `a` has all of `b` beyond it. */
static bool is_clear_of(leg_box a, leg_box b, float reach) {
    const s2d_vec2 gap = s2di_sub(b.center, a.center);
    const float cosine = fabsf(s2di_dot(a.direction, b.direction));
    const float sine = fabsf(s2di_cross(a.direction, b.direction));
    return fabsf(s2di_dot(a.direction, gap)) >= a.half_length + cosine * b.half_length + sine * reach ||
           fabsf(s2di_cross(a.direction, gap)) >= reach + sine * b.half_length + cosine * reach;
}

/* Never less than the angle, until it is past the safe bend anyway. */
static double bend_at(const s2di_node *node) {
    return S2DI_MIN(2 * (double)fabsf(node->turn), 2 * SAFE_BEND);
}

/* `first` is the earlier leg. */
static bool legs_overlap(const s2di_legs *legs, uint32_t first, uint32_t second, float reach) {
    const s2di_node *nodes = legs->nodes.items;
    if (nodes[first].contour == nodes[second].contour) {
        const s2di_contour *contour = &legs->contours.items[nodes[first].contour];
        const uint32_t last = contour->first + contour->count - 1;
        const double *bends = legs->bends.items;
        const double all_around = bends[last] - bends[contour->first] + bend_at(&nodes[contour->first]);
        if (second == first + 1 || (contour->is_closed && (s2di_next_node(contour, second) == first ||
                                                           all_around - (bends[second] - bends[first]) < SAFE_BEND)))
            return false;
    }
    const leg_box a = box_of_leg(legs, first);
    const leg_box b = box_of_leg(legs, second);
    return !is_clear_of(a, b, reach) && !is_clear_of(b, a, reach);
}

/* Bounds are (low x, low y, -high x, -high y), so that their union is a minimum. */
static void build_tree(s2di_legs *legs, uint32_t leaves, float reach) {
    s2di_v4 *bounds = legs->bounds.items;
    for (uint32_t i = 0; i < leaves; i++)
        bounds[leaves + i] = s2di_v4_splat(INFINITY);
    double bend = 0;
    for (size_t c = 0; c < legs->contours.count; c++) {
        const s2di_contour *contour = &legs->contours.items[c];
        bend += 2 * SAFE_BEND;
        for (uint32_t i = contour->first; i < contour->first + contour->count; i++)
            legs->bends.items[i] = bend += bend_at(&legs->nodes.items[i]);
        for (uint32_t i = contour->first; i < contour->first + s2di_leg_count(contour); i++) {
            const leg_box leg = box_of_leg(legs, i);
            const float x = fabsf(leg.direction.x) * leg.half_length + fabsf(leg.direction.y) * reach;
            const float y = fabsf(leg.direction.y) * leg.half_length + fabsf(leg.direction.x) * reach;
            bounds[leaves + i] = s2di_v4_set(leg.center.x - x, leg.center.y - y, -leg.center.x - x, -leg.center.y - y);
        }
    }
    for (size_t branch = leaves - 1; branch > 0; branch--)
        bounds[branch] = s2di_v4_min(bounds[2 * branch], bounds[2 * branch + 1]);
}

static bool bounds_meet(s2di_v4 a, s2di_v4 b) {
    return s2di_v4_less(s2di_v4_add(a, S2DI_V4_SWIZZLE(b, 2, 3, 0, 1)), s2di_v4_splat(0)) == S2DI_ALL_LANES;
}

bool s2di_legs_are_apart(s2di_legs *legs, float reach) {
    const uint32_t count = (uint32_t)legs->nodes.count;
    uint32_t height = 0;
    while (1U << height < count)
        height++;
    const uint32_t leaves = 1U << height;
    if (!S2DI_JOB_RESERVE(legs->job, legs->bounds, 2 * (size_t)leaves) ||
        !S2DI_JOB_RESERVE(legs->job, legs->bends, count))
        return false;
    build_tree(legs, leaves, reach);

    pair stack[3 * DEEPEST_TREE];
    size_t depth = 0;
    stack[depth++] = (pair){1, 1, height};
    for (size_t steps = (size_t)count * STEPS_PER_LEG; depth > 0; steps--) {
        const pair next = stack[--depth];
        if (steps == 0)
            return false;
        if (!bounds_meet(legs->bounds.items[next.first], legs->bounds.items[next.second]))
            continue;
        const uint32_t first_leg = (next.first << next.height) - leaves;
        const uint32_t last_leg = S2DI_MIN(((next.second + 1) << next.height) - leaves, count) - 1;
        if (legs->bends.items[last_leg] - legs->bends.items[first_leg] < SAFE_BEND)
            continue;
        if (next.height == 0) {
            if (legs_overlap(legs, first_leg, last_leg, reach))
                return false;
            continue;
        }
        for (uint32_t i = 0; i < 4; i++) {
            const pair children = {2 * next.first + i / 2, 2 * next.second + i % 2, next.height - 1};
            if (children.first <= children.second)
                stack[depth++] = children;
        }
    }
    return true;
}
