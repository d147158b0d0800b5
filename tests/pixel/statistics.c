/* The statistics, and the reason for every flush. */
#include "support/fixtures.h"

/* Checks that exactly one batch was drawn, for this reason, and starts over with another pending. */
#define expect_one_flush(gc, reason)                                                                                   \
    (expect_flushes(gc, reason, 1), assert_int_equal(s2d_get_stats(gc).draw_calls, 1), start_batch(gc))

static void start_batch(s2d_context *gc) {
    start_frame(gc, 64, 64);
    draw_box(gc, RECT(0, 0, 8, 8), RED);
}

TEST(pending_work_is_counted_and_a_frame_starts_from_zero) {
    for (int i = 0; i < 5; i++)
        draw_box(gc, RECT(0, 0, 8, 8), RED);
    s2d_stats stats = s2d_get_stats(gc);
    assert_int_equal(stats.draw_calls, 0);
    assert_int_equal(stats.quads, 5);
    assert_int_equal(stats.vertices, 20);
    assert_int_equal(stats.indices, 30);

    append_columns(gc, (s2d_texture[]){s2d_white_texture(gc)}, 1, 8);
    s2d_end_frame(gc);
    stats = s2d_get_stats(gc);
    assert_int_equal(stats.draw_calls, 1);
    assert_int_equal(stats.vertices, 24);
    assert_int_equal(stats.indices, 36);
    assert_int_equal(stats.flushes[S2D_FLUSH_END_FRAME], 1);

    start_frame(gc, 64, 64);
    s2d_flush(gc);
    s2d_set_blend(gc, S2D_BLEND_NONE);
    s2d_end_frame(gc);
    stats = s2d_get_stats(gc);
    assert_memory_equal(&stats, &(s2d_stats){0}, sizeof stats);
}

TEST(state_changes_name_themselves) {
    const s2d_effect effect = effect_from(gc, EFFECT("uniform float k;", "color * k"));
    start_batch(gc);
    s2d_set_blend(gc, S2D_BLEND_SCREEN);
    expect_one_flush(gc, S2D_FLUSH_BLEND);
    s2d_set_program(gc, s2d_geometry_program(gc));
    expect_one_flush(gc, S2D_FLUSH_PROGRAM);
    s2d_set_effect(gc, effect);
    expect_one_flush(gc, S2D_FLUSH_PROGRAM);
    s2d_push_clip(gc, RECT(0, 0, 4, 4));
    s2d_pop_clip(gc);
    expect_one_flush(gc, S2D_FLUSH_CLIP);
    s2d_push_target(gc, make_target(gc, 4, 4));
    s2d_pop_target(gc);
    expect_one_flush(gc, S2D_FLUSH_TARGET);
    s2d_clear(gc, BLUE);
    expect_one_flush(gc, S2D_FLUSH_CLEAR);
    pixel_at(gc, 0, 0);
    expect_one_flush(gc, S2D_FLUSH_READ);
    s2d_flush(gc);
    expect_one_flush(gc, S2D_FLUSH_REQUESTED);
    s2d_begin_raw_gl(gc);
    s2d_end_raw_gl(gc);
    expect_one_flush(gc, S2D_FLUSH_REQUESTED);
    s2d_begin_mesh(gc);
    s2d_end_mesh(gc);
    expect_one_flush(gc, S2D_FLUSH_MESH);

    start_frame(gc, 64, 64);
    s2d_set_effect(gc, effect);
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    s2d_effect_set_float(gc, effect, "k", 1);
    expect_one_flush(gc, S2D_FLUSH_UNIFORM);
}

TEST(a_whole_program_flushes_for_a_transform_only_when_it_draws_under_it) {
    const s2d_program_desc desc = plain_program_desc(12);
    s2d_set_program(gc, program_from(gc, &desc));
    append_plain_box(gc, 12, RECT(0, 0, 8, 8), RED);
    s2d_translate(gc, 8, 0);
    s2d_translate(gc, -8, 0);
    append_plain_box(gc, 12, RECT(0, 0, 8, 8), RED);
    s2d_translate(gc, 8, 0);
    append_plain_box(gc, 12, RECT(0, 0, 8, 8), RED);
    expect_one_flush(gc, S2D_FLUSH_TRANSFORM);
}

