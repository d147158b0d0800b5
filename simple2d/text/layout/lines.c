/* Breaks each block into lines, and stacks them. */
#include "text/module.h"

#define NO_ELLIPSIS ((s2di_range){0, 0})

typedef struct {
    s2di_range codes;
    size_t shown_end; /* the spaces after this hang past the line's end */
    float width;
    bool has_end_stop;
} shaped_line;

/* With some slack, so that text fits the width that measuring it gave. */
static bool fits(const s2di_passage *passage, double width) {
    return passage->key.wrap_width == 0 || width <= (double)passage->key.wrap_width * (1 + 1e-5);
}

/* A space with a mark on it is a character like any other. */
static bool is_bare_space(const s2di_typesetter *text, size_t index) {
    return s2di_is_space(text->codes.items[index]) && !text->characters.items[index + 1].continues;
}

static s2di_range without_last_spaces(const s2di_typesetter *text, s2di_range range) {
    while (range.end > range.start && s2di_is_space(text->codes.items[range.end - 1]))
        range.end--;
    return range;
}

/* Where the last character before `range.end` starts. */
static size_t last_character(const s2di_typesetter *text, s2di_range range) {
    size_t last = range.end > range.start ? range.end - 1 : range.start;
    while (last > range.start && text->characters.items[last].continues)
        last--;
    return last;
}

static bool add_stops(s2di_typesetter *text, const shaped_line *line) {
    const s2di_range range = line->codes;
    if (!S2DI_TEXT_RESERVE(text, text->made.stops, text->made.stops.count + (range.end - range.start) + 1))
        return false;
    const float far_edge = text->block.right_to_left ? 0 : line->width;
    for (size_t i = range.start; i < range.end + line->has_end_stop; i++) {
        const s2di_character *character = &text->characters.items[i];
        if (character->continues && i > range.start && i < range.end)
            continue;
        const bool shown = i < line->shown_end;
        text->made.stops.items[text->made.stops.count++] =
            (s2di_stop){character->offset, shown ? character->leading : far_edge,
                        shown ? character->leading + character->advance : far_edge};
    }
    return true;
}

/* A piece for each character, so that a bar follows its letters when they are moved or hidden. */
static bool add_bars(const s2di_passage *passage, const shaped_line *line) {
    s2di_typesetter *text = passage->text;
    for (size_t i = line->codes.start; i < line->shown_end; i++) {
        const s2di_character *character = &text->characters.items[i];
        const s2di_span *span = &passage->spans[character->span];
        if (!(span->underline || span->strikethrough) || character->advance == 0)
            continue;
        const float left = character->leading + S2DI_MIN(character->advance, 0);
        s2di_shaped_glyph bar = {.x = left,
                                 .width = S2DI_MIN(fabsf(character->advance), line->width - left),
                                 .offset = character->offset,
                                 .span = character->span,
                                 .role = S2DI_ROLE_UNDERLINE};
        if (span->underline && !S2DI_TEXT_PUSH(text, text->made.glyphs, bar))
            return false;
        bar.role = S2DI_ROLE_STRIKETHROUGH;
        if (span->strikethrough && !S2DI_TEXT_PUSH(text, text->made.glyphs, bar))
            return false;
    }
    return true;
}

/* Fallbacks do not count, so that lines keep their spacing whatever they hold. */
static void make_room_for_span(const s2di_passage *passage, const s2di_span *span, s2di_line *line) {
    float above = span->font->metrics.ascent * span->scale;
    float below = span->font->metrics.line_height * span->scale - above;
    if (span->sprite) {
        const float half = s2di_sprite_extent(span->sprite).y / passage->size / 2;
        above = S2DI_MAX(above, half + s2di_sprite_rise(span));
        below = S2DI_MAX(below, half - s2di_sprite_rise(span));
    }
    below = S2DI_MAX(below, line->height - line->ascent);
    line->ascent = S2DI_MAX(above, line->ascent);
    line->height = line->ascent + below;
}

