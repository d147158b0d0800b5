/* Reading the state back, errors, and frames that cannot be drawn. */
#include <string.h>

#include "context/context.h"
#include "support/driver.h"
#include "support/fixtures.h"

static void expect_rect(s2d_rect actual, s2d_rect expected) {
    assert_memory_equal(&actual, &expected, sizeof actual);
}

TEST(the_blend_reads_back_and_its_factors_draw_the_same) {
    for (s2d_blend blend = S2D_BLEND_ALPHA; blend <= S2D_BLEND_NONE; blend++) {
        s2d_clear(gc, RGBA(90, 140, 40, 200));
        s2d_set_blend(gc, blend);
        assert_int_equal(s2d_get_blend(gc), blend);
        draw_box(gc, RECT(0, 0, 8, 8), RGBA(200, 50, 100, 128));
        const s2d_custom_blend factors = s2d_get_custom_blend(gc);
        s2d_set_custom_blend(gc, &factors);
        assert_int_equal(s2d_get_blend(gc), S2D_BLEND_CUSTOM);
        draw_box(gc, RECT(8, 0, 8, 8), RGBA(200, 50, 100, 128));
        expect_pixel(gc, 8, 0, pixel_at(gc, 0, 0), 1);
    }
    const s2d_custom_blend odd = {2, 3, 9, 5, S2D_EQUATION_MAX, S2D_EQUATION_SUBTRACT};
    s2d_set_custom_blend(gc, &odd);
    const s2d_custom_blend read = s2d_get_custom_blend(gc);
    assert_memory_equal(&read, &odd, sizeof odd);
    s2d_set_blend(gc, S2D_BLEND_CUSTOM);
    expect_error(gc, S2D_ERROR_ARGUMENT, "s2d_set_custom_blend");
    assert_int_equal(s2d_get_custom_blend(NULL).source_color, S2D_FACTOR_ONE);
}

TEST(the_effect_reads_back_and_can_be_set_again) {
    const s2d_effect plain = s2d_get_effect(gc);
    assert_int_equal(s2d_get_program(gc).id, s2d_sprite_program(gc).id);
    const s2d_program program = program_from(gc, &(s2d_program_desc){.effect_source = EFFECT("", "vec4(0, 1, 0, 1)")});
    const s2d_effect effect = s2d_effect_create(gc, program);
    s2d_set_effect(gc, effect);
    assert_int_equal(s2d_get_effect(gc).id, effect.id);
    assert_int_equal(s2d_get_program(gc).id, program.id);
    s2d_set_effect(gc, plain);
    s2d_effect_destroy(gc, plain);
    expect_error(gc, S2D_ERROR_ARGUMENT, "one that you created");
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    expect_pixel(gc, 1, 1, RED, 0);
    assert_false(s2d_get_effect(NULL).id || s2d_get_program(NULL).id);
}

TEST(the_clip_and_the_transform_are_in_the_units_of_the_viewport) {
    s2d_end_frame(gc);
    s2d_begin_frame(gc, 32, 32, 2);
    s2d_clear(gc, BLACK);
    expect_rect(s2d_get_clip(gc), RECT(0, 0, 32, 32));
    s2d_push_viewport(gc, RECT(4, 6, 20, 20));
    s2d_rotate(gc, 1);
    const s2d_transform wanted = {2, 0, 0, 2, 1, 1};
    s2d_set_transform(gc, wanted);
    const s2d_transform read = s2d_get_transform(gc);
    assert_true(read.a == 2 && read.b == 0 && read.c == 0 && read.d == 2 && read.tx == 1 && read.ty == 1);
    s2d_push_clip(gc, RECT(1, 2, 3, 50));
    expect_rect(s2d_get_clip(gc), RECT(3, 5, 6, 15));
    draw_box(gc, RECT(0, 0, 2, 3), RED);
    expect_area(gc, 14, 22, 4, 4, RED, 0);
    expect_pixel(gc, 18, 26, BLACK, 0);
    s2d_push_clip(gc, RECT(40, 0, 1, 1));
    expect_rect(s2d_get_clip(gc), RECT(0, 0, 0, 0));
    s2d_pop_clip(gc);
    s2d_pop_clip(gc);
    s2d_pop_viewport(gc);
}

