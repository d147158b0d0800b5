#include "text/module.h"

#include "text/opentype/opentype.h"

static void release_module(s2d_context *gc, void *object) {
    s2di_typesetter *text = object;
    s2di_env *env = s2di_env_of(gc);
    s2di_opentype_destroy(text);
    s2di_glyph_cache_release(&text->cache, env);
    s2di_layout_arrays_release(&text->made, env);
    void *const blocks[] = {
        text->layouts.memory,      text->quad_lists.memory, text->pictures.memory,      text->motion.now.items,
        text->motion.last.items,   text->block.types.items, text->block.brackets.items, text->block.levels.items,
        text->block.order.items,   text->codes.items,       text->characters.items,     text->run_glyphs.items,
        text->quads.items,         text->strips.items,      text->stamps.items,         text->cell_members.items,
        text->adjustments.items,   text->paint.items,       text->texels.items,         text->outliner.disc.items,
        text->outliner.sums.items, text->mixture.items,     text->formatted.items,      text};
    for (size_t i = 0; i < S2DI_COUNT(blocks); i++)
        s2di_free(env, blocks[i]);
}

s2di_typesetter *s2di_text_open(s2d_context *gc, const char *call) {
    static const s2di_object_type type = {"text module", release_module};
    if (s2di_module_find(gc, S2DI_MODULE_TEXT)) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, call,
                    "a paragraph is being drawn. Make no text calls from the function that adjusts its glyphs.");
        return NULL;
    }
    s2di_typesetter *text = s2di_module(gc, call, S2DI_MODULE_TEXT, &type, sizeof *text);
    if (!text)
        return NULL;
    text->gc = gc;
    text->env = s2di_env_of(gc);
    text->call = call;
    text->font_revision = 1;
    text->cache.bound_bytes = S2DI_DEFAULT_GLYPH_BYTES;
    s2di_debug_font_init(&text->debug_font);
    return text;
}
