#include <simple2d/sprite_list.h>

#include "core/batch.h"
#include "draw/sprite.h"

enum { MAX_SPRITES = 1 << 24, FEW_SPRITES = 48, CHUNK_SPRITES = 64, DIGITS = 256 };

typedef struct {
    uint32_t layer, depth; /* both in unsigned order */
    uint32_t sprite;
} entry;

typedef S2DI_ARRAY(entry) entries;

typedef struct {
    s2di_object object;
    s2d_sort sort;
    S2DI_ARRAY(s2d_sprite) sprites;
    entries order, spare; /* as long as `sprites`; their own counts are unused */
    bool is_unsorted;
} sprite_list;

static void release_list(s2d_context *gc, void *object) {
    sprite_list *list = object;
    s2di_free(&gc->env, list->sprites.items);
    s2di_free(&gc->env, list->order.items);
    s2di_free(&gc->env, list->spare.items);
    s2di_free(&gc->env, list);
}

static const s2di_object_type list_type = {"sprite list", release_list};

static const uint32_t sign_bit = 0x80000000U;

static uint32_t ordered_bits(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return value < 0 ? ~bits : bits | sign_bit; /* -0 ties with 0 */
}

static uint64_t key_of(entry item) {
    return (uint64_t)item.layer << 32 | item.depth;
}

static void insertion_sort(entry *items, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const entry item = items[i];
        size_t place = i;
        for (; place > 0 && key_of(items[place - 1]) > key_of(item); place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
}

static void sort_by_byte(const entry *from, entry *to, size_t count, int shift) {
    uint32_t places[DIGITS] = {0};
    for (size_t i = 0; i < count; i++)
        places[(uint8_t)(key_of(from[i]) >> shift)]++;
    for (uint32_t digit = 0, total = 0; digit < DIGITS; digit++) {
        total += places[digit];
        places[digit] = total - places[digit];
    }
    for (size_t i = 0; i < count; i++)
        to[places[(uint8_t)(key_of(from[i]) >> shift)]++] = from[i];
}

/* A radix sort, because it is stable and takes linear time. It skips the bytes that all keys share. */
static void sort_list(sprite_list *list) {
    const size_t count = list->sprites.count;
    list->is_unsorted = false;
    if (count <= FEW_SPRITES) {
        insertion_sort(list->order.items, count);
        return;
    }
    uint64_t varying = 0;
    for (size_t i = 1; i < count; i++)
        varying |= key_of(list->order.items[i]) ^ key_of(list->order.items[0]);
    for (int shift = 0; shift < 64; shift += 8) {
        if ((uint8_t)(varying >> shift) == 0)
            continue;
        sort_by_byte(list->order.items, list->spare.items, count, shift);
        const entries sorted = list->spare;
        list->spare = list->order;
        list->order = sorted;
    }
}

s2d_sprite_list s2d_sprite_list_create(s2d_context *gc, s2d_sort sort) {
    if (!gc || !((unsigned)sort <= S2D_SORT_Y_UP ||
                 S2DI_FAIL(&gc->env, S2D_ERROR_ARGUMENT, __func__, "sort is %d. Use an S2D_SORT_ value.", (int)sort)))
        return (s2d_sprite_list){0};
    sprite_list *list = s2di_object_create(gc, __func__, &list_type, sizeof *list);
    if (!list)
        return (s2d_sprite_list){0};
    list->sort = sort;
    return (s2d_sprite_list){list->object.id};
}

void s2d_sprite_list_destroy(s2d_context *gc, s2d_sprite_list list) {
    s2di_object_destroy_by_id(gc, __func__, &list_type, list.id);
}

static bool make_room(s2di_env *env, const char *call, sprite_list *list) {
    const size_t needed = list->sprites.count + 1;
    if (needed > MAX_SPRITES)
        return S2DI_FAIL(env, S2D_ERROR_LIMIT, call, "the list holds %d sprites. Clear it each frame.", MAX_SPRITES);
    return S2DI_RESERVE(env, call, list->sprites, needed) && S2DI_RESERVE(env, call, list->order, needed) &&
           S2DI_RESERVE(env, call, list->spare, needed);
}

void s2d_sprite_list_add(s2d_context *gc, s2d_sprite_list list, const s2d_sprite *sprite, int32_t layer) {
    sprite_list *self = s2di_object_get(gc, __func__, &list_type, list.id);
    if (!self || !S2DI_REQUIRE(&gc->env, __func__, sprite) || !make_room(&gc->env, __func__, self))
        return;
    const size_t index = self->sprites.count++;
    const float y = self->sort == S2D_SORT_Y_UP ? -sprite->position.y : sprite->position.y;
    const entry item = {(uint32_t)layer ^ sign_bit, self->sort == S2D_SORT_LAYER ? 0 : ordered_bits(y),
                        (uint32_t)index};
    self->is_unsorted = self->is_unsorted || (index > 0 && key_of(item) < key_of(self->order.items[index - 1]));
    self->order.items[index] = item;
    self->sprites.items[index] = *sprite;
}

void s2d_sprite_list_clear(s2d_context *gc, s2d_sprite_list list) {
    sprite_list *self = s2di_object_get(gc, __func__, &list_type, list.id);
    if (!self)
        return;
    self->sprites.count = 0;
    self->is_unsorted = false;
}

size_t s2d_sprite_list_count(s2d_context *gc, s2d_sprite_list list) {
    const sprite_list *self = s2di_object_get(gc, __func__, &list_type, list.id);
    return self ? self->sprites.count : 0;
}

void s2d_draw_sprite_list(s2d_context *gc, s2d_sprite_list list) {
    sprite_list *self = s2di_object_get(gc, __func__, &list_type, list.id);
    if (!self || !s2di_can_draw(gc, __func__))
        return;
    if (self->is_unsorted)
        sort_list(self);
    s2d_sprite chunk[CHUNK_SPRITES];
    for (size_t first = 0; first < self->sprites.count; first += CHUNK_SPRITES) {
        const size_t count = S2DI_MIN(self->sprites.count - first, (size_t)CHUNK_SPRITES);
        for (size_t i = 0; i < count; i++)
            chunk[i] = self->sprites.items[self->order.items[first + i].sprite];
        s2di_draw_sprites(gc, __func__, chunk, NULL, count);
    }
}
