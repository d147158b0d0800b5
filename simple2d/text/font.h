/* Fonts, and what an engine does for them. There are two engines: the debug font's, and OpenType in opentype/.
 *
 * Layout is in ems, so one layout serves every size and zoom. */
#ifndef S2DI_FONT_H
#define S2DI_FONT_H

#include <simple2d/text.h>

#include "context/context.h"

enum { S2DI_MAX_CHAIN = 32, S2DI_MAX_FONT_BYTES = 256 << 20, S2DI_PHASES = 4, S2DI_STEPS_PER_PIXEL = 4 };

/* Glyph 0 of any font is drawn as the debug font's box, which is this many ems wide. */
#define S2DI_BOX_ADVANCE 0.6F

typedef struct s2di_typesetter s2di_typesetter;
typedef struct s2di_font s2di_font;
typedef struct s2di_face s2di_face;

/* One code point of the text that is being laid out. */
typedef struct {
    uint32_t offset, script;
    float leading, advance; /* where its caret is in its line, and how far it reaches: negative in right-to-left text */
    uint8_t font;           /* in the chain */
    bool continues;         /* it and the one before it are one character to a reader */
    bool may_start_line;
    bool starts_run; /* it is shaped apart from those before it */
} s2di_character;

typedef struct {
    size_t start, end;
} s2di_range;

typedef struct {
    float x, y; /* from the left end of its line's baseline */
    uint16_t id;
    uint8_t font;
} s2di_shaped_glyph;

/* One picture of a glyph. */
typedef struct {
    uint32_t font; /* its serial */
    uint16_t id;
    uint16_t size, outline; /* in steps of a pixel */
    uint8_t phase;          /* how far right of a pixel's edge the pen is */
    uint8_t flags;
    uint16_t tile_x, tile_y; /* from 1, for a part of a glyph that is too large to keep whole */
} s2di_glyph_key;

enum { S2DI_GLYPH_HINTED = 1, S2DI_GLYPH_SILHOUETTE = 2 };

typedef struct {
    s2di_box box; /* in pixels from the pen, y down */
    bool is_color;
} s2di_ink;

/* Each reports its own failure. Ranges count code points, and a line lies in the paragraph that was last begun. */
typedef struct {
    /* Fills the module's codes, and the offset, script, font and `continues` of its characters. Both have room. */
    bool (*read)(s2di_typesetter *text, const s2di_font *font, const char *utf8, size_t bytes);
    bool (*begin_paragraph)(s2di_typesetter *text, s2di_range paragraph, s2d_text_direction direction,
                            bool *right_to_left);
    /* Sets `may_start_line`. */
    void (*find_breaks)(s2di_typesetter *text, s2di_range paragraph);
    /* Appends the line's glyphs to the module's. With `place_characters`, it also sets `leading` and `advance`. */
    bool (*shape)(s2di_typesetter *text, const s2di_font *font, s2di_range line, bool place_characters, float *width);
    /* S2D_ERROR_FILE for a damaged glyph. */
    s2d_error_code (*open_glyph)(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_ink *ink);
    /* Paints part of the glyph that was last opened into zeroed rows: coverage, or premultiplied RGBA for colour. */
    bool (*paint_glyph)(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_box window,
                        uint8_t *out);
} s2di_font_engine;

struct s2di_font {
    s2di_object object;
    const s2di_font_engine *engine;
    uint8_t *bytes; /* of its file */
    size_t byte_count;
    s2di_face *face;
    uint32_t serial;
    s2d_font_metrics metrics; /* in ems, as the next two are */
    float space_advance;
    float reach;         /* no glyph has ink further than this from its pen */
    uint8_t glyph_flags; /* those that make a difference to its glyphs */
    size_t fallback_count, chain_count;
    uint64_t fallbacks[S2DI_MAX_CHAIN];
    const s2di_font *chain[S2DI_MAX_CHAIN]; /* itself, then all that it falls back on */
    uint32_t chain_revision;
};

/* font.c */

extern const s2di_object_type s2di_font_type;

/* Brings `chain` up to date. */
void s2di_font_refresh_chain(const s2di_typesetter *text, s2di_font *font);

/* Where a tab takes a pen. */
static inline double s2di_next_tab(const s2di_font *font, double pen) {
    const double interval = 4 * (double)font->space_advance;
    return (floor(pen / interval + 1e-3) + 1) * interval;
}

/* debug_font.c */

void s2di_debug_font_init(s2di_font *font);

#endif
