/* Every field of a sprite. */
#include <math.h>

#include "support/fixtures.h"
#include "support/random.h"

#define QUARTER_TURN 1.5707963F

TEST(origin_rotation_flip_and_tiling_place_each_texel) {
    const struct {
        s2d_sprite sprite;
        const char *cells;
    } cases[] = {
        {{.position = {0, 0}, .size = {16, 16}}, "RG./BW./..."},
        {{.position = {8, 0}, .size = {32, 16}}, ".RRGG./.BBWW."},
        {{.position = {16, 16}, .size = {16, 16}, .origin = {0.5F, 1}}, ".RG./.BW./...."},
        {{.size = {16, 16}, .flip_x = true}, "GR./WB."},
        {{.size = {16, 16}, .flip_y = true}, "BW./RG."},
        {{.size = {16, 16}, .flip_x = true, .flip_y = true}, "WB./GR."},
        {{.position = {16, 0}, .size = {-16, 16}}, "GR./WB."},
        {{.position = {16, 0}, .size = {-16, 16}, .flip_x = true}, "RG./BW."},
        {{.position = {16, 0}, .size = {16, 16}, .rotation = QUARTER_TURN}, "BR./WG./..."},
        {{.position = {8, 8}, .size = {16, 16}, .origin = {0.5F, 0.5F}, .rotation = -QUARTER_TURN}, "GW./RB./..."},
        {{.position = {16, 0}, .size = {32, 16}, .rotation = 5 * QUARTER_TURN, .flip_x = true}, "WG./WG./BR./BR./..."},
        {{.size = {48, 32}, .tiling = {3, 2}}, "RGRGRG./BWBWBW./RGRGRG./BWBWBW./......."},
        {{.size = {24, 16}, .tiling = {1.5F, 0}}, "RGR./BWB."},
        {{.size = {0, 16}}, "../.."},
    };
    const s2d_texture texture = four_color_texture(gc);
    for (size_t i = 0; i < COUNT(cases); i++) {
        s2d_sprite sprite = cases[i].sprite;
        sprite.texture = texture;
        sprite.source = RECT(0, 0, 2, 2);
        sprite.color = WHITE;
        start_frame(gc, 64, 64);
        s2d_draw_sprite(gc, &sprite);
        expect_cells(gc, 8, cases[i].cells);
    }
}

TEST(a_source_picks_texels_and_wraps_where_it_leaves_the_texture) {
    const struct {
        s2d_rect source;
        s2d_wrap wrap;
        s2d_vec2 tiling;
        const char *cells;
    } cases[] = {
        {{1, 0, 1, 2}, S2D_WRAP_CLAMP, {0, 0}, "GGGG/WWWW"},   {{0, 1, 2, 1}, S2D_WRAP_CLAMP, {0, 0}, "BBWW/BBWW"},
        {{0, 1, 2, 1}, S2D_WRAP_CLAMP, {2, 2}, "BWBW/BWBW"},   {{0, 0, 4, 2}, S2D_WRAP_CLAMP, {0, 0}, "RGGG/BWWW"},
        {{0, 0, 4, 2}, S2D_WRAP_REPEAT, {0, 0}, "RGRG/BWBW"},  {{0, 0, 4, 2}, S2D_WRAP_MIRROR, {0, 0}, "RGGR/BWWB"},
        {{-1, 1, 4, 2}, S2D_WRAP_REPEAT, {0, 0}, "WBWB/GRGR"}, {{0.5F, 0, 1, 2}, S2D_WRAP_CLAMP, {0, 0}, "RRGG/BBWW"},
    };
    const s2d_texture texture = four_color_texture(gc);
    for (size_t i = 0; i < COUNT(cases); i++) {
        s2d_sprite sprite = sprite_over(gc, texture, RECT(0, 0, 32, 16));
        sprite.source = cases[i].source;
        sprite.tiling = cases[i].tiling;
        s2d_texture_set_wrap(gc, texture, cases[i].wrap);
        s2d_draw_sprite(gc, &sprite);
        expect_cells(gc, 8, cases[i].cells);
    }
}

