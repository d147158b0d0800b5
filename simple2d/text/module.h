/* All that a context keeps for text. It is made on first use. */
#ifndef S2DI_TEXT_MODULE_H
#define S2DI_TEXT_MODULE_H

#include "text/glyph_cache.h"
#include "text/layout.h"
#include "text/quads.h"
#include "text/raster.h"

typedef struct s2di_opentype s2di_opentype;

struct s2di_typesetter {
    s2di_object object;
    s2d_context *gc;
    s2di_env *env;
    const char *call;       /* the public call at work */
    uint32_t font_revision; /* changes when any chain of fallbacks may have */
    uint32_t font_serial;
    s2di_memo layouts, quad_lists;
    s2di_glyph_cache cache;
    s2di_opentype *opentype; /* NULL until a font is loaded */
    s2di_font debug_font;

    /* Working space, kept so that a steady frame allocates nothing. */
    S2DI_ARRAY(uint32_t) codes;
    S2DI_ARRAY(s2di_character) characters; /* one for each code, and one for the end */
    S2DI_ARRAY(s2di_shaped_glyph) glyphs;
    S2DI_ARRAY(s2di_line) lines;
    S2DI_ARRAY(s2di_stop) stops;
    S2DI_ARRAY(s2di_quad) quads;
    S2DI_ARRAY(s2di_span) spans;
    S2DI_ARRAY(uint8_t) paint;
    S2DI_ARRAY(s2di_nearest_ink) nearest;
    S2DI_ARRAY(s2d_color) texels;
    S2DI_ARRAY(char) formatted;
};

#define S2DI_TEXT_RESERVE(text, array, needed) S2DI_RESERVE((text)->env, (text)->call, array, needed)
#define S2DI_TEXT_PUSH(text, array, item) S2DI_PUSH((text)->env, (text)->call, array, item)

/* A space with a mark on it is a character like any other. */
static inline bool s2di_is_bare_space(const s2di_typesetter *text, size_t index) {
    return s2di_is_space(text->codes.items[index]) && !text->characters.items[index + 1].continues;
}

s2di_typesetter *s2di_text_create(s2d_context *gc, const char *call);

/* Starts a public call. `gc` may be NULL. */
S2DI_INLINE s2di_typesetter *s2di_text_enter(s2d_context *gc, const char *call) {
    if (!gc)
        return NULL;
    s2di_typesetter *text = s2di_module_find(gc, S2DI_MODULE_TEXT);
    if (S2DI_UNLIKELY(!text))
        return s2di_text_create(gc, call);
    text->call = call;
    return text;
}

/* s2d_draw_text under another call's name. */
void s2di_draw_text(s2d_context *gc, const char *call, const char *utf8, s2d_vec2 position,
                    const s2d_text_style *style);

#endif
