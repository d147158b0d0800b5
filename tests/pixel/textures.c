/* Creating, changing and reading textures. */
#include "support/fixtures.h"

static s2d_color texel_at(s2d_context *gc, s2d_texture texture, int x, int y) {
    s2d_color texel = {1, 2, 3, 4};
    assert_true(s2d_texture_read(gc, texture, x, y, 1, 1, &texel));
    return texel;
}

#define expect_texel(gc, texture, x, y, color, tolerance)                                                              \
    assert_in_range(color_distance(texel_at(gc, texture, x, y), color), 0, tolerance)

TEST(data_and_opaque_texels_come_back_exactly_at_any_width) {
    random_source random = {3};
    for (int variant = 0; variant < 24; variant++) {
        const int width = 1 + variant % 6;
        const bool is_data = variant / 6 % 2;
        s2d_color pixels[6 * 3];
        s2d_color read[6 * 3];
        for (size_t i = 0; i < COUNT(pixels); i++) {
            pixels[i] = random_color(&random);
            pixels[i].a = is_data ? pixels[i].a : 255;
        }
        const s2d_texture texture =
            s2d_texture_create(gc, &(s2d_texture_desc){.width = width,
                                                       .height = 3,
                                                       .pixels = pixels,
                                                       .alpha = is_data ? S2D_ALPHA_DATA : S2D_ALPHA_STRAIGHT,
                                                       .format = variant < 12 ? S2D_PIXEL_RGBA8 : S2D_PIXEL_RGBA16F});
        assert_true(s2d_texture_read(gc, texture, 0, 0, width, 3, read));
        assert_memory_equal(read, pixels, (size_t)width * 3 * sizeof read[0]);
    }
}

TEST(straight_and_premultiplied_pixels_draw_alike) {
    const s2d_texture_desc descs[] = {
        {.width = 1, .height = 1, .pixels = &RGBA(200, 100, 0, 128)},
        {.width = 1, .height = 1, .pixels = &RGBA(100, 50, 0, 128), .alpha = S2D_ALPHA_PREMULTIPLIED},
    };
    for (size_t i = 0; i < COUNT(descs); i++) {
        const s2d_texture texture = s2d_texture_create(gc, &descs[i]);
        s2d_clear(gc, BLUE);
        s2d_draw_texture(gc, texture, 0, 0);
        expect_pixel(gc, 0, 0, RGB(100, 50, 127), 1);
        expect_texel(gc, texture, 0, 0, RGBA(200, 100, 0, 128), 1);
    }
}

TEST(earlier_draws_keep_the_earlier_texture) {
    const s2d_texture texture = four_color_texture(gc);
    draw_stretched(gc, texture, RECT(0, 0, 16, 16));
    s2d_texture_update(gc, texture, 1, 0, 1, 2, (s2d_color[]){RGB(255, 255, 0), RGB(0, 255, 255)});
    draw_stretched(gc, texture, RECT(16, 0, 16, 16));
    s2d_texture_set_filter(gc, texture, S2D_FILTER_LINEAR);
    draw_stretched(gc, texture, RECT(0, 32, 1, 1));
    s2d_texture_destroy(gc, texture);
    draw_stretched(gc, solid_texture(gc, WHITE), RECT(32, 0, 16, 16)); /* it may get the same GL name */
    expect_cells(gc, 8, "RGRYWW/BWBCWW");
    expect_pixel(gc, 0, 32, RGB(128, 128, 128), 1);
}

TEST(a_new_size_is_transparent_and_the_same_size_changes_nothing) {
    const s2d_texture texture = four_color_texture(gc);
    s2d_texture_resize(gc, texture, 2, 2);
    expect_texel(gc, texture, 1, 0, GREEN, 0);
    s2d_texture_resize(gc, texture, 5, 3);
    assert_float_equal(s2d_texture_size(gc, texture).x, 5, 0);
    assert_float_equal(s2d_sprite_of(gc, texture).source.h, 3, 0);
    expect_texel(gc, texture, 1, 0, CLEAR, 0);
    s2d_texture_update(gc, texture, 4, 2, 1, 1, &RED);
    s2d_draw_texture(gc, texture, 0, 0);
    expect_only(gc, 4, 2, 1, 1, RED);
    expect_texel(gc, texture_from(gc, 3, 3, NULL, S2D_FILTER_LINEAR), 2, 2, CLEAR, 0);
}

