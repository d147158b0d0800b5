/* Lays out and draws any bytes, and checks that lines, carets and steps agree. Four bytes of style come first. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/fonts.h"

enum { STYLE_BYTES = 4, MAX_BYTES = 1024, FONT_COUNT = 2 };

#define CHECK(condition) ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), abort()))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static s2d_context *gc;
static s2d_font fonts[FONT_COUNT]; /* the debug font, and a chain of those that are installed */

static void stop(void) {
    s2d_context_destroy(gc);
}

static void start(void) {
    gc = s2d_context_create_headless(NULL);
    CHECK(gc && atexit(stop) == 0);
    fonts[1] = s2d_font_load(gc, LATIN_FONT);
    s2d_font_add_fallback(gc, fonts[1], s2d_font_load(gc, CJK_FONT));
    s2d_font_add_fallback(gc, fonts[1], s2d_font_load(gc, DEVANAGARI_FONT));
    s2d_font_add_fallback(gc, fonts[1], s2d_font_load(gc, EMOJI_FONT));
    s2d_set_glyph_cache_bytes(gc, 1 << 20);
    s2d_take_error(gc);
}

static void check_lines(const char *text, const s2d_text_style *style) {
    static s2d_text_line lines[MAX_BYTES + 1];
    const size_t count = s2d_text_lines(gc, text, style, lines, COUNT(lines));
    const s2d_vec2 size = s2d_measure_text(gc, text, style);
    CHECK(count >= 1 && count <= COUNT(lines) && lines[count - 1].end == strlen(text));
    for (size_t i = 0; i < count; i++) {
        const s2d_text_line *line = &lines[i];
        CHECK(line->start <= line->end && (i == 0 || (line->start >= line[-1].end && line->start > line[-1].start)));
        CHECK(line->rect.w >= 0 && line->rect.w <= size.x * 1.001F);
        CHECK(s2d_text_caret(gc, text, style, line->start).y == line->rect.y);
        if (style->wrap_width > 0 && line->rect.w > style->wrap_width * 1.001F) {
            /* Only a single character may be too wide, or a Thai or Lao one with its vowels. Spaces do not count. */
            size_t characters = 0;
            for (size_t at = line->start; at < line->end; at = s2d_text_step(gc, text, style, at, 1))
                characters += text[at] != ' ' && text[at] != '\t' && strncmp(text + at, "\u3000", 3) != 0;
            CHECK(characters <= (memchr(text, 0xE0, strlen(text)) ? 5U : 1U));
        }
    }
}

static void check_carets(const char *text, const s2d_text_style *style) {
    const size_t bytes = strlen(text);
    for (size_t offset = s2d_text_step(gc, text, style, 0, 0); offset < bytes;) {
        const size_t next = s2d_text_step(gc, text, style, offset, 1);
        CHECK(next > offset && next <= bytes && s2d_text_step(gc, text, style, next, -1) == offset);
        const s2d_rect caret = s2d_text_caret(gc, text, style, offset);
        const size_t found = s2d_text_offset_at(gc, text, style, VEC2(caret.x, caret.y + caret.h / 2));
        CHECK(isfinite(caret.x) && s2d_text_caret(gc, text, style, found).y == caret.y);
        CHECK(s2d_text_selection(gc, text, style, offset, next, NULL, 0) <= 1);
        offset = next;
    }
    CHECK(s2d_text_selection(gc, text, style, 0, bytes, NULL, 0) <= bytes);
}

static void shake(s2d_character *character, void *user_data) {
    CHECK(character->index == (*(size_t *)user_data)++);
    character->shift.y = (float)(character->index % 3) / 2;
}

/* Cut anywhere, even inside a character, with every kind of span. */
static void draw_as_spans(const char *text, s2d_text_style style, int variety) {
    static s2d_span spans[MAX_BYTES];
    const s2d_sprite icon = s2d_sprite_of(gc, s2d_white_texture(gc));
    size_t count = 0;
    for (size_t at = 0, bytes = strlen(text); at < bytes; at += spans[count++].byte_count) {
        const unsigned pick = (uint8_t)text[at] + (unsigned)variety;
        spans[count] = (s2d_span){text + at,
                                  pick % 7 + 1 < bytes - at ? pick % 7 + 1 : bytes - at,
                                  .font = fonts[pick % 2],
                                  .size = (float)(pick % 3) * 6,
                                  .underline = pick % 5 == 0,
                                  .sprite = pick % 11 == 0 ? &icon : NULL};
    }
    style.max_lines = variety % 4;
    style.outline_width = variety >= 8 ? 1 : 0;
    style.outline_color = RGBA(255, 0, 0, 128);
    const s2d_paragraph paragraph = s2d_paragraph_create(gc, spans, count, &style);
    const size_t span = s2d_paragraph_span_at(gc, paragraph, VEC2(9, 9));
    CHECK(span < count || span == S2D_NO_SPAN);
    size_t next = 0;
    s2d_draw_paragraph_with(gc, paragraph, VEC2(0, 0), s2d_paragraph_character_count(gc, paragraph) / 2, shake, &next);
    s2d_draw_paragraph(gc, paragraph, VEC2(0, 0));
    s2d_paragraph_destroy(gc, paragraph);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < STYLE_BYTES || size > MAX_BYTES)
        return 0;
    if (!gc)
        start();
    char *text = strndup((const char *)data + STYLE_BYTES, size - STYLE_BYTES);
    const s2d_text_style style = {.font = fonts[data[0] % 8 != 0],
                                  .size = 10.0F + (float)(data[0] >> 6),
                                  .color = WHITE,
                                  .wrap_width = data[1],
                                  .align = (s2d_text_align)(data[2] % 4),
                                  .direction = (s2d_text_direction)(data[2] / 4 % 3),
                                  .line_spacing = (float)(data[3] % 4) / 2,
                                  .letter_spacing = (float)(data[3] / 4 % 4 - 1)};
    check_lines(text, &style);
    check_carets(text, &style);
    s2d_begin_frame(gc, 32, 32, 1);
    s2d_draw_text(gc, text, VEC2(0, 0), &style);
    draw_as_spans(text, style, data[3] / 16);
    s2d_end_frame(gc);
    CHECK(s2d_take_error(gc).code == S2D_OK);
    free(text);
    return 0;
}
