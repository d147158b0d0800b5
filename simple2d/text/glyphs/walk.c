/* Walks the glyphs of some lines, and finds each one's picture and place in a layer. */
#include "text/module.h"

#define MAX_BAR_PIXELS 120.0F /* with an outline, it still needs no tiles */

/* All that stays the same while the span and the font do. */
typedef struct {
    uint32_t span;
    uint8_t font_in_chain;
    const s2di_font *font;
    float scale;
    s2di_glyph_key key;
    s2d_color color;
    int64_t phase_mask;
} voice;

typedef struct {
    s2di_walk *walk;
    s2di_typesetter *text;
    const s2di_layer_key *layer;
    const s2di_mixture *mixture; /* NULL: it makes quads, not stamps */
    s2di_coat coat;
    s2di_v4 inset;
    s2d_vec2 start;     /* of the line's baseline */
    uint32_t open_page; /* of the last strip */
    voice voice;
} walker;

/* A paragraph's letters bring their colours along. Other quads get theirs from the placement. */
static s2d_color color_of(const walker *self, s2d_color letter_color, uint8_t fade) {
    const s2di_drawing *drawing = self->walk->drawing;
    s2d_color color = self->coat.color;
    if (self->coat.glyph_flags & S2DI_GLYPH_SILHOUETTE) {
        color.a = (uint8_t)((color.a * fade + 127) / 255);
    } else if (drawing->layout) {
        color = letter_color;
        color.a = self->mixture ? (uint8_t)(color.a * 255 / self->mixture->alpha) : color.a;
    }
    return color;
}

/* A font with a size of its own is drawn in whole pixels. */
static void change_voice(walker *self, const s2di_shaped_glyph *glyph) {
    const s2di_span *span = &self->walk->drawing->passage->spans[glyph->span];
    const s2di_font *font = span->font->chain[glyph->font];
    self->voice.span = glyph->span;
    self->voice.font_in_chain = glyph->font;
    self->voice.color = color_of(self, span->color, 255);
    if (font == self->voice.font && span->scale == self->voice.scale)
        return;
    const float pixels = self->layer->scale.y * span->scale;
    const bool snapped = self->layer->flags & S2DI_LAYER_SNAPPED;
    const unsigned flags = self->coat.glyph_flags | (snapped && pixels <= S2DI_MAX_HINTED_SIZE ? S2DI_GLYPH_HINTED : 0);
    const bool has_phases = snapped && pixels <= S2DI_MAX_SNAPPED_SIZE && !font->bmfont && !(flags & S2DI_GLYPH_HARD);
    self->voice.font = font;
    self->voice.scale = span->scale;
    self->voice.key =
        (s2di_glyph_key){.font = font->serial,
                         .size = s2di_to_steps(pixels),
                         .outline = self->coat.outline,
                         .flags = (uint8_t)(flags & (font->glyph_flags | S2DI_GLYPH_HARD | S2DI_GLYPH_RECORDED))};
    self->voice.phase_mask = has_phases ? S2DI_PHASES - 1 : 0;
}

S2DI_INLINE s2di_stamp stamp_letter(const walker *self, const s2di_shaped_glyph *glyph) {
    s2di_stamp stamp = {.font = self->voice.font, .key = self->voice.key, .color = self->voice.color};
    s2d_vec2 offset = {glyph->x * self->layer->scale.x, glyph->y * self->layer->scale.y};
    stamp.key.id = glyph->id;
    if (S2DI_LIKELY(self->voice.phase_mask)) {
        const int64_t steps = (int64_t)(offset.x * S2DI_PHASES + 0.5F);
        stamp.key.phase = (uint8_t)(steps & self->voice.phase_mask);
        offset.x = (float)(steps - stamp.key.phase) / S2DI_PHASES;
    } else if (self->layer->flags & S2DI_LAYER_WHOLE_PENS) {
        offset.x = s2di_round(offset.x);
    }
    if (S2DI_UNLIKELY(glyph->y != 0) && self->layer->flags & S2DI_LAYER_WHOLE_PENS)
        offset.y = s2di_round(offset.y);
    stamp.pen = (s2d_vec2){self->start.x + offset.x, self->start.y + offset.y};
    return stamp;
}

