/* Strokes and polygons. */
#include <math.h>

#include "support/coverage.h"

#define HALF_WHITE RGBA(255, 255, 255, 128)
#define GRAY RGB(128, 128, 128)

static s2d_image picture_of_stroke(s2d_context *gc, const s2d_vec2 *points, size_t count, s2d_stroke stroke) {
    start_frame(gc, 64, 64);
    s2d_stroke_polyline(gc, points, count, &stroke);
    return take_picture(gc);
}

TEST(a_translucent_joint_is_no_darker_even_with_repeated_points) {
    const s2d_vec2 corner[] = {{8, 16}, {48, 16}, {48, 56}};
    const s2d_vec2 repeated[] = {{8, 16}, {8, 16}, {48, 16}, {48, 16}, {48, 16}, {48, 56}, {48, 56}};
    for (s2d_join join = S2D_JOIN_MITER; join <= S2D_JOIN_BEVEL; join++) {
        const s2d_stroke stroke = {.width = 8, .color = HALF_WHITE, .join = join};
        const s2d_image plain = picture_of_stroke(gc, corner, COUNT(corner), stroke);
        expect_area(gc, 40, 15, 9, 5, GRAY, 1);
        expect_area(gc, 44, 15, 5, 12, GRAY, 1);
        expect_pixel(gc, 51, 12, join == S2D_JOIN_MITER ? GRAY : BLACK, 1);
        assert_in_range(measure_coverage(gc).brightest, 127, 129);
        expect_same_and_free(gc, picture_of_stroke(gc, repeated, COUNT(repeated), stroke), plain, 0);
    }
}

TEST(a_translucent_stroke_is_no_darker_where_it_crosses_or_doubles_back) {
    const s2d_vec2 points[] = {{8, 8}, {56, 56}, {56, 8}, {8, 56}, {32, 32}, {33, 31}, {31, 33}};
    s2d_stroke_polyline(gc, points, COUNT(points), &(s2d_stroke){.width = 9, .color = HALF_WHITE});
    expect_area(gc, 29, 29, 6, 6, GRAY, 1);
    assert_in_range(measure_coverage(gc).brightest, 127, 129);
}

TEST(parts_of_a_stroke_that_lie_side_by_side_or_end_to_end_show_no_seam) {
    const s2d_vec2 beside[] = {{4, 8.5F}, {60, 8.5F}, {NAN, 0}, {60, 12.5F}, {4, 12.5F}};
    const s2d_vec2 in_line[] = {{4, 40}, {30.5F, 40}, {NAN, 0}, {30.5F, 40}, {60, 40}};
    const s2d_stroke pen = {.width = 4, .color = WHITE, .has_gaps = true};
    s2d_stroke_polyline(gc, beside, COUNT(beside), &pen);
    s2d_stroke_polyline(gc, in_line, COUNT(in_line), &pen);
    expect_area(gc, 4, 7, 56, 7, WHITE, 0);
    expect_area(gc, 4, 38, 56, 4, WHITE, 0);
}

TEST(an_opaque_additive_stroke_adds_once) {
    const s2d_vec2 points[] = {{8, 8}, {56, 56}, {56, 8}, {8, 56}};
    s2d_set_blend(gc, S2D_BLEND_ADD);
    s2d_stroke_polyline(gc, points, COUNT(points), &(s2d_stroke){.width = 9, .color = RGB(100, 100, 100)});
    assert_int_equal(measure_coverage(gc).brightest, 100);
}

TEST(caps_have_their_areas_on_a_line_and_on_a_point) {
    const s2d_vec2 points[] = {{20, 30}, {44, 37}};
    const float cap_areas[] = {[S2D_CAP_BUTT] = 0, [S2D_CAP_ROUND] = 78.54F, [S2D_CAP_SQUARE] = 100};
    for (s2d_cap cap = S2D_CAP_BUTT; cap <= S2D_CAP_SQUARE; cap++) {
        for (size_t count = 1; count <= 2; count++) {
            start_frame(gc, 64, 64);
            s2d_stroke_polyline(gc, points, count, &(s2d_stroke){.width = 10, .color = WHITE, .cap = cap});
            assert_float_equal(measure_coverage(gc).area, (cap_areas[cap] + (count == 2 ? 250.0F : 0)), 1);
        }
    }
}