static void change_texture(s2d_context *gc, s2d_texture texture, int change) {
    if (change == 0)
        s2d_texture_update(gc, texture, 0, 0, 1, 1, &GREEN);
    else if (change == 1)
        s2d_texture_set_filter(gc, texture, S2D_FILTER_NEAREST);
    else if (change == 2)
        s2d_texture_set_wrap(gc, texture, S2D_WRAP_REPEAT);
    else if (change == 3)
        s2d_texture_resize(gc, texture, 2, 2);
    else
        s2d_texture_destroy(gc, texture);
}

TEST(a_texture_flushes_only_the_batch_that_uses_it) {
    for (int change = 0; change < 5; change++) {
        const s2d_texture used = solid_texture(gc, BLUE);
        start_batch(gc);
        draw_stretched(gc, used, RECT(8, 0, 8, 8));
        change_texture(gc, solid_texture(gc, BLUE), change);
        assert_int_equal(s2d_get_stats(gc).draw_calls, 0);
        change_texture(gc, used, change);
        expect_flushes(gc, S2D_FLUSH_TEXTURE_CHANGE, 1);
        expect_cells(gc, 8, "RB");
    }
}

TEST(what_changes_nothing_does_not_flush) {
    const s2d_effect current = effect_from(gc, EFFECT("uniform vec2 k; uniform sampler2D t;", "texture(t, k)"));
    const s2d_effect idle = effect_from(gc, EFFECT("uniform float k;", "color * k"));
    const s2d_texture texture = solid_texture(gc, RED);
    const s2d_custom_blend blend = {.source_color = S2D_FACTOR_ONE, .destination_alpha = S2D_FACTOR_ONE};
    for (int pass = 0; pass < 2; pass++) {
        s2d_set_custom_blend(gc, &blend);
        s2d_set_effect(gc, current);
        s2d_effect_set_vec2(gc, current, "k", 0.5F, 0.5F);
        s2d_effect_set_texture(gc, current, "t", texture);
        draw_stretched(gc, texture, RECT(0, 0, 8, 8));
        s2d_texture_set_filter(gc, texture, S2D_FILTER_LINEAR);
        s2d_texture_set_wrap(gc, texture, S2D_WRAP_CLAMP);
        s2d_texture_resize(gc, texture, 1, 1);
        s2d_effect_set_float(gc, idle, "k", (float)pass);
        s2d_set_params(gc, (float)pass, 2, 3, 4);
        s2d_push_state(gc);
        s2d_push_clip(gc, RECT(-5, -5, 100, 100));
        s2d_rotate(gc, 1);
        s2d_set_world(gc);
        s2d_pop_state(gc);
    }
    s2d_effect_destroy(gc, idle);
    expect_draw_calls(gc, 1);
}

static void every_reason_has_a_name_of_its_own(void **state) {
    (void)state;
    for (s2d_flush_reason a = 0; a < S2D_FLUSH_REASON_COUNT; a++)
        for (s2d_flush_reason b = a + 1; b <= S2D_FLUSH_REASON_COUNT; b++)
            assert_string_not_equal(s2d_flush_reason_name(a), s2d_flush_reason_name(b));
    assert_string_equal(s2d_flush_reason_name(S2D_FLUSH_BUFFER_FULL), "buffer full");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(pending_work_is_counted_and_a_frame_starts_from_zero),
        ENTRY(state_changes_name_themselves),
        ENTRY(a_whole_program_flushes_for_a_transform_only_when_it_draws_under_it),
        ENTRY(a_texture_flushes_only_the_batch_that_uses_it),
        ENTRY(what_changes_nothing_does_not_flush),
        cmocka_unit_test(every_reason_has_a_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
