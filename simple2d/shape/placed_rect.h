/* Quads whose coverage shaders/shape.glsl works out. */
#ifndef S2DI_PLACED_RECT_H
#define S2DI_PLACED_RECT_H

#include "path/workspace.h"

#define S2DI_UPRIGHT ((s2d_vec2){1, 0})

/* By its square root, so that a hairline on a huge shape keeps its width. */
static inline uint64_t s2di_pack_fraction(float fraction) {
    return (uint32_t)s2di_nearest_int(sqrtf(s2di_clamp(fraction, 0, 1)) * UINT16_MAX);
}

static inline uint64_t s2di_pack_fractions(float x, float y) {
    return s2di_pack_fraction(x) | s2di_pack_fraction(y) << 16;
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

S2DI_INLINE uint8_t s2di_box_detail(const s2d_context *gc) {
    return s2di_antialiases(gc) ? 0 : S2DI_HARD_EDGES;
}

/* A rectangle as it lies in device pixels. A texcoord of (x, y) is at center + x across + y down. */
typedef struct {
    s2di_v4 center; /* twice over */
    s2di_v4 axes;   /* across, then down */
    s2d_vec2 pixel; /* the width of a pixel, in texcoords */
    bool is_huge;   /* too large for the shader to draw well */
} s2di_placed_rect;

S2DI_INLINE s2di_v4 s2di_place_directions(const s2di_view *view, s2di_v4 directions) {
    return s2di_v4_mul_add(S2DI_V4_SWIZZLE(directions, 1, 0, 3, 2), view->skew,
                           s2di_v4_mul(directions, view->diagonal));
}

S2DI_COLD void s2di_report_bad_rect(s2d_context *gc, const char *call, s2di_point center, s2d_vec2 half_size);

/* `half_size` is not negative, and `direction` is the unit vector along its x. False if there is nothing to draw within
 * `margin` units of it, with a report if the call is at fault. */
S2DI_INLINE bool s2di_place_rect(s2d_context *gc, const char *call, s2di_point center, s2d_vec2 half_size,
                                 s2d_vec2 direction, float margin, s2di_placed_rect *placed) {
    if (!s2di_is_drawing(gc, call))
        return false;
    const s2di_view *view = s2di_view_of(gc);
    const s2di_v4 axes = s2di_place_directions(view, s2di_v4_set(direction.x, direction.y, -direction.y, direction.x));
    const s2di_v4 middle = s2di_place_exactly(gc, center, center);
    const s2di_v4 halves = s2di_v4_set(half_size.x, half_size.x, half_size.y, half_size.y);
    const s2di_v4 reaches = s2di_v4_mul(s2di_v4_abs(axes), s2di_v4_add(halves, s2di_v4_splat(margin)));
    const s2di_v4 doubled =
        s2di_v4_splat(2.00001F); /* a little over, lest rounding hide the near edge of a huge shape */
    const s2di_v4 size = s2di_v4_mul_add(s2di_v4_add(reaches, S2DI_V4_SWIZZLE(reaches, 2, 3, 0, 1)), doubled, doubled);
    if (s2di_v4_less(s2di_v4_add(s2di_v4_abs(middle), size), s2di_v4_splat(INFINITY)) != S2DI_ALL_LANES) {
        s2di_report_bad_rect(gc, call, center, half_size);
        return false;
    }
    if (s2di_cull_extent(view, s2di_v4_add(middle, middle), size) != S2DI_VISIBLE)
        return false;

    float lanes[4];
    s2di_v4_store(lanes, axes);
    const s2d_vec2 x_axis = {lanes[0], lanes[1]};
    const s2d_vec2 y_axis = {lanes[2], lanes[3]};
    const float area = fabsf(s2di_cross(x_axis, y_axis));
    placed->center = middle;
    placed->is_huge =
        s2di_v4_less(size, s2di_v4_splat(S2DI_LARGEST_FOR_FLOATS)) != S2DI_ALL_LANES && !s2di_vertices_will_move(gc);
    placed->axes = s2di_v4_mul(axes, halves);
    placed->pixel = (s2d_vec2){sqrtf(s2di_dot(y_axis, y_axis)) / (area * half_size.x),
                               sqrtf(s2di_dot(x_axis, x_axis)) / (area * half_size.y)};
    return placed->pixel.x < 1 / S2DI_THINNEST && placed->pixel.y < 1 / S2DI_THINNEST;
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

static inline bool s2di_place_upright_rect(s2d_context *gc, const char *call, s2d_rect rect, s2di_placed_rect *placed) {
    return s2di_place_rect(gc, call, s2di_rect_center(rect), s2di_rect_half_size(rect), S2DI_UPRIGHT, 0, placed);
}

static inline s2d_vec2 s2di_direction_of(const s2d_context *gc, float radians) {
    float turn[4];
    s2di_v4_store(turn, s2di_rotation(s2di_rotations_of(gc), radians));
    return (s2d_vec2){turn[0], turn[1]};
}

/* Each vector holds two corners in order around the quad, or their texcoords. */
S2DI_INLINE void s2di_write_pairs(s2d_context *gc, s2di_v4 front, s2di_v4 back, s2di_v4 front_texcoords,
                                  s2di_v4 back_texcoords, s2di_v4 tail) {
    s2di_write_quad(
        gc, S2DI_V4_SHUFFLE(front, front_texcoords, 0, 1, 0, 1), S2DI_V4_SHUFFLE(front, front_texcoords, 2, 3, 2, 3),
        S2DI_V4_SHUFFLE(back, back_texcoords, 0, 1, 0, 1), S2DI_V4_SHUFFLE(back, back_texcoords, 2, 3, 2, 3), tail);
}

/* The texcoord that leaves room for the smooth edge. */
static inline s2d_vec2 s2di_padded_corner(const s2di_placed_rect *placed) {
    return (s2d_vec2){1 + placed->pixel.x / 2, 1 + placed->pixel.y / 2};
}

/* The part of the rectangle between two texcoords. */
S2DI_INLINE void s2di_write_rect_part(s2d_context *gc, const s2di_placed_rect *placed, s2di_v4 texcoords,
                                      s2di_v4 tail) {
    s2di_write_corners(gc,
                       (s2di_corners){s2di_rect_points(placed, texcoords),
                                      s2di_rect_points(placed, S2DI_V4_SWIZZLE(texcoords, 2, 1, 0, 3))},
                       texcoords, tail);
}

S2DI_INLINE void s2di_write_rect(s2d_context *gc, const s2di_placed_rect *placed, s2d_vec2 corner, s2di_v4 tail) {
    s2di_write_rect_part(gc, placed, s2di_v4_set(-corner.x, -corner.y, corner.x, corner.y), tail);
}

#endif
