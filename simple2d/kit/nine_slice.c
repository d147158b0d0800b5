#include <simple2d/nine_slice.h>

#include <simple2d/color.h>

#include "context/batch.h"
#include "kit/packing.h"
#include "sprite/sprite.h"

enum { MAX_SPRITES = 1 << 20, SPRITES_AT_ONCE = 16 };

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

static profile profile_of(const s2d_nine_slice *panel, unsigned axis) {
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

static cuts cut(const s2d_nine_slice *panel, const profile *of, float start, float length) {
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
    if (of->kept_from <= out.source[1] && of->kept_to >= out.source[2])
        out.tiles_per_span = of->runs_backwards ? fmaxf(floorf(out.tiles), 1) : out.tiles;
    out.middle_spans = ceilf(out.tiles / out.tiles_per_span);
    return out;
}

/* Ends that are not moved stay exact, so that neighbours meet. */
static float between(float from, float to, float share) {
    return share >= 1 ? to : from + (to - from) * share;
}

static span span_at(const cuts *along, size_t index) {
    const size_t part = index == 0 ? 0 : (float)index <= along->middle_spans ? 1 : 2;
    const float from = along->source[part];
    float to = along->source[part + 1];
    float start = along->drawn[part];
    float end = along->drawn[part + 1];
    float tiles = 1;
    if (part == 1) {
        const float before = (float)(index - 1) * along->tiles_per_span;
        tiles = S2DI_MIN(along->tiles_per_span, along->tiles - before);
        start = between(along->drawn[1], along->drawn[2], before / along->tiles);
        end = between(along->drawn[1], along->drawn[2], (before + tiles) / along->tiles);
        to = between(from, to, tiles);
    }
    const float kept_from = S2DI_MAX(from, along->of->kept_from);
    const float kept_to = S2DI_MIN(to, along->of->kept_to);
    if (kept_to <= kept_from)
        return (span){0};
    const float kept_start = between(start, end, (kept_from - from) / (to - from));
    const float kept_end = between(start, end, (kept_to - from) / (to - from));
    return (span){kept_from - along->of->kept_from,
                  kept_to - kept_from,
                  kept_start,
                  kept_end - kept_start,
                  S2DI_MAX(tiles, 1),
                  part == 1};
}

static s2d_sprite sprite_of_spans(const s2d_nine_slice *panel, const span *x, const span *y) {
    const uint8_t quarter_turns = panel->quarter_turns % 4;
    const s2d_rect upright = {x->source, y->source, x->source_length, y->source_length};
    s2d_sprite sprite = {.texture = panel->texture,
                         .position = {x->start, y->start},
                         .size = {x->length, y->length},
                         .source = s2di_packed_part(panel->source, quarter_turns, upright),
                         .color = panel->color};
    if (panel->tiled && (x->is_middle || y->is_middle))
        sprite.tiling = (s2d_vec2){x->tiles, y->tiles};
    s2di_stand_upright(&sprite, quarter_turns);
    return sprite;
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
    s2d_sprite sprites[SPRITES_AT_ONCE];
    size_t count = 0;
    for (size_t row = 0; row < (size_t)rows.middle_spans + 2; row++) {
        const span y = span_at(&rows, row);
        for (size_t column = 0; y.length != 0 && column < (size_t)columns.middle_spans + 2; column++) {
            const span x = span_at(&columns, column);
            if (x.length == 0 || (panel->hollow && x.is_middle && y.is_middle))
                continue;
            if (count == SPRITES_AT_ONCE)
                s2di_draw_sprites(gc, __func__, sprites, NULL, count);
            count %= SPRITES_AT_ONCE;
            sprites[count++] = sprite_of_spans(panel, &x, &y);
        }
    }
    s2di_draw_sprites(gc, __func__, sprites, NULL, count);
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
