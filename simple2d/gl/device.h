/* One GL context: its function table, what it can do, and a cache of its state so that nothing is set twice. */
#ifndef S2DI_GL_DEVICE_H
#define S2DI_GL_DEVICE_H

#include <glad/gl.h>

#include <simple2d/state.h>

#include "base/env.h"
#include "base/maths.h"

enum { S2DI_TEXTURE_UNITS = 16, S2DI_MAX_TEXTURE_SIZE = 16384 };

/* A s2d_custom_blend, four bits to a field, so that it compares in one step. */
typedef uint32_t s2di_gl_blend;

#define S2DI_GL_BLEND(source_color, destination_color, source_alpha, destination_alpha)                                \
    ((s2di_gl_blend)(source_color) | (s2di_gl_blend)(destination_color) << 4 | (s2di_gl_blend)(source_alpha) << 8 |    \
     (s2di_gl_blend)(destination_alpha) << 12)
#define S2DI_GL_EQUATIONS(color, alpha) ((s2di_gl_blend)(color) << 16 | (s2di_gl_blend)(alpha) << 20)
#define S2DI_GL_OVER                                                                                                   \
    S2DI_GL_BLEND(S2D_FACTOR_ONE, S2D_FACTOR_ONE_MINUS_SOURCE_ALPHA, S2D_FACTOR_ONE, S2D_FACTOR_ONE_MINUS_SOURCE_ALPHA)
#define S2DI_GL_REPLACE S2DI_GL_BLEND(S2D_FACTOR_ONE, S2D_FACTOR_ZERO, S2D_FACTOR_ONE, S2D_FACTOR_ZERO)

/* Something to draw on. */
typedef struct {
    uint32_t framebuffer;
    int width, height;
    bool bottom_up;       /* a window or a host's framebuffer; ours keep the top row first */
    int shift_x, shift_y; /* where the framebuffer starts, in GL's coordinates, if it holds only part of the picture */
} s2di_gl_surface;

static inline s2di_box s2di_gl_whole(const s2di_gl_surface *surface) {
    return (s2di_box){0, 0, surface->width, surface->height};
}

/* From the picture's pixels, which count from the top, to the framebuffer's own. */
static inline s2di_box s2di_gl_box(const s2di_gl_surface *surface, s2di_box box) {
    const int x = box.x0 - surface->shift_x;
    const int y = (surface->bottom_up ? surface->height - box.y1 : box.y0) - surface->shift_y;
    return (s2di_box){x, y, x + box.x1 - box.x0, y + box.y1 - box.y0};
}

/* The same picture, of which `framebuffer` holds only `part`. */
static inline s2di_gl_surface s2di_gl_partial_surface(s2di_gl_surface surface, uint32_t framebuffer, s2di_box part) {
    const s2di_box held = s2di_gl_box(&surface, part);
    surface.framebuffer = framebuffer;
    surface.shift_x += held.x0;
    surface.shift_y += held.y0;
    return surface;
}

/* From GL 4.5, which a host may use to turn clip space over. */
enum { S2DI_GL_CLIP_ORIGIN = 0x935C, S2DI_GL_CLIP_DEPTH_MODE = 0x935D, S2DI_GL_NEGATIVE_ONE_TO_ONE = 0x935E };
typedef void(GLAD_API_PTR *s2di_gl_clip_control)(GLenum origin, GLenum depth);

/* All bits set means "unknown". */
typedef struct {
    uint32_t program, vertex_array, framebuffer, active_unit, scissor_test, blend_enabled, transfers_are_plain;
    s2di_gl_blend blend;
    uint32_t textures[S2DI_TEXTURE_UNITS];
    s2di_box viewport, scissor;
} s2di_gl_cache;

typedef struct {
    s2di_gl_cache cache;
    bool es, compatibility_profile, has_buffer_storage, has_debug, labels_flushes;
    bool webgl, lost;
    bool draws_half_floats, es_switches_srgb, host_had_srgb;
    bool host_has_samples; /* not asked on ES, which has no switch for them; Zink has one and ignores it */
    bool canvas_is_plain;  /* WebGL's own framebuffer, which never changes, was found to have one sample a pixel */
    bool indexes_samplers; /* see shaders/select.glsl */
    int max_texture_size;
    uint32_t host_draw_framebuffer, host_read_framebuffer;
    int host_viewport[4];
    s2di_gl_clip_control clip_control;            /* NULL before GL 4.5 */
    uint32_t copy_framebuffer;                    /* for reading from a texture */
    uint32_t halving_program, empty_vertex_array; /* for gl/mipmaps.c; 0 until it needs them */
    uint64_t buffer_serial, last_lost_serial;     /* buffers up to the second went with an earlier GL context */
    GLenum(GLAD_API_PTR *reset_status)(void);     /* NULL unless the context reports resets */
    char renderer[128], version[128];
    GladGLContext api;
} s2di_gl;

