/* Keyboard, mouse, touches and gamepads, as s2d_window_begin_frame found them. The answers hold for the whole frame.
 *
 * "Pressed" and "released" mean in this frame. A tap shorter than a frame is never lost: it is pressed, down and
 * released in one frame. Events that would change each other's meaning, such as text and Backspace, or two clicks, come
 * in separate frames, in order. A key, button or gamepad out of range gives zero and S2D_ERROR_ARGUMENT. */
#ifndef S2D_INPUT_H
#define S2D_INPUT_H

#include <simple2d/window.h>

/* A key is a place, named for what a US keyboard has there, so WASD keeps its shape on any layout. For what the user
 * means to write, see s2d_typed_text. The values equal GLFW's, and a letter's or digit's is its capital in ASCII. */
/* clang-format off */
typedef enum {
    S2D_KEY_SPACE = 32, S2D_KEY_APOSTROPHE = 39, S2D_KEY_COMMA = 44, S2D_KEY_MINUS, S2D_KEY_PERIOD, S2D_KEY_SLASH,
    S2D_KEY_0, S2D_KEY_1, S2D_KEY_2, S2D_KEY_3, S2D_KEY_4, S2D_KEY_5, S2D_KEY_6, S2D_KEY_7, S2D_KEY_8, S2D_KEY_9,
    S2D_KEY_SEMICOLON = 59, S2D_KEY_EQUAL = 61,
    S2D_KEY_A = 65, S2D_KEY_B, S2D_KEY_C, S2D_KEY_D, S2D_KEY_E, S2D_KEY_F, S2D_KEY_G, S2D_KEY_H, S2D_KEY_I, S2D_KEY_J,
    S2D_KEY_K, S2D_KEY_L, S2D_KEY_M, S2D_KEY_N, S2D_KEY_O, S2D_KEY_P, S2D_KEY_Q, S2D_KEY_R, S2D_KEY_S, S2D_KEY_T,
    S2D_KEY_U, S2D_KEY_V, S2D_KEY_W, S2D_KEY_X, S2D_KEY_Y, S2D_KEY_Z,
    S2D_KEY_LEFT_BRACKET, S2D_KEY_BACKSLASH, S2D_KEY_RIGHT_BRACKET, S2D_KEY_GRAVE_ACCENT = 96, S2D_KEY_WORLD_1 = 161,
    S2D_KEY_WORLD_2,
    S2D_KEY_ESCAPE = 256, S2D_KEY_ENTER, S2D_KEY_TAB, S2D_KEY_BACKSPACE, S2D_KEY_INSERT, S2D_KEY_DELETE, S2D_KEY_RIGHT,
    S2D_KEY_LEFT, S2D_KEY_DOWN, S2D_KEY_UP, S2D_KEY_PAGE_UP, S2D_KEY_PAGE_DOWN, S2D_KEY_HOME, S2D_KEY_END,
    S2D_KEY_CAPS_LOCK = 280, S2D_KEY_SCROLL_LOCK, S2D_KEY_NUM_LOCK, S2D_KEY_PRINT_SCREEN, S2D_KEY_PAUSE,
    S2D_KEY_F1 = 290, S2D_KEY_F2, S2D_KEY_F3, S2D_KEY_F4, S2D_KEY_F5, S2D_KEY_F6, S2D_KEY_F7, S2D_KEY_F8, S2D_KEY_F9,
    S2D_KEY_F10, S2D_KEY_F11, S2D_KEY_F12, S2D_KEY_F13, S2D_KEY_F14, S2D_KEY_F15, S2D_KEY_F16, S2D_KEY_F17, S2D_KEY_F18,
    S2D_KEY_F19, S2D_KEY_F20, S2D_KEY_F21, S2D_KEY_F22, S2D_KEY_F23, S2D_KEY_F24, S2D_KEY_F25,
    S2D_KEY_KEYPAD_0 = 320, S2D_KEY_KEYPAD_1, S2D_KEY_KEYPAD_2, S2D_KEY_KEYPAD_3, S2D_KEY_KEYPAD_4, S2D_KEY_KEYPAD_5,
    S2D_KEY_KEYPAD_6, S2D_KEY_KEYPAD_7, S2D_KEY_KEYPAD_8, S2D_KEY_KEYPAD_9, S2D_KEY_KEYPAD_DECIMAL,
    S2D_KEY_KEYPAD_DIVIDE, S2D_KEY_KEYPAD_MULTIPLY, S2D_KEY_KEYPAD_SUBTRACT, S2D_KEY_KEYPAD_ADD, S2D_KEY_KEYPAD_ENTER,
    S2D_KEY_KEYPAD_EQUAL,
    S2D_KEY_LEFT_SHIFT = 340, S2D_KEY_LEFT_CONTROL, S2D_KEY_LEFT_ALT, S2D_KEY_LEFT_SUPER, S2D_KEY_RIGHT_SHIFT,
    S2D_KEY_RIGHT_CONTROL, S2D_KEY_RIGHT_ALT, S2D_KEY_RIGHT_SUPER, S2D_KEY_MENU,
} s2d_key;
/* clang-format on */

