/* A polygon as triangles: a solid core, and a fringe that fades from half a pixel inside its edge to half outside. */
#include "path/triangles/triangles.h"

#define FRINGE 0.5F

/* Finding how they nest takes time by the square of their number. More are worth that where they may be enlarged. */
enum { MOST_CONTOURS = 512, MOST_MOVING_CONTOURS = 4096 };

/* Past this turn, of about 100 degrees, a miter would cover more than the corner does. */
#define SHARP_TURN 1.2F

/* The vertices on one side of a node, for the leg that arrives and the one that leaves. Most often they are one. */
typedef struct {
    uint32_t arriving, leaving;
} vertex_pair;

typedef struct {
    vertex_pair inner, outer;
} fringe_joint;

typedef struct {
    s2d_context *gc;
    s2di_legs *legs;
    const s2di_paint *paint;
    uint8_t mode;
} filler;

static void reverse_nodes(s2di_node *nodes, uint32_t count) {
    for (uint32_t i = 0; i < count / 2; i++) {
        const s2di_node node = nodes[i];
        nodes[i] = nodes[count - 1 - i];
        nodes[count - 1 - i] = node;
    }
}

static int winding_around(const s2di_legs *legs, const s2di_contour *contour, s2d_vec2 point) {
    const s2di_node *nodes = &legs->nodes.items[contour->first];
    int winding = 0;
    for (uint32_t i = 0, previous = contour->count - 1; i < contour->count; previous = i++) {
        const int way = (nodes[i].point.y > point.y) - (nodes[previous].point.y > point.y);
        winding += way != 0 && s2di_doubled_area(point, nodes[previous].point, nodes[i].point) * way > 0 ? way : 0;
    }
    return winding;
}

/* Puts the inside to the right of every leg, if no contours cross. False if one of them bounds nothing. */
static bool orient_contours(s2di_legs *legs, s2di_rule rule) {
    const size_t count = legs->contours.count;
    const int mask = rule == S2DI_RULE_NONZERO ? -1 : 1;
    if (!S2DI_JOB_RESERVE(legs->job, legs->bounds, count) || !S2DI_JOB_RESERVE(legs->job, legs->indices, count))
        return false;
    for (size_t c = 0; c < count; c++) {
        const s2di_contour *contour = &legs->contours.items[c];
        s2di_v4 bounds = s2di_v4_splat(INFINITY);
        for (const s2di_node *node = &legs->nodes.items[contour->first];
             count > 1 && node < &legs->nodes.items[contour->first + contour->count]; node++)
            bounds = s2di_v4_min(bounds, s2di_v4_set(node->point.x, node->point.y, -node->point.x, -node->point.y));
        legs->bounds.items[c] = bounds;
    }
    uint32_t *is_backwards = legs->indices.items;
    for (size_t c = 0; c < count; c++) {
        const s2di_node *nodes = &legs->nodes.items[legs->contours.items[c].first];
        const s2d_vec2 point = nodes[0].point;
        double area = 0;
        for (uint32_t i = 2; i < legs->contours.items[c].count; i++)
            area += s2di_doubled_area(point, nodes[i - 1].point, nodes[i].point);
        int outside = 0;
        for (size_t other = 0; other < count; other++) {
            if (other != c && s2di_v4_less(legs->bounds.items[other],
                                           s2di_v4_set(point.x, point.y, -point.x, -point.y)) == S2DI_ALL_LANES)
                outside += winding_around(legs, &legs->contours.items[other], point);
        }
        const bool is_hole = (outside & mask) != 0;
        if (legs->contours.items[c].count < 3 || is_hole == (((outside + (area > 0 ? 1 : -1)) & mask) != 0))
            return false;
        is_backwards[c] = (area > 0) == is_hole;
    }
    for (size_t c = 0; c < count; c++) {
        if (is_backwards[c])
            reverse_nodes(&legs->nodes.items[legs->contours.items[c].first], legs->contours.items[c].count);
    }
    return true;
}

/* It only turns right, and goes around once. */
static bool is_convex(const s2di_legs *legs) {
    const s2di_node *nodes = legs->nodes.items;
    int laps = 0;
    for (size_t i = 0, previous = legs->nodes.count - 1; i < legs->nodes.count; previous = i++) {
        if (nodes[i].turn < 0)
            return false;
        laps += nodes[previous].direction.y < 0 && nodes[i].direction.y >= 0;
    }
    return legs->contours.count == 1 && laps == 1;
}

S2DI_INLINE uint32_t add_vertex(const filler *fill, s2d_vec2 point, bool is_inner) {
    s2di_legs *legs = fill->legs;
    const uint32_t index = (uint32_t)legs->vertices.count++;
    s2di_painted_point painted = fill->paint->is_plain ? (s2di_painted_point){.color = fill->paint->color}
                                                       : s2di_paint_point(fill->paint, point);
    painted.color.a = is_inner ? painted.color.a : 0;
    s2di_store_vertex(&legs->vertices.items[index], s2di_head(point, painted.texcoord),
                      s2di_tail(fill->gc, painted.color, 0, fill->mode, fill->paint->ramp_row, painted.data));
    if (is_inner) {
        const uint32_t corner = (uint32_t)legs->corners.count++;
        legs->corners.items[corner] = (s2di_corner){point, corner - 1, corner + 1, index};
    }
    return index;
}

