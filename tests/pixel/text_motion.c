/* Text under a transform that changes from frame to frame. */
#include <math.h>
#include <stdio.h>

#include "support/driver.h"
#include "support/fonts.h"

static s2d_vec2 center_of_ink(s2d_context *gc) {
    s2d_image picture = take_picture(gc);
    double sums[3] = {0};
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++) {
            const double ink = picture.pixels[y * picture.width + x].g;
            sums[0] += ink * x, sums[1] += ink * y, sums[2] += ink;
        }
    free_picture(&picture);
    return VEC2((float)(sums[0] / sums[2]), (float)(sums[1] / sums[2]));
}

/* Among other text, which stands still or has transforms of its own. */
static void draw_label(s2d_context *gc, const s2d_text_style *style, s2d_vec2 pan) {
    const s2d_text_style other = {.size = 10, .color = RED};
    start_frame(gc, 160, 96);
    s2d_draw_text(gc, "still", VEC2(0, 0), &other);
    s2d_translate(gc, pan.x, pan.y);
    s2d_draw_text(gc, "Label", VEC2(10.3F, 20.6F), style);
    s2d_translate(gc, 100, 0);
    s2d_draw_text(gc, "far", VEC2(0, 0), &other);
}

TEST(panned_text_glides_and_is_crisp_again_at_rest) {
    needs_fine_vertices(gc);
    const s2d_text_style styles[] = {white_text((s2d_font){0}, 20), white_text(load_font(gc, LATIN_FONT, NULL), 15)};
    const s2d_vec2 steps[] = {{0.1F, 0}, {0.03F, 0.1F}, {2.37F, 1.21F}};
    for (size_t i = 0; i < COUNT(styles) * COUNT(steps); i++) {
        const s2d_text_style *style = &styles[i % COUNT(styles)];
        const s2d_vec2 step = steps[i / COUNT(styles)];
        s2d_vec2 pan = {3.4F, 0.3F};
        draw_label(gc, style, pan);
        draw_label(gc, style, pan);
        const s2d_vec2 start = center_of_ink(gc);
        const int grey_pixels = find_ink(gc).grey_pixels;
        for (int frame = 1; frame <= 12; frame++) {
            draw_label(gc, style, pan = VEC2(pan.x + step.x, pan.y + step.y));
            const s2d_vec2 center = center_of_ink(gc);
            expect_near(center.x - start.x, step.x * (float)frame, 0.02F);
            expect_near(center.y - start.y, step.y * (float)frame, 0.02F);
            assert_int_equal(glyph_work(gc), 0);
        }
        draw_label(gc, style, pan);
        assert_int_equal(find_ink(gc).grey_pixels, grey_pixels);
    }
}

TEST(a_name_stays_still_over_the_hero_whom_the_camera_follows) {
    needs_fine_vertices(gc);
    const s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 15);
    const s2d_vec2 steps[] = {{0.3F, 0}, {0.25F, -0.5F}, {2.37F, 1.21F}};
    for (size_t i = 0; i < COUNT(steps); i++) {
        s2d_vec2 start = {0};
        for (int frame = 0; frame <= 12; frame++) {
            const s2d_vec2 hero = {(float)(i * 500) + steps[i].x * (float)frame, steps[i].y * (float)frame};
            start_frame(gc, 96, 64);
            s2d_push_camera(gc, &(s2d_camera){.position = hero});
            s2d_draw_text(gc, "Hero", VEC2(hero.x - 20, hero.y - 20), &style);
            s2d_pop_camera(gc);
            const s2d_vec2 center = center_of_ink(gc);
            start = frame == 0 ? center : start;
            expect_near(center.x - start.x, 0, 0.02F);
            expect_near(center.y - start.y, 0, 0.02F);
        }
    }
}

