/* Bad calls to cameras, panels, sheets, particles and sprite lists. Each must leave the frame as it was. */
#include <math.h>

#include "support/harness.h"

#define REFUSED(call, code, words) ((call), expect_error(gc, S2D_ERROR_##code, words))

static const s2d_grid_desc one_texel = {.frame_width = 1, .frame_height = 1};
static const float not_finite[] = {NAN, INFINITY, -INFINITY};

typedef struct {
    s2d_texture texture;
    s2d_sheet sheet;
    s2d_particles particles;
    s2d_sprite_list list;
} handles;

static handles make_handles(s2d_context *gc) {
    handles made = {.texture = solid_texture(gc, RED)};
    made.sheet = s2d_sheet_from_grid(gc, made.texture, &one_texel);
    s2d_sheet_add_animation(gc, made.sheet, &(s2d_animation_desc){.name = "idle"});
    made.particles = s2d_particles_create(gc, &(s2d_particles_desc){.texture = made.texture, .start_size = 9});
    s2d_particles_burst(gc, made.particles, &(s2d_emitter){0}, 1);
    made.list = s2d_sprite_list_create(gc, S2D_SORT_Y);
    const s2d_sprite sprite = s2d_sprite_of(gc, made.texture);
    s2d_sprite_list_add(gc, made.list, &sprite, 0);
    return made;
}

static void expect_frame_intact(s2d_context *gc) {
    draw_box(gc, RECT(60, 60, 4, 4), GREEN);
    expect_area(gc, 0, 0, 64, 60, BLACK, 0);
    expect_area(gc, 60, 60, 4, 4, GREEN, 0);
}

/* With a NULL context there is no error to take. */
#define CHECKED(call) ((call), gc ? expect_error(gc, code, "s2d_") : (void)0)

static void draw_everything(s2d_context *gc, handles of, s2d_error_code code) {
    const s2d_nine_slice panel = {.texture = of.texture, .source = {0, 0, 1, 1}, .scale = 1, .color = WHITE};
    CHECKED(s2d_draw_nine_slice(gc, &panel, RECT(0, 0, 9, 9)));
    CHECKED(s2d_draw_frame(gc, (s2d_frame){.texture = of.texture}, 0, 0));
    CHECKED(s2d_draw_particles(gc, of.particles));
    CHECKED(s2d_draw_sprite_list(gc, of.list));
}

static void use_everything(s2d_context *gc, handles of, s2d_error_code code) {
    draw_everything(gc, of, code);
    CHECKED(s2d_nine_slice_of(gc, of.texture, 1));
    CHECKED(s2d_nine_slice_of_frame(gc, (s2d_frame){.texture = of.texture}, 1));
    CHECKED(s2d_sprite_list_add_with_params(gc, of.list, &(s2d_sprite){0}, 0, (s2d_vec4){0}));
    CHECKED(s2d_sheet_from_grid(gc, of.texture, &one_texel));
    CHECKED(s2d_sheet_load(gc, "a.json", &(s2d_sheet_desc){.texture = of.texture}));
    CHECKED(s2d_sheet_load_memory(gc, "{}", 2, of.texture));
    CHECKED(s2d_sheet_frame_count(gc, of.sheet));
    CHECKED(s2d_sheet_frame(gc, of.sheet, 0));
    CHECKED(s2d_sheet_find_frame(gc, of.sheet, ""));
    CHECKED(s2d_sheet_add_animation(gc, of.sheet, NULL));
    CHECKED(s2d_sheet_animation_count(gc, of.sheet));
    CHECKED(s2d_sheet_animation(gc, of.sheet, 0));
    CHECKED(s2d_sheet_find_animation(gc, of.sheet, "idle"));
    CHECKED(s2d_draw_animation(gc, (s2d_animation){.sheet = of.sheet}, 0, VEC2(0, 0), VEC2(1, 1), WHITE));
    CHECKED(s2d_animation_frame(gc, (s2d_animation){.sheet = of.sheet}, 0));
    CHECKED(s2d_animation_seconds(gc, (s2d_animation){.sheet = of.sheet}));
    CHECKED(s2d_sheet_destroy(gc, of.sheet));
    CHECKED(s2d_particles_create(gc, &(s2d_particles_desc){.texture = of.texture}));
    CHECKED(s2d_particles_configure(gc, of.particles, NULL));
    CHECKED(s2d_particles_burst(gc, of.particles, &(s2d_emitter){0}, 1));
    CHECKED(s2d_particles_update(gc, of.particles, NULL, 0));
    CHECKED(s2d_particles_reset(gc, of.particles));
    CHECKED(s2d_particles_count(gc, of.particles));
    CHECKED(s2d_particles_destroy(gc, of.particles));
    CHECKED(s2d_sprite_list_add(gc, of.list, &(s2d_sprite){0}, 0));
    CHECKED(s2d_sprite_list_clear(gc, of.list));
    CHECKED(s2d_sprite_list_count(gc, of.list));
    CHECKED(s2d_sprite_list_destroy(gc, of.list));
}

