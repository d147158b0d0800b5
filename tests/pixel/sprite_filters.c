/* Ties under the nearest filter, the pixel-art filter, and mipmaps for parts of a texture. */
#include <math.h>
#include <stdlib.h>

#include "support/driver.h"
#include "support/fixtures.h"

static const float quarter_turn = 1.57079632679F;

/* Texel i is i + 1 in red, counted from `first`, and those outside the next five are white. */
static s2d_texture numbered_row(s2d_context *gc, int width, int first, s2d_texture_desc desc) {
    s2d_color pixels[512];
    for (int i = 0; i < width; i++)
        pixels[i] = i >= first && i < first + 5 ? RGB((uint8_t)(i - first + 1), 0, 0) : WHITE;
    desc.width = width;
    desc.height = 1;
    desc.pixels = pixels;
    return s2d_texture_create(gc, &desc);
}

/* The red digits of the picture's lit pixels, in reading order. */
static int digits_drawn(s2d_context *gc) {
    s2d_image picture = take_picture(gc);
    int digits = 0;
    for (int i = 0; i < picture.width * picture.height && digits < 1000000; i++)
        digits = picture.pixels[i].r ? digits * 10 + picture.pixels[i].r : digits;
    free_picture(&picture);
    return digits;
}

TEST(a_centred_sprite_keeps_every_texel_whichever_way_it_faces) {
    const s2d_texture_desc nearest = {.filter = S2D_FILTER_NEAREST};
    const s2d_texture textures[] = {
        numbered_row(gc, 5, 0, nearest),
        numbered_row(gc, 5, 0, (s2d_texture_desc){.filter = S2D_FILTER_NEAREST, .wrap = S2D_WRAP_REPEAT}),
        numbered_row(gc, 5, 0, (s2d_texture_desc){.filter = S2D_FILTER_NEAREST, .mipmaps = true}),
        numbered_row(gc, 500, 491, nearest),
    };
    for (int variant = 0; variant < 64; variant++) {
        const bool flips = variant & 1;
        const bool mirrors = variant & 2;
        const int quarter_turns = variant / 4 % 4;
        s2d_sprite sprite = sprite_over(gc, textures[variant / 16], RECT(7, 6, mirrors ? -5 : 5, 1));
        sprite.source = RECT(variant / 16 == 3 ? 491 : 0, 0, 5, 1);
        sprite.origin = VEC2(0.5F, 0.5F);
        sprite.flip_x = flips;
        sprite.rotation = (float)quarter_turns * quarter_turn;
        start_frame(gc, 13, 11);
        s2d_draw_sprite(gc, &sprite);
        assert_int_equal(digits_drawn(gc), flips ^ mirrors ^ (quarter_turns >= 2) ? 54321 : 12345);
    }
}

TEST(an_edge_between_huge_texels_is_where_it_should_be) {
    const s2d_texture texture = texture_from(gc, 2, 1, (s2d_color[]){RED, BLUE}, S2D_FILTER_NEAREST);
    draw_stretched(gc, texture, RECT(-970, 0, 2000, 1));
    expect_area(gc, 0, 0, 30, 1, RED, 0);
    expect_area(gc, 30, 0, 34, 1, BLUE, 0);
}

TEST(pixel_art_blends_only_the_pixel_that_an_edge_crosses) {
    const s2d_texture texture = texture_from(gc, 2, 1, (s2d_color[]){RED, BLUE}, S2D_FILTER_PIXEL_ART);
    const s2d_program whole_program = program_from(gc, (s2d_program_desc[]){sampling_program_desc()});
    for (int way = 0; way < 3; way++) {
        const s2d_rect rect = {0.25F, 0, 20, 4};
        start_frame(gc, 64, 64);
        if (way == 1)
            s2d_set_program(gc, whole_program);
        if (way < 2) {
            draw_stretched(gc, texture, rect);
        } else {
            s2d_sprite_vertex vertices[4];
            uint32_t indices[6];
            write_corners(vertices, rect, WHITE, 0);
            write_indices(indices, 0);
            s2d_append_render_data(gc, &(s2d_render_data){vertices, 4, sizeof *vertices, indices, 6,
                                                          .textures = &texture, .texture_count = 1});
        }
        expect_area(gc, 0, 0, 10, 4, RED, 0);
        expect_area(gc, 10, 0, 1, 4, RGB(64, 0, 191), 1);
        expect_area(gc, 11, 0, 9, 4, BLUE, 0);
    }
}

