/* A mask costs what it covers, and covers all that was drawn for it. */
#include "support/fixtures.h"
#include "texture/texture.h"

static int count_mask_texels(s2d_context *gc) {
    int texels = 0;
    size_t position = 0;
    for (const s2di_texture *texture; (texture = s2di_pool_next(s2di_textures_of(gc), &position));)
        texels += strcmp(texture->label, "mask") == 0 ? texture->gl.width * texture->gl.height : 0;
    return texels;
}

static void paint_through(s2d_context *gc, s2d_rect shape, s2d_mask_side side) {
    s2d_begin_mask(gc);
    draw_box(gc, shape, WHITE);
    s2d_push_mask(gc, side);
    s2d_clear(gc, RED);
    s2d_pop_mask(gc);
}

TEST(masks_on_a_wide_and_a_tall_target_take_their_areas_and_give_them_back) {
    const s2d_texture targets[] = {make_target(gc, 8192, 32), make_target(gc, 32, 8192)};
    for (size_t i = 0; i < COUNT(targets); i++) {
        s2d_push_target(gc, targets[i]);
        paint_through(gc, RECT(0, 0, 8192, 8192), S2D_MASK_INSIDE);
        expect_area(gc, 0, 0, 32, 32, RED, 0);
        s2d_pop_target(gc);
    }
    assert_in_range(count_mask_texels(gc), 1, 4 * 8192 * 32 + 32 * 32);
    for (int frame = 0; frame < 61; frame++)
        start_frame(gc, 8, 8);
    assert_int_equal(count_mask_texels(gc), 0);
}

TEST(a_small_rotated_clip_or_clipped_mask_is_small_on_a_large_frame) {
    start_frame(gc, 2000, 1500);
    s2d_push_clip(gc, RECT(1500, 1000, 60, 60));
    paint_through(gc, RECT(1510, 1020, 10, 10), S2D_MASK_OUTSIDE);
    s2d_pop_clip(gc);
    expect_area(gc, 1510, 1020, 10, 10, BLACK, 0);
    expect_area(gc, 1500, 1000, 60, 20, RED, 0);
    s2d_translate(gc, 700, 900);
    s2d_rotate(gc, 0.5F);
    s2d_push_clip(gc, RECT(-20, -20, 40, 40));
    s2d_clear(gc, GREEN);
    s2d_pop_clip(gc);
    expect_area(gc, 690, 890, 20, 20, GREEN, 0);
    expect_pixel(gc, 675, 875, BLACK, 0);
    assert_in_range(count_mask_texels(gc), 1, 3 * 64 * 64);
}

TEST(a_small_mask_with_no_clip_is_small_on_a_large_frame) {
    start_frame(gc, 2000, 1500);
    paint_through(gc, RECT(1510, 1020, 40, 40), S2D_MASK_INSIDE);
    s2d_begin_mask(gc);
    s2d_push_state(gc);
    draw_box(gc, RECT(10, 20, 30, 40), WHITE);
    s2d_pop_state(gc);
    s2d_push_mask(gc, S2D_MASK_INSIDE);
    s2d_clear(gc, RED);
    s2d_pop_mask(gc);
    assert_in_range(count_mask_texels(gc), 1, 3 * 64 * 64);
    expect_area(gc, 1510, 1020, 40, 40, RED, 0);
    expect_area(gc, 10, 20, 30, 40, RED, 0);
    expect_area(gc, 40, 0, 100, 100, BLACK, 0);
}

TEST(drawing_under_a_mask_is_clipped_to_its_shape) {
    s2d_begin_mask(gc);
    draw_box(gc, RECT(20, 30, 10, 8), WHITE);
    s2d_push_mask(gc, S2D_MASK_INSIDE);
    const s2d_rect clip = s2d_get_clip(gc);
    assert_true(clip.x <= 20 && clip.y <= 30 && clip.w >= 10 && clip.w <= 14 && clip.h >= 8 && clip.h <= 12);
    s2d_pop_mask(gc);
    paint_through(gc, RECT(100, 0, 4, 4), S2D_MASK_INSIDE);
    expect_area(gc, 0, 0, 64, 64, BLACK, 0);
    paint_through(gc, RECT(100, 0, 4, 4), S2D_MASK_OUTSIDE);
    expect_area(gc, 0, 0, 64, 64, RED, 0);
}

