/* The part of a context that textures and programs need: GL, handles, and one hook up to whatever draws with them.
 * A context starts with it, so the layers below the GraphicsContext never see the rest. */
#ifndef S2DI_RESOURCES_H
#define S2DI_RESOURCES_H

#include "base/pool.h"
#include "gl/device.h"

enum { S2DI_MAX_ITEMS = 1 << 28, S2DI_SCRATCH_BYTES = sizeof(float) * 4 * S2DI_MAX_TEXTURE_SIZE };

typedef struct s2di_texture s2di_texture;
typedef struct s2di_program s2di_program;
typedef struct s2di_effect s2di_effect;
typedef struct s2di_atlas s2di_atlas;

/* A GL context that the library owns. Zero stands for a host's. */
typedef struct {
    void *handle;
    bool (*make_current)(void *handle); /* asks the platform first, and does nothing if it is current */
    void (*release)(void);              /* leaves this thread with no context of this platform */
    void (*destroy)(void *handle);      /* may be NULL; not called if creating the GraphicsContext fails */
    bool offscreen;                     /* it has no framebuffer of its own */
    bool (*was_lost)(void *handle);     /* NULL: GL is asked */
    bool (*renew)(void **handle);       /* replaces a lost one; false if that cannot be done yet; may be NULL */
} s2di_platform;

/* A kind of object that users hold by handle, or of state that an upper layer keeps in the context. `release` frees the
 * object and what it alone owns. When a context is destroyed, its objects are released in any order, then its modules,
 * then its textures, so `release` must reach other objects through their ids. */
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

typedef enum {
    S2DI_CHANGE_TEXTURE,       /* its texels, size or settings, or its end */
    S2DI_CHANGE_UNIFORM,       /* of an effect */
    S2DI_CHANGE_SAMPLER,       /* of an effect */
    S2DI_CHANGE_PROGRAM,       /* it is about to be rebuilt */
    S2DI_CHANGE_EFFECT_ENDING, /* it is about to be destroyed */
} s2di_change;

typedef struct {
    s2di_pool textures, objects;
    struct {
        s2di_object header;
        void *object;
    } recent; /* the last that was found: most calls name it again, and then need not wait for the pool */
    s2di_object *modules[S2DI_MODULE_COUNT];

    /* "I am about to change": whatever is pending must be drawn with `subject` as it is now. */
    void (*will_change)(s2d_context *gc, s2di_change change, const void *subject);

    uint64_t revision;                     /* the last number given out to name a value that GL may hold */
    uint64_t frame_number, restored_frame; /* the second is the first after a lost context, or 0 */
    uint64_t unsettled_frame;              /* the last that drew something which looks better once it stands still */
    uint32_t texture_slots;
    s2di_texture *white;
    s2di_atlas *atlas; /* NULL if disabled */
    s2di_program *sprite_program, *geometry_program;
    S2DI_ARRAY(void *) watched_programs;
    void *scratch; /* S2DI_SCRATCH_BYTES, for pixels on their way in or out */

    /* Whose turn it is with GL. */
    bool in_frame, in_raw_gl;
    bool gl_is_shared; /* other code may change GL state between our frames */
    bool canvas_is_bound;
    s2di_platform platform;
    s2d_gl_proc (*get_proc_address)(const char *name);
    s2di_gl gl;
    s2di_env env;
} s2di_resources;

S2DI_INLINE s2di_resources *s2di_resources_of(const s2d_context *gc) {
    return (s2di_resources *)gc;
}

S2DI_INLINE s2di_env *s2di_env_of(s2d_context *gc) {
    return &s2di_resources_of(gc)->env;
}

/* Only for what it knows, or between s2di_use_gl and s2di_leave_gl. */
S2DI_INLINE s2di_gl *s2di_gl_of(const s2d_context *gc) {
    return &s2di_resources_of(gc)->gl;
}

S2DI_INLINE uint64_t s2di_frame_number(const s2d_context *gc) {
    return s2di_resources_of(gc)->frame_number;
}

S2DI_INLINE uint64_t s2di_next_revision(s2d_context *gc) {
    return ++s2di_resources_of(gc)->revision;
}

S2DI_INLINE void s2di_will_change(s2d_context *gc, s2di_change change, const void *subject) {
    s2di_resources_of(gc)->will_change(gc, change, subject);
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

/* objects.c */

/* Zeroed, and registered under a new id. */
void *s2di_object_create(s2d_context *gc, const char *call, const s2di_object_type *type, size_t bytes);

/* Frees the id, then calls the type's `release`. */
void s2di_object_destroy(s2d_context *gc, void *object);

S2DI_COLD void s2di_report_handle(s2d_context *gc, const char *call, const char *noun, uint64_t id);

/* NULL, silently, for a bad id. */
S2DI_INLINE void *s2di_object_find(const s2d_context *gc, const s2di_object_type *type, uint64_t id) {
    s2di_resources *resources = s2di_resources_of(gc);
    if (S2DI_LIKELY(resources->recent.header.id == id && resources->recent.header.type == type))
        return resources->recent.object;
    s2di_object *object = s2di_pool_find(&resources->objects, id);
    if (!object || object->type != type)
        return NULL;
    resources->recent.header = *object;
    return resources->recent.object = object;
}

/* NULL, with a report, for a bad id. `gc` may be NULL. */
S2DI_INLINE void *s2di_object_get(s2d_context *gc, const char *call, const s2di_object_type *type, uint64_t id) {
    void *object = gc ? s2di_object_find(gc, type, id) : NULL;
    if (gc && !object)
        s2di_report_handle(gc, call, type->noun, id);
    return object;
}

/* Walks the objects of one type: start `*position` at 0. NULL at the end. */
void *s2di_object_next(const s2d_context *gc, const s2di_object_type *type, size_t *position);

/* All of a public destroy call. */
void s2di_object_destroy_by_id(s2d_context *gc, const char *call, const s2di_object_type *type, uint64_t id);

/* The module's state, zeroed on first use. */
void *s2di_module(s2d_context *gc, const char *call, s2di_module_index index, const s2di_object_type *type,
                  size_t bytes);

/* NULL before its first use. */
S2DI_INLINE void *s2di_module_find(const s2d_context *gc, s2di_module_index index) {
    return s2di_resources_of(gc)->modules[index];
}

#endif
