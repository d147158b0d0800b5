/* What GLFW does not say about Wayland. */
#ifndef S2DI_GLFW_WAYLAND_H
#define S2DI_GLFW_WAYLAND_H

#include "platform/glfw/context.h"

bool s2di_is_wayland(void);

/* The monitor under the middle of the window, or NULL if the compositor has not shown it within a fifth of a second.
 * It delivers GLFW's events meanwhile. */
GLFWmonitor *s2di_wayland_monitor_under(GLFWwindow *handle);

#endif
