#include "text/module.h"

enum { SOFT_HYPHEN = 0xAD };

/* What the memo keeps. The lines, glyphs and stops follow it. */
typedef struct {
    uint32_t line_count;
    float width, reach;
} stored_layout;

static bool is_newline(uint32_t code) {
    const uint32_t next_line = 0x85;
    const uint32_t line_separator = 0x2028;
    const uint32_t paragraph_separator = 0x2029;
    return (code >= '\n' && code <= '\r') || code == next_line || code == line_separator || code == paragraph_separator;
}

/* With some slack, so that text fits the width that measuring it gave. */
static bool fits(const s2di_passage *passage, double width) {
    return passage->key.wrap_width == 0 || width <= (double)passage->key.wrap_width * (1 + 1e-5);
}

static bool add_stops(s2di_typesetter *text, const s2di_line *line, s2di_range range, size_t shown_end,
                      bool ends_paragraph) {
    if (!S2DI_TEXT_RESERVE(text, text->stops, text->stops.count + (range.end - range.start) + 1))
        return false;
    const float far_edge = line->right_to_left ? 0 : line->width;
    for (size_t i = range.start; i < range.end + ends_paragraph; i++) {
        const s2di_character *character = &text->characters.items[i];
        if (character->continues && i > range.start && i < range.end)
            continue;
        text->stops.items[text->stops.count++] =
            i < shown_end ? (s2di_stop){character->offset, character->leading, character->leading + character->advance}
                          : (s2di_stop){character->offset, far_edge, far_edge};
    }
    return true;
}

/* Closes a line whose code points up to `shown_end` were just shaped. */
static bool add_line(const s2di_passage *passage, s2di_line line, s2di_range range, size_t shown_end,
                     bool ends_paragraph) {
    s2di_typesetter *text = passage->text;
    if (passage->key.has_stops && !add_stops(text, &line, range, shown_end, ends_paragraph))
        return false;
    line.start = text->characters.items[range.start].offset;
    line.end = text->characters.items[range.end].offset;
    line.glyph_end = (uint32_t)text->glyphs.count;
    line.stop_end = (uint32_t)text->stops.count;
    return S2DI_TEXT_PUSH(text, text->lines, line);
}

/* The end of the longest line from `start` that fits and shows nothing from `limit` on. A word that is too long breaks
 * between characters, and a line has at least one. */
static size_t choose_break(const s2di_passage *passage, s2di_range rest, size_t limit) {
    const s2di_typesetter *text = passage->text;
    size_t between_words = 0;
    size_t between_characters = 0;
    double width = 0;
    for (size_t i = rest.start; i < rest.end; i++) {
        const s2di_character *character = &text->characters.items[i];
        width += (double)fabsf(character->advance);
        if (s2di_is_bare_space(text, i) || (character->continues && i > rest.start))
            continue;
        if (i > rest.start) {
            between_words = character->may_start_line ? i : between_words;
            between_characters = i;
        }
        if (between_characters && (i >= limit || !fits(passage, width)))
            return between_words ? between_words : between_characters;
    }
    return rest.end;
}

/* Where the last character before `range.end` starts. */
static size_t last_character(const s2di_typesetter *text, s2di_range range) {
    size_t last = range.end > range.start ? range.end - 1 : range.start;
    while (last > range.start && text->characters.items[last].continues)
        last--;
    return last;
}

/* Shapes a line that wrapping ended. A soft hyphen shows only there. */
static bool shape_wrapped(const s2di_passage *passage, s2di_range shown, bool ends_paragraph, float *width) {
    uint32_t *codes = passage->text->codes.items;
    const bool hyphenated = !ends_paragraph && shown.end > shown.start && codes[shown.end - 1] == SOFT_HYPHEN;
    if (hyphenated)
        codes[shown.end - 1] = '-';
    const bool shaped = passage->font->engine->shape(passage->text, passage->font, shown, true, width);
    if (hyphenated)
        codes[shown.end - 1] = SOFT_HYPHEN;
    return shaped;
}

/* Takes one line off the front of `rest`. A line is shaped on its own, since kerning and joining stop at its ends. That
 * can widen it, and then it is broken again, earlier. */
static bool wrap_line(const s2di_passage *passage, s2di_line line, s2di_range *rest) {
    s2di_typesetter *text = passage->text;
    const size_t first_glyph = text->glyphs.count;
    for (size_t limit = rest->end;;) {
        const s2di_range range = {rest->start, choose_break(passage, *rest, limit)};
        const bool ends_paragraph = range.end == rest->end;
        s2di_range shown = range;
        while (shown.end > shown.start && s2di_is_space(text->codes.items[shown.end - 1]))
            shown.end--;
        text->glyphs.count = first_glyph;
        if (!shape_wrapped(passage, shown, ends_paragraph, &line.width))
            return false;
        const size_t last = last_character(text, shown);
        if (!fits(passage, (double)line.width) && last > shown.start && last < limit) {
            limit = last;
            continue;
        }
        /* Spaces that are typed at the end of a paragraph move the caret, while there is room. */
        if (ends_paragraph && shown.end < range.end) {
            const s2di_range bare = shown;
            text->glyphs.count = first_glyph;
            if (!shape_wrapped(passage, shown = range, true, &line.width))
                return false;
            if (!fits(passage, (double)line.width)) {
                text->glyphs.count = first_glyph;
                if (!shape_wrapped(passage, shown = bare, true, &line.width))
                    return false;
            }
        }
        rest->start = range.end;
        return add_line(passage, line, range, shown.end, ends_paragraph);
    }
}

