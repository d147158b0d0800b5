/* A window's frames, time and settings with no desktop, under S2D_CAPTURE. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/window.h"
#include "support/harness.h"

static char last_message[S2DI_MESSAGE_BYTES];

static void remember(const s2d_error *error, void *user_data) {
    (void)user_data;
    snprintf(last_message, sizeof last_message, "%s", error->message);
}

static s2d_window *try_window(s2d_window_desc desc, const char *frames) {
    setenv("S2D_CAPTURE", "capture.png", 1);
    setenv("S2D_CAPTURE_FRAMES", frames, 1);
    remove("capture.png");
    desc.context.on_error = remember;
    return s2d_window_create(&desc);
}

static int open_window(void **state) {
    *state = try_window((s2d_window_desc){.width = 40, .height = 30}, "");
    return *state == NULL;
}

static int close_window(void **state) {
    expect_no_error(s2d_window_context(*state));
    s2d_window_destroy(*state);
    return 0;
}

static void next_frame(s2d_window *window) {
    if (window->in_frame)
        s2d_window_end_frame(window);
    assert_true(s2d_window_begin_frame(window));
}

static void expect_capture(s2d_context *gc, s2d_color color) {
    s2d_image saved = s2d_image_load(gc, "capture.png");
    assert_int_equal(saved.width, 40);
    assert_int_equal(saved.height, 30);
    assert_int_equal(color_distance(saved.pixels[0], color), 0);
    s2d_image_free(gc, &saved);
}

static void a_capture_saves_its_last_frame(void **state) {
    s2d_window *window = *state;
    uint8_t frames = 0;
    for (; s2d_window_begin_frame(window); frames++) {
        assert_float_equal(s2d_window_delta_time(window), 1.0F / 60, 1e-6F);
        assert_float_equal((float)s2d_window_time(window), (float)frames / 60, 1e-6F);
        assert_int_equal(s2d_window_resized(window), frames == 0);
        s2d_clear(window->gc, RGB(frames, 0, 0));
        s2d_window_end_frame(window);
    }
    assert_int_equal(frames, 60);
    assert_true(s2d_window_is_capturing(window));
    assert_null(s2d_window_glfw_handle(window));
    expect_capture(window->gc, RGB(59, 0, 0));
}

static void a_capture_that_closes_early_is_saved_too(void **state) {
    s2d_window *window = *state;
    next_frame(window);
    s2d_clear(window->gc, GREEN);
    s2d_window_close(window);
    s2d_window_end_frame(window);
    assert_false(s2d_window_begin_frame(window));
    expect_capture(window->gc, GREEN);
    s2d_window_cancel_close(window);
    next_frame(window);
}

static int64_t fake_now(void *user_data) {
    return *(int64_t *)user_data;
}

static void fake_sleep(int64_t deadline, void *user_data) {
    *(int64_t *)user_data = deadline;
}

static void the_cap_evens_out_delta_time(void **state) {
    s2d_window *window = *state;
    static int64_t now;
    window->clock = (s2di_clock){fake_now, fake_sleep, &now};
    s2d_window_set_max_fps(window, 30);
    next_frame(window);
    next_frame(window);
    for (int i = 0; i < 10; i++) {
        now += (i % 2 ? 20 : 2) * S2DI_SECOND / 1000;
        next_frame(window);
        assert_float_equal(s2d_window_delta_time(window), 1.0F / 30, 1e-6F);
    }
    const double before_stall = s2d_window_time(window);
    now += 9 * S2DI_SECOND;
    next_frame(window);
    assert_float_equal(s2d_window_delta_time(window), 0.25F, 0);
    assert_float_equal((float)(s2d_window_time(window) - before_stall), 9, 1e-6F);
}

static void the_desktop_calls_are_harmless(void **state) {
    s2d_window *window = *state;
    assert_string_equal(s2d_get_clipboard(window), "");
    s2d_set_clipboard(window, "café");
    s2d_set_clipboard(window, s2d_get_clipboard(window) + 1);
    assert_string_equal(s2d_get_clipboard(window), "afé");
    s2d_window_set_icon(window, &(s2d_image){1, 1, &RED});
    s2d_window_set_icon(window, NULL);
    s2d_window_set_cursor(window, S2D_CURSOR_HAND);
    s2d_window_set_monitor(window, 7);
    s2d_window_set_min_size(window, 50, 0);
    next_frame(window);
    assert_true(s2d_window_size(window).x == 50 && s2d_window_size(window).y == 30);
    s2d_monitor monitor;
    assert_true(s2d_window_get_monitor(window, 1, &monitor) && monitor.width == 50);
    assert_false(s2d_window_get_monitor(window, 2, &monitor));
    s2d_window_end_frame(window);
    assert_false(s2d_window_wait(window, INFINITY));
    s2d_window_wake(window);
    assert_true(s2d_window_wait(window, INFINITY));
}

static void waiting_ends_at_once_until_zoomed_text_has_settled(void **state) {
    s2d_window *window = *state;
    const float zooms[] = {1, 1.01F, 1.01F};
    for (size_t i = 0; i < COUNT(zooms); i++) {
        next_frame(window);
        s2d_scale(s2d_window_context(window), zooms[i], zooms[i]);
        s2d_draw_text(s2d_window_context(window), "a", VEC2(0, 0), NULL);
        s2d_window_end_frame(window);
        assert_int_equal(s2d_window_wait(window, INFINITY), i == 1);
    }
}

static void a_gamepad_rests_at_zero_and_lets_go_when_unplugged(void **state) {
    s2d_window *window = *state;
    window->gamepads[1] = (s2di_raw_gamepad){true, .buttons[S2D_GAMEPAD_X] = 1, .axes = {0.1F, -0.1F, 1, 1, -1, 1}};
    assert_true(s2di_input_gamepads_differ(&window->input, window->gamepads));
    next_frame(window);
    window->gamepads[1].axes[0] = 0.05F;
    assert_false(s2di_input_gamepads_differ(&window->input, window->gamepads));
    const s2d_gamepad pad = s2d_get_gamepad(window, 1);
    assert_true(pad.connected && pad.left_stick.x == 0 && pad.left_stick.y == 0);
    assert_float_equal(hypotf(pad.right_stick.x, pad.right_stick.y), 1, 1e-6F);
    assert_true(pad.left_trigger == 0 && pad.right_trigger == 1);
    assert_true(s2d_gamepad_pressed(window, 1, S2D_GAMEPAD_X) && !s2d_gamepad_down(window, 0, S2D_GAMEPAD_X));
    window->gamepads[1] = (s2di_raw_gamepad){0};
    window->gamepads[2].connected = true; /* one with no triggers */
    next_frame(window);
    assert_true(s2d_get_gamepad(window, 2).connected && s2d_get_gamepad(window, 2).left_trigger == 0);
    assert_true(s2d_gamepad_released(window, 1, S2D_GAMEPAD_X) && !s2d_get_gamepad(window, 1).connected);
}

