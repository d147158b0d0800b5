/* The atlas cache saves draw calls, and nothing else about it shows. */
#include "texture/atlas.h"
#include "support/fixtures.h"

enum { TEXTURES = 48, FRAMES = 6 };

static s2d_texture small_texture(s2d_context *gc, random_source *random) {
    s2d_texture_desc desc = {.width = 1 + random_below(random, 40)};
    desc.height = 1 + random_below(random, 40);
    desc.filter = (s2d_filter)random_below(random, 2);
    desc.alpha = random_below(random, 8) ? S2D_ALPHA_STRAIGHT : S2D_ALPHA_DATA;
    desc.render_target = random_below(random, 6) == 0;
    return noise_texture(gc, random, desc);
}

typedef enum { WHOLE, PARTS, FRACTIONS, OUTSIDE, TILED, EFFECTS, CHANGES, SCENE_COUNT } scene;

static s2d_rect pick_source(random_source *random, s2d_rect whole, scene kind) {
    s2d_rect source = {(float)random_below(random, (int)whole.w), 0, 0, 0};
    source.y = (float)random_below(random, (int)whole.h);
    source.w = (float)(1 + random_below(random, (int)(whole.w - source.x)));
    source.h = (float)(1 + random_below(random, (int)(whole.h - source.y)));
    if (kind == FRACTIONS)
        return RECT(source.x + 0.25F, source.y + 0.5F, source.w - 0.5F, source.h - 0.5F);
    if (kind == OUTSIDE)
        return RECT(source.x - 3, source.y, whole.w, source.h + 5);
    return kind == WHOLE || random_below(random, 3) == 0 ? whole : source;
}

static void change(s2d_context *gc, random_source *random, s2d_texture *texture) {
    const int choice = random_below(random, 6);
    const s2d_color color = random_color(random);
    const s2d_vec2 size = s2d_texture_size(gc, *texture);
    if (choice == 0) {
        s2d_texture_update(gc, *texture, (int)size.x - 1, 0, 1, 1, &color);
    } else if (choice == 1) {
        s2d_texture_set_filter(gc, *texture, color.r % 2);
    } else if (choice == 2) {
        s2d_texture_set_filter(gc, *texture, S2D_FILTER_LINEAR);
        s2d_texture_set_wrap(gc, *texture, S2D_WRAP_REPEAT);
    } else if (choice == 3) {
        s2d_texture_resize(gc, *texture, 1 + color.r % 40, 1 + color.g % 40);
    } else if (choice == 4) {
        s2d_texture_destroy(gc, *texture);
        *texture = small_texture(gc, random);
    } else {
        s2d_push_target(gc, *texture);
        if (s2d_take_error(gc).code == S2D_OK)
            s2d_clear(gc, color);
        s2d_pop_target(gc);
    }
}

/* Each sprite has a cell to itself, or nearly, so that one does not hide another. */
static void draw_scene(s2d_context *gc, scene kind, s2d_image pictures[FRAMES]) {
    random_source random = {kind};
    s2d_texture textures[TEXTURES];
    for (size_t i = 0; i < TEXTURES; i++)
        textures[i] = small_texture(gc, &random);
    const s2d_effect effect =
        effect_from(gc, EFFECT("", "s2d_texel(uv.yx) * vec4(uv, s2d_texture_size.x / 40.0, 1.0)"));
    for (int frame = 0; frame < FRAMES; frame++) {
        start_frame(gc, 256, 256);
        for (int cell = 0; cell < 64; cell++) {
            s2d_texture *texture = &textures[random_below(&random, TEXTURES)];
            s2d_sprite sprite = s2d_sprite_of(gc, *texture);
            const int row = cell / 8;
            sprite.source = pick_source(&random, sprite.source, kind);
            sprite.position.x = (float)(cell % 8 * 32) + (frame % 2 ? random_between(&random, 0, 1) : 0.5F);
            sprite.position.y = (float)(row * 32);
            sprite.size = frame % 3 ? VEC2(random_between(&random, 4, 31), 30) : VEC2(sprite.source.w, sprite.source.h);
            sprite.rotation = frame == FRAMES - 1 ? 0.2F : 0;
            sprite.flip_x = random_below(&random, 2);
            sprite.tiling = kind == TILED ? VEC2(2.5F, 2) : VEC2(0, 0);
            if (kind == EFFECTS && cell % 16 == 8)
                s2d_set_effect(gc, effect);
            else if (cell % 16 == 0)
                s2d_reset_program(gc);
            s2d_draw_sprite(gc, &sprite);
            if (kind == CHANGES && cell % 4 == 0)
                change(gc, &random, texture);
        }
        pictures[frame] = take_picture(gc);
    }
}

