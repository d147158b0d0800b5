/* The memo of layouts and quads, against an array of what was last stored. */
#include <stdio.h>

#include "support/harness.h"
#include "support/random.h"
#include "text/memo.h"

enum { STRINGS = 300, FRAMES = 200, VALUE_WORDS = 16 };

/* The strings come in one order, so that the entry after the last one found is often a replaced one. */
static void it_finds_the_latest_value_and_loses_none_that_each_frame_asks_for(void **state) {
    (void)state;
    s2di_env env;
    s2di_env_init(&env, &(s2d_context_desc){0});
    s2di_memo memo = {0};
    random_source random = {3};
    uint64_t latest[STRINGS] = {0};
    for (uint64_t frame = 1; frame <= FRAMES; frame++)
        for (size_t i = 0; i < STRINGS; i++) {
            char name[16];
            const s2di_string string = {name, (size_t)snprintf(name, sizeof name, "%zu", i), i % 7};
            const s2di_memo_query query = {&(uint64_t){0}, sizeof(uint64_t), &string, frame};
            const uint64_t *found = s2di_memo_find(&memo, &query);
            assert_int_equal(found ? *found : 0, latest[i]);
            if (found && random_below(&random, 8) > 0)
                continue;
            uint64_t *value = s2di_memo_add(&memo, &env, __func__, &query, VALUE_WORDS * sizeof *value);
            assert_non_null(value);
            *value = latest[i] = frame;
        }
    s2di_free(&env, memo.memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_latest_value_and_loses_none_that_each_frame_asks_for)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
