/* Every text call, given what it must refuse. */
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "support/fonts.h"
#include "text/module.h"

/* With no context, there is nowhere for an error to go. */
static void expect_refusal(s2d_context *gc, bool gave_zero, s2d_error_code code, const char *words) {
    assert_true(gave_zero);
    if (gc)
        expect_error(gc, code, words);
}

static void expect_all_refuse(s2d_context *gc, const char *text, const s2d_text_style *style, s2d_error_code code,
                              const char *words) {
    s2d_draw_text(gc, text, VEC2(0, 0), style);
    expect_refusal(gc, s2d_get_stats(gc).quads == 0, code, words);
    expect_refusal(gc, s2d_measure_text(gc, text, style).y == 0, code, words);
    expect_refusal(gc, s2d_text_lines(gc, text, style, NULL, 0) == 0, code, words);
    expect_refusal(gc, s2d_text_caret(gc, text, style, 1).h == 0, code, words);
    expect_refusal(gc, s2d_text_offset_at(gc, text, style, VEC2(99, 0)) == 0, code, words);
    expect_refusal(gc, s2d_text_step(gc, text, style, 0, 1) == 0, code, words);
    expect_refusal(gc, s2d_text_selection(gc, text, style, 0, 1, NULL, 0) == 0, code, words);
    if (text) {
        s2d_draw_textf(gc, VEC2(0, 0), style, "%s", text);
        expect_refusal(gc, s2d_get_stats(gc).quads == 0, code, words);
    }
}

static void a_null_context_does_nothing(void **state) {
    (void)state;
    const s2d_font font = {1};
    expect_all_refuse(NULL, "a", NULL, S2D_OK, "");
    assert_int_equal(s2d_font_load(NULL, LATIN_FONT).id, 0);
    assert_int_equal(s2d_font_load_with(NULL, LATIN_FONT, NULL).id, 0);
    assert_int_equal(s2d_font_load_memory(NULL, "a", 1, NULL).id, 0);
    assert_true(s2d_font_get_metrics(NULL, font, 10).ascent == 0);
    assert_true(s2d_font_native_size(NULL, font) == 0);
    s2d_font_add_fallback(NULL, font, font);
    s2d_font_destroy(NULL, font);
    s2d_set_glyph_cache_bytes(NULL, 0);
    s2d_draw_stats_overlay(NULL);
}

TEST(null_pointers_are_named) {
    expect_all_refuse(gc, NULL, NULL, S2D_ERROR_ARGUMENT, "utf8 is NULL");
    expect_refusal(gc, s2d_text_lines(gc, "a", NULL, NULL, 1) == 0, S2D_ERROR_ARGUMENT, "lines is NULL");
    expect_refusal(gc, s2d_text_selection(gc, "a", NULL, 0, 1, NULL, 1) == 0, S2D_ERROR_ARGUMENT, "rects is NULL");
    expect_refusal(gc, s2d_font_load(gc, NULL).id == 0, S2D_ERROR_ARGUMENT, "utf8_path is NULL");
    expect_refusal(gc, s2d_font_load_memory(gc, NULL, 4, NULL).id == 0, S2D_ERROR_ARGUMENT, "bytes is NULL");
    void (*const unchecked)(s2d_context *, s2d_vec2, const s2d_text_style *, const char *, ...) = s2d_draw_textf;
    unchecked(gc, VEC2(0, 0), NULL, NULL, 0);
    expect_error(gc, S2D_ERROR_ARGUMENT, "format is NULL");
}

