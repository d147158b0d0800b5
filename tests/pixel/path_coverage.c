/* Coverage where contours touch, cross or coincide, under deep zooms, and with hard edges. */
#include <math.h>
#include <stdlib.h>

#include "support/coverage.h"
#include "support/random.h"

#define HALF_WHITE RGBA(255, 255, 255, 128)
#define GRAY(level) RGB(level, level, level)
#define TURN 6.2831853F

static void fill_data(s2d_context *gc, const char *data, s2d_fill_rule rule) {
    const s2d_path path = s2d_path_create(gc);
    assert_true(s2d_path_add_svg(gc, path, data));
    s2d_fill_path(gc, path, rule, &(s2d_paint){.color = WHITE});
    s2d_path_destroy(gc, path);
}

static float ink_in_column(s2d_context *gc, int x) {
    s2d_image picture = take_picture(gc);
    int sum = 0;
    for (int y = 0; y < picture.height; y++)
        sum += picture.pixels[y * picture.width + x].r;
    free_picture(&picture);
    return (float)sum / 255;
}

static void write_star(s2d_vec2 *points, int count, int step, s2d_vec2 center, float radius) {
    for (int i = 0; i < count; i++) {
        const float angle = TURN * (float)(i * step) / (float)count;
        points[i] = VEC2(center.x + radius * sinf(angle), center.y - radius * cosf(angle));
    }
}

TEST(contours_within_one_pixel_add_up_in_either_winding) {
    for (int i = 0; i < 4; i++) {
        const float gap = i < 2 ? 0.05F : 0;
        const s2d_vec2 upper[] = {{2, 1}, {60, 1}, {60, 4.5F - gap}, {2, 4.5F - gap}};
        const s2d_vec2 lower[2][4] = {{{2, 4.5F + gap}, {60, 4.5F + gap}, {60, 9}, {2, 9}},
                                      {{2, 9}, {60, 9}, {60, 4.5F + gap}, {2, 4.5F + gap}}};
        s2d_clear(gc, WHITE);
        s2d_fill_polygon_with_holes(gc, (const s2d_contour[]){{upper, 4}, {lower[i % 2], 4}}, 2, BLACK);
        expect_area(gc, 2, 4, 58, 1, GRAY(i < 2 ? 26 : 0), 1);
    }
}

TEST(coincident_contours_count_once_or_cancel) {
    const char *twice = "M4.5 4.5h20v20h-20z M4.5 4.5h20v20h-20z";
    fill_data(gc, twice, S2D_FILL_NONZERO);
    expect_area(gc, 4, 5, 1, 19, GRAY(128), 1);
    assert_float_equal(measure_coverage(gc).area, 400, 0.5);
    s2d_clear(gc, BLACK);
    fill_data(gc, twice, S2D_FILL_EVEN_ODD);
    fill_data(gc, "M4.5 4.5h20v20h-20z M4.5 4.5v20h20v-20z", S2D_FILL_NONZERO);
    assert_int_equal(measure_coverage(gc).brightest, 0);
}

TEST(the_pixel_where_a_bow_tie_crosses_is_half_covered) {
    fill_data(gc, "M4 4L21 21V4L4 21z", S2D_FILL_NONZERO);
    expect_pixel(gc, 12, 12, GRAY(128), 1);
}

TEST(a_hole_does_not_empty_the_centre_of_a_pentagram) {
    s2d_vec2 star[5];
    write_star(star, 5, 2, VEC2(32, 34), 31);
    const s2d_vec2 hole[] = {{31, 16}, {33, 16}, {33, 19}, {31, 19}};
    s2d_fill_polygon_with_holes(gc, (const s2d_contour[]){{star, 5}, {hole, 4}}, 2, WHITE);
    expect_area(gc, 28, 30, 8, 8, WHITE, 0);
    expect_area(gc, 31, 16, 2, 3, BLACK, 0);
}

TEST(polygons_apart_take_two_vertices_for_each_point) {
    s2d_vec2 points[2][5];
    write_star(points[0], 5, 1, VEC2(100, 100), 90);
    write_star(points[1], 5, 4, VEC2(300, 100), 90);
    start_frame(gc, 400, 200);
    s2d_fill_polygon_with_holes(gc, (const s2d_contour[]){{points[0], 5}, {points[1], 5}}, 2, WHITE);
    assert_float_equal(measure_coverage(gc).area, (5 * 90 * 90 * sinf(TURN / 5)), 8);
    assert_int_equal(s2d_get_stats(gc).vertices, 20);
}

