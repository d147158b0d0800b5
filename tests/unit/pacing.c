/* The frame cap, on a clock that the test moves, and once on the real one. */
#include <time.h>

#include "base/clock.h"
#include "support/harness.h"

#define MILLISECOND (S2DI_SECOND / 1000)
#define PERIOD (S2DI_SECOND / 30)

typedef struct {
    s2di_pacer pacer;
    int64_t now, oversleep;
    int sleeps;
} loop;

static int64_t fake_now(void *user_data) {
    return ((loop *)user_data)->now;
}

static void fake_sleep(int64_t deadline, void *user_data) {
    loop *state = user_data;
    state->now = deadline + state->oversleep;
    state->sleeps++;
}

/* Returns the time from the last present to this one. */
static int64_t run_frame(loop *state, int64_t work, int64_t period) {
    const int64_t start = state->now;
    state->now += work;
    s2di_pacer_wait(&state->pacer, &(s2di_clock){fake_now, fake_sleep, state}, period);
    return state->now - start;
}

static void uneven_work_presents_evenly(void **unused) {
    (void)unused;
    loop state = {.now = 5 * S2DI_SECOND};
    run_frame(&state, 0, PERIOD);
    for (int i = 0; i < 100; i++)
        assert_int_equal(run_frame(&state, (i % 2 ? 20 : 2) * MILLISECOND, PERIOD), PERIOD);
    assert_int_equal(state.sleeps, 100);
}

static void oversleeping_does_not_add_up(void **unused) {
    (void)unused;
    loop state = {.oversleep = 3 * MILLISECOND};
    for (int i = 0; i <= 3000; i++)
        run_frame(&state, 0, PERIOD);
    assert_int_equal(state.now, 3000 * PERIOD + state.oversleep);
}

static void a_stall_is_not_followed_by_a_rush(void **unused) {
    (void)unused;
    loop state = {0};
    run_frame(&state, 0, PERIOD);
    assert_int_equal(run_frame(&state, S2DI_SECOND, PERIOD), S2DI_SECOND);
    assert_int_equal(run_frame(&state, MILLISECOND, PERIOD), PERIOD);
}

static void the_cap_can_change_and_be_lifted(void **unused) {
    (void)unused;
    loop state = {0};
    run_frame(&state, 0, PERIOD);
    run_frame(&state, 0, PERIOD / 2);
    assert_int_equal(run_frame(&state, MILLISECOND, PERIOD / 2), PERIOD / 2);
    for (int i = 0; i < 3; i++)
        assert_int_equal(run_frame(&state, MILLISECOND, 0), MILLISECOND);
}

static void the_real_clock_sleeps_and_does_not_spin(void **unused) {
    (void)unused;
    const s2di_clock system = s2di_system_clock();
    const int64_t start = system.now(NULL);
    const clock_t work_before = clock();
    s2di_pacer pacer = {0};
    for (int i = 0; i <= 6; i++)
        s2di_pacer_wait(&pacer, &system, PERIOD);
    assert_true(system.now(NULL) - start >= 6 * PERIOD);
    assert_true(clock() - work_before < CLOCKS_PER_SEC / 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uneven_work_presents_evenly),
        cmocka_unit_test(oversleeping_does_not_add_up),
        cmocka_unit_test(a_stall_is_not_followed_by_a_rush),
        cmocka_unit_test(the_cap_can_change_and_be_lifted),
        cmocka_unit_test(the_real_clock_sleeps_and_does_not_spin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