/* Its edges lie on whole pixels, so that the pieces of one bar meet exactly. */
static s2di_stamp stamp_bar(const walker *self, const s2di_shaped_glyph *glyph) {
    const s2di_span *span = &self->walk->drawing->passage->spans[glyph->span];
    const s2di_bar bar = glyph->role == S2DI_ROLE_UNDERLINE ? span->font->underline : span->font->strikethrough;
    const float pixels = self->layer->scale.y * span->scale;
    const float outline = (float)self->coat.outline / S2DI_STEPS_PER_PIXEL;
    const float left = s2di_round(self->start.x + glyph->x * self->layer->scale.x - outline);
    const float right = s2di_round(self->start.x + (glyph->x + glyph->width) * self->layer->scale.x + outline);
    /* In an oversampled layer, one texel is under a pixel, and filtering it down would break it into dashes. */
    const bool is_oversampled = !(self->layer->flags & S2DI_LAYER_WHOLE_PENS);
    const float least = is_oversampled && pixels >= 16 ? 2 : 1;
    const float thickness = s2di_clamp(s2di_round(bar.thickness * pixels), least, MAX_BAR_PIXELS);
    const float top = s2di_round(bar.top * pixels);
    return (s2di_stamp){
        .font = &self->text->debug_font,
        .key = {.id = S2DI_BAR_GLYPH,
                .size = s2di_to_steps(thickness),
                .outline = self->coat.outline,
                .flags = self->coat.glyph_flags & (S2DI_GLYPH_HARD | S2DI_GLYPH_RECORDED)},
        .pen = {left, self->start.y + (glyph->role == S2DI_ROLE_UNDERLINE ? S2DI_MAX(top, least) : top)},
        .bar_width = right - left,
        .color = self->voice.color};
}

/* `zoom` is the layer's pixels to one of the picture's. */
static bool add_picture(const walker *self, const s2di_stamp *stamp, const s2di_cached_glyph *glyph, s2di_v4 inset,
                        float zoom) {
    const s2di_v4 pen = s2di_v4_load_pair(&stamp->pen);
    const s2di_v4 box = s2di_v4_mul_add(s2di_v4_add(s2di_v4_load(glyph->box), inset), s2di_v4_splat(zoom), pen);
    return glyph->page >= S2DI_PAGE_BLANK || s2di_add_quad(self->text, glyph, box, inset, stamp->color);
}

/* The middle column of its picture is drawn out to its width. */
static bool add_bar(const walker *self, const s2di_stamp *stamp, const s2di_cached_glyph *glyph) {
    const float half = (glyph->box[2] - glyph->box[0]) / 2;
    const float edge = s2di_v4_first(self->inset);
    const s2di_v4 box = s2di_v4_set(stamp->pen.x, stamp->pen.y + glyph->box[1] + edge, stamp->pen.x + stamp->bar_width,
                                    stamp->pen.y + glyph->box[3] - edge);
    return glyph->page >= S2DI_PAGE_BLANK ||
           s2di_add_quad(self->text, glyph, box, s2di_v4_set(half, edge, -half, -edge), stamp->color);
}

