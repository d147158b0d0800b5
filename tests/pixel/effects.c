/* What an effect_source is given, and what becomes of its result. */
#include "support/fixtures.h"

TEST(params_travel_with_each_sprite) {
    const s2d_texture texture = solid_texture(gc, RGB(200, 0, 0));
    const s2d_effect flash = effect_from(gc, EFFECT("", "mix(s2d_texel(uv), vec4(1.0), s2d_params.x)"));
    const float amounts[] = {0, 0.4F, 1};
    s2d_sprite sprites[999];
    s2d_vec4 params[COUNT(sprites)];
    for (size_t i = 0; i < COUNT(sprites); i++) {
        sprites[i] = sprite_over(gc, texture, RECT((float)(i % 3), (float)(i % 64), 1, 1));
        params[i] = (s2d_vec4){.x = amounts[i % 3]};
    }
    for (size_t bulk = 0; bulk < 2; bulk++) {
        start_frame(gc, 64, 64);
        s2d_set_effect(gc, flash);
        for (size_t i = 0; !bulk && i < COUNT(sprites); i++) {
            s2d_set_params(gc, params[i].x, 0, 0, 0);
            s2d_draw_sprite(gc, &sprites[i]);
        }
        s2d_draw_sprites_with_params(gc, sprites, params, bulk * COUNT(sprites));
        expect_draw_calls(gc, 1);
        expect_area(gc, 0, 0, 1, 64, RGB(200, 0, 0), 0);
        expect_area(gc, 1, 0, 1, 64, RGB(222, 102, 102), 1);
        expect_area(gc, 2, 0, 1, 64, WHITE, 0);
    }
}

TEST(current_params_reach_appends_and_outlast_a_bulk_draw) {
    const s2d_texture white = s2d_white_texture(gc);
    const s2d_sprite sprite = sprite_over(gc, white, RECT(1, 0, 1, 1));
    s2d_set_params(gc, 1, 0, 0, 1);
    s2d_set_effect(gc, effect_from(gc, EFFECT("", "s2d_params")));
    append_columns(gc, &white, 1, 1);
    s2d_draw_sprites_with_params(gc, &sprite, &(s2d_vec4){0, 1, 0, 1}, 1);
    s2d_draw_texture(gc, white, 2, 0);
    expect_draw_calls(gc, 1);
    s2d_reset_program(gc);
    s2d_translate(gc, 2, 0);
    s2d_draw_sprites_with_params(gc, &sprite, &(s2d_vec4){0, 1, 0, 1}, 1);
    expect_cells(gc, 1, "RGRW.");
}

TEST(an_effects_samplers_come_out_of_the_sixteen) {
    s2d_texture textures[16];
    make_numbered_textures(gc, textures, COUNT(textures));
    const s2d_effect effect =
        effect_from(gc, EFFECT("uniform sampler2D a, b;", "s2d_texel(uv) * (texture(a, uv) + texture(b, uv))"));
    s2d_effect_set_texture(gc, effect, "a", solid_texture(gc, RED));
    s2d_effect_set_texture(gc, effect, "b", solid_texture(gc, GREEN));
    s2d_set_effect(gc, effect);
    append_columns(gc, textures, COUNT(textures), 4);
    expect_draw_calls(gc, 2);
    expect_numbered_columns(gc, COUNT(textures), 4);

    start_frame(gc, 64, 64);
    s2d_set_effect(gc, effect);
    for (size_t i = 0; i < COUNT(textures); i++)
        draw_stretched(gc, textures[i], RECT((float)i, 0, 1, 4));
    expect_draw_calls(gc, 1); /* from the atlas */
    expect_numbered_columns(gc, COUNT(textures), 4);
}

/* Each is read at pixel (9, 13), which is 3/8 across and 7/8 down the sprite. */
TEST(an_effect_knows_where_it_is) {
    const struct {
        const char *source;
        s2d_rect part;
        s2d_color expected;
    } cases[] = {
        {EFFECT("", "vec4(uv, 0.0, 1.0)"), {0, 0, 16, 8}, {96, 223, 0, 255}},
        {EFFECT("", "vec4(uv, 0.0, 1.0)"), {8, 2, 4, 4}, {151, 175, 0, 255}},
        {EFFECT("", "vec4(s2d_source_rect.xyw, 1.0)"), {8, 2, 4, 4}, {128, 64, 128, 255}},
        {EFFECT("", "vec4(s2d_source_rect.xzw, 1.0)"), {0, 0, 16, 8}, {0, 255, 255, 255}},
        {EFFECT("", "vec4(s2d_texture_size / 255.0, 0.0, 1.0)"), {8, 2, 4, 4}, {16, 8, 0, 255}},
        {EFFECT("", "vec4(s2d_screen_position * 10.0 / 255.0, 0.0, 1.0)"), {0, 0, 16, 8}, {95, 135, 0, 255}},
        {EFFECT("", "vec4(s2d_world_position * 40.0 / 255.0, 0.0, 1.0)"), {0, 0, 16, 8}, {110, 190, 0, 255}},
    };
    const s2d_texture texture = texture_from(gc, 16, 8, NULL, S2D_FILTER_LINEAR);
    for (size_t i = 0; i < COUNT(cases); i++) {
        s2d_sprite sprite = sprite_over(gc, texture, RECT(0, 0, 2, 2));
        sprite.source = cases[i].part;
        start_frame(gc, 64, 64);
        s2d_set_effect(gc, effect_from(gc, cases[i].source));
        s2d_translate(gc, 4, 4);
        s2d_scale(gc, 2, 2);
        s2d_set_world(gc);
        s2d_translate(gc, 2, 3);
        s2d_draw_sprite(gc, &sprite);
        expect_pixel(gc, 9, 13, cases[i].expected, 1);
    }
}

