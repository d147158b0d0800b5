/* No cache shows in the picture. */
#include <stdlib.h>

#include "support/fonts.h"
#include "support/random.h"

enum { SMALLEST_CACHE = 256 << 10 };

static void draw_alphabet(s2d_context *gc, s2d_font font) {
    s2d_text_style style = white_text(font, 90);
    style.wrap_width = 512;
    s2d_draw_text(gc, "ABCDEFGHIJKLMNOPQRSTUVWXYZ@&%#ABC", VEC2(0, 0), &style);
}

TEST(a_frame_may_outgrow_the_bound_and_the_next_makes_nothing) {
    const s2d_font font = load_font(gc, LATIN_FONT, NULL);
    s2d_text_style title = white_text(font, 500);
    title.outline_width = 8;
    title.outline_color = RED;
    s2d_image expected = {0};
    for (int frame = 0; frame < 5; frame++) {
        start_frame(gc, 512, 512);
        s2d_set_glyph_cache_bytes(gc, frame == 0 ? 0 : SMALLEST_CACHE);
        s2d_draw_text(gc, "GA", VEC2(0, 0), &title);
        draw_alphabet(gc, font);
        assert_int_equal(glyph_work(gc) > 0, frame < 2);
        assert_int_equal(s2d_get_stats(gc).flushes[S2D_FLUSH_TEXTURE_CHANGE], 0);
        if (frame > 0)
            expect_picture(gc, expected, 2); /* filtering rounds differently at another place on a page */
        expected = take_picture(gc);
    }
    free_picture(&expected);
    assert_true(glyph_texture_bytes(gc) > SMALLEST_CACHE);
    for (int frame = 0; frame < 3; frame++) {
        start_frame(gc, 64, 64);
        s2d_draw_text(gc, "small", VEC2(0, 0), NULL);
    }
    assert_true(glyph_texture_bytes(gc) <= SMALLEST_CACHE);
}

TEST(coverage_takes_a_byte_a_texel) {
    s2d_draw_text(gc, "Hi", VEC2(0, 0), NULL);
    assert_int_equal(glyph_texture_bytes(gc), 1024 * 1024);
}

TEST(pending_text_outlives_its_font_and_the_cache) {
    const s2d_font font = load_font(gc, LATIN_FONT, NULL);
    draw_alphabet(gc, font);
    const s2d_image expected = take_and_clear(gc);
    draw_alphabet(gc, font);
    s2d_font_destroy(gc, font);
    s2d_set_glyph_cache_bytes(gc, SMALLEST_CACHE);
    s2d_draw_text(gc, "other", VEC2(0, 80), NULL);
    expect_picture(gc, expected, 0);
}

TEST(meshes_keep_only_their_own_glyphs_and_only_while_they_live) {
    const s2d_font font = load_font(gc, LATIN_FONT, NULL);
    s2d_set_glyph_cache_bytes(gc, SMALLEST_CACHE);
    s2d_mesh meshes[24];
    s2d_image expected = {0};
    for (size_t i = 0; i < COUNT(meshes); i++) {
        const s2d_text_style label = white_text(font, 12 + (float)i / 2);
        const s2d_text_style other = white_text(font, i % 2 ? 127 - (float)i : 80 - (float)i / 2);
        start_frame(gc, 512, 256);
        s2d_draw_text(gc, "Label", VEC2(0, 0), &label);
        expected = i == 0 ? take_picture(gc) : expected;
        s2d_begin_mesh(gc);
        s2d_draw_text(gc, "Label", VEC2(0, 0), &label);
        meshes[i] = s2d_end_mesh(gc);
        for (int frame = 0; frame < 4; frame++) {
            start_frame(gc, 512, 256);
            s2d_draw_text(gc, frame % 2 ? "ABCDEFGHI\nJKLMNOPQ" : "RSTUVWXYZ\n@%&#", VEC2(0, 0), &other);
        }
    }
    s2d_set_glyph_cache_bytes(gc, 0);
    assert_in_range(glyph_texture_bytes(gc), 1, 128 << 10);
    s2d_clear(gc, BLACK);
    s2d_draw_mesh(gc, meshes[0]);
    expect_picture(gc, expected, 1);
    for (size_t i = 0; i < COUNT(meshes); i++)
        s2d_mesh_destroy(gc, meshes[i]);
    assert_int_equal(glyph_texture_bytes(gc), 0);
}

