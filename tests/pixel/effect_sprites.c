/* What sprites keep under an effect: the atlas, their trimmed edges, their own coordinates and axes; and `displace`. */
#include <math.h>

#include "support/fixtures.h"

#define OUTLINE                                                                                                        \
    EFFECT("float at(vec2 uv, float x, float y) { return s2d_texel(uv + vec2(x, y) / s2d_texture_size).a; }",          \
           "mix(vec4(0, 1, 0, max(max(at(uv, 1., 0.), at(uv, -1., 0.)), max(at(uv, 0., 1.), at(uv, 0., -1.)))),"       \
           "    s2d_texel(uv), s2d_texel(uv).a)")

static s2d_effect padded_effect(s2d_context *gc, const char *source, float padding) {
    return s2d_effect_create(gc, program_from(gc, &(s2d_program_desc){.effect_source = source, .padding = padding}));
}

static int count_pixels(s2d_context *gc, s2d_color color) {
    s2d_image picture = take_picture(gc);
    int count = 0;
    for (int i = 0; i < picture.width * picture.height; i++)
        count += color_distance(picture.pixels[i], color) == 0;
    free_picture(&picture);
    return count;
}

/* 600 sprites from 40 textures of every kind that the atlas takes. */
static s2d_image draw_crowd(s2d_context *gc, const s2d_program_desc *desc, uint32_t *draw_calls) {
    random_source random = {7};
    s2d_texture textures[40];
    for (size_t i = 0; i < COUNT(textures); i++)
        textures[i] = noise_texture(gc, &random,
                                    (s2d_texture_desc){.width = i % 9 == 1 ? 256 : 3 + (int)i,
                                                       .height = i % 9 == 2 ? 256 : 45 - (int)i,
                                                       .filter = (s2d_filter)(i % 3),
                                                       .alpha = i % 4 ? S2D_ALPHA_STRAIGHT : S2D_ALPHA_DATA});
    const s2d_program program = program_from(gc, desc);
    for (int frame = 0; frame < 2; frame++) {
        start_frame(gc, 240, 200);
        s2d_set_program(gc, program);
        for (size_t i = 0; i < 600; i++) {
            const size_t row = i / 30;
            s2d_sprite sprite = sprite_over(gc, textures[i % 40], RECT((float)(i % 30) * 8, (float)row * 10, 7, 9));
            if (i % 7 < 3)
                sprite.source = RECT(1, 2, sprite.source.w - 1, i % 7 ? 3 : 2.5F);
            sprite.flip_x = i % 11 == 0;
            s2d_draw_sprite(gc, &sprite);
        }
    }
    s2d_flush(gc);
    *draw_calls = (uint32_t)s2d_get_stats(gc).draw_calls;
    return take_picture(gc);
}

TEST(an_effect_cannot_tell_that_the_atlas_serves_it) {
    const s2d_program_desc descs[] = {
        {.effect_source = EFFECT("", "s2d_texel(uv * 1.37 - 0.21)")},
        {.effect_source = EFFECT("", "vec4(uv, s2d_texture_size.x / 510.0 + s2d_texture_size.y / 510.0, 1.0)")},
        {.effect_source = EFFECT("", "vec4(s2d_source_rect.xy + s2d_source_rect.zw / 2.0, s2d_sprite_uv.x, 1.0)")},
        {.effect_source = OUTLINE, .padding = 1},
        {.fragment_source = "in vec2 uv; uniform sampler2D texture0; out vec4 color;\n"
                            "void main() { color = texture(texture0, uv + 1.0 / vec2(textureSize(texture0, 0))); }"},
    };
    for (size_t i = 0; i < COUNT(descs); i++) {
        uint32_t draw_calls = 0;
        s2d_context *plain = open_context(&(s2d_context_desc){.disable_atlas = true});
        s2d_image expected = draw_crowd(plain, &descs[i], &draw_calls);
        assert_true(draw_calls > 30);
        close_context(plain);
        s2d_image actual = draw_crowd(gc, &descs[i], &draw_calls);
        assert_int_equal(draw_calls, 1);
        expect_same_and_free(gc, actual, expected, 2);
    }
}

