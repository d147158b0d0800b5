/* A fountain, a comet and fireworks: particles at a steady rate, along a moving emitter's trail, and in bursts. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/scatter.h"

static s2d_particles make_pool(s2d_context *gc, float gravity, float drag, float size, uint32_t start, uint32_t end) {
    return s2d_particles_create(gc, &(s2d_particles_desc){
                                        .capacity = 20000,
                                        .lifetime = 1.6F,
                                        .lifetime_variation = 0.6F,
                                        .gravity = {0, gravity},
                                        .drag = drag,
                                        .start_size = size,
                                        .end_size = size / 2,
                                        .size_variation = 0.5F,
                                        .start_color = s2d_rgba(start),
                                        .end_color = s2d_rgba(end),
                                        .additive = 255,
                                    });
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Particles"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_particles water = make_pool(gc, 800, 0, 8, 0x3890FFB0, 0x30F0D020);
    const s2d_particles comet = make_pool(gc, -20, 1, 12, 0xFF9038A0, 0xFF205000);
    const s2d_particles fireworks = make_pool(gc, 70, 2.6F, 8, 0xFFD8F8FF, 0xA030FF00);
    const s2d_emitter fountain = {
        .position = {0, 340}, .velocity = {0, -680}, .velocity_variation = {150, 130}, .rate = 6000};
    s2d_particles_update(gc, water, &fountain, 3); /* so that it starts in full flow */

    int burst_count = 0;
    while (s2d_window_begin_frame(window)) {
        const float now = (float)s2d_window_time(window);
        const float seconds = s2d_window_delta_time(window);
        const s2d_emitter head = {.position = {-400 + 150 * cosf(now * 4), 220 * sinf(now * 4 + 0.5F)},
                                  .velocity_variation = {55, 55},
                                  .rate = 4000};
        for (; (float)burst_count * 0.35F <= now; burst_count++) {
            const s2d_emitter shell = {
                .position = {scatter(burst_count, 0, 280, 480), 130 - (float)(burst_count % 3) * 160},
                .speed = 250,
                .speed_variation = 170,
                .direction_variation = 3.1416F};
            s2d_particles_burst(gc, fireworks, &shell, 700);
        }
        s2d_particles_update(gc, water, &fountain, seconds);
        s2d_particles_update(gc, comet, &head, seconds);
        s2d_particles_update(gc, fireworks, NULL, seconds);

        s2d_clear(gc, s2d_rgb(0x0A0A18));
        s2d_push_camera(gc, &(s2d_camera){.size = {1280, 720}});
        s2d_draw_particles(gc, water);
        s2d_draw_particles(gc, comet);
        s2d_draw_particles(gc, fireworks);
        s2d_pop_camera(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
