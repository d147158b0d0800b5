/* Takes the page's events from input.js to the window's queue. */
#include <float.h>

#include <emscripten/emscripten.h>

#include "platform/browser/browser.h"

/* Where the standard mapping has things, counting its four axes first. */
enum { FIRST_BUTTON = 4, LEFT_TRIGGER = FIRST_BUTTON + 6, RIGHT_TRIGGER, PAD_VALUES = FIRST_BUTTON + 17 };

const char *s2di_browser_take_text(s2d_window *window, size_t bytes) {
    char *text = bytes > 0 ? s2di_reallocate(&window->env, "simple2d", window->backend_data, bytes, 1) : NULL;
    if (text)
        s2di_js_take_text(window->backend_data = text);
    return text;
}

EMSCRIPTEN_KEEPALIVE void s2di_browser_key(s2d_window *window, s2d_key key, bool down, unsigned modifiers) {
    s2di_queue_key(window, key, down, modifiers);
}

EMSCRIPTEN_KEEPALIVE void s2di_browser_character(s2d_window *window, uint32_t code_point) {
    s2di_queue_character(window, code_point);
}

EMSCRIPTEN_KEEPALIVE void s2di_browser_button(s2d_window *window, s2d_mouse_button button, bool down,
                                              unsigned modifiers) {
    s2di_queue_button(window, button, down, modifiers);
}

EMSCRIPTEN_KEEPALIVE void s2di_browser_move(s2d_window *window, float x, float y) {
    s2di_queue_move(window, (s2d_vec2){x, y});
}

EMSCRIPTEN_KEEPALIVE void s2di_browser_wheel(s2d_window *window, float x, float y) {
    s2di_queue_wheel(window, (s2d_vec2){x, y});
}

EMSCRIPTEN_KEEPALIVE void s2di_browser_touch(s2d_window *window, int id, bool began, bool ended, float x, float y) {
    const s2d_event_type later = ended ? S2D_EVENT_TOUCH_UP : S2D_EVENT_TOUCH_MOVE;
    s2di_queue_touch(window, began ? S2D_EVENT_TOUCH_DOWN : later, id, (s2d_vec2){x, y});
}

EMSCRIPTEN_KEEPALIVE void s2di_browser_drop(s2d_window *window, size_t path_bytes) {
    const char *path = s2di_browser_take_text(window, path_bytes);
    if (path)
        s2di_queue_drop(window, path);
}

EMSCRIPTEN_KEEPALIVE void s2di_browser_blur(s2d_window *window) {
    s2di_queue_release_all(window);
    window->stale = true;
}

EMSCRIPTEN_KEEPALIVE void s2di_browser_spoil(s2d_window *window) {
    window->stale = true;
}

/* Never exactly 0, which stands for a trigger that the pad lacks. */
static float trigger_axis(float pressure) {
    return 2 * pressure - 1 + FLT_MIN;
}

static s2di_raw_gamepad from_standard_mapping(const float values[PAD_VALUES]) {
    static const uint8_t places[S2DI_GAMEPAD_BUTTONS] = {0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14};
    s2di_raw_gamepad raw = {.connected = true,
                            .axes = {values[0], values[1], values[2], values[3], trigger_axis(values[LEFT_TRIGGER]),
                                     trigger_axis(values[RIGHT_TRIGGER])}};
    for (size_t i = 0; i < S2DI_GAMEPAD_BUTTONS; i++)
        raw.buttons[i] = values[FIRST_BUTTON + places[i]] > 0.5F;
    return raw;
}

void s2di_browser_poll_gamepads(s2d_window *window) {
    float values[S2D_MAX_GAMEPADS][PAD_VALUES] = {{0}};
    const unsigned connected = s2di_js_read_gamepads(window, S2D_MAX_GAMEPADS, PAD_VALUES, values[0]);
    for (int i = 0; i < S2D_MAX_GAMEPADS; i++)
        window->gamepads[i] = connected >> i & 1 ? from_standard_mapping(values[i]) : (s2di_raw_gamepad){0};
}
