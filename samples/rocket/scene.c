#include "scene.h"

#include <math.h>
#include <stdio.h>

#include "../support/scatter.h"
#include "art.h"
#include "lettering.h"

/* Every window shows at least this much, and the camera looks this far ahead of the rocket. */
enum { VIEW_WIDTH = 1100, CAMERA_LEAD = 240 };

/* For lettering. Its origin is the middle of the screen. */
static const s2d_camera screen_camera = {.size = {VIEW_WIDTH, WORLD_HEIGHT}};

rocket_scene scene_create(s2d_context *gc, uint32_t seed) {
    rocket_scene scene = {
        .game = game_start(seed), .before = game_start(seed), .camera_y = WORLD_HEIGHT / 2.0F, .post = post_create(gc)};
    scene.smoke = s2d_particles_create(gc, &(s2d_particles_desc){
                                               .lifetime = 1.3F,
                                               .lifetime_variation = 0.4F,
                                               .gravity = {0, -50},
                                               .drag = 2.5F,
                                               .start_size = 14,
                                               .end_size = 78,
                                               .size_variation = 0.4F,
                                               .start_color = s2d_rgba(0x9C88B048),
                                               .end_color = s2d_rgba(0x50447C00),
                                           });
    scene.fire = s2d_particles_create(gc, &(s2d_particles_desc){
                                              .lifetime = 0.26F,
                                              .lifetime_variation = 0.14F,
                                              .drag = 2,
                                              .start_size = 26,
                                              .end_size = 8,
                                              .size_variation = 0.35F,
                                              .start_color = s2d_rgba(0xFF781C48),
                                              .end_color = s2d_rgba(0xFF184010),
                                              .additive = 255,
                                          });
    scene.sparks = s2d_particles_create(gc, &(s2d_particles_desc){
                                                .lifetime = 0.9F,
                                                .lifetime_variation = 0.5F,
                                                .gravity = {0, 260},
                                                .drag = 1.5F,
                                                .start_size = 7,
                                                .end_size = 2,
                                                .size_variation = 0.4F,
                                                .start_color = s2d_rgb(0xFFE8A0),
                                                .end_color = s2d_rgba(0xFF502880),
                                                .additive = 255,
                                            });
    return scene;
}

static float approach(float value, float goal, float share) {
    return value + (goal - value) * share;
}

static void update_exhaust(s2d_context *gc, const rocket_scene *scene, float seconds) {
    const game_state *game = &scene->game;
    const float alive = game->phase == PHASE_OVER ? 0 : 1;
    s2d_emitter nozzle = {
        .position = {game->position.x - 48 * game->heading.x, game->position.y - 48 * game->heading.y},
        .position_variation = {2, 2},
        .velocity_variation = {45, 45},
        .speed = 230,
        .speed_variation = 60,
        .direction = atan2f(-game->heading.y, -game->heading.x),
        .rate = 520 * scene->flame * alive,
    };
    s2d_particles_update(gc, scene->fire, &nozzle, seconds);
    nozzle.rate = 190 * scene->flame * alive;
    s2d_particles_update(gc, scene->smoke, &nozzle, seconds);
    nozzle.velocity_variation = (s2d_vec2){130, 130};
    nozzle.rate = game->engine_on ? 70 : 0;
    s2d_particles_update(gc, scene->sparks, &nozzle, seconds);
}

static void explode(s2d_context *gc, const rocket_scene *scene) {
    s2d_emitter blast = {
        .position = scene->game.position, .position_variation = {20, 14}, .velocity_variation = {260, 260}};
    s2d_particles_burst(gc, scene->smoke, &blast, 120);
    blast.velocity_variation = (s2d_vec2){480, 480};
    s2d_particles_burst(gc, scene->fire, &blast, 600);
    blast.velocity_variation = (s2d_vec2){720, 720};
    s2d_particles_burst(gc, scene->sparks, &blast, 350);
}

void scene_step(s2d_context *gc, rocket_scene *scene, bool held) {
    game_state *game = &scene->game;
    scene->before = *game;
    game_step(game, held);
    scene->seconds += (double)STEP_SECONDS;
    if (scene->before.phase == PHASE_OVER && game->phase == PHASE_FLYING) {
        scene->before = *game;
        s2d_particles_reset(gc, scene->smoke);
        s2d_particles_reset(gc, scene->fire);
        s2d_particles_reset(gc, scene->sparks);
    }
    if (scene->before.phase == PHASE_FLYING && game->phase == PHASE_OVER)
        explode(gc, scene);

    scene->flame = approach(scene->flame, game->engine_on ? 1 : game->phase == PHASE_MENU ? 0.55F : 0.15F, 0.2F);
    scene->score_flash = game->score > scene->before.score ? 1 : fmaxf(scene->score_flash - 4 * STEP_SECONDS, 0);
    scene->camera_y = approach(scene->camera_y, approach(WORLD_HEIGHT / 2.0F, game->position.y, 0.08F), 0.04F);
    update_exhaust(gc, scene, STEP_SECONDS);
}

