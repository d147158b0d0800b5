/* AppendRenderData: any stride, any primitive, any number of textures. */
#include "support/fixtures.h"

static void draw_thousand(s2d_context *gc, float y, s2d_color color) {
    for (int i = 0; i < 1000; i++)
        draw_box(gc, RECT((float)(i % 8), y, 1, 8), color);
}

TEST(only_a_change_of_blend_flushes) {
    draw_thousand(gc, 0, RED);
    s2d_set_blend(gc, S2D_BLEND_ADD);
    assert_int_equal(s2d_get_stats(gc).draw_calls, 1);
    draw_thousand(gc, 8, GREEN);
    s2d_set_blend(gc, S2D_BLEND_ADD);
    draw_thousand(gc, 8, BLUE);
    expect_draw_calls(gc, 2);
    expect_flushes(gc, S2D_FLUSH_BLEND, 1);
    assert_int_equal(s2d_get_stats(gc).quads, 3000);
    expect_cells(gc, 8, "R./C.");
}

TEST(strides_take_turns) {
    const size_t strides[] = {12, 20, 36, 252};
    s2d_program programs[COUNT(strides)];
    for (size_t i = 0; i < COUNT(strides); i++) {
        const s2d_program_desc desc = plain_program_desc(strides[i]);
        programs[i] = program_from(gc, &desc);
    }
    for (size_t column = 0; column < 32; column++) {
        const size_t turn = column / 2 % COUNT(strides);
        s2d_set_program(gc, programs[turn]);
        append_plain_box(gc, strides[turn], RECT((float)column, 0, 1, 4), numbered_color(column));
    }
    expect_draw_calls(gc, 16);
    expect_numbered_columns(gc, 32, 4);
}

#ifdef __EMSCRIPTEN__
TEST(layouts_that_webgl_cannot_draw_are_refused) {
    s2d_program_desc desc = plain_program_desc(256);
    assert_int_equal(s2d_program_create(gc, &desc).id, 0);
    expect_error(gc, S2D_ERROR_LIMIT, "at most 255");
    desc.stride = 22;
    assert_int_equal(s2d_program_create(gc, &desc).id, 0);
    expect_error(gc, S2D_ERROR_LIMIT, "multiples of 4");
}
#endif

static void append_geometry(s2d_context *gc, s2d_primitive primitive, const s2d_geometry_vertex *vertices,
                            size_t count) {
    s2d_append_render_data(
        gc, &(s2d_render_data){
                .vertices = vertices, .vertex_count = count, .stride = sizeof *vertices, .primitive = primitive});
}

TEST(each_primitive_is_drawn_as_itself) {
    const s2d_geometry_vertex lines[] = {
        {{0, 20.5F}, GREEN}, {{32, 20.5F}, GREEN}, {{0, 30.5F}, GREEN}, {{32, 30.5F}, GREEN}};
    const s2d_geometry_vertex points[] = {{{2.5F, 40.5F}, WHITE}, {{12.5F, 40.5F}, WHITE}, {{2.5F, 50.5F}, WHITE}};
    s2d_set_program(gc, s2d_geometry_program(gc));
    append_plain_box(gc, sizeof lines[0], RECT(0, 0, 8, 8), RED);
    append_geometry(gc, S2D_PRIMITIVE_LINES, lines, COUNT(lines));
    append_plain_box(gc, sizeof lines[0], RECT(8, 0, 8, 8), BLUE);
    append_geometry(gc, S2D_PRIMITIVE_POINTS, points, COUNT(points));
    expect_flushes(gc, S2D_FLUSH_PRIMITIVE, 3);
    expect_cells(gc, 8, "RB./...");
    expect_area(gc, 1, 20, 30, 1, GREEN, 0);
    expect_area(gc, 0, 21, 64, 9, BLACK, 0);
    expect_area(gc, 1, 30, 30, 1, GREEN, 0);
    expect_pixel(gc, 2, 40, WHITE, 0);
    expect_pixel(gc, 2, 50, WHITE, 0);
    expect_area(gc, 3, 40, 9, 12, BLACK, 0);
}

