/* Building and measuring paths, SVG path data, and what bad arguments report. */
#include <math.h>

#include "support/harness.h"

static s2d_path path_of(s2d_context *gc, const char *data) {
    const s2d_path path = s2d_path_create(gc);
    assert_true(s2d_path_add_svg(gc, path, data));
    return path;
}

static void expect_bounds(s2d_context *gc, s2d_path path, s2d_rect expected, const char *name) {
    const s2d_rect b = s2d_path_bounds(gc, path);
    if (!(fabsf(b.x - expected.x) + fabsf(b.y - expected.y) + fabsf(b.w - expected.w) + fabsf(b.h - expected.h) <
          2e-3F))
        fail_msg("%s has the bounds (%g, %g, %g, %g)", name, (double)b.x, (double)b.y, (double)b.w, (double)b.h);
}

TEST(every_command_and_spelling_of_path_data_has_its_bounds) {
    static const struct {
        const char *data;
        s2d_rect bounds;
    } cases[] = {
        {"", {0, 0, 0, 0}},
        {"none", {0, 0, 0, 0}},
        {"M5 5", {0, 0, 0, 0}},
        {" \r\n\tM 1,2 L 3 , 4\f", {1, 2, 2, 2}},
        {"M1 2 3 4 5 0", {1, 0, 4, 4}},
        {"m1 2 3 4 5-7", {1, -1, 8, 7}},
        {"M.5.5.75-.25e1", {0.5F, -2.5F, 0.25F, 3}},
        {"M+1E1 1.L2.e+1-0", {10, 0, 10, 1}},
        {"M1 1H4V6h-5 1v1", {-1, 1, 5, 6}},
        {"M10 10h5v5zl-2-3", {8, 7, 7, 8}},
        {"M10 10h5v5z m-9 0h1", {1, 10, 14, 5}},
        {"M0 0C0 8 4 8 4 0", {0, 0, 4, 6}},
        {"M0 0c0 8 4 8 4 0s4-8 4 0", {0, -6, 8, 12}},
        {"M0 0L1 0S5 9 5 0", {0, 0, 5, 4}},
        {"M0 0Q2 8 4 0T8 0", {0, -4, 8, 8}},
        {"M0 0q2 8 4 0t4 0 4 0", {0, -4, 12, 8}},
        {"M0 0C0 8 4 8 4 0T8 0", {0, 0, 8, 6}},
        {"M0 0A5 5 0 0 1 10 0", {0, -5, 10, 5}},
        {"M0 0a5 5 0 0010 0", {0, 0, 10, 5}},
        {"M0 0A5 5 0 0 1 8 0", {0, -2, 8, 2}},
        {"M0 0A5 5 0 1 1 8 0", {-1, -8, 10, 8}},
        {"M0 0A-5 5 0 1 0 8 0", {-1, 0, 10, 8}},
        {"M0 0A1 2 0 0 1 10 0", {0, -10, 10, 10}},
        {"M0 0A10 5 90 0 1 10 0", {0, -10, 10, 10}},
        {"M0 0A0 5 0 0 1 10 3", {0, 0, 10, 3}},
        {"M1 1h1A5 5 0 1 1 2 1", {1, 1, 1, 0}},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_bounds(gc, path_of(gc, cases[i].data), cases[i].bounds, cases[i].data);
}

TEST(bad_path_data_adds_nothing_and_says_where) {
    static const char *const cases[][2] = {
        {"L1 2", "an M at byte 0"},
        {"M1", "a number at byte 2"},
        {"M1 2L3 4 5", "a number at byte 10"},
        {"M1 2L9 9X", "a command at byte 8"},
        {"M1,,2", "a number at byte 3"},
        {"M0 0a1 1 0 2 0 1 1", "a flag of 0 or 1 at byte 11"},
        {"M0 0z 1 1", "a command at byte 6"},
        {"M0 0L1e999 0", "a smaller number at byte 5"},
        {"M0 0L%s%n", "\"%s%n\""},
    };
    const s2d_path path = path_of(gc, "M1 1h2");
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_false(s2d_path_add_svg(gc, path, cases[i][0]));
        expect_error(gc, S2D_ERROR_ARGUMENT, cases[i][1]);
    }
    s2d_path_line_to(gc, path, VEC2(3, 2));
    expect_bounds(gc, path, RECT(1, 1, 2, 1), "what was there");
}

TEST(built_contours_have_their_bounds) {
    const s2d_path path = s2d_path_create(gc);
    s2d_path_add_rounded_rect(gc, path, RECT(9, 9, -8, -6), 100);
    expect_bounds(gc, path, RECT(1, 3, 8, 6), "a rounded rectangle");
    s2d_path_clear(gc, path);
    s2d_path_arc(gc, path, VEC2(0, 0), VEC2(4, 2), 0, -3.1415927F);
    expect_bounds(gc, path, RECT(-4, -2, 8, 2), "an arc");
    s2d_path_clear(gc, path);
    s2d_path_move_to(gc, path, VEC2(0, 0));
    s2d_path_arc_to(gc, path, VEC2(10, 0), VEC2(10, -50), 3);
    expect_bounds(gc, path, RECT(0, -3, 10, 3), "a rounded corner");
    s2d_path_quadratic_to(gc, path, VEC2(20, -3), VEC2(10, -3));
    expect_bounds(gc, path, RECT(0, -3, 15, 3), "a quadratic");
}

