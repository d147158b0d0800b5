/* What a frame has drawn, and why it flushed. */
#include "context/gpu_sink.h"

s2d_stats s2d_get_stats(const s2d_context *gc) {
    s2d_stats stats = gc ? gc->stats : (s2d_stats){0};
    if (gc && !s2di_batch_is_kept(gc))
        s2di_count_amounts(&stats, s2di_pending_amounts(&gc->renderer));
    return stats;
}

void s2di_draw_uncounted(s2d_context *gc, void (*draw)(s2d_context *gc, const s2d_stats *stats, void *user_data),
                         void *user_data) {
    s2di_flush(gc, S2D_FLUSH_END_FRAME);
    const s2d_stats stats = gc->stats;
    draw(gc, &stats, user_data);
    s2di_flush(gc, S2D_FLUSH_END_FRAME);
    gc->stats = stats;
}

const char *s2d_flush_reason_name(s2d_flush_reason reason) {
    static const char *const names[S2D_FLUSH_REASON_COUNT] = {
        [S2D_FLUSH_BLEND] = "blend",
        [S2D_FLUSH_PROGRAM] = "program",
        [S2D_FLUSH_UNIFORM] = "uniform",
        [S2D_FLUSH_PRIMITIVE] = "primitive",
        [S2D_FLUSH_BUFFER_FULL] = "buffer full",
        [S2D_FLUSH_TEXTURE_SLOTS] = "texture slots",
        [S2D_FLUSH_TEXTURE_CHANGE] = "texture change",
        [S2D_FLUSH_TRANSFORM] = "transform",
        [S2D_FLUSH_TARGET] = "target",
        [S2D_FLUSH_CLIP] = "clip",
        [S2D_FLUSH_CLEAR] = "clear",
        [S2D_FLUSH_READ] = "read",
        [S2D_FLUSH_MESH] = "mesh",
        [S2D_FLUSH_REQUESTED] = "requested",
        [S2D_FLUSH_END_FRAME] = "end of frame",
    };
    return (size_t)reason < S2D_FLUSH_REASON_COUNT ? names[reason] : "unknown";
}
