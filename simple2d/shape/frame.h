/* Quads whose coverage shaders/shape.glsl works out, and the checks that every shape call shares. */
#ifndef S2DI_SHAPES_FRAME_H
#define S2DI_SHAPES_FRAME_H

#include "context/batch.h"
#include "shape/vec2.h"

/* A shape's `mode`, and what its `data` holds. Fractions are of the half size along each axis. */
enum {
    S2DI_MODE_BOX = S2DI_MODE_FIRST_SHAPE, /* the corners' radii, and the outline's width or 1 to fill */
    S2DI_MODE_SHADOW, /* the corners' radii, and the roots of 1 / (16384 w) for a blur of width w */
    S2DI_MODE_RADIAL, /* what to add to (distance from 0, 0) to get uv, in 32768ths */

    /* These need S2DI_FEATURE_FIGURES. */
    S2DI_MODE_TRIANGLE, /* from texcoord (0, 0) to (1, 0) and (0, 1): those two sides, signed, as parts of its bounds */
    S2DI_MODE_QUADRANGLE, /* the same with a far corner between them: half of its texcoord less 1, signed */
    S2DI_MODE_PIE,        /* about the x axis: the cosine and sine of half of its sweep, signed, then as a box */
    S2DI_MODE_HOOP,       /* an ellipse's outline: as for a box */
    /* A gradient's row is in `detail`, and its terms are signed quarters. */
    S2DI_MODE_LINEAR_BOX,  /* a, b and c of the offset a x + b y + c; the radii take their lowest 2 bits and the rest */
    S2DI_MODE_RADIAL_DISC, /* a, b, c and d of the offset |(a x + c, b y + d)| */
};

#define S2DI_UPRIGHT ((s2d_vec2){1, 0})

/* Anything thinner, in pixels, is not drawn. */
#define S2DI_THINNEST 1e-5F

/* By its square root, so that a hairline on a huge shape keeps its width. */
static inline uint64_t s2di_pack_fraction(float fraction) {
    return (uint32_t)s2di_round(sqrtf(s2di_clamp(fraction, 0, 1)) * UINT16_MAX);
}

static inline uint64_t s2di_pack_fractions(float x, float y) {
    return s2di_pack_fraction(x) | s2di_pack_fraction(y) << 16;
}

/* The `data` of a filled box with square corners. */
#define S2DI_FILLED 0xFFFFFFFF00000000U

/* The `data` of a filled box that is all corners. */
#define S2DI_DISC UINT64_MAX

/* A rectangle as it lies in device pixels. A texcoord of (x, y) is at center + x across + y down. */
typedef struct {
    s2di_v4 center; /* twice over */
    s2di_v4 axes;   /* across, then down */
    s2d_vec2 pixel; /* the width of a pixel, in texcoords */
} s2di_frame;

S2DI_INLINE s2di_v4 s2di_place_directions(const s2di_view *view, s2di_v4 directions) {
    return s2di_v4_mul_add(S2DI_V4_SWIZZLE(directions, 1, 0, 3, 2), view->skew,
                           s2di_v4_mul(directions, view->diagonal));
}

S2DI_COLD void s2di_report_bad_frame(s2d_context *gc, const char *call, s2d_vec2 center, s2d_vec2 half_size);

/* `half_size` is not negative, and `direction` is the unit vector along its x. False if there is nothing to draw within
 * `margin` units of it, with a report if the call is at fault. */
S2DI_INLINE bool s2di_place_frame(s2d_context *gc, const char *call, s2d_vec2 center, s2d_vec2 half_size,
                                  s2d_vec2 direction, float margin, s2di_frame *frame) {
    if (!s2di_is_drawing(gc, call))
        return false;
    const s2di_view *view = s2di_view_of(gc);
    const s2di_v4 axes = s2di_place_directions(view, s2di_v4_set(direction.x, direction.y, -direction.y, direction.x));
    const s2di_v4 middle = s2di_place(view, s2di_v4_set(center.x, center.y, center.x, center.y));
    const s2di_v4 halves = s2di_v4_set(half_size.x, half_size.x, half_size.y, half_size.y);
    const s2di_v4 reaches = s2di_v4_mul(s2di_v4_abs(axes), s2di_v4_add(halves, s2di_v4_splat(margin)));
    const s2di_v4 doubled =
        s2di_v4_splat(2.00001F); /* a little over, lest rounding hide the near edge of a huge shape */
    const s2di_v4 size = s2di_v4_mul_add(s2di_v4_add(reaches, S2DI_V4_SWIZZLE(reaches, 2, 3, 0, 1)), doubled, doubled);
    if (s2di_v4_less(s2di_v4_add(s2di_v4_abs(middle), size), s2di_v4_splat(INFINITY)) != S2DI_ALL_LANES) {
        s2di_report_bad_frame(gc, call, center, half_size);
        return false;
    }
    if (s2di_cull_extent(view, s2di_v4_add(middle, middle), size) != S2DI_VISIBLE)
        return false;

    float lanes[4];
    s2di_v4_store(lanes, axes);
    const s2d_vec2 x_axis = {lanes[0], lanes[1]};
    const s2d_vec2 y_axis = {lanes[2], lanes[3]};
    const float area = fabsf(s2di_cross(x_axis, y_axis));
    frame->center = middle;
    frame->axes = s2di_v4_mul(axes, halves);
    frame->pixel = (s2d_vec2){sqrtf(s2di_dot(y_axis, y_axis)) / (area * half_size.x),
                              sqrtf(s2di_dot(x_axis, x_axis)) / (area * half_size.y)};
    return frame->pixel.x < 1 / S2DI_THINNEST && frame->pixel.y < 1 / S2DI_THINNEST;
}