S2DI_INLINE vertex_pair add_side(const filler *fill, const s2di_node *before, const s2di_node *node, float right) {
    const bool is_inner = right > 0;
    if ((is_inner ? -node->turn : node->turn) < SHARP_TURN) {
        const uint32_t miter = add_vertex(fill, s2di_miter_point(node, right), is_inner);
        return (vertex_pair){miter, miter};
    }
    const uint32_t arriving = add_vertex(fill, s2di_beside(node->point, before->direction, right), is_inner);
    return (vertex_pair){arriving, add_vertex(fill, s2di_beside(node->point, node->direction, right), is_inner)};
}

static void add_fringe_leg(s2di_legs *legs, fringe_joint from, fringe_joint to) {
    s2di_add_triangle(legs, from.outer.leaving, to.outer.arriving, to.inner.arriving);
    s2di_add_triangle(legs, from.outer.leaving, to.inner.arriving, from.inner.leaving);
    if (to.outer.arriving != to.outer.leaving)
        s2di_add_triangle(legs, to.outer.arriving, to.outer.leaving, to.inner.leaving);
    if (to.inner.arriving != to.inner.leaving)
        s2di_add_triangle(legs, to.inner.leaving, to.inner.arriving, to.outer.leaving);
}

/* Its inner vertices become a ring of corners. */
static void add_ring(const filler *fill, const s2di_contour *contour) {
    s2di_legs *legs = fill->legs;
    const s2di_node *nodes = legs->nodes.items;
    const uint32_t first_corner = (uint32_t)legs->corners.count;
    const bool has_fringe = s2di_antialiases(fill->gc);
    fringe_joint first = {{0, 0}, {0, 0}};
    fringe_joint previous = first;
    for (uint32_t i = contour->first; i < contour->first + contour->count; i++) {
        if (!has_fringe) {
            add_vertex(fill, nodes[i].point, true);
            continue;
        }
        const s2di_node *before = &nodes[s2di_previous_node(contour, i)];
        fringe_joint joint;
        joint.inner = add_side(fill, before, &nodes[i], FRINGE);
        joint.outer = add_side(fill, before, &nodes[i], -FRINGE);
        if (i == contour->first)
            first = joint;
        else
            add_fringe_leg(legs, previous, joint);
        previous = joint;
    }
    if (has_fringe)
        add_fringe_leg(legs, previous, first);
    const uint32_t last_corner = (uint32_t)legs->corners.count - 1;
    legs->corners.items[first_corner].previous = last_corner;
    legs->corners.items[last_corner].next = first_corner;
}

static bool fringes_are_apart(s2di_legs *legs, float reach) {
    for (size_t i = 0; i < legs->nodes.count; i++)
        legs->nodes.items[i].overhang = reach * S2DI_MIN(fabsf(legs->nodes.items[i].turn), 1);
    return s2di_legs_are_apart(legs, reach);
}

bool s2di_fill_with_triangles(s2di_workspace *work, const s2di_outline *outline, s2di_rule rule,
                              const s2di_paint *paint) {
    s2di_legs *legs = &work->legs;
    const float reach = s2di_antialiases(work->gc) ? FRINGE : S2DI_TOLERANCE / 8;
    const size_t most_contours = s2di_vertices_will_move(work->gc) ? MOST_MOVING_CONTOURS : MOST_CONTOURS;
    if (outline->contours.count > most_contours || !s2di_legs_begin(legs, outline) || !orient_contours(legs, rule))
        return false;
    s2di_measure_legs(legs);
    const bool convex = is_convex(legs);
    const size_t most_triangles = 5 * legs->nodes.count + 2 * legs->contours.count;
    if (!s2di_find_room(legs, reach) || !(convex || fringes_are_apart(legs, reach)) ||
        !S2DI_JOB_RESERVE(legs->job, legs->vertices, 3 * legs->nodes.count) ||
        !S2DI_JOB_RESERVE(legs->job, legs->corners, 2 * legs->nodes.count) ||
        !S2DI_JOB_RESERVE(legs->job, legs->indices, 3 * most_triangles))
        return false;
    legs->vertices.count = legs->corners.count = legs->indices.count = 0;
    const filler fill = {work->gc, legs, paint, paint->is_plain ? 0 : s2di_painted_mode(paint)};
    for (size_t i = 0; i < legs->contours.count; i++)
        add_ring(&fill, &legs->contours.items[i]);
    if (convex)
        s2di_triangulate_convex(legs);
    else if (!s2di_triangulate(legs))
        return false;
    s2di_append_triangles(work->gc, work->job.call, legs->vertices.items, legs->vertices.count, legs->indices.items,
                          legs->indices.count, paint->texture, paint->is_plain ? 0 : S2DI_PAINT_FEATURES);
    return true;
}