TEST(a_wide_arc_ends_on_a_radius_and_so_do_its_dashes) {
    for (int i = 0; i < 2; i++) {
        const s2d_stroke pen = {.width = 200, .color = WHITE, .dashes = {i ? 300 * TURN / 4 : 0, i ? 500 : 0}};
        start_frame(gc, 420, 420);
        s2d_stroke_arc(gc, VEC2(10, 10), 300, 0, i ? 2.5F : TURN / 4, &pen);
        expect_area(gc, 212, 10, 196, 1, WHITE, 4);
        expect_area(gc, 10, 212, 1, 196, WHITE, 12);
        expect_area(gc, 0, 0, 420, 10, BLACK, 4);
        expect_area(gc, 0, 0, 10, 420, BLACK, 12);
    }
}

TEST(a_pen_wider_than_its_curve_fans_out_past_the_centre) {
    s2d_stroke_arc(gc, VEC2(24, 24), 8, 0, TURN / 4, &(s2d_stroke){.width = 56, .color = WHITE});
    expect_area(gc, 11, 11, 10, 10, WHITE, 0);
    assert_float_equal(measure_coverage(gc).area, (TURN / 8 * (36 * 36 + 20 * 20)), 60);
}

TEST(a_wide_pen_gets_past_a_curve_that_starts_at_rest) {
    const s2d_vec2 points[] = {{32, 9}, {32, 9}, {32, 9}, {900, 9}};
    s2d_stroke_bezier(gc, points, 4, &(s2d_stroke){.width = 800, .color = WHITE});
    expect_area(gc, 0, 0, 32, 64, BLACK, 0);
    expect_area(gc, 32, 0, 32, 64, WHITE, 0);
}

static void zoom_on(s2d_context *gc, s2d_vec2 position, float zoom) {
    start_frame(gc, 64, 64);
    s2d_push_camera(gc, &(s2d_camera){.position = position, .zoom = zoom});
}

TEST(a_line_keeps_its_width_and_place_when_zoomed_a_million_times) {
    const s2d_vec2 ends[] = {{-300, -100}, {600, 200}};
    for (int kind = 0; kind < 3; kind++) {
        zoom_on(gc, VEC2(150, 50), 1e6F);
        if (kind == 0)
            s2d_draw_line(gc, ends[0], ends[1], 2e-6F, WHITE);
        else
            s2d_stroke_polyline(gc, ends, 2, &(s2d_stroke){kind == 1 ? 2e-6F : 2, WHITE, .screen_units = kind == 2});
        s2d_pop_camera(gc);
        assert_float_equal(ink_in_column(gc, 7), 2.108, 0.02);
        expect_pixel(gc, 33, 32, WHITE, 0);
    }
}

TEST(a_round_edge_is_straight_and_in_place_when_zoomed_a_million_times) {
    const s2d_vec2 center = {1000, 2000};
    for (int kind = 0; kind < 6; kind++) {
        zoom_on(gc, VEC2(1060, 1920), 1e6F);
        if (kind == 0)
            s2d_fill_circle(gc, center, 100, WHITE);
        else if (kind == 1)
            s2d_fill_rounded_rect(gc, RECT(700, 1900, 400, 300), 100, WHITE);
        else if (kind == 2)
            s2d_fill_ring(gc, center, 90, 100, WHITE);
        else if (kind == 3)
            s2d_fill_pie(gc, center, 100, -2, 2, WHITE);
        else if (kind == 4)
            s2d_stroke_arc(gc, center, 96, -2, 2, &(s2d_stroke){.width = 8, .color = WHITE});
        else
            fill_data(gc, "M900 2000a100 100 0 0 1 200 0", S2D_FILL_NONZERO);
        s2d_pop_camera(gc);
        for (int x = 2; x < 64; x += 12)
            assert_float_equal(ink_in_column(gc, x), (32 - 0.75F * ((float)x - 31.5F)), 0.08);
    }
}

