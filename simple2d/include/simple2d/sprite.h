/* Sprites. Here zero means zero: a sprite that fades or shrinks away does not jump back to a default. */
#ifndef S2D_SPRITE_H
#define S2D_SPRITE_H

#include <simple2d/types.h>

typedef struct {
    uint16_t left, top, right, bottom;
} s2d_margins;

typedef struct {
    s2d_texture texture;
    s2d_vec2 position, size; /* a negative size mirrors the sprite about its origin */
    s2d_vec2 origin; /* the point at `position`, which rotation turns about: (0,0) top left, (1,1) bottom right */
    float rotation;
    /* In texels. Nothing outside it is ever shown. Where it leaves the texture, the texture's wrap applies. */
    s2d_rect source;
    s2d_color color;
    uint8_t additive;    /* under S2D_BLEND_ALPHA, 255 draws it as S2D_BLEND_ADD would, with no change of state */
    bool flip_x, flip_y; /* mirror the picture in place */
    s2d_vec2 tiling;     /* how many times the source repeats across and down; 0 is no tiling */
    /* How a packer stored the picture, as s2d_frame_sprite tells it. Only effects heed these. */
    s2d_margins trimmed;   /* clear texels cut from each side of the source, as it lies in the texture */
    uint8_t quarter_turns; /* clockwise, from upright to how it lies */
} s2d_sprite;

/* All of the texture, at its own size, untinted. */
S2D_API s2d_sprite s2d_sprite_of(s2d_context *gc, s2d_texture texture);

/* Sprites outside the clip cost almost nothing, and only their handle is checked.
 * Errors: S2D_ERROR_ARGUMENT (NULL; a value that is not finite; a negative source size), S2D_ERROR_STATE (the texture
 * is the current target; the current program does not take sprite vertices, or cannot see the texture). */
S2D_API void s2d_draw_sprite(s2d_context *gc, const s2d_sprite *sprite);
S2D_API void s2d_draw_texture(s2d_context *gc, s2d_texture texture, float x, float y);

/* Stretches `source` over `destination`, tinted: as a sprite with only those fields, and quicker. A negative size in
 * `destination` mirrors it. Errors: as s2d_draw_sprite. */
S2D_API void s2d_draw_texture_part(s2d_context *gc, s2d_texture texture, s2d_rect source, s2d_rect destination,
                                   s2d_color color);

/* As one s2d_draw_sprite for each, so a bad sprite does not stop the rest. Errors: also S2D_ERROR_LIMIT (over 2^28). */
S2D_API void s2d_draw_sprites(s2d_context *gc, const s2d_sprite *sprites, size_t count);

/* The same, with `s2d_params` taken from params[i] for sprites[i]. The current params are left as they were. */
S2D_API void s2d_draw_sprites_with_params(s2d_context *gc, const s2d_sprite *sprites, const s2d_vec4 *params,
                                          size_t count);

#endif
