/* Splits a line into runs of one font, size, script and direction, and has them shaped from left to right. */
#include "text/opentype/opentype.h"

typedef struct {
    const s2di_passage *passage;
    s2di_typesetter *text;
    s2di_range context;
    bool place_characters;
    double pen;
    double last_gap; /* the letter spacing that the pen has just passed */
} line_shaper;

static const s2di_span *span_of(const line_shaper *shaper, size_t index) {
    return &shaper->passage->spans[shaper->text->characters.items[index].span];
}

static const s2di_font *font_of(const line_shaper *shaper, size_t index) {
    return span_of(shaper, index)->font->chain[shaper->text->characters.items[index].font];
}

/* Moves the pen past a cluster that starts at `left`. The characters of a ligature share its width evenly. */
static void end_cluster(line_shaper *shaper, s2di_range cluster, double left, bool right_to_left, float spacing) {
    const double width = shaper->pen - left;
    shaper->last_gap = width > 0 ? S2DI_MAX((double)spacing, -width) : 0;
    shaper->pen += shaper->last_gap;
    if (!shaper->place_characters)
        return;
    s2di_character *characters = shaper->text->characters.items;
    size_t count = 1;
    for (size_t i = cluster.start + 1; i < cluster.end; i++)
        count += !characters[i].continues;
    const double each = (right_to_left ? left - shaper->pen : shaper->pen - left) / (double)count;
    double leading = right_to_left ? shaper->pen : left;
    for (size_t i = cluster.start; i < cluster.end; i++) {
        const double share = i == cluster.start || !characters[i].continues ? each : 0;
        characters[i].leading = (float)leading;
        characters[i].advance = (float)share;
        leading += share;
    }
}

/* The run's glyphs are in visual order, so their clusters count up, or down if it is right to left. */
static bool add_glyphs(line_shaper *shaper, const s2di_text_run *run, float spacing) {
    s2di_typesetter *text = shaper->text;
    const size_t count = text->run_glyphs.count;
    if (!S2DI_TEXT_RESERVE(text, text->made.glyphs, text->made.glyphs.count + count + 1))
        return false;
    const s2di_run_glyph *glyphs = text->run_glyphs.items;
    const s2di_character *characters = text->characters.items;
    const float scale = span_of(shaper, run->codes.start)->scale;
    const bool by_cluster = shaper->place_characters || spacing != 0;
    s2di_shaped_glyph *out = text->made.glyphs.items + text->made.glyphs.count;
    double pen = shaper->pen;
    size_t previous_start = run->codes.end;
    for (size_t i = 0; i < count; i++) {
        const s2di_run_glyph *glyph = &glyphs[i];
        const s2di_character *first = &characters[glyph->cluster];
        *out = (s2di_shaped_glyph){.x = (float)pen + glyph->x * scale,
                                   .y = glyph->y * scale,
                                   .offset = first->offset,
                                   .span = first->span,
                                   .id = glyph->id,
                                   .font = first->font};
        out += glyph->id != S2DI_SPACE_GLYPH;
        pen += (double)(glyph->advance * scale);
        if (!by_cluster || (i + 1 < count && glyph[1].cluster == glyph->cluster))
            continue;
        const size_t next_start = i + 1 < count ? glyph[1].cluster : run->codes.end;
        const double left = shaper->pen;
        shaper->pen = pen;
        end_cluster(shaper, (s2di_range){glyph->cluster, run->right_to_left ? previous_start : next_start}, left,
                    run->right_to_left, spacing);
        pen = shaper->pen;
        previous_start = glyph->cluster;
    }
    shaper->pen = pen;
    text->made.glyphs.count = (size_t)(out - text->made.glyphs.items);
    if (count == 0)
        end_cluster(shaper, run->codes, pen, false, 0);
    return true;
}

/* Scripts whose letters spacing would tear apart. */
static bool is_cursive(uint32_t script) {
    return script == S2DI_SCRIPT('A', 'r', 'a', 'b') || script == S2DI_SCRIPT('S', 'y', 'r', 'c') ||
           script == S2DI_SCRIPT('M', 'o', 'n', 'g') || script == S2DI_SCRIPT('N', 'k', 'o', 'o') ||
           script == S2DI_SCRIPT('M', 'a', 'n', 'd') || script == S2DI_SCRIPT('A', 'd', 'l', 'm');
}

static bool shape_letters(line_shaper *shaper, s2di_range codes, bool right_to_left) {
    const s2di_font *font = font_of(shaper, codes.start);
    float spacing = shaper->passage->key.letter_spacing;
    if (spacing != 0 && font->face && is_cursive(shaper->text->characters.items[codes.start].script))
        spacing = 0;
    const s2di_text_run run = {codes,         shaper->context, font, span_of(shaper, codes.start)->font,
                               right_to_left, spacing != 0};
    return font->engine->shape(shaper->text, &run) && add_glyphs(shaper, &run, spacing);
}

