/* Pictures of glyphs, in a bounded set of texture pages. When the last page is full, the one that was drawn from
 * longest ago starts afresh. */
#ifndef S2DI_GLYPH_CACHE_H
#define S2DI_GLYPH_CACHE_H

#include "base/hash.h"
#include "base/shelves.h"
#include "text/font.h"
#include "texture/texture.h"

enum { S2DI_DEFAULT_GLYPH_BYTES = 32 << 20, S2DI_MAX_GLYPH_PAGES = 64 };

/* Values of `page` for glyphs without texels. */
enum { S2DI_PAGE_BLANK = 254, S2DI_PAGE_TILED = 255 };

/* A key as two words, which stay in registers where a struct of small fields would not. */
typedef struct {
    uint64_t glyph, look;
} s2di_packed_key;

S2DI_INLINE s2di_packed_key s2di_pack_key(s2di_glyph_key key) {
    return (s2di_packed_key){(uint64_t)key.font << 32 | (uint64_t)key.flags << 24 | (uint64_t)key.phase << 16 | key.id,
                             (uint64_t)key.tile_x << 48 | (uint64_t)key.tile_y << 32 | (uint64_t)key.outline << 16 |
                                 key.size};
}

typedef struct {
    s2di_packed_key key;
    float box[4], texcoords[4]; /* both (x0, y0, x1, y1), with the border; the box in pixels from the pen */
    uint8_t page;
    bool is_color;
} s2di_cached_glyph;

typedef struct {
    s2di_texture *texture; /* NULL until it is needed */
    uint64_t last_use;
} s2di_glyph_page;

typedef struct {
    uint64_t clock;
    uint64_t evictions; /* texture coordinates hold only while this stays the same */
    S2DI_ARRAY(s2di_cached_glyph) glyphs;
    uint32_t *slots; /* open addressing; each is 0, or a glyph's index plus 1 */
    size_t slot_count;
    int page_side;
    size_t page_count, open_page;
    s2di_glyph_page pages[S2DI_MAX_GLYPH_PAGES];
    s2di_shelves shelves; /* of the open page; with no size, none is open */
} s2di_glyph_cache;

/* The slot that holds `key`, or the empty one where it belongs. */
S2DI_INLINE uint32_t *s2di_glyph_slot(const s2di_glyph_cache *cache, s2di_packed_key key) {
    for (size_t i = (size_t)s2di_hash_mix(s2di_hash_mix(0, key.look), key.glyph);; i++) {
        uint32_t *slot = &cache->slots[i & (cache->slot_count - 1)];
        if (*slot == 0)
            return slot;
        const s2di_packed_key held = cache->glyphs.items[*slot - 1].key;
        if (held.glyph == key.glyph && held.look == key.look)
            return slot;
    }
}

/* A glyph lasts until the next is added. NULL if it is not there. */
S2DI_INLINE const s2di_cached_glyph *s2di_glyph_find(const s2di_glyph_cache *cache, s2di_glyph_key key) {
    const uint32_t slot = cache->slots ? *s2di_glyph_slot(cache, s2di_pack_key(key)) : 0;
    return slot ? &cache->glyphs.items[slot - 1] : NULL;
}

/* This may evict others, so first write all that was found earlier into the batch. */
const s2di_cached_glyph *s2di_glyph_add(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key);

void s2di_glyph_cache_set_bytes(s2di_typesetter *text, size_t bytes);

/* Leaves the textures to the context. */
void s2di_glyph_cache_release(s2di_glyph_cache *cache, s2di_env *env);

#endif
