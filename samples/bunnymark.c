/* Bouncing sprites, drawn in bulk. Hold the left mouse button or Space for more; name an image file to bounce that. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/pixel_art.h"
#include "support/scatter.h"

enum { FIRST_BUNNIES = 2000, MORE_EACH_FRAME = 500, MAX_BUNNIES = 1000000, LONGEST_SIDE = 32, GRAVITY = 900 };

typedef struct {
    s2d_sprite sprites[MAX_BUNNIES];
    s2d_vec2 velocities[MAX_BUNNIES];
    int count;
} warren;

static void add_bunnies(warren *bunnies, s2d_sprite model, s2d_rect area, int more) {
    for (; more > 0 && bunnies->count < MAX_BUNNIES; more--) {
        const int i = bunnies->count++;
        model.position = (s2d_vec2){area.x + scatter(i, 0, 0, area.w), area.y + scatter(i, 1, 0, area.h)};
        model.color = s2d_color_from_hsv(scatter(i, 2, 0, 1), 0.4F, 1);
        bunnies->sprites[i] = model;
        bunnies->velocities[i] = (s2d_vec2){scatter(i, 3, -300, 300), scatter(i, 4, -800, 800)};
    }
}

static void move_bunnies(warren *bunnies, s2d_vec2 room, float seconds) {
    for (int i = 0; i < bunnies->count; i++) {
        s2d_vec2 *position = &bunnies->sprites[i].position;
        s2d_vec2 *velocity = &bunnies->velocities[i];
        if (position->x < 0 || position->x > room.x)
            velocity->x = copysignf(velocity->x, -position->x);
        if (position->y > room.y)
            velocity->y = scatter(i, 5, -1150, -300);
        velocity->y += GRAVITY * seconds;
        position->x += velocity->x * seconds;
        position->y += velocity->y * seconds;
    }
}

static void run(s2d_window *window, s2d_texture texture) {
    static warren bunnies;
    s2d_context *gc = s2d_window_context(window);
    s2d_sprite model = s2d_sprite_of(gc, texture);
    const float scale = LONGEST_SIDE / fmaxf(model.size.x, model.size.y);
    model.size = (s2d_vec2){model.size.x * scale, model.size.y * scale};

    while (s2d_window_begin_frame(window)) {
        const s2d_vec2 size = s2d_window_size(window);
        const s2d_vec2 mouse = s2d_mouse_position(window);
        if (bunnies.count == 0)
            add_bunnies(&bunnies, model, (s2d_rect){0, 0, size.x, size.y}, FIRST_BUNNIES);
        if (s2d_mouse_down(window, S2D_MOUSE_LEFT) || s2d_key_down(window, S2D_KEY_SPACE))
            add_bunnies(&bunnies, model, (s2d_rect){mouse.x, mouse.y, 0, 0}, MORE_EACH_FRAME);
        move_bunnies(&bunnies, (s2d_vec2){size.x - model.size.x, size.y - model.size.y}, s2d_window_delta_time(window));

        s2d_clear(gc, s2d_rgb(0x24304C));
        s2d_draw_sprites(gc, bunnies.sprites, (size_t)bunnies.count);
        s2d_draw_stats_overlay(gc);
        s2d_window_end_frame(window);
    }
}

int main(int argc, char **argv) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Bunnymark", .disable_vsync = true});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_texture texture = argc > 1 ? s2d_texture_load(gc, argv[1], NULL) : bunny_texture(gc);
    if (texture.id)
        run(window, texture);
    s2d_window_destroy(window);
    return texture.id ? 0 : 1;
}
