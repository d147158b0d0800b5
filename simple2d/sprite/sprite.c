/* Sprites. The usual ones take a few dozen vector steps: corners, culling, and a tail that their texture keeps ready.
 */
#include "sprite/sprite.h"

#include "sprite/unusual.h"

/* Hidden sprites are skipped faster than memory supplies them, and most come from an array. */
enum { LOOK_AHEAD_BYTES = 2048 };

/* After a sprite that is unlike the one before, this many are drawn before alike ones are looked for again. */
enum { MIXED_RUN_SPRITES = 64 };

/* The view also fails every sprite at the wrong moment. */
static S2DI_COLD void report_corners(s2d_context *gc, const char *call, const s2d_sprite *sprite) {
    if (s2di_is_drawing(gc, call))
        s2di_report(
            s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
            "a sprite at (%g, %g), of size (%g, %g), origin (%g, %g) and rotation %g, is not finite. Check for NaN.",
            (double)sprite->position.x, (double)sprite->position.y, (double)sprite->size.x, (double)sprite->size.y,
            (double)sprite->origin.x, (double)sprite->origin.y, (double)sprite->rotation);
}

/* `fresh` is as for s2di_load_rect. */
S2DI_INLINE s2di_v4 load_pair(const s2d_vec2 *pair, bool fresh) {
    if (!fresh)
        return s2di_v4_load_pair(pair);
    const s2di_v4 low = s2di_v4_zip_low(s2di_v4_load_one(&pair->x), s2di_v4_load_one(&pair->y));
    return S2DI_V4_SWIZZLE(low, 0, 1, 0, 1);
}

/* (x0, y0, x1, y1) from its position, before it is turned. */
S2DI_INLINE s2di_v4 local_box(const s2d_sprite *sprite, bool fresh) {
    return s2di_v4_mul(s2di_v4_sub(s2di_v4_set(0, 0, 1, 1), s2di_v4_load_pair(&sprite->origin)),
                       load_pair(&sprite->size, fresh));
}

S2DI_INLINE uint32_t tiling_bits(const s2d_sprite *sprite) {
    return s2di_float_bits(&sprite->tiling.x) | s2di_float_bits(&sprite->tiling.y);
}

S2DI_INLINE s2di_visibility find_corners(const s2d_context *gc, const s2d_sprite *sprite, s2di_v4 local, bool fresh,
                                         bool may_call, s2di_corners *out) {
    const s2di_view *view = s2di_view_of(gc);
    const s2di_v4 position = load_pair(&sprite->position, fresh);
    /* A packer that trims frames turns half of them too. All take one path, because a crowd would miss the branch. */
    const uint32_t trimmed = s2di_trimmed_bits(sprite);
    if (S2DI_LIKELY((s2di_float_bits(&sprite->rotation) | view->skewed | trimmed) == 0)) {
        const s2di_v4 box = s2di_place_upright(view, s2di_v4_add(local, position));
        *out = s2di_upright_corners(box);
        return s2di_cull_box(view, box);
    }
    static const float undoing[4] = {0, -S2DI_PI / 2, -S2DI_PI, -3 * (S2DI_PI / 2)};
    const size_t quarter_turns = sprite->quarter_turns % 4U;
    s2di_v4 rotation;
    if (trimmed && s2di_float_bits(&sprite->rotation) == s2di_float_bits(&undoing[quarter_turns]))
        rotation = s2di_rotations_of(gc)->steps[(4 - quarter_turns) % 4 * (S2DI_ROTATION_STEPS / 4)];
    else if (may_call)
        rotation = s2di_rotation(s2di_rotations_of(gc), sprite->rotation);
    else if (s2di_rotation_table_reaches(sprite->rotation))
        rotation = s2di_rotation_from_table(s2di_rotations_of(gc), sprite->rotation);
    else
        return S2DI_NOT_FINITE;
    const s2di_v4 across = s2di_v4_mul(S2DI_V4_SWIZZLE(local, 0, 0, 2, 2), S2DI_V4_SWIZZLE(rotation, 0, 1, 0, 1));
    const s2di_v4 down = s2di_v4_mul(S2DI_V4_SWIZZLE(local, 1, 1, 3, 3), S2DI_V4_SWIZZLE(rotation, 2, 3, 2, 3));
    const s2di_v4 edges = s2di_v4_add(down, position);
    const s2di_v4 diagonal = s2di_v4_add(across, edges);
    const s2di_v4 cross = s2di_v4_add(S2DI_V4_SWIZZLE(across, 2, 3, 0, 1), edges);
    *out = view->skewed ? (s2di_corners){s2di_place(view, diagonal), s2di_place(view, cross)}
                        : (s2di_corners){s2di_place_upright(view, diagonal), s2di_place_upright(view, cross)};
    return s2di_cull_corners(view, *out, s2di_v4_splat(0));
}

