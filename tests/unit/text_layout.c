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
        "well-^known ^-5 ^-^v ^1-2 ^and/^or ^1/2 ^wait…^what ^a^—^b",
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

TEST(thai_vowels_stay_with_their_consonants) {
    s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 20);
    assert_int_equal(s2d_text_step(gc, "น้ำ", &style, 0, 1), strlen("น้ำ"));
    style.wrap_width = 1;
    expect_lines(gc, &style, "น้ำ^เป็^น^ไท^ย^เกาะ^ເປັ^ນ");
    char text[MAX_BYTES];
    unmarked("ภาษาไทยเป็นภาษาที่ไม่เว้นวรรคและแม่นยำ", text);
    for (int width = 10; width < 200; width += 7) {
        s2d_text_line lines[MAX_LINES];
        style.wrap_width = (float)width;
        for (size_t i = s2d_text_lines(gc, text, &style, lines, MAX_LINES); i-- > 0;)
            assert_false(memcmp(text + lines[i].end - 3, "เ", 3) >= 0 && memcmp(text + lines[i].end - 3, "ไ", 3) <= 0);
    }
}

TEST(letter_spacing_lies_between_characters) {
    const s2d_font fonts[] = {{0}, load_font(gc, LATIN_FONT, NULL)};
    for (size_t i = 0; i < 2 * COUNT(fonts); i++) {
        const s2d_text_style plain = white_text(fonts[i / 2], 20);
        s2d_text_style spaced = plain;
        spaced.letter_spacing = i % 2 ? 3 : -1;
        expect_near(width_of(gc, spaced, "0 e\u0301"), width_of(gc, plain, "0 e\u0301") + 2 * spaced.letter_spacing,
                    1e-3F);
        expect_near(s2d_text_caret(gc, "fi", &spaced, 1).x, width_of(gc, plain, "f") + spaced.letter_spacing, 1e-3F);
        spaced.wrap_width = width_of(gc, spaced, "00 00");
        expect_lines(gc, &spaced, "00 00 ^00 00");
    }
    s2d_text_style joined = white_text(fonts[1], 20);
    const float width = width_of(gc, joined, "مرحبا");
    joined.letter_spacing = 5;
    expect_near(width_of(gc, joined, "مرحبا"), width, 1e-3F);
}

TEST(tabs_stop_at_multiples_of_their_width) {
    const s2d_text_style style = {.size = 20, .tab_width = 70};
    expect_near(s2d_text_caret(gc, "a\tb\t\tc", &style, 2).x, 70, 1e-3F);
    expect_near(s2d_text_caret(gc, "a\tb\t\tc", &style, 5).x, 210, 1e-3F);
}

TEST(the_baseline_anchor_puts_the_first_baseline_at_the_position) {
    const s2d_text_style style = {.size = 30, .origin = {0.5F, 1}, .anchor = S2D_ANCHOR_BASELINE};
    s2d_text_line line;
    s2d_text_lines(gc, "one\none", &style, &line, 1);
    expect_near(line.baseline, 0, 1e-4F);
    expect_near(line.rect.x, -line.rect.w / 2, 1e-4F);
}

static void expect_cut(s2d_context *gc, const s2d_text_style *style, const char *text, size_t end, const char *shown) {
    s2d_text_line lines[MAX_LINES];
    assert_int_equal(s2d_text_lines(gc, text, style, lines, MAX_LINES), style->max_lines);
    assert_int_equal(lines[style->max_lines - 1].end, end);
    expect_near(lines[style->max_lines - 1].rect.w, width_of(gc, *style, shown), 1e-3F);
    assert_int_equal(s2d_text_step(gc, text, style, SIZE_MAX, 0), end);
}

TEST(a_line_limit_ends_in_an_ellipsis_that_fits) {
    s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 20);
    style.max_lines = 2;
    expect_cut(gc, &style, "0\n00 \n0", 4, "00…");
    expect_cut(gc, &style, "0\n00\n", 4, "00");
    style.wrap_width = width_of(gc, style, "00 00…");
    expect_cut(gc, &style, "00000 00 00", 11, "00 00");
    expect_cut(gc, &style, "00000 00 0000000 00", 11, "00 00…");
    style.max_lines = 1;
    expect_cut(gc, &style, "אב אב אב אב אב אב", strlen("אב אב"), "אב אב…");
    expect_near(s2d_text_caret(gc, "אב אב אב אב אב אב", &style, 0).x, style.wrap_width, 1e-3F);
    style.wrap_width = 1;
    expect_cut(gc, &style, "00", 0, "…");
    expect_cut(gc, &(s2d_text_style){.size = 10, .max_lines = 1}, "a\nb", 1, "a...");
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
        ENTRY(thai_vowels_stay_with_their_consonants),
        ENTRY(letter_spacing_lies_between_characters),
        ENTRY(tabs_stop_at_multiples_of_their_width),
        ENTRY(the_baseline_anchor_puts_the_first_baseline_at_the_position),
        ENTRY(a_line_limit_ends_in_an_ellipsis_that_fits),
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
