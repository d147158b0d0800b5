#include "text/module.h"

enum {
    MIN_BYTES = S2DI_TILE_SIDE * S2DI_TILE_SIDE * (int)sizeof(s2d_color),
    MIN_SLOTS = 4096,
    MANY_GLYPHS = 1 << 17, /* blank and tiny glyphs would not fill the pages */
    /* Work is in texels, of which these are worth as much time as a glyph's set-up, and an outline's texel. */
    GLYPH_WORK = 3000,
    OUTLINE_WORK = 3,
    SPARE_WORK = 400000,
};

static size_t bytes_of(int side, unsigned kind) {
    return (size_t)side * (size_t)side * (kind & S2DI_COLOR_PAGE ? sizeof(s2d_color) : 1);
}

static void index_glyphs(s2di_glyph_cache *cache) {
    if (cache->index.slots)
        memset(cache->index.slots, 0, cache->index.slot_count * sizeof *cache->index.slots);
    for (size_t i = 0; cache->index.slots && i < cache->glyphs.count; i++)
        *s2di_glyph_slot(cache->index, cache->glyphs.items, cache->glyphs.items[i].key) = (uint32_t)i + 1;
}

static bool is_open(const s2di_glyph_cache *cache, const s2di_glyph_page *page) {
    return cache->open[page->kind].shelves.size > 0 && cache->pages.items + cache->open[page->kind].page == page;
}

/* NULL if all are in use. The last frame's count too, since this one will likely come to them. A page that meshes are
 * still filling is spared, or each mesh could end up with a whole page to itself. */
static s2di_glyph_page *oldest_idle_page(const s2di_glyph_cache *cache, bool spares_meshes) {
    s2di_glyph_page *oldest = NULL;
    for (size_t i = 0; i < cache->pages.count; i++) {
        s2di_glyph_page *page = &cache->pages.items[i];
        if (page->texture && page->last_use + 1 < cache->clock && (!oldest || page->last_use < oldest->last_use) &&
            !(spares_meshes && page->texture->mesh_users > 0 && is_open(cache, page)))
            oldest = page;
    }
    return oldest;
}

/* Evicts idle pages until the rest take `bytes` or less. With a `bytes` of 0, glyphs without texels go too. */
static void shrink_to(s2di_typesetter *text, size_t bytes) {
    s2di_glyph_cache *cache = &text->cache;
    const size_t bytes_before = cache->page_bytes;
    for (s2di_glyph_page *page; cache->page_bytes > bytes && (page = oldest_idle_page(cache, bytes > 0));) {
        if (is_open(cache, page))
            cache->open[page->kind].shelves.size = 0;
        s2di_texture_abandon(text->gc, page->texture);
        cache->page_bytes -= bytes_of(page->side, page->kind);
        page->texture = NULL;
    }
    if (cache->page_bytes == bytes_before && bytes > 0)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < cache->glyphs.count; i++) {
        const s2di_cached_glyph *glyph = &cache->glyphs.items[i];
        if (glyph->page < S2DI_PAGE_BLANK ? cache->pages.items[glyph->page].texture != NULL : bytes > 0)
            cache->glyphs.items[kept++] = *glyph;
    }
    cache->glyphs.count = kept;
    cache->evictions++;
    index_glyphs(cache);
}

static void make_all_idle(s2di_glyph_cache *cache) {
    cache->clock += 2;
}

static void empty_cache(s2di_typesetter *text) {
    make_all_idle(&text->cache);
    shrink_to(text, 0);
    text->cache.most_opened_bytes = text->cache.opened_bytes = 0;
}

void s2di_glyph_cache_tidy(s2di_typesetter *text, uint64_t frame) {
    s2di_glyph_cache *cache = &text->cache;
    if (cache->frame != frame) {
        cache->clock++;
        cache->most_work = S2DI_MAX(cache->most_work, cache->work);
        cache->last_worst_blur = cache->worst_blur;
        cache->most_opened_bytes = S2DI_MAX(cache->most_opened_bytes, cache->opened_bytes);
        /* A few glyphs in use on each page would otherwise keep ever more pages. */
        if (cache->opened_bytes > 0 && cache->page_bytes > 2 * (cache->bound_bytes + cache->most_opened_bytes))
            empty_cache(text);
        cache->work = cache->opened_bytes = 0;
        cache->worst_blur = 0;
        cache->frame = frame;
    }
    if (cache->page_bytes > S2DI_MAX_GLYPH_BYTES)
        make_all_idle(cache);
    shrink_to(text, cache->bound_bytes);
}

