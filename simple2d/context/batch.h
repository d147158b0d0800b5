/* The one door through which sprites, shapes, text and particles reach the batch: the inline, reserve-then-write form
 * of append, and what a producer may know of the drawing state.
 *
 * For each quad: reserve it, bind its texture, say which features it needs, and write it. Keep to that order, because
 * each of the first two can flush, which forgets the slots and features but leaves the quad reserved. */
#ifndef S2DI_BATCH_H
#define S2DI_BATCH_H

#include "context/context.h"
#include "program/program.h"
#include "renderer/sprite_vertex.h"

/* ---- The drawing state ---- */

/* Without a report. s2di_is_drawing makes one. */
S2DI_INLINE bool s2di_accepts_drawing(const s2d_context *gc) {
    return gc->accepts_drawing;
}

/* It culls nothing unless drawing is accepted, so a call at the wrong moment gets as far as the reserve that fails. */
S2DI_INLINE const s2di_view *s2di_view_of(const s2d_context *gc) {
    return &gc->view;
}

/* To device pixels. */
S2DI_INLINE const s2d_transform *s2di_transform_of(const s2d_context *gc) {
    return &gc->placement.transform;
}

/* The same, before it was rounded to floats. */
S2DI_INLINE const s2di_affine *s2di_exact_transform_of(const s2d_context *gc) {
    return &gc->placement.exact;
}

/* Device pixels to a unit of the viewport. */
S2DI_INLINE double s2di_screen_scale_of(const s2d_context *gc) {
    return (double)S2DI_MAX(gc->canvas.base.a, gc->canvas.base.d);
}

/* What to cull against. An effect that moves vertices can bring anything into the clip. */
S2DI_INLINE s2di_box s2di_clip_of(const s2d_context *gc) {
    const int reach = 1 << 29;
    return gc->program->build.displaces && !s2di_box_is_empty(gc->canvas.clip)
               ? (s2di_box){-reach, -reach, reach, reach}
               : gc->canvas.clip;
}

/* As s2d_set_antialias left it. */
S2DI_INLINE bool s2di_antialiases(const s2d_context *gc) {
    return !gc->edges_are_hard;
}

/* NULL for the frame itself. */
S2DI_INLINE const s2di_texture *s2di_target_of(const s2d_context *gc) {
    return gc->canvas.target;
}

S2DI_INLINE uint32_t s2di_blend_mode_of(const s2d_context *gc) {
    return gc->blend.mode;
}

S2DI_INLINE const s2di_program *s2di_program_of(const s2d_context *gc) {
    return gc->program;
}

S2DI_INLINE bool s2di_uses_sprite_program(const s2d_context *gc) {
    return gc->program == gc->resources.sprite_program;
}

S2DI_INLINE s2di_v4 s2di_params_of(const s2d_context *gc) {
    return gc->renderer.params;
}

S2DI_INLINE void s2di_set_params(s2d_context *gc, s2di_v4 params) {
    gc->renderer.params = params;
}

/* As s2di_pack_picture gives it. Put zeros back after the quad. */
S2DI_INLINE void s2di_set_picture(s2d_context *gc, s2di_v4 picture) {
    gc->renderer.picture = picture;
}

/* Whether the current effect heeds that. Each that has padding does. */
S2DI_INLINE bool s2di_reads_picture(const s2d_context *gc) {
    return (gc->program->build.extras & S2DI_EXTRA_PICTURE) != 0;
}

S2DI_INLINE bool s2di_batch_has_extras(const s2d_context *gc) {
    return s2di_renderer_has_extras(&gc->renderer);
}

/* Whether what is written now is kept, to be drawn under other transforms and clips. The texels that it reads must
 * then stay as they are. */
S2DI_INLINE bool s2di_batch_is_kept(const s2d_context *gc) {
    return gc->sink->keeps_batches;
}

S2DI_INLINE const s2di_rotation_table *s2di_rotations_of(const s2d_context *gc) {
    return &gc->rotations;
}

