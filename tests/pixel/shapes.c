/* Rectangles, circles, lines and shadows, and how all shapes share the batch. */
#include <math.h>

#include "context/batch.h"
#include "support/coverage.h"
#include "support/shape_calls.h"

TEST(a_circle_and_a_sprite_keep_their_order) {
    const s2d_texture red = solid_texture(gc, RGBA(255, 0, 0, 128));
    s2d_fill_circle(gc, VEC2(16, 16), 10, BLUE);
    draw_stretched(gc, red, RECT(0, 0, 64, 32));
    s2d_fill_circle(gc, VEC2(48, 16), 10, BLUE);
    expect_draw_calls(gc, 1);
    expect_pixel(gc, 16, 16, RGB(128, 0, 127), 1);
    expect_pixel(gc, 48, 16, BLUE, 0);
}

TEST(a_rectangle_between_sprites_is_white) {
    const s2d_texture red = solid_texture(gc, RED);
    draw_stretched(gc, red, RECT(0, 0, 8, 8));
    s2d_fill_rect(gc, RECT(8, 0, 8, 8), WHITE);
    draw_stretched(gc, red, RECT(16, 0, 8, 8));
    assert_false(gc->renderer.features & S2DI_FEATURE_SHAPES);
    expect_draw_calls(gc, 1);
    expect_area(gc, 8, 0, 8, 8, WHITE, 0);
    expect_area(gc, 16, 0, 8, 8, RED, 0);
}

static void expect_smooth_circle(s2d_context *gc) {
    s2d_fill_circle(gc, VEC2(32, 32), 10, WHITE);
    const coverage found = measure_coverage(gc);
    assert_float_equal(found.area, 314.16, 1.5);
    assert_in_range(found.partial_pixels, 50, 80);
}

TEST(a_circle_is_smooth_on_screen_and_in_a_target) {
    expect_smooth_circle(gc);
    s2d_push_target(gc, make_target(gc, 64, 64));
    s2d_clear(gc, BLACK);
    expect_smooth_circle(gc);
    s2d_pop_target(gc);
}

TEST(the_quick_circle_equals_the_general_one) {
    s2d_image pictures[2];
    for (int i = 0; i < 2; i++) {
        start_frame(gc, 64, 64);
        s2d_scale(gc, 1.5F, -1.5F);
        for (int k = 0; k < 8; k++) {
            const s2d_vec2 center = {(float)k * 6.3F - 2, -20};
            const float radius = 0.4F + (float)k;
            if (i == 0)
                s2d_fill_circle(gc, center, radius, RGBA(255, 255, 255, 100));
            else
                s2d_fill_ellipse(gc, center, VEC2(radius, radius), RGBA(255, 255, 255, 100));
        }
        pictures[i] = take_picture(gc);
    }
    expect_same_and_free(gc, pictures[0], pictures[1], 1);
}

TEST(a_batch_of_discs_takes_a_leaner_shader_that_draws_the_same) {
    s2d_image pictures[2];
    for (int i = 0; i < 2; i++) {
        start_frame(gc, 64, 64);
        for (int k = 0; k < 8; k++)
            s2d_fill_circle(gc, VEC2((float)k * 7.3F + 3, (float)k * 6.1F + 3), 1.5F + (float)k, WHITE);
        assert_false(gc->renderer.features & S2DI_FEATURE_BOXES);
        if (i == 1)
            s2d_fill_rounded_rect(gc, RECT(0, 0, 9, 9), 2, CLEAR);
        pictures[i] = take_picture(gc);
    }
    expect_same_and_free(gc, pictures[0], pictures[1], 1);
}

TEST(rectangles_on_pixel_edges_are_exact) {
    s2d_fill_rect(gc, RECT(2, 2, 5, 3), WHITE);
    s2d_fill_rect(gc, RECT(15, 5, -5, -3), WHITE);
    s2d_fill_rounded_rect(gc, RECT(20, 2, 5, 3), 0, WHITE);
    s2d_fill_rotated_rect(gc, RECT(35, 2, 3, 5), VEC2(0, 0), S2DI_PI / 2, WHITE);
    s2d_draw_line(gc, VEC2(40, 3.5F), VEC2(45, 3.5F), 3, WHITE);
    s2d_fill_polygon(gc, (const s2d_vec2[]){{50, 2}, {55, 2}, {55, 5}, {50, 5}}, 4, WHITE);
    s2d_outline_rect(gc, RECT(2, 10, 50, 50), 2, WHITE);
    expect_area(gc, 2, 2, 5, 3, WHITE, 0);
    for (int x = 10; x <= 50; x += 10)
        expect_area(gc, x, 2, 5, 3, WHITE, 0);
    const coverage found = measure_coverage(gc);
    assert_int_equal(found.partial_pixels, 0);
    assert_float_equal(found.area, (6 * 15 + 50 * 50 - 46 * 46), 0);
}

