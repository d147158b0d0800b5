/* What a paragraph answers, and what it refuses. */
#include <math.h>
#include <string.h>

#include "support/fonts.h"

TEST(it_answers_as_the_plain_text_does) {
    static const char text[] = "The office of AVATAR שלום עולם wraps\n\nمرحبا 123";
    s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 20);
    style.wrap_width = 150;
    style.origin = VEC2(0.5F, 0.5F);
    const s2d_span spans[] = {
        {text, 6, .color = RED}, {text + 6, 10, .color = BLUE}, {.text = ""}, {.text = text + 16}};
    const s2d_paragraph paragraph = s2d_paragraph_create(gc, spans, COUNT(spans), &style);
    expect_near(s2d_paragraph_size(gc, paragraph).x, s2d_measure_text(gc, text, &style).x, 0);
    assert_int_equal(s2d_paragraph_lines(gc, paragraph, NULL, 0), s2d_text_lines(gc, text, &style, NULL, 0));
    for (size_t offset = 0; offset < sizeof text; offset++) {
        const s2d_rect carets[] = {s2d_paragraph_caret(gc, paragraph, offset),
                                   s2d_text_caret(gc, text, &style, offset)};
        const s2d_vec2 point = {carets[0].x + 1, carets[0].y + 1};
        assert_memory_equal(&carets[0], &carets[1], sizeof carets[0]);
        assert_int_equal(s2d_paragraph_offset_at(gc, paragraph, point), s2d_text_offset_at(gc, text, &style, point));
        assert_int_equal(s2d_paragraph_step(gc, paragraph, offset, 2), s2d_text_step(gc, text, &style, offset, 2));
        assert_int_equal(s2d_paragraph_selection(gc, paragraph, 3, offset, NULL, 0),
                         s2d_text_selection(gc, text, &style, 3, offset, NULL, 0));
    }
}

TEST(a_line_is_as_tall_as_its_own_spans) {
    const s2d_span spans[] = {{.text = "a\nb"}, {"c", .size = 50}, {.text = "\n"}, {"d", .size = 10}};
    s2d_text_line lines[3];
    assert_int_equal(s2d_paragraph_lines(gc, s2d_paragraph_create(gc, spans, COUNT(spans), NULL), lines, 3), 3);
    expect_near(lines[1].rect.y, 24, 1e-3F);
    expect_near(lines[1].baseline, 24 + 45, 1e-3F);
    expect_near(lines[2].rect.y, 24 + 60, 1e-3F);
    expect_near(lines[2].rect.h, 12, 1e-3F);
    expect_near(s2d_paragraph_size(gc, s2d_paragraph_create(gc, NULL, 0, NULL)).y, 24, 1e-3F);
}

TEST(a_point_finds_its_span_in_either_direction) {
    const s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 20);
    const s2d_sprite icon = s2d_sprite_of(gc, s2d_white_texture(gc));
    const s2d_span spans[] = {
        {.text = "ab "}, {.text = "אב"}, {.text = ""}, {.text = "גד"}, {.sprite = &icon, .size = 9}};
    const s2d_paragraph paragraph = s2d_paragraph_create(gc, spans, COUNT(spans), &style);
    const float width = s2d_paragraph_size(gc, paragraph).x;
    const struct {
        s2d_vec2 point;
        size_t span;
    } cases[] = {{{1, 1}, 0},
                 {{s2d_measure_text(gc, "ab ", &style).x + 1, 5}, 3},
                 {{width - 10, 5}, 1},
                 {{width - 1, 5}, 4},
                 {{width + 1, 5}, S2D_NO_SPAN},
                 {{-1, 5}, S2D_NO_SPAN},
                 {{1, -1}, S2D_NO_SPAN},
                 {{1, 30}, S2D_NO_SPAN}};
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_int_equal(s2d_paragraph_span_at(gc, paragraph, cases[i].point), cases[i].span);
}

static void expect_refusal(s2d_context *gc, bool gave_nothing, s2d_error_code code, const char *words) {
    assert_true(gave_nothing);
    if (gc)
        expect_error(gc, code, words);
}

static void expect_unusable(s2d_context *gc, s2d_paragraph paragraph, const char *words) {
    const s2d_error_code code = S2D_ERROR_HANDLE;
    s2d_draw_paragraph(gc, paragraph, VEC2(0, 0));
    expect_refusal(gc, true, code, words);
    s2d_draw_paragraph_with(gc, paragraph, VEC2(0, 0), 1, NULL, NULL);
    expect_refusal(gc, s2d_get_stats(gc).quads == 0, code, words);
    expect_refusal(gc, s2d_paragraph_size(gc, paragraph).y == 0, code, words);
    expect_refusal(gc, s2d_paragraph_character_count(gc, paragraph) == 0, code, words);
    expect_refusal(gc, s2d_paragraph_lines(gc, paragraph, NULL, 0) == 0, code, words);
    expect_refusal(gc, s2d_paragraph_caret(gc, paragraph, 0).h == 0, code, words);
    expect_refusal(gc, s2d_paragraph_offset_at(gc, paragraph, VEC2(99, 0)) == 0, code, words);
    expect_refusal(gc, s2d_paragraph_step(gc, paragraph, 0, 1) == 0, code, words);
    expect_refusal(gc, s2d_paragraph_selection(gc, paragraph, 0, 1, NULL, 0) == 0, code, words);
    expect_refusal(gc, s2d_paragraph_span_at(gc, paragraph, VEC2(1, 1)) == S2D_NO_SPAN, code, words);
}

