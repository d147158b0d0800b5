/* Keeps a layer's quads for the next frame: one list for a plain text, and one for each band of a paragraph's lines. */
#include <float.h>

#include "text/module.h"

/* Glyphs this many pixels outside the clip are kept too, so that a list serves a while as its text scrolls. */
#define MARGIN 128.0F
#define ZOOM_MARGIN 16.0F /* those further out would be made at many sizes, and never shown */

enum { MAX_KEPT_QUADS = 1 << 17 };

/* What the memo keeps. The strips and the quads follow it. */
typedef struct {
    float bounds[4];  /* of its quads */
    float covered[4]; /* it has every glyph that reaches into this box */
    uint64_t evictions;
    uint32_t strip_count;
} kept_list;

typedef struct {
    const s2di_drawing *drawing;
    const s2di_layer *layer;
    const s2di_mixture *mixture;
    s2di_range band; /* of a paragraph; empty for all lines */
    s2di_memo_query query;
    bool may_be_kept;
} list_request;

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

s2di_range s2di_lines_near(const s2di_layout *layout, const s2di_layer *layer, s2di_v4 box) {
    float edges[4];
    s2di_v4_store(edges, box);
    const double scale = (double)layer->key.scale.y;
    const double reach =
        (double)layout->summary.reach + ((double)layer->key.outline / S2DI_STEPS_PER_PIXEL + 2) / scale;
    return s2di_lines_between(layout, (double)edges[1] / scale - reach, (double)edges[3] / scale + reach);
}

static void choose_lines(s2di_walk *walk, s2di_range band, s2d_vec2 shift) {
    const s2di_v4 box = s2di_v4_sub(s2di_v4_load(walk->wanted), s2di_v4_set(shift.x, shift.y, shift.x, shift.y));
    if (walk->drawing->adjustments) {
        walk->lines = walk->drawing->adjusted_lines;
    } else if (band.end > band.start) {
        walk->lines = band;
    } else {
        walk->lines = s2di_lines_near(walk->layout, walk->layer, box);
        walk->left_out |= walk->lines.end - walk->lines.start < walk->layout->summary.line_count;
    }
}

static bool make_quads(const list_request *request, s2di_walk *walk) {
    s2di_typesetter *text = request->drawing->passage->text;
    const s2di_mixture *mixture = request->mixture;
    text->strips.count = text->quads.count = text->stamps.count = 0;
    if (!mixture) {
        choose_lines(walk, request->band, (s2d_vec2){0, 0});
        return s2di_walk_into_quads(walk);
    }
    for (const s2di_coat *coat = mixture->coats; coat < mixture->coats + mixture->count; coat++) {
        choose_lines(walk, request->band, coat->shift);
        if (!s2di_walk_into_stamps(walk, mixture, coat))
            return false;
    }
    walk->left_out = true; /* or it would have to ask each cell */
    return s2di_flatten(walk, mixture->count > 1);
}

static bool keep(const list_request *request, const s2di_walk *walk, const s2di_quad_list *list) {
    s2di_typesetter *text = request->drawing->passage->text;
    const size_t strip_bytes = text->strips.count * sizeof(s2di_strip);
    const size_t quad_bytes = text->quads.count * sizeof(s2di_quad);
    kept_list *kept = s2di_memo_add(&text->quad_lists, text->env, text->call, &request->query,
                                    sizeof *kept + strip_bytes + quad_bytes);
    if (!kept)
        return false;
    s2di_v4 low = s2di_v4_splat(FLT_MAX);
    s2di_v4 high = s2di_v4_splat(-FLT_MAX);
    for (size_t i = 0; i < text->quads.count; i++) {
        low = s2di_v4_min(low, s2di_v4_load(list->quads[i].box));
        high = s2di_v4_max(high, s2di_v4_load(list->quads[i].box));
    }
    const s2di_v4 everywhere = s2di_v4_set(-INFINITY, -INFINITY, INFINITY, INFINITY);
    s2di_v4_store(kept->bounds, S2DI_V4_SHUFFLE(low, high, 0, 1, 2, 3));
    s2di_v4_store(kept->covered, walk->left_out ? s2di_v4_load(walk->wanted) : everywhere);
    kept->evictions = text->cache.evictions;
    kept->strip_count = (uint32_t)list->strip_count;
    s2di_put(s2di_put(kept + 1, list->strips, strip_bytes), list->quads, quad_bytes);
    return true;
}

