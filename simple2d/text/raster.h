/* Turns a glyph, or a tile of a large one, into texels: filled, in colour, or widened into an outline. */
#ifndef S2DI_RASTER_H
#define S2DI_RASTER_H

#include "text/font.h"

/* A picture has a border of one texel, so that filtering never reads its neighbour on the page. Tiles overlap by their
 * borders. */
enum { S2DI_TILE_SIDE = 256, S2DI_TILE_STRIDE = S2DI_TILE_SIDE - 2 };

typedef struct {
    float distance; /* to the glyph's edge, by way of the inked pixel at (x, y) */
    int16_t x, y;
} s2di_nearest_ink;

typedef struct {
    s2di_box box; /* in pixels from the pen, with the border; empty for a blank glyph */
    bool is_color;
    const s2d_color *texels; /* premultiplied, and good until the next call; NULL if it is blank or needs tiles */
} s2di_picture;

bool s2di_rasterize(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_picture *picture);

static inline uint8_t s2di_to_byte(float value) {
    return (uint8_t)s2di_clamp(value + 0.5F, 0, 255);
}

#endif
