/* Quads whose coverage shaders/shape.glsl works out, and the checks that every shape call shares. */
#ifndef S2DI_SHAPES_FRAME_H
#define S2DI_SHAPES_FRAME_H

#include "core/batch.h"
#include "core/turn.h"
#include "draw/shapes/vec2.h"

/* A shape's `mode`, and what its `data` holds. Fractions are of the half size along each axis. */
enum {
    S2DI_MODE_DISC = S2DI_MODE_FIRST_SHAPE, /* nothing */
    S2DI_MODE_BOX,                          /* the corners' radii, and the outline's width or 1 to fill */
    S2DI_MODE_SHADOW,                       /* the corners' radii, and w / (1 + w) for a blur of width w */
    S2DI_MODE_RADIAL,                       /* what to add to (distance from 0, 0) to get uv, in 32768ths */
};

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
    s2d_vec2 center, across, down;
    s2d_vec2 pixel; /* the width of a pixel, in texcoords */
} s2di_frame;

/* `half_size` is not negative, and `direction` is the unit vector along its x. False if there is nothing to draw within
 * `margin` units of it, with a report if the call is at fault. */
bool s2di_place_frame(s2d_context *gc, const char *call, s2d_vec2 center, s2d_vec2 half_size, s2d_vec2 direction,
                      float margin, s2di_frame *frame);

/* Whether it can be drawn with hard edges: they lie along the pixel grid, and are a pixel or more apart. */
bool s2di_frame_is_crisp(const s2di_frame *frame);

static inline s2d_vec2 s2di_frame_point(const s2di_frame *frame, float x, float y) {
    return s2di_step(s2di_step(frame->center, frame->across, x), frame->down, y);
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
    return s2di_place_frame(gc, call, s2di_rect_center(rect), s2di_rect_half_size(rect), (s2d_vec2){1, 0}, 0, frame);
}

static inline s2d_vec2 s2di_direction_of(const s2d_context *gc, float radians) {
    float turn[4];
    s2di_v4_store(turn, s2di_turn(gc, radians));
    return (s2d_vec2){turn[0], turn[1]};
}

/* Whether the clip comes within `margin` of the box between two points in device pixels. */
static inline bool s2di_is_in_view(const s2d_context *gc, s2d_vec2 a, s2d_vec2 b, float margin) {
    const s2di_box clip = gc->canvas.clip;
    return S2DI_MAX(a.x, b.x) + margin > (float)clip.x0 && S2DI_MIN(a.x, b.x) - margin < (float)clip.x1 &&
           S2DI_MAX(a.y, b.y) + margin > (float)clip.y0 && S2DI_MIN(a.y, b.y) - margin < (float)clip.y1;
}

/* Makes room for a quad of any of the modes above. */
S2DI_INLINE bool s2di_reserve_shape(s2d_context *gc, const char *call) {
    return s2di_reserve_quad(gc, call) && s2di_use_shapes(gc, call);
}

S2DI_COLD bool s2di_report_bad_length(s2d_context *gc, const char *call, const char *name, float value);

/* False, with a report, unless `value` is finite and not negative. `gc` may be NULL. */
static inline bool s2di_check_length(s2d_context *gc, const char *call, const char *name, float value) {
    return gc && ((value >= 0 && value < INFINITY) || s2di_report_bad_length(gc, call, name, value));
}

#endif
