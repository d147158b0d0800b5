#include <simple2d/sprite_list.h>

#include "base/sort.h"
#include "context/batch.h"
#include "sprite/sprite.h"

enum { MAX_SPRITES = 1 << 24, CHUNK_SPRITES = 64 };

typedef S2DI_ARRAY(s2di_sort_entry) entries; /* by layer, then by depth */

typedef struct {
    s2d_vec4 value;
    bool is_given;
} own_params;

typedef struct {
    s2di_object object;
    s2d_sort sort;
    S2DI_ARRAY(s2d_sprite) sprites;
    entries order, spare;          /* as long as `sprites`; their own counts are unused */
    S2DI_ARRAY(own_params) params; /* up to the last sprite that has some */
    bool is_unsorted;
} sprite_list;

static void release_list(s2d_context *gc, void *object) {
    sprite_list *list = object;
    s2di_free(s2di_env_of(gc), list->sprites.items);
    s2di_free(s2di_env_of(gc), list->order.items);
    s2di_free(s2di_env_of(gc), list->spare.items);
    s2di_free(s2di_env_of(gc), list->params.items);
    s2di_free(s2di_env_of(gc), list);
}

static const s2di_object_type list_type = {"sprite list", release_list};

static bool comes_before(s2di_sort_entry a, s2di_sort_entry b) {
    return a.major != b.major ? a.major < b.major : a.minor < b.minor;
}

static void sort_list(sprite_list *list) {
    if (s2di_sort(list->order.items, list->spare.items, list->sprites.count) == list->spare.items) {
        const entries sorted = list->spare;
        list->spare = list->order;
        list->order = sorted;
    }
    list->is_unsorted = false;
}

s2d_sprite_list s2d_sprite_list_create(s2d_context *gc, s2d_sort sort) {
    if (!gc || !((unsigned)sort <= S2D_SORT_Y_UP || S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__,
                                                              "sort is %d. Use an S2D_SORT_ value.", (int)sort)))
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

/* NULL unless the list has room for the sprite. */
S2DI_INLINE sprite_list *get_to_add(s2d_context *gc, const char *call, s2d_sprite_list list, const s2d_sprite *sprite) {
    sprite_list *self = s2di_object_get(gc, call, &list_type, list.id);
    return self && S2DI_REQUIRE(s2di_env_of(gc), call, sprite) && make_room(s2di_env_of(gc), call, self) ? self : NULL;
}

S2DI_INLINE void add(sprite_list *self, const s2d_sprite *sprite, int32_t layer) {
    const size_t index = self->sprites.count++;
    const float y = self->sort == S2D_SORT_Y_UP ? -sprite->position.y : sprite->position.y;
    const s2di_sort_entry item = {(uint32_t)((int64_t)layer - INT32_MIN),
                                  self->sort == S2D_SORT_LAYER ? 0 : s2di_ordered_bits(y), (uint32_t)index};
    self->is_unsorted = self->is_unsorted || (index > 0 && comes_before(item, self->order.items[index - 1]));
    self->order.items[index] = item;
    self->sprites.items[index] = *sprite;
}

void s2d_sprite_list_add(s2d_context *gc, s2d_sprite_list list, const s2d_sprite *sprite, int32_t layer) {
    sprite_list *self = get_to_add(gc, __func__, list, sprite);
    if (self)
        add(self, sprite, layer);
}

void s2d_sprite_list_add_with_params(s2d_context *gc, s2d_sprite_list list, const s2d_sprite *sprite, int32_t layer,
                                     s2d_vec4 params) {
    sprite_list *self = get_to_add(gc, __func__, list, sprite);
    if (!self || !S2DI_RESERVE(s2di_env_of(gc), __func__, self->params, self->sprites.count + 1))
        return;
    while (self->params.count < self->sprites.count)
        self->params.items[self->params.count++].is_given = false;
    self->params.items[self->params.count++] = (own_params){params, true};
    add(self, sprite, layer);
}

void s2d_sprite_list_clear(s2d_context *gc, s2d_sprite_list list) {
    sprite_list *self = s2di_object_get(gc, __func__, &list_type, list.id);
    if (!self)
        return;
    self->sprites.count = self->params.count = 0;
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
    s2d_vec4 params[CHUNK_SPRITES];
    s2d_vec4 current_params;
    s2di_v4_store(&current_params, s2di_params_of(gc));
    const bool has_params = self->params.count > 0;
    for (size_t first = 0; first < self->sprites.count; first += CHUNK_SPRITES) {
        const size_t count = S2DI_MIN(self->sprites.count - first, (size_t)CHUNK_SPRITES);
        for (size_t i = 0; i < count; i++)
            chunk[i] = self->sprites.items[self->order.items[first + i].index];
        for (size_t i = 0; has_params && i < count; i++) {
            const size_t index = self->order.items[first + i].index;
            const bool is_given = index < self->params.count && self->params.items[index].is_given;
            params[i] = is_given ? self->params.items[index].value : current_params;
        }
        s2di_draw_sprites(gc, __func__, chunk, has_params ? params : NULL, count);
    }
}
