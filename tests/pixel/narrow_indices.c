/* Appends with 16-bit indices. */
#include "support/fixtures.h"

enum { VERTICES = 1 << 16, INDICES = 150000 };

TEST(they_draw_as_32_bits_do) {
    static s2d_sprite_vertex vertices[VERTICES];
    static uint16_t narrow[INDICES];
    static uint32_t wide[INDICES];
    random_source random = {7};
    for (size_t i = 0; i < VERTICES; i += 4)
        write_corners(vertices + i, RECT((float)(i / 4 % 63), (float)(i / 256 % 63), 2, 2), random_color(&random), 0);
    for (size_t i = 0; i < INDICES; i += 6)
        write_indices(wide + i,
                      i < 600 ? 4 * (size_t)random_below(&random, VERTICES / 4) : VERTICES - 4 - i / 6 * 4 % VERTICES);
    for (size_t i = 0; i < INDICES; i++)
        narrow[i] = (uint16_t)wide[i];
    const size_t counts[] = {6, 600, INDICES};
    for (size_t i = 0; i < COUNT(counts); i++) {
        s2d_image pictures[2];
        for (int is_narrow = 0; is_narrow < 2; is_narrow++) {
            s2d_clear(gc, BLACK);
            s2d_append_render_data(gc, &(s2d_render_data){vertices, VERTICES, sizeof *vertices, is_narrow ? NULL : wide,
                                                          counts[i], .indices16 = is_narrow ? narrow : NULL});
            pictures[is_narrow] = take_picture(gc);
        }
        expect_same_and_free(gc, pictures[1], pictures[0], 0);
    }
}

TEST(a_bad_call_draws_nothing) {
    s2d_sprite_vertex corners[4];
    write_corners(corners, RECT(0, 0, 8, 8), RED, 0);
    s2d_render_data data = {corners, 4, sizeof *corners, .index_count = 6,
                            .indices16 = (uint16_t[]){0, 1, 2, 0, 2, 65535}};
    s2d_append_render_data(gc, &data);
    expect_error(gc, S2D_ERROR_ARGUMENT, "index 5 is 65535");
    data.index_count = 5;
    s2d_append_render_data(gc, &data);
    expect_error(gc, S2D_ERROR_ARGUMENT, "5 indices");
    data.index_count = 3;
    data.indices = (uint32_t[]){0, 1, 2};
    s2d_append_render_data(gc, &data);
    expect_error(gc, S2D_ERROR_ARGUMENT, "both indices and indices16");
    expect_draw_calls(gc, 0);
    data.indices = NULL;
    s2d_append_render_data(gc, &data);
    expect_pixel(gc, 6, 1, RED, 0);
    expect_pixel(gc, 1, 6, BLACK, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {ENTRY(they_draw_as_32_bits_do), ENTRY(a_bad_call_draws_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
