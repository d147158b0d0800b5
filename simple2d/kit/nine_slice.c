#include <simple2d/nine_slice.h>

#include <simple2d/color.h>

#include "context/batch.h"
#include "kit/packing.h"
#include "sprite/sprite.h"

enum { MAX_SPRITES = 1 << 20, SPANS_AT_ONCE = 4 };

/* One axis of a panel, upright and in texels of the untrimmed picture. */
typedef struct {
    float near, far; /* the borders */
    float length;
    float kept_from, kept_to; /* what trimming left */
    bool runs_backwards;      /* in the texture */
} profile;

/* Where its three parts start and end. The middle takes `middle_spans` sprites of `tiles_per_span`, the last fewer. */
typedef struct {
    const profile *of;
    float source[4], drawn[4];
    float tiles, tiles_per_span, middle_spans;
} cuts;

/* One sprite's share of an axis. `source` counts from the first texel that was kept. */
typedef struct {
    float source, source_length, start, length;
    float tiles;
    bool is_middle;
} span;

S2DI_INLINE profile profile_of(const s2d_nine_slice *panel, unsigned axis) {
    const s2d_margins cut = panel->trimmed;
    const float trimmed[] = {cut.left, cut.top, cut.right, cut.bottom};
    const unsigned side = (axis + panel->quarter_turns) % 4; /* where the near border lies in the texture */
    const float kept_to = trimmed[side] + (side % 2 ? panel->source.h : panel->source.w);
    return (profile){.near = axis ? panel->top : panel->left,
                     .far = axis ? panel->bottom : panel->right,
                     .length = kept_to + trimmed[(side + 2) % 4],
                     .kept_from = trimmed[side],
                     .kept_to = kept_to,
                     .runs_backwards = side >= 2};
}

S2DI_INLINE cuts cut(const s2d_nine_slice *panel, const profile *of, float start, float length) {
    const float scale = panel->scale;
    const float borders = of->near + of->far;
    const float border_scale = copysignf(borders * scale > fabsf(length) ? fabsf(length) / borders : scale, length);
    const float end = start + length;
    const float tile = (of->length - borders) * scale;
    cuts out = {.of = of,
                .source = {0, of->near, of->length - of->far, of->length},
                .drawn = {start, start + of->near * border_scale, end - of->far * border_scale, end},
                .tiles = 1,
                .tiles_per_span = 1,
                .middle_spans = 1};
    if (!panel->tiled || !(tile > 0) || !(fabsf(length) > borders * scale))
        return out;
    /* A sprite's tiles have no gaps between them, and the one that is cut short comes last in the texture. */
    out.tiles = (fabsf(length) - borders * scale) / tile;
    const bool has_gaps = of->kept_from > out.source[1] || of->kept_to < out.source[2];
    out.tiles_per_span = has_gaps ? 1 : of->runs_backwards ? fmaxf(floorf(out.tiles), 1) : out.tiles;
    if (out.tiles > out.tiles_per_span)
        out.middle_spans = ceilf(out.tiles / out.tiles_per_span);
    return out;
}

/* Ends that are not moved stay exact, so that neighbours meet. */
static float between(float from, float to, float share) {
    return share >= 1 ? to : from + (to - from) * share;
}

/* With `source` counted from the side of the untrimmed picture. */
S2DI_INLINE span untrimmed_span(const cuts *along, size_t index) {
    const size_t part = index == 0 ? 0 : (float)(int)index <= along->middle_spans ? 1 : 2;
    span out = {along->source[part],
                along->source[part + 1] - along->source[part],
                along->drawn[part],
                along->drawn[part + 1] - along->drawn[part],
                1,
                part == 1};
    if (part != 1)
        return out;
    out.tiles = along->tiles;
    if (along->middle_spans > 1) {
        const float before = (float)(index - 1) * along->tiles_per_span;
        out.tiles = S2DI_MIN(along->tiles_per_span, along->tiles - before);
        out.start = between(along->drawn[1], along->drawn[2], before / along->tiles);
        out.length = between(along->drawn[1], along->drawn[2], (before + out.tiles) / along->tiles) - out.start;
    }
    out.source_length *= S2DI_MIN(out.tiles, 1);
    out.tiles = S2DI_MAX(out.tiles, 1);
    return out;
}

/* Takes up to SPANS_AT_ONCE from `first` on. Returns how many of them show anything. */
static size_t take_spans(const cuts *along, size_t first, span *out) {
    const profile *of = along->of;
    const size_t end = S2DI_MIN(first + SPANS_AT_ONCE, (size_t)(int)along->middle_spans + 2);
    size_t count = 0;
    for (size_t index = first; index < end; index++) {
        span at = untrimmed_span(along, index);
        if (at.source < of->kept_from || at.source + at.source_length > of->kept_to) {
            const float from = S2DI_MAX(at.source, of->kept_from);
            const float to = S2DI_MIN(at.source + at.source_length, of->kept_to);
            const float start = between(at.start, at.start + at.length, (from - at.source) / at.source_length);
            at.length = between(at.start, at.start + at.length, (to - at.source) / at.source_length) - start;
            at.start = start;
            at.source = from;
            at.source_length = to - from;
        }
        at.source -= of->kept_from;
        out[count] = at;
        count += at.source_length > 0 && at.length != 0;
    }
    return count;
}

static s2d_rect share_of(s2d_rect rect, const span *x, const span *y, uint8_t quarter_turns) {
    return s2di_packed_part(
        (s2d_rect){0, 0, 1, 1}, quarter_turns,
        (s2d_rect){(x->start - rect.x) / rect.w, (y->start - rect.y) / rect.h, x->length / rect.w, y->length / rect.h});
}

