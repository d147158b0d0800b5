/* What drawn text looks like. The capital I of the Latin font is a plain bar, so its picture follows from arithmetic.
 */
#include <math.h>

#include "support/driver.h"
#include "support/fixtures.h"
#include "support/fonts.h"

/* In ems. */
#define BAR_LEFT (201.0F / 2048)
#define BAR_WIDTH (202.0F / 2048)
#define BAR_HEIGHT (1493.0F / 2048)
#define BAR_TOP ((1901.0F - 1493) / 2048)

TEST(the_debug_font_is_sharp_wherever_it_is_put) {
    start_frame(gc, 256, 64);
    s2d_draw_text(gc, "H", VEC2(10.3F, 5.4F), NULL);
    const ink_summary ink = find_ink(gc);
    assert_int_equal(ink.left, 10);
    assert_int_equal(ink.top, 5 + 4);
    assert_int_equal(ink.bottom, 5 + 18);
    s2d_draw_text(gc, "Hamburgefonts 123", VEC2(0.5F, 30.5F), &(s2d_text_style){.size = 10, .color = WHITE});
    assert_int_equal(find_ink(gc).grey_pixels, 0);
}

TEST(text_is_never_a_format) {
    start_frame(gc, 256, 32);
    s2d_draw_text(gc, "100%s %n", VEC2(0, 0), NULL);
    const s2d_image plain = take_and_clear(gc);
    s2d_draw_textf(gc, VEC2(0, 0), NULL, "%d%-400s", 100, "%s %n");
    expect_picture(gc, plain, 0);
}

TEST(a_glyph_has_its_true_size_and_place) {
    const float sizes[] = {40.5F, 64, 127, 129, 200, 500};
    const s2d_font font = load_font(gc, LATIN_FONT, NULL);
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const s2d_text_style style = white_text(font, sizes[i]);
        start_frame(gc, 128, 512);
        s2d_draw_text(gc, "I", VEC2(5, 7), &style);
        const ink_summary ink = find_ink(gc);
        const float area = BAR_WIDTH * BAR_HEIGHT * style.size * style.size;
        expect_near((float)ink.area, area, area * 0.02F);
        expect_near((float)ink.left, 5 + BAR_LEFT * style.size, 2);
        expect_near((float)ink.top, 7 + BAR_TOP * style.size, 2);
    }
}

TEST(small_text_has_sharp_horizontal_edges) {
    const s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 13);
    s2d_draw_text(gc, "I", VEC2(3.3F, 2.6F), &style);
    const ink_summary ink = find_ink(gc);
    expect_area(gc, ink.left, ink.top, 1, ink.bottom - ink.top, pixel_at(gc, ink.left, ink.top + 4), 16);
}

TEST(zoom_and_pixel_ratio_give_the_glyphs_of_the_larger_size) {
    s2d_text_style style = white_text(load_font_chain(gc), 24);
    start_frame(gc, 128, 64);
    s2d_draw_text(gc, "Hi 世😀", VEC2(4, 6), &style);
    s2d_image large = take_and_clear(gc);
    style.size = 12;
    s2d_scale(gc, 2, 2);
    s2d_draw_text(gc, "Hi 世😀", VEC2(2, 3), &style);
    expect_picture(gc, large, 0);
    large = take_picture(gc);
    s2d_end_frame(gc);
    s2d_begin_frame(gc, 64, 32, 2);
    s2d_clear(gc, BLACK);
    s2d_draw_text(gc, "Hi 世😀", VEC2(2, 3), &style);
    expect_picture(gc, large, 0);
}

TEST(turned_and_mirrored_text_keeps_its_weight) {
    s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 40);
    style.origin = VEC2(0.5F, 0.5F);
    for (int i = 0; i < 12; i++) {
        start_frame(gc, 64, 64);
        s2d_translate(gc, 32, 32);
        s2d_rotate(gc, 0.55F * (float)i);
        s2d_scale(gc, i % 2 ? -1 : 1, 1);
        s2d_draw_text(gc, "I", VEC2(0, 0), &style);
        expect_near((float)find_ink(gc).area, BAR_WIDTH * BAR_HEIGHT * 1600, 6);
    }
}

TEST(a_huge_glyph_has_a_sharp_edge_and_no_seams) {
    const s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 7000);
    start_frame(gc, 600, 600);
    s2d_draw_text(gc, "I", VEC2(20 - BAR_LEFT * style.size, -3000.3F), &style);
    expect_area(gc, 0, 0, 19, 600, BLACK, 0);
    expect_area(gc, 21, 0, 579, 600, WHITE, 0);
}