S2D_API bool s2d_key_down(const s2d_window *window, s2d_key key);
S2D_API bool s2d_key_pressed(const s2d_window *window, s2d_key key);
S2D_API bool s2d_key_released(const s2d_window *window, s2d_key key);

/* Pressed, or held long enough for the system to repeat it: for menus and Backspace. */
S2D_API bool s2d_key_repeated(const s2d_window *window, s2d_key key);

/* The characters typed in this frame, as UTF-8. Never NULL; it lasts until the next frame. */
S2D_API const char *s2d_typed_text(const s2d_window *window);

/* What to call the key on the user's layout, such as "Z", "é" or "Left Shift"; "" for a value that is no key. Never
 * NULL; it lasts until the next call for that key, or the window's end. */
S2D_API const char *s2d_key_label(s2d_window *window, s2d_key key);

enum {
    S2D_MOD_SHIFT = 1,
    S2D_MOD_CONTROL = 2,
    S2D_MOD_ALT = 4,
    S2D_MOD_SUPER = 8,
#ifdef __APPLE__
    S2D_MOD_SHORTCUT = S2D_MOD_SUPER, /* the one that this platform's menus use */
#else
    S2D_MOD_SHORTCUT = S2D_MOD_CONTROL,
#endif
};

/* Whether the key that types `letter`, unshifted, on the user's layout went down with exactly these modifiers. Case
 * does not matter, and repeats do not count. Where no key types it, as with 'z' in Russian or '1' in French, the key in
 * its US place does. Errors: S2D_ERROR_ARGUMENT (unknown modifiers; `letter` is not printable ASCII). */
S2D_API bool s2d_shortcut_pressed(const s2d_window *window, unsigned modifiers, char letter);

typedef enum { S2D_MOUSE_LEFT, S2D_MOUSE_RIGHT, S2D_MOUSE_MIDDLE, S2D_MOUSE_BACK, S2D_MOUSE_FORWARD } s2d_mouse_button;

S2D_API bool s2d_mouse_down(const s2d_window *window, s2d_mouse_button button);
S2D_API bool s2d_mouse_pressed(const s2d_window *window, s2d_mouse_button button);
S2D_API bool s2d_mouse_released(const s2d_window *window, s2d_mouse_button button);

/* In drawing units from the window's top left, and how far that moved since the last frame. In a frame with a click,
 * a turn of the wheel or a drop, it is where that happened. */
S2D_API s2d_vec2 s2d_mouse_position(const s2d_window *window);
S2D_API s2d_vec2 s2d_mouse_delta(const s2d_window *window);

/* Notches in this frame, fractional on a touchpad. y is positive away from the user. */
S2D_API s2d_vec2 s2d_mouse_wheel(const s2d_window *window);

/* The path of each file or folder dropped on the window in this frame, as UTF-8, and NULL after the last. It lasts
 * until the next frame. */
