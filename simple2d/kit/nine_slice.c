#include <simple2d/nine_slice.h>

#include <simple2d/color.h>

#include "context/batch.h"
#include "sprite/sprite.h"

/* One axis of a panel: where its three parts start and end, in the texture and on the screen. */
typedef struct {
    float source[4], drawn[4];
    float tiles;
} cuts;

static cuts cut(float source, float source_length, float near, float far, float start, float length, float scale) {
    const float borders = near + far;
    const float border_scale = copysignf(borders * scale > fabsf(length) ? fabsf(length) / borders : scale, length);
    const float end = start + length;
    const float middle = source_length - borders;
    return (cuts){{source, source + near, source + source_length - far, source + source_length},
                  {start, start + near * border_scale, end - far * border_scale, end},
                  middle * scale > 0 ? fmaxf(fabsf(length) - borders * scale, 0) / (middle * scale) : 1};
}

static bool check_panel(s2d_context *gc, const char *call, const s2d_nine_slice *panel, s2d_rect rect) {
    if (!s2di_can_draw(gc, call) || !S2DI_REQUIRE(s2di_env_of(gc), call, panel) ||
        !s2di_texture_get(gc, call, panel->texture))
        return false;
    if (!s2di_rect_is_finite(rect) || !s2di_rect_is_finite(panel->source) || !s2di_is_size(panel->scale))
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                         "rect (%g, %g, %g, %g), source and scale %g must be finite, and the scale not negative.",
                         (double)rect.x, (double)rect.y, (double)rect.w, (double)rect.h, (double)panel->scale);
    return (panel->left >= 0 && panel->right >= 0 && panel->left + panel->right <= panel->source.w && panel->top >= 0 &&
            panel->bottom >= 0 && panel->top + panel->bottom <= panel->source.h) ||
           S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                     "borders of %g, %g, %g and %g do not fit in a %gx%g source. Give them in texels.",
                     (double)panel->left, (double)panel->top, (double)panel->right, (double)panel->bottom,
                     (double)panel->source.w, (double)panel->source.h);
}

s2d_nine_slice s2d_nine_slice_of(s2d_context *gc, s2d_texture texture, float border) {
    if (!s2di_texture_get(gc, __func__, texture))
        return (s2d_nine_slice){0};
    const s2d_vec2 size = s2d_texture_size(gc, texture);
    return (s2d_nine_slice){texture, {0, 0, size.x, size.y}, border, border, border, border, 1, S2D_WHITE, false,
                            false};
}

void s2d_draw_nine_slice(s2d_context *gc, const s2d_nine_slice *panel, s2d_rect rect) {
    if (!check_panel(gc, __func__, panel, rect))
        return;
    const cuts x = cut(panel->source.x, panel->source.w, panel->left, panel->right, rect.x, rect.w, panel->scale);
    const cuts y = cut(panel->source.y, panel->source.h, panel->top, panel->bottom, rect.y, rect.h, panel->scale);
    s2d_sprite parts[9];
    size_t count = 0;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            s2d_sprite part = {
                .texture = panel->texture,
                .position = {x.drawn[column], y.drawn[row]},
                .size = {x.drawn[column + 1] - x.drawn[column], y.drawn[row + 1] - y.drawn[row]},
                .source = {x.source[column], y.source[row], x.source[column + 1] - x.source[column],
                           y.source[row + 1] - y.source[row]},
                .color = panel->color,
            };
            if (panel->tiled && (row == 1 || column == 1))
                part.tiling = (s2d_vec2){column == 1 ? x.tiles : 1, row == 1 ? y.tiles : 1};
            const bool is_empty = part.size.x == 0 || part.size.y == 0 || part.source.w <= 0 || part.source.h <= 0;
            if (!is_empty && !(panel->hollow && row == 1 && column == 1))
                parts[count++] = part;
        }
    }
    s2di_draw_sprites(gc, __func__, parts, NULL, count);
}
