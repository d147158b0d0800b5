/* The scene "game", through SDL. Things of one texture are drawn together, since SDL flushes between textures. */
#include "bench/game.h"
#include "bench/sdl_job.h"
#include "support/random.h"

typedef struct {
    s2d_vec2 position, velocity;
    float age;
} spark;

struct sdl_game {
    SDL_Texture *light_map;
    look whole, grid[MAX_CELLS], glyphs[MAX_CELLS];
    uint8_t map[MAP_ROWS][MAP_COLUMNS];
    spark sparks[SPARKS];
    random_source random;
};

static spark emit_spark(random_source *random, float age) {
    const s2d_vec2 at = {random_between(random, 0, SCREEN_WIDTH), random_between(random, 0, SCREEN_HEIGHT)};
    return (spark){at, {random_between(random, -20, 20), random_between(random, -20, 20)}, age};
}

void sdl_game_open(job *j) {
    const int side = j->scene->spec.texture_size;
    struct sdl_game *g = j->game = must_allocate(1, sizeof *g);
    g->light_map = SDL_CreateTexture(j->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET,
                                     SCREEN_WIDTH / LIGHT_MAP_SHRINK, SCREEN_HEIGHT / LIGHT_MAP_SHRINK);
    SDL_SetTextureScaleMode(g->light_map, SDL_SCALEMODE_LINEAR);
    SDL_SetTextureBlendMode(g->light_map, SDL_BLENDMODE_MOD);
    g->whole = look_of((s2d_rect){0, 0, (float)side, (float)side}, false, side);
    for (int i = 0; i < MAX_CELLS; i++) {
        const s2d_rect cell = grid_cell(side, i);
        g->grid[i] = look_of(cell, false, side);
        g->glyphs[i] = look_of((s2d_rect){cell.x, cell.y, ROW_HEIGHT, ROW_HEIGHT}, false, side);
    }
    for (int row = 0; row < MAP_ROWS; row++)
        for (int column = 0; column < MAP_COLUMNS; column++)
            g->map[row][column] = (uint8_t)map_cell(column, row);
    for (int i = 0; i < SPARKS; i++)
        g->sparks[i] = emit_spark(&g->random, SPARK_SECONDS * (float)i / SPARKS);
}

static void draw_back(job *j, uint32_t frame) {
    const struct sdl_game *g = j->game;
    begin_run(j, j->textures[BALL_TEXTURE]);
    SDL_SetTextureBlendMode(j->texture, SDL_BLENDMODE_BLEND);
    for (int layer = 0; layer < LAYERS; layer++) {
        const s2d_vec2 at = layer_corner(layer, frame);
        for (int i = 0; i < LAYER_TILES; i++)
            put(j, &g->whole, (s2d_rect){at.x + (float)(i * LAYER_TILE), at.y, LAYER_TILE, LAYER_TILE}, S2D_WHITE);
    }
    begin_run(j, j->textures[TILE_TEXTURE]);
    const float scroll = game_scroll(frame);
    const int first = (int)scroll / MAP_TILE;
    for (int row = 0; row < MAP_ROWS; row++)
        for (int column = first; column <= first + SCREEN_WIDTH / MAP_TILE; column++)
            put(j, &g->grid[g->map[row][column]],
                (s2d_rect){(float)(column * MAP_TILE) - scroll, (float)(row * MAP_TILE), MAP_TILE, MAP_TILE},
                S2D_WHITE);
}

static void draw_sparks(job *j) {
    struct sdl_game *g = j->game;
    begin_run(j, j->textures[BALL_TEXTURE]);
    SDL_SetTextureBlendMode(j->texture, SDL_BLENDMODE_ADD);
    for (spark *s = g->sparks; s < g->sparks + SPARKS; s++) {
        s->age += FRAME_SECONDS;
        if (s->age >= SPARK_SECONDS)
            *s = emit_spark(&g->random, 0);
        s->velocity.y += 8 * FRAME_SECONDS;
        s->position.x += s->velocity.x * FRAME_SECONDS;
        s->position.y += s->velocity.y * FRAME_SECONDS;
        put(j, &g->whole, (s2d_rect){s->position.x, s->position.y, SPARK_SIZE, SPARK_SIZE},
            (s2d_color){255, 255, 255, (uint8_t)(255 - 255 / SPARK_SECONDS * s->age)});
    }
    end_run(j);
}

static void draw_lights(job *j) {
    const float size = (float)LIGHT_SIZE / LIGHT_MAP_SHRINK;
    SDL_SetRenderTarget(j->renderer, j->game->light_map);
    set_draw_color(j, AMBIENT);
    SDL_RenderClear(j->renderer);
    for (const entity *e = j->scene->entities; e < j->scene->entities + LIGHTS; e++)
        put(j, &j->game->whole,
            (s2d_rect){e->x / LIGHT_MAP_SHRINK - size / 2, e->y / LIGHT_MAP_SHRINK - size / 2, size, size},
            entity_color(e));
    end_run(j);
    SDL_SetRenderTarget(j->renderer, NULL);
    SDL_RenderTexture(j->renderer, j->game->light_map, NULL, NULL);
}

static void draw_panel(job *j, int panel, uint32_t frame) {
    const s2d_rect box = panel_box(panel);
    SDL_SetRenderClipRect(j->renderer, &(SDL_Rect){(int)box.x, (int)box.y, (int)box.w, (int)box.h});
    fill_rect(j, box, PANEL_COLOR);
    for (int row = 0; row < PANEL_ROWS; row++)
        fill_rect(j, bar_box(panel, row), BAR_COLOR);
    begin_run(j, j->textures[GLYPH_TEXTURE]);
    for (int row = 0; row < PANEL_ROWS; row++) {
        char label[LABEL_LENGTH + 1];
        hud_label(panel, row, frame, label);
        s2d_rect pen = bar_box(panel, row);
        for (const unsigned char *code = (unsigned char *)label; *code; pen.x += j->scene->advances[*code++])
            put(j, &j->game->glyphs[*code], (s2d_rect){pen.x, pen.y, ROW_HEIGHT, ROW_HEIGHT}, S2D_WHITE);
    }
    end_run(j);
}

void sdl_game_draw(job *j, uint32_t frame) {
    draw_back(j, frame);
    sdl_draw_characters(j, frame);
    draw_sparks(j);
    draw_lights(j);
    for (int panel = 0; panel < PANELS; panel++)
        draw_panel(j, panel, frame);
    SDL_SetRenderClipRect(j->renderer, NULL);
}
