/* A stroke as quads that the shader smooths as boxes: a texcoord's y is 1 and -1 on the two sides of the stroke, and
 * its x is 1 or -1 where the stroke ends.
 *
 * Legs that meet in a miter share the line from its inner to its outer corner. For other joins each leg stops square on
 * the outside. A knee then fills from there to the inner corner, and a wedge fills the outside of the turn. */
#include "shape/stroke.h"

/* Legs that are not cut overlap their wedge by this much, so that rounding opens no crack between them. */
#define SEAM (1.0F / 64)

/* A bevel past this turn is nearly square to its legs, and is smoothed as an end. */
#define BLUNT_TURN 2.0F

/* Where a leg starts or stops. */
typedef struct {
    s2d_vec2 left, right;
    float limit; /* how far past the node the stroke ends in a smooth edge */
} rib;

typedef struct {
    rib arriving, leaving;
} joint;

S2DI_INLINE bool draw_quad(const s2di_pen *pen, const s2d_vec2 corners[4], const s2d_vec2 texcoords[4], uint64_t data) {
    s2d_context *gc = pen->work->gc;
    s2di_v4 heads[4];
    for (int i = 0; i < 4; i++)
        heads[i] = s2di_head(s2di_transform_point(&pen->to_device, corners[i]), texcoords[i]);
    const s2di_v4 low = s2di_v4_min(s2di_v4_min(heads[0], heads[1]), s2di_v4_min(heads[2], heads[3]));
    const s2di_v4 high = s2di_v4_max(s2di_v4_max(heads[0], heads[1]), s2di_v4_max(heads[2], heads[3]));
    if (s2di_cull_box(s2di_view_of(gc), S2DI_V4_SHUFFLE(low, high, 0, 1, 0, 1)) != S2DI_VISIBLE)
        return true;
    if (!s2di_reserve_shape(gc, pen->work->call, S2DI_MODE_BOX))
        return false;
    s2di_write_quad(gc, heads[0], heads[1], heads[2], heads[3],
                    s2di_tail(gc, pen->color, S2DI_NO_SLOT, S2DI_MODE_BOX, 0, data));
    return true;
}

/* The part of the pen's disc at `center` that the quad covers. */
static bool draw_round_quad(const s2di_pen *pen, s2d_vec2 center, const s2d_vec2 corners[4]) {
    s2d_vec2 texcoords[4];
    for (int i = 0; i < 4; i++)
        texcoords[i] = s2di_times(s2di_sub(corners[i], center), 1 / pen->half_width);
    return draw_quad(pen, corners, texcoords, S2DI_DISC);
}

/* The texcoord y at the edge of the quads. */
static float padded_side(const s2di_pen *pen) {
    return pen->reach / pen->half_width;
}

static rib square_rib(const s2di_pen *pen, s2d_vec2 point, s2d_vec2 direction, float limit) {
    return (rib){s2di_beside(point, direction, -pen->reach), s2di_beside(point, direction, pen->reach), limit};
}

/* `before` and `after` are how far past its two nodes the stroke ends. */
static bool draw_leg(const s2di_pen *pen, const s2di_node *node, rib start, rib stop, float before, float after) {
    const s2d_vec2 corners[] = {start.left, stop.left, stop.right, start.right};
    const float side = padded_side(pen);
    s2d_vec2 texcoords[] = {{0, -side}, {0, -side}, {0, side}, {0, side}};
    /* Ends that are out of reach are brought nearer, to keep the texcoords precise. */
    const float out_of_reach = node->length + 2 * pen->reach * (1 + pen->sharpest_miter);
    if (S2DI_MIN(before, after) < out_of_reach) {
        before = S2DI_MIN(before, out_of_reach);
        const float half_span = (before + node->length + S2DI_MIN(after, out_of_reach)) / 2;
        if (half_span < S2DI_THINNEST)
            return true;
        for (int i = 0; i < 4; i++)
            texcoords[i].x = (s2di_dot(s2di_sub(corners[i], node->point), node->direction) + before) / half_span - 1;
    }
    return draw_quad(pen, corners, texcoords, S2DI_FILLED);
}