TEST(scrolled_text_shows_what_a_first_draw_would) {
    char *text =
        repeated("", "The quick brown fox jumps over the lazy dog, and then over the next one as well.\n", 8000);
    s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 14);
    for (int step = 0; step < 14; step++) {
        const s2d_vec2 position = {-40.0F * (float)step, -100.0F * (float)step};
        s2d_draw_text(gc, text, position, &style);
        assert_in_range(s2d_get_stats(gc).quads, 1, 2000);
        const s2d_image remembered = take_and_clear(gc);
        s2d_text_style unseen = style;
        unseen.wrap_width = 1000 + (float)step;
        s2d_draw_text(gc, text, position, &unseen);
        expect_picture(gc, remembered, 0);
        start_frame(gc, 64, 64);
    }
    free(text);
}

TEST(text_too_long_to_remember_is_drawn_whole) {
    char *text = repeated("", "H\n", 2 * (size_t)140000);
    const s2d_text_style style = {.size = 10, .color = WHITE, .line_spacing = 1e-6F};
    for (int again = 0; again < 3; again++) {
        start_frame(gc, 64, 64);
        s2d_draw_text(gc, text, VEC2(-20, 0), &style); /* near enough to be written, too far to cost any pixels */
        assert_int_equal(s2d_get_stats(gc).quads, 140000);
    }
    free(text);
}

static void draw_random_scene(s2d_context *gc, s2d_font font, uint64_t seed, bool flush) {
    static const char *const texts[] = {"Wave", "office 123", "世界你好", "مرحبا", "😀🚀", "two\nlines"};
    random_source random = {seed};
    start_frame(gc, 200, 200);
    for (int i = 0; i < 24; i++) {
        s2d_text_style style = {.font = font, .size = 12, .color = random_color(&random), .outline_width = 1};
        style.outline_color = random_below(&random, 4) == 0 ? RED : CLEAR;
        const float zoom = random_below(&random, 2) == 0 ? 1 : random_between(&random, 0.5F, 25);
        s2d_reset_transform(gc);
        s2d_translate(gc, random_between(&random, -20, 180), random_between(&random, -20, 180));
        s2d_rotate(gc, random_below(&random, 3) == 0 ? random_between(&random, 0, 6) : 0);
        s2d_scale(gc, zoom, zoom);
        s2d_draw_text(gc, texts[random_below(&random, COUNT(texts))], VEC2(0, 0), &style);
        if (flush)
            s2d_flush(gc);
    }
}

TEST(random_scenes_are_the_same_at_any_capacity) {
    const s2d_font font = load_font_chain(gc);
    s2d_context *cramped = open_context(&(s2d_context_desc){.vertex_buffer_bytes = 1024, .texture_slots = 2});
    const s2d_font cramped_font = load_font_chain(cramped);
    for (uint64_t seed = 0; seed < 4; seed++) {
        s2d_set_glyph_cache_bytes(cramped, SMALLEST_CACHE * (1 + seed));
        draw_random_scene(gc, font, seed, true);
        const s2d_image expected = take_picture(gc);
        draw_random_scene(cramped, cramped_font, seed, false);
        expect_picture(cramped, expected, 3); /* filtering rounds differently at another place on a page */
    }
    close_context(cramped);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(a_frame_may_outgrow_the_bound_and_the_next_makes_nothing),
        ENTRY(coverage_takes_a_byte_a_texel),
        ENTRY(pending_text_outlives_its_font_and_the_cache),
        ENTRY(meshes_keep_only_their_own_glyphs_and_only_while_they_live),
        ENTRY(scrolled_text_shows_what_a_first_draw_would),
        ENTRY(text_too_long_to_remember_is_drawn_whole),
        ENTRY(random_scenes_are_the_same_at_any_capacity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
