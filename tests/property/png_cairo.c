/* Saved PNGs, read back by libpng through Cairo, and no larger than those that Cairo saves. */
#include <cairo.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "support/harness.h"
#include "support/random.h"

/* Bands of noise, flat colour, slopes and stripes, so that each row filter wins somewhere. */
static s2d_color texel_at(random_source *random, int x, int y, bool is_opaque) {
    const s2d_color noise = random_color(random);
    const s2d_color bands[] = {noise, RGB(0, 0, 0), RGB((uint8_t)x, (uint8_t)(x + y), (uint8_t)(3 * y + noise.r % 2)),
                               RGB((uint8_t)(x % 256 * x * 7), 9, (uint8_t)(x / 9 ^ y / 5)),
                               RGB((uint8_t)(x * y / 8), (uint8_t)(100 + noise.g % 9), (uint8_t)(100 + noise.b % 9))};
    s2d_color color = bands[y / 7 % 5];
    color.a = 255;
    return is_opaque || (x + y) % 23 > 2 ? color : CLEAR; /* what premultiplying leaves whole */
}

static long file_bytes(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return (long)status.st_size;
}

static void libpng_reads_them_and_saves_none_smaller(void **state) {
    (void)state;
    static const int sizes[][2] = {{1, 1}, {1, 70}, {85, 36}, {86, 36}, {30000, 2}, {640, 360}};
    for (size_t i = 0; i < 2 * COUNT(sizes); i++) {
        random_source random = {i};
        const int width = sizes[i / 2][0];
        const int height = sizes[i / 2][1];
        s2d_color *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
        for (int k = 0; k < width * height; k++)
            pixels[k] = texel_at(&random, k % width, k / width, i % 2);
        assert_true(s2d_image_save_png(NULL, &(s2d_image){width, height, pixels}, "ours.png"));
        cairo_surface_t *surface = cairo_image_surface_create_from_png("ours.png");
        assert_int_equal(cairo_surface_status(surface), CAIRO_STATUS_SUCCESS);
        const uint32_t *read = (const void *)cairo_image_surface_get_data(surface);
        for (int k = 0; k < width * height; k++)
            assert_int_equal(read[k], (uint32_t)pixels[k].a << 24 |
                                          (uint32_t)(pixels[k].r << 16 | pixels[k].g << 8 | pixels[k].b));
        assert_int_equal(cairo_surface_write_to_png(surface, "cairo.png"), CAIRO_STATUS_SUCCESS);
        if (HAS_ZLIB && width * height > 1000)
            assert_in_range(file_bytes("ours.png"), 0, file_bytes("cairo.png"));
        cairo_surface_destroy(surface);
        free(pixels);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(libpng_reads_them_and_saves_none_smaller)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
