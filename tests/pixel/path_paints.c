/* Gradients and textures as paints, alone and under effects, against their formulas. */
#include <math.h>

#include "support/coverage.h"
#include "support/fixtures.h"

#define GRAY(level) RGB(level, level, level)
#define TURN 6.2831853F

enum { SHAPES = 6 };

/* Each covers the pixels from 20 to 44 on both axes, and has the bounds 2 to 62. */
static void paint_shape(s2d_context *gc, int which, const s2d_gradient *gradient) {
    const s2d_path path = s2d_path_create(gc);
    const s2d_paint paint = {.gradient = gradient};
    if (which == 0) {
        s2d_fill_rect_gradient(gc, RECT(2, 2, 60, 60), gradient);
    } else if (which == 1) {
        s2d_fill_rounded_rect_gradient(gc, RECT(2, 2, 60, 60), 9, gradient);
    } else if (which == 2) {
        s2d_fill_circle_gradient(gc, VEC2(32, 32), 30, gradient);
    } else if (which == 3) {
        s2d_fill_polygon_gradient(gc, (const s2d_vec2[]){{2, 2}, {32, 9}, {62, 2}, {62, 62}, {2, 62}}, 5, gradient);
    } else if (which == 4) {
        s2d_path_add_svg(gc, path, "M2 2H62Q50 32 62 62H2z M9 9H50V50z");
        s2d_fill_path(gc, path, S2D_FILL_NONZERO, &paint);
    } else {
        s2d_path_add_svg(gc, path, "M2 32H62");
        s2d_stroke_path(gc, path, &(s2d_stroke){.width = 60}, &paint);
    }
    s2d_path_destroy(gc, path);
}

/* A formula gives a negative value for a pixel that it has no say on. */
static void expect_in_every_shape(s2d_context *gc, const s2d_gradient *gradient, s2d_effect effect,
                                  float (*formula)(float x, float y), int tolerance) {
    for (int which = 0; which < SHAPES; which++) {
        start_frame(gc, 64, 64);
        if (effect.id != 0)
            s2d_set_effect(gc, effect);
        paint_shape(gc, which, gradient);
        s2d_image picture = take_picture(gc);
        for (int y = 20; y < 44; y++) {
            for (int x = 20; x < 44; x++) {
                const float level = 255 * formula((float)x + 0.5F, (float)y + 0.5F);
                if (level >= 0 && fabsf(level - (float)picture.pixels[y * 64 + x].r) > (float)tolerance)
                    fail_msg("shape %d has %d at (%d, %d), not %g", which, picture.pixels[y * 64 + x].r, x, y,
                             (double)level);
            }
        }
        free_picture(&picture);
    }
}

static float around(float x, float y) {
    const float turns = (atan2f(y - 32, x - 30) - 1) / TURN;
    const float offset = turns - floorf(turns);
    return fminf(offset, 1 - offset) * TURN * hypotf(x - 30, y - 32) < 0.6F ? -1 : offset;
}

static float repeated(float x, float y) {
    (void)y;
    return fmodf(x - 14, 10) / 10;
}

static float mirrored(float x, float y) {
    return 1 - fabsf(fmodf(hypotf(x - 30, y - 32) / 8, 2) - 1);
}

TEST(conic_repeating_and_mirrored_gradients_paint_every_shape) {
    s2d_gradient gradient = s2d_conic_gradient(VEC2(30, 32), 1, BLACK, WHITE);
    expect_in_every_shape(gc, &gradient, (s2d_effect){0}, around, 2);
    gradient = s2d_linear_gradient(VEC2(34, 0), VEC2(44, 0), BLACK, WHITE);
    gradient.spread = S2D_SPREAD_REPEAT;
    expect_in_every_shape(gc, &gradient, (s2d_effect){0}, repeated, 2);
    gradient = s2d_radial_gradient(VEC2(30, 32), 8, BLACK, WHITE);
    gradient.spread = S2D_SPREAD_MIRROR;
    expect_in_every_shape(gc, &gradient, (s2d_effect){0}, mirrored, 2);
}

