/* Colours as premultiplied vectors from 0 to 255, for mixing many of them. */
#ifndef S2DI_PATH_PREMULTIPLIED_H
#define S2DI_PATH_PREMULTIPLIED_H

#include "base/maths.h"
#include "base/simd.h"

/* A transparent colour keeps a trace of itself, so that it comes back as it was. */
static inline s2di_v4 s2di_premultiplied(s2d_color color) {
    const float trace = 1e-6F;
    return s2di_v4_mul(s2di_v4_set(color.r, color.g, color.b, UINT8_MAX),
                       s2di_v4_splat((float)color.a / UINT8_MAX + trace));
}

/* `amount` is from 0 to 1. */
static inline s2di_v4 s2di_mix_colors(s2di_v4 from, s2di_v4 to, float amount) {
    return s2di_v4_mul_add(from, s2di_v4_splat(1 - amount), s2di_v4_mul(to, s2di_v4_splat(amount)));
}

static inline s2d_color s2di_round_channels(s2di_v4 channels) {
    int32_t whole[4];
    s2di_v4_store(whole, s2di_v4_truncate(s2di_v4_add(channels, s2di_v4_splat(0.5F))));
    return (s2d_color){(uint8_t)whole[0], (uint8_t)whole[1], (uint8_t)whole[2], (uint8_t)whole[3]};
}

static inline s2d_color s2di_straight_color(s2di_v4 mixed) {
    const float gain = UINT8_MAX / s2di_v4_first(S2DI_V4_SWIZZLE(mixed, 3, 3, 3, 3));
    return s2di_round_channels(s2di_v4_mul(mixed, s2di_v4_set(gain, gain, gain, 1)));
}

#endif
