/* Each blend mode against its formula, on opaque and translucent targets. */
#include <math.h>

#include "support/fixtures.h"

typedef struct {
    float channels[4];
} premultiplied;

static const s2d_color sources[] = {{200, 100, 50, 255}, {255, 0, 0, 128}, {30, 220, 140, 64}, {90, 90, 90, 0}};
static const s2d_color destinations[] = {{0, 0, 255, 255}, {200, 100, 50, 255}, {60, 200, 120, 160}, {0, 0, 0, 0}};

static premultiplied premultiply(s2d_color color) {
    const s2d_vec4 c = s2d_color_to_floats(color);
    return (premultiplied){{c.x * c.w, c.y * c.w, c.z * c.w, c.w}};
}

static float standard_formula(s2d_blend blend, premultiplied source, premultiplied destination, int channel) {
    const float s = source.channels[channel];
    const float d = destination.channels[channel];
    const float rest = 1 - source.channels[3];
    const float results[] = {
        [S2D_BLEND_ALPHA] = s + d * rest,
        [S2D_BLEND_ADD] = channel == 3 ? d : s + d,
        [S2D_BLEND_MULTIPLY] = channel == 3 ? d : s * d + d * rest,
        [S2D_BLEND_SCREEN] = s + d * (1 - s),
        [S2D_BLEND_NONE] = s,
    };
    return results[blend];
}

static float factor_value(s2d_blend_factor factor, premultiplied s, premultiplied d, int channel) {
    const float plain[] = {0, s.channels[channel], s.channels[3], d.channels[channel], d.channels[3]};
    return factor % 2 ? 1 - plain[factor / 2] : plain[factor / 2];
}

static float custom_formula(const s2d_custom_blend *blend, premultiplied source, premultiplied destination,
                            int channel) {
    const bool alpha = channel == 3;
    const float s = source.channels[channel];
    const float d = destination.channels[channel];
    const float a = s * factor_value(alpha ? blend->source_alpha : blend->source_color, source, destination, channel);
    const float b =
        d * factor_value(alpha ? blend->destination_alpha : blend->destination_color, source, destination, channel);
    const float results[] = {a + b, a - b, b - a, fminf(s, d), fmaxf(s, d)};
    return results[alpha ? blend->alpha_equation : blend->color_equation];
}

/* What a data target holds is read back as it is stored. */
static void push_raw_target(s2d_context *gc) {
    s2d_push_target(
        gc, s2d_texture_create(
                gc, &(s2d_texture_desc){.width = 1, .height = 1, .render_target = true, .alpha = S2D_ALPHA_DATA}));
}

static void paint_destination(s2d_context *gc, s2d_color color) {
    s2d_reset_program(gc);
    s2d_set_blend(gc, S2D_BLEND_NONE);
    draw_box(gc, RECT(0, 0, 1, 1), color);
}

typedef enum { BY_TINT, BY_TEXEL, BY_APPEND, BY_GEOMETRY, BY_WHOLE_PROGRAM, BY_EFFECT, PATH_COUNT } drawing_path;

static void paint_source(s2d_context *gc, drawing_path path, s2d_color color) {
    const s2d_texture texture = solid_texture(gc, color);
    if (path == BY_TINT)
        draw_box(gc, RECT(0, 0, 1, 1), color);
    else if (path == BY_APPEND)
        append_columns(gc, &texture, 1, 1);
    else if (path == BY_GEOMETRY || path == BY_WHOLE_PROGRAM)
        append_plain_box(gc, sizeof(s2d_geometry_vertex), RECT(0, 0, 1, 1), color);
    else
        s2d_draw_texture(gc, texture, 0, 0);
}

