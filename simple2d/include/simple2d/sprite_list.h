/* A list that sorts sprites before it draws them. The context itself never reorders anything. */
#ifndef S2D_SPRITE_LIST_H
#define S2D_SPRITE_LIST_H

#include <simple2d/sprite.h>

typedef struct {
    uint64_t id;
} s2d_sprite_list;

/* Lower layers are always drawn first, and sprites that tie stay in the order they were added. */
typedef enum {
    S2D_SORT_LAYER,
    S2D_SORT_Y,    /* within a layer, a greater position.y is in front: put each sprite's origin at its feet */
    S2D_SORT_Y_UP, /* the same for a camera with y up */
} s2d_sort;

/* All but the drawing call work outside a frame too, and don't flush. Errors: S2D_ERROR_ARGUMENT (an unknown sort). */
S2D_API s2d_sprite_list s2d_sprite_list_create(s2d_context *gc, s2d_sort sort);
S2D_API void s2d_sprite_list_destroy(s2d_context *gc, s2d_sprite_list list);

/* Copies the sprite, which is checked when it is drawn. Errors: S2D_ERROR_MEMORY, S2D_ERROR_LIMIT (over 2^24). */
S2D_API void s2d_sprite_list_add(s2d_context *gc, s2d_sprite_list list, const s2d_sprite *sprite, int32_t layer);

/* The same, with `s2d_params` for this sprite. Those added without take the params that are current when it is drawn.
 */
S2D_API void s2d_sprite_list_add_with_params(s2d_context *gc, s2d_sprite_list list, const s2d_sprite *sprite,
                                             int32_t layer, s2d_vec4 params);

/* Empties it and keeps its memory. */
S2D_API void s2d_sprite_list_clear(s2d_context *gc, s2d_sprite_list list);
S2D_API size_t s2d_sprite_list_count(s2d_context *gc, s2d_sprite_list list);

/* As s2d_draw_sprites, in sorted order, under the state that is current now. The list keeps its sprites, and is sorted
 * again only after it changes. */
S2D_API void s2d_draw_sprite_list(s2d_context *gc, s2d_sprite_list list);

#endif
