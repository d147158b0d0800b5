/* A polygon as triangles: a solid core half a pixel inside its edge, and a fringe that fades to half a pixel outside.
 */
#include "shape/fill.h"

#define FRINGE 0.5F

/* Past this turn, of about 100 degrees, a miter would cover more than the corner does. */
#define SHARP_TURN 1.2F

/* The vertices on one side of a node, for the leg that arrives and the one that leaves. Most often they are the same.
 */
typedef struct {
    uint32_t arriving, leaving;
} vertex_pair;

typedef struct {
    vertex_pair inner, outer;
} fringe_joint;

static void reverse_nodes(s2di_node *nodes, uint32_t count) {
    for (uint32_t i = 0; i < count / 2; i++) {
        const s2di_node node = nodes[i];
        nodes[i] = nodes[count - 1 - i];
        nodes[count - 1 - i] = node;
    }
}

/* The outside goes clockwise and holes the other way, which puts the inside to the right of every leg. */
static void orient_chains(s2di_path *path) {
    for (size_t c = 0; c < path->chains.count; c++) {
        const uint32_t count = path->chains.items[c].count;
        s2di_node *nodes = &path->nodes.items[path->chains.items[c].first];
        double area = 0;
        for (uint32_t i = 2; i < count; i++)
            area += s2di_doubled_area(nodes[0].point, nodes[i - 1].point, nodes[i].point);
        if ((area > 0) != (c == 0))
            reverse_nodes(nodes, count);
    }
}

/* It only turns right, and goes around once. */
static bool is_convex(const s2di_path *path) {
    const s2di_node *nodes = path->nodes.items;
    int laps = 0;
    for (size_t i = 0, previous = path->nodes.count - 1; i < path->nodes.count; previous = i++) {
        if (nodes[i].turn < 0)
            return false;
        laps += nodes[previous].direction.y < 0 && nodes[i].direction.y >= 0;
    }
    return path->chains.count == 1 && laps == 1;
}

S2DI_INLINE uint32_t add_vertex(s2di_workspace *work, const s2di_paint *paint, s2d_vec2 point, bool is_inner) {
    const uint32_t index = (uint32_t)work->vertices.count++;
    const s2d_vec2 texcoord = s2di_transform_point(&paint->to_texcoord, point);
    s2d_color color = s2di_paint_color(paint, texcoord);
    color.a = is_inner ? color.a : 0;
    s2di_store_vertex(&work->vertices.items[index], s2di_head(point, texcoord),
                      s2di_tail(work->gc, color, 0, paint->mode, 0, paint->data));
    if (is_inner) {
        const uint32_t corner = (uint32_t)work->corners.count++;
        work->corners.items[corner] = (s2di_corner){point, corner - 1, corner + 1, index};
    }
    return index;
}

S2DI_INLINE vertex_pair add_side(s2di_workspace *work, const s2di_paint *paint, const s2di_node *before,
                                 const s2di_node *node, float right) {
    const bool is_inner = right > 0;
    if ((is_inner ? -node->turn : node->turn) < SHARP_TURN) {
        const uint32_t miter = add_vertex(work, paint, s2di_miter_point(node, right), is_inner);
        return (vertex_pair){miter, miter};
    }
    const uint32_t arriving = add_vertex(work, paint, s2di_beside(node->point, before->direction, right), is_inner);
    return (vertex_pair){arriving, add_vertex(work, paint, s2di_beside(node->point, node->direction, right), is_inner)};
}

static void add_fringe_leg(s2di_workspace *work, fringe_joint from, fringe_joint to) {
    s2di_add_triangle(work, from.outer.leaving, to.outer.arriving, to.inner.arriving);
    s2di_add_triangle(work, from.outer.leaving, to.inner.arriving, from.inner.leaving);
    if (to.outer.arriving != to.outer.leaving)
        s2di_add_triangle(work, to.outer.arriving, to.outer.leaving, to.inner.leaving);
    if (to.inner.arriving != to.inner.leaving)
        s2di_add_triangle(work, to.inner.leaving, to.inner.arriving, to.outer.leaving);
}

