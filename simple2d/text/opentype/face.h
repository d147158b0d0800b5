/* What the files of the OpenType engine share. HarfBuzz shapes, and FreeType paints; both read the same bytes. */
#ifndef S2DI_FACE_H
#define S2DI_FACE_H

#include <fribidi.h>
#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H
#include FT_SYSTEM_H

#include "text/opentype/opentype.h"

enum { S2DI_MAX_FONT_SETTINGS = 32, S2DI_KNOWN_VALUES = 256, S2DI_LAST_ASCII = 0x7F };

typedef struct {
    uint32_t key; /* plus 1, so that zero is empty */
    int32_t value;
} s2di_known_value;

struct s2di_face {
    FT_Face painter;   /* NULL after memory ran out, until the next glyph */
    hb_font_t *shaper; /* its scale is the font's own units */
    hb_language_t language;
    hb_feature_t features[S2DI_MAX_FONT_SETTINGS + 1];
    unsigned feature_count, ascii_feature_count; /* ASCII may turn off one more */
    double unit;                                 /* in ems */
    uint16_t size;                               /* that the painter was last given, in steps of a pixel */
    bool is_picture;                             /* its glyphs come as bitmaps, which are resampled */
    bool has_color;
    bool covers_ascii; /* all that is printable */
    s2di_known_value glyphs[S2DI_KNOWN_VALUES], advances[S2DI_KNOWN_VALUES];
};

struct s2di_opentype {
    struct FT_MemoryRec_ memory;
    bool out_of_memory; /* FreeType does not pass every failure on */
    FT_Library library;
    hb_buffer_t *buffer;
    hb_unicode_funcs_t *unicode;
    bool is_ascii;       /* the text at work */
    float picture_scale; /* pixels to a texel of the open glyph's bitmap */
    s2di_box picture_ink;

    /* Of the paragraph at work. The arrays count from its start, and are unused if it is all left to right. */
    size_t paragraph_start;
    bool is_bidirectional;
    FriBidiParType direction;
    S2DI_ARRAY(FriBidiCharType) types;
    S2DI_ARRAY(FriBidiBracketType) brackets;
    S2DI_ARRAY(FriBidiLevel) levels;
    S2DI_ARRAY(FriBidiStrIndex) order;
};

static inline bool s2di_is_between(uint32_t code, uint32_t first, uint32_t last) {
    return code - first <= last - first;
}

/* Whether it is a picture, and not a sign, unless a variation selector says otherwise. */
bool s2di_is_emoji(uint32_t code);

/* For HarfBuzz and FriBidi, which take no allocator of ours. Always false. */
bool s2di_opentype_report_memory(s2di_typesetter *text);

/* face.c. A painter takes its index and variations from the shaper. */
FT_Error s2di_opentype_start_painter(s2di_opentype *opentype, const s2di_font *font);
void s2di_opentype_stop_painter(s2di_face *face);

/* shortcuts.c. Call it once the face has its settings. If memory is short, it goes without. */
void s2di_opentype_add_shortcuts(s2di_face *face);

/* The parts of the engine, as s2di_font_engine describes them. */

/* characters.c */
bool s2di_opentype_read(s2di_typesetter *text, const s2di_font *font, const char *utf8, size_t bytes);

/* bidi.c */
bool s2di_opentype_begin_paragraph(s2di_typesetter *text, s2di_range paragraph, s2d_text_direction direction,
                                   bool *right_to_left);

/* breaks.c */
void s2di_opentype_find_breaks(s2di_typesetter *text, s2di_range paragraph);

/* shape.c */
bool s2di_opentype_shape(s2di_typesetter *text, const s2di_font *font, s2di_range line, bool place_characters,
                         float *width);

/* paint.c */
s2d_error_code s2di_opentype_open_glyph(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key,
                                        s2di_ink *ink);
bool s2di_opentype_paint_glyph(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_box window,
                               uint8_t *out);

#endif
