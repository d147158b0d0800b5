/* The Renderer: two byte buffers and 16 texture slots. It knows strides, not sprites, and never calls GL.
 *
 * The vertices after the last indexed one form a run of quads, or of primitives in order. A run's indices are written
 * only if something else follows it, so a batch of one run needs none. */
#ifndef S2DI_RENDERER_H
#define S2DI_RENDERER_H

#include <simple2d/render_data.h>

#include "base/maths.h"
#include "base/simd.h"

enum { S2DI_SLOTS = 16, S2DI_NO_SLOT = 255 };

/* WebGL also wants every attribute at a multiple of its component's size. */
#ifdef __EMSCRIPTEN__
enum { S2DI_MAX_STRIDE = 255, S2DI_NEEDS_ALIGNED_ATTRIBUTES = true };
#else
enum { S2DI_MAX_STRIDE = 1024, S2DI_NEEDS_ALIGNED_ATTRIBUTES = false };
#endif

typedef struct s2di_texture s2di_texture;
typedef enum { S2DI_RUN_IN_ORDER, S2DI_RUN_QUADS } s2di_run;

typedef struct {
    uint8_t *cursor;   /* where the next vertex goes; the memory may be write-combined, so never read it */
    uint8_t *quad_end; /* a quad may be written while the cursor is below this */
    size_t stride;
    uint64_t stamp; /* changes whenever the slots are emptied */
    /* What every sprite vertex takes from the drawing state. Its `additive` is masked, then raised to the floor. */
    uint64_t additive_mask, additive_floor;
    s2di_v4 params, picture;
    uint32_t extras;   /* which of those two it has room for */
    uint32_t features; /* what the batch asks of its program */
    uint32_t slot_count, slot_limit;
    s2d_primitive primitive;
    s2di_run run;
    uint8_t *vertices;
    uint32_t *indices;
    uint32_t vertex_capacity, index_capacity;
    size_t quad_capacity_bytes; /* of a batch of nothing else */
    uint32_t run_start, index_count, indexed_quads;
    s2di_texture *slots[S2DI_SLOTS];
} s2di_renderer;

S2DI_INLINE bool s2di_renderer_is_empty(const s2di_renderer *renderer) {
    return renderer->cursor == renderer->vertices;
}

S2DI_INLINE size_t s2di_renderer_vertex_bytes(const s2di_renderer *renderer) {
    return (size_t)(renderer->cursor - renderer->vertices);
}

S2DI_INLINE uint32_t s2di_renderer_vertex_count(const s2di_renderer *renderer) {
    return (uint32_t)s2di_renderer_vertex_bytes(renderer) / (uint32_t)renderer->stride;
}

/* How many indices the run stands for. */
S2DI_INLINE uint32_t s2di_renderer_run_indices(const s2di_renderer *renderer, uint32_t vertex_count) {
    const uint32_t length = vertex_count - renderer->run_start;
    return renderer->run == S2DI_RUN_QUADS ? length / 4 * 6 : length;
}

/* Stops quads from being written until s2di_renderer_open_quads. */
S2DI_INLINE void s2di_renderer_close_quads(s2di_renderer *renderer) {
    renderer->quad_end = NULL;
}

S2DI_INLINE bool s2di_renderer_takes_quad(const s2di_renderer *renderer) {
    return (uintptr_t)renderer->cursor < (uintptr_t)renderer->quad_end;
}

/* Starts an empty batch in this memory. */
S2DI_INLINE void s2di_renderer_restart(s2di_renderer *renderer, uint8_t *vertices, uint32_t *indices) {
    renderer->cursor = renderer->vertices = vertices;
    renderer->indices = indices;
    renderer->run_start = renderer->index_count = renderer->indexed_quads = 0;
    renderer->features = renderer->slot_count = 0;
    renderer->stamp++;
    if (renderer->quad_end)
        renderer->quad_end = vertices + renderer->quad_capacity_bytes;
}

S2DI_INLINE void s2di_renderer_set_capacity(s2di_renderer *renderer, size_t vertex_bytes, size_t index_bytes) {
    renderer->vertex_capacity = (uint32_t)vertex_bytes / (uint32_t)renderer->stride;
    renderer->index_capacity = (uint32_t)(index_bytes / sizeof(uint32_t));
    renderer->quad_capacity_bytes =
        S2DI_MIN(renderer->vertex_capacity / 4, renderer->index_capacity / 6) * (4 * renderer->stride);
    s2di_renderer_close_quads(renderer);
}

/* For a batch whose memory was moved. Restart it, or set its capacity, before writing more. */
void s2di_renderer_relocate(s2di_renderer *renderer, uint8_t *vertices, size_t used_bytes, uint32_t *indices);

typedef struct {
    uint32_t vertices, indices;
} s2di_room;

S2DI_INLINE s2di_room s2di_renderer_room(const s2di_renderer *renderer) {
    const uint32_t vertex_count = s2di_renderer_vertex_count(renderer);
    return (s2di_room){renderer->vertex_capacity - vertex_count, renderer->index_capacity - renderer->index_count -
                                                                     s2di_renderer_run_indices(renderer, vertex_count)};
}

/* Writes the run's indices, and starts an empty run. */
void s2di_renderer_end_run(s2di_renderer *renderer);
void s2di_renderer_set_run(s2di_renderer *renderer, s2di_run run);

/* False if not even one fits. */
bool s2di_renderer_open_quads(s2di_renderer *renderer);

/* Adds the indices of the `vertex_count` vertices that the caller writes next. `first` is the index that means the
 * first of them. */
void s2di_renderer_add_indices(s2di_renderer *renderer, const uint32_t *indices, uint32_t index_count, uint32_t first,
                               uint32_t vertex_count);

/* Two triangles for each four corners, given in order around the quad. */
void s2di_write_quad_indices(uint32_t *out, uint32_t first_vertex, uint32_t quad_count);

#endif
