/* The batching oracle: however a random script is batched, it must draw what it draws with a flush after every call.
 *
 * Usage: property_oracle [COUNT [FIRST_SEED]] */
#include <stdio.h>
#include <stdlib.h>

#include "support/script.h"

/* Variants of a shader may round differently, and blending can add two such errors up. */
enum { TOLERANCE = 2, QUICK_COUNT = 800, MAX_REPORTS = 5 };

static const struct {
    const char *name;
    s2d_context_desc desc;
} ways[] = {
    {"flushed", {.disable_atlas = true}},
    {"normal", {0}},
    {"tiny", {.vertex_buffer_bytes = 400, .index_buffer_bytes = 80, .texture_slots = 2}},
    {"uncached", {.disable_atlas = true, .disable_persistent_mapping = true}},
};

typedef struct {
    uint64_t count, first_seed;
    stage stages[COUNT(ways)];
    script_result expected, actual;
} oracle;

static int distance_from_expected(oracle *o, size_t way, const script *program) {
    run_script(&o->stages[way], program, &o->actual);
    return result_distance(&o->actual, &o->expected);
}

static int disagreement(oracle *o, size_t way, const script *program) {
    run_script(&o->stages[0], program, &o->expected);
    return distance_from_expected(o, way, program);
}

/* Ends when no step, and no pair of steps such as a push and its pop, can go. */
static script shrink(oracle *o, size_t way, script program) {
    for (size_t before = SIZE_MAX; program.count < before;) {
        before = program.count;
        for (size_t gap = 0; gap < program.count && program.count == before; gap++)
            for (size_t first = program.count - gap; first-- > 0;) {
                script shorter = {0};
                for (size_t i = 0; i < program.count; i++)
                    if (i != first && i != first + gap)
                        shorter.steps[shorter.count++] = program.steps[i];
                if (disagreement(o, way, &shorter) > TOLERANCE)
                    program = shorter;
            }
    }
    return program;
}

static void report(oracle *o, size_t way, uint64_t seed, int distance) {
    printf("Seed %llu: the %s run is off by %d from the flushed one.\n", (unsigned long long)seed, ways[way].name,
           distance);
    fflush(stdout);
    const script shortest = shrink(o, way, random_script(seed));
    printf("These steps, from tests/support/script_calls.c, are off by %d:\n", disagreement(o, way, &shortest));
    print_script(&shortest);
    for (size_t i = 0; i < o->actual.pixel_count; i++) {
        const s2d_color a = o->actual.pixels[i];
        const s2d_color b = o->expected.pixels[i];
        if (color_distance(a, b) > TOLERANCE) {
            printf("Pixel %zu of those read is (%d,%d,%d,%d), not (%d,%d,%d,%d).\n", i, a.r, a.g, a.b, a.a, b.r, b.g,
                   b.b, b.a);
            break;
        }
    }
    fflush(stdout);
}

static void batching_never_shows(void **state) {
    oracle *o = *state;
    for (size_t way = 0; way < COUNT(ways); way++)
        o->stages[way] = open_stage(ways[way].name, &ways[way].desc);
    o->stages[0].flush_every_call = true;
    int mismatches = 0;
    uint64_t done = 0;
    for (; done < o->count && mismatches < MAX_REPORTS; done++) {
        const script program = random_script(o->first_seed + done);
        run_script(&o->stages[0], &program, &o->expected);
        for (size_t way = 1; way < COUNT(ways); way++) {
            const int distance = distance_from_expected(o, way, &program);
            if (distance > TOLERANCE) {
                report(o, way, o->first_seed + done, distance);
                mismatches++;
                break;
            }
        }
    }
    printf("Ran %llu scripts on %s, with %d mismatches.\n", (unsigned long long)done,
           s2d_get_context_info(o->stages[0].gc).renderer, mismatches);
    for (size_t way = 0; way < COUNT(ways); way++)
        close_context(o->stages[way].gc);
    assert_int_equal(mismatches, 0);
}

int main(int argc, char **argv) {
    static oracle o;
    prefer_softpipe();
    o.count = argc > 1 ? strtoull(argv[1], NULL, 10) : QUICK_COUNT;
    o.first_seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 0;
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(batching_never_shows, &o)};
    return o.count > 0 ? cmocka_run_group_tests(tests, NULL, NULL) : EXIT_FAILURE;
}
