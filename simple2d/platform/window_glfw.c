/* The backend for a window on the desktop. GLFW counts in screen coordinates, which are pixels on Windows and X11, and
 * drawing units on macOS and Wayland. */
#include "platform/window.h"

#include <string.h>

#include "platform/glfw_context.h"

_Static_assert(S2D_KEY_MENU == GLFW_KEY_LAST && S2D_GAMEPAD_LEFT == GLFW_GAMEPAD_BUTTON_LAST, "the values are GLFW's");

static s2di_input *gathered_by(GLFWwindow *handle) {
    s2d_window *window = glfwGetWindowUserPointer(handle);
    return &window->gathered;
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode, (void)modifiers;
    if (key < 0 || key >= S2DI_KEYS)
        return;
    s2di_button *button = &gathered_by(handle)->keys[key];
    s2di_button_set(button, action != GLFW_RELEASE);
    if (action == GLFW_REPEAT)
        *button |= S2DI_REPEATED;
}

static void on_character(GLFWwindow *handle, unsigned code_point) {
    s2di_input_type(gathered_by(handle), code_point);
}

static void on_mouse_button(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    if (button >= 0 && button < S2DI_MOUSE_BUTTONS)
        s2di_button_set(&gathered_by(handle)->mouse_buttons[button], action != GLFW_RELEASE);
}

static void on_scroll(GLFWwindow *handle, double x, double y) {
    s2di_input *input = gathered_by(handle);
    input->wheel.x += (float)x;
    input->wheel.y += (float)y;
}

/* GLFW's ids also go to wheels, pedals and other joysticks, so the first gamepad need not be id 0. */
static void number_gamepad(s2d_window *window, int id) {
    int *free_number = NULL;
    for (int i = S2D_MAX_GAMEPADS - 1; i >= 0; i--) {
        if (window->glfw.joysticks[i] == id + 1)
            return;
        if (window->glfw.joysticks[i] == 0)
            free_number = &window->glfw.joysticks[i];
    }
    if (free_number && glfwJoystickIsGamepad(id))
        *free_number = id + 1;
}

static void poll_gamepads(s2d_window *window) {
    for (int id = 0; id <= GLFW_JOYSTICK_LAST; id++)
        number_gamepad(window, id);
    for (int i = 0; i < S2D_MAX_GAMEPADS; i++) {
        GLFWgamepadstate state;
        if (window->glfw.joysticks[i] != 0 && glfwGetGamepadState(window->glfw.joysticks[i] - 1, &state)) {
            s2di_raw_gamepad raw;
            memcpy(raw.buttons, state.buttons, sizeof raw.buttons);
            memcpy(raw.axes, state.axes, sizeof raw.axes);
            s2di_input_set_gamepad(&window->gathered, i, &raw);
        } else {
            window->glfw.joysticks[i] = 0;
            s2di_input_set_gamepad(&window->gathered, i, NULL);
        }
    }
}

static float pixel_ratio(GLFWwindow *handle) {
    float scale;
    glfwGetWindowContentScale(handle, &scale, NULL);
    return scale > 0 ? scale : 1;
}

static float coordinates_per_unit(GLFWwindow *handle) {
    int width, pixel_width;
    glfwGetWindowSize(handle, &width, NULL);
    glfwGetFramebufferSize(handle, &pixel_width, NULL);
    return pixel_ratio(handle) * (width > 0 && pixel_width > 0 ? (float)width / (float)pixel_width : 1);
}

static s2di_window_shape poll(s2d_window *window) {
    GLFWwindow *handle = window->glfw.handle;
    glfwPollEvents();
    window->closing |= glfwWindowShouldClose(handle) != 0;
    glfwSetWindowShouldClose(handle, GLFW_FALSE);
    window->settings.fullscreen = glfwGetWindowMonitor(handle) != NULL;
    poll_gamepads(window);

    double x, y;
    glfwGetCursorPos(handle, &x, &y);
    const float scale = coordinates_per_unit(handle);
    s2di_input_move_mouse(&window->gathered, (s2d_vec2){(float)x / scale, (float)y / scale});

    s2di_window_shape shape = {0, 0, pixel_ratio(handle), glfwGetWindowAttrib(handle, GLFW_FOCUSED) != 0};
    if (!glfwGetWindowAttrib(handle, GLFW_ICONIFIED))
        glfwGetFramebufferSize(handle, &shape.pixel_width, &shape.pixel_height);
    return shape;
}

