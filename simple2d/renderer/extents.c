#include "renderer/extents.h"

enum {
    FINEST_INDICES = 48, /* whole quads, triangles and lines */
    LEVEL_BITS = 3,
    BRANCHES = 1 << LEVEL_BITS,
    SHORTEST_SKIP = 32 * FINEST_INDICES, /* fewer hidden indices cost less than another draw call */
};

static uint32_t divide_up(uint32_t count, uint32_t divisor) {
    return (count + divisor - 1) / divisor;
}

/* A NaN would spoil the box of its neighbours. */
static void measure_finest(const s2di_renderer *renderer, uint32_t first, float box[4]) {
    s2di_v4 low = s2di_v4_splat(INFINITY);
    s2di_v4 high = s2di_v4_splat(-INFINITY);
    for (uint32_t i = first; i < S2DI_MIN(first + FINEST_INDICES, renderer->index_count); i++) {
        const s2di_v4 position = s2di_v4_load_pair(renderer->vertices + renderer->indices[i] * renderer->stride);
        const s2di_v4 number = s2di_v4_equal(position, position) == S2DI_ALL_LANES ? position : s2di_v4_splat(0);
        low = s2di_v4_min(low, number);
        high = s2di_v4_max(high, number);
    }
    s2di_v4_store(box, S2DI_V4_SHUFFLE(low, high, 0, 1, 0, 1));
}

static void enclose(float (*boxes)[4], uint32_t first, uint32_t end, float out[4]) {
    s2di_v4 low = s2di_v4_load(boxes[first]);
    s2di_v4 high = low;
    for (uint32_t i = first + 1; i < end; i++) {
        low = s2di_v4_min(low, s2di_v4_load(boxes[i]));
        high = s2di_v4_max(high, s2di_v4_load(boxes[i]));
    }
    s2di_v4_store(out, S2DI_V4_SHUFFLE(low, high, 0, 1, 2, 3));
}

bool s2di_extents_measure(s2di_env *env, const char *call, const s2di_renderer *renderer, s2di_extents *out) {
    const uint32_t finest_count = divide_up(renderer->index_count, FINEST_INDICES);
    *out = (s2di_extents){.level_count = 1, .index_count = renderer->index_count};
    uint32_t total = finest_count;
    for (uint32_t count = finest_count; count > 1; total += count) {
        out->level_starts[out->level_count++] = total;
        count = divide_up(count, BRANCHES);
    }
    out->boxes = s2di_reallocate(env, call, NULL, total, sizeof *out->boxes);
    if (!out->boxes)
        return false;
    for (uint32_t i = 0; i < finest_count; i++)
        measure_finest(renderer, i * FINEST_INDICES, out->boxes[i]);
    for (uint32_t level = 1; level < out->level_count; level++) {
        const uint32_t end = out->level_starts[level];
        for (uint32_t first = out->level_starts[level - 1], next = end; first < end; first += BRANCHES)
            enclose(out->boxes, first, S2DI_MIN(first + BRANCHES, end), out->boxes[next++]);
    }
    return true;
}

typedef enum { OUTSIDE, ACROSS, INSIDE } overlap;

static overlap overlap_of(const s2di_view *view, const float box[4]) {
    const s2di_corners at = view->skewed ? s2di_place_box(view, s2di_v4_load(box))
                                         : s2di_upright_corners(s2di_place_upright(view, s2di_v4_load(box)));
    if (s2di_clip_holds(view, at.diagonal) && s2di_clip_holds(view, at.cross))
        return INSIDE;
    /* For lines and points, and for rounding far from the origin. */
    const s2di_v4 margin = s2di_v4_mul_add(s2di_v4_abs(view->offset), s2di_v4_splat(1e-6F), s2di_v4_splat(4));
    return s2di_cull_corners(view, at, margin) == S2DI_HIDDEN ? OUTSIDE : ACROSS;
}

/* Judges the largest box that starts at this index and gives one answer, and moves the index past it. */
static bool step(const s2di_extents *extents, const s2di_view *view, uint32_t *index) {
    const uint32_t finest = *index / FINEST_INDICES;
    uint32_t level = 0;
    while (level + 1 < extents->level_count && finest % (1U << LEVEL_BITS * (level + 1)) == 0)
        level++;
    for (;; level--) {
        const overlap found =
            overlap_of(view, extents->boxes[extents->level_starts[level] + (finest >> LEVEL_BITS * level)]);
        if (found != ACROSS || level == 0) {
            *index =
                (uint32_t)S2DI_MIN(*index + ((uint64_t)FINEST_INDICES << LEVEL_BITS * level), extents->index_count);
            return found != OUTSIDE;
        }
    }
}

bool s2di_extents_next_in_view(const s2di_extents *extents, const s2di_view *view, s2di_index_range *range) {
    bool found = false;
    for (uint32_t next = range->end; next < extents->index_count && !(found && next - range->end >= SHORTEST_SKIP);) {
        const uint32_t first = next;
        if (step(extents, view, &next)) {
            *range = (s2di_index_range){found ? range->first : first, next};
            found = true;
        }
    }
    return found;
}
