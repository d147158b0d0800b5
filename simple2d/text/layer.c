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
    s2di_span *span;
    size_t room; /* for more quads in that span; 0 if none is open */
    size_t drawn_spans, drawn_quads;
    bool throwaway; /* its text is new, and may never come again; or it is too long to keep */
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
    builder->room = 0;
    builder->drawn_spans = text->spans.count;
    builder->drawn_quads = text->quads.count;
    return first_span == text->spans.count ||
           s2di_write_spans(text, &builder->layer->placement, &text->spans.items[first_span],
                            text->spans.count - first_span, &text->quads.items[first_quad]);
}

S2DI_NOINLINE static bool open_span(list_builder *builder, const s2di_cached_glyph *glyph) {
    s2di_typesetter *text = builder->text;
    if (text->quads.count >= MAX_KEPT_QUADS) {
        if (!draw_new_quads(builder))
            return false;
        text->spans.count = text->quads.count = builder->drawn_spans = builder->drawn_quads = 0;
        builder->throwaway = true;
    }
    const s2di_span span = {0, glyph->page, glyph->is_color};
    if (!S2DI_TEXT_PUSH(text, text->spans, span) || !S2DI_TEXT_RESERVE(text, text->quads, text->quads.count + 1))
        return false;
    builder->span = &text->spans.items[text->spans.count - 1];
    builder->room = S2DI_MIN(text->quads.capacity, (size_t)MAX_KEPT_QUADS) - text->quads.count;
    return true;
}

S2DI_INLINE const s2di_cached_glyph *get_glyph(list_builder *builder, const s2di_font *font, s2di_glyph_key key) {
    const s2di_cached_glyph *glyph = s2di_glyph_find(&builder->text->cache, key);
    if (S2DI_LIKELY(glyph))
        return glyph;
    return draw_new_quads(builder) ? s2di_glyph_add(builder->text, font, key) : NULL;
}

S2DI_INLINE bool add_quad(list_builder *builder, const s2di_cached_glyph *glyph, s2di_v4 pen, s2di_v4 inset) {
    s2di_typesetter *text = builder->text;
    if (S2DI_UNLIKELY(builder->room == 0 || glyph->page != builder->span->page ||
                      glyph->is_color != builder->span->is_color) &&
        !open_span(builder, glyph))
        return false;
    builder->room--;
    builder->span->count++;
    s2di_quad *quad = &text->quads.items[text->quads.count++];
    const s2di_v4 box = s2di_v4_add(s2di_v4_add(s2di_v4_load(glyph->box), inset), pen);
    s2di_v4_store(quad->box, box);
    s2di_v4_store(quad->texcoords, s2di_v4_mul_add(inset, builder->texel, s2di_v4_load(glyph->texcoords)));
    builder->low = s2di_v4_min(builder->low, box);
    builder->high = s2di_v4_max(builder->high, box);
    return true;
}

