/* One layer of a text, be it the shadow, the outline or the fill, as quads that are kept for the next frame. */
#ifndef S2DI_LAYER_H
#define S2DI_LAYER_H

#include "text/layout.h"
#include "text/quads.h"

enum {
    S2DI_LAYER_SNAPPED = 1, /* baselines lie on whole pixels, and pens on a phase of one */
    S2DI_LAYER_FRINGED = 2, /* quads take in the half texel around the ink, which filtering reaches */
};

/* All but the text that the quads depend on. It has no padding. */
typedef struct {
    s2di_layout_key layout;
    s2d_vec2 scale; /* the glyphs' pixels to an em */
    s2d_vec2 origin;
    float line_spacing;
    uint16_t size, outline; /* as in s2di_glyph_key */
    uint16_t align, flags;
    uint32_t glyph_flags;
} s2di_layer_key;

typedef struct {
    s2di_layer_key key;
    s2di_quad_placement placement;
    s2di_v4 visible; /* (x0, y0, x1, y1): a box around the clip, in the glyphs' pixels */
} s2di_layer;

bool s2di_draw_layer(const s2di_passage *passage, const s2di_layer *layer);

/* Halves round up, so that moving text keeps an even pace. Floats that large are whole already. */
static inline float s2di_round(float value) {
    if (!(fabsf(value) < 4e6F))
        return value;
    const int toward_zero = (int)(value + 0.5F);
    return (float)(toward_zero - (value + 0.5F < (float)toward_zero));
}

#endif
