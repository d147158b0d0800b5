#include <math.h>

#include "support/harness.h"
#include "support/random.h"

static const float quarter_turn = 1.5707963F;

static void expect_point(s2d_vec2 actual, s2d_vec2 expected, float tolerance) {
    assert_float_equal(actual.x, expected.x, tolerance);
    assert_float_equal(actual.y, expected.y, tolerance);
}

static void expect_bounds(s2d_context *gc, const s2d_camera *camera, s2d_rect expected) {
    const s2d_rect bounds = s2d_camera_bounds(gc, camera);
    expect_point(VEC2(bounds.x, bounds.y), VEC2(expected.x, expected.y), 1e-3F);
    expect_point(VEC2(bounds.w, bounds.h), VEC2(expected.w, expected.h), 1e-3F);
}

static void draw_through(s2d_context *gc, const s2d_camera *camera, s2d_rect rect, s2d_color color) {
    s2d_push_camera(gc, camera);
    draw_box(gc, rect, color);
    s2d_pop_camera(gc);
}

TEST(it_replaces_the_transform_and_does_not_flush) {
    s2d_translate(gc, 5, 5);
    draw_box(gc, RECT(0, 0, 1, 1), GREEN);
    draw_through(gc, &(s2d_camera){.position = {100, 200}, .zoom = 2}, RECT(100, 200, 4, 4), RED);
    draw_box(gc, RECT(1, 0, 1, 1), BLUE);
    expect_draw_calls(gc, 1);
    expect_area(gc, 32, 32, 8, 8, RED, 0);
    expect_pixel(gc, 40, 40, BLACK, 0);
    expect_pixel(gc, 6, 5, BLUE, 0);
}

TEST(it_turns_and_flips) {
    draw_through(gc, &(s2d_camera){.rotation = quarter_turn}, RECT(10, -1, 4, 2), RED);
    expect_area(gc, 31, 18, 2, 4, RED, 0);
    draw_through(gc, &(s2d_camera){.y_up = true}, RECT(20, 20, 4, 4), GREEN);
    expect_area(gc, 52, 8, 4, 4, GREEN, 0);
}

TEST(each_fit_shows_its_part_of_the_world) {
    s2d_camera camera = s2d_camera_of(RECT(0, 0, 32, 16));
    expect_bounds(gc, &camera, RECT(0, -8, 32, 32));
    camera.fit = S2D_FIT_CROP;
    expect_bounds(gc, &camera, RECT(8, 0, 16, 16));
    camera.fit = S2D_FIT_STRETCH;
    expect_bounds(gc, &camera, RECT(0, 0, 32, 16));
    camera.fit = S2D_FIT_LETTERBOX;
    expect_bounds(gc, &camera, RECT(0, 0, 32, 16));
    camera.rotation = quarter_turn;
    expect_bounds(gc, &camera, RECT(8, -8, 16, 32));
    start_frame(gc, 100, 50);
    expect_bounds(gc, &(s2d_camera){.size = {0, 10}}, RECT(-10, -5, 20, 10));
}

TEST(a_letterbox_clips_until_it_is_popped) {
    draw_through(gc, &(s2d_camera){.size = {4, 2}, .fit = S2D_FIT_LETTERBOX}, RECT(-99, -99, 200, 200), RED);
    expect_area(gc, 0, 0, 64, 16, BLACK, 0);
    expect_area(gc, 0, 16, 64, 32, RED, 0);
    expect_area(gc, 0, 48, 64, 16, BLACK, 0);
    draw_box(gc, RECT(0, 0, 64, 64), GREEN);
    expect_area(gc, 0, 0, 64, 64, GREEN, 0);
}

TEST(it_fits_the_current_viewport) {
    const s2d_camera camera = s2d_camera_of(RECT(0, 0, 1, 1));
    s2d_push_viewport(gc, RECT(32, 16, 16, 16));
    draw_through(gc, &camera, RECT(0, 0, 0.5F, 1), RED);
    s2d_pop_viewport(gc);
    expect_area(gc, 32, 16, 8, 16, RED, 0);
    expect_area(gc, 40, 16, 8, 16, BLACK, 0);
}

