#include "platform/glfw_context.h"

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
    glfwDestroyWindow(handle);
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
    glfwWindowHint(GLFW_AUTO_ICONIFY,
                   GLFW_FALSE); /* fullscreen keeps the video mode, so it need not get out of the way */
    GLFWwindow *handle = glfwCreateWindow(desc->width, desc->height, desc->title, NULL, NULL);
    glfwDefaultWindowHints();
    return handle;
}

s2d_context *s2di_glfw_context_create(s2di_env *env, const char *call, const s2d_window_desc *desc, bool offscreen) {
    if (!glfwInit()) {
        s2di_report(env, S2D_ERROR_PLATFORM, call, "cannot reach a display (%s). Run it on a desktop%s.", last_error(),
                    offscreen ? "" : ", or set S2D_CAPTURE=out.png to save a picture instead");
        return NULL;
    }
    s2di_release_current();
    GLFWwindow *handle = create_window(desc);
    if (!handle || !make_current(handle)) {
        s2di_report(env, S2D_ERROR_PLATFORM, call, "cannot open a window with %s (%s). Update the graphics driver.",
                    desc->context.gles ? "OpenGL ES 3.0" : "OpenGL 3.3", last_error());
        glfwDestroyWindow(handle);
        return NULL;
    }
    s2d_context_desc with_loader = desc->context;
    with_loader.get_proc_address = glfwGetProcAddress;
    s2d_context *gc =
        s2di_context_create(call, &with_loader, &(s2di_platform){handle, make_current, release, destroy, offscreen});
    if (!gc)
        glfwDestroyWindow(handle);
    return gc;
}