/* `outward` is -1 at the start and 1 at the end. */
static bool draw_cap(const s2di_pen *pen, const s2di_node *node, float outward, rib *end) {
    /* Within a pixel, a round cap is only its area. */
    if (pen->cap != S2D_CAP_ROUND || pen->half_width <= 0.5F) {
        static const float depths[] = {[S2D_CAP_BUTT] = 0, [S2D_CAP_ROUND] = S2DI_PI / 4, [S2D_CAP_SQUARE] = 1};
        const float limit = pen->half_width * depths[pen->cap];
        *end = square_rib(pen, s2di_step(node->point, node->direction, outward * (limit + pen->padding)),
                          node->direction, limit);
        return true;
    }
    *end = square_rib(pen, node->point, node->direction, INFINITY);
    const s2d_vec2 depth = s2di_times(node->direction, outward * pen->reach);
    const s2d_vec2 corners[] = {end->left, s2di_add(end->left, depth), s2di_add(end->right, depth), end->right};
    return draw_round_quad(pen, node->point, corners);
}

/* The outside of a turn. */
typedef struct {
    const s2di_node *node;
    s2d_vec2 from, to; /* the outer corners of the two legs */
    s2d_vec2 outward;  /* the unit vector that halves it */
    float cosine;      /* of half of its angle */
} wedge;

static float half_turn_cosine(const s2di_node *node) {
    return 1 / sqrtf(1 + node->turn * node->turn);
}

static bool is_blunt_join(const s2di_node *node, s2d_join join) {
    return join == S2D_JOIN_BEVEL && fabsf(node->turn) > BLUNT_TURN;
}

static wedge wedge_at(const s2di_pen *pen, const s2di_node *before, const s2di_node *node) {
    const float side = s2di_outer_side(node);
    const float cosine = half_turn_cosine(node);
    const s2d_vec2 miter = s2di_step(s2di_right_of(node->direction), node->direction, node->turn);
    return (wedge){node, s2di_beside(node->point, before->direction, side * pen->reach),
                   s2di_beside(node->point, node->direction, side * pen->reach), s2di_times(miter, side * cosine),
                   cosine};
}

static bool draw_round_wedge(const s2di_pen *pen, const wedge *gap) {
    const s2d_vec2 center = gap->node->point;
    if (fabsf(gap->node->turn) <= BLUNT_TURN) {
        const s2d_vec2 corners[] = {center, gap->from, s2di_step(center, gap->outward, pen->reach / gap->cosine),
                                    gap->to};
        return draw_round_quad(pen, center, corners);
    }
    const s2d_vec2 tip = s2di_step(center, gap->outward, pen->reach);
    const s2d_vec2 ends[] = {gap->from, gap->to};
    for (int i = 0; i < 2; i++) {
        const s2d_vec2 sum = s2di_add(s2di_sub(ends[i], center), s2di_sub(tip, center));
        const s2d_vec2 corners[] = {center, ends[i], s2di_step(center, sum, 1 / (1 + gap->cosine)), tip};
        if (!draw_round_quad(pen, center, corners))
            return false;
    }
    return true;
}

/* The texcoord x at a point, for a bevel that is smoothed as an end. The knee must lie well within -1. */
static float blunt_texcoord(const s2di_pen *pen, const wedge *gap, s2d_vec2 point) {
    const float beyond = s2di_dot(s2di_sub(point, gap->node->point), gap->outward) - pen->half_width * gap->cosine;
    return 1 + beyond / (pen->reach * (gap->node->has_room ? 1 / gap->cosine : 1) + 1);
}

static bool draw_wedge(const s2di_pen *pen, const wedge *gap, s2d_join join) {
    if (join == S2D_JOIN_ROUND)
        return draw_round_wedge(pen, gap);
    const float side = padded_side(pen);
    const float height = join == S2D_JOIN_MITER ? pen->reach / gap->cosine : pen->reach + 4 * pen->padding;
    const s2d_vec2 center = gap->node->point;
    const s2d_vec2 corners[] = {center, gap->from, s2di_step(center, gap->outward, height), gap->to};
    s2d_vec2 texcoords[] = {{0, 0}, {0, side}, {0, 0}, {0, side}};
    if (is_blunt_join(gap->node, join)) {
        for (int i = 0; i < 4; i++)
            texcoords[i].x = blunt_texcoord(pen, gap, corners[i]);
    } else {
        texcoords[2].y = join == S2D_JOIN_MITER ? side : height / (pen->half_width * gap->cosine);
    }
    return draw_quad(pen, corners, texcoords, S2DI_FILLED);
}

