/* The questions that users ask of a layout, be it a plain text's or a paragraph's. Answers are in drawing units. */
#ifndef S2DI_QUERIES_H
#define S2DI_QUERIES_H

#include "text/layout/layout.h"

typedef struct {
    s2di_typesetter *text;
    s2di_layout layout;
    float size; /* of its em */
} s2di_measured;

/* These are as the public calls of like name, and check their own arguments. */
s2d_vec2 s2di_query_size(const s2di_measured *measured);
size_t s2di_query_lines(const s2di_measured *measured, s2d_text_line *lines, size_t capacity);

/* The rest need stops. */
s2d_rect s2di_query_caret(const s2di_measured *measured, size_t offset);
size_t s2di_query_offset_at(const s2di_measured *measured, s2d_vec2 point);
size_t s2di_query_step(const s2di_measured *measured, size_t offset, int steps);
size_t s2di_query_selection(const s2di_measured *measured, size_t from, size_t to, s2d_rect *rects, size_t capacity);

/* The offset of the character whose box holds the point, or SIZE_MAX. */
size_t s2di_query_character_at(const s2di_measured *measured, s2d_vec2 point);

/* The last of these stops that is at or before `offset`, or else the first. */
size_t s2di_find_stop(const s2di_layout *layout, s2di_range stops, size_t offset);

static inline s2di_range s2di_all_stops(const s2di_layout *layout) {
    return (s2di_range){0, s2di_first_stop(layout, layout->summary.line_count)};
}

#endif
