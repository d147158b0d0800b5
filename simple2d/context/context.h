/* The GraphicsContext: it holds the blend mode, the program and the rest of the drawing state, and flushes the Renderer
 * when they change. Only this folder and canvas/ see its fields; producers go through batch.h.
 *
 * Transforms here end in device pixels of the current surface, counted from its top left, and so do the vertices that
 * the library writes. */
#ifndef S2DI_CONTEXT_H
#define S2DI_CONTEXT_H

#include <simple2d/context.h>

#include "base/affine.h"
#include "base/rotation.h"
#include "gl/buffers.h"
#include "renderer/renderer.h"
#include "renderer/view.h"
#include "resources/resources.h"

/* Where drawing lands. */
typedef struct {
    s2di_gl_surface surface;
    s2di_texture *texture; /* behind the surface; NULL for a window or a host's framebuffer */
    s2di_box clip;
    s2d_transform base;         /* from the viewport's units: a scale and an offset */
    s2d_vec2 size;              /* of the viewport, in units */
    const s2di_texture *target; /* that the user pushed, even while `texture` is a mask's */
} s2di_canvas;

typedef struct {
    s2di_affine exact;
    s2d_transform transform; /* that, rounded */
    s2d_transform world;
} s2di_placement;

typedef struct {
    uint32_t mode; /* as s2di_set_blend takes it */
    s2di_gl_blend gl;
} s2di_blend;

/* What a flush hands its batch to, and the Renderer gets its memory from: the GPU, or a mesh. */
typedef struct {
    /* Takes the pending batch, which may be empty, and restarts the Renderer. */
    void (*take_batch)(s2d_context *gc, s2d_flush_reason reason);
    /* Leaves the Renderer more room than it had. */
    void (*make_room)(s2d_context *gc, const char *call);
    /* Sets the capacities of the empty Renderer for its stride, and restarts it. */
    void (*supply_memory)(s2d_context *gc);
    bool keeps_batches; /* to be drawn later, elsewhere, and with no clip */
} s2di_sink;

struct s2d_context {
    s2di_resources resources;
    s2di_renderer renderer;
    const s2di_sink *sink;

    s2di_blend blend;
    s2di_effect *effect; /* never NULL: a program set alone brings its default effect */
    s2di_program *program;
    s2di_placement placement;
    s2di_canvas canvas;
    s2di_view view; /* those two again, for the vector code */
    bool edges_are_hard;
    bool accepts_drawing;
    bool frame_is_for_a_target; /* a push outside a frame began it, and its pop ends it */
    bool frame_was_refused;     /* its calls are skipped in silence, since the cause has been reported */

    /* What the GPU applies to the pending batch: nothing, unless its layout hides the position from us. */
    s2d_transform batch_transform;
    bool batch_is_transformed;
    uint64_t matrix_revision;

    void (*before_draw)(s2d_context *gc); /* called once, or NULL */

    s2d_stats stats;
    s2di_gl_stream vertex_stream, index_stream;
    s2di_gl_buffer quad_indices;
    size_t vertex_buffer_bytes, index_buffer_bytes;
    s2di_rotation_table rotations;

    struct s2di_stacks *stacks; /* canvas/scope.h */
    s2di_texture *offscreen;    /* what a headless context draws its frames into */
    struct s2di_gl_host_state *host_state;
    bool host_state_is_saved;
    const char *release_call; /* NULL, unless something else owns the context */
};

/* flush.c */

/* Call before any change of state. It hands the pending batch to the sink, and invalidates the fast path: the next quad
 * is checked against the new state in full. */
void s2di_flush(s2d_context *gc, s2d_flush_reason reason);

/* The quicker flush, for a change that cannot make a draw wrong that was right. A reserved quad stays reserved. */
S2DI_INLINE void s2di_split_batch(s2d_context *gc, s2d_flush_reason reason) {
    gc->sink->take_batch(gc, reason);
}

/* Flushes to the sink that was. */
void s2di_set_sink(s2d_context *gc, const s2di_sink *sink, s2d_flush_reason reason);

/* The resources' `will_change`. */
void s2di_flush_before_change(s2d_context *gc, s2di_change change, const void *subject);

/* state.c */

S2DI_COLD void s2di_report_wrong_moment(s2d_context *gc, const char *call);

/* False, with a report, between s2d_begin_raw_gl and s2d_end_raw_gl. `gc` may be NULL. */
S2DI_INLINE bool s2di_is_outside_raw_gl(s2d_context *gc, const char *call) {
    return gc && (!gc->resources.in_raw_gl || (s2di_report_wrong_moment(gc, call), false));
}

/* False, with a report, unless drawing and state calls are allowed now. `gc` may be NULL. */
S2DI_INLINE bool s2di_is_drawing(s2d_context *gc, const char *call) {
    return gc && (gc->accepts_drawing || (s2di_report_wrong_moment(gc, call), false));
}

/* False, with a report, while a mesh is being recorded. */
bool s2di_check_not_recording(s2d_context *gc, const char *call);

#endif
