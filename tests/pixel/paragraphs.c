/* What paragraphs look like, against plain text and against arithmetic on the debug font's bars. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/fixtures.h"
#include "support/fonts.h"

static void draw_once(s2d_context *gc, const s2d_span *spans, size_t count, const s2d_text_style *style, s2d_vec2 at) {
    const s2d_paragraph paragraph = s2d_paragraph_create(gc, spans, count, style);
    s2d_draw_paragraph(gc, paragraph, at);
    s2d_paragraph_destroy(gc, paragraph);
}

TEST(spans_cut_anywhere_look_as_the_whole_text_does) {
    static const char text[] = "AVATAR office مرحبا بالعالم 12 שלום e\u0301 世界😀\r\nTo wrap";
    s2d_text_style style = white_text(load_font_chain(gc), 17);
    style.wrap_width = 150;
    style.align = S2D_ALIGN_CENTER;
    style.outline_width = 1;
    style.outline_color = RED;
    for (size_t step = 1; step < 5; step++) {
        s2d_span spans[sizeof text];
        size_t count = 0;
        for (size_t at = 0; at < strlen(text); at += step)
            spans[count++] = (s2d_span){text + at, at + step < strlen(text) ? step : 0, .font = style.font};
        start_frame(gc, 200, 160);
        s2d_rotate(gc, step == 4 ? 0.1F : 0);
        style.color.a = step == 3 ? 100 : 255;
        s2d_draw_text(gc, text, VEC2(20, 3), &style);
        const s2d_image whole = take_and_clear(gc);
        draw_once(gc, spans, count, &style, VEC2(20, 3));
        expect_picture(gc, whole, 1);
    }
}

TEST(spans_have_their_own_look_on_one_baseline) {
    const s2d_font font = load_font(gc, LATIN_FONT, NULL);
    const s2d_span spans[] = {
        {.text = "Hi "}, {"big ", .size = 40, .color = RED}, {"font", .font = font, .color = GREEN}};
    s2d_text_style style = {.size = 20, .color = WHITE, .anchor = S2D_ANCHOR_BASELINE};
    start_frame(gc, 200, 64);
    draw_once(gc, spans, COUNT(spans), &style, VEC2(0, 40));
    expect_draw_calls(gc, 1);
    const s2d_image together = take_and_clear(gc);
    float x = 0;
    for (size_t i = 0; i < COUNT(spans); i++) {
        style.font = spans[i].font;
        style.size = i == 1 ? 40 : 20;
        style.color = i == 0 ? WHITE : spans[i].color;
        s2d_draw_text(gc, spans[i].text, VEC2(x, 40), &style);
        x += s2d_measure_text(gc, spans[i].text, &style).x;
    }
    expect_picture(gc, together, 0);
}

TEST(bars_run_under_and_through_their_spans_and_blend_once) {
    const s2d_color half = RGBA(255, 0, 0, 128);
    const s2d_span spans[] = {{.text = " "}, {"    ", .color = half, .underline = true}, {"  ", .strikethrough = true}};
    s2d_text_style style = {.size = 20, .color = WHITE, .anchor = S2D_ANCHOR_BASELINE};
    const int space = (int)s2d_measure_text(gc, " ", &style).x;
    start_frame(gc, 128, 64);
    draw_once(gc, spans, COUNT(spans), &style, VEC2(0, 30));
    expect_area(gc, space, 32, 4 * space, 2, RGB(128, 0, 0), 1);
    expect_area(gc, 5 * space, 24, 2 * space, 2, WHITE, 0);
    expect_near((float)find_ink(gc).area, 4 * (float)space, 0);
    style.outline_width = 2;
    style.outline_color = BLUE;
    s2d_clear(gc, BLACK);
    draw_once(gc, spans, COUNT(spans), &style, VEC2(0, 30));
    expect_area(gc, space, 30, 4 * space, 2, BLUE, 0);
    expect_area(gc, space, 32, 4 * space, 2, RGB(128, 0, 0), 1);
}

TEST(an_underline_leaves_a_gap_and_stays_unbroken_when_turned) {
    s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 18);
    style.anchor = S2D_ANCHOR_BASELINE;
    const s2d_span span = {.text = "           x", .underline = true};
    draw_once(gc, &span, 1, &style, VEC2(0, 30));
    expect_area(gc, 0, 30, 60, 1, BLACK, 0);
    expect_area(gc, 0, 31, 60, 1, WHITE, 0);
    start_frame(gc, 64, 64);
    s2d_rotate(gc, 0.1F);
    draw_once(gc, &span, 1, &style, VEC2(0, 30));
    for (int x = 0; x < 56; x++) {
        int ink = 0;
        for (int y = 28; y < 42; y++)
            ink += pixel_at(gc, x, y).g;
        assert_in_range(ink, 255, 255 * 3 / 2);
    }
}

TEST(a_sprite_is_a_character_on_whole_pixels) {
    s2d_sprite icon = s2d_sprite_of(gc, four_color_texture(gc));
    const s2d_span spans[] = {{.text = "H"}, {.sprite = &icon, .size = 32}, {.text = "H"}};
    const s2d_paragraph paragraph = s2d_paragraph_create(gc, spans, COUNT(spans), NULL);
    const int letter = (int)s2d_measure_text(gc, "H", NULL).x;
    expect_near(s2d_paragraph_size(gc, paragraph).x, 2 * (float)letter + 32, 1e-3F);
    expect_near(s2d_paragraph_size(gc, paragraph).y, 32, 1e-3F);
    s2d_draw_paragraph_with(gc, paragraph, VEC2(0.3F, 4.4F), 1, NULL, NULL);
    assert_int_equal(find_ink(gc).colored_pixels, 0);
    s2d_draw_paragraph(gc, paragraph, VEC2(0.3F, 4.4F));
    expect_area(gc, letter, 4, 16, 16, RED, 0);
    expect_area(gc, letter + 16, 20, 16, 16, WHITE, 0);
    assert_int_equal(find_ink(gc).grey_pixels, 0);
}

TEST(a_typewriter_shows_each_character_where_it_will_stay) {
    s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 14);
    style.wrap_width = s2d_measure_text(gc, "0e 000", &style).x;
    const s2d_paragraph paragraph = s2d_paragraph_create(gc, &(s2d_span){.text = "0e\u0301 00000\n1"}, 1, &style);
    const char *const shown[] = {"0", "0e\u0301", "0e\u0301", "0e\u0301\n0", "0e\u0301\n00"};
    assert_int_equal(s2d_paragraph_character_count(gc, paragraph), 10);
    s2d_draw_paragraph_with(gc, paragraph, VEC2(0, 0), 0, NULL, NULL);
    assert_int_equal(s2d_get_stats(gc).quads, 0);
    s2d_draw_paragraph(gc, paragraph, VEC2(0, 0));
    for (size_t i = 0; i < COUNT(shown); i++) {
        s2d_clear(gc, BLACK);
        s2d_draw_text(gc, shown[i], VEC2(0, 0), &style);
        const s2d_image expected = take_and_clear(gc);
        s2d_draw_paragraph_with(gc, paragraph, VEC2(0, 0), i + 1, NULL, NULL);
        expect_picture(gc, expected, 0);
    }
}

static void drop_second_hide_third(s2d_character *character, void *user_data) {
    ++*(int *)user_data;
    assert_int_equal(character->span, character->index > 0);
    assert_int_equal(character->offset, character->index);
    expect_near(character->position.y, 18, 1e-3F);
    if (character->index == 1) {
        character->shift = VEC2(3, 25);
        character->color = GREEN;
    }
    character->color.a = character->index == 2 ? 0 : 255;
}

TEST(characters_move_and_change_color_with_their_outlines) {
    s2d_text_style style = {.size = 20, .color = WHITE, .outline_width = 1, .outline_color = RED};
    const s2d_paragraph paragraph = s2d_paragraph_create(gc, (s2d_span[]){{.text = "A"}, {.text = "BC"}}, 2, &style);
    int calls = 0;
    s2d_draw_paragraph_with(gc, paragraph, VEC2(2, 0), S2D_ALL_CHARACTERS, drop_second_hide_third, &calls);
    assert_int_equal(calls, 3);
    const s2d_image adjusted = take_and_clear(gc);
    s2d_draw_text(gc, "A", VEC2(2, 0), &style);
    style.color = GREEN;
    s2d_draw_text(gc, "B", VEC2(5 + s2d_measure_text(gc, "A", &style).x, 25), &style);
    expect_picture(gc, adjusted, 0);
}

static s2d_paragraph numbered_lines(s2d_context *gc, int first, size_t count) {
    char(*numbers)[16] = calloc(count, sizeof *numbers);
    s2d_span *spans = calloc(2 * count, sizeof *spans);
    for (size_t i = 0; i < count; i++) {
        snprintf(numbers[i], sizeof numbers[i], "%06d", first + (int)i);
        spans[2 * i] = (s2d_span){numbers[i], .color = GREEN};
        spans[2 * i + 1] = (s2d_span){" and text\n", .underline = true};
    }
    const s2d_paragraph paragraph =
        s2d_paragraph_create(gc, spans, 2 * count, &(s2d_text_style){.size = 10, .color = RED});
    free(spans);
    free(numbers);
    return paragraph;
}

TEST(the_end_of_a_long_paragraph_looks_and_costs_as_a_short_one) {
    const s2d_paragraph few = numbered_lines(gc, 99900, 100);
    const s2d_paragraph many = numbered_lines(gc, 0, 100000);
    for (int scroll = 0; scroll < 1100; scroll += 173) {
        start_frame(gc, 96, 64);
        s2d_draw_paragraph(gc, few, VEC2(0, (float)-scroll));
        const s2d_image expected = take_picture(gc);
        start_frame(gc, 96, 64);
        s2d_draw_paragraph(gc, many, VEC2(0, (float)(-scroll - 99900 * 12)));
        assert_in_range(s2d_get_stats(gc).quads, 100, 1000);
        expect_picture(gc, expected, 0);
    }
    expect_near(s2d_paragraph_caret(gc, many, (size_t)99999 * 16).y, 99999 * 12, 0.2F);
}

TEST(a_paragraph_follows_its_fonts_fallbacks) {
    const s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 20);
    const s2d_paragraph paragraph = s2d_paragraph_create(gc, &(s2d_span){.text = "a世"}, 1, &style);
    const s2d_font fallback = load_font(gc, CJK_FONT, NULL);
    for (int step = 0; step < 3; step++) {
        if (step == 1)
            s2d_font_add_fallback(gc, style.font, fallback);
        if (step == 2)
            s2d_font_destroy(gc, fallback);
        s2d_clear(gc, BLACK);
        s2d_draw_text(gc, "a世", VEC2(0, 0), &style);
        const s2d_image expected = take_and_clear(gc);
        s2d_draw_paragraph(gc, paragraph, VEC2(0, 0));
        expect_picture(gc, expected, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(spans_cut_anywhere_look_as_the_whole_text_does),
        ENTRY(spans_have_their_own_look_on_one_baseline),
        ENTRY(bars_run_under_and_through_their_spans_and_blend_once),
        ENTRY(an_underline_leaves_a_gap_and_stays_unbroken_when_turned),
        ENTRY(a_sprite_is_a_character_on_whole_pixels),
        ENTRY(a_typewriter_shows_each_character_where_it_will_stay),
        ENTRY(characters_move_and_change_color_with_their_outlines),
        ENTRY(the_end_of_a_long_paragraph_looks_and_costs_as_a_short_one),
        ENTRY(a_paragraph_follows_its_fonts_fallbacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