TEST(earlier_draws_keep_their_world_and_their_viewport) {
    s2d_set_effect(gc, effect_from(gc, EFFECT("", "vec4(s2d_world_position.x < 8.0, 0.0, 1.0, 1.0)")));
    s2d_push_transform(gc);
    s2d_translate(gc, 8, 0);
    draw_box(gc, RECT(0, 0, 8, 8), WHITE);
    s2d_set_world(gc);
    draw_box(gc, RECT(0, 8, 8, 8), WHITE);
    s2d_pop_transform(gc);
    draw_box(gc, RECT(8, 16, 8, 8), WHITE);
    expect_cells(gc, 8, ".B/.M/.B");

    s2d_set_effect(gc, effect_from(gc, EFFECT("", "vec4(s2d_screen_position.x < 8.0, 0.0, 1.0, 1.0)")));
    draw_box(gc, RECT(0, 0, 8, 8), WHITE);
    s2d_push_viewport(gc, RECT(-8, 0, 100, 100)); /* which leaves the clip as it is */
    draw_box(gc, RECT(8, 8, 8, 8), WHITE);
    s2d_pop_viewport(gc);
    expect_cells(gc, 8, "M/B");
}

TEST(colours_are_straight_unless_the_program_asks) {
    const char *const sources[] = {
        EFFECT("", "vec4(color.rgb, 1.0)"),
        EFFECT("", "vec4(s2d_texel(uv).rgb, 1.0)"),
        EFFECT("uniform sampler2D own;", "vec4(texture(own, uv).rgb, 1.0)"),
        EFFECT("uniform sampler2D own;", "vec4(texelFetch(own, ivec2(0), 0).rgb, 1.0)"),
        EFFECT("uniform sampler2D own; vec4 get(sampler2D s) { return texture(s, vec2(0.5)); }",
               "vec4(get(own).rgb, 1.0)"),
    };
    s2d_sprite sprite = s2d_sprite_of(gc, solid_texture(gc, RGBA(200, 100, 0, 128)));
    sprite.color = RGBA(200, 100, 0, 128);
    for (size_t i = 0; i < 2 * COUNT(sources); i++) {
        const s2d_program_desc desc = {.effect_source = sources[i / 2], .premultiplied_alpha = i % 2};
        const s2d_effect effect = s2d_effect_create(gc, program_from(gc, &desc));
        if (i / 2 >= 2)
            s2d_effect_set_texture(gc, effect, "own", sprite.texture);
        s2d_set_effect(gc, effect);
        s2d_draw_sprite(gc, &sprite);
        expect_pixel(gc, 0, 0, i % 2 ? RGB(100, 50, 0) : RGB(200, 100, 0), 1);
    }
    for (int premultiplied = 0; premultiplied < 2; premultiplied++) {
        const s2d_program_desc desc = {.effect_source = EFFECT("", "vec4(0.4, 0.0, 0.0, 0.5)"),
                                       .premultiplied_alpha = premultiplied};
        s2d_clear(gc, BLUE);
        s2d_set_program(gc, program_from(gc, &desc));
        s2d_draw_sprite(gc, &sprite);
        expect_pixel(gc, 0, 0, RGB(premultiplied ? 102 : 51, 0, 127), 1);
    }
}

TEST(data_textures_are_sampled_untouched) {
    const s2d_texture data = s2d_texture_create(
        gc, &(s2d_texture_desc){.width = 1, .height = 1, .pixels = &RGBA(10, 20, 30, 40), .alpha = S2D_ALPHA_DATA});
    const s2d_effect effect =
        effect_from(gc, EFFECT("uniform sampler2D own[2];",
                               "vec4(s2d_texel(uv).r, texture(own[1], uv).g, texture(own[0], uv).b, 1.0)"));
    s2d_effect_set_texture(gc, effect, "own[0]", solid_texture(gc, RGBA(0, 0, 200, 128)));
    s2d_effect_set_texture(gc, effect, "own[1]", data);
    s2d_set_effect(gc, effect);
    s2d_draw_texture(gc, data, 0, 0);
    expect_pixel(gc, 0, 0, RGB(10, 20, 200), 1);
}

TEST(a_destroyed_effect_or_program_still_draws_what_was_pending) {
    const s2d_program_desc desc = {.effect_source = EFFECT("", "color.grba")};
    for (int whole_program = 0; whole_program < 2; whole_program++) {
        const s2d_program program = program_from(gc, &desc);
        const s2d_effect effect = s2d_effect_create(gc, program);
        start_frame(gc, 64, 64);
        s2d_set_effect(gc, effect);
        draw_box(gc, RECT(0, 0, 8, 8), RED);
        if (whole_program)
            s2d_program_destroy(gc, program);
        else
            s2d_effect_destroy(gc, effect);
        s2d_set_effect(gc, effect);
        expect_error(gc, S2D_ERROR_HANDLE, "s2d_set_effect");
        draw_box(gc, RECT(8, 0, 8, 8), RED);
        expect_cells(gc, 8, "GR");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(params_travel_with_each_sprite),
        ENTRY(current_params_reach_appends_and_outlast_a_bulk_draw),
        ENTRY(an_effects_samplers_come_out_of_the_sixteen),
        ENTRY(an_effect_knows_where_it_is),
        ENTRY(earlier_draws_keep_their_world_and_their_viewport),
        ENTRY(colours_are_straight_unless_the_program_asks),
        ENTRY(data_textures_are_sampled_untouched),
        ENTRY(a_destroyed_effect_or_program_still_draws_what_was_pending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
