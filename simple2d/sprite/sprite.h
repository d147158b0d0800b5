/* Sprites, for the producers that are built on them. */
#ifndef S2DI_DRAW_SPRITE_H
#define S2DI_DRAW_SPRITE_H

#include <float.h>

#include <simple2d/sprite.h>

#include "context/batch.h"

/* s2d_draw_sprite and s2d_draw_sprites_with_params under another call's name. `params` may be NULL. */
void s2di_draw_sprite(s2d_context *gc, const char *call, const s2d_sprite *sprite);
void s2di_draw_sprites(s2d_context *gc, const char *call, const s2d_sprite *sprites, const s2d_vec4 *params,
                       size_t count);

/* One of several sprites that an effect is to see as one picture, so it never grows. Its texture must be live. `share`
 * is its part of that picture, from 0 to 1, as it lies in the texture. */
void s2di_draw_piece(s2d_context *gc, const char *call, const s2d_sprite *sprite, s2d_rect share);

/* Gives the texture, or its copy in the atlas, a slot, and works out all that its sprites share in this batch. */
void s2di_bind_for_sprites(s2d_context *gc, const char *call, s2di_texture *texture);

/* Flips take no branch, because a crowd that faces both ways would miss half of them. */
S2DI_INLINE size_t s2di_flips_of(const s2d_sprite *sprite) {
    return (size_t)sprite->flip_x + 2 * (size_t)sprite->flip_y;
}

/* `box` is (x0, y0, x1, y1). */
S2DI_INLINE s2di_v4 s2di_flip_box(s2di_v4 box, size_t flips) {
    static const int32_t lanes[4][4] = {{0, 0, 0, 0}, {-1, 0, -1, 0}, {0, -1, 0, -1}, {-1, -1, -1, -1}};
    const s2di_v4 difference = s2di_v4_xor(box, S2DI_V4_SWIZZLE(box, 2, 3, 0, 1));
    return s2di_v4_xor(box, s2di_v4_and(difference, s2di_v4_load(lanes[flips])));
}

/* Whether a sprite of this texture is already in the pending batch, and there is room for another. */
S2DI_INLINE bool s2di_sprite_is_ready(const s2d_context *gc, const s2di_texture *texture) {
    return s2di_takes_quad(gc) && s2di_binding_holds(gc, texture);
}

/* `box` holds whole texels of the texture, as int32. */
S2DI_INLINE s2di_v4 s2di_region_tail(const s2di_binding *binding, s2di_v4 box) {
    return s2di_tail_with_region(binding->region_tail, s2di_v4_add_int(box, binding->origin));
}

S2DI_INLINE uint32_t s2di_float_bits(const float *value) {
    uint32_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    return bits;
}

/* `fresh` means that the caller has probably just stored the fields, one by one. A wider load than the store would then
 * stall until all earlier work is done, which doubles the cost of a sprite. */
S2DI_INLINE s2di_v4 s2di_load_rect(const s2d_rect *rect, bool fresh) {
    if (!fresh)
        return s2di_v4_load(rect);
    const s2di_v4 corner = s2di_v4_zip_low(s2di_v4_load_one(&rect->x), s2di_v4_load_one(&rect->y));
    const s2di_v4 size = s2di_v4_zip_low(s2di_v4_load_one(&rect->w), s2di_v4_load_one(&rect->h));
    return S2DI_V4_SHUFFLE(corner, size, 0, 1, 0, 1);
}

/* Whether the source is all of the texture. Compared as integers, because the vector units are busy with the corners.
 */
S2DI_INLINE bool s2di_is_whole(const s2di_binding *binding, const s2d_rect *rect) {
    return s2di_float_bits(&rect->w) == binding->size_bits[0] &&
           (s2di_float_bits(&rect->x) | s2di_float_bits(&rect->y) |
            (s2di_float_bits(&rect->h) ^ binding->size_bits[1])) == 0;
}

/* False unless the source is whole texels, with no corner past `limit`. `box` is its (x0, y0, x1, y1), as int32. */
S2DI_INLINE bool s2di_find_texels(s2di_v4 source, s2di_v4 limit, s2di_v4 *box) {
    const s2di_v4 edges = s2di_edges_of(source);
    *box = s2di_v4_truncate(s2di_v4_min(edges, limit));
    return S2DI_LIKELY(s2di_v4_signs(s2di_v4_and(s2di_v4_where_equal(s2di_v4_to_float(*box), edges),
                                                 s2di_v4_where_less(s2di_v4_set(-1, -1, 0.5F, 0.5F), source))) ==
                       S2DI_ALL_LANES);
}

/* These are for a texture that is ready. */
S2DI_INLINE s2di_look s2di_whole_look(const s2di_binding *binding, size_t flips) {
    return (s2di_look){binding->whole_texcoords[flips], binding->whole_tail};
}

/* False unless the source is whole texels within it. */
S2DI_INLINE bool s2di_find_part_look(s2d_context *gc, const s2di_binding *binding, s2di_v4 source, size_t flips,
                                     s2di_look *out) {
    static const int32_t sizes_at[4][4] = {{0, 0, -1, -1}, {-1, 0, 0, -1}, {0, -1, -1, 0}, {-1, -1, 0, 0}};
    s2di_v4 box;
    if (!s2di_find_texels(source, binding->region_limit, &box))
        return false;
    s2di_use_features(gc, binding->part_features);
    *out = (s2di_look){s2di_v4_and(S2DI_V4_SWIZZLE(source, 2, 3, 2, 3), s2di_v4_load(sizes_at[flips])),
                       s2di_region_tail(binding, box)};
    return true;
}

/* The same, in more steps, for any source with some area within it: many games inset theirs by half a texel. A look
 * cannot say where such a picture lies in its texels, so it is also false under an effect that asks. */
S2DI_INLINE bool s2di_find_inset_look(s2d_context *gc, const s2di_binding *binding, s2di_v4 source, size_t flips,
                                      s2di_look *out) {
    const s2di_v4 edges = s2di_edges_of(source);
    const s2di_v4 lowest = S2DI_V4_SHUFFLE(s2di_v4_splat(-FLT_MIN), edges, 0, 1, 0, 1);
    if (s2di_reads_picture(gc) || s2di_v4_less(lowest, edges) != S2DI_ALL_LANES ||
        s2di_v4_less(binding->region_limit, edges) != 0)
        return false;
    const s2di_v4 below = s2di_v4_to_float(s2di_v4_truncate(edges));
    const s2di_v4 box = s2di_v4_add(below, s2di_v4_and(s2di_v4_where_less(below, edges), s2di_v4_set(0, 0, 1, 1)));
    const s2di_v4 within = s2di_v4_sub(source, S2DI_V4_SHUFFLE(below, s2di_v4_splat(0), 0, 1, 0, 1));
    s2di_use_features(gc, binding->part_features);
    *out = (s2di_look){s2di_flip_box(s2di_edges_of(within), flips), s2di_region_tail(binding, s2di_v4_truncate(box))};
    return true;
}

/* All of it, or whole texels. */
S2DI_INLINE bool s2di_find_look(s2d_context *gc, const s2di_binding *binding, const s2d_rect *rect, bool fresh,
                                size_t flips, s2di_look *out) {
    if (S2DI_UNLIKELY(!s2di_is_whole(binding, rect)))
        return s2di_find_part_look(gc, binding, s2di_load_rect(rect, fresh), flips, out);
    *out = s2di_whole_look(binding, flips);
    return true;
}

#endif
