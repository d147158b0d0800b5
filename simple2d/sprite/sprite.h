/* Sprites, for the producers that are built on them. */
#ifndef S2DI_DRAW_SPRITE_H
#define S2DI_DRAW_SPRITE_H

#include <simple2d/sprite.h>

#include "context/batch.h"

/* s2d_draw_sprite and s2d_draw_sprites_with_params under another call's name. `params` may be NULL. */
void s2di_draw_sprite(s2d_context *gc, const char *call, const s2d_sprite *sprite);
void s2di_draw_sprites(s2d_context *gc, const char *call, const s2d_sprite *sprites, const s2d_vec4 *params,
                       size_t count);

/* Gives the texture, or its copy in the atlas, a slot, and works out all that its sprites share in this batch. */
void s2di_bind_for_sprites(s2d_context *gc, const char *call, s2di_texture *texture);

/* Flips take no branch, because a crowd that faces both ways would miss half of them. */
S2DI_INLINE size_t s2di_flips_of(const s2d_sprite *sprite) {
    return (size_t)sprite->flip_x + 2 * (size_t)sprite->flip_y;
}

S2DI_INLINE s2di_v4 s2di_flip(s2di_v4 texcoords, const s2d_sprite *sprite) {
    static const int32_t lanes[4][4] = {{0, 0, 0, 0}, {-1, 0, -1, 0}, {0, -1, 0, -1}, {-1, -1, -1, -1}};
    const s2di_v4 difference = s2di_v4_xor(texcoords, S2DI_V4_SWIZZLE(texcoords, 2, 3, 0, 1));
    return s2di_v4_xor(texcoords, s2di_v4_and(difference, s2di_v4_load(lanes[s2di_flips_of(sprite)])));
}

/* Whether a sprite of this texture is already in the pending batch, and there is room for another. */
S2DI_INLINE bool s2di_sprite_is_ready(const s2d_context *gc, const s2di_texture *texture) {
    return s2di_takes_quad(gc) && s2di_binding_holds(gc, texture);
}

/* `box` holds whole texels of the texture, as int32. */
S2DI_INLINE s2di_v4 s2di_region_tail(const s2di_binding *binding, s2di_v4 box) {
    return s2di_tail_with_region(binding->region_tail, s2di_v4_add_int(box, binding->origin));
}

/* For a texture that is ready. False unless the source is whole texels within it. */
S2DI_INLINE bool s2di_find_part(s2d_context *gc, const s2di_binding *binding, s2di_v4 source, s2di_look *out) {
    const s2di_v4 texcoords = S2DI_V4_SHUFFLE(s2di_v4_splat(0), source, 0, 0, 2, 3);
    const s2di_v4 edges = s2di_v4_add(S2DI_V4_SWIZZLE(source, 0, 1, 0, 1), texcoords);
    if ((s2di_v4_less(s2di_v4_set(-1, -1, 0.5F, 0.5F), source) & s2di_v4_less(edges, binding->region_limit)) !=
        S2DI_ALL_LANES)
        return false;
    const s2di_v4 box = s2di_v4_truncate(edges);
    if (s2di_v4_equal(s2di_v4_to_float(box), edges) != S2DI_ALL_LANES)
        return false;
    s2di_use_features(gc, binding->part_features);
    *out = (s2di_look){texcoords, s2di_region_tail(binding, box)};
    return true;
}

S2DI_INLINE uint32_t s2di_float_bits(const float *value) {
    uint32_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    return bits;
}

/* Compared as integers, because the vector units are busy with the corners. */
S2DI_INLINE bool s2di_source_is_whole(const s2di_binding *binding, const s2d_rect *source) {
    return (s2di_float_bits(&source->x) | s2di_float_bits(&source->y) |
            (s2di_float_bits(&source->w) ^ binding->size_bits[0]) |
            (s2di_float_bits(&source->h) ^ binding->size_bits[1])) == 0;
}

#endif
