#include "text/module.h"

enum {
    MIN_BYTES = S2DI_TILE_SIDE * S2DI_TILE_SIDE * (int)sizeof(s2d_color),
    MAX_PAGE_SIDE = 1024,
    MAX_BYTES = S2DI_MAX_GLYPH_PAGES * MAX_PAGE_SIDE * MAX_PAGE_SIDE * (int)sizeof(s2d_color),
    MIN_SLOTS = 4096,
    MAX_GLYPHS = 1 << 17, /* blank and tiny glyphs would not fill the pages */
};

static void index_glyphs(s2di_glyph_cache *cache) {
    if (cache->slots)
        memset(cache->slots, 0, cache->slot_count * sizeof *cache->slots);
    for (size_t i = 0; cache->slots && i < cache->glyphs.count; i++)
        *s2di_glyph_slot(cache, cache->glyphs.items[i].key) = (uint32_t)i + 1;
}

static void empty_cache(s2di_typesetter *text) {
    s2di_glyph_cache *cache = &text->cache;
    for (s2di_glyph_page *page = cache->pages; page < cache->pages + cache->page_count; page++) {
        if (page->texture) {
            s2di_texture_will_change(text->gc, page->texture);
            s2di_texture_abandon(text->gc, page->texture);
        }
        *page = (s2di_glyph_page){0};
    }
    cache->shelves.size = 0;
    cache->glyphs.count = 0;
    cache->evictions++;
    index_glyphs(cache);
}

static void evict_page(s2di_typesetter *text, size_t index) {
    s2di_glyph_cache *cache = &text->cache;
    s2di_glyph_page *page = &cache->pages[index];
    s2di_texture_will_change(text->gc, page->texture);
    if (page->texture->mesh_users > 0) {
        s2di_texture_abandon(text->gc, page->texture);
        page->texture = NULL;
    }
    size_t kept = 0;
    for (size_t i = 0; i < cache->glyphs.count; i++)
        if (cache->glyphs.items[i].page != index && cache->glyphs.items[i].page < S2DI_PAGE_BLANK)
            cache->glyphs.items[kept++] = cache->glyphs.items[i];
    cache->glyphs.count = kept;
    cache->evictions++;
    index_glyphs(cache);
}

static bool open_page(s2di_typesetter *text) {
    s2di_glyph_cache *cache = &text->cache;
    size_t oldest = 0;
    for (size_t i = 1; i < cache->page_count; i++)
        if (cache->pages[i].last_use < cache->pages[oldest].last_use)
            oldest = i;
    s2di_glyph_page *page = &cache->pages[oldest];
    cache->shelves.size = 0;
    if (page->texture)
        evict_page(text, oldest);
    const s2d_texture_desc desc = {
        .width = cache->page_side, .height = cache->page_side, .alpha = S2D_ALPHA_PREMULTIPLIED, .label = "glyphs"};
    if (!page->texture)
        page->texture = s2di_texture_create(text->gc, text->call, &desc);
    if (!page->texture)
        return false;
    page->last_use = ++cache->clock;
    cache->open_page = oldest;
    cache->shelves = (s2di_shelves){.size = cache->page_side};
    return true;
}

static bool upload(s2di_typesetter *text, const s2di_picture *picture, s2di_cached_glyph *glyph) {
    s2di_glyph_cache *cache = &text->cache;
    const int width = picture->box.x1 - picture->box.x0;
    const int height = picture->box.y1 - picture->box.y0;
    int x = 0;
    int y = 0;
    while (!s2di_shelves_place(&cache->shelves, width, height, &x, &y))
        if (!open_page(text))
            return false;
    const s2di_box place = {x, y, x + width, y + height};
    s2di_texture_write(text->gc, cache->pages[cache->open_page].texture, place, picture->texels, width);
    s2di_v4_store(glyph->texcoords,
                  s2di_v4_mul(s2di_v4_to_float(s2di_v4_load(&place)), s2di_v4_splat(1 / (float)cache->page_side)));
    glyph->page = (uint8_t)cache->open_page;
    return true;
}

static bool make_room_for_glyph(s2di_typesetter *text) {
    s2di_glyph_cache *cache = &text->cache;
    if (cache->glyphs.count == MAX_GLYPHS)
        empty_cache(text);
    if (cache->glyphs.count >= cache->slot_count / 2) {
        const size_t slot_count = cache->slots ? 2 * cache->slot_count : MIN_SLOTS;
        uint32_t *slots = s2di_reallocate(text->env, text->call, cache->slots, slot_count, sizeof *slots);
        if (!slots)
            return false;
        cache->slots = slots;
        cache->slot_count = slot_count;
        index_glyphs(cache);
    }
    return S2DI_TEXT_RESERVE(text, cache->glyphs, cache->slot_count / 2);
}

const s2di_cached_glyph *s2di_glyph_add(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key) {
    s2di_glyph_cache *cache = &text->cache;
    s2di_picture picture;
    if (!make_room_for_glyph(text) || !s2di_rasterize(text, font, key, &picture))
        return NULL;
    s2di_cached_glyph glyph = {.key = s2di_pack_key(key),
                               .page = s2di_box_is_empty(picture.box) ? S2DI_PAGE_BLANK : S2DI_PAGE_TILED,
                               .is_color = picture.is_color};
    s2di_v4_store(glyph.box, s2di_v4_to_float(s2di_v4_load(&picture.box)));
    if (picture.texels && !upload(text, &picture, &glyph))
        return NULL;
    *s2di_glyph_slot(cache, glyph.key) = (uint32_t)cache->glyphs.count + 1;
    cache->glyphs.items[cache->glyphs.count] = glyph;
    return &cache->glyphs.items[cache->glyphs.count++];
}

static size_t pages_in(size_t bytes, int side) {
    return bytes / ((size_t)side * (size_t)side * sizeof(s2d_color));
}

void s2di_glyph_cache_set_bytes(s2di_typesetter *text, size_t bytes) {
    /* With several pages, an eviction loses only a part. */
    int side = MAX_PAGE_SIDE;
    while (side > S2DI_TILE_SIDE && pages_in(bytes, side) < 2)
        side /= 2;
    if (side == text->cache.page_side && pages_in(bytes, side) == text->cache.page_count)
        return;
    empty_cache(text);
    text->cache.page_side = side;
    text->cache.page_count = pages_in(bytes, side);
}

void s2d_set_glyph_cache_bytes(s2d_context *gc, size_t bytes) {
    s2di_typesetter *text = s2di_text_enter(gc, __func__);
    if (text && bytes != 0 && (bytes < MIN_BYTES || bytes > MAX_BYTES))
        s2di_report(text->env, S2D_ERROR_ARGUMENT, __func__, "bytes is %zu. Pass from %d to %d, or 0 for the default.",
                    bytes, MIN_BYTES, MAX_BYTES);
    else if (text)
        s2di_glyph_cache_set_bytes(text, bytes != 0 ? bytes : S2DI_DEFAULT_GLYPH_BYTES);
}

void s2di_glyph_cache_release(s2di_glyph_cache *cache, s2di_env *env) {
    s2di_free(env, cache->glyphs.items);
    s2di_free(env, cache->slots);
}
