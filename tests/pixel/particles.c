#include "support/harness.h"
#include "support/random.h"

static const s2d_emitter in_the_middle = {.position = {32, 32}};

TEST(size_and_colour_go_from_start_to_end) {
    const s2d_particles pool = s2d_particles_create(gc, &(s2d_particles_desc){.texture = s2d_white_texture(gc),
                                                                              .lifetime = 2,
                                                                              .start_size = 4,
                                                                              .end_size = 20,
                                                                              .start_color = RED,
                                                                              .end_color = BLUE});
    s2d_particles_burst(gc, pool, &(s2d_emitter){.position = {10, 10}, .velocity = {20, 30}}, 1);
    s2d_draw_particles(gc, pool);
    s2d_particles_update(gc, pool, NULL, 1);
    s2d_draw_particles(gc, pool);
    expect_draw_calls(gc, 1);
    expect_area(gc, 8, 8, 4, 4, RED, 0);
    expect_area(gc, 24, 34, 12, 12, RGB(127, 0, 128), 1);
    expect_pixel(gc, 23, 40, BLACK, 0);
    s2d_particles_update(gc, pool, NULL, 1);
    assert_int_equal(s2d_particles_count(gc, pool), 0);
}

TEST(the_source_gives_the_shape_and_the_spin_turns_it) {
    const s2d_color pixels[] = {RED, GREEN, BLUE, WHITE};
    const s2d_texture texture = s2d_texture_create(
        gc, &(s2d_texture_desc){.width = 4, .height = 1, .pixels = pixels, .filter = S2D_FILTER_NEAREST});
    const s2d_particles pool = s2d_particles_create(gc, &(s2d_particles_desc){.texture = texture,
                                                                              .source = {1, 0, 2, 1},
                                                                              .start_size = 16,
                                                                              .end_size = 16,
                                                                              .spin = 3.1415927F,
                                                                              .start_color = WHITE,
                                                                              .end_color = WHITE});
    s2d_particles_burst(gc, pool, &in_the_middle, 1);
    s2d_particles_update(gc, pool, NULL, 0.5F);
    s2d_draw_particles(gc, pool);
    expect_area(gc, 28, 24, 8, 8, GREEN, 0);
    expect_area(gc, 28, 32, 8, 8, BLUE, 0);
    expect_pixel(gc, 27, 32, BLACK, 0);
}

TEST(live_particles_stay_turned_when_new_ones_are_upright) {
    const s2d_particles_desc upright = {
        .texture = s2d_white_texture(gc), .start_size = 16, .end_size = 16, .start_color = WHITE, .end_color = WHITE};
    for (int i = 0; i < 4; i++) {
        s2d_particles_desc turning = upright;
        turning.rotation = i & 1 ? 3.1415927F / 4 : 0;
        turning.spin = i & 1 ? 0 : 3.1415927F / 2;
        const s2d_particles pool = s2d_particles_create(gc, &upright);
        s2d_particles_burst(gc, pool, &(s2d_emitter){.position = {8, 8}}, 1);
        s2d_particles_configure(gc, pool, &turning);
        if (i & 2)
            s2d_particles_update(gc, pool, &(s2d_emitter){.position = {32, 32}, .rate = 128}, 1.0F / 128);
        else
            s2d_particles_burst(gc, pool, &in_the_middle, 1);
        s2d_particles_configure(gc, pool, &upright);
        s2d_particles_burst(gc, pool, &(s2d_emitter){.position = {56, 56}}, 1);
        s2d_particles_update(gc, pool, &in_the_middle, 0.5F);
        start_frame(gc, 64, 64);
        s2d_draw_particles(gc, pool);
        expect_pixel(gc, 32, 22, WHITE, 0);
        expect_pixel(gc, 24, 24, BLACK, 0);
        expect_area(gc, 48, 48, 16, 16, WHITE, 0);
    }
}

TEST(the_default_is_a_soft_white_dot) {
    const s2d_particles pool = s2d_particles_create(gc, NULL);
    s2d_particles_burst(gc, pool, &in_the_middle, 1);
    s2d_draw_particles(gc, pool);
    s2d_particles_destroy(gc, pool);
    expect_pixel(gc, 32, 32, WHITE, 1);
    expect_pixel(gc, 2, 2, BLACK, 0);
    assert_in_range(pixel_at(gc, 48, 32).r, 120, 160);
}

TEST(configuring_changes_live_particles) {
    s2d_particles_desc desc = {.capacity = 200, .texture = s2d_white_texture(gc), .start_size = 2, .additive = 255};
    const s2d_particles pool = s2d_particles_create(gc, &desc);
    s2d_particles_burst(gc, pool, &in_the_middle, 500);
    desc.capacity = 1;
    desc.start_color = RGB(0, 1, 0);
    s2d_particles_configure(gc, pool, &desc);
    s2d_draw_particles(gc, pool);
    expect_pixel(gc, 32, 32, RGB(0, 200, 0), 0);
}