TEST(touching_rectangles_show_no_seam) {
    const s2d_color half = RGBA(255, 0, 0, 128);
    const s2d_gradient flat = s2d_linear_gradient(VEC2(0, 0), VEC2(9, 0), half, half);
    for (int i = 0; i < 16; i++) {
        start_frame(gc, 64, 64);
        s2d_translate(gc, 32 + (float)(i % 4) / 4, 32 + (float)(i % 4) / 4);
        s2d_rotate(gc, i & 8 ? S2DI_PI / 2 : 0);
        s2d_scale(gc, i & 4 ? 1.37F : 1, i & 4 ? 1.37F : 1);
        for (int tile = 0; tile < 256; tile++) {
            const int row = tile / 16;
            const s2d_rect rect = {(float)(tile % 16 - 8) * 5, (float)(row - 8) * 5, 5, 5};
            if (tile % 3 == 0)
                s2d_fill_rect(gc, rect, half);
            else if (tile % 3 == 1)
                s2d_fill_rect_gradient(gc, rect, &flat);
            else
                s2d_fill_rect_colors(gc, rect, (const s2d_color[]){half, half, half, half});
        }
        expect_area(gc, 0, 0, 64, 64, RGB(128, 0, 0), 1);
    }
}

TEST(thin_things_fade_and_do_not_break_up) {
    const s2d_vec2 ends[] = {{-10, 20}, {80, 37}};
    const s2d_vec2 sliver[] = {ends[0], ends[1], {80, 37.25F}, {-10, 20.25F}};
    for (int kind = 0; kind < 4; kind++) {
        start_frame(gc, 64, 64);
        if (kind == 0)
            s2d_draw_line(gc, ends[0], ends[1], 0.25F, WHITE);
        else if (kind == 1)
            s2d_stroke_polyline(gc, ends, 2, &(s2d_stroke){.width = 0.25F, .color = WHITE});
        else if (kind == 2)
            s2d_fill_polygon(gc, sliver, 4, WHITE);
        else
            s2d_fill_rect(gc, RECT(0, 20.1F, 64, 0.25F), WHITE);
        s2d_image picture = take_picture(gc);
        for (int x = 0; x < 64; x++) {
            int column = 0;
            for (int y = 0; y < 64; y++)
                column += picture.pixels[y * 64 + x].r;
            assert_in_range(column, 61, 69);
        }
        free_picture(&picture);
    }
}

TEST(edges_stay_one_pixel_wide_at_any_scale) {
    const s2d_vec2 scales[] = {{1e3F, 1e3F}, {1e5F, 1e5F}, {5e3F, 40}, {0.01F, 0.01F}};
    for (size_t i = 0; i < COUNT(scales) * 3; i++) {
        const s2d_vec2 scale = scales[i / 3];
        const float radius = scale.x < 1 ? 1e6F : 1;
        start_frame(gc, 64, 64);
        s2d_translate(gc, 32, 32.5F);
        s2d_scale(gc, scale.x, scale.y);
        if (i % 3 == 0)
            s2d_fill_circle(gc, VEC2(0, radius), radius, WHITE);
        else if (i % 3 == 1)
            s2d_fill_rounded_rect(gc, RECT(-radius, 0, 2 * radius, 2 * radius), radius / 2, WHITE);
        else
            s2d_fill_pie(gc, VEC2(0, radius), radius, -2.5F, 2, WHITE);
        expect_area(gc, 30, 0, 4, 32, BLACK, 8);
        expect_area(gc, 30, 32, 4, 1, RGB(128, 128, 128), 16);
        expect_area(gc, 30, 33, 4, 31, WHITE, 16);
    }
}

TEST(a_huge_rectangle_keeps_its_near_edge) {
    s2d_fill_rect(gc, RECT(10, 10, 1e12F, 1e12F), WHITE);
    expect_area(gc, 10, 10, 54, 54, WHITE, 0);
    assert_float_equal(measure_coverage(gc).area, (54 * 54), 0);
}

TEST(a_shadow_fades_as_a_gaussian_blur_does) {
    const float blur = 8;
    s2d_draw_shadow(gc, RECT(32, -100, 200, 300), 0, blur, WHITE);
    for (int x = 16; x < 48; x++) {
        const uint8_t level = (uint8_t)lroundf(127.5F * (1 + erff(((float)x - 31.5F) / (blur / 2 * sqrtf(2)))));
        expect_pixel(gc, x, 32, RGB(level, level, level), 8);
    }
}

/* At a corner, a quad or a fringe is only near the exact coverage, and an effect or a mesh can change which is used. */
enum { BETWEEN_ROUTES = 56 };

