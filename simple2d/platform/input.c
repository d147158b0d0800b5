#include "platform/input.h"

#include <string.h>

#include "base/maths.h"

#define DEAD_ZONE 0.15f

static void set_button(s2di_button *button, bool held) {
    if (held != ((*button & S2DI_HELD) != 0))
        *button = (s2di_button)((*button ^ S2DI_HELD) | (held ? S2DI_PRESSED : S2DI_RELEASED));
}

static void keep_held(s2di_button *buttons, size_t count) {
    for (size_t i = 0; i < count; i++)
        buttons[i] &= S2DI_HELD;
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

static s2d_gamepad read_gamepad(const s2di_raw_gamepad *raw) {
    return (s2d_gamepad){raw->connected, stick(raw->axes[0], raw->axes[1]), stick(raw->axes[2], raw->axes[3]),
                         trigger(raw->axes[4]), trigger(raw->axes[5])};
}

static void set_gamepad(s2di_input *input, int gamepad, const s2di_raw_gamepad *raw) {
    keep_held(input->gamepad_buttons[gamepad], S2DI_GAMEPAD_BUTTONS);
    for (int i = 0; i < S2DI_GAMEPAD_BUTTONS; i++)
        set_button(&input->gamepad_buttons[gamepad][i], raw->buttons[i]);
    input->gamepads[gamepad] = read_gamepad(raw);
}

bool s2di_input_gamepads_differ(const s2di_input *input, const s2di_raw_gamepad gamepads[S2D_MAX_GAMEPADS]) {
    bool differ = false;
    for (int i = 0; i < S2D_MAX_GAMEPADS; i++) {
        const s2d_gamepad now = read_gamepad(&gamepads[i]), last = input->gamepads[i];
        differ |= now.connected != last.connected || now.left_stick.x != last.left_stick.x ||
                  now.left_stick.y != last.left_stick.y || now.right_stick.x != last.right_stick.x ||
                  now.right_stick.y != last.right_stick.y || now.left_trigger != last.left_trigger ||
                  now.right_trigger != last.right_trigger;
        for (int button = 0; button < S2DI_GAMEPAD_BUTTONS; button++)
            differ |= (gamepads[i].buttons[button] != 0) != ((input->gamepad_buttons[i][button] & S2DI_HELD) != 0);
    }
    return differ;
}

static void keep_touches_that_are_down(s2di_input *input) {
    int kept = 0;
    for (int i = 0; i < input->touch_count; i++) {
        input->touches[i].pressed = false;
        if (!input->touches[i].released)
            input->touches[kept++] = input->touches[i];
    }
    input->touch_count = kept;
}

static void forget_events(s2di_input *input, s2di_env *env) {
    for (size_t i = 0; i < input->dropped.count; i++)
        s2di_free(env, (char *)input->dropped.items[i]);
    input->events.count = input->typed.count = input->dropped.count = 0;
}

void s2di_input_begin(s2di_input *input, s2di_env *env, const s2di_raw_gamepad gamepads[S2D_MAX_GAMEPADS]) {
    forget_events(input, env);
    keep_held(input->keys, S2DI_KEYS);
    keep_held(input->mouse_buttons, S2DI_MOUSE_BUTTONS);
    keep_touches_that_are_down(input);
    input->mouse_delta = input->wheel = (s2d_vec2){0, 0};
    for (int i = 0; i < S2D_MAX_GAMEPADS; i++)
        set_gamepad(input, i, &gamepads[i]);
}

int s2di_input_find_touch(const s2di_input *input, int id) {
    int index = input->touch_count - 1;
    while (index >= 0 && input->touches[index].id != id)
        index--;
    return index;
}

static void add_touch(s2di_input *input, const s2d_event *event) {
    const int index = s2di_input_find_touch(input, event->touch_id);
    if (event->type == S2D_EVENT_TOUCH_DOWN) {
        if (input->touch_count < S2D_MAX_TOUCHES)
            input->touches[input->touch_count++] =
                (s2d_touch){event->touch_id, event->position, event->position, .pressed = true};
    } else if (index >= 0) {
        input->touches[index].position = event->position;
        input->touches[index].released |= event->type == S2D_EVENT_TOUCH_UP;
    }
}

static void add_text(s2di_input *input, s2di_env *env, const char *call, const char *text) {
    const size_t length = strlen(text);
    if (!S2DI_RESERVE(env, call, input->typed, input->typed.count + length + 1))
        return;
    memcpy(input->typed.items + input->typed.count, text, length + 1);
    input->typed.count += length;
}

static void add_to(s2d_vec2 *sum, s2d_vec2 more) {
    *sum = (s2d_vec2){sum->x + more.x, sum->y + more.y};
}

void s2di_input_add(s2di_input *input, s2di_env *env, const char *call, const s2d_event *event) {
    switch (event->type) {
    case S2D_EVENT_KEY_DOWN:
    case S2D_EVENT_KEY_UP:
        set_button(&input->keys[event->key], event->type == S2D_EVENT_KEY_DOWN);
        if (event->repeat)
            input->keys[event->key] |= S2DI_REPEATED;
        break;
    case S2D_EVENT_TEXT:
        add_text(input, env, call, event->text);
        break;
    case S2D_EVENT_MOUSE_DOWN:
    case S2D_EVENT_MOUSE_UP:
        set_button(&input->mouse_buttons[event->button], event->type == S2D_EVENT_MOUSE_DOWN);
        break;
    case S2D_EVENT_MOUSE_MOVE:
        input->last_mouse = event->position;
        add_to(&input->unseen_delta, event->delta);
        break;
    case S2D_EVENT_WHEEL:
        add_to(&input->wheel, event->delta);
        break;
    case S2D_EVENT_DROP:
        if (S2DI_PUSH(env, call, input->dropped, event->path))
            break;
        s2di_free(env, (char *)event->path);
        return;
    case S2D_EVENT_TOUCH_DOWN:
    case S2D_EVENT_TOUCH_MOVE:
    case S2D_EVENT_TOUCH_UP:
        add_touch(input, event);
        break;
    }
    (void)S2DI_PUSH(env, call, input->events, *event);
}

void s2di_input_show_mouse(s2di_input *input) {
    input->mouse = input->last_mouse;
    add_to(&input->mouse_delta, input->unseen_delta);
    input->unseen_delta = (s2d_vec2){0, 0};
}

void s2di_input_free(s2di_input *input, s2di_env *env) {
    forget_events(input, env);
    s2di_free(env, input->events.items);
    s2di_free(env, input->typed.items);
    s2di_free(env, input->dropped.items);
}