TEST(a_hit_test_is_exact_at_any_size_and_outside_a_frame) {
    s2d_end_frame(gc);
    for (int power = -4; power <= 6; power += 5) {
        const float r = powf(10, (float)power);
        const s2d_path rings = s2d_path_create(gc);
        s2d_path_add_ellipse(gc, rings, VEC2(0, 0), VEC2(r, r));
        s2d_path_add_ellipse(gc, rings, VEC2(0, 0), VEC2(r / 2, r / 2));
        assert_true(s2d_path_contains(gc, rings, S2D_FILL_EVEN_ODD, VEC2(0.59999F * r, 0.79999F * r)));
        assert_false(s2d_path_contains(gc, rings, S2D_FILL_NONZERO, VEC2(0.60001F * r, 0.80001F * r)));
        assert_true(s2d_path_contains(gc, rings, S2D_FILL_NONZERO, VEC2(0, 0)));
        assert_false(s2d_path_contains(gc, rings, S2D_FILL_EVEN_ODD, VEC2(0, 0)));
        const s2d_stroke pen = {.width = r / 5};
        assert_true(s2d_path_stroke_contains(gc, rings, &pen, VEC2(0.659F * r, 0.879F * r)));
        assert_false(s2d_path_stroke_contains(gc, rings, &pen, VEC2(0.661F * r, 0.881F * r)));
    }
    start_frame(gc, 64, 64);
    s2d_scale(gc, 1, 100);
    const s2d_stroke dashed = {.width = 4, .dashes = {5, 5}, .screen_units = true};
    const s2d_path line = path_of(gc, "M0 0H100");
    assert_true(s2d_path_stroke_contains(gc, line, &dashed, VEC2(52, 0.019F)));
    assert_false(s2d_path_stroke_contains(gc, line, &dashed, VEC2(52, 0.021F)));
    assert_false(s2d_path_stroke_contains(gc, line, &dashed, VEC2(57, 0)));
}

TEST(bad_arguments_are_reported_and_change_nothing) {
    const s2d_path path = path_of(gc, "M1 1h2v2z");
    const s2d_paint paint = {.color = WHITE};
    const s2d_vec2 bad = {1, NAN};
#define REFUSED(call, code, words) (call, expect_error(gc, S2D_ERROR_##code, words))
    REFUSED(s2d_path_move_to(gc, path, bad), ARGUMENT, "s2d_path_move_to: a point is");
    REFUSED(s2d_path_cubic_to(gc, path, VEC2(0, 0), VEC2(INFINITY, 0), VEC2(0, 0)), ARGUMENT, "(inf, 0)");
    REFUSED(s2d_path_arc(gc, path, VEC2(0, 0), VEC2(1, -1), 0, 1), ARGUMENT, "radius is -1");
    REFUSED(s2d_path_arc_to(gc, path, VEC2(0, 0), bad, 1), ARGUMENT, "a point is");
    REFUSED(s2d_path_add_rect(gc, path, RECT(0, 0, NAN, 1)), ARGUMENT, "the rectangle is");
    REFUSED(s2d_path_add_ellipse(gc, path, bad, VEC2(1, 1)), ARGUMENT, "the centre is");
    REFUSED(s2d_path_add_polyline(gc, path, NULL, 2), ARGUMENT, "points is NULL");
    REFUSED(s2d_path_add_polyline(gc, path, (const s2d_vec2[]){{9, 9}, {8, 8}, {INFINITY, 0}}, 3), ARGUMENT, "inf");
    REFUSED(s2d_path_add_svg(gc, path, NULL), ARGUMENT, "path_data is NULL");
    REFUSED(s2d_path_contains(gc, path, S2D_FILL_NONZERO, bad), ARGUMENT, "point is");
    REFUSED(s2d_fill_path(gc, path, (s2d_fill_rule)7, &paint), ARGUMENT, "rule is 7");
    REFUSED(s2d_fill_path(gc, path, S2D_FILL_NONZERO, NULL), ARGUMENT, "paint is NULL");
    REFUSED(s2d_fill_path(gc, path, S2D_FILL_NONZERO, &(s2d_paint){.texture = {99}}), HANDLE, "texture");
    const s2d_paint flat = {.texture = solid_texture(gc, RED), .texture_transform = {.a = 1}};
    REFUSED(s2d_fill_path(gc, path, S2D_FILL_NONZERO, &flat), ARGUMENT, "texture_transform");
    REFUSED(s2d_stroke_path(gc, path, NULL, &paint), ARGUMENT, "stroke is NULL");
    expect_area(gc, 0, 0, 64, 64, BLACK, 0);
    expect_bounds(gc, path, RECT(1, 1, 2, 2), "the path");
    s2d_end_frame(gc);
    REFUSED(s2d_fill_path(gc, path, S2D_FILL_NONZERO, &paint), STATE, "no frame is open");
    s2d_path_destroy(gc, path);
    REFUSED(s2d_path_close(gc, path), HANDLE, "path");
    REFUSED(s2d_path_bounds(gc, path), HANDLE, "path");
    s2d_path_line_to(NULL, s2d_path_create(NULL), bad);
    s2d_stroke_path(NULL, path, NULL, NULL);
    assert_false(s2d_path_stroke_contains(NULL, path, NULL, bad));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(every_command_and_spelling_of_path_data_has_its_bounds),
        ENTRY(bad_path_data_adds_nothing_and_says_where),
        ENTRY(built_contours_have_their_bounds),
        ENTRY(a_hit_test_is_exact_at_any_size_and_outside_a_frame),
        ENTRY(bad_arguments_are_reported_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
