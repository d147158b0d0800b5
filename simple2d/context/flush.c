/* When the pending batch must go. */
#include "context/state.h"
#include "program/program.h"

S2DI_INLINE void invalidate_fast_path(s2d_context *gc) {
    s2di_renderer_close_quads(&gc->renderer);
}

void s2di_flush(s2d_context *gc, s2d_flush_reason reason) {
    invalidate_fast_path(gc);
    s2di_split_batch(gc, reason);
}

void s2di_set_sink(s2d_context *gc, const s2di_sink *sink, s2d_flush_reason reason) {
    s2di_flush(gc, reason);
    gc->sink = sink;
    sink->supply_memory(gc);
}

static bool batch_uses(const s2d_context *gc, const s2di_texture *texture) {
    const uint64_t stamp = gc->renderer.stamp;
    bool is_used = texture->slot_stamp == stamp || texture->binding.stamp == stamp || texture == gc->canvas.texture;
    for (size_t i = 0; i < gc->program->build.sampler_count; i++)
        is_used |= s2di_effect_texture(gc, gc->effect, i) == texture;
    return is_used;
}

static void prepare_for_reload(s2d_context *gc) {
    s2di_flush(gc, S2D_FLUSH_PROGRAM);
    s2di_view_cull_nothing(&gc->view); /* the new text may move vertices */
}

void s2di_flush_before_change(s2d_context *gc, s2di_change change, const void *subject) {
    if (change == S2DI_CHANGE_UNIFORM && subject == gc->effect)
        s2di_split_batch(gc, S2D_FLUSH_UNIFORM);
    else if (change == S2DI_CHANGE_TEXTURE && batch_uses(gc, subject))
        s2di_split_batch(gc, S2D_FLUSH_TEXTURE_CHANGE);
    else if (change == S2DI_CHANGE_SAMPLER && subject == gc->effect)
        s2di_flush(gc, S2D_FLUSH_UNIFORM);
    else if (change == S2DI_CHANGE_PROGRAM && subject == gc->program)
        prepare_for_reload(gc);
    else if (change == S2DI_CHANGE_EFFECT_ENDING && subject == gc->effect)
        s2di_set_effect(gc, s2di_sprite_effect(gc));
}

void s2d_flush(s2d_context *gc) {
    if (gc)
        s2di_flush(gc, S2D_FLUSH_REQUESTED);
}
