/* Splits a line into runs of one font, script and direction, and shapes them from left to right. */
#include "text/opentype/face.h"

typedef struct {
    s2di_typesetter *text;
    const s2di_font *font;
    s2di_range line;
    bool place_characters;
    double pen;
} line_shaper;

/* The characters of a ligature share its width evenly. */
static void place_cluster(s2di_typesetter *text, s2di_range cluster, double leading, double advance) {
    s2di_character *characters = text->characters.items;
    size_t count = 1;
    for (size_t i = cluster.start + 1; i < cluster.end; i++)
        count += !characters[i].continues;
    for (size_t i = cluster.start; i < cluster.end; i++) {
        const double share = i == cluster.start || !characters[i].continues ? advance / (double)count : 0;
        characters[i].leading = (float)leading;
        characters[i].advance = (float)share;
        leading += share;
    }
}

/* The run's glyphs are in visual order, so their clusters count up, or down if it is right to left. */
static void add_glyphs(line_shaper *shaper, s2di_range run, bool right_to_left, uint8_t font) {
    s2di_typesetter *text = shaper->text;
    const double unit = shaper->font->chain[font]->face->unit;
    unsigned count = 0;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(text->opentype->buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(text->opentype->buffer, NULL);
    s2di_shaped_glyph *out = text->glyphs.items + text->glyphs.count;
    double pen = shaper->pen;
    double cluster_left = pen;
    size_t previous_start = run.end;
    for (unsigned i = 0; i < count; i++) {
        out[i] = (s2di_shaped_glyph){(float)(pen + positions[i].x_offset * unit),
                                     (float)(positions[i].y_offset * -unit), (uint16_t)infos[i].codepoint, font};
        pen += infos[i].codepoint != 0 ? positions[i].x_advance * unit : (double)S2DI_BOX_ADVANCE;
        if (!shaper->place_characters || (i + 1 < count && infos[i + 1].cluster == infos[i].cluster))
            continue;
        const size_t start = shaper->line.start + infos[i].cluster;
        const size_t next_start = i + 1 < count ? shaper->line.start + infos[i + 1].cluster : run.end;
        if (right_to_left)
            place_cluster(text, (s2di_range){start, previous_start}, pen, cluster_left - pen);
        else
            place_cluster(text, (s2di_range){start, next_start}, cluster_left, pen - cluster_left);
        previous_start = start;
        cluster_left = pen;
    }
    if (count == 0)
        place_cluster(text, run, pen, 0);
    text->glyphs.count += count;
    shaper->pen = pen;
}

static bool shape_run(line_shaper *shaper, s2di_range run, bool right_to_left) {
    s2di_typesetter *text = shaper->text;
    if (text->codes.items[run.start] == '\t') {
        const double left = shaper->pen;
        shaper->pen = s2di_next_tab(shaper->font, left);
        place_cluster(text, run, right_to_left ? shaper->pen : left, (shaper->pen - left) * (right_to_left ? -1 : 1));
        return true;
    }
    const s2di_character *first = &text->characters.items[run.start];
    const s2di_face *face = shaper->font->chain[first->font]->face;
    const s2di_range line = shaper->line;
    const hb_segment_properties_t properties = {.direction = right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR,
                                                .script = (hb_script_t)first->script,
                                                .language =
                                                    face->language ? face->language : shaper->font->face->language};
    hb_buffer_t *buffer = text->opentype->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_segment_properties(buffer, &properties);
    /* The rest of the line is context, so that letters join across a change of font. */
    hb_buffer_add_codepoints(buffer, text->codes.items + line.start, (int)(line.end - line.start),
                             (unsigned)(run.start - line.start), (int)(run.end - run.start));
    const bool plain_ascii = text->opentype->is_ascii && !right_to_left && first->font == 0;
    if (!hb_shape_full(face->shaper, buffer, face->features,
                       plain_ascii ? face->ascii_feature_count : face->feature_count, NULL) ||
        !hb_buffer_allocation_successful(buffer))
        return s2di_opentype_report_memory(text);
    const size_t glyph_count = text->glyphs.count + hb_buffer_get_length(buffer);
    if (!S2DI_TEXT_RESERVE(text, text->glyphs, glyph_count + 1))
        return false;
    add_glyphs(shaper, run, right_to_left, first->font);
    return true;
}

/* Whether a character is shaped together with the one before it. */
static bool extends_run(const s2di_typesetter *text, size_t index) {
    const s2di_character *character = &text->characters.items[index];
    return character->font == character[-1].font && character->script == character[-1].script &&
           !character->starts_run && text->codes.items[index] != '\t' && text->codes.items[index - 1] != '\t';
}

static bool shape_left_to_right(line_shaper *shaper) {
    for (size_t start = shaper->line.start, end = start; start < shaper->line.end; start = end) {
        for (end++; end < shaper->line.end && extends_run(shaper->text, end);)
            end++;
        if (!shape_run(shaper, (s2di_range){start, end}, false))
            return false;
    }
    return true;
}

static bool shape_reordered(line_shaper *shaper) {
    s2di_opentype *opentype = shaper->text->opentype;
    const s2di_range line = shaper->line;
    const size_t offset = line.start - opentype->paragraph_start;
    const FriBidiStrIndex count = (FriBidiStrIndex)(line.end - line.start);
    FriBidiStrIndex *order = opentype->order.items;
    FriBidiLevel *levels = opentype->levels.items + offset;
    for (FriBidiStrIndex i = 0; i < count; i++)
        order[i] = i;
    if (!fribidi_reorder_line(0, opentype->types.items + offset, count, 0, opentype->direction, levels, NULL, order))
        return s2di_opentype_report_memory(shaper->text);
    for (FriBidiStrIndex left = 0, right = 0; left < count; left = ++right) {
        const bool right_to_left = FRIBIDI_LEVEL_IS_RTL(levels[order[left]]);
        while (right + 1 < count && order[right + 1] == order[right] + (right_to_left ? -1 : 1) &&
               levels[order[right + 1]] == levels[order[left]] &&
               extends_run(shaper->text, line.start + (size_t)S2DI_MAX(order[right], order[right + 1])))
            right++;
        const size_t start = line.start + (size_t)order[right_to_left ? right : left];
        if (!shape_run(shaper, (s2di_range){start, start + (size_t)(right - left) + 1}, right_to_left))
            return false;
    }
    return true;
}

bool s2di_opentype_shape(s2di_typesetter *text, const s2di_font *font, s2di_range line, bool place_characters,
                         float *width) {
    line_shaper shaper = {text, font, line, place_characters, 0};
    const bool reorder = text->opentype->is_bidirectional && line.end > line.start;
    const bool shaped = reorder ? shape_reordered(&shaper) : shape_left_to_right(&shaper);
    *width = (float)S2DI_MAX(shaper.pen, 0);
    return shaped;
}
