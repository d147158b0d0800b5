#include "text/glyphs/resample.h"

#include "text/glyphs/raster.h"

/* The texels that one pixel takes in along an axis, and how much of each: a box filter. */
typedef struct {
    int first, end;
    float low, high;
} footprint;

s2di_box s2di_pixels_around(double x0, double y0, double x1, double y1) {
    const float limit = 1 << 20;
    return (s2di_box){(int)s2di_clamp((float)floor(x0), -limit, limit),
                      (int)s2di_clamp((float)floor(y0), -limit, limit), (int)s2di_clamp((float)ceil(x1), -limit, limit),
                      (int)s2di_clamp((float)ceil(y1), -limit, limit)};
}

/* Of the filter, in texels. */
static float radius_of(const s2di_bitmap *bitmap) {
    if (bitmap->resampling == S2DI_RESAMPLE_NEAREST)
        return 0.5F;
    return 0.5F / (bitmap->resampling == S2DI_RESAMPLE_SMOOTH ? S2DI_MIN(bitmap->scale, 1) : bitmap->scale);
}

s2di_box s2di_bitmap_ink(const s2di_bitmap *bitmap) {
    if (bitmap->width <= 0 || bitmap->height <= 0)
        return (s2di_box){0};
    const float spread = bitmap->resampling == S2DI_RESAMPLE_SMOOTH ? S2DI_MAX(bitmap->scale - 1, 0) / 2 : 0;
    return s2di_pixels_around((double)(bitmap->corner.x - spread), (double)(bitmap->corner.y - spread),
                              (double)(bitmap->corner.x + (float)bitmap->width * bitmap->scale + spread),
                              (double)(bitmap->corner.y + (float)bitmap->height * bitmap->scale + spread));
}

static footprint footprint_of(const s2di_bitmap *bitmap, int pixel, float corner, int texel_count) {
    const float place = ((float)pixel + 0.5F - corner) / bitmap->scale;
    const float center = bitmap->resampling == S2DI_RESAMPLE_NEAREST ? floorf(place) + 0.5F : place;
    const float radius = radius_of(bitmap);
    return (footprint){(int)s2di_clamp(center - radius, 0, (float)texel_count),
                       (int)s2di_clamp(center + radius + 1, 0, (float)texel_count), center - radius, center + radius};
}

static float weight_of(const footprint *print, int texel) {
    return S2DI_MAX(S2DI_MIN(print->high, (float)texel + 1) - S2DI_MAX(print->low, (float)texel), 0);
}

static s2di_v4 texel_at(s2di_bitmap_format format, const uint8_t *row, int x) {
    if (format == S2DI_BITMAP_BITS)
        return s2di_v4_splat(row[x / 8] >> (7 - x % 8) & 1 ? 255 : 0);
    if (format == S2DI_BITMAP_BYTES)
        return s2di_v4_splat(row[x]);
    const uint8_t *t = row + (ptrdiff_t)x * 4;
    if (format == S2DI_BITMAP_ONE_OF_4)
        return s2di_v4_splat(t[0]);
    if (format == S2DI_BITMAP_RGBA)
        return s2di_v4_mul(s2di_v4_set(t[0], t[1], t[2], 255), s2di_v4_splat((float)t[3] * (1.0F / 255)));
    return s2di_v4_set(t[2], t[1], t[0], t[3]);
}

void s2di_paint_bitmap(const s2di_bitmap *bitmap, s2di_box window, uint8_t *out) {
    const size_t channels = s2di_bitmap_is_color(bitmap) ? 4 : 1;
    const s2di_box box = s2di_box_intersect(window, s2di_bitmap_ink(bitmap));
    for (int y = box.y0; y < box.y1; y++) {
        const footprint down = footprint_of(bitmap, y, bitmap->corner.y, bitmap->height);
        for (int x = box.x0; x < box.x1; x++) {
            const footprint across = footprint_of(bitmap, x, bitmap->corner.x, bitmap->width);
            const float share = 1 / ((down.high - down.low) * (across.high - across.low));
            s2di_v4 sum = s2di_v4_splat(0);
            for (int row = down.first; row < down.end; row++) {
                const float row_weight = weight_of(&down, row) * share;
                for (int column = across.first; column < across.end; column++)
                    sum = s2di_v4_mul_add(texel_at(bitmap->format, bitmap->texels + row * bitmap->row_bytes, column),
                                          s2di_v4_splat(row_weight * weight_of(&across, column)), sum);
            }
            float sums[4];
            s2di_v4_store(sums, sum);
            uint8_t *pixel = out + (size_t)((y - window.y0) * (window.x1 - window.x0) + (x - window.x0)) * channels;
            for (size_t i = 0; i < channels; i++)
                pixel[i] = s2di_to_byte(sums[i]);
        }
    }
}
