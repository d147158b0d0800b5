/* Gradients and colours at corners, against their formulas. */
#include <math.h>

#include "support/coverage.h"

#define FRAME RECT(0, 0, 64, 64)

static uint8_t level_of(float amount) {
    return (uint8_t)lroundf(255 * fminf(fmaxf(amount, 0), 1));
}

/* Of the pixels from 16 to 48 on both axes, each by its centre. */
static void expect_formula(s2d_context *gc, s2d_color (*formula)(float x, float y), int tolerance) {
    s2d_image picture = take_picture(gc);
    for (int y = 16; y < 48; y++) {
        for (int x = 16; x < 48; x++) {
            const s2d_color expected = formula((float)x + 0.5F, (float)y + 0.5F);
            if (color_distance(picture.pixels[y * 64 + x], expected) > tolerance)
                expect_pixel(gc, x, y, expected, tolerance);
        }
    }
    free_picture(&picture);
}

static s2d_color red_to_blue(float amount) {
    return RGB(level_of(1 - amount), 0, level_of(amount));
}

static s2d_color along_the_diagonal(float x, float y) {
    return red_to_blue((x + y - 48) / 32);
}

static s2d_color from_the_center(float x, float y) {
    return red_to_blue(hypotf(x - 30, y - 34) / 12);
}

static void expect_gradient_in_every_shape(s2d_context *gc, s2d_gradient gradient, s2d_color (*formula)(float, float)) {
    const s2d_vec2 concave[] = {{2, 2}, {32, 10}, {62, 2}, {62, 62}, {2, 62}};
    const s2d_vec2 crossed[] = {{2, 2}, {62, 2}, {62, 56}, {4, 62}, {62, 62}, {2, 56}};
    for (int kind = 0; kind < 6; kind++) {
        start_frame(gc, 64, 64);
        if (kind == 0)
            s2d_fill_rect_gradient(gc, FRAME, &gradient);
        else if (kind == 1)
            s2d_fill_rounded_rect_gradient(gc, FRAME, 9, &gradient);
        else if (kind == 2)
            s2d_fill_circle_gradient(gc, VEC2(32, 32), 30, &gradient);
        else if (kind == 3)
            s2d_fill_ellipse_gradient(gc, VEC2(32, 32), VEC2(40, 25), &gradient);
        else if (kind == 4)
            s2d_fill_polygon_gradient(gc, concave, COUNT(concave), &gradient);
        else
            s2d_fill_polygon_with_holes_gradient(gc, &(s2d_contour){crossed, COUNT(crossed)}, 1, &gradient);
        expect_formula(gc, formula, 2);
    }
}

TEST(linear_and_radial_gradients_fill_every_shape) {
    expect_gradient_in_every_shape(gc, s2d_linear_gradient(VEC2(24, 24), VEC2(40, 40), RED, BLUE), along_the_diagonal);
    expect_gradient_in_every_shape(gc, s2d_radial_gradient(VEC2(30, 34), 12, RED, BLUE), from_the_center);
}

TEST(a_gradient_follows_the_transform) {
    const s2d_gradient gradient = s2d_linear_gradient(VEC2(-4 * sqrtf(2), 0), VEC2(4 * sqrtf(2), 0), RED, BLUE);
    s2d_translate(gc, 32, 32);
    s2d_rotate(gc, 3.14159265F / 4);
    s2d_scale(gc, 2, 5);
    s2d_fill_rect_gradient(gc, RECT(-14, -6, 28, 12), &gradient);
    expect_formula(gc, along_the_diagonal, 2);
}

TEST(stops_can_make_hard_edges_and_fade_without_a_tint) {
    const s2d_gradient gradient = {.to = {64, 0},
                                   .stops = {{0.25F, RED}, {0.25F, GREEN}, {0.5F, GREEN}, {1, RGBA(0, 0, 255, 0)}},
                                   .stop_count = 4};
    s2d_fill_rect_gradient(gc, FRAME, &gradient);
    expect_area(gc, 0, 0, 16, 64, RED, 0);
    expect_area(gc, 16, 0, 16, 64, GREEN, 0);
    expect_area(gc, 48, 0, 1, 64, RGB(0, 124, 0), 1);
}

TEST(a_gradient_of_no_length_is_its_last_color) {
    const s2d_gradient gradient = s2d_radial_gradient(VEC2(9, 9), 0, RED, BLUE);
    s2d_fill_rect_gradient(gc, FRAME, &gradient);
    expect_area(gc, 0, 0, 64, 64, BLUE, 0);
}

static s2d_color numbered_color(int number) {
    return RGB((uint8_t)number, (uint8_t)(number >> 8), 200);
}

static void draw_numbered_gradients(s2d_context *gc, int first, int count) {
    for (int i = first; i < first + count; i++) {
        const int row = i / 64;
        const s2d_gradient gradient = s2d_linear_gradient(VEC2(70, 0), VEC2(80, 0), numbered_color(i), RED);
        s2d_fill_rect_gradient(gc, RECT((float)(i % 64), (float)row, 1, 1), &gradient);
    }
}

