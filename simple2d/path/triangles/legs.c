#include "path/triangles/legs.h"

void s2di_legs_release(s2di_legs *legs, s2di_env *env) {
    void *const blocks[] = {legs->nodes.items,   legs->contours.items, legs->vertices.items, legs->indices.items,
                            legs->corners.items, legs->bounds.items,   legs->bends.items,    legs->events.items,
                            legs->links.items,   legs->regions.items};
    for (size_t i = 0; i < S2DI_COUNT(blocks); i++)
        s2di_free(env, blocks[i]);
}

/* So near that a leg between them would point nowhere in particular. */
static bool is_repeat(s2d_vec2 a, s2d_vec2 b) {
    const s2d_vec2 gap = s2di_sub(a, b);
    return s2di_dot(gap, gap) < S2DI_TOLERANCE * S2DI_TOLERANCE;
}

static void add_contour(s2di_legs *legs, const s2di_outline *outline, const s2di_contour *given) {
    const bool has_pen = outline->desc.half_width > 0;
    const bool is_closed = given->is_closed || !has_pen;
    s2di_node *nodes = &legs->nodes.items[legs->nodes.count];
    uint32_t count = 0;
    for (uint32_t i = given->first; i < given->first + given->count; i++) {
        const s2d_vec2 point = s2di_vec2_of(outline->points.items[i]);
        const bool is_smooth = has_pen && outline->headings.items[i].is_smooth;
        if (count > 0 && is_repeat(nodes[count - 1].point, point))
            nodes[count - 1].is_smooth &= is_smooth;
        else
            nodes[count++] =
                (s2di_node){.point = point, .contour = (uint32_t)legs->contours.count, .is_smooth = is_smooth};
    }
    while (is_closed && count > 1 && is_repeat(nodes[0].point, nodes[count - 1].point))
        count--;
    /* A lone point becomes a leg of no length, for its caps to sit on. */
    const bool is_lone = count == 1;
    nodes[0].direction = has_pen ? s2di_vec2_of(outline->headings.items[given->first].leaving) : (s2d_vec2){1, 0};
    if (is_lone)
        nodes[count++] = nodes[0];
    legs->contours.items[legs->contours.count++] =
        (s2di_contour){(uint32_t)legs->nodes.count, count, is_closed && !is_lone};
    legs->nodes.count += count;
}

bool s2di_legs_begin(s2di_legs *legs, const s2di_outline *outline) {
    legs->job = outline->job;
    legs->nodes.count = legs->contours.count = 0;
    if (!S2DI_JOB_RESERVE(legs->job, legs->nodes, outline->points.count + outline->contours.count) ||
        !S2DI_JOB_RESERVE(legs->job, legs->contours, outline->contours.count))
        return false;
    for (size_t i = 0; i < outline->contours.count; i++)
        add_contour(legs, outline, &outline->contours.items[i]);
    return true;
}

static float turn_between(s2d_vec2 from, s2d_vec2 to) {
    /* This is 2 + 2 cos, and unlike that it stays precise in a sharp turn. */
    const s2d_vec2 sum = s2di_add(from, to);
    const float square = s2di_dot(sum, sum);
    const float least = 4 / (S2DI_SHARPEST_TURN * S2DI_SHARPEST_TURN);
    return square > least ? 2 * s2di_cross(from, to) / square : S2DI_SHARPEST_TURN;
}

static void measure_contour(s2di_node *nodes, const s2di_contour *contour) {
    s2di_node *first = &nodes[contour->first];
    s2di_node *last = &first[contour->count - 1];
    s2d_vec2 direction = first->direction;
    for (s2di_node *node = first; node <= last; node++) {
        const s2d_vec2 leg = s2di_sub((node < last ? node + 1 : contour->is_closed ? first : last)->point, node->point);
        node->length = s2di_length(leg);
        direction = node->length > 0 ? (s2d_vec2){leg.x / node->length, leg.y / node->length} : direction;
        node->direction = direction;
    }
    first->turn = contour->is_closed ? turn_between(last->direction, first->direction) : 0;
    for (s2di_node *node = first + 1; node <= last; node++)
        node->turn = turn_between(node[-1].direction, node->direction);
}

void s2di_measure_legs(s2di_legs *legs) {
    for (size_t i = 0; i < legs->contours.count; i++)
        measure_contour(legs->nodes.items, &legs->contours.items[i]);
}

/* Each turn shortens the edge on its own side. */
static bool leg_has_room(const s2di_node *from, const s2di_node *to, float reach) {
    const float cut = S2DI_MAX(fabsf(from->turn + to->turn), S2DI_MAX(fabsf(from->turn), fabsf(to->turn)));
    return cut < S2DI_SHARPEST_TURN && cut * reach <= from->length;
}

bool s2di_find_room(s2di_legs *legs, float reach) {
    s2di_node *nodes = legs->nodes.items;
    bool all_have_room = true;
    for (size_t c = 0; c < legs->contours.count; c++) {
        const s2di_contour *contour = &legs->contours.items[c];
        for (uint32_t i = contour->first; i < contour->first + contour->count; i++)
            nodes[i].has_room = true;
        for (uint32_t i = contour->first; i < contour->first + s2di_leg_count(contour); i++) {
            s2di_node *next = &nodes[s2di_next_node(contour, i)];
            const bool has_room = leg_has_room(&nodes[i], next, reach);
            nodes[i].has_room &= has_room;
            next->has_room &= has_room;
            all_have_room &= has_room;
        }
    }
    return all_have_room;
}
