/* Each list of stops is a row of one texture, so that gradients share a batch with each other and with all else. The
 * shader mixes the stops themselves, so a gradient is as fine as the pixels at any length. */
#include <simple2d/color.h>

#include "base/hash.h"
#include "path/paint.h"

/* shaders/paint.glsl knows the texture's size, and these bits. A stop is two texels: its offset in 24 bits with the
 * flags above them, and its colour. */
enum { RAMP_TEXELS = 2 * S2D_MAX_GRADIENT_STOPS, RAMPS = 256, TABLE_SLOTS = 2 * RAMPS };
enum { FLAG_SPREAD_SHIFT = 2, FLAG_LAST = 16 };

/* What a row was made from. A stop is kept as its bits. */
typedef struct {
    uint64_t stop_count, form; /* the second is the kind and the spread */
    uint64_t stops[S2D_MAX_GRADIENT_STOPS];
} ramp;

typedef struct s2di_ramps {
    s2di_texture *texture;
    uint16_t count;
    uint16_t table[TABLE_SLOTS]; /* by hash: a row plus 1, or 0 */
    ramp rows[RAMPS];
} ramps;

s2d_gradient s2d_linear_gradient(s2d_vec2 from, s2d_vec2 to, s2d_color from_color, s2d_color to_color) {
    return (s2d_gradient){S2D_GRADIENT_LINEAR, from, to, {{0, from_color}, {1, to_color}}, 2, S2D_SPREAD_PAD};
}

s2d_gradient s2d_radial_gradient(s2d_vec2 center, float radius, s2d_color center_color, s2d_color rim_color) {
    const s2d_vec2 rim = {center.x + radius, center.y};
    return (s2d_gradient){S2D_GRADIENT_RADIAL, center, rim, {{0, center_color}, {1, rim_color}}, 2, S2D_SPREAD_PAD};
}

s2d_gradient s2d_conic_gradient(s2d_vec2 center, float start, s2d_color start_color, s2d_color end_color) {
    /* Far enough from the centre that rounding leaves the angle alone. */
    const float reach = fmaxf(fmaxf(fabsf(center.x), fabsf(center.y)), 1);
    const s2d_vec2 towards = {center.x + reach * cosf(start), center.y + reach * sinf(start)};
    return (s2d_gradient){S2D_GRADIENT_CONIC, center, towards, {{0, start_color}, {1, end_color}}, 2, S2D_SPREAD_PAD};
}

static bool check_gradient(s2di_workspace *work, const s2d_gradient *gradient) {
    if (!S2DI_REQUIRE(work->job.env, work->job.call, gradient))
        return false;
    if ((unsigned)gradient->kind > S2D_GRADIENT_CONIC || (unsigned)gradient->spread > S2D_SPREAD_MIRROR)
        return S2DI_JOB_FAIL(
            &work->job, S2D_ERROR_ARGUMENT,
            "the gradient's kind is %d and its spread is %d. Use an S2D_GRADIENT_ value and an S2D_SPREAD_ value.",
            (int)gradient->kind, (int)gradient->spread);
    if (!s2di_vec2_is_finite(gradient->from) || !s2di_vec2_is_finite(gradient->to))
        return S2DI_JOB_FAIL(
            &work->job, S2D_ERROR_ARGUMENT, "the gradient runs from (%g, %g) to (%g, %g). Pass finite points.",
            (double)gradient->from.x, (double)gradient->from.y, (double)gradient->to.x, (double)gradient->to.y);
    if (gradient->stop_count < 1 || gradient->stop_count > S2D_MAX_GRADIENT_STOPS)
        return S2DI_JOB_FAIL(&work->job, S2D_ERROR_ARGUMENT,
                             "stop_count is %zu. Set it to the number of stops, 1 to %d.", gradient->stop_count,
                             S2D_MAX_GRADIENT_STOPS);
    for (size_t i = 0; i < gradient->stop_count; i++) {
        const float offset = gradient->stops[i].offset;
        if (!(offset >= (i > 0 ? gradient->stops[i - 1].offset : 0) && offset <= 1))
            return S2DI_JOB_FAIL(&work->job, S2D_ERROR_ARGUMENT,
                                 "stop %zu has the offset %g. Put them in order, from 0 to 1.", i, (double)offset);
    }
    return true;
}