/* Looking for an inset too would slow the single call's quick path, even where there is none. */
S2DI_INLINE bool write_usual(s2d_context *gc, const s2d_sprite *sprite, const s2di_texture *texture, s2di_corners at,
                             bool fresh, bool may_be_inset) {
    if (S2DI_UNLIKELY(tiling_bits(sprite) != 0))
        return false;
    const size_t flips = s2di_flips_of(sprite);
    s2di_look look;
    if (!s2di_find_look(gc, &texture->binding, &sprite->source, fresh, flips, &look) &&
        !(may_be_inset &&
          s2di_find_inset_look(gc, &texture->binding, s2di_load_rect(&sprite->source, fresh), flips, &look)))
        return false;
    s2di_write_textured(gc, at, look, sprite->color, sprite->additive);
    return true;
}

static s2di_v4 grown_box(const s2d_context *gc, const s2d_sprite *sprite) {
    const s2di_growth growth = s2di_growth_of(s2di_view_of(gc), sprite);
    if (!growth.clear_sides)
        return local_box(sprite, true);
    const s2d_vec2 tiles = s2di_tiles_of(sprite);
    const s2d_vec2 texel = {sprite->size.x / fabsf(sprite->source.w * tiles.x),
                            sprite->size.y / fabsf(sprite->source.h * tiles.y)};
    return s2di_v4_add(local_box(sprite, true), s2di_outset(&growth, sprite, load_pair(&texel, true)));
}

/* Gets the sprite's texture ready for it. NULL if there is nothing to draw. */
S2DI_INLINE s2di_texture *prepare_texture(s2d_context *gc, const char *call, const s2d_sprite *sprite) {
    s2di_texture *texture = s2di_pool_object(s2di_textures_of(gc), sprite->texture.id);
    const bool is_sound = tiling_bits(sprite) == 0 && s2di_is_whole(&texture->binding, &sprite->source);
    if (!s2di_can_draw_texture(gc, call, texture) || !s2di_reserve_quad(gc, call) ||
        !(is_sound || s2di_check_source(gc, call, sprite, texture)))
        return NULL;
    if (!s2di_binding_holds(gc, texture))
        s2di_bind_for_sprites(gc, call, texture);
    return texture;
}

/* Any sprite that is in view: the first of its texture in a batch, an unusual one, or a bad one. Its corners come
 * apart, to stay in registers. */
static S2DI_NOINLINE void draw_placed(s2d_context *gc, const char *call, const s2d_sprite *sprite, s2di_v4 diagonal,
                                      s2di_v4 cross) {
    s2di_texture *texture = prepare_texture(gc, call, sprite);
    const s2di_corners at = {diagonal, cross};
    if (texture && (s2di_sprite_grows(s2di_view_of(gc), sprite) || !write_usual(gc, sprite, texture, at, true, true)))
        s2di_write_unusual(gc, call, sprite, texture, at, NULL);
}

/* False if it is hidden or, with a report, not finite. */
static bool place(s2d_context *gc, const char *call, const s2d_sprite *sprite, s2di_v4 local, s2di_corners *at) {
    const s2di_visibility visibility = find_corners(gc, sprite, local, true, true, at);
    if (visibility == S2DI_NOT_FINITE)
        report_corners(gc, call, sprite);
    return visibility == S2DI_VISIBLE;
}

/* Any sprite at all. */
static S2DI_NOINLINE void draw_carefully(s2d_context *gc, const char *call, const s2d_sprite *sprite) {
    if (!s2di_texture_get(gc, call, sprite->texture))
        return;
    const bool grows = s2di_sprite_grows(s2di_view_of(gc), sprite);
    s2di_corners at;
    if (place(gc, call, sprite, grows ? grown_box(gc, sprite) : local_box(sprite, true), &at))
        draw_placed(gc, call, sprite, at.diagonal, at.cross);
}

