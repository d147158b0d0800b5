/* Sine and cosine together, as the vector (cos, sin, -sin, cos), to within 1e-6 in a few steps. */
#ifndef S2DI_ROTATION_H
#define S2DI_ROTATION_H

#include "base/maths.h"
#include "base/simd.h"

enum { S2DI_ROTATION_STEPS = 256 };

typedef struct {
    s2di_v4 steps[S2DI_ROTATION_STEPS];
} s2di_rotation_table;

static inline s2di_v4 s2di_exact_rotation(double radians) {
    const float cosine = (float)cos(radians);
    const float sine = (float)sin(radians);
    return s2di_v4_set(cosine, sine, -sine, cosine);
}

static inline void s2di_rotation_table_fill(s2di_rotation_table *table) {
    for (int i = 0; i < S2DI_ROTATION_STEPS; i++)
        table->steps[i] = s2di_exact_rotation(i * (4 * acos(0) / S2DI_ROTATION_STEPS));
}

S2DI_INLINE bool s2di_rotation_table_reaches(float radians) {
    return fabsf(radians) < 4096;
}

/* The nearest step in the table, and a short series for the rest. */
S2DI_INLINE s2di_v4 s2di_rotation_from_table(const s2di_rotation_table *table, float radians) {
    const float step_radians = 2 * S2DI_PI / S2DI_ROTATION_STEPS;
    /* Adding 1.5 * 2^23 rounds to a whole number, and leaves it in the low bits. */
    const s2di_v4 rounder = s2di_v4_splat(12582912.0F);
    const s2di_v4 steps = s2di_v4_mul(s2di_v4_splat(radians), s2di_v4_splat(1 / step_radians));
    const s2di_v4 rounded = s2di_v4_add(steps, rounder);
    const s2di_v4 rest = s2di_v4_sub(steps, s2di_v4_sub(rounded, rounder));
    const uint32_t step = s2di_v4_first_bits(rounded);
    const s2di_v4 nearest = table->steps[step % S2DI_ROTATION_STEPS];
    const s2di_v4 slope = table->steps[(step + S2DI_ROTATION_STEPS / 4) % S2DI_ROTATION_STEPS];
    const s2di_v4 rest_cosine =
        s2di_v4_mul_add(s2di_v4_mul(rest, rest), s2di_v4_splat(-step_radians * step_radians / 2), s2di_v4_splat(1));
    return s2di_v4_mul_add(nearest, rest_cosine, s2di_v4_mul(slope, s2di_v4_mul(rest, s2di_v4_splat(step_radians))));
}

/* For any angle. NaN for one that is not finite. */
S2DI_INLINE s2di_v4 s2di_rotation(const s2di_rotation_table *table, float radians) {
    return S2DI_LIKELY(s2di_rotation_table_reaches(radians)) ? s2di_rotation_from_table(table, radians)
                                                             : s2di_exact_rotation((double)radians);
}

#endif