/* Whether it can be drawn with hard edges: they lie along the pixel grid, and are a pixel or more apart. */
bool s2di_frame_is_crisp(const s2di_frame *frame);

/* Where two texcoords lie. */
S2DI_INLINE s2di_v4 s2di_frame_points(const s2di_frame *frame, s2di_v4 texcoords) {
    const s2di_v4 across =
        s2di_v4_mul(S2DI_V4_SWIZZLE(frame->axes, 0, 1, 0, 1), S2DI_V4_SWIZZLE(texcoords, 0, 0, 2, 2));
    const s2di_v4 down = s2di_v4_mul(S2DI_V4_SWIZZLE(frame->axes, 2, 3, 2, 3), S2DI_V4_SWIZZLE(texcoords, 1, 1, 3, 3));
    return s2di_v4_add(s2di_v4_add(frame->center, across), down);
}

static inline s2di_v4 s2di_head(s2d_vec2 position, s2d_vec2 texcoord) {
    return s2di_v4_set(position.x, position.y, texcoord.x, texcoord.y);
}

static inline s2d_vec2 s2di_rect_center(s2d_rect rect) {
    return (s2d_vec2){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline s2d_vec2 s2di_rect_half_size(s2d_rect rect) {
    return (s2d_vec2){fabsf(rect.w) / 2, fabsf(rect.h) / 2};
}

static inline bool s2di_place_rect(s2d_context *gc, const char *call, s2d_rect rect, s2di_frame *frame) {
    return s2di_place_frame(gc, call, s2di_rect_center(rect), s2di_rect_half_size(rect), S2DI_UPRIGHT, 0, frame);
}

static inline s2d_vec2 s2di_direction_of(const s2d_context *gc, float radians) {
    float turn[4];
    s2di_v4_store(turn, s2di_rotation(s2di_rotations_of(gc), radians));
    return (s2d_vec2){turn[0], turn[1]};
}

/* Whether the clip comes within `margin` of the box between two points in device pixels. */
static inline bool s2di_is_in_view(const s2d_context *gc, s2d_vec2 a, s2d_vec2 b, float margin) {
    const s2di_box clip = s2di_clip_of(gc);
    return S2DI_MAX(a.x, b.x) + margin > (float)clip.x0 && S2DI_MIN(a.x, b.x) - margin < (float)clip.x1 &&
           S2DI_MAX(a.y, b.y) + margin > (float)clip.y0 && S2DI_MIN(a.y, b.y) - margin < (float)clip.y1;
}

/* As s2di_use_shapes, for more than discs. */
S2DI_INLINE bool s2di_use_mode(s2d_context *gc, const char *call, uint8_t mode) {
    if (!s2di_use_shapes(gc, call))
        return false;
    s2di_use_features(gc, S2DI_FEATURE_BOXES | (mode >= S2DI_MODE_TRIANGLE ? S2DI_FEATURE_FIGURES : 0));
    return true;
}

S2DI_INLINE bool s2di_reserve_shape(s2d_context *gc, const char *call, uint8_t mode) {
    return s2di_reserve_quad(gc, call) && s2di_use_mode(gc, call, mode);
}

/* Each vector holds two corners in order around the quad, or their texcoords. */
S2DI_INLINE void s2di_write_pairs(s2d_context *gc, s2di_v4 front, s2di_v4 back, s2di_v4 front_texcoords,
                                  s2di_v4 back_texcoords, s2di_v4 tail) {
    s2di_write_quad(
        gc, S2DI_V4_SHUFFLE(front, front_texcoords, 0, 1, 0, 1), S2DI_V4_SHUFFLE(front, front_texcoords, 2, 3, 2, 3),
        S2DI_V4_SHUFFLE(back, back_texcoords, 0, 1, 0, 1), S2DI_V4_SHUFFLE(back, back_texcoords, 2, 3, 2, 3), tail);
}

/* The texcoord that leaves room for the smooth edge. */
static inline s2d_vec2 s2di_padded_corner(const s2di_frame *frame) {
    return (s2d_vec2){1 + frame->pixel.x / 2, 1 + frame->pixel.y / 2};
}

/* The part of the frame between two texcoords. */
S2DI_INLINE void s2di_write_frame_part(s2d_context *gc, const s2di_frame *frame, s2di_v4 texcoords, s2di_v4 tail) {
    s2di_write_corners(gc,
                       (s2di_corners){s2di_frame_points(frame, texcoords),
                                      s2di_frame_points(frame, S2DI_V4_SWIZZLE(texcoords, 2, 1, 0, 3))},
                       texcoords, tail);
}

S2DI_INLINE void s2di_write_frame(s2d_context *gc, const s2di_frame *frame, s2d_vec2 corner, s2di_v4 tail) {
    s2di_write_frame_part(gc, frame, s2di_v4_set(-corner.x, -corner.y, corner.x, corner.y), tail);
}

S2DI_COLD void s2di_report_bad_length(s2d_context *gc, const char *call, const char *name, float value);

/* False, with a report, unless `value` is finite and not negative. `gc` may be NULL. */
static inline bool s2di_check_length(s2d_context *gc, const char *call, const char *name, float value) {
    return gc && ((value >= 0 && value < INFINITY) || (s2di_report_bad_length(gc, call, name, value), false));
}

#endif
