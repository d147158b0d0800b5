/* Walks the glyphs of some lines, and finds each one's picture and place in a layer. */
#include "text/module.h"

#define MAX_BAR_PIXELS 120.0F /* with an outline, it still needs no tiles */

/* All that stays the same while the font and the size do. */
typedef struct {
    const s2di_font *chain_head, *font;
    uint8_t font_in_chain;
    float scale;
    s2di_glyph_key key;
    bool has_phases;
} voice;

typedef struct {
    s2di_walk *walk;
    s2di_typesetter *text;
    const s2di_span *spans;
    s2d_vec2 scale; /* these two are the layer key's */
    uint8_t flags;
    const s2di_mixture *mixture; /* NULL: it makes quads, not stamps */
    s2di_coat coat;
    s2di_v4 inset;
    size_t line;
    s2d_vec2 start;    /* of its baseline */
    float left, right; /* in ems: its pens outside these cannot reach what is wanted */
    voice voice;
} walker;

/* How far a line has been walked. */
typedef struct {
    const s2di_shaped_glyph *glyph;
    size_t stop; /* as s2di_adjustment_of takes it */
} cursor;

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

S2DI_INLINE bool is_in_voice(const walker *self, const s2di_shaped_glyph *glyph) {
    const s2di_span *span = &self->spans[glyph->span];
    return span->font == self->voice.chain_head && glyph->font == self->voice.font_in_chain &&
           span->scale == self->voice.scale;
}

/* A font with a size of its own is drawn in whole pixels. */
static void change_voice(walker *self, const s2di_shaped_glyph *glyph) {
    const s2di_span *span = &self->spans[glyph->span];
    const s2di_font *font = span->font->chain[glyph->font];
    const float pixels = self->scale.y * span->scale;
    const bool snapped = self->flags & S2DI_LAYER_SNAPPED;
    const unsigned flags = self->coat.glyph_flags | (snapped && pixels <= S2DI_MAX_HINTED_SIZE ? S2DI_GLYPH_HINTED : 0);
    self->voice.has_phases = snapped && pixels <= S2DI_MAX_SNAPPED_SIZE && !font->bmfont && !(flags & S2DI_GLYPH_HARD);
    self->voice.chain_head = span->font;
    self->voice.font_in_chain = glyph->font;
    self->voice.font = font;
    self->voice.scale = span->scale;
    self->voice.key =
        (s2di_glyph_key){.font = font->serial,
                         .size = s2di_to_steps(pixels),
                         .outline = self->coat.outline,
                         .flags = (uint8_t)(flags & (font->glyph_flags | S2DI_GLYPH_HARD | S2DI_GLYPH_RECORDED))};
}

/* Its pen, from the start of its line. */
S2DI_INLINE s2d_vec2 place_letter(const walker *self, const s2di_shaped_glyph *glyph, uint8_t *phase) {
    s2d_vec2 offset = {glyph->x * self->scale.x, 0};
    *phase = 0;
    if (S2DI_LIKELY(self->voice.has_phases)) {
        const int64_t steps = (int64_t)(offset.x * S2DI_PHASES + 0.5F);
        *phase = (uint8_t)(steps & (S2DI_PHASES - 1));
        offset.x = (float)(steps - *phase) / S2DI_PHASES;
    } else if (self->flags & S2DI_LAYER_WHOLE_PENS) {
        offset.x = s2di_round(offset.x);
    }
    if (S2DI_UNLIKELY(glyph->y != 0)) {
        offset.y = glyph->y * self->scale.y;
        offset.y = self->flags & S2DI_LAYER_WHOLE_PENS ? s2di_round(offset.y) : offset.y;
    }
    return offset;
}

static s2di_stamp stamp_letter(const walker *self, const s2di_shaped_glyph *glyph) {
    s2di_stamp stamp = {.font = self->voice.font, .key = self->voice.key};
    const s2d_vec2 offset = place_letter(self, glyph, &stamp.key.phase);
    stamp.key.id = glyph->id;
    stamp.pen = (s2d_vec2){self->start.x + offset.x, self->start.y + offset.y};
    return stamp;
}

