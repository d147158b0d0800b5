/* Under sway, as tests/window/with_sway.sh starts it. A window is known by a title that is given to it here. */
#include <stdio.h>
#include <string.h>

#include <linux/input-event-codes.h>
#include <virtual_input.h>

#include "window/stage.h"

/* Of all the outputs together, in units. */
enum { DESKTOP_WIDTH = 3200, DESKTOP_HEIGHT = 720 };

static struct wl_display *desktop;
static struct wl_seat *seat;
static struct zwp_virtual_keyboard_v1 *keyboard;
static struct zwlr_virtual_pointer_v1 *pointer;
static struct zwp_virtual_keyboard_manager_v1 *keyboards;
static struct zwlr_virtual_pointer_manager_v1 *pointers;

static void on_global(void *data, struct wl_registry *registry, uint32_t id, const char *name, uint32_t version) {
    (void)data, (void)version;
    if (strcmp(name, wl_seat_interface.name) == 0)
        seat = wl_registry_bind(registry, id, &wl_seat_interface, 1);
    else if (strcmp(name, zwp_virtual_keyboard_manager_v1_interface.name) == 0)
        keyboards = wl_registry_bind(registry, id, &zwp_virtual_keyboard_manager_v1_interface, 1);
    else if (strcmp(name, zwlr_virtual_pointer_manager_v1_interface.name) == 0)
        pointers = wl_registry_bind(registry, id, &zwlr_virtual_pointer_manager_v1_interface, 1);
}

bool user_sit_down(void) {
    static const struct wl_registry_listener listener = {.global = on_global};
    desktop = wl_display_connect(NULL);
    if (!desktop)
        return false;
    wl_registry_add_listener(wl_display_get_registry(desktop), &listener, NULL);
    wl_display_roundtrip(desktop);
    keyboard = zwp_virtual_keyboard_manager_v1_create(keyboards, seat);
    pointer = zwlr_virtual_pointer_manager_v1_create(pointers, seat);
    return user_choose_layout("us");
}

bool user_choose_layout(const char *name) {
    FILE *file = tmpfile();
    const int size = fprintf(file,
                             "xkb_keymap { xkb_keycodes { include \"evdev\" }; xkb_types { include \"complete\" };"
                             "xkb_compat { include \"complete\" }; xkb_symbols { include \"pc+%s\" }; };%c",
                             name, 0);
    fflush(file);
    zwp_virtual_keyboard_v1_keymap(keyboard, WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1, fileno(file), (uint32_t)size);
    const bool taken = wl_display_roundtrip(desktop) >= 0;
    fclose(file);
    return taken;
}

void user_key(s2d_key key, bool down) {
    const uint32_t modifier = key == S2D_KEY_LEFT_SHIFT ? 1 : key == S2D_KEY_LEFT_CONTROL ? 4 : 0;
    zwp_virtual_keyboard_v1_key(keyboard, 0, (uint32_t)glfwGetKeyScancode((int)key), down);
    if (modifier)
        zwp_virtual_keyboard_v1_modifiers(keyboard, down ? modifier : 0, 0, 0, 0);
    wl_display_roundtrip(desktop);
}

static void end_pointer_event(void) {
    zwlr_virtual_pointer_v1_frame(pointer);
    wl_display_roundtrip(desktop);
}

static const char *title_of(s2d_window *window) {
    static char title[32];
    snprintf(title, sizeof title, "%p", (void *)window);
    s2d_window_set_title(window, title);
    glfwPollEvents(); /* which sends it */
    return title;
}

static void tell_sway(s2d_window *window, const char *command, int x, int y) {
    shell("for i in $(seq 99); do swaymsg -q '[title=%s] %s %.0d %.0d' && exit; done; false", title_of(window), command,
          x, y);
}

static s2d_rect place_of(s2d_window *window) {
    shell("swaymsg -t get_tree | jq -r '.. | select(.name? == \"%s\") | .rect | .x, .y' >place.txt", title_of(window));
    s2d_rect place = {0, 0, s2d_window_size(window).x, s2d_window_size(window).y};
    FILE *file = fopen("place.txt", "r");
    const bool found = fscanf(file, "%f %f", &place.x, &place.y) == 2;
    fclose(file);
    return found ? place : place_of(window);
}

/* In two steps, as a hand would: GLFW 3.3 ignores the point at which the mouse comes in. */
void user_move_to(s2d_window *window, int x, int y) {
    const s2d_rect place = place_of(window);
    zwlr_virtual_pointer_v1_motion_absolute(pointer, 0, (uint32_t)((int)place.x + x - 1), (uint32_t)((int)place.y + y),
                                            DESKTOP_WIDTH, DESKTOP_HEIGHT);
    end_pointer_event();
    user_move_by(1, 0);
}

void user_move_by(int x, int y) {
    zwlr_virtual_pointer_v1_motion(pointer, 0, wl_fixed_from_int(x), wl_fixed_from_int(y));
    end_pointer_event();
}

void user_button(s2d_mouse_button button, bool down) {
    zwlr_virtual_pointer_v1_button(pointer, 0, button == S2D_MOUSE_LEFT ? BTN_LEFT : BTN_RIGHT, down);
    end_pointer_event();
}

void user_scroll_up(void) {
    zwlr_virtual_pointer_v1_axis(pointer, 0, WL_POINTER_AXIS_VERTICAL_SCROLL, wl_fixed_from_int(-10));
    end_pointer_event();
}

void user_focus(s2d_window *window) {
    tell_sway(window, "focus", 0, 0);
}

void user_place(s2d_window *window, int x, int y) {
    tell_sway(window, "move position", x, y);
}

void user_resize(s2d_window *window, int width, int height) {
    tell_sway(window, "resize set", width, height);
}

void user_close(s2d_window *window) {
    tell_sway(window, "kill", 0, 0);
}

s2d_color user_look_at(s2d_window *window, int x, int y) {
    const s2d_rect place = place_of(window);
    shell("grim -l 0 -s %g -g '%g,%g %gx%g' screen.png", (double)s2d_window_pixel_ratio(window), (double)place.x,
          (double)place.y, (double)place.w, (double)place.h);
    s2d_image screen = s2d_image_load(s2d_window_context(window), "screen.png");
    const s2d_color color = x < screen.width && y < screen.height ? screen.pixels[y * screen.width + x] : CLEAR;
    s2d_image_free(s2d_window_context(window), &screen);
    return color;
}