/* Also for a new GL context in place of a lost one. */
bool s2di_gl_open(s2di_gl *gl, s2di_env *env, const char *call, s2d_gl_proc (*get_proc_address)(const char *));
void s2di_gl_close(s2di_gl *gl);

/* Asks the driver, and sets `lost`. A lost context ignores every call, so ask only when an answer makes no sense. */
bool s2di_gl_is_lost(s2di_gl *gl);

/* Stands for an object that was made while the context was lost. */
enum { S2DI_GL_LOST_NAME = INT32_MAX };

/* Forgets the cache, and sets everything else that could change a draw. */
void s2di_gl_take_over(s2di_gl *gl);

/* The same for what only changes pixels on their way in or out. Call it before each transfer. */
void s2di_gl_prepare_transfer(s2di_gl *gl);

/* Notes the host's framebuffers and viewport, for s2di_gl_step_aside. */
void s2di_gl_note_host(s2di_gl *gl);

/* Unbinds what the host's next calls could spoil or trip over. */
void s2di_gl_unbind(s2di_gl *gl);

/* The same, and puts back what was noted. */
void s2di_gl_step_aside(s2di_gl *gl);

/* The switches that must have a certain value while we draw. Returns how many there are. */
typedef struct {
    uint32_t name;
    bool enabled;
} s2di_gl_switch;
enum { S2DI_GL_MAX_SWITCHES = 32 };
size_t s2di_gl_list_switches(const s2di_gl *gl, s2di_gl_switch out[S2DI_GL_MAX_SWITCHES]);

/* The same for pixel transfers. */
typedef struct {
    uint32_t name;
    int value;
} s2di_gl_pixel_store;
enum { S2DI_GL_MAX_PIXEL_STORES = 10 };
size_t s2di_gl_list_pixel_stores(const s2di_gl *gl, const s2di_gl_pixel_store **out);

static inline int s2di_gl_get(s2di_gl *gl, uint32_t name) {
    GLint value = 0;
    gl->api.GetIntegerv(name, &value);
    return value;
}

static inline void s2di_gl_turn(s2di_gl *gl, uint32_t name, bool enabled) {
    (enabled ? gl->api.Enable : gl->api.Disable)(name);
}

/* Binds the surface, with a viewport over all of it and the scissor on `clip`, which counts from the top. */
void s2di_gl_set_surface(s2di_gl *gl, const s2di_gl_surface *surface, s2di_box clip);
void s2di_gl_clear(s2di_gl *gl, const float rgba[4]);

typedef enum { S2DI_GL_BUFFER, S2DI_GL_TEXTURE, S2DI_GL_FRAMEBUFFER, S2DI_GL_PROGRAM } s2di_gl_object;

/* For frame debuggers. Without KHR_debug the first does nothing; the others need `labels_flushes`. */
void s2di_gl_label(s2di_gl *gl, s2di_gl_object kind, uint32_t name, const char *label);
void s2di_gl_push_group(s2di_gl *gl, const char *label);
void s2di_gl_pop_group(s2di_gl *gl);

void s2di_gl_change_blend(s2di_gl *gl, s2di_gl_blend blend);
void s2di_gl_change_texture(s2di_gl *gl, uint32_t unit, uint32_t texture);

S2DI_INLINE void s2di_gl_set_blend(s2di_gl *gl, s2di_gl_blend blend) {
    if (gl->cache.blend != blend)
        s2di_gl_change_blend(gl, blend);
}

S2DI_INLINE void s2di_gl_set_texture(s2di_gl *gl, uint32_t unit, uint32_t texture) {
    if (gl->cache.textures[unit] != texture)
        s2di_gl_change_texture(gl, unit, texture);
}

S2DI_INLINE void s2di_gl_set_program(s2di_gl *gl, uint32_t program) {
    if (gl->cache.program != program)
        gl->api.UseProgram(gl->cache.program = program);
}

S2DI_INLINE void s2di_gl_set_vertex_array(s2di_gl *gl, uint32_t vertex_array) {
    if (gl->cache.vertex_array != vertex_array)
        gl->api.BindVertexArray(gl->cache.vertex_array = vertex_array);
}

S2DI_INLINE void s2di_gl_set_framebuffer(s2di_gl *gl, uint32_t framebuffer) {
    if (gl->cache.framebuffer != framebuffer)
        gl->api.BindFramebuffer(GL_FRAMEBUFFER, gl->cache.framebuffer = framebuffer);
}

#endif
