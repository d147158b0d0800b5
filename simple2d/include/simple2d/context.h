/* The GraphicsContext: its life, its frames and its statistics. */
#ifndef S2D_CONTEXT_H
#define S2D_CONTEXT_H

#include <simple2d/error.h>

typedef void (*s2d_gl_proc)(void);

/* `reallocate` has realloc's contract, and frees when `bytes` is 0. It is never asked to free NULL. */
typedef struct {
    void *(*reallocate)(void *memory, size_t bytes, void *user_data);
    void *user_data;
} s2d_allocator;

/* In every *_desc, zero means the default, and a NULL desc means all defaults where that makes sense. */
typedef struct {
    s2d_gl_proc (*get_proc_address)(const char *name); /* for s2d_context_create, e.g. glfwGetProcAddress */
    size_t vertex_buffer_bytes; /* the Renderer's capacity for one batch: 2 MiB by default, at most 64 MiB */
    size_t index_buffer_bytes;  /* 1 MiB by default, at most 64 MiB */
    /* Default: print to stderr. It hears a repeated message once, and again only after s2d_take_error. It must not
     * call the library. */
    void (*on_error)(const s2d_error *error, void *user_data);
    void *user_data;                 /* for on_error and read_file */
    s2d_allocator allocator;         /* default: realloc and free */
    int texture_slots;               /* textures to a batch: 1 to 16, default 16 */
    bool disable_atlas;              /* never copy small textures into shared pages */
    bool disable_persistent_mapping; /* stream by orphaning even where buffers can stay mapped */
    bool gles;                       /* a headless context or a window asks for OpenGL ES 3.0 */
    /* Serves every file that is loaded by path, and those that it names, in place of the disk. It returns the file's
     * size, or -1 if there is none or it cannot be read, and copies it to `buffer` if it fits in `capacity`. It is
     * first called with a capacity of 0. It must not call the library. */
    int64_t (*read_file)(const char *utf8_path, void *buffer, size_t capacity, void *user_data);
} s2d_context_desc;

/* On the caller's current GL context, which must be current for every later call too. NULL on failure, with the cause
 * sent to on_error. Errors: S2D_ERROR_ARGUMENT, S2D_ERROR_LIMIT, S2D_ERROR_PLATFORM (no GL 3.3 or ES 3.0). */
S2D_API s2d_context *s2d_context_create(const s2d_context_desc *desc);

/* Needs no display. It owns its GL context and makes it current when it needs to. Errors: as s2d_context_create. */
S2D_API s2d_context *s2d_context_create_headless(const s2d_context_desc *desc);

/* Errors: S2D_ERROR_STATE (it is a window's, and ends with the window). */
S2D_API void s2d_context_destroy(s2d_context *gc);

typedef struct {
    const char *renderer, *version; /* the driver's own words; they last as long as the context */
    int max_texture_size, texture_slots;
    bool gles, persistent_mapping;
} s2d_context_info;

S2D_API s2d_context_info s2d_get_context_info(const s2d_context *gc);

/* Width and height are in drawing units, and may be 0; the surface has pixel_ratio pixels to a unit. A headless context
 * sizes its own surface to fit. Resets the drawing state and the statistics, and reloads changed shader files.
 * If it fails, the calls up to s2d_end_frame are skipped with no further errors.
 * Errors: S2D_ERROR_ARGUMENT, S2D_ERROR_LIMIT, S2D_ERROR_STATE (the last frame was not ended; it is ended now). */
S2D_API void s2d_begin_frame(s2d_context *gc, int width, int height, float pixel_ratio);

/* Flushes. Errors: S2D_ERROR_STATE (a push without its pop; it is popped now). */
S2D_API void s2d_end_frame(s2d_context *gc);

/* Draws the pending batch, if there is one. */
S2D_API void s2d_flush(s2d_context *gc);

/* Replaces every pixel of the current target that lies within the clip. Flushes. */
S2D_API void s2d_clear(s2d_context *gc, s2d_color color);

/* Device pixels of the current target, top row first, straight alpha. After s2d_end_frame it reads that frame, until
 * the buffers are swapped. Flushes. Errors: S2D_ERROR_ARGUMENT (outside the target). */
S2D_API bool s2d_read_pixels(s2d_context *gc, int x, int y, int width, int height, s2d_color *out);

/* Saves all of the current target. Flushes. Errors: S2D_ERROR_FILE, S2D_ERROR_STATE (the target is empty). */
S2D_API bool s2d_save_png(s2d_context *gc, const char *utf8_path);

typedef enum {
    S2D_FLUSH_BLEND,
    S2D_FLUSH_PROGRAM, /* another program or effect, or one that was destroyed or reloaded */
    S2D_FLUSH_UNIFORM,
    S2D_FLUSH_PRIMITIVE,
    S2D_FLUSH_BUFFER_FULL,
    S2D_FLUSH_TEXTURE_SLOTS,
    S2D_FLUSH_TEXTURE_CHANGE, /* a texture in the batch was updated, changed or destroyed */
    S2D_FLUSH_TRANSFORM,      /* only under a program that takes the transform as a uniform */
    S2D_FLUSH_TARGET,
    S2D_FLUSH_CLIP, /* clips, masks and viewports */
    S2D_FLUSH_CLEAR,
    S2D_FLUSH_READ,
    S2D_FLUSH_MESH,
    S2D_FLUSH_REQUESTED, /* s2d_flush and raw GL */
    S2D_FLUSH_END_FRAME,
    S2D_FLUSH_REASON_COUNT
} s2d_flush_reason;

typedef struct {
    uint32_t draw_calls, quads, vertices, indices;
    uint32_t flushes[S2D_FLUSH_REASON_COUNT]; /* only those that drew something */
} s2d_stats;

/* Since s2d_begin_frame. The pending batch counts towards quads, vertices and indices, and is no draw call yet. */
S2D_API s2d_stats s2d_get_stats(const s2d_context *gc);

/* A few words, such as "buffer full". */
S2D_API const char *s2d_flush_reason_name(s2d_flush_reason reason);

#endif
