/* The life of a font, and its chain of fallbacks. */
#include "base/file.h"
#include "text/bmfont/bmfont.h"
#include "text/opentype/opentype.h"

static void release_font(s2d_context *gc, void *object) {
    s2di_font *font = object;
    s2di_opentype_close(s2di_env_of(gc), font->face);
    s2di_bmfont_close(s2di_env_of(gc), font->bmfont);
    s2di_free(s2di_env_of(gc), font->bytes);
    s2di_free(s2di_env_of(gc), font);
}

const s2di_object_type s2di_font_type = {"font", release_font};

/* Takes `bytes`. */
static s2d_font create_font(s2di_typesetter *text, uint8_t *bytes, size_t byte_count, const s2d_font_desc *desc,
                            const char *name) {
    s2di_font *font = s2di_object_create(text->gc, text->call, &s2di_font_type, sizeof *font);
    if (!font) {
        s2di_free(text->env, bytes);
        return (s2d_font){0};
    }
    font->bytes = bytes;
    font->byte_count = byte_count;
    if (!(s2di_is_bmfont(bytes, byte_count)
              ? s2di_bmfont_open(text, font, name)
              : s2di_opentype_open(text, font, desc ? desc : &(s2d_font_desc){0}, name))) {
        s2di_object_destroy(text->gc, font);
        return (s2d_font){0};
    }
    font->serial = ++text->font_serial;
    font->covers_ascii = true;
    for (uint32_t code = ' '; code <= '~'; code++)
        font->covers_ascii &= font->engine->has_code(font, code);
    return (s2d_font){font->object.id};
}

static s2d_font load_file(s2d_context *gc, const char *call, const char *utf8_path, const s2d_font_desc *desc) {
    s2di_typesetter *text = s2di_text_enter(gc, call);
    s2di_file file = {0};
    if (!text || !S2DI_REQUIRE(text->env, call, utf8_path) ||
        !s2di_file_read(text->env, call, utf8_path, S2DI_MAX_FONT_BYTES, &file))
        return (s2d_font){0};
    return create_font(text, file.bytes, file.count, desc, utf8_path);
}

s2d_font s2d_font_load(s2d_context *gc, const char *utf8_path) {
    return load_file(gc, __func__, utf8_path, NULL);
}

s2d_font s2d_font_load_with(s2d_context *gc, const char *utf8_path, const s2d_font_desc *desc) {
    return load_file(gc, __func__, utf8_path, desc);
}

s2d_font s2d_font_load_memory(s2d_context *gc, const void *bytes, size_t byte_count, const s2d_font_desc *desc) {
    s2di_typesetter *text = s2di_text_enter(gc, __func__);
    if (!text || !S2DI_REQUIRE(text->env, __func__, bytes))
        return (s2d_font){0};
    if (byte_count > S2DI_MAX_FONT_BYTES) {
        s2di_report(text->env, S2D_ERROR_LIMIT, __func__, "the font has %zu bytes, over the limit of %d. Subset it.",
                    byte_count, S2DI_MAX_FONT_BYTES);
        return (s2d_font){0};
    }
    uint8_t *copy = s2di_reallocate(text->env, __func__, NULL, byte_count, 1);
    return copy ? create_font(text, memcpy(copy, bytes, byte_count), byte_count, desc, "(memory)") : (s2d_font){0};
}

void s2d_font_destroy(s2d_context *gc, s2d_font font) {
    s2di_typesetter *text = font.id != 0 ? s2di_text_enter(gc, __func__) : NULL;
    if (!text)
        return;
    s2di_object_destroy_by_id(gc, __func__, &s2di_font_type, font.id);
    text->font_revision++;
}

static bool chain_holds(const s2di_font *font, const s2di_font *member) {
    for (size_t i = 0; i < font->chain_count; i++)
        if (font->chain[i] == member)
            return true;
    return false;
}

/* Walks depth first, and takes each font once, so fonts may fall back on each other. False if the chain was cut short.
 */
