/* Each list of stops is a row of one texture, so that gradients share a batch with each other and with all else. */
#include <simple2d/color.h>

#include "base/hash.h"
#include "shape/light.h"
#include "shape/paint.h"

/* shaders/shape.glsl knows the texture's size. */
enum { RAMP_TEXELS = 512, RAMPS = 256, TABLE_SLOTS = 2 * RAMPS };

typedef struct {
    s2d_gradient_stop stops[S2D_MAX_GRADIENT_STOPS];
    size_t stop_count;
} ramp;

typedef struct s2di_ramps {
    s2di_texture *texture;
    uint16_t count;
    uint16_t table[TABLE_SLOTS]; /* by hash: a row plus 1, or 0 */
    ramp rows[RAMPS];
} ramps;

s2d_gradient s2d_linear_gradient(s2d_vec2 from, s2d_vec2 to, s2d_color from_color, s2d_color to_color) {
    return (s2d_gradient){S2D_GRADIENT_LINEAR, from, to, {{0, from_color}, {1, to_color}}, 2};
}

s2d_gradient s2d_radial_gradient(s2d_vec2 center, float radius, s2d_color center_color, s2d_color rim_color) {
    const s2d_vec2 rim = {center.x + radius, center.y};
    return (s2d_gradient){S2D_GRADIENT_RADIAL, center, rim, {{0, center_color}, {1, rim_color}}, 2};
}

static bool check_gradient(s2di_workspace *work, const s2d_gradient *gradient) {
    if (!S2DI_REQUIRE(s2di_env_of(work->gc), work->call, gradient))
        return false;
    if ((unsigned)gradient->kind > S2D_GRADIENT_RADIAL)
        return S2DI_WORK_FAIL(work, S2D_ERROR_ARGUMENT, "the gradient's kind is %d. Use an S2D_GRADIENT_ value.",
                              (int)gradient->kind);
    if (!s2di_vec2_is_finite(gradient->from) || !s2di_vec2_is_finite(gradient->to))
        return S2DI_WORK_FAIL(
            work, S2D_ERROR_ARGUMENT, "the gradient runs from (%g, %g) to (%g, %g). Pass finite points.",
            (double)gradient->from.x, (double)gradient->from.y, (double)gradient->to.x, (double)gradient->to.y);
    if (gradient->stop_count < 1 || gradient->stop_count > S2D_MAX_GRADIENT_STOPS)
        return S2DI_WORK_FAIL(work, S2D_ERROR_ARGUMENT, "stop_count is %zu. Set it to the number of stops, 1 to %d.",
                              gradient->stop_count, S2D_MAX_GRADIENT_STOPS);
    for (size_t i = 0; i < gradient->stop_count; i++) {
        const float offset = gradient->stops[i].offset;
        if (!(offset >= (i > 0 ? gradient->stops[i - 1].offset : 0) && offset <= 1))
            return S2DI_WORK_FAIL(work, S2D_ERROR_ARGUMENT,
                                  "stop %zu has the offset %g. Put them in order, from 0 to 1.", i, (double)offset);
    }
    return true;
}

static void write_ramp(s2d_context *gc, s2di_texture *texture, int row, const s2d_gradient *gradient) {
    const s2d_gradient_stop *stops = gradient->stops;
    s2d_color texels[RAMP_TEXELS];
    size_t passed = 0;
    for (int i = 0; i < RAMP_TEXELS; i++) {
        const float offset = (float)i / (RAMP_TEXELS - 1);
        /* The first texel stands for all that comes before it, so it passes no stop. */
        while (i > 0 && passed < gradient->stop_count && stops[passed].offset <= offset)
            passed++;
        const s2d_gradient_stop *from = &stops[passed > 0 ? passed - 1 : 0];
        const s2d_gradient_stop *to = &stops[S2DI_MIN(passed, gradient->stop_count - 1)];
        const float amount = from == to ? 0 : (offset - from->offset) / (to->offset - from->offset);
        texels[i] = s2di_round_channels(s2di_mix_light(s2di_light_of(from->color), s2di_light_of(to->color), amount));
    }
    s2di_texture_write(gc, texture, (s2di_box){0, row, RAMP_TEXELS, row + 1}, texels, RAMP_TEXELS);
}

static void forget_ramps(s2d_context *gc, ramps *cache) {
    if (cache->texture->mesh_users > 0 || s2di_batch_is_kept(gc)) {
        s2di_texture_abandon(gc, cache->texture);
        cache->texture = NULL;
    } else {
        s2di_texture_will_change(gc, cache->texture);
    }
    cache->count = 0;
    memset(cache->table, 0, sizeof cache->table);
}

/* The slot of the table that has these stops, or the empty one where they belong. */
static uint16_t *find_slot(ramps *cache, const s2d_gradient *gradient) {
    const size_t bytes = gradient->stop_count * sizeof *gradient->stops;
    for (uint64_t hash = s2di_hash_bytes(gradient->stops, bytes);; hash++) {
        uint16_t *slot = &cache->table[hash % TABLE_SLOTS];
        if (*slot == 0 ||
            (cache->rows[*slot - 1].stop_count == gradient->stop_count &&
             memcmp((const void *)cache->rows[*slot - 1].stops, (const void *)gradient->stops, bytes) == 0))
            return slot;
    }
}