/* Its edges lie on whole pixels, so that the pieces of one bar meet exactly. */
static s2di_stamp stamp_bar(const walker *self, const s2di_shaped_glyph *glyph) {
    const s2di_span *span = &self->spans[glyph->span];
    const s2di_bar bar = glyph->role == S2DI_ROLE_UNDERLINE ? span->font->underline : span->font->strikethrough;
    const float pixels = self->scale.y * span->scale;
    const float outline = (float)self->coat.outline / S2DI_STEPS_PER_PIXEL;
    const float left = s2di_round(self->start.x + glyph->x * self->scale.x - outline);
    const float right = s2di_round(self->start.x + (glyph->x + glyph->width) * self->scale.x + outline);
    /* In an oversampled layer, one texel is under a pixel, and filtering it down would break it into dashes. */
    const bool is_oversampled = !(self->flags & S2DI_LAYER_WHOLE_PENS);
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
        .bar_width = right - left};
}

/* `zoom` is the layer's pixels to one of the picture's. `whole` is as a strip's. */
static bool add_picture(const walker *self, const s2di_stamp *stamp, const s2di_cached_glyph *glyph, s2di_v4 inset,
                        float zoom, s2di_v4 whole) {
    const s2di_v4 pen = s2di_v4_load_pair(&stamp->pen);
    const s2di_v4 box = s2di_v4_mul_add(s2di_v4_add(s2di_v4_load(glyph->box), inset), s2di_v4_splat(zoom), pen);
    return glyph->page >= S2DI_PAGE_BLANK || s2di_add_quad(self->text, glyph, box, inset, stamp->color, whole);
}

/* The middle column of its picture is drawn out to its width. */
static bool add_bar(const walker *self, const s2di_stamp *stamp, const s2di_cached_glyph *glyph) {
    const float half = (glyph->box[2] - glyph->box[0]) / 2;
    const float edge = s2di_v4_first(self->inset);
    const s2di_v4 box = s2di_v4_set(stamp->pen.x, stamp->pen.y + glyph->box[1] + edge, stamp->pen.x + stamp->bar_width,
                                    stamp->pen.y + glyph->box[3] - edge);
    return glyph->page >= S2DI_PAGE_BLANK ||
           s2di_add_quad(self->text, glyph, box, s2di_v4_set(half, edge, -half, -edge), stamp->color, s2di_v4_splat(0));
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
    const s2di_v4 placed = s2di_v4_mul_add(s2di_v4_load(whole_box), s2di_v4_splat(zoom), s2di_v4_load_pair(&stamp.pen));
    self->walk->left_out |= !s2di_box_equals(tiles, all);
    for (int y = tiles.y0; y < tiles.y1; y++)
        for (int x = tiles.x0; x < tiles.x1; x++) {
            stamp.key.tile_x = (uint16_t)x;
            stamp.key.tile_y = (uint16_t)y;
            const s2di_v4 inset = s2di_v4_set(x == 1 ? edge : 1, y == 1 ? edge : 1, x + 1 == all.x1 ? -edge : -1,
                                              y + 1 == all.y1 ? -edge : -1);
            const s2di_cached_glyph *tile = s2di_glyph_get(self->text, stamp.font, stamp.key);
            if (!tile || !add_picture(self, &stamp, tile, inset, zoom, placed))
                return false;
        }
    return true;
}

static bool add_stamp(const walker *self, s2di_stamp *stamp) {
    if (self->mixture)
        return S2DI_TEXT_PUSH(self->text, self->text->stamps, *stamp);
    const float size = stamp->key.size;
    float zoom = 1;
    const s2di_cached_glyph *glyph = s2di_glyph_find(&self->text->cache, s2di_pack_key(stamp->key));
    if (!glyph && self->walk->drawing->motion.rest_pixels > 0 && stamp->bar_width == 0 &&
        s2di_find_stand_in(self->walk, self->voice.scale, &stamp->key)) {
        self->walk->has_stand_in = true;
        zoom = size / (float)stamp->key.size;
        stamp->pen.x -= (float)stamp->key.phase / S2DI_PHASES * zoom;
    }
    glyph = glyph ? glyph : s2di_glyph_get(self->text, stamp->font, stamp->key);
    if (!glyph)
        return false;
    if (stamp->bar_width > 0)
        return add_bar(self, stamp, glyph);
    return glyph->page == S2DI_PAGE_TILED ? add_tiles(self, *stamp, glyph->box, zoom)
                                          : add_picture(self, stamp, glyph, self->inset, zoom, s2di_v4_splat(0));
}