TEST(shapes_far_from_the_origin_look_as_they_do_near_it) {
    s2d_image pictures[2];
    for (int i = 0; i < 2; i++) {
        const float far = i ? 3000001 : 0;
        const s2d_vec2 points[] = {{far - 3, far}, {far + 2, far - 3}, {far + 3, far + 2}, {far - 2, far - 2}};
        zoom_on(gc, VEC2(far, far), 7.3F);
        s2d_fill_rect(gc, RECT(far - 4, far - 4, 1, 2), RED);
        s2d_fill_circle(gc, points[0], 1, GREEN);
        s2d_fill_circle(gc, points[1], 1, GREEN);
        s2d_fill_rounded_rect(gc, RECT(far - 1, far + 2, 2.25F, 1.25F), 0.5F, BLUE);
        s2d_fill_triangle(gc, points[0], points[1], points[2], HALF_WHITE);
        s2d_stroke_bezier(gc, points, 4, &(s2d_stroke){.width = 0.3F, .color = RED});
        s2d_pop_camera(gc);
        pictures[i] = take_picture(gc);
    }
    expect_same_and_free(gc, pictures[1], pictures[0], 2);
}

TEST(a_thin_line_there_and_back_has_the_ink_of_one) {
    static s2d_vec2 points[999];
    for (size_t i = 0; i < COUNT(points); i++)
        points[i] = i % 2 ? VEC2(62, 27) : VEC2(2, 10.3F);
    for (int i = 0; i < 4; i++) {
        start_frame(gc, 64, 64);
        s2d_stroke_polyline(gc, points, i < 2 ? 3 : COUNT(points),
                            &(s2d_stroke){.width = 1, .color = i % 2 ? WHITE : HALF_WHITE});
        assert_float_equal(measure_coverage(gc).area, (hypotf(60, 16.7F) * (i % 2 ? 1 : 0.502F)), 0.4);
    }
}

/* Its jagged start has it stamped, a quad for each leg and join. */
TEST(a_tangled_line_has_no_cracks_along_its_gentle_parts) {
    enum { POINTS = 400, JAGGED = 100 };
    for (uint64_t seed = 0; seed < 12; seed++) {
        random_source random = {seed};
        s2d_vec2 points[POINTS];
        const float radians = 0.01F + 0.025F * (float)seed;
        for (int i = 0; i < POINTS; i++) {
            const float angle = radians * (float)(i - JAGGED);
            const float step = i < JAGGED ? 3 : random_between(&random, 0.1F, 0.3F);
            points[i] = i < JAGGED ? VEC2(random_between(&random, 2, 5), random_between(&random, 30, 33))
                                   : VEC2(points[i - 1].x + step, 32 + step * sinf(angle) * radians);
        }
        start_frame(gc, 64, 64);
        s2d_stroke_polyline(gc, points, POINTS,
                            &(s2d_stroke){.width = 9, .color = WHITE, .join = (s2d_join)(seed % 3)});
        expect_area(gc, 8, 28, 48, 8, WHITE, 0);
    }
}

TEST(curves_look_the_same_before_and_after_the_buffers_have_grown) {
    random_source random = {1};
    enum { POINTS = 3 * 200 + 1 };
    s2d_vec2 points[POINTS];
    for (size_t i = 0; i < COUNT(points); i++) {
        const float radius = random_between(&random, 238, 242);
        const float angle = TURN * ((float)i + random_between(&random, -1, 1)) / POINTS;
        points[i] = VEC2(250 + radius * cosf(angle), 250 + radius * sinf(angle));
    }
    s2d_image pictures[2];
    for (int i = 0; i < 2; i++) {
        start_frame(gc, 500, 500);
        s2d_fill_bezier(gc, points, COUNT(points), WHITE);
        pictures[i] = take_picture(gc);
    }
    expect_same_and_free(gc, pictures[0], pictures[1], 0);
}

TEST(only_the_dashes_in_view_are_made_and_they_keep_their_places) {
    const s2d_stroke pen = {.width = 4, .color = WHITE, .dashes = {5, 3}};
    s2d_stroke_polyline(gc, (const s2d_vec2[]){{-1e7F, 8}, {1e7F, 8}}, 2, &pen);
    /* The same length again, as a curve that is out of view and then a line. */
    const s2d_path path = s2d_path_create(gc);
    s2d_path_add_svg(gc, path, "M-1000 24 C-900 24 -700 24 -200 24 H100");
    s2d_stroke_path(gc, path, &pen, NULL);
    for (int x = 0; x < 64; x++) {
        expect_area(gc, x, 6, 1, 4, x % 8 < 5 ? WHITE : BLACK, 1);
        expect_area(gc, x, 22, 1, 4, x % 8 < 5 ? WHITE : BLACK, 2);
    }
    assert_in_range(s2d_get_stats(gc).vertices, 1, 100);
}