enum { SIDE = 20, ART = 12 };

/* Red art that grows bluer downward, at (x, 3) in a clear picture. Packed, it lies turned among white neighbours. */
static s2d_frame make_frame(s2d_context *gc, int x, bool is_packed, int quarter_turns, s2d_filter filter) {
    s2d_color texels[SIDE][SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        texels[i / SIDE][i % SIDE] = is_packed ? WHITE : CLEAR;
    for (int i = 0; i < ART * ART; i++) {
        int column = i % ART;
        int row = i / ART;
        for (int turn = 0; turn < quarter_turns; turn++) {
            const int turned_column = ART - 1 - row;
            row = column;
            column = turned_column;
        }
        texels[row + (is_packed ? 5 : 3)][column + (is_packed ? 1 : x)] = RGB(255, 0, (uint8_t)(i / ART * 20));
    }
    const s2d_rect whole = {0, 0, SIDE, SIDE};
    return (s2d_frame){.source = is_packed ? RECT(1, 5, ART, ART) : whole,
                       .trim = is_packed ? RECT((float)x, 3, ART, ART) : whole,
                       .size = {SIDE, SIDE},
                       .origin = {0.5F, 0.5F},
                       .texture = texture_from(gc, SIDE, SIDE, &texels[0][0], filter),
                       .rotated = quarter_turns % 2,
                       .upside_down = quarter_turns >= 2};
}

TEST(a_trimmed_frame_has_room_for_its_outline) {
    const s2d_frame frame = make_frame(gc, 4, true, 0, S2D_FILTER_NEAREST);
    s2d_set_effect(gc, effect_from(gc, OUTLINE));
    s2d_draw_frame(gc, frame, 30, 30);
    assert_int_equal(count_pixels(gc, GREEN), 4 * ART);
    start_frame(gc, 64, 64); /* with only its outline in view */
    s2d_set_effect(gc, effect_from(gc, OUTLINE));
    const s2d_sprite sprites[] = {sprite_over(gc, frame.texture, RECT(-900, 0, 1, 1)),
                                  s2d_frame_sprite(frame, VEC2(-6, 30), VEC2(1, 1), 0)};
    s2d_draw_sprites(gc, sprites, COUNT(sprites));
    assert_int_equal(count_pixels(gc, GREEN), ART);
}

static s2d_image draw_poses(s2d_context *gc, s2d_effect effect, s2d_frame frame) {
    const s2d_sprite sprites[] = {
        s2d_frame_sprite(frame, VEC2(32, 32), VEC2(2, 2), 0),
        s2d_frame_sprite(frame, VEC2(96, 32), VEC2(-2, 1), 0),
        s2d_frame_sprite(frame, VEC2(32, 96), VEC2(2, -2), atanf(1) * 2),
    };
    start_frame(gc, 128, 128);
    s2d_set_effect(gc, effect);
    s2d_draw_sprites(gc, sprites, COUNT(sprites));
    s2d_translate(gc, 64, 64);
    s2d_draw_sprite(gc, &sprites[0]);
    return take_picture(gc);
}

TEST(an_effect_cannot_tell_how_a_frame_was_packed) {
    const s2d_effect effects[] = {
        effect_from(gc, OUTLINE),
        padded_effect(gc, OUTLINE, 3),
        padded_effect(gc, EFFECT("", "vec4(s2d_sprite_uv * 0.5 + 0.25, s2d_texel(uv).a, 1.0)"), 2),
        effect_from(gc,
                    EFFECT("", "vec4(s2d_sprite_axes * vec2(0.2, 0.4) + 0.5, s2d_texel(uv).b * s2d_texel(uv).a, 1.0)")),
        effect_from(gc, "vec2 displace(vec2 at, vec2 uv) { return at + vec2(uv.x * 20.0, 0.0); }"),
    };
    for (int i = 0; i < 6 * (int)COUNT(effects); i++) {
        const int x = i % 2 ? 0 : 6; /* at 0 the art touches the picture's edge, which is then not clear */
        const s2d_filter filter = (s2d_filter)(i % 3);
        s2d_image expected = draw_poses(gc, effects[i / 6], make_frame(gc, x, false, 0, filter));
        for (int quarter_turns = 0; quarter_turns < 4; quarter_turns++) {
            s2d_image actual = draw_poses(gc, effects[i / 6], make_frame(gc, x, true, quarter_turns, filter));
            expect_same_picture(gc, &actual, &expected, 3);
            free_picture(&actual);
        }
        free_picture(&expected);
    }
}

TEST(padding_is_clear_all_round_whatever_the_source) {
    const s2d_color reds[16] = {RED, RED, RED, RED, RED, RED, RED, RED, RED, RED, RED, RED, RED, RED, RED, RED};
    const s2d_effect effect = padded_effect(gc, OUTLINE, 2);
    for (int i = 0; i < 10; i++) {
        const s2d_texture texture = s2d_texture_create(
            gc, &(s2d_texture_desc){4, 4, .pixels = reds, .wrap = i % 2 ? S2D_WRAP_REPEAT : S2D_WRAP_CLAMP});
        const s2d_vec2 sizes[] = {{4, 4}, {4, 4}, {2, 3}, {12, 8}, {6, 6}};
        const s2d_vec2 size = sizes[i / 2];
        s2d_sprite sprite = sprite_over(gc, texture, RECT(10, 10, size.x, size.y));
        sprite.source = i / 2 == 2 || i / 2 == 4 ? RECT(1, 1, 2, 3) : sprite.source;
        sprite.tiling = i / 2 >= 3 ? VEC2(3, 2) : sprite.tiling;
        sprite.flip_y = true;
        start_frame(gc, 64, 64);
        s2d_set_effect(gc, effect);
        for (int again = 0; again < 2; again++, sprite.position.x += 30) {
            if (i / 2 == 0)
                s2d_draw_texture(gc, texture, sprite.position.x, 10);
            else
                s2d_draw_sprite(gc, &sprite);
        }
        assert_int_equal(count_pixels(gc, RED), 2 * (int)(size.x * size.y));
        assert_int_equal(count_pixels(gc, GREEN), 4 * (int)(size.x + size.y));
    }
    start_frame(gc, 64, 64); /* but a panel's pieces would outline each other */
    s2d_set_effect(gc, effect);
    const s2d_nine_slice panel = s2d_nine_slice_of(gc, texture_from(gc, 4, 4, reds, S2D_FILTER_NEAREST), 1);
    s2d_draw_nine_slice(gc, &panel, RECT(8, 8, 20, 20));
    expect_only(gc, 8, 8, 20, 20, RED);

    const float bad[] = {-1, NAN, 5000};
    for (size_t i = 0; i < COUNT(bad); i++) {
        assert_int_equal(s2d_program_create(gc, &(s2d_program_desc){.effect_source = OUTLINE, .padding = bad[i]}).id,
                         0);
        expect_error(gc, S2D_ERROR_ARGUMENT, "padding");
    }
}

TEST(sprite_uv_starts_at_the_pictures_top_left) {
    s2d_sprite sprite = sprite_over(gc, texture_from(gc, 16, 8, NULL, S2D_FILTER_LINEAR), RECT(0, 0, 16, 16));
    sprite.source = RECT(4, 2, 8, 4);
    s2d_set_effect(gc, effect_from(gc, EFFECT("", "vec4(step(0.5, s2d_sprite_uv), 1.0, 1.0)")));
    s2d_draw_sprite(gc, &sprite);
    sprite.position.x = 16;
    sprite.flip_x = true;
    s2d_draw_sprite(gc, &sprite);
    s2d_fill_rect(gc, RECT(32, 0, 16, 16), WHITE);
    const s2d_vec2 notched[] = {{48, 0}, {64, 0}, {64, 16}, {48, 16}, {50, 8}};
    expect_draw_calls(gc, 1);
    expect_cells(gc, 8, "BMMBBM/CWWCCW");
    s2d_fill_polygon(gc, notched, COUNT(notched), WHITE);
    expect_pixel(gc, 60, 3, RGB(255, 0, 255), 0);
    expect_pixel(gc, 52, 12, RGB(0, 255, 255), 0);
}

/* Red is where the picture's right points, and green where its bottom does, each along the world's x and y by turns. */
TEST(the_axes_are_the_pictures_in_the_world) {
    const s2d_effect effect = effect_from(gc, EFFECT("", "vec4(s2d_sprite_axes * vec2(0.4, 0.2) + 0.5, 0.0, 1.0)"));
    const s2d_texture target = make_target(gc, 64, 32);
    for (int i = 0; i < 16; i++) {
        s2d_sprite sprite = sprite_over(gc, s2d_white_texture(gc), RECT(0, 0, 20, i & 2 ? -9 : 9));
        sprite.origin = VEC2(0.5F, 0.5F);
        sprite.rotation = 0.7F * (float)i;
        sprite.flip_x = i & 1;
        start_frame(gc, 32, 64);
        if (i & 4)
            s2d_push_target(gc, target);
        s2d_set_effect(gc, effect);
        s2d_translate(gc, 16, 16);
        s2d_rotate(gc, i & 8 ? 1.0F : 0.0F); /* a camera, which changes nothing */
        s2d_set_world(gc);
        s2d_draw_sprite(gc, &sprite);
        const s2d_vec2 own = {i & 1 ? -0.4F : 0.4F, i & 2 ? -0.2F : 0.2F};
        const float x = own.x * cosf(sprite.rotation) - own.y * sinf(sprite.rotation);
        const float y = own.x * sinf(sprite.rotation) + own.y * cosf(sprite.rotation);
        expect_pixel(gc, 16, 16, RGB((uint8_t)(x * 255 + 128), (uint8_t)(y * 255 + 128), 0), 2);
        if (i & 4)
            s2d_pop_target(gc);
    }
}

static void draw_a_little_of_everything(s2d_context *gc, s2d_texture texture) {
    const s2d_vec2 corners[] = {{2, 20}, {12, 18}, {14, 28}, {8, 23}, {3, 29}};
    const s2d_sprite sprites[] = {sprite_over(gc, texture, RECT(2, 2, 6, 6)),
                                  sprite_over(gc, texture, RECT(9, 2, 4, 6))};
    s2d_draw_sprites(gc, sprites, COUNT(sprites));
    s2d_draw_texture(gc, texture, 15, 3);
    s2d_fill_circle(gc, VEC2(24, 6), 4, RED);
    s2d_fill_rect(gc, RECT(2, 10, 8, 4), BLUE);
    s2d_fill_polygon(gc, corners, COUNT(corners), GREEN);
    s2d_draw_text(gc, "Hi", VEC2(16, 14), NULL);
}

TEST(displace_moves_everything_in_world_units_and_nothing_is_culled) {
    const s2d_texture texture = four_color_texture(gc);
    const s2d_effect still = effect_from(gc, EFFECT("", "s2d_texel(uv) * color"));
    const s2d_effect moving = effect_from(
        gc,
        EFFECT("uniform vec2 shift; const float one = 1.0; vec2 twice = shift * 2.0; vec2 size = s2d_texture_size;\n"
               "vec2 halved(vec2 v) { return v * one / 2.0; }\n"
               "vec4 look(vec2 uv) { if (dFdx(uv.x) > 1e9) discard; return s2d_texel(uv); }\n"
               "vec2 displace(vec2 position, vec2 data) { return position + halved(twice) + s2d_params.xy; }",
               "look(uv) * color * float(s2d_world_position.x < 40.0 && s2d_screen_position.x < 65.0)"));
    s2d_effect_set_vec2(gc, moving, "shift", -512, 0);
    s2d_image pictures[3];
    for (int i = 0; i < 3; i++) {
        start_frame(gc, 64, 64);
        s2d_scale(gc, 2, 2);
        s2d_set_world(gc);
        s2d_set_effect(gc, i == 0 ? still : moving);
        s2d_set_params(gc, 0, 256, 0, 0);
        if (i > 0)
            s2d_translate(gc, 512, -256);
        if (i == 2)
            s2d_begin_mesh(gc);
        draw_a_little_of_everything(gc, texture);
        if (i == 2)
            s2d_draw_mesh(gc, s2d_end_mesh(gc));
        pictures[i] = take_picture(gc);
    }
    expect_same_picture(gc, &pictures[1], &pictures[0], 2);
    expect_same_picture(gc, &pictures[2], &pictures[0], 2);
    for (int i = 0; i < 3; i++)
        free_picture(&pictures[i]);
}

TEST(displace_is_told_where_in_the_sprite_a_vertex_is) {
    s2d_set_effect(gc, effect_from(gc, "vec2 displace(vec2 at, vec2 uv) { return at + uv * vec2(8.0, 16.0); }"));
    draw_box(gc, RECT(8, 8, 8, 8), RED);
    expect_only(gc, 8, 8, 16, 24, RED);

    start_frame(gc, 64, 64); /* a helper of that name stays one */
    s2d_set_effect(gc, effect_from(gc, EFFECT("vec2 displace(vec2 a, vec2 b) { return a + b + 9.0; }",
                                              "s2d_texel(displace(uv, uv)) * color")));
    draw_box(gc, RECT(8, 8, 8, 8), RED);
    expect_only(gc, 8, 8, 8, 8, RED);
    const s2d_program_desc desc = {.effect_source = EFFECT("vec2 displace(vec2 at) { return at; }", "color")};
    assert_int_equal(s2d_program_create(gc, &desc).id, 0);
    expect_error(gc, S2D_ERROR_SHADER, "vec2 sprite_uv");
}

TEST(corner_colours_mix_as_without_an_effect) {
    const s2d_vec2 points[] = {{0, 0}, {64, 0}, {0, 64}};
    const s2d_color colors[] = {RED, RGBA(0, 255, 0, 0), RGBA(0, 0, 255, 100)};
    s2d_fill_triangle_colors(gc, points, colors);
    s2d_image plain = take_picture(gc);
    start_frame(gc, 64, 64);
    s2d_set_effect(gc, effect_from(gc, EFFECT("", "s2d_texel(uv) * color")));
    s2d_fill_triangle_colors(gc, points, colors);
    s2d_image under_effect = take_picture(gc);
    expect_same_and_free(gc, under_effect, plain, 1);

    s2d_set_effect(gc, effect_from(gc, EFFECT("", "vec4(color.rgb, 1.0)")));
    draw_box(gc, RECT(0, 0, 8, 8), RGBA(10, 128, 250, 0));
    expect_pixel(gc, 4, 4, RGB(10, 128, 250), 0);
}

TEST(additive_changes_across_a_triangle_as_without_an_effect) {
    const s2d_sprite_vertex flame[] = {{.position = {0, 0}, .color = RED, .additive = 255},
                                       {.position = {64, 0}, .color = RGBA(0, 255, 0, 60), .additive = 100},
                                       {.position = {0, 64}, .color = RGBA(0, 0, 255, 200)}};
    s2d_image pictures[2];
    for (int i = 0; i < 2; i++) {
        s2d_clear(gc, RGB(100, 100, 100));
        s2d_append_render_data(gc, &(s2d_render_data){.vertices = flame, .vertex_count = 3, .stride = sizeof *flame});
        pictures[i] = take_picture(gc);
        s2d_set_effect(gc, effect_from(gc, EFFECT("", "s2d_texel(uv) * color")));
    }
    expect_same_and_free(gc, pictures[1], pictures[0], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(an_effect_cannot_tell_that_the_atlas_serves_it),
        ENTRY(a_trimmed_frame_has_room_for_its_outline),
        ENTRY(an_effect_cannot_tell_how_a_frame_was_packed),
        ENTRY(padding_is_clear_all_round_whatever_the_source),
        ENTRY(sprite_uv_starts_at_the_pictures_top_left),
        ENTRY(the_axes_are_the_pictures_in_the_world),
        ENTRY(displace_moves_everything_in_world_units_and_nothing_is_culled),
        ENTRY(displace_is_told_where_in_the_sprite_a_vertex_is),
        ENTRY(corner_colours_mix_as_without_an_effect),
        ENTRY(additive_changes_across_a_triangle_as_without_an_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
