/* Drawing a paragraph: a part of it, its characters as a user's function adjusts them, and its sprites. */
#include "sprite/sprite.h"
#include "text/module.h"
#include "text/paragraph.h"

static s2di_adjustment adjustment_from(const s2d_character *character, s2d_color own, float em) {
    const float farthest = 1e9F;
    const s2d_vec2 shift = {character->shift.x / em, character->shift.y / em};
    const bool has_place = fabsf(shift.x) < farthest && fabsf(shift.y) < farthest;
    const int fade = character->color.a < own.a ? (character->color.a * 255 + own.a - 1) / own.a : 255;
    return has_place ? (s2di_adjustment){shift, character->color, (uint8_t)fade} : (s2di_adjustment){0};
}

/* Asks once for each character that shows, whatever glyphs and layers it has. */
static bool adjust_lines(const s2di_paragraph *paragraph, s2di_drawing *drawing, s2d_character_adjuster *adjust,
                         void *user_data) {
    s2di_typesetter *text = paragraph->passage.text;
    const s2di_layout *layout = drawing->layout;
    const s2di_range lines = drawing->adjusted_lines;
    const size_t first = s2di_first_stop(layout, lines.start);
    if (!S2DI_TEXT_RESERVE(text, text->adjustments, s2di_first_stop(layout, lines.end) - first + 1))
        return false;
    const float em = paragraph->passage.size;
    const size_t count = s2di_all_stops(layout).end - 1;
    size_t span = lines.start < lines.end ? s2di_span_at(paragraph, layout->lines[lines.start].start) : 0;
    drawing->adjustments = text->adjustments.items;
    text->in_callback = true;
    for (size_t line = lines.start; line < lines.end; line++) {
        const s2d_vec2 start = s2di_line_start(layout, &(s2di_layer_key){.scale = {em, em}}, line);
        for (size_t i = s2di_first_stop(layout, line); i < layout->lines[line].stop_end; i++) {
            const s2di_stop *stop = &layout->stops[i];
            while (span + 1 < paragraph->passage.span_count && paragraph->spans[span].end <= stop->offset)
                span++;
            const s2d_color own = paragraph->spans[span].color;
            s2d_character character = {i, stop->offset, span, {start.x + stop->leading * em, start.y}, {0, 0}, own};
            if (i < count && stop->offset < drawing->shown_bytes)
                adjust(&character, user_data);
            text->adjustments.items[i - first] = adjustment_from(&character, own, em);
            if (character.color.a > 0)
                drawing->least_alpha = S2DI_MIN(drawing->least_alpha, character.color.a);
            drawing->most_alpha = S2DI_MAX(drawing->most_alpha, character.color.a);
        }
    }
    text->in_callback = false;
    return true;
}

/* Beside snapped letters, its top left corner lies on a whole pixel as their baselines do. */
static void draw_sprite(const s2di_paragraph *paragraph, const s2di_drawing *drawing, const s2di_layer *layer,
                        s2di_sprite_place place) {
    const s2di_passage *passage = &paragraph->passage;
    const s2di_shaped_glyph *glyph = &drawing->layout->glyphs[place.glyph];
    const s2di_span *span = &passage->spans[glyph->span];
    const s2di_range stops = {s2di_first_stop(drawing->layout, place.line),
                              drawing->layout->lines[place.line].stop_end};
    size_t stop = s2di_find_stop(drawing->layout, stops, glyph->offset);
    const s2di_adjustment *adjustment =
        drawing->adjustments ? s2di_adjustment_of(drawing, place.line, glyph, &stop) : NULL;
    const s2d_vec2 extent = s2di_sprite_extent(span->sprite);
    const s2d_vec2 scale = layer->key.scale;
    const s2d_vec2 start = s2di_line_start(drawing->layout, &layer->key, place.line);
    const s2d_vec2 unit = {passage->size / scale.x, passage->size / scale.y}; /* of the layer's pixels */
    s2d_vec2 corner = {start.x + glyph->x * scale.x,
                       start.y - s2di_sprite_rise(span) * scale.y - extent.y / 2 / unit.y};
    s2d_vec2 origin = drawing->position;
    if (layer->key.flags & S2DI_LAYER_SNAPPED) {
        const s2d_transform *t = s2di_transform_of(passage->text->gc);
        float offset[4];
        s2di_v4_store(offset, layer->placement.view.offset);
        origin = (s2d_vec2){(offset[0] - t->tx) / t->a, (offset[1] - t->ty) / t->d};
        corner = (s2d_vec2){s2di_round(corner.x), s2di_round(corner.y)};
    }
    const s2d_vec2 shift = adjustment ? adjustment->shift : (s2d_vec2){0, 0};
    s2d_sprite sprite = *span->sprite;
    sprite.position = (s2d_vec2){origin.x + corner.x * unit.x + extent.x / 2 + shift.x * passage->size,
                                 origin.y + corner.y * unit.y + extent.y / 2 + shift.y * passage->size};
    sprite.color = adjustment ? adjustment->color : sprite.color;
    if (glyph->offset < drawing->shown_bytes)
        s2di_draw_sprite(passage->text->gc, passage->text->call, &sprite);
}