TEST(a_miter_past_its_limit_is_a_bevel) {
    const s2d_vec2 points[] = {{4, 28}, {34, 32}, {4, 36}}; /* the miter is 7.6 widths long */
    const s2d_stroke bevel = {.width = 4, .color = WHITE, .join = S2D_JOIN_BEVEL};
    expect_same_and_free(gc, picture_of_stroke(gc, points, 3, (s2d_stroke){.width = 4, .color = WHITE}),
                         picture_of_stroke(gc, points, 3, bevel), 0);
    expect_pixel(gc, 38, 32, BLACK, 0);
    s2d_stroke_polyline(gc, points, 3, &(s2d_stroke){.width = 4, .color = WHITE, .miter_limit = 8});
    expect_pixel(gc, 38, 32, WHITE, 0);
}

TEST(dashes_follow_their_pattern_and_offset) {
    const s2d_vec2 points[] = {{0, 8}, {64, 8}};
    for (int offset = -13; offset < 30; offset += 7) {
        const s2d_stroke stroke = {.width = 4, .color = WHITE, .dashes = {5, 3, 1, 3}, .dash_offset = (float)offset};
        start_frame(gc, 64, 64);
        s2d_stroke_polyline(gc, points, 2, &stroke);
        for (int x = 0; x < 64; x++) {
            const int place = (x + offset + 24) % 12;
            expect_area(gc, x, 6, 1, 4, place < 5 || place == 8 ? WHITE : BLACK, 1);
        }
    }
}

TEST(dashes_of_no_length_are_dots_and_very_fine_ones_fade) {
    s2d_stroke_polyline(gc, (const s2d_vec2[]){{8, 8}, {60, 8}}, 2,
                        &(s2d_stroke){.width = 6, .color = WHITE, .cap = S2D_CAP_ROUND, .dashes = {0, 12}});
    assert_float_equal(measure_coverage(gc).area, (5 * 28.27), 3);
    s2d_stroke_polyline(gc, (const s2d_vec2[]){{0, 32}, {64, 32}}, 2,
                        &(s2d_stroke){.width = 4, .color = WHITE, .dashes = {1e-6F, 1e-6F}});
    expect_area(gc, 0, 30, 64, 4, GRAY, 1);
}

TEST(a_dash_joins_up_across_the_start_of_a_closed_path) {
    const s2d_stroke stroke = {.width = 6, .color = HALF_WHITE, .dashes = {20, 20}, .dash_offset = 10};
    s2d_stroke_rounded_rect(gc, RECT(12, 12, 40, 40), 0, &stroke);
    expect_area(gc, 9, 9, 6, 6, GRAY, 1);
    assert_float_equal(measure_coverage(gc).area, (80 * 6 * 128 / 255.0), 1);
}

TEST(a_concave_polygon_fills_alike_in_either_winding) {
    const s2d_vec2 comb[] = {{4, 4},  {16, 4},  {16, 40}, {28, 40}, {28, 4},
                             {40, 4}, {40, 40}, {60, 40}, {60, 60}, {4, 60}};
    s2d_vec2 reversed[COUNT(comb)];
    for (size_t i = 0; i < COUNT(comb); i++)
        reversed[i] = comb[COUNT(comb) - 1 - i];
    for (int i = 0; i < 2; i++) {
        start_frame(gc, 64, 64);
        s2d_fill_polygon(gc, i == 0 ? comb : reversed, COUNT(comb), WHITE);
        const coverage found = measure_coverage(gc);
        assert_float_equal(found.area, (2 * 12 * 36 + 56 * 20), 0);
        assert_int_equal(found.partial_pixels, 0);
        assert_int_equal(s2d_get_stats(gc).vertices, 2 * COUNT(comb));
    }
}