/* Only the tiles that are wanted get rasterized, so a glyph far larger than the screen stays sharp and cheap. */
static bool add_tiles(const walker *self, s2di_stamp stamp, const float whole_box[4], float zoom) {
    s2di_box whole;
    float region[4];
    s2di_v4_store(&whole, s2di_v4_truncate(s2di_v4_load(whole_box)));
    s2di_v4_store(region, s2di_v4_div(s2di_v4_sub(s2di_v4_load(self->walk->wanted), s2di_v4_load_pair(&stamp.pen)),
                                      s2di_v4_splat(zoom)));
    const s2di_box all = s2di_tiles_in(whole, (const float[]){-INFINITY, -INFINITY, INFINITY, INFINITY});
    const s2di_box tiles = s2di_tiles_in(whole, region);
    const float edge = s2di_v4_first(self->inset);
    self->walk->left_out |= !s2di_box_equals(tiles, all);
    for (int y = tiles.y0; y < tiles.y1; y++)
        for (int x = tiles.x0; x < tiles.x1; x++) {
            stamp.key.tile_x = (uint16_t)x;
            stamp.key.tile_y = (uint16_t)y;
            const s2di_v4 inset = s2di_v4_set(x == 1 ? edge : 1, y == 1 ? edge : 1, x + 1 == all.x1 ? -edge : -1,
                                              y + 1 == all.y1 ? -edge : -1);
            const s2di_cached_glyph *tile = s2di_glyph_get(self->text, stamp.font, stamp.key);
            if (!tile || !add_picture(self, &stamp, tile, inset, zoom))
                return false;
        }
    return true;
}

static bool add_stamp(const walker *self, s2di_stamp stamp, float span_scale) {
    if (self->mixture)
        return S2DI_TEXT_PUSH(self->text, self->text->stamps, stamp);
    const float size = stamp.key.size;
    float zoom = 1;
    if (self->walk->drawing->motion.rest_pixels > 0 && stamp.bar_width == 0 &&
        !s2di_glyph_find(&self->text->cache, s2di_pack_key(stamp.key)) &&
        s2di_find_stand_in(self->walk, span_scale, &stamp.key)) {
        self->walk->has_stand_in = true;
        zoom = size / (float)stamp.key.size;
        stamp.pen.x -= (float)stamp.key.phase / S2DI_PHASES * zoom;
    }
    const s2di_cached_glyph *glyph = s2di_glyph_get(self->text, stamp.font, stamp.key);
    if (!glyph)
        return false;
    if (stamp.bar_width > 0)
        return add_bar(self, &stamp, glyph);
    return glyph->page == S2DI_PAGE_TILED ? add_tiles(self, stamp, glyph->box, zoom)
                                          : add_picture(self, &stamp, glyph, self->inset, zoom);
}

/* False if it is hidden. */
S2DI_INLINE bool adjust(const walker *self, const s2di_adjustment *adjustment, s2di_stamp *stamp) {
    const s2d_vec2 shift = {adjustment->shift.x * self->layer->scale.x, adjustment->shift.y * self->layer->scale.y};
    const bool hard = self->coat.glyph_flags & S2DI_GLYPH_HARD;
    stamp->pen.x += hard ? s2di_round(shift.x) : shift.x;
    stamp->pen.y += hard ? s2di_round(shift.y) : shift.y;
    stamp->color = color_of(self, adjustment->color, adjustment->fade);
    return adjustment->fade > 0;
}

/* Any glyph can take this way. `adjustment` may be NULL. */
S2DI_NOINLINE static bool add_glyph(const walker *self, const s2di_shaped_glyph *glyph,
                                    const s2di_adjustment *adjustment) {
    const bool is_letter = glyph->role == S2DI_ROLE_LETTER;
    if (glyph->role == S2DI_ROLE_SPRITE || self->voice.key.size == 0)
        return true;
    s2di_stamp stamp = is_letter ? stamp_letter(self, glyph) : stamp_bar(self, glyph);
    return (adjustment && !adjust(self, adjustment, &stamp)) || !(is_letter || stamp.bar_width > 0) ||
           add_stamp(self, stamp, self->voice.scale);
}

/* Most take this one: a letter whose picture is on the same page as the last. False if it must take the other. */
S2DI_INLINE bool add_usual_glyph(const walker *self, const s2di_shaped_glyph *shaped,
                                 const s2di_adjustment *adjustment) {
    s2di_typesetter *text = self->text;
    s2di_stamp stamp = stamp_letter(self, shaped);
    const s2di_cached_glyph *glyph = s2di_glyph_find(&text->cache, s2di_pack_key(stamp.key));
    if (S2DI_UNLIKELY(!glyph || glyph->page != self->open_page || text->quads.count == text->quads.capacity))
        return glyph && glyph->page == S2DI_PAGE_BLANK;
    if (adjustment && !adjust(self, adjustment, &stamp))
        return true;
    const s2di_v4 pen = s2di_v4_set(stamp.pen.x, stamp.pen.y, stamp.pen.x, stamp.pen.y);
    const s2di_v4 box = s2di_v4_add(s2di_v4_add(s2di_v4_load(glyph->box), self->inset), pen);
    s2di_make_quad(&text->quads.items[text->quads.count++], glyph, box, self->inset, stamp.color);
    return true;
}

