#include "text/layer.h"

#include <float.h>

#include "text/module.h"

/* Glyphs this many pixels outside the clip are kept too, so that a list serves a while as its text scrolls. */
#define MARGIN 128.0F

enum { MAX_KEPT_QUADS = 1 << 17 };

/* What the memo keeps. The spans and the quads follow it. */
typedef struct {
    float bounds[4];  /* of its quads */
    float covered[4]; /* it has every glyph that reaches into this box */
    uint64_t evictions;
    uint32_t span_count;
} quad_list;

typedef struct {
    s2di_typesetter *text;
    const s2di_layer *layer;
    float wanted[4]; /* the box that glyphs are taken from */
    bool left_out;   /* something lay outside it */
    s2di_v4 low, high;
    s2di_v4 inset, texel;
    size_t drawn_spans, drawn_quads;
    bool too_long; /* the list was drawn and dropped on the way */
} list_builder;

/* With the far corner negated, "less" means "further out" in every lane. */
static s2di_v4 outward(s2di_v4 box) {
    return s2di_v4_mul(box, s2di_v4_set(1, 1, -1, -1));
}

static bool contains(s2di_v4 outer, s2di_v4 inner) {
    return s2di_v4_less(outward(inner), outward(outer)) == 0;
}

static bool overlaps(s2di_v4 a, s2di_v4 b) {
    return s2di_v4_less(outward(a), outward(S2DI_V4_SWIZZLE(b, 2, 3, 0, 1))) == S2DI_ALL_LANES;
}

static bool draw_new_quads(list_builder *builder) {
    s2di_typesetter *text = builder->text;
    const size_t first_span = builder->drawn_spans;
    const size_t first_quad = builder->drawn_quads;
    builder->drawn_spans = text->spans.count;
    builder->drawn_quads = text->quads.count;
    return first_span == text->spans.count ||
           s2di_write_spans(text, &builder->layer->placement, &text->spans.items[first_span],
                            text->spans.count - first_span, &text->quads.items[first_quad]);
}

static bool drop_list(list_builder *builder) {
    const bool drawn = draw_new_quads(builder);
    builder->text->spans.count = builder->text->quads.count = builder->drawn_spans = builder->drawn_quads = 0;
    builder->too_long = true;
    return drawn;
}

S2DI_INLINE const s2di_cached_glyph *get_glyph(list_builder *builder, const s2di_font *font, s2di_glyph_key key) {
    const s2di_cached_glyph *glyph = s2di_glyph_find(&builder->text->cache, &key);
    if (S2DI_LIKELY(glyph))
        return glyph;
    return draw_new_quads(builder) ? s2di_glyph_add(builder->text, font, key) : NULL;
}

S2DI_INLINE bool add_quad(list_builder *builder, const s2di_cached_glyph *glyph, s2di_v4 pen, s2di_v4 inset) {
    s2di_typesetter *text = builder->text;
    if (S2DI_UNLIKELY(text->quads.count == MAX_KEPT_QUADS) && !drop_list(builder))
        return false;
    const s2di_span *last = text->spans.count > builder->drawn_spans ? &text->spans.items[text->spans.count - 1] : NULL;
    if (!last || last->page != glyph->page || last->is_color != glyph->is_color) {
        const s2di_span span = {0, glyph->page, glyph->is_color};
        if (!S2DI_TEXT_PUSH(text, text->spans, span))
            return false;
    }
    if (!S2DI_TEXT_RESERVE(text, text->quads, text->quads.count + 1))
        return false;
    text->spans.items[text->spans.count - 1].count++;
    s2di_quad *quad = &text->quads.items[text->quads.count++];
    const s2di_v4 box = s2di_v4_add(s2di_v4_add(s2di_v4_load(glyph->box), inset), pen);
    s2di_v4_store(quad->box, box);
    s2di_v4_store(quad->texcoords, s2di_v4_mul_add(inset, builder->texel, s2di_v4_load(glyph->texcoords)));
    builder->low = s2di_v4_min(builder->low, box);
    builder->high = s2di_v4_max(builder->high, box);
    return true;
}