TEST(a_mesh_a_clear_or_an_inner_mask_can_be_the_shape) {
    s2d_begin_mesh(gc);
    draw_box(gc, RECT(40, 40, 8, 8), WHITE);
    const s2d_mesh mesh = s2d_end_mesh(gc);
    for (int way = 0; way < 3; way++) {
        start_frame(gc, 64, 64);
        s2d_push_clip(gc, RECT(9, 17, 50, 40));
        s2d_begin_mask(gc);
        if (way == 0) {
            s2d_draw_mesh(gc, mesh);
        } else if (way == 1) {
            s2d_push_clip(gc, RECT(40, 40, 8, 8));
            s2d_clear(gc, WHITE);
            s2d_pop_clip(gc);
        } else {
            paint_through(gc, RECT(40, 40, 8, 8), S2D_MASK_INSIDE);
        }
        s2d_push_mask(gc, S2D_MASK_INSIDE);
        s2d_clear(gc, BLUE);
        s2d_pop_mask(gc);
        s2d_pop_clip(gc);
        expect_area(gc, 40, 40, 8, 8, BLUE, 0);
        expect_area(gc, 0, 0, 64, 40, BLACK, 0);
        expect_area(gc, 48, 0, 16, 64, BLACK, 0);
    }
}

TEST(a_shape_read_under_a_clip_is_clear_beyond_it) {
    enum { SIDE = 128 };
    static s2d_color pixels[SIDE][SIDE];
    const s2d_texture target = make_target(gc, SIDE, SIDE);
    for (int in_target = 0; in_target < 2; in_target++) {
        start_frame(gc, SIDE, SIDE);
        if (in_target)
            s2d_push_target(gc, target);
        s2d_push_clip(gc, RECT(40, 50, 10, 12));
        s2d_begin_mask(gc);
        draw_box(gc, RECT(0, 0, 45, SIDE), WHITE);
        memset(pixels, 0x55, sizeof pixels);
        assert_true(s2d_read_pixels(gc, 0, 0, SIDE, SIDE, pixels[0]));
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                assert_int_equal(color_distance(pixels[y][x], x >= 40 && x < 45 && y >= 50 && y < 62 ? WHITE : CLEAR),
                                 0);
        s2d_push_mask(gc, S2D_MASK_INSIDE);
        s2d_pop_mask(gc);
        s2d_pop_clip(gc);
        if (in_target)
            s2d_pop_target(gc);
    }
}

TEST(a_mask_shows_nothing_of_what_its_textures_held_before) {
    const s2d_texture copy = make_target(gc, 1, 1);
    for (int earlier = 0; earlier < 4; earlier++) {
        start_frame(gc, 64, 64);
        s2d_clear(gc, WHITE);
        if (earlier == 0) {
            paint_through(gc, RECT(10, 20, 30, 30), S2D_MASK_INSIDE);
        } else if (earlier == 1) {
            s2d_copy_target(gc, copy);
        } else if (earlier == 2) {
            paint_through(gc, RECT(0, 0, 64, 64), S2D_MASK_OUTSIDE);
        } else {
            s2d_push_state(gc);
            s2d_begin_mask(gc);
            draw_box(gc, RECT(10, 20, 30, 30), WHITE);
            s2d_pop_state(gc);
        }
        s2d_clear(gc, BLACK);
        s2d_begin_mask(gc);
        draw_box(gc, RECT(0, 0, 1, 1), WHITE);
        draw_box(gc, RECT(63, 63, 1, 1), WHITE);
        s2d_push_mask(gc, S2D_MASK_INSIDE);
        s2d_clear(gc, BLUE);
        s2d_pop_mask(gc);
        expect_pixel(gc, 63, 63, BLUE, 0);
        expect_area(gc, 0, 1, 64, 62, BLACK, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(masks_on_a_wide_and_a_tall_target_take_their_areas_and_give_them_back),
        ENTRY(a_small_rotated_clip_or_clipped_mask_is_small_on_a_large_frame),
        ENTRY(a_small_mask_with_no_clip_is_small_on_a_large_frame),
        ENTRY(drawing_under_a_mask_is_clipped_to_its_shape),
        ENTRY(a_mesh_a_clear_or_an_inner_mask_can_be_the_shape),
        ENTRY(a_shape_read_under_a_clip_is_clear_beyond_it),
        ENTRY(a_mask_shows_nothing_of_what_its_textures_held_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