/* Shrunk eight times, stripes alias without mipmaps and average with them. */
TEST(mipmaps_average_and_follow_updates_and_drawing) {
    s2d_color stripes[32 * 32];
    for (size_t i = 0; i < COUNT(stripes); i++)
        stripes[i] = i % 4 ? BLACK : WHITE;
    const s2d_texture texture = s2d_texture_create(
        gc, &(s2d_texture_desc){.width = 32, .height = 32, .pixels = stripes, .mipmaps = true, .render_target = true});
    draw_stretched(gc, texture, RECT(0, 0, 4, 4));
    for (size_t i = 0; i < COUNT(stripes); i++)
        stripes[i] = i % 4 ? BLACK : GREEN;
    s2d_texture_update(gc, texture, 0, 0, 32, 32, stripes);
    draw_stretched(gc, texture, RECT(4, 0, 4, 4));
    s2d_push_target(gc, texture);
    draw_box(gc, RECT(0, 0, 32, 32), BLUE);
    s2d_pop_target(gc);
    draw_stretched(gc, texture, RECT(8, 0, 4, 4));
    expect_area(gc, 0, 0, 4, 4, RGB(64, 64, 64), 1);
    expect_area(gc, 4, 0, 4, 4, RGB(0, 64, 0), 1);
    expect_area(gc, 8, 0, 4, 4, BLUE, 0);
}

/* The smallest level is 1x1 before and after, which tempts a driver to keep it. */
TEST(a_new_size_leaves_no_old_mipmap) {
    s2d_color whites[8 * 8];
    for (size_t i = 0; i < COUNT(whites); i++)
        whites[i] = WHITE;
    const s2d_texture texture = s2d_texture_create(gc, &(s2d_texture_desc){8, 8, whites, .mipmaps = true});
    draw_box(gc, RECT(0, 0, 1, 1), RED);
    s2d_draw_texture(gc, texture, 8, 8);
    s2d_texture_resize(gc, texture, 1, 10);
    s2d_draw_texture(gc, make_target(gc, 4, 4), 8, 8);
    s2d_draw_texture(gc, solid_texture(gc, RED), 8, 8); /* its copy to the atlas has the driver look at what is bound */
    draw_stretched(gc, texture, RECT(1, 0, 1, 1));
    expect_pixel(gc, 1, 0, BLACK, 0);
}

TEST(a_saved_frame_loads_back_upright) {
    start_frame(gc, 16, 16);
    draw_stretched(gc, four_color_texture(gc), RECT(0, 0, 16, 16));
    assert_true(s2d_save_png(gc, "frame.png"));
    const s2d_texture loaded = s2d_texture_load(gc, "frame.png", NULL);
    start_frame(gc, 64, 64);
    s2d_draw_texture(gc, loaded, 8, 0);
    expect_cells(gc, 8, ".RG./.BW./....");
}

TEST(the_frame_can_be_read_after_its_end) {
    draw_box(gc, RECT(3, 1, 4, 2), RED);
    s2d_end_frame(gc);
    expect_texel(gc, solid_texture(gc, GREEN), 0, 0, GREEN, 0);
    expect_only(gc, 3, 1, 4, 2, RED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(data_and_opaque_texels_come_back_exactly_at_any_width),
        ENTRY(straight_and_premultiplied_pixels_draw_alike),
        ENTRY(earlier_draws_keep_the_earlier_texture),
        ENTRY(a_new_size_is_transparent_and_the_same_size_changes_nothing),
        ENTRY(mipmaps_average_and_follow_updates_and_drawing),
        ENTRY(a_new_size_leaves_no_old_mipmap),
        ENTRY(a_saved_frame_loads_back_upright),
        ENTRY(the_frame_can_be_read_after_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