TEST(a_texture_is_drawn_texel_for_pixel) {
    const s2d_texture texture = four_color_texture(gc);
    s2d_texture_set_filter(gc, texture, S2D_FILTER_LINEAR);
    s2d_draw_texture(gc, texture, 1, 1);
    expect_cells(gc, 1, "..../.RG./.BW./....");
}

TEST(the_tint_multiplies_and_zero_means_nothing) {
    s2d_sprite sprite = sprite_over(gc, solid_texture(gc, RGB(200, 100, 50)), RECT(0, 0, 8, 8));
    sprite.color = CLEAR;
    s2d_draw_sprite(gc, &sprite);
    expect_cells(gc, 8, ".");
    sprite.color = RGBA(255, 128, 0, 128);
    s2d_draw_sprite(gc, &sprite);
    expect_area(gc, 0, 0, 8, 8, RGB(100, 25, 0), 1);
}

TEST(additive_sprites_add_in_the_same_batch) {
    const uint8_t amounts[] = {0, 255, 128};
    s2d_clear(gc, RGB(0, 0, 200));
    for (size_t i = 0; i < COUNT(amounts); i++) {
        s2d_sprite sprite = sprite_over(gc, solid_texture(gc, RGBA(255, 0, 0, 128)), RECT((float)i, 0, 1, 1));
        sprite.additive = amounts[i];
        s2d_draw_sprite(gc, &sprite);
    }
    expect_draw_calls(gc, 1);
    expect_pixel(gc, 0, 0, RGB(128, 0, 100), 1);
    expect_pixel(gc, 1, 0, RGB(128, 0, 200), 1);
    expect_pixel(gc, 2, 0, RGB(128, 0, 150), 1);
}

TEST(culling_spares_what_only_reaches_in) {
    s2d_sprite lever = sprite_over(gc, solid_texture(gc, RED), RECT(16, -200, 208, 8));
    lever.rotation = QUARTER_TURN;
    s2d_draw_sprite(gc, &lever);
    draw_box(gc, RECT(72, 0, -56, 8), GREEN);
    draw_box(gc, RECT(-1000, 8, 1008, 8), BLUE);
    draw_box(gc, RECT(65, 0, 8, 8), WHITE);
    assert_int_equal(s2d_get_stats(gc).quads, 3);
    expect_cells(gc, 8, ".RGG/B...");
}

/* The driver cuts such a sprite twice. Mesa's software drivers can then get a `noperspective` varying wrong. */
TEST(a_turned_sprite_over_a_corner_of_the_frame_keeps_its_picture) {
    const s2d_effect coordinates = effect_from(gc, EFFECT("", "vec4(uv, 0.0, 1.0)"));
    random_source random = {7};
    int wrong = 0;
    for (int attempt = 0; attempt < 2000; attempt++) {
        s2d_sprite sprite = sprite_over(gc, s2d_white_texture(gc), RECT(0, 0, 20, 20));
        sprite.position.x = random_between(&random, 10, 19);
        sprite.position.y = random_between(&random, 10, 19);
        sprite.origin = VEC2(0.5F, 0.5F);
        sprite.rotation = random_between(&random, 0, 7);
        start_frame(gc, 16, 16);
        s2d_set_effect(gc, coordinates);
        s2d_draw_sprite(gc, &sprite);
        const s2d_vec2 at = {(14.5F - sprite.position.x) / 20, (14.5F - sprite.position.y) / 20};
        const float u = 0.5F + at.x * cosf(sprite.rotation) + at.y * sinf(sprite.rotation);
        const float v = 0.5F + at.y * cosf(sprite.rotation) - at.x * sinf(sprite.rotation);
        wrong += color_distance(pixel_at(gc, 14, 14), s2d_color_from_floats(u, v, 0, 1)) > 1;
    }
    assert_int_equal(wrong, 0);
}

