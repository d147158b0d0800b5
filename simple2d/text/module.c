#include "text/module.h"

#include "text/opentype/opentype.h"

static void release_module(s2d_context *gc, void *object) {
    s2di_typesetter *text = object;
    s2di_env *env = s2di_env_of(gc);
    s2di_opentype_destroy(text);
    s2di_glyph_cache_release(&text->cache, env);
    s2di_memo_release(&text->layouts, env);
    s2di_memo_release(&text->quad_lists, env);
    void *const arrays[] = {text->codes.items,   text->characters.items, text->glyphs.items,   text->lines.items,
                            text->stops.items,   text->quads.items,      text->spans.items,    text->paint.items,
                            text->nearest.items, text->texels.items,     text->formatted.items};
    for (size_t i = 0; i < S2DI_COUNT(arrays); i++)
        s2di_free(env, arrays[i]);
    s2di_free(env, text);
}

s2di_typesetter *s2di_text_create(s2d_context *gc, const char *call) {
    static const s2di_object_type type = {"text module", release_module};
    s2di_typesetter *text = s2di_module(gc, call, S2DI_MODULE_TEXT, &type, sizeof *text);
    if (!text)
        return NULL;
    text->gc = gc;
    text->env = s2di_env_of(gc);
    text->call = call;
    text->font_revision = 1;
    s2di_debug_font_init(&text->debug_font);
    s2di_glyph_cache_set_bytes(text, S2DI_DEFAULT_GLYPH_BYTES);
    return text;
}