TEST(translucent_text_blends_once) {
    s2d_text_style style = {.size = 40, .color = RGBA(255, 0, 0, 128)};
    s2d_clear(gc, BLUE);
    s2d_draw_text(gc, "H", VEC2(0, 0), &style);
    expect_area(gc, 0, 8, 4, 28, RGB(128, 0, 127), 1);
    s2d_set_blend(gc, S2D_BLEND_ADD);
    style.color = GREEN;
    s2d_draw_text(gc, "H", VEC2(0, 0), &style);
    expect_area(gc, 0, 8, 4, 28, RGB(128, 255, 127), 1);
}

TEST(the_outline_lies_over_the_shadow_and_under_the_letters) {
    const s2d_text_style style = {.size = 40,
                                  .color = WHITE,
                                  .outline_width = 3,
                                  .outline_color = RED,
                                  .shadow_offset = {-5, 0},
                                  .shadow_color = BLUE};
    s2d_draw_text(gc, "H", VEC2(20, 0), &style); /* its left stem covers x from 20 to 24 */
    expect_area(gc, 0, 10, 12, 6, BLACK, 0);
    expect_area(gc, 12, 10, 5, 6, BLUE, 0);
    expect_area(gc, 17, 10, 3, 6, RED, 0);
    expect_area(gc, 20, 10, 4, 6, WHITE, 0);
    expect_area(gc, 24, 10, 3, 6, RED, 0);
    expect_draw_calls(gc, 1);
}

static void draw_title(s2d_context *gc, s2d_text_style style, uint8_t alpha, float radians) {
    style.color.a = alpha;
    style.outline_color.a = style.outline_width > 0 ? alpha : 0;
    style.shadow_color.a = (uint8_t)(style.shadow_color.a * alpha / 255);
    start_frame(gc, 300, 200);
    s2d_clear(gc, GREEN);
    s2d_rotate(gc, radians);
    s2d_draw_text(gc, "WAVE世😀\nfjord", VEC2(10, 5), &style);
}

TEST(translucent_layers_fade_as_one_picture) {
    needs_fine_vertices(gc);
    const struct {
        float size, outline, radians;
        uint8_t shadow;
        int tolerance; /* a turned picture is filtered after it is mixed, not before */
    } cases[] = {{24, 3, 0, 0, 2},   {40.5F, 6, 0, 255, 3},   {30, 2, 0, 160, 4},  {40, 0, 0, 255, 3},
                 {300, 20, 0, 0, 3}, {150, 5, 0.2F, 255, 32}, {30, 4, 0.2F, 0, 40}};
    const s2d_font font = load_font_chain(gc);
    for (size_t i = 0; i < COUNT(cases); i++) {
        const s2d_text_style style = {.font = font,
                                      .size = cases[i].size,
                                      .color = WHITE,
                                      .line_spacing = 0.8F,
                                      .outline_width = cases[i].outline,
                                      .outline_color = RED,
                                      .shadow_offset = {3, 4},
                                      .shadow_color = RGBA(0, 0, 255, cases[i].shadow)};
        draw_title(gc, style, 255, cases[i].radians);
        s2d_image faded = take_picture(gc);
        for (s2d_color *p = faded.pixels; p < faded.pixels + (ptrdiff_t)faded.width * faded.height; p++)
            *p = RGB((uint8_t)(p->r * 128 / 255), (uint8_t)(127 + p->g * 128 / 255), (uint8_t)(p->b * 128 / 255));
        draw_title(gc, style, 128, cases[i].radians);
        expect_picture(gc, faded, cases[i].tolerance);
    }
}

TEST(a_translucent_outline_or_its_shadow_is_even_where_letters_meet) {
    s2d_text_style style = {.size = 40, .color = WHITE, .outline_width = 6, .outline_color = RGBA(255, 0, 0, 128)};
    s2d_draw_text(gc, "HH", VEC2(8, 0), &style); /* the stems cover x from 8 to 12, 20 to 24 and on */
    expect_area(gc, 3, 10, 5, 6, RGB(128, 0, 0), 1);
    expect_area(gc, 8, 10, 4, 6, WHITE, 0);
    expect_area(gc, 13, 10, 7, 6, RGB(128, 0, 0), 1);
    s2d_clear(gc, BLACK);
    style.outline_color = RED;
    style.shadow_color = RGBA(0, 0, 255, 128);
    style.shadow_offset.y = 50;
    s2d_draw_text(gc, "HH", VEC2(8, -50), &style);
    expect_area(gc, 3, 10, 40, 6, RGB(0, 0, 128), 1);
}

