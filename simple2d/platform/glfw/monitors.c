#include "platform/glfw/desktop.h"

#include <stdio.h>

#include "platform/glfw/wayland.h"

GLFWmonitor *s2di_desktop_monitor(int number) {
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    return number >= 1 && number <= count ? monitors[number - 1] : NULL;
}

static GLFWmonitor *monitor_at_centre(GLFWwindow *handle) {
    int x, y, width, height;
    glfwGetWindowPos(handle, &x, &y);
    glfwGetWindowSize(handle, &width, &height);
    x += width / 2;
    y += height / 2;
    GLFWmonitor *monitor;
    for (int number = 1; (monitor = s2di_desktop_monitor(number)); number++) {
        int left, top;
        glfwGetMonitorPos(monitor, &left, &top);
        const GLFWvidmode *mode = glfwGetVideoMode(monitor);
        if (mode && x >= left && y >= top && x < left + mode->width && y < top + mode->height)
            break;
    }
    return monitor;
}

GLFWmonitor *s2di_desktop_monitor_under(GLFWwindow *handle) {
    GLFWmonitor *monitor = glfwGetWindowMonitor(handle);
    if (!monitor)
        monitor = s2di_is_wayland() ? s2di_wayland_monitor_under(handle) : monitor_at_centre(handle);
    return monitor ? monitor : glfwGetPrimaryMonitor();
}

bool s2di_desktop_describe_monitor(s2d_window *window, int number, s2d_monitor *out) {
    (void)window;
    GLFWmonitor *monitor = s2di_desktop_monitor(number);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (!mode)
        return false;
    *out = (s2d_monitor){.width = mode->width, .height = mode->height, .refresh_rate = mode->refreshRate};
    snprintf(out->name, sizeof out->name, "%s", glfwGetMonitorName(monitor));
    glfwGetMonitorContentScale(monitor, &out->pixel_ratio, NULL);
    return true;
}
