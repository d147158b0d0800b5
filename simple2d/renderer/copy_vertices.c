#include "renderer/copy_vertices.h"

/* The flags are constants at each call, so that every loop does only its own work. */
S2DI_INLINE void copy_sprite_loop(const s2di_renderer *renderer, const s2di_copy_rules *rules, uint8_t *restrict out,
                                  const uint8_t *restrict in, size_t count, bool rebases, bool wide, bool skews) {
    const s2di_v4 zero = s2di_v4_splat(0);
    const s2di_v4 one = s2di_v4_splat(1);
    const bool moves = !rules->from_library;
    const s2di_v4 diagonal = moves ? S2DI_V4_SHUFFLE(rules->view->diagonal, one, 0, 1, 0, 1) : one;
    const s2di_v4 skew = moves ? S2DI_V4_SHUFFLE(rules->view->skew, zero, 0, 1, 0, 1) : zero;
    const s2di_v4 offset = moves ? S2DI_V4_SHUFFLE(rules->view->offset, zero, 0, 1, 0, 1) : zero;
    const uint64_t private_fields = rules->from_library ? UINT64_MAX : 0;
    const s2di_v4 kept =
        s2di_v4_from_halves(UINT32_MAX | renderer->additive_mask | private_fields << S2DI_TAIL_MODE, private_fields);
    const uint64_t floor = renderer->additive_floor;
    const s2di_v4 first_extra = s2di_first_extra(renderer);
    const size_t stride = wide ? renderer->stride : sizeof(s2d_sprite_vertex);
    s2di_v4 added = s2di_v4_from_halves(floor | (uint64_t)rules->slots[0] << S2DI_TAIL_SLOT, 0);
    for (; count > 0; count--, in += sizeof(s2d_sprite_vertex), out += stride) {
        const s2di_v4 head = s2di_v4_load(in);
        if (rebases)
            added = s2di_v4_from_halves(
                floor | (uint64_t)rules->slots[in[offsetof(s2d_sprite_vertex, texindex)]] << S2DI_TAIL_SLOT, 0);
        const s2di_v4 upright = s2di_v4_mul_add(head, diagonal, offset);
        s2di_v4_store(out, skews ? s2di_v4_mul_add(S2DI_V4_SWIZZLE(head, 1, 0, 2, 3), skew, upright) : upright);
        s2di_v4_store(out + sizeof head, s2di_v4_or(s2di_v4_and(s2di_v4_load(in + sizeof head), kept), added));
        if (wide)
            s2di_store_extras(out, stride, first_extra, zero);
    }
}

static void copy_sprites(const s2di_renderer *renderer, const s2di_copy_rules *rules, uint8_t *out, const uint8_t *in,
                         size_t count) {
    if (s2di_renderer_has_extras(renderer))
        copy_sprite_loop(renderer, rules, out, in, count, rules->texindex_mask != 0, true, true);
    else if (rules->texindex_mask)
        copy_sprite_loop(renderer, rules, out, in, count, true, false, true);
    else if (rules->view->skewed)
        copy_sprite_loop(renderer, rules, out, in, count, false, false, true);
    else
        copy_sprite_loop(renderer, rules, out, in, count, false, false, false);
}

static void copy_geometry(const s2di_view view, uint8_t *restrict out, const uint8_t *restrict in, size_t count) {
    const s2di_v4 scale_and_offset = S2DI_V4_SHUFFLE(view.diagonal, view.offset, 0, 1, 0, 1);
    if (!view.skewed && s2di_v4_equal(scale_and_offset, s2di_v4_set(1, 1, 0, 0)) == S2DI_ALL_LANES) {
        memcpy(out, in, count * sizeof(s2d_geometry_vertex));
        return;
    }
    /* Four vertices fill three vectors: (x0 y0 c0 x1), (y1 c1 x2 y2), (c2 x3 y3 c3). */
    const size_t step = sizeof(s2di_v4);
    for (; count >= 4; count -= 4, in += 3 * step, out += 3 * step) {
        const s2di_v4 a = s2di_v4_load(in);
        const s2di_v4 b = s2di_v4_load(in + step);
        const s2di_v4 c = s2di_v4_load(in + 2 * step);
        const s2di_v4 second = S2DI_V4_SHUFFLE(a, b, 3, 3, 0, 0);
        const s2di_v4 front = s2di_place(&view, S2DI_V4_SHUFFLE(a, second, 0, 1, 0, 2));
        const s2di_v4 back = s2di_place(&view, S2DI_V4_SHUFFLE(b, c, 2, 3, 1, 2));
        const s2di_v4 c0_x1 = S2DI_V4_SHUFFLE(a, front, 2, 2, 2, 2);
        const s2di_v4 y1_c1 = S2DI_V4_SHUFFLE(front, b, 3, 3, 1, 1);
        const s2di_v4 c2_c3_x3_y3 = S2DI_V4_SHUFFLE(c, back, 0, 3, 2, 3);
        s2di_v4_store(out, S2DI_V4_SHUFFLE(front, c0_x1, 0, 1, 0, 2));
        s2di_v4_store(out + step, S2DI_V4_SHUFFLE(y1_c1, back, 0, 2, 0, 1));
        s2di_v4_store(out + 2 * step, S2DI_V4_SWIZZLE(c2_c3_x3_y3, 0, 2, 3, 1));
    }
    for (s2d_geometry_vertex vertex; count > 0; count--, in += sizeof vertex, out += sizeof vertex) {
        memcpy(&vertex, in, sizeof vertex);
        const s2di_v4 placed = s2di_place(&view, s2di_v4_load_pair(&vertex.position));
        memcpy(&vertex.position, &placed, sizeof vertex.position);
        memcpy(out, &vertex, sizeof vertex);
    }
}

