/* A stroke as quads that the shader smooths as boxes: a texcoord's y is 1 and -1 on the two sides of the stroke, and
 * its x is 1 or -1 where the stroke ends.
 *
 * Legs that meet in a miter share the line from its inner to its outer corner. For other joins each leg stops square on
 * the outside. A knee then fills from there to the inner corner, and a wedge fills the outside of the turn. */
#include "path/triangles/triangles.h"

/* Legs that are not cut overlap their wedge by this much, so that rounding opens no crack between them. */
#define SEAM (1.0F / 64)

/* A bevel past this turn is nearly square to its legs, and is smoothed as an end. */
#define BLUNT_TURN 2.0F

/* A s2di_pen in floats. */
typedef struct {
    s2di_workspace *work;
    s2di_legs *legs;
    s2di_v4 diagonal, skew; /* of its transform, as in a s2di_view */
    float half_width;
    float padding;        /* at least half of a pixel in every direction, for the smooth edge */
    float reach;          /* the two together */
    float sharpest_miter; /* as a turn */
    s2d_join join;
    s2d_cap cap;
    s2d_color color;
} quad_pen;

/* Whether all joins look the same there. */
static bool turn_is_slight(const quad_pen *pen, const s2di_node *node) {
    return node->turn * node->turn * pen->reach < 2 * S2DI_TOLERANCE;
}

static s2d_join join_at(const quad_pen *pen, const s2di_node *node) {
    if (turn_is_slight(pen, node))
        return S2D_JOIN_MITER;
    if (node->is_smooth)
        return S2D_JOIN_ROUND;
    return pen->join == S2D_JOIN_MITER && fabsf(node->turn) > pen->sharpest_miter ? S2D_JOIN_BEVEL : pen->join;
}

/* 1 if the outside of the turn is on the right, or -1. */
static float outer_side(const s2di_node *node) {
    return -copysignf(1, node->turn);
}

/* Where a leg starts or stops. */
typedef struct {
    s2d_vec2 left, right;
    float limit; /* how far past the node the stroke ends in a smooth edge */
} rib;

typedef struct {
    rib arriving, leaving;
} joint;

S2DI_INLINE bool draw_quad(const quad_pen *pen, const s2d_vec2 corners[4], const s2d_vec2 texcoords[4], uint64_t data) {
    s2d_context *gc = pen->work->gc;
    const s2di_v4 front = s2di_place_directions(pen->diagonal, pen->skew, s2di_head(corners[0], corners[1]));
    const s2di_v4 back = s2di_place_directions(pen->diagonal, pen->skew, s2di_head(corners[2], corners[3]));
    const s2di_extremes box = s2di_extremes_of(front, back);
    if (s2di_cull_box(s2di_view_of(gc), S2DI_V4_SHUFFLE(box.low, box.high, 0, 1, 0, 1)) != S2DI_VISIBLE)
        return true;
    if (!s2di_reserve_shape(gc, pen->work->job.call, S2DI_MODE_BOX))
        return false;
    s2di_write_pairs(gc, front, back, s2di_head(texcoords[0], texcoords[1]), s2di_head(texcoords[2], texcoords[3]),
                     s2di_tail(gc, pen->color, S2DI_NO_SLOT, S2DI_MODE_BOX, 0, data));
    return true;
}

/* The part of the pen's disc at `center` that the quad covers. */
static bool draw_round_quad(const quad_pen *pen, s2d_vec2 center, const s2d_vec2 corners[4]) {
    s2d_vec2 texcoords[4];
    for (int i = 0; i < 4; i++)
        texcoords[i] = s2di_times(s2di_sub(corners[i], center), 1 / pen->half_width);
    return draw_quad(pen, corners, texcoords, S2DI_DISC);
}

/* The texcoord y at the edge of the quads. */
static float padded_side(const quad_pen *pen) {
    return pen->reach / pen->half_width;
}

