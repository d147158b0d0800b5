/* The questions that users ask of a layout: its size, its lines, and where its carets are. */
#include "text/module.h"

typedef struct {
    s2di_layout layout;
    float size;
    s2d_font_metrics metrics; /* in drawing units */
} measured_text;

static s2d_font_metrics scaled_metrics(const s2di_passage *passage) {
    const s2d_font_metrics ems = passage->font->metrics;
    const float size = passage->style->size;
    return (s2d_font_metrics){ems.ascent * size, ems.descent * size, ems.line_height * size};
}

static bool measure(s2d_context *gc, const char *call, const char *utf8, const s2d_text_style *style, bool with_stops,
                    measured_text *out) {
    s2di_passage passage;
    if (!s2di_passage_open(gc, call, utf8, style, &passage))
        return false;
    passage.key.has_stops = with_stops;
    out->size = passage.style->size;
    out->metrics = scaled_metrics(&passage);
    return s2di_lay_out(&passage, &out->layout);
}

/* A stretch of a line, given in ems from its left end. */
static s2d_rect rect_in_line(const measured_text *text, size_t line, float left, float right) {
    const s2d_vec2 corner = s2di_line_corner(&text->layout, line);
    return (s2d_rect){(corner.x + left) * text->size, corner.y * text->size, (right - left) * text->size,
                      text->metrics.line_height};
}

static s2di_range stops_of(const s2di_layout *layout, size_t line) {
    return (s2di_range){line > 0 ? layout->lines[line - 1].stop_end : 0, layout->lines[line].stop_end};
}

static size_t stop_count(const s2di_layout *layout) {
    return layout->lines[layout->line_count - 1].stop_end;
}

/* The last stop at or before `offset`, or the first of all. */
static size_t find_stop(const s2di_layout *layout, size_t offset) {
    size_t low = 0;
    for (size_t high = stop_count(layout); high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(layout->stops[middle].offset <= offset ? &low : &high) = middle;
    }
    return low;
}

static size_t line_of_stop(const s2di_layout *layout, size_t stop) {
    size_t line = 0;
    while (layout->lines[line].stop_end <= stop)
        line++;
    return line;
}

s2d_font_metrics s2d_font_get_metrics(s2d_context *gc, s2d_font font, float size) {
    const s2d_text_style style = {.font = font, .size = size};
    s2di_passage passage;
    return s2di_passage_open(gc, __func__, "", &style, &passage) ? scaled_metrics(&passage) : (s2d_font_metrics){0};
}

s2d_vec2 s2d_measure_text(s2d_context *gc, const char *utf8, const s2d_text_style *style) {
    measured_text text;
    if (!measure(gc, __func__, utf8, style, false, &text))
        return (s2d_vec2){0};
    return (s2d_vec2){text.layout.size.x * text.size, text.layout.size.y * text.size};
}

size_t s2d_text_lines(s2d_context *gc, const char *utf8, const s2d_text_style *style, s2d_text_line *lines,
                      size_t capacity) {
    measured_text text;
    if (!measure(gc, __func__, utf8, style, false, &text) ||
        (capacity > 0 && !S2DI_REQUIRE(s2di_env_of(gc), __func__, lines)))
        return 0;
    for (size_t i = 0; i < text.layout.line_count && i < capacity; i++) {
        const s2di_line *line = &text.layout.lines[i];
        const s2d_rect rect = rect_in_line(&text, i, 0, line->width);
        lines[i] = (s2d_text_line){line->start, line->end, rect, rect.y + text.metrics.ascent};
    }
    return text.layout.line_count;
}

s2d_rect s2d_text_caret(s2d_context *gc, const char *utf8, const s2d_text_style *style, size_t offset) {
    measured_text text;
    if (!measure(gc, __func__, utf8, style, true, &text))
        return (s2d_rect){0};
    const size_t stop = find_stop(&text.layout, offset);
    const float x = text.layout.stops[stop].leading;
    return rect_in_line(&text, line_of_stop(&text.layout, stop), x, x);
}

size_t s2d_text_offset_at(s2d_context *gc, const char *utf8, const s2d_text_style *style, s2d_vec2 point) {
    measured_text text;
    if (!measure(gc, __func__, utf8, style, true, &text))
        return 0;
    if (!s2di_vec2_is_finite(point)) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__, "the point is (%g, %g). Pass finite numbers.",
                    (double)point.x, (double)point.y);
        return 0;
    }
    const s2di_layout *layout = &text.layout;
    const float half_gap = (layout->line_advance - text.metrics.line_height / text.size) / 2;
    const size_t line = s2di_line_at(layout, point.y / text.size + half_gap);
    const float x = s2di_clamp(point.x / text.size - s2di_line_corner(layout, line).x, 0, layout->lines[line].width);
    const s2di_range stops = stops_of(layout, line);
    size_t nearest = stops.start;
    for (size_t i = stops.start; i < stops.end; i++)
        if (fabsf(layout->stops[i].leading - x) < fabsf(layout->stops[nearest].leading - x))
            nearest = i;
    return layout->stops[nearest].offset;
}

size_t s2d_text_step(s2d_context *gc, const char *utf8, const s2d_text_style *style, size_t offset, int steps) {
    measured_text text;
    if (!measure(gc, __func__, utf8, style, true, &text))
        return 0;
    const int64_t last = (int64_t)stop_count(&text.layout) - 1;
    const int64_t stop = (int64_t)find_stop(&text.layout, offset) + steps;
    return text.layout.stops[stop < 0 ? 0 : S2DI_MIN(stop, last)].offset;
}

/* The extent of the stops from `*next` on that touch one another. */
static s2d_vec2 take_stretch(const s2di_stop *stops, size_t *next, size_t end) {
    const float touching = 1.0F / 64;
    s2d_vec2 stretch = {stops[*next].leading, stops[*next].leading};
    for (; *next < end; ++*next) {
        const float left = S2DI_MIN(stops[*next].leading, stops[*next].trailing);
        const float right = S2DI_MAX(stops[*next].leading, stops[*next].trailing);
        if (left > stretch.y + touching || right < stretch.x - touching)
            break;
        stretch = (s2d_vec2){S2DI_MIN(stretch.x, left), S2DI_MAX(stretch.y, right)};
    }
    return stretch;
}

size_t s2d_text_selection(s2d_context *gc, const char *utf8, const s2d_text_style *style, size_t from, size_t to,
                          s2d_rect *rects, size_t capacity) {
    measured_text text;
    if (!measure(gc, __func__, utf8, style, true, &text) ||
        (capacity > 0 && !S2DI_REQUIRE(s2di_env_of(gc), __func__, rects)))
        return 0;
    const s2di_layout *layout = &text.layout;
    const size_t end = find_stop(layout, S2DI_MAX(from, to));
    size_t next = find_stop(layout, S2DI_MIN(from, to));
    size_t count = 0;
    for (size_t line = line_of_stop(layout, next); next < end;) {
        const s2d_vec2 stretch = take_stretch(layout->stops, &next, S2DI_MIN(end, layout->lines[line].stop_end));
        if (stretch.y > stretch.x && count++ < capacity)
            rects[count - 1] = rect_in_line(&text, line, stretch.x, stretch.y);
        line += next == layout->lines[line].stop_end;
    }
    return count;
}
