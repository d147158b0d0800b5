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

/* False unless all is usual. A frame that is not turned further is an upright box, however it lies. */
S2DI_INLINE bool s2di_draw_frame_quickly(s2d_context *gc, const s2d_frame *frame, s2d_vec2 position, s2d_vec2 scale,
                                         s2d_color color) {
    /* The flips that take the box's corners to those of the source, for each number of quarter turns. */
    static const uint8_t diagonal_flips[] = {0, 2, 3, 1};
    static const uint8_t cross_flips[] = {1, 0, 2, 3};
    const s2di_texture *texture = s2di_texture_find(gc, frame->texture.id);
    const s2di_view *view = s2di_view_of(gc);
    if (S2DI_UNLIKELY(!texture || view->skewed || !s2di_uses_sprite_program(gc)))
        return false;
    const s2di_v4 pivot = s2di_pivot_in_trim(frame);
    const s2di_v4 local = s2di_v4_sub(S2DI_V4_SHUFFLE(s2di_v4_splat(0), s2di_v4_load(&frame->trim), 0, 1, 2, 3),
                                      S2DI_V4_SWIZZLE(pivot, 0, 1, 0, 1));
    const s2di_v4 box =
        s2di_place_upright(view, s2di_v4_mul_add(local, s2di_v4_load_pair(&scale), s2di_v4_load_pair(&position)));
    const s2di_visibility visibility = s2di_cull_box(view, box);
    if (visibility != S2DI_VISIBLE)
        return visibility == S2DI_HIDDEN;
    s2di_look look;
    if (S2DI_UNLIKELY(!s2di_sprite_is_ready(gc, texture) ||
                      !s2di_find_look(gc, &texture->binding, &frame->source, false, 0, &look)))
        return false;
    const uint8_t turns = s2di_quarter_turns_of(frame);
    const s2di_corners at = {s2di_flip_box(box, diagonal_flips[turns]), s2di_flip_box(box, cross_flips[turns])};
    s2di_write_textured(gc, at, look, color, 0);
    return true;
}

/* Any frame at all. */
S2DI_NOINLINE void s2di_draw_frame_carefully(s2d_context *gc, const char *call, const s2d_frame *frame,
                                             s2d_vec2 position, s2d_vec2 scale, s2d_color color);

#endif
