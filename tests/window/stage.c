#include "window/stage.h"

#include <stdio.h>
#include <stdlib.h>

void run_frame(s2d_window *window) {
    s2d_context *gc = s2d_window_context(window);
    assert_true(s2d_window_begin_frame(window));
    s2d_clear(gc, BLUE);
    draw_box(gc, RECT(0, 0, 10, 10), RED);
    s2d_window_end_frame(window);
    expect_no_error(gc);
}

static bool screen_shows(s2d_window *window, int x, int y, s2d_color color) {
    return color_distance(user_look_at(window, x, y), color) == 0;
}

bool shows_the_frame(s2d_window *window, int square, int width, int height) {
    return screen_shows(window, square - 1, square - 1, RED) && screen_shows(window, square, 0, BLUE) &&
           screen_shows(window, 0, square, BLUE) && screen_shows(window, width - 1, height - 1, BLUE);
}

bool has_size(const s2d_window *window, float width, float height) {
    return s2d_window_size(window).x == width && s2d_window_size(window).y == height;
}

bool mouse_is_at(const s2d_window *window, float x, float y) {
    return s2d_mouse_position(window).x == x && s2d_mouse_position(window).y == y;
}

s2d_window *open_window(bool gles) {
    s2d_window *window =
        s2d_window_create(&(s2d_window_desc){.width = WIDTH, .height = HEIGHT, .max_fps = 200, .context.gles = gles});
    assert_non_null(window);
    run_frame(window);
    user_focus(window);
    RUN_UNTIL(window, s2d_window_is_focused(window));
    return window;
}

void tap(s2d_key key) {
    user_key(key, true);
    user_key(key, false);
}

void tap_with(s2d_key modifier, s2d_key key) {
    user_key(modifier, true);
    tap(key);
    user_key(modifier, false);
}

void click(s2d_mouse_button button) {
    user_button(button, true);
    user_button(button, false);
}

void shell(const char *format, ...) {
    char command[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    if (system(command) != 0)
        fail_msg("failed: %s", command);
}

int set_up_window(void **state) {
    *state = open_window(false);
    return 0;
}

int tear_down_window(void **state) {
    s2d_window_destroy(*state);
    return 0;
}
