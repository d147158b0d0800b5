#include "image/pixels.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/simd.h"

enum { VECTOR_PIXELS = sizeof(s2di_v4) / sizeof(s2d_color), BLOCK_PIXELS = 64 };
enum { RED = 1, GREEN = 1 << 8, BLUE = 1 << 16, ALPHA = 1 << 24 };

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

/* Below, a lane is a little-endian pixel, and a colour channel stays at its place in it: green counts in 256s. */
S2DI_INLINE s2di_v4 channel_of(s2di_v4 pixels, uint32_t unit) {
    return s2di_v4_to_float(s2di_v4_and(pixels, s2di_v4_splat_bits(255 * unit)));
}

S2DI_INLINE s2di_v4 scale_channel(s2di_v4 pixels, uint32_t unit, s2di_v4 factors) {
    const s2di_v4 rounded = s2di_v4_mul_add(channel_of(pixels, unit), factors, s2di_v4_splat((float)unit / 2));
    return s2di_v4_and(s2di_v4_truncate(rounded), s2di_v4_splat_bits(255 * unit));
}

/* The result has no alpha. */
S2DI_INLINE s2di_v4 scale_colors(s2di_v4 pixels, s2di_v4 factors) {
    return s2di_v4_or(s2di_v4_or(scale_channel(pixels, RED, factors), scale_channel(pixels, GREEN, factors)),
                      scale_channel(pixels, BLUE, factors));
}

S2DI_INLINE s2di_v4 premultiply(s2di_v4 pixels) {
    return s2di_v4_scale_bytes(s2di_v4_or(pixels, s2di_v4_splat_bits(255U * ALPHA)), s2di_v4_top_byte(pixels));
}

S2DI_INLINE s2di_v4 unpremultiply(s2di_v4 pixels) {
    const s2di_v4 green = s2di_v4_mul(channel_of(pixels, GREEN), s2di_v4_splat(1.0F / GREEN));
    const s2di_v4 blue = s2di_v4_mul(channel_of(pixels, BLUE), s2di_v4_splat(1.0F / BLUE));
    const s2di_v4 alpha = s2di_v4_max(s2di_v4_max(channel_of(pixels, RED), s2di_v4_to_float(s2di_v4_top_byte(pixels))),
                                      s2di_v4_max(green, blue));
    const s2di_v4 factors = s2di_v4_div(s2di_v4_splat(255), s2di_v4_max(alpha, s2di_v4_splat(1)));
    /* 255 in the top byte is past int32, so it is built from its half. */
    const s2di_v4 half_alpha = s2di_v4_truncate(s2di_v4_mul(alpha, s2di_v4_splat(ALPHA / 2.0F)));
    return s2di_v4_or(scale_colors(pixels, factors), s2di_v4_add_int(half_alpha, half_alpha));
}

S2DI_INLINE void convert(s2d_color *out, const s2d_color *pixels, size_t count, bool premultiplies) {
    size_t i = 0;
    for (; i + VECTOR_PIXELS <= count; i += VECTOR_PIXELS)
        s2di_v4_store(out + i,
                      premultiplies ? premultiply(s2di_v4_load(pixels + i)) : unpremultiply(s2di_v4_load(pixels + i)));
    if (i == count)
        return;
    s2di_v4 rest = s2di_v4_splat(0);
    memcpy(&rest, pixels + i, (count - i) * sizeof *pixels);
    rest = premultiplies ? premultiply(rest) : unpremultiply(rest);
    memcpy(out + i, &rest, (count - i) * sizeof *out);
}

void s2di_premultiply(s2d_color *restrict out, const s2d_color *restrict pixels, size_t count) {
    convert(out, pixels, count, true);
}

void s2di_unpremultiply(s2d_color *pixels, size_t count) {
    for (size_t start = 0; start < count; start += BLOCK_PIXELS) {
        const size_t length = S2DI_MIN(count - start, BLOCK_PIXELS);
        if (!s2di_pixels_are_opaque(pixels + start, length))
            convert(pixels + start, pixels + start, length, false);
    }
}

static int brightest_channel(s2d_color color) {
    return S2DI_MAX(color.r, S2DI_MAX(color.g, color.b));
}

/* By how much two neighbours are nearer to being one colour premultiplied than to being one colour straight. */
static int vote(s2d_color a, s2d_color b) {
    if (a.a == b.a || a.a == 0 || b.a == 0)
        return 0;
    const int if_straight = abs(brightest_channel(a) - brightest_channel(b));
    const int if_premultiplied = abs(brightest_channel(a) * b.a - brightest_channel(b) * a.a) / S2DI_MAX(a.a, b.a);
    return if_straight - if_premultiplied;
}

bool s2di_image_is_premultiplied(const s2d_image *image) {
    const int leeway = 8; /* for a file that was reduced to a palette */
    const s2d_color *pixel = image->pixels;
    int64_t votes = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++, pixel++) {
            if (brightest_channel(*pixel) > pixel->a + leeway)
                return false;
            votes += (x > 0 ? vote(*pixel, pixel[-1]) : 0) + (y > 0 ? vote(*pixel, pixel[-image->width]) : 0);
        }
    return votes > 0;
}
