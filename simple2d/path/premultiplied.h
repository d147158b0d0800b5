/* Colours as premultiplied vectors from 0 to 255, for mixing many of them. */
#ifndef S2DI_PATH_PREMULTIPLIED_H
#define S2DI_PATH_PREMULTIPLIED_H

#include "renderer/sprite_vertex.h"

/* A transparent colour keeps a trace of itself, so that it comes back as it was. */
static inline s2di_v4 s2di_premultiplied(s2d_color color) {
    const float trace = 1e-6F;
    const s2di_v4 bytes = s2di_v4_splat_bits((uint32_t)s2di_color_bits(color));
    const s2di_v4 in_place = s2di_v4_to_float(s2di_v4_and(bytes, s2di_v4_from_halves(0xFF00000000FFU, 0xFF0000U)));
    const s2di_v4 channels =
        s2di_v4_mul_add(in_place, s2di_v4_set(1, 1.0F / 256, 1.0F / 65536, 0), s2di_v4_set(0, 0, 0, UINT8_MAX));
    const s2di_v4 alpha = s2di_v4_to_float(s2di_v4_top_byte(bytes));
    return s2di_v4_mul(channels, s2di_v4_mul_add(alpha, s2di_v4_splat(1.0F / UINT8_MAX), s2di_v4_splat(trace)));
}

/* `amount` is from 0 to 1. */
static inline s2di_v4 s2di_mix_colors(s2di_v4 from, s2di_v4 to, float amount) {
    return s2di_v4_mul_add(from, s2di_v4_splat(1 - amount), s2di_v4_mul(to, s2di_v4_splat(amount)));
}

static inline s2d_color s2di_straight_color(s2di_v4 mixed) {
    const float gain = UINT8_MAX / s2di_v4_first(S2DI_V4_SWIZZLE(mixed, 3, 3, 3, 3));
    int32_t whole[4];
    s2di_v4_store(whole,
                  s2di_v4_truncate(s2di_v4_mul_add(mixed, s2di_v4_set(gain, gain, gain, 1), s2di_v4_splat(0.5F))));
    return (s2d_color){(uint8_t)whole[0], (uint8_t)whole[1], (uint8_t)whole[2], (uint8_t)whole[3]};
}

#endif
