/* The GraphicsContext: it holds the current state, decides when to flush, and draws each batch with that state.
 *
 * Transforms here end in device pixels of the current surface, counted from its top left, and so do the vertices that
 * the library writes. */
#ifndef S2DI_CONTEXT_H
#define S2DI_CONTEXT_H

#include <simple2d/clip.h>
#include <simple2d/context.h>

#include "base/pool.h"
#include "base/simd.h"
#include "gl/buffers.h"
#include "renderer/renderer.h"

enum { S2DI_MAX_TRANSFORMS = 256, S2DI_MAX_SCOPES = 128, S2DI_MAX_MASKS = 16, S2DI_MAX_ITEMS = 1 << 28 };

typedef struct s2di_program s2di_program;
typedef struct s2di_effect s2di_effect;
typedef struct s2di_atlas s2di_atlas;
typedef struct s2di_recorder s2di_recorder;
typedef struct s2di_gl_host_state s2di_gl_host_state;

/* A GL context that the library owns. Zero stands for a host's. */
typedef struct {
    void *handle;
    bool (*make_current)(void *handle); /* asks the platform first, and does nothing if it is current */
    void (*release)(void);              /* leaves this thread with no context of this platform */
    void (*destroy)(void *handle);      /* may be NULL; not called if creating the GraphicsContext fails */
    bool offscreen;                     /* it has no framebuffer of its own */
} s2di_platform;

/* Where drawing lands. */
typedef struct {
    s2di_gl_surface surface;
    s2di_texture *texture; /* behind the surface; NULL for a window or a host's framebuffer */
    s2di_box clip;
    s2d_transform base; /* from the viewport's units: a scale and an offset */
    s2d_vec2 size;      /* of the viewport, in units */
} s2di_canvas;

typedef struct {
    s2d_transform transform, world;
} s2di_placement;

/* The current transform and clip, ready for the vector code. Pairs repeat: (x, y, x, y). */
typedef struct {
    s2di_v4 diagonal, skew, offset;    /* (a, d), (c, b) and (tx, ty) */
    s2di_v4 clip_near, clip_far;       /* its top left and bottom right corners */
    s2di_v4 clip_sum, clip_difference; /* the far corner plus, and less, the near one */
    bool skewed;                       /* b or c is not 0 */
} s2di_view;

typedef struct {
    uint32_t mode; /* as s2di_set_blend takes it */
    s2di_gl_blend gl;
    /* A vertex's `additive` is masked by the first and raised to the second. That way S2D_BLEND_ADD is a vertex value
     * too, and switching between it and S2D_BLEND_ALPHA changes no GL state. Both sit where they do in a tail. */
    uint64_t additive_mask, additive_floor;
} s2di_blend;

typedef enum {
    S2DI_SCOPE_STATE,
    S2DI_SCOPE_TARGET,
    S2DI_SCOPE_CLIP,
    S2DI_SCOPE_VIEWPORT,
    S2DI_SCOPE_CAMERA,
    S2DI_SCOPE_MASK_SHAPE, /* between s2d_begin_mask and s2d_push_mask */
    S2DI_SCOPE_MASK,
    S2DI_SCOPE_MESH,
} s2di_scope_kind;

/* One push, and what its pop may need to bring back. */
typedef struct {
    s2di_scope_kind kind;
    bool failed; /* it only waits for its pop */
    bool masked; /* it holds the innermost mask */
    s2di_canvas canvas;
    s2di_placement placement;
    size_t transform_depth, transform_floor;
    uint32_t blend_mode;
    uint64_t effect_id;
    s2di_v4 params;
} s2di_scope;

typedef struct {
    s2di_texture *coverage, *backups[2]; /* made on first use, and kept; a backup for each s2d_pixel_format */
    s2di_texture *backup;                /* the one in use */
    s2d_mask_side side;
    bool engaged;       /* its shape is done */
    s2di_canvas canvas; /* what it masks */
} s2di_mask;

/* A kind of object that users hold by handle, or of state that a layer above core keeps in the context. `release` frees
 * the object and what it alone owns. When a context is destroyed, its objects are released in any order, then its
 * modules, then its textures, so `release` must reach other objects through their ids. */
typedef struct {
    const char *noun; /* for messages: "font" */
    void (*release)(s2d_context *gc, void *object);
} s2di_object_type;

/* The first member of every object and module. */
typedef struct {
    const s2di_object_type *type;
    uint64_t id;
} s2di_object;

typedef enum { S2DI_MODULE_SHAPES, S2DI_MODULE_TEXT, S2DI_MODULE_OVERLAY, S2DI_MODULE_COUNT } s2di_module_index;

enum { S2DI_TURN_STEPS = 256, S2DI_SCRATCH_BYTES = sizeof(float) * 4 * S2DI_MAX_TEXTURE_SIZE };

struct s2d_context {
    s2di_renderer renderer;
    s2di_pool textures;
    s2di_view view;
    s2di_v4 params;
    s2di_blend blend;
    s2di_effect *effect; /* never NULL: a program set alone brings its default effect */
    s2di_program *program;
    s2di_placement placement;
    s2di_canvas canvas;

    /* What the GPU applies to the pending batch: nothing, unless its layout hides the position from us. */
    s2d_transform batch_transform;
    bool batch_is_transformed;
    bool surface_is_bound;
    uint64_t revision, matrix_revision; /* the last number given out, and the one that names the current matrices */

