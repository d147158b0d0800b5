/* The backend for a window on the desktop. GLFW counts in screen coordinates, which are pixels on Windows and X11, and
 * drawing units on macOS and Wayland. */
#ifndef S2DI_GLFW_DESKTOP_H
#define S2DI_GLFW_DESKTOP_H

#include "platform/glfw/context.h"
#include "platform/window.h"

typedef struct {
    s2d_window *next; /* in the list of all that are open */
    float coordinates_per_unit;
    int x, y, width, height; /* to come back to from fullscreen */
    GLFWcursor *cursors[S2D_CURSOR_NOT_ALLOWED + 1];
    bool shows_shape;
    int joysticks[S2D_MAX_GAMEPADS]; /* GLFW's id, plus 1; 0 is a free number */
    s2d_vec2 last_heard_mouse;
    bool heard_mouse; /* since the last poll */
} s2di_desktop;

static inline s2di_desktop *s2di_desktop_of(const s2d_window *window) {
    return window->backend_data;
}

/* events.c */

void s2di_desktop_listen(s2d_window *window);

/* GLFW has no events for a gamepad, nor for the mouse while it is outside the window. */
void s2di_desktop_sample_gamepads(s2d_window *window);
void s2di_desktop_sample_mouse(s2d_window *window);

const char *s2di_desktop_key_character(s2d_window *window, s2d_key key);

/* settings.c */

void s2di_desktop_apply(s2d_window *window, s2di_window_setting setting);

/* monitors.c */

/* NULL if there is none of that number. */
GLFWmonitor *s2di_desktop_monitor(int number);
GLFWmonitor *s2di_desktop_monitor_under(GLFWwindow *handle);
bool s2di_desktop_describe_monitor(s2d_window *window, int number, s2d_monitor *out);

#endif
