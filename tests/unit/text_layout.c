/* Measuring, wrapping, alignment and carets. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "support/fonts.h"
#include "text/module.h"

enum { MAX_LINES = 32, MAX_BYTES = 512 };

/* `marked` is a text with a ^ at each place of interest. */
static const char *unmarked(const char *marked, char out[MAX_BYTES]) {
    size_t count = 0;
    for (; *marked; marked++)
        if (*marked != '^')
            out[count++] = *marked;
    out[count] = 0;
    return out;
}

static void expect_marks(const char *marked, const char *text, const bool marks[MAX_BYTES]) {
    char actual[2 * MAX_BYTES];
    size_t count = 0;
    for (size_t i = 0; text[i]; i++) {
        if (i > 0 && marks[i])
            actual[count++] = '^';
        actual[count++] = text[i];
    }
    actual[count] = 0;
    assert_string_equal(actual, marked);
}

static void expect_lines(s2d_context *gc, const s2d_text_style *style, const char *marked) {
    char text[MAX_BYTES];
    bool marks[MAX_BYTES] = {0};
    s2d_text_line lines[MAX_LINES];
    const size_t count = s2d_text_lines(gc, unmarked(marked, text), style, lines, MAX_LINES);
    for (size_t i = 0; i < count; i++)
        marks[lines[i].start] = true;
    expect_marks(marked, text, marks);
}

static float width_of(s2d_context *gc, s2d_text_style style, const char *text) {
    style.wrap_width = 0;
    return s2d_measure_text(gc, text, &style).x;
}

TEST(metrics_come_from_the_font) {
    const s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 2048); /* its units to an em */
    const s2d_font_metrics metrics = s2d_font_get_metrics(gc, style.font, style.size);
    expect_near(metrics.ascent, 1901, 0.01F);
    expect_near(metrics.descent, 483, 0.01F);
    expect_near(metrics.line_height, 2384, 0.01F);
    expect_near(s2d_measure_text(gc, "00", &style).x, 2 * 1303, 0.01F);
    expect_near(s2d_measure_text(gc, "", &style).y, 2384, 0.01F);
}

TEST(line_spacing_lies_between_lines) {
    const s2d_text_style style = {.size = 10, .line_spacing = 2};
    expect_near(s2d_measure_text(gc, "a", &style).y, 12, 1e-4F);
    expect_near(s2d_measure_text(gc, "a\nb\n", &style).y, 12 + 2 * 24, 1e-4F);
}

TEST(text_from_any_editor_lays_out_alike) {
    const s2d_font fonts[] = {{0}, load_font(gc, LATIN_FONT, NULL)};
    for (size_t i = 0; i < COUNT(fonts); i++) {
        const s2d_text_style style = white_text(fonts[i], 20);
        const s2d_vec2 clean = s2d_measure_text(gc, "first line\n\nlast", &style);
        const s2d_vec2 windows = s2d_measure_text(gc, "\uFEFFfirst line\r\n\r\nlast", &style);
        assert_memory_equal(&clean, &windows, sizeof clean);
        expect_lines(gc, &style, "a\r\n^b\r^c\n^\r^d");
        expect_near(width_of(gc, style, "i\tx"), width_of(gc, style, "    x"), 1e-3F);
    }
}

TEST(lines_may_break_where_unicode_allows) {
    static const char *const texts[] = {
        "One ^two  ^three, ^(four) ^\"five\" ^don't",
        "well-^known ^-5 ^-v ^1-2 ^and/^or ^1/2 ^wait…^what ^a^—^b",
        "$1,000.50 ^(20%) ^10\u00A0km ^non\u2011stop ^f(x) ^example.com",
        "Quoi ? ^¿Qué ^tal? ^( a )",
        "soft\u00AD^hyphen ^zero\u200B^width ^a\u2060b",
        "你^好，^世^界。^《书》^是^ABC^的^123^个",
        "「ちょっ^と、^コー^ヒー」^を^人々^に！",
        "안^녕^하^세^요 ^세^계",
        "a^😀^👩‍🔬^🇧🇷^🇯🇵^b",
        "مرحبا، ^بالعالم؟ ^نعم",
    };
    const s2d_text_style style = {.font = load_font(gc, LATIN_FONT, NULL), .size = 10, .wrap_width = 1};
    for (size_t i = 0; i < COUNT(texts); i++) {
        char text[MAX_BYTES];
        bool marks[MAX_BYTES] = {0};
        s2d_measure_text(gc, unmarked(texts[i], text), &style);
        const s2di_typesetter *module = s2di_text_enter(gc, __func__);
        for (size_t j = 0; j < module->codes.count; j++)
            marks[module->characters.items[j].offset] = module->characters.items[j].may_start_line;
        expect_marks(texts[i], text, marks);
    }
}

TEST(wrapping_fills_each_line) {
    s2d_text_style style = white_text(load_font_chain(gc), 20);
    style.wrap_width = width_of(gc, style, "000 000");
    expect_lines(gc, &style, "000 000   ^000 ^0000 00");
    expect_lines(gc, &style, "0 ^000000^000000^0 0");
    style.wrap_width = 80;
    expect_lines(gc, &style, "一二三四^五六七^八。九");
    style.wrap_width = 1;
    expect_lines(gc, &style, "a^e\u0301^👩‍🔬 ^b");
}

TEST(the_debug_font_wraps_too) {
    s2d_text_style style = {.size = 10};
    style.wrap_width = width_of(gc, style, "000 000");
    expect_lines(gc, &style, "000 000 ^000 ^0000");
}