TEST(standard_modes_follow_their_formulas_on_every_path) {
    const s2d_program_desc whole = plain_program_desc(sizeof(s2d_geometry_vertex));
    const s2d_program_desc effect = {.effect_source = EFFECT("", "color * s2d_texel(uv)")};
    const s2d_program sprite = s2d_sprite_program(gc);
    const s2d_program programs[PATH_COUNT] = {
        sprite, sprite, sprite, s2d_geometry_program(gc), program_from(gc, &whole), program_from(gc, &effect)};
    push_raw_target(gc);
    for (drawing_path path = 0; path < PATH_COUNT; path++)
        for (s2d_blend blend = 0; blend <= S2D_BLEND_NONE; blend++)
            for (size_t i = 0; i < COUNT(sources) * COUNT(destinations); i++) {
                const s2d_color source = sources[i % COUNT(sources)];
                const s2d_color destination = destinations[i / COUNT(sources)];
                float out[4];
                for (int channel = 0; channel < 4; channel++)
                    out[channel] = standard_formula(blend, premultiply(source), premultiply(destination), channel);
                paint_destination(gc, destination);
                s2d_set_blend(gc, blend);
                s2d_set_program(gc, programs[path]);
                paint_source(gc, path, source);
                expect_pixel(gc, 0, 0, s2d_color_from_floats(out[0], out[1], out[2], out[3]), 2);
            }
}

TEST(custom_factors_and_equations_follow_their_formulas) {
    enum { FACTORS = S2D_FACTOR_ONE_MINUS_DESTINATION_ALPHA + 1, EQUATIONS = S2D_EQUATION_MAX + 1 };
    const s2d_color source = {250, 120, 40, 180};
    const s2d_color destination = {60, 200, 120, 110};
    push_raw_target(gc);
    for (unsigned i = 0; i < 2 * FACTORS; i++) {
        const s2d_custom_blend blend = {
            i % FACTORS,           (i * 3 + 1) % FACTORS,           (i * 7 + 2) % FACTORS,
            (i * 9 + 3) % FACTORS, i < FACTORS ? 0 : i % EQUATIONS, i < FACTORS ? 0 : (i + 2) % EQUATIONS};
        float out[4];
        for (int channel = 0; channel < 4; channel++)
            out[channel] = custom_formula(&blend, premultiply(source), premultiply(destination), channel);
        paint_destination(gc, destination);
        s2d_set_custom_blend(gc, &blend);
        paint_source(gc, BY_TINT, source);
        expect_pixel(gc, 0, 0, s2d_color_from_floats(out[0], out[1], out[2], out[3]), 2);
    }
}

TEST(multiply_darkens_and_a_transparent_texel_does_not) {
    s2d_clear(gc, RGB(200, 100, 50));
    s2d_set_blend(gc, S2D_BLEND_MULTIPLY);
    s2d_draw_texture(gc, solid_texture(gc, RGB(128, 128, 128)), 0, 0);
    s2d_draw_texture(gc, solid_texture(gc, CLEAR), 1, 0);
    expect_pixel(gc, 0, 0, RGB(100, 50, 25), 1);
    expect_pixel(gc, 1, 0, RGB(200, 100, 50), 0);
}

TEST(additive_means_nothing_under_other_modes) {
    s2d_sprite sprite = sprite_over(gc, solid_texture(gc, RGB(128, 128, 128)), RECT(0, 0, 1, 1));
    sprite.additive = 255;
    s2d_clear(gc, RGB(200, 100, 50));
    s2d_set_blend(gc, S2D_BLEND_MULTIPLY);
    s2d_draw_sprite(gc, &sprite);
    expect_pixel(gc, 0, 0, RGB(100, 50, 25), 1);
    s2d_set_blend(gc, S2D_BLEND_NONE);
    s2d_draw_sprite(gc, &sprite);
    expect_pixel(gc, 0, 0, RGB(128, 128, 128), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(standard_modes_follow_their_formulas_on_every_path),
        ENTRY(custom_factors_and_equations_follow_their_formulas),
        ENTRY(multiply_darkens_and_a_transparent_texel_does_not),
        ENTRY(additive_means_nothing_under_other_modes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
