/* What a key means: by its place, and on the user's layout. */
#ifndef S2DI_KEYS_H
#define S2DI_KEYS_H

#include <simple2d/input.h>

/* Its S2D_MOD_ bit, or 0. */
static inline unsigned s2di_key_modifier(s2d_key key) {
    return key >= S2D_KEY_LEFT_SHIFT && key <= S2D_KEY_RIGHT_SUPER ? 1U << (key - S2D_KEY_LEFT_SHIFT) % 4 : 0;
}

static inline bool s2di_key_can_type(s2d_key key) {
    return key <= S2D_KEY_WORLD_2 ||
           (key >= S2D_KEY_KEYPAD_0 && key <= S2D_KEY_KEYPAD_EQUAL && key != S2D_KEY_KEYPAD_ENTER);
}

/* For s2d_event's `letter`. */
char s2di_key_letter(s2d_window *window, s2d_key key);

#endif