/* Its inner vertices become a ring of `work->corners`. */
static void add_fringe(s2di_workspace *work, const s2di_paint *paint, const s2di_chain *chain) {
    const s2di_node *nodes = work->path.nodes.items;
    const uint32_t first_corner = (uint32_t)work->corners.count;
    fringe_joint first = {{0, 0}, {0, 0}};
    fringe_joint previous = first;
    for (uint32_t i = chain->first; i < chain->first + chain->count; i++) {
        const s2di_node *before = &nodes[s2di_previous_node(chain, i)];
        fringe_joint joint;
        joint.inner = add_side(work, paint, before, &nodes[i], FRINGE);
        joint.outer = add_side(work, paint, before, &nodes[i], -FRINGE);
        if (i == chain->first)
            first = joint;
        else
            add_fringe_leg(work, previous, joint);
        previous = joint;
    }
    add_fringe_leg(work, previous, first);
    const uint32_t last_corner = (uint32_t)work->corners.count - 1;
    work->corners.items[first_corner].previous = last_corner;
    work->corners.items[last_corner].next = first_corner;
}

static s2di_outcome check_fringe(s2di_workspace *work) {
    s2di_path *path = &work->path;
    for (size_t i = 0; i < path->chains.count; i++) {
        if (path->chains.items[i].count < 3)
            return S2DI_DECLINED;
    }
    for (size_t i = 0; i < path->nodes.count; i++)
        path->nodes.items[i].overhang = FRINGE * S2DI_MIN(fabsf(path->nodes.items[i].turn), 1);
    return s2di_check_overlap(work, path, FRINGE);
}

static s2di_outcome fill_with_triangles(s2di_workspace *work, const s2di_paint *paint) {
    s2di_path *path = &work->path;
    if (!s2di_suits_triangles(work, S2DI_MAX(work->high.x - work->low.x, work->high.y - work->low.y)))
        return S2DI_DECLINED;
    orient_chains(path);
    s2di_measure_path(path);
    if (!s2di_find_room(path, FRINGE))
        return S2DI_DECLINED;
    const bool convex = is_convex(path);
    s2di_outcome outcome = convex ? S2DI_ACCEPTED : check_fringe(work);
    if (outcome != S2DI_ACCEPTED)
        return outcome;

    const size_t most_triangles = 5 * path->nodes.count + 2 * path->chains.count;
    if (!S2DI_WORK_RESERVE(work, work->vertices, 3 * path->nodes.count) ||
        !S2DI_WORK_RESERVE(work, work->corners, 2 * path->nodes.count) ||
        !S2DI_WORK_RESERVE(work, work->indices, 3 * most_triangles))
        return S2DI_FAILED;
    work->vertices.count = work->corners.count = work->indices.count = 0;
    for (size_t i = 0; i < path->chains.count; i++)
        add_fringe(work, paint, &path->chains.items[i]);
    if (convex)
        s2di_triangulate_convex(work);
    else
        outcome = s2di_triangulate(work);
    if (outcome == S2DI_ACCEPTED)
        s2di_append_triangles(work->gc, work->call, work->vertices.items, work->vertices.count, work->indices.items,
                              work->indices.count, paint->texture,
                              paint->mode != 0 ? S2DI_FEATURE_SHAPES | S2DI_FEATURE_BOXES : 0);
    return outcome;
}

void s2di_fill_path(s2di_workspace *work, const s2di_paint *paint) {
    const s2di_path *path = &work->path;
    if (path->nodes.count < 3 || !s2di_is_in_view(work->gc, work->low, work->high, FRINGE) ||
        fill_with_triangles(work, paint) != S2DI_DECLINED)
        return;
    const s2di_node *nodes = path->nodes.items;
    for (uint32_t i = 0; i < path->nodes.count; i++) {
        if (!s2di_scan_edge(work, nodes[i].point, nodes[s2di_next_node(&path->chains.items[nodes[i].chain], i)].point))
            return;
    }
    s2di_scan_fill(work, path->chains.count > 1 ? S2DI_FILL_ODD : S2DI_FILL_WOUND, paint);
}
