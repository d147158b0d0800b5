/* Ready-made glyph quads, and their way into the batch. */
#ifndef S2DI_QUADS_H
#define S2DI_QUADS_H

#include "renderer/view.h"
#include "text/glyphs/cache.h"

typedef struct {
    float box[4], texcoords[4]; /* both (x0, y0, x1, y1); the box in the glyphs' own pixels, from the position */
    s2d_color color;            /* or-ed into the placement's */
} s2di_quad;

/* Consecutive quads from one page. */
typedef struct {
    uint32_t first, page;
    float whole[4]; /* the box of the one picture that they are pieces of; zeros if each is a picture */
} s2di_strip;

S2DI_INLINE bool s2di_holds_pieces(const s2di_strip *strip) {
    return strip->whole[2] > strip->whole[0];
}

typedef struct {
    const s2di_strip *strips; /* and one more, whose `first` ends the last */
    size_t strip_count;
    const s2di_quad *quads;
} s2di_quad_list;

typedef struct {
    s2di_view view;  /* from the glyphs' pixels to the device's; it has no clip */
    bool only_moves; /* the view neither scales nor turns */
    s2d_color color;
} s2di_quad_placement;

/* Adds one to the module's quads. `inset` is in texels, from the glyph's border inward, and `box` is inset already.
 * `whole` is as a strip's. */
bool s2di_add_quad(s2di_typesetter *text, const s2di_cached_glyph *glyph, s2di_v4 box, s2di_v4 inset, s2d_color color,
                   s2di_v4 whole);

bool s2di_write_quad_list(s2di_typesetter *text, const s2di_quad_placement *placement, const s2di_quad_list *list);

S2DI_INLINE void s2di_make_quad(s2di_quad *quad, const s2di_cached_glyph *glyph, s2di_v4 box, s2di_v4 inset,
                                uint32_t color_bits) {
    s2di_v4_store(quad->box, box);
    s2di_v4_store(quad->texcoords, s2di_v4_mul_add(inset, s2di_v4_splat(glyph->texel), s2di_v4_load(glyph->texcoords)));
    color_bits |= glyph->whitening;
    memcpy(&quad->color, &color_bits, sizeof color_bits);
}

#endif
