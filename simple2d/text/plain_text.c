/* The calls that take a string and a style. */
#include <stdarg.h>
#include <stdio.h>

#include "context/batch.h"
#include "text/layout/queries.h"
#include "text/module.h"

void s2di_draw_text(s2d_context *gc, const char *call, const char *utf8, s2d_vec2 position,
                    const s2d_text_style *style) {
    s2di_passage passage;
    if (!s2di_is_drawing(gc, call) || !s2di_passage_open(gc, call, utf8, style, &passage))
        return;
    const uint8_t alpha = passage.style->color.a;
    s2di_drawing drawing = {.passage = &passage,
                            .position = position,
                            .largest_scale = 1,
                            .least_alpha = alpha,
                            .most_alpha = alpha,
                            .shown_bytes = UINT32_MAX};
    if (s2di_start_drawing(&drawing))
        s2di_draw_layers(&drawing);
}

void s2d_draw_text(s2d_context *gc, const char *utf8, s2d_vec2 position, const s2d_text_style *style) {
    s2di_draw_text(gc, __func__, utf8, position, style);
}

void s2d_draw_textf(s2d_context *gc, s2d_vec2 position, const s2d_text_style *style, const char *format, ...) {
    const size_t usual_bytes = 256;
    s2di_typesetter *text = s2di_text_enter(gc, __func__);
    if (!text || !S2DI_REQUIRE(text->env, __func__, format))
        return;
    for (size_t needed = usual_bytes; S2DI_TEXT_RESERVE(text, text->formatted, needed);) {
        va_list arguments;
        va_start(arguments, format);
        const int length = vsnprintf(text->formatted.items, text->formatted.capacity, format, arguments);
        va_end(arguments);
        if (length < 0) {
            s2di_report(text->env, S2D_ERROR_ARGUMENT, __func__, "printf refused \"%s\". Check its arguments.", format);
            return;
        }
        needed = (size_t)length + 1;
        if (!s2di_check_text_bytes(text, (size_t)length))
            return;
        if (needed <= text->formatted.capacity) {
            s2di_draw_text(gc, __func__, text->formatted.items, position, style);
            return;
        }
    }
}

static bool measure(s2d_context *gc, const char *call, const char *utf8, const s2d_text_style *style, bool with_stops,
                    s2di_measured *out) {
    s2di_passage passage;
    if (!s2di_passage_open(gc, call, utf8, style, &passage))
        return false;
    passage.key.has_stops = with_stops;
    out->text = passage.text;
    out->size = passage.size;
    return s2di_lay_out(&passage, &out->layout);
}

s2d_vec2 s2d_measure_text(s2d_context *gc, const char *utf8, const s2d_text_style *style) {
    s2di_measured text;
    return measure(gc, __func__, utf8, style, false, &text) ? s2di_query_size(&text) : (s2d_vec2){0};
}

size_t s2d_text_lines(s2d_context *gc, const char *utf8, const s2d_text_style *style, s2d_text_line *lines,
                      size_t capacity) {
    s2di_measured text;
    return measure(gc, __func__, utf8, style, false, &text) ? s2di_query_lines(&text, lines, capacity) : 0;
}

s2d_rect s2d_text_caret(s2d_context *gc, const char *utf8, const s2d_text_style *style, size_t offset) {
    s2di_measured text;
    return measure(gc, __func__, utf8, style, true, &text) ? s2di_query_caret(&text, offset) : (s2d_rect){0};
}

size_t s2d_text_offset_at(s2d_context *gc, const char *utf8, const s2d_text_style *style, s2d_vec2 point) {
    s2di_measured text;
    return measure(gc, __func__, utf8, style, true, &text) ? s2di_query_offset_at(&text, point) : 0;
}

size_t s2d_text_step(s2d_context *gc, const char *utf8, const s2d_text_style *style, size_t offset, int steps) {
    s2di_measured text;
    return measure(gc, __func__, utf8, style, true, &text) ? s2di_query_step(&text, offset, steps) : 0;
}

size_t s2d_text_selection(s2d_context *gc, const char *utf8, const s2d_text_style *style, size_t from, size_t to,
                          s2d_rect *rects, size_t capacity) {
    s2di_measured text;
    return measure(gc, __func__, utf8, style, true, &text) ? s2di_query_selection(&text, from, to, rects, capacity) : 0;
}
