#include "canvas/mask_bounds.h"

#include "context/gpu_sink.h"

static void note_drawing(s2d_context *gc, s2di_box box) {
    for (size_t depth = 0; depth < gc->stacks->mask_depth; depth++) {
        s2di_mask *mask = &gc->stacks->masks[depth];
        if (mask->coverage == gc->canvas.texture)
            mask->drawn = s2di_box_union(mask->drawn, s2di_box_intersect(box, gc->canvas.clip));
    }
}

void s2di_note_unmeasured_drawing(s2d_context *gc) {
    note_drawing(gc, gc->canvas.clip);
}

/* The GPU's memory cannot be read, so the Renderer writes its vertices elsewhere first. */
static void divert_vertices(s2d_context *gc) {
    gc->stacks->gpu_vertices = gc->renderer.vertices;
    s2di_renderer_restart(&gc->renderer, gc->stacks->measured_vertices, gc->renderer.indices);
}

static void take_batch(s2d_context *gc, s2d_flush_reason reason) {
    s2di_renderer *renderer = &gc->renderer;
    const size_t bytes = s2di_renderer_vertex_bytes(renderer);
    /* Any other program may put its vertices anywhere. */
    if (bytes > 0)
        note_drawing(gc, s2di_uses_sprite_program(gc) ? s2di_sprite_vertices_reach(renderer) : gc->canvas.clip);
    memcpy(gc->stacks->gpu_vertices, renderer->vertices, bytes);
    s2di_renderer_relocate(renderer, gc->stacks->gpu_vertices, bytes, renderer->indices);
    s2di_gpu_sink.take_batch(gc, reason);
    divert_vertices(gc);
}

static void make_room(s2d_context *gc, const char *call) {
    s2di_gpu_sink.make_room(gc, call);
}

static void supply_memory(s2d_context *gc) {
    s2di_gpu_sink.supply_memory(gc);
    divert_vertices(gc);
}

const s2di_sink s2di_measuring_sink = {take_batch, make_room, supply_memory, false};
