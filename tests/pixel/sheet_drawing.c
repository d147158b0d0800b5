/* The quick ways to find and draw a sheet's frames agree with the plain ones. */
#include <math.h>
#include <stdio.h>

#include "support/fixtures.h"

enum { FRAMES = 40 };

/* Frames that lie all four ways, are trimmed, and last from a millisecond to seconds. */
static s2d_sheet random_sheet(s2d_context *gc, random_source *random) {
    char json[FRAMES * 256];
    size_t used = 0;
    for (int i = 0; i < FRAMES; i++) {
        const int width = 1 + random_below(random, 7);
        const int height = 1 + random_below(random, 7);
        const int left = random_below(random, 4);
        const int milliseconds = 1 << random_below(random, 12);
        used += (size_t)snprintf(json + used, sizeof json - used,
                                 "%s{\"frame\":{\"x\":%d,\"y\":3,\"w\":%d,\"h\":%d},\"rotated\":%s,\"duration\":%d,"
                                 "\"spriteSourceSize\":{\"x\":%d,\"y\":1,\"w\":%d,\"h\":%d},"
                                 "\"sourceSize\":{\"w\":12,\"h\":8},\"pivot\":{\"x\":0.25,\"y\":1}}%s",
                                 i ? "," : "{\"frames\":[", i, width, height, i % 2 ? "true" : "false", milliseconds,
                                 left, width, height, i == FRAMES - 1 ? "]}" : "");
    }
    const s2d_texture_desc desc = {.width = 50, .height = 12, .filter = S2D_FILTER_NEAREST};
    return s2d_sheet_load_memory(gc, json, used, noise_texture(gc, random, desc));
}

TEST(each_frame_shows_from_its_start_to_its_end) {
    const s2d_sheet sheet = random_sheet(gc, &(random_source){1});
    const s2d_animation all = s2d_sheet_add_animation(gc, sheet, NULL);
    double start = 0;
    for (size_t step = 0; step < (size_t)3 * FRAMES; step++) {
        const double seconds = s2d_sheet_frame(gc, sheet, step % FRAMES).seconds;
        for (int part = 0; part < 10; part++)
            assert_int_equal(s2d_animation_frame(gc, all, start + seconds * part / 10).index, step % FRAMES);
        start += seconds;
    }
}

/* Walks there and back, or round again, a frame at a time. */
TEST(an_animation_rests_where_its_last_pass_ends) {
    random_source random = {2};
    const s2d_sheet sheet = random_sheet(gc, &random);
    for (int round = 0; round < 200; round++) {
        const int count = 2 + random_below(&random, FRAMES - 1);
        const bool is_ping_pong = round % 2;
        const s2d_animation_desc desc = {.count = (size_t)count,
                                         .playback = is_ping_pong ? S2D_PLAY_PING_PONG : S2D_PLAY_FORWARD,
                                         .frame_seconds = round % 3 ? 0 : 0.07F,
                                         .repeats = 1 + (uint32_t)random_below(&random, 5)};
        const s2d_animation animation = s2d_sheet_add_animation(gc, sheet, &desc);
        double start = 0;
        int frame = 0;
        int direction = 1;
        for (uint32_t passes = 0;; frame = (frame + direction) % count) {
            const double seconds = round % 3 ? s2d_sheet_frame(gc, sheet, (size_t)frame).seconds : desc.frame_seconds;
            assert_int_equal(s2d_animation_frame(gc, animation, start).index, frame);
            assert_int_equal(s2d_animation_frame(gc, animation, start + 0.9 * seconds).index, frame);
            start += seconds;
            const bool ends_a_pass = frame == (direction > 0 ? count - 1 : 0);
            if (ends_a_pass && ++passes == desc.repeats)
                break;
            direction = ends_a_pass && is_ping_pong ? -direction : direction;
        }
        const double later[] = {start, start + 0.3, 7 * start, 1e12, 1e308};
        for (size_t i = 0; i < COUNT(later); i++)
            assert_int_equal(s2d_animation_frame(gc, animation, later[i]).index, frame);
    }
}

TEST(an_animation_plays_by_a_clock_that_counts_from_1970) {
    const s2d_sheet sheet = random_sheet(gc, &(random_source){1});
    const s2d_animation blink =
        s2d_sheet_add_animation(gc, sheet, &(s2d_animation_desc){.count = 2, .frame_seconds = 0.1F});
    assert_int_not_equal(s2d_animation_frame(gc, blink, 1.8e9).index,
                         s2d_animation_frame(gc, blink, 1.8e9 + 0.1).index);
}

