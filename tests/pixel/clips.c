/* Clips, masks and viewports. */
#include <math.h>

#include "support/fixtures.h"
#include "support/ledger.h"

static void flood(s2d_context *gc, s2d_color color) {
    draw_box(gc, RECT(-500, -500, 1000, 1000), color);
}

static void push_box_mask(s2d_context *gc, s2d_rect rect, uint8_t alpha, s2d_mask_side side) {
    s2d_begin_mask(gc);
    draw_box(gc, rect, RGBA(255, 0, 255, alpha));
    s2d_push_mask(gc, side);
}

TEST(clips_nest) {
    s2d_push_clip(gc, RECT(0, 0, 8, 8));
    s2d_push_clip(gc, RECT(4, 4, 8, 8));
    flood(gc, RED);
    expect_only(gc, 4, 4, 4, 4, RED);
    s2d_pop_clip(gc);
    flood(gc, GREEN);
    s2d_push_clip(gc, RECT(20, 20, 8, 8));
    flood(gc, BLUE);
    s2d_clear(gc, BLUE);
    expect_only(gc, 0, 0, 8, 8, GREEN);
}

TEST(a_clip_keeps_the_pixels_whose_centres_it_holds) {
    s2d_push_clip(gc, RECT(1.4F, 1.6F, 3.2F, 2.8F));
    s2d_clear(gc, RED);
    expect_only(gc, 1, 2, 4, 2, RED);
}

TEST(a_clip_follows_the_transform_and_the_pixel_ratio) {
    s2d_end_frame(gc);
    s2d_begin_frame(gc, 32, 32, 2);
    s2d_clear(gc, BLACK);
    s2d_translate(gc, 10, 1);
    s2d_scale(gc, -2, 3);
    s2d_push_clip(gc, RECT(1, 1, 2, 2));
    s2d_reset_transform(gc);
    flood(gc, RED);
    expect_only(gc, 8, 8, 8, 12, RED);
}

/* How far the centre of a pixel is inside a bar 40 by 12, turned about (32, 32). */
static float depth_in_bar(int x, int y, float radians) {
    const s2d_vec2 at = {(float)x - 31.5F, (float)y - 31.5F};
    const float along = at.x * cosf(radians) + at.y * sinf(radians);
    const float across = at.y * cosf(radians) - at.x * sinf(radians);
    return fminf(20 - fabsf(along), 6 - fabsf(across));
}

TEST(rotated_clips_nest_and_bound_a_clear) {
    const float angles[] = {0.5F, 1.9F};
    for (int by_clear = 0; by_clear < 2; by_clear++) {
        start_frame(gc, 64, 64);
        for (size_t i = 0; i < COUNT(angles); i++) {
            s2d_reset_transform(gc);
            s2d_translate(gc, 32, 32);
            s2d_rotate(gc, angles[i]);
            s2d_push_clip(gc, RECT(-20, -6, 40, 12));
            (by_clear ? s2d_clear : flood)(gc, i == 0 ? RED : GREEN);
        }
        s2d_pop_clip(gc);
        s2d_pop_clip(gc);
        s2d_image picture = take_picture(gc);
        int wrong = 0;
        for (int i = 0; i < 64 * 64; i++) {
            const float first = depth_in_bar(i % 64, i / 64, angles[0]);
            const float second = depth_in_bar(i % 64, i / 64, angles[1]);
            if (fabsf(first) > 0.05F && fabsf(second) > 0.05F)
                wrong += color_distance(picture.pixels[i], first < 0 ? BLACK : second < 0 ? RED : GREEN) != 0;
        }
        free_picture(&picture);
        assert_int_equal(wrong, 0);
    }
}

TEST(masks_nest_on_either_side) {
    const char *const results[] = {".R../....", "R.../....", "..R./....", "...R/RRRR"};
    for (unsigned sides = 0; sides < COUNT(results); sides++) {
        start_frame(gc, 32, 16);
        push_box_mask(gc, RECT(0, 0, 16, 8), 255, sides / 2);
        push_box_mask(gc, RECT(8, 0, 16, 8), 255, sides % 2);
        flood(gc, RED);
        s2d_pop_mask(gc);
        s2d_pop_mask(gc);
        expect_cells(gc, 8, results[sides]);
    }
}

