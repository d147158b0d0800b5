#include "support/harness.h"

/* 4x4: white corners, green edges, and a middle that is red on the left and blue on the right. */
static s2d_nine_slice make_panel(s2d_context *gc) {
    const s2d_color pixels[4][4] = {{WHITE, GREEN, GREEN, WHITE},
                                    {GREEN, RED, BLUE, GREEN},
                                    {GREEN, RED, BLUE, GREEN},
                                    {WHITE, GREEN, GREEN, WHITE}};
    const s2d_texture_desc desc = {.width = 4, .height = 4, .pixels = pixels[0], .filter = S2D_FILTER_NEAREST};
    s2d_nine_slice panel = s2d_nine_slice_of(gc, s2d_texture_create(gc, &desc), 1);
    panel.scale = 3;
    return panel;
}

TEST(corners_keep_their_size) {
    const s2d_nine_slice panel = make_panel(gc);
    s2d_draw_nine_slice(gc, &panel, RECT(10, 10, 46, 26));
    expect_draw_calls(gc, 1);
    expect_area(gc, 10, 10, 3, 3, WHITE, 0);
    expect_area(gc, 53, 33, 3, 3, WHITE, 0);
    expect_area(gc, 13, 10, 40, 3, GREEN, 0);
    expect_area(gc, 53, 13, 3, 20, GREEN, 0);
    expect_area(gc, 13, 13, 20, 20, RED, 0);
    expect_area(gc, 33, 13, 20, 20, BLUE, 0);
}

TEST(tiles_repeat_and_the_last_is_cut) {
    s2d_nine_slice panel = make_panel(gc);
    panel.tiled = true;
    s2d_draw_nine_slice(gc, &panel, RECT(0, 0, 46, 26));
    assert_int_equal(s2d_get_stats(gc).quads, 9);
    for (int x = 0; x < 40; x++)
        expect_area(gc, 3 + x, 3, 1, 20, x / 3 % 2 ? BLUE : RED, 0);
    expect_area(gc, 43, 3, 3, 20, GREEN, 0);
}

TEST(a_hollow_panel_has_no_middle) {
    s2d_nine_slice panel = make_panel(gc);
    panel.hollow = true;
    s2d_draw_nine_slice(gc, &panel, RECT(0, 0, 20, 20));
    expect_area(gc, 3, 3, 14, 14, BLACK, 0);
    expect_area(gc, 3, 0, 14, 3, GREEN, 0);
}

TEST(borders_shrink_and_do_not_overlap) {
    s2d_nine_slice panel = make_panel(gc);
    panel.color.a = 128;
    s2d_draw_nine_slice(gc, &panel, RECT(1, 1, 4, 2));
    expect_area(gc, 1, 1, 4, 2, RGB(128, 128, 128), 1);
    expect_area(gc, 5, 0, 4, 8, BLACK, 0);
}

TEST(a_negative_size_mirrors) {
    const s2d_nine_slice panel = make_panel(gc);
    s2d_draw_nine_slice(gc, &panel, RECT(26, 0, -26, 26));
    expect_area(gc, 0, 0, 3, 3, WHITE, 0);
    expect_area(gc, 3, 3, 10, 20, BLUE, 0);
    expect_area(gc, 13, 3, 10, 20, RED, 0);
}

TEST(the_parts_leave_no_seam_at_any_zoom) {
    s2d_nine_slice panel = make_panel(gc);
    s2d_texture_set_filter(gc, panel.texture, S2D_FILTER_LINEAR);
    panel.color = RGBA(0, 0, 0, 128);
    for (int i = 0; i < 16; i++) {
        s2d_clear(gc, WHITE);
        s2d_push_transform(gc);
        s2d_scale(gc, i % 2 ? 1.37F : 1, i % 2 ? 1.37F : 1);
        s2d_draw_nine_slice(gc, &panel, RECT((float)i / 16, (float)i / 8, 30, 30));
        s2d_pop_transform(gc);
        expect_area(gc, 3, 3, 26, 26, RGB(127, 127, 127), 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(corners_keep_their_size),      ENTRY(tiles_repeat_and_the_last_is_cut),
        ENTRY(a_hollow_panel_has_no_middle), ENTRY(borders_shrink_and_do_not_overlap),
        ENTRY(a_negative_size_mirrors),      ENTRY(the_parts_leave_no_seam_at_any_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