S2DI_INLINE s2d_vec2 shift_of(const walker *self, const s2di_adjustment *adjustment) {
    const s2d_vec2 shift = {adjustment->shift.x * self->scale.x, adjustment->shift.y * self->scale.y};
    return self->coat.glyph_flags & S2DI_GLYPH_HARD ? (s2d_vec2){s2di_round(shift.x), s2di_round(shift.y)} : shift;
}

/* Any glyph can take this way. */
static bool add_glyph(const walker *self, cursor *at) {
    const s2di_drawing *drawing = self->walk->drawing;
    const s2di_shaped_glyph *glyph = at->glyph;
    const s2di_adjustment adjustment = drawing->adjustments
                                           ? *s2di_adjustment_of(drawing, self->line, glyph, &at->stop)
                                           : (s2di_adjustment){{0, 0}, self->spans[glyph->span].color, 255};
    if (glyph->role == S2DI_ROLE_SPRITE || self->voice.key.size == 0 || adjustment.fade == 0)
        return true;
    const bool is_letter = glyph->role == S2DI_ROLE_LETTER;
    const s2d_vec2 shift = shift_of(self, &adjustment);
    s2di_stamp stamp = is_letter ? stamp_letter(self, glyph) : stamp_bar(self, glyph);
    stamp.pen = (s2d_vec2){stamp.pen.x + shift.x, stamp.pen.y + shift.y};
    stamp.color = color_of(self, adjustment.color, adjustment.fade);
    return !(is_letter || stamp.bar_width > 0) || add_stamp(self, &stamp);
}

S2DI_INLINE bool is_near(const walker *self, const s2di_shaped_glyph *glyph) {
    return glyph->x < self->right &&
           (glyph->x > self->left || (glyph->role != S2DI_ROLE_LETTER && glyph->x + glyph->width > self->left));
}

/* Most take this one: letters in the same voice, whose pictures are on `page`, and spaces. It stops at the first that
 * is not, and returns where its quads end. It keeps to whole words, since small fields would not stay in registers. */
S2DI_INLINE s2di_quad *add_usual_glyphs(const walker *self, cursor *from, const s2di_shaped_glyph *end, uint32_t page,
                                        s2di_quad *restrict out, bool is_adjusted) {
    const s2di_drawing *drawing = self->walk->drawing;
    const uint32_t shown_bytes = drawing->shown_bytes;
    const uint32_t pages[] = {page, S2DI_PAGE_BLANK};
    const uint16_t space_id = self->voice.font->space_id;
    const s2di_glyph_index index = self->text->cache.index;
    const s2di_cached_glyph *glyphs = self->text->cache.glyphs.items;
    const s2di_packed_key voice_key = s2di_pack_key(self->voice.key);
    const uint32_t color_mask = drawing->layout && !(self->coat.glyph_flags & S2DI_GLYPH_SILHOUETTE) ? UINT32_MAX : 0;
    const s2di_shaped_glyph *shaped = from->glyph;
    for (; shaped < end && shaped->role == S2DI_ROLE_LETTER && is_near(self, shaped) && shaped->offset < shown_bytes &&
           is_in_voice(self, shaped);
         shaped++) {
        uint8_t phase = 0;
        const s2d_vec2 offset = place_letter(self, shaped, &phase);
        const uint32_t slot = *s2di_glyph_slot(index, glyphs, s2di_key_of_glyph(voice_key, shaped->id, phase));
        /* Spaces come too irregularly for a branch, so each gets a quad that the next one overwrites. */
        const bool is_space = shaped->id == space_id;
        if (S2DI_UNLIKELY(slot == 0 || glyphs[slot - 1].page != pages[is_space]))
            break;
        const s2di_cached_glyph *glyph = &glyphs[slot - 1];
        const s2di_adjustment *adjustment =
            is_adjusted ? s2di_adjustment_of(drawing, self->line, shaped, &from->stop) : NULL;
        s2di_v4 pen = s2di_v4_add(s2di_v4_load_pair(&self->start), s2di_v4_set(offset.x, offset.y, offset.x, offset.y));
        if (is_adjusted) {
            if (adjustment->fade == 0)
                continue;
            const s2d_vec2 shift = shift_of(self, adjustment);
            pen = s2di_v4_add(pen, s2di_v4_set(shift.x, shift.y, shift.x, shift.y));
        }
        s2di_make_quad(out, glyph, s2di_v4_add(s2di_v4_add(s2di_v4_load(glyph->box), self->inset), pen), self->inset,
                       (uint32_t)s2di_color_bits(is_adjusted ? adjustment->color : self->spans[shaped->span].color) &
                           color_mask);
        out += !is_space;
    }
    from->glyph = shaped;
    return out;
}