static s2d_sprite random_sprite(s2d_context *gc, random_source *random, s2d_texture texture) {
    s2d_sprite sprite = s2d_sprite_of(gc, texture);
    sprite.position.x = random_between(random, -20, 84);
    sprite.position.y = random_between(random, -20, 84);
    sprite.size.x = random_between(random, -12, 12);
    sprite.origin.y = random_between(random, 0, 1);
    sprite.rotation = random_below(random, 2) ? random_between(random, -7, 7) : 0;
    sprite.source = random_below(random, 2) ? sprite.source : RECT(1, 2, 3, 4);
    sprite.color = random_color(random);
    sprite.additive = random_below(random, 8) ? 0 : 255;
    sprite.flip_x = random_below(random, 4) == 0;
    sprite.flip_y = random_below(random, 4) == 0;
    sprite.tiling = random_below(random, 8) ? VEC2(0, 0) : VEC2(2, 1.5F);
    return sprite;
}

TEST(bulk_equals_single) {
    random_source random = {1};
    s2d_texture textures[20];
    s2d_sprite sprites[600];
    for (size_t i = 0; i < COUNT(textures); i++)
        textures[i] = noise_texture(gc, &random, (s2d_texture_desc){.width = 8, .height = 8, .mipmaps = i % 2});
    for (size_t i = 0; i < COUNT(sprites); i++)
        sprites[i] = random_sprite(gc, &random, textures[random_below(&random, i < 300 ? 1 : (int)COUNT(textures))]);
    for (int turn = 0; turn < 2; turn++) {
        s2d_image pictures[2];
        for (size_t bulk = 0; bulk < 2; bulk++) {
            start_frame(gc, 64, 64);
            s2d_rotate(gc, (float)turn * 0.3F);
            for (size_t i = 0; !bulk && i < COUNT(sprites); i++)
                s2d_draw_sprite(gc, &sprites[i]);
            s2d_draw_sprites(gc, sprites, bulk * COUNT(sprites));
            pictures[bulk] = take_picture(gc);
        }
        expect_same_and_free(gc, pictures[1], pictures[0], 1);
    }
}

TEST(a_part_is_stretched_mirrored_and_tinted) {
    const s2d_texture texture = four_color_texture(gc);
    s2d_draw_texture_part(gc, texture, RECT(0, 0, 2, 1), RECT(0, 0, 32, 8), WHITE);
    s2d_draw_texture_part(gc, texture, RECT(0, 1, 2, 1), RECT(32, 8, -32, 8), WHITE);
    s2d_draw_texture_part(gc, texture, RECT(0, 0, 2, 2), RECT(0, 32, 16, -16), WHITE);
    s2d_draw_texture_part(gc, texture, RECT(1, 1, 1, 1), RECT(16, 16, 16, 8), GREEN);
    s2d_draw_texture_part(gc, texture, RECT(1, 1, 0, 1), RECT(16, 24, 16, 8), WHITE);
    expect_cells(gc, 8, "RRGG./WWBB./BWGG./RG...");
}

