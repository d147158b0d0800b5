#include "path/patches.h"

enum { SMALL_PAGE = 1024, LARGE_PAGE = 4096, BYTES_PER_PATCH = 256, LARGEST_IN_A_MESH = 65536 };

/* The densest samples are for outlines that take no more than this. */
#define MOST_DENSE_BYTES 2e6

/* In a frame, so that filling the cache causes no hitch. */
#define MOST_BYTES_ADDED 4e6

/* `samples` moves past those of the patch. False if the page is full. */
static bool place_patch(s2di_workspace *work, s2di_page *page, const s2di_patch *patch, const uint8_t **samples,
                        s2di_placed_patch *out) {
    const s2di_filtered *filtered = &work->filtered;
    const int height = (S2DI_PATCH_ROWS - 1) / filtered->density;
    out->box = s2di_v4_set((float)patch->x0, (float)patch->y, (float)patch->x1, (float)(patch->y + height));
    out->texcoords = s2di_v4_splat(0);
    if (patch->is_solid)
        return true;
    const int columns = s2di_patch_columns(filtered, patch);
    s2d_vec2 at;
    uint8_t *rows = s2di_page_take(work->gc, page, columns, &at);
    if (!rows)
        return false;
    memcpy(rows, *samples, (size_t)columns * S2DI_PATCH_ROWS);
    *samples += (size_t)columns * S2DI_PATCH_ROWS;
    out->texcoords =
        s2di_v4_div(s2di_v4_set(at.x + 0.5F, at.y + 0.5F, at.x + S2DI_PATCH_ROWS - 0.5F, at.y + (float)columns - 0.5F),
                    s2di_v4_splat((float)page->size));
    return true;
}

S2DI_INLINE bool draw_patch(s2di_workspace *work, const s2di_paint *paint, const s2di_page *page, s2di_v4 box,
                            s2di_v4 texcoords, s2di_v4 shift) {
    return s2di_paint_box(work, paint, box, s2di_v4_first_bits(texcoords) != 0 ? page->texture : NULL,
                          s2di_v4_add(texcoords, shift));
}

void s2di_draw_patches(s2di_workspace *work, const s2di_outline *outline, s2di_rule rule, const s2di_paint *paint) {
    const s2di_point size = s2di_point_sub(outline->bounds.high, outline->bounds.low);
    if (fmax(size.x, size.y) > LARGEST_IN_A_MESH) {
        (void)S2DI_JOB_FAIL(&work->job, S2D_ERROR_LIMIT,
                            "the shape is %g by %g pixels, and the limit for one like it is %d. Record it at a smaller "
                            "scale.",
                            size.x, size.y, LARGEST_IN_A_MESH);
        return;
    }
    const bool is_hard = !s2di_antialiases(work->gc);
    const int density = is_hard || s2di_filtered_bytes(outline, 2) > MOST_DENSE_BYTES ? 1 : 2;
    if (!s2di_filter_outline(&work->filtered, &work->scan, outline, rule, is_hard, density, (s2di_point){0, 0}))
        return;
    const s2di_page_desc desc = {SMALL_PAGE, S2DI_PATCH_ROWS, .outlives_context = true};
    s2di_page *page = &work->mesh_page;
    const uint8_t *samples = work->filtered.samples.items;
    bool is_drawn = true;
    for (size_t i = 0; is_drawn && i < work->filtered.patches.count; i++) {
        const s2di_patch *patch = &work->filtered.patches.items[i];
        s2di_placed_patch placed;
        is_drawn =
            place_patch(work, page, patch, &samples, &placed) ||
            (s2di_page_restart(work->gc, &work->job, page, &desc) && place_patch(work, page, patch, &samples, &placed));
        /* Unless it is being recorded, the batch may be drawn at any quad. */
        if (!s2di_batch_is_kept(work->gc))
            s2di_page_upload(work->gc, page);
        is_drawn = is_drawn && draw_patch(work, paint, page, s2di_v4_add(placed.box, s2di_twice(work->filtered.origin)),
                                          placed.texcoords, s2di_v4_splat(0));
    }
    s2di_page_upload(work->gc, page);
}

static s2di_point current_offset(const s2di_workspace *work) {
    const s2di_affine *transform = s2di_exact_transform_of(work->gc);
    return (s2di_point){transform->tx, transform->ty};
}

/* Halves go down. */
static double nearest_whole(double value) {
    const double limit = 1e15;
    const double whole = fabs(value) < limit ? (double)(int64_t)value : value;
    return whole + (value - whole > 0.5) - (value - whole <= -0.5);
}

