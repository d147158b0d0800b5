/* Fonts, and what an engine does for them. There are three: the debug font's, bmfont/ and opentype/. */
#ifndef S2DI_FONT_H
#define S2DI_FONT_H

#include <simple2d/text.h>

#include "context/context.h"

enum { S2DI_MAX_CHAIN = 32, S2DI_MAX_FONT_BYTES = 256 << 20, S2DI_PHASES = 4, S2DI_STEPS_PER_PIXEL = 4 };

/* Glyph 0 of any font is drawn as the debug font's box, which is this many ems wide. */
#define S2DI_BOX_ADVANCE 0.6F

enum {
    S2DI_BAR_GLYPH = 1,       /* of the debug font: a slice of an underline, as thick as its size */
    S2DI_SPACE_GLYPH = 0xFFFF /* of any font: it only advances the pen */
};

typedef struct s2di_typesetter s2di_typesetter;
typedef struct s2di_font s2di_font;
typedef struct s2di_face s2di_face;
typedef struct s2di_bmfont s2di_bmfont;

typedef struct {
    size_t start, end;
} s2di_range;

/* Code points of one font, size, script and direction, which are shaped together. */
typedef struct {
    s2di_range codes, context; /* letters join to those of the context */
    const s2di_font *font, *chain_head;
    bool right_to_left;
    bool letters_apart; /* so no ligature may form but those that spelling needs */
} s2di_text_run;

typedef struct {
    uint32_t cluster;    /* the index of the first code point that it stands for */
    float advance, x, y; /* in its font's ems; the last two from the pen */
    uint16_t id;
} s2di_run_glyph;

/* One picture of a glyph. */
typedef struct {
    uint32_t font; /* its serial */
    uint16_t id;
    uint16_t size, outline; /* in steps of a pixel */
    uint8_t phase;          /* how far right of a pixel's edge the pen is */
    uint8_t flags;
    uint16_t tile_x, tile_y; /* from 1, for a part of a glyph that is too large to keep whole */
} s2di_glyph_key;

enum {
    S2DI_GLYPH_HINTED = 1,
    S2DI_GLYPH_SILHOUETTE = 2,
    S2DI_GLYPH_HARD = 4,     /* with no antialiasing */
    S2DI_GLYPH_RECORDED = 8, /* for a mesh */
};

typedef struct {
    s2di_box box; /* in pixels from the pen, y down */
    bool is_color;
} s2di_ink;

/* Each reports its own failure. */
typedef struct {
    bool (*has_code)(const s2di_font *font, uint32_t code);
    /* Fills the module's `run_glyphs`, from left to right. */
    bool (*shape)(s2di_typesetter *text, const s2di_text_run *run);
    /* S2D_ERROR_FILE for a damaged glyph. */
    s2d_error_code (*open_glyph)(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_ink *ink);
    /* Paints part of the glyph that was last opened into zeroed rows: coverage, or premultiplied RGBA for colour. */
    bool (*paint_glyph)(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_box window,
                        uint8_t *out);
} s2di_font_engine;

/* A line under or through letters. */
typedef struct {
    float top, thickness; /* from the baseline down */
} s2di_bar;

/* Lengths are in ems. */
struct s2di_font {
    s2di_object object;
    const s2di_font_engine *engine;
    uint8_t *bytes; /* of an OpenType file */
    size_t byte_count;
    s2di_face *face;
    s2di_bmfont *bmfont;
    uint32_t serial;
    s2d_font_metrics metrics;
    s2di_bar underline, strikethrough;
    float space_advance;
    uint16_t space_id;
    float reach;         /* no glyph has ink further than this from its pen */
    float native_size;   /* in pixels to the em; 0 if every size suits it */
    uint8_t glyph_flags; /* those of hinted and silhouette that make a difference to its glyphs */
    bool has_emoji;      /* coloured glyphs that the text's colour leaves alone */
    bool covers_ascii;   /* all that is printable */
    size_t fallback_count, chain_count;
    uint64_t fallbacks[S2DI_MAX_CHAIN];
    const s2di_font *chain[S2DI_MAX_CHAIN]; /* itself, then all that it falls back on */
    uint64_t chain_hash;
    uint32_t chain_revision;
};

/* font.c */

extern const s2di_object_type s2di_font_type;

/* With its chain up to date. An id of 0 is the debug font. NULL, with a report, for a bad handle. */
s2di_font *s2di_font_get(s2di_typesetter *text, s2d_font handle);

/* debug_font.c */

void s2di_debug_font_init(s2di_font *font);

/* plain_shaping.c: for engines that have one glyph for each code point. */

typedef struct {
    /* 0 if the font lacks it. */
    uint16_t (*find_glyph)(const s2di_font *font, uint32_t code, float *advance);
    /* May be NULL. */
    float (*kerning)(const s2di_font *font, uint32_t left, uint32_t right);
} s2di_plain_shaper;

bool s2di_shape_plainly(s2di_typesetter *text, const s2di_text_run *run, const s2di_plain_shaper *shaper);

#endif