TEST(pixel_perfect_counts_device_pixels) {
    s2d_end_frame(gc);
    s2d_begin_frame(gc, 50, 42, 1.5F);
    s2d_clear(gc, BLACK);
    s2d_camera camera = s2d_camera_of(RECT(0, 0, 20, 10));
    camera.fit = S2D_FIT_LETTERBOX;
    camera.pixel_perfect = true;
    /* 75 pixels hold 20 units at 3 each, and leave 7.5 on each side. */
    draw_through(gc, &camera, RECT(-5, -5, 30, 30), BLUE);
    draw_through(gc, &camera, RECT(0, 0, 1, 1), RED);
    expect_area(gc, 8, 17, 3, 3, RED, 0);
    expect_area(gc, 11, 17, 57, 30, BLUE, 0);
    expect_area(gc, 68, 0, 7, 63, BLACK, 0);
    camera.position.x += 0.123F;
    const float x = s2d_world_to_screen(gc, &camera, VEC2(7, 0)).x * 1.5F;
    assert_float_equal(x, roundf(x), 1e-4F);
}

TEST(an_effect_sees_the_world_position) {
    const s2d_program_desc desc = {
        .effect_source =
            "vec4 effect(vec4 color, vec2 uv) { return vec4(step(100.0, s2d_world_position.x), 0, 0, 1); }"};
    s2d_set_program(gc, s2d_program_create(gc, &desc));
    draw_through(gc, &(s2d_camera){.position = {100, 0}}, RECT(0, -50, 200, 100), WHITE);
    expect_area(gc, 0, 0, 32, 64, BLACK, 0);
    expect_area(gc, 32, 0, 32, 64, RED, 0);
}

static s2d_vec2 random_point(random_source *random, float low, float high) {
    const float x = random_between(random, low, high);
    return VEC2(x, random_between(random, low, high));
}

TEST(the_controller_keeps_the_world_under_the_pointer) {
    random_source random = {4};
    for (int i = 0; i < 500; i++) {
        s2d_camera camera = {.position = random_point(&random, -100, 100), .y_up = i % 2, .fit = (s2d_fit)(i / 2 % 4)};
        camera.size = random_point(&random, 20, 200);
        camera.rotation = random_between(&random, -4, 4);
        s2d_camera_input input = {.pointer = random_point(&random, 0, 64), .turn = (float)(i % 3)};
        input.drag = random_point(&random, -9, 9);
        input.wheel = random_between(&random, -3, 3);
        const s2d_vec2 from = {input.pointer.x - input.drag.x, input.pointer.y - input.drag.y};
        const s2d_vec2 held = s2d_screen_to_world(gc, &camera, from);
        s2d_camera_control(gc, &camera, &input);
        expect_point(s2d_world_to_screen(gc, &camera, held), input.pointer, 0.01F);
        assert_float_equal(camera.zoom, powf(1.2F, input.wheel), 1e-5F);
    }
}

TEST(the_controller_pans_rests_and_keeps_its_limits) {
    s2d_camera camera = {.position = {1e6F, 0.1F}, .zoom = 2};
    s2d_camera_control(gc, &camera, &(s2d_camera_input){.pointer = {3.3F, 7.7F}});
    assert_true(camera.position.x == 1e6F && camera.position.y == 0.1F);
    s2d_camera_control(gc, &camera, &(s2d_camera_input){.pan = {10, 0}});
    assert_true(camera.position.x == 1e6F + 5);
    s2d_camera_control(gc, &camera, &(s2d_camera_input){.wheel = 1e9F, .max_zoom = 8});
    assert_true(camera.zoom == 8);
    s2d_camera_control(gc, &camera, &(s2d_camera_input){.wheel = -1e9F});
    assert_true(camera.zoom == 1.0F / 64);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(it_replaces_the_transform_and_does_not_flush),
        ENTRY(it_turns_and_flips),
        ENTRY(each_fit_shows_its_part_of_the_world),
        ENTRY(a_letterbox_clips_until_it_is_popped),
        ENTRY(it_fits_the_current_viewport),
        ENTRY(pixel_perfect_counts_device_pixels),
        ENTRY(an_effect_sees_the_world_position),
        ENTRY(the_controller_keeps_the_world_under_the_pointer),
        ENTRY(the_controller_pans_rests_and_keeps_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
