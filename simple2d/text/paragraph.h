/* A paragraph: its own copy of the spans and their text, and their layout. */
#ifndef S2DI_PARAGRAPH_H
#define S2DI_PARAGRAPH_H

#include <simple2d/paragraph.h>

#include "text/layout/queries.h"

/* Where one of its sprites is among its glyphs. */
typedef struct {
    uint32_t line, glyph;
} s2di_sprite_place;

typedef struct {
    s2di_object object;
    s2d_text_style style;
    s2di_passage passage;
    s2di_span *spans;
    s2d_font *fonts; /* one for each span, since a font may be destroyed first */
    s2d_sprite *sprites;
    char *utf8;
    float largest_scale;
    uint8_t least_alpha, most_alpha;

    uint32_t font_revision; /* that its fonts were last looked up at */
    s2di_layout_arrays arrays;
    s2di_layout layout;
    S2DI_ARRAY(s2di_sprite_place) sprite_places; /* in order */
    size_t band_lines;
} s2di_paragraph;

/* Starts a public call, and lays it out again if a chain of its fonts has changed. NULL, with a report, on failure. */
s2di_paragraph *s2di_paragraph_open(s2d_context *gc, const char *call, s2d_paragraph handle);

/* The span that holds an offset, or the last. */
size_t s2di_span_at(const s2di_paragraph *paragraph, size_t offset);

#endif
