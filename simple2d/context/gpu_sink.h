/* A finished batch on its way to GL, straight from the Renderer or replayed from a mesh. */
#ifndef S2DI_GPU_SINK_H
#define S2DI_GPU_SINK_H

#include "context/prepare.h"

extern const s2di_sink s2di_gpu_sink;

typedef struct {
    const s2di_effect *effect;
    s2di_gl_blend blend;
    uint32_t features, slot_count;
    s2di_texture *const *slots;
    s2di_gl_draw_call draw;
} s2di_batch;

/* Draws it on the current canvas, under the context's `batch_transform`. */
void s2di_draw_batch(s2d_context *gc, const s2di_batch *batch, s2d_flush_reason reason);

typedef struct {
    uint32_t quads, vertices, indices;
} s2di_amounts;

S2DI_INLINE s2di_amounts s2di_pending_amounts(const s2di_renderer *renderer) {
    const uint32_t vertices = s2di_renderer_vertex_count(renderer);
    const uint32_t run_quads = renderer->run == S2DI_RUN_QUADS ? (vertices - renderer->run_start) / 4 : 0;
    return (s2di_amounts){renderer->indexed_quads + run_quads, vertices,
                          renderer->index_count + s2di_renderer_run_indices(renderer, vertices)};
}

S2DI_INLINE void s2di_count_amounts(s2d_stats *stats, s2di_amounts amounts) {
    stats->quads += amounts.quads;
    stats->vertices += amounts.vertices;
    stats->indices += amounts.indices;
}

#endif