/* Only the tiles that are wanted get rasterized, so a glyph far larger than the screen stays sharp and cheap. */
S2DI_NOINLINE static bool add_tiles(list_builder *builder, const s2di_font *font, s2di_glyph_key key,
                                    s2di_cached_glyph whole, s2di_v4 pen) {
    const int columns = (int)ceilf((whole.box[2] - whole.box[0] - 2) / S2DI_TILE_STRIDE);
    const int rows = (int)ceilf((whole.box[3] - whole.box[1] - 2) / S2DI_TILE_STRIDE);
    const float edge = s2di_v4_first(builder->inset);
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

/* All that stays the same along a line. */
typedef struct {
    s2d_vec2 start, scale; /* the left end of its baseline, in the glyphs' pixels, and how many of those make an em */
    float left, right;     /* pens outside these, from the start, cannot reach what is wanted */
    s2di_glyph_key key;
    bool snapped;
} line_plan;

S2DI_INLINE bool add_glyph(list_builder *builder, const s2di_font *font, const line_plan *plan,
                           const s2di_shaped_glyph *shaped) {
    s2d_vec2 offset = {shaped->x * plan->scale.x, shaped->y * plan->scale.y};
    if (S2DI_UNLIKELY(!(offset.x > plan->left && offset.x < plan->right))) {
        builder->left_out = true;
        return true;
    }
    s2di_glyph_key key = plan->key;
    key.font = font->serial;
    key.id = shaped->id;
    key.flags &= font->glyph_flags;
    if (plan->snapped) {
        const int64_t steps = (int64_t)(offset.x * S2DI_PHASES + 0.5F);
        key.phase = (uint8_t)(steps & (S2DI_PHASES - 1));
        offset.x = (float)(steps - key.phase) / S2DI_PHASES;
        if (S2DI_UNLIKELY(fabsf(offset.y) > 0))
            offset.y = s2di_round(offset.y);
    }
    const s2di_cached_glyph *glyph = get_glyph(builder, font, key);
    if (S2DI_UNLIKELY(!glyph))
        return false;
    const s2d_vec2 at = {plan->start.x + offset.x, plan->start.y + offset.y};
    const s2di_v4 pen = s2di_v4_set(at.x, at.y, at.x, at.y);
    if (S2DI_LIKELY(glyph->page < S2DI_PAGE_BLANK))
        return add_quad(builder, glyph, pen, builder->inset);
    return glyph->page == S2DI_PAGE_BLANK || add_tiles(builder, font, key, *glyph, pen);
}

static bool add_line(list_builder *builder, const s2di_passage *passage, const s2di_layout *layout, size_t line,
                     float reach) {
    const s2di_layer_key *layer = &builder->layer->key;
    const s2d_vec2 corner = s2di_line_corner(layout, line);
    line_plan plan = {.start = {corner.x * layer->scale.x, (corner.y + passage->font->metrics.ascent) * layer->scale.y},
                      .scale = layer->scale,
                      .key = {.size = layer->size, .outline = layer->outline, .flags = (uint8_t)layer->glyph_flags},
                      .snapped = layer->flags & S2DI_LAYER_SNAPPED};
    if (plan.snapped)
        plan.start = (s2d_vec2){s2di_round(plan.start.x), s2di_round(plan.start.y)};
    plan.left = builder->wanted[0] - reach - plan.start.x;
    plan.right = builder->wanted[2] + reach - plan.start.x;
    const s2di_font *const *chain = passage->font->chain;
    const s2di_shaped_glyph *end = layout->glyphs + layout->lines[line].glyph_end;
    for (const s2di_shaped_glyph *shaped = layout->glyphs + (line > 0 ? layout->lines[line - 1].glyph_end : 0);
         shaped < end; shaped++)
        if (!add_glyph(builder, chain[shaped->font], &plan, shaped))
            return false;
    return true;
}

static bool add_lines(list_builder *builder, const s2di_passage *passage) {
    const s2di_layer_key *layer = &builder->layer->key;
    s2di_layout layout;
    if (!s2di_lay_out(passage, &layout))
        return false;
    const float reach = (layout.reach * (float)layer->size + (float)layer->outline) / S2DI_STEPS_PER_PIXEL + 2;
    builder->throwaway = layout.is_new;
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
           (builder.throwaway || evictions != text->cache.evictions || keep(&builder, query));
}

bool s2di_draw_layer(const s2di_passage *passage, const s2di_layer *layer) {
    s2di_typesetter *text = passage->text;
    const s2di_memo_query query = {&layer->key, sizeof layer->key, &passage->string, s2di_frame_number(text->gc)};
    const quad_list *list = s2di_memo_find(&text->quad_lists, &query);
    if (!list || list->evictions != text->cache.evictions || !contains(s2di_v4_load(list->covered), layer->visible))
        return build_list(passage, layer, &query);
    const s2di_span *spans = (const s2di_span *)(list + 1);
    return !overlaps(s2di_v4_load(list->bounds), layer->visible) ||
           s2di_write_spans(text, &layer->placement, spans, list->span_count,
                            (const s2di_quad *)(spans + list->span_count));
}