static bool walk_line(walker *self, size_t line) {
    s2di_walk *walk = self->walk;
    const s2di_drawing *drawing = walk->drawing;
    const s2d_vec2 start = s2di_line_start(walk->layout, self->layer, line);
    self->start = (s2d_vec2){start.x + self->coat.shift.x, start.y + self->coat.shift.y};
    /* Pens outside these, in ems, cannot reach what is wanted. */
    const float scale = self->layer->scale.x;
    const float reach = walk->layout->summary.reach + ((float)self->coat.outline / S2DI_STEPS_PER_PIXEL + 2) / scale;
    const float slack = drawing->adjustments ? (walk->wanted[2] - walk->wanted[0]) / scale : 0;
    const float left = (walk->wanted[0] - self->start.x) / scale - reach - slack;
    const float right = (walk->wanted[2] - self->start.x) / scale + reach + slack;
    size_t stop = s2di_first_stop(walk->layout, line);
    const uint32_t shown_bytes = drawing->shown_bytes;
    const s2di_shaped_glyph *end = walk->layout->glyphs + walk->layout->lines[line].glyph_end;
    for (const s2di_shaped_glyph *glyph = walk->layout->glyphs + s2di_first_glyph(walk->layout, line); glyph < end;
         glyph++) {
        const bool is_letter = glyph->role == S2DI_ROLE_LETTER;
        if (S2DI_UNLIKELY(!(glyph->x < right && (glyph->x > left || (!is_letter && glyph->x + glyph->width > left))))) {
            walk->left_out = true;
            continue;
        }
        if (S2DI_UNLIKELY(glyph->offset >= shown_bytes))
            continue;
        if (S2DI_UNLIKELY(glyph->span != self->voice.span || glyph->font != self->voice.font_in_chain))
            change_voice(self, glyph);
        const s2di_adjustment *adjustment =
            drawing->adjustments ? s2di_adjustment_of(drawing, line, glyph, &stop) : NULL;
        if (S2DI_LIKELY(is_letter && !self->mixture && add_usual_glyph(self, glyph, adjustment)))
            continue;
        if (!add_glyph(self, glyph, adjustment))
            return false;
        if (self->text->strips.count > 0)
            self->open_page = self->text->strips.items[self->text->strips.count - 1].page;
    }
    return true;
}

static bool walk_lines(s2di_walk *walk, const s2di_mixture *mixture, s2di_coat coat) {
    const float edge = walk->layer->key.flags & S2DI_LAYER_FRINGED ? 0.5F : 1;
    walker self = {.walk = walk,
                   .text = walk->drawing->passage->text,
                   .layer = &walk->layer->key,
                   .mixture = mixture,
                   .coat = coat,
                   .inset = s2di_v4_set(edge, edge, -edge, -edge),
                   .open_page = UINT32_MAX,
                   .voice.span = UINT32_MAX};
    for (size_t line = walk->lines.start; line < walk->lines.end; line++)
        if (!walk_line(&self, line))
            return false;
    return true;
}

bool s2di_walk_into_quads(s2di_walk *walk) {
    const s2di_layer_key *key = &walk->layer->key;
    return walk_lines(walk, NULL, (s2di_coat){.outline = key->outline, .glyph_flags = key->glyph_flags});
}

bool s2di_walk_into_stamps(s2di_walk *walk, const s2di_mixture *mixture, const s2di_coat *coat) {
    return walk_lines(walk, mixture, *coat);
}
