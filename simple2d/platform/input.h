/* Input as it arrives. Polling for one window delivers every window's events, so each gathers its own until its next
 * frame takes them. */
#ifndef S2DI_INPUT_H
#define S2DI_INPUT_H

#include <simple2d/input.h>

enum {
    S2DI_KEYS = S2D_KEY_MENU + 1,
    S2DI_MOUSE_BUTTONS = S2D_MOUSE_FORWARD + 1,
    S2DI_GAMEPAD_BUTTONS = S2D_GAMEPAD_LEFT + 1,
    S2DI_TYPED_BYTES = 4096,
};

/* A set of these bits. */
typedef uint8_t s2di_button;
enum { S2DI_HELD = 1, S2DI_PRESSED = 2, S2DI_RELEASED = 4, S2DI_REPEATED = 8 };

typedef struct {
    s2di_button keys[S2DI_KEYS], mouse_buttons[S2DI_MOUSE_BUTTONS];
    s2di_button gamepad_buttons[S2D_MAX_GAMEPADS][S2DI_GAMEPAD_BUTTONS];
    s2d_gamepad gamepads[S2D_MAX_GAMEPADS];
    s2d_vec2 mouse, mouse_delta, wheel;
    bool has_mouse; /* false makes the next position a jump, with no delta */
    size_t typed_count;
    char typed[S2DI_TYPED_BYTES];
} s2di_input;

/* A gamepad as the driver gives it. Axes run from -1 to 1: left x and y, right x and y, left and right trigger. */
typedef struct {
    unsigned char buttons[S2DI_GAMEPAD_BUTTONS];
    float axes[6];
} s2di_raw_gamepad;

void s2di_button_set(s2di_button *button, bool held);
void s2di_input_type(s2di_input *input, uint32_t code_point);
void s2di_input_move_mouse(s2di_input *input, s2d_vec2 position);

/* `raw` is NULL for one that is not plugged in. */
void s2di_input_set_gamepad(s2di_input *input, int gamepad, const s2di_raw_gamepad *raw);

/* Moves what has gathered into `frame`. Only what is still held stays behind. */
void s2di_input_take(s2di_input *gathered, s2di_input *frame);

#endif