TEST(a_stroke_in_screen_units_ignores_an_uneven_scale) {
    const s2d_stroke pen = {3, HALF_WHITE, S2D_JOIN_ROUND, S2D_CAP_ROUND, .dashes = {9, 6}, .screen_units = true};
    s2d_stroke_polyline(gc, (const s2d_vec2[]){{5, 50}, {25, 10}, {60, 40}}, 3, &pen);
    const s2d_image expected = take_picture(gc);
    start_frame(gc, 64, 64);
    s2d_scale(gc, 0.001F, 100);
    s2d_stroke_polyline(gc, (const s2d_vec2[]){{5000, 0.5F}, {25000, 0.1F}, {60000, 0.4F}}, 3, &pen);
    expect_same_and_free(gc, take_picture(gc), expected, 1);
}

TEST(a_series_can_have_gaps) {
    const s2d_vec2 points[] = {{2, 8}, {12, 8}, {NAN, 8}, {22, 8}, {30, NAN}, {0, NAN}, {40, 8}, {50, 8}};
    const s2d_stroke pen = {.width = 2, .color = WHITE, .cap = S2D_CAP_SQUARE, .has_gaps = true};
    s2d_stroke_polyline(gc, points, COUNT(points), &pen);
    assert_float_equal(measure_coverage(gc).area, (24 + 4 + 24), 0.1);
    const s2d_image expected = take_picture(gc);
    const s2d_path path = s2d_path_create(gc);
    s2d_path_add_polyline(gc, path, points, COUNT(points));
    start_frame(gc, 64, 64);
    s2d_stroke_path(gc, path, &pen, NULL);
    expect_same_and_free(gc, take_picture(gc), expected, 1);
}

/* Cells between the points of a jittered grid that reaches past the frame. Some points are on pixel centres. */
static void draw_tiling(s2d_context *gc, uint64_t seed) {
    enum { SIDE = 9 };
    random_source random = {seed};
    s2d_vec2 grid[SIDE][SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int row = i / SIDE;
        const s2d_vec2 p = {(float)(i % SIDE) * 11 - 12 + random_between(&random, -3, 3),
                            (float)row * 11 - 12 + random_between(&random, -3, 3)};
        grid[row][i % SIDE] = seed % 2 ? VEC2(floorf(p.x) + 0.5F, floorf(p.y) + 0.5F) : p;
    }
    const s2d_color color = RGB(100, 100, 100);
    for (int y = 0; y + 1 < SIDE; y++) {
        for (int x = 0; x + 1 < SIDE; x++) {
            const s2d_vec2 cell[] = {grid[y][x], grid[y][x + 1], grid[y + 1][x + 1], grid[y + 1][x]};
            if ((x + y) % 3 == 0) {
                s2d_fill_triangle(gc, cell[0], cell[1], cell[2], color);
                s2d_fill_triangle(gc, cell[0], cell[3], cell[2], color);
            } else {
                s2d_fill_polygon(gc, cell, 4, color);
            }
        }
    }
}

TEST(hard_edges_tile_with_no_gap_or_overlap) {
    for (uint64_t seed = 0; seed < 24; seed++) {
        start_frame(gc, 64, 64);
        s2d_set_antialias(gc, false);
        s2d_set_blend(gc, S2D_BLEND_ADD);
        if (seed % 4 < 2) {
            draw_tiling(gc, seed);
        } else {
            s2d_begin_mesh(gc);
            draw_tiling(gc, seed);
            const s2d_mesh mesh = s2d_end_mesh(gc);
            s2d_scale(gc, 1.7F, 1.7F);
            s2d_draw_mesh(gc, mesh);
        }
        expect_area(gc, 0, 0, 64, 64, GRAY(100), 0);
    }
}

