/* Paints a text's layers into one picture, in square cells. A cell is cached under a hash of what reaches into it, so
 * text that changes in one place is painted again only there. */
#include <stdlib.h>

#include "text/module.h"

enum { CELL_STRIDE = 126, FIRST_CELL = -(1 << 23) };

#define FARTHEST 1e9F

typedef struct {
    s2di_typesetter *text;
    s2di_box box; /* in the layer's pixels, with the border */
} cell_painter;

/* The GPU's copy cannot be read, so these are kept apart. The result lasts until the next call. */
static bool get_picture(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_picture *picture) {
    const s2di_packed_key packed = s2di_pack_key(key);
    const s2di_memo_query query = {&packed, sizeof packed, &(s2di_string){"", 0, 0}, s2di_frame_number(text->gc)};
    const s2di_picture *kept = s2di_memo_find(&text->pictures, &query);
    if (kept) {
        *picture = (s2di_picture){kept->box, kept->is_color, kept->texels ? (const uint8_t *)(kept + 1) : NULL};
        return true;
    }
    if (!s2di_rasterize(text, font, key, picture))
        return false;
    const size_t bytes = picture->texels ? s2di_picture_bytes(picture) : 0;
    s2di_picture *copy = s2di_memo_add(&text->pictures, text->env, text->call, &query, sizeof *copy + bytes);
    if (copy)
        s2di_put(s2di_put(copy, picture, sizeof *copy), picture->texels, bytes);
    return copy != NULL;
}

static int floor_of(float value) {
    return (int)floorf(s2di_clamp(value, -FARTHEST, FARTHEST));
}

/* The layer's pixels that a picture at the stamp's pen gives a value to. `whole` is the box of its glyph. A tile leaves
 * its inner borders to its neighbours. */
static s2di_box footprint_of(const s2di_stamp *stamp, s2di_box picture, s2di_box whole) {
    const int x = floor_of(stamp->pen.x);
    const int y = floor_of(stamp->pen.y);
    s2di_box box = {x + picture.x0 + 1, y + picture.y0 + 1, x + picture.x1 - (picture.x1 < whole.x1),
                    y + picture.y1 - (picture.y1 < whole.y1)};
    if (stamp->bar_width > 0) {
        box.x0 = x;
        box.x1 = floor_of(stamp->pen.x + stamp->bar_width);
    }
    return box;
}

S2DI_INLINE s2di_v4 load_texel(const uint8_t *texel, bool is_color) {
    return is_color ? s2di_v4_set(texel[0], texel[1], texel[2], texel[3]) : s2di_v4_splat(texel[0]);
}

/* Each pixel gives way to the stamp's colour as far as the stamp covers it, even if that colour is translucent. */
static void paint_picture(const cell_painter *cell, const s2di_stamp *stamp, const s2di_picture *picture,
                          s2di_box whole) {
    const s2di_box box = s2di_box_intersect(footprint_of(stamp, picture->box, whole), cell->box);
    const bool is_color = picture->is_color;
    const s2d_color c = is_color && stamp->font->has_emoji ? (s2d_color){255, 255, 255, stamp->color.a} : stamp->color;
    const s2di_v4 tint = s2di_v4_mul(s2di_v4_set(c.r, c.g, c.b, 255), s2di_v4_splat((float)c.a / (255.0F * 255)));
    const int width = picture->box.x1 - picture->box.x0;
    const ptrdiff_t texel_bytes = is_color ? 4 : 1;
    const ptrdiff_t across = stamp->bar_width > 0 ? 0 : texel_bytes;
    const ptrdiff_t down = width * texel_bytes;
    const int column = across == 0 ? width / 2 : box.x0 - floor_of(stamp->pen.x) - picture->box.x0;
    const float right = stamp->pen.x - floorf(stamp->pen.x);
    const float lower = stamp->pen.y - floorf(stamp->pen.y);
    const bool is_between = right > 0 || lower > 0;
    for (int y = box.y0; y < box.y1; y++) {
        const uint8_t *texel =
            picture->texels + (y - floor_of(stamp->pen.y) - picture->box.y0) * down + column * texel_bytes;
        s2d_vec4 *out = cell->text->mixture.items + (ptrdiff_t)(y - cell->box.y0) * (cell->box.x1 - cell->box.x0) +
                        (box.x0 - cell->box.x0);
        for (int x = box.x0; x < box.x1; x++, texel += across, out++) {
            if (!is_between && texel[texel_bytes - 1] == 0)
                continue;
            s2di_v4 value = load_texel(texel, is_color);
            if (is_between) {
                value = s2di_v4_mul(value, s2di_v4_splat((1 - right) * (1 - lower)));
                value =
                    s2di_v4_mul_add(load_texel(texel - across, is_color), s2di_v4_splat(right * (1 - lower)), value);
                value = s2di_v4_mul_add(load_texel(texel - down, is_color), s2di_v4_splat((1 - right) * lower), value);
                value =
                    s2di_v4_mul_add(load_texel(texel - down - across, is_color), s2di_v4_splat(right * lower), value);
            }
            const s2di_v4 left =
                s2di_v4_mul_add(S2DI_V4_SWIZZLE(value, 3, 3, 3, 3), s2di_v4_splat(-1.0F / 255), s2di_v4_splat(1));
            s2di_v4_store(out, s2di_v4_mul_add(s2di_v4_load(out), left, s2di_v4_mul(value, tint)));
        }
    }
}

