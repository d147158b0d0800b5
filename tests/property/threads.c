/* Two contexts on two threads share nothing: each draws what it would alone, and ThreadSanitizer sees no race. */
#include <pthread.h>

#include "support/script.h"

enum { THREADS = 2, SCRIPTS = 20 };

/* Mesa is not instrumented and has locks of its own making, so what it guards with them would look like a race. */
const char *__tsan_default_suppressions(void);  /* NOLINT(bugprone-reserved-identifier) */
const char *__tsan_default_suppressions(void) { /* NOLINT(bugprone-reserved-identifier) */
    return "race:_dri.so\nrace:libgallium\n";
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_thread_draws_what_it_would_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