/* Only the tiles that are wanted get rasterized, so a glyph far larger than the screen stays sharp and cheap. */
static bool add_tiles(list_builder *builder, const s2di_font *font, s2di_cached_glyph whole, s2di_v4 pen) {
    const int columns = (int)ceilf((whole.box[2] - whole.box[0] - 2) / S2DI_TILE_STRIDE);
    const int rows = (int)ceilf((whole.box[3] - whole.box[1] - 2) / S2DI_TILE_STRIDE);
    const float edge = s2di_v4_first(builder->inset);
    s2di_glyph_key key = whole.key;
    for (key.tile_y = 1; key.tile_y <= rows; key.tile_y++)
        for (key.tile_x = 1; key.tile_x <= columns; key.tile_x++) {
            const float x = whole.box[0] + (float)((key.tile_x - 1) * S2DI_TILE_STRIDE);
            const float y = whole.box[1] + (float)((key.tile_y - 1) * S2DI_TILE_STRIDE);
            const s2di_v4 box = s2di_v4_add(s2di_v4_set(x, y, x + S2DI_TILE_SIDE, y + S2DI_TILE_SIDE), pen);
            if (!overlaps(box, s2di_v4_load(builder->wanted))) {
                builder->left_out = true;
                continue;
            }
            const s2di_v4 inset = s2di_v4_set(key.tile_x == 1 ? edge : 1, key.tile_y == 1 ? edge : 1,
                                              key.tile_x == columns ? -edge : -1, key.tile_y == rows ? -edge : -1);
            const s2di_cached_glyph *tile = get_glyph(builder, font, key);
            if (!tile || (tile->page < S2DI_PAGE_BLANK && !add_quad(builder, tile, pen, inset)))
                return false;
        }
    return true;
}

static bool add_line(list_builder *builder, const s2di_passage *passage, const s2di_layout *layout, size_t line,
                     float reach) {
    const s2di_layer_key *layer = &builder->layer->key;
    const bool snapped = layer->flags & S2DI_LAYER_SNAPPED;
    const s2d_vec2 corner = s2di_line_corner(layout, line);
    s2d_vec2 start = {corner.x * layer->scale.x, (corner.y + passage->font->metrics.ascent) * layer->scale.y};
    if (snapped)
        start = (s2d_vec2){s2di_round(start.x), s2di_round(start.y)};
    const s2di_shaped_glyph *end = layout->glyphs + layout->lines[line].glyph_end;
    for (const s2di_shaped_glyph *shaped = layout->glyphs + (line > 0 ? layout->lines[line - 1].glyph_end : 0);
         shaped < end; shaped++) {
        s2d_vec2 offset = {shaped->x * layer->scale.x, shaped->y * layer->scale.y};
        if (!(start.x + offset.x > builder->wanted[0] - reach && start.x + offset.x < builder->wanted[2] + reach)) {
            builder->left_out = true;
            continue;
        }
        const s2di_font *font = passage->font->chain[shaped->font];
        s2di_glyph_key key = {.font = font->serial,
                              .id = shaped->id,
                              .size = layer->size,
                              .outline = layer->outline,
                              .flags = (uint8_t)(layer->glyph_flags & font->glyph_flags)};
        if (snapped) {
            const int64_t steps = (int64_t)s2di_round(offset.x * S2DI_PHASES);
            const int64_t phase = steps & (S2DI_PHASES - 1);
            key.phase = (uint8_t)phase;
            offset = (s2d_vec2){(float)(steps - phase) / S2DI_PHASES, offset.y == 0 ? 0 : s2di_round(offset.y)};
        }
        const s2di_cached_glyph *glyph = get_glyph(builder, font, key);
        if (!glyph)
            return false;
        const s2di_v4 pen = s2di_v4_set(start.x + offset.x, start.y + offset.y, start.x + offset.x, start.y + offset.y);
        if (glyph->page < S2DI_PAGE_BLANK ? !add_quad(builder, glyph, pen, builder->inset)
                                          : glyph->page == S2DI_PAGE_TILED && !add_tiles(builder, font, *glyph, pen))
            return false;
    }
    return true;
}