static bool lay_out_paragraph(const s2di_passage *passage, s2di_range paragraph) {
    s2di_typesetter *text = passage->text;
    const s2di_font *font = passage->font;
    const size_t first_glyph = text->glyphs.count;
    const bool place_characters = passage->key.has_stops || passage->key.wrap_width > 0;
    s2di_line line = {0};
    if (!font->engine->begin_paragraph(text, paragraph, passage->style->direction, &line.right_to_left) ||
        !font->engine->shape(text, font, paragraph, place_characters, &line.width))
        return false;
    if (fits(passage, (double)line.width))
        return add_line(passage, line, paragraph, paragraph.end, true);
    text->glyphs.count = first_glyph;
    font->engine->find_breaks(text, paragraph);
    while (paragraph.start < paragraph.end)
        if (!wrap_line(passage, line, &paragraph))
            return false;
    return true;
}

static bool lay_out_text(const s2di_passage *passage) {
    s2di_typesetter *text = passage->text;
    text->glyphs.count = text->lines.count = text->stops.count = 0;
    const size_t most = passage->string.bytes + 1;
    if (!S2DI_TEXT_RESERVE(text, text->codes, most) || !S2DI_TEXT_RESERVE(text, text->characters, most) ||
        !passage->font->engine->read(text, passage->font, passage->string.utf8, passage->string.bytes))
        return false;
    const uint32_t *codes = text->codes.items;
    const size_t count = text->codes.count;
    text->characters.items[count] = (s2di_character){.offset = (uint32_t)passage->string.bytes};
    for (size_t start = 0, end = 0; start <= count; start = ++end) {
        while (end < count && !is_newline(codes[end]))
            end++;
        if (!lay_out_paragraph(passage, (s2di_range){start, end}))
            return false;
        end += end + 1 < count && codes[end] == '\r' && codes[end + 1] == '\n';
    }
    return true;
}

static const stored_layout *store(const s2di_passage *passage, const s2di_memo_query *query) {
    s2di_typesetter *text = passage->text;
    const size_t line_bytes = text->lines.count * sizeof *text->lines.items;
    const size_t glyph_bytes = text->glyphs.count * sizeof *text->glyphs.items;
    const size_t stop_bytes = text->stops.count * sizeof *text->stops.items;
    stored_layout header = {.line_count = (uint32_t)text->lines.count};
    for (size_t i = 0; i < text->lines.count; i++)
        header.width = S2DI_MAX(header.width, text->lines.items[i].width);
    for (size_t i = 0; i < text->glyphs.count; i++) {
        const s2di_shaped_glyph *glyph = &text->glyphs.items[i];
        const float reach = passage->font->chain[glyph->font]->reach + fabsf(glyph->y);
        header.reach = S2DI_MAX(header.reach, reach);
    }
    stored_layout *stored = s2di_memo_add(&text->layouts, text->env, text->call, query,
                                          sizeof header + line_bytes + glyph_bytes + stop_bytes);
    if (!stored)
        return NULL;
    *stored = header;
    void *out = s2di_put(stored + 1, text->lines.items, line_bytes);
    s2di_put(s2di_put(out, text->glyphs.items, glyph_bytes), text->stops.items, stop_bytes);
    return stored;
}

bool s2di_lay_out(const s2di_passage *passage, s2di_layout *layout) {
    s2di_typesetter *text = passage->text;
    s2di_font_refresh_chain(text, passage->font);
    const s2di_memo_query query = {&passage->key, sizeof passage->key, &passage->string, s2di_frame_number(text->gc)};
    const stored_layout *stored = s2di_memo_find(&text->layouts, &query);
    const bool is_new = !stored;
    if (is_new && lay_out_text(passage))
        stored = store(passage, &query);
    if (!stored)
        return false;

    const s2d_text_style *style = passage->style;
    const float line_height = passage->font->metrics.line_height;
    const float line_advance = line_height * (style->line_spacing > 0 ? style->line_spacing : 1);
    const float height = line_height + (float)(stored->line_count - 1) * line_advance;
    const float box_width = passage->key.wrap_width > 0 ? passage->key.wrap_width : stored->width;
    const s2di_line *lines = (const s2di_line *)(stored + 1);
    const s2di_shaped_glyph *glyphs = (const s2di_shaped_glyph *)(lines + stored->line_count);
    *layout = (s2di_layout){.lines = lines,
                            .glyphs = glyphs,
                            .stops = (const s2di_stop *)(glyphs + lines[stored->line_count - 1].glyph_end),
                            .line_count = stored->line_count,
                            .size = {stored->width, height},
                            .box = {-style->origin.x * box_width, -style->origin.y * height, box_width, height},
                            .line_advance = line_advance,
                            .reach = stored->reach,
                            .align = style->align,
                            .is_new = is_new};
    return true;
}

s2d_vec2 s2di_line_corner(const s2di_layout *layout, size_t line) {
    const float spare = layout->box.w - layout->lines[line].width;
    const bool right =
        layout->align == S2D_ALIGN_RIGHT || (layout->align == S2D_ALIGN_START && layout->lines[line].right_to_left);
    const float indent = layout->align == S2D_ALIGN_CENTER ? spare / 2 : right ? spare : 0;
    return (s2d_vec2){layout->box.x + indent, layout->box.y + (float)line * layout->line_advance};
}

size_t s2di_line_at(const s2di_layout *layout, float y) {
    return (size_t)s2di_clamp((y - layout->box.y) / layout->line_advance, 0, (float)(layout->line_count - 1));
}
