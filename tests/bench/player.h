/* Draws a scene with simple2d, for the benchmark and for the test of its draw calls. */
#ifndef S2D_BENCH_PLAYER_H
#define S2D_BENCH_PLAYER_H

#include "bench/peer.h"

typedef struct player player;

bool player_plays(const scene_spec *spec, way how);

/* What it makes in the context lasts as long as the context. */
player *player_create(s2d_context *gc, const scene *s, way how);
void player_destroy(player *p);

/* One whole frame. */
void player_draw(player *p, uint32_t frame);

/* The scene's items, with textures made in this context. The caller frees them. */
s2d_sprite *load_sprites(s2d_context *gc, const scene *s);

/* The scene's cells, as a packer would describe them. */
s2d_sheet load_packed_sheet(s2d_context *gc, const scene *s, s2d_texture texture);

/* Effects that multiply a texel by `s2d_params`, or by the uniform "tint". */
s2d_effect make_params_effect(s2d_context *gc);
s2d_effect make_uniform_effect(s2d_context *gc);

/* A pool that stays full, and on the screen, while it is updated with the emitter that this fills in. */
s2d_particles make_particles(s2d_context *gc, const s2d_sprite *look, size_t count, s2d_emitter *emitter);

#endif
