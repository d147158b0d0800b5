/* Whose turn it is with GL: among the library's contexts, and between the library and a host. */
#include "resources/resources.h"

/* NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): they mirror what GL itself keeps for each thread */
S2DI_THREAD_LOCAL const s2d_context *s2di_current_context;
static S2DI_THREAD_LOCAL void (*release_owned)(void);
/* NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables) */

void s2di_release_current(void) {
    if (release_owned)
        release_owned();
    release_owned = NULL;
    s2di_current_context = NULL;
}

void s2di_forget_current(const s2d_context *gc) {
    if (s2di_resources_of(gc)->platform.handle)
        release_owned = NULL;
    s2di_current_context = NULL;
}

bool s2di_make_current(s2d_context *gc, const char *call) {
    const s2di_platform *platform = &s2di_resources_of(gc)->platform;
    s2di_current_context = NULL;
    if (platform->handle) {
        if (release_owned != platform->release)
            s2di_release_current();
        if (!platform->make_current(platform->handle))
            return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_PLATFORM, call,
                             "cannot make the GL context current. Use a context only on the thread that created it, "
                             "and not after a fork.");
        release_owned = platform->release;
    }
    s2di_current_context = gc;
    return true;
}

s2di_gl *s2di_use_gl(s2d_context *gc) {
    s2di_gl *gl = s2di_gl_of(gc);
    s2di_resources *resources = s2di_resources_of(gc);
    /* Two guests can share one GL context. */
    const bool had_the_last_word = s2di_current_context == gc && resources->in_frame && !resources->in_raw_gl;
    if (!had_the_last_word)
        s2di_make_current(gc, "simple2d");
    /* A query is dear in a browser, and a canvas of ours has only its own framebuffer. */
    const bool is_our_canvas = gl->webgl && resources->platform.handle;
    if (resources->gl_is_shared && !resources->in_frame && !is_our_canvas)
        s2di_gl_note_host(gl);
    if (resources->gl_is_shared && !had_the_last_word)
        s2di_gl_take_over(gl);
    resources->canvas_is_bound = false;
    return gl;
}

void s2di_leave_gl(s2d_context *gc) {
    if (s2di_resources_of(gc)->gl_is_shared && !s2di_resources_of(gc)->in_frame)
        s2di_gl_step_aside(s2di_gl_of(gc));
}