static void bad_calls_are_reported(void **state) {
    s2d_window *window = *state;
    s2d_context *gc = s2d_window_context(window);
    s2d_window_end_frame(window);
    expect_error(gc, S2D_ERROR_STATE, "no frame was begun");
    s2d_window_set_size(window, 0, 0);
    expect_error(gc, S2D_ERROR_ARGUMENT, "0x0");
    s2d_window_set_max_fps(window, NAN);
    expect_error(gc, S2D_ERROR_ARGUMENT, "max_fps");
    s2d_window_set_title(window, NULL);
    expect_error(gc, S2D_ERROR_ARGUMENT, "NULL");
    s2d_window_set_cursor(window, (s2d_cursor)12);
    expect_error(gc, S2D_ERROR_ARGUMENT, "cursor 12");
    s2d_window_set_min_size(window, -1, 0);
    expect_error(gc, S2D_ERROR_ARGUMENT, "minimum size is -1x0");
    s2d_window_set_icon(window, &(s2d_image){0});
    expect_error(gc, S2D_ERROR_ARGUMENT, "NULL");
    s2d_window_set_icon(window, &(s2d_image){1025, 1, &RED});
    expect_error(gc, S2D_ERROR_LIMIT, "1025x1");
    s2d_window_set_monitor(window, -1);
    expect_error(gc, S2D_ERROR_ARGUMENT, "monitor is -1");
    assert_false(s2d_window_get_monitor(window, 1, NULL));
    expect_error(gc, S2D_ERROR_ARGUMENT, "NULL");
    s2d_set_clipboard(window, NULL);
    expect_error(gc, S2D_ERROR_ARGUMENT, "NULL");
    assert_false(s2d_window_wait(window, NAN));
    expect_error(gc, S2D_ERROR_ARGUMENT, "NaN");
    assert_false(s2d_shortcut_pressed(window, 16, 'a'));
    expect_error(gc, S2D_ERROR_ARGUMENT, "modifiers are 16");
    assert_false(s2d_shortcut_pressed(window, 0, 0));
    expect_error(gc, S2D_ERROR_ARGUMENT, "letter is 0");
    assert_string_equal(s2d_key_label(window, (s2d_key)999), "");
    expect_error(gc, S2D_ERROR_ARGUMENT, "key 999");
    assert_int_equal(s2d_get_touch(window, 0).id, 0);
    expect_error(gc, S2D_ERROR_ARGUMENT, "touch 0");
    assert_false(s2d_key_down(window, (s2d_key)-1));
    expect_error(gc, S2D_ERROR_ARGUMENT, "key -1");
    assert_false(s2d_mouse_down(window, (s2d_mouse_button)5));
    expect_error(gc, S2D_ERROR_ARGUMENT, "mouse button 5");
    assert_false(s2d_get_gamepad(window, S2D_MAX_GAMEPADS).connected);
    expect_error(gc, S2D_ERROR_ARGUMENT, "gamepad 4");
    next_frame(window);
    assert_false(s2d_window_wait(window, 1));
    expect_error(gc, S2D_ERROR_STATE, "s2d_window_end_frame");
}

static void a_window_that_cannot_open_says_why(void **state) {
    (void)state;
    assert_null(try_window((s2d_window_desc){.width = 16385}, "1"));
    assert_non_null(strstr(last_message, "16385x720"));
    assert_null(try_window((s2d_window_desc){0}, "ten"));
    assert_non_null(strstr(last_message, "S2D_CAPTURE_FRAMES is \"ten\""));
#ifdef __linux__
    unsetenv("S2D_CAPTURE");
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XDG_RUNTIME_DIR");
    assert_null(s2d_window_create(&(s2d_window_desc){.context.on_error = remember}));
    assert_true(strstr(last_message, "set S2D_CAPTURE") || strstr(last_message, "SIMPLE2D_WINDOW"));
#endif
}

#define WITH_WINDOW(name) cmocka_unit_test_setup_teardown(name, open_window, close_window)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_WINDOW(a_capture_saves_its_last_frame),
        WITH_WINDOW(a_capture_that_closes_early_is_saved_too),
        WITH_WINDOW(the_cap_evens_out_delta_time),
        WITH_WINDOW(the_desktop_calls_are_harmless),
        WITH_WINDOW(waiting_ends_at_once_until_zoomed_text_has_settled),
        WITH_WINDOW(a_gamepad_rests_at_zero_and_lets_go_when_unplugged),
        WITH_WINDOW(bad_calls_are_reported),
        cmocka_unit_test(a_window_that_cannot_open_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
