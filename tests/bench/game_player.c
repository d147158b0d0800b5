#include "bench/game_player.h"

static const s2d_emitter everywhere = {.position = {SCREEN_WIDTH / 2.0F, SCREEN_HEIGHT / 2.0F},
                                       .position_variation = {SCREEN_WIDTH / 2.0F, SCREEN_HEIGHT / 2.0F},
                                       .velocity_variation = {20, 20},
                                       .rate = SPARKS / SPARK_SECONDS};

game game_create(s2d_context *gc, const scene *s, const s2d_texture *textures) {
    game g = {.ball = textures[BALL_TEXTURE], .font = s2d_font_load(gc, s->font_path)};
    g.light_map = s2d_texture_create(gc, &(s2d_texture_desc){SCREEN_WIDTH / LIGHT_MAP_SHRINK,
                                                             SCREEN_HEIGHT / LIGHT_MAP_SHRINK, .render_target = true});
    s2d_begin_mesh(gc);
    for (int row = 0; row < MAP_ROWS; row++)
        for (int column = 0; column < MAP_COLUMNS; column++)
            s2d_draw_sprite(gc, &(s2d_sprite){textures[TILE_TEXTURE],
                                              {(float)(column * MAP_TILE), (float)(row * MAP_TILE)},
                                              {MAP_TILE, MAP_TILE},
                                              .source = grid_cell(s->spec.texture_size, map_cell(column, row)),
                                              .color = S2D_WHITE});
    g.map = s2d_end_mesh(gc);
    g.sparks = s2d_particles_create(gc, &(s2d_particles_desc){.capacity = SPARKS,
                                                              .texture = g.ball,
                                                              .lifetime = SPARK_SECONDS,
                                                              .gravity = {0, 8},
                                                              .start_size = SPARK_SIZE,
                                                              .end_size = SPARK_SIZE,
                                                              .additive = 255});
    for (int i = 0; i < 40; i++)
        s2d_particles_update(gc, g.sparks, &everywhere, 0.1F);
    return g;
}

void game_draw_back(s2d_context *gc, const game *g, uint32_t frame) {
    s2d_sprite layer = s2d_sprite_of(gc, g->ball);
    layer.size = (s2d_vec2){LAYER_TILES * LAYER_TILE, LAYER_TILE};
    layer.tiling = (s2d_vec2){LAYER_TILES, 1};
    for (int i = 0; i < LAYERS; i++) {
        layer.position = layer_corner(i, frame);
        s2d_draw_sprite(gc, &layer);
    }
    s2d_push_transform(gc);
    s2d_translate(gc, -game_scroll(frame), 0);
    s2d_draw_mesh(gc, g->map);
    s2d_pop_transform(gc);
}

static void draw_lights(s2d_context *gc, const game *g, const scene *s) {
    s2d_push_target(gc, g->light_map);
    s2d_clear(gc, AMBIENT);
    s2d_scale(gc, 1.0F / LIGHT_MAP_SHRINK, 1.0F / LIGHT_MAP_SHRINK);
    s2d_sprite light = s2d_sprite_of(gc, g->ball);
    light.size = (s2d_vec2){LIGHT_SIZE, LIGHT_SIZE};
    light.origin = (s2d_vec2){0.5F, 0.5F};
    light.additive = 255;
    for (const entity *e = s->entities; e < s->entities + LIGHTS; e++) {
        light.position = (s2d_vec2){e->x, e->y};
        light.color = entity_color(e);
        s2d_draw_sprite(gc, &light);
    }
    s2d_pop_target(gc);
    s2d_set_blend(gc, S2D_BLEND_MULTIPLY);
    s2d_run_effect(gc, (s2d_effect){0}, g->light_map, (s2d_texture){0});
    s2d_set_blend(gc, S2D_BLEND_ALPHA);
}

static void draw_hud(s2d_context *gc, const game *g, uint32_t frame) {
    const s2d_text_style style = {.font = g->font, .size = HUD_TEXT_SIZE, .color = S2D_WHITE};
    for (int panel = 0; panel < PANELS; panel++) {
        s2d_push_clip(gc, panel_box(panel));
        s2d_fill_rect(gc, panel_box(panel), PANEL_COLOR);
        for (int row = 0; row < PANEL_ROWS; row++) {
            const s2d_rect bar = bar_box(panel, row);
            char label[LABEL_LENGTH + 1];
            hud_label(panel, row, frame, label);
            s2d_fill_rect(gc, bar, BAR_COLOR);
            s2d_draw_text(gc, label, (s2d_vec2){bar.x, bar.y}, &style);
        }
        s2d_pop_clip(gc);
    }
}

void game_draw_front(s2d_context *gc, const game *g, const scene *s, uint32_t frame) {
    s2d_particles_update(gc, g->sparks, &everywhere, FRAME_SECONDS);
    s2d_draw_particles(gc, g->sparks);
    draw_lights(gc, g, s);
    draw_hud(gc, g, frame);
}

void game_bake_glyphs(scene *s) {
    const int side = s->spec.texture_size;
    s2d_context *gc = s2d_context_create_headless(NULL);
    const s2d_text_style style = {.font = s2d_font_load(gc, s->font_path), .size = HUD_TEXT_SIZE, .color = S2D_WHITE};
    s2d_begin_frame(gc, side, side, 1);
    for (int code = ' '; code <= '~'; code++) {
        const char text[] = {(char)code, 0};
        const s2d_rect cell = grid_cell(side, code);
        s2d_draw_text(gc, text, (s2d_vec2){cell.x, cell.y}, &style);
        s->advances[code] = s2d_measure_text(gc, text, &style).x;
    }
    s2d_read_pixels(gc, 0, 0, side, side, s->texels + (ptrdiff_t)(GLYPH_TEXTURE - 1) * side * side);
    s2d_end_frame(gc);
    s2d_context_destroy(gc);
}
