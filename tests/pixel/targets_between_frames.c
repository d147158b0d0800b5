/* Drawing into targets outside a frame. */
#include "support/fixtures.h"

static void a_target_can_be_drawn_before_the_first_frame(void **state) {
    (void)state;
    s2d_context *gc = open_context(NULL);
    const s2d_texture outer = make_target(gc, 2, 1);
    const s2d_texture inner = make_target(gc, 1, 1);
    s2d_push_target(gc, outer);
    s2d_clear(gc, BLUE);
    s2d_push_target(gc, inner);
    s2d_fill_rect(gc, RECT(0, 0, 1, 1), RED);
    s2d_pop_target(gc);
    s2d_draw_texture(gc, inner, 0, 0);
    s2d_pop_target(gc);
    s2d_run_effect(gc, effect_from(gc, EFFECT("", "s2d_texel(uv).grba")), inner, outer);
    s2d_push_target(gc, outer);
    s2d_draw_texture(gc, inner, 1, 0);
    s2d_pop_target(gc);
    start_frame(gc, 2, 1);
    s2d_draw_texture(gc, outer, 0, 0);
    expect_cells(gc, 1, "GR");
    close_context(gc);
}

TEST(it_leaves_the_last_frame_and_no_state_behind) {
    const s2d_texture target = make_target(gc, 1, 1);
    s2d_clear(gc, GREEN);
    s2d_end_frame(gc);
    s2d_push_target(gc, target);
    s2d_clear(gc, RED);
    s2d_set_blend(gc, S2D_BLEND_ADD);
    s2d_pop_target(gc);
    expect_no_error(gc);
    expect_area(gc, 0, 0, 64, 64, GREEN, 0);
    draw_box(gc, RECT(0, 0, 1, 1), BLUE);
    expect_error(gc, S2D_ERROR_STATE, "no frame is open");
    s2d_push_target(gc, target);
    draw_box(gc, RECT(0, 0, 1, 1), BLUE);
    expect_pixel(gc, 0, 0, BLUE, 0);
    s2d_pop_target(gc);
}

TEST(mistakes_are_named) {
    s2d_end_frame(gc);
    s2d_push_target(gc, solid_texture(gc, RED));
    expect_error(gc, S2D_ERROR_ARGUMENT, "not a render target");
    s2d_clear(gc, RED);
    expect_error(gc, S2D_ERROR_STATE, "no frame is open");
    s2d_run_effect(gc, (s2d_effect){0}, (s2d_texture){1}, make_target(gc, 1, 1));
    expect_error(gc, S2D_ERROR_HANDLE, "s2d_run_effect");
    s2d_clear(gc, RED);
    expect_error(gc, S2D_ERROR_STATE, "no frame is open");
    s2d_push_target(gc, make_target(gc, 1, 1));
    s2d_begin_frame(gc, 64, 64, 1);
    expect_error(gc, S2D_ERROR_STATE, "s2d_push_target is still open");
    s2d_push_target(gc, make_target(gc, 1, 1));
    s2d_pop_target(gc);
    s2d_clear(gc, BLUE);
    expect_area(gc, 0, 0, 64, 64, BLUE, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_target_can_be_drawn_before_the_first_frame),
        ENTRY(it_leaves_the_last_frame_and_no_state_behind),
        ENTRY(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
