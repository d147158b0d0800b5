/* The inline, reserve-then-write form of append, through which sprites, shapes and text reach the Renderer.
 *
 * A sprite vertex is two vectors: a head (x, y, u, v), with the position in device pixels, and a tail with the rest.
 * For each quad: reserve it, bind its texture, say which features it needs, and write it. Keep to that order, because
 * each of the first two can flush, and a flush forgets the slots and features but leaves a quad reserved. */
#ifndef S2DI_BATCH_H
#define S2DI_BATCH_H

#include "texture/texture.h"

/* What a batch asks of the sprite program. It is drawn with the cheapest variant that has them all. */
enum {
    S2DI_FEATURE_REGIONS = 1,
    S2DI_FEATURE_SHAPES = 2,
    S2DI_FEATURE_MIPMAPS = 4,  /* or tiling, or anything else that is more than a plain fetch */
    S2DI_FEATURE_BOXES = 8,    /* shapes other than discs */
    S2DI_FEATURE_FIGURES = 16, /* the shapes that are more than a box in one colour */
    S2DI_FEATURE_COMBINATIONS = 32,
};

/* Not on llvmpipe, the one driver that indexes samplers. It runs all of a shader for every pixel of a batch, which
 * costs it more than the vertices of a path do. */
S2DI_INLINE bool s2di_draws_figures(const s2d_context *gc) {
    return !gc->gl.indexes_samplers;
}

/* A vertex's `mode`, as shaders/sprite_inputs.glsl reads it. 0 samples at `texcoord`. */
enum {
    S2DI_MODE_REGION = 1, /* `data` is a box of texels to stay in, and `texcoord` counts texels from its corner */
    S2DI_MODE_NEAREST = 2,
    S2DI_MODE_TILED = 4,
    S2DI_MODE_FIRST_SHAPE = 8, /* from here on, shaders/shape.glsl says what the fields mean */
};

/* Where each byte sits in the first half of a tail. The colour is below them. */
enum { S2DI_TAIL_SLOT = 32, S2DI_TAIL_ADDITIVE = 40, S2DI_TAIL_MODE = 48, S2DI_TAIL_DETAIL = 56 };

/* False, with a report, if nothing can be drawn now, whatever the vertices. `gc` may be NULL. */
bool s2di_can_draw(s2d_context *gc, const char *call);

/* False, with a report, if one of the effect's samplers reads the current target, or cannot be converted. */
bool s2di_can_draw_with(s2d_context *gc, const char *call, const s2di_effect *effect);

bool s2di_open_quads(s2d_context *gc, const char *call);

/* Flushes what the vertices that follow could not share a batch with. `transform` is for the GPU to apply, or NULL. */
void s2di_prepare_batch(s2d_context *gc, s2d_primitive primitive, const s2d_transform *transform);

/* Leaves more room than there was. */
void s2di_make_room(s2d_context *gc, const char *call);

/* Makes room for at least one quad. False, with a report, if sprite vertices cannot be drawn now. */
S2DI_INLINE bool s2di_reserve_quad(s2d_context *gc, const char *call) {
    return S2DI_LIKELY(s2di_renderer_takes_quad(&gc->renderer)) || s2di_open_quads(gc, call);
}

/* After a reserve: how many quads may be written before the next one. */
S2DI_INLINE size_t s2di_reserved_quads(const s2d_context *gc) {
    return (uint32_t)(gc->renderer.quad_end - gc->renderer.cursor) / (uint32_t)(4 * gc->renderer.stride);
}

/* The texture's slot in the pending batch. For a user's texture, ask s2di_texture_can_be_sampled first. */
S2DI_INLINE uint8_t s2di_bind_texture(s2d_context *gc, s2di_texture *texture) {
    s2di_renderer *renderer = &gc->renderer;
    if (texture->slot_stamp != renderer->stamp) {
        if (renderer->slot_count == renderer->slot_limit)
            s2di_flush(gc, S2D_FLUSH_TEXTURE_SLOTS);
        texture->slot_stamp = renderer->stamp;
        texture->slot = (uint8_t)renderer->slot_count;
        renderer->slots[renderer->slot_count++] = texture;
        renderer->features |= texture->features;
    }
    return texture->slot;
}