TEST(bad_numbers_are_named) {
    s2d_text_style style;
    const struct {
        float *field;
        const char *name;
        bool may_be_negative;
    } fields[] = {{&style.size, "size", false},
                  {&style.wrap_width, "wrap_width", false},
                  {&style.line_spacing, "line_spacing", false},
                  {&style.outline_width, "outline_width", false},
                  {&style.tab_width, "tab_width", false},
                  {&style.letter_spacing, "letter_spacing", true},
                  {&style.origin.x, "origin.x", true},
                  {&style.origin.y, "origin.y", true},
                  {&style.shadow_offset.x, "shadow_offset.x", true},
                  {&style.shadow_offset.y, "shadow_offset.y", true}};
    const float values[] = {NAN, INFINITY, -INFINITY, 2e9F, -2e9F, -1};
    for (size_t i = 0; i < COUNT(fields); i++)
        for (size_t j = 0; j < COUNT(values) - fields[i].may_be_negative; j++) {
            style = white_text((s2d_font){0}, 20);
            *fields[i].field = values[j];
            expect_all_refuse(gc, "a", &style, S2D_ERROR_ARGUMENT, fields[i].name);
        }
    expect_all_refuse(gc, "a", &(s2d_text_style){.align = (s2d_text_align)4}, S2D_ERROR_ARGUMENT, "align is 4");
    expect_all_refuse(gc, "a", &(s2d_text_style){.direction = (s2d_text_direction)-1}, S2D_ERROR_ARGUMENT, "direction");
    expect_all_refuse(gc, "a", &(s2d_text_style){.anchor = (s2d_text_anchor)2}, S2D_ERROR_ARGUMENT, "anchor is 2");
    expect_all_refuse(gc, "a", &(s2d_text_style){.max_lines = -1}, S2D_ERROR_ARGUMENT, "max_lines is -1");
    expect_refusal(gc, s2d_font_get_metrics(gc, style.font, NAN).ascent == 0, S2D_ERROR_ARGUMENT, "size");
    expect_refusal(gc, s2d_text_offset_at(gc, "a", NULL, VEC2(NAN, 0)) == 0, S2D_ERROR_ARGUMENT, "point");
    s2d_draw_text(gc, "a", VEC2(0, INFINITY), NULL);
    expect_error(gc, S2D_ERROR_ARGUMENT, "position");
    s2d_set_glyph_cache_bytes(gc, 1);
    expect_error(gc, S2D_ERROR_ARGUMENT, "bytes is 1");
    s2d_set_glyph_cache_bytes(gc, SIZE_MAX);
    expect_error(gc, S2D_ERROR_ARGUMENT, "bytes is");
}

TEST(extreme_numbers_are_harmless) {
    const float values[] = {0, FLT_MIN, 1e-3F, 0.3F, 20, 1e5F, 1e9F};
    s2d_text_style style = {.font = load_font_chain(gc), .color = WHITE, .outline_color = RED};
    for (size_t i = 0; i < COUNT(values) * COUNT(values); i++) {
        const float other = values[i / COUNT(values)];
        style.size = values[i % COUNT(values)];
        style.letter_spacing = i % 2 ? other : -other;
        style.tab_width = style.wrap_width = style.line_spacing = style.outline_width = other;
        assert_true(isfinite(s2d_measure_text(gc, "a\nb 😀", &style).y));
        assert_in_range(s2d_text_offset_at(gc, "a\nb 😀", &style, VEC2(other, other)), 0, 8);
        s2d_draw_text(gc, "a\nb 😀", VEC2(0, 0), &style);
        s2d_draw_text(gc, "a", VEC2(FLT_MAX, -FLT_MAX), &style);
        s2d_scale(gc, other, style.size);
        s2d_draw_text(gc, "a", VEC2(0, 0), &style);
        s2d_reset_transform(gc);
    }
}

