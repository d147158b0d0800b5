/* A forked child draws, or is told at once that it cannot. It never hangs, and the parent goes on. */
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/harness.h"

enum { PATIENCE_SECONDS = 20 };

static bool draws(s2d_context *gc) {
    s2d_color pixel = {0};
    s2d_begin_frame(gc, 64, 64, 1);
    s2d_clear(gc, BLACK);
    draw_box(gc, RECT(0, 0, 64, 64), GREEN);
    s2d_read_pixels(gc, 1, 1, 1, 1, &pixel);
    s2d_end_frame(gc);
    return color_distance(pixel, GREEN) == 0;
}

static void expect_of_child(bool (*work)(s2d_context *inherited), s2d_context *gc) {
    const pid_t child = fork();
    if (child == 0) {
        alarm(PATIENCE_SECONDS);
        _exit(!work(gc));
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
}

static void notice_fork(const s2d_error *error, void *told) {
    *(bool *)told |= error->code == S2D_ERROR_PLATFORM && strstr(error->message, "fork");
}

static bool makes_its_own(s2d_context *inherited) {
    (void)inherited;
    return draws(s2d_context_create_headless(NULL));
}

static bool is_refused_its_own(s2d_context *inherited) {
    (void)inherited;
    bool told = false;
    return !s2d_context_create_headless(&(s2d_context_desc){.on_error = notice_fork, .user_data = &told}) && told;
}

static bool is_refused_the_parent_s(s2d_context *inherited) {
    s2d_end_frame(inherited);
    const bool drew = draws(inherited);
    bool told = false;
    const s2d_error error = s2d_take_error(inherited);
    notice_fork(&error, &told);
    s2d_context_destroy(inherited);
    return !drew && told;
}

static void a_child_draws_or_is_told(void **state) {
    (void)state;
    expect_of_child(makes_its_own, NULL);
    s2d_context *gc = open_context(NULL);
    start_frame(gc, 64, 64);
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    expect_of_child(is_refused_its_own, gc);
    expect_of_child(is_refused_the_parent_s, gc);
    expect_pixel(gc, 1, 1, RED, 0);
    close_context(gc);
    expect_of_child(is_refused_its_own, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_child_draws_or_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