TEST(a_null_context_does_nothing) {
    use_everything(NULL, make_handles(gc), S2D_OK);
    s2d_camera camera = {0};
    s2d_push_camera(NULL, &camera);
    s2d_pop_camera(NULL);
    s2d_camera_control(NULL, &camera, &(s2d_camera_input){.wheel = 1});
    assert_true(s2d_camera_bounds(NULL, &camera).w == 0 && camera.zoom == 0);
    assert_true(s2d_screen_to_world(NULL, &camera, VEC2(1, 1)).x == 0);
    assert_true(s2d_world_to_screen(NULL, &camera, VEC2(1, 1)).x == 0);
    assert_int_equal(s2d_sprite_list_create(NULL, S2D_SORT_Y).id, 0);
    expect_frame_intact(gc);
}

TEST(stale_foreign_and_mixed_up_handles_are_refused) {
    const handles stale = make_handles(gc);
    s2d_texture_destroy(gc, stale.texture);
    REFUSED(s2d_draw_particles(gc, stale.particles), HANDLE, "texture");
    REFUSED(s2d_draw_sprite_list(gc, stale.list), HANDLE, "texture");
    s2d_sheet_destroy(gc, stale.sheet);
    s2d_particles_destroy(gc, stale.particles);
    s2d_sprite_list_destroy(gc, stale.list);
    const handles live = make_handles(gc);
    use_everything(gc, stale, S2D_ERROR_HANDLE);
    use_everything(gc, (handles){{live.sheet.id}, {live.list.id}, {live.sheet.id}, {live.particles.id}},
                   S2D_ERROR_HANDLE);
    expect_frame_intact(gc);
    s2d_end_frame(gc);

    s2d_context *other = open_context(NULL);
    start_frame(other, 8, 8);
    make_handles(other);
    use_everything(other, live, S2D_ERROR_HANDLE);
    close_context(other);
    start_frame(gc, 8, 8);
}

TEST(drawing_needs_a_frame_of_any_size) {
    const handles live = make_handles(gc);
    s2d_camera camera = {.size = {4, 3}, .fit = S2D_FIT_LETTERBOX, .pixel_perfect = true};
    s2d_end_frame(gc);
    draw_everything(gc, live, S2D_ERROR_STATE);
    REFUSED(s2d_push_camera(gc, &camera), STATE, "s2d_push_camera");
    REFUSED(s2d_pop_camera(gc), STATE, "s2d_pop_camera");
    assert_true(s2d_camera_bounds(gc, &camera).w == 4);

    s2d_begin_frame(gc, 0, 0, 1);
    s2d_push_camera(gc, &camera);
    s2d_draw_particles(gc, live.particles);
    s2d_draw_sprite_list(gc, live.list);
    s2d_pop_camera(gc);
    s2d_camera_control(gc, &camera, &(s2d_camera_input){.drag = {1, 1}});
    assert_true(isfinite(camera.position.x));
}

static void expect_camera_refused(s2d_context *gc, const s2d_camera *camera) {
    REFUSED(s2d_push_camera(gc, camera), ARGUMENT, "s2d_push_camera");
    s2d_pop_camera(gc);
    expect_no_error(gc);
    REFUSED(s2d_camera_bounds(gc, camera), ARGUMENT, "s2d_camera_bounds");
    REFUSED(s2d_screen_to_world(gc, camera, VEC2(0, 0)), ARGUMENT, "s2d_screen_to_world");
    REFUSED(s2d_world_to_screen(gc, camera, VEC2(0, 0)), ARGUMENT, "s2d_world_to_screen");
}

