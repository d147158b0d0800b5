/* Grass that a vertex function sways, beside water that mirrors and refracts a copy of what was drawn before it. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/scatter.h"

enum { WIDTH = 1280, HEIGHT = 720, SHORE = 430, JOINTS = 6 };

/* A blade's texcoord is its own number and how far up it a vertex is. */
static const char wind_source[] = "uniform float time;\n"
                                  "vec2 displace(vec2 world_position, vec2 sprite_uv) {\n"
                                  "    float gust = sin(time * 1.3 - world_position.x * 0.006) * 0.6 + 0.5;\n"
                                  "    float flutter = sin(time * 3.1 + sprite_uv.x * 40.0) * 0.15;\n"
                                  "    float bend = (gust + flutter) * sprite_uv.y * sprite_uv.y;\n"
                                  "    return world_position + vec2(bend * 38.0, bend * bend * 9.0);\n"
                                  "}\n";

static const char water_source[] =
    "uniform sampler2D behind;\n"
    "uniform float time, shore;\n"
    "uniform vec2 screen;\n"
    "vec4 effect(vec4 color, vec2 uv) {\n"
    "    vec2 far = vec2(uv.x - 0.5, 1.0) / (uv.y + 0.22);\n"
    "    float wave = sin(far.y * 46.0 + time * 2.0 + sin(far.x * 9.0 + time) * 1.5)\n"
    "               + 0.6 * sin(far.y * 83.0 - time * 2.7 + sin(far.x * 17.0) * 2.0);\n"
    "    vec2 ripple = wave * vec2(0.006, 0.009) * (uv.y + 0.08), at = s2d_screen_position / screen;\n"
    "    vec3 bed = texture(behind, at + ripple).rgb * color.rgb;\n"
    "    vec3 sky = texture(behind, vec2(at.x, 2.0 * shore - at.y - 0.012) + ripple).rgb;\n"
    "    return vec4(mix(sky * 0.9, bed, 0.12 + 0.7 * uv.y) + smoothstep(1.45, 1.6, wave) * 0.1 * sky, 1.0);\n"
    "}\n";

static void append_blade(s2d_context *gc, int blade, s2d_vec2 root, float height, s2d_color base, s2d_color tip) {
    const float lean = scatter(blade, 3, -0.3F, 0.2F) * height;
    s2d_sprite_vertex vertices[2 * JOINTS];
    uint32_t indices[3 * (2 * JOINTS - 2)];
    for (int i = 0; i < 2 * JOINTS; i++) {
        const int joint = i / 2;
        const float up = (float)joint / (JOINTS - 1);
        const float side = (i % 2 ? 1.0F : -1.0F) * (1 + height / 50) * (1 - up * up);
        vertices[i] = (s2d_sprite_vertex){.position = {root.x + lean * up * up + side, root.y - height * up},
                                          .texcoord = {scatter(blade, 4, 0, 1), up * sqrtf(height / 130)},
                                          .color = s2d_color_mix(base, tip, up)};
    }
    for (uint32_t i = 0; i < 3 * (2 * JOINTS - 2); i++)
        indices[i] = i / 3 + i % 3;
    s2d_append_render_data(gc, &(s2d_render_data){.vertices = vertices,
                                                  .vertex_count = 2 * (size_t)JOINTS,
                                                  .stride = sizeof *vertices,
                                                  .indices = indices,
                                                  .index_count = sizeof indices / sizeof *indices});
}

/* Recorded once: the wind is all in the effect. */
static s2d_mesh record_grass(s2d_context *gc, s2d_effect wind, bool is_near) {
    const int count = is_near ? 170 : 1500;
    s2d_begin_mesh(gc);
    s2d_set_effect(gc, wind);
    for (int i = 0; i < count; i++) {
        const float nearness = (float)i / (float)count;
        const float side = scatter(i, 0, -1, 1);
        const float x = WIDTH * (0.48F + 0.54F * (is_near ? copysignf(1 - 0.4F * side * side, side) : side));
        const float height = scatter(i, 1, 0.4F, 1) * (is_near ? 290 : 70 + 45 * sinf(x * 0.011F) * sinf(x * 0.004F));
        const s2d_color tip = s2d_color_from_hsv(scatter(i, 2, 0.14F, 0.3F), 0.65F, 0.55F + 0.3F * nearness);
        append_blade(gc, i, (s2d_vec2){x, is_near ? HEIGHT + 10 : SHORE - 22 + 24 * nearness}, height,
                     s2d_rgb(is_near ? 0x08180F : 0x143828), is_near ? s2d_color_mix(tip, S2D_BLACK, 0.45F) : tip);
    }
    return s2d_end_mesh(gc);
}