TEST(stale_and_foreign_fonts_are_refused) {
    const s2d_font good = load_font(gc, LATIN_FONT, NULL);
    s2d_context *other = open_context(NULL);
    const s2d_font bad[] = {
        load_font(gc, LATIN_FONT, NULL), load_font(other, LATIN_FONT, NULL), {s2d_sprite_program(gc).id}};
    s2d_font_destroy(gc, bad[0]);
    for (size_t i = 0; i < COUNT(bad); i++) {
        expect_all_refuse(gc, "a", &(s2d_text_style){.font = bad[i], .size = 9}, S2D_ERROR_HANDLE, "font");
        expect_refusal(gc, s2d_font_get_metrics(gc, bad[i], 10).ascent == 0, S2D_ERROR_HANDLE, "font");
        expect_refusal(gc, s2d_font_native_size(gc, bad[i]) == 0, S2D_ERROR_HANDLE, "font");
        s2d_font_add_fallback(gc, good, bad[i]);
        expect_error(gc, S2D_ERROR_HANDLE, "s2d_font_add_fallback");
        s2d_font_add_fallback(gc, bad[i], good);
        expect_error(gc, S2D_ERROR_HANDLE, "s2d_font_add_fallback");
        s2d_font_destroy(gc, bad[i]);
        expect_error(gc, S2D_ERROR_HANDLE, "s2d_font_destroy");
    }
    s2d_font_destroy(gc, (s2d_font){0});
    close_context(other);
}

TEST(only_drawing_needs_the_right_moment) {
    s2d_draw_text(gc, "a", VEC2(0, 0), NULL);
    s2d_set_program(gc, s2d_geometry_program(gc));
    s2d_draw_text(gc, "a", VEC2(0, 0), NULL);
    expect_error(gc, S2D_ERROR_STATE, "s2d_draw_text");
    s2d_end_frame(gc);
    s2d_draw_text(gc, "a", VEC2(0, 0), NULL);
    expect_error(gc, S2D_ERROR_STATE, "s2d_draw_text");
    s2d_draw_textf(gc, VEC2(0, 0), NULL, "%d", 1);
    expect_error(gc, S2D_ERROR_STATE, "s2d_draw_textf");
    s2d_draw_stats_overlay(gc);
    expect_error(gc, S2D_ERROR_STATE, "s2d_draw_stats_overlay");
    assert_true(s2d_measure_text(gc, "a", NULL).x > 0);
    s2d_begin_mesh(gc);
    s2d_draw_stats_overlay(gc);
    expect_error(gc, S2D_ERROR_STATE, "mesh");
    s2d_end_mesh(gc);
}

TEST(text_is_limited_to_a_mebibyte) {
    char *text = repeated("", "a", S2DI_MAX_TEXT_BYTES + 1);
    expect_all_refuse(gc, text, NULL, S2D_ERROR_LIMIT, "1048577 bytes");
    assert_int_equal(s2d_text_step(gc, text + 1, NULL, SIZE_MAX, 0), S2DI_MAX_TEXT_BYTES);
    free(text);
}

TEST(what_is_not_a_font_gets_its_cause) {
    load_font(gc, LATIN_FONT, NULL);
    expect_refusal(gc, s2d_font_load(gc, "%s%n.ttf").id == 0, S2D_ERROR_FILE, "%s%n.ttf");
    expect_refusal(gc, s2d_font_load(gc, ".").id == 0, S2D_ERROR_FILE, "directory");
    const char *const files[][2] = {{"", "is not a font"},
                                    {"<!DOCTYPE html><title>Not found</title>", "is not a font"},
                                    {"wOF2OTTO and more", "WOFF"}};
    for (size_t i = 0; i < COUNT(files); i++) {
        write_text_file("bad.ttf", files[i][0]);
        expect_refusal(gc, s2d_font_load(gc, "bad.ttf").id == 0, S2D_ERROR_FILE, files[i][1]);
    }
    assert_int_equal(truncate("bad.ttf", S2DI_MAX_FONT_BYTES + 1), 0);
    expect_refusal(gc, s2d_font_load(gc, "bad.ttf").id == 0, S2D_ERROR_LIMIT, "bad.ttf");
    assert_int_equal(unlink("bad.ttf"), 0);
    expect_refusal(gc, s2d_font_load_memory(gc, "", SIZE_MAX, NULL).id == 0, S2D_ERROR_LIMIT, "limit");
}

