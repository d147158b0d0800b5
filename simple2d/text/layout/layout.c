/* Places finished lines in their box, and remembers those of plain texts. */
#include "text/module.h"

void s2di_layout_arrays_release(s2di_layout_arrays *arrays, s2di_env *env) {
    s2di_free(env, arrays->lines.items);
    s2di_free(env, arrays->glyphs.items);
    s2di_free(env, arrays->stops.items);
}

static s2di_layout_summary summarize(const s2di_passage *passage, const s2di_layout_arrays *arrays) {
    s2di_layout_summary summary = {.line_count = arrays->lines.count};
    float tallest = 0;
    for (size_t i = 0; i < arrays->lines.count; i++) {
        summary.width = S2DI_MAX(summary.width, arrays->lines.items[i].width);
        tallest = S2DI_MAX(tallest, arrays->lines.items[i].height);
    }
    for (size_t i = 0; i < arrays->glyphs.count; i++) {
        const s2di_shaped_glyph *glyph = &arrays->glyphs.items[i];
        const s2di_span *span = &passage->spans[glyph->span];
        const float reach = span->font->chain[glyph->font]->reach * span->scale;
        if (glyph->role == S2DI_ROLE_LETTER)
            summary.reach = S2DI_MAX(summary.reach, reach + fabsf(glyph->y));
    }
    summary.reach += tallest;
    return summary;
}

static void place(const s2di_passage *passage, s2di_layout *layout) {
    const s2d_text_style *style = passage->style;
    const s2di_line *last = &layout->lines[layout->summary.line_count - 1];
    const float width = passage->key.wrap_width > 0 ? passage->key.wrap_width : layout->summary.width;
    layout->height = (float)(last->top + (double)last->height);
    const float top = style->anchor == S2D_ANCHOR_BASELINE ? layout->lines[0].ascent : style->origin.y * layout->height;
    layout->box = (s2d_rect){-style->origin.x * width, -top, width, layout->height};
    layout->align = style->align;
}

s2di_layout s2di_layout_of(const s2di_passage *passage, const s2di_layout_arrays *arrays) {
    s2di_layout layout = {.lines = arrays->lines.items,
                          .glyphs = arrays->glyphs.items,
                          .stops = arrays->stops.items,
                          .summary = summarize(passage, arrays)};
    place(passage, &layout);
    return layout;
}

/* The memo keeps a summary, then the lines, glyphs and stops. */
static bool remember(const s2di_passage *passage, const s2di_memo_query *query, const s2di_layout_summary *summary) {
    s2di_typesetter *text = passage->text;
    const s2di_layout_arrays *made = &text->made;
    const size_t line_bytes = made->lines.count * sizeof *made->lines.items;
    const size_t glyph_bytes = made->glyphs.count * sizeof *made->glyphs.items;
    const size_t stop_bytes = made->stops.count * sizeof *made->stops.items;
    s2di_layout_summary *stored = s2di_memo_add(&text->layouts, text->env, text->call, query,
                                                sizeof *summary + line_bytes + glyph_bytes + stop_bytes);
    if (!stored)
        return false;
    *stored = *summary;
    void *out = s2di_put(stored + 1, made->lines.items, line_bytes);
    s2di_put(s2di_put(out, made->glyphs.items, glyph_bytes), made->stops.items, stop_bytes);
    return true;
}

bool s2di_lay_out(const s2di_passage *passage, s2di_layout *layout) {
    s2di_typesetter *text = passage->text;
    const s2di_memo_query query = {&passage->key, sizeof passage->key, &passage->string, s2di_frame_number(text->gc)};
    const s2di_layout_summary *stored = s2di_memo_find(&text->layouts, &query);
    if (!stored) {
        if (!s2di_make_lines(passage))
            return false;
        *layout = s2di_layout_of(passage, &text->made);
        layout->is_new = true;
        return remember(passage, &query, &layout->summary);
    }
    const s2di_line *lines = (const s2di_line *)(stored + 1);
    const s2di_shaped_glyph *glyphs = (const s2di_shaped_glyph *)(lines + stored->line_count);
    *layout = (s2di_layout){.lines = lines,
                            .glyphs = glyphs,
                            .stops = (const s2di_stop *)(glyphs + lines[stored->line_count - 1].glyph_end),
                            .summary = *stored};
    place(passage, layout);
    return true;
}

float s2di_line_left(const s2di_layout *layout, size_t line) {
    const float spare = layout->box.w - layout->lines[line].width;
    const bool right =
        layout->align == S2D_ALIGN_RIGHT || (layout->align == S2D_ALIGN_START && layout->lines[line].right_to_left);
    return layout->box.x + (layout->align == S2D_ALIGN_CENTER ? spare / 2 : right ? spare : 0);
}

static size_t count_lines_above(const s2di_layout *layout, double y) {
    size_t low = 0;
    for (size_t high = layout->summary.line_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (layout->lines[middle].top < y - (double)layout->box.y)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

s2di_range s2di_lines_between(const s2di_layout *layout, double top, double bottom) {
    return (s2di_range){count_lines_above(layout, top), count_lines_above(layout, bottom)};
}
