/* Contexts through GLFW, as headless ones are on Windows, come and go on two threads at once. */
#include <pthread.h>

#include "platform/glfw/context.h"
#include "window/stage.h"

enum { THREADS = 2, ROUNDS = 4 };

static void *draw_in_new_contexts(void *result) {
    for (int i = 0; i < ROUNDS; i++) {
        s2di_env env;
        s2di_env_init(&env, NULL);
        const s2d_window_desc desc = {.title = "", .width = 1, .height = 1};
        s2d_context *gc = s2di_glfw_context_create(&env, __func__, &desc, true);
        s2d_color pixel = {0};
        s2d_begin_frame(gc, 1, 1, 1);
        s2d_clear(gc, GREEN);
        *(int *)result += s2d_read_pixels(gc, 0, 0, 1, 1, &pixel) && pixel.g == 255;
        s2d_end_frame(gc);
        s2d_context_destroy(gc);
    }
    return NULL;
}

static void two_threads_make_contexts_at_once(void **state) {
    (void)state;
    pthread_t threads[THREADS];
    int drawn[THREADS] = {0};
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, draw_in_new_contexts, &drawn[i]), 0);
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    assert_true(drawn[0] == ROUNDS && drawn[1] == ROUNDS);
    s2d_window_destroy(open_window(false)); /* though the thread that started GLFW is gone */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_threads_make_contexts_at_once),
    };
    return user_sit_down() ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
