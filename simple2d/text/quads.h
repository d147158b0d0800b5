/* Ready-made glyph quads, and their way into the batch. */
#ifndef S2DI_QUADS_H
#define S2DI_QUADS_H

#include "renderer/view.h"
#include "text/font.h"

/* Both are (x0, y0, x1, y1). The box is in the glyphs' own pixels, from the drawing position. */
typedef struct {
    float box[4], texcoords[4];
} s2di_quad;

/* Consecutive quads that share a page and a tint. */
typedef struct {
    uint32_t count;
    uint8_t page;
    bool is_color;
} s2di_span;

typedef struct {
    s2di_view view; /* from the glyphs' pixels to the device's; it has no clip */
    bool snapped;   /* the view only moves them, by whole pixels */
    s2d_color color;
} s2di_quad_placement;

bool s2di_write_spans(s2di_typesetter *text, const s2di_quad_placement *placement, const s2di_span *spans,
                      size_t span_count, const s2di_quad *quads);

#endif