static bool add_line(const s2di_passage *passage, const shaped_line *shaped) {
    s2di_typesetter *text = passage->text;
    if (passage->key.has_stops && (!add_stops(text, shaped) || !add_bars(passage, shaped)))
        return false;
    const s2di_character *first = &text->characters.items[shaped->codes.start];
    const s2di_character *end = &text->characters.items[shaped->codes.end];
    const s2di_line *above = text->made.lines.count > 0 ? &text->made.lines.items[text->made.lines.count - 1] : NULL;
    s2di_line line = {.top = above ? above->top + (double)(above->height * passage->key.line_spacing) : 0,
                      .start = first->offset,
                      .end = end->offset,
                      .glyph_end = (uint32_t)text->made.glyphs.count,
                      .stop_end = (uint32_t)text->made.stops.count,
                      .width = shaped->width,
                      .right_to_left = text->block.right_to_left};
    make_room_for_span(passage, &passage->spans[first->span], &line);
    for (const s2di_character *character = first + 1; passage->span_count > 1 && character < end; character++)
        if (character->span != character[-1].span)
            make_room_for_span(passage, &passage->spans[character->span], &line);
    return S2DI_TEXT_PUSH(text, text->made.lines, line);
}

/* In place of any glyphs that the line has so far. */
static bool shape(const s2di_passage *passage, shaped_line *line, s2di_range ellipsis) {
    s2di_layout_arrays *made = &passage->text->made;
    made->glyphs.count = made->lines.count > 0 ? made->lines.items[made->lines.count - 1].glyph_end : 0;
    return s2di_shape_line(passage, (s2di_range){line->codes.start, line->shown_end}, ellipsis,
                           passage->key.has_stops || passage->key.wrap_width > 0, &line->width);
}

/* The end of the longest line from `start` that fits and shows nothing from `limit` on. A word that is too long breaks
 * between characters, and a line has at least one. */
static size_t choose_break(const s2di_passage *passage, s2di_range rest, size_t limit) {
    const s2di_typesetter *text = passage->text;
    size_t between_words = 0;
    size_t between_characters = 0;
    double width = (double)-S2DI_MAX(passage->key.letter_spacing, 0);
    for (size_t i = rest.start; i < rest.end; i++) {
        const s2di_character *character = &text->characters.items[i];
        width += (double)fabsf(character->advance);
        if (is_bare_space(text, i) || (character->continues && i > rest.start))
            continue;
        if (i > rest.start && !character->is_held) {
            between_words = character->may_start_line ? i : between_words;
            between_characters = i;
        }
        if (between_characters && (i >= limit || !fits(passage, width)))
            return between_words ? between_words : between_characters;
    }
    return rest.end;
}

/* A soft hyphen shows only where wrapping ends a line. */
static bool shape_wrapped(const s2di_passage *passage, shaped_line *line) {
    uint32_t *codes = passage->text->codes.items;
    const size_t end = line->shown_end;
    const bool hyphenated = !line->has_end_stop && end > line->codes.start && codes[end - 1] == S2DI_SOFT_HYPHEN;
    if (hyphenated)
        codes[end - 1] = '-';
    const bool shaped = shape(passage, line, NO_ELLIPSIS);
    if (hyphenated)
        codes[end - 1] = S2DI_SOFT_HYPHEN;
    return shaped;
}

/* Spaces that are typed at the end of a block move the caret, while there is room. */
static bool show_last_spaces(const s2di_passage *passage, shaped_line *line) {
    const size_t bare_end = line->shown_end;
    line->shown_end = line->codes.end;
    if (!shape(passage, line, NO_ELLIPSIS))
        return false;
    if (fits(passage, (double)line->width))
        return true;
    line->shown_end = bare_end;
    return shape(passage, line, NO_ELLIPSIS);
}