TEST(with_hard_edges_no_shape_covers_part_of_a_pixel) {
    const s2d_vec2 points[] = {{3, 40}, {20, 2}, {50, 70}, {61, 30}};
    s2d_push_state(gc);
    s2d_set_antialias(gc, false);
    assert_false(s2d_get_antialias(gc));
    s2d_fill_circle(gc, VEC2(20.3F, 20.6F), 15, WHITE);
    assert_float_equal(measure_coverage(gc).area, 706.9, 8);
    s2d_fill_circle(gc, VEC2(50.3F, 8.6F), 4, WHITE);
    s2d_outline_rounded_rect(gc, RECT(2.5F, 2.5F, 58, 58), 9, 0.3F, WHITE);
    s2d_fill_rotated_rect(gc, RECT(40, 40, 9, 5), VEC2(0, 0), 1, WHITE);
    s2d_fill_pie(gc, VEC2(12, 50), 9, 1, 4, WHITE);
    s2d_outline_ellipse(gc, VEC2(44, 30), VEC2(14, 9), 1, WHITE);
    s2d_stroke_bezier(gc, points, 4, &(s2d_stroke){.width = 0.2F, .color = WHITE});
    assert_int_equal(measure_coverage(gc).partial_pixels, 0);
    s2d_clear(gc, BLACK);
    s2d_draw_line(gc, VEC2(-1, 10), VEC2(70, 22), 0.1F, WHITE);
    for (int x = 0; x < 64; x += 5)
        assert_in_range(ink_in_column(gc, x), 1, 2);
    s2d_pop_state(gc);
    assert_true(s2d_get_antialias(gc));
}

TEST(a_crossed_polygon_in_a_mesh_enlarges_with_straight_edges) {
    s2d_begin_mesh(gc);
    s2d_fill_polygon(gc, (const s2d_vec2[]){{0, 0}, {60, 20}, {60, 0}, {0, 20}}, 4, WHITE);
    const s2d_mesh mesh = s2d_end_mesh(gc);
    s2d_scale(gc, 8, 8);
    s2d_translate(gc, -5, 0);
    s2d_draw_mesh(gc, mesh);
    for (int x = 0; x < 64; x += 3)
        assert_float_equal(ink_in_column(gc, x), (64 - ((float)x + 40.5F) / 3), 0.15);
}

TEST(edges_that_fill_the_coverage_page_twice_over_are_all_right) {
    start_frame(gc, 512, 512);
    const s2d_path comb = s2d_path_create(gc);
    for (int i = 0; i < 40; i++) {
        s2d_path_clear(gc, comb);
        for (int x = 0; x < 512; x += 4)
            s2d_path_add_rounded_rect(gc, comb, RECT((float)(x + i % 4), -9, 1, 530), 0.5F);
        s2d_set_blend(gc, S2D_BLEND_ADD);
        s2d_fill_path(gc, comb, S2D_FILL_NONZERO, &(s2d_paint){.color = GRAY((uint8_t)(i / 4 + 1))});
    }
    expect_area(gc, 0, 0, 512, 512, GRAY(55), 0);
    assert_in_range(s2d_get_stats(gc).draw_calls, 3, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(contours_within_one_pixel_add_up_in_either_winding),
        ENTRY(coincident_contours_count_once_or_cancel),
        ENTRY(the_pixel_where_a_bow_tie_crosses_is_half_covered),
        ENTRY(a_hole_does_not_empty_the_centre_of_a_pentagram),
        ENTRY(polygons_apart_take_two_vertices_for_each_point),
        ENTRY(a_wide_arc_ends_on_a_radius_and_so_do_its_dashes),
        ENTRY(a_pen_wider_than_its_curve_fans_out_past_the_centre),
        ENTRY(a_wide_pen_gets_past_a_curve_that_starts_at_rest),
        ENTRY(a_line_keeps_its_width_and_place_when_zoomed_a_million_times),
        ENTRY(a_round_edge_is_straight_and_in_place_when_zoomed_a_million_times),
        ENTRY(shapes_far_from_the_origin_look_as_they_do_near_it),
        ENTRY(a_thin_line_there_and_back_has_the_ink_of_one),
        ENTRY(a_tangled_line_has_no_cracks_along_its_gentle_parts),
        ENTRY(curves_look_the_same_before_and_after_the_buffers_have_grown),
        ENTRY(only_the_dashes_in_view_are_made_and_they_keep_their_places),
        ENTRY(a_stroke_in_screen_units_ignores_an_uneven_scale),
        ENTRY(a_series_can_have_gaps),
        ENTRY(hard_edges_tile_with_no_gap_or_overlap),
        ENTRY(with_hard_edges_no_shape_covers_part_of_a_pixel),
        ENTRY(a_crossed_polygon_in_a_mesh_enlarges_with_straight_edges),
        ENTRY(edges_that_fill_the_coverage_page_twice_over_are_all_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
