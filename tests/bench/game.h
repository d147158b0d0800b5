/* What a frame of the scene "game" holds, for every peer. The characters are the scene's entities. */
#ifndef S2D_BENCH_GAME_H
#define S2D_BENCH_GAME_H

#include "bench/scene.h"

enum { CHARACTER_TEXTURE = 1, TILE_TEXTURE, BALL_TEXTURE, GLYPH_TEXTURE };
enum { LAYERS = 3, LAYER_TILE = 256, LAYER_TILES = SCREEN_WIDTH / LAYER_TILE + 1 };
enum { MAP_TILE = 16, MAP_COLUMNS = 256, MAP_ROWS = SCREEN_HEIGHT / MAP_TILE };
enum { SPARKS = 5000, SPARK_SIZE = 3, LIGHTS = 64, LIGHT_SIZE = 240, LIGHT_MAP_SHRINK = 2 };
enum { PANELS = 4, PANEL_ROWS = 8, ROW_HEIGHT = 16, HUD_TEXT_SIZE = 12 };

#define AMBIENT ((s2d_color){150, 150, 180, 255})
#define PANEL_COLOR ((s2d_color){10, 12, 20, 220})
#define BAR_COLOR ((s2d_color){40, 120, 70, 255})
#define SPARK_SECONDS 2.0F

static inline float game_scroll(uint32_t frame) {
    return (float)(frame % 64);
}

static inline s2d_vec2 layer_corner(int layer, uint32_t frame) {
    return (s2d_vec2){-game_scroll(frame) * (float)(layer + 1) / 4, (float)(layer * 200)};
}

static inline int map_cell(int column, int row) {
    return (column * 7 + row * 31 + column * row) % MAX_CELLS;
}

static inline s2d_rect panel_box(int panel) {
    return (s2d_rect){(float)(20 + panel * 320), 20, 140, PANEL_ROWS * ROW_HEIGHT - 6};
}

static inline s2d_rect bar_box(int panel, int row) {
    const s2d_rect box = panel_box(panel);
    return (s2d_rect){box.x + 4, box.y + (float)(row * ROW_HEIGHT), (float)(40 + (panel + row * 5) * 13 % 120), 14};
}

/* Each panel's first label is new in every frame. */
static inline void hud_label(int panel, int row, uint32_t frame, char out[LABEL_LENGTH + 1]) {
    write_label((size_t)(panel * PANEL_ROWS + row) + (row == 0 ? 100 * (size_t)frame : 0), out);
}

#endif
