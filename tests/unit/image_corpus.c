/* Files that other programs wrote, against the pictures that they should give. */
#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "support/harness.h"

enum { PATH_BYTES = 1024 };

static s2d_image load(s2d_context *gc, const char *path) {
    const s2d_image image = s2d_image_load(gc, path);
    expect_no_error(gc);
    assert_non_null(image.pixels);
    return image;
}

/* What colour a transparent pixel has is nobody's business. */
static void blank_transparent_pixels(s2d_image *image) {
    for (int i = 0; i < image->width * image->height; i++)
        if (image->pixels[i].a == 0)
            image->pixels[i] = CLEAR;
}

/* Each file that matches `pattern` against the one that `name_reference` turns its name into, in `reference_folder`. */
static void compare_all(s2d_context *gc, const char *pattern, size_t count, const char *reference_folder,
                        const char *(*name_reference)(char *stem), int tolerance) {
    glob_t found;
    assert_int_equal(glob(corpus_path(pattern), 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, count);
    for (size_t i = 0; i < count; i++) {
        char stem[PATH_BYTES], reference[2 * PATH_BYTES];
        snprintf(stem, sizeof stem, "%s", strrchr(found.gl_pathv[i], '/') + 1);
        *strrchr(stem, '.') = 0;
        print_message("%s\n", stem);
        snprintf(reference, sizeof reference, "%s/%s.png", reference_folder, name_reference(stem));
        s2d_image actual = load(gc, found.gl_pathv[i]), expected = load(gc, corpus_path(reference));
        blank_transparent_pixels(&actual);
        blank_transparent_pixels(&expected);
        expect_same_picture(gc, &actual, &expected, tolerance);
        s2d_image_free(gc, &actual);
        s2d_image_free(gc, &expected);
    }
    globfree(&found);
}

static const char *same_name(char *stem) { /* NOLINT(readability-non-const-parameter): others of its type write */
    return stem;
}

static const char *bmp_reference(char *stem) {
    static const char *const aliases[][2] = {
        {"pal1wb", "pal1"},    {"pal4rle", "pal4"},     {"pal8-0", "pal8"},
        {"pal8rle", "pal8"},   {"pal8topdown", "pal8"}, {"pal8os2", "pal8"},
        {"pal8v4", "pal8"},    {"pal8v5", "pal8"},      {"pal8nonsquare", "pal8nonsquare-e"},
        {"rgb24pal", "rgb24"}, {"rgb32", "rgb24"},      {"rgb16-565pal", "rgb16-565"},
        {"rgb32bf", "rgb24"},
    };
    for (size_t i = 0; i < COUNT(aliases); i++)
        if (strcmp(stem, aliases[i][0]) == 0)
            return aliases[i][1];
    return stem;
}

static const char *tga_reference(char *stem) {
    stem[strlen(stem) - strlen("_bl_raw")] = 0;
    return stem;
}

TEST(png_gives_the_reference_pixels) {
    compare_all(gc, "images/pngsuite/primary/*.png", 77, "images/pngsuite/primary_check", same_name, 0);
}

TEST(the_other_pngs_load) {
    glob_t found;
    assert_int_equal(glob(corpus_path("images/pngsuite/[1u]*/*.png"), 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        s2d_image image = load(gc, found.gl_pathv[i]);
        s2d_image_free(gc, &image);
    }
    globfree(&found);
}

/* The references round some palette entries the other way. */
TEST(bmp_gives_the_reference_pixels) {
    compare_all(gc, "images/bmp/g/*.bmp", 23, "images/bmp/ref", bmp_reference, 1);
}

TEST(tga_gives_the_reference_pixels) {
    compare_all(gc, "images/tga/*.tga", 24, "images/tga", tga_reference, 0);
}

TEST(jpeg_is_within_a_few_levels) {
    compare_all(gc, "images/jpeg-ref/*.jpg", 11, "images/jpeg-ref", same_name, 4);
}

static double mean_distance(s2d_context *gc, const char *name, const char *reference) {
    s2d_image actual = load(gc, corpus_path(name)), expected = load(gc, corpus_path(reference));
    assert_int_equal(actual.width, expected.width);
    assert_int_equal(actual.height, expected.height);
    const int count = actual.width * actual.height;
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += color_distance(actual.pixels[i], expected.pixels[i]);
    s2d_image_free(gc, &actual);
    s2d_image_free(gc, &expected);
    return sum / count;
}

TEST(a_photo_comes_out_upright) {
    for (int orientation = 2; orientation <= 8; orientation++) {
        char name[PATH_BYTES];
        snprintf(name, sizeof name, "images/jpeg-pillow/hopper_orientation_%d.jpg", orientation);
        assert_true(mean_distance(gc, name, "images/jpeg-pillow/hopper.jpg") < 10);
    }
    assert_true(mean_distance(gc, "images/jpeg-pillow/pil_sample_cmyk.jpg", "images/jpeg-pillow/pil_sample_rgb.jpg") <
                10);
}

TEST(gif_gives_its_first_frame) {
    assert_true(mean_distance(gc, "images/gif/hopper.gif", "images/gif/hopper.png") < 10);
    s2d_image transparent = load(gc, corpus_path("images/gif/transparent.gif"));
    assert_int_equal(transparent.pixels[0].a, 0);
    s2d_image_free(gc, &transparent);
    s2d_image animation = load(gc, corpus_path("images/gif/dispose_none.gif"));
    assert_int_equal(color_distance(animation.pixels[0], RGB(135, 206, 235)), 0);
    s2d_image_free(gc, &animation);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(png_gives_the_reference_pixels), ENTRY(the_other_pngs_load),
        ENTRY(bmp_gives_the_reference_pixels), ENTRY(tga_gives_the_reference_pixels),
        ENTRY(jpeg_is_within_a_few_levels),    ENTRY(a_photo_comes_out_upright),
        ENTRY(gif_gives_its_first_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
