/* Losing the GL context. No software driver resets, so the tests answer for it; the new context is a real one. */
#include <stdio.h>
#include <string.h>

#include "resources/resources.h"
#include "support/driver.h"
#include "support/fonts.h"

enum { SIZE = 96 };

typedef struct {
    s2d_texture from_file, small[2], own, target;
    s2d_effect effect;
    s2d_font font;
    s2d_mesh mesh;
    s2d_particles particles;
    s2d_path path;
} belongings;

static const char tint_source[] = "uniform vec4 tint; uniform sampler2D other;\n"
                                  "vec4 effect(vec4 color, vec2 uv) { return tint * texture(other, uv); }\n";

static s2d_texture load_picture(s2d_context *gc, s2d_color color, const s2d_texture_desc *desc) {
    s2d_color pixels[] = {color, RGBA(255, 0, 255, 128), WHITE, color};
    assert_true(s2d_image_save_png(gc, &(s2d_image){2, 2, pixels}, "picture.png"));
    const s2d_texture texture = s2d_texture_load(gc, "picture.png", desc);
    remove("picture.png");
    return texture;
}

static void draw_figures(s2d_context *gc, s2d_font font, float y) {
    const s2d_text_style style = white_text(font, 14);
    const s2d_vec2 star[] = {{70, y}, {76, y + 18}, {61, y + 7}, {79, y + 7}, {64, y + 18}};
    s2d_draw_text(gc, "Lost", VEC2(0, y), &style);
    s2d_draw_text(gc, "ok", VEC2(32, y), NULL);
    s2d_fill_polygon(gc, star, COUNT(star), GREEN);
    s2d_fill_rect_gradient(
        gc, RECT(82, y, 12, 16),
        &(s2d_gradient){
            .from = {82, y}, .to = {94, y + 16}, .stops = {{0, RED}, {0.3F, WHITE}, {1, BLUE}}, .stop_count = 3});
}

static belongings make_belongings(s2d_context *gc) {
    write_text_file("tint.glsl", tint_source);
    const s2d_program program = s2d_program_create(gc, &(s2d_program_desc){.effect_path = "tint.glsl"});
    belongings b = {
        .from_file = load_picture(gc, RED, &(s2d_texture_desc){.mipmaps = true, .wrap = S2D_WRAP_REPEAT}),
        .small = {load_picture(gc, GREEN, NULL), load_picture(gc, BLUE, NULL)},
        .own = solid_texture(gc, GREEN),
        .target = make_target(gc, SIZE, SIZE),
        .effect = s2d_effect_create(gc, program),
        .font = load_font(gc, LATIN_FONT, NULL),
        .particles = s2d_particles_create(
            gc,
            &(s2d_particles_desc){
                .lifetime = 9, .start_size = 12, .end_size = 12, .start_color = WHITE, .end_color = WHITE}),
    };
    s2d_effect_set_vec4(gc, b.effect, "tint", 1, 0.5F, 1, 1);
    s2d_effect_set_texture(gc, b.effect, "other", b.from_file);
    s2d_particles_burst(gc, b.particles, &(s2d_emitter){.position = {88, 8}}, 1);
    b.path = s2d_path_create(gc);
    s2d_path_add_svg(gc, b.path, "M66 2q30 6 6 18z");
    s2d_begin_mesh(gc);
    draw_figures(gc, b.font, 48);
    b.mesh = s2d_end_mesh(gc);
    return b;
}

static void draw_belongings(s2d_context *gc, const belongings *b) {
    s2d_push_target(gc, b->target);
    s2d_clear(gc, BLACK);
    draw_stretched(gc, b->from_file, RECT(0, 0, 16, 16));
    draw_stretched(gc, b->small[0], RECT(16, 0, 16, 16));
    draw_stretched(gc, b->small[1], RECT(32, 0, 16, 16));
    s2d_set_effect(gc, b->effect);
    draw_box(gc, RECT(48, 0, 16, 16), WHITE);
    s2d_reset_program(gc);
    s2d_draw_particles(gc, b->particles);
    draw_figures(gc, b->font, 24);
    s2d_fill_path(gc, b->path, S2D_FILL_NONZERO, &(s2d_paint){.color = RED});
    s2d_draw_mesh(gc, b->mesh);
    s2d_begin_mask(gc);
    s2d_fill_circle(gc, VEC2(48, 84), 10, WHITE);
    s2d_push_mask(gc, S2D_MASK_INSIDE);
    draw_box(gc, RECT(0, 72, SIZE, 24), RED);
    s2d_pop_mask(gc);
    s2d_pop_target(gc);
}

/* A whole frame. */
static s2d_image picture_of(s2d_context *gc, const belongings *b) {
    s2d_begin_frame(gc, SIZE, SIZE, 1);
    draw_belongings(gc, b);
    s2d_push_target(gc, b->target);
    const s2d_image picture = take_picture(gc);
    s2d_pop_target(gc);
    s2d_end_frame(gc);
    return picture;
}

