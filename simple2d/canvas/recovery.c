/* Only four things live in GL. Streams are made anew; programs are linked again; textures are refilled from their
 * backups; and buffers upload their own copies when next drawn. Caches are built of these, and need do nothing. */
#include "canvas/recovery.h"

#include <simple2d/recovery.h>

#include "gl/host_state.h"
#include "program/program.h"
#include "texture/backup.h"

/* The new GL context is current and open. Nothing is pending, so nothing flushes. */
static bool rebuild(s2d_context *gc, const char *call) {
    s2di_resources *resources = &gc->resources;
    s2di_gl *gl = s2di_use_gl(gc);
    s2di_gl_take_over(gl);
    const bool has_streams = s2di_gl_stream_open(gl, s2di_env_of(gc), call, &gc->vertex_stream) &&
                             s2di_gl_stream_open(gl, s2di_env_of(gc), call, &gc->index_stream);
    s2di_leave_gl(gc);
    if (!has_streams) {
        gl->lost = true;
        return false;
    }
    gc->sink->supply_memory(gc);
    s2di_restore_textures(gc, call);
    s2di_restore_programs(gc, call);
    gc->canvas.surface.width = gc->canvas.surface.height = 0; /* the last frame went with the old context */
    resources->restored_frame = resources->frame_number + 1;
    return true;
}

static bool reopen(s2d_context *gc, const char *call) {
    s2di_gl *gl = s2di_gl_of(gc);
    gl->lost = true;
    s2di_gl_stream_forget(&gc->vertex_stream);
    s2di_gl_stream_forget(&gc->index_stream);
    return s2di_gl_open(gl, s2di_env_of(gc), call, gc->resources.get_proc_address);
}

bool s2di_recover_if_lost(s2d_context *gc, const char *call) {
    s2di_platform *platform = &gc->resources.platform;
    s2di_gl *gl = s2di_gl_of(gc);
    if (platform->was_lost)
        gl->lost |= platform->was_lost(platform->handle);
    else if (gl->reset_status && !gl->lost && s2di_make_current(gc, call))
        s2di_gl_is_lost(gl);
    if (!gl->lost || !platform->renew || !platform->renew(&platform->handle))
        return s2di_gl_stream_memory(&gc->vertex_stream) && s2di_gl_stream_memory(&gc->index_stream);
    return s2di_make_current(gc, call) && reopen(gc, call) && rebuild(gc, call);
}

bool s2d_context_is_lost(const s2d_context *gc) {
    return gc && s2di_gl_of(gc)->lost;
}

bool s2d_context_restored(const s2d_context *gc) {
    return gc && gc->resources.restored_frame != 0 && gc->resources.restored_frame == gc->resources.frame_number;
}

bool s2d_context_restore(s2d_context *gc) {
    if (!gc)
        return false;
    if (gc->resources.platform.handle)
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_STATE, __func__,
                         "the library owns this GL context, and restores it by itself. Just begin a frame.");
    if (gc->resources.in_frame || gc->accepts_drawing)
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_STATE, __func__, "a frame or a mesh is open. End it first.");
    if (!reopen(gc, __func__))
        return false;
    s2di_gl_host_state host;
    s2di_gl_save_host_state(s2di_gl_of(gc), &host);
    const bool rebuilt = rebuild(gc, __func__);
    s2di_gl_restore_host_state(s2di_gl_of(gc), &host);
    return rebuilt;
}