void s2di_draw_piece(s2d_context *gc, const char *call, const s2d_sprite *sprite, s2d_rect share) {
    s2di_corners at;
    s2di_texture *texture =
        place(gc, call, sprite, local_box(sprite, true), &at) ? prepare_texture(gc, call, sprite) : NULL;
    if (texture)
        s2di_write_unusual(gc, call, sprite, texture, at, &share);
}

typedef enum { DRAWN, HIDDEN, PLACED, NEEDS_CARE, GROWS } outcome;

/* This calls nothing, so it needs no stack frame. A sprite that is only PLACED is in view, `at` these corners. */
S2DI_INLINE outcome draw_quickly(s2d_context *gc, const s2d_sprite *sprite, bool fresh, s2di_corners *at) {
    if (S2DI_UNLIKELY(!s2di_pool_holds(s2di_textures_of(gc), sprite->texture.id)))
        return NEEDS_CARE;
    if (s2di_sprite_grows(s2di_view_of(gc), sprite))
        return GROWS;
    const s2di_visibility visibility = find_corners(gc, sprite, local_box(sprite, fresh), fresh, false, at);
    if (visibility != S2DI_VISIBLE) {
        S2DI_PREFETCH(sprite, LOOK_AHEAD_BYTES);
        return visibility == S2DI_HIDDEN ? HIDDEN : NEEDS_CARE;
    }
    const s2di_texture *texture = s2di_pool_object(s2di_textures_of(gc), sprite->texture.id);
    return S2DI_LIKELY(s2di_sprite_is_ready(gc, texture) && write_usual(gc, sprite, texture, *at, fresh, !fresh))
               ? DRAWN
               : PLACED;
}

/* The same for a sprite that grows. */
S2DI_INLINE outcome draw_grown_quickly(s2d_context *gc, const s2d_sprite *sprite, bool fresh) {
    s2di_texture *texture = s2di_texture_find(gc, sprite->texture.id);
    s2di_look look;
    if (!texture || tiling_bits(sprite) != 0 || !s2di_sprite_is_ready(gc, texture) ||
        !s2di_find_look(gc, &texture->binding, &sprite->source, fresh, s2di_flips_of(sprite), &look))
        return NEEDS_CARE;
    const s2di_growth growth = s2di_growth_by(sprite->trimmed, s2di_view_of(gc)->padding);
    const s2di_v4 source = s2di_load_rect(&sprite->source, fresh);
    const s2di_v4 texel = s2di_v4_div(load_pair(&sprite->size, fresh), S2DI_V4_SWIZZLE(source, 2, 3, 2, 3));
    const s2di_v4 local = s2di_v4_add(local_box(sprite, fresh), s2di_outset(&growth, sprite, texel));
    s2di_corners at;
    const s2di_visibility visibility = find_corners(gc, sprite, local, fresh, false, &at);
    if (visibility != S2DI_VISIBLE)
        return visibility == S2DI_HIDDEN ? HIDDEN : NEEDS_CARE;
    s2di_write_grown(gc, sprite, &growth, at, look);
    return DRAWN;
}

static S2DI_NOINLINE void draw_grown(s2d_context *gc, const char *call, const s2d_sprite *sprite) {
    if (draw_grown_quickly(gc, sprite, true) == NEEDS_CARE)
        draw_carefully(gc, call, sprite);
}

S2DI_INLINE void draw_one(s2d_context *gc, const char *call, const s2d_sprite *sprite) {
    s2di_corners at;
    const outcome result = draw_quickly(gc, sprite, true, &at);
    if (result == PLACED)
        draw_placed(gc, call, sprite, at.diagonal, at.cross);
    else if (result == NEEDS_CARE)
        draw_carefully(gc, call, sprite);
    else if (result == GROWS)
        draw_grown(gc, call, sprite);
}

void s2di_draw_sprite(s2d_context *gc, const char *call, const s2d_sprite *sprite) {
    if (gc)
        draw_one(gc, call, sprite);
}

/* Not a call to the above, which would add a tenth to the cost of a sprite. */
void s2d_draw_sprite(s2d_context *gc, const s2d_sprite *sprite) {
    if (gc && S2DI_REQUIRE(s2di_env_of(gc), __func__, sprite))
        draw_one(gc, __func__, sprite);
}