static void expect_numbered_gradients(s2d_context *gc, int count) {
    for (int i = 0; i < count; i++)
        expect_pixel(gc, i % 64, i / 64, numbered_color(i), 0);
}

TEST(more_gradients_than_the_texture_holds_are_all_right) {
    draw_numbered_gradients(gc, 0, 600);
    expect_draw_calls(gc, 3);
    expect_numbered_gradients(gc, 600);
}

TEST(a_mesh_keeps_its_gradients) {
    s2d_begin_mesh(gc);
    draw_numbered_gradients(gc, 0, 300);
    const s2d_mesh mesh = s2d_end_mesh(gc);
    draw_numbered_gradients(gc, 300, 600);
    s2d_draw_mesh(gc, mesh);
    expect_numbered_gradients(gc, 900);
}

static s2d_color between_four_corners(float x, float y) {
    const float u = (x - 8) / 48;
    const float v = (y - 8) / 48;
    return RGB(level_of((1 - u) * (1 - v) + u * v), level_of(u * (1 - v)), level_of((1 - u) * v));
}

TEST(corner_colors_mix_with_no_crease) {
    s2d_fill_rect_colors(gc, RECT(8, 8, 48, 48), (const s2d_color[]){RED, GREEN, RED, BLUE});
    expect_formula(gc, between_four_corners, 2);
}

static s2d_color between_three_corners(float x, float y) {
    return RGB(level_of(1 - (x + y) / 100), level_of(x / 100), level_of(y / 100));
}

TEST(a_triangle_mixes_its_three_colors) {
    s2d_fill_triangle_colors(gc, (const s2d_vec2[]){{0, 0}, {100, 0}, {0, 100}}, (const s2d_color[]){RED, GREEN, BLUE});
    expect_formula(gc, between_three_corners, 2);
}

TEST(a_gradient_too_long_for_floats_is_its_middle_color_every_time) {
    const s2d_gradient gradient = s2d_linear_gradient(VEC2(-1e20F, 0), VEC2(1e20F, 0), BLACK, WHITE);
    s2d_fill_rect_gradient(gc, RECT(0, 0, 64, 32), &gradient);
    s2d_fill_rect_gradient(gc, RECT(0, 32, 64, 32), &gradient);
    expect_area(gc, 0, 0, 64, 64, RGB(128, 128, 128), 1);
}

/* Once a batch is open and has met the stops, a rectangle takes a quicker path. */
TEST(a_rectangle_looks_the_same_later_in_a_batch) {
    const s2d_color corners[] = {RED, RGBA(0, 255, 0, 90), WHITE, BLUE};
    for (int i = 0; i < 16; i++) {
        const s2d_rect rect = i & 4 ? RECT(25.3F, 19.2F, -44, -40) : RECT(-20.3F, -14.6F, 47, 39.9F);
        const s2d_gradient gradient = {
            (s2d_gradient_kind)(i % 4 % 3),       {-7, 3}, i == 3 ? VEC2(-7, 3) : VEC2(9, -8),
            {{0, RED}, {0.3F, GREEN}, {1, BLUE}}, 3,       S2D_SPREAD_MIRROR};
        s2d_image pictures[2];
        for (int is_later = 0; is_later < 2; is_later++) {
            start_frame(gc, 64, 128);
            for (int part = 0; part < 2; part++) {
                s2d_set_transform(gc, (s2d_transform){i & 8 ? -1.1F : 1, 0, 0, 1.2F, 32, part ? 96 : 32});
                if (is_later)
                    s2d_fill_rect(gc, rect, CLEAR);
                else
                    s2d_set_blend(gc, S2D_BLEND_ADD), s2d_set_blend(gc, S2D_BLEND_ALPHA);
                if (part == 0)
                    s2d_fill_rect_gradient(gc, rect, &gradient);
                else
                    s2d_fill_rect_colors(gc, rect, corners);
            }
            pictures[is_later] = take_picture(gc);
        }
        expect_same_and_free(gc, pictures[1], pictures[0], 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(linear_and_radial_gradients_fill_every_shape),
        ENTRY(a_gradient_follows_the_transform),
        ENTRY(stops_can_make_hard_edges_and_fade_without_a_tint),
        ENTRY(a_gradient_of_no_length_is_its_last_color),
        ENTRY(more_gradients_than_the_texture_holds_are_all_right),
        ENTRY(a_mesh_keeps_its_gradients),
        ENTRY(corner_colors_mix_with_no_crease),
        ENTRY(a_triangle_mixes_its_three_colors),
        ENTRY(a_gradient_too_long_for_floats_is_its_middle_color_every_time),
        ENTRY(a_rectangle_looks_the_same_later_in_a_batch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
