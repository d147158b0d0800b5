#include "platform/glfw/context.h"

/* GLFW's hints and its list of windows are global, and headless contexts come and go on any thread. */
/* NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables) */
#ifdef _WIN32
#include <windows.h>
static SRWLOCK glfw_lock = SRWLOCK_INIT;
#define LOCK_GLFW() AcquireSRWLockExclusive(&glfw_lock)
#define UNLOCK_GLFW() ReleaseSRWLockExclusive(&glfw_lock)
#else
#include <pthread.h>
static pthread_mutex_t glfw_lock = PTHREAD_MUTEX_INITIALIZER;
#define LOCK_GLFW() pthread_mutex_lock(&glfw_lock)
#define UNLOCK_GLFW() pthread_mutex_unlock(&glfw_lock)
#endif
/* NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables) */

/* On these GLFW keeps a fullscreen window above all others, so it must get out of the way by itself. Elsewhere it can
 * stay in view while the user works on another monitor. */
#if defined(_WIN32) || defined(__APPLE__)
enum { FULLSCREEN_IS_TOPMOST = true };
#else
enum { FULLSCREEN_IS_TOPMOST = false };
#endif

static bool make_current(void *handle) {
    if (glfwGetCurrentContext() == handle)
        return true;
    glfwMakeContextCurrent(handle);
    return glfwGetCurrentContext() == handle;
}

static void release(void) {
    glfwMakeContextCurrent(NULL);
}

static void destroy(void *handle) {
    LOCK_GLFW();
    glfwDestroyWindow(handle);
    UNLOCK_GLFW();
}

/* Asked for, not heard through GLFW's error callback, which is the host's. */
static const char *last_error(void) {
    const char *description;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

static GLFWwindow *create_window(const s2d_window_desc *desc) {
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    if (desc->context.gles) {
        glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
    } else {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    }
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_RESIZABLE, !desc->fixed_size);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, FULLSCREEN_IS_TOPMOST);
    glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, GLFW_LOSE_CONTEXT_ON_RESET);
    GLFWwindow *handle = glfwCreateWindow(desc->width, desc->height, desc->title, NULL, NULL);
    if (!handle) { /* not every driver can tell of resets */
        glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, GLFW_NO_ROBUSTNESS);
        handle = glfwCreateWindow(desc->width, desc->height, desc->title, NULL, NULL);
    }
    glfwDefaultWindowHints();
    return handle;
}

bool s2di_glfw_renew(void **handle) {
    GLFWwindow *old = *handle;
    int width, height;
    glfwGetWindowSize(old, &width, &height);
    const s2d_window_desc desc = {.title = "",
                                  .width = S2DI_MAX(width, 1),
                                  .height = S2DI_MAX(height, 1),
                                  .fixed_size = !glfwGetWindowAttrib(old, GLFW_RESIZABLE),
                                  .context.gles = glfwGetWindowAttrib(old, GLFW_CLIENT_API) == GLFW_OPENGL_ES_API};
    LOCK_GLFW();
    GLFWwindow *renewed = create_window(&desc);
    UNLOCK_GLFW();
    if (renewed) {
        destroy(old);
        *handle = renewed;
    }
    return renewed != NULL;
}

s2d_context *s2di_glfw_context_create(s2di_env *env, const char *call, const s2d_window_desc *desc, bool offscreen) {
#ifdef __APPLE__
    if (!pthread_main_np()) {
        s2di_report(env, S2D_ERROR_PLATFORM, call, "macOS makes GL contexts only on the main thread. Call it there.");
        return NULL;
    }
#endif
    s2di_release_current();
    LOCK_GLFW();
    const bool has_display = glfwInit();
    GLFWwindow *handle = has_display ? create_window(desc) : NULL;
    UNLOCK_GLFW();
    if (!has_display) {
        s2di_report(env, S2D_ERROR_PLATFORM, call, "cannot reach a display (%s). Run it on a desktop%s.", last_error(),
                    offscreen ? "" : ", or set S2D_CAPTURE=out.png to save a picture instead");
        return NULL;
    }
    if (!handle || !make_current(handle)) {
        s2di_report(env, S2D_ERROR_PLATFORM, call, "cannot open a window with %s (%s). Update the graphics driver.",
                    desc->context.gles ? "OpenGL ES 3.0" : "OpenGL 3.3", last_error());
        destroy(handle);
        return NULL;
    }
    s2d_context_desc with_loader = desc->context;
    with_loader.get_proc_address = glfwGetProcAddress;
    s2d_context *gc = s2di_context_create(
        call, &with_loader,
        &(s2di_platform){handle, make_current, release, destroy, .offscreen = offscreen, .renew = s2di_glfw_renew});
    if (!gc)
        destroy(handle);
    return gc;
}
