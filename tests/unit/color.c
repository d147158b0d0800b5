#include <math.h>

#include "support/harness.h"
#include "support/random.h"

static void expect_color(s2d_color actual, s2d_color expected) {
    assert_memory_equal(&actual, &expected, sizeof actual);
}

static void hex_numbers_put_red_first(void **state) {
    (void)state;
    expect_color(s2d_rgb(0x102030), RGB(16, 32, 48));
    expect_color(s2d_rgba(0x10203040), RGBA(16, 32, 48, 64));
}

static void hex_text_has_four_lengths(void **state) {
    (void)state;
    const struct {
        const char *text;
        s2d_color color;
    } good[] = {{"#f80", RGB(255, 136, 0)},
                {"F804", RGBA(255, 136, 0, 68)},
                {"#10a0B0", RGB(16, 160, 176)},
                {"fe203040", RGBA(254, 32, 48, 64)}};
    s2d_color color = CLEAR;
    for (size_t i = 0; i < COUNT(good); i++) {
        assert_true(s2d_color_parse(good[i].text, &color));
        expect_color(color, good[i].color);
    }
    const char *const bad[] = {NULL, "", "#", "#12", "#12345", "0x1234", "-123", "#123 ", "#123456789", "red"};
    color = BLUE;
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_false(s2d_color_parse(bad[i], &color));
    expect_color(color, BLUE);
    assert_false(s2d_color_parse("#123", NULL));
}

static void values_out_of_range_are_clamped(void **state) {
    (void)state;
    expect_color(s2d_color_from_floats(-1, INFINITY, NAN, 0.5F), RGBA(0, 255, 0, 128));
    expect_color(s2d_color_from_hsv(NAN, 7, INFINITY), RED);
    expect_color(s2d_color_from_hsv(INFINITY, NAN, 1), WHITE);
    expect_color(s2d_color_mix(RED, BLUE, NAN), RED);
    expect_color(s2d_color_mix(RED, BLUE, 3), BLUE);
    expect_color(s2d_color_fade(RGBA(1, 2, 3, 100), 2), RGBA(1, 2, 3, 100));
}

static void hue_wraps_around(void **state) {
    (void)state;
    expect_color(s2d_color_from_hsv(1.0F / 6, 1, 1), S2D_YELLOW);
    expect_color(s2d_color_from_hsv(7.0F / 6, 1, 1), S2D_YELLOW);
    expect_color(s2d_color_from_hsv(-5.0F / 6, 1, 1), S2D_YELLOW);
    expect_color(s2d_color_from_hsv(-1e-9F, 1, 1), RED);
    expect_color(s2d_color_from_hsv(2.0F / 3, 0.5F, 0.8F), RGB(102, 102, 204));
}

static void conversions_come_back_exactly(void **state) {
    (void)state;
    random_source random = {1};
    for (int i = 0; i < 100000; i++) {
        const s2d_color color = random_color(&random);
        const s2d_vec4 floats = s2d_color_to_floats(color);
        expect_color(s2d_color_from_floats(floats.x, floats.y, floats.z, floats.w), color);
        const s2d_hsv hsv = s2d_color_to_hsv(color);
        assert_true(hsv.hue >= 0 && hsv.hue < 1);
        expect_color(s2d_color_from_hsv(hsv.hue, hsv.saturation, hsv.value), RGB(color.r, color.g, color.b));
    }
}

static void mixing_with_transparent_does_not_darken(void **state) {
    (void)state;
    expect_color(s2d_color_mix(RGB(200, 0, 0), WHITE, 0.4F), RGB(222, 102, 102));
    expect_color(s2d_color_mix(RED, S2D_TRANSPARENT, 0.5F), RGBA(255, 0, 0, 128));
    expect_color(s2d_color_mix(RED, S2D_TRANSPARENT, 1), CLEAR);
    expect_color(s2d_color_fade(RGBA(1, 2, 3, 200), 0.25F), RGBA(1, 2, 3, 50));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hex_numbers_put_red_first),       cmocka_unit_test(hex_text_has_four_lengths),
        cmocka_unit_test(values_out_of_range_are_clamped), cmocka_unit_test(hue_wraps_around),
        cmocka_unit_test(conversions_come_back_exactly),   cmocka_unit_test(mixing_with_transparent_does_not_darken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