static void draw_sprites(const s2di_paragraph *paragraph, const s2di_drawing *drawing, const s2di_layer *layer,
                         s2di_range lines) {
    const s2di_sprite_place *places = paragraph->sprite_places.items;
    size_t first = 0;
    for (size_t end = paragraph->sprite_places.count; first < end;) {
        const size_t middle = (first + end) / 2;
        if (places[middle].line < lines.start)
            first = middle + 1;
        else
            end = middle;
    }
    for (size_t i = first; i < paragraph->sprite_places.count && places[i].line < lines.end; i++)
        draw_sprite(paragraph, drawing, layer, places[i]);
}

/* A character may be moved into the clip from as far outside it as the clip is large. */
static s2di_v4 tripled(s2di_v4 box) {
    return s2di_v4_sub(s2di_v4_add(box, box), S2DI_V4_SWIZZLE(box, 2, 3, 0, 1));
}

static void draw(s2d_context *gc, const char *call, s2d_paragraph handle, s2d_vec2 position, size_t character_count,
                 s2d_character_adjuster *adjust, void *user_data) {
    const s2di_paragraph *paragraph = s2di_is_drawing(gc, call) ? s2di_paragraph_open(gc, call, handle) : NULL;
    if (!paragraph)
        return;
    const s2di_layout *layout = &paragraph->layout;
    const bool is_whole = character_count >= s2di_all_stops(layout).end - 1;
    s2di_drawing drawing = {.passage = &paragraph->passage,
                            .position = position,
                            .largest_scale = paragraph->largest_scale,
                            .least_alpha = paragraph->least_alpha,
                            .most_alpha = paragraph->most_alpha,
                            .shown_bytes = is_whole ? UINT32_MAX : layout->stops[character_count].offset,
                            .layout = layout,
                            .id = handle.id,
                            .band_lines = paragraph->band_lines};
    if (!s2di_start_drawing(&drawing))
        return;
    if (!adjust && paragraph->sprite_places.count == 0) {
        s2di_draw_layers(&drawing);
        return;
    }
    s2di_layer layer;
    if (!s2di_plan_layer(&drawing, 0, false, &layer))
        return;
    layer.key.outline = s2di_to_steps(paragraph->style.outline_width / paragraph->passage.size * layer.key.scale.y);
    const s2di_range lines = s2di_lines_near(layout, &layer, adjust ? tripled(layer.visible) : layer.visible);
    drawing.adjusted_lines = lines;
    if ((!adjust || adjust_lines(paragraph, &drawing, adjust, user_data)) && s2di_draw_layers(&drawing))
        draw_sprites(paragraph, &drawing, &layer, lines);
}

void s2d_draw_paragraph(s2d_context *gc, s2d_paragraph paragraph, s2d_vec2 position) {
    draw(gc, __func__, paragraph, position, S2D_ALL_CHARACTERS, NULL, NULL);
}

void s2d_draw_paragraph_with(s2d_context *gc, s2d_paragraph paragraph, s2d_vec2 position, size_t character_count,
                             s2d_character_adjuster *adjust, void *user_data) {
    draw(gc, __func__, paragraph, position, character_count, adjust, user_data);
}
