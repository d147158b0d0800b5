/* One frame's input: its events, and what they add up to. */
#ifndef S2DI_INPUT_H
#define S2DI_INPUT_H

#include "platform/event_queue.h"

enum { S2DI_GAMEPAD_BUTTONS = S2D_GAMEPAD_LEFT + 1 };

/* A set of these bits. */
typedef uint8_t s2di_button;
enum { S2DI_HELD = 1, S2DI_PRESSED = 2, S2DI_RELEASED = 4, S2DI_REPEATED = 8 };

/* A gamepad as the driver gives it. Axes run from -1 to 1: left x and y, right x and y, left and right trigger. */
typedef struct {
    bool connected;
    unsigned char buttons[S2DI_GAMEPAD_BUTTONS];
    float axes[6];
} s2di_raw_gamepad;

typedef struct {
    S2DI_ARRAY(s2d_event) events;
    S2DI_ARRAY(char) typed;           /* its count leaves out the terminator */
    S2DI_ARRAY(const char *) dropped; /* owns the events' paths */
    s2di_button keys[S2DI_KEYS], mouse_buttons[S2DI_MOUSE_BUTTONS];
    s2d_vec2 mouse, mouse_delta, wheel;
    s2d_vec2 last_mouse, unseen_delta; /* the moves that `mouse` has yet to show */
    s2d_touch touches[S2D_MAX_TOUCHES];
    int touch_count;
    s2di_button gamepad_buttons[S2D_MAX_GAMEPADS][S2DI_GAMEPAD_BUTTONS];
    s2d_gamepad gamepads[S2D_MAX_GAMEPADS];
} s2di_input;

/* Starts a frame. Only what is still held stays from the last one. */
void s2di_input_begin(s2di_input *input, s2di_env *env, const s2di_raw_gamepad gamepads[S2D_MAX_GAMEPADS]);

/* Takes over the event's path. A move shows only after s2di_input_show_mouse. */
void s2di_input_add(s2di_input *input, s2di_env *env, const char *call, const s2d_event *event);
void s2di_input_show_mouse(s2di_input *input);

/* Whether a frame begun with these would read otherwise. A stick that trembles in its dead zone does not. */
bool s2di_input_gamepads_differ(const s2di_input *input, const s2di_raw_gamepad gamepads[S2D_MAX_GAMEPADS]);

/* Its index in `touches`, or -1. */
int s2di_input_find_touch(const s2di_input *input, int id);

void s2di_input_free(s2di_input *input, s2di_env *env);

/* Whether there is a window, and `value` is one of its `count` keys, buttons or the like. */
bool s2di_input_has(const s2d_window *window, const char *call, const char *noun, int value, int count);

#endif