/* Forty particles, some of them off the screen, and then the sprites that they stand for. */
static void expect_same_as_sprites(s2d_context *gc, random_source *random, s2d_texture texture, s2d_rect source) {
    s2d_sprite sprites[40];
    const s2d_color tint = random_color(random);
    s2d_particles_desc desc = {.texture = texture,
                               .source = source,
                               .start_size = 16,
                               .end_size = 16,
                               .start_color = tint,
                               .end_color = tint,
                               .additive = (uint8_t)random_bits(random)};
    const s2d_particles pool = s2d_particles_create(gc, &desc);
    for (size_t i = 0; i < COUNT(sprites); i++) {
        const float x = (float)random_below(random, 96) - 48;
        const s2d_vec2 position = {x, (float)random_below(random, 96) - 48};
        desc.rotation = (float)(i % 4) * 1.5707964F;
        s2d_particles_configure(gc, pool, &desc);
        s2d_particles_burst(gc, pool, &(s2d_emitter){.position = position}, 1);
        sprites[i] = (s2d_sprite){texture, position, {16, 16 * source.h / source.w}, {0.5F, 0.5F}, desc.rotation,
                                  source,  tint,     .additive = desc.additive};
    }
    s2d_clear(gc, BLUE);
    s2d_draw_particles(gc, pool);
    s2d_image actual = take_picture(gc);
    s2d_clear(gc, BLUE);
    s2d_draw_sprites(gc, sprites, COUNT(sprites));
    s2d_image expected = take_picture(gc);
    expect_same_and_free(gc, actual, expected, 2);
}

TEST(particles_draw_as_their_sprites_would) {
    static const s2d_rect sources[] = {{0, 0, 8, 8}, {2, 1, 4, 2}, {0.5F, 1, 4, 4}, {-4, 0, 16, 8}};
    static const s2d_transform transforms[] = {{1, 0, 0, 1, 32, 32}, {0, 1, -2, 0, 32, 32}, {-1, 0, 0, 1, 30, 20}};
    const s2d_program_desc wide = {
        .effect_source = "vec4 effect(vec4 color, vec2 uv) { return s2d_texel(uv) * color * s2d_params; }"};
    random_source random = {3};
    s2d_color pixels[64];
    for (size_t i = 0; i < COUNT(pixels); i++)
        pixels[i] = random_color(&random);
    s2d_end_frame(gc);
    s2d_context *small = open_context(&(s2d_context_desc){.vertex_buffer_bytes = 1024});
    const s2d_program program = s2d_program_create(small, &wide);
    for (size_t i = 0; i < 48; i++) {
        const s2d_texture texture =
            s2d_texture_create(small, &(s2d_texture_desc){8, 8, pixels, .filter = (s2d_filter)(i / 12 % 2),
                                                          .wrap = (s2d_wrap)(i % 5 % 2)});
        start_frame(small, 64, 64);
        s2d_apply_transform(small, transforms[i % COUNT(transforms)]);
        s2d_set_blend(small, i % 7 == 0 ? S2D_BLEND_SCREEN : S2D_BLEND_ALPHA);
        s2d_set_program(small, i < 24 ? s2d_sprite_program(small) : program);
        s2d_set_params(small, 1, 0.5F, 0.25F, 1);
        expect_same_as_sprites(small, &random, texture, sources[i % COUNT(sources)]);
    }
    close_context(small);
    start_frame(gc, 8, 8);
}

TEST(a_reset_repeats_the_same_particles) {
    const s2d_particles pool = s2d_particles_create(gc, &(s2d_particles_desc){.seed = 5, .start_size = 9});
    s2d_image pictures[2];
    for (int i = 0; i < 2; i++) {
        s2d_clear(gc, BLACK);
        s2d_particles_reset(gc, pool);
        s2d_particles_update(gc, pool,
                             &(s2d_emitter){.position = {32, 32}, .velocity_variation = {50, 50}, .rate = 101}, 0.5F);
        assert_int_equal(s2d_particles_count(gc, pool), 50);
        s2d_draw_particles(gc, pool);
        pictures[i] = take_picture(gc);
    }
    expect_same_and_free(gc, pictures[1], pictures[0], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(size_and_colour_go_from_start_to_end),
        ENTRY(the_source_gives_the_shape_and_the_spin_turns_it),
        ENTRY(the_default_is_a_soft_white_dot),
        ENTRY(configuring_changes_live_particles),
        ENTRY(particles_draw_as_their_sprites_would),
        ENTRY(a_reset_repeats_the_same_particles),
        ENTRY(live_particles_stay_turned_when_new_ones_are_upright),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