static void expect_frames_like_sprites(s2d_context *gc, s2d_sheet sheet, s2d_program program, s2d_transform view) {
    const s2d_animation all = s2d_sheet_add_animation(gc, sheet, &(s2d_animation_desc){.frame_seconds = 1});
    s2d_image pictures[2];
    for (int as_sprites = 0; as_sprites < 2; as_sprites++) {
        random_source random = {3};
        start_frame(gc, 128, 64);
        s2d_set_program(gc, program);
        s2d_set_params(gc, 0, 0, 0.25F, 0.25F);
        s2d_apply_transform(gc, view);
        for (int i = 0; i < 2 * FRAMES; i++) {
            const s2d_vec2 position = {(float)(i % 10 * 14), floorf((float)i / 10) * 9};
            const bool is_animated = i >= FRAMES;
            const s2d_vec2 scale = is_animated ? VEC2(i % 3 ? -2 : 1, i % 5 ? 1 : -1) : VEC2(1, 1);
            s2d_frame frame = s2d_animation_frame(gc, all, i);
            frame.upside_down = !is_animated && i % 4 >= 2;
            s2d_sprite sprite = s2d_frame_sprite(frame, position, scale, 0);
            sprite.color = is_animated ? random_color(&random) : WHITE;
            if (as_sprites)
                s2d_draw_sprite(gc, &sprite);
            else if (is_animated)
                s2d_draw_animation(gc, all, i, position, scale, sprite.color);
            else
                s2d_draw_frame(gc, frame, position.x, position.y);
        }
        pictures[as_sprites] = take_picture(gc);
    }
    expect_same_and_free(gc, pictures[0], pictures[1], 0);
}

TEST(a_frame_is_drawn_as_its_sprite_is) {
    /* It shows how far a sprite grew, and which way up it is. */
    const char *source =
        "vec4 effect(vec4 color, vec2 uv) {"
        "  return s2d_texel(uv) * color + s2d_params + vec4(step(0.3, s2d_sprite_uv) / 4.0, 0.0, 0.0); }";
    const s2d_program programs[] = {s2d_sprite_program(gc),
                                    s2d_program_create(gc, &(s2d_program_desc){.effect_source = source}),
                                    s2d_program_create(gc, &(s2d_program_desc){.effect_source = source, .padding = 1})};
    const s2d_sheet packed = random_sheet(gc, &(random_source){2});
    const s2d_sheet grid = s2d_sheet_from_grid(gc, s2d_sheet_frame(gc, packed, 0).texture,
                                               &(s2d_grid_desc){.frame_width = 4, .frame_height = 4});
    const s2d_transform views[] = {{1, 0, 0, 1, 0, 0}, {0, 1, -1, 0, 100, -30}};
    for (size_t i = 0; i < COUNT(programs) * COUNT(views); i++) {
        expect_frames_like_sprites(gc, packed, programs[i / COUNT(views)], views[i % COUNT(views)]);
        expect_frames_like_sprites(gc, grid, programs[i / COUNT(views)], views[i % COUNT(views)]);
    }
}

static void change_something(s2d_context *gc, s2d_texture texture, int round) {
    if (round == 1)
        s2d_set_blend(gc, S2D_BLEND_ADD);
    else if (round == 2)
        s2d_rotate(gc, 0.125F);
    else if (round == 3)
        s2d_translate(gc, -60, 0);
    else if (round == 4)
        s2d_texture_set_filter(gc, texture, S2D_FILTER_LINEAR);
    else if (round == 5) { /* so that half the frames leave it */
        s2d_texture_resize(gc, texture, 20, 8);
        s2d_color texels[20 * 8];
        random_source random = {5};
        for (size_t i = 0; i < sizeof texels / sizeof *texels; i++)
            texels[i] = random_color(&random);
        s2d_texture_update(gc, texture, 0, 0, 20, 8, texels);
    }
}

TEST(frames_that_are_drawn_again_follow_every_change) {
    s2d_image pictures[2];
    for (int as_sprites = 0; as_sprites < 2; as_sprites++) {
        const s2d_texture_desc desc = {.width = 40, .height = 8, .filter = S2D_FILTER_NEAREST, .render_target = true};
        const s2d_texture texture = noise_texture(gc, &(random_source){4}, desc);
        const s2d_sheet sheet = s2d_sheet_from_grid(gc, texture, &(s2d_grid_desc){10, 8, .frame_seconds = 1});
        const s2d_animation all = s2d_sheet_add_animation(gc, sheet, NULL);
        start_frame(gc, 128, 80);
        for (int round = 0; round < 6; round++) {
            s2d_push_transform(gc);
            change_something(gc, texture, round);
            for (int i = 0; i < 12; i++) {
                const s2d_vec2 position = {(float)i * 10, (float)round * 12};
                const s2d_sprite sprite = s2d_frame_sprite(s2d_animation_frame(gc, all, i), position, VEC2(1, 1), 0);
                if (as_sprites)
                    s2d_draw_sprite(gc, &sprite);
                else
                    s2d_draw_animation(gc, all, i, position, VEC2(1, 1), WHITE);
            }
            s2d_pop_transform(gc);
        }
        pictures[as_sprites] = take_picture(gc);
    }
    expect_same_and_free(gc, pictures[0], pictures[1], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(each_frame_shows_from_its_start_to_its_end),          ENTRY(an_animation_rests_where_its_last_pass_ends),
        ENTRY(an_animation_plays_by_a_clock_that_counts_from_1970), ENTRY(a_frame_is_drawn_as_its_sprite_is),
        ENTRY(frames_that_are_drawn_again_follow_every_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