/* Pages grow with their number, so that a little text takes little memory and much text few texture slots. */
static int side_of_next_page(const s2di_glyph_cache *cache, unsigned kind) {
    const size_t smallest_bytes = kind & S2DI_GLYPH_RECORDED ? 256 << 10 : 1 << 20;
    size_t held_bytes = 0;
    for (size_t i = 0; i < cache->pages.count; i++)
        if (cache->pages.items[i].texture && cache->pages.items[i].kind == kind)
            held_bytes += bytes_of(cache->pages.items[i].side, kind);
    const size_t wanted_bytes = S2DI_MIN(S2DI_MAX(smallest_bytes, 2 * held_bytes), 4 * smallest_bytes);
    const size_t allowed_bytes = S2DI_MAX(cache->bound_bytes, held_bytes) / 8;
    int side = S2DI_TILE_SIDE;
    while (bytes_of(2 * side, kind) <= S2DI_MIN(wanted_bytes, allowed_bytes))
        side *= 2;
    return side;
}

static bool open_page(s2di_typesetter *text, uint8_t kind) {
    s2di_glyph_cache *cache = &text->cache;
    const int side = side_of_next_page(cache, kind);
    const size_t bytes = bytes_of(side, kind);
    shrink_to(text, cache->bound_bytes > bytes ? cache->bound_bytes - bytes : 1);
    uint32_t index = 0;
    while (index < cache->pages.count && cache->pages.items[index].texture)
        index++;
    if (index == cache->pages.count && !S2DI_TEXT_PUSH(text, cache->pages, (s2di_glyph_page){0}))
        return false;
    const s2d_texture_desc desc = {.width = side,
                                   .height = side,
                                   .filter = kind & S2DI_GLYPH_HARD ? S2D_FILTER_NEAREST : S2D_FILTER_LINEAR,
                                   .alpha = S2D_ALPHA_PREMULTIPLIED,
                                   .label = "glyphs",
                                   .format = kind & S2DI_COLOR_PAGE ? S2D_PIXEL_RGBA8 : S2D_PIXEL_A8};
    s2di_texture *texture = s2di_texture_create(text->gc, text->call, &desc);
    if (!texture)
        return false;
    cache->pages.items[index] = (s2di_glyph_page){texture, cache->clock, side, kind};
    cache->page_bytes += bytes;
    cache->opened_bytes += bytes;
    cache->open[kind].page = index;
    cache->open[kind].shelves = (s2di_shelves){.size = side};
    return true;
}

static bool upload(s2di_typesetter *text, const s2di_picture *picture, uint8_t kind, s2di_cached_glyph *glyph) {
    s2di_glyph_cache *cache = &text->cache;
    const int width = picture->box.x1 - picture->box.x0;
    const int height = picture->box.y1 - picture->box.y0;
    int x = 0;
    int y = 0;
    while (!s2di_shelves_place(&cache->open[kind].shelves, width, height, &x, &y))
        if (!open_page(text, kind))
            return false;
    const s2di_box place = {x, y, x + width, y + height};
    const s2di_glyph_page *page = s2di_touch_page(cache, glyph->page = cache->open[kind].page);
    s2di_texture_write(text->gc, page->texture, place, picture->texels, width);
    glyph->texel = 1 / (float)page->side;
    s2di_v4_store(glyph->texcoords, s2di_v4_mul(s2di_v4_to_float(s2di_v4_load(&place)), s2di_v4_splat(glyph->texel)));
    return true;
}

