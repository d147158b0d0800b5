/* Textures and their parts, drawn straight from a call's arguments. Building a sprite in memory and reading it back
 * would cost half as much again, so that is left for the unusual cases. */
#include <simple2d/color.h>

#include "sprite/sprite.h"

/* `source` and `rect` are (x, y, w, h), here and below. */
S2DI_INLINE s2d_sprite sprite_of(s2d_texture texture, s2di_v4 source, s2di_v4 rect, s2d_color color) {
    s2d_rect box;
    s2di_v4_store(&box, rect);
    s2d_sprite sprite = {texture, {box.x, box.y}, {box.w, box.h}, .color = color};
    s2di_v4_store(&sprite.source, source);
    return sprite;
}

static S2DI_NOINLINE void draw_as_sprite(s2d_context *gc, s2d_texture texture, s2d_color color, const char *call,
                                         s2di_v4 source, s2di_v4 rect) {
    const s2d_sprite sprite = sprite_of(texture, source, rect, color);
    s2di_draw_sprite(gc, call, &sprite);
}

/* False unless it is hidden, or its texture is ready and all is usual. */
S2DI_INLINE bool draw_quickly(s2d_context *gc, const s2di_texture *texture, s2di_v4 source, bool is_whole, s2di_v4 rect,
                              s2d_color color) {
    const s2di_view *view = s2di_view_of(gc);
    if (S2DI_UNLIKELY(s2di_float_bits(&view->padding) != 0))
        return false;
    s2di_corners at;
    const s2di_visibility visibility = s2di_place_and_cull(view, s2di_edges_of(rect), &at);
    if (visibility != S2DI_VISIBLE)
        return visibility == S2DI_HIDDEN;
    if (S2DI_UNLIKELY(!s2di_sprite_is_ready(gc, texture)))
        return false;
    s2di_look look;
    if (is_whole || S2DI_UNLIKELY(s2di_v4_equal(source, texture->binding.whole_source) == S2DI_ALL_LANES))
        look = s2di_whole_look(&texture->binding, 0);
    else if (!s2di_find_part_look(gc, &texture->binding, source, 0, &look) &&
             !s2di_find_inset_look(gc, &texture->binding, source, 0, &look))
        return false;
    s2di_write_textured(gc, at, look, color, 0);
    return true;
}

void s2d_draw_texture_part(s2d_context *gc, s2d_texture texture, s2d_rect source, s2d_rect destination,
                           s2d_color color) {
    if (!gc)
        return;
    const s2di_v4 texels = s2di_v4_load_argument(&source);
    const s2di_v4 rect = s2di_v4_load_argument(&destination);
    if (S2DI_UNLIKELY(
            !s2di_pool_holds(s2di_textures_of(gc), texture.id) ||
            !draw_quickly(gc, s2di_pool_object(s2di_textures_of(gc), texture.id), texels, false, rect, color)))
        draw_as_sprite(gc, texture, color, __func__, texels, rect);
}

void s2d_draw_texture(s2d_context *gc, s2d_texture texture, float x, float y) {
    const s2di_texture *found = s2di_texture_get(gc, __func__, texture);
    if (!found)
        return;
    const s2di_v4 source = found->binding.whole_source;
    const s2di_v4 rect = S2DI_V4_SHUFFLE(s2di_v4_set(x, y, x, y), source, 0, 1, 2, 3);
    if (S2DI_UNLIKELY(!draw_quickly(gc, found, source, true, rect, S2D_WHITE)))
        draw_as_sprite(gc, texture, S2D_WHITE, __func__, source, rect);
}

s2d_sprite s2d_sprite_of(s2d_context *gc, s2d_texture texture) {
    const s2di_texture *found = s2di_texture_get(gc, __func__, texture);
    return found ? sprite_of(texture, found->binding.whole_source, found->binding.whole_source, S2D_WHITE)
                 : (s2d_sprite){0};
}
