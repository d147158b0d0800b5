/* Glyphs that come as bitmaps, at other sizes. */
#ifndef S2DI_RESAMPLE_H
#define S2DI_RESAMPLE_H

#include "base/maths.h"

typedef enum {
    S2DI_BITMAP_BITS,     /* coverage, the highest bit first */
    S2DI_BITMAP_BYTES,    /* coverage */
    S2DI_BITMAP_ONE_OF_4, /* coverage in every fourth byte */
    S2DI_BITMAP_RGBA,     /* straight alpha */
    S2DI_BITMAP_BGRA,     /* premultiplied */
} s2di_bitmap_format;

typedef enum {
    S2DI_RESAMPLE_SMOOTH,
    S2DI_RESAMPLE_SQUARES, /* enlarged texels keep their edges */
    S2DI_RESAMPLE_NEAREST,
} s2di_resampling;

typedef struct {
    const uint8_t *texels;
    ptrdiff_t row_bytes;
    int width, height;
    s2di_bitmap_format format;
    s2di_resampling resampling;
    s2d_vec2 corner; /* its top left, in pixels from the pen */
    float scale;     /* pixels to a texel */
} s2di_bitmap;

static inline bool s2di_bitmap_is_color(const s2di_bitmap *bitmap) {
    return bitmap->format >= S2DI_BITMAP_RGBA;
}

/* The whole pixels that hold a box, within limits that no real glyph reaches. */
s2di_box s2di_pixels_around(double x0, double y0, double x1, double y1);

/* The pixels that it gives any ink to. */
s2di_box s2di_bitmap_ink(const s2di_bitmap *bitmap);

/* As an engine's paint_glyph. */
void s2di_paint_bitmap(const s2di_bitmap *bitmap, s2di_box window, uint8_t *out);

#endif