S2DI_NOINLINE static bool make_and_draw(const list_request *request) {
    const s2di_drawing *drawing = request->drawing;
    s2di_typesetter *text = drawing->passage->text;
    s2di_layout plain;
    if (!drawing->layout && !s2di_lay_out(drawing->passage, &plain))
        return false;
    s2di_walk walk = {
        .drawing = drawing, .layout = drawing->layout ? drawing->layout : &plain, .layer = request->layer};
    s2di_v4_store(walk.wanted,
                  s2di_v4_sub(request->layer->visible,
                              outward(s2di_v4_splat(drawing->motion.rest_pixels > 0 ? ZOOM_MARGIN : MARGIN))));
    if (!make_quads(request, &walk))
        return false;
    const s2di_strip end = {.first = (uint32_t)text->quads.count};
    if (!S2DI_TEXT_PUSH(text, text->strips, end))
        return false;
    const s2di_quad_list list = {text->strips.items, text->strips.count - 1, text->quads.items};
    /* A new text may never come again. */
    const bool is_kept =
        request->may_be_kept && !walk.layout->is_new && !walk.has_stand_in && text->quads.count <= MAX_KEPT_QUADS;
    return s2di_write_quad_list(text, &request->layer->placement, &list) && (!is_kept || keep(request, &walk, &list));
}

S2DI_INLINE bool draw_list(const list_request *request) {
    s2di_typesetter *text = request->drawing->passage->text;
    const s2di_layer *layer = request->layer;
    s2di_glyph_cache_prepare(text, &text->cache, request->query.frame);
    const kept_list *kept = request->may_be_kept ? s2di_memo_find(&text->quad_lists, &request->query) : NULL;
    if (!kept || kept->evictions != text->cache.evictions || !contains(s2di_v4_load(kept->covered), layer->visible))
        return make_and_draw(request);
    const s2di_strip *strips = (const s2di_strip *)(kept + 1);
    const s2di_quad_list list = {strips, kept->strip_count, (const s2di_quad *)(strips + kept->strip_count + 1)};
    return !overlaps(s2di_v4_load(kept->bounds), layer->visible) ||
           s2di_write_quad_list(text, &layer->placement, &list);
}

static bool draw_band(list_request request, s2di_range band) {
    const s2di_drawing *drawing = request.drawing;
    const uint64_t name[] = {drawing->id, (uint64_t)band.start << 32 | band.end};
    const s2di_string string = {(const char *)name, sizeof name, s2di_hash_mix(name[0], name[1])};
    const size_t end = band.end > band.start ? band.end : drawing->layout->summary.line_count;
    request.band = band;
    request.query.string = &string;
    request.may_be_kept = !drawing->adjustments && drawing->layout->lines[end - 1].end <= drawing->shown_bytes;
    return drawing->layout->lines[band.start].start >= drawing->shown_bytes || draw_list(&request);
}

S2DI_NOINLINE static bool draw_bands(const list_request *request) {
    const s2di_drawing *drawing = request->drawing;
    if (request->mixture || drawing->adjustments) /* there, one line's glyphs can meet another's */
        return draw_band(*request, (s2di_range){0, 0});
    const size_t line_count = drawing->layout->summary.line_count;
    const s2di_range lines = s2di_lines_near(drawing->layout, request->layer, request->layer->visible);
    const size_t step = drawing->band_lines;
    for (size_t start = lines.start / step * step; start < lines.end && lines.start < lines.end; start += step)
        if (!draw_band(*request, (s2di_range){start, S2DI_MIN(start + step, line_count)}))
            return false;
    return true;
}

bool s2di_draw_layer(const s2di_drawing *drawing, const s2di_layer *layer, const s2di_mixture *mixture) {
    const s2di_passage *passage = drawing->passage;
    const list_request request = {
        .drawing = drawing,
        .layer = layer,
        .mixture = mixture,
        .query = {&layer->key, sizeof layer->key, &passage->string, s2di_frame_number(passage->text->gc)},
        .may_be_kept = true};
    return drawing->layout ? draw_bands(&request) : draw_list(&request);
}
