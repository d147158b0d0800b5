/* A side-scroller: hold Space to fly a rocket between endless glowing pillars. */
#include <stdio.h>
#include <time.h>

#include "scene.h"

/* Where nobody is there to play, the autopilot flies this far on this seed. */
enum { DEMO_SEED = 4, DEMO_STEPS = 1258, DEMO_WIDTH = 1280, DEMO_HEIGHT = 720 };

static rocket_scene fly_demo(s2d_context *gc, int steps) {
    rocket_scene scene = scene_create(gc, DEMO_SEED);
    for (int i = 0; i < steps; i++)
        scene_step(gc, &scene, game_autopilot(&scene.game));
    return scene;
}

static bool save_demo_picture(const char *path) {
    s2d_context *gc = s2d_context_create_headless(NULL);
    if (!gc)
        return false;
    const rocket_scene scene = fly_demo(gc, DEMO_STEPS);
    s2d_begin_frame(gc, DEMO_WIDTH, DEMO_HEIGHT, 1);
    scene_draw(gc, &scene, 0, 1);
    s2d_end_frame(gc);
    const bool saved = s2d_save_png(gc, path);
    if (saved)
        printf("With no window, the autopilot scored %d and saved %s.\n", scene.game.score, path);
    s2d_context_destroy(gc);
    return saved;
}

static void show_progress(s2d_window *window, const game_state *game) {
    char title[64];
    snprintf(title, sizeof title, "Rocket: %sscore %d", game->phase == PHASE_OVER ? "game over, " : "", game->score);
    s2d_window_set_title(window, title);
}

static void play(s2d_window *window) {
    s2d_context *gc = s2d_window_context(window);
    const bool is_demo = s2d_window_is_capturing(window);
    /* A capture runs for a second, and so ends on the same picture as a run with no window. */
    rocket_scene scene = is_demo ? fly_demo(gc, DEMO_STEPS - STEPS_PER_SECOND) : scene_create(gc, (uint32_t)time(NULL));
    float unspent_seconds = 0;
    bool shows_statistics = false;
    bool tapped = false;

    while (s2d_window_begin_frame(window)) {
        if (s2d_key_pressed(window, S2D_KEY_ESCAPE))
            s2d_window_close(window);
        if (s2d_key_pressed(window, S2D_KEY_F11))
            s2d_window_set_fullscreen(window, !s2d_window_is_fullscreen(window));
        shows_statistics ^= s2d_key_pressed(window, S2D_KEY_F3);

        /* A fast display has frames with no step in them, so a tap waits for the next step. */
        const bool held = s2d_key_down(window, S2D_KEY_SPACE) || s2d_mouse_down(window, S2D_MOUSE_LEFT) ||
                          s2d_gamepad_down(window, 0, S2D_GAMEPAD_A);
        tapped |= s2d_key_pressed(window, S2D_KEY_SPACE) || s2d_mouse_pressed(window, S2D_MOUSE_LEFT);
        const game_state earlier = scene.game;
        for (int steps = game_steps_due(&unspent_seconds, s2d_window_delta_time(window)); steps > 0; steps--) {
            scene_step(gc, &scene, is_demo ? game_autopilot(&scene.game) : held || tapped);
            tapped = false;
        }
        if (scene.game.phase != earlier.phase || scene.game.score != earlier.score)
            show_progress(window, &scene.game);

        scene_draw(gc, &scene, unspent_seconds, s2d_window_pixel_ratio(window));
        if (shows_statistics)
            s2d_draw_stats_overlay(gc);
        s2d_window_end_frame(window);
    }
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Rocket"});
    if (!window)
        return save_demo_picture("rocket.png") ? 0 : 1;
    play(window);
    s2d_window_destroy(window);
    return 0;
}
