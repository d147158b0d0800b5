#include "platform/keys.h"

#include <stdio.h>
#include <string.h>

#include "platform/window.h"

/* The keys whose value is what they type on a US keyboard. */
static const char us_characters[] = " ',-./0123456789;=ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]`";

/* Not tolower, by which the capital I of a Turkish locale is no ASCII. */
static char lower_case(int character) {
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

static bool is_printable_ascii(int character) {
    return character >= ' ' && character <= '~';
}

static char us_letter(s2d_key key) {
    return lower_case(is_printable_ascii((int)key) && strchr(us_characters, (int)key) ? (int)key : 0);
}

static const char *layout_character(s2d_window *window, s2d_key key) {
    const bool follows_layout =
        us_letter(key) ? key != S2D_KEY_SPACE : key >= S2D_KEY_WORLD_1 && key <= S2D_KEY_WORLD_2;
    return follows_layout && window->backend->key_character ? window->backend->key_character(window, key) : NULL;
}

static char layout_letter(s2d_window *window, s2d_key key) {
    const char *character = layout_character(window, key);
    return lower_case(!character ? us_letter(key) : is_printable_ascii(character[0]) ? character[0] : 0);
}

static bool layout_has(s2d_window *window, char letter) {
    for (const char *place = us_characters; *place; place++)
        if (layout_letter(window, (s2d_key)*place) == letter)
            return true;
    return false;
}

char s2di_key_letter(s2d_window *window, s2d_key key) {
    if (key >= S2D_KEY_KEYPAD_0 && key <= S2D_KEY_KEYPAD_EQUAL)
        return "0123456789./*-+\0="[key - S2D_KEY_KEYPAD_0];
    const char typed = layout_letter(window, key), by_place = us_letter(key);
    /* Hebrew has punctuation in the places of Q and W, and French in those of the digits. */
    const bool place_comes_first = (by_place >= 'a' && by_place <= 'z') || (by_place >= '0' && by_place <= '9');
    const bool may_use_place = typed != by_place && (!typed || (place_comes_first && (typed < 'a' || typed > 'z')));
    return lower_case(may_use_place && by_place && !layout_has(window, by_place) ? by_place : typed);
}

bool s2d_shortcut_pressed(const s2d_window *window, unsigned modifiers, char letter) {
    if (!window)
        return false;
    if (modifiers > (S2D_MOD_SHIFT | S2D_MOD_CONTROL | S2D_MOD_ALT | S2D_MOD_SUPER))
        return S2DI_FAIL(s2di_env_of(window->gc), S2D_ERROR_ARGUMENT, __func__,
                         "the modifiers are %u. Pass 0, or S2D_MOD_ values joined by |.", modifiers);
    if (!is_printable_ascii(letter))
        return S2DI_FAIL(s2di_env_of(window->gc), S2D_ERROR_ARGUMENT, __func__,
                         "the letter is %d. Pass a printable ASCII character, or read other keys from s2d_get_event.",
                         letter);
    for (size_t i = 0; i < window->input.events.count; i++) {
        const s2d_event *event = &window->input.events.items[i];
        if (event->letter == lower_case(letter) && event->modifiers == modifiers && !event->repeat)
            return true;
    }
    return false;
}

/* clang-format off */
static const char *const names[S2DI_KEYS] = {
    [S2D_KEY_SPACE] = "Space",
    [S2D_KEY_WORLD_1] = "World 1", "World 2",
    [S2D_KEY_ESCAPE] = "Escape", "Enter", "Tab", "Backspace", "Insert", "Delete", "Right", "Left", "Down", "Up",
    "Page Up", "Page Down", "Home", "End",
    [S2D_KEY_CAPS_LOCK] = "Caps Lock", "Scroll Lock", "Num Lock", "Print Screen", "Pause",
    [S2D_KEY_KEYPAD_ENTER] = "Keypad Enter",
#ifdef __APPLE__
    [S2D_KEY_LEFT_SHIFT] = "Left Shift", "Left Control", "Left Option", "Left Command",
    "Right Shift", "Right Control", "Right Option", "Right Command",
#else
    [S2D_KEY_LEFT_SHIFT] = "Left Shift", "Left Ctrl", "Left Alt", "Left Super",
    "Right Shift", "Right Ctrl", "Right Alt", "Right Super",
#endif
    [S2D_KEY_MENU] = "Menu",
};
/* clang-format on */

const char *s2d_key_label(s2d_window *window, s2d_key key) {
    if (!s2di_input_has(window, __func__, "key", (int)key, S2DI_KEYS))
        return "";
    const char *character = layout_character(window, key);
    if (!character && names[key])
        return names[key];
    char *label = window->key_labels[key];
    const size_t room = sizeof window->key_labels[key];
    if (character)
        snprintf(label, room, "%s", character);
    else if (key >= S2D_KEY_F1 && key <= S2D_KEY_F25)
        snprintf(label, room, "F%d", (int)key - S2D_KEY_F1 + 1);
    else if (key >= S2D_KEY_KEYPAD_0 && key <= S2D_KEY_KEYPAD_EQUAL)
        snprintf(label, room, "Keypad %c", s2di_key_letter(window, key));
    else
        snprintf(label, room, "%c", us_letter(key));
    if (label[0] >= 'a' && label[0] <= 'z')
        label[0] = (char)(label[0] - 'a' + 'A');
    return label;
}
