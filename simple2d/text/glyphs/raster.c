#include "text/module.h"

static s2di_box tile_of(s2di_box whole, s2di_glyph_key key) {
    const int x = whole.x0 + (key.tile_x - 1) * S2DI_TILE_STRIDE;
    const int y = whole.y0 + (key.tile_y - 1) * S2DI_TILE_STRIDE;
    return (s2di_box){x, y, S2DI_MIN(x + S2DI_TILE_SIDE, whole.x1), S2DI_MIN(y + S2DI_TILE_SIDE, whole.y1)};
}

s2di_box s2di_tiles_in(s2di_box whole, const float region[4]) {
    const float stride = S2DI_TILE_STRIDE;
    const float columns = ceilf((float)(whole.x1 - whole.x0 - 2) / stride);
    const float rows = ceilf((float)(whole.y1 - whole.y0 - 2) / stride);
    return (s2di_box){1 + (int)s2di_clamp((region[0] - (float)whole.x0 - 2) / stride, 0, columns),
                      1 + (int)s2di_clamp((region[1] - (float)whole.y0 - 2) / stride, 0, rows),
                      1 + (int)s2di_clamp((region[2] - (float)whole.x0) / stride + 1, 0, columns),
                      1 + (int)s2di_clamp((region[3] - (float)whole.y0) / stride + 1, 0, rows)};
}

static bool paint(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, bool is_color,
                  s2di_picture *picture) {
    /* A tile's outline comes from ink beyond it, too. */
    const int margin = key.outline > 0 && key.tile_x > 0 ? key.outline / S2DI_STEPS_PER_PIXEL + 3 : 0;
    const s2di_box window = s2di_box_widen(picture->box, margin);
    const size_t pixel_bytes = is_color ? sizeof(s2d_color) : 1;
    const size_t area = s2di_box_area(window);
    if (!S2DI_TEXT_RESERVE(text, text->paint, area * pixel_bytes) || !S2DI_TEXT_RESERVE(text, text->texels, area) ||
        !font->engine->paint_glyph(text, font, key, window, memset(text->paint.items, 0, area * pixel_bytes)))
        return false;
    const uint8_t *alpha = text->paint.items + pixel_bytes - 1;
    picture->texels = text->texels.items;
    if (key.outline > 0)
        return s2di_write_outline(text,
                                  &(s2di_coverage){alpha, pixel_bytes, window.x1 - window.x0, window.y1 - window.y0},
                                  margin, key, text->texels.items);
    if (picture->is_color == is_color)
        picture->texels = text->paint.items;
    else
        for (size_t i = 0; i < area; i++)
            text->texels.items[i] = alpha[i * pixel_bytes];
    return true;
}

bool s2di_rasterize(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_picture *picture) {
    s2di_ink ink = {0};
    const s2d_error_code code = key.id != 0 ? font->engine->open_glyph(text, font, key, &ink) : S2D_OK;
    if (code == S2D_ERROR_MEMORY)
        return false;
    if (key.id == 0 || code != S2D_OK) {
        font = &text->debug_font;
        key.id = 0;
        font->engine->open_glyph(text, font, key, &ink);
    }
    *picture = (s2di_picture){.is_color = ink.is_color && !(key.flags & S2DI_GLYPH_SILHOUETTE)};
    if (s2di_box_is_empty(ink.box))
        return true;
    picture->box = s2di_box_widen(ink.box, (key.outline + S2DI_STEPS_PER_PIXEL - 1) / S2DI_STEPS_PER_PIXEL + 1);
    if (key.tile_x > 0)
        picture->box = tile_of(picture->box, key);
    const s2di_box box = picture->box;
    if (s2di_box_is_empty(box) || box.x1 - box.x0 > S2DI_TILE_SIDE || box.y1 - box.y0 > S2DI_TILE_SIDE)
        return true;
    return paint(text, font, key, ink.is_color, picture);
}