static bool paint_stamp(const cell_painter *cell, const s2di_stamp *stamp) {
    s2di_picture picture;
    if (!get_picture(cell->text, stamp->font, stamp->key, &picture))
        return false;
    const s2di_box whole = picture.box;
    if (picture.texels) {
        paint_picture(cell, stamp, &picture, whole);
        return true;
    }
    float region[4];
    s2di_v4_store(region, s2di_v4_sub(s2di_v4_to_float(s2di_v4_load(&cell->box)), s2di_v4_load_pair(&stamp->pen)));
    const s2di_box tiles = s2di_tiles_in(whole, region);
    s2di_glyph_key key = stamp->key;
    for (key.tile_y = (uint16_t)tiles.y0; key.tile_y < tiles.y1; key.tile_y++)
        for (key.tile_x = (uint16_t)tiles.x0; key.tile_x < tiles.x1; key.tile_x++) {
            if (!get_picture(cell->text, stamp->font, key, &picture))
                return false;
            if (picture.texels)
                paint_picture(cell, stamp, &picture, whole);
        }
    return true;
}

static const s2di_cached_glyph *paint_cell(const cell_painter *cell, const s2di_cell_member *members, size_t count,
                                           s2di_packed_key key, uint8_t flags, bool in_color) {
    s2di_typesetter *text = cell->text;
    s2di_picture picture = {{0, 0, cell->box.x1 - cell->box.x0, cell->box.y1 - cell->box.y0}, in_color, NULL};
    const size_t area = s2di_box_area(picture.box);
    if (!S2DI_TEXT_RESERVE(text, text->mixture, area))
        return NULL;
    memset(text->mixture.items, 0, area * sizeof *text->mixture.items);
    for (size_t i = 0; i < count; i++)
        if (!paint_stamp(cell, &text->stamps.items[members[i].stamp]))
            return NULL;
    if (!S2DI_TEXT_RESERVE(text, text->texels, s2di_picture_bytes(&picture)))
        return NULL;
    const float *values = &text->mixture.items->x;
    uint8_t *texels = text->texels.items;
    for (size_t i = 0; in_color && i < 4 * area; i++)
        texels[i] = (uint8_t)(int)(values[i] + 0.25F);
    for (size_t i = 0; !in_color && i < area; i++)
        texels[i] = (uint8_t)(int)(values[4 * i + 3] + 0.25F);
    picture.texels = texels;
    return s2di_glyph_store(text, key, flags, &picture, false);
}

/* What an effect takes for the picture. The ink would not do, since only that near the clip is known. */
static s2di_v4 box_of_text(const s2di_walk *walk) {
    const s2d_rect box = walk->layout->box;
    const s2d_vec2 scale = walk->layer->key.scale;
    const float rim = (float)walk->layer->key.outline / S2DI_STEPS_PER_PIXEL + 1;
    return s2di_v4_set(box.x * scale.x - rim, box.y * scale.y - rim, (box.x + box.w) * scale.x + rim,
                       (box.y + box.h) * scale.y + rim);
}

/* The members are those of one cell. All cells are cut to the same box, so that neighbours share their corners: a
 * corner on another's edge would leave stray pixels once they are turned. */
