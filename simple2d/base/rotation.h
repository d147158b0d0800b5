/* Sine and cosine together, to within 1e-6, in a few vector steps. */
#ifndef S2DI_TURN_H
#define S2DI_TURN_H

#include "context/context.h"

/* (cos, sin, -sin, cos), from the C library. */
static inline s2di_v4 s2di_exact_turn(double radians) {
    const float cosine = (float)cos(radians);
    const float sine = (float)sin(radians);
    return s2di_v4_set(cosine, sine, -sine, cosine);
}

S2DI_INLINE bool s2di_turn_is_quick(float radians) {
    return fabsf(radians) < 4096;
}

/* The same, from the nearest step in the context's table and a short series for the rest. */
S2DI_INLINE s2di_v4 s2di_quick_turn(const s2d_context *gc, float radians) {
    const float step_radians = 2 * S2DI_PI / S2DI_TURN_STEPS;
    /* Adding 1.5 * 2^23 rounds to a whole number, and leaves it in the low bits. */
    const s2di_v4 rounder = s2di_v4_splat(12582912.0F);
    const s2di_v4 steps = s2di_v4_mul(s2di_v4_splat(radians), s2di_v4_splat(1 / step_radians));
    const s2di_v4 rounded = s2di_v4_add(steps, rounder);
    const s2di_v4 rest = s2di_v4_sub(steps, s2di_v4_sub(rounded, rounder));
    const uint32_t step = s2di_v4_first_bits(rounded);
    const s2di_v4 nearest = gc->turns[step % S2DI_TURN_STEPS];
    const s2di_v4 slope = gc->turns[(step + S2DI_TURN_STEPS / 4) % S2DI_TURN_STEPS];
    const s2di_v4 rest_cosine =
        s2di_v4_mul_add(s2di_v4_mul(rest, rest), s2di_v4_splat(-step_radians * step_radians / 2), s2di_v4_splat(1));
    return s2di_v4_mul_add(nearest, rest_cosine, s2di_v4_mul(slope, s2di_v4_mul(rest, s2di_v4_splat(step_radians))));
}

/* For any angle. NaN for one that is not finite. */
S2DI_INLINE s2di_v4 s2di_turn(const s2d_context *gc, float radians) {
    return S2DI_LIKELY(s2di_turn_is_quick(radians)) ? s2di_quick_turn(gc, radians) : s2di_exact_turn((double)radians);
}

#endif