TEST(indexed_and_plain_appends_and_sprites_share_a_batch) {
    s2d_sprite_vertex corners[4];
    uint32_t indices[6];
    write_indices(indices, 0);
    for (size_t column = 0; column < 27; column++) {
        const s2d_rect rect = {(float)column, 0, 1, 4};
        write_corners(corners, rect, numbered_color(column), 0);
        const s2d_sprite_vertex in_order[] = {corners[0], corners[1], corners[2], corners[2], corners[3], corners[0]};
        const s2d_render_data forms[] = {
            {.vertices = corners, .vertex_count = 4, .stride = sizeof corners[0], .indices = indices, .index_count = 6},
            {.vertices = in_order, .vertex_count = 6, .stride = sizeof corners[0]}};
        const int form = "001021122001021122001021122"[column] - '0'; /* each form follows each */
        if (form == 2)
            draw_box(gc, rect, numbered_color(column));
        else
            s2d_append_render_data(gc, &forms[form]);
    }
    expect_draw_calls(gc, 1);
    expect_numbered_columns(gc, 27, 4);
}

TEST(sixteen_textures_take_one_draw_call) {
    s2d_texture textures[16];
    make_numbered_textures(gc, textures, COUNT(textures));
    append_columns(gc, textures, COUNT(textures), 8);
    expect_draw_calls(gc, 1);
    expect_numbered_columns(gc, COUNT(textures), 8);
}

TEST(texindex_is_exact_at_any_rotation_and_scale) {
    s2d_texture textures[16];
    make_numbered_textures(gc, textures, COUNT(textures));
    for (int step = 0; step < 100; step++) {
        start_frame(gc, 64, 64);
        s2d_translate(gc, 32, 32);
        s2d_rotate(gc, (float)step * 0.37F);
        s2d_scale(gc, 6 + (float)step * 0.73F, 3 + (float)(step % 7) * 9.1F);
        s2d_translate(gc, -7.5F, -1);
        append_columns(gc, textures, COUNT(textures), 2);
        expect_area(gc, 30, 30, 4, 4, RGB(112, 143, 0), 0);
    }
}

TEST(forty_textures_take_three_draw_calls) {
    s2d_texture textures[40];
    make_numbered_textures(gc, textures, COUNT(textures));
    append_columns(gc, textures, COUNT(textures), 8);
    expect_draw_calls(gc, 3);
    expect_numbered_columns(gc, COUNT(textures), 8);

    start_frame(gc, 64, 64);
    for (size_t i = 0; i < COUNT(textures); i++) {
        append_columns(gc, &textures[i], 1, 8);
        s2d_translate(gc, 1, 0);
    }
    expect_draw_calls(gc, 3);
    expect_flushes(gc, S2D_FLUSH_TEXTURE_SLOTS, 2);
    expect_numbered_columns(gc, COUNT(textures), 8);
}

TEST(the_longest_texture_list_works_under_a_whole_program) {
    s2d_texture textures[256];
    const s2d_program_desc desc = sampling_program_desc();
    make_numbered_textures(gc, textures, COUNT(textures));
    start_frame(gc, 256, 4);
    s2d_set_program(gc, program_from(gc, &desc));
    append_columns(gc, textures, COUNT(textures), 4);
    expect_draw_calls(gc, 16);
    expect_numbered_columns(gc, COUNT(textures), 4);
}

static void fewer_slots_change_only_the_draw_calls(void **state) {
    (void)state;
    const int slot_counts[] = {1, 3, 4};
    for (size_t i = 0; i < COUNT(slot_counts); i++) {
        s2d_context *gc = open_context(&(s2d_context_desc){.texture_slots = slot_counts[i]});
        s2d_texture textures[12];
        make_numbered_textures(gc, textures, COUNT(textures));
        start_frame(gc, 16, 4);
        append_columns(gc, textures, COUNT(textures), 4);
        assert_int_equal(s2d_get_context_info(gc).texture_slots, slot_counts[i]);
        expect_draw_calls(gc, 12 / slot_counts[i]);
        expect_numbered_columns(gc, COUNT(textures), 4);
        close_context(gc);
    }
}

TEST(a_triangle_takes_the_texture_of_its_last_vertex) {
    const s2d_texture textures[] = {solid_texture(gc, RED), solid_texture(gc, GREEN)};
    const s2d_sprite_vertex vertices[] = {{.position = {0, 0}, .color = WHITE},
                                          {.position = {64, 0}, .color = WHITE},
                                          {.position = {0, 64}, .color = WHITE, .texindex = 1}};
    s2d_append_render_data(gc, &(s2d_render_data){.vertices = vertices,
                                                  .vertex_count = 3,
                                                  .stride = sizeof vertices[0],
                                                  .textures = textures,
                                                  .texture_count = 2});
    expect_cells(gc, 16, "GGG/GG");
}

