#include <math.h>

#include "kit/particle_pool.h"
#include "support/harness.h"

enum { CAPACITY = 4000 };

typedef struct {
    s2di_particle_pool pool;
    s2di_particle items[CAPACITY];
} fixture;

static s2di_particle_pool *start(fixture *storage, s2d_particles_desc desc) {
    desc.capacity = CAPACITY;
    storage->pool = (s2di_particle_pool){.desc = desc, .items = storage->items};
    return &storage->pool;
}

static fixture first, second;

static void motion_follows_the_formulas(void **state) {
    (void)state;
    s2di_particle_pool *pool = start(&first, (s2d_particles_desc){.lifetime = 4, .gravity = {0, 10}, .spin = 3});
    s2di_particle_pool_burst(pool, &(s2d_emitter){.position = {1, 2}, .velocity = {0, -5}, .speed = 7}, 1);
    s2di_particle_pool_update(pool, NULL, 2);
    assert_float_equal(pool->items[0].position.x, 1 + 7 * 2, 1e-4);
    assert_float_equal(pool->items[0].position.y, 2 - 5 * 2 + 20, 1e-4);
    assert_float_equal(pool->items[0].rotation, 6, 1e-5);
    assert_float_equal(pool->items[0].progress, 0.5, 1e-6);
    s2di_particle_pool_update(pool, NULL, 2);
    assert_int_equal(pool->count, 0);

    pool = start(&first, (s2d_particles_desc){.lifetime = 99, .gravity = {0, 10}, .drag = 2});
    s2di_particle_pool_burst(pool, &(s2d_emitter){.velocity = {8, 0}}, 1);
    for (int i = 0; i < 600; i++)
        s2di_particle_pool_update(pool, NULL, 0.1F);
    assert_float_equal(pool->items[0].position.x, 8 / 2.0, 1e-4);
    assert_float_equal(pool->items[0].velocity.y, 10 / 2.0, 1e-4);
    assert_true(pool->items[0].velocity.x < 1e-20F && fpclassify(pool->items[0].velocity.x) != FP_SUBNORMAL);
}

static const s2di_particle_pool *run_trail(fixture *storage, int updates, float drag, uint64_t seed) {
    const float total_seconds = 2.0625F;
    s2di_particle_pool *pool = start(storage, (s2d_particles_desc){.seed = seed,
                                                                   .lifetime = 1,
                                                                   .lifetime_variation = 0.5F,
                                                                   .gravity = {5, 90},
                                                                   .drag = drag,
                                                                   .spin_variation = 4,
                                                                   .size_variation = 0.5F});
    s2d_emitter emitter = {.velocity_variation = {30, 10}, .speed = 50, .direction_variation = 3, .rate = 333};
    s2di_particle_pool_update(pool, &emitter, 0);
    for (int i = 1; i <= updates; i++) {
        emitter.position.x = 400 * (float)i / (float)updates;
        s2di_particle_pool_update(pool, &emitter, total_seconds / (float)updates);
    }
    return pool;
}

static void the_frame_rate_changes_nothing(void **state) {
    (void)state;
    static const int update_counts[] = {1, 7, 60, 288, 1000};
    for (int drag = 0; drag <= 3; drag += 3) {
        const s2di_particle_pool *expected = run_trail(&first, 120, (float)drag, 1);
        assert_in_range(expected->count, 310, 350);
        for (size_t i = 0; i < COUNT(update_counts); i++) {
            const s2di_particle_pool *actual = run_trail(&second, update_counts[i], (float)drag, 1);
            assert_int_equal(actual->count, expected->count);
            for (size_t k = 0; k < actual->count; k++) {
                assert_float_equal(actual->items[k].position.x, expected->items[k].position.x, 0.02);
                assert_float_equal(actual->items[k].position.y, expected->items[k].position.y, 0.02);
                assert_float_equal(actual->items[k].rotation, expected->items[k].rotation, 0.001);
                assert_true(actual->items[k].scale == expected->items[k].scale);
            }
        }
    }
    assert_true(run_trail(&first, 9, 0, 1)->items[0].scale != run_trail(&second, 9, 0, 2)->items[0].scale);
}

static void variations_fill_their_ranges_evenly(void **state) {
    (void)state;
    s2di_particle_pool *pool = start(&first, (s2d_particles_desc){.lifetime = 1});
    s2di_particle_pool_burst(pool, &(s2d_emitter){.position_variation = {4, 4}, .velocity_variation = {2, 1}},
                             CAPACITY);
    int cells[4][4] = {{0}};
    for (size_t i = 0; i < pool->count; i++) {
        const s2di_particle *particle = &pool->items[i];
        cells[(int)((particle->position.y + 4) / 2)][(int)((particle->position.x + 4) / 2)]++;
        assert_true(hypotf(particle->velocity.x / 2, particle->velocity.y) <= 1.0001F);
    }
    for (int i = 0; i < 16; i++)
        assert_in_range(cells[i / 4][i % 4], 200, 300);
}

static void work_is_bounded_by_the_capacity(void **state) {
    (void)state;
    s2di_particle_pool *pool = start(&first, (s2d_particles_desc){.lifetime = 1});
    s2di_particle_pool_burst(pool, &(s2d_emitter){0}, SIZE_MAX);
    assert_int_equal(pool->count, CAPACITY);
    s2di_particle_pool_update(pool, &(s2d_emitter){.rate = 1e9F}, 1e9F);
    assert_int_equal(pool->count, CAPACITY);
    s2di_particle_pool_update(pool, &(s2d_emitter){.rate = 100}, 1e6F);
    assert_in_range(pool->count, 100, 101);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(motion_follows_the_formulas),
        cmocka_unit_test(the_frame_rate_changes_nothing),
        cmocka_unit_test(variations_fill_their_ranges_evenly),
        cmocka_unit_test(work_is_bounded_by_the_capacity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
