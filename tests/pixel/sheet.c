/* Frames and animations, from grids and from small files. sheet_files.c has real and broken files. */
#include <string.h>

#include "support/harness.h"

static s2d_sheet make_strip(s2d_context *gc) {
    return s2d_sheet_from_grid(gc, make_target(gc, 5, 1), &(s2d_grid_desc){.frame_width = 1, .frame_height = 1});
}

/* `digits` has the frame for each tenth of a second. Both the start and the middle of each tenth are checked. */
static void expect_sequence(s2d_context *gc, s2d_animation animation, const char *digits) {
    for (size_t i = 0; i < 2 * strlen(digits); i++)
        assert_int_equal(s2d_animation_frame(gc, animation, (double)i / 20).index, digits[i / 2] - '0');
}

TEST(a_grid_is_cut_in_reading_order) {
    const s2d_grid_desc grid = {.frame_width = 8, .frame_height = 6, .margin = 1, .spacing = 2, .origin = {0.5F, 1}};
    const s2d_texture texture = make_target(gc, 30, 22);
    const s2d_sheet sheet = s2d_sheet_from_grid(gc, texture, &grid);
    assert_int_equal(s2d_sheet_frame_count(gc, sheet), 6);
    const s2d_frame frame = s2d_sheet_frame(gc, sheet, 5);
    assert_memory_equal(&frame.source, &RECT(21, 9, 8, 6), sizeof(s2d_rect));
    assert_true(frame.origin.y == 1);
    s2d_sheet_destroy(gc, sheet);
    assert_true(s2d_texture_size(gc, texture).x == 30);
}

TEST(every_playback_has_its_order_and_its_end) {
    static const struct {
        s2d_playback playback;
        uint32_t repeats;
        const char *digits;
        double seconds;
    } cases[] = {
        {S2D_PLAY_FORWARD, 0, "1231231231", 0.3},           {S2D_PLAY_FORWARD, 2, "1231233333", 0.6},
        {S2D_PLAY_REVERSE, 1, "3211111111", 0.3},           {S2D_PLAY_PING_PONG, 0, "1232123212", 0.4},
        {S2D_PLAY_PING_PONG, 1, "1233333333", 0.3},         {S2D_PLAY_PING_PONG, 2, "1232111111", 0.5},
        {S2D_PLAY_PING_PONG_REVERSE, 3, "3212321111", 0.7},
    };
    const s2d_sheet sheet = make_strip(gc);
    for (size_t i = 0; i < COUNT(cases); i++) {
        const s2d_animation animation = s2d_sheet_add_animation(
            gc, sheet,
            &(s2d_animation_desc){.first = 1, .count = 3, .playback = cases[i].playback, .repeats = cases[i].repeats});
        expect_sequence(gc, animation, cases[i].digits);
        assert_float_equal(s2d_animation_seconds(gc, animation), cases[i].seconds, 1e-6);
        assert_int_equal(s2d_animation_frame(gc, animation, -5).index, cases[i].digits[0] - '0');
        assert_in_range(s2d_animation_frame(gc, animation, 1e308).index, 1, 3);
    }
    expect_sequence(gc, s2d_sheet_add_animation(gc, sheet, NULL), "012340");
    s2d_sheet_add_animation(
        gc, sheet,
        &(s2d_animation_desc){.name = "hop", .frames = (const size_t[]){4, 0, 2}, .count = 3, .frame_seconds = 0.2F});
    expect_sequence(gc, s2d_sheet_find_animation(gc, sheet, "hop"), "44002244");
    expect_sequence(
        gc, s2d_sheet_add_animation(gc, sheet, &(s2d_animation_desc){.first = 4, .playback = S2D_PLAY_PING_PONG}),
        "444");
}

