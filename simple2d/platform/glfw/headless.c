/* Headless where there is no EGL: a window that is never shown. */
#include "platform/headless.h"

#include "platform/glfw/context.h"

s2d_context *s2di_headless_create(s2di_env *env, const char *call, const s2d_context_desc *desc) {
    const s2d_window_desc hidden = {.title = "", .width = 1, .height = 1, .context = *desc};
    return s2di_glfw_context_create(env, call, &hidden, true);
}