TEST(a_soft_hyphen_shows_only_at_a_break) {
    s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 20);
    expect_near(width_of(gc, style, "000\u00AD00"), width_of(gc, style, "00000"), 1e-3F);
    style.wrap_width = width_of(gc, style, "0000");
    expect_near(s2d_measure_text(gc, "000\u00AD00", &style).x, width_of(gc, style, "000-"), 1e-3F);
}

TEST(alignment_and_origin_place_the_lines) {
    s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 20);
    style.wrap_width = 100;
    style.origin = VEC2(0.5F, 1);
    const float shares[][2] = {{0, 1}, {0, 0}, {0.5F, 0.5F}, {1, 1}}; /* of the spare width, for each alignment */
    for (size_t align = 0; align < COUNT(shares); align++) {
        style.align = (s2d_text_align)align;
        s2d_text_line lines[2];
        assert_int_equal(s2d_text_lines(gc, "abc\nאבג", &style, lines, 2), 2);
        for (size_t i = 0; i < 2; i++)
            expect_near(lines[i].rect.x, -50 + shares[align][i] * (100 - lines[i].rect.w), 1e-3F);
        expect_near(lines[1].rect.y + lines[1].rect.h, 0, 1e-3F);
    }
}

TEST(a_step_is_one_character_to_a_reader) {
    static const char marked[] =
        "f^f^i^e\u0301\u0323^\r\n^👩‍🔬^🇧🇷^🇯🇵^👍🏽^\u1112\u1161\u11AB^بَ^\xFF^z";
    const s2d_text_style style = white_text(load_font_chain(gc), 20);
    char text[MAX_BYTES];
    bool marks[MAX_BYTES] = {0};
    const size_t bytes = strlen(unmarked(marked, text));
    for (size_t offset = 0; offset < bytes;) {
        const size_t next = s2d_text_step(gc, text, &style, offset, 1);
        assert_int_equal(s2d_text_step(gc, text, &style, next, -1), offset);
        assert_int_equal(s2d_text_step(gc, text, &style, next - 1, 0), offset);
        marks[offset = next] = true;
    }
    expect_marks(marked, text, marks);
    assert_int_equal(s2d_text_step(gc, text, &style, SIZE_MAX, INT_MAX), bytes);
    assert_int_equal(s2d_text_step(gc, text, &style, 3, INT_MIN), 0);
}

TEST(carets_follow_the_direction_and_split_ligatures) {
    const s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 20);
    expect_near(s2d_text_caret(gc, "ffi", &style, 1).x, width_of(gc, style, "ffi") / 3, 1e-3F);
    expect_near(s2d_text_caret(gc, "אבג", &style, 0).x, width_of(gc, style, "אבג"), 1e-3F);
    expect_near(s2d_text_caret(gc, "אבג", &style, 2).x, width_of(gc, style, "בג"), 1e-3F);
    expect_near(s2d_text_caret(gc, "אבג", &style, 6).x, 0, 1e-3F);
    const s2d_rect last = s2d_text_caret(gc, "a\n", &style, 2);
    expect_near(last.y, last.h, 1e-3F);
}

TEST(a_click_on_a_caret_finds_its_offset) {
    static const char text[] = "The office of AVATAR שלום עולם wraps here, 世界世界世界\n\nمرحبا 123 بالعالم";
    s2d_text_style style = white_text(load_font_chain(gc), 20);
    style.wrap_width = 150;
    style.align = S2D_ALIGN_CENTER;
    style.origin = VEC2(0.5F, 0.5F);
    style.line_spacing = 1.5F;
    for (size_t offset = 0; offset < sizeof text - 1; offset = s2d_text_step(gc, text, &style, offset, 1)) {
        const s2d_rect caret = s2d_text_caret(gc, text, &style, offset);
        const size_t found = s2d_text_offset_at(gc, text, &style, VEC2(caret.x, caret.y + caret.h / 2));
        const s2d_rect again = s2d_text_caret(gc, text, &style, found); /* two offsets can share a place */
        expect_near(again.x, caret.x, 1e-3F);
        expect_near(again.y, caret.y, 1e-3F);
    }
    assert_int_equal(s2d_text_offset_at(gc, text, &style, VEC2(-1e30F, -1e30F)), 0);
    assert_int_equal(s2d_text_offset_at(gc, text, &style, VEC2(-1e30F, 1e30F)), sizeof text - 1);
}

TEST(a_selection_splits_where_the_direction_changes) {
    const s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 20);
    s2d_rect rects[2];
    assert_int_equal(s2d_text_selection(gc, "xxאבג", &style, 4, 1, rects, 2), 2);
    expect_near(rects[0].x, width_of(gc, style, "x"), 1e-3F);
    expect_near(rects[1].x, width_of(gc, style, "xxבג"), 1e-3F);
    expect_near(rects[1].w, width_of(gc, style, "א"), 1e-3F);
    assert_int_equal(s2d_text_selection(gc, "ab\ncd\nef", &style, 1, SIZE_MAX, NULL, 0), 3);
    assert_int_equal(s2d_text_selection(gc, "ab", &style, 1, 1, rects, 2), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(metrics_come_from_the_font),
        ENTRY(line_spacing_lies_between_lines),
        ENTRY(text_from_any_editor_lays_out_alike),
        ENTRY(lines_may_break_where_unicode_allows),
        ENTRY(wrapping_fills_each_line),
        ENTRY(the_debug_font_wraps_too),
        ENTRY(a_soft_hyphen_shows_only_at_a_break),
        ENTRY(alignment_and_origin_place_the_lines),
        ENTRY(a_step_is_one_character_to_a_reader),
        ENTRY(carets_follow_the_direction_and_split_ligatures),
        ENTRY(a_click_on_a_caret_finds_its_offset),
        ENTRY(a_selection_splits_where_the_direction_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
