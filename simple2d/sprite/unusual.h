/* Sprites that are tiled, or whose source is fractional, leaves the texture, or goes to a program that knows no
 * regions.
 */
#ifndef S2DI_SPRITE_UNUSUAL_H
#define S2DI_SPRITE_UNUSUAL_H

#include "sprite/grown.h"

S2DI_INLINE s2d_vec2 s2di_tiles_of(const s2d_sprite *sprite) {
    return (s2d_vec2){sprite->tiling.x != 0 ? sprite->tiling.x : 1, sprite->tiling.y != 0 ? sprite->tiling.y : 1};
}

/* False if there is nothing to draw, with a report if the sprite is at fault. Ask before the texture is bound, because
 * a mesh must not depend on the texture of a sprite that was skipped. */
bool s2di_check_source(s2d_context *gc, const char *call, const s2d_sprite *sprite, const s2di_texture *texture);

/* Under an effect. Tiles have no gaps to put back, and those that each take a quad do not grow at all. */
s2di_growth s2di_growth_of(const s2di_view *view, const s2d_sprite *sprite);

/* For a texture that is ready, and a source that passed. Under an effect, `at` is where the grown sprite goes. `share`
 * is NULL, or as s2di_draw_piece takes it. */
void s2di_write_unusual(s2d_context *gc, const char *call, const s2d_sprite *sprite, s2di_texture *texture,
                        s2di_corners at, const s2d_rect *share);

#endif