static bool make_room_for_glyph(s2di_typesetter *text) {
    s2di_glyph_cache *cache = &text->cache;
    if (cache->glyphs.count < cache->index.slot_count / 2)
        return true;
    if (cache->glyphs.count >= MANY_GLYPHS)
        shrink_to(text, 0);
    if (cache->glyphs.count < cache->index.slot_count / 4)
        return true;
    const size_t slot_count = cache->index.slots ? 2 * cache->index.slot_count : MIN_SLOTS;
    uint32_t *slots = S2DI_TEXT_RESERVE(text, cache->glyphs, slot_count / 2)
                          ? s2di_reallocate(text->env, text->call, cache->index.slots, slot_count, sizeof *slots)
                          : NULL;
    if (!slots)
        return false;
    cache->index.slots = slots;
    cache->index.slot_count = slot_count;
    index_glyphs(cache);
    return true;
}

const s2di_cached_glyph *s2di_glyph_store(s2di_typesetter *text, s2di_packed_key key, uint8_t flags,
                                          const s2di_picture *picture, bool is_emoji) {
    s2di_glyph_cache *cache = &text->cache;
    const uint8_t kind = (flags & (S2DI_GLYPH_HARD | S2DI_GLYPH_RECORDED)) | (picture->is_color ? S2DI_COLOR_PAGE : 0);
    s2di_cached_glyph glyph = {.key = key,
                               .page = s2di_box_is_empty(picture->box) ? S2DI_PAGE_BLANK : S2DI_PAGE_TILED,
                               .whitening = is_emoji ? (uint32_t)s2di_color_bits((s2d_color){255, 255, 255, 0}) : 0};
    s2di_v4_store(glyph.box, s2di_v4_to_float(s2di_v4_load(&picture->box)));
    if (!make_room_for_glyph(text) || (picture->texels && !upload(text, picture, kind, &glyph)))
        return NULL;
    *s2di_glyph_slot(cache->index, cache->glyphs.items, key) = (uint32_t)cache->glyphs.count + 1;
    cache->glyphs.items[cache->glyphs.count] = glyph;
    return &cache->glyphs.items[cache->glyphs.count++];
}

const s2di_cached_glyph *s2di_glyph_get(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key) {
    const s2di_cached_glyph *glyph = s2di_glyph_find(&text->cache, s2di_pack_key(key));
    s2di_picture picture;
    if (glyph || !s2di_rasterize(text, font, key, &picture))
        return glyph;
    text->cache.work +=
        GLYPH_WORK + (picture.texels ? s2di_picture_bytes(&picture) : 0) * (key.outline > 0 ? OUTLINE_WORK : 1);
    return s2di_glyph_store(text, s2di_pack_key(key), key.flags, &picture, picture.is_color && font->has_emoji);
}

/* The most blurred glyphs go first, and the worse they are, the more time a frame gives them: up to a share of the work
 * of the dearest frame so far. */
bool s2di_glyph_cache_has_time(s2di_glyph_cache *cache, float blur) {
    const size_t spare = (size_t)(SPARE_WORK * blur * blur);
    if (cache->work <= S2DI_MIN(cache->most_work / 4, spare) && blur >= cache->last_worst_blur * 0.9F)
        return true;
    cache->worst_blur = S2DI_MAX(cache->worst_blur, blur);
    return false;
}

void s2d_set_glyph_cache_bytes(s2d_context *gc, size_t bytes) {
    s2di_typesetter *text = s2di_text_enter(gc, __func__);
    const size_t bound = bytes != 0 ? bytes : S2DI_DEFAULT_GLYPH_BYTES;
    if (!text || bound == text->cache.bound_bytes)
        return;
    if (bound < MIN_BYTES || bound > S2DI_MAX_GLYPH_BYTES) {
        s2di_report(text->env, S2D_ERROR_ARGUMENT, __func__, "bytes is %zu. Pass from %d to %d, or 0 for the default.",
                    bytes, MIN_BYTES, S2DI_MAX_GLYPH_BYTES);
        return;
    }
    text->cache.bound_bytes = bound;
    empty_cache(text);
}

void s2di_glyph_cache_release(s2di_glyph_cache *cache, s2di_env *env) {
    s2di_free(env, cache->glyphs.items);
    s2di_free(env, cache->index.slots);
    s2di_free(env, cache->pages.items);
}