/* ---- Reserving ---- */

/* False, with a report, if nothing can be drawn now, whatever the vertices. `gc` may be NULL. */
bool s2di_can_draw(s2d_context *gc, const char *call);

/* The slow path, which checks the whole state. */
bool s2di_open_quads(s2d_context *gc, const char *call);

/* The fast path: whether a quad is reserved already. */
S2DI_INLINE bool s2di_takes_quad(const s2d_context *gc) {
    return s2di_renderer_takes_quad(&gc->renderer);
}

/* Makes room for at least one quad. False, with a report, if sprite vertices cannot be drawn now. */
S2DI_INLINE bool s2di_reserve_quad(s2d_context *gc, const char *call) {
    return S2DI_LIKELY(s2di_takes_quad(gc)) || s2di_open_quads(gc, call);
}

/* After a reserve: how many quads may be written before the next one. */
S2DI_INLINE size_t s2di_reserved_quads(const s2d_context *gc) {
    return (uint32_t)(gc->renderer.quad_end - gc->renderer.cursor) / (uint32_t)(4 * gc->renderer.stride);
}

/* ---- Textures and features ---- */

/* For a program that has no sampler for what is drawn. False, with a report, unless that is plainly meant. */
bool s2di_may_go_unseen(s2d_context *gc, const char *call, const s2di_texture *texture);

/* False, with a report, if it is being drawn into, or the current program has no sampler for it. */
S2DI_INLINE bool s2di_can_draw_texture(s2d_context *gc, const char *call, const s2di_texture *texture) {
    return s2di_texture_can_be_sampled(gc, call, texture) &&
           (gc->program->build.sees_textures || s2di_may_go_unseen(gc, call, texture));
}

/* The texture's slot in the pending batch. For a user's texture, ask s2di_can_draw_texture first. */
S2DI_INLINE uint8_t s2di_bind_texture(s2d_context *gc, s2di_texture *texture) {
    s2di_renderer *renderer = &gc->renderer;
    if (texture->slot_stamp != renderer->stamp) {
        if (renderer->slot_count == renderer->slot_limit)
            s2di_split_batch(gc, S2D_FLUSH_TEXTURE_SLOTS);
        texture->slot_stamp = renderer->stamp;
        texture->slot = (uint8_t)renderer->slot_count;
        renderer->slots[renderer->slot_count++] = texture;
        renderer->features |= texture->features;
    }
    return texture->slot;
}

/* For texels that are gathered to be uploaded together: `upload` is called once, before the GPU next draws a batch. */
S2DI_INLINE void s2di_before_next_draw(s2d_context *gc, void (*upload)(s2d_context *gc)) {
    gc->before_draw = upload;
}

/* Whether the texture's `binding` holds for the pending batch. */
S2DI_INLINE bool s2di_binding_holds(const s2d_context *gc, const s2di_texture *texture) {
    return texture->binding.stamp == gc->renderer.stamp;
}

/* What such a binding is stamped with. */
S2DI_INLINE uint64_t s2di_batch_stamp(const s2d_context *gc) {
    return gc->renderer.stamp;
}

/* NULL if the pending batch has none yet. */
S2DI_INLINE s2di_texture *s2di_first_texture(const s2d_context *gc) {
    return gc->renderer.slot_count > 0 ? gc->renderer.slots[0] : NULL;
}

S2DI_INLINE bool s2di_batch_has(const s2d_context *gc, uint32_t feature) {
    return (gc->renderer.features & feature) != 0;
}

S2DI_INLINE void s2di_use_features(s2d_context *gc, uint32_t features) {
    gc->renderer.features |= features;
}

/* False, with a report, if the current program is a user's whole program, which knows nothing of `mode`. */
bool s2di_program_draws_shapes(s2d_context *gc, const char *call);