/* The later frames draw from the atlas again. */
static void expect_comeback(s2d_context *gc, const belongings *b, const s2d_image *expected) {
    for (int frame = 0; frame < 4; frame++) {
        s2d_image picture = picture_of(gc, b);
        expect_same_picture(gc, &picture, expected, 1);
        free_picture(&picture);
        assert_int_equal(s2d_context_restored(gc), frame == 0);
        assert_false(s2d_context_is_lost(gc));
    }
    s2d_color texel;
    assert_true(s2d_texture_read(gc, b->own, 0, 0, 1, 1, &texel));
    assert_int_equal(color_distance(texel, CLEAR), 0);
    s2d_texture_update(gc, b->own, 0, 0, 1, 1, &BLUE);
    assert_true(s2d_texture_read(gc, b->own, 0, 0, 1, 1, &texel));
    assert_int_equal(color_distance(texel, BLUE), 0);
}

static void a_guest_moves_to_its_hosts_new_context(void **state) {
    (void)state;
    s2d_context *host = open_context(NULL), *next_host = open_context(NULL);
    assert_non_null(s2d_get_gl_proc(host, "glClear")); /* which makes it current */
    s2d_context *gc = s2d_context_create(
        &(s2d_context_desc){.get_proc_address = s2di_resources_of(host)->get_proc_address, .on_error = ignore_errors});
    const belongings b = make_belongings(gc);
    s2d_image expected = picture_of(gc, &b);
    assert_false(s2d_context_restored(gc));

    close_context(host);
    assert_non_null(s2d_get_gl_proc(next_host, "glClear"));
    assert_true(s2d_context_restore(gc));
    expect_comeback(gc, &b, &expected);

    s2d_begin_frame(gc, SIZE, SIZE, 1);
    assert_false(s2d_context_restore(gc));
    expect_error(gc, S2D_ERROR_STATE, "End it first");
    s2d_end_frame(gc);
    free_picture(&expected);
    close_context(gc);
    /* No old name was deleted from the new context. */
    start_frame(next_host, 4, 4);
    draw_box(next_host, RECT(0, 0, 4, 4), RED);
    expect_pixel(next_host, 1, 1, RED, 0);
    close_context(next_host);
}

static unsigned reset_by_the_driver(void) {
    const unsigned unknown_context_reset = 0x8255;
    return unknown_context_reset;
}

static void reset_gpu(s2d_context *gc) {
    s2di_gl_of(gc)->reset_status = reset_by_the_driver;
    s2di_resources_of(gc)->platform.was_lost = NULL;
}

static void a_headless_context_comes_back_by_itself(void **state) {
    (void)state;
    for (int streams_by_orphaning = 0; streams_by_orphaning < 2; streams_by_orphaning++) {
        s2d_context *gc = open_context(&(s2d_context_desc){.disable_persistent_mapping = streams_by_orphaning});
        const belongings b = make_belongings(gc);
        s2d_image expected = picture_of(gc, &b);
        for (int losses = 0; losses < 2; losses++) {
            reset_gpu(gc);
            expect_comeback(gc, &b, &expected);
        }
        free_picture(&expected);
        close_context(gc);
    }
}

static void what_is_made_while_it_is_lost_works_afterwards(void **state) {
    (void)state;
    needs_native_gl(); /* a browser can lose one for real: see web/window.test.mjs */
    s2d_context *gc = open_context(NULL);
    belongings b = make_belongings(gc);
    s2d_image expected = picture_of(gc, &b);
    close_context(gc);

    gc = open_context(NULL);
    s2di_platform *platform = &s2di_resources_of(gc)->platform;
    const s2di_platform able = *platform;
    platform->renew = NULL;
    reset_gpu(gc);
    s2d_begin_frame(gc, SIZE, SIZE, 1);
    assert_true(s2d_context_is_lost(gc));
    s2d_end_frame(gc);
    b = make_belongings(gc);
    s2d_begin_frame(gc, SIZE, SIZE, 1);
    draw_belongings(gc, &b);
    assert_int_equal(s2d_take_error(gc).code, S2D_OK);
    assert_false(s2d_save_png(gc, "lost.png"));
    assert_non_null(strstr(s2d_take_error(gc).message, "is lost"));
    s2d_end_frame(gc);

    platform->renew = able.renew;
    expect_comeback(gc, &b, &expected);
    free_picture(&expected);
    close_context(gc);
}

TEST(only_a_guest_is_restored_by_hand) {
    assert_false(s2d_context_restore(gc));
    expect_error(gc, S2D_ERROR_STATE, "by itself");
    assert_false(s2d_context_restore(NULL) || s2d_context_restored(NULL) || s2d_context_is_lost(NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_moves_to_its_hosts_new_context),
        cmocka_unit_test(a_headless_context_comes_back_by_itself),
        cmocka_unit_test(what_is_made_while_it_is_lost_works_afterwards),
        ENTRY(only_a_guest_is_restored_by_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
