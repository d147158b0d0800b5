/* Premultiplying and its inverse, for every pair of a channel and an alpha. */
#include "image/pixels.h"

#include <math.h>

#include "support/harness.h"

enum { LEVELS = 256, ODD_COUNT = LEVELS + 3 };

static void premultiplying_rounds_to_nearest(void **state) {
    (void)state;
    for (int alpha = 0; alpha < LEVELS; alpha++) {
        s2d_color in[ODD_COUNT], out[ODD_COUNT];
        for (int i = 0; i < ODD_COUNT; i++)
            in[i] = RGBA((uint8_t)i, (uint8_t)(i + 85), (uint8_t)(i + 170), (uint8_t)alpha);
        s2di_premultiply(out, in, ODD_COUNT);
        for (int i = 0; i < ODD_COUNT; i++) {
            assert_int_equal(out[i].r, (in[i].r * alpha + 127) / 255);
            assert_int_equal(out[i].g, (in[i].g * alpha + 127) / 255);
            assert_int_equal(out[i].b, (in[i].b * alpha + 127) / 255);
            assert_int_equal(out[i].a, alpha);
        }
    }
}

static void the_inverse_loses_nothing_not_even_additive_light(void **state) {
    (void)state;
    for (int alpha = 0; alpha < LEVELS; alpha++) {
        s2d_color stored[ODD_COUNT], straight[ODD_COUNT], again[ODD_COUNT];
        for (int i = 0; i < ODD_COUNT; i++)
            stored[i] = straight[i] =
                RGBA((uint8_t)(i / 2), (uint8_t)(alpha % 2 ? i : 0), (uint8_t)(alpha % 2 ? 0 : i), (uint8_t)alpha);
        s2di_unpremultiply(straight, ODD_COUNT);
        s2di_premultiply(again, straight, ODD_COUNT);
        for (int i = 0; i < ODD_COUNT; i++) {
            stored[i].a = (uint8_t)fmax(fmax(stored[i].r, alpha), fmax(stored[i].g, stored[i].b));
            assert_int_equal(color_distance(again[i], stored[i]), 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(premultiplying_rounds_to_nearest),
        cmocka_unit_test(the_inverse_loses_nothing_not_even_additive_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