TEST(a_font_that_was_cut_short_is_refused) {
    load_font(gc, LATIN_FONT, NULL);
    s2di_file file;
    assert_true(s2di_file_read(s2di_env_of(gc), __func__, LATIN_FONT, S2DI_MAX_FONT_BYTES, &file));
    for (size_t bytes = 1; bytes < file.count; bytes += bytes / 2 + 1)
        expect_refusal(gc, s2d_font_load_memory(gc, file.bytes, bytes, NULL).id == 0, S2D_ERROR_FILE, "font");
    const s2d_text_style style = white_text(s2d_font_load_memory(gc, file.bytes, file.count, NULL), 20);
    s2di_free(s2di_env_of(gc), memset(file.bytes, 0, file.count));
    s2d_draw_text(gc, "a", VEC2(0, 0), &style);
    assert_true(find_ink(gc).area > 20);
}

TEST(a_damaged_glyph_is_reported_and_drawn_as_a_box) {
    load_font(gc, LATIN_FONT, NULL);
    s2di_file file;
    assert_true(s2di_file_read(s2di_env_of(gc), __func__, LATIN_FONT, S2DI_MAX_FONT_BYTES, &file));
    const uint8_t *record = file.bytes + 12;
    while (memcmp(record, "glyf", 4) != 0)
        record += 16;
    memset(file.bytes + (record[9] << 16 | record[10] << 8 | record[11]), 0x7F, 1 << 16);
    const s2d_text_style style = white_text(s2d_font_load_memory(gc, file.bytes, file.count, NULL), 40);
    s2di_free(s2di_env_of(gc), file.bytes);
    s2d_draw_text(gc, "a", VEC2(0, 0), &style);
    expect_error(gc, S2D_ERROR_FILE, "DejaVu Sans");
    const s2d_image damaged = take_and_clear(gc);
    s2d_draw_text(gc, "世", VEC2(0, 0), &style);
    expect_picture(gc, damaged, 0);
}

TEST(a_bad_desc_is_named) {
    load_font(gc, LATIN_FONT, NULL);
    char *too_many = repeated("", "liga,", 5 * (size_t)33);
    const struct {
        s2d_font_desc desc;
        const char *words;
    } cases[] = {{{.index = 1}, "fonts 0 to 0"},
                 {{.index = -1}, "index is -1"},
                 {{.features = "liga,kern=%n"}, "\"kern=%n\""},
                 {{.features = too_many}, "up to 32"},
                 {{.variations = "wght=700"}, "wght=700"}};
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_refusal(gc, s2d_font_load_with(gc, LATIN_FONT, &cases[i].desc).id == 0, S2D_ERROR_ARGUMENT,
                       cases[i].words);
    free(too_many);
}

TEST(a_chain_is_limited_to_32_fonts) {
    const s2d_font font = load_font(gc, LATIN_FONT, NULL);
    s2d_font_add_fallback(gc, font, font);
    expect_error(gc, S2D_ERROR_ARGUMENT, "own fallback");
    s2d_font last = font;
    for (int i = 1; i < S2DI_MAX_CHAIN; i++)
        s2d_font_add_fallback(gc, font, last = load_font(gc, LATIN_FONT, NULL));
    expect_no_error(gc);
    const s2d_font extra = load_font(gc, LATIN_FONT, NULL);
    s2d_font_add_fallback(gc, last, extra);
    expect_error(gc, S2D_ERROR_LIMIT, "32");
    s2d_font_add_fallback(gc, font, extra);
    expect_error(gc, S2D_ERROR_LIMIT, "32");
    s2d_font_destroy(gc, last);
    s2d_font_add_fallback(gc, font, extra);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_null_context_does_nothing),
        ENTRY(null_pointers_are_named),
        ENTRY(bad_numbers_are_named),
        ENTRY(extreme_numbers_are_harmless),
        ENTRY(stale_and_foreign_fonts_are_refused),
        ENTRY(only_drawing_needs_the_right_moment),
        ENTRY(text_is_limited_to_a_mebibyte),
        ENTRY(what_is_not_a_font_gets_its_cause),
        ENTRY(a_font_that_was_cut_short_is_refused),
        ENTRY(a_damaged_glyph_is_reported_and_drawn_as_a_box),
        ENTRY(a_bad_desc_is_named),
        ENTRY(a_chain_is_limited_to_32_fonts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
