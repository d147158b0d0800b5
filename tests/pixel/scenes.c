/* The benchmark's scenes take the draw calls that they should, and a steady frame of each allocates nothing. */
#include <stdlib.h>

#include "bench/game.h"
#include "bench/player.h"
#include "bench/race.h"
#include "support/harness.h"
#include "support/ledger.h"

enum { WARM_FRAMES = 2, MIN_VERTICES_IN_A_FULL_BUFFER = 30000 };

/* When a batch ends only for want of a slot. */
static size_t batches_for_slots(const scene *s, int slots) {
    size_t batches = 1;
    size_t last_batch_of[1 + MAX_TEXTURES] = {0};
    int used = 0;
    for (size_t i = 0; i < s->count; i++) {
        size_t *last = &last_batch_of[s->items[i].texture.id];
        if (*last != batches && used++ == slots) {
            batches++;
            used = 1;
        }
        *last = batches;
    }
    return batches;
}

/* Apart from those of a full buffer. */
static size_t expected_draw_calls(const scene *s) {
    if (s->spec.kind == SCENE_BLENDS || s->spec.kind == SCENE_UNIFORM || s->spec.kind == SCENE_EFFECTS)
        return s->count;
    if (s->spec.kind == SCENE_GAME) /* the layers, the map, characters and sparks, the lights, their map, the panels */
        return 5 + PANELS;
    return s->spec.texture_slots ? batches_for_slots(s, s->spec.texture_slots) : 1;
}

static void check_way(const scene *s, way how) {
    memory_ledger memory = {0};
    s2d_context *gc = open_context(
        &(s2d_context_desc){.allocator = ledger_allocator(&memory), .texture_slots = s->spec.texture_slots});
    player *p = player_create(gc, s, how);
    /* New strings are steady once they have filled the cache of shaped text. */
    const uint32_t warm_frames = s->spec.changing ? 16 : WARM_FRAMES;
    for (uint32_t frame = 0; frame <= warm_frames; frame++) {
        memory.requests = 0;
        player_draw(p, frame);
    }
    assert_int_equal(memory.requests, 0);

    const s2d_stats stats = s2d_get_stats(gc);
    const uint32_t full_buffers = stats.flushes[S2D_FLUSH_BUFFER_FULL];
    if (s->spec.kind == SCENE_MESH && s2d_get_context_info(gc).gles) /* one for each row in view */
        assert_in_range(stats.draw_calls, 1, MAP_ROWS + 1);
    else
        assert_int_equal(stats.draw_calls - full_buffers, expected_draw_calls(s));
    assert_in_range(full_buffers, 0, stats.vertices / MIN_VERTICES_IN_A_FULL_BUFFER);
    if (s->spec.kind == SCENE_SPRITES && s->spec.placement == PLACE_ON_SCREEN)
        assert_int_equal(stats.quads, s->count);
    if (s->count <= 10000 && s->spec.kind != SCENE_TEXT)
        assert_int_equal(full_buffers, 0);
    player_destroy(p);
    close_context(gc);
}

static void check_scene(void **state) {
    scene s = scene_create(*state, DEFAULT_SEED, BENCH_FONT);
    for (way how = WAY_CALLS; how < WAY_COUNT; how++)
        if (player_plays(&s.spec, how))
            check_way(&s, how);
    scene_destroy(&s);
}

static void more_cpu_time_than_its_frame_is_refused(void **state) {
    (void)state;
    assert_false(fits_in_frame(20.9, 15.7));
    assert_true(fits_in_frame(0.25, 1.06) && fits_in_frame(1.02, 1));
}

int main(void) {
    /* Counts need no pixels, and `bench pictures` checks those, so Mesa may skip the work. */
    setenv("GALLIUM_NOOP", "1", 0);
    struct CMUnitTest *tests = must_allocate(scene_spec_count + 1, sizeof *tests);
    tests[scene_spec_count] = (struct CMUnitTest)cmocka_unit_test(more_cpu_time_than_its_frame_is_refused);
    for (size_t i = 0; i < scene_spec_count; i++)
        tests[i] = (struct CMUnitTest){scene_specs[i].name, check_scene, .initial_state = (void *)&scene_specs[i]};
    const int failed = _cmocka_run_group_tests("scenes", tests, scene_spec_count + 1, NULL, NULL);
    free(tests);
    return failed;
}
