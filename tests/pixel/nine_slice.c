#include <string.h>

#include "support/fixtures.h"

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

enum { WIDTH = 9, HEIGHT = 7, PAGE = 16 };

/* Packs the `trim` of a picture among white texels, as a packer would. */
static s2d_frame pack(s2d_context *gc, const s2d_color *picture, s2d_rect trim, int quarter_turns) {
    s2d_color page[PAGE * PAGE];
    memset(page, 255, sizeof page);
    const int w = (int)trim.w;
    const int h = (int)trim.h;
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++) {
            const int column[] = {x, h - 1 - y, w - 1 - x, y};
            const int row[] = {y, x, h - 1 - y, w - 1 - x};
            page[(3 + row[quarter_turns]) * PAGE + 2 + column[quarter_turns]] =
                picture[((int)trim.y + y) * WIDTH + (int)trim.x + x];
        }
    }
    const bool rotated = quarter_turns % 2;
    return (s2d_frame){.texture = texture_from(gc, PAGE, PAGE, page, S2D_FILTER_NEAREST),
                       .source = {2, 3, rotated ? trim.h : trim.w, rotated ? trim.w : trim.h},
                       .trim = trim,
                       .size = {WIDTH, HEIGHT},
                       .rotated = rotated,
                       .upside_down = quarter_turns >= 2,
                       .borders = {2, 1, 3, 2}};
}

static s2d_image picture_of(s2d_context *gc, s2d_nine_slice panel, int style) {
    /* Stretched by whole factors, so that no pixel centre lies between two texels. */
    const s2d_rect rects[] = {{1, 2, 50, 46}, {1, 2, 60, 51}, {61, 58, -56, -51}, {1, 2, 15, 8}};
    panel.scale = 2;
    panel.tiled = style > 0;
    s2d_clear(gc, BLACK);
    s2d_draw_nine_slice(gc, &panel, rects[style]);
    return take_picture(gc);
}

TEST(a_packed_frame_gives_the_plain_panel) {
    const s2d_rect trims[] = {{0, 0, WIDTH, HEIGHT}, {1, 0, 6, 6}, {3, 2, 2, 4}, {0, 1, 4, 2}, {7, 0, 2, 1}};
    for (size_t i = 0; i < COUNT(trims) * 4; i++) {
        const s2d_rect trim = trims[i / 4];
        s2d_color picture[WIDTH * HEIGHT] = {{0}};
        for (int y = (int)trim.y; y < (int)(trim.y + trim.h); y++)
            for (int x = (int)trim.x; x < (int)(trim.x + trim.w); x++)
                picture[y * WIDTH + x] = RGB((uint8_t)(x * 30), (uint8_t)(y * 40), 100);
        s2d_nine_slice plain = s2d_nine_slice_of(gc, texture_from(gc, WIDTH, HEIGHT, picture, S2D_FILTER_NEAREST), 2);
        plain.top = 1;
        plain.right = 3;
        const s2d_nine_slice packed = s2d_nine_slice_of_frame(gc, pack(gc, picture, trim, (int)(i % 4)), 0);
        for (int style = 0; style < 4; style++) {
            s2d_image expected = picture_of(gc, plain, style);
            s2d_image actual = picture_of(gc, packed, style);
            expect_same_and_free(gc, actual, expected, 0);
        }
    }
}

TEST(a_frame_keeps_its_scale_and_takes_the_given_border_if_it_has_none) {
    const s2d_frame frame = {
        .texture = make_panel(gc).texture, .source = {0, 0, 4, 4}, .trim = {0, 0, 8, 8}, .size = {8, 8}};
    const s2d_nine_slice panel = s2d_nine_slice_of_frame(gc, frame, 2);
    s2d_draw_nine_slice(gc, &panel, RECT(0, 0, 20, 20));
    expect_area(gc, 0, 0, 2, 2, WHITE, 0);
    expect_area(gc, 2, 0, 16, 2, GREEN, 0);
    expect_area(gc, 2, 2, 8, 16, RED, 0);
}

TEST(too_many_separate_tiles_are_refused) {
    s2d_nine_slice panel = make_panel(gc);
    panel.trimmed = (s2d_margins){2, 2, 0, 0};
    panel.tiled = true;
    s2d_draw_nine_slice(gc, &panel, RECT(0, 0, 1e6F, 1e6F));
    expect_error(gc, S2D_ERROR_LIMIT, "untrimmed");
    s2d_nine_slice_of_frame(gc, (s2d_frame){0}, 1);
    expect_error(gc, S2D_ERROR_HANDLE, "s2d_nine_slice_of_frame");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(corners_keep_their_size),
        ENTRY(tiles_repeat_and_the_last_is_cut),
        ENTRY(a_hollow_panel_has_no_middle),
        ENTRY(borders_shrink_and_do_not_overlap),
        ENTRY(a_negative_size_mirrors),
        ENTRY(the_parts_leave_no_seam_at_any_zoom),
        ENTRY(a_packed_frame_gives_the_plain_panel),
        ENTRY(a_frame_keeps_its_scale_and_takes_the_given_border_if_it_has_none),
        ENTRY(too_many_separate_tiles_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
