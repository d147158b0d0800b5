/* A map of 65,536 tiles, recorded once as a mesh and replayed each frame for next to no CPU time. The pixel-art
 * filter lets it pan and zoom freely, with no shimmer and no blur. Drag to pan, and scroll to zoom. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/island.h"
#include "support/scatter.h"

enum { MAP_TILES = 256, ISLAND_TILES = 64, TILE = 8, VARIETIES = 2 };

/* A digit darkens the terrain's colour, and a plus lightens it. */
static const char *const patterns[][TILE] = {
    {"00000000", "00000000", "0++00000", "+00+0000", "00000000", "00000++0", "0000+00+", "00000000"}, /* waves */
    {"00000000", "01010000", "00100000", "00000000", "00000000", "00001010", "00000100", "00000000"}, /* tufts */
    {"000+0000", "00++2000", "00++2000", "0+++2200", "0+++2200", "++++2220", "00033000", "00133100"}, /* a tree */
    {"00000000", "000++000", "00++1200", "0++01220", "0+001220", "+0011222", "00111222", "00000000"}, /* a peak */
};

/* A row of plain tiles, one for each terrain, above a row with patterns. */
static s2d_sheet make_tiles(s2d_context *gc) {
    s2d_color pixels[VARIETIES * TILE][TERRAINS * TILE];
    for (int y = 0; y < VARIETIES * TILE; y++) {
        for (int x = 0; x < TERRAINS * TILE; x++) {
            const int terrain = x / TILE;
            const int pattern = (terrain >= SAND) + (terrain >= MEADOW) + (terrain >= ROCK);
            const int mark = y < TILE ? '0' : patterns[pattern][y - TILE][x % TILE];
            pixels[y][x] = mark == '+' ? s2d_color_mix(terrain_color(terrain), S2D_WHITE, 0.22F)
                                       : s2d_color_mix(terrain_color(terrain), S2D_BLACK, 0.17F * (float)(mark - '0'));
        }
    }
    const s2d_texture_desc desc = {
        .width = TERRAINS * TILE, .height = VARIETIES * TILE, .pixels = pixels[0], .filter = S2D_FILTER_NEAREST};
    return s2d_sheet_from_grid(gc, s2d_texture_create(gc, &desc),
                               &(s2d_grid_desc){.frame_width = TILE, .frame_height = TILE});
}

static s2d_mesh record_map(s2d_context *gc, s2d_sheet tiles) {
    s2d_begin_mesh(gc);
    for (int row = 0; row < MAP_TILES; row++) {
        for (int column = 0; column < MAP_TILES; column++) {
            const int terrain = island_terrain(column % ISLAND_TILES, row % ISLAND_TILES, ISLAND_TILES);
            const bool has_pattern = scatter(row * MAP_TILES + column, 0, 0, 1) < (terrain >= FOREST ? 0.9F : 0.2F);
            const s2d_frame tile = s2d_sheet_frame(gc, tiles, (size_t)terrain + (has_pattern ? TERRAINS : 0));
            s2d_draw_frame(gc, tile, (float)(column * TILE), (float)(row * TILE));
        }
    }
    return s2d_end_mesh(gc);
}

/* The filter smooths the edges within one sprite. So the tiles that show go into a target, texel for texel, and that is
 * the one sprite. */
static void draw_map(s2d_context *gc, s2d_mesh map, s2d_texture target, const s2d_camera *camera) {
    const s2d_rect shown = s2d_camera_bounds(gc, camera);
    const s2d_vec2 corner = {floorf(shown.x) - 1, floorf(shown.y) - 1};
    const s2d_vec2 size = {ceilf(shown.w) + 3, ceilf(shown.h) + 3};
    const s2d_vec2 room = s2d_texture_size(gc, target);
    s2d_texture_resize(gc, target, (int)fmaxf(room.x, size.x), (int)fmaxf(room.y, size.y));
    s2d_push_target(gc, target);
    s2d_push_clip(gc, (s2d_rect){0, 0, size.x, size.y});
    s2d_clear(gc, terrain_color(DEEP_SEA));
    s2d_translate(gc, -corner.x, -corner.y);
    s2d_draw_mesh(gc, map);
    s2d_pop_clip(gc);
    s2d_pop_target(gc);

    s2d_push_camera(gc, camera);
    s2d_draw_texture(gc, target, corner.x, corner.y);
    s2d_pop_camera(gc);
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Tile map"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_mesh map = record_map(gc, make_tiles(gc));
    const s2d_texture target = s2d_texture_create(
        gc, &(s2d_texture_desc){.width = 1, .height = 1, .render_target = true, .filter = S2D_FILTER_PIXEL_ART});
    s2d_camera camera = {0};
    bool is_touring = true;

    while (s2d_window_begin_frame(window)) {
        const bool drags = s2d_mouse_down(window, S2D_MOUSE_LEFT);
        const s2d_camera_input input = {.pointer = s2d_mouse_position(window),
                                        .drag = drags ? s2d_mouse_delta(window) : (s2d_vec2){0, 0},
                                        .wheel = s2d_mouse_wheel(window).y,
                                        .min_zoom = 1,
                                        .max_zoom = 64};
        is_touring = is_touring && !drags && input.wheel == 0;
        if (is_touring) {
            const float angle = (float)s2d_window_time(window) / 16 + 0.72F;
            camera.position = (s2d_vec2){1024 + 360 * cosf(angle), 1024 + 360 * sinf(angle)};
            camera.zoom = 3.4F * exp2f(0.8F * sinf((float)s2d_window_time(window) / 4));
        }
        s2d_camera_control(gc, &camera, &input);
        draw_map(gc, map, target, &camera);
        s2d_draw_stats_overlay(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
