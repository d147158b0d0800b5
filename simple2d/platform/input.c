#include "platform/input.h"

#include "platform/window.h"

#define DEAD_ZONE 0.15f

enum { DOWN = S2DI_HELD | S2DI_PRESSED };

void s2di_button_set(s2di_button *button, bool held) {
    if (held != ((*button & S2DI_HELD) != 0))
        *button = (s2di_button)((*button ^ S2DI_HELD) | (held ? S2DI_PRESSED : S2DI_RELEASED));
}

void s2di_input_type(s2di_input *input, uint32_t code_point) {
    const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    size_t following = (size_t)(code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    if (input->typed_count + following + 1 >= S2DI_TYPED_BYTES)
        return;
    input->typed[input->typed_count++] = (char)(leads[following] | code_point >> 6 * following);
    while (following-- > 0)
        input->typed[input->typed_count++] = (char)(0x80 | (code_point >> 6 * following & 0x3F));
    input->typed[input->typed_count] = 0;
}

void s2di_input_move_mouse(s2di_input *input, s2d_vec2 position) {
    if (input->has_mouse) {
        input->mouse_delta.x += position.x - input->mouse.x;
        input->mouse_delta.y += position.y - input->mouse.y;
    }
    input->mouse = position;
    input->has_mouse = true;
}

/* It grows from 0 at the dead zone's edge, so a slow walk is still possible. */
static s2d_vec2 stick(float x, float y) {
    const float length = hypotf(x, y);
    if (length <= DEAD_ZONE)
        return (s2d_vec2){0, 0};
    const float scale = (S2DI_MIN(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
    return (s2d_vec2){x * scale, y * scale};
}

/* A trigger rests at -1, but GLFW gives exactly 0 for one that the pad lacks. */
static float trigger(float axis) {
    return axis == 0 ? 0 : (axis + 1) / 2;
}

void s2di_input_set_gamepad(s2di_input *input, int gamepad, const s2di_raw_gamepad *raw) {
    for (int i = 0; i < S2DI_GAMEPAD_BUTTONS; i++)
        s2di_button_set(&input->gamepad_buttons[gamepad][i], raw && raw->buttons[i]);
    input->gamepads[gamepad] = (s2d_gamepad){0};
    if (raw)
        input->gamepads[gamepad] =
            (s2d_gamepad){true, stick(raw->axes[0], raw->axes[1]), stick(raw->axes[2], raw->axes[3]),
                          trigger(raw->axes[4]), trigger(raw->axes[5])};
}

static void keep_held(s2di_button *buttons, size_t count) {
    for (size_t i = 0; i < count; i++)
        buttons[i] &= S2DI_HELD;
}

void s2di_input_take(s2di_input *gathered, s2di_input *frame) {
    *frame = *gathered;
    keep_held(gathered->keys, S2DI_KEYS);
    keep_held(gathered->mouse_buttons, S2DI_MOUSE_BUTTONS);
    for (int i = 0; i < S2D_MAX_GAMEPADS; i++)
        keep_held(gathered->gamepad_buttons[i], S2DI_GAMEPAD_BUTTONS);
    gathered->mouse_delta = gathered->wheel = (s2d_vec2){0, 0};
    gathered->typed_count = 0;
    gathered->typed[0] = 0;
}

static bool exists(const s2d_window *window, const char *call, const char *noun, int value, int count) {
    return window && ((value >= 0 && value < count) ||
                      S2DI_FAIL(s2di_env_of(window->gc), S2D_ERROR_ARGUMENT, call,
                                "there is no %s %d. They run from 0 to %d.", noun, value, count - 1));
}

static bool key_has(const s2d_window *window, const char *call, s2d_key key, int bits) {
    return exists(window, call, "key", (int)key, S2DI_KEYS) && (window->input.keys[key] & bits) != 0;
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
    return window ? window->input.typed : "";
}

static bool mouse_has(const s2d_window *window, const char *call, s2d_mouse_button button, int bits) {
    return exists(window, call, "mouse button", (int)button, S2DI_MOUSE_BUTTONS) &&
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

static bool gamepad_has(const s2d_window *window, const char *call, int gamepad, s2d_gamepad_button button, int bits) {
    return exists(window, call, "gamepad", gamepad, S2D_MAX_GAMEPADS) &&
           exists(window, call, "gamepad button", (int)button, S2DI_GAMEPAD_BUTTONS) &&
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
    return exists(window, __func__, "gamepad", gamepad, S2D_MAX_GAMEPADS) ? window->input.gamepads[gamepad]
                                                                          : (s2d_gamepad){0};
}