static bool draw_knee(const s2di_pen *pen, const wedge *gap, s2d_vec2 inner, bool is_blunt) {
    const float side = padded_side(pen);
    const s2d_vec2 corners[] = {inner, gap->from, gap->node->point, gap->to};
    s2d_vec2 texcoords[] = {{0, -side}, {0, side}, {0, 0}, {0, side}};
    for (int i = 0; is_blunt && i < 4; i++)
        texcoords[i].x = blunt_texcoord(pen, gap, corners[i]);
    return draw_quad(pen, corners, texcoords, S2DI_FILLED);
}

/* For a node without room, in a stroke that may overlap itself. Noisy data is mostly turns so sharp that their
 * bevel is only a smooth end, and those need no wedge. */
static bool draw_overlapping_join(const s2di_pen *pen, const s2di_node *before, const s2di_node *node, s2d_join join,
                                  joint *ribs) {
    const float limit = is_blunt_join(node, join) ? pen->half_width * half_turn_cosine(node) : INFINITY;
    const bool is_flat = limit <= 0.25F;
    const float beyond = is_flat ? limit + pen->padding : SEAM;
    *ribs = (joint){square_rib(pen, s2di_step(node->point, before->direction, beyond), before->direction, limit),
                    square_rib(pen, s2di_step(node->point, node->direction, -beyond), node->direction, limit)};
    if (is_flat)
        return true;
    const wedge gap = wedge_at(pen, before, node);
    return draw_wedge(pen, &gap, join);
}

static bool draw_join(const s2di_pen *pen, const s2di_node *before, const s2di_node *node, joint *ribs) {
    const s2d_join join = s2di_join_at(pen, node);
    if (!node->has_room && !s2di_turn_is_slight(pen, node))
        return draw_overlapping_join(pen, before, node, join, ribs);
    const rib miter = {s2di_miter_point(node, -pen->reach), s2di_miter_point(node, pen->reach), INFINITY};
    if (join == S2D_JOIN_MITER) {
        *ribs = (joint){miter, miter};
        return true;
    }
    const wedge gap = wedge_at(pen, before, node);
    const bool turns_right = node->turn > 0;
    *ribs = turns_right ? (joint){{gap.from, miter.right, INFINITY}, {gap.to, miter.right, INFINITY}}
                        : (joint){{miter.left, gap.from, INFINITY}, {miter.left, gap.to, INFINITY}};
    return draw_knee(pen, &gap, turns_right ? miter.right : miter.left, is_blunt_join(node, join)) &&
           draw_wedge(pen, &gap, join);
}

static bool draw_chain(const s2di_pen *pen, const s2di_chain *chain) {
    const s2di_node *nodes = &pen->path->nodes.items[chain->first];
    const s2di_node *last = &nodes[chain->count - 1];
    const uint32_t legs = s2di_leg_count(chain);
    joint ends;
    if (!(chain->is_closed ? draw_join(pen, last, nodes, &ends)
                           : draw_cap(pen, nodes, -1, &ends.leaving) && draw_cap(pen, last, 1, &ends.arriving)))
        return false;
    /* The smooth edge of a cap can reach over several short legs. */
    double before = chain->is_closed ? INFINITY : (double)ends.leaving.limit;
    double after = chain->is_closed ? INFINITY : (double)ends.arriving.limit;
    for (uint32_t i = 0; i < legs; i++)
        after += (double)nodes[i].length;
    rib start = ends.leaving;
    for (uint32_t i = 0; i < legs; i++) {
        joint next = ends;
        after -= (double)nodes[i].length;
        if ((i + 1 < legs && !draw_join(pen, &nodes[i], &nodes[i + 1], &next)) ||
            !draw_leg(pen, &nodes[i], start, next.arriving, S2DI_MIN((float)before, start.limit),
                      S2DI_MIN((float)after, next.arriving.limit)))
            return false;
        before += (double)nodes[i].length;
        start = next.leaving;
    }
    return true;
}

void s2di_stroke_with_quads(const s2di_pen *pen) {
    for (size_t i = 0; i < pen->path->chains.count && draw_chain(pen, &pen->path->chains.items[i]); i++)
        continue;
}