TEST(bad_cameras_are_refused) {
    expect_camera_refused(gc, NULL);
    expect_camera_refused(gc, &(s2d_camera){.zoom = -1});
    expect_camera_refused(gc, &(s2d_camera){.zoom = 1e38F});
    expect_camera_refused(gc, &(s2d_camera){.zoom = 1e-38F});
    expect_camera_refused(gc, &(s2d_camera){.fit = (s2d_fit)9});
    s2d_camera camera = {.zoom = 2};
    for (size_t i = 0; i < COUNT(not_finite); i++) {
        const float bad = not_finite[i];
        expect_camera_refused(gc, &(s2d_camera){.position = {0, bad}});
        expect_camera_refused(gc, &(s2d_camera){.rotation = bad});
        expect_camera_refused(gc, &(s2d_camera){.size = {bad, 1}});
        REFUSED(s2d_camera_control(gc, &camera, &(s2d_camera_input){.drag = {bad, 0}, .wheel = 1}), ARGUMENT, "finite");
    }
    REFUSED(s2d_camera_control(gc, &camera, NULL), ARGUMENT, "input is NULL");
    assert_true(camera.zoom == 2);

    REFUSED(s2d_pop_camera(gc), STATE, "s2d_pop_camera");
    s2d_push_camera(gc, &camera);
    s2d_push_clip(gc, RECT(0, 0, 1, 1));
    REFUSED(s2d_pop_camera(gc), STATE, "s2d_pop_camera");
    s2d_pop_clip(gc);
    s2d_pop_camera(gc);
    expect_frame_intact(gc);
    s2d_push_camera(gc, &camera);
    REFUSED(s2d_end_frame(gc), STATE, "s2d_pop_camera");
    start_frame(gc, 8, 8);
}

TEST(bad_panels_are_refused) {
    const s2d_nine_slice good = s2d_nine_slice_of(gc, s2d_white_texture(gc), 0.25F);
    REFUSED(s2d_draw_nine_slice(gc, NULL, RECT(0, 0, 9, 9)), ARGUMENT, "panel is NULL");
    for (size_t i = 0; i < COUNT(not_finite); i++) {
        s2d_nine_slice panel = good;
        REFUSED(s2d_draw_nine_slice(gc, &panel, RECT(0, 0, not_finite[i], 9)), ARGUMENT, "finite");
        panel.top = not_finite[i];
        REFUSED(s2d_draw_nine_slice(gc, &panel, RECT(0, 0, 9, 9)), ARGUMENT, "do not fit");
        panel.scale = not_finite[i];
        REFUSED(s2d_draw_nine_slice(gc, &panel, RECT(0, 0, 9, 9)), ARGUMENT, "scale");
    }
    s2d_draw_nine_slice(gc, &good, RECT(0, 0, 0, 9));
    expect_frame_intact(gc);
}