/* With few slots, because llvmpipe compiles a shader for each mix of filters and wraps that it meets. */
static void pictures_equal_those_with_the_cache_off(void **state) {
    (void)state;
    s2d_context *gc = open_context(&(s2d_context_desc){.texture_slots = 2});
    s2d_context *uncached = open_context(&(s2d_context_desc){.texture_slots = 1, .disable_atlas = true});
    for (scene kind = 0; kind < SCENE_COUNT; kind++) {
        s2d_image actual[FRAMES];
        s2d_image expected[FRAMES];
        draw_scene(gc, kind, actual);
        draw_scene(uncached, kind, expected);
        for (int frame = 0; frame < FRAMES; frame++) {
            expect_same_and_free(gc, actual[frame], expected[frame], 1);
        }
    }
    close_context(uncached);
    close_context(gc);
}

static void draw_numbered(s2d_context *gc, const s2d_texture *textures, size_t count) {
    start_frame(gc, (int)count, 4);
    for (size_t i = 0; i < count; i++)
        draw_stretched(gc, textures[i], RECT((float)i, 0, 1, 4));
}

TEST(hundreds_of_small_textures_take_one_draw_call) {
    s2d_texture textures[256];
    make_numbered_textures(gc, textures, COUNT(textures));
    for (int frame = 0; frame < 3; frame++) {
        draw_numbered(gc, textures, COUNT(textures));
        expect_numbered_columns(gc, COUNT(textures), 4);
    }
    expect_draw_calls(gc, 1);
}

static void without_the_cache_each_texture_takes_a_slot(void **state) {
    (void)state;
    s2d_context *gc = open_context(&(s2d_context_desc){.disable_atlas = true});
    s2d_texture textures[64];
    make_numbered_textures(gc, textures, COUNT(textures));
    for (int frame = 0; frame < 3; frame++)
        draw_numbered(gc, textures, COUNT(textures));
    expect_draw_calls(gc, 4);
    close_context(gc);
}

static size_t count_pages(const s2d_context *gc) {
    size_t pages = 0;
    size_t position = 0;
    for (const s2di_texture *texture; (texture = s2di_pool_next(s2di_textures_of(gc), &position));)
        pages += texture->gl.width == S2DI_ATLAS_PAGE_SIZE;
    return pages;
}

/* Draws each as one pixel, and returns how many of them moved in or out of a page, or within one. */
static int draw_and_count_moves(s2d_context *gc, const s2d_texture *textures, size_t count) {
    int moves = 0;
    static s2di_atlas_entry before[256];
    for (size_t i = 0; i < count; i++)
        before[i] = s2di_texture_get(gc, "test", textures[i])->atlas;
    draw_numbered(gc, textures, count);
    for (size_t i = 0; i < count; i++) {
        const s2di_atlas_entry *now = &s2di_texture_get(gc, "test", textures[i])->atlas;
        moves += now->page != before[i].page || now->x != before[i].x || now->y != before[i].y;
    }
    return moves;
}

TEST(more_than_fits_stays_bounded_and_does_not_thrash) {
    s2d_texture textures[160];
    for (size_t i = 0; i < COUNT(textures); i++)
        textures[i] = texture_from(gc, 250, 250, NULL, S2D_FILTER_LINEAR);
    int late_moves = 0;
    for (int frame = 0; frame < 200; frame++)
        late_moves += draw_and_count_moves(gc, textures, COUNT(textures)) * (frame > 2);
    assert_int_equal(late_moves, 0);
    assert_in_range(count_pages(gc), 1, 8);

    for (size_t i = 0; i < COUNT(textures); i++)
        s2d_texture_destroy(gc, textures[i]);
    for (int frame = 0; frame < 200; frame++)
        start_frame(gc, 1, 1);
    assert_in_range(count_pages(gc), 0, 1);
}

/* Five times what the pages hold passes through them, beside textures that stay. */
TEST(textures_that_come_and_go_leave_room_for_the_next) {
    random_source random = {4};
    s2d_texture textures[48];
    make_numbered_textures(gc, textures, COUNT(textures));
    int moves = 0;
    uint32_t most_draw_calls = 0;
    enum { FRAMES_OF_CHURN = 2500 };
    for (int frame = 0; frame < FRAMES_OF_CHURN; frame++) {
        s2d_texture *replaced = &textures[16 + random_below(&random, 32)];
        s2d_texture_destroy(gc, *replaced);
        const int width = 60 + random_below(&random, 140);
        *replaced = texture_from(gc, width, 60 + random_below(&random, 140), NULL, S2D_FILTER_LINEAR);
        moves += draw_and_count_moves(gc, textures, COUNT(textures));
        s2d_flush(gc);
        most_draw_calls = S2DI_MAX(most_draw_calls, s2d_get_stats(gc).draw_calls);
    }
    expect_numbered_columns(gc, 16, 4);
    assert_int_equal(most_draw_calls, 1);
    assert_in_range(moves, FRAMES_OF_CHURN, 3 * FRAMES_OF_CHURN);
    assert_in_range(count_pages(gc), 1, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_equal_those_with_the_cache_off),
        ENTRY(hundreds_of_small_textures_take_one_draw_call),
        cmocka_unit_test(without_the_cache_each_texture_takes_a_slot),
        ENTRY(more_than_fits_stays_bounded_and_does_not_thrash),
        ENTRY(textures_that_come_and_go_leave_room_for_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
