/* GraphicsContexts on WebGL2. A headless one has a canvas that is not in the page. */
#include <emscripten/html5.h>

#include "platform/browser/browser.h"
#include "platform/browser/webgl_calls.h"
#include "platform/headless.h"

static int handle_of(const void *pointer) {
    return (int)(intptr_t)pointer;
}

static bool make_current(void *handle) {
    return emscripten_webgl_make_context_current((EMSCRIPTEN_WEBGL_CONTEXT_HANDLE)handle_of(handle)) ==
           EMSCRIPTEN_RESULT_SUCCESS;
}

static void release(void) {
    emscripten_webgl_make_context_current(0);
}

static void destroy(void *handle) {
    s2di_js_destroy_context(handle_of(handle));
}

static bool was_lost(void *handle) {
    return s2di_js_context_was_lost(handle_of(handle));
}

static bool renew(void **handle) {
    return s2di_js_renew_context(handle_of(*handle));
}

s2d_context *s2di_webgl_context_create(s2di_env *env, const char *call, const s2d_context_desc *desc, int handle,
                                       bool offscreen) {
    if (handle == 0) {
        s2di_report(env, S2D_ERROR_PLATFORM, call,
                    "there is no WebGL2 here. Run it in a browser, with graphics acceleration turned on.");
        return NULL;
    }
    const s2di_platform platform = {.handle = (void *)(intptr_t)handle, /* NOLINT(performance-no-int-to-ptr) */
                                    .make_current = make_current,
                                    .release = release,
                                    .destroy = destroy,
                                    .was_lost = was_lost,
                                    .renew = renew,
                                    .offscreen = offscreen};
    s2d_context_desc with_loader = *desc;
    with_loader.get_proc_address = s2di_find_webgl_call;
    s2di_release_current();
    make_current(platform.handle);
    s2d_context *gc = s2di_context_create(call, &with_loader, &platform);
    if (!gc)
        destroy(platform.handle);
    return gc;
}

s2d_context *s2di_headless_create(s2di_env *env, const char *call, const s2d_context_desc *desc) {
    return s2di_webgl_context_create(env, call, desc, s2di_js_create_hidden_context(), true);
}
