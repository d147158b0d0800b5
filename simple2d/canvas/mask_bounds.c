#include "canvas/mask_bounds.h"

#include "context/gpu_sink.h"

/* NULL unless the canvas is a mask's coverage. */
static s2di_mask *mask_being_shaped(const s2d_context *gc) {
    for (size_t depth = 0; depth < gc->stacks->mask_depth; depth++)
        if (gc->stacks->masks[depth].coverage == gc->canvas.texture)
            return &gc->stacks->masks[depth];
    return NULL;
}

/* If there is no memory, the mask covers nothing. */
static void settle(s2d_context *gc, s2di_mask *mask, s2di_box box) {
    s2di_spare_targets *spares = &gc->stacks->spares;
    s2di_texture *coverage =
        s2di_spare_borrow(gc, "s2d_begin_mask", spares, box.x1 - box.x0, box.y1 - box.y0, S2D_PIXEL_RGBA8);
    mask->is_settled = true;
    if (!coverage)
        return;
    if (!s2di_spare_is_clear(spares, coverage))
        s2di_texture_upload(gc, coverage, (s2di_box){0, 0, coverage->gl.width, coverage->gl.height}, NULL);
    mask->coverage->is_drawn_into = false;
    s2di_spare_return(spares, mask->coverage, false);
    coverage->is_drawn_into = true;
    mask->coverage = gc->canvas.texture = coverage;
    mask->held = box;
    gc->canvas.surface = s2di_gl_partial_surface(mask->canvas.surface, coverage->gl.framebuffer, box);
    gc->resources.canvas_is_bound = false;
    gc->matrix_revision = s2di_next_revision(gc);
}

void s2di_settle_mask_shape(s2d_context *gc) {
    s2di_mask *mask = mask_being_shaped(gc);
    if (mask && !mask->is_settled)
        settle(gc, mask, mask->canvas.clip);
}

s2di_box s2di_canvas_held(const s2d_context *gc) {
    const s2di_mask *mask = mask_being_shaped(gc);
    return mask ? mask->held : s2di_gl_whole(&gc->canvas.surface);
}

static void note_drawing(s2d_context *gc, s2di_box box) {
    s2di_mask *mask = mask_being_shaped(gc);
    if (!mask)
        return;
    box = s2di_box_intersect(box, gc->canvas.clip);
    if (!mask->is_settled)
        settle(gc, mask, mask->shape_is_ending ? s2di_mask_surround(mask, box) : mask->canvas.clip);
    mask->drawn = s2di_box_union(mask->drawn, s2di_box_intersect(box, mask->held));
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