/* A mask's shape changes textures at its first flush. */
TEST(text_in_a_masks_shape_glides_whether_or_not_a_flush_came_first) {
    needs_fine_vertices(gc);
    const s2d_text_style style = white_text((s2d_font){0}, 20);
    s2d_vec2 start = {0};
    for (int frame = 0; frame <= 6; frame++) {
        start_frame(gc, 96, 64);
        s2d_begin_mask(gc);
        draw_box(gc, RECT(0, 60, 4, 4), WHITE);
        if (frame % 2)
            s2d_flush(gc);
        s2d_translate(gc, 0.125F * (float)frame, 0);
        s2d_draw_text(gc, "Label", VEC2(10, 20), &style);
        s2d_push_mask(gc, S2D_MASK_INSIDE);
        draw_box(gc, RECT(-1, 0, 96, 56), WHITE);
        s2d_pop_mask(gc);
        const s2d_vec2 center = center_of_ink(gc);
        start = frame == 0 ? center : start;
        expect_near(center.x - start.x, 0.125F * (float)frame, 0.02F);
    }
}

static void draw_page(s2d_context *gc, const s2d_text_style *style, float zoom, float radians) {
    char text[3 * 300 + 1];
    for (size_t i = 0; i < 300; i++)
        snprintf(text + 3 * i, 4, "\xE5%c%c", (int)(0x80 + i / 64), (int)(0x80 + i % 64));
    start_frame(gc, 256, 192);
    s2d_translate(gc, 128, 96);
    s2d_rotate(gc, radians);
    s2d_scale(gc, zoom, zoom);
    s2d_draw_text(gc, text, VEC2(0, 0), style);
}

TEST(no_frame_of_a_zoom_makes_more_than_the_first_and_it_ends_sharp) {
    s2d_text_style style = white_text(load_font(gc, CJK_FONT, NULL), 16);
    style.wrap_width = 320;
    style.origin = VEC2(0.5F, 0.5F);
    style.outline_width = 1;
    style.outline_color = RED;
    const float rates[] = {1.01F, 0.98F, 1.05F};
    for (size_t i = 0; i < COUNT(rates); i++) {
        const float radians = i == 2 ? 0.1F : 0;
        float zoom = 1;
        s2d_set_glyph_cache_bytes(gc, (32 - i) << 20); /* which empties it */
        start_frame(gc, 1, 1);
        draw_page(gc, &style, zoom, radians);
        const size_t first = glyph_work(gc);
        for (int frame = 0; frame < 25; frame++) {
            draw_page(gc, &style, zoom *= rates[i], radians);
            assert_true(glyph_work(gc) < first / 2);
        }
        const double moving_area = find_ink(gc).area;
        draw_page(gc, &style, zoom, radians);
        expect_near((float)(moving_area / find_ink(gc).area), 1, 0.1F); /* hinting changes the weight */
        const s2d_image settled = take_picture(gc);
        s2d_set_glyph_cache_bytes(gc, 8 << 20);
        draw_page(gc, &style, zoom, radians);
        expect_picture(gc, settled, 3);
    }
}

TEST(text_drawn_into_a_target_is_not_taken_for_a_zoom) {
    const s2d_text_style style = white_text((s2d_font){0}, 20);
    const s2d_texture target = make_target(gc, 64, 64);
    s2d_scale(gc, 1.01F, 1.01F);
    s2d_draw_text(gc, "Hi", VEC2(0, 0), &style);
    start_frame(gc, 64, 64);
    s2d_push_target(gc, target);
    s2d_clear(gc, BLACK);
    s2d_draw_text(gc, "Hi", VEC2(0, 0), &style);
    assert_int_equal(find_ink(gc).grey_pixels, 0);
    s2d_pop_target(gc);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(panned_text_glides_and_is_crisp_again_at_rest),
        ENTRY(a_name_stays_still_over_the_hero_whom_the_camera_follows),
        ENTRY(text_in_a_masks_shape_glides_whether_or_not_a_flush_came_first),
        ENTRY(no_frame_of_a_zoom_makes_more_than_the_first_and_it_ends_sharp),
        ENTRY(text_drawn_into_a_target_is_not_taken_for_a_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