static void draw_every_shape(s2d_context *gc, s2d_color color, s2d_texture between) {
    const s2d_vec2 points[] = {{4, 4}, {26, 6}, {28, 28}, {4, 26}, {10, 12}, {18, 12}, {14, 20}};
    const s2d_stroke stroke = {.width = 3, .color = color, .join = S2D_JOIN_ROUND};
    const s2d_gradient gradient = s2d_radial_gradient(VEC2(16, 16), 9, color, color);
    const s2d_color colors[] = {color, color, color, color};
    const shape args = {RECT(6, 6, 20, 16), {16, 16}, {10, 7}, 3, 1, 4, points, 7, 3, &stroke, &gradient, colors};
    for (shape_call call = 0; call < SHAPE_CALL_COUNT; call++) {
        const int row = (int)call / 6;
        s2d_push_transform(gc);
        s2d_translate(gc, (float)(call % 6) * 32, (float)row * 32);
        draw_shape(gc, call, &args);
        if (between.id != 0)
            draw_stretched(gc, between, RECT(0, 0, 2, 2));
        s2d_pop_transform(gc);
    }
}

static s2d_image picture_of_every_shape(s2d_context *gc, s2d_color color) {
    start_frame(gc, 192, 192);
    draw_every_shape(gc, color, (s2d_texture){0});
    return take_picture(gc);
}

static void expect_every_shape(s2d_context *gc, s2d_color color, int tolerance) {
    const s2d_image actual = take_picture(gc);
    expect_same_and_free(gc, actual, picture_of_every_shape(gc, color), tolerance);
}

TEST(every_shape_and_sprites_share_one_draw_call) {
    const s2d_texture red = solid_texture(gc, RED);
    start_frame(gc, 192, 192);
    draw_every_shape(gc, RGBA(0, 255, 0, 128), red);
    draw_every_shape(gc, BLUE, red);
    expect_draw_calls(gc, 1);
}

TEST(effects_apply_to_every_shape) {
    const char *source = "vec4 effect(vec4 color, vec2 uv) { return (color * s2d_texel(uv)).bgra * s2d_params; }";
    const s2d_program swap = s2d_program_create(gc, &(s2d_program_desc){.effect_source = source});
    start_frame(gc, 192, 192);
    s2d_set_program(gc, swap);
    s2d_set_params(gc, 1, 0, 1, 1);
    draw_every_shape(gc, RGBA(255, 255, 0, 200), (s2d_texture){0});
    expect_draw_calls(gc, 1);
    expect_every_shape(gc, RGBA(0, 0, 255, 200), BETWEEN_ROUTES);
}

TEST(additive_shapes_add) {
    start_frame(gc, 192, 192);
    s2d_set_blend(gc, S2D_BLEND_ADD);
    draw_every_shape(gc, RGBA(255, 0, 0, 200), (s2d_texture){0});
    draw_every_shape(gc, RGBA(0, 0, 255, 200), (s2d_texture){0});
    expect_every_shape(gc, RGBA(255, 0, 255, 200), 2);
}

TEST(a_mesh_replays_every_shape) {
    start_frame(gc, 192, 192);
    s2d_begin_mesh(gc);
    draw_every_shape(gc, RGBA(255, 255, 0, 200), (s2d_texture){0});
    s2d_draw_mesh(gc, s2d_end_mesh(gc));
    expect_every_shape(gc, RGBA(255, 255, 0, 200), BETWEEN_ROUTES);
}

TEST(a_tiny_buffer_draws_the_same) {
    s2d_context *tiny = open_context(&(s2d_context_desc){.vertex_buffer_bytes = 1024, .index_buffer_bytes = 256});
    const s2d_image actual = picture_of_every_shape(tiny, RGBA(255, 255, 0, 200));
    assert_true(s2d_get_stats(tiny).flushes[S2D_FLUSH_BUFFER_FULL] > 10);
    close_context(tiny);
    expect_same_and_free(gc, actual, picture_of_every_shape(gc, RGBA(255, 255, 0, 200)), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(a_circle_and_a_sprite_keep_their_order),
        ENTRY(a_rectangle_between_sprites_is_white),
        ENTRY(a_circle_is_smooth_on_screen_and_in_a_target),
        ENTRY(the_quick_circle_equals_the_general_one),
        ENTRY(a_batch_of_discs_takes_a_leaner_shader_that_draws_the_same),
        ENTRY(rectangles_on_pixel_edges_are_exact),
        ENTRY(touching_rectangles_show_no_seam),
        ENTRY(thin_things_fade_and_do_not_break_up),
        ENTRY(edges_stay_one_pixel_wide_at_any_scale),
        ENTRY(a_huge_rectangle_keeps_its_near_edge),
        ENTRY(a_shadow_fades_as_a_gaussian_blur_does),
        ENTRY(every_shape_and_sprites_share_one_draw_call),
        ENTRY(effects_apply_to_every_shape),
        ENTRY(additive_shapes_add),
        ENTRY(a_mesh_replays_every_shape),
        ENTRY(a_tiny_buffer_draws_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
