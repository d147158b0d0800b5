/* Quads whose coverage shaders/shape.glsl works out. */
#ifndef S2DI_PLACED_RECT_H
#define S2DI_PLACED_RECT_H

#include "path/workspace.h"

#define S2DI_UPRIGHT ((s2d_vec2){1, 0})

/* By their square roots, so that a hairline on a huge shape keeps its width. None is negative. */
S2DI_INLINE uint64_t s2di_pack_fractions(s2di_v4 fractions) {
    const s2di_v4 roots = s2di_v4_sqrt(s2di_v4_min(fractions, s2di_v4_splat(1)));
    return s2di_pack_words(s2di_v4_mul_add(roots, s2di_v4_splat(UINT16_MAX), s2di_v4_splat(0.5F)));
}

/* Two points to device pixels, however far they are from the origin. */
S2DI_INLINE s2di_v4 s2di_place_exactly(const s2d_context *gc, s2di_point a, s2di_point b) {
    return s2di_head(s2di_vec2_of(s2di_affine_point(s2di_exact_transform_of(gc), a)),
                     s2di_vec2_of(s2di_affine_point(s2di_exact_transform_of(gc), b)));
}

/* The same, and quicker when floats will do. */
S2DI_INLINE s2di_v4 s2di_place_pair(const s2d_context *gc, s2d_vec2 a, s2d_vec2 b) {
    return S2DI_UNLIKELY(s2di_view_of(gc)->distant) ? s2di_place_exactly(gc, s2di_point_of(a), s2di_point_of(b))
                                                    : s2di_place(s2di_view_of(gc), s2di_head(a, b));
}

/* Directly, and not from the centre, so that neighbours agree on them. */
S2DI_INLINE s2di_corners s2di_place_corners(const s2d_context *gc, s2d_rect rect) {
    const s2d_vec2 far = {rect.x + rect.w, rect.y + rect.h};
    return (s2di_corners){s2di_place_pair(gc, (s2d_vec2){rect.x, rect.y}, far),
                          s2di_place_pair(gc, (s2d_vec2){far.x, rect.y}, (s2d_vec2){rect.x, far.y})};
}

/* Whether the quick paths can place a point. */
S2DI_INLINE bool s2di_is_upright_and_near(const s2d_context *gc) {
    return !s2di_view_of(gc)->skewed && !s2di_view_of(gc)->distant;
}

/* The quick path of a rectangle with hard edges. True if a quad is reserved, and the rectangle is upright, and from one
 * pixel to `largest` each way. `box` gets its corners in device pixels, and `is_visible` whether to write it. */
S2DI_INLINE bool s2di_place_crisp_rect(const s2d_context *gc, s2d_rect rect, float largest, s2di_v4 *box,
                                       bool *is_visible) {
    if (S2DI_UNLIKELY(!gc || !s2di_takes_quad(gc) || !s2di_is_upright_and_near(gc)))
        return false;
    *box = s2di_place_upright(s2di_view_of(gc), s2di_edges_of(s2di_v4_load_argument(&rect)));
    const s2di_v4 swapped = S2DI_V4_SWIZZLE(*box, 2, 3, 0, 1);
    const s2di_v4 size = s2di_v4_abs(s2di_v4_sub(*box, swapped));
    const float least = 0.999F; /* allowing for rounding */
    const s2di_v4 signed_size = s2di_v4_xor(size, s2di_v4_set(-0.0F, -0.0F, 0, 0));
    if (S2DI_UNLIKELY(s2di_v4_less(signed_size, s2di_v4_set(-least, -least, largest, largest)) != S2DI_ALL_LANES))
        return false;
    *is_visible = s2di_cull_extent(s2di_view_of(gc), s2di_v4_add(*box, swapped), size) == S2DI_VISIBLE;
    return true;
}

