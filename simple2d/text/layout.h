/* Checks a text and its style, and breaks the text into lines of shaped glyphs. All lengths are in ems. */
#ifndef S2DI_LAYOUT_H
#define S2DI_LAYOUT_H

#include "text/font.h"
#include "text/memo.h"

enum { S2DI_MAX_TEXT_BYTES = 1 << 20 };

typedef struct {
    uint32_t start, end;          /* offsets */
    uint32_t glyph_end, stop_end; /* its glyphs and stops start where those of the line before end */
    float width;
    bool right_to_left;
} s2di_line;

/* A place for the caret: before each character, and at the end of each paragraph. */
typedef struct {
    uint32_t offset;
    float leading, trailing; /* the character's edges, from the left end of its line */
} s2di_stop;

/* All but the text that a layout depends on. It has no padding. */
typedef struct {
    uint32_t font, font_revision;
    float wrap_width;
    uint16_t direction, has_stops;
} s2di_layout_key;

/* A text and a style that passed their checks. */
typedef struct {
    s2di_typesetter *text;
    s2di_string string;
    const s2d_text_style *style;
    s2di_font *font;
    s2di_layout_key key;
} s2di_passage;

/* Its arrays last until the next layout is asked for. */
typedef struct {
    const s2di_line *lines;
    const s2di_shaped_glyph *glyphs;
    const s2di_stop *stops;
    size_t line_count;
    s2d_vec2 size; /* of the lines */
    s2d_rect box;  /* from the drawing position */
    float line_advance;
    float reach; /* no glyph has ink further than this from its line's baseline, or from its pen */
    s2d_text_align align;
    bool is_new; /* it was not remembered */
} s2di_layout;

bool s2di_check_text_bytes(s2di_typesetter *text, size_t bytes);

/* `gc` and `style` may be NULL. */
bool s2di_passage_open(s2d_context *gc, const char *call, const char *utf8, const s2d_text_style *style,
                       s2di_passage *passage);

bool s2di_lay_out(const s2di_passage *passage, s2di_layout *layout);

/* The line's top left, from the drawing position. */
s2d_vec2 s2di_line_corner(const s2di_layout *layout, size_t line);

/* The line whose row holds `y`, or the nearest. */
size_t s2di_line_at(const s2di_layout *layout, float y);

/* One that hangs past the end of a wrapped line. */
static inline bool s2di_is_space(uint32_t code) {
    const uint32_t ideographic_space = 0x3000;
    return code == ' ' || code == '\t' || code == ideographic_space;
}

#endif
