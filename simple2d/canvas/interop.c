/* Sharing a GL context with other code. */
#include <simple2d/interop.h>

#ifdef __EMSCRIPTEN__
#include <emscripten/html5.h>
#endif

#include "canvas/mask_bounds.h"
#include "gl/host_state.h"
#include "texture/atlas.h"

static bool is_between_frames(s2d_context *gc, const char *call) {
    return gc &&
           (!gc->resources.in_frame ||
            S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_STATE, call, "a frame is open. Call it outside the frame.")) &&
           s2di_make_current(gc, call);
}

void s2d_save_gl_state(s2d_context *gc) {
    if (!is_between_frames(gc, __func__))
        return;
    if (!gc->host_state)
        gc->host_state = s2di_allocate(s2di_env_of(gc), __func__, 1, sizeof *gc->host_state);
    if (!gc->host_state)
        return;
    s2di_gl_save_host_state(&gc->resources.gl, gc->host_state);
    gc->host_state_is_saved = gc->resources.gl_is_shared = true;
}

void s2d_restore_gl_state(s2d_context *gc) {
    if (!is_between_frames(gc, __func__))
        return;
    if (gc->host_state_is_saved)
        s2di_gl_restore_host_state(&gc->resources.gl, gc->host_state);
    else
        s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, __func__, "no state is saved. Call s2d_save_gl_state first.");
    gc->host_state_is_saved = false;
}

void s2d_begin_raw_gl(s2d_context *gc) {
    if (!s2di_is_drawing(gc, __func__) || !s2di_check_not_recording(gc, __func__))
        return;
    s2di_flush(gc, S2D_FLUSH_REQUESTED);
    s2di_note_unmeasured_drawing(gc);
    s2di_gl *gl = s2di_use_gl(gc);
    s2di_gl_set_surface(gl, &gc->canvas.surface, gc->canvas.clip);
    s2di_gl_unbind(gl);
    gc->resources.in_raw_gl = gc->resources.gl_is_shared = true;
    s2di_update_moment(gc);
}

void s2d_end_raw_gl(s2d_context *gc) {
    if (!gc || gc->frame_was_refused)
        return;
    if (!gc->resources.in_raw_gl) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, __func__,
                    "there is nothing to end. Call s2d_begin_raw_gl first.");
        return;
    }
    s2di_use_gl(gc);
    gc->resources.in_raw_gl = false;
    s2di_update_moment(gc);
}

s2d_gl_proc s2d_get_gl_proc(s2d_context *gc, const char *name) {
    if (!gc || !S2DI_REQUIRE(s2di_env_of(gc), __func__, name) || !s2di_make_current(gc, __func__))
        return NULL;
    gc->resources.gl_is_shared = true;
#ifdef __EMSCRIPTEN__
    if (gc->resources.platform.handle) /* whose own loader knows only what the library calls */
        return __extension__(s2d_gl_proc) emscripten_webgl_get_proc_address(name);
#endif
    return gc->resources.get_proc_address(name);
}

s2d_texture s2d_texture_wrap_gl(s2d_context *gc, uint32_t gl_name, const s2d_texture_desc *desc) {
    return s2di_texture_handle(gc ? s2di_texture_wrap(gc, __func__, gl_name, desc) : NULL);
}

uint32_t s2d_texture_gl_name(s2d_context *gc, s2d_texture texture) {
    s2di_texture *found = s2di_texture_get(gc, __func__, texture);
    if (!found)
        return 0;
    s2di_texture_will_change(gc, found);
    s2di_atlas_remove(gc, found);
    if (!found->is_shared) {
        found->is_shared = true;
        s2di_texture_did_change(gc, found);
    }
    return found->gl.name;
}