/* False if the next glyph must take the other way. */
S2DI_NOINLINE static bool continue_strip(const walker *self, cursor *at, const s2di_shaped_glyph *end) {
    s2di_typesetter *text = self->text;
    const s2di_shaped_glyph *first = at->glyph;
    const s2di_strip *strip = &text->strips.items[text->strips.count - 1];
    if (s2di_holds_pieces(strip))
        return false;
    const uint32_t page = strip->page;
    s2di_quad *out = text->quads.items + text->quads.count;
    end = first + S2DI_MIN((size_t)(end - first), text->quads.capacity - text->quads.count);
    const walker own = *self; /* so that it stays in registers */
    out = self->walk->drawing->adjustments ? add_usual_glyphs(&own, at, end, page, out, true)
                                           : add_usual_glyphs(&own, at, end, page, out, false);
    text->quads.count = (size_t)(out - text->quads.items);
    return at->glyph > first;
}

static void start_line(walker *self, size_t line) {
    const s2di_walk *walk = self->walk;
    const s2d_vec2 start = s2di_line_start(walk->layout, &walk->layer->key, line);
    const float scale = self->scale.x;
    const float reach = walk->layout->summary.reach + ((float)self->coat.outline / S2DI_STEPS_PER_PIXEL + 2) / scale;
    const float slack = walk->drawing->adjustments ? (walk->wanted[2] - walk->wanted[0]) / scale : 0;
    self->line = line;
    self->start = (s2d_vec2){start.x + self->coat.shift.x, start.y + self->coat.shift.y};
    self->left = (walk->wanted[0] - self->start.x) / scale - reach - slack;
    self->right = (walk->wanted[2] - self->start.x) / scale + reach + slack;
}

static bool walk_line(walker *self, size_t line) {
    const s2di_layout *layout = self->walk->layout;
    const s2di_shaped_glyph *end = layout->glyphs + layout->lines[line].glyph_end;
    start_line(self, line);
    for (cursor at = {layout->glyphs + s2di_first_glyph(layout, line), s2di_first_stop(layout, line)};
         at.glyph < end;) {
        if (!is_near(self, at.glyph)) {
            self->walk->left_out = true;
        } else if (at.glyph->offset < self->walk->drawing->shown_bytes) {
            if (!is_in_voice(self, at.glyph))
                change_voice(self, at.glyph);
            if (self->text->strips.count > 0 && continue_strip(self, &at, end))
                continue;
            if (!add_glyph(self, &at))
                return false;
        }
        at.glyph++;
    }
    return true;
}

static bool walk_lines(s2di_walk *walk, const s2di_mixture *mixture, s2di_coat coat) {
    const float edge = walk->layer->key.flags & S2DI_LAYER_FRINGED ? 0.5F : 1;
    walker self = {.walk = walk,
                   .text = walk->drawing->passage->text,
                   .spans = walk->drawing->passage->spans,
                   .scale = walk->layer->key.scale,
                   .flags = walk->layer->key.flags,
                   .mixture = mixture,
                   .coat = coat,
                   .inset = s2di_v4_set(edge, edge, -edge, -edge)};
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
