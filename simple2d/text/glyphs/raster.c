#include "text/module.h"

typedef struct {
    const uint8_t *coverage;
    size_t coverage_stride; /* from one pixel to the next */
    s2di_nearest_ink *nearest;
    int width, height;
} distance_field;

static s2di_box widened(s2di_box box, int margin) {
    return (s2di_box){box.x0 - margin, box.y0 - margin, box.x1 + margin, box.y1 + margin};
}

static size_t area_of(s2di_box box) {
    return (size_t)(box.x1 - box.x0) * (size_t)(box.y1 - box.y0);
}

/* A pixel's coverage tells how far outside its centre the glyph's edge passes. */
static float edge_offset(const distance_field *field, int x, int y) {
    return 0.5F - (float)field->coverage[(size_t)(y * field->width + x) * field->coverage_stride] / 255;
}

static void try_neighbour(const distance_field *field, int x, int y, int step_x, int step_y) {
    if (x + step_x < 0 || x + step_x >= field->width || y + step_y < 0 || y + step_y >= field->height)
        return;
    s2di_nearest_ink *own = &field->nearest[y * field->width + x];
    const s2di_nearest_ink other = own[step_y * field->width + step_x];
    if (other.distance >= own->distance || (other.x == own->x && other.y == own->y))
        return;
    const int squared = (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y);
    const float distance = sqrtf((float)squared) + edge_offset(field, other.x, other.y);
    if (distance < own->distance)
        *own = (s2di_nearest_ink){distance, other.x, other.y};
}

/* Hands each pixel's nearest ink on to its neighbours, down the rows if `step` is 1 and up if it is -1. */
static void sweep(const distance_field *field, int step) {
    for (int y = step > 0 ? 0 : field->height - 1; y >= 0 && y < field->height; y += step) {
        for (int x = 0; x < field->width; x++) {
            try_neighbour(field, x, y, 0, -step);
            try_neighbour(field, x, y, -1, -step);
            try_neighbour(field, x, y, 1, -step);
            try_neighbour(field, x, y, -1, 0);
        }
        for (int x = field->width - 1; x >= 0; x--)
            try_neighbour(field, x, y, 1, 0);
    }
}

static void find_distances(const distance_field *field) {
    for (int y = 0; y < field->height; y++)
        for (int x = 0; x < field->width; x++) {
            const float offset = edge_offset(field, x, y);
            field->nearest[y * field->width + x] = offset < 0.5F ? (s2di_nearest_ink){offset, (int16_t)x, (int16_t)y}
                                                                 : (s2di_nearest_ink){INFINITY, -1, -1};
        }
    sweep(field, 1);
    sweep(field, -1);
}

/* Works from distances, not from curves, so it serves bitmaps and bars too. The texels lie `margin` inside the field.
 */
static void write_outline(const distance_field *field, int margin, s2di_glyph_key key, uint8_t *out) {
    const float radius = (float)key.outline / S2DI_STEPS_PER_PIXEL;
    find_distances(field);
    for (int y = margin; y < field->height - margin; y++)
        for (int x = margin; x < field->width - margin; x++) {
            const float covered = radius + 0.5F - field->nearest[y * field->width + x].distance;
            *out++ = key.flags & S2DI_GLYPH_HARD ? (covered >= 0.5F ? 255 : 0) : s2di_to_byte(covered * 255);
        }
}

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
    const int margin = key.outline > 0 && key.tile_x > 0 ? key.outline / S2DI_STEPS_PER_PIXEL + 2 : 0;
    const s2di_box window = widened(picture->box, margin);
    const size_t pixel_bytes = is_color ? sizeof(s2d_color) : 1;
    const size_t area = area_of(window);
    if (!S2DI_TEXT_RESERVE(text, text->paint, area * pixel_bytes) || !S2DI_TEXT_RESERVE(text, text->texels, area) ||
        (key.outline > 0 && !S2DI_TEXT_RESERVE(text, text->nearest, area)) ||
        !font->engine->paint_glyph(text, font, key, window, memset(text->paint.items, 0, area * pixel_bytes)))
        return false;
    const uint8_t *alpha = text->paint.items + pixel_bytes - 1;
    picture->texels = text->texels.items;
    if (key.outline > 0)
        write_outline(
            &(distance_field){alpha, pixel_bytes, text->nearest.items, window.x1 - window.x0, window.y1 - window.y0},
            margin, key, text->texels.items);
    else if (picture->is_color == is_color)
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
    picture->box = widened(ink.box, (key.outline + S2DI_STEPS_PER_PIXEL - 1) / S2DI_STEPS_PER_PIXEL + 1);
    if (key.tile_x > 0)
        picture->box = tile_of(picture->box, key);
    const s2di_box box = picture->box;
    if (s2di_box_is_empty(box) || box.x1 - box.x0 > S2DI_TILE_SIDE || box.y1 - box.y0 > S2DI_TILE_SIDE)
        return true;
    return paint(text, font, key, ink.is_color, picture);
}