/* Stops are the same for all spans, so that columns line up. */
static double next_tab(const s2di_passage *passage, double pen) {
    const s2di_span *base = &passage->base_span;
    const float space = base->font->space_advance * base->scale;
    const float spaces = 4 * S2DI_MAX(space + passage->key.letter_spacing, space / 4);
    const double interval = (double)(passage->key.tab_width > 0 ? passage->key.tab_width : spaces);
    return (floor(pen / interval + 1e-3) + 1) * interval;
}

static bool shape_run(line_shaper *shaper, s2di_range codes, bool right_to_left) {
    s2di_typesetter *text = shaper->text;
    const s2d_sprite *sprite = span_of(shaper, codes.start)->sprite;
    if (!sprite && text->codes.items[codes.start] != '\t')
        return shape_letters(shaper, codes, right_to_left);
    const double left = shaper->pen;
    const float width = sprite ? s2di_sprite_extent(sprite).x / shaper->passage->size : 0;
    shaper->pen = sprite ? left + (double)width : next_tab(shaper->passage, left);
    end_cluster(shaper, codes, left, right_to_left, sprite ? shaper->passage->key.letter_spacing : 0);
    const s2di_character *character = &text->characters.items[codes.start];
    const s2di_shaped_glyph glyph = {.x = (float)left,
                                     .width = width,
                                     .offset = character->offset,
                                     .span = character->span,
                                     .role = S2DI_ROLE_SPRITE};
    return !sprite || S2DI_TEXT_PUSH(text, text->made.glyphs, glyph);
}

/* Whether a character is shaped together with the one before it. A change of colour alone parts nothing. */
static bool extends_run(const line_shaper *shaper, size_t index) {
    const s2di_character *character = &shaper->text->characters.items[index];
    const uint32_t *code = &shaper->text->codes.items[index];
    if (character->starts_run || code[0] == '\t' || code[-1] == '\t' ||
        (character->script != character[-1].script && font_of(shaper, index)->face))
        return false;
    return character->span == character[-1].span
               ? character->font == character[-1].font
               : font_of(shaper, index) == font_of(shaper, index - 1) &&
                     span_of(shaper, index)->scale == span_of(shaper, index - 1)->scale;
}

static bool shape_in_order(line_shaper *shaper, s2di_range line) {
    for (size_t start = line.start, end = start; start < line.end; start = end) {
        for (end = shaper->text->block.is_one_run ? line.end : end + 1; end < line.end && extends_run(shaper, end);)
            end++;
        if (!shape_run(shaper, (s2di_range){start, end}, false))
            return false;
    }
    return true;
}

static bool shape_reordered(line_shaper *shaper, s2di_range line) {
    if (!s2di_reorder_line(shaper->text, line))
        return false;
    const int *order = shaper->text->block.order.items;
    const signed char *levels = shaper->text->block.levels.items + line.start;
    const size_t count = line.end - line.start;
    for (size_t left = 0, right = 0; left < count; left = ++right) {
        const bool right_to_left = levels[order[left]] % 2 != 0;
        while (right + 1 < count && order[right + 1] == order[right] + (right_to_left ? -1 : 1) &&
               levels[order[right + 1]] == levels[order[left]] &&
               extends_run(shaper, line.start + (size_t)S2DI_MAX(order[right], order[right + 1])))
            right++;
        const size_t start = line.start + (size_t)order[right_to_left ? right : left];
        if (!shape_run(shaper, (s2di_range){start, start + (right - left) + 1}, right_to_left))
            return false;
    }
    return true;
}

static bool shape_ellipsis(line_shaper *shaper, s2di_range ellipsis) {
    shaper->context = ellipsis;
    return ellipsis.end == ellipsis.start || shape_letters(shaper, ellipsis, false);
}

bool s2di_shape_line(const s2di_passage *passage, s2di_range line, s2di_range ellipsis, bool place_characters,
                     float *width) {
    const s2di_block *block = &passage->text->block;
    line_shaper shaper = {.passage = passage, .text = passage->text, .place_characters = place_characters};
    if (block->right_to_left && !shape_ellipsis(&shaper, ellipsis))
        return false;
    shaper.context = line;
    const bool reorder = block->is_bidirectional && line.end > line.start;
    if (!(reorder ? shape_reordered(&shaper, line) : shape_in_order(&shaper, line)) ||
        (!block->right_to_left && !shape_ellipsis(&shaper, ellipsis)))
        return false;
    *width = (float)S2DI_MAX(shaper.pen - shaper.last_gap, 0);
    return true;
}
