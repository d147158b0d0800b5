/* Under sway, with outputs at scales 1, 2 and 1, each 1280 by 720 pixels. */
#include <unistd.h>

#include "window/stage.h"

static bool has_shape(s2d_window *window, float width, float height, float pixel_ratio) {
    return has_size(window, width, height) && s2d_window_pixel_ratio(window) == pixel_ratio;
}

static int tear_down_on_first_output(void **state) {
    shell("swaymsg -q focus output HEADLESS-1");
    return tear_down_window(state);
}

static void the_ratio_is_right_from_creation(void **state) {
    shell("swaymsg -q focus output HEADLESS-2");
    s2d_window *window = *state = s2d_window_create(&(s2d_window_desc){.width = WIDTH, .height = HEIGHT});
    assert_true(has_shape(window, WIDTH, HEIGHT, 2));
    RUN_UNTIL(window, shows_the_frame(window, 20, 2 * WIDTH, 2 * HEIGHT));
    user_move_to(window, 30, 40);
    RUN_UNTIL(window, mouse_is_at(window, 30, 40));
    shell("swaymsg -q move output HEADLESS-1");
    RUN_UNTIL(window, has_shape(window, WIDTH, HEIGHT, 1));
}

static void expect_on_output(int number) {
    shell("swaymsg -t get_outputs | jq -e '.[] | select(.focused) | .name == \"HEADLESS-%d\"' >/dev/null", number);
}

static void fullscreen_stays_on_the_window_s_monitor(void **state) {
    s2d_window *window = *state = open_window(false);
    for (int output = 3; output >= 1; output--) {
        const float ratio = output == 2 ? 2 : 1;
        shell("swaymsg -q '[pid=%d] move output HEADLESS-%d, focus'", (int)getpid(), output);
        RUN_UNTIL(window, has_shape(window, WIDTH, HEIGHT, ratio));
        s2d_window_set_fullscreen(window, true);
        RUN_UNTIL(window, has_shape(window, SCREEN_WIDTH / ratio, SCREEN_HEIGHT / ratio, ratio) &&
                              shows_the_frame(window, 10 * (int)ratio, SCREEN_WIDTH, SCREEN_HEIGHT));
        user_focus(window);
        expect_on_output(output);
        s2d_window_set_fullscreen(window, false);
        RUN_UNTIL(window, has_shape(window, WIDTH, HEIGHT, ratio));
    }
}

static void fullscreen_can_start_on_any_monitor(void **state) {
    shell("swaymsg -q focus output HEADLESS-3");
    for (int monitor = 0; monitor <= 2; monitor++) {
        s2d_window_destroy(*state);
        s2d_window *window = *state = s2d_window_create(&(s2d_window_desc){.fullscreen = true, .monitor = monitor});
        const float ratio = monitor == 2 ? 2 : 1;
        RUN_UNTIL(window, has_shape(window, SCREEN_WIDTH / ratio, SCREEN_HEIGHT / ratio, ratio) &&
                              shows_the_frame(window, 10 * (int)ratio, SCREEN_WIDTH, SCREEN_HEIGHT));
        user_focus(window);
        expect_on_output(monitor == 0 ? 3 : monitor);
    }
}

static void a_hidden_window_s_loop_goes_on_and_does_not_race(void **state) {
    s2d_window *window = *state = s2d_window_create(&(s2d_window_desc){.width = WIDTH, .height = HEIGHT});
    run_frame(window);
    shell("swaymsg -q '[pid=%d] move workspace elsewhere'", (int)getpid());
    alarm(PATIENCE_SECONDS);
    const double start = glfwGetTime();
    for (int i = 0; i < 30; i++)
        run_frame(window);
    alarm(0);
    assert_true(glfwGetTime() - start > 25.0 / 60);
}

#define ON_OUTPUTS(name) cmocka_unit_test_teardown(name, tear_down_on_first_output)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_OUTPUTS(the_ratio_is_right_from_creation),
        ON_OUTPUTS(fullscreen_stays_on_the_window_s_monitor),
        ON_OUTPUTS(fullscreen_can_start_on_any_monitor),
        ON_OUTPUTS(a_hidden_window_s_loop_goes_on_and_does_not_race),
    };
    return user_sit_down() ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
