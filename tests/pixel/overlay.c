/* The statistics overlay. */
#include "support/fonts.h"

TEST(it_does_not_count_itself) {
    for (int frame = 0; frame < 3; frame++) {
        start_frame(gc, 256, 256);
        draw_box(gc, RECT(250, 250, 4, 4), RED);
        s2d_draw_stats_overlay(gc);
        s2d_end_frame(gc);
        const s2d_stats expected = {1, 1, 4, 6, .flushes[S2D_FLUSH_END_FRAME] = 1};
        const s2d_stats stats = s2d_get_stats(gc);
        assert_memory_equal(&stats, &expected, sizeof stats);
    }
}

TEST(it_ignores_the_state_and_keeps_it) {
    start_frame(gc, 256, 256);
    s2d_draw_stats_overlay(gc);
    const s2d_image plain = take_and_clear(gc);
    s2d_translate(gc, 200, 200);
    s2d_set_blend(gc, S2D_BLEND_MULTIPLY);
    s2d_set_program(gc, s2d_geometry_program(gc));
    s2d_draw_stats_overlay(gc);
    expect_picture(gc, plain, 0);
    assert_true(s2d_get_transform(gc).tx == 200);
    draw_box(gc, RECT(0, 0, 4, 4), RED);
    expect_error(gc, S2D_ERROR_STATE, "program");
}

TEST(it_gains_a_row_for_each_reason_that_ended_a_batch) {
    start_frame(gc, 256, 256);
    s2d_draw_stats_overlay(gc);
    const int bottom = find_ink(gc).bottom;
    draw_box(gc, RECT(0, 0, 4, 4), RED);
    s2d_set_blend(gc, S2D_BLEND_SCREEN);
    draw_box(gc, RECT(0, 0, 4, 4), RED);
    s2d_draw_stats_overlay(gc);
    assert_int_equal(find_ink(gc).bottom, bottom + 2 * 12);
}

TEST(its_graph_gains_a_bar_each_frame) {
    const int right = 175;
    const int bottom = 55;
    for (int frame = 0; frame < 4; frame++) {
        start_frame(gc, 256, 256);
        s2d_draw_stats_overlay(gc);
    }
    assert_true(color_distance(pixel_at(gc, right - 2, bottom), BLACK) > 200);
    assert_true(color_distance(pixel_at(gc, right - 3, bottom), BLACK) < 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(it_does_not_count_itself),
        ENTRY(it_ignores_the_state_and_keeps_it),
        ENTRY(it_gains_a_row_for_each_reason_that_ended_a_batch),
        ENTRY(its_graph_gains_a_bar_each_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
