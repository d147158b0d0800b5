/* Drag to pan an island map, scroll to zoom and hold Q or E to turn it, while a second camera shows where you are. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/island.h"
#include "support/scatter.h"

enum { MAP_CELLS = 96, CELL = 32, MAP_SIZE = MAP_CELLS * CELL };

static s2d_color land_color(int column, int row) {
    const s2d_color color = terrain_color(island_terrain(column, row, MAP_CELLS));
    return s2d_color_mix(color, S2D_BLACK, scatter(row * MAP_CELLS + column, 0, 0, 0.08F));
}

/* Only the cells that the camera shows. */
static void draw_map(s2d_context *gc, s2d_rect view) {
    for (int row = (int)fmaxf(view.y / CELL, 0); row < MAP_CELLS && (float)(row * CELL) < view.y + view.h; row++)
        for (int column = (int)fmaxf(view.x / CELL, 0); column < MAP_CELLS && (float)(column * CELL) < view.x + view.w;
             column++)
            s2d_fill_rounded_rect(gc,
                                  (s2d_rect){(float)(column * CELL) + 1, (float)(row * CELL) + 1, CELL - 2, CELL - 2},
                                  6, land_color(column, row));
}

static void draw_overview(s2d_context *gc, const s2d_camera *camera) {
    const s2d_vec2 screen = s2d_viewport_size(gc);
    const s2d_vec2 seen[] = {
        s2d_screen_to_world(gc, camera, (s2d_vec2){0, 0}), s2d_screen_to_world(gc, camera, (s2d_vec2){screen.x, 0}),
        s2d_screen_to_world(gc, camera, screen), s2d_screen_to_world(gc, camera, (s2d_vec2){0, screen.y})};
    const s2d_rect whole_map = {0, 0, MAP_SIZE, MAP_SIZE};
    const s2d_camera overview = s2d_camera_of(whole_map);
    const s2d_rect inset = {screen.x - 216, 24, 192, 192};
    s2d_fill_rounded_rect(gc, (s2d_rect){inset.x - 6, inset.y - 6, inset.w + 12, inset.h + 12}, 8, s2d_rgb(0x0C1C30));
    s2d_push_viewport(gc, inset);
    s2d_push_camera(gc, &overview);
    draw_map(gc, whole_map);
    s2d_stroke_polyline(gc, seen, 4, &(s2d_stroke){.width = 32, .color = S2D_WHITE, .closed = true});
    s2d_pop_camera(gc);
    s2d_pop_viewport(gc);
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Camera"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    s2d_camera camera = {.position = {1500, 1900}, .zoom = 0.6F, .rotation = 0.25F};
    while (s2d_window_begin_frame(window)) {
        const int turning = s2d_key_down(window, S2D_KEY_E) - s2d_key_down(window, S2D_KEY_Q);
        s2d_camera_control(
            gc, &camera,
            &(s2d_camera_input){
                .pointer = s2d_mouse_position(window),
                .drag = s2d_mouse_down(window, S2D_MOUSE_LEFT) ? s2d_mouse_delta(window) : (s2d_vec2){0, 0},
                .wheel = s2d_mouse_wheel(window).y,
                .turn = (float)turning * s2d_window_delta_time(window),
            });
        s2d_clear(gc, s2d_rgb(0x0C1C30));
        s2d_push_camera(gc, &camera);
        draw_map(gc, s2d_camera_bounds(gc, &camera));
        s2d_pop_camera(gc);
        draw_overview(gc, &camera);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