static float down_the_bounds(float x, float y) {
    (void)x;
    return (y - 2) / 60;
}

static float shifted(float x, float y) {
    return fminf((x + 6 + y + 18) / 100, 1);
}

TEST(under_an_effect_uv_spans_the_shape_and_the_texel_is_its_own_gradient) {
    const s2d_gradient other = s2d_linear_gradient(VEC2(0, 0), VEC2(9, 9), GREEN, BLUE);
    const s2d_gradient gradient = s2d_linear_gradient(VEC2(0, 0), VEC2(50, 50), BLACK, WHITE);
    paint_shape(gc, 0, &other);
    expect_in_every_shape(gc, &gradient, effect_from(gc, EFFECT("", "vec4(uv.yyy, 1.0)")), down_the_bounds, 1);
    expect_in_every_shape(gc, &gradient, effect_from(gc, EFFECT("", "color * s2d_texel(uv + vec2(0.1, 0.3))")), shifted,
                          2);
}

TEST(a_long_dim_gradient_has_no_bands) {
    const s2d_gradient gradient = s2d_linear_gradient(VEC2(0, 0), VEC2(1280, 0), GRAY(20), GRAY(36));
    for (int format = S2D_PIXEL_RGBA8; format <= S2D_PIXEL_RGBA16F; format++) {
        const s2d_texture target = s2d_texture_create(
            gc, &(s2d_texture_desc){1280, 32, .format = (s2d_pixel_format)format, .render_target = true});
        if (target.id == 0 && format == S2D_PIXEL_RGBA16F && s2d_take_error(gc).code != S2D_OK)
            continue;
        s2d_push_target(gc, target);
        s2d_fill_rect_gradient(gc, RECT(0, 0, 1280, 32), &gradient);
        s2d_image picture = take_picture(gc);
        s2d_pop_target(gc);
        for (int x = 0; x < 1280; x += 4) {
            int sum = 0;
            for (int i = 0; i < 4 * 32; i++)
                sum += picture.pixels[i / 4 * 1280 + x + i % 4].r;
            assert_float_equal(((float)sum / 128), (20 + (float)(x + 2) / 80), 0.1);
        }
        free_picture(&picture);
    }
}

TEST(a_hard_stop_is_one_pixel_wide_at_any_length) {
    for (int i = 0; i < 3; i++) {
        const float length = 90 * powf(10, (float)i);
        const float start = 32.5F - 0.3F * length;
        const s2d_gradient gradient = {
            .from = {start, 0}, .to = {start + length, 0}, .stops = {{0.3F, BLACK}, {0.3F, WHITE}}, .stop_count = 2};
        s2d_fill_rect_gradient(gc, RECT(start, 0, length, 64), &gradient);
        expect_area(gc, 6, 0, 26, 64, BLACK, 1);
        expect_area(gc, 32, 0, 1, 64, GRAY(128), 3);
        expect_area(gc, 33, 0, 31, 64, WHITE, 1);
    }
}

TEST(a_texture_paints_fills_and_strokes_under_its_transform) {
    const s2d_color texels[] = {RED, GREEN, BLUE, WHITE};
    const s2d_texture texture = s2d_texture_create(
        gc, &(s2d_texture_desc){2, 2, .pixels = texels, .filter = S2D_FILTER_NEAREST, .wrap = S2D_WRAP_REPEAT});
    const s2d_paint paint = {.texture = texture, .texture_transform = {4, 0, 0, 4, 4, 0}};
    const s2d_path path = s2d_path_create(gc);
    s2d_path_add_ellipse(gc, path, VEC2(8, 8), VEC2(12, 12));
    s2d_scale(gc, 2, 2);
    s2d_fill_path(gc, path, S2D_FILL_NONZERO, &paint);
    expect_cells(gc, 8, "GRGR/WBWB/GRGR/WBWB");
    expect_area(gc, 41, 0, 23, 64, BLACK, 0);
    start_frame(gc, 64, 64);
    s2d_path_clear(gc, path);
    s2d_path_add_svg(gc, path, "M0 1H3.5");
    s2d_stroke_path(gc, path, &(s2d_stroke){.width = 2}, &(s2d_paint){.texture = texture});
    expect_cells(gc, 1, "RGR/BWB/...");
    expect_pixel(gc, 3, 1, GRAY(128), 1);
}

