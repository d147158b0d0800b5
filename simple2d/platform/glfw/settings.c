#include "platform/glfw/desktop.h"

#include "platform/glfw/wayland.h"

enum { USUAL_REFRESH_RATE = 60 };

static int fastest_refresh_rate(s2d_window *window) {
    int rate = 0;
    s2d_monitor monitor;
    for (int number = 1; s2di_desktop_describe_monitor(window, number, &monitor); number++)
        rate = S2DI_MAX(rate, monitor.refresh_rate);
    return rate > 0 ? rate : USUAL_REFRESH_RATE;
}

/* Before GLFW 3.5, a swap on Wayland waits for as long as the window is hidden. Wayland never tears, so there the clock
 * can stand in for vsync. */
static void apply_vsync(s2d_window *window) {
    int major, minor;
    glfwGetVersion(&major, &minor, NULL);
    const bool by_clock = window->settings.vsync && s2di_is_wayland() && major == 3 && minor < 5;
    window->refresh_period = by_clock ? S2DI_SECOND / fastest_refresh_rate(window) : 0;
    if (s2di_make_current(window->gc, "s2d_window_set_vsync"))
        glfwSwapInterval(window->settings.vsync && !by_clock);
}

static void fill_monitor(s2d_window *window) {
    GLFWwindow *handle = window->glfw_handle;
    s2di_desktop *desktop = s2di_desktop_of(window);
    GLFWmonitor *monitor = s2di_desktop_monitor(window->settings.monitor);
    if (!monitor)
        monitor = s2di_desktop_monitor_under(handle);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (!mode || monitor == glfwGetWindowMonitor(handle))
        return;
    if (!glfwGetWindowMonitor(handle)) {
        if (!s2di_is_wayland())
            glfwGetWindowPos(handle, &desktop->x, &desktop->y);
        glfwGetWindowSize(handle, &desktop->width, &desktop->height);
    }
    glfwSetWindowMonitor(handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

static void apply_fullscreen(s2d_window *window) {
    const s2di_desktop *desktop = s2di_desktop_of(window);
    if (window->settings.fullscreen)
        fill_monitor(window);
    else if (glfwGetWindowMonitor(window->glfw_handle))
        glfwSetWindowMonitor(window->glfw_handle, NULL, desktop->x, desktop->y, desktop->width, desktop->height,
                             GLFW_DONT_CARE);
    apply_vsync(window); /* some drivers forget it with the change */
}

static void apply_monitor(s2d_window *window) {
    GLFWwindow *handle = window->glfw_handle;
    s2di_desktop *desktop = s2di_desktop_of(window);
    GLFWmonitor *monitor = s2di_desktop_monitor(window->settings.monitor);
    if (!monitor)
        return;
    const bool fullscreen = glfwGetWindowMonitor(handle) != NULL;
    if (!fullscreen)
        glfwGetWindowSize(handle, &desktop->width, &desktop->height);
    int left, top, width, height;
    glfwGetMonitorWorkarea(monitor, &left, &top, &width, &height);
    desktop->x = left + S2DI_MAX(width - desktop->width, 0) / 2;
    desktop->y = top + S2DI_MAX(height - desktop->height, 0) / 2;
    if (fullscreen)
        apply_fullscreen(window);
    else if (!s2di_is_wayland())
        glfwSetWindowPos(handle, desktop->x, desktop->y);
}

static int in_coordinates(const s2d_window *window, int units) {
    return (int)ceilf((float)units * s2di_desktop_of(window)->coordinates_per_unit);
}

/* In fullscreen GLFW would change the video mode, so the size waits for the way back. */
static void resize(s2d_window *window, int width, int height) {
    s2di_desktop *desktop = s2di_desktop_of(window);
    desktop->width = width;
    desktop->height = height;
    if (!glfwGetWindowMonitor(window->glfw_handle))
        glfwSetWindowSize(window->glfw_handle, width, height);
}

/* GLFW obeys a limit only if both of its sides are given. */
static void apply_min_size(s2d_window *window) {
    const int least_width = S2DI_MAX(in_coordinates(window, window->settings.min_width), 1);
    const int least_height = S2DI_MAX(in_coordinates(window, window->settings.min_height), 1);
    glfwSetWindowSizeLimits(window->glfw_handle, least_width, least_height, GLFW_DONT_CARE, GLFW_DONT_CARE);
    int width = s2di_desktop_of(window)->width, height = s2di_desktop_of(window)->height;
    if (!glfwGetWindowMonitor(window->glfw_handle) && !glfwGetWindowAttrib(window->glfw_handle, GLFW_ICONIFIED))
        glfwGetWindowSize(window->glfw_handle, &width, &height);
    if (width < least_width || height < least_height)
        resize(window, S2DI_MAX(width, least_width), S2DI_MAX(height, least_height));
}

static void apply_cursor(s2d_window *window) {
    static const int shapes[S2D_CURSOR_NOT_ALLOWED + 1] = {
        [S2D_CURSOR_TEXT] = GLFW_IBEAM_CURSOR,
        [S2D_CURSOR_CROSSHAIR] = GLFW_CROSSHAIR_CURSOR,
        [S2D_CURSOR_HAND] = GLFW_HAND_CURSOR,
        [S2D_CURSOR_RESIZE_X] = GLFW_HRESIZE_CURSOR,
        [S2D_CURSOR_RESIZE_Y] = GLFW_VRESIZE_CURSOR,
#ifdef GLFW_RESIZE_ALL_CURSOR
        [S2D_CURSOR_RESIZE_NWSE] = GLFW_RESIZE_NWSE_CURSOR,
        [S2D_CURSOR_RESIZE_NESW] = GLFW_RESIZE_NESW_CURSOR,
        [S2D_CURSOR_MOVE] = GLFW_RESIZE_ALL_CURSOR,
        [S2D_CURSOR_NOT_ALLOWED] = GLFW_NOT_ALLOWED_CURSOR,
#endif
    };
    const s2d_cursor cursor = window->settings.cursor;
    s2di_desktop *desktop = s2di_desktop_of(window);
    glfwSetInputMode(window->glfw_handle, GLFW_CURSOR,
                     cursor == S2D_CURSOR_LOCKED   ? GLFW_CURSOR_DISABLED
                     : cursor == S2D_CURSOR_HIDDEN ? GLFW_CURSOR_HIDDEN
                                                   : GLFW_CURSOR_NORMAL);
    if (shapes[cursor] && !desktop->cursors[cursor])
        desktop->cursors[cursor] = glfwCreateStandardCursor(shapes[cursor]);
    /* A cursor that the program made through GLFW outlasts being hidden. */
    if (shapes[cursor] || desktop->shows_shape)
        glfwSetCursor(window->glfw_handle, desktop->cursors[cursor]);
    desktop->shows_shape = shapes[cursor] != 0;
    if (!window->queue.has_mouse) { /* the jump is taken now, so that it swallows no move */
        desktop->heard_mouse = false;
        s2di_desktop_sample_mouse(window);
    }
}

static void apply_icon(s2d_window *window) {
    const s2d_image *icon = &window->settings.icon;
    if (!s2di_is_wayland())
        glfwSetWindowIcon(window->glfw_handle, icon->pixels != NULL,
                          &(GLFWimage){icon->width, icon->height, (unsigned char *)icon->pixels});
}

void s2di_desktop_apply(s2d_window *window, s2di_window_setting setting) {
    const s2di_window_settings *settings = &window->settings;
    switch (setting) {
    case S2DI_SET_TITLE:
        glfwSetWindowTitle(window->glfw_handle, settings->title);
        break;
    case S2DI_SET_SIZE:
        resize(window, in_coordinates(window, settings->width), in_coordinates(window, settings->height));
        break;
    case S2DI_SET_MIN_SIZE:
        apply_min_size(window);
        break;
    case S2DI_SET_FULLSCREEN:
        apply_fullscreen(window);
        break;
    case S2DI_SET_MONITOR:
        apply_monitor(window);
        break;
    case S2DI_SET_VSYNC:
        apply_vsync(window);
        break;
    case S2DI_SET_CURSOR:
        apply_cursor(window);
        break;
    case S2DI_SET_ICON:
        apply_icon(window);
        break;
    case S2DI_SET_CLIPBOARD:
        glfwSetClipboardString(window->glfw_handle, settings->clipboard);
        break;
    }
}
