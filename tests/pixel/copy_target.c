/* s2d_copy_target. */
#include "support/fixtures.h"

static void draw_scene(s2d_context *gc) {
    s2d_clear(gc, RGB(20, 40, 60));
    s2d_fill_circle(gc, VEC2(9, 7), 6, RGBA(255, 200, 0, 200));
    draw_box(gc, RECT(1, 1, 20, 2), RED);
}

static void expect_copy(s2d_context *gc, s2d_texture copy, int tolerance) {
    s2d_copy_target(gc, copy);
    s2d_image expected = take_picture(gc);
    s2d_image actual = take_picture(gc);
    const s2d_vec2 size = s2d_texture_size(gc, copy);
    assert_true((int)size.x == expected.width && (int)size.y == expected.height);
    assert_true(s2d_texture_read(gc, copy, 0, 0, actual.width, actual.height, actual.pixels));
    expect_same_and_free(gc, actual, expected, tolerance);
}

static void copy_under_clips_and_masks(s2d_context *gc) {
    const s2d_texture copy = solid_texture(gc, GREEN);
    draw_scene(gc);
    s2d_push_state(gc);
    s2d_set_effect(gc, effect_from(gc, EFFECT("", "color.bgra")));
    s2d_set_blend(gc, S2D_BLEND_ADD);
    s2d_translate(gc, 2, 3);
    s2d_push_clip(gc, RECT(1, 1, 25, 14));
    expect_copy(gc, copy, 0);
    for (int side = 0; side < 2; side++) {
        s2d_begin_mask(gc);
        s2d_fill_circle(gc, VEC2(12, 8), side ? 3 : 7, WHITE);
        s2d_push_mask(gc, (s2d_mask_side)side);
        draw_box(gc, RECT(0, 0, 32, 24), RGB(90, 0, 70));
        expect_copy(gc, copy, 2);
    }
    s2d_pop_state(gc);
    expect_copy(gc, copy, 0);
}

TEST(it_holds_what_reading_the_frame_gives) {
    s2d_end_frame(gc);
    s2d_begin_frame(gc, 33, 21, 2);
    copy_under_clips_and_masks(gc);
    s2d_end_frame(gc);
    expect_copy(gc, make_target(gc, 200, 1), 0);
}

TEST(it_holds_what_reading_a_target_gives) {
    s2d_push_target(gc, make_target(gc, 35, 27));
    copy_under_clips_and_masks(gc);
    s2d_clear(gc, RGBA(200, 100, 50, 128));
    expect_copy(gc, make_target(gc, 1, 1), 0);
    s2d_pop_target(gc);
}

TEST(earlier_draws_keep_the_old_texels_and_mipmaps_follow) {
    const s2d_texture small = solid_texture(gc, GREEN);
    const s2d_texture mipmapped = s2d_texture_create(gc, &(s2d_texture_desc){.width = 1, .height = 1, .mipmaps = true});
    s2d_clear(gc, BLUE);
    s2d_copy_target(gc, mipmapped);
    draw_stretched(gc, solid_texture(gc, RED), RECT(0, 0, 1, 1));
    draw_stretched(gc, small, RECT(1, 0, 1, 1));
    s2d_copy_target(gc, small);
    s2d_clear(gc, BLACK);
    s2d_draw_texture(gc, small, 1, 0);
    draw_stretched(gc, mipmapped, RECT(0, 0, 1, 1));
    expect_cells(gc, 1, "BRGB");
}

TEST(data_is_copied_untouched) {
    const s2d_texture_desc desc = {1, 1, &RGBA(200, 100, 50, 3), .render_target = true, .alpha = S2D_ALPHA_DATA};
    s2d_push_target(gc, s2d_texture_create(gc, &desc));
    expect_copy(gc, s2d_texture_create(gc, &(s2d_texture_desc){2, 2, .alpha = S2D_ALPHA_DATA}), 0);
    s2d_pop_target(gc);
}

TEST(mistakes_are_named) {
    const s2d_texture target = make_target(gc, 4, 4);
    s2d_copy_target(gc, s2d_white_texture(gc));
    expect_error(gc, S2D_ERROR_ARGUMENT, "white texture");
    s2d_push_target(gc, target);
    s2d_copy_target(gc, target);
    expect_error(gc, S2D_ERROR_STATE, "is pushed");
    s2d_pop_target(gc);
    s2d_begin_mask(gc);
    s2d_copy_target(gc, target);
    expect_error(gc, S2D_ERROR_STATE, "mask's shape");
    s2d_push_mask(gc, S2D_MASK_INSIDE);
    s2d_pop_mask(gc);
    s2d_begin_mesh(gc);
    s2d_copy_target(gc, target);
    expect_error(gc, S2D_ERROR_STATE, "mesh");
    s2d_end_mesh(gc);
    start_frame(gc, 0, 0);
    s2d_copy_target(gc, target);
    assert_true(s2d_texture_size(gc, target).x == 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(it_holds_what_reading_the_frame_gives),
        ENTRY(it_holds_what_reading_a_target_gives),
        ENTRY(earlier_draws_keep_the_old_texels_and_mipmaps_follow),
        ENTRY(data_is_copied_untouched),
        ENTRY(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
