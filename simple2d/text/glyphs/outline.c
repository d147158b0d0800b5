/* A pixel's coverage tells how far outside its centre the glyph's edge passes. So a disc is laid on each pixel at that
 * edge, grown by its coverage, and each pixel of the outline takes the most that any disc gives it. */
#include "text/module.h"

enum {
    LANES = 8,  /* rows are a multiple of this long, so that compilers make vector code with no remainder */
    FAINT = 20, /* a neighbour with more coverage than this outreaches a pixel, in its own direction */
};

typedef struct {
    int reach;     /* in pixels from its middle */
    size_t stride; /* from one row to the next */
} disc_shape;

static disc_shape shape_of(uint16_t radius) {
    const int reach = radius / S2DI_STEPS_PER_PIXEL + 1;
    return (disc_shape){reach, (size_t)(2 * reach + LANES) / LANES * LANES};
}

static bool make_disc(s2di_typesetter *text, uint16_t radius) {
    s2di_outliner *outliner = &text->outliner;
    const disc_shape shape = shape_of(radius);
    if (outliner->radius == radius)
        return true;
    if (!S2DI_TEXT_RESERVE(text, outliner->disc, shape.stride * (size_t)(2 * shape.reach + 1)))
        return false;
    int16_t *out = outliner->disc.items;
    for (int y = -shape.reach; y <= shape.reach; y++)
        for (int x = -shape.reach; x < (int)shape.stride - shape.reach; x++) {
            const float inside = (float)radius / S2DI_STEPS_PER_PIXEL - sqrtf((float)(x * x + y * y));
            *out++ = (int16_t)roundf(s2di_clamp(inside, -1, 1) * 255);
        }
    outliner->radius = radius;
    return true;
}

S2DI_INLINE void raise_lanes(int16_t *restrict sums, const int16_t *restrict disc, int16_t coverage) {
    for (size_t i = 0; i < LANES; i++) {
        const int16_t value = (int16_t)(disc[i] + coverage);
        sums[i] = S2DI_MAX(sums[i], value);
    }
}

/* `corner` is where the disc's top left goes. */
static void lay_disc(int16_t *corner, size_t stride, const int16_t *disc, disc_shape shape, int16_t coverage) {
    for (int y = 0; y <= 2 * shape.reach; y++, corner += stride)
        for (size_t x = 0; x < shape.stride; x += LANES, disc += LANES)
            raise_lanes(corner + x, disc, coverage);
}

S2DI_INLINE bool is_at_edge(const uint8_t *pixel, ptrdiff_t step, ptrdiff_t row) {
    const uint8_t above = S2DI_MIN(S2DI_MIN(pixel[-row - step], pixel[-row]), pixel[-row + step]);
    const uint8_t below = S2DI_MIN(S2DI_MIN(pixel[row - step], pixel[row]), pixel[row + step]);
    return S2DI_MIN(S2DI_MIN(above, below), S2DI_MIN(pixel[-step], pixel[step])) <= FAINT;
}

bool s2di_write_outline(s2di_typesetter *text, const s2di_coverage *coverage, int margin, s2di_glyph_key key,
                        uint8_t *out) {
    const disc_shape shape = shape_of(key.outline);
    const size_t stride = (size_t)coverage->width + shape.stride;
    const size_t area = stride * (size_t)(coverage->height + 2 * shape.reach);
    if (!make_disc(text, key.outline) || !S2DI_TEXT_RESERVE(text, text->outliner.sums, area))
        return false;
    int16_t *corners = memset(text->outliner.sums.items, 0, area * sizeof *corners);
    int16_t *sums = corners + (size_t)shape.reach * (stride + 1);
    const int16_t *disc = text->outliner.disc.items;
    const int16_t middle = disc[(size_t)shape.reach * (shape.stride + 1)];
    const ptrdiff_t step = (ptrdiff_t)coverage->step;
    const ptrdiff_t row = step * coverage->width;
    for (int y = 1; y < coverage->height - 1; y++) {
        const uint8_t *pixel = coverage->first + y * row + step;
        for (size_t at = (size_t)y * stride + 1, end = at + (size_t)coverage->width - 2; at < end; at++, pixel += step)
            if (*pixel > 0 && is_at_edge(pixel, step, row))
                lay_disc(corners + at, stride, disc, shape, *pixel);
            else if (*pixel > 0)
                sums[at] = (int16_t)S2DI_MAX(sums[at], middle + *pixel);
    }
    const size_t width = (size_t)(coverage->width - 2 * margin);
    for (int y = margin; y < coverage->height - margin; y++, out += width) {
        const int16_t *line = sums + (size_t)y * stride + margin;
        for (size_t x = 0; x < width; x++)
            out[x] = (uint8_t)S2DI_MIN(line[x], 255);
        for (size_t x = 0; key.flags & S2DI_GLYPH_HARD && x < width; x++)
            out[x] = out[x] < 128 ? 0 : 255;
    }
    return true;
}
