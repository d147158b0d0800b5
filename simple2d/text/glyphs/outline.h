/* Widens a glyph's coverage into an outline. It works from pixels, not from curves, so it serves bitmaps and bars too.
 */
#ifndef S2DI_OUTLINE_H
#define S2DI_OUTLINE_H

#include "text/font.h"

/* What the module keeps for it. */
typedef struct {
    uint16_t radius; /* of the disc, in steps of a pixel */
    S2DI_ARRAY(int16_t) disc, sums;
} s2di_outliner;

typedef struct {
    const uint8_t *first;
    size_t step; /* in bytes, from one pixel to the next */
    int width, height;
} s2di_coverage;

/* The edges of `coverage` must be clear, or more than the outline's width from `out`, which lies `margin` inside it. */
bool s2di_write_outline(s2di_typesetter *text, const s2di_coverage *coverage, int margin, s2di_glyph_key key,
                        uint8_t *out);

#endif
