#include "platform/glfw/desktop.h"

#include <string.h>

_Static_assert(S2D_KEY_MENU == GLFW_KEY_LAST && S2D_GAMEPAD_LEFT == GLFW_GAMEPAD_BUTTON_LAST &&
                   S2D_MOD_SUPER == GLFW_MOD_SUPER,
               "the values are GLFW's");

/* Without Caps Lock and Num Lock, which a program can have GLFW add. */
static unsigned held(int modifiers) {
    return (unsigned)modifiers & (S2D_MOD_SHIFT | S2D_MOD_CONTROL | S2D_MOD_ALT | S2D_MOD_SUPER);
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    s2di_queue_key(glfwGetWindowUserPointer(handle), (s2d_key)key, action != GLFW_RELEASE, held(modifiers));
}

static void on_character(GLFWwindow *handle, unsigned code_point) {
    s2di_queue_character(glfwGetWindowUserPointer(handle), code_point);
}

static s2d_vec2 in_units(const s2d_window *window, double x, double y) {
    const float scale = s2di_desktop_of(window)->coordinates_per_unit;
    return (s2d_vec2){(float)x / scale, (float)y / scale};
}

static void on_move(GLFWwindow *handle, double x, double y) {
    s2d_window *window = glfwGetWindowUserPointer(handle);
    s2di_desktop *desktop = s2di_desktop_of(window);
    desktop->last_heard_mouse = in_units(window, x, y);
    desktop->heard_mouse = true;
    s2di_queue_move(window, desktop->last_heard_mouse);
}

/* GLFW tells of no move when the mouse comes back in at the very point where it was last heard of. */
static s2d_window *window_under_mouse(GLFWwindow *handle) {
    s2d_window *window = glfwGetWindowUserPointer(handle);
    const s2d_vec2 mouse = window->queue.mouse, size = s2d_window_size(window);
    if (window->settings.cursor != S2D_CURSOR_LOCKED &&
        (mouse.x < 0 || mouse.y < 0 || mouse.x >= size.x || mouse.y >= size.y))
        s2di_queue_move(window, s2di_desktop_of(window)->last_heard_mouse);
    return window;
}

static void on_mouse_button(GLFWwindow *handle, int button, int action, int modifiers) {
    const bool down = action != GLFW_RELEASE;
    s2d_window *window = down ? window_under_mouse(handle) : glfwGetWindowUserPointer(handle);
    s2di_queue_button(window, (s2d_mouse_button)button, down, held(modifiers));
}

static void on_scroll(GLFWwindow *handle, double x, double y) {
    s2di_queue_wheel(window_under_mouse(handle), (s2d_vec2){(float)x, (float)y});
}

static void on_drop(GLFWwindow *handle, int count, const char *paths[]) {
    s2d_window *window = window_under_mouse(handle);
    for (int i = 0; i < count; i++)
        s2di_queue_drop(window, paths[i]);
}

static void on_damage(GLFWwindow *handle) {
    s2d_window *window = glfwGetWindowUserPointer(handle);
    window->stale = true;
}

void s2di_desktop_listen(s2d_window *window) {
    GLFWwindow *handle = window->glfw_handle;
    glfwSetWindowUserPointer(handle, window);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_character);
    glfwSetCursorPosCallback(handle, on_move);
    glfwSetMouseButtonCallback(handle, on_mouse_button);
    glfwSetScrollCallback(handle, on_scroll);
    glfwSetDropCallback(handle, on_drop);
    glfwSetWindowRefreshCallback(handle, on_damage);
}

/* Not while moves are coming in, for the answer could be ahead of them. */
void s2di_desktop_sample_mouse(s2d_window *window) {
    s2di_desktop *desktop = s2di_desktop_of(window);
    if (!desktop->heard_mouse) {
        double x, y;
        glfwGetCursorPos(window->glfw_handle, &x, &y);
        s2di_queue_move(window, in_units(window, x, y));
    }
    desktop->heard_mouse = false;
}

/* GLFW's ids also go to wheels, pedals and other joysticks, so the first gamepad need not be id 0. */
static void number_gamepad(int joysticks[S2D_MAX_GAMEPADS], int id) {
    int *free_number = NULL;
    for (int i = S2D_MAX_GAMEPADS - 1; i >= 0; i--) {
        if (joysticks[i] == id + 1)
            return;
        if (joysticks[i] == 0)
            free_number = &joysticks[i];
    }
    if (free_number && glfwJoystickIsGamepad(id))
        *free_number = id + 1;
}

void s2di_desktop_sample_gamepads(s2d_window *window) {
    int *joysticks = s2di_desktop_of(window)->joysticks;
    for (int id = 0; id <= GLFW_JOYSTICK_LAST; id++)
        number_gamepad(joysticks, id);
    for (int i = 0; i < S2D_MAX_GAMEPADS; i++) {
        GLFWgamepadstate state;
        s2di_raw_gamepad *raw = &window->gamepads[i];
        *raw = (s2di_raw_gamepad){.connected = joysticks[i] != 0 && glfwGetGamepadState(joysticks[i] - 1, &state)};
        if (raw->connected) {
            memcpy(raw->buttons, state.buttons, sizeof raw->buttons);
            memcpy(raw->axes, state.axes, sizeof raw->axes);
        } else {
            joysticks[i] = 0;
        }
    }
}

/* To GLFW, asking about a key that the keyboard lacks is an error. */
const char *s2di_desktop_key_character(s2d_window *window, s2d_key key) {
    (void)window;
    return glfwGetKeyScancode((int)key) >= 0 ? glfwGetKeyName((int)key, 0) : NULL;
}
