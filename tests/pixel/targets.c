/* Render targets: upright, right in alpha, nested, resized, in half floats and through effects. */
#include "support/fixtures.h"

TEST(an_opaque_target_stays_opaque) {
    s2d_push_target(gc, make_target(gc, 8, 8));
    s2d_clear(gc, BLUE);
    draw_box(gc, RECT(0, 0, 8, 8), RGBA(255, 0, 0, 128));
    expect_area(gc, 0, 0, 8, 8, RGB(128, 0, 127), 1);
}

TEST(alpha_is_applied_once) {
    const s2d_texture target = make_target(gc, 8, 8);
    s2d_push_target(gc, target);
    draw_box(gc, RECT(0, 0, 8, 8), RGBA(255, 255, 255, 128));
    expect_pixel(gc, 0, 0, RGBA(255, 255, 255, 128), 1);
    s2d_pop_target(gc);
    draw_box(gc, RECT(8, 0, 8, 8), WHITE);
    s2d_draw_texture(gc, target, 0, 0);
    s2d_draw_texture(gc, target, 8, 0);
    expect_area(gc, 0, 0, 8, 8, RGB(128, 128, 128), 1);
    expect_area(gc, 8, 0, 8, 8, WHITE, 1);
}

TEST(a_translucent_clear_is_straight_alpha) {
    const s2d_texture target = make_target(gc, 8, 8);
    s2d_push_target(gc, target);
    s2d_clear(gc, RGBA(200, 100, 0, 128));
    expect_pixel(gc, 0, 0, RGBA(200, 100, 0, 128), 1);
    s2d_pop_target(gc);
    s2d_draw_texture(gc, target, 0, 0);
    expect_pixel(gc, 0, 0, RGB(100, 50, 0), 1);
}

TEST(light_survives_a_clear_target_and_an_effect) {
    const s2d_texture target = make_target(gc, 8, 8);
    s2d_push_target(gc, target);
    s2d_set_blend(gc, S2D_BLEND_ADD);
    draw_box(gc, RECT(0, 0, 8, 8), RGB(100, 0, 0));
    s2d_pop_target(gc);
    s2d_set_blend(gc, S2D_BLEND_ALPHA);
    s2d_clear(gc, BLUE);
    s2d_draw_texture(gc, target, 0, 0);
    s2d_set_effect(gc, effect_from(gc, EFFECT("", "s2d_texel(uv)")));
    s2d_draw_texture(gc, target, 8, 0);
    expect_area(gc, 0, 0, 16, 8, RGB(100, 0, 255), 1);
}

TEST(the_top_stays_on_top) {
    const s2d_texture first = make_target(gc, 16, 16);
    const s2d_texture second = make_target(gc, 16, 16);
    const s2d_effect sampler = effect_from(gc, EFFECT("uniform sampler2D other;", "texture(other, uv)"));
    s2d_push_target(gc, first);
    draw_box(gc, RECT(0, 0, 16, 8), RED);
    expect_cells(gc, 8, "RR/__");
    s2d_pop_target(gc);
    s2d_color column[16];
    assert_true(s2d_texture_read(gc, first, 0, 0, 1, 16, column));
    assert_int_equal(color_distance(column[0], RED) + color_distance(column[15], CLEAR), 0);

    s2d_push_target(gc, second);
    s2d_draw_texture(gc, first, 0, 0);
    s2d_pop_target(gc);
    s2d_draw_texture(gc, first, 0, 0);
    s2d_draw_texture(gc, second, 16, 0);
    s2d_effect_set_texture(gc, sampler, "other", first);
    s2d_set_effect(gc, sampler);
    draw_box(gc, RECT(32, 0, 16, 16), WHITE);
    expect_cells(gc, 8, "RRRRRR./.......");
}

TEST(targets_nest_and_give_back_the_transform_and_clip) {
    const s2d_texture outer = make_target(gc, 24, 8);
    const s2d_texture inner = make_target(gc, 8, 8);
    s2d_translate(gc, 8, 8);
    s2d_push_clip(gc, RECT(0, 0, 16, 8));
    s2d_push_target(gc, outer);
    assert_float_equal(s2d_viewport_size(gc).x, 24, 0);
    draw_box(gc, RECT(0, 0, 24, 8), RED);
    s2d_translate(gc, 8, 0);
    s2d_push_target(gc, inner);
    draw_box(gc, RECT(0, 0, 8, 8), GREEN);
    s2d_pop_target(gc);
    s2d_draw_texture(gc, inner, 0, 0);
    expect_cells(gc, 8, "RGR");
    s2d_pop_target(gc);
    s2d_draw_texture(gc, outer, 0, 0);
    expect_cells(gc, 8, "..../.RG./....");
}

TEST(earlier_draws_keep_a_targets_earlier_picture) {
    const s2d_texture target = make_target(gc, 8, 8);
    for (size_t i = 0; i < 4; i++) {
        s2d_push_target(gc, target);
        s2d_clear(gc, numbered_color(i));
        s2d_pop_target(gc);
        s2d_draw_texture(gc, target, (float)i, 0);
    }
    expect_numbered_columns(gc, 4, 8);
}

TEST(a_resized_target_is_drawn_into_at_its_new_size) {
    const s2d_texture target = make_target(gc, 8, 8);
    s2d_push_target(gc, target);
    s2d_clear(gc, RED);
    s2d_pop_target(gc);
    s2d_texture_resize(gc, target, 24, 16);
    s2d_push_target(gc, target);
    draw_box(gc, RECT(16, 8, 8, 8), GREEN);
    expect_cells(gc, 8, "___/__G");
}

