#include "core/pixels.h"

#include "base/maths.h"
#include "base/simd.h"

enum { VECTOR_PIXELS = sizeof(s2di_v4) / sizeof(s2d_color), BLOCK_PIXELS = 64 };

bool s2di_pixels_are_opaque(const s2d_color *pixels, size_t count) {
    size_t i = 0;
    for (; i + BLOCK_PIXELS <= count; i += BLOCK_PIXELS) {
        s2di_v4 common_bits = s2di_v4_load(pixels + i);
        for (size_t j = VECTOR_PIXELS; j < BLOCK_PIXELS; j += VECTOR_PIXELS)
            common_bits = s2di_v4_and(common_bits, s2di_v4_load(pixels + i + j));
        s2d_color common[VECTOR_PIXELS];
        s2di_v4_store(common, common_bits);
        if ((common[0].a & common[1].a & common[2].a & common[3].a) != 255)
            return false;
    }
    for (; i < count; i++)
        if (pixels[i].a != 255)
            return false;
    return true;
}

/* value * alpha / 255, rounded, in 16-bit steps that compilers turn into vector code. */
static inline uint8_t scale(uint8_t value, uint8_t alpha) {
    const uint16_t product = (uint16_t)(value * alpha + 128);
    return (uint8_t)((uint16_t)(product + (product >> 8)) >> 8);
}

void s2di_premultiply(s2d_color *restrict out, const s2d_color *restrict pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const s2d_color c = pixels[i];
        out[i] = (s2d_color){scale(c.r, c.a), scale(c.g, c.a), scale(c.b, c.a), c.a};
    }
}

static inline s2d_color unpremultiply(s2d_color c) {
    const uint8_t alpha = (uint8_t)S2DI_MAX(S2DI_MAX(c.r, c.g), S2DI_MAX(c.b, c.a));
    const float factor = 255 / (float)(alpha + (alpha == 0));
    return (s2d_color){(uint8_t)((float)c.r * factor + 0.5F), (uint8_t)((float)c.g * factor + 0.5F),
                       (uint8_t)((float)c.b * factor + 0.5F), alpha};
}

void s2di_unpremultiply(s2d_color *pixels, size_t count) {
    for (size_t start = 0; start < count; start += BLOCK_PIXELS) {
        s2d_color *block = pixels + start;
        const size_t length = S2DI_MIN(count - start, BLOCK_PIXELS);
        if (!s2di_pixels_are_opaque(block, length))
            for (size_t i = 0; i < length; i++)
                block[i] = unpremultiply(block[i]);
    }
}
