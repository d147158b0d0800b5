/* From a sheet's frame to a sprite. Nothing here branches on how a frame was packed, which is as good as random. */
#include "kit/frame_sprites.h"

#include <simple2d/color.h>

/* Texels cut from the left, top, right and bottom of the source, as it lies. */
S2DI_INLINE s2d_margins trimmed_texels(s2di_v4 trim, s2di_v4 size, s2di_v4 texels_per_unit, unsigned quarter_turns) {
    const s2di_v4 after = s2di_v4_sub(s2di_v4_sub(size, trim), S2DI_V4_SWIZZLE(trim, 2, 3, 2, 3));
    const s2di_v4 texels =
        s2di_v4_mul_add(S2DI_V4_SHUFFLE(trim, after, 0, 1, 0, 1), texels_per_unit, s2di_v4_splat(0.5F));
    const s2di_v4 narrow =
        s2di_v4_narrow(s2di_v4_truncate(s2di_v4_min(s2di_v4_max(texels, s2di_v4_splat(0)), s2di_v4_splat(INT16_MAX))));
    uint64_t sides = 0;
    memcpy(&sides, &narrow, sizeof sides);
    const unsigned shift = 16 * quarter_turns;
    sides = sides << (shift & 63) | sides >> ((0 - shift) & 63);
    s2d_margins margins;
    memcpy(&margins, &sides, sizeof margins);
    return margins;
}

s2d_sprite s2d_frame_sprite(s2d_frame frame, s2d_vec2 position, s2d_vec2 scale, float radians) {
    const s2di_v4 trim = s2di_v4_load(&frame.trim);
    const s2di_v4 extent = S2DI_V4_SWIZZLE(trim, 2, 3, 2, 3);
    if (S2DI_UNLIKELY(s2di_v4_equal(extent, s2di_v4_splat(0))))
        return (s2d_sprite){frame.texture, position, .rotation = radians, .source = frame.source, .color = S2D_WHITE};
    const uint8_t quarter_turns = s2di_quarter_turns_of(&frame);
    const s2di_v4 source = s2di_v4_load(&frame.source);
    /* Lanes 0 and 1 give the origin. The others give texels to a unit, from sums that no turn changes. */
    const s2di_v4 texels = s2di_v4_add(source, S2DI_V4_SWIZZLE(source, 1, 0, 3, 2));
    const s2di_v4 units = s2di_v4_add(trim, S2DI_V4_SWIZZLE(trim, 1, 0, 3, 2));
    const s2di_v4 ratios = s2di_v4_div(S2DI_V4_SHUFFLE(s2di_pivot_in_trim(&frame), texels, 0, 1, 2, 3),
                                       S2DI_V4_SHUFFLE(trim, units, 2, 3, 2, 3));
    const s2di_v4 size = s2di_v4_mul(extent, s2di_v4_load_low(&scale));
    float lying[4];
    s2di_v4_store(lying, s2di_turn_size_and_origin(S2DI_V4_SHUFFLE(size, ratios, 0, 1, 0, 1), quarter_turns));
    return (s2d_sprite){frame.texture,
                        position,
                        {lying[0], lying[1]},
                        {lying[2], lying[3]},
                        radians - (float)quarter_turns * (S2DI_PI / 2),
                        frame.source,
                        S2D_WHITE,
                        .trimmed = trimmed_texels(trim, s2di_size_and_pivot(&frame),
                                                  S2DI_V4_SWIZZLE(ratios, 2, 3, 2, 3), quarter_turns),
                        .quarter_turns = quarter_turns};
}

void s2di_draw_frame_carefully(s2d_context *gc, const char *call, const s2d_frame *frame, s2d_vec2 position,
                               s2d_vec2 scale, s2d_color color) {
    s2d_sprite sprite = s2d_frame_sprite(*frame, position, scale, 0);
    sprite.color = color;
    s2di_draw_sprite(gc, call, &sprite);
}

void s2d_draw_frame(s2d_context *gc, s2d_frame frame, float x, float y) {
    const s2d_vec2 position = {x, y};
    const s2d_vec2 scale = {1, 1};
    s2di_cutout cutout;
    const s2di_texture *texture = gc ? s2di_texture_find(gc, frame.texture.id) : NULL;
    if (!(texture &&
          (s2di_uses_sprite_program(gc) || (s2di_effect_takes_unpacked(gc) && !s2di_frame_is_packed(&frame))) &&
          s2di_cut_out(&frame, texture, &cutout) &&
          s2di_draw_cutout(gc, &cutout, s2di_admit_cutouts(gc, texture), position, scale, S2D_WHITE)))
        s2di_draw_frame_carefully(gc, __func__, &frame, position, scale, S2D_WHITE);
}