TEST(a_target_is_never_read_while_it_is_drawn_into) {
    const s2d_texture target = make_target(gc, 8, 8);
    const s2d_effect sampler = effect_from(gc, EFFECT("uniform sampler2D other;", "texture(other, uv).gbra"));
    s2d_draw_texture(gc, target, 0, 0);
    s2d_push_target(gc, target);
    s2d_clear(gc, RED);
    s2d_draw_texture(gc, target, 0, 0);
    expect_error(gc, S2D_ERROR_STATE, "s2d_draw_texture");
    append_columns(gc, &target, 1, 8);
    expect_error(gc, S2D_ERROR_STATE, "s2d_append_render_data");
    s2d_set_effect(gc, sampler);
    draw_box(gc, RECT(0, 0, 8, 8), CLEAR);
    s2d_clear(gc, RED);
    s2d_effect_set_texture(gc, sampler, "other", target);
    draw_box(gc, RECT(0, 0, 8, 8), WHITE);
    expect_error(gc, S2D_ERROR_STATE, "s2d_draw_sprite");
    expect_cells(gc, 8, "R");
    s2d_pop_target(gc);
    s2d_run_effect(gc, (s2d_effect){0}, target, target);
    expect_error(gc, S2D_ERROR_STATE, "s2d_run_effect");
}

TEST(half_floats_keep_colours_above_one) {
    const s2d_effect quarter = effect_from(gc, EFFECT("", "s2d_texel(uv) * vec4(0.25, 0.25, 0.25, 1.0)"));
    for (s2d_pixel_format format = S2D_PIXEL_RGBA8; format <= S2D_PIXEL_RGBA16F; format++) {
        const s2d_texture target = s2d_texture_create(
            gc, &(s2d_texture_desc){.width = 8, .height = 8, .render_target = true, .format = format});
        start_frame(gc, 64, 64);
        s2d_push_target(gc, target);
        s2d_clear(gc, BLACK);
        s2d_set_blend(gc, S2D_BLEND_ADD);
        for (int i = 0; i < 3; i++)
            draw_box(gc, RECT(0, 0, 8, 8), RGB(255, 40, 0));
        expect_pixel(gc, 0, 0, RGB(255, 120, 0), 1);
        s2d_pop_target(gc);
        s2d_set_effect(gc, quarter);
        s2d_draw_texture(gc, target, 0, 0);
        expect_pixel(gc, 0, 0, RGB(format == S2D_PIXEL_RGBA8 ? 64 : 191, 30, 0), 1);
    }
}

TEST(running_an_effect_replaces_the_destination_and_keeps_the_state) {
    const s2d_effect swap = effect_from(gc, EFFECT("", "s2d_texel(uv).grba"));
    const s2d_texture source = texture_from(gc, 2, 2, (s2d_color[]){RED, GREEN, BLUE, CLEAR}, S2D_FILTER_NEAREST);
    const s2d_texture destination = make_target(gc, 16, 16);
    s2d_run_effect(gc, (s2d_effect){0}, s2d_white_texture(gc), destination);
    s2d_clear(gc, BLUE);
    s2d_set_blend(gc, S2D_BLEND_ADD);
    s2d_translate(gc, 8, 0);
    s2d_push_clip(gc, RECT(0, 0, 8, 8));
    s2d_run_effect(gc, swap, source, destination);
    draw_box(gc, RECT(0, 0, 64, 64), RED);
    expect_cells(gc, 8, "BMB/BBB");
    s2d_push_target(gc, destination);
    expect_cells(gc, 8, "GR/B_");
}

TEST(running_an_effect_to_none_blends_over_the_viewport) {
    const s2d_texture source = texture_from(gc, 2, 1, (s2d_color[]){RED, CLEAR}, S2D_FILTER_NEAREST);
    s2d_clear(gc, BLUE);
    s2d_push_viewport(gc, RECT(8, 8, 16, 8));
    s2d_rotate(gc, 1);
    s2d_set_blend(gc, S2D_BLEND_ADD);
    s2d_run_effect(gc, effect_from(gc, EFFECT("", "s2d_texel(uv).grba")), source, (s2d_texture){0});
    expect_cells(gc, 8, "BBBB/BCBB/BBBB");
}

TEST(running_an_effect_reaches_the_last_half_pixel_of_a_frame) {
    s2d_end_frame(gc);
    s2d_begin_frame(gc, 5, 7, 1.5F);
    s2d_run_effect(gc, (s2d_effect){0}, solid_texture(gc, GREEN), (s2d_texture){0});
    expect_area(gc, 0, 0, 8, 11, GREEN, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(an_opaque_target_stays_opaque),
        ENTRY(alpha_is_applied_once),
        ENTRY(a_translucent_clear_is_straight_alpha),
        ENTRY(light_survives_a_clear_target_and_an_effect),
        ENTRY(the_top_stays_on_top),
        ENTRY(targets_nest_and_give_back_the_transform_and_clip),
        ENTRY(earlier_draws_keep_a_targets_earlier_picture),
        ENTRY(a_resized_target_is_drawn_into_at_its_new_size),
        ENTRY(a_target_is_never_read_while_it_is_drawn_into),
        ENTRY(half_floats_keep_colours_above_one),
        ENTRY(running_an_effect_replaces_the_destination_and_keeps_the_state),
        ENTRY(running_an_effect_to_none_blends_over_the_viewport),
        ENTRY(running_an_effect_reaches_the_last_half_pixel_of_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