TEST(a_line_of_pixel_art_keeps_its_weight_as_it_moves) {
    needs_fine_vertices(gc);
    const s2d_texture line = texture_from(gc, 3, 1, (s2d_color[]){BLACK, WHITE, BLACK}, S2D_FILTER_PIXEL_ART);
    for (int step = 0; step < 10; step++) {
        start_frame(gc, 16, 1);
        draw_stretched(gc, line, RECT((float)step / 10, 0, 3 * 2.4F, 1));
        s2d_image picture = take_picture(gc);
        int ink = 0;
        for (int x = 0; x < 16; x++)
            ink += picture.pixels[x].r;
        free_picture(&picture);
        assert_in_range(ink, 610, 614); /* 2.4 * 255 */
    }
}

TEST(every_filter_shares_one_batch_and_one_page) {
    for (int frame = 0; frame < 2; frame++) {
        static s2d_texture textures[60];
        start_frame(gc, 64, 4);
        for (size_t i = 0; i < COUNT(textures); i++) {
            if (frame == 0)
                textures[i] = texture_from(gc, 1, 1, (s2d_color[]){numbered_color(i)}, (s2d_filter)(i % 3));
            draw_stretched(gc, textures[i], RECT((float)i, 0, 1, 4));
        }
        expect_draw_calls(gc, 1);
        expect_numbered_columns(gc, COUNT(textures), 4);
    }
}

typedef struct {
    int sheet_width, sheet_height;
    s2d_rect source;
} sheet_part;

/* Blue, but for the part, where `art` gives the red. */
static s2d_sprite part_of_sheet(s2d_context *gc, sheet_part part, s2d_filter filter, int (*art)(int x, int y)) {
    const s2d_rect in = part.source;
    s2d_color *pixels = calloc((size_t)part.sheet_width * (size_t)part.sheet_height, sizeof *pixels);
    for (int i = 0; i < part.sheet_width * part.sheet_height; i++) {
        const int x = i % part.sheet_width - (int)in.x;
        const int y = i / part.sheet_width - (int)in.y;
        pixels[i] = x >= 0 && y >= 0 && x < (int)in.w && y < (int)in.h ? RGB((uint8_t)art(x, y), 0, 0) : BLUE;
    }
    const s2d_texture_desc desc = {part.sheet_width, part.sheet_height, pixels, filter, .mipmaps = true};
    s2d_sprite sprite = s2d_sprite_of(gc, s2d_texture_create(gc, &desc));
    sprite.source = in;
    free(pixels);
    return sprite;
}

static int line_in_8(int x, int y) {
    (void)y;
    return x % 8 == 0 ? 255 : 0;
}

TEST(any_part_of_a_sheet_shrinks_to_a_steady_grey) {
    const struct {
        sheet_part part;
        int tolerance; /* a level's texel is not a whole number of lines wide where a side does not halve evenly */
    } cases[] = {
        {{256, 256, {2, 2, 127, 127}}, 1}, {{256, 128, {77, 13, 101, 99}}, 1}, {{256, 64, {3, 9, 250, 5}}, 1},
        {{200, 200, {57, 1, 143, 70}}, 5}, {{131, 131, {2, 2, 127, 127}}, 5},  {{333, 77, {101, 7, 129, 65}}, 5},
    };
    for (size_t i = 0; i < COUNT(cases) * 3; i++) {
        s2d_sprite sprite = part_of_sheet(gc, cases[i / 3].part, (s2d_filter)(i % 3), line_in_8);
        for (int step = 0; step < 12; step++) {
            const float shrinkage = (const float[]){8, 11, 16}[step % 3];
            sprite.size = VEC2(sprite.source.w / shrinkage, fmaxf(sprite.source.h / shrinkage, 1));
            sprite.position = VEC2((float)step / 25, 0);
            start_frame(gc, 32, 32);
            s2d_draw_sprite(gc, &sprite);
            const int width = (int)sprite.size.x;
            expect_area(gc, 0, 0, width, (int)sprite.size.y, RGB(32, 0, 0), cases[i / 3].tolerance);
            for (int x = 0; x <= width; x++)
                assert_int_equal(pixel_at(gc, x, 0).b, 0);
        }
    }
}

