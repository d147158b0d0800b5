/* A sprite shows nothing from outside its source, tiles show no seam, and filtering leaves no fringe. */
#include "support/fixtures.h"

/* Blue, with a red square at `inside`. */
static s2d_texture red_island(s2d_context *gc, s2d_rect inside, s2d_texture_desc desc) {
    s2d_color pixels[32][32];
    for (int y = 0; y < 32; y++)
        for (int x = 0; x < 32; x++) {
            const s2d_vec2 at = {(float)x - inside.x, (float)y - inside.y};
            pixels[y][x] = at.x >= 0 && at.x < inside.w && at.y >= 0 && at.y < inside.h ? RED : BLUE;
        }
    desc.width = desc.height = 32;
    desc.pixels = pixels[0];
    return s2d_texture_create(gc, &desc);
}

TEST(the_edge_of_a_source_is_its_own_colour) {
    const s2d_texture texture = texture_from(gc, 4, 1, (s2d_color[]){RED, RED, BLUE, BLUE}, S2D_FILTER_LINEAR);
    s2d_sprite sprite = sprite_over(gc, texture, RECT(0, 0, 16, 4));
    sprite.source.w = 2;
    s2d_draw_sprite(gc, &sprite);
    expect_only(gc, 0, 0, 16, 4, RED);
}

TEST(no_size_angle_filter_or_effect_reaches_outside_a_source) {
    const s2d_rect sources[] = {{8, 8, 8, 8}, {5, 3, 7, 10}, {0, 0, 16, 16}, {31, 31, 1, 1}};
    const s2d_texture_desc descs[] = {
        {.filter = S2D_FILTER_LINEAR}, {.filter = S2D_FILTER_NEAREST}, {.mipmaps = true}, {.wrap = S2D_WRAP_REPEAT}};
    const s2d_effect reaching = effect_from(gc, EFFECT("", "s2d_texel(uv + vec2(0.3, -0.3))"));
    random_source random = {2};
    for (size_t i = 0; i < COUNT(sources) * COUNT(descs); i++) {
        s2d_sprite sprite = s2d_sprite_of(gc, red_island(gc, sources[i / COUNT(descs)], descs[i % COUNT(descs)]));
        sprite.source = sources[i / COUNT(descs)];
        for (int attempt = 0; attempt < 40; attempt++) {
            start_frame(gc, 48, 48);
            s2d_clear(gc, RED);
            if (attempt % 5 == 4)
                s2d_set_effect(gc, reaching);
            const float size = random_between(&random, 1, attempt % 2 ? 6 : 30);
            sprite.position.x = random_between(&random, 10, 20);
            sprite.position.y = random_between(&random, 10, 20);
            sprite.size = VEC2(size, size);
            sprite.rotation = attempt % 3 ? 0 : random_between(&random, 0, 7);
            sprite.tiling = attempt % 7 ? VEC2(0, 0) : VEC2(3, 3);
            s2d_draw_sprite(gc, &sprite);
            expect_area(gc, 0, 0, 48, 48, RED, 0);
        }
    }
}

TEST(touching_tiles_show_no_seam) {
    const s2d_rect source = {8, 8, 8, 8};
    const float zooms[] = {1, 1.37F};
    for (int variant = 0; variant < 32; variant++) {
        const float offset = (float)(variant % 4) / 4;
        const bool translucent = variant / 16; /* a pixel that two tiles cover would be brighter */
        s2d_sprite tile =
            s2d_sprite_of(gc, red_island(gc, source, (s2d_texture_desc){.filter = (s2d_filter)(variant / 8 % 2)}));
        tile.source = source;
        tile.size = VEC2(8, 8);
        tile.color.a = translucent ? 128 : 255;
        start_frame(gc, 64, 64);
        s2d_translate(gc, offset, offset);
        s2d_scale(gc, zooms[variant / 4 % 2], zooms[variant / 4 % 2]);
        for (int y = 0; y < 64; y += 8)
            for (int x = 0; x < 64; x += 8) {
                tile.position = VEC2((float)x, (float)y);
                s2d_draw_sprite(gc, &tile);
            }
        expect_area(gc, 1, 1, 62, 62, RGB(tile.color.a, 0, 0), translucent);
    }
}

TEST(a_whole_texture_does_not_meet_its_far_edge) {
    const s2d_texture texture = texture_from(gc, 2, 1, (s2d_color[]){RED, BLUE}, S2D_FILTER_LINEAR);
    draw_stretched(gc, texture, RECT(0, 0, 64, 4));
    expect_area(gc, 0, 0, 16, 4, RED, 0);
    expect_area(gc, 48, 0, 16, 4, BLUE, 0);
    expect_pixel(gc, 32, 0, RGB(124, 0, 131), 1);
}

TEST(the_colour_of_a_transparent_texel_never_shows) {
    const s2d_color pixels[] = {RED, RGBA(0, 255, 0, 0)};
    s2d_clear(gc, RED);
    for (int mipmaps = 0; mipmaps < 2; mipmaps++) {
        const s2d_texture texture =
            s2d_texture_create(gc, &(s2d_texture_desc){.width = 2, .height = 1, .pixels = pixels, .mipmaps = mipmaps});
        draw_stretched(gc, texture, RECT(0, 0, 64, 4));
        draw_stretched(gc, texture, RECT(0, 8, 1, 1));
        expect_area(gc, 0, 0, 64, 64, RED, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(the_edge_of_a_source_is_its_own_colour),
        ENTRY(no_size_angle_filter_or_effect_reaches_outside_a_source),
        ENTRY(touching_tiles_show_no_seam),
        ENTRY(a_whole_texture_does_not_meet_its_far_edge),
        ENTRY(the_colour_of_a_transparent_texel_never_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
