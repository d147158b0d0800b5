#include "shape/path.h"

bool s2di_report_too_many(s2di_workspace *work, size_t count) {
    return S2DI_WORK_FAIL(work, S2D_ERROR_LIMIT,
                          "the shape has %zu points or more, and the limit is %d. Draw it in parts.", count,
                          S2DI_MAX_POINTS);
}

static uint32_t open_chain_start(const s2di_path *path) {
    const s2di_chain *last = path->chains.count > 0 ? &path->chains.items[path->chains.count - 1] : NULL;
    return last ? last->first + last->count : 0;
}

/* So near that a leg between them would point nowhere in particular. */
static bool is_repeat(s2d_vec2 a, s2d_vec2 b) {
    const s2d_vec2 gap = s2di_sub(a, b);
    return s2di_dot(gap, gap) < S2DI_TOLERANCE * S2DI_TOLERANCE;
}

/* Whether `middle` adds nothing to a short leg. Dropping those keeps dense data to about a leg for each pixel. */
static bool is_on_the_way(s2d_vec2 from, s2d_vec2 middle, s2d_vec2 to) {
    const float longest = 2;
    const float deviation = S2DI_TOLERANCE / 10;
    const s2d_vec2 whole = s2di_sub(to, from);
    const float square = s2di_dot(whole, whole);
    const s2d_vec2 part = s2di_sub(middle, from);
    const float along = s2di_dot(whole, part);
    const float aside = s2di_cross(whole, part);
    /* One test, because on noisy data each of several would be a coin toss for the branch predictor. */
    const s2di_v4 lesser = s2di_v4_set(square, 0, along, aside * aside);
    const s2di_v4 greater = s2di_v4_set(longest * longest, along, square, square * deviation * deviation);
    return s2di_v4_less(lesser, greater) == S2DI_ALL_LANES;
}

bool s2di_add_point(s2di_workspace *work, s2d_vec2 point, bool is_smooth) {
    const s2d_vec2 placed = s2di_transform_point(&work->to_path, point);
    if (!(fabsf(placed.x) < S2DI_FARTHEST && fabsf(placed.y) < S2DI_FARTHEST))
        return S2DI_WORK_FAIL(work, S2D_ERROR_ARGUMENT,
                              "the shape reaches (%g, %g). Pass finite values that stay within %g pixels.",
                              (double)point.x, (double)point.y, (double)S2DI_FARTHEST);
    s2di_path *path = &work->path;
    const size_t earlier = path->nodes.count - open_chain_start(path);
    if (earlier > 0) {
        s2di_node *last = &path->nodes.items[path->nodes.count - 1];
        if (is_repeat(last->point, placed)) {
            last->is_smooth = last->is_smooth && is_smooth;
            return true;
        }
        if (earlier > 1 && is_on_the_way(last[-1].point, last->point, placed))
            path->nodes.count--;
    }
    if (path->nodes.count >= S2DI_MAX_POINTS)
        return s2di_report_too_many(work, path->nodes.count + 1);
    work->low = (s2d_vec2){S2DI_MIN(work->low.x, placed.x), S2DI_MIN(work->low.y, placed.y)};
    work->high = (s2d_vec2){S2DI_MAX(work->high.x, placed.x), S2DI_MAX(work->high.y, placed.y)};
    const s2di_node node = {.point = placed, .chain = (uint32_t)path->chains.count, .is_smooth = is_smooth};
    return S2DI_WORK_PUSH(work, path->nodes, node);
}

bool s2di_check_array(s2di_workspace *work, const char *name, const void *items, size_t count) {
    if (!items && count > 0)
        return S2DI_WORK_FAIL(work, S2D_ERROR_ARGUMENT, "%s is NULL, with a count of %zu. Pass a valid pointer.", name,
                              count);
    return count <= S2DI_MAX_POINTS || s2di_report_too_many(work, count);
}

bool s2di_add_points(s2di_workspace *work, const s2d_vec2 *points, size_t count) {
    if (!s2di_check_array(work, "points", points, count))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (!s2di_add_point(work, points[i], false))
            return false;
    }
    return true;
}

bool s2di_end_chain(s2di_workspace *work, bool is_closed) {
    s2di_path *path = &work->path;
    const uint32_t first = open_chain_start(path);
    if (path->nodes.count == first)
        return true;
    const s2di_node start = path->nodes.items[first];
    while (is_closed && path->nodes.count > first + 1 &&
           is_repeat(start.point, path->nodes.items[path->nodes.count - 1].point))
        path->nodes.count--;
    /* A lone point becomes a leg of no length, for its caps to sit on. */
    const bool is_lone = path->nodes.count == first + 1;
    if (is_lone && !S2DI_WORK_PUSH(work, path->nodes, start))
        return false;
    const s2di_chain chain = {first, (uint32_t)path->nodes.count - first, is_closed && !is_lone};
    return S2DI_WORK_PUSH(work, path->chains, chain);
}

static float turn_between(s2d_vec2 from, s2d_vec2 to) {
    /* This is 2 + 2 cos, and unlike that it stays precise in a sharp turn. */
    const s2d_vec2 sum = s2di_add(from, to);
    const float square = s2di_dot(sum, sum);
    const float least = 4 / (S2DI_SHARPEST_TURN * S2DI_SHARPEST_TURN);
    return square > least ? 2 * s2di_cross(from, to) / square : S2DI_SHARPEST_TURN;
}

static void measure_chain(s2di_node *nodes, const s2di_chain *chain) {
    const uint32_t end = chain->first + chain->count;
    s2d_vec2 direction = {1, 0};
    for (uint32_t i = chain->first; i < end; i++) {
        const bool has_leg = chain->is_closed || i + 1 < end;
        const s2di_leg leg = s2di_leg_between(nodes[i].point, nodes[has_leg ? s2di_next_node(chain, i) : i].point);
        nodes[i].length = leg.length;
        nodes[i].direction = leg.length > 0 ? leg.direction : direction;
        nodes[i].turn = turn_between(direction, nodes[i].direction);
        direction = nodes[i].direction;
    }
    nodes[chain->first].turn = chain->is_closed ? turn_between(direction, nodes[chain->first].direction) : 0;
}

void s2di_measure_path(s2di_path *path) {
    for (size_t i = 0; i < path->chains.count; i++)
        measure_chain(path->nodes.items, &path->chains.items[i]);
}

/* Each turn shortens the edge on its own side. */
static bool leg_has_room(const s2di_node *from, const s2di_node *to, float reach) {
    const float cut = S2DI_MAX(fabsf(from->turn + to->turn), S2DI_MAX(fabsf(from->turn), fabsf(to->turn)));
    return cut < S2DI_SHARPEST_TURN && cut * reach <= from->length;
}

bool s2di_find_room(s2di_path *path, float reach) {
    s2di_node *nodes = path->nodes.items;
    bool all_have_room = true;
    for (size_t c = 0; c < path->chains.count; c++) {
        const s2di_chain *chain = &path->chains.items[c];
        for (uint32_t i = chain->first; i < chain->first + chain->count; i++)
            nodes[i].has_room = true;
        for (uint32_t i = chain->first; i < chain->first + s2di_leg_count(chain); i++) {
            s2di_node *next = &nodes[s2di_next_node(chain, i)];
            const bool has_room = leg_has_room(&nodes[i], next, reach);
            nodes[i].has_room &= has_room;
            next->has_room &= has_room;
            all_have_room &= has_room;
        }
    }
    return all_have_room;
}
