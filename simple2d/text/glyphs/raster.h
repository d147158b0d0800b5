/* Turns a glyph, or a tile of a large one, into texels: filled, in colour, or widened into an outline. */
#ifndef S2DI_RASTER_H
#define S2DI_RASTER_H

#include "text/font.h"

/* A picture has a border of one texel, so that filtering never reads its neighbour on the page. Tiles overlap by their
 * borders. */
enum { S2DI_TILE_SIDE = 256, S2DI_TILE_STRIDE = S2DI_TILE_SIDE - 2 };

typedef struct {
    s2di_box box; /* in pixels from the pen, with the border; empty for a blank glyph */
    bool is_color;
    const uint8_t *texels; /* coverage, or premultiplied RGBA; NULL if it is blank or needs tiles */
} s2di_picture;

/* The texels are good until the next call. */
bool s2di_rasterize(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_picture *picture);

/* The tiles of `whole` that reach into `region`, from 1. Both boxes are in pixels from the pen. */
s2di_box s2di_tiles_in(s2di_box whole, const float region[4]);

static inline size_t s2di_picture_bytes(const s2di_picture *picture) {
    return s2di_box_area(picture->box) * (picture->is_color ? sizeof(s2d_color) : 1);
}

static inline uint8_t s2di_to_byte(float value) {
    return (uint8_t)s2di_clamp(value + 0.5F, 0, 255);
}

#endif