static int left_quarter_of_16(int x, int y) {
    (void)y;
    return x < 4 ? 255 : 0;
}

TEST(a_shrunken_part_keeps_what_lies_along_its_edge) {
    for (int offset = 0; offset < 8; offset += 2) {
        const sheet_part part = {64, 64, {(float)(8 + offset), 3, 16, 16}};
        s2d_sprite sprite = part_of_sheet(gc, part, S2D_FILTER_LINEAR, left_quarter_of_16);
        sprite.size = VEC2(2, 2);
        start_frame(gc, 2, 2);
        s2d_draw_sprite(gc, &sprite);
        expect_area(gc, 0, 0, 1, 2, RGB(128, 0, 0), 1);
        expect_area(gc, 1, 0, 1, 2, BLACK, 1);
    }
}

TEST(mipmaps_of_an_odd_size_skip_no_texel) {
    for (int lit = 0; lit < 15; lit++) {
        s2d_color pixels[15];
        for (int i = 0; i < 15; i++)
            pixels[i] = i == lit ? WHITE : BLACK;
        const s2d_texture texture = s2d_texture_create(gc, &(s2d_texture_desc){15, 1, pixels, .mipmaps = true});
        draw_stretched(gc, texture, RECT((float)lit, 0, 1, 1));
    }
    expect_area(gc, 0, 0, 15, 1, RGB(17, 17, 17), 1);
}

TEST(a_strip_that_scrolls_round_its_texture_shows_no_other_row) {
    const s2d_color pixels[] = {BLUE, BLUE, RED, RED, BLUE, BLUE};
    s2d_sprite sprite = sprite_over(
        gc, s2d_texture_create(gc, &(s2d_texture_desc){2, 3, pixels, .wrap = S2D_WRAP_REPEAT}), RECT(0, 0, 32, 8));
    sprite.source = RECT(-7.5F, 1, 9, 1);
    s2d_draw_sprite(gc, &sprite);
    expect_only(gc, 0, 0, 32, 8, RED);
}

TEST(a_fractional_source_repeats_at_its_own_length) {
    s2d_sprite sprite =
        sprite_over(gc, texture_from(gc, 2, 1, (s2d_color[]){RED, BLUE}, S2D_FILTER_NEAREST), RECT(0, 0, 9, 1));
    sprite.source.w = 1.5F;
    sprite.tiling.x = 3;
    s2d_draw_sprite(gc, &sprite);
    expect_cells(gc, 1, "RRBRRBRRB.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(a_centred_sprite_keeps_every_texel_whichever_way_it_faces),
        ENTRY(an_edge_between_huge_texels_is_where_it_should_be),
        ENTRY(pixel_art_blends_only_the_pixel_that_an_edge_crosses),
        ENTRY(a_line_of_pixel_art_keeps_its_weight_as_it_moves),
        ENTRY(every_filter_shares_one_batch_and_one_page),
        ENTRY(any_part_of_a_sheet_shrinks_to_a_steady_grey),
        ENTRY(a_shrunken_part_keeps_what_lies_along_its_edge),
        ENTRY(mipmaps_of_an_odd_size_skip_no_texel),
        ENTRY(a_strip_that_scrolls_round_its_texture_shows_no_other_row),
        ENTRY(a_fractional_source_repeats_at_its_own_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
