/* Real windows, on any desktop. */
#include <math.h>
#include <pthread.h>

#include "base/clock.h"
#include "resources/resources.h"
#include "window/stage.h"

#ifdef _WIN32
enum { OFFERS_ES = false };
#else
enum { OFFERS_ES = true };
#endif

static void the_picture_follows_a_resize(void **state) {
    s2d_window *window = *state;
    RUN_UNTIL(window, shows_the_frame(window, 10, WIDTH, HEIGHT));
    user_resize(window, 333, 222);
    RUN_UNTIL(window, has_size(window, 333, 222));
    assert_true(s2d_window_resized(window));
    RUN_UNTIL(window, !s2d_window_resized(window) && shows_the_frame(window, 10, 333, 222));
    s2d_window_set_size(window, 164, 48);
    RUN_UNTIL(window, has_size(window, 164, 48) && shows_the_frame(window, 10, 164, 48));
}

static void fullscreen_fills_the_screen_and_comes_back(void **state) {
    s2d_window *window = *state;
    s2d_window_set_fullscreen(window, true);
    RUN_UNTIL(window, has_size(window, SCREEN_WIDTH, SCREEN_HEIGHT) &&
                          shows_the_frame(window, 10, SCREEN_WIDTH, SCREEN_HEIGHT));
    assert_true(s2d_window_is_fullscreen(window));
    s2d_window_set_fullscreen(window, false);
    RUN_UNTIL(window, has_size(window, WIDTH, HEIGHT) && !s2d_window_is_fullscreen(window));
}

static void a_minimum_size_holds(void **state) {
    s2d_window *window = *state;
    s2d_window_set_min_size(window, 300, 0);
    RUN_UNTIL(window, has_size(window, 300, HEIGHT));
    s2d_window_set_size(window, 10, 50);
    RUN_UNTIL(window, has_size(window, 300, 50));
}

static void monitors_are_listed(void **state) {
    s2d_window *window = *state;
    s2d_monitor monitor;
    assert_true(s2d_window_get_monitor(window, 1, &monitor));
    assert_true(monitor.name[0] && monitor.width == SCREEN_WIDTH && monitor.pixel_ratio == 1);
    assert_false(s2d_window_get_monitor(window, 0, &monitor) || s2d_window_get_monitor(window, 9, &monitor));
    s2d_window_set_monitor(window, 9);
    s2d_window_set_fullscreen(window, true);
    RUN_UNTIL(window, has_size(window, SCREEN_WIDTH, SCREEN_HEIGHT));
}

static void every_cursor_and_an_icon_can_be_set(void **state) {
    s2d_window *window = *state;
    user_move_to(window, 20, 20);
    for (int cursor = S2D_CURSOR_NOT_ALLOWED; cursor >= 0; cursor--) {
        s2d_window_set_cursor(window, (s2d_cursor)cursor);
        s2d_window_set_icon(window, cursor % 2 ? NULL : &(s2d_image){1, 1, &RED});
        run_frame(window);
    }
    user_move_to(window, 30, 30);
    RUN_UNTIL(window, mouse_is_at(window, 30, 30));
}

static void the_close_button_ends_the_loop(void **state) {
    s2d_window *window = *state;
    user_close(window);
    while (s2d_window_wait(window, PATIENCE_SECONDS) && s2d_window_begin_frame(window))
        s2d_window_end_frame(window);
    assert_false(s2d_window_begin_frame(window));
    s2d_window_cancel_close(window);
    run_frame(window);
}

static void settle(s2d_window *window) {
    for (int i = 0; s2d_window_wait(window, 0.1); i++) {
        assert_in_range(i, 0, 20); /* drawing must not be news itself */
        run_frame(window);
    }
}

static void *wake_soon(void *window) {
    const s2di_clock clock = s2di_system_clock();
    clock.sleep_until(clock.now(NULL) + S2DI_SECOND / 20, NULL);
    s2d_window_wake(window);
    return NULL;
}

static void a_wait_ends_by_time_a_wake_or_input(void **state) {
    s2d_window *window = *state;
    settle(window);
    const double start = glfwGetTime();
    assert_false(s2d_window_wait(window, 0.1));
    assert_true(glfwGetTime() - start >= 0.099);

    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, wake_soon, window), 0);
    assert_true(s2d_window_wait(window, INFINITY));
    pthread_join(thread, NULL);
    run_frame(window);
    s2d_window_wake(window);
    run_frame(window);
    assert_true(s2d_window_wait(window, 0));

    settle(window);
    tap(S2D_KEY_A);
    assert_true(s2d_window_wait(window, PATIENCE_SECONDS));
    settle(window);
    user_resize(window, 150, 80);
    assert_true(s2d_window_wait(window, PATIENCE_SECONDS));
}

static void a_wait_ends_for_another_window_too(void **state) {
    s2d_window *window = *state, *other = open_window(false);
    while (s2d_window_wait(window, 0.1)) {
        run_frame(window);
        run_frame(other);
    }
    tap(S2D_KEY_A);
    assert_true(s2d_window_wait(window, PATIENCE_SECONDS));
    RUN_UNTIL(other, s2d_key_pressed(other, S2D_KEY_A));
    s2d_window_destroy(other);
}

static void windows_and_a_headless_context_take_turns(void **state) {
    s2d_window *window = *state, *other = open_window(OFFERS_ES);
    user_place(other, 700, 500);
    s2d_context *headless = open_context(NULL);
    start_frame(headless, 8, 8);
    draw_box(headless, RECT(0, 0, 8, 8), GREEN);
    RUN_UNTIL(other, shows_the_frame(other, 10, WIDTH, HEIGHT));
    expect_pixel(headless, 4, 4, GREEN, 0);
    s2d_window_destroy(other);
    RUN_UNTIL(window, shows_the_frame(window, 10, WIDTH, HEIGHT));
    close_context(headless);
    run_frame(window);
}

static unsigned reset_by_the_driver(void) {
    return 1;
}

static void a_window_outlives_its_gl_context(void **state) {
    s2d_window *window = *state;
    s2d_context *gc = s2d_window_context(window);
    s2di_gl_of(gc)->reset_status = reset_by_the_driver;
    run_frame(window);
    assert_true(s2d_context_restored(gc));
    RUN_UNTIL(window, has_size(window, WIDTH, HEIGHT) && shows_the_frame(window, 10, WIDTH, HEIGHT));
    user_focus(window);
    RUN_UNTIL(window, s2d_window_is_focused(window));
    tap(S2D_KEY_A);
    RUN_UNTIL(window, s2d_key_pressed(window, S2D_KEY_A));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_WINDOW(the_picture_follows_a_resize),
        WITH_WINDOW(fullscreen_fills_the_screen_and_comes_back),
        WITH_WINDOW(a_minimum_size_holds),
        WITH_WINDOW(monitors_are_listed),
        WITH_WINDOW(every_cursor_and_an_icon_can_be_set),
        WITH_WINDOW(the_close_button_ends_the_loop),
        WITH_WINDOW(a_wait_ends_by_time_a_wake_or_input),
        WITH_WINDOW(a_wait_ends_for_another_window_too),
        WITH_WINDOW(windows_and_a_headless_context_take_turns),
        WITH_WINDOW(a_window_outlives_its_gl_context),
    };
    return user_sit_down() ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
