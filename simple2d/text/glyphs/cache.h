/* Pictures of glyphs, in texture pages. Past a bound, the page that was drawn from longest ago makes way for a new one,
 * but never one that this frame or the last has used: a frame that needs more than the bound gets it. */
#ifndef S2DI_GLYPH_CACHE_H
#define S2DI_GLYPH_CACHE_H

#include "base/hash.h"
#include "base/shelves.h"
#include "text/glyphs/raster.h"
#include "texture/texture.h"

enum { S2DI_DEFAULT_GLYPH_BYTES = 32 << 20, S2DI_MAX_GLYPH_BYTES = 256 << 20 };

/* Values of `page` for glyphs without texels. */
enum { S2DI_PAGE_BLANK = INT32_MAX - 1, S2DI_PAGE_TILED = INT32_MAX };

/* A page's kind is made of this bit, S2DI_GLYPH_HARD and S2DI_GLYPH_RECORDED. Meshes have pages of their own, so that
 * they do not keep other text's glyphs alive. */
enum { S2DI_COLOR_PAGE = 1, S2DI_PAGE_KINDS = 16 };

/* A key as two words, which stay in registers where a struct of small fields would not. */
typedef struct {
    uint64_t glyph, look;
} s2di_packed_key;

S2DI_INLINE s2di_packed_key s2di_pack_key(s2di_glyph_key key) {
    return (s2di_packed_key){(uint64_t)key.font << 32 | (uint64_t)key.flags << 24 | (uint64_t)key.phase << 16 | key.id,
                             (uint64_t)key.tile_x << 48 | (uint64_t)key.tile_y << 32 | (uint64_t)key.outline << 16 |
                                 key.size};
}

/* For a key whose id and phase are 0. */
S2DI_INLINE s2di_packed_key s2di_key_of_glyph(s2di_packed_key key, uint16_t id, uint8_t phase) {
    return (s2di_packed_key){key.glyph | s2di_pack_key((s2di_glyph_key){.id = id, .phase = phase}).glyph, key.look};
}

typedef struct {
    s2di_packed_key key;
    float box[4], texcoords[4]; /* both (x0, y0, x1, y1), with the border; the box in pixels from the pen */
    float texel;                /* as a share of its page */
    uint32_t page;
    uint32_t whitening; /* or-ed into the bits of its tint: an emoji takes only the alpha */
} s2di_cached_glyph;

typedef struct {
    s2di_texture *texture; /* NULL for a free place */
    uint64_t last_use;
    int side;
    uint8_t kind;
} s2di_glyph_page;

typedef struct {
    uint32_t *slots; /* open addressing; each is 0, or a glyph's place plus 1 */
    size_t slot_count;
} s2di_glyph_index;

typedef struct {
    uint64_t frame;
    uint64_t clock;     /* counts the frames that have text */
    uint64_t evictions; /* texture coordinates hold only while this stays the same */
    size_t bound_bytes, page_bytes;
    size_t opened_bytes, most_opened_bytes; /* of new pages: in this frame, and in any since the cache was empty */
    size_t work, most_work;                 /* on pictures: in this frame, and in any */
    float worst_blur, last_worst_blur;      /* of the stand-ins in this frame, and in the last */
    S2DI_ARRAY(s2di_cached_glyph) glyphs;
    s2di_glyph_index index;
    S2DI_ARRAY(s2di_glyph_page) pages;
    struct {
        uint32_t page;
        s2di_shelves shelves; /* with no size, none is open */
    } open[S2DI_PAGE_KINDS];
} s2di_glyph_cache;

/* The slot that holds `key`, or the empty one where it belongs. */
S2DI_INLINE uint32_t *s2di_glyph_slot(s2di_glyph_index index, const s2di_cached_glyph *glyphs, s2di_packed_key key) {
    for (size_t i = (size_t)s2di_hash_mix(s2di_hash_mix(0, key.look), key.glyph);; i++) {
        uint32_t *slot = &index.slots[i & (index.slot_count - 1)];
        if (*slot == 0)
            return slot;
        const s2di_packed_key held = glyphs[*slot - 1].key;
        if (held.glyph == key.glyph && held.look == key.look)
            return slot;
    }
}

/* A glyph lasts until the next is added. Its texels last longer, if its page is touched first. NULL if there is none.
 */
S2DI_INLINE const s2di_cached_glyph *s2di_glyph_find(const s2di_glyph_cache *cache, s2di_packed_key key) {
    const uint32_t slot = cache->index.slots ? *s2di_glyph_slot(cache->index, cache->glyphs.items, key) : 0;
    return slot ? &cache->glyphs.items[slot - 1] : NULL;
}

S2DI_INLINE s2di_glyph_page *s2di_touch_page(s2di_glyph_cache *cache, uint32_t page) {
    cache->pages.items[page].last_use = cache->clock;
    return &cache->pages.items[page];
}

/* `flags` are a glyph key's. */
const s2di_cached_glyph *s2di_glyph_store(s2di_typesetter *text, s2di_packed_key key, uint8_t flags,
                                          const s2di_picture *picture, bool is_emoji);

/* Finds it, or rasterizes and stores it. */
const s2di_cached_glyph *s2di_glyph_get(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key);

/* Whether a glyph that has a stand-in this blurred is made now, or left to a later frame. */
bool s2di_glyph_cache_has_time(s2di_glyph_cache *cache, float blur);

void s2di_glyph_cache_tidy(s2di_typesetter *text, uint64_t frame);

/* Call it before each list of quads. */
S2DI_INLINE void s2di_glyph_cache_prepare(s2di_typesetter *text, const s2di_glyph_cache *cache, uint64_t frame) {
    if (S2DI_UNLIKELY(cache->frame != frame || cache->page_bytes > S2DI_MAX_GLYPH_BYTES))
        s2di_glyph_cache_tidy(text, frame);
}

/* Leaves the textures to the context. */
void s2di_glyph_cache_release(s2di_glyph_cache *cache, s2di_env *env);

#endif