TEST(without_antialiasing_edges_are_hard) {
    const s2d_font fonts[] = {{0}, load_font(gc, LATIN_FONT, NULL)};
    const float sizes[] = {11, 17.3F, 100, 400};
    for (size_t i = 0; i < 4 * COUNT(sizes); i++) {
        s2d_text_style style = white_text(fonts[i % 2], sizes[i / 4]);
        style.outline_width = i % 3 ? 0 : 1.5F;
        style.outline_color = WHITE;
        double areas[2];
        for (int hard = 0; hard < 2; hard++) {
            start_frame(gc, 400, 400);
            s2d_set_antialias(gc, !hard);
            s2d_rotate(gc, i / 2 % 2 ? 0.3F : 0);
            s2d_draw_text(gc, "Wavy illusion", VEC2(20.3F, 0.6F), &style);
            const ink_summary ink = find_ink(gc);
            assert_true(!hard || ink.grey_pixels == 0);
            areas[hard] = ink.area;
        }
        expect_near((float)(areas[1] / areas[0]), 1, 0.25F);
    }
}

TEST(the_outline_of_a_tiled_glyph_is_even) {
    s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 1024);
    style.outline_width = 20;
    style.outline_color = RED;
    start_frame(gc, 200, 600);
    s2d_draw_text(gc, "I", VEC2(30 - BAR_LEFT * style.size, -250), &style);
    expect_area(gc, 0, 0, 9, 600, BLACK, 0);
    expect_area(gc, 11, 0, 18, 600, RED, 0);
    expect_area(gc, 132, 0, 18, 600, RED, 0);
}

TEST(emoji_keep_their_colors_and_cast_plain_shadows) {
    s2d_text_style style = {.font = load_font_chain(gc), .size = 40, .color = BLUE};
    s2d_draw_text(gc, "🟥", VEC2(0, 0), &style);
    const s2d_color red = pixel_at(gc, 25, 25);
    assert_true(red.r > 200 && red.b < 100);
    s2d_clear(gc, BLACK);
    style.color.a = 128;
    s2d_draw_text(gc, "🟥", VEC2(0, 0), &style);
    expect_pixel(gc, 25, 25, RGB(red.r / 2, red.g / 2, red.b / 2), 2);
    style.color = CLEAR;
    style.shadow_color = GREEN;
    s2d_draw_text(gc, "🟥", VEC2(0, 0), &style);
    expect_pixel(gc, 25, 25, GREEN, 0);
}

TEST(a_missing_glyph_is_a_hollow_box_in_any_font) {
    const s2d_font fonts[] = {{0}, load_font(gc, LATIN_FONT, NULL), load_font(gc, EMOJI_FONT, NULL)};
    for (size_t i = 0; i < COUNT(fonts); i++) {
        const s2d_text_style style = white_text(fonts[i], 40);
        s2d_clear(gc, BLACK);
        s2d_draw_text(gc, "世", VEC2(0, 0), &style);
        const ink_summary ink = find_ink(gc);
        expect_near((float)ink.area, 20 * 28 - 12 * 20, 0.01F);
        expect_area(gc, ink.left + 4, ink.top + 4, 12, 20, BLACK, 0);
    }
}

TEST(blank_characters_draw_nothing_in_any_font) {
    const char *const paths[] = {LATIN_FONT, CJK_FONT, EMOJI_FONT};
    for (size_t i = 0; i < COUNT(paths); i++) {
        const s2d_text_style style = white_text(load_font(gc, paths[i], NULL), 20);
        s2d_draw_text(gc, "\uFEFF \t\u200B\u00A0\u200D\r\n", VEC2(0, 0), &style);
    }
    assert_int_equal(s2d_get_stats(gc).quads, 0);
}

TEST(a_variation_changes_the_weight) {
    double areas[2];
    for (size_t i = 0; i < 2; i++) {
        const s2d_font_desc desc = {.variations = i == 0 ? "wght=200" : "wght=900"};
        const s2d_text_style style = white_text(load_font(gc, VARIABLE_FONT, &desc), 30);
        s2d_clear(gc, BLACK);
        s2d_draw_text(gc, "H", VEC2(0, 0), &style);
        areas[i] = find_ink(gc).area;
    }
    assert_true(areas[0] > 0 && areas[1] > 2 * areas[0]);
}