TEST(parts_equal_sprites) {
    const char *swap = "vec4 effect(vec4 color, vec2 uv) { return s2d_texel(uv).bgra * color + s2d_params; }";
    const s2d_program programs[] = {s2d_sprite_program(gc),
                                    s2d_program_create(gc, &(s2d_program_desc){.effect_source = swap}),
                                    s2d_program_create(gc, &(s2d_program_desc){.effect_source = swap, .padding = 1})};
    s2d_color texels[8 * 8];
    random_source random = {3};
    for (size_t i = 0; i < COUNT(texels); i++)
        texels[i] = random_color(&random);
    const s2d_texture textures[] = {
        s2d_texture_create(gc, &(s2d_texture_desc){8, 8, texels, .filter = S2D_FILTER_LINEAR}),
        s2d_texture_create(gc, &(s2d_texture_desc){8, 8, texels, .filter = S2D_FILTER_NEAREST}),
        s2d_texture_create(gc, &(s2d_texture_desc){8, 8, texels, .wrap = S2D_WRAP_REPEAT, .mipmaps = true})};
    const s2d_rect sources[] = {{0, 0, 8, 8},    {2, 1, 4, 7},   {0, 0, 8, 3},
                                {0.5F, 1, 3, 3}, {-2, 4, 12, 6}, {1, 1, 0, 2}};
    const s2d_transform views[] = {{1, 0, 0, 1, 0, 0}, {2, 0, 0, -1, -8, 64}, {1, 0.25F, -0.5F, 1, 4, 0}};
    for (size_t round = 0; round < COUNT(programs) * COUNT(views); round++) {
        s2d_image pictures[2];
        for (size_t by_parts = 0; by_parts < 2; by_parts++) {
            random = (random_source){round + 1};
            start_frame(gc, 64, 64);
            s2d_set_program(gc, programs[round % COUNT(programs)]);
            s2d_set_params(gc, 0, 0.125F, 0, 0);
            s2d_apply_transform(gc, views[round / COUNT(programs)]);
            for (int i = 0; i < 60; i++) {
                float box[4];
                for (int k = 0; k < 4; k++)
                    box[k] = (float)(k < 2 ? random_below(&random, 400) - 70 : random_below(&random, 160) - 60) / 4;
                s2d_sprite sprite = {.position = {box[0], box[1]}, .size = {box[2], box[3]}};
                sprite.texture = textures[random_below(&random, COUNT(textures))];
                sprite.source = sources[random_below(&random, COUNT(sources))];
                sprite.color = random_color(&random);
                if (by_parts)
                    s2d_draw_texture_part(gc, sprite.texture, sprite.source, RECT(box[0], box[1], box[2], box[3]),
                                          sprite.color);
                else
                    s2d_draw_sprite(gc, &sprite);
            }
            pictures[by_parts] = take_picture(gc);
        }
        expect_same_and_free(gc, pictures[1], pictures[0], 1);
    }
}

TEST(an_inset_source_is_a_whole_picture_to_an_effect) {
    const char *source =
        "vec4 effect(vec4 color, vec2 uv) { return vec4(step(0.25, s2d_sprite_uv.x), 0.0, 0.0, 1.0); }";
    s2d_set_program(gc, s2d_program_create(gc, &(s2d_program_desc){.effect_source = source}));
    s2d_sprite sprite = sprite_over(gc, four_color_texture(gc), RECT(0, 0, 32, 8));
    sprite.source = RECT(0.5F, 0, 1, 1);
    s2d_draw_sprite(gc, &sprite);
    sprite.position.y = 8;
    s2d_draw_sprites(gc, &sprite, 1);
    s2d_draw_texture_part(gc, sprite.texture, sprite.source, RECT(0, 16, 32, 8), WHITE);
    expect_cells(gc, 8, ".RRR./.RRR./.RRR.");
}

TEST(a_bad_sprite_does_not_stop_the_rest) {
    s2d_sprite sprites[3];
    for (size_t i = 0; i < COUNT(sprites); i++)
        sprites[i] = sprite_over(gc, s2d_white_texture(gc), RECT((float)i * 8, 0, 8, 8));
    sprites[1].texture.id = 0;
    s2d_draw_sprites(gc, sprites, COUNT(sprites));
    expect_error(gc, S2D_ERROR_HANDLE, "s2d_draw_sprites");
    expect_cells(gc, 8, "W.W.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(origin_rotation_flip_and_tiling_place_each_texel),
        ENTRY(a_source_picks_texels_and_wraps_where_it_leaves_the_texture),
        ENTRY(a_texture_is_drawn_texel_for_pixel),
        ENTRY(the_tint_multiplies_and_zero_means_nothing),
        ENTRY(additive_sprites_add_in_the_same_batch),
        ENTRY(culling_spares_what_only_reaches_in),
        ENTRY(a_turned_sprite_over_a_corner_of_the_frame_keeps_its_picture),
        ENTRY(bulk_equals_single),
        ENTRY(a_part_is_stretched_mirrored_and_tinted),
        ENTRY(parts_equal_sprites),
        ENTRY(an_inset_source_is_a_whole_picture_to_an_effect),
        ENTRY(a_bad_sprite_does_not_stop_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