static bool is_whole(double value) {
    return fabs(value - nearest_whole(value)) < 1.0 / 1024;
}

static void keep_up_with_frames(s2di_workspace *work) {
    s2di_patch_cache *cache = &work->cache;
    const s2di_resources *resources = s2di_resources_of(work->gc);
    if (cache->frame == resources->frame_number && cache->generation != 0)
        return;
    cache->frame = resources->frame_number;
    cache->bytes_drawn_before = cache->bytes_drawn;
    cache->bytes_drawn = cache->bytes_added = 0;
    if (cache->restored_frame != resources->restored_frame || cache->generation == 0) {
        cache->restored_frame = resources->restored_frame;
        cache->generation++;
    }
}

static bool looks_alike(const s2di_appearance *a, const s2di_appearance *b) {
    return a->style == b->style && a->linear[0] == b->linear[0] && a->linear[1] == b->linear[1] &&
           a->linear[2] == b->linear[2] && a->linear[3] == b->linear[3];
}

s2di_sighting *s2di_note_sighting(s2di_workspace *work, s2di_sightings *sightings, uint64_t style) {
    keep_up_with_frames(work);
    const s2di_affine *t = s2di_exact_transform_of(work->gc);
    const s2di_appearance appearance = {{t->a, t->b, t->c, t->d}, style};
    s2di_sighting *oldest = sightings->items;
    for (s2di_sighting *seen = sightings->items; seen < sightings->items + sightings->count; seen++) {
        if (looks_alike(&seen->appearance, &appearance)) {
            seen->draws += seen->draws < UINT32_MAX;
            seen->has_moved = seen->has_moved || !is_whole(t->tx - seen->offset.x) || !is_whole(t->ty - seen->offset.y);
            if (seen->generation != work->cache.generation)
                seen->last_frame = work->cache.frame;
            return seen;
        }
        oldest = seen->last_frame < oldest->last_frame ? seen : oldest;
    }
    /* With more appearances than it can remember, a path keeps those that are still in use. */
    const bool is_crowded = sightings->count == S2DI_MOST_SIGHTINGS;
    if (is_crowded && oldest->last_frame + 1 >= work->cache.frame)
        return NULL;
    s2di_sighting *added = is_crowded ? oldest : &sightings->items[sightings->count++];
    added->appearance = appearance;
    added->first_frame = added->last_frame = work->cache.frame;
    added->draws = 1;
    added->offset = current_offset(work);
    added->has_moved = added->is_refused = false;
    added->generation = 0;
    return added;
}

bool s2di_draw_cached(s2di_workspace *work, s2di_sighting *sighting, s2di_paint *paint) {
    s2di_patch_cache *cache = &work->cache;
    if (sighting->generation != cache->generation || (sighting->has_moved && sighting->density == 1))
        return false;
    cache->bytes_drawn += sighting->last_frame != cache->frame ? sighting->bytes : 0;
    sighting->last_frame = cache->frame;
    const s2di_point moved = s2di_point_sub(current_offset(work), sighting->offset);
    const s2di_bounds bounds = {s2di_point_step(sighting->bounds.low, moved, 1),
                                s2di_point_step(sighting->bounds.high, moved, 1)};
    const s2di_bounds clip = s2di_bounds_of_box(s2di_clip_of(work->gc));
    if (!s2di_bounds_meet(bounds, clip))
        return true;
    s2di_paint_set_bounds(paint, bounds);

    /* The quads stay on whole pixels, and the texcoords take up the rest. */
    const s2di_point origin = s2di_point_step(sighting->origin, moved, 1);
    const s2di_point corner = {nearest_whole(origin.x), nearest_whole(origin.y)};
    const s2di_point rest = sighting->density > 1
                                ? s2di_point_sub(corner, origin)
                                : (s2di_point){corner.x < origin.x ? -0.5 : 0.5, corner.y < origin.y ? -0.5 : 0.5};
    const s2di_v4 offset = s2di_twice(corner);
    const s2di_v4 shift =
        s2di_twice(s2di_point_times((s2di_point){rest.y, rest.x}, (double)sighting->density / cache->page.size));
    const bool is_all_visible = s2di_bounds_hold(clip, bounds);
    const s2di_placed_patch *patches = &cache->patches.items[sighting->first_patch];
    for (uint32_t i = 0; i < sighting->patch_count; i++) {
        const s2di_v4 box = s2di_v4_add(patches[i].box, offset);
        if ((is_all_visible || s2di_cull_box(s2di_view_of(work->gc), box) == S2DI_VISIBLE) &&
            !draw_patch(work, paint, &cache->page, box, patches[i].texcoords, shift))
            break;
    }
    return true;
}

