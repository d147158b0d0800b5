/* The stroke of a tangled line, without its outline: each leg and each join is a quad for masks.h. A chain here is a
 * few joints in a row, and its `winding` is how many. */
#include "path/coverage/masks.h"
#include "path/vec2.h"

enum { CHAIN_JOINTS = 8 };

/* In pixels. Legs run on this far into a gentle join, lest the table's rounding open a crack there. */
#define SEAM (1.0F / 32)

typedef enum { WEDGE_NONE, WEDGE_MITER, WEDGE_BEVEL, WEDGE_ROUND } wedge_kind;

/* A point of the line, and the leg that leaves it. All but the point are in the pen's space. */
typedef struct s2di_joint {
    s2d_vec2 point; /* in pixels from the corner of the box */
    s2d_vec2 arriving, leaving;
    float length;      /* minus infinity if no leg leaves it */
    float left, right; /* how far past the point those edges of both legs run */
    wedge_kind wedge;  /* what fills the outside of the turn */
} joint;

/* The linear part of a transform, in every lane. */
typedef struct {
    s2di_v4 a, b, c, d;
} wide_matrix;

typedef struct {
    s2di_mask_band band;
    wide_matrix to_device, normals_to_device;
    float half_width;
} stamper;

static wide_matrix widen(double a, double b, double c, double d) {
    return (wide_matrix){s2di_v4_splat((float)a), s2di_v4_splat((float)b), s2di_v4_splat((float)c),
                         s2di_v4_splat((float)d)};
}

S2DI_INLINE s2di_four_points apply(const wide_matrix *t, s2di_four_points p) {
    return (s2di_four_points){s2di_v4_mul_add(p.x, t->a, s2di_v4_mul(p.y, t->c)),
                              s2di_v4_mul_add(p.x, t->b, s2di_v4_mul(p.y, t->d))};
}

/* The corners are from the lean's point, and they and the normals are in the pen's space. */
S2DI_INLINE void stamp(const stamper *pen, s2di_four_points corners, s2di_four_points normals, s2di_lean lean) {
    const s2di_four_points offsets = apply(&pen->to_device, corners);
    const s2di_four_points placed = {s2di_v4_add(offsets.x, s2di_v4_splat(lean.point.x)),
                                     s2di_v4_add(offsets.y, s2di_v4_splat(lean.point.y))};
    s2di_stamp_quad(&pen->band, placed, apply(&pen->normals_to_device, normals), lean);
}

S2DI_INLINE void stamp_leg(const stamper *pen, s2d_vec2 point, const joint *from, const joint *to) {
    const float r = pen->half_width;
    const s2d_vec2 way = from->leaving;
    const wide_matrix turn = {s2di_v4_splat(way.x), s2di_v4_splat(way.y), s2di_v4_splat(-way.y), s2di_v4_splat(way.x)};
    const s2di_four_points corners = {
        s2di_v4_set(-from->left, from->length + to->left, from->length + to->right, -from->right),
        s2di_v4_set(-r, -r, r, r)};
    const s2di_four_points normals = {s2di_v4_set(0, -2 * r, 0, 2 * r),
                                      s2di_v4_set(1, to->right - to->left, -1, from->right - from->left)};
    const s2di_four_points placed = apply(&pen->to_device, (s2di_four_points){turn.a, turn.b});
    const float per_row = 1 / s2di_v4_first(placed.y);
    const float slope = s2di_v4_first(placed.x) * per_row;
    stamp(pen, apply(&turn, corners), apply(&turn, normals),
          (s2di_lean){point, slope, r * fabsf(per_row) + fabsf(slope) / 2});
}

/* From the outer corner of one leg to that of the next, by way of `tip`. `side` is 1 if that is to their right, or -1.
 */
S2DI_INLINE void stamp_wedge(const stamper *pen, s2d_vec2 point, s2d_vec2 arriving, s2d_vec2 leaving, s2d_vec2 tip,
                             float side) {
    const s2d_vec2 from = s2di_times(s2di_right_of(arriving), side * pen->half_width);
    const s2d_vec2 to = s2di_times(s2di_right_of(leaving), side * pen->half_width);
    const s2di_four_points corners = {s2di_v4_set(0, from.x, tip.x, to.x), s2di_v4_set(0, from.y, tip.y, to.y)};
    const s2di_v4 sign = s2di_v4_splat(side);
    const s2di_four_points normals = {
        s2di_v4_mul(s2di_v4_sub(S2DI_V4_SWIZZLE(corners.y, 1, 2, 3, 0), corners.y), sign),
        s2di_v4_mul(s2di_v4_sub(corners.x, S2DI_V4_SWIZZLE(corners.x, 1, 2, 3, 0)), sign)};
    stamp(pen, corners, normals, (s2di_lean){point, 0, INFINITY});
}