S2D_API const char *s2d_dropped_file(const s2d_window *window, size_t index);

enum { S2D_MAX_TOUCHES = 10 };

typedef struct {
    int id; /* the same for as long as the finger is down */
    s2d_vec2 position, start;
    bool pressed, released;
} s2d_touch;

/* The fingers that are down or were lifted in this frame, oldest first. Only a browser has any. Errors:
 * S2D_ERROR_ARGUMENT (no such index). */
S2D_API int s2d_touch_count(const s2d_window *window);
S2D_API s2d_touch s2d_get_touch(const s2d_window *window, int index);

typedef enum {
    S2D_EVENT_KEY_DOWN,
    S2D_EVENT_KEY_UP,
    S2D_EVENT_TEXT,
    S2D_EVENT_MOUSE_DOWN,
    S2D_EVENT_MOUSE_UP,
    S2D_EVENT_MOUSE_MOVE,
    S2D_EVENT_WHEEL,
    S2D_EVENT_DROP,
    S2D_EVENT_TOUCH_DOWN,
    S2D_EVENT_TOUCH_MOVE,
    S2D_EVENT_TOUCH_UP,
} s2d_event_type;

/* What does not belong to its type is zero. */
typedef struct {
    s2d_event_type type;
    unsigned modifiers;      /* the S2D_MOD_ bits at that moment */
    s2d_vec2 position;       /* of the mouse at that moment, or of the touch */
    s2d_key key;             /* KEY_DOWN, KEY_UP */
    char letter;             /* KEY_DOWN: what s2d_shortcut_pressed knows the key as, in lower case, or 0 */
    bool repeat;             /* KEY_DOWN: the system repeats a held key */
    char text[5];            /* TEXT: one character, as UTF-8 */
    s2d_mouse_button button; /* MOUSE_DOWN, MOUSE_UP */
    s2d_vec2 delta;          /* MOUSE_MOVE: drawing units. WHEEL: notches */
    int touch_id;            /* TOUCH_ */
    const char *path;        /* DROP */
} s2d_event;

/* The events that the calls above sum up, oldest first, and NULL after the last. They last until the next frame. */
S2D_API const s2d_event *s2d_get_event(const s2d_window *window, size_t index);

/* Gamepads are numbered from 0 as they are plugged in, and each keeps its number until it is unplugged. */
enum { S2D_MAX_GAMEPADS = 4 };

/* Named as on an Xbox pad. */
typedef enum {
    S2D_GAMEPAD_A,
    S2D_GAMEPAD_B,
    S2D_GAMEPAD_X,
    S2D_GAMEPAD_Y,
    S2D_GAMEPAD_LEFT_BUMPER,
    S2D_GAMEPAD_RIGHT_BUMPER,
    S2D_GAMEPAD_BACK,
    S2D_GAMEPAD_START,
    S2D_GAMEPAD_GUIDE,
    S2D_GAMEPAD_LEFT_THUMB,
    S2D_GAMEPAD_RIGHT_THUMB,
    S2D_GAMEPAD_UP,
    S2D_GAMEPAD_RIGHT,
    S2D_GAMEPAD_DOWN,
    S2D_GAMEPAD_LEFT,
} s2d_gamepad_button;

/* Gamepads are sampled once a frame, so unlike a key, a button can be tapped between two frames unseen. */
S2D_API bool s2d_gamepad_down(const s2d_window *window, int gamepad, s2d_gamepad_button button);
S2D_API bool s2d_gamepad_pressed(const s2d_window *window, int gamepad, s2d_gamepad_button button);
S2D_API bool s2d_gamepad_released(const s2d_window *window, int gamepad, s2d_gamepad_button button);

typedef struct {
    bool connected;
    s2d_vec2 left_stick, right_stick;  /* y down, at most 1 long, and exactly 0 within a round dead zone */
    float left_trigger, right_trigger; /* 0 to 1 */
} s2d_gamepad;

S2D_API s2d_gamepad s2d_get_gamepad(const s2d_window *window, int gamepad);

#endif
