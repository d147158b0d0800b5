/* Two contexts on two threads share nothing: each draws what it would alone, and ThreadSanitizer sees no race. */
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "support/script.h"

enum { THREADS = 2, SCRIPTS = 20 };

/* Mesa is not instrumented and has locks of its own making, so what it guards with them would look like a race. */
const char *__tsan_default_suppressions(void);  /* NOLINT(bugprone-reserved-identifier) */
const char *__tsan_default_suppressions(void) { /* NOLINT(bugprone-reserved-identifier) */
    return "race:_dri.so\nrace:libgallium\nrace:libEGL_mesa\n";
}

typedef struct {
    const char *name;
    script_result results[SCRIPTS];
} worker;

static void *work(void *argument) {
    worker *self = argument;
    stage own = open_stage(self->name, NULL);
    for (size_t i = 0; i < SCRIPTS; i++) {
        const script program = random_script(i);
        run_script(&own, &program, &self->results[i]);
    }
    close_context(own.gc);
    return NULL;
}

static void each_thread_draws_what_it_would_alone(void **state) {
    (void)state;
    static worker alone = {.name = "alone"};
    static worker together[THREADS] = {{.name = "first"}, {.name = "second"}};
    pthread_t threads[THREADS];
    prefer_softpipe();
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, work, &together[i]), 0);
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    work(&alone);
    for (size_t i = 0; i < (size_t)THREADS * SCRIPTS; i++)
        assert_int_equal(result_distance(&together[i % THREADS].results[i / THREADS], &alone.results[i / THREADS]), 0);
}

/* Returns its name if all went well. */
static void *save_and_load(void *name) {
    enum { SIDE = 64 };
    s2d_color pixels[SIDE * SIDE];
    bool ok = true;
    for (int round = 0; ok && round < 10; round++) {
        for (int i = 0; i < SIDE * SIDE; i++)
            pixels[i] = RGBA((uint8_t)i, (uint8_t)round, *(uint8_t *)name, (uint8_t)(i / SIDE));
        ok = !s2d_image_load(NULL, name).pixels && s2d_image_save_png(NULL, &(s2d_image){SIDE, SIDE, pixels}, name);
        s2d_image image = s2d_image_load(NULL, name);
        const s2d_error error = s2d_take_error(NULL);
        ok = ok && image.pixels && memcmp(image.pixels, pixels, sizeof pixels) == 0 && error.code == S2D_ERROR_FILE &&
             strstr(error.message, name) && remove(name) == 0;
        s2d_image_free(NULL, &image);
    }
    return ok ? name : NULL;
}

static void images_need_no_context_and_each_thread_has_its_own_errors(void **state) {
    (void)state;
    static char names[THREADS][8] = {"a.png", "b.png"};
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, save_and_load, names[i]), 0);
    for (size_t i = 0; i < THREADS; i++) {
        void *result = NULL;
        assert_int_equal(pthread_join(threads[i], &result), 0);
        assert_ptr_equal(result, names[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(images_need_no_context_and_each_thread_has_its_own_errors),
        cmocka_unit_test(each_thread_draws_what_it_would_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