static void draw_land(s2d_context *gc, float time) {
    const s2d_gradient sky = {.to = {0, SHORE},
                              .stops = {{0, s2d_rgb(0x33498C)}, {0.55F, s2d_rgb(0xD88C98)}, {0.85F, s2d_rgb(0xFFD498)}},
                              .stop_count = 3};
    s2d_fill_rect_gradient(gc, (s2d_rect){0, 0, WIDTH, SHORE}, &sky);
    s2d_draw_shadow(gc, (s2d_rect){740, 175, 160, 160}, 80, 70, s2d_rgba(0xFFE8B0B0));
    s2d_fill_circle(gc, (s2d_vec2){820, 255}, 52, s2d_rgb(0xFFF6D8));
    for (int i = 0; i < 12; i++)
        s2d_fill_ellipse(gc, (s2d_vec2){(float)(i % 6) * 250 + scatter(i, 0, -70, 70), SHORE + 30},
                         (s2d_vec2){260, scatter(i, 1, 0.7F, 1) * (i < 6 ? 190.0F : 130.0F)},
                         s2d_rgb(i < 6 ? 0x9A7898 : 0x4F587C));
    s2d_fill_rect(gc, (s2d_rect){0, SHORE - 24, WIDTH, HEIGHT}, s2d_rgb(0x143828));
    for (int i = 0; i < 260; i++)
        s2d_fill_ellipse(gc, (s2d_vec2){scatter(i, 5, 0, WIDTH), scatter(i, 6, SHORE + 60, HEIGHT)},
                         (s2d_vec2){scatter(i, 7, 9, 30), scatter(i, 7, 4, 12)},
                         s2d_color_from_hsv(scatter(i, 8, 0.1F, 0.5F), 0.3F, scatter(i, 9, 0.25F, 0.5F)));
    for (int i = 0; i < 5; i++) {
        const s2d_vec2 at = {fmodf((float)i * 290 + 200 + time * scatter(i, 0, 25, 50), WIDTH + 200) - 100,
                             scatter(i, 1, 590, 690)};
        const float wag = 5 * sinf(time * 6 + (float)i);
        s2d_fill_triangle(gc, (s2d_vec2){at.x - 30, at.y}, (s2d_vec2){at.x - 68, at.y - 14 + wag},
                          (s2d_vec2){at.x - 68, at.y + 14 + wag}, s2d_rgb(0xFFB070));
        s2d_fill_ellipse(gc, at, (s2d_vec2){44, 14}, s2d_rgb(0xFF7030));
        s2d_fill_ellipse(gc, (s2d_vec2){at.x + 8, at.y - 3}, (s2d_vec2){14, 7}, S2D_WHITE);
    }
}

static s2d_effect make_effect(s2d_context *gc, const char *label, const char *source) {
    return s2d_effect_create(gc, s2d_program_create(gc, &(s2d_program_desc){.effect_source = source, .label = label}));
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Pond"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_effect wind = make_effect(gc, "wind", wind_source);
    const s2d_effect water = make_effect(gc, "water", water_source);
    const s2d_texture behind =
        s2d_texture_create(gc, &(s2d_texture_desc){.width = 1, .height = 1, .render_target = true});
    const s2d_mesh far_grass = record_grass(gc, wind, false);
    const s2d_mesh near_grass = record_grass(gc, wind, true);
    s2d_effect_set_texture(gc, water, "behind", behind);
    s2d_effect_set_float(gc, water, "shore", (float)SHORE / HEIGHT);

    while (s2d_window_begin_frame(window)) {
        const float time = (float)s2d_window_time(window);
        const s2d_vec2 screen = s2d_viewport_size(gc);
        s2d_effect_set_float(gc, wind, "time", time);
        s2d_effect_set_float(gc, water, "time", time);
        s2d_effect_set_vec2(gc, water, "screen", screen.x, screen.y);
        s2d_scale(gc, screen.x / WIDTH, screen.y / HEIGHT);
        s2d_set_world(gc);

        draw_land(gc, time);
        s2d_draw_mesh(gc, far_grass);
        s2d_copy_target(gc, behind);
        s2d_set_effect(gc, water);
        s2d_fill_rect(gc, (s2d_rect){0, SHORE, WIDTH, HEIGHT - SHORE}, s2d_rgb(0xC8F0F0));
        s2d_draw_mesh(gc, near_grass);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