/* A rectangle as it lies in device pixels. A texcoord of (x, y) is at center + x across + y down. */
typedef struct {
    s2di_v4 axes; /* across, then down */
    /* These hold their pairs twice. */
    s2di_v4 center;
    s2di_v4 per_unit; /* the user's unit, in texcoords */
    s2di_v4 pixel;    /* the width of a pixel, in texcoords */
    bool is_huge;     /* too large for the shader to draw well */
} s2di_placed_rect;

S2DI_COLD void s2di_report_bad_rect(s2d_context *gc, const char *call, s2di_point center, s2d_vec2 half_size);

/* `half_size` is not negative, and `direction` is the unit vector along its x. False if there is nothing to draw within
 * `margin` units of it, with a report if the call is at fault. */
S2DI_INLINE bool s2di_place_rect(s2d_context *gc, const char *call, s2di_point center, s2d_vec2 half_size,
                                 s2d_vec2 direction, float margin, s2di_placed_rect *placed) {
    if (!s2di_is_drawing(gc, call))
        return false;
    const s2di_view *view = s2di_view_of(gc);
    const s2di_v4 axes = s2di_place_directions(view->diagonal, view->skew,
                                               s2di_v4_set(direction.x, direction.y, -direction.y, direction.x));
    const s2di_v4 middle = s2di_place_exactly(gc, center, center);
    const s2di_v4 halves = s2di_v4_set(half_size.x, half_size.x, half_size.y, half_size.y);
    const s2di_v4 reaches = s2di_v4_mul(s2di_v4_abs(axes), s2di_v4_add(halves, s2di_v4_splat(margin)));
    /* A little over, lest rounding hide the near edge of a huge shape. */
    const s2di_v4 doubled = s2di_v4_splat(2.00001F);
    const s2di_v4 size = s2di_v4_mul_add(s2di_v4_add(reaches, S2DI_V4_SWIZZLE(reaches, 2, 3, 0, 1)), doubled, doubled);
    if (!s2di_all_less(s2di_v4_add(s2di_v4_abs(middle), size), INFINITY)) {
        s2di_report_bad_rect(gc, call, center, half_size);
        return false;
    }
    if (s2di_cull_extent(view, s2di_v4_add(middle, middle), size) != S2DI_VISIBLE)
        return false;

    const s2di_v4 squares = s2di_v4_mul(axes, axes);
    const s2di_v4 lengths =
        s2di_v4_sqrt(s2di_v4_add(S2DI_V4_SWIZZLE(squares, 2, 0, 2, 0), S2DI_V4_SWIZZLE(squares, 3, 1, 3, 1)));
    const s2di_v4 products = s2di_v4_mul(axes, S2DI_V4_SWIZZLE(axes, 3, 2, 1, 0));
    const s2di_v4 area = s2di_v4_abs(s2di_v4_sub(products, S2DI_V4_SWIZZLE(products, 1, 0, 3, 2)));
    placed->axes = s2di_v4_mul(axes, halves);
    placed->center = middle;
    placed->per_unit = s2di_v4_div(s2di_v4_splat(1), S2DI_V4_SWIZZLE(halves, 0, 2, 0, 2));
    placed->pixel = s2di_v4_mul(s2di_v4_div(lengths, area), placed->per_unit);
    placed->is_huge = !s2di_all_less(size, S2DI_LARGEST_FOR_FLOATS) && !s2di_vertices_will_move(gc);
    return s2di_all_less(placed->pixel, 1 / S2DI_THINNEST);
}

/* Whether it can be drawn with hard edges: they lie along the pixel grid, and are a pixel or more apart. */
bool s2di_rect_is_crisp(const s2di_placed_rect *placed);

/* Where two texcoords lie. */
S2DI_INLINE s2di_v4 s2di_rect_points(const s2di_placed_rect *placed, s2di_v4 texcoords) {
    const s2di_v4 across =
        s2di_v4_mul(S2DI_V4_SWIZZLE(placed->axes, 0, 1, 0, 1), S2DI_V4_SWIZZLE(texcoords, 0, 0, 2, 2));
    const s2di_v4 down = s2di_v4_mul(S2DI_V4_SWIZZLE(placed->axes, 2, 3, 2, 3), S2DI_V4_SWIZZLE(texcoords, 1, 1, 3, 3));
    return s2di_v4_add(s2di_v4_add(placed->center, across), down);
}

