/* No capacity shows, whether the buffers stay mapped or are orphaned. */
#include <stdlib.h>

#include "support/fixtures.h"

enum { CAPACITY_QUADS = 8 };

static s2d_context *open_tiny(bool orphaning) {
    s2d_context *gc =
        open_context(&(s2d_context_desc){.vertex_buffer_bytes = sizeof(s2d_sprite_vertex[4 * CAPACITY_QUADS]),
                                         .index_buffer_bytes = sizeof(uint32_t[6 * CAPACITY_QUADS]),
                                         .disable_persistent_mapping = orphaning});
    assert_false(orphaning && s2d_get_context_info(gc).persistent_mapping);
    return gc;
}

static void fill_to_capacity_and_beyond(s2d_context *gc, int quad_count, bool in_one_append) {
    const s2d_texture red = solid_texture(gc, RED);
    s2d_texture reds[64];
    for (size_t i = 0; i < COUNT(reds); i++)
        reds[i] = red;
    start_frame(gc, 64, 8);
    s2d_clear(gc, BLUE);
    s2d_set_blend(gc, S2D_BLEND_ADD);
    s2d_translate(gc, 3, 2);
    if (in_one_append)
        append_columns(gc, reds, (size_t)quad_count, 4);
    for (int i = 0; !in_one_append && i < quad_count; i++)
        draw_stretched(gc, red, RECT((float)i, 0, 1, 4));
    expect_area(gc, 3, 2, quad_count, 4, RGB(255, 0, 255), 0);
    expect_area(gc, 0, 0, 64, 2, BLUE, 0);
    expect_area(gc, 0, 0, 3, 8, BLUE, 0);
    expect_area(gc, 3 + quad_count, 0, 61 - quad_count, 8, BLUE, 0);
    assert_true(quad_count < 60 || s2d_get_stats(gc).flushes[S2D_FLUSH_BUFFER_FULL] > 0);
}

static void state_outlasts_a_full_buffer(void **state) {
    (void)state;
    const int quad_counts[] = {CAPACITY_QUADS - 1, CAPACITY_QUADS, CAPACITY_QUADS + 1, 60};
    for (int orphaning = 0; orphaning < 2; orphaning++) {
        s2d_context *gc = open_tiny(orphaning);
        for (size_t i = 0; i < 2 * COUNT(quad_counts); i++)
            fill_to_capacity_and_beyond(gc, quad_counts[i / 2], i % 2);
        close_context(gc);
    }
}

static void one_byte_buffers_work(void **state) {
    (void)state;
    s2d_context *gc = open_context(&(s2d_context_desc){.vertex_buffer_bytes = 1, .index_buffer_bytes = 1});
    fill_to_capacity_and_beyond(gc, 60, true);
    fill_to_capacity_and_beyond(gc, 60, false);
    const s2d_program_desc desc = plain_program_desc(252);
    start_frame(gc, 64, 64);
    s2d_set_program(gc, program_from(gc, &desc));
    append_plain_box(gc, desc.stride, RECT(1, 2, 3, 4), GREEN);
    expect_only(gc, 1, 2, 3, 4, GREEN);
    close_context(gc);
}

static s2d_color color_at(int pixel, int frame) {
    return RGB((uint8_t)pixel, (uint8_t)(pixel >> 8), (uint8_t)(pixel >> 16 | frame << 2));
}

static void expect_every_pixel(s2d_context *gc, int frame) {
    s2d_image picture = take_picture(gc);
    int wrong = 0;
    for (int i = 0; i < picture.width * picture.height; i++)
        wrong += color_distance(picture.pixels[i], color_at(i, frame)) != 0;
    free_picture(&picture);
    assert_int_equal(wrong, 0);
}

static s2d_rect pixel_rect(int pixel, int side) {
    const int row = pixel / side;
    return RECT((float)(pixel % side), (float)row, 1, 1);
}

/* A range that is written again while a draw still reads it shows as a wrong pixel. */
static void the_streams_wrap_without_overwriting_pending_draws(void **state) {
    (void)state;
    for (int variant = 0; variant < 4; variant++) {
        const bool orphaning = variant % 2;
        const int side = variant < 2 ? 48 : 300;
        s2d_context *gc = variant < 2 ? open_tiny(orphaning)
                                      : open_context(&(s2d_context_desc){.disable_persistent_mapping = orphaning});
        for (int frame = 0; frame < 3; frame++) {
            start_frame(gc, side, side);
            for (int i = 0; i < side * side; i++)
                draw_box(gc, pixel_rect(i, side), color_at(i, frame));
            expect_every_pixel(gc, frame);
        }
        close_context(gc);
    }
}

/* Each triangle takes one vertex from each end of the array, so that no slice of it holds a whole triangle. */
static void scattered_indices_survive_being_split(void **state) {
    (void)state;
    enum { SIDE = 160, QUADS = SIDE * SIDE };
    s2d_sprite_vertex *vertices = calloc(QUADS, 4 * sizeof *vertices);
    uint32_t *indices = calloc(QUADS, 6 * sizeof *indices);
    for (size_t quad = 0; vertices && indices && quad < QUADS; quad++) {
        s2d_sprite_vertex corners[4];
        write_corners(corners, pixel_rect((int)quad, SIDE), color_at((int)quad, 0), 0);
        write_indices(indices + 6 * quad, 0);
        for (size_t i = 0; i < 4; i++)
            vertices[i * QUADS + quad] = corners[i];
        for (size_t i = 6 * quad; i < 6 * quad + 6; i++)
            indices[i] = indices[i] * QUADS + (uint32_t)quad;
    }
    for (int variant = 0; variant < 3; variant++) {
        s2d_context *gc = variant < 2 ? open_tiny(variant) : open_context(NULL);
        start_frame(gc, SIDE, SIDE);
        s2d_append_render_data(gc, &(s2d_render_data){vertices, (size_t)4 * QUADS, sizeof *vertices, indices,
                                                      .index_count = (size_t)6 * QUADS});
        expect_every_pixel(gc, 0);
        close_context(gc);
    }
    free(vertices);
    free(indices);
}

static void contexts_take_turns_in_mid_batch(void **state) {
    (void)state;
    s2d_context *contexts[] = {open_context(NULL), open_tiny(false), open_tiny(true)};
    for (size_t i = 0; i < COUNT(contexts); i++)
        start_frame(contexts[i], 64, 4 + (int)i);
    for (size_t column = 0; column < 40; column++)
        for (size_t i = 0; i < COUNT(contexts); i++) {
            const s2d_texture texture = solid_texture(contexts[i], numbered_color(column));
            draw_stretched(contexts[i], texture, RECT((float)column, 0, 1, 4));
            if (column % 7 == i)
                s2d_texture_destroy(contexts[i], texture);
        }
    for (size_t i = 0; i < COUNT(contexts); i++) {
        expect_numbered_columns(contexts[i], 40, 4);
        close_context(contexts[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(state_outlasts_a_full_buffer),
        cmocka_unit_test(one_byte_buffers_work),
        cmocka_unit_test(the_streams_wrap_without_overwriting_pending_draws),
        cmocka_unit_test(scattered_indices_survive_being_split),
        cmocka_unit_test(contexts_take_turns_in_mid_batch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
