/* The scene "game", through simple2d. */
#ifndef S2D_BENCH_GAME_PLAYER_H
#define S2D_BENCH_GAME_PLAYER_H

#include "bench/game.h"

typedef struct {
    s2d_texture ball, light_map;
    s2d_mesh map;
    s2d_particles sparks;
    s2d_font font;
} game;

game game_create(s2d_context *gc, const scene *s, const s2d_texture *textures);

/* All that lies behind the characters, and all in front of them. */
void game_draw_back(s2d_context *gc, const game *g, uint32_t frame);
void game_draw_front(s2d_context *gc, const game *g, const scene *s, uint32_t frame);

/* Gives the scene a bitmap font, for peers that have no text. That is also their fastest way to draw it. */
void game_bake_glyphs(scene *s);

#endif