static bool build_chain(const s2d_context *gc, s2di_font *font) {
    struct {
        const s2di_font *font;
        size_t next;
    } path[S2DI_MAX_CHAIN] = {{font, 0}};
    font->chain[0] = font;
    font->chain_count = 1;
    for (size_t depth = 1; depth > 0;) {
        const s2di_font *parent = path[depth - 1].font;
        if (path[depth - 1].next == parent->fallback_count) {
            depth--;
            continue;
        }
        const s2di_font *fallback = s2di_object_find(gc, &s2di_font_type, parent->fallbacks[path[depth - 1].next++]);
        if (!fallback || chain_holds(font, fallback))
            continue;
        if (font->chain_count == S2DI_MAX_CHAIN)
            return false;
        font->chain[font->chain_count++] = path[depth].font = fallback;
        path[depth++].next = 0;
    }
    return true;
}

s2di_font *s2di_font_get(s2di_typesetter *text, s2d_font handle) {
    s2di_font *font = handle.id ? s2di_object_get(text->gc, text->call, &s2di_font_type, handle.id) : &text->debug_font;
    if (!font || font->chain_revision == text->font_revision)
        return font;
    build_chain(text->gc, font);
    font->chain_revision = text->font_revision;
    font->chain_hash = font->chain_count;
    for (size_t i = 0; i < font->chain_count; i++)
        font->chain_hash = s2di_hash_mix(font->chain_hash << 8 | font->chain_hash >> 56, font->chain[i]->serial);
    return font;
}

s2d_font_metrics s2d_font_get_metrics(s2d_context *gc, s2d_font font, float size) {
    s2di_typesetter *text = s2di_text_enter(gc, __func__);
    const s2di_font *found =
        text && s2di_check_text_number(text, "size", size, false) ? s2di_font_get(text, font) : NULL;
    const s2d_font_metrics ems = found ? found->metrics : (s2d_font_metrics){0};
    return found ? (s2d_font_metrics){ems.ascent * size, ems.descent * size, ems.line_height * size} : ems;
}

float s2d_font_native_size(s2d_context *gc, s2d_font font) {
    s2di_typesetter *text = s2di_text_enter(gc, __func__);
    const s2di_font *found = text ? s2di_font_get(text, font) : NULL;
    return found ? found->native_size : 0;
}

/* The chain of any font that falls back on the changed one grows too. */
static bool all_chains_fit(const s2d_context *gc) {
    size_t position = 0;
    for (s2di_font *font; (font = s2di_object_next(gc, &s2di_font_type, &position));)
        if (!build_chain(gc, font))
            return false;
    return true;
}

void s2d_font_add_fallback(s2d_context *gc, s2d_font font, s2d_font fallback) {
    s2di_typesetter *text = s2di_text_enter(gc, __func__);
    s2di_font *parent = text ? s2di_object_get(gc, __func__, &s2di_font_type, font.id) : NULL;
    if (!parent || !s2di_object_get(gc, __func__, &s2di_font_type, fallback.id))
        return;
    if (font.id == fallback.id) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__,
                    "a font cannot be its own fallback. Pass another font.");
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < parent->fallback_count; i++)
        if (parent->fallbacks[i] == fallback.id)
            return;
    for (size_t i = 0; i < parent->fallback_count; i++)
        if (s2di_object_find(gc, &s2di_font_type, parent->fallbacks[i]))
            parent->fallbacks[kept++] = parent->fallbacks[i];
    parent->fallbacks[kept] = fallback.id;
    parent->fallback_count = kept + 1;
    text->font_revision++;
    if (!all_chains_fit(gc)) {
        parent->fallback_count = kept;
        s2di_report(s2di_env_of(gc), S2D_ERROR_LIMIT, __func__,
                    "a chain would have over %d fonts. Use fewer fallbacks.", S2DI_MAX_CHAIN);
    }
}
