/* A large mesh draws little more than what shows, and all that does. */
#include <math.h>

#include "support/coverage.h"
#include "support/fixtures.h"
#include "support/random.h"

enum { COLUMNS = 601, ROWS = 60, TILE = 4, SIZE = 48 };

static void draw_map(s2d_context *gc) {
    random_source random = {5};
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) /* they overlap, so the order shows */
            draw_box(gc, RECT((float)(column * TILE), (float)(row * TILE), TILE + 1, TILE + 1), random_color(&random));
}

TEST(a_mesh_shows_what_drawing_afresh_does_from_any_view) {
    s2d_begin_mesh(gc);
    draw_map(gc);
    const s2d_mesh mesh = s2d_end_mesh(gc);
    random_source random = {11};
    for (int view = 0; view < 60; view++) {
        /* Whole pixels and quarter turns, so that no edge is left to rounding. */
        const float scale = (float)(1 + random_below(&random, 3));
        const float cosine = scale * (float)((int[]){1, 0, -1, 0})[view % 4];
        const float sine = scale * (float)((int[]){0, 1, 0, -1})[view % 4];
        const s2d_vec2 center = {(float)(random_below(&random, COLUMNS * TILE + 80) - 40),
                                 (float)(random_below(&random, ROWS * TILE + 80) - 40)};
        s2d_image pictures[2];
        for (int way = 0; way < 2; way++) {
            start_frame(gc, SIZE, SIZE);
            s2d_set_transform(gc, (s2d_transform){cosine, sine, -sine, cosine, SIZE / 2.0F, SIZE / 2.0F});
            s2d_translate(gc, -center.x, -center.y);
            if (way == 0)
                s2d_draw_mesh(gc, mesh);
            else
                draw_map(gc);
            assert_in_range(s2d_get_stats(gc).quads, 0, COLUMNS * ROWS / 8);
            pictures[way] = take_picture(gc);
        }
        expect_same_and_free(gc, pictures[0], pictures[1], 0);
    }
}

TEST(a_turned_mesh_leaves_no_gap_and_a_hidden_one_draws_nothing) {
    s2d_begin_mesh(gc);
    for (int i = 0; i < 400 * 400; i++)
        draw_box(gc, RECT((float)(i % 400), floorf((float)i / 400), 1, 1), GREEN);
    const s2d_mesh mesh = s2d_end_mesh(gc);
    for (int step = 0; step < 12; step++) {
        start_frame(gc, SIZE, SIZE);
        s2d_rotate(gc, 0.5F * (float)step);
        s2d_translate(gc, -200, -200);
        s2d_draw_mesh(gc, mesh);
        assert_in_range(s2d_get_stats(gc).quads, SIZE * SIZE, 4 * SIZE * SIZE);
        expect_area(gc, 0, 0, SIZE, SIZE, GREEN, 0);
    }
    start_frame(gc, SIZE, SIZE);
    s2d_translate(gc, 100, 0);
    s2d_draw_mesh(gc, mesh);
    expect_draw_calls(gc, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(a_mesh_shows_what_drawing_afresh_does_from_any_view),
        ENTRY(a_turned_mesh_leaves_no_gap_and_a_hidden_one_draws_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