TEST(a_rectangle_between_sprites_keeps_its_colour) {
    const s2d_texture red = solid_texture(gc, RED);
    draw_stretched(gc, red, RECT(0, 0, 8, 8));
    s2d_fill_rect(gc, RECT(8, 0, 8, 8), WHITE);
    draw_stretched(gc, red, RECT(16, 0, 8, 8));
    expect_draw_calls(gc, 1);
    expect_cells(gc, 8, "RWR.");
}

TEST(a_bad_append_leaves_its_neighbours_whole) {
    s2d_sprite_vertex good[4];
    s2d_sprite_vertex far_texindex[4];
    write_corners(good, RECT(0, 0, 64, 64), BLUE, 0);
    write_corners(far_texindex, RECT(0, 0, 64, 64), BLUE, 0);
    far_texindex[3].texindex = 1;
    const s2d_texture white = s2d_white_texture(gc);
    const uint32_t fine[] = {0, 1, 2, 2, 3, 0};
    const uint32_t past_the_end[] = {0, 1, 2, 2, 4, 0};
    const struct {
        s2d_render_data data;
        const char *words;
    } cases[] = {
        {{good, 4, sizeof good[0], past_the_end, 6, S2D_PRIMITIVE_TRIANGLES, NULL, 0, NULL}, "4"},
        {{good, 4, sizeof good[0], fine, 4, S2D_PRIMITIVE_TRIANGLES, NULL, 0, NULL}, "4"},
        {{good, 3, sizeof good[0], NULL, 0, S2D_PRIMITIVE_LINES, NULL, 0, NULL}, "3"},
        {{good, 4, 20, fine, 6, S2D_PRIMITIVE_TRIANGLES, NULL, 0, NULL}, "stride is 20"},
        {{far_texindex, 4, sizeof good[0], fine, 6, S2D_PRIMITIVE_TRIANGLES, &white, 1, NULL}, "texindex"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        start_frame(gc, 64, 64);
        draw_box(gc, RECT(0, 0, 32, 32), RED);
        s2d_append_render_data(gc, &cases[i].data);
        expect_error(gc, S2D_ERROR_ARGUMENT, cases[i].words);
        draw_box(gc, RECT(32, 0, 32, 32), GREEN);
        expect_draw_calls(gc, 1);
        expect_cells(gc, 32, "RG/..");
    }
}

TEST(a_translucent_quad_has_no_diagonal) {
    draw_box(gc, RECT(0, 0, 32, 32), RGBA(255, 255, 255, 128));
    expect_pixel(gc, 0, 0, RGB(128, 128, 128), 1);
    expect_only(gc, 0, 0, 32, 32, pixel_at(gc, 0, 0));
}

TEST(the_transform_moves_vertices_of_every_layout) {
    const s2d_program_desc desc = plain_program_desc(20);
    const s2d_program programs[] = {s2d_geometry_program(gc), program_from(gc, &desc)};
    const size_t strides[] = {sizeof(s2d_geometry_vertex), 20};
    for (size_t i = 0; i < COUNT(programs); i++) {
        start_frame(gc, 64, 64);
        s2d_set_program(gc, programs[i]);
        append_plain_box(gc, strides[i], RECT(0, 0, 8, 8), RED);
        s2d_translate(gc, 8, 8);
        s2d_scale(gc, 2, 2);
        append_plain_box(gc, strides[i], RECT(0, 0, 4, 4), GREEN);
        s2d_reset_transform(gc);
        expect_draw_calls(gc, i + 1);
        expect_cells(gc, 8, "R../.G./...");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(only_a_change_of_blend_flushes),
        ENTRY(strides_take_turns),
#ifdef __EMSCRIPTEN__
        ENTRY(layouts_that_webgl_cannot_draw_are_refused),
#endif
        ENTRY(each_primitive_is_drawn_as_itself),
        ENTRY(indexed_and_plain_appends_and_sprites_share_a_batch),
        ENTRY(sixteen_textures_take_one_draw_call),
        ENTRY(texindex_is_exact_at_any_rotation_and_scale),
        ENTRY(forty_textures_take_three_draw_calls),
        ENTRY(the_longest_texture_list_works_under_a_whole_program),
        cmocka_unit_test(fewer_slots_change_only_the_draw_calls),
        ENTRY(a_triangle_takes_the_texture_of_its_last_vertex),
        ENTRY(a_rectangle_between_sprites_keeps_its_colour),
        ENTRY(a_bad_append_leaves_its_neighbours_whole),
        ENTRY(a_translucent_quad_has_no_diagonal),
        ENTRY(the_transform_moves_vertices_of_every_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