/* An upright box around the clip, in the current units: (x, y, 0, 0) of its centre, and of half its size. */
typedef struct {
    s2di_v4 center, half_size;
} surroundings;

static surroundings find_surroundings(const s2d_context *gc) {
    const s2d_transform back = s2di_transform_invert(*s2di_transform_of(gc));
    const s2di_box clip = s2di_clip_of(gc);
    const s2d_vec2 half = {(float)(clip.x1 - clip.x0) / 2 + 1, (float)(clip.y1 - clip.y0) / 2 + 1};
    const s2d_vec2 center =
        s2di_transform_point(&back, (s2d_vec2){(float)clip.x0 + half.x - 1, (float)clip.y0 + half.y - 1});
    const float rounding = (fabsf(center.x) + fabsf(center.y)) * 1e-5F;
    return (surroundings){s2di_v4_set(center.x, center.y, 0, 0),
                          s2di_v4_set(fabsf(back.a) * half.x + fabsf(back.c) * half.y + rounding,
                                      fabsf(back.b) * half.x + fabsf(back.d) * half.y + rounding, 0, 0)};
}

/* Counts the leading sprites that are plainly far away, as most of a large world is. However a sprite is turned, it
 * reaches no farther than its width plus its height from an origin within it. */
static size_t count_distant(const s2di_pool *textures, surroundings around, const s2d_sprite *sprites, size_t count) {
    const uint32_t bits_of_one = 0x3F800000;
    const s2di_v4 infinity = s2di_v4_splat(INFINITY);
    const s2d_sprite *sprite = sprites;
    for (; sprite < sprites + count; sprite++) {
        S2DI_PREFETCH(sprite, LOOK_AHEAD_BYTES);
        /* The position and the size, side by side. */
        const s2di_v4 away = s2di_v4_abs(
            s2di_v4_sub(s2di_v4_load((const uint8_t *)sprite + offsetof(s2d_sprite, position)), around.center));
        const s2di_v4 reach = s2di_v4_add(s2di_v4_add(S2DI_V4_SWIZZLE(away, 2, 2, 2, 2), around.half_size),
                                          S2DI_V4_SWIZZLE(away, 3, 3, 3, 3));
        if (s2di_v4_signs(s2di_v4_and(s2di_v4_where_less(reach, away), s2di_v4_where_less(away, infinity))) == 0 ||
            s2di_float_bits(&sprite->origin.x) > bits_of_one || s2di_float_bits(&sprite->origin.y) > bits_of_one ||
            !s2di_pool_holds(textures, sprite->texture.id))
            break;
    }
    return (size_t)(sprite - sprites);
}

/* Draws the leading sprites that are upright, visible and of one texture, as most of a sheet's are. With the
 * texture fixed, all that they share stays in registers. */
S2DI_INLINE size_t draw_alike(s2d_context *restrict gc, const s2d_sprite *restrict sprites,
                              const s2d_vec4 *restrict params, size_t count) {
    const uint64_t id = sprites->texture.id;
    const s2di_texture *texture = s2di_texture_find(gc, id);
    if (!texture || !s2di_sprite_is_ready(gc, texture) || s2di_view_of(gc)->skewed ||
        (!params && s2di_batch_has_extras(gc)))
        return 0;
    const s2di_view view = *s2di_view_of(gc);
    const s2d_sprite *end = sprites + S2DI_MIN(count, s2di_reserved_quads(gc));
    const s2d_sprite *sprite = sprites;
    for (; sprite < end; sprite++) {
        const s2di_v4 box =
            s2di_place_upright(&view, s2di_v4_add(local_box(sprite, false), load_pair(&sprite->position, false)));
        s2di_look look;
        if (S2DI_UNLIKELY(sprite->texture.id != id || (s2di_float_bits(&sprite->rotation) | tiling_bits(sprite)) != 0 ||
                          s2di_sprite_grows(&view, sprite) || s2di_cull_box(&view, box) != S2DI_VISIBLE ||
                          !s2di_find_look(gc, &texture->binding, &sprite->source, false, s2di_flips_of(sprite), &look)))
            break;
        if (params)
            s2di_set_params(gc, s2di_v4_load(params++));
        s2di_write_textured(gc, s2di_upright_corners(box), look, sprite->color, sprite->additive);
    }
    return (size_t)(sprite - sprites);
}

