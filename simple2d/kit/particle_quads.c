/* The first particle of each batch is drawn as a sprite, which makes its texture ready. The rest differ from it only in
 * their corners and colours, so they skip all else that a sprite is asked. */
#include "kit/particle_quads.h"

#include "sprite/sprite.h"

enum { RUN_PARTICLES = 64 };

typedef struct {
    const s2d_color *colors;
    float start_size, growth, aspect;
    bool turns;
    s2di_look quad; /* for the pending batch, with its `additive` */
} appearance;

S2DI_INLINE float width_of(const appearance *style, const s2di_particle *particle) {
    return (style->start_size + style->growth * particle->progress) * particle->scale;
}

S2DI_INLINE const s2d_color *color_of(const appearance *style, const s2di_particle *particle) {
    return &style->colors[(int)(particle->progress * (S2DI_COLOR_STEPS + 1))];
}

/* False unless the texture is ready, no effect pads it, and the source lies within it. */
static bool join_batch(s2d_context *gc, const s2di_texture *texture, const s2d_particles_desc *desc,
                       appearance *style) {
    if (s2di_view_of(gc)->padding != 0 || !s2di_sprite_is_ready(gc, texture) ||
        !(s2di_find_look(gc, &texture->binding, &desc->source, false, 0, &style->quad) ||
          s2di_find_inset_look(gc, &texture->binding, s2di_v4_load(&desc->source), 0, &style->quad)))
        return false;
    style->quad.tail = s2di_tinted(gc, style->quad.tail, (s2d_color){0, 0, 0, 0}, desc->additive);
    return true;
}

/* (-x, -y, x, y) from (x, y, x, y). */
S2DI_INLINE s2di_v4 both_ways(s2di_v4 pair) {
    return s2di_v4_xor(pair, s2di_v4_set(-0.0F, -0.0F, 0, 0));
}

/* `unit_arms` go from the centre to the middles of the right and bottom edges, for a width of 1. */
S2DI_INLINE s2di_corners place_turned(const s2di_view *view, s2di_v4 center, s2di_v4 unit_arms, s2di_v4 width,
                                      bool skewed) {
    const s2di_v4 local = s2di_v4_mul(unit_arms, width);
    s2di_v4 arms = s2di_v4_mul(local, view->diagonal);
    if (skewed)
        arms = s2di_v4_mul_add(S2DI_V4_SWIZZLE(local, 1, 0, 3, 2), view->skew, arms);
    const s2di_v4 across = both_ways(S2DI_V4_SWIZZLE(arms, 0, 1, 0, 1));
    const s2di_v4 edges = s2di_v4_add(center, both_ways(S2DI_V4_SWIZZLE(arms, 2, 3, 2, 3)));
    return (s2di_corners){s2di_v4_add(edges, across), s2di_v4_sub(edges, across)};
}

typedef enum { UPRIGHT, TURNED, SKEWED } attitude;

/* There must be room for all of them. The rotations get a pass of their own, because one long chain of steps for each
 * particle would keep the processor waiting. */
S2DI_INLINE void write_run(s2d_context *gc, const appearance style, const s2di_particle *particles, size_t count,
                           attitude lie) {
    const bool skewed = lie == SKEWED;
    s2di_v4 rotations[RUN_PARTICLES];
    for (size_t i = 0; lie != UPRIGHT && i < count; i++)
        rotations[i] = s2di_rotation(s2di_rotations_of(gc), particles[i].rotation);

    const s2di_view view = *s2di_view_of(gc);
    const s2di_v4 half_sides = s2di_v4_set(0.5F, 0.5F, style.aspect / 2, style.aspect / 2);
    /* The most pixels that a particle one unit wide can span, however it is turned. */
    const s2di_v4 span = s2di_v4_mul(s2di_v4_add(s2di_v4_abs(view.diagonal), s2di_v4_abs(view.skew)),
                                     s2di_v4_splat(sqrtf(1 + style.aspect * style.aspect)));
    const s2di_v4 unit_box = s2di_v4_mul(both_ways(S2DI_V4_SWIZZLE(half_sides, 0, 2, 0, 2)), view.diagonal);
    for (size_t i = 0; i < count; i++) {
        const s2di_v4 width = s2di_v4_splat(width_of(&style, &particles[i]));
        const s2di_v4 position = s2di_v4_load_pair(&particles[i].position);
        const s2di_v4 center = skewed ? s2di_place(&view, position) : s2di_place_upright(&view, position);
        const s2di_v4 box = s2di_v4_mul_add(unit_box, width, center);
        if ((lie == UPRIGHT
                 ? s2di_cull_box(&view, box)
                 : s2di_cull_extent(&view, s2di_v4_add(center, center), s2di_v4_mul(width, span))) != S2DI_VISIBLE)
            continue;
        const s2di_corners at = lie == UPRIGHT
                                    ? s2di_upright_corners(box)
                                    : place_turned(&view, center, s2di_v4_mul(rotations[i], half_sides), width, skewed);
        s2di_write_textured(gc, at, style.quad, *color_of(&style, &particles[i]), 0);
    }
}

static void write_quads(s2d_context *restrict gc, const appearance *style, const s2di_particle *particles,
                        size_t count) {
    for (size_t first = 0; first < count; first += RUN_PARTICLES) {
        const size_t run = S2DI_MIN(count - first, (size_t)RUN_PARTICLES);
        if (s2di_view_of(gc)->skewed)
            write_run(gc, *style, particles + first, run, SKEWED);
        else if (style->turns || s2di_batch_has_extras(gc))
            write_run(gc, *style, particles + first, run, TURNED);
        else
            write_run(gc, *style, particles + first, run, UPRIGHT);
    }
}

void s2di_draw_particle_pool(s2d_context *gc, const char *call, const s2di_particle_pool *pool,
                             const s2d_color colors[S2DI_COLOR_STEPS + 1]) {
    const s2d_particles_desc *desc = &pool->desc;
    const s2di_texture *texture = s2di_texture_get(gc, call, desc->texture);
    if (!texture)
        return;
    appearance style = {.colors = colors,
                        .start_size = desc->start_size,
                        .growth = desc->end_size - desc->start_size,
                        .aspect = desc->source.h / desc->source.w,
                        .turns = pool->may_turn};
    s2d_sprite sprite = {
        .texture = desc->texture, .origin = {0.5F, 0.5F}, .source = desc->source, .additive = desc->additive};
    for (size_t drawn = 0; drawn < pool->count;) {
        const s2di_particle *particle = &pool->items[drawn++];
        const float width = width_of(&style, particle);
        sprite.position = particle->position;
        sprite.size = (s2d_vec2){width, width * style.aspect};
        sprite.rotation = particle->rotation;
        sprite.color = *color_of(&style, particle);
        s2di_draw_sprite(gc, call, &sprite);
        if (join_batch(gc, texture, desc, &style)) {
            const size_t count = S2DI_MIN(pool->count - drawn, s2di_reserved_quads(gc));
            write_quads(gc, &style, particle + 1, count);
            drawn += count;
        }
    }
}