static void draw_world(s2d_context *gc, const rocket_scene *scene, float share) {
    const game_state *game = &scene->game;
    const float seconds = (float)scene->seconds;
    const s2d_vec2 position = {approach(scene->before.position.x, game->position.x, share),
                               approach(scene->before.position.y, game->position.y, share)};
    const float shake = game->phase == PHASE_OVER ? 14 * expf(-7 * STEP_SECONDS * (float)game->phase_steps) : 0;
    const s2d_camera camera = {.position = {position.x + CAMERA_LEAD + shake * sinf(seconds * 71),
                                            scene->camera_y + shake * sinf(seconds * 53)},
                               .size = {VIEW_WIDTH, WORLD_HEIGHT}};
    const s2d_rect view = s2d_camera_bounds(gc, &camera);

    s2d_push_camera(gc, &camera);
    draw_backdrop(gc, view, seconds);
    s2d_draw_particles(gc, scene->smoke);
    draw_cave(gc, view, game->seed, seconds);
    s2d_draw_particles(gc, scene->fire);
    s2d_draw_particles(gc, scene->sparks);
    if (game->phase != PHASE_OVER)
        draw_rocket(gc, position, atan2f(game->heading.y, game->heading.x),
                    scene->flame * scatter(game->phase_steps / 3, 0, 0.85F, 1.15F));
    s2d_pop_camera(gc);
}

static void draw_words(s2d_context *gc, const rocket_scene *scene) {
    const game_state *game = &scene->game;
    const s2d_color pale = s2d_rgb(0xA0A8C8);
    const bool blink = game->phase_steps % STEPS_PER_SECOND < STEPS_PER_SECOND * 2 / 3;
    char line[64];
    s2d_push_camera(gc, &screen_camera);
    if (game->phase == PHASE_MENU) {
        draw_lettering(gc, "ROCKET", (s2d_vec2){0, -190}, 100, neon_color(0, (float)scene->seconds * 4));
        draw_lettering(gc, blink ? "PRESS SPACE OR TAP" : "", (s2d_vec2){0, 150}, 30, S2D_WHITE);
        draw_lettering(gc, "HOLD TO CLIMB   F3 STATISTICS   ESC QUIT", (s2d_vec2){0, 290}, 13, pale);
    } else if (game_can_restart(game)) {
        s2d_draw_shadow(gc, (s2d_rect){-400, -170, 800, 340}, 80, 90, s2d_rgba(0x060618D8));
        snprintf(line, sizeof line, "SCORE %d   BEST %d", game->score, game->best);
        draw_lettering(gc, "GAME OVER", (s2d_vec2){0, -70}, 62, s2d_rgb(0xFF4C64));
        draw_lettering(gc, line, (s2d_vec2){0, 25}, 26, pale);
        draw_lettering(gc, blink ? "PRESS SPACE OR TAP" : "", (s2d_vec2){0, 100}, 20, S2D_WHITE);
    }
    s2d_pop_camera(gc);
}

static void draw_score(s2d_context *gc, const rocket_scene *scene) {
    const s2d_vec2 corner = {s2d_camera_bounds(gc, &screen_camera).x + 110, -258};
    char digits[16];
    snprintf(digits, sizeof digits, "%d", scene->game.score);
    s2d_push_camera(gc, &screen_camera);
    s2d_draw_shadow(gc, (s2d_rect){corner.x - 70, corner.y - 42, 140, 100}, 30, 36, s2d_rgba(0x060618B0));
    draw_lettering(gc, digits, corner, 46 + 14 * scene->score_flash,
                   s2d_color_mix(S2D_WHITE, s2d_rgb(0xFFD86C), scene->score_flash));
    draw_lettering(gc, "SCORE", (s2d_vec2){corner.x - 8, corner.y + 46}, 11, s2d_rgb(0xA8A4D8));
    s2d_pop_camera(gc);
}

void scene_draw(s2d_context *gc, const rocket_scene *scene, float unspent_seconds, float pixel_ratio) {
    post_begin(gc, &scene->post, pixel_ratio);
    draw_world(gc, scene, unspent_seconds / STEP_SECONDS);
    draw_words(gc, scene);
    post_end(gc, &scene->post);
    if (scene->game.phase == PHASE_FLYING)
        draw_score(gc, scene); /* after the vignette, which would dim its corner */
}
