/* Sprites, for the producers that are built on them. */
#ifndef S2DI_DRAW_SPRITE_H
#define S2DI_DRAW_SPRITE_H

#include <simple2d/sprite.h>

/* s2d_draw_sprites_with_params under another call's name. `params` may be NULL. */
void s2di_draw_sprites(s2d_context *gc, const char *call, const s2d_sprite *sprites, const s2d_vec4 *params,
                       size_t count);

#endif
