/* All that a context keeps for text. It is made on first use. */
#ifndef S2DI_TEXT_MODULE_H
#define S2DI_TEXT_MODULE_H

#include "text/glyphs/cache.h"
#include "text/glyphs/layer.h"
#include "text/glyphs/motion.h"
#include "text/glyphs/outline.h"
#include "text/layout/block.h"

typedef struct s2di_opentype s2di_opentype;

struct s2di_typesetter {
    s2di_object object;
    s2d_context *gc;
    s2di_env *env;
    const char *call;       /* the public call at work */
    bool in_callback;       /* a user's function is running, in the middle of that call */
    uint32_t font_revision; /* changes when any chain of fallbacks may have */
    uint32_t font_serial;
    s2di_memo layouts, quad_lists, pictures;
    s2di_motion_tracker motion;
    s2di_glyph_cache cache;
    s2di_opentype *opentype; /* NULL until such a font is loaded */
    s2di_font debug_font;

    /* Working space, kept so that a steady frame allocates nothing. */
    s2di_block block;
    S2DI_ARRAY(uint32_t) codes;            /* of the block */
    S2DI_ARRAY(s2di_character) characters; /* one for each code, and one for the end */
    S2DI_ARRAY(s2di_run_glyph) run_glyphs;
    s2di_layout_arrays made;
    S2DI_ARRAY(s2di_quad) quads;
    S2DI_ARRAY(s2di_strip) strips;
    S2DI_ARRAY(s2di_stamp) stamps;
    S2DI_ARRAY(s2di_cell_member) cell_members;
    S2DI_ARRAY(s2di_adjustment) adjustments;
    S2DI_ARRAY(uint8_t) paint, texels;
    s2di_outliner outliner;
    S2DI_ARRAY(s2d_vec4) mixture;
    S2DI_ARRAY(char) formatted;
};

#define S2DI_TEXT_RESERVE(text, array, needed) S2DI_RESERVE((text)->env, (text)->call, array, needed)
#define S2DI_TEXT_PUSH(text, array, item) S2DI_PUSH((text)->env, (text)->call, array, item)

/* The slow path of the next: it makes the module, or refuses a call from a callback. */
s2di_typesetter *s2di_text_open(s2d_context *gc, const char *call);

/* Starts a public call. `gc` may be NULL. */
S2DI_INLINE s2di_typesetter *s2di_text_enter(s2d_context *gc, const char *call) {
    if (!gc)
        return NULL;
    s2di_typesetter *text = s2di_module_find(gc, S2DI_MODULE_TEXT);
    if (S2DI_UNLIKELY(!text || text->in_callback))
        return s2di_text_open(gc, call);
    text->call = call;
    return text;
}

/* s2d_draw_text under another call's name. */
void s2di_draw_text(s2d_context *gc, const char *call, const char *utf8, s2d_vec2 position,
                    const s2d_text_style *style);

#endif
