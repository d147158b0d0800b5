/* Frames that create and destroy every kind of resource hold the memory flat: ours, and the driver's.
 *
 * Usage: property_soak [FRAMES] */
#include <malloc.h>
#include <stdio.h>

#include "support/ledger.h"
#include "support/script.h"

/* The same scripts come round again and again, so after a few rounds every cache has seen all that it will. */
enum { ROUND = 200, WARM_ROUNDS = 3, QUICK_FRAMES = 1600, DRIVER_SLACK_BYTES = 1 << 20 };

/* 0 under a sanitizer, which checks for leaks itself. */
static size_t process_heap_bytes(void) {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* Meshes share a page of coverage, whose backup grows until it reaches the page's last row. The scripts alone would
 * take many rounds over that. */
static void fill_the_page_of_meshes(s2d_context *gc) {
    const s2d_vec2 bow_tie[] = {{0, 0}, {1200, 40}, {1200, 0}, {0, 40}};
    s2d_begin_mesh(gc);
    s2d_fill_polygon(gc, bow_tie, sizeof bow_tie / sizeof *bow_tie, S2D_WHITE);
    s2d_mesh_destroy(gc, s2d_end_mesh(gc));
}

static void memory_stays_flat(void **state) {
    const size_t frames = *(size_t *)*state;
    static memory_ledger ledger;
    static script_result result;
    stage s = open_stage("soak", &(s2d_context_desc){.allocator = ledger_allocator(&ledger)});
    fill_the_page_of_meshes(s.gc);
    size_t warm_bytes = 0;
    size_t warm_heap_bytes = 0;
    bool was_high = false;
    for (size_t frame = 1; frame <= frames; frame++) {
        const script program = random_script(frame % ROUND);
        run_script(&s, &program, &result);
        if (frame == (size_t)WARM_ROUNDS * ROUND) {
            warm_bytes = ledger.live_bytes;
            warm_heap_bytes = process_heap_bytes();
        } else if (frame % ROUND == 0 && warm_bytes > 0) {
            /* A round may end with a spare atlas page, which goes back within the next. A leak never does. */
            const bool is_high =
                ledger.live_bytes > warm_bytes || process_heap_bytes() > warm_heap_bytes + DRIVER_SLACK_BYTES;
            assert_false(is_high && was_high);
            was_high = is_high;
        }
    }
    printf("Over %zu frames, the library went from %zu bytes to %zu, and the process from %zu to %zu.\n", frames,
           warm_bytes, ledger.live_bytes, warm_heap_bytes, process_heap_bytes());
    assert_true(warm_bytes > 0);
    close_context(s.gc);
    assert_int_equal(ledger.live_bytes, 0);
}

int main(int argc, char **argv) {
    size_t frames = argc > 1 ? strtoul(argv[1], NULL, 10) : QUICK_FRAMES;
    prefer_softpipe();
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(memory_stays_flat, &frames)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