static void write_row(s2d_context *gc, ramps *cache, const s2d_gradient *gradient) {
    const unsigned flags = (unsigned)gradient->kind | (unsigned)gradient->spread << FLAG_SPREAD_SHIFT;
    s2d_color texels[RAMP_TEXELS] = {{0}};
    for (size_t i = 0; i < gradient->stop_count; i++) {
        const uint32_t steps = (uint32_t)(gradient->stops[i].offset * 0xFFFFFF);
        texels[2 * i] = (s2d_color){(uint8_t)steps, (uint8_t)(steps >> 8), (uint8_t)(steps >> 16),
                                    (uint8_t)(flags | (i + 1 == gradient->stop_count ? FLAG_LAST : 0))};
        texels[2 * i + 1] = gradient->stops[i].color;
    }
    s2di_texture_write(gc, cache->texture, (s2di_box){0, cache->count, RAMP_TEXELS, cache->count + 1}, texels,
                       RAMP_TEXELS);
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

S2DI_INLINE uint64_t form_of(const s2d_gradient *gradient) {
    return (uint64_t)(unsigned)gradient->kind << 32 | (unsigned)gradient->spread;
}

/* Its halves are read apart, because they were most likely just written apart. */
S2DI_INLINE uint64_t bits_of_stop(const s2d_gradient *gradient, size_t index) {
    uint32_t offset = 0;
    memcpy(&offset, &gradient->stops[index].offset, sizeof offset);
    return (uint64_t)offset << 32 | s2di_color_bits(gradient->stops[index].color);
}

/* The slot of the table that has these stops, or the empty one where they belong. There are not too many. */
S2DI_INLINE uint16_t *find_slot(ramps *cache, const s2d_gradient *gradient) {
    uint64_t hash = form_of(gradient);
    for (size_t i = 0; i < gradient->stop_count; i++)
        hash = s2di_hash_mix(hash, bits_of_stop(gradient, i));
    for (;; hash++) {
        uint16_t *slot = &cache->table[hash % TABLE_SLOTS];
        if (*slot == 0)
            return slot;
        const ramp *row = &cache->rows[*slot - 1];
        size_t same = 0;
        while (same < gradient->stop_count && row->stops[same] == bits_of_stop(gradient, same))
            same++;
        if (same == row->stop_count && same == gradient->stop_count && row->form == form_of(gradient))
            return slot;
    }
}

s2di_ramp s2di_known_ramp(const s2d_context *gc, const s2d_gradient *gradient) {
    const s2di_workspace *work = s2di_module_find(gc, S2DI_MODULE_SHAPES);
    const uint16_t slot =
        work && work->ramps && gradient->stop_count <= S2D_MAX_GRADIENT_STOPS ? *find_slot(work->ramps, gradient) : 0;
    return (s2di_ramp){slot > 0 ? work->ramps->texture : NULL, (uint8_t)(slot - 1)};
}

static s2di_ramp add_ramp(s2di_workspace *work, const s2d_gradient *gradient) {
    if (!work->ramps)
        work->ramps = s2di_allocate(work->job.env, work->job.call, 1, sizeof *work->ramps);
    ramps *cache = work->ramps;
    if (!cache)
        return (s2di_ramp){0};
    if (cache->count == RAMPS)
        forget_ramps(work->gc, cache);
    const s2d_texture_desc desc = {RAMP_TEXELS, RAMPS, .label = "gradients", .filter = S2D_FILTER_NEAREST,
                                   .alpha = S2D_ALPHA_PREMULTIPLIED};
    if (!cache->texture)
        cache->texture = s2di_texture_create(work->gc, work->job.call, &desc);
    if (!cache->texture)
        return (s2di_ramp){0};
    write_row(work->gc, cache, gradient);
    ramp *added = &cache->rows[cache->count];
    added->stop_count = gradient->stop_count;
    added->form = form_of(gradient);
    for (size_t i = 0; i < gradient->stop_count; i++)
        added->stops[i] = bits_of_stop(gradient, i);
    *find_slot(cache, gradient) = (uint16_t)(cache->count + 1);
    return (s2di_ramp){cache->texture, (uint8_t)cache->count++};
}

s2di_ramp s2di_find_ramp(s2di_workspace *work, const s2d_gradient *gradient) {
    if (!check_gradient(work, gradient))
        return (s2di_ramp){0};
    const s2di_ramp known = s2di_known_ramp(work->gc, gradient);
    return known.texture ? known : add_ramp(work, gradient);
}

/* In its texcoords, `from` is (0, 0) and `to` is (1, 0). */
bool s2di_gradient_paint(s2di_workspace *work, const s2d_gradient *gradient, s2di_paint *out) {
    const s2di_ramp found = s2di_find_ramp(work, gradient);
    if (!found.texture)
        return false;
    const s2di_point from = s2di_point_of(gradient->from);
    const s2di_point span = s2di_point_sub(s2di_point_of(gradient->to), from);
    const s2di_affine to_device = s2di_affine_multiply(*s2di_exact_transform_of(work->gc),
                                                       (s2di_affine){span.x, span.y, -span.y, span.x, from.x, from.y});
    if (s2di_affine_stretch(&to_device) < (double)S2DI_THINNEST) {
        s2di_solid_paint(work->gc, gradient->stops[gradient->stop_count - 1].color, out);
        return true;
    }
    s2di_solid_paint(work->gc, S2D_WHITE, out);
    s2di_paint_set_space(out, &to_device);
    out->texture = found.texture;
    out->is_gradient = true;
    out->ramp_row = found.row;
    return true;
}