bool s2di_find_ramp(s2d_context *gc, const char *call, const s2d_gradient *gradient, s2di_ramp *found) {
    s2di_workspace *work = s2di_is_drawing(gc, call) ? s2di_workspace_for(gc, call) : NULL;
    if (!work || !check_gradient(work, gradient))
        return false;
    if (!work->ramps)
        work->ramps = s2di_allocate(s2di_env_of(gc), work->call, 1, sizeof *work->ramps);
    ramps *cache = work->ramps;
    if (!cache)
        return false;
    uint16_t *slot = find_slot(cache, gradient);
    if (*slot == 0) {
        if (cache->count == RAMPS) {
            forget_ramps(gc, cache);
            slot = find_slot(cache, gradient);
        }
        const s2d_texture_desc desc = {RAMP_TEXELS, RAMPS, .label = "gradients", .alpha = S2D_ALPHA_PREMULTIPLIED};
        if (!cache->texture)
            cache->texture = s2di_texture_create(gc, work->call, &desc);
        if (!cache->texture)
            return false;
        ramp *added = &cache->rows[cache->count];
        memcpy(added->stops, gradient->stops, sizeof added->stops);
        added->stop_count = gradient->stop_count;
        write_ramp(gc, cache->texture, cache->count, gradient);
        *slot = ++cache->count;
    }
    *found = (s2di_ramp){cache->texture, (uint8_t)(*slot - 1)};
    return true;
}

/* Its texcoords are from the coordinates that the gradient is in. */
S2DI_INLINE s2di_paint paint_of_ramp(const s2d_context *gc, const s2d_gradient *gradient, s2di_ramp found) {
    /* The offsets 0 and 1 are the centres of a row's first and last texels. */
    const s2d_vec2 start = {0.5F / RAMP_TEXELS, ((float)found.row + 0.5F) / RAMPS};
    const s2d_vec2 span = s2di_sub(gradient->to, gradient->from);
    const float square = s2di_dot(span, span);
    const s2d_vec2 axis = s2di_times(span, (float)(RAMP_TEXELS - 1) / RAMP_TEXELS / square);
    const s2d_vec2 origin = {-s2di_dot(axis, gradient->from), -s2di_cross(axis, gradient->from)};
    s2di_paint paint = {.color = S2D_WHITE, .texture = found.texture};
    if (!s2di_vec2_is_finite(origin) || sqrtf(square) * s2di_transform_scale(s2di_transform_of(gc)) < S2DI_THINNEST) {
        paint.to_texcoord = (s2d_transform){.tx = 1, .ty = start.y};
    } else if (gradient->kind == S2D_GRADIENT_LINEAR) {
        paint.to_texcoord = (s2d_transform){axis.x, 0, axis.y, 0, origin.x + start.x, start.y};
    } else {
        const float data_steps = 32768;
        paint.to_texcoord = (s2d_transform){axis.x, -axis.y, axis.y, axis.x, origin.x, origin.y};
        paint.mode = S2DI_MODE_RADIAL;
        paint.data = (uint32_t)(start.x * data_steps) | (uint32_t)(start.y * data_steps) << 16;
    }
    return paint;
}

bool s2di_gradient_paint(s2di_workspace *work, const s2d_gradient *gradient, s2di_paint *paint) {
    s2di_ramp found;
    if (!s2di_find_ramp(work->gc, work->call, gradient, &found))
        return false;
    *paint = paint_of_ramp(work->gc, gradient, found);
    const s2d_transform from_path = s2di_transform_multiply(paint->to_texcoord, s2di_transform_invert(work->to_path));
    if (s2di_transform_is_finite(from_path))
        paint->to_texcoord = from_path;
    return true;
}

void s2di_fill_crisp_gradient(s2d_context *gc, const char *call, s2d_rect rect, const s2d_gradient *gradient,
                              s2di_ramp found) {
    if (!s2di_program_draws_shapes(gc, call) || !s2di_reserve_quad(gc, call))
        return;
    const s2di_paint paint = paint_of_ramp(gc, gradient, found);
    const uint8_t slot = s2di_bind_texture(gc, found.texture);
    if (paint.mode != 0 && !s2di_use_mode(gc, call, paint.mode))
        return;
    const s2d_transform *t = &paint.to_texcoord;
    const s2di_view to_texcoord = {.diagonal = s2di_v4_set(t->a, t->d, t->a, t->d),
                                   .skew = s2di_v4_set(t->c, t->b, t->c, t->b),
                                   .offset = s2di_v4_set(t->tx, t->ty, t->tx, t->ty)};
    const s2di_v4 top = s2di_v4_set(rect.x, rect.y, rect.x + rect.w, rect.y);
    const s2di_v4 bottom = s2di_v4_set(rect.x + rect.w, rect.y + rect.h, rect.x, rect.y + rect.h);
    s2di_write_pairs(gc, s2di_place(s2di_view_of(gc), top), s2di_place(s2di_view_of(gc), bottom),
                     s2di_place(&to_texcoord, top), s2di_place(&to_texcoord, bottom),
                     s2di_tail(gc, paint.color, slot, paint.mode, 0, paint.data));
}
