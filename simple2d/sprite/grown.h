/* Under an effect a sprite is drawn as its whole picture: what a packer trimmed away is put back, and the effect's
 * padding goes around that. The effect sees clear texels there, and may draw into them. */
#ifndef S2DI_SPRITE_GROWN_H
#define S2DI_SPRITE_GROWN_H

#include "sprite/sprite.h"

/* In halves: one load of all four sides could straddle two of the caller's stores. */
S2DI_INLINE uint32_t s2di_trimmed_bits(const s2d_sprite *sprite) {
    uint32_t near_sides = 0;
    uint32_t far_sides = 0;
    memcpy(&near_sides, &sprite->trimmed, sizeof near_sides);
    memcpy(&far_sides, (const uint8_t *)&sprite->trimmed + sizeof near_sides, sizeof far_sides);
    return near_sides | far_sides;
}

S2DI_INLINE bool s2di_sprite_grows(const s2di_view *view, const s2d_sprite *sprite) {
    return S2DI_UNLIKELY(view->is_under_effect) &&
           (s2di_float_bits(&view->padding) | s2di_trimmed_bits(sprite) | sprite->quarter_turns) != 0;
}

/* In texels, for the left, top, right and bottom of the source as it lies in the texture. */
typedef struct {
    s2di_v4 trimmed, grown;
    uint8_t clear_sides; /* a bit for each that has grown */
} s2di_growth;

S2DI_INLINE s2di_growth s2di_growth_by(s2d_margins cut, float padding) {
    const s2di_v4 trimmed = s2di_v4_set(cut.left, cut.top, cut.right, cut.bottom);
    const s2di_v4 grown = s2di_v4_add(trimmed, s2di_v4_splat(padding));
    return (s2di_growth){trimmed, grown, (uint8_t)s2di_v4_less(s2di_v4_splat(0), grown)};
}

/* What to add to a box (x0, y0, x1, y1) that runs along with the sprite's own. `per_texel` is (x, y, x, y). */
S2DI_INLINE s2di_v4 s2di_outset(const s2di_growth *growth, const s2d_sprite *sprite, s2di_v4 per_texel) {
    return s2di_v4_mul(
        s2di_v4_xor(s2di_flip_box(growth->grown, s2di_flips_of(sprite)), s2di_v4_set(-0.0F, -0.0F, 0, 0)), per_texel);
}

/* `look` is a region, as the sprite would have it ungrown, and `at` is where the grown one goes. */
S2DI_INLINE void s2di_write_grown(s2d_context *gc, const s2d_sprite *sprite, const s2di_growth *growth, s2di_corners at,
                                  s2di_look look) {
    const s2di_v4 signs = s2di_v4_splat(-0.0F);
    const s2di_v4 first = S2DI_V4_SWIZZLE(look.texcoords, 0, 1, 0, 1);
    const s2di_v4 last = S2DI_V4_SWIZZLE(look.texcoords, 2, 3, 2, 3);
    const s2di_v4 span = s2di_v4_sub(last, first);
    const s2di_v4 direction = s2di_v4_or(s2di_v4_and(span, signs), s2di_v4_splat(1));
    const s2di_v4 corner = s2di_v4_sub(s2di_v4_min(first, last), growth->trimmed);
    const s2di_v4 size =
        s2di_v4_add(s2di_v4_abs(span), s2di_v4_add(growth->trimmed, S2DI_V4_SWIZZLE(growth->trimmed, 2, 3, 0, 1)));
    look.texcoords = s2di_v4_add(look.texcoords, s2di_outset(growth, sprite, direction));
    look.tail = s2di_tail_with_clear_sides(look.tail, growth->clear_sides);
    s2di_use_features(gc, growth->clear_sides ? S2DI_FEATURE_MIPMAPS : 0);
    s2di_set_picture(gc, s2di_pack_picture(corner, size, sprite->quarter_turns));
    s2di_write_textured(gc, at, look, sprite->color, sprite->additive);
    s2di_set_picture(gc, s2di_v4_splat(0));
}

#endif