TEST(stale_paragraphs_and_their_stale_fonts_are_refused) {
    const s2d_span span = {"a", .font = load_font(gc, LATIN_FONT, NULL)};
    const s2d_paragraph paragraph = s2d_paragraph_create(gc, &span, 1, NULL);
    expect_unusable(NULL, paragraph, "");
    assert_int_equal(s2d_paragraph_create(NULL, &span, 1, NULL).id, 0);
    s2d_paragraph_destroy(NULL, paragraph);
    s2d_font_destroy(gc, span.font);
    expect_unusable(gc, paragraph, "font");
    s2d_paragraph_destroy(gc, paragraph);
    expect_no_error(gc);
    expect_unusable(gc, paragraph, "paragraph");
    s2d_paragraph_destroy(gc, paragraph);
    expect_error(gc, S2D_ERROR_HANDLE, "s2d_paragraph_destroy");
    s2d_paragraph_destroy(gc, (s2d_paragraph){0});
}

TEST(bad_spans_are_named) {
    const s2d_sprite blank = {0};
    const s2d_sprite spinning = {.texture = s2d_white_texture(gc), .rotation = NAN};
    const struct {
        s2d_span span;
        s2d_error_code code;
        const char *words;
    } cases[] = {{{.text = NULL}, S2D_ERROR_ARGUMENT, "span 0 is NULL"},
                 {{.text = "a", .size = -1}, S2D_ERROR_ARGUMENT, "size is -1"},
                 {{.text = "a", .size = NAN}, S2D_ERROR_ARGUMENT, "size"},
                 {{.text = "a", .byte_count = SIZE_MAX}, S2D_ERROR_LIMIT, "limit"},
                 {{.text = "a", .font = {7}}, S2D_ERROR_HANDLE, "font"},
                 {{.sprite = &blank}, S2D_ERROR_HANDLE, "texture"},
                 {{.sprite = &spinning}, S2D_ERROR_ARGUMENT, "rotation"}};
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_refusal(gc, s2d_paragraph_create(gc, &cases[i].span, 1, NULL).id == 0, cases[i].code, cases[i].words);
    expect_refusal(gc, s2d_paragraph_create(gc, NULL, 1, NULL).id == 0, S2D_ERROR_ARGUMENT, "spans is NULL");
    expect_refusal(gc, s2d_paragraph_create(gc, &cases[0].span, SIZE_MAX, NULL).id == 0, S2D_ERROR_LIMIT, "count");
    expect_refusal(gc, s2d_paragraph_create(gc, NULL, 0, &(s2d_text_style){.size = -1}).id == 0, S2D_ERROR_ARGUMENT,
                   "size");
}

typedef struct {
    s2d_context *gc;
    s2d_paragraph paragraph;
} meddler;

static void meddle(s2d_character *character, void *user_data) {
    const meddler *self = user_data;
    s2d_paragraph_destroy(self->gc, self->paragraph);
    expect_error(self->gc, S2D_ERROR_STATE, "adjusts");
    s2d_measure_text(self->gc, "a", NULL);
    expect_error(self->gc, S2D_ERROR_STATE, "adjusts");
    character->shift.x = character->index == 0 ? NAN : 0;
}

TEST(drawing_needs_the_right_moment_and_a_quiet_callback) {
    meddler self = {gc, s2d_paragraph_create(gc, &(s2d_span){.text = "ab"}, 1, NULL)};
    s2d_draw_paragraph_with(gc, self.paragraph, VEC2(0, 0), S2D_ALL_CHARACTERS, meddle, &self);
    assert_int_equal(s2d_get_stats(gc).quads, 1);
    s2d_draw_paragraph(gc, self.paragraph, VEC2(NAN, 0));
    expect_error(gc, S2D_ERROR_ARGUMENT, "position");
    s2d_end_frame(gc);
    s2d_draw_paragraph(gc, self.paragraph, VEC2(0, 0));
    expect_error(gc, S2D_ERROR_STATE, "s2d_draw_paragraph");
    assert_int_equal(s2d_paragraph_character_count(gc, self.paragraph), 2);
}

TEST(extreme_sizes_are_harmless) {
    const float sizes[] = {0, 1e-30F, 0.3F, 20, 1e5F, 1e9F};
    const s2d_sprite icon = s2d_sprite_of(gc, s2d_white_texture(gc));
    for (size_t i = 0; i < COUNT(sizes) * COUNT(sizes); i++) {
        const float size = sizes[i / COUNT(sizes)];
        const s2d_span spans[] = {
            {.text = "a\t"}, {"b c", .size = size, .underline = true}, {.sprite = &icon, .size = size}};
        const s2d_text_style style = {.size = sizes[i % COUNT(sizes)], .color = WHITE, .wrap_width = 50};
        const s2d_paragraph paragraph = s2d_paragraph_create(gc, spans, COUNT(spans), &style);
        const s2d_vec2 extent = s2d_paragraph_size(gc, paragraph);
        assert_true(isfinite(extent.x + extent.y));
        s2d_draw_paragraph(gc, paragraph, VEC2(0, 0));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(it_answers_as_the_plain_text_does),
        ENTRY(a_line_is_as_tall_as_its_own_spans),
        ENTRY(a_point_finds_its_span_in_either_direction),
        ENTRY(stale_paragraphs_and_their_stale_fonts_are_refused),
        ENTRY(bad_spans_are_named),
        ENTRY(drawing_needs_the_right_moment_and_a_quiet_callback),
        ENTRY(extreme_sizes_are_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
