/* Drawing a sheet's frame without making a sprite of it. */
#ifndef S2DI_KIT_FRAME_SPRITES_H
#define S2DI_KIT_FRAME_SPRITES_H

#include "kit/packing.h"
#include "sprite/sprite.h"

S2DI_INLINE s2di_v4 s2di_size_and_pivot(const s2d_frame *frame) {
    _Static_assert(offsetof(s2d_frame, origin) == offsetof(s2d_frame, size) + sizeof frame->size, "side by side");
    return s2di_v4_load((const uint8_t *)frame + offsetof(s2d_frame, size));
}

/* From the top left corner of the trim to the pivot, in lanes 0 and 1. */
S2DI_INLINE s2di_v4 s2di_pivot_in_trim(const s2d_frame *frame) {
    const s2di_v4 both = s2di_size_and_pivot(frame);
    return s2di_v4_sub(s2di_v4_mul(both, S2DI_V4_SWIZZLE(both, 2, 3, 2, 3)), s2di_v4_load(&frame->trim));
}

/* A sheet frame that is ready to draw; zeros stand for none. Unless it is turned further it is an upright box, however
 * it lies. */
typedef struct {
    s2di_v4 box; /* from the pivot, to where the source's top left and bottom right corners show */
    s2di_v4 diagonal_texcoords, cross_texcoords; /* of the box's corners, as in s2di_corners */
    s2di_v4 texels;                              /* as s2di_find_texels gives them */
    uint64_t texture_revision;                   /* it holds while this does */
} s2di_cutout;

/* False unless the frame is a part of its texture, in whole texels. */
S2DI_INLINE bool s2di_cut_out(const s2d_frame *frame, const s2di_texture *texture, s2di_cutout *out) {
    static const uint8_t flips[] = {0, 2, 3, 1}; /* for each number of quarter turns */
    static const int32_t cross_sizes_at[2][4] = {{-1, 0, 0, -1}, {0, -1, -1, 0}};
    const s2di_v4 source = s2di_v4_load(&frame->source);
    s2di_v4 texels;
    if (s2di_is_whole(&texture->binding, &frame->source) ||
        !s2di_find_texels(source, S2DI_V4_SWIZZLE(texture->binding.whole_source, 2, 3, 2, 3), &texels))
        return false;
    const s2di_v4 pivot = s2di_pivot_in_trim(frame);
    const s2di_v4 box = s2di_v4_sub(S2DI_V4_SHUFFLE(s2di_v4_splat(0), s2di_v4_load(&frame->trim), 0, 1, 2, 3),
                                    S2DI_V4_SWIZZLE(pivot, 0, 1, 0, 1));
    *out = (s2di_cutout){
        s2di_flip_box(box, flips[s2di_quarter_turns_of(frame)]),
        S2DI_V4_SHUFFLE(s2di_v4_splat(0), source, 0, 1, 2, 3),
        s2di_v4_and(S2DI_V4_SWIZZLE(source, 2, 3, 2, 3), s2di_v4_load(cross_sizes_at[frame->rotated])),
        texels,
        texture->revision,
    };
    return true;
}

S2DI_INLINE bool s2di_cutout_is_of(const s2di_cutout *cutout, const s2di_texture *texture) {
    return cutout->texture_revision == texture->revision;
}

/* Lets the pending batch take cutouts of a texture, for as long as its stamp holds. NULL unless the texture is in it
 * already. */
S2DI_INLINE const s2di_texture *s2di_admit_cutouts(s2d_context *gc, const s2di_texture *texture) {
    if (!s2di_binding_holds(gc, texture))
        return NULL;
    s2di_use_features(gc, texture->binding.part_features);
    return texture;
}

/* Whether a packer trimmed or turned it. */
S2DI_INLINE bool s2di_frame_is_packed(const s2d_frame *frame) {
    return frame->trim.x != 0 || frame->trim.y != 0 || frame->trim.w != frame->size.x ||
           frame->trim.h != frame->size.y || s2di_quarter_turns_of(frame) != 0;
}

/* The sprite program takes any cutout. An effect makes a sprite grow if it is padded or packed, which a cutout cannot.
 */
S2DI_INLINE bool s2di_effect_takes_unpacked(const s2d_context *gc) {
    return s2di_view_of(gc)->is_under_effect && s2di_view_of(gc)->padding == 0;
}

/* Only under a program that takes it. False unless it is hidden, or its texture is admitted and there is room. */
S2DI_INLINE bool s2di_draw_cutout(s2d_context *gc, const s2di_cutout *cutout, const s2di_texture *admitted,
                                  s2d_vec2 position, s2d_vec2 scale, s2d_color color) {
    s2di_corners at;
    const s2di_visibility visibility = s2di_place_and_cull(
        s2di_view_of(gc), s2di_v4_mul_add(cutout->box, s2di_v4_load_pair(&scale), s2di_v4_load_pair(&position)), &at);
    if (visibility != S2DI_VISIBLE)
        return visibility == S2DI_HIDDEN;
    if (S2DI_UNLIKELY(!admitted || !s2di_takes_quad(gc)))
        return false;
    const s2di_v4 diagonal = cutout->diagonal_texcoords;
    const s2di_v4 cross = cutout->cross_texcoords;
    s2di_write_quad(gc, S2DI_V4_SHUFFLE(at.diagonal, diagonal, 0, 1, 0, 1),
                    S2DI_V4_SHUFFLE(at.cross, cross, 0, 1, 0, 1), S2DI_V4_SHUFFLE(at.diagonal, diagonal, 2, 3, 2, 3),
                    S2DI_V4_SHUFFLE(at.cross, cross, 2, 3, 2, 3),
                    s2di_tinted(gc, s2di_region_tail(&admitted->binding, cutout->texels), color, 0));
    return true;
}

/* Any frame at all. */
S2DI_NOINLINE void s2di_draw_frame_carefully(s2d_context *gc, const char *call, const s2d_frame *frame,
                                             s2d_vec2 position, s2d_vec2 scale, s2d_color color);

#endif