TEST(holes_are_empty_and_islands_in_them_are_filled) {
    const s2d_vec2 outside[] = {{4, 4}, {60, 4}, {60, 60}, {4, 60}};
    const s2d_vec2 hole[] = {{12, 12}, {52, 12}, {52, 52}, {12, 52}};
    const s2d_vec2 island[] = {{24, 24}, {24, 40}, {40, 40}, {40, 24}};
    const s2d_contour contours[] = {{outside, 4}, {NULL, 0}, {hole, 4}, {island, 4}};
    for (size_t count = 3; count <= 4; count++) {
        start_frame(gc, 64, 64);
        s2d_fill_polygon_with_holes(gc, contours, count, WHITE);
        assert_float_equal(measure_coverage(gc).area, (56 * 56 - 40 * 40 + (count == 4 ? 16 * 16 : 0)), 0);
    }
}

TEST(a_polygon_that_touches_or_crosses_itself_is_filled_once) {
    const s2d_vec2 keyhole[] = {{4, 4},   {60, 4},  {60, 60}, {4, 60},  {4, 4},
                                {24, 24}, {24, 40}, {40, 40}, {40, 24}, {24, 24}};
    s2d_fill_polygon(gc, keyhole, COUNT(keyhole), HALF_WHITE);
    expect_area(gc, 4, 4, 20, 20, GRAY, 1);
    expect_area(gc, 24, 24, 16, 16, BLACK, 0);
    start_frame(gc, 64, 64);
    s2d_fill_polygon(gc, (const s2d_vec2[]){{32, 2}, {50, 58}, {2, 22}, {62, 22}, {14, 58}}, 5, HALF_WHITE);
    expect_area(gc, 26, 26, 12, 12, GRAY, 1);
    assert_in_range(measure_coverage(gc).brightest, 127, 129);
}

TEST(far_points_leave_the_near_part_right) {
    s2d_fill_triangle(gc, VEC2(-1e9F, -1e9F), VEC2(1e9F, 1e9F), VEC2(-1e9F, 1e9F), WHITE);
    assert_float_equal(measure_coverage(gc).area, (64 * 32), 1);
    start_frame(gc, 64, 64);
    s2d_stroke_polyline(gc, (const s2d_vec2[]){{8, 32}, {1e9F, 32}}, 2, &(s2d_stroke){.width = 4, .color = WHITE});
    expect_area(gc, 8, 30, 56, 4, WHITE, 0);
    assert_float_equal(measure_coverage(gc).area, (56 * 4), 0);
}

TEST(dense_points_cost_no_more_than_the_pixels_can_show) {
    enum { POINTS = 100000 };
    static s2d_vec2 circle[POINTS];
    for (int i = 0; i < POINTS; i++) {
        const float angle = 6.2831853F * (float)i / POINTS;
        circle[i] = VEC2(32 + 24 * cosf(angle), 32 + 24 * sinf(angle));
    }
    s2d_fill_polygon(gc, circle, POINTS, WHITE);
    assert_float_equal(measure_coverage(gc).area, 1809.6, 6);
    assert_in_range(s2d_get_stats(gc).vertices, 1, 1000);
    start_frame(gc, 64, 64);
    s2d_stroke_polyline(gc, circle, POINTS, &(s2d_stroke){.width = 6, .color = HALF_WHITE, .closed = true});
    assert_float_equal(measure_coverage(gc).area, (904.8 * 128 / 255), 3);
    assert_in_range(s2d_get_stats(gc).vertices, 1, 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(a_translucent_joint_is_no_darker_even_with_repeated_points),
        ENTRY(a_translucent_stroke_is_no_darker_where_it_crosses_or_doubles_back),
        ENTRY(parts_of_a_stroke_that_lie_side_by_side_or_end_to_end_show_no_seam),
        ENTRY(an_opaque_additive_stroke_adds_once),
        ENTRY(caps_have_their_areas_on_a_line_and_on_a_point),
        ENTRY(a_miter_past_its_limit_is_a_bevel),
        ENTRY(dashes_follow_their_pattern_and_offset),
        ENTRY(dashes_of_no_length_are_dots_and_very_fine_ones_fade),
        ENTRY(a_dash_joins_up_across_the_start_of_a_closed_path),
        ENTRY(a_concave_polygon_fills_alike_in_either_winding),
        ENTRY(holes_are_empty_and_islands_in_them_are_filled),
        ENTRY(a_polygon_that_touches_or_crosses_itself_is_filled_once),
        ENTRY(far_points_leave_the_near_part_right),
        ENTRY(dense_points_cost_no_more_than_the_pixels_can_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