static inline s2di_point s2di_rect_center(s2d_rect rect) {
    return (s2di_point){(double)rect.x + (double)rect.w / 2, (double)rect.y + (double)rect.h / 2};
}

static inline s2d_vec2 s2di_rect_half_size(s2d_rect rect) {
    return (s2d_vec2){fabsf(rect.w) / 2, fabsf(rect.h) / 2};
}

/* As s2di_place_rect, with a quick path for one that stays upright and shows. */
S2DI_INLINE bool s2di_place_upright_box(s2d_context *gc, const char *call, s2di_point center, s2d_vec2 half_size,
                                        float margin, s2di_placed_rect *placed) {
    if (S2DI_LIKELY(gc && s2di_accepts_drawing(gc) && s2di_is_upright_and_near(gc))) {
        const s2di_view *view = s2di_view_of(gc);
        const s2di_v4 middle = s2di_place_upright(view, s2di_twice(center));
        const s2di_v4 halves = s2di_head(half_size, half_size);
        const s2di_v4 axes = s2di_v4_mul(halves, view->diagonal);
        const s2di_v4 reach =
            s2di_v4_mul_add(s2di_v4_add(halves, s2di_v4_splat(margin)), s2di_v4_abs(view->diagonal), s2di_v4_splat(1));
        const s2di_v4 pixel = s2di_v4_div(s2di_v4_splat(1), s2di_v4_abs(axes));
        const float longest = S2DI_LARGEST_FOR_FLOATS / 2;
        const s2di_v4 limits = s2di_v4_set(longest, longest, 1 / S2DI_THINNEST, 1 / S2DI_THINNEST);
        if (S2DI_LIKELY(s2di_v4_less(S2DI_V4_SHUFFLE(reach, pixel, 0, 1, 0, 1), limits) == S2DI_ALL_LANES &&
                        s2di_cull_extent(view, s2di_v4_add(middle, middle), s2di_v4_add(reach, reach)) ==
                            S2DI_VISIBLE)) {
            *placed = (s2di_placed_rect){s2di_v4_and(axes, s2di_v4_from_halves(UINT32_MAX, (uint64_t)UINT32_MAX << 32)),
                                         middle, s2di_v4_div(s2di_v4_splat(1), halves), pixel, false};
            return true;
        }
    }
    return s2di_place_rect(gc, call, center, half_size, S2DI_UPRIGHT, margin, placed);
}

static inline bool s2di_place_upright_rect(s2d_context *gc, const char *call, s2d_rect rect, s2di_placed_rect *placed) {
    return s2di_place_rect(gc, call, s2di_rect_center(rect), s2di_rect_half_size(rect), S2DI_UPRIGHT, 0, placed);
}

static inline s2d_vec2 s2di_direction_of(const s2d_context *gc, float radians) {
    float turn[4];
    s2di_v4_store(turn, s2di_rotation(s2di_rotations_of(gc), radians));
    return (s2d_vec2){turn[0], turn[1]};
}

/* The texcoords of two opposite corners, when each edge is the middle of a band of this width. */
S2DI_INLINE s2di_v4 s2di_padded_corners(s2di_v4 band) {
    return s2di_v4_mul_add(band, s2di_v4_set(-0.5F, -0.5F, 0.5F, 0.5F), s2di_v4_set(-1, -1, 1, 1));
}

/* The part of the rectangle between two texcoords. */
S2DI_INLINE void s2di_write_rect(s2d_context *gc, const s2di_placed_rect *placed, s2di_v4 texcoords, s2di_v4 tail) {
    s2di_write_corners(gc,
                       (s2di_corners){s2di_rect_points(placed, texcoords),
                                      s2di_rect_points(placed, S2DI_V4_SWIZZLE(texcoords, 2, 1, 0, 3))},
                       texcoords, tail);
}

#endif