static void draw_spans(s2d_context *gc, const char *call, const s2d_nine_slice *panel, s2d_rect rect,
                       const span *columns, size_t column_count, const span *rows, size_t row_count) {
    const uint8_t quarter_turns = panel->quarter_turns % 4;
    const s2d_sprite blank = {.texture = panel->texture, .color = panel->color};
    s2d_sprite sprites[SPANS_AT_ONCE * SPANS_AT_ONCE];
    s2d_sprite *next = sprites;
    for (const span *y = rows; y < rows + row_count; y++) {
        for (const span *x = columns; x < columns + column_count; x++) {
            if (panel->hollow && x->is_middle && y->is_middle)
                continue;
            *next = blank;
            next->position = (s2d_vec2){x->start, y->start};
            next->size = (s2d_vec2){x->length, y->length};
            next->source = s2di_packed_part(panel->source, quarter_turns,
                                            (s2d_rect){x->source, y->source, x->source_length, y->source_length});
            if (panel->tiled && (x->is_middle || y->is_middle))
                next->tiling = (s2d_vec2){x->tiles, y->tiles};
            if (quarter_turns)
                s2di_stand_upright(next, quarter_turns);
            if (s2di_reads_picture(gc))
                s2di_draw_piece(gc, call, next, share_of(rect, x, y, quarter_turns));
            else
                next++;
        }
    }
    s2di_draw_sprites(gc, call, sprites, NULL, (size_t)(next - sprites));
}

static bool check_panel(s2d_context *gc, const char *call, const s2d_nine_slice *panel, s2d_rect rect) {
    if (!s2di_can_draw(gc, call) || !S2DI_REQUIRE(s2di_env_of(gc), call, panel) ||
        !s2di_texture_get(gc, call, panel->texture))
        return false;
    return (s2di_rect_is_finite(rect) && s2di_rect_is_finite(panel->source) && s2di_is_size(panel->scale)) ||
           S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                     "rect (%g, %g, %g, %g), source and scale %g must be finite, and the scale not negative.",
                     (double)rect.x, (double)rect.y, (double)rect.w, (double)rect.h, (double)panel->scale);
}

static bool borders_fit(const profile *of) {
    return of->near >= 0 && of->far >= 0 && of->near + of->far <= of->length;
}

void s2d_draw_nine_slice(s2d_context *gc, const s2d_nine_slice *panel, s2d_rect rect) {
    if (!check_panel(gc, __func__, panel, rect))
        return;
    const profile across = profile_of(panel, 0);
    const profile down = profile_of(panel, 1);
    if (!borders_fit(&across) || !borders_fit(&down)) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__,
                    "borders of %g, %g, %g and %g do not fit in a %gx%g source. Give them in texels.",
                    (double)panel->left, (double)panel->top, (double)panel->right, (double)panel->bottom,
                    (double)across.length, (double)down.length);
        return;
    }
    const cuts columns = cut(panel, &across, rect.x, rect.w);
    const cuts rows = cut(panel, &down, rect.y, rect.h);
    if (!((columns.middle_spans + 2) * (rows.middle_spans + 2) <= MAX_SPRITES)) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_LIMIT, __func__,
                    "%gx%g tiles would take over %d sprites. Raise the scale, or pack the frame untrimmed.",
                    (double)columns.tiles, (double)rows.tiles, MAX_SPRITES);
        return;
    }
    span x[SPANS_AT_ONCE];
    span y[SPANS_AT_ONCE];
    for (int row = 0; row < (int)rows.middle_spans + 2; row += SPANS_AT_ONCE) {
        const size_t row_count = take_spans(&rows, (size_t)row, y);
        for (int column = 0; column < (int)columns.middle_spans + 2; column += SPANS_AT_ONCE)
            draw_spans(gc, __func__, panel, rect, x, take_spans(&columns, (size_t)column, x), y, row_count);
    }
}

static s2d_nine_slice plain_panel(s2d_texture texture, s2d_rect source, float border) {
    return (s2d_nine_slice){texture, source, border, border, border, border, 1, S2D_WHITE, false, false, {0}, 0};
}

s2d_nine_slice s2d_nine_slice_of(s2d_context *gc, s2d_texture texture, float border) {
    if (!s2di_texture_get(gc, __func__, texture))
        return (s2d_nine_slice){0};
    const s2d_vec2 size = s2d_texture_size(gc, texture);
    return plain_panel(texture, (s2d_rect){0, 0, size.x, size.y}, border);
}

s2d_nine_slice s2d_nine_slice_of_frame(s2d_context *gc, s2d_frame frame, float border) {
    if (!s2di_texture_get(gc, __func__, frame.texture))
        return (s2d_nine_slice){0};
    const float texels = frame.rotated ? frame.source.h : frame.source.w;
    if (!(texels > 0 && frame.trim.w > 0 && frame.trim.h > 0)) /* all of it was trimmed away */
        return plain_panel(frame.texture, (s2d_rect){0}, 0);
    const s2d_sprite sprite = s2d_frame_sprite(frame, (s2d_vec2){0, 0}, (s2d_vec2){1, 1}, 0);
    s2d_nine_slice panel = plain_panel(frame.texture, frame.source, border * (texels / frame.trim.w));
    panel.scale = frame.trim.w / texels;
    panel.trimmed = sprite.trimmed;
    panel.quarter_turns = sprite.quarter_turns;
    if (frame.borders.left || frame.borders.top || frame.borders.right || frame.borders.bottom) {
        panel.left = frame.borders.left;
        panel.top = frame.borders.top;
        panel.right = frame.borders.right;
        panel.bottom = frame.borders.bottom;
    }
    return panel;
}