/* False, with a report, if the current program is a user's whole program, which knows nothing of `mode`. */
bool s2di_program_draws_shapes(s2d_context *gc, const char *call);

S2DI_INLINE bool s2di_use_shapes(s2d_context *gc, const char *call) {
    if (!(gc->renderer.features & S2DI_FEATURE_SHAPES) && !s2di_program_draws_shapes(gc, call))
        return false;
    gc->renderer.features |= S2DI_FEATURE_SHAPES;
    return true;
}

/* `slot` may be S2DI_NO_SLOT, which reads white. `data` is the vertex's four uint16, the first lowest. */
S2DI_INLINE s2di_v4 s2di_tail(const s2d_context *gc, s2d_color color, uint8_t slot, uint8_t mode, uint8_t detail,
                              uint64_t data) {
    uint32_t color_bits = 0;
    memcpy(&color_bits, &color, sizeof color);
    return s2di_v4_from_halves(color_bits | (uint64_t)slot << S2DI_TAIL_SLOT | gc->blend.additive_floor |
                                   (uint64_t)mode << S2DI_TAIL_MODE | (uint64_t)detail << S2DI_TAIL_DETAIL,
                               data);
}

/* Under a program that reads `s2d_params`, they follow the tail. */
S2DI_INLINE bool s2di_vertices_are_wide(const s2d_context *gc) {
    return gc->renderer.stride != sizeof(s2d_sprite_vertex);
}

/* For a quad whose corners differ in their tails: write exactly four, in order around it. */
S2DI_INLINE void s2di_write_vertex(s2d_context *gc, s2di_v4 head, s2di_v4 tail) {
    uint8_t *out = gc->renderer.cursor;
    gc->renderer.cursor += gc->renderer.stride;
    s2di_v4_store(out, head);
    s2di_v4_store(out + sizeof head, tail);
    if (s2di_vertices_are_wide(gc))
        s2di_v4_store(out + sizeof(s2d_sprite_vertex), gc->params);
}

/* The heads go in order around the quad. */
S2DI_INLINE void s2di_write_quad(s2d_context *gc, s2di_v4 a, s2di_v4 b, s2di_v4 c, s2di_v4 d, s2di_v4 tail) {
    uint8_t *out = gc->renderer.cursor;
#define S2DI_PUT(vector) (s2di_v4_store(out, vector), out += sizeof(s2di_v4))
    if (S2DI_LIKELY(!s2di_vertices_are_wide(gc))) {
        S2DI_PUT(a), S2DI_PUT(tail), S2DI_PUT(b), S2DI_PUT(tail);
        S2DI_PUT(c), S2DI_PUT(tail), S2DI_PUT(d), S2DI_PUT(tail);
    } else {
        const s2di_v4 params = gc->params;
        S2DI_PUT(a), S2DI_PUT(tail), S2DI_PUT(params), S2DI_PUT(b), S2DI_PUT(tail), S2DI_PUT(params);
        S2DI_PUT(c), S2DI_PUT(tail), S2DI_PUT(params), S2DI_PUT(d), S2DI_PUT(tail), S2DI_PUT(params);
    }
#undef S2DI_PUT
    gc->renderer.cursor = out;
}

/* An upright quad. Both `box` and `texcoords` are (x0, y0, x1, y1). */
S2DI_INLINE void s2di_write_box(s2d_context *gc, s2di_v4 box, s2di_v4 texcoords, s2di_v4 tail) {
    s2di_write_quad(gc, S2DI_V4_SHUFFLE(box, texcoords, 0, 1, 0, 1), S2DI_V4_SHUFFLE(box, texcoords, 2, 1, 2, 1),
                    S2DI_V4_SHUFFLE(box, texcoords, 2, 3, 2, 3), S2DI_V4_SHUFFLE(box, texcoords, 0, 3, 0, 3), tail);
}

