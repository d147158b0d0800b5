/* Textures from one-channel and float pixels. */
#include <math.h>

#include "support/fixtures.h"

enum { WIDTH = 5, HEIGHT = 3 };

static const uint8_t alphas[HEIGHT * WIDTH] = {0, 255, 128, 64, 1, 200, 0, 255, 30, 90, 255, 255, 7, 0, 180};

static s2d_image picture_of(s2d_context *gc, s2d_texture texture) {
    s2d_clear(gc, BLUE);
    s2d_sprite sprite = sprite_over(gc, texture, RECT(1, 1, 40, 24));
    sprite.color = RGB(255, 128, 0);
    s2d_draw_sprite(gc, &sprite);
    sprite.position.y = 30;
    sprite.size = VEC2(2, 1);
    s2d_draw_sprite(gc, &sprite);
    sprite.position.x = 10;
    sprite.size = VEC2(30, 30);
    sprite.source = RECT(1, 1, 3, 2);
    sprite.tiling = VEC2(2, 1.5F);
    s2d_draw_sprite(gc, &sprite);
    return take_picture(gc);
}

static void expect_alike(s2d_context *gc, s2d_texture texture, s2d_texture reference) {
    s2d_image actual = picture_of(gc, texture);
    s2d_image expected = picture_of(gc, reference);
    expect_same_and_free(gc, actual, expected, 2);
}

TEST(alphas_draw_as_white_of_that_alpha) {
    s2d_color whites[COUNT(alphas)];
    for (size_t i = 0; i < COUNT(alphas); i++)
        whites[i] = RGBA(255, 255, 255, alphas[i]);
    for (int i = 0; i < 8; i++) {
        if (i == 6)
            s2d_set_effect(gc, effect_from(gc, EFFECT("", "color * s2d_texel(uv).grba")));
        s2d_texture_desc desc = {WIDTH, HEIGHT, whites, .filter = (s2d_filter)(i % 3), .mipmaps = i % 2};
        const s2d_texture reference = s2d_texture_create(gc, &desc);
        desc.format = S2D_PIXEL_A8;
        expect_alike(gc, s2d_texture_create(gc, &desc), reference);
        desc.pixels = NULL;
        desc.alphas = alphas;
        expect_alike(gc, s2d_texture_create(gc, &desc), reference);
    }
}

TEST(alphas_update_resize_and_read_back) {
    const s2d_texture texture = s2d_texture_create(gc, &(s2d_texture_desc){WIDTH, HEIGHT, .alphas = alphas});
    s2d_draw_texture(gc, texture, 0, 0);
    s2d_texture_update_alphas(gc, texture, 1, 0, 3, 2, alphas + 5);
    expect_pixel(gc, 1, 0, WHITE, 0);
    s2d_color read[2];
    assert_true(s2d_texture_read(gc, texture, 1, 0, 1, 2, read));
    assert_memory_equal(read, ((s2d_color[]){RGBA(255, 255, 255, 200), RGBA(255, 255, 255, 30)}), sizeof read);
    s2d_texture_resize(gc, texture, 7, 7);
    assert_true(s2d_texture_read(gc, texture, 6, 6, 1, 1, read));
    assert_memory_equal(read, &CLEAR, sizeof *read);
}

TEST(one_channel_of_data_is_in_every_channel) {
    const s2d_texture_desc desc = {1, 1, &RGB(60, 1, 2), .alpha = S2D_ALPHA_DATA, .format = S2D_PIXEL_A8};
    const s2d_effect effect =
        effect_from(gc, EFFECT("uniform sampler2D heights;", "vec4(texture(heights, uv).rga, 1.0)"));
    s2d_effect_set_texture(gc, effect, "heights", s2d_texture_create(gc, &desc));
    s2d_set_effect(gc, effect);
    draw_box(gc, RECT(0, 0, 1, 1), WHITE);
    expect_pixel(gc, 0, 0, RGB(60, 60, 60), 0);
}

TEST(floats_keep_what_bytes_cannot) {
    const float floats[] = {4, 2, 0.5F, 0.5F, INFINITY, NAN, -1, 7};
    const s2d_texture texture =
        s2d_texture_create(gc, &(s2d_texture_desc){2, 1, .filter = S2D_FILTER_NEAREST, .floats = floats});
    s2d_sprite sprite = s2d_sprite_of(gc, texture);
    sprite.color = RGB(100, 100, 100);
    s2d_draw_sprite(gc, &sprite);
    s2d_texture_update_floats(gc, texture, 0, 0, 1, 1, (float[]){0, 2, 0, 1});
    sprite.position.y = 1;
    s2d_draw_sprite(gc, &sprite);
    expect_pixel(gc, 0, 0, RGB(200, 100, 25), 1);
    expect_pixel(gc, 1, 0, RED, 0);
    expect_pixel(gc, 0, 1, RGB(0, 200, 0), 1);

    const s2d_texture_desc data = {1, 1, .alpha = S2D_ALPHA_DATA, .floats = (float[]){-300, 0, 0, -4}};
    s2d_set_effect(gc,
                   effect_from(gc, EFFECT("", "vec4(s2d_texel(uv).r / -1500.0, s2d_texel(uv).a / -10.0, 0.0, 1.0)")));
    s2d_draw_texture(gc, s2d_texture_create(gc, &data), 0, 2);
    expect_pixel(gc, 0, 2, RGB(51, 102, 0), 1);
}

TEST(mistakes_are_named) {
    const float floats[4] = {0};
    s2d_texture_create(gc, &(s2d_texture_desc){1, 1, &RED, .alphas = alphas});
    expect_error(gc, S2D_ERROR_ARGUMENT, "disagree");
    s2d_texture_create(gc, &(s2d_texture_desc){1, 1, .format = S2D_PIXEL_A8, .floats = floats});
    expect_error(gc, S2D_ERROR_ARGUMENT, "disagree");
    s2d_texture_create(gc, &(s2d_texture_desc){1, 1, .render_target = true, .alphas = alphas});
    expect_error(gc, S2D_ERROR_ARGUMENT, "cannot be drawn into");
    const s2d_texture narrow = s2d_texture_create(gc, &(s2d_texture_desc){1, 1, .alphas = alphas});
    s2d_copy_target(gc, narrow);
    expect_error(gc, S2D_ERROR_ARGUMENT, "cannot be drawn into");
    s2d_texture_update_floats(gc, narrow, 0, 0, 1, 1, floats);
    expect_error(gc, S2D_ERROR_ARGUMENT, "S2D_PIXEL_RGBA16F");
    s2d_texture_update_alphas(gc, solid_texture(gc, RED), 0, 0, 1, 1, alphas);
    expect_error(gc, S2D_ERROR_ARGUMENT, "S2D_PIXEL_A8");
    s2d_texture_update_alphas(gc, narrow, 0, 0, 2, 1, alphas);
    expect_error(gc, S2D_ERROR_ARGUMENT, "outside");
    s2d_texture_update_alphas(gc, narrow, 0, 0, 1, 1, NULL);
    expect_error(gc, S2D_ERROR_ARGUMENT, "NULL");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(alphas_draw_as_white_of_that_alpha),
        ENTRY(alphas_update_resize_and_read_back),
        ENTRY(one_channel_of_data_is_in_every_channel),
        ENTRY(floats_keep_what_bytes_cannot),
        ENTRY(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
