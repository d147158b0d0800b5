/* The shapes that are one quad only where the shader can draw them well. llvmpipe draws them as paths, but in the
 * .gl33 and .gles runs. */
#include <math.h>

#include "context/batch.h"
#include "support/coverage.h"
#include "support/driver.h"

static const s2d_vec2 kite[] = {{30, 4}, {58, 22}, {34, 60}, {6, 26}};

TEST(small_figures_are_one_quad_and_other_batches_do_not_pay_for_them) {
    const s2d_gradient linear = s2d_linear_gradient(VEC2(0, 0), VEC2(50, 30), RED, BLUE);
    const s2d_gradient radial = s2d_radial_gradient(VEC2(30, 20), 25, RED, BLUE);
    s2d_outline_rounded_rect(gc, RECT(8, 8, 12, 12), 4, 1, WHITE);
    assert_false(gc->renderer.features & S2DI_FEATURE_FIGURES);
    s2d_fill_triangle(gc, kite[0], kite[1], kite[2], WHITE);
    s2d_fill_polygon(gc, kite, 3, WHITE);
    s2d_fill_polygon(gc, kite, 4, WHITE);
    s2d_fill_pie(gc, VEC2(32, 32), 20, 1, 4, WHITE);
    s2d_outline_ellipse(gc, VEC2(32, 32), VEC2(12, 8), 2, WHITE);
    s2d_fill_rounded_rect_gradient(gc, RECT(8, 8, 40, 20), 5, &linear);
    s2d_fill_ellipse_gradient(gc, VEC2(32, 32), VEC2(20, 10), &radial);
    expect_draw_calls(gc, 1);
    assert_int_equal(s2d_get_stats(gc).vertices, 8 * 4);
}

TEST(a_pie_has_its_area_at_any_sweep) {
    const float sweeps[] = {0, 0.01F, 1, S2DI_PI / 2, S2DI_PI, 3.2F, 6.27F, 2 * S2DI_PI, 50};
    for (size_t i = 0; i < 2 * COUNT(sweeps); i++) {
        start_frame(gc, 64, 64);
        s2d_fill_pie(gc, VEC2(32.3F, 31.6F), 28, 0.4F, i % 2 ? -sweeps[i / 2] : sweeps[i / 2], WHITE);
        assert_float_equal(measure_coverage(gc).area, (28 * 14 * fminf(sweeps[i / 2], 2 * S2DI_PI)), 1.5);
    }
    expect_area(gc, 14, 14, 36, 36, WHITE, 0);
}

TEST(a_concave_or_crossed_quadrangle_keeps_its_shape) {
    s2d_fill_polygon(gc, (const s2d_vec2[]){{4, 4}, {60, 4}, {20, 20}, {4, 60}}, 4, WHITE);
    assert_float_equal(measure_coverage(gc).area, (56 * 16), 3);
    start_frame(gc, 64, 64);
    s2d_fill_polygon(gc, (const s2d_vec2[]){{4, 4}, {60, 60}, {60, 4}, {4, 60}}, 4, WHITE);
    assert_float_equal(measure_coverage(gc).area, (56 * 28), 3);
}

TEST(a_gradient_has_the_edge_of_its_plain_shape) {
    const s2d_gradient flat = s2d_linear_gradient(VEC2(3, 7), VEC2(50, 41), WHITE, WHITE);
    for (int radius = 0; radius < 24; radius++) {
        s2d_image pictures[2];
        for (int i = 0; i < 2; i++) {
            start_frame(gc, 64, 64);
            s2d_rotate(gc, 0.1F);
            if (i == 0)
                s2d_fill_rounded_rect_gradient(gc, RECT(8, 6, 50, 37), (float)radius, &flat);
            else
                s2d_fill_rounded_rect(gc, RECT(8, 6, 50, 37), (float)radius, WHITE);
            pictures[i] = take_picture(gc);
        }
        expect_same_and_free(gc, pictures[0], pictures[1], 2);
    }
}

TEST(a_solid_stroke_of_a_box_or_an_arc_has_its_area) {
    const float corner_areas[] = {[S2D_JOIN_MITER] = 64, [S2D_JOIN_ROUND] = 16 * S2DI_PI, [S2D_JOIN_BEVEL] = 32};
    for (s2d_join join = S2D_JOIN_MITER; join <= S2D_JOIN_BEVEL; join++) {
        start_frame(gc, 64, 64);
        s2d_stroke_rounded_rect(gc, RECT(50, 10, -40, 30), 0, &(s2d_stroke){.width = 8, .color = WHITE, .join = join});
        assert_float_equal(measure_coverage(gc).area, (140 * 8 - 64 + corner_areas[join]), 1);
    }
    const s2d_stroke pen = {.width = 3, .color = WHITE};
    start_frame(gc, 64, 64);
    s2d_stroke_ellipse(gc, VEC2(32, 32), VEC2(10, 10), &pen);
    s2d_stroke_arc(gc, VEC2(32, 32), 25, 1, -4, &pen);
    assert_float_equal(measure_coverage(gc).area, (3 * (20 * S2DI_PI + 100)), 1.5);
    assert_int_equal(s2d_get_stats(gc).vertices, 2 * 4);
}

TEST(a_triangle_of_colors_has_the_edge_of_a_plain_one) {
    needs_fine_vertices(gc);
    const s2d_color half = RGBA(255, 255, 255, 128);
    s2d_fill_triangle_colors(gc, kite, (const s2d_color[]){half, half, half});
    const s2d_image actual = take_picture(gc);
    start_frame(gc, 64, 64);
    s2d_fill_triangle(gc, kite[0], kite[1], kite[2], half);
    expect_same_and_free(gc, actual, take_picture(gc), 2);
}

TEST(an_effect_gets_uv_over_the_bounds_of_a_small_polygon) {
    const char *source = "vec4 effect(vec4 color, vec2 uv) { return vec4(uv, 0.0, 1.0); }";
    const s2d_program show_uv = s2d_program_create(gc, &(s2d_program_desc){.effect_source = source});
    for (size_t count = 3; count <= 4; count++) {
        start_frame(gc, 64, 64);
        s2d_set_program(gc, show_uv);
        s2d_fill_polygon(gc, (const s2d_vec2[]){{55, 20}, {30, 55}, {4, 4}, {40, 6}}, count, WHITE);
        expect_pixel(gc, 24, 20, RGB(102, 82, 0), 1);
        expect_pixel(gc, 34, 40, RGB(152, 182, 0), 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(small_figures_are_one_quad_and_other_batches_do_not_pay_for_them),
        ENTRY(a_pie_has_its_area_at_any_sweep),
        ENTRY(a_concave_or_crossed_quadrangle_keeps_its_shape),
        ENTRY(a_gradient_has_the_edge_of_its_plain_shape),
        ENTRY(a_solid_stroke_of_a_box_or_an_arc_has_its_area),
        ENTRY(a_triangle_of_colors_has_the_edge_of_a_plain_one),
        ENTRY(an_effect_gets_uv_over_the_bounds_of_a_small_polygon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
