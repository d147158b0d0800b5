/* The public questions about a frame's input. */
#include "platform/window.h"

enum { DOWN = S2DI_HELD | S2DI_PRESSED };

bool s2di_input_has(const s2d_window *window, const char *call, const char *noun, int value, int count) {
    return window && ((value >= 0 && value < count) ||
                      S2DI_FAIL(s2di_env_of(window->gc), S2D_ERROR_ARGUMENT, call,
                                "there is no %s %d. They run from 0 to %d.", noun, value, count - 1));
}

static bool key_has(const s2d_window *window, const char *call, s2d_key key, int bits) {
    return s2di_input_has(window, call, "key", (int)key, S2DI_KEYS) && (window->input.keys[key] & bits) != 0;
}

bool s2d_key_down(const s2d_window *window, s2d_key key) {
    return key_has(window, __func__, key, DOWN);
}

bool s2d_key_pressed(const s2d_window *window, s2d_key key) {
    return key_has(window, __func__, key, S2DI_PRESSED);
}

bool s2d_key_released(const s2d_window *window, s2d_key key) {
    return key_has(window, __func__, key, S2DI_RELEASED);
}

bool s2d_key_repeated(const s2d_window *window, s2d_key key) {
    return key_has(window, __func__, key, S2DI_PRESSED | S2DI_REPEATED);
}

const char *s2d_typed_text(const s2d_window *window) {
    return window && window->input.typed.count > 0 ? window->input.typed.items : "";
}

static bool mouse_has(const s2d_window *window, const char *call, s2d_mouse_button button, int bits) {
    return s2di_input_has(window, call, "mouse button", (int)button, S2DI_MOUSE_BUTTONS) &&
           (window->input.mouse_buttons[button] & bits) != 0;
}

bool s2d_mouse_down(const s2d_window *window, s2d_mouse_button button) {
    return mouse_has(window, __func__, button, DOWN);
}

bool s2d_mouse_pressed(const s2d_window *window, s2d_mouse_button button) {
    return mouse_has(window, __func__, button, S2DI_PRESSED);
}

bool s2d_mouse_released(const s2d_window *window, s2d_mouse_button button) {
    return mouse_has(window, __func__, button, S2DI_RELEASED);
}

s2d_vec2 s2d_mouse_position(const s2d_window *window) {
    return window ? window->input.mouse : (s2d_vec2){0, 0};
}

s2d_vec2 s2d_mouse_delta(const s2d_window *window) {
    return window ? window->input.mouse_delta : (s2d_vec2){0, 0};
}

s2d_vec2 s2d_mouse_wheel(const s2d_window *window) {
    return window ? window->input.wheel : (s2d_vec2){0, 0};
}

const char *s2d_dropped_file(const s2d_window *window, size_t index) {
    return window && index < window->input.dropped.count ? window->input.dropped.items[index] : NULL;
}

int s2d_touch_count(const s2d_window *window) {
    return window ? window->input.touch_count : 0;
}

s2d_touch s2d_get_touch(const s2d_window *window, int index) {
    if (window && (index < 0 || index >= window->input.touch_count))
        s2di_report(s2di_env_of(window->gc), S2D_ERROR_ARGUMENT, __func__,
                    "there is no touch %d. Pass an index below s2d_touch_count, which is %d.", index,
                    window->input.touch_count);
    else if (window)
        return window->input.touches[index];
    return (s2d_touch){0};
}

const s2d_event *s2d_get_event(const s2d_window *window, size_t index) {
    return window && index < window->input.events.count ? &window->input.events.items[index] : NULL;
}

static bool gamepad_has(const s2d_window *window, const char *call, int gamepad, s2d_gamepad_button button, int bits) {
    return s2di_input_has(window, call, "gamepad", gamepad, S2D_MAX_GAMEPADS) &&
           s2di_input_has(window, call, "gamepad button", (int)button, S2DI_GAMEPAD_BUTTONS) &&
           (window->input.gamepad_buttons[gamepad][button] & bits) != 0;
}

bool s2d_gamepad_down(const s2d_window *window, int gamepad, s2d_gamepad_button button) {
    return gamepad_has(window, __func__, gamepad, button, DOWN);
}

bool s2d_gamepad_pressed(const s2d_window *window, int gamepad, s2d_gamepad_button button) {
    return gamepad_has(window, __func__, gamepad, button, S2DI_PRESSED);
}

bool s2d_gamepad_released(const s2d_window *window, int gamepad, s2d_gamepad_button button) {
    return gamepad_has(window, __func__, gamepad, button, S2DI_RELEASED);
}

s2d_gamepad s2d_get_gamepad(const s2d_window *window, int gamepad) {
    return s2di_input_has(window, __func__, "gamepad", gamepad, S2D_MAX_GAMEPADS) ? window->input.gamepads[gamepad]
                                                                                  : (s2d_gamepad){0};
}