TEST(text_shapes_and_sprites_take_one_draw_call) {
    const s2d_text_style style = white_text(load_font_chain(gc), 12);
    const s2d_texture red = solid_texture(gc, RED);
    s2d_draw_text(gc, "covered", VEC2(0, 0), &style);
    draw_stretched(gc, red, RECT(0, 0, 64, 16));
    s2d_draw_text(gc, "a世😀ب", VEC2(0, 20), &style);
    s2d_fill_circle(gc, VEC2(50, 50), 8, BLUE);
    s2d_draw_text(gc, "debug", VEC2(0, 40), NULL);
    expect_draw_calls(gc, 1);
    expect_area(gc, 0, 0, 64, 16, RED, 0);
}

TEST(effects_apply_to_text) {
    s2d_text_style style = {.font = load_font(gc, LATIN_FONT, NULL), .size = 24, .color = GREEN};
    for (int turned = 0; turned < 2; turned++) {
        start_frame(gc, 64, 64);
        s2d_rotate(gc, 0.3F * (float)turned);
        s2d_draw_text(gc, "Wave", VEC2(4, 4), &style);
        const s2d_image green = take_and_clear(gc);
        s2d_set_effect(gc, effect_from(gc, EFFECT("", "s2d_texel(uv) * s2d_params")));
        s2d_set_params(gc, 0, 1, 0, 1);
        s2d_draw_text(gc, "Wave", VEC2(4, 4), &(s2d_text_style){.font = style.font, .size = 24, .color = RED});
        expect_picture(gc, green, 2);
    }
}

TEST(a_whole_program_for_sprite_vertices_draws_text) {
    s2d_draw_text(gc, "Wave", VEC2(4, 4), NULL);
    const s2d_image plain = take_and_clear(gc);
    const s2d_program_desc desc = sampling_program_desc();
    s2d_set_program(gc, program_from(gc, &desc));
    s2d_draw_text(gc, "Wave", VEC2(4, 4), NULL);
    expect_picture(gc, plain, 0);
}

TEST(an_effect_cannot_reach_the_next_glyph) {
    s2d_draw_text(gc, "HMWB#", VEC2(0, 0), NULL);
    s2d_clear(gc, BLACK);
    s2d_set_effect(gc, effect_from(gc, EFFECT("", "s2d_texel(uv + vec2(14.0, 0.0) / s2d_texture_size)")));
    s2d_draw_text(gc, "HMWB#", VEC2(0, 0), NULL);
    expect_area(gc, 0, 0, 64, 64, BLACK, 0);
}

TEST(a_mesh_replays_the_same_text) {
    const s2d_text_style style = white_text(load_font_chain(gc), 16);
    s2d_draw_text(gc, "Hi 世😀", VEC2(2, 3), &style);
    const s2d_image direct = take_and_clear(gc);
    s2d_begin_mesh(gc);
    s2d_draw_text(gc, "Hi 世😀", VEC2(-998, 3), &style);
    const s2d_mesh mesh = s2d_end_mesh(gc);
    s2d_font_destroy(gc, style.font);
    s2d_translate(gc, 1000, 0);
    s2d_draw_mesh(gc, mesh);
    expect_picture(gc, direct, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(the_debug_font_is_sharp_wherever_it_is_put),
        ENTRY(text_is_never_a_format),
        ENTRY(a_glyph_has_its_true_size_and_place),
        ENTRY(small_text_has_sharp_horizontal_edges),
        ENTRY(zoom_and_pixel_ratio_give_the_glyphs_of_the_larger_size),
        ENTRY(turned_and_mirrored_text_keeps_its_weight),
        ENTRY(a_huge_glyph_has_a_sharp_edge_and_no_seams),
        ENTRY(translucent_text_blends_once),
        ENTRY(the_outline_lies_over_the_shadow_and_under_the_letters),
        ENTRY(translucent_layers_fade_as_one_picture),
        ENTRY(a_translucent_outline_or_its_shadow_is_even_where_letters_meet),
        ENTRY(without_antialiasing_edges_are_hard),
        ENTRY(the_outline_of_a_tiled_glyph_is_even),
        ENTRY(emoji_keep_their_colors_and_cast_plain_shadows),
        ENTRY(a_missing_glyph_is_a_hollow_box_in_any_font),
        ENTRY(blank_characters_draw_nothing_in_any_font),
        ENTRY(a_variation_changes_the_weight),
        ENTRY(text_shapes_and_sprites_take_one_draw_call),
        ENTRY(effects_apply_to_text),
        ENTRY(a_whole_program_for_sprite_vertices_draws_text),
        ENTRY(an_effect_cannot_reach_the_next_glyph),
        ENTRY(a_mesh_replays_the_same_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
