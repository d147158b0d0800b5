/* Points in the lanes of vectors. */
#ifndef S2DI_PATH_LANES_H
#define S2DI_PATH_LANES_H

#include "base/affine.h"
#include "base/simd.h"

/* Two points, or a vertex's position and texcoord. */
S2DI_INLINE s2di_v4 s2di_head(s2d_vec2 first, s2d_vec2 second) {
    return s2di_v4_set(first.x, first.y, second.x, second.y);
}

S2DI_INLINE s2di_v4 s2di_twice(s2di_point point) {
    return s2di_head(s2di_vec2_of(point), s2di_vec2_of(point));
}

S2DI_INLINE s2d_vec2 s2di_pair_of(s2di_v4 lanes) {
    return (s2d_vec2){s2di_v4_first(lanes), s2di_v4_first(S2DI_V4_SWIZZLE(lanes, 1, 1, 1, 1))};
}

S2DI_INLINE bool s2di_all_less(s2di_v4 values, float limit) {
    return s2di_v4_less(values, s2di_v4_splat(limit)) == S2DI_ALL_LANES;
}

/* Two of them, by the linear part of a transform as a s2di_view holds it. */
S2DI_INLINE s2di_v4 s2di_place_directions(s2di_v4 diagonal, s2di_v4 skew, s2di_v4 directions) {
    return s2di_v4_mul_add(S2DI_V4_SWIZZLE(directions, 1, 0, 3, 2), skew, s2di_v4_mul(directions, diagonal));
}

/* Each holds its pair twice. */
typedef struct {
    s2di_v4 low, high;
} s2di_extremes;

/* Of two pairs of points. */
S2DI_INLINE s2di_extremes s2di_extremes_of(s2di_v4 a, s2di_v4 b) {
    const s2di_v4 low = s2di_v4_min(a, b);
    const s2di_v4 high = s2di_v4_max(a, b);
    return (s2di_extremes){s2di_v4_min(low, S2DI_V4_SWIZZLE(low, 2, 3, 0, 1)),
                           s2di_v4_max(high, S2DI_V4_SWIZZLE(high, 2, 3, 0, 1))};
}

/* Lanes are the corners of a quad, or the sides that leave them. */
typedef struct {
    s2di_v4 x, y;
} s2di_four_points;

#endif