/* EGL swaps only the current context's surface. */
static void present(s2d_window *window) {
    if (s2di_make_current(window->gc, "s2d_window_end_frame"))
        glfwSwapBuffers(window->glfw.handle);
}

static GLFWmonitor *monitor_at(int x, int y) {
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        int left, top;
        glfwGetMonitorPos(monitors[i], &left, &top);
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        if (mode && x >= left && y >= top && x < left + mode->width && y < top + mode->height)
            return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

static void apply_vsync(s2d_window *window) {
    if (s2di_make_current(window->gc, "s2d_window_set_vsync"))
        glfwSwapInterval(window->settings.vsync);
}

static void apply_fullscreen(s2d_window *window) {
    GLFWwindow *handle = window->glfw.handle;
    if (window->settings.fullscreen == (glfwGetWindowMonitor(handle) != NULL))
        return;
    if (window->settings.fullscreen) {
        glfwGetWindowPos(handle, &window->glfw.x, &window->glfw.y);
        glfwGetWindowSize(handle, &window->glfw.width, &window->glfw.height);
        GLFWmonitor *monitor =
            monitor_at(window->glfw.x + window->glfw.width / 2, window->glfw.y + window->glfw.height / 2);
        const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
        if (mode)
            glfwSetWindowMonitor(handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    } else {
        glfwSetWindowMonitor(handle, NULL, window->glfw.x, window->glfw.y, window->glfw.width, window->glfw.height,
                             GLFW_DONT_CARE);
    }
    apply_vsync(window); /* some drivers forget it with the change */
}

/* In fullscreen GLFW would change the video mode, so the size waits for the way back. */
static void apply_size(s2d_window *window) {
    const float scale = coordinates_per_unit(window->glfw.handle);
    window->glfw.width = (int)ceilf((float)window->settings.width * scale);
    window->glfw.height = (int)ceilf((float)window->settings.height * scale);
    if (!glfwGetWindowMonitor(window->glfw.handle))
        glfwSetWindowSize(window->glfw.handle, window->glfw.width, window->glfw.height);
}

static void apply(s2d_window *window, s2di_window_setting setting) {
    const int cursor_modes[] = {GLFW_CURSOR_NORMAL, GLFW_CURSOR_HIDDEN, GLFW_CURSOR_DISABLED};
    switch (setting) {
    case S2DI_SET_TITLE:
        glfwSetWindowTitle(window->glfw.handle, window->settings.title);
        break;
    case S2DI_SET_SIZE:
        apply_size(window);
        break;
    case S2DI_SET_FULLSCREEN:
        apply_fullscreen(window);
        break;
    case S2DI_SET_VSYNC:
        apply_vsync(window);
        break;
    case S2DI_SET_CURSOR:
        glfwSetInputMode(window->glfw.handle, GLFW_CURSOR, cursor_modes[window->settings.cursor]);
        break;
    }
}

bool s2di_window_open(s2d_window *window, const char *call, const s2d_window_desc *desc) {
    static const s2di_window_backend backend = {poll, present, apply, NULL};
    window->backend = &backend;
    window->clock = s2di_system_clock();
    window->gc = s2di_glfw_context_create(&window->env, call, desc, false);
    if (!window->gc)
        return false;
    GLFWwindow *handle = window->glfw.handle = s2di_platform_handle(window->gc);
    glfwGetWindowSize(handle, &window->glfw.width, &window->glfw.height);
    glfwSetWindowUserPointer(handle, window);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_character);
    glfwSetMouseButtonCallback(handle, on_mouse_button);
    glfwSetScrollCallback(handle, on_scroll);
    glfwShowWindow(handle);
    apply_fullscreen(window);
    apply_vsync(window);
    return true;
}
