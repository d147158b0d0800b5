/* To an effect, a thing that takes several quads is one picture: `s2d_sprite_uv` spans all of it. */
#include "support/fixtures.h"
#include "support/fonts.h"

#define SHOW_UV EFFECT("", "vec4(s2d_sprite_uv, 1.0, 1.0)")

/* Checks that each pixel that was drawn shows its own place in `rect`, and returns how many there are. */
static int count_spanned(s2d_context *gc, s2d_rect rect, int tolerance) {
    s2d_image picture = take_picture(gc);
    int count = 0;
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++) {
            const s2d_color pixel = picture.pixels[y * picture.width + x];
            const s2d_color place =
                s2d_color_from_floats(((float)x + 0.5F - rect.x) / rect.w, ((float)y + 0.5F - rect.y) / rect.h, 1, 1);
            if (pixel.b == 0)
                continue;
            assert_in_range(color_distance(pixel, place), 0, (unsigned)tolerance);
            count++;
        }
    free_picture(&picture);
    return count;
}

TEST(a_panel_is_one_picture_however_it_was_packed) {
    const s2d_effect effect = effect_from(gc, SHOW_UV);
    s2d_nine_slice panel = s2d_nine_slice_of(gc, texture_from(gc, 16, 16, NULL, S2D_FILTER_LINEAR), 3);
    panel.source = RECT(1, 2, 13, 11);
    for (int i = 0; i < 32; i++) {
        const s2d_rect rect = i & 16 ? RECT(58, 6, -52, 40) : RECT(4, 6, 52, 40);
        panel.quarter_turns = (uint8_t)(i % 4);
        panel.tiled = i & 4;
        panel.left = i & 8 ? 2.5F : 3;
        start_frame(gc, 64, 64);
        s2d_set_effect(gc, effect);
        s2d_draw_nine_slice(gc, &panel, rect);
        assert_int_equal(count_spanned(gc, rect, 1), 52 * 40);
    }
}

TEST(tiles_that_each_take_a_quad_are_one_picture) {
    const s2d_effect effect = effect_from(gc, SHOW_UV);
    s2d_sprite sprite = sprite_over(gc, texture_from(gc, 16, 16, NULL, S2D_FILTER_LINEAR), RECT(4, 6, 50, 40));
    sprite.source = RECT(2.5F, 1.25F, 8, 9);
    for (int i = 0; i < 4; i++) {
        sprite.flip_x = i & 1;
        sprite.tiling = VEC2(2.5F, i & 2 ? -4 : 4);
        start_frame(gc, 64, 64);
        s2d_set_effect(gc, effect);
        s2d_draw_sprite(gc, &sprite);
        const s2d_rect rect = {i & 1 ? 54 : 4, i & 2 ? 46 : 6, i & 1 ? -50 : 50, i & 2 ? -40 : 40};
        assert_int_equal(count_spanned(gc, rect, 1), 50 * 40);
    }
}

/* For text of which one glyph shows. The later frames come from the quads that were kept. */
static void expect_spanned_glyph(s2d_context *gc, const char *text, s2d_vec2 at, int tolerance) {
    const s2d_effect effect = effect_from(gc, SHOW_UV);
    const s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 512);
    start_frame(gc, 400, 500);
    s2d_draw_text(gc, text, at, &style);
    const ink_summary ink = find_ink(gc);
    const s2d_rect box = {(float)ink.left, (float)ink.top, (float)(ink.right - ink.left),
                          (float)(ink.bottom - ink.top)};
    for (int frame = 0; frame < 3; frame++) {
        start_frame(gc, 400, 500);
        s2d_set_effect(gc, effect);
        s2d_draw_text(gc, text, at, &style);
        assert_true(count_spanned(gc, box, tolerance) >= (ink.right - ink.left) * (ink.bottom - ink.top));
    }
}

TEST(a_glyph_of_several_tiles_is_one_picture) {
    expect_spanned_glyph(gc, "H", VEC2(0, -50), 3);
}

TEST(a_small_glyph_after_a_large_one_is_a_picture_of_its_own) {
    expect_spanned_glyph(gc, "H.", VEC2(-380, -50), 10);
}

TEST(text_that_is_mixed_into_one_picture_spans_its_box_whatever_shows) {
    const s2d_effect effect = effect_from(gc, SHOW_UV);
    const char *text = "A translucent label\nof two long lines";
    s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 64);
    style.color.a = style.outline_color.a = 128;
    style.outline_width = 2;
    const s2d_vec2 size = s2d_measure_text(gc, text, &style);
    for (int i = 0; i < 2; i++) {
        const s2d_vec2 at = {i ? -400 : 10, 10};
        start_frame(gc, 300, 200);
        s2d_set_effect(gc, effect);
        s2d_draw_text(gc, text, at, &style);
        assert_true(count_spanned(gc, RECT(at.x - 2, at.y - 2, size.x + 4, size.y + 4), 3) > 128 * 128);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(a_panel_is_one_picture_however_it_was_packed),
        ENTRY(tiles_that_each_take_a_quad_are_one_picture),
        ENTRY(a_glyph_of_several_tiles_is_one_picture),
        ENTRY(a_small_glyph_after_a_large_one_is_a_picture_of_its_own),
        ENTRY(text_that_is_mixed_into_one_picture_spans_its_box_whatever_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
