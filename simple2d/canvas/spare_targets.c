#include "canvas/spare_targets.h"

enum { IDLE_FRAMES = 60, SMALLEST_STEP = 32, MOST_WASTE = 4 };

/* Up to one of eight sizes in each octave, so that an area that changes a little finds the same target again. */
static int round_side(int side) {
    const int step = S2DI_MAX(1 << ilogbf((float)S2DI_MAX(side, 1)) >> 3, SMALLEST_STEP);
    return (S2DI_MAX(side, 1) + step - 1) / step * step;
}

static int64_t texels_of(const s2di_spare_target *spare) {
    return (int64_t)spare->texture->gl.width * spare->texture->gl.height;
}

static s2di_spare_target *find_smallest(s2di_spare_targets *spares, int width, int height, s2d_pixel_format format) {
    const int64_t most_texels = (int64_t)MOST_WASTE * round_side(width) * round_side(height);
    s2di_spare_target *best = NULL;
    for (s2di_spare_target *spare = spares->entries; spare < spares->entries + S2DI_MAX_SPARE_TARGETS; spare++) {
        const s2di_gl_texture *gl = spare->texture && !spare->is_lent ? &spare->texture->gl : NULL;
        if (gl && gl->format == format && gl->width >= width && gl->height >= height &&
            texels_of(spare) <= (best ? texels_of(best) : most_texels))
            best = spare;
    }
    return best;
}

static void discard(s2d_context *gc, s2di_spare_targets *spares, s2di_spare_target *spare) {
    if (spare->texture) {
        s2di_texture_destroy(gc, spare->texture);
        spares->count--;
    }
    *spare = (s2di_spare_target){0};
}

/* A free entry has no last frame, so it is the stalest. */
static s2di_spare_target *free_stalest(s2d_context *gc, s2di_spare_targets *spares) {
    s2di_spare_target *stalest = spares->entries;
    for (s2di_spare_target *spare = stalest; spare < spares->entries + S2DI_MAX_SPARE_TARGETS; spare++)
        if (stalest->is_lent || (!spare->is_lent && spare->last_frame < stalest->last_frame))
            stalest = spare;
    discard(gc, spares, stalest);
    return stalest;
}

s2di_texture *s2di_spare_borrow(s2d_context *gc, const char *call, s2di_spare_targets *spares, int width, int height,
                                s2d_pixel_format format) {
    s2di_spare_target *spare = find_smallest(spares, width, height, format);
    if (!spare) {
        const int limit = s2di_gl_of(gc)->max_texture_size;
        const s2d_texture_desc desc = {S2DI_MIN(round_side(width), limit),
                                       S2DI_MIN(round_side(height), limit),
                                       .filter = S2D_FILTER_NEAREST,
                                       .render_target = true,
                                       .label = "mask",
                                       .format = format};
        spare = free_stalest(gc, spares);
        spare->texture = s2di_texture_create(gc, call, &desc);
        if (!spare->texture)
            return NULL;
        spare->is_clear = true;
        spares->count++;
    }
    spare->last_frame = s2di_frame_number(gc) + 1;
    spare->is_lent = true;
    return spare->texture;
}

static s2di_spare_target *entry_of(s2di_spare_targets *spares, const s2di_texture *texture) {
    s2di_spare_target *spare = spares->entries;
    while (spare->texture != texture)
        spare++;
    return spare;
}

bool s2di_spare_is_clear(s2di_spare_targets *spares, const s2di_texture *texture) {
    return entry_of(spares, texture)->is_clear;
}

void s2di_spare_return(s2di_spare_targets *spares, const s2di_texture *texture, bool is_clear) {
    if (!texture)
        return;
    s2di_spare_target *spare = entry_of(spares, texture);
    spare->is_lent = false;
    spare->is_clear = is_clear;
}

void s2di_spares_review(s2d_context *gc, s2di_spare_targets *spares) {
    for (size_t i = 0; spares->count > 0 && i < S2DI_MAX_SPARE_TARGETS; i++)
        if (spares->entries[i].last_frame + IDLE_FRAMES <= s2di_frame_number(gc))
            discard(gc, spares, &spares->entries[i]);
}