S2DI_INLINE bool s2di_use_shapes(s2d_context *gc, const char *call) {
    if (!s2di_batch_has(gc, S2DI_FEATURE_SHAPES) && !s2di_program_draws_shapes(gc, call))
        return false;
    s2di_use_features(gc, S2DI_FEATURE_SHAPES);
    return true;
}

/* ---- Writing ---- */

/* As s2di_pack_tail. */
S2DI_INLINE s2di_v4 s2di_tail(const s2d_context *gc, s2d_color color, uint8_t slot, uint8_t mode, uint8_t detail,
                              uint64_t data) {
    return s2di_pack_tail(&gc->renderer, color, slot, mode, detail, data);
}

/* For a s2di_look. */
S2DI_INLINE s2di_v4 s2di_colorless_tail(const s2d_context *gc, uint8_t slot, uint8_t mode) {
    return s2di_tail(gc, (s2d_color){0, 0, 0, 0}, slot, mode, 0, 0);
}

/* Completes such a tail. */
S2DI_INLINE s2di_v4 s2di_tinted(const s2d_context *gc, s2di_v4 tail, s2d_color color, uint8_t additive) {
    return s2di_tint_tail(&gc->renderer, tail, color, additive);
}

/* For a quad whose corners differ in their tails: write exactly four, in order around it. */
S2DI_INLINE void s2di_write_vertex(s2d_context *gc, s2di_v4 head, s2di_v4 tail) {
    s2di_renderer_put_vertex(&gc->renderer, head, tail);
}

/* The heads go in order around the quad. */
S2DI_INLINE void s2di_write_quad(s2d_context *gc, s2di_v4 a, s2di_v4 b, s2di_v4 c, s2di_v4 d, s2di_v4 tail) {
    s2di_renderer_put_quad(&gc->renderer, a, b, c, d, tail);
}

/* `texcoords` is (x0, y0, x1, y1). */
S2DI_INLINE void s2di_write_corners(s2d_context *gc, s2di_corners at, s2di_v4 texcoords, s2di_v4 tail) {
    s2di_write_quad(
        gc, S2DI_V4_SHUFFLE(at.diagonal, texcoords, 0, 1, 0, 1), S2DI_V4_SHUFFLE(at.cross, texcoords, 0, 1, 2, 1),
        S2DI_V4_SHUFFLE(at.diagonal, texcoords, 2, 3, 2, 3), S2DI_V4_SHUFFLE(at.cross, texcoords, 2, 3, 0, 3), tail);
}

S2DI_INLINE void s2di_write_box(s2d_context *gc, s2di_v4 box, s2di_v4 texcoords, s2di_v4 tail) {
    s2di_write_corners(gc, s2di_upright_corners(box), texcoords, tail);
}

/* A sprite, a particle, a glyph, a whole target. */
S2DI_INLINE void s2di_write_textured(s2d_context *gc, s2di_corners at, s2di_look look, s2d_color color,
                                     uint8_t additive) {
    s2di_write_corners(gc, at, look.texcoords, s2di_tinted(gc, look.tail, color, additive));
}

/* All four steps, for one white quad of the library's own. `texture` may be NULL. */
void s2di_draw_plain_quad(s2d_context *gc, const char *call, s2di_texture *texture, s2di_corners at, s2di_v4 texcoords);

/* Indexed triangles that the library made, of any amount, already in device pixels and with `mode`, `detail`, `data`
 * and `additive` honoured. Each `texindex` is 0, and means `texture`, or white for NULL. `indices` may be NULL. */
void s2di_append_triangles(s2d_context *gc, const char *call, const s2d_sprite_vertex *vertices, size_t vertex_count,
                           const uint32_t *indices, size_t index_count, s2di_texture *texture, uint32_t features);

/* Flushes, then leaves all that `draw` does out of the statistics, which it is given. */
void s2di_draw_uncounted(s2d_context *gc, void (*draw)(s2d_context *gc, const s2d_stats *stats, void *user_data),
                         void *user_data);

#endif
