/* The block that is being laid out: the text between two newlines. Ranges count its code points. */
#ifndef S2DI_BLOCK_H
#define S2DI_BLOCK_H

#include "text/layout/layout.h"

enum { S2DI_SOFT_HYPHEN = 0xAD, S2DI_MAX_ELLIPSIS_CODES = 3 };

#define S2DI_SCRIPT(a, b, c, d) ((uint32_t)(a) << 24 | (uint32_t)(b) << 16 | (uint32_t)(c) << 8 | (uint32_t)(d))

/* One code point. */
typedef struct {
    uint32_t offset, span;
    uint32_t script;        /* its ISO 15924 tag, where an OpenType font needs it */
    float leading, advance; /* where its caret is in its line, and how far it reaches: negative in right-to-left text */
    uint8_t font;           /* in its span's chain */
    bool continues : 1;     /* it and the one before it are one character to a reader */
    bool may_start_line : 1;
    bool is_held : 1;    /* not even a word that is too wide breaks before it */
    bool starts_run : 1; /* it is shaped apart from those before it */
} s2di_character;

typedef struct {
    size_t next_offset; /* past its newline */
    bool is_last;
    bool is_ascii;
    bool is_one_run; /* this is known without looking */
    bool right_to_left;
    bool is_bidirectional; /* the rest is FriBidi's, and unused without this */
    uint32_t direction;
    S2DI_ARRAY(uint32_t) types, brackets;
    S2DI_ARRAY(signed char) levels;
    S2DI_ARRAY(int) order;
} s2di_block;

/* One that hangs past the end of a wrapped line. */
static inline bool s2di_is_space(uint32_t code) {
    const uint32_t ideographic_space = 0x3000;
    return code == ' ' || code == '\t' || code == ideographic_space;
}

/* characters.c */

/* Fills the module's block, codes and characters, from the block's `next_offset`. `span` is one at or before there. */
bool s2di_read_block(const s2di_passage *passage, uint32_t span);

/* Sets `may_start_line` and `is_held`. */
void s2di_find_line_breaks(s2di_typesetter *text);

/* Puts an ellipsis after the block's end, in the span of the character at `beside`, and with its offset. */
s2di_range s2di_add_ellipsis(const s2di_passage *passage, size_t beside);

/* runs.c */

/* Appends the glyphs of a line, and of an ellipsis at its far end, to those that are made. With `place_characters`, it
 * also sets `leading` and `advance`. */
bool s2di_shape_line(const s2di_passage *passage, s2di_range line, s2di_range ellipsis, bool place_characters,
                     float *width);

#endif
