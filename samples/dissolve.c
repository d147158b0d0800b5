/* Thousands of sprites flash and burn away, each at its own moment, in one draw call: their params never flush. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/pixel_art.h"

enum { BUNNIES = 2000 };

/* s2d_params holds the flash, how much has dissolved, and a seed. */
static const char effect_source[] =
    "vec4 effect(vec4 color, vec2 uv) {\n"
    "    vec4 texel = s2d_texel(uv) * color;\n"
    "    vec2 grain = floor(uv * s2d_texture_size) + s2d_params.z;\n"
    "    float noise = fract(sin(dot(grain, vec2(17.31, 41.77))) * 9511.3);\n"
    "    float left = noise + 0.3 - 1.3 * s2d_params.y;\n"
    "    vec3 shown = left < 0.3 ? vec3(1.0, 0.25 + 2.0 * left, 0.1) : mix(texel.rgb, vec3(1.0), s2d_params.x);\n"
    "    return vec4(shown, left > 0.0 ? texel.a : 0.0);\n"
    "}\n";

/* Waves spread from the middle. Each flashes the sprites it reaches and burns them away, and then they grow back. */
static s2d_vec4 params_at(s2d_vec2 position, float seconds, int index) {
    const float waves = seconds * 0.15F - logf(hypotf(position.x, position.y)) / 2.2F;
    const float since_hit = waves - floorf(waves);
    const float flash = fmaxf(1 - since_hit * 7, 0);
    const float dissolved = fminf(fmaxf(1.1F - fabsf(since_hit - 0.37F) * 4.4F, 0), 1);
    return (s2d_vec4){flash, dissolved, (float)(index % 61), 0};
}

int main(void) {
    static s2d_sprite sprites[BUNNIES];
    static s2d_vec4 params[BUNNIES];
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Hit flash and dissolve"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_program program =
        s2d_program_create(gc, &(s2d_program_desc){.effect_source = effect_source, .label = "dissolve"});
    s2d_sprite bunny = s2d_sprite_of(gc, bunny_texture(gc));
    bunny.origin = (s2d_vec2){0.5F, 0.5F};
    for (int i = 0; i < BUNNIES; i++) { /* a sunflower's spiral, which shrinks towards its middle */
        const float radius = 760 * expf((float)i / -800);
        const float angle = (float)i * 2.3999632F;
        bunny.position = (s2d_vec2){radius * cosf(angle), radius * sinf(angle)};
        bunny.size = (s2d_vec2){radius / 11, radius / 11};
        bunny.color = s2d_color_from_hsv(0.6F + bunny.position.x / 3600, 0.6F, 0.85F);
        sprites[i] = bunny;
    }

    while (s2d_window_begin_frame(window)) {
        for (int i = 0; i < BUNNIES; i++)
            params[i] = params_at(sprites[i].position, (float)s2d_window_time(window) - 1.9F, i);
        s2d_clear(gc, s2d_rgb(0x12101E));
        s2d_push_camera(gc, &(s2d_camera){.size = {1280, 720}});
        s2d_set_program(gc, program);
        s2d_draw_sprites_with_params(gc, sprites, params, BUNNIES);
        s2d_pop_camera(gc);
        s2d_draw_stats_overlay(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