static bool add_lines(list_builder *builder, const s2di_passage *passage) {
    const s2di_layer_key *layer = &builder->layer->key;
    s2di_layout layout;
    if (!s2di_lay_out(passage, &layout))
        return false;
    const float reach = (layout.reach * (float)layer->size + (float)layer->outline) / S2DI_STEPS_PER_PIXEL + 2;
    const float ascent = passage->font->metrics.ascent;
    const float top = (builder->wanted[1] - reach) / layer->scale.y - ascent;
    const float bottom = (builder->wanted[3] + reach) / layer->scale.y - ascent;
    const size_t last = s2di_line_at(&layout, bottom);
    const size_t first = s2di_line_at(&layout, top);
    builder->left_out = first > 0 || last + 1 < layout.line_count;
    for (size_t line = first; line <= last; line++) {
        const float y = s2di_line_corner(&layout, line).y;
        if (!(y >= top && y <= bottom))
            builder->left_out = true;
        else if (!add_line(builder, passage, &layout, line, reach))
            return false;
    }
    return true;
}

static bool keep(const list_builder *builder, const s2di_memo_query *query) {
    s2di_typesetter *text = builder->text;
    const size_t span_bytes = text->spans.count * sizeof(s2di_span);
    const size_t quad_bytes = text->quads.count * sizeof(s2di_quad);
    quad_list *list =
        s2di_memo_add(&text->quad_lists, text->env, text->call, query, sizeof *list + span_bytes + quad_bytes);
    if (!list)
        return false;
    const s2di_v4 everywhere = s2di_v4_set(-INFINITY, -INFINITY, INFINITY, INFINITY);
    s2di_v4_store(list->bounds, S2DI_V4_SHUFFLE(builder->low, builder->high, 0, 1, 2, 3));
    s2di_v4_store(list->covered, builder->left_out ? s2di_v4_load(builder->wanted) : everywhere);
    list->evictions = text->cache.evictions;
    list->span_count = (uint32_t)text->spans.count;
    s2di_put(s2di_put(list + 1, text->spans.items, span_bytes), text->quads.items, quad_bytes);
    return true;
}

/* Draws as it goes, since a later glyph may evict an earlier one. */
S2DI_NOINLINE static bool build_list(const s2di_passage *passage, const s2di_layer *layer,
                                     const s2di_memo_query *query) {
    s2di_typesetter *text = passage->text;
    const uint64_t evictions = text->cache.evictions;
    list_builder builder = {.text = text,
                            .layer = layer,
                            .low = s2di_v4_splat(FLT_MAX),
                            .high = s2di_v4_splat(-FLT_MAX),
                            .inset = outward(s2di_v4_splat(layer->key.flags & S2DI_LAYER_FRINGED ? 0.5F : 1)),
                            .texel = s2di_v4_splat(1 / (float)text->cache.page_side)};
    s2di_v4_store(builder.wanted, s2di_v4_sub(layer->visible, outward(s2di_v4_splat(MARGIN))));
    text->spans.count = text->quads.count = 0;
    return add_lines(&builder, passage) && draw_new_quads(&builder) &&
           (builder.too_long || evictions != text->cache.evictions || keep(&builder, query));
}

bool s2di_draw_layer(const s2di_passage *passage, const s2di_layer *layer) {
    s2di_typesetter *text = passage->text;
    const s2di_memo_query query = {&layer->key, sizeof layer->key, &passage->string, text->gc->frame_number};
    const quad_list *list = s2di_memo_find(&text->quad_lists, &query);
    if (!list || list->evictions != text->cache.evictions || !contains(s2di_v4_load(list->covered), layer->visible))
        return build_list(passage, layer, &query);
    const s2di_span *spans = (const s2di_span *)(list + 1);
    return !overlaps(s2di_v4_load(list->bounds), layer->visible) ||
           s2di_write_spans(text, &layer->placement, spans, list->span_count,
                            (const s2di_quad *)(spans + list->span_count));
}