TEST(tags_bring_their_direction_repeats_and_durations) {
    static const char json[] =
        "{\"frames\": {\"z\": {\"frame\": {\"x\":0,\"y\":0,\"w\":1,\"h\":1}, \"duration\": 100},"
        "              \"a\": {\"frame\": {\"x\":1,\"y\":0,\"w\":1,\"h\":1}, \"duration\": 300},"
        "              \"m\": {\"frame\": {\"x\":2,\"y\":0,\"w\":1,\"h\":1}, \"duration\": 200}},"
        " \"meta\": {\"frameTags\": [{\"name\":\"back\", \"from\":0, \"to\":2, \"direction\":\"reverse\"},"
        "   {\"name\":\"swing\", \"from\":0, \"to\":2, \"direction\":\"pingpong\", \"repeat\":\"2\"}]}}";
    const s2d_sheet sheet = s2d_sheet_load_memory(gc, json, sizeof json, make_target(gc, 3, 1));
    assert_int_equal(s2d_sheet_animation_count(gc, sheet), 2);
    expect_sequence(gc, s2d_sheet_animation(gc, sheet, 0), "221110221");
    s2d_animation swing = s2d_sheet_find_animation(gc, sheet, "swing");
    expect_sequence(gc, swing, "011122111000");
    swing.repeats = 0;
    expect_sequence(gc, swing, "011122111011");
}

/* One 3x2 picture, trimmed from 8x6: stored upright, and then stored a quarter turn clockwise. */
static s2d_sheet make_turned_pair(s2d_context *gc) {
    static const char json[] =
        "{\"frames\": [{\"filename\": \"upright\", \"frame\": {\"x\":0,\"y\":0,\"w\":3,\"h\":2}, \"pivot\": "
        "{\"x\":0.25,\"y\":0.5},"
        "   \"spriteSourceSize\": {\"x\":4,\"y\":1,\"w\":3,\"h\":2}, \"sourceSize\": {\"w\":8,\"h\":6}},"
        "  {\"filename\": \"turned\", \"frame\": {\"x\":3,\"y\":0,\"w\":3,\"h\":2}, \"anchor\": {\"x\":0.25,\"y\":0.5},"
        "   \"spriteSourceSize\": {\"x\":4,\"y\":1,\"w\":3,\"h\":2}, \"sourceSize\": {\"w\":8,\"h\":6}, \"rotated\": "
        "true}],"
        " \"meta\": {\"scale\": \"0.5\"}}";
    const s2d_color pixels[3][5] = {{RED, GREEN, BLUE, WHITE, RED},
                                    {WHITE, S2D_CYAN, S2D_YELLOW, S2D_CYAN, GREEN},
                                    {S2D_GRAY, S2D_GRAY, S2D_GRAY, S2D_YELLOW, BLUE}};
    const s2d_texture_desc desc = {.width = 5, .height = 3, .pixels = pixels[0], .filter = S2D_FILTER_NEAREST};
    return s2d_sheet_load_memory(gc, json, strlen(json), s2d_texture_create(gc, &desc));
}

TEST(rotation_trim_pivot_and_scale_place_a_frame) {
    const s2d_sheet sheet = make_turned_pair(gc);
    for (size_t i = 0; i < 2; i++) {
        const s2d_frame frame = s2d_sheet_frame(gc, sheet, i);
        assert_true(frame.size.x == 16 && frame.size.y == 12);
        s2d_clear(gc, BLACK);
        s2d_draw_frame(gc, frame, 10, 10);
        expect_area(gc, 14, 6, 2, 2, RED, 0);
        expect_area(gc, 18, 6, 2, 2, BLUE, 0);
        expect_area(gc, 14, 8, 2, 2, WHITE, 0);

        const s2d_sprite mirrored = s2d_frame_sprite(frame, VEC2(40, 40), VEC2(-2, 1), 0);
        s2d_draw_sprite(gc, &mirrored);
        expect_area(gc, 28, 36, 4, 2, RED, 0);
        expect_area(gc, 20, 38, 4, 2, S2D_YELLOW, 0);

        const s2d_sprite turned = s2d_frame_sprite(frame, VEC2(50, 10), VEC2(1, 1), 1.5707963F);
        s2d_draw_sprite(gc, &turned);
        expect_area(gc, 52, 14, 2, 2, RED, 0);
        expect_area(gc, 50, 18, 2, 2, S2D_YELLOW, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(a_grid_is_cut_in_reading_order),
        ENTRY(every_playback_has_its_order_and_its_end),
        ENTRY(tags_bring_their_direction_repeats_and_durations),
        ENTRY(rotation_trim_pivot_and_scale_place_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
