/* A zoom would stall each time that it needs all its glyphs at a new size. So only a few are made in a frame, and the
 * rest are scaled from a size that the cache has. */
#include "text/module.h"

/* How much worse than the right picture a stand-in may be. */
#define MAX_BLUR 8.0F

/* Shrinking a picture harms it less than enlarging it. */
static float blur_of(float wanted, float pixels) {
    return wanted > pixels ? wanted / pixels : 1 + (pixels / wanted - 1) * 0.75F;
}

static bool try_size(const s2di_walk *walk, float span_scale, float pixels, s2di_glyph_key *key) {
    const s2di_glyph_cache *cache = &walk->drawing->passage->text->cache;
    key->size = s2di_to_steps(pixels * span_scale);
    key->outline = s2di_to_steps(walk->layer->outline * pixels);
    return key->size > 0 && s2di_glyph_find(cache, s2di_pack_key(*key));
}

/* The glyph as it was drawn before the zoom began, in any phase, and hinted or not. */
static bool try_rest_size(const s2di_walk *walk, float span_scale, s2di_glyph_key *key) {
    for (unsigned variant = 0; variant < 2 * S2DI_PHASES; variant++) {
        key->phase = (uint8_t)(variant / 2);
        key->flags ^= S2DI_GLYPH_HINTED;
        if (try_size(walk, span_scale, walk->drawing->motion.rest_pixels, key))
            return true;
    }
    return false;
}

bool s2di_find_stand_in(const s2di_walk *walk, float span_scale, s2di_glyph_key *key) {
    const float wanted = walk->layer->key.scale.y;
    s2di_glyph_key best = *key;
    float least = blur_of(wanted, walk->drawing->motion.rest_pixels);
    if (least >= MAX_BLUR || !try_rest_size(walk, span_scale, &best))
        least = MAX_BLUR;
    for (int up = 0; up < 2; up++) {
        const float step = up ? 1.01F : 0.79F; /* lands on the next rung either way */
        s2di_glyph_key candidate = *key;
        float pixels = s2di_ladder_size(wanted * step);
        while (blur_of(wanted, pixels) < least && !try_size(walk, span_scale, pixels, &candidate))
            pixels = s2di_ladder_size(pixels * step);
        if (blur_of(wanted, pixels) < least) {
            least = blur_of(wanted, pixels);
            best = candidate;
        }
    }
    if (least >= MAX_BLUR || s2di_glyph_cache_has_time(&walk->drawing->passage->text->cache, least))
        return false;
    *key = best;
    return true;
}