TEST(bad_sheet_calls_are_refused) {
    const handles live = make_handles(gc);
    const s2d_texture big = make_target(gc, 300, 300);
    REFUSED(s2d_sheet_load(gc, NULL, NULL), ARGUMENT, "utf8_path is NULL");
    REFUSED(s2d_sheet_load_memory(gc, NULL, 1, big), ARGUMENT, "bytes is NULL");
    REFUSED(s2d_sheet_from_grid(gc, big, NULL), ARGUMENT, "desc is NULL");
    REFUSED(s2d_sheet_from_grid(gc, big, &(s2d_grid_desc){0}), ARGUMENT, "must be positive");
    REFUSED(s2d_sheet_from_grid(gc, big, &(s2d_grid_desc){INT32_MAX, 1, INT32_MAX, INT32_MAX, 0, {0, 0}, 0}), ARGUMENT,
            "0 frames");
    REFUSED(s2d_sheet_from_grid(gc, big, &(s2d_grid_desc){100, 100, 0, 0, 10, {0, 0}, 0}), ARGUMENT, "9 frames");
    REFUSED(s2d_sheet_from_grid(gc, big, &(s2d_grid_desc){100, 100, 0, 0, 0, {0, 0}, NAN}), ARGUMENT, "finite");
    REFUSED(s2d_sheet_from_grid(gc, big, &one_texel), LIMIT, "90000 frames");
    REFUSED(s2d_sheet_frame(gc, live.sheet, 1), ARGUMENT, "frames 0 to 0");
    REFUSED(s2d_sheet_find_frame(gc, live.sheet, NULL), ARGUMENT, "name is NULL");
    REFUSED(s2d_sheet_find_frame(gc, live.sheet, "a"), ARGUMENT, "A grid has no names");
    REFUSED(s2d_sheet_animation(gc, live.sheet, 1), ARGUMENT, "has 1 animations");
    REFUSED(s2d_sheet_find_animation(gc, live.sheet, "run"), ARGUMENT, "The sheet has \"idle\"");
    const s2d_animation_desc bad[] = {{.first = 1},
                                      {.count = SIZE_MAX},
                                      {.frames = (const size_t[]){1}, .count = 1},
                                      {.frames = (const size_t[]){0}},
                                      {.frame_seconds = -1},
                                      {.playback = (s2d_playback)4}};
    for (size_t i = 0; i < COUNT(bad); i++)
        REFUSED(s2d_sheet_add_animation(gc, live.sheet, &bad[i]), ARGUMENT, "s2d_sheet_add_animation");
    for (size_t i = 0; i < COUNT(not_finite); i++) {
        REFUSED(s2d_animation_frame(gc, s2d_sheet_animation(gc, live.sheet, 0), (double)not_finite[i]), ARGUMENT,
                "finite");
        REFUSED(s2d_draw_animation(gc, s2d_sheet_animation(gc, live.sheet, 0), 0, VEC2(0, 0), VEC2(not_finite[i], 1),
                                   WHITE),
                ARGUMENT, "s2d_draw_animation");
        REFUSED(s2d_draw_frame(gc, s2d_sheet_frame(gc, live.sheet, 0), not_finite[i], 0), ARGUMENT, "s2d_draw_frame");
    }
    expect_frame_intact(gc);
}

TEST(bad_particle_and_list_calls_are_refused) {
    const handles live = make_handles(gc);
    REFUSED(s2d_particles_create(gc, &(s2d_particles_desc){.capacity = SIZE_MAX}), LIMIT, "capacity");
    REFUSED(s2d_particles_create(gc, &(s2d_particles_desc){.lifetime = -1}), ARGUMENT, "desc->lifetime is -1");
    REFUSED(s2d_particles_burst(gc, live.particles, NULL, 1), ARGUMENT, "emitter is NULL");
    REFUSED(s2d_particles_update(gc, live.particles, NULL, -1), ARGUMENT, "seconds is -1");
    for (size_t i = 0; i < COUNT(not_finite); i++) {
        const float bad = not_finite[i];
        REFUSED(s2d_particles_configure(gc, live.particles, &(s2d_particles_desc){.gravity = {0, bad}}), ARGUMENT,
                "gravity.y");
        REFUSED(s2d_particles_burst(gc, live.particles, &(s2d_emitter){.speed = bad}, 1), ARGUMENT, "speed");
        REFUSED(s2d_particles_update(gc, live.particles, &(s2d_emitter){.rate = bad}, 9), ARGUMENT, "rate");
        REFUSED(s2d_particles_update(gc, live.particles, NULL, bad), ARGUMENT, "seconds");
    }
    assert_int_equal(s2d_particles_count(gc, live.particles), 1);
    REFUSED(s2d_sprite_list_create(gc, (s2d_sort)7), ARGUMENT, "sort is 7");
    REFUSED(s2d_sprite_list_add(gc, live.list, NULL, 0), ARGUMENT, "sprite is NULL");
    expect_frame_intact(gc);

    s2d_sprite sprite = s2d_sprite_of(gc, live.texture);
    sprite.position.y = NAN;
    s2d_sprite_list_add(gc, live.list, &sprite, -1);
    REFUSED(s2d_draw_sprite_list(gc, live.list), ARGUMENT, "s2d_draw_sprite_list");
    expect_pixel(gc, 0, 0, RED, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(a_null_context_does_nothing),
        ENTRY(stale_foreign_and_mixed_up_handles_are_refused),
        ENTRY(drawing_needs_a_frame_of_any_size),
        ENTRY(bad_cameras_are_refused),
        ENTRY(bad_panels_are_refused),
        ENTRY(bad_sheet_calls_are_refused),
        ENTRY(bad_particle_and_list_calls_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
