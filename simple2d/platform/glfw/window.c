#include "platform/glfw/desktop.h"

#include <simple2d/recovery.h>

#include "platform/glfw/wayland.h"

/* GLFW has one queue for all windows, so a wait on one must end for any. */
static s2d_window *open_windows; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

static s2di_window_shape read_shape(GLFWwindow *handle) {
    s2di_window_shape shape = {.focused = glfwGetWindowAttrib(handle, GLFW_FOCUSED) != 0};
    glfwGetWindowContentScale(handle, &shape.pixel_ratio, NULL);
    if (!(shape.pixel_ratio > 0))
        shape.pixel_ratio = 1;
    if (!glfwGetWindowAttrib(handle, GLFW_ICONIFIED))
        glfwGetFramebufferSize(handle, &shape.pixel_width, &shape.pixel_height);
    return shape;
}

static void follow_scale(s2d_window *window, s2di_window_shape shape) {
#ifdef __APPLE__
    const float scale = 1;
    (void)shape;
#else
    const float scale = s2di_is_wayland() ? 1 : shape.pixel_ratio;
#endif
    s2di_desktop *desktop = s2di_desktop_of(window);
    if (scale == desktop->coordinates_per_unit)
        return;
    desktop->coordinates_per_unit = scale;
    if (window->settings.min_width > 0 || window->settings.min_height > 0)
        s2di_desktop_apply(window, S2DI_SET_MIN_SIZE);
}

static s2di_window_shape poll(s2d_window *window) {
    GLFWwindow *handle = window->glfw_handle;
    glfwPollEvents();
    window->closing |= glfwWindowShouldClose(handle) != 0;
    glfwSetWindowShouldClose(handle, GLFW_FALSE);
    window->settings.fullscreen = glfwGetWindowMonitor(handle) != NULL;
    const s2di_window_shape shape = read_shape(handle);
    follow_scale(window, shape);
    s2di_desktop_sample_gamepads(window);
    s2di_desktop_sample_mouse(window);
    return shape;
}

/* EGL swaps only the current context's surface. */
static void present(s2d_window *window) {
    if (s2di_make_current(window->gc, "s2d_window_end_frame"))
        glfwSwapBuffers(window->glfw_handle);
}

static bool has_news(s2d_window *window) {
    s2di_desktop_sample_gamepads(window);
    if (s2di_window_has_news(window) || glfwWindowShouldClose(window->glfw_handle))
        return true;
    const s2di_window_shape now = read_shape(window->glfw_handle), last = window->shape;
    return now.pixel_width != last.pixel_width || now.pixel_height != last.pixel_height ||
           now.pixel_ratio != last.pixel_ratio || now.focused != last.focused;
}

/* GLFW's own wait also ends for events that mean nothing to a program, such as a buffer coming back. */
static bool wait_for_news(s2d_window *window, int64_t deadline) {
    glfwPollEvents();
    for (;;) {
        for (s2d_window *open = open_windows; open; open = s2di_desktop_of(open)->next)
            if (has_news(open))
                return true;
        const double seconds = s2di_window_seconds_to_sleep(window, deadline);
        if (seconds <= 0)
            return false;
        glfwWaitEventsTimeout(seconds);
    }
}

static void wake(s2d_window *window) {
    (void)window;
    glfwPostEmptyEvent();
}

static const char *clipboard(s2d_window *window) {
    const char *text = glfwGetClipboardString(window->glfw_handle);
    return text ? text : "";
}

static void destroy(s2d_window *window) {
    s2di_desktop *desktop = s2di_desktop_of(window);
    s2d_window **link = &open_windows;
    while (*link != window)
        link = &s2di_desktop_of(*link)->next;
    *link = desktop->next;
    for (size_t i = 0; i < S2DI_COUNT(desktop->cursors); i++)
        if (desktop->cursors[i])
            glfwDestroyCursor(desktop->cursors[i]);
    s2di_free(&window->env, desktop);
}

/* Wayland puts a window on a monitor, and so gives it a scale, only once it has a picture. */
static void show_first_picture(s2d_window *window, const char *call) {
    int width, height;
    glfwGetFramebufferSize(window->glfw_handle, &width, &height);
    s2di_begin_frame(window->gc, call, (s2d_vec2){(float)width, (float)height}, 1);
    s2d_clear(window->gc, (s2d_color){0, 0, 0, 255});
    s2d_end_frame(window->gc);
    present(window);
    s2di_wayland_monitor_under(window->glfw_handle);
}

/* Makes the context's new GLFW window the one that `window` describes, and shows it. */
static void attach(s2d_window *window, const char *call) {
    GLFWwindow *handle = window->glfw_handle = s2di_platform_handle(window->gc);
    s2di_desktop *desktop = s2di_desktop_of(window);
    glfwGetWindowSize(handle, &desktop->width, &desktop->height);
    s2di_desktop_listen(window);
    desktop->coordinates_per_unit = 0;
    follow_scale(window, read_shape(handle));
    s2di_desktop_apply(window, S2DI_SET_MONITOR);
    glfwShowWindow(handle);
    s2di_desktop_apply(window, S2DI_SET_VSYNC);
    if (s2di_is_wayland() && !s2d_context_is_lost(window->gc))
        show_first_picture(window, call);
    s2di_desktop_apply(window, S2DI_SET_FULLSCREEN);
}

/* After a lost context, a new window takes the old one's place. */
static bool renew(void **handle) {
    s2d_window *window = glfwGetWindowUserPointer(*handle);
    s2di_desktop *desktop = s2di_desktop_of(window);
    const bool is_placed = !s2di_is_wayland();
    if (!glfwGetWindowMonitor(*handle) && !glfwGetWindowAttrib(*handle, GLFW_ICONIFIED)) {
        glfwGetWindowSize(*handle, &desktop->width, &desktop->height);
        if (is_placed)
            glfwGetWindowPos(*handle, &desktop->x, &desktop->y);
    }
    if (!s2di_glfw_renew(handle))
        return false;
    glfwSetWindowSize(*handle, desktop->width, desktop->height);
    if (is_placed)
        glfwSetWindowPos(*handle, desktop->x, desktop->y);
    window->glfw_handle = *handle;
    desktop->shows_shape = false;
    s2di_queue_release_all(window);
    s2di_desktop_apply(window, S2DI_SET_TITLE);
    s2di_desktop_apply(window, S2DI_SET_CURSOR);
    if (window->settings.icon.pixels)
        s2di_desktop_apply(window, S2DI_SET_ICON);
    attach(window, "s2d_window_begin_frame");
    return true;
}

bool s2di_window_open(s2d_window *window, const char *call, const s2d_window_desc *desc) {
    static const s2di_window_backend backend = {
        .poll = poll,
        .present = present,
        .apply = s2di_desktop_apply,
        .destroy = destroy,
        .wait = wait_for_news,
        .wake = wake,
        .clipboard = clipboard,
        .key_character = s2di_desktop_key_character,
        .monitor = s2di_desktop_describe_monitor,
    };
    s2di_desktop *desktop = window->backend_data = s2di_allocate(&window->env, call, 1, sizeof *desktop);
    if (!desktop)
        return false;
    desktop->next = open_windows;
    open_windows = window;
    window->backend = &backend;
    window->clock = s2di_system_clock();
    s2d_window_desc sized = *desc;
    sized.width = window->settings.width;
    sized.height = window->settings.height;
    window->gc = s2di_glfw_context_create(&window->env, call, &sized, false);
    if (!window->gc)
        return false;
    s2di_resources_of(window->gc)->platform.renew = renew;
    attach(window, call);
    return true;
}