/* Takes the first line of `rest`. It is shaped on its own, since kerning and joining stop at its ends. That can widen
 * it, and then it is broken again, earlier. */
static bool wrap_line(const s2di_passage *passage, s2di_range rest, shaped_line *line) {
    for (size_t limit = rest.end;;) {
        line->codes = (s2di_range){rest.start, choose_break(passage, rest, limit)};
        line->has_end_stop = line->codes.end == rest.end;
        const s2di_range shown = without_last_spaces(passage->text, line->codes);
        line->shown_end = shown.end;
        if (!shape_wrapped(passage, line))
            return false;
        const size_t last = last_character(passage->text, shown);
        if (fits(passage, (double)line->width) || last == shown.start || last >= limit)
            return !line->has_end_stop || shown.end == rest.end || show_last_spaces(passage, line);
        limit = last;
    }
}

/* The longest start of `range` that fits with `spare` ems beside it. */
static s2di_range longest_fit(const s2di_passage *passage, s2di_range range, double spare) {
    const s2di_character *characters = passage->text->characters.items;
    size_t end = range.start;
    for (size_t i = range.start; i < range.end; i++) {
        spare += (double)fabsf(characters[i].advance);
        if (!fits(passage, spare))
            break;
        end = characters[i + 1].continues || characters[i + 1].is_held ? end : i + 1;
    }
    return without_last_spaces(passage->text, (s2di_range){range.start, end});
}

/* As much of `rest` as leaves room for an ellipsis. */
static bool cut_line(const s2di_passage *passage, s2di_range rest, shaped_line *line) {
    const s2di_character *characters = passage->text->characters.items;
    for (double spare = 0;;) {
        rest = longest_fit(passage, rest, spare);
        const size_t last = last_character(passage->text, rest);
        *line = (shaped_line){.codes = rest, .shown_end = rest.end, .has_end_stop = true};
        if (!shape(passage, line, s2di_add_ellipsis(passage, last)))
            return false;
        if (fits(passage, (double)line->width) || rest.end == rest.start)
            return true;
        spare = (double)line->width;
        for (size_t i = rest.start; i < rest.end; i++)
            spare -= (double)fabsf(characters[i].advance);
        rest.end = last;
    }
}

static bool has_all_lines(const s2di_passage *passage) {
    return passage->text->made.lines.count == passage->key.max_lines;
}

static bool lay_out_block(const s2di_passage *passage) {
    s2di_typesetter *text = passage->text;
    s2di_range rest = {0, text->codes.count};
    shaped_line line = {.codes = rest, .shown_end = rest.end, .has_end_stop = true};
    if (!shape(passage, &line, NO_ELLIPSIS))
        return false;
    const bool wraps = !fits(passage, (double)line.width);
    if (wraps)
        s2di_find_line_breaks(text);
    do {
        if (wraps && !wrap_line(passage, rest, &line))
            return false;
        const bool more_follows = line.codes.end < rest.end || text->block.next_offset < passage->string.bytes;
        if (more_follows && text->made.lines.count + 1 == passage->key.max_lines && !cut_line(passage, rest, &line))
            return false;
        if (!add_line(passage, &line))
            return false;
        rest.start = line.codes.end;
    } while (rest.start < rest.end && !has_all_lines(passage));
    return true;
}

bool s2di_make_lines(const s2di_passage *passage) {
    s2di_typesetter *text = passage->text;
    text->made.glyphs.count = text->made.lines.count = text->made.stops.count = 0;
    text->block.next_offset = 0;
    if (!S2DI_TEXT_RESERVE(text, text->made.glyphs, 1)) /* so that even an empty text has an array to point into */
        return false;
    for (uint32_t span = 0; s2di_read_block(passage, span) && lay_out_block(passage);) {
        if (text->block.is_last || has_all_lines(passage))
            return true;
        span = text->characters.items[text->codes.count].span;
    }
    return false;
}
