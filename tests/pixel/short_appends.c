/* A few triangles that join a batch under way skip most of an append's checks. The first of a batch never does. */
#include "support/fixtures.h"

enum { MOST_VERTICES = 20, MOST_INDICES = 54 };

static void append_random_triangles(s2d_context *gc, random_source *random, const s2d_texture *textures) {
    s2d_sprite_vertex vertices[MOST_VERTICES];
    uint32_t wide[MOST_INDICES];
    uint16_t narrow[MOST_INDICES];
    const int kind = random_below(random, 3);
    const int vertex_count = kind == 0 ? 3 * random_below(random, MOST_VERTICES / 3) : 3 + random_below(random, 17);
    const s2d_vec2 corner = {random_between(random, 0, 56), random_between(random, 0, 56)};
    for (int i = 0; i < vertex_count; i++)
        vertices[i] = (s2d_sprite_vertex){{corner.x + random_between(random, 0, 8), corner.y + (float)(i % 5 * 2)},
                                          .color = random_color(random),
                                          .additive = (uint8_t)random_below(random, 256),
                                          .mode = 77};
    const size_t index_count = kind == 0 ? 0 : 3 * (size_t)random_below(random, MOST_INDICES / 3 + 1);
    for (size_t i = 0; i < index_count; i++)
        wide[i] = narrow[i] = (uint16_t)random_below(random, vertex_count);
    const int texture = random_below(random, 4);
    s2d_append_render_data(gc,
                           &(s2d_render_data){vertices, (size_t)vertex_count, sizeof *vertices, kind == 1 ? wide : NULL,
                                              index_count, .textures = textures + texture, .texture_count = texture < 3,
                                              .indices16 = kind == 2 ? narrow : NULL});
}

static s2d_image draw_mixture(const s2d_context_desc *desc, bool flushes) {
    s2d_context *gc = open_context(desc);
    s2d_texture textures[4];
    make_numbered_textures(gc, textures, COUNT(textures));
    random_source random = {11};
    start_frame(gc, 64, 64);
    for (int i = 0; i < 400; i++) {
        if (i % 50 == 0)
            s2d_set_blend(gc, i % 100 ? S2D_BLEND_ADD : S2D_BLEND_ALPHA);
        if (random_below(&random, 4) == 0)
            draw_box(gc, RECT((float)(i % 60), (float)(i % 53), 5, 5), random_color(&random));
        s2d_set_transform(gc, (s2d_transform){1, i % 2 ? 0.125F : 0, 0, 1, (float)(i % 3), 0});
        if (flushes)
            s2d_flush(gc);
        append_random_triangles(gc, &random, textures);
    }
    const s2d_image picture = take_picture(gc);
    close_context(gc);
    return picture;
}

TEST(they_draw_as_the_first_of_a_batch_does) {
    const s2d_context_desc descs[] = {{0}, {.vertex_buffer_bytes = 1024}, {.index_buffer_bytes = 256}};
    s2d_image expected = draw_mixture(descs, true);
    for (size_t i = 0; i < COUNT(descs); i++) {
        s2d_image actual = draw_mixture(&descs[i], false);
        expect_same_picture(gc, &actual, &expected, 0);
        free_picture(&actual);
    }
    free_picture(&expected);
}

TEST(a_bad_one_is_refused_after_a_good_one) {
    s2d_sprite_vertex good[4];
    s2d_sprite_vertex cover[4];
    s2d_sprite_vertex far_texindex[4];
    write_corners(good, RECT(0, 0, 32, 32), WHITE, 0);
    write_corners(cover, RECT(0, 0, 64, 64), WHITE, 0);
    write_corners(far_texindex, RECT(0, 0, 64, 64), WHITE, 1);
    const s2d_texture red = solid_texture(gc, RED);
    const uint32_t wide[] = {0, 1, 2, 2, 3, 0, 0, 1, 4};
    const uint16_t narrow[] = {0, 1, 2, 2, 3, 0, 0, 1, 4};
    const struct {
        s2d_render_data data;
        const char *words;
    } cases[] = {
        {{cover, 4, sizeof *cover, wide, .index_count = 9}, "index 8 is 4"},
        {{cover, 4, sizeof *cover, .index_count = 9, .indices16 = narrow}, "index 8 is 4"},
        {{cover, 4, sizeof *cover, wide, 6, .indices16 = narrow}, "both indices and indices16"},
        {{cover, 3, sizeof *cover, .index_count = 3}, "indices"},
        {{cover, 4, .stride = sizeof *cover}, "4 vertices"},
        {{NULL, 3, .stride = sizeof *cover}, "vertices"},
        {{cover, 3, sizeof *cover, .texture_count = 1}, "textures"},
        {{far_texindex, 3, sizeof *cover, .textures = &red, .texture_count = 1}, "a texindex is 1"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        start_frame(gc, 64, 64);
        s2d_append_render_data(gc, &(s2d_render_data){good, 4, sizeof *good, wide, 6, .textures = &red, 1});
        s2d_append_render_data(gc, &cases[i].data);
        expect_error(gc, S2D_ERROR_ARGUMENT, cases[i].words);
        expect_cells(gc, 32, "R./..");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {ENTRY(they_draw_as_the_first_of_a_batch_does),
                                       ENTRY(a_bad_one_is_refused_after_a_good_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
