#include "text/layout/queries.h"

#include "text/module.h"

/* A stretch of a line, given in ems from its left end. */
static s2d_rect rect_in_line(const s2di_measured *measured, size_t line, float left, float right) {
    const s2di_layout *layout = &measured->layout;
    const float size = measured->size;
    return (s2d_rect){(s2di_line_left(layout, line) + left) * size,
                      (float)(((double)layout->box.y + layout->lines[line].top) * (double)size), (right - left) * size,
                      layout->lines[line].height * size};
}

size_t s2di_find_stop(const s2di_layout *layout, s2di_range stops, size_t offset) {
    size_t low = stops.start;
    for (size_t high = stops.end; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(layout->stops[middle].offset <= offset ? &low : &high) = middle;
    }
    return low;
}

static size_t stop_at(const s2di_layout *layout, size_t offset) {
    return s2di_find_stop(layout, s2di_all_stops(layout), offset);
}

static size_t line_of_stop(const s2di_layout *layout, size_t stop) {
    size_t low = 0;
    for (size_t high = layout->summary.line_count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(s2di_first_stop(layout, middle) <= stop ? &low : &high) = middle;
    }
    return low;
}

/* Two lines share the gap between them. */
static size_t nearest_line(const s2di_measured *measured, float y) {
    const s2di_layout *layout = &measured->layout;
    const double from_top = (double)(y / measured->size) - (double)layout->box.y;
    size_t low = 0;
    for (size_t high = layout->summary.line_count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        const s2di_line *above = &layout->lines[middle - 1];
        *((above->top + (double)above->height + above[1].top) / 2 <= from_top ? &low : &high) = middle;
    }
    return low;
}

static bool check_point(const s2di_measured *measured, s2d_vec2 point) {
    return s2di_vec2_is_finite(point) ||
           S2DI_FAIL(measured->text->env, S2D_ERROR_ARGUMENT, measured->text->call,
                     "the point is (%g, %g). Pass finite numbers.", (double)point.x, (double)point.y);
}

s2d_vec2 s2di_query_size(const s2di_measured *measured) {
    return (s2d_vec2){measured->layout.summary.width * measured->size, measured->layout.height * measured->size};
}

size_t s2di_query_lines(const s2di_measured *measured, s2d_text_line *lines, size_t capacity) {
    const size_t count = measured->layout.summary.line_count;
    if (capacity > 0 && !S2DI_REQUIRE(measured->text->env, measured->text->call, lines))
        return 0;
    for (size_t i = 0; i < count && i < capacity; i++) {
        const s2di_line *line = &measured->layout.lines[i];
        const s2d_rect rect = rect_in_line(measured, i, 0, line->width);
        lines[i] = (s2d_text_line){line->start, line->end, rect, rect.y + line->ascent * measured->size};
    }
    return count;
}

s2d_rect s2di_query_caret(const s2di_measured *measured, size_t offset) {
    const size_t stop = stop_at(&measured->layout, offset);
    const float x = measured->layout.stops[stop].leading;
    return rect_in_line(measured, line_of_stop(&measured->layout, stop), x, x);
}

size_t s2di_query_offset_at(const s2di_measured *measured, s2d_vec2 point) {
    if (!check_point(measured, point))
        return 0;
    const s2di_layout *layout = &measured->layout;
    const size_t line = nearest_line(measured, point.y);
    const float x = s2di_clamp(point.x / measured->size - s2di_line_left(layout, line), 0, layout->lines[line].width);
    size_t nearest = s2di_first_stop(layout, line);
    for (size_t i = nearest; i < layout->lines[line].stop_end; i++)
        if (fabsf(layout->stops[i].leading - x) < fabsf(layout->stops[nearest].leading - x))
            nearest = i;
    return layout->stops[nearest].offset;
}

size_t s2di_query_character_at(const s2di_measured *measured, s2d_vec2 point) {
    if (!check_point(measured, point))
        return SIZE_MAX;
    const s2di_layout *layout = &measured->layout;
    const size_t line = nearest_line(measured, point.y);
    const s2d_rect start = rect_in_line(measured, line, 0, 0);
    const float x = (point.x - start.x) / measured->size;
    if (point.y < start.y || point.y >= start.y + start.h)
        return SIZE_MAX;
    for (size_t i = s2di_first_stop(layout, line); i < layout->lines[line].stop_end; i++)
        if ((x >= layout->stops[i].leading) != (x >= layout->stops[i].trailing))
            return layout->stops[i].offset;
    return SIZE_MAX;
}

size_t s2di_query_step(const s2di_measured *measured, size_t offset, int steps) {
    const int64_t last = (int64_t)s2di_all_stops(&measured->layout).end - 1;
    const int64_t stop = (int64_t)stop_at(&measured->layout, offset) + steps;
    return measured->layout.stops[stop < 0 ? 0 : S2DI_MIN(stop, last)].offset;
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

size_t s2di_query_selection(const s2di_measured *measured, size_t from, size_t to, s2d_rect *rects, size_t capacity) {
    if (capacity > 0 && !S2DI_REQUIRE(measured->text->env, measured->text->call, rects))
        return 0;
    const s2di_layout *layout = &measured->layout;
    const size_t end = stop_at(layout, S2DI_MAX(from, to));
    size_t next = stop_at(layout, S2DI_MIN(from, to));
    size_t count = 0;
    for (size_t line = line_of_stop(layout, next); next < end;) {
        const s2d_vec2 stretch = take_stretch(layout->stops, &next, S2DI_MIN(end, layout->lines[line].stop_end));
        if (stretch.y > stretch.x && count++ < capacity)
            rects[count - 1] = rect_in_line(measured, line, stretch.x, stretch.y);
        line += next == layout->lines[line].stop_end;
    }
    return count;
}