/* Write-combined memory is slow to write twice, so the texindex is patched in a block on the way. */
static void copy_rebased(size_t stride, const s2di_copy_rules *rules, uint8_t *out, const uint8_t *in, size_t bytes) {
    uint8_t block[4 * S2DI_MAX_STRIDE];
    const size_t block_bytes = sizeof block / stride * stride;
    for (size_t done = 0; done < bytes; done += block_bytes) {
        const size_t length = S2DI_MIN(bytes - done, block_bytes);
        memcpy(block, in + done, length);
        for (size_t at = rules->texindex_offset; at < length; at += stride) {
            const uint8_t slot = rules->slots[rules->texindex_mask ? s2di_texindex_at(rules, in + done + at) : 0];
            if (rules->texindex_is_float)
                memcpy(block + at, &(float){slot}, sizeof(float));
            else
                block[at] = slot;
        }
        memcpy(out + done, block, length);
    }
}

void s2di_copy_vertices(s2di_renderer *renderer, const s2di_copy_rules *rules, const uint8_t *vertices, size_t count) {
    uint8_t *out = renderer->cursor;
    const size_t bytes = count * renderer->stride;
    renderer->cursor += bytes;
    if (rules->kind == S2DI_VERTEX_SPRITE)
        copy_sprites(renderer, rules, out, vertices, count);
    else if (rules->kind == S2DI_VERTEX_GEOMETRY)
        copy_geometry(*rules->view, out, vertices, count);
    else if (rules->has_texindex && !rules->slots_are_unmoved)
        copy_rebased(renderer->stride, rules, out, vertices, bytes);
    else
        memcpy(out, vertices, bytes);
}

/* False if one is out of range. Going by triangles keeps a compiler from setting up a vector loop for so few. */
S2DI_INLINE bool rebase_few(uint32_t *out, const s2d_render_data *data, bool is_narrow, uint32_t first) {
    const size_t vertex_count = data->vertex_count;
    for (size_t triangle = 0; triangle < data->index_count; triangle += 3)
        for (size_t i = triangle; i < triangle + 3; i++) {
            const uint32_t index = is_narrow ? data->indices16[i] : data->indices[i];
            if (index >= vertex_count)
                return false;
            out[i] = first + index;
        }
    return true;
}

S2DI_INLINE bool add_few_indices(s2di_renderer *renderer, const s2d_render_data *data, uint32_t first) {
    if (renderer->run_start != first)
        s2di_renderer_end_run(renderer);
    uint32_t *out = renderer->indices + renderer->index_count;
    if (!(data->indices16 ? rebase_few(out, data, true, first) : rebase_few(out, data, false, first)))
        return false;
    renderer->index_count += (uint32_t)data->index_count;
    renderer->run_start = first + (uint32_t)data->vertex_count;
    return true;
}

bool s2di_copy_few(s2di_renderer *renderer, const s2di_view *view, uint8_t slot, const s2d_render_data *data) {
    const uint8_t *vertices = data->vertices;
    const size_t bytes = data->vertex_count * sizeof(s2d_sprite_vertex);
    const bool is_indexed = data->indices || data->indices16;
    if (s2di_renderer_has_extras(renderer))
        return false;
    const uint32_t first = s2di_renderer_vertex_count(renderer);
    const s2di_room room = s2di_renderer_room(renderer);
    if (data->vertex_count > room.vertices || (is_indexed ? data->index_count : data->vertex_count) > room.indices)
        return false;
    for (size_t at = S2DI_SPRITE_TEXINDEX_OFFSET; data->texture_count > 0 && at < bytes;
         at += sizeof(s2d_sprite_vertex))
        if (vertices[at] != 0)
            return false;
    if (is_indexed && !add_few_indices(renderer, data, first))
        return false;
    if (!is_indexed && renderer->run != S2DI_RUN_IN_ORDER)
        s2di_renderer_set_run(renderer, S2DI_RUN_IN_ORDER);
    s2di_renderer_close_quads(renderer);
    s2di_copy_rules rules; /* only what the loop reads */
    rules.view = view;
    rules.from_library = false;
    rules.slots[0] = slot;
    uint8_t *out = renderer->cursor;
    renderer->cursor += bytes;
    copy_sprite_loop(renderer, &rules, out, vertices, data->vertex_count, false, false, true);
    return true;
}