TEST(a_texture_gives_its_settings_as_they_are_now) {
    const s2d_texture texture = s2d_texture_create(
        gc, &(s2d_texture_desc){4, 2, .render_target = true, .label = "sky", .mipmaps = true, .alpha = S2D_ALPHA_DATA});
    s2d_texture_set_filter(gc, texture, S2D_FILTER_NEAREST);
    s2d_texture_set_wrap(gc, texture, S2D_WRAP_MIRROR);
    s2d_texture_resize(gc, texture, 5, 7);
    const s2d_texture_desc desc = s2d_texture_get_desc(gc, texture);
    assert_true(desc.width == 5 && desc.height == 7 && !desc.pixels && desc.render_target && desc.mipmaps);
    assert_true(desc.filter == S2D_FILTER_NEAREST && desc.wrap == S2D_WRAP_MIRROR && desc.alpha == S2D_ALPHA_DATA);
    assert_string_equal(desc.label, "sky");
    assert_int_equal(s2d_get_version(), S2D_VERSION_OF(S2D_VERSION_MAJOR, S2D_VERSION_MINOR, S2D_VERSION_PATCH));
}

TEST(a_failed_load_gives_its_own_message_and_keeps_it_while_its_handle_is_used) {
    s2d_pop_clip(gc);
    s2d_texture_load(gc, "first.png", NULL);
    const s2d_texture logo = s2d_texture_load(gc, "logo.png", NULL);
    s2d_draw_texture(gc, logo, 0, 0);
    expect_error(gc, S2D_ERROR_FILE, "logo.png");
}

static void count_error(const s2d_error *error, void *count) {
    (void)error;
    ++*(int *)count;
}

static void a_refused_frame_is_one_error(void **state) {
    (void)state;
    int errors = 0;
    s2d_context *gc = s2d_context_create_headless(&(s2d_context_desc){.on_error = count_error, .user_data = &errors});
    s2d_begin_frame(gc, 100000, 8, 1);
    s2d_clear(gc, RED);
    s2d_push_clip(gc, RECT(0, 0, 4, 4));
    s2d_fill_circle(gc, VEC2(-500, 4), 3, RED);
    s2d_draw_text(gc, "a", VEC2(0, 0), NULL);
    s2d_draw_texture(gc, s2d_white_texture(gc), 0, 0);
    s2d_pop_clip(gc);
    s2d_begin_raw_gl(gc);
    s2d_end_raw_gl(gc);
    s2d_end_frame(gc);
    assert_int_equal(errors, 1);
    expect_error(gc, S2D_ERROR_LIMIT, "s2d_begin_frame");
    s2d_draw_texture(gc, s2d_white_texture(gc), -500, 0);
    expect_error(gc, S2D_ERROR_STATE, "no frame is open");
    s2d_context_destroy(gc);
}

static void *GLAD_API_PTR refuse_to_map(GLenum target, GLintptr offset, GLsizeiptr length, GLbitfield access) {
    (void)target, (void)offset, (void)length, (void)access;
    return NULL;
}

static void a_batch_that_the_driver_cannot_take_is_an_error_and_is_not_drawn(void **state) {
    (void)state;
    needs_native_gl();
    s2d_context *gc = open_context(&(s2d_context_desc){.disable_persistent_mapping = true});
    start_frame(gc, 8, 8);
    const PFNGLMAPBUFFERRANGEPROC map = s2di_gl_of(gc)->api.MapBufferRange;
    s2di_gl_of(gc)->api.MapBufferRange = refuse_to_map;
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    expect_draw_calls(gc, 0);
    expect_error(gc, S2D_ERROR_MEMORY, "not drawn");
    s2di_gl_of(gc)->api.MapBufferRange = map;
    draw_box(gc, RECT(0, 0, 4, 8), GREEN);
    expect_area(gc, 0, 0, 4, 8, GREEN, 0);
    expect_area(gc, 4, 0, 4, 8, BLACK, 0);
    close_context(gc);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(the_blend_reads_back_and_its_factors_draw_the_same),
        ENTRY(the_effect_reads_back_and_can_be_set_again),
        ENTRY(the_clip_and_the_transform_are_in_the_units_of_the_viewport),
        ENTRY(a_texture_gives_its_settings_as_they_are_now),
        ENTRY(a_failed_load_gives_its_own_message_and_keeps_it_while_its_handle_is_used),
        cmocka_unit_test(a_refused_frame_is_one_error),
        cmocka_unit_test(a_batch_that_the_driver_cannot_take_is_an_error_and_is_not_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