static rib square_rib(const quad_pen *pen, s2d_vec2 point, s2d_vec2 direction, float limit) {
    return (rib){s2di_beside(point, direction, -pen->reach), s2di_beside(point, direction, pen->reach), limit};
}

/* `before` and `after` are how far past its two nodes the stroke ends. */
static bool draw_leg(const quad_pen *pen, const s2di_node *node, rib start, rib stop, float before, float after) {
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
        const float per_span = 1 / half_span;
        for (int i = 0; i < 4; i++)
            texcoords[i].x = (s2di_dot(s2di_sub(corners[i], node->point), node->direction) + before) * per_span - 1;
    }
    return draw_quad(pen, corners, texcoords, S2DI_FILLED);
}

/* `outward` is -1 at the start and 1 at the end. */
static bool draw_cap(const quad_pen *pen, const s2di_node *node, float outward, rib *end) {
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

static wedge wedge_at(const quad_pen *pen, const s2di_node *before, const s2di_node *node) {
    const float side = outer_side(node);
    const float cosine = half_turn_cosine(node);
    const s2d_vec2 miter = s2di_step(s2di_right_of(node->direction), node->direction, node->turn);
    return (wedge){node, s2di_beside(node->point, before->direction, side * pen->reach),
                   s2di_beside(node->point, node->direction, side * pen->reach), s2di_times(miter, side * cosine),
                   cosine};
}

static bool draw_round_wedge(const quad_pen *pen, const wedge *gap) {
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
static float blunt_texcoord(const quad_pen *pen, const wedge *gap, s2d_vec2 point) {
    const float beyond = s2di_dot(s2di_sub(point, gap->node->point), gap->outward) - pen->half_width * gap->cosine;
    return 1 + beyond / (pen->reach * (gap->node->has_room ? 1 / gap->cosine : 1) + 1);
}

static bool draw_wedge(const quad_pen *pen, const wedge *gap, s2d_join join) {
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

static bool draw_knee(const quad_pen *pen, const wedge *gap, s2d_vec2 inner, bool is_blunt) {
    const float side = padded_side(pen);
    const s2d_vec2 corners[] = {inner, gap->from, gap->node->point, gap->to};
    s2d_vec2 texcoords[] = {{0, -side}, {0, side}, {0, 0}, {0, side}};
    for (int i = 0; is_blunt && i < 4; i++)
        texcoords[i].x = blunt_texcoord(pen, gap, corners[i]);
    return draw_quad(pen, corners, texcoords, S2DI_FILLED);
}

/* For a node without room, in a stroke that may overlap itself. Noisy data is mostly turns so sharp that their
 * bevel is only a smooth end, and those need no wedge. */
static bool draw_overlapping_join(const quad_pen *pen, const s2di_node *before, const s2di_node *node, s2d_join join,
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

static bool draw_join(const quad_pen *pen, const s2di_node *before, const s2di_node *node, joint *ribs) {
    const s2d_join join = join_at(pen, node);
    if (!node->has_room && !turn_is_slight(pen, node))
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

static bool draw_contour(const quad_pen *pen, const s2di_contour *contour) {
    const s2di_node *nodes = &pen->legs->nodes.items[contour->first];
    const s2di_node *last = &nodes[contour->count - 1];
    const uint32_t legs = s2di_leg_count(contour);
    joint ends;
    if (!(contour->is_closed ? draw_join(pen, last, nodes, &ends)
                             : draw_cap(pen, nodes, -1, &ends.leaving) && draw_cap(pen, last, 1, &ends.arriving)))
        return false;
    /* The smooth edge of a cap can reach over several short legs. */
    double before = contour->is_closed ? INFINITY : (double)ends.leaving.limit;
    double after = contour->is_closed ? INFINITY : (double)ends.arriving.limit;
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

/* Inside a sharp turn, each leg's smooth edge lies over the other leg. Under an uneven scale, that edge is too wide. */
static bool is_exact_enough(const quad_pen *pen) {
    const float sharpest_turn = 3;
    const float most_padding = 0.55F;
    bool is_exact = pen->padding < most_padding;
    for (size_t i = 0; i < pen->legs->nodes.count; i++)
        is_exact &= fabsf(pen->legs->nodes.items[i].turn) < sharpest_turn;
    return is_exact || s2di_vertices_will_move(pen->work->gc);
}

/* Smooth edges that share a pixel would leave a seam, so they count too, unless the quads may be enlarged. */
static bool overlaps(const quad_pen *pen) {
    const float margin = s2di_vertices_will_move(pen->work->gc) ? 0 : pen->padding;
    const float reach = pen->half_width + margin;
    s2di_legs *legs = pen->legs;
    s2di_node *nodes = legs->nodes.items;
    for (size_t i = 0; i < legs->nodes.count; i++) {
        const float turn = fabsf(nodes[i].turn);
        nodes[i].overhang = reach * (join_at(pen, &nodes[i]) == S2D_JOIN_MITER ? turn : S2DI_MIN(turn, 1));
    }
    for (size_t i = 0; i < legs->contours.count; i++) {
        const s2di_contour *contour = &legs->contours.items[i];
        if (!contour->is_closed)
            nodes[contour->first].overhang = nodes[contour->first + contour->count - 1].overhang =
                pen->cap == S2D_CAP_BUTT ? margin : reach;
    }
    return !s2di_legs_are_apart(legs, reach);
}

/* Quads end square to their legs. Whether that is as good as square to the curves, at ends and in tight bends. */
static bool ends_are_true(const s2di_outline *line) {
    const double most_error = 0.25;
    for (size_t i = 1; line->has_curves && i < line->points.count; i++) {
        const s2di_heading *to = &line->headings.items[i];
        const bool is_end = !(to[-1].is_smooth && to->is_smooth);
        const double sine = to->ends_curved_leg ? (is_end ? s2di_point_cross(to[-1].leaving, to->arriving) / 2 : 0)
                            : to->is_smooth     ? s2di_point_cross(to->arriving, to->leaving)
                                                : 0;
        if (line->desc.half_width * fabs(sine) > most_error)
            return false;
    }
    return true;
}

bool s2di_stroke_with_quads(s2di_workspace *work, const s2di_outline *line, const s2di_pen *given, s2d_color color,
                            bool may_overlap) {
    const float most_padding = 4; /* under a more uneven scale, the quads would be mostly that */
    /* The larger stretch of `to_device` is 1, so its determinant is its smaller. */
    const float padding = (float)(0.5 / fabs(s2di_affine_determinant(&given->to_device)));
    const float limit = (float)given->miter_limit;
    const s2d_transform t = s2di_affine_rounded(&given->to_device);
    const quad_pen pen = {.work = work,
                          .diagonal = s2di_v4_set(t.a, t.d, t.a, t.d),
                          .skew = s2di_v4_set(t.c, t.b, t.c, t.b),
                          .legs = &work->legs,
                          .half_width = (float)given->half_width,
                          .padding = padding,
                          .reach = (float)given->half_width + padding,
                          .sharpest_miter = sqrtf(s2di_clamp(limit * limit - 1, 0, S2DI_SHARPEST_TURN)),
                          .join = given->join,
                          .cap = given->cap,
                          .color = color};
    if (padding > most_padding || !ends_are_true(line) || !s2di_legs_begin(pen.legs, line))
        return false;
    s2di_measure_legs(pen.legs);
    const bool has_room = s2di_find_room(pen.legs, pen.reach);
    if (!may_overlap && (!has_room || !is_exact_enough(&pen) || overlaps(&pen)))
        return false;
    for (size_t i = 0; i < pen.legs->contours.count && draw_contour(&pen, &pen.legs->contours.items[i]); i++)
        continue;
    return true;
}