static int largest_page(const s2di_workspace *work) {
    return s2di_gl_of(work->gc)->max_texture_size >= LARGE_PAGE ? LARGE_PAGE : LARGE_PAGE / 2;
}

/* A full cache starts again only if it can grow, or much of it is stale. Otherwise it serves what it has. */
static bool can_restart(const s2di_workspace *work) {
    const s2di_patch_cache *cache = &work->cache;
    const double stale_bytes = cache->bytes_held * 0.6;
    return cache->page.size < largest_page(work) || fmax(cache->bytes_drawn, cache->bytes_drawn_before) < stale_bytes;
}

bool s2di_is_worth_caching(const s2di_workspace *work, const s2di_sighting *sighting) {
    const uint32_t draws_in_one_frame = 16;
    return !sighting->is_refused && work->cache.bytes_added < MOST_BYTES_ADDED &&
           (sighting->first_frame != work->cache.frame || sighting->draws > draws_in_one_frame) &&
           (!sighting->has_moved || s2di_antialiases(work->gc)) && (!work->cache.is_full || can_restart(work));
}

static bool restart_cache(s2di_workspace *work) {
    s2di_patch_cache *cache = &work->cache;
    const int size = cache->page.size > 0 ? largest_page(work) : SMALL_PAGE;
    cache->generation++;
    cache->patches.count = 0;
    cache->is_full = false;
    cache->bytes_held = 0;
    cache->bytes_drawn = (double)size * size; /* so that it is not found stale before it has been used */
    return S2DI_JOB_RESERVE(&work->job, cache->patches, (size_t)size * (size_t)size / BYTES_PER_PATCH) &&
           s2di_page_restart(work->gc, &work->job, &cache->page, &(s2di_page_desc){size, S2DI_PATCH_ROWS, false});
}

static bool add_to_cache(s2di_workspace *work) {
    s2di_patch_cache *cache = &work->cache;
    const s2di_filtered *filtered = &work->filtered;
    const uint8_t *samples = filtered->samples.items;
    bool fits = cache->page.texture && cache->patches.count + filtered->patches.count <= cache->patches.capacity;
    for (size_t i = 0; fits && i < filtered->patches.count; i++)
        fits = place_patch(work, &cache->page, &filtered->patches.items[i], &samples,
                           &cache->patches.items[cache->patches.count + i]);
    s2di_page_upload(work->gc, &cache->page);
    cache->is_full = !fits;
    return fits;
}

void s2di_cache_outline(s2di_workspace *work, s2di_sighting *sighting, const s2di_outline *outline, s2di_rule rule) {
    s2di_patch_cache *cache = &work->cache;
    const s2di_filtered *filtered = &work->filtered;
    const int density = !sighting->has_moved ? 1 : s2di_filtered_bytes(outline, 4) < MOST_DENSE_BYTES ? 4 : 2;
    /* One that moves is exact wherever its own origin is on a whole pixel, which is where most come to rest. */
    const s2di_point offset = current_offset(work);
    const s2di_point anchor =
        density > 1 ? (s2di_point){offset.x - floor(offset.x), offset.y - floor(offset.y)} : (s2di_point){0, 0};
    sighting->is_refused = true;
    if (s2di_filtered_bytes(outline, density) > 2 * MOST_DENSE_BYTES ||
        !s2di_filter_outline(&work->filtered, &work->scan, outline, rule, !s2di_antialiases(work->gc), density, anchor))
        return;
    for (int restarts = 0; !add_to_cache(work); restarts++) {
        if (restarts == 2 || !can_restart(work) || !restart_cache(work)) {
            sighting->is_refused = restarts == 2;
            return;
        }
    }
    sighting->is_refused = false;
    sighting->generation = cache->generation;
    sighting->first_patch = (uint32_t)cache->patches.count;
    sighting->patch_count = (uint32_t)filtered->patches.count;
    sighting->bytes = (uint32_t)S2DI_MAX(filtered->samples.count, filtered->patches.count * BYTES_PER_PATCH);
    sighting->density = density;
    sighting->offset = current_offset(work);
    sighting->origin = filtered->origin;
    sighting->bounds = outline->bounds;
    cache->patches.count += filtered->patches.count;
    cache->bytes_held += sighting->bytes;
    cache->bytes_drawn += sighting->bytes;
    cache->bytes_added += sighting->bytes;
}
