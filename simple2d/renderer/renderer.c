#include "renderer/renderer.h"

void s2di_renderer_relocate(s2di_renderer *renderer, uint8_t *vertices, size_t used_bytes, uint32_t *indices) {
    renderer->vertices = vertices;
    renderer->cursor = vertices + used_bytes;
    renderer->indices = indices;
}

void s2di_write_quad_indices(uint32_t *out, uint32_t first_vertex, uint32_t quad_count) {
    for (uint32_t corner = first_vertex; quad_count > 0; quad_count--, corner += 4, out += 6) {
        out[0] = corner;
        out[1] = corner + 1;
        out[2] = corner + 2;
        out[3] = corner;
        out[4] = corner + 2;
        out[5] = corner + 3;
    }
}

void s2di_renderer_end_run(s2di_renderer *renderer) {
    const uint32_t vertex_count = s2di_renderer_vertex_count(renderer);
    const uint32_t first = renderer->run_start;
    const uint32_t length = vertex_count - first;
    uint32_t *out = renderer->indices + renderer->index_count;
    if (renderer->run == S2DI_RUN_QUADS) {
        s2di_write_quad_indices(out, first, length / 4);
        renderer->indexed_quads += length / 4;
    } else {
        for (uint32_t i = 0; i < length; i++)
            out[i] = first + i;
    }
    renderer->index_count += s2di_renderer_run_indices(renderer, vertex_count);
    renderer->run_start = vertex_count;
}

void s2di_renderer_set_run(s2di_renderer *renderer, s2di_run run) {
    if (renderer->run != run)
        s2di_renderer_end_run(renderer);
    renderer->run = run;
    s2di_renderer_close_quads(renderer);
}

bool s2di_renderer_open_quads(s2di_renderer *renderer) {
    s2di_renderer_set_run(renderer, S2DI_RUN_QUADS);
    const s2di_room room = s2di_renderer_room(renderer);
    const size_t quads = S2DI_MIN(room.vertices / 4, room.indices / 6);
    renderer->quad_end = renderer->cursor + quads * 4 * renderer->stride;
    return quads > 0;
}

void s2di_renderer_add_indices(s2di_renderer *renderer, const uint32_t *restrict indices, uint32_t index_count,
                               uint32_t first, uint32_t vertex_count) {
    s2di_renderer_close_quads(renderer);
    s2di_renderer_end_run(renderer);
    uint32_t *restrict out = renderer->indices + renderer->index_count;
    const uint32_t shift = renderer->run_start - first;
    for (uint32_t i = 0; i < index_count; i++)
        out[i] = indices[i] + shift;
    renderer->index_count += index_count;
    renderer->run_start += vertex_count;
}
