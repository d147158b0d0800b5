/* What the files of the OpenType engine share. HarfBuzz shapes, and FreeType paints; both read the same bytes. */
#ifndef S2DI_FACE_H
#define S2DI_FACE_H

#include <ft2build.h>
#include <hb.h>
#include FT_FREETYPE_H
#include FT_SYSTEM_H

#include <simple2d/image.h>

#include "text/glyphs/resample.h"
#include "text/opentype/opentype.h"

enum { S2DI_MAX_FONT_SETTINGS = 32 };

typedef struct s2di_ascii_pairs s2di_ascii_pairs;

struct s2di_face {
    FT_Face painter;       /* NULL after memory ran out, until the next glyph */
    hb_font_t *shaper;     /* its scale is the font's own units */
    hb_font_t *png_finder; /* NULL unless glyphs come as PNG files; it is given a size, which the shaper must not be */
    hb_language_t language;
    hb_feature_t features[S2DI_MAX_FONT_SETTINGS];
    unsigned feature_count;
    float unit;      /* in ems */
    uint16_t size;   /* that the painter was last given, in steps of a pixel */
    bool is_picture; /* its glyphs come as bitmaps, which are resampled */
    bool has_plain_pairs;
    s2di_ascii_pairs *ascii_pairs[2]; /* made on first use */
};

struct s2di_opentype {
    struct FT_MemoryRec_ memory;
    bool out_of_memory; /* FreeType does not pass every failure on */
    FT_Library library;
    hb_buffer_t *buffer;
    hb_unicode_funcs_t *unicode;
    s2di_bitmap bitmap; /* of the open glyph, if it is one */
    s2d_image png;      /* that the bitmap may point into */
};

/* library.c. Does nothing the second time. */
bool s2di_opentype_start(s2di_typesetter *text);

/* For HarfBuzz and FriBidi, which take no allocator of ours. Always false. */
bool s2di_opentype_report_memory(s2di_typesetter *text);

/* face.c. A painter takes its index and variations from the shaper. */
FT_Error s2di_opentype_start_painter(s2di_opentype *opentype, const s2di_font *font);
void s2di_opentype_stop_painter(s2di_face *face);

/* ascii_pairs.c */

/* Call it once the face has its settings. */
bool s2di_has_plain_pairs(const s2di_face *face);

/* For a left-to-right run in an ASCII block, in such a face. False if HarfBuzz must shape it. */
bool s2di_shape_by_pairs(s2di_typesetter *text, const s2di_text_run *run, const hb_segment_properties_t *properties);

/* The parts of the engine, as s2di_font_engine describes them. */

/* shape.c */
bool s2di_opentype_has_code(const s2di_font *font, uint32_t code);
bool s2di_opentype_shape(s2di_typesetter *text, const s2di_text_run *run);

/* paint.c */
s2d_error_code s2di_opentype_open_glyph(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key,
                                        s2di_ink *ink);
bool s2di_opentype_paint_glyph(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_box window,
                               uint8_t *out);

#endif