TEST(without_blending_a_path_leaves_the_pixels_around_it) {
    const s2d_path path = s2d_path_create(gc);
    s2d_path_add_ellipse(gc, path, VEC2(32, 32), VEC2(20, 20));
    s2d_clear(gc, BLUE);
    s2d_set_blend(gc, S2D_BLEND_NONE);
    s2d_fill_path(gc, path, S2D_FILL_NONZERO, &(s2d_paint){.color = RED});
    expect_area(gc, 12, 12, 4, 4, BLUE, 0);
    expect_area(gc, 20, 20, 24, 24, RED, 0);
}

TEST(one_texture_slot_draws_the_same) {
    const s2d_gradient gradient = s2d_conic_gradient(VEC2(30, 32), 1, RED, BLUE);
    s2d_context *narrow = open_context(&(s2d_context_desc){.texture_slots = 1});
    start_frame(narrow, 64, 64);
    paint_shape(narrow, 4, &gradient);
    const s2d_image actual = take_picture(narrow);
    close_context(narrow);
    paint_shape(gc, 4, &gradient);
    expect_same_and_free(gc, actual, take_picture(gc), 1);
}

static void draw_knot(s2d_context *gc) {
    const s2d_vec2 points[] = {{-30, 8}, {60, 70}, {-50, 50}, {20, 4}};
    s2d_fill_bezier(gc, points, 4, WHITE);
    s2d_stroke_bezier(gc, points, 4, &(s2d_stroke){.width = 3, .color = RGBA(255, 0, 0, 128)});
}

TEST(an_effect_can_move_a_crossed_shape_into_view) {
    s2d_translate(gc, 35, 0);
    draw_knot(gc);
    const s2d_image expected = take_picture(gc);
    start_frame(gc, 64, 64);
    s2d_set_effect(gc, effect_from(gc, EFFECT("vec2 displace(vec2 p, vec2 uv) { return p + vec2(35.0, 0.0); }",
                                              "color * s2d_texel(uv)")));
    draw_knot(gc);
    expect_same_and_free(gc, take_picture(gc), expected, 3);
}

TEST(a_path_can_be_a_mask) {
    const s2d_vec2 points[] = {{4, 8}, {90, 70}, {-20, 50}, {50, 4}};
    s2d_begin_mask(gc);
    s2d_fill_bezier(gc, points, 4, WHITE);
    s2d_push_mask(gc, S2D_MASK_INSIDE);
    s2d_fill_rect(gc, RECT(0, 0, 64, 64), WHITE);
    s2d_pop_mask(gc);
    const s2d_image actual = take_picture(gc);
    start_frame(gc, 64, 64);
    s2d_fill_bezier(gc, points, 4, WHITE);
    expect_same_and_free(gc, actual, take_picture(gc), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(conic_repeating_and_mirrored_gradients_paint_every_shape),
        ENTRY(under_an_effect_uv_spans_the_shape_and_the_texel_is_its_own_gradient),
        ENTRY(a_long_dim_gradient_has_no_bands),
        ENTRY(a_hard_stop_is_one_pixel_wide_at_any_length),
        ENTRY(a_texture_paints_fills_and_strokes_under_its_transform),
        ENTRY(without_blending_a_path_leaves_the_pixels_around_it),
        ENTRY(an_effect_can_move_a_crossed_shape_into_view),
        ENTRY(a_path_can_be_a_mask),
        ENTRY(one_texture_slot_draws_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
