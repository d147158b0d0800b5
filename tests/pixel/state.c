/* Transforms, saved state, and stacks that are left unbalanced. */
#include "support/fixtures.h"

TEST(transforms_compose_inwards_and_never_flush) {
    s2d_translate(gc, 16, 0);
    s2d_push_transform(gc);
    s2d_rotate(gc, 1.5707963F);
    s2d_scale(gc, 2, 1);
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    s2d_pop_transform(gc);
    s2d_apply_transform(gc, (s2d_transform){0, 2, 1, 0, 8, 0});
    draw_box(gc, RECT(4, 0, 4, 8), GREEN);
    const s2d_transform transform = s2d_get_transform(gc);
    assert_true(transform.a == 0 && transform.b == 2 && transform.c == 1 && transform.tx == 24);
    s2d_reset_transform(gc);
    draw_box(gc, RECT(0, 0, 8, 8), BLUE);
    expect_draw_calls(gc, 1);
    expect_cells(gc, 8, "BR.../.R.G./.....");
}

TEST(units_scale_by_the_pixel_ratio) {
    s2d_end_frame(gc);
    s2d_begin_frame(gc, 20, 10, 1.5F);
    s2d_clear(gc, BLACK);
    s2d_translate(gc, 2, 2);
    assert_float_equal(s2d_get_transform(gc).tx, 2, 1e-5);
    assert_float_equal(s2d_get_transform(gc).a, 1, 1e-5);
    draw_box(gc, RECT(0, 0, 18, 8), RED);
    expect_area(gc, 3, 3, 27, 12, RED, 0);
    expect_only(gc, 3, 3, 27, 12, RED);
}

static void change_everything(s2d_context *gc) {
    s2d_set_blend(gc, S2D_BLEND_MULTIPLY);
    s2d_set_program(gc, s2d_geometry_program(gc));
    s2d_set_params(gc, 0, 1, 0, 1);
    s2d_scale(gc, 3, 3);
}

TEST(popping_the_state_restores_it_and_closes_what_was_pushed_since) {
    s2d_clear(gc, BLUE);
    s2d_set_blend(gc, S2D_BLEND_ADD);
    s2d_set_effect(gc, effect_from(gc, EFFECT("", "s2d_params")));
    s2d_set_params(gc, 1, 0, 0, 1);
    s2d_translate(gc, 8, 0);
    s2d_push_state(gc);
    s2d_push_transform(gc);
    s2d_push_clip(gc, RECT(0, 0, 1, 1));
    s2d_push_viewport(gc, RECT(0, 0, 4, 4));
    s2d_begin_mask(gc);
    s2d_push_mask(gc, S2D_MASK_INSIDE);
    s2d_push_target(gc, make_target(gc, 4, 4));
    change_everything(gc);
    s2d_pop_state(gc);
    draw_box(gc, RECT(0, 0, 8, 8), WHITE);
    s2d_end_frame(gc);
    expect_cells(gc, 8, "BMB/BBB");
}

TEST(a_saved_effect_that_was_destroyed_comes_back_as_the_sprite_program) {
    const s2d_effect effect = effect_from(gc, EFFECT("", "vec4(1.0)"));
    s2d_set_effect(gc, effect);
    s2d_push_state(gc);
    s2d_effect_destroy(gc, effect);
    s2d_pop_state(gc);
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    expect_only(gc, 0, 0, 8, 8, RED);
}

static void push_kind(s2d_context *gc, int kind) {
    if (kind == 0)
        s2d_push_transform(gc);
    else if (kind == 1)
        s2d_push_state(gc);
    else if (kind == 2)
        s2d_push_clip(gc, RECT(0, 0, 1, 1));
    else if (kind == 3)
        s2d_push_viewport(gc, RECT(4, 4, 1, 1));
    else if (kind == 4)
        s2d_push_target(gc, make_target(gc, 4, 4));
    else if (kind == 5)
        s2d_begin_mesh(gc);
    else
        s2d_begin_mask(gc);
    if (kind == 7)
        s2d_push_mask(gc, S2D_MASK_INSIDE);
}

TEST(a_missing_pop_is_reported_and_does_not_spill) {
    for (int kind = 0; kind < 8; kind++) {
        draw_box(gc, RECT(0, 0, 8, 8), GREEN);
        push_kind(gc, kind);
        change_everything(gc);
        s2d_end_frame(gc);
        expect_error(gc, S2D_ERROR_STATE, "s2d_end_frame");
        expect_only(gc, 0, 0, 8, 8, GREEN);
        start_frame(gc, 64, 64);
        draw_box(gc, RECT(8, 8, 8, 8), RED);
        s2d_end_frame(gc);
        expect_no_error(gc);
        expect_only(gc, 8, 8, 8, 8, RED);
        start_frame(gc, 64, 64);
    }
}

TEST(a_pop_out_of_order_is_refused) {
    s2d_push_transform(gc);
    s2d_translate(gc, 8, 0);
    s2d_push_clip(gc, RECT(0, 0, 8, 8));
    s2d_push_state(gc);
    s2d_pop_clip(gc);
    expect_error(gc, S2D_ERROR_STATE, "s2d_pop_clip");
    s2d_pop_transform(gc);
    expect_error(gc, S2D_ERROR_STATE, "s2d_pop_transform");
    draw_box(gc, RECT(0, 0, 64, 64), RED);
    s2d_pop_state(gc);
    s2d_pop_clip(gc);
    s2d_pop_transform(gc);
    s2d_end_frame(gc);
    expect_only(gc, 8, 0, 8, 8, RED);
}

TEST(a_frame_that_was_not_ended_is_ended_by_the_next) {
    change_everything(gc);
    s2d_begin_frame(gc, 32, 32, 1);
    expect_error(gc, S2D_ERROR_STATE, "s2d_begin_frame");
    s2d_clear(gc, BLACK);
    draw_box(gc, RECT(8, 8, 8, 8), RED);
    expect_only(gc, 8, 8, 8, 8, RED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(transforms_compose_inwards_and_never_flush),
        ENTRY(units_scale_by_the_pixel_ratio),
        ENTRY(popping_the_state_restores_it_and_closes_what_was_pushed_since),
        ENTRY(a_saved_effect_that_was_destroyed_comes_back_as_the_sprite_program),
        ENTRY(a_missing_pop_is_reported_and_does_not_spill),
        ENTRY(a_pop_out_of_order_is_refused),
        ENTRY(a_frame_that_was_not_ended_is_ended_by_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
