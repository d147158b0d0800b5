/* What the tests of real windows share. */
#ifndef S2D_TEST_WINDOW_STAGE_H
#define S2D_TEST_WINDOW_STAGE_H

#include "support/harness.h"
#include "window/user.h"

enum { WIDTH = 200, HEIGHT = 100, SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720, PATIENCE_SECONDS = 20 };

/* Blue, with a red square of 10 units at the top left. What the frame took in can be asked for after it. */
void run_frame(s2d_window *window);

#define RUN_UNTIL(window, condition)                                                                                   \
    for (const double give_up = glfwGetTime() + PATIENCE_SECONDS; run_frame(window), !(condition);)                    \
        if (glfwGetTime() > give_up)                                                                                   \
    fail_msg("never came true: %s", #condition)

/* In pixels. */
bool shows_the_frame(s2d_window *window, int square, int width, int height);
bool has_size(const s2d_window *window, float width, float height);
bool mouse_is_at(const s2d_window *window, float x, float y);

/* With the focus. */
s2d_window *open_window(bool gles);

void tap(s2d_key key);
void tap_with(s2d_key modifier, s2d_key key);
void click(s2d_mouse_button button);

/* Fails the test if the shell command does. */
void shell(const char *format, ...) S2D_PRINTF(1);

int set_up_window(void **state);
int tear_down_window(void **state);
#define WITH_WINDOW(name) cmocka_unit_test_setup_teardown(name, set_up_window, tear_down_window)

#endif
