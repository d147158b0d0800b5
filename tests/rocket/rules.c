/* The rules of samples/rocket, with no window: a recorded flight, the frame rate, and collision. */
#include "game.h"
#include "support/harness.h"

enum { REPLAY_SEED = 42, REPLAY_STEPS = 1369 };

/* The steps at which Space went down and up, by turns. After the last, the rocket falls. */
static const int key_changes[] = {
    0,   10,   29,   42,   59,   73,   91,   105,  122,  136,  153,  167,  184,  198,  215,  229,  246,  260, 278, 293,
    311, 325,  331,  347,  373,  385,  403,  417,  435,  449,  466,  480,  532,  559,  570,  591,  607,  623, 633, 649,
    672, 685,  703,  716,  733,  747,  764,  778,  781,  811,  850,  861,  884,  897,  914,  927,  929,  940, 966, 979,
    996, 1009, 1026, 1040, 1057, 1071, 1119, 1145, 1156, 1174, 1188, 1202, 1218, 1220, 1244, 1271, 1285, 1300};

static bool is_held_at(int step) {
    size_t changes = 0;
    while (changes < COUNT(key_changes) && key_changes[changes] <= step)
        changes++;
    return changes % 2 == 1;
}

static void a_replay_ends_the_same_at_any_frame_rate(void **state) {
    (void)state;
    static const float frame_rates[] = {24, 60, 144, 1000};
    for (size_t i = 0; i < COUNT(frame_rates); i++) {
        game_state game = game_start(REPLAY_SEED);
        float unspent_seconds = 0;
        int steps = 0;
        int frames = 0;
        for (; game.phase != PHASE_OVER; frames++)
            for (int due = game_steps_due(&unspent_seconds, 1 / frame_rates[i]); due > 0; due--)
                game_step(&game, is_held_at(steps++));
        assert_int_equal(steps - game.phase_steps, REPLAY_STEPS);
        assert_int_equal(game.score, 8);
        assert_float_equal(game.position.x, 3868.91, 0.05);
        assert_float_equal(game.position.y, 558.79, 0.05);
        assert_float_equal((float)frames / frame_rates[i], REPLAY_STEPS * STEP_SECONDS, 0.05);
    }
}

static void a_crash_waits_for_a_new_press_and_keeps_the_best(void **state) {
    (void)state;
    game_state game = game_start(REPLAY_SEED);
    game_step(&game, false);
    assert_int_equal(game.phase, PHASE_MENU);
    for (int step = 0; step < REPLAY_STEPS; step++)
        game_step(&game, is_held_at(step));
    for (int step = 0; step < STEPS_PER_SECOND; step++)
        game_step(&game, true);
    assert_int_equal(game.phase, PHASE_OVER);
    game_step(&game, false);
    game_step(&game, true);
    assert_int_equal(game.phase, PHASE_FLYING);
    assert_int_equal(game.score, 0);
    assert_int_equal(game.best, 8);
}

static bool collides_at(float x, float y, s2d_vec2 heading) {
    return game_rocket_collides(&(game_state){.seed = REPLAY_SEED, .position = {x, y}, .heading = heading});
}

static void collision_is_exact(void **state) {
    (void)state;
    const s2d_vec2 level = {1, 0};
    const s2d_vec2 down = {0, 1};
    const float hair = 0.1F;
    const float nose = rocket_parts[HULL].points[0].x;
    const float fin = rocket_parts[LOWER_FIN].points[2].y;
    assert_false(collides_at(0, FLOOR - fin - hair, level));
    assert_true(collides_at(0, FLOOR - fin + hair, level));
    assert_true(collides_at(0, CEILING + fin - hair, level));

    const s2d_vec2 tip = game_pillars(REPLAY_SEED, 3).lower.points[1];
    assert_false(collides_at(tip.x, tip.y - nose - hair, down));
    assert_true(collides_at(tip.x, tip.y - nose + hair, down));
    /* The tip pierces the belly between two of its corners, where it is 15.25 deep and the fins reach lower. */
    assert_false(collides_at(tip.x - 4.5F, tip.y - 15.25F - hair, level));
    assert_true(collides_at(tip.x - 4.5F, tip.y - 15.25F + hair, level));
}

static void every_cave_can_be_flown(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 40; seed++) {
        game_state game = game_start(seed);
        while (game.phase != PHASE_OVER && game.score < 30)
            game_step(&game, game_autopilot(&game));
        assert_int_equal(game.score, 30);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_ends_the_same_at_any_frame_rate),
        cmocka_unit_test(a_crash_waits_for_a_new_press_and_keeps_the_best),
        cmocka_unit_test(collision_is_exact),
        cmocka_unit_test(every_cave_can_be_flown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