TEST(a_soft_mask_fades_and_blends_see_the_picture_behind_it) {
    s2d_clear(gc, RGB(200, 100, 40));
    push_box_mask(gc, RECT(0, 0, 16, 8), 128, S2D_MASK_INSIDE);
    draw_box(gc, RECT(0, 0, 8, 16), BLUE);
    s2d_set_blend(gc, S2D_BLEND_MULTIPLY);
    draw_box(gc, RECT(8, 0, 8, 16), RED);
    s2d_pop_mask(gc);
    expect_area(gc, 0, 0, 8, 8, RGB(100, 50, 148), 2);
    expect_area(gc, 8, 0, 8, 8, RGB(200, 50, 20), 2);
    expect_area(gc, 0, 8, 64, 56, RGB(200, 100, 40), 0);
}

TEST(a_mask_keeps_the_transform_and_the_clip_and_forgets_the_last_mask) {
    push_box_mask(gc, RECT(0, 0, 64, 64), 255, S2D_MASK_INSIDE);
    s2d_pop_mask(gc);
    s2d_translate(gc, 8, 8);
    s2d_push_clip(gc, RECT(0, 0, 16, 16));
    push_box_mask(gc, RECT(8, -8, 64, 16), 255, S2D_MASK_INSIDE);
    flood(gc, RED);
    s2d_pop_mask(gc);
    expect_only(gc, 16, 8, 8, 8, RED);
}

TEST(masks_and_targets_nest_both_ways) {
    const s2d_texture target = make_target(gc, 24, 16);
    push_box_mask(gc, RECT(8, 0, 64, 64), 255, S2D_MASK_INSIDE);
    s2d_push_target(gc, target);
    push_box_mask(gc, RECT(0, 0, 16, 8), 255, S2D_MASK_INSIDE);
    flood(gc, GREEN);
    s2d_pop_mask(gc);
    expect_cells(gc, 8, "GG_/___");
    s2d_pop_target(gc);
    s2d_draw_texture(gc, target, 0, 0);
    s2d_pop_mask(gc);
    expect_only(gc, 8, 0, 8, 8, GREEN);
}

TEST(a_viewport_is_a_screen_of_its_own) {
    s2d_translate(gc, 0, 24);
    s2d_push_viewport(gc, RECT(8, 8, 24, 8));
    assert_float_equal(s2d_viewport_size(gc).x, 24, 0);
    assert_float_equal(s2d_get_transform(gc).tx, 0, 0);
    s2d_clear(gc, BLUE);
    s2d_scale(gc, 3, 3);
    s2d_reset_transform(gc);
    draw_box(gc, RECT(0, 0, 8, 64), RED);
    s2d_push_viewport(gc, RECT(16, 0, 64, 64));
    flood(gc, GREEN);
    s2d_pop_viewport(gc);
    s2d_pop_viewport(gc);
    assert_float_equal(s2d_viewport_size(gc).y, 64, 0);
    draw_box(gc, RECT(0, 0, 8, 8), WHITE);
    expect_cells(gc, 8, "...../.RBG./...../W....");
}

static void masks_on_both_formats_settle_down(void **state) {
    (void)state;
    memory_ledger memory = {0};
    s2d_context *gc = open_context(&(s2d_context_desc){.allocator = ledger_allocator(&memory)});
    const s2d_texture bright = s2d_texture_create(
        gc, &(s2d_texture_desc){.width = 16, .height = 16, .render_target = true, .format = S2D_PIXEL_RGBA16F});
    for (int frame = 0; frame < 2; frame++) {
        memory.requests = 0;
        start_frame(gc, 16, 16);
        s2d_push_target(gc, bright);
        push_box_mask(gc, RECT(0, 0, 16, 8), 255, S2D_MASK_INSIDE);
        flood(gc, RED);
        s2d_pop_mask(gc);
        s2d_pop_target(gc);
        push_box_mask(gc, RECT(0, 0, 8, 16), 255, S2D_MASK_INSIDE);
        s2d_draw_texture(gc, bright, 0, 0);
        s2d_pop_mask(gc);
    }
    assert_int_equal(memory.requests, 0);
    expect_cells(gc, 8, "R./..");
    close_context(gc);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(clips_nest),
        ENTRY(a_clip_keeps_the_pixels_whose_centres_it_holds),
        ENTRY(a_clip_follows_the_transform_and_the_pixel_ratio),
        ENTRY(rotated_clips_nest_and_bound_a_clear),
        ENTRY(masks_nest_on_either_side),
        ENTRY(a_soft_mask_fades_and_blends_see_the_picture_behind_it),
        ENTRY(a_mask_keeps_the_transform_and_the_clip_and_forgets_the_last_mask),
        ENTRY(masks_and_targets_nest_both_ways),
        ENTRY(a_viewport_is_a_screen_of_its_own),
        cmocka_unit_test(masks_on_both_formats_settle_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
