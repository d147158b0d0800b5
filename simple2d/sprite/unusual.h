/* Sprites that are tiled, or whose source is fractional, leaves the texture, or goes to a program that knows no
 * regions.
 */
#ifndef S2DI_SPRITE_UNUSUAL_H
#define S2DI_SPRITE_UNUSUAL_H

#include "sprite/sprite.h"

/* False if there is nothing to draw, with a report if the sprite is at fault. Ask before the texture is bound, because
 * a mesh must not depend on the texture of a sprite that was skipped. */
bool s2di_check_source(s2d_context *gc, const char *call, const s2d_sprite *sprite, const s2di_texture *texture);

/* For a texture that is ready, and a source that passed. */
void s2di_write_unusual(s2d_context *gc, const char *call, const s2d_sprite *sprite, s2di_texture *texture,
                        s2di_corners at);

#endif