static bool add_cell(const s2di_walk *walk, const s2di_cell_member *members, size_t count, s2di_box inked,
                     bool in_color) {
    s2di_typesetter *text = walk->drawing->passage->text;
    const int x = ((int)(members->cell & UINT32_MAX) + FIRST_CELL) * CELL_STRIDE;
    const int y = ((int)(members->cell >> 32) + FIRST_CELL) * CELL_STRIDE;
    const uint8_t flags = walk->layer->key.glyph_flags;
    const s2di_box box = s2di_box_intersect(inked, (s2di_box){x, y, x + CELL_STRIDE, y + CELL_STRIDE});
    const uint32_t shape = (uint32_t)((box.x0 - x) << 24 | (box.y0 - y) << 16 | (box.x1 - x) << 8 | (box.y1 - y));
    s2di_packed_key key = {s2di_hash_mix(0, (uint64_t)shape << 1 | in_color),
                           (uint64_t)flags << 16}; /* no glyph has a size of 0 */
    for (size_t i = 0; i < count; i++) {
        const s2di_stamp *stamp = &text->stamps.items[members[i].stamp];
        const s2di_packed_key glyph = s2di_pack_key(stamp->key);
        key.glyph = s2di_hash_mark(s2di_hash_mix(s2di_hash_mix(key.glyph, glyph.glyph), glyph.look),
                                   (s2d_vec2){stamp->pen.x - (float)x, stamp->pen.y - (float)y}, stamp->bar_width,
                                   stamp->color);
    }
    const cell_painter cell = {text, s2di_box_widen(box, 1)};
    const s2di_cached_glyph *glyph = s2di_glyph_find(&text->cache, key);
    glyph = glyph ? glyph : paint_cell(&cell, members, count, key, flags, in_color);
    return glyph && s2di_add_quad(text, glyph, s2di_v4_to_float(s2di_v4_load(&box)), s2di_v4_set(1, 1, -1, -1),
                                  (s2d_color){0}, box_of_text(walk));
}

static int cell_at(int pixel) {
    return (pixel - FIRST_CELL * CELL_STRIDE) / CELL_STRIDE;
}

/* A stamp belongs to each wanted cell that it, or the filtering around it, reaches. */
static bool find_members(const s2di_walk *walk, s2di_box *inked) {
    s2di_typesetter *text = walk->drawing->passage->text;
    const float *w = walk->wanted;
    const s2di_box wanted = {floor_of(w[0]), floor_of(w[1]), floor_of(w[2]), floor_of(w[3])};
    text->cell_members.count = 0;
    for (uint32_t i = 0; i < text->stamps.count; i++) {
        const s2di_stamp *stamp = &text->stamps.items[i];
        s2di_picture picture;
        if (!get_picture(text, stamp->font, stamp->key, &picture))
            return false;
        const s2di_box box = s2di_box_widen(footprint_of(stamp, picture.box, picture.box), 1);
        const s2di_box shown = s2di_box_intersect(box, wanted);
        if (s2di_box_is_empty(picture.box) || s2di_box_is_empty(shown))
            continue;
        *inked = s2di_box_union(*inked, box);
        for (int y = cell_at(shown.y0); y <= cell_at(shown.y1 - 1); y++)
            for (int x = cell_at(shown.x0); x <= cell_at(shown.x1 - 1); x++) {
                const s2di_cell_member member = {(uint64_t)y << 32 | (uint64_t)x, i};
                if (!S2DI_TEXT_PUSH(text, text->cell_members, member))
                    return false;
            }
    }
    return true;
}

static int compare_members(const void *left, const void *right) {
    const s2di_cell_member *a = left;
    const s2di_cell_member *b = right;
    return a->cell != b->cell ? (a->cell > b->cell) - (a->cell < b->cell)
                              : (a->stamp > b->stamp) - (a->stamp < b->stamp);
}

bool s2di_flatten(const s2di_walk *walk, bool in_color) {
    s2di_typesetter *text = walk->drawing->passage->text;
    s2di_box inked = {0};
    if (!find_members(walk, &inked))
        return false;
    const s2di_cell_member *members = text->cell_members.items;
    const size_t count = text->cell_members.count;
    if (count > 0)
        qsort(text->cell_members.items, count, sizeof *members, compare_members);
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && members[end].cell == members[start].cell)
            end++;
        if (!add_cell(walk, members + start, end - start, inked, in_color))
            return false;
    }
    return true;
}