/* `turn` is a cosine and a sine. */
static s2d_vec2 turned(s2d_vec2 direction, s2d_vec2 turn) {
    return s2di_beside(s2di_times(direction, turn.x), direction, turn.y);
}

/* In wedges of two chords, whose tips are moved out to keep the area. `turn` is half of the join's. */
static void stamp_round_join(const stamper *pen, s2d_vec2 point, const joint *at, s2d_vec2 turn, float side) {
    const float least_cosine = 0.7F;
    int count = 1;
    for (; turn.x < least_cosine || pen->half_width * (1 - turn.x) > 3 * (float)S2DI_SAG; count *= 2) {
        turn.x += 1;
        turn = s2di_times(turn, 1 / s2di_length(turn));
    }
    s2d_vec2 from = at->arriving;
    for (int i = 1; i <= count; i++) {
        const s2d_vec2 middle = turned(from, turn);
        const s2d_vec2 to = i < count ? turned(middle, turn) : at->leaving;
        stamp_wedge(pen, point, from, to, s2di_times(s2di_right_of(middle), side * pen->half_width * (4 - turn.x) / 3),
                    side);
        from = to;
    }
}

S2DI_INLINE void stamp_join(const stamper *pen, s2d_vec2 point, const joint *at) {
    const float side = -copysignf(1, s2di_cross(at->arriving, at->leaving));
    const s2d_vec2 sum = s2di_add(at->arriving, at->leaving);
    if (at->wedge == WEDGE_ROUND) {
        const float sine = s2di_length(s2di_sub(at->arriving, at->leaving)) / 2;
        stamp_round_join(pen, point, at, (s2d_vec2){s2di_length(sum) / 2, -side * sine}, side);
        return;
    }
    const float scale = at->wedge == WEDGE_MITER ? 2 / s2di_dot(sum, sum) : 0.5F;
    stamp_wedge(pen, point, at->arriving, at->leaving, s2di_times(s2di_right_of(sum), side * pen->half_width * scale),
                side);
}

static void add_stamps(s2di_scan *scan) {
    const s2di_affine *t = &scan->pen->to_device;
    const s2di_affine inverse = s2di_affine_invert(t);
    const stamper pen = {s2di_mask_band_of(scan), widen(t->a, t->b, t->c, t->d),
                         widen(inverse.a, inverse.c, inverse.b, inverse.d), (float)scan->pen->half_width};
    const float top = (float)scan->y;
    for (size_t i = scan->first_chain; i < scan->next_chain; i++) {
        s2di_chain *chain = &scan->chains.items[i];
        const joint *at = &scan->joints.items[chain->vertex];
        for (const joint *end = at + chain->winding; at < end; at++) {
            const s2d_vec2 point = {at->point.x, at->point.y - top};
            if (at->wedge != WEDGE_NONE)
                stamp_join(&pen, point, at);
            if (at->length + fabsf(at->left) > 0)
                stamp_leg(&pen, point, at, at + 1);
        }
        chain->top = (scan->y + S2DI_BAND_ROWS) * S2DI_SUBPIXELS;
    }
    s2di_count_masks(scan);
}

/* These two give how far the joint reaches from its point, in half widths. */

static float make_cap(joint *at, const s2di_pen *pen, s2di_point outward) {
    at->arriving = s2di_vec2_of(outward);
    at->leaving = s2di_times(at->arriving, -1);
    at->left = at->right = pen->cap == S2D_CAP_SQUARE ? (float)pen->half_width : 0;
    at->wedge = pen->cap == S2D_CAP_ROUND ? WEDGE_ROUND : WEDGE_NONE;
    return 1.5F;
}

/* `before` and `after` are at the ends of its two legs. Legs that have room for their miter meet along its middle. */
S2DI_INLINE float make_join(joint *at, const s2di_pen *pen, const s2di_heading *before, const s2di_heading *after) {
    const float unseen = (float)S2DI_UNSEEN;
    const float r = (float)pen->half_width;
    at->arriving = s2di_vec2_of(before->arriving);
    at->leaving = s2di_vec2_of(after->arriving);
    const s2d_vec2 sum = s2di_add(at->arriving, at->leaving);
    const float square = s2di_dot(sum, sum) + 1e-20F;
    const float cut = 2 * r * s2di_cross(at->arriving, at->leaving) / square;
    const s2d_join join = before->is_smooth ? S2D_JOIN_ROUND : pen->join;
    const bool is_mitered = s2di_is_mitered(pen, join, (double)square, (double)cut);
    const bool has_room = fabsf(cut) <= S2DI_MAX((float)S2DI_MIN(before->length, after->length) / 2, unseen);
    const bool is_shared = is_mitered && has_room;
    const float seam = square > 3 ? SEAM : 0;
    at->left = is_shared ? cut : seam;
    at->right = is_shared ? -cut : seam;
    at->wedge = is_mitered                             ? (has_room ? WEDGE_NONE : WEDGE_MITER)
                : join == S2D_JOIN_ROUND               ? WEDGE_ROUND
                : square * r * r > 4 * unseen * unseen ? WEDGE_BEVEL
                                                       : WEDGE_NONE;
    return is_mitered ? 2 / sqrtf(square) : 1.125F;
}