/* A box that was turned or skewed: `diagonal` holds where its top left and bottom right corners went, and `cross` its
 * top right and bottom left. */
S2DI_INLINE void s2di_write_corners(s2d_context *gc, s2di_v4 diagonal, s2di_v4 cross, s2di_v4 texcoords, s2di_v4 tail) {
    s2di_write_quad(gc, S2DI_V4_SHUFFLE(diagonal, texcoords, 0, 1, 0, 1), S2DI_V4_SHUFFLE(cross, texcoords, 0, 1, 2, 1),
                    S2DI_V4_SHUFFLE(diagonal, texcoords, 2, 3, 2, 3), S2DI_V4_SHUFFLE(cross, texcoords, 2, 3, 0, 3),
                    tail);
}

/* Two points to device pixels, when the view is not skewed. */
S2DI_INLINE s2di_v4 s2di_place_upright(const s2di_view *view, s2di_v4 points) {
    return s2di_v4_mul_add(points, view->diagonal, view->offset);
}

/* Two points to device pixels. */
S2DI_INLINE s2di_v4 s2di_place(const s2di_view *view, s2di_v4 points) {
    return s2di_v4_mul_add(S2DI_V4_SWIZZLE(points, 1, 0, 3, 2), view->skew, s2di_place_upright(view, points));
}

typedef enum { S2DI_VISIBLE, S2DI_HIDDEN, S2DI_NOT_FINITE } s2di_visibility;

/* For a box in device pixels, given as twice its centre and its full size, both as repeated pairs. */
S2DI_INLINE s2di_visibility s2di_cull_extent(const s2di_view *view, s2di_v4 doubled_center, s2di_v4 size) {
    const s2di_v4 distance = s2di_v4_abs(s2di_v4_sub(doubled_center, view->clip_sum));
    const s2di_v4 reach = s2di_v4_add(size, view->clip_difference);
    if (s2di_v4_less(distance, reach) == S2DI_ALL_LANES)
        return S2DI_VISIBLE;
    const s2di_v4 gap = s2di_v4_sub(distance, reach);
    return s2di_v4_equal(gap, gap) == S2DI_ALL_LANES ? S2DI_HIDDEN : S2DI_NOT_FINITE;
}

/* Whether two points in device pixels are both inside the clip. */
S2DI_INLINE bool s2di_clip_holds(const s2di_view *view, s2di_v4 points) {
    return s2di_v4_signs(s2di_v4_and(s2di_v4_where_less(view->clip_near, points),
                                     s2di_v4_where_less(points, view->clip_far))) == S2DI_ALL_LANES;
}

/* For two opposite corners in device pixels, in either order. The usual answers take no arithmetic: a long chain of
 * steps before the branch would limit how many sprites the processor can overlap. */
S2DI_INLINE s2di_visibility s2di_cull_box(const s2di_view *view, s2di_v4 box) {
    if (S2DI_LIKELY(s2di_clip_holds(view, box)))
        return S2DI_VISIBLE;
    const s2di_v4 offset = s2di_v4_sub(box, view->clip_sum);
    const s2di_v4 zero_if_finite = s2di_v4_sub(offset, offset);
    if (s2di_v4_equal(zero_if_finite, zero_if_finite) != S2DI_ALL_LANES)
        return S2DI_NOT_FINITE;
    const unsigned covers_both_axes = 0xFAC8; /* a bit for each mask that has an x lane and a y lane */
    return covers_both_axes >> s2di_v4_less(view->clip_near, box) &
                   covers_both_axes >> s2di_v4_less(box, view->clip_far) & 1
               ? S2DI_VISIBLE
               : S2DI_HIDDEN;
}

/* Indexed triangles that the library made, of any amount, already in device pixels and with `mode`, `detail`, `data`
 * and `additive` honoured. Each `texindex` is 0, and means `texture`, or white for NULL. `indices` may be NULL. */
void s2di_append_triangles(s2d_context *gc, const char *call, const s2d_sprite_vertex *vertices, size_t vertex_count,
                           const uint32_t *indices, size_t index_count, s2di_texture *texture, uint32_t features);

#endif