static S2DI_NOINLINE size_t draw_alike_plainly(s2d_context *restrict gc, const s2d_sprite *restrict sprites,
                                               size_t count) {
    return draw_alike(gc, sprites, NULL, count);
}

/* Draws sprites until one is not simply drawn, and returns how many that was. Vertices never overlap the context, and
 * `restrict` lets the compiler keep its fields in registers. */
static S2DI_NOINLINE size_t draw_run(s2d_context *restrict gc, const s2d_sprite *restrict sprites,
                                     const s2d_vec4 *restrict params, size_t count, outcome *last) {
    size_t done = 0;
    outcome result = DRAWN;
    s2di_corners at;
    if (!params && !s2di_view_of(gc)->skewed && !s2di_batch_has_extras(gc)) { /* the same loop, with these known */
        while (done < count && (result = draw_quickly(gc, &sprites[done], false, &at)) == DRAWN)
            done++;
    } else {
        for (; done < count; done++) {
            if (params)
                s2di_set_params(gc, s2di_v4_load(&params[done]));
            if ((result = draw_quickly(gc, &sprites[done], false, &at)) != DRAWN)
                break;
        }
    }
    *last = result;
    return done;
}

/* The same for sprites that grow. It leaves the first that does not to the caller, and goes on past hidden ones. */
static S2DI_NOINLINE size_t draw_grown_run(s2d_context *restrict gc, const s2d_sprite *restrict sprites,
                                           const s2d_vec4 *restrict params, size_t count, outcome *last) {
    size_t done = 0;
    for (*last = DRAWN; done < count && s2di_sprite_grows(s2di_view_of(gc), &sprites[done]); done++) {
        if (params)
            s2di_set_params(gc, s2di_v4_load(&params[done]));
        if (draw_grown_quickly(gc, &sprites[done], false) == NEEDS_CARE) {
            *last = NEEDS_CARE;
            break;
        }
    }
    return done;
}

void s2di_draw_sprites(s2d_context *gc, const char *call, const s2d_sprite *sprites, const s2d_vec4 *params,
                       size_t count) {
    if (!s2di_is_drawing(gc, call) || count == 0 || !S2DI_REQUIRE(s2di_env_of(gc), call, sprites))
        return;
    if (count > S2DI_MAX_ITEMS) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_LIMIT, call, "%zu sprites are over the limit of %d. Split the call.",
                    count, S2DI_MAX_ITEMS);
        return;
    }
    const s2di_v4 users_params = s2di_params_of(gc);
    surroundings around;
    bool knows_surroundings = false;
    outcome last = DRAWN;
    for (size_t done = 0; done < count;) {
        if (last == DRAWN)
            done += params ? draw_alike(gc, sprites + done, params + done, count - done)
                           : draw_alike_plainly(gc, sprites + done, count - done);
        done += draw_run(gc, sprites + done, params ? params + done : NULL,
                         S2DI_MIN(count - done, (size_t)MIXED_RUN_SPRITES), &last);
        if (last == GROWS)
            done += draw_grown_run(gc, sprites + done, params ? params + done : NULL, count - done, &last);
        if (last == PLACED || last == NEEDS_CARE)
            draw_carefully(gc, call, &sprites[done++]);
        if (last != HIDDEN || ++done == count || s2di_view_of(gc)->is_under_effect) /* where the next may grow */
            continue;
        if (!knows_surroundings)
            around = find_surroundings(gc);
        knows_surroundings = true;
        done += count_distant(s2di_textures_of(gc), around, sprites + done, count - done);
    }
    s2di_set_params(gc, users_params);
}

void s2d_draw_sprites(s2d_context *gc, const s2d_sprite *sprites, size_t count) {
    s2di_draw_sprites(gc, __func__, sprites, NULL, count);
}

void s2d_draw_sprites_with_params(s2d_context *gc, const s2d_sprite *sprites, const s2d_vec4 *params, size_t count) {
    if (gc && (count == 0 || S2DI_REQUIRE(s2di_env_of(gc), __func__, params)))
        s2di_draw_sprites(gc, __func__, sprites, params, count);
}