/* `bounds` are (x0, y0, -x1, -y1). */
static void add_chain(s2di_scan *scan, uint32_t first, uint32_t count, s2di_v4 bounds) {
    const float height = (float)scan->desc.height;
    if (s2di_v4_less(bounds, s2di_v4_set((float)scan->desc.width, height, 0, 0)) != S2DI_ALL_LANES)
        return;
    float sides[4];
    s2di_v4_store(sides, bounds);
    const s2di_chain chain = {first, (int32_t)(S2DI_MAX(sides[1], 0) * S2DI_SUBPIXELS),
                              (int32_t)(S2DI_MIN(-sides[3], height) * S2DI_SUBPIXELS), (int32_t)count};
    (void)S2DI_JOB_PUSH(scan->job, scan->chains, chain);
}

static void add_contour(s2di_scan *scan, const s2di_outline *line, const s2di_contour *contour) {
    const s2di_pen *pen = scan->pen;
    const s2di_point *points = &line->points.items[contour->first];
    const s2di_heading *headings = &line->headings.items[contour->first];
    const uint32_t last = contour->count - 1;
    s2di_v4 bounds = s2di_v4_splat(INFINITY);
    for (uint32_t i = 0, chained = 0; i <= last; i++) {
        joint *at = &scan->joints.items[contour->first + i];
        const s2d_vec2 point =
            s2di_vec2_of(s2di_point_sub(s2di_affine_direction(&pen->to_device, points[i]), scan->desc.corner));
        at->point = point;
        at->length = i < last ? (float)headings[i + 1].length : -INFINITY;
        const float reach = (i > 0 && i < last) || contour->is_closed
                                ? make_join(at, pen, &headings[i > 0 ? i : last], &headings[i < last ? i + 1 : 1])
                            : i > 0 ? make_cap(at, pen, headings[i].arriving)
                                    : make_cap(at, pen, s2di_point_times(headings[1].arriving, -1));
        const s2di_v4 own = s2di_v4_sub(s2di_v4_set(point.x, point.y, -point.x, -point.y),
                                        s2di_v4_splat(reach * (float)pen->half_width + SEAM));
        bounds = s2di_v4_min(bounds, own);
        if (i == last || i - chained == CHAIN_JOINTS) {
            add_chain(scan, contour->first + chained, i - chained + (i == last), bounds);
            bounds = own;
            chained = i;
        }
    }
}

bool s2di_suits_stamps(const s2di_outline *line, const s2di_pen *pen) {
    enum { LOOKS = 64 };
    /* Thinner, its few samples would be speckled. Wider or longer, it has too many pixels. */
    const double thinnest = 0.25;
    const double widest = 8;
    const double longest_leg = 32;
    const double longest_miter = 128;
    if (line->has_curves || line->points.count < LOOKS || pen->half_width > widest ||
        (pen->join == S2D_JOIN_MITER && pen->half_width * pen->miter_limit > longest_miter) ||
        pen->half_width * fabs(s2di_affine_determinant(&pen->to_device)) < thinnest)
        return false;
    double length = 0;
    double descent = 0;
    int cramped = 0;
    for (size_t i = 0; i < LOOKS; i++) {
        const s2di_heading *at = &line->headings.items[i * (line->points.count - 1) / LOOKS];
        length += at[1].length;
        descent += at[1].length * fabs(s2di_affine_direction(&pen->to_device, at[1].arriving).y);
        cramped += 2 * pen->half_width * fabs(s2di_point_cross(at->arriving, at->leaving)) >
                   (1 + s2di_point_dot(at->arriving, at->leaving)) * S2DI_MIN(at->length, at[1].length) + S2DI_UNSEEN;
    }
    const s2di_bounds bounds = s2di_affine_bounds(&pen->to_device, line->bounds);
    const double legs_in_a_row = descent / LOOKS * (double)line->points.count / (bounds.high.y - bounds.low.y + 1);
    return length < longest_leg * LOOKS && (cramped >= LOOKS / 8 || legs_in_a_row > 12);
}

bool s2di_scan_begin_stamps(s2di_scan *scan, const s2di_outline *line, const s2di_pen *pen,
                            const s2di_scan_desc *desc) {
    s2di_scan_reset(scan, line->job, desc);
    scan->pen = pen;
    scan->add_band = add_stamps;
    if (!s2di_prepare_masks(scan) || !S2DI_JOB_RESERVE(scan->job, scan->joints, line->points.count))
        return false;
    for (size_t i = 0; i < line->contours.count; i++)
        add_contour(scan, line, &line->contours.items[i]);
    s2di_sort_chains(scan, 0);
    return s2di_scan_start(scan);
}
