/* Coloured lights with shadows: each is masked and added to a target, which then multiplies the scene. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/scatter.h"

enum { COLUMNS = 5, PILLARS = 2 * COLUMNS, PILLAR_RADIUS = 34, LIGHTS = 3, REACH = 620, SLAB = 80 };

static const s2d_camera camera = {.size = {1280, 720}, .fit = S2D_FIT_CROP};

static s2d_vec2 pillar_center(int index) {
    return (s2d_vec2){(float)(index % COLUMNS - 2) * 240, index < COLUMNS ? -160.0F : 160.0F};
}

static s2d_vec2 light_position(int index, float seconds) {
    const float angle = seconds * 0.4F + (float)index * 2.1F;
    return (s2d_vec2){480 * cosf(angle), 70 * sinf(2 * angle)};
}

static void draw_hall(s2d_context *gc) {
    s2d_clear(gc, s2d_rgb(0x585460));
    for (int row = -5; row < 5; row++) {
        for (int column = -9; column < 9; column++) {
            const s2d_rect slab = {((float)column + (row % 2 ? 0.5F : 0)) * SLAB + 2, (float)row * SLAB + 2, SLAB - 4,
                                   SLAB - 4};
            s2d_fill_rounded_rect(gc, slab, 8,
                                  s2d_color_from_hsv(0.1F, 0.05F, scatter(row * 32 + column, 0, 0.75F, 0.95F)));
        }
    }
}

/* From where the light's rays graze the pillar, away to beyond its reach. */
static void draw_shadow(s2d_context *gc, s2d_vec2 light, s2d_vec2 pillar) {
    const float distance = fmaxf(hypotf(pillar.x - light.x, pillar.y - light.y), PILLAR_RADIUS + 1);
    const float toward = atan2f(pillar.y - light.y, pillar.x - light.x);
    const float spread = asinf(PILLAR_RADIUS / distance);
    s2d_vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        const float angle = i < 2 ? toward - spread : toward + spread;
        const float length = distance * cosf(spread) + (i == 1 || i == 2 ? REACH / cosf(spread) : 0);
        corners[i] = (s2d_vec2){light.x + length * cosf(angle), light.y + length * sinf(angle)};
    }
    s2d_fill_polygon(gc, corners, 4, S2D_WHITE);
}

static void add_light(s2d_context *gc, s2d_vec2 position, s2d_color color) {
    s2d_set_blend(gc, S2D_BLEND_ALPHA);
    s2d_begin_mask(gc);
    for (int i = 0; i < PILLARS; i++)
        draw_shadow(gc, position, pillar_center(i));
    s2d_push_mask(gc, S2D_MASK_OUTSIDE);
    const s2d_gradient falloff = {
        .kind = S2D_GRADIENT_RADIAL,
        .from = position,
        .to = {position.x + REACH, position.y},
        .stops = {{0, color}, {0.4F, s2d_color_fade(color, 0.4F)}, {1, S2D_TRANSPARENT}},
        .stop_count = 3,
    };
    s2d_set_blend(gc, S2D_BLEND_ADD);
    s2d_fill_circle_gradient(gc, position, REACH, &falloff);
    s2d_pop_mask(gc);
}

static void draw_light_map(s2d_context *gc, s2d_texture light_map, float seconds) {
    static const uint32_t colors[LIGHTS] = {0xFF9C40, 0x38B0FF, 0xE048A0};
    s2d_push_state(gc);
    s2d_push_target(gc, light_map);
    s2d_clear(gc, s2d_rgb(0x101020));
    s2d_push_camera(gc, &camera);
    for (int i = 0; i < LIGHTS; i++)
        add_light(gc, light_position(i, seconds), s2d_rgb(colors[i]));
    s2d_pop_state(gc); /* closes the camera and the target too */
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Lights"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_texture light_map =
        s2d_texture_create(gc, &(s2d_texture_desc){.width = 1, .height = 1, .render_target = true});

    while (s2d_window_begin_frame(window)) {
        /* Half the size costs a quarter, and softens the shadows. */
        const s2d_vec2 size = s2d_window_size(window);
        s2d_texture_resize(gc, light_map, (int)fmaxf(size.x / 2, 1), (int)fmaxf(size.y / 2, 1));
        const float seconds = (float)s2d_window_time(window);
        draw_light_map(gc, light_map, seconds);

        s2d_push_camera(gc, &camera);
        draw_hall(gc);
        s2d_set_blend(gc, S2D_BLEND_MULTIPLY);
        s2d_run_effect(gc, (s2d_effect){0}, light_map, (s2d_texture){0});
        s2d_set_blend(gc, S2D_BLEND_ALPHA);
        for (int i = 0; i < PILLARS; i++) {
            s2d_fill_circle(gc, pillar_center(i), PILLAR_RADIUS, s2d_rgb(0x3C3850));
            s2d_fill_circle(gc, pillar_center(i), PILLAR_RADIUS - 6, s2d_rgb(0x242234));
        }
        for (int i = 0; i < LIGHTS; i++) {
            const s2d_gradient bulb = s2d_radial_gradient(light_position(i, seconds), 44, S2D_WHITE, S2D_TRANSPARENT);
            s2d_fill_circle_gradient(gc, bulb.from, 44, &bulb);
            s2d_fill_circle(gc, bulb.from, 9, S2D_WHITE);
        }
        s2d_pop_camera(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
