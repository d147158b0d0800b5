#include <stdlib.h>

#include "support/fixtures.h"

typedef struct {
    s2d_sprite sprite;
    int32_t layer;
    float depth;
    size_t added;
} item;

static int compare_items(const void *left, const void *right) {
    const item *a = left;
    const item *b = right;
    if (a->layer != b->layer)
        return a->layer < b->layer ? -1 : 1;
    if (a->depth != b->depth)
        return a->depth < b->depth ? -1 : 1;
    return a->added < b->added ? -1 : 1;
}

static item random_item(s2d_context *gc, random_source *random, s2d_sort sort, size_t added) {
    static const int32_t layers[] = {INT32_MIN, -1, 0, 0, 0, 300, INT32_MAX};
    item made = {s2d_sprite_of(gc, s2d_white_texture(gc)), layers[random_below(random, COUNT(layers))], 0, added};
    made.sprite.size = VEC2(24, 24);
    made.sprite.position.x = (float)random_below(random, 50);
    made.sprite.position.y = (float)(random_below(random, 20) - 4) * (added % 2 ? 2.5F : -0.75F);
    made.sprite.color = random_color(random);
    made.depth = sort == S2D_SORT_LAYER ? 0 : sort == S2D_SORT_Y ? made.sprite.position.y : -made.sprite.position.y;
    return made;
}

static void expect_sorted_picture(s2d_context *gc, s2d_sprite_list list, item *items, size_t count) {
    s2d_clear(gc, BLACK);
    s2d_draw_sprite_list(gc, list);
    s2d_image actual = take_picture(gc);
    s2d_clear(gc, BLACK);
    qsort(items, count, sizeof *items, compare_items);
    for (size_t i = 0; i < count; i++)
        s2d_draw_sprite(gc, &items[i].sprite);
    s2d_image expected = take_picture(gc);
    expect_same_and_free(gc, actual, expected, 0);
}

TEST(it_draws_as_a_stable_sort_would) {
    static const size_t counts[] = {0, 1, 7, 48, 49, 130, 400};
    static item items[400];
    random_source random = {9};
    for (int sort = S2D_SORT_LAYER; sort <= S2D_SORT_Y_UP; sort++) {
        const s2d_sprite_list list = s2d_sprite_list_create(gc, (s2d_sort)sort);
        for (size_t round = 0, count = 0; round < COUNT(counts); round++) {
            /* Some rounds add to a list that was already sorted. */
            if (round == 5) {
                s2d_sprite_list_clear(gc, list);
                count = 0;
            }
            for (; count < counts[round]; count++) {
                items[count] = random_item(gc, &random, (s2d_sort)sort, count);
                s2d_sprite_list_add(gc, list, &items[count].sprite, items[count].layer);
            }
            assert_int_equal(s2d_sprite_list_count(gc, list), count);
            expect_sorted_picture(gc, list, items, count);
        }
    }
}

TEST(it_shares_the_batch_and_the_state) {
    const s2d_sprite_list list = s2d_sprite_list_create(gc, S2D_SORT_Y);
    s2d_sprite sprite = s2d_sprite_of(gc, s2d_white_texture(gc));
    sprite.color = RED;
    s2d_sprite_list_add(gc, list, &sprite, 0);
    s2d_set_blend(gc, S2D_BLEND_ADD);
    s2d_translate(gc, 8, 8);
    draw_box(gc, RECT(0, 0, 1, 1), BLUE);
    s2d_draw_sprite_list(gc, list);
    expect_draw_calls(gc, 1);
    expect_pixel(gc, 8, 8, RGB(255, 0, 255), 0);
}

TEST(params_are_sorted_with_their_sprites) {
    const s2d_sprite_list list = s2d_sprite_list_create(gc, S2D_SORT_LAYER);
    s2d_set_effect(gc, effect_from(gc, EFFECT("", "s2d_params")));
    for (int round = 0; round < 2; round++) {
        s2d_sprite_list_clear(gc, list);
        for (int i = 0; i < 200; i++) {
            const s2d_sprite sprite = sprite_over(gc, s2d_white_texture(gc), RECT((float)(i % 4), 0, 1, 1));
            if (i % 2 == round)
                s2d_sprite_list_add_with_params(gc, list, &sprite, -i,
                                                (s2d_vec4){i < 2 ? 1.0F : 0, i / 2 == 1 ? 1.0F : 0, 0, 1});
            else
                s2d_sprite_list_add(gc, list, &sprite, -i);
        }
        s2d_set_params(gc, 0, 0, 1, 1);
        s2d_draw_sprite_list(gc, list);
        draw_box(gc, RECT(4, 0, 1, 1), WHITE);
        expect_cells(gc, 1, round ? "BRBGB" : "RBGBB");
    }
    expect_draw_calls(gc, 2);
    s2d_sprite_list_add_with_params(gc, list, NULL, 0, (s2d_vec4){0});
    expect_error(gc, S2D_ERROR_ARGUMENT, "sprite is NULL");
    s2d_sprite_list_add_with_params(gc, (s2d_sprite_list){1}, &(s2d_sprite){0}, 0, (s2d_vec4){0});
    expect_error(gc, S2D_ERROR_HANDLE, "s2d_sprite_list_add_with_params");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(it_draws_as_a_stable_sort_would),
        ENTRY(params_are_sorted_with_their_sprites),
        ENTRY(it_shares_the_batch_and_the_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