    bool in_frame, in_raw_gl;
    bool gl_is_shared; /* other code may change GL state between our frames */
    uint64_t frame_number;
    s2d_stats stats;
    s2di_recorder *recorder; /* NULL unless a mesh is being recorded */

    s2di_gl_stream vertex_stream, index_stream;
    s2di_gl_buffer quad_indices;
    size_t vertex_buffer_bytes, index_buffer_bytes;
    uint32_t texture_slots;
    s2di_program *sprite_program, *geometry_program;
    s2di_texture *white, *offscreen;
    s2di_atlas *atlas; /* NULL if disabled */
    s2di_pool objects;
    s2di_object *modules[S2DI_MODULE_COUNT];
    S2DI_ARRAY(void *) watched_programs;
    s2di_gl_host_state *host_state;
    bool host_state_is_saved;
    void *scratch; /* S2DI_SCRATCH_BYTES, for pixels on their way in or out */

    size_t transform_depth, transform_floor, transform_overflow;
    size_t scope_depth, scope_overflow, mask_depth;
    s2di_placement transforms[S2DI_MAX_TRANSFORMS];
    s2di_scope scopes[S2DI_MAX_SCOPES];
    s2di_mask masks[S2DI_MAX_MASKS];
    s2di_v4 turns[S2DI_TURN_STEPS]; /* (cos, sin, -sin, cos) around the circle */

    const char *release_call; /* NULL, unless something else owns the context */
    s2di_platform platform;
    s2d_gl_proc (*get_proc_address)(const char *name);
    s2di_gl gl;
    s2di_env env;
};

S2DI_INLINE s2di_env *s2di_env_of(s2d_context *gc) {
    return &gc->env;
}

/* current.c */

/* Releases the owned GL context that this thread last made current. Call it before creating another: EGL and GLX
 * cannot both be current. */
void s2di_release_current(void);

/* Makes an owned context current by asking the platform. False, with a report, if it cannot be. */
bool s2di_make_current(s2d_context *gc, const char *call);

/* Put these two around any GL work other than a flush, and do not nest them. Outside a frame, the second gives the
 * host its framebuffer back. */
s2di_gl *s2di_use_gl(s2d_context *gc);
void s2di_leave_gl(s2d_context *gc);

/* The context that this thread last did GL work for. It mirrors GL's own per-thread state, because asking the platform
 * costs more than a whole flush. */
extern S2DI_THREAD_LOCAL const s2d_context *s2di_current_context;

/* Enough before GL work in the middle of a frame. */
S2DI_INLINE void s2di_keep_current(s2d_context *gc) {
    if (S2DI_UNLIKELY(s2di_current_context != gc))
        s2di_use_gl(gc);
}

/* For a context on its way out. */
void s2di_forget_current(const s2d_context *gc);

/* frame.c */

/* The size need not be whole units, as a window's often is not at a ratio of 1.5. */
void s2di_begin_frame(s2d_context *gc, const char *call, s2d_vec2 size, float pixel_ratio);

S2DI_COLD void s2di_report_wrong_moment(s2d_context *gc, const char *call);

/* Whether drawing and state calls are welcome now. */
S2DI_INLINE bool s2di_is_welcome(const s2d_context *gc) {
    return (gc->in_frame || gc->recorder) && !gc->in_raw_gl;
}

/* False, with a report, between s2d_begin_raw_gl and s2d_end_raw_gl. `gc` may be NULL. */
S2DI_INLINE bool s2di_is_outside_raw_gl(s2d_context *gc, const char *call) {
    return gc && (!gc->in_raw_gl || (s2di_report_wrong_moment(gc, call), false));
}

/* s2di_is_welcome, with a report if they are not. `gc` may be NULL. */
S2DI_INLINE bool s2di_is_drawing(s2d_context *gc, const char *call) {
    return gc && (s2di_is_welcome(gc) || (s2di_report_wrong_moment(gc, call), false));
}

/* flush.c */

/* Draws the pending batch, if any, and empties the slots. */
void s2di_flush(s2d_context *gc, s2d_flush_reason reason);

/* Fits the empty Renderer to the current program, and to the streams or the recorder. */
void s2di_configure_renderer(s2d_context *gc);

/* objects.c */

/* Zeroed, and registered under a new id. */
void *s2di_object_create(s2d_context *gc, const char *call, const s2di_object_type *type, size_t bytes);

/* Frees the id, then calls the type's `release`. */
void s2di_object_destroy(s2d_context *gc, void *object);

S2DI_COLD void s2di_report_handle(s2d_context *gc, const char *call, const char *noun, uint64_t id);

/* NULL, silently, for a bad id. */
S2DI_INLINE void *s2di_object_find(const s2d_context *gc, const s2di_object_type *type, uint64_t id) {
    s2di_object *object = s2di_pool_find(&gc->objects, id);
    return object && object->type == type ? object : NULL;
}

/* NULL, with a report, for a bad id. `gc` may be NULL. */
S2DI_INLINE void *s2di_object_get(s2d_context *gc, const char *call, const s2di_object_type *type, uint64_t id) {
    void *object = gc ? s2di_object_find(gc, type, id) : NULL;
    if (gc && !object)
        s2di_report_handle(gc, call, type->noun, id);
    return object;
}

/* All of a public destroy call, for an object that the pending batch cannot depend on. */
void s2di_object_destroy_by_id(s2d_context *gc, const char *call, const s2di_object_type *type, uint64_t id);

/* The module's state, zeroed on first use. */
void *s2di_module(s2d_context *gc, const char *call, s2di_module_index index, const s2di_object_type *type,
                  size_t bytes);

#endif
