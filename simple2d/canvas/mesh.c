/* Recording batches into a mesh, and replaying them. */
#include <simple2d/mesh.h>

#include "canvas/mask_bounds.h"
#include "context/gpu_sink.h"
#include "renderer/extents.h"

enum { FIRST_BUFFER_BYTES = 64 << 10, MAX_MESH_BYTES = 1 << 30 };

/* One recorded batch. It names its effect and textures by id, because they may be destroyed before it is. */
typedef struct {
    uint64_t effect_id, texture_ids[S2DI_SLOTS];
    s2di_gl_blend blend;
    uint32_t features, slot_count, stride;
    s2d_primitive primitive;
    s2d_transform transform; /* from its vertices to the mesh's own units */
    s2di_gl_buffer vertices, indices;
    s2di_amounts amounts;
    s2di_extents extents; /* none under a whole program, which alone knows where its vertices are */
} segment;

typedef struct {
    s2di_object object;
    S2DI_ARRAY(segment) segments;
} s2di_mesh;

/* While a mesh is being recorded, the Renderer writes into this memory, and a flush keeps the batch. */
typedef struct s2di_recorder {
    s2di_mesh *mesh;
    const s2di_sink *outer_sink;
    void *vertices, *indices;
    size_t buffer_bytes; /* of each of those */
    size_t kept_bytes;
    bool is_ending; /* the pending batch is the last */
    bool failed;
} s2di_recorder;

static void release(s2d_context *gc, void *object) {
    s2di_mesh *mesh = object;
    for (size_t i = 0; i < mesh->segments.count; i++) {
        segment *part = &mesh->segments.items[i];
        s2di_gl *gl = s2di_use_gl(gc);
        s2di_gl_buffer_destroy(gl, s2di_env_of(gc), &part->vertices);
        s2di_gl_buffer_destroy(gl, s2di_env_of(gc), &part->indices);
        s2di_leave_gl(gc);
        s2di_free(s2di_env_of(gc), part->extents.boxes);
        for (uint32_t slot = 0; slot < part->slot_count; slot++) {
            s2di_texture *texture = s2di_texture_find(gc, part->texture_ids[slot]);
            if (texture && --texture->mesh_users == 0 && texture->abandoned)
                s2di_texture_destroy(gc, texture);
        }
    }
    s2di_free(s2di_env_of(gc), mesh->segments.items);
    s2di_free(s2di_env_of(gc), mesh);
}

static const s2di_object_type mesh_type = {"mesh", release};

static bool resize_buffers(s2d_context *gc, const char *call, s2di_recorder *recorder, size_t bytes) {
    void *vertices = s2di_reallocate(s2di_env_of(gc), call, recorder->vertices, bytes, 1);
    if (!vertices)
        return false;
    recorder->vertices = vertices;
    void *indices = s2di_reallocate(s2di_env_of(gc), call, recorder->indices, bytes, 1);
    if (!indices)
        return false;
    recorder->indices = indices;
    recorder->buffer_bytes = bytes;
    return true;
}

static bool check_total(s2d_context *gc, const char *call, size_t bytes) {
    return bytes <= MAX_MESH_BYTES || S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_LIMIT, call,
                                                "the mesh is over the limit of %d bytes. Split it.", MAX_MESH_BYTES);
}

static void supply_memory(s2d_context *gc) {
    const s2di_recorder *recorder = gc->stacks->recorder;
    s2di_renderer_set_capacity(&gc->renderer, recorder->buffer_bytes, recorder->buffer_bytes);
    s2di_renderer_restart(&gc->renderer, recorder->vertices, recorder->indices);
}

/* If the buffers cannot double, the recording fails and the batch is dropped. */
static void make_room(s2d_context *gc, const char *call) {
    s2di_recorder *recorder = gc->stacks->recorder;
    const size_t used = s2di_renderer_vertex_bytes(&gc->renderer);
    const size_t bytes = recorder->buffer_bytes * 2;
    recorder->failed = recorder->failed || !check_total(gc, call, bytes) || !resize_buffers(gc, call, recorder, bytes);
    if (recorder->failed) {
        supply_memory(gc);
        return;
    }
    s2di_renderer_relocate(&gc->renderer, recorder->vertices, used, recorder->indices);
    s2di_renderer_set_capacity(&gc->renderer, bytes, bytes);
}

/* The first `used` bytes of one of the recorder's buffers, in a block of their own. The last batch takes the buffer
 * itself, since the first touch of a page costs several times what copying it does. NULL, with a report, on failure. */
static void *take_bytes(s2di_env *env, const char *call, void **buffer, size_t used, bool is_last) {
    void *taken = s2di_reallocate(env, call, is_last ? *buffer : NULL, used, 1);
    if (taken && is_last)
        *buffer = NULL;
    else if (taken)
        memcpy(taken, *buffer, used);
    return taken;
}

static bool upload_batch(s2d_context *gc, const char *call, segment *part) {
    s2di_recorder *recorder = gc->stacks->recorder;
    s2di_env *env = s2di_env_of(gc);
    const size_t vertex_bytes = s2di_renderer_vertex_bytes(&gc->renderer);
    const size_t index_bytes = gc->renderer.index_count * sizeof(uint32_t);
    void *vertices = take_bytes(env, call, &recorder->vertices, vertex_bytes, recorder->is_ending);
    void *indices = vertices ? take_bytes(env, call, &recorder->indices, index_bytes, recorder->is_ending) : NULL;
    if (!indices) {
        s2di_free(env, vertices);
        return false;
    }
    s2di_gl *gl = s2di_use_gl(gc);
    part->vertices = s2di_gl_buffer_create(gl, S2DI_VERTEX_BUFFER, vertices, vertex_bytes, "simple2d mesh vertices");
    part->indices = s2di_gl_buffer_create(gl, S2DI_INDEX_BUFFER, indices, index_bytes, "simple2d mesh indices");
    s2di_leave_gl(gc);
    return true;
}

static void keep_batch(s2d_context *gc) {
    const char *call = "s2d_end_mesh";
    s2di_recorder *recorder = gc->stacks->recorder;
    s2di_renderer *renderer = &gc->renderer;
    s2di_mesh *mesh = recorder->mesh;
    recorder->kept_bytes += s2di_renderer_vertex_bytes(renderer);
    recorder->failed = recorder->failed || !check_total(gc, call, recorder->kept_bytes) ||
                       !S2DI_RESERVE(s2di_env_of(gc), call, mesh->segments, mesh->segments.count + 1);
    if (recorder->failed)
        return;
    segment *part = &mesh->segments.items[mesh->segments.count++];
    *part = (segment){gc->effect->object.id,
                      .blend = gc->blend.gl,
                      .features = renderer->features,
                      .slot_count = renderer->slot_count,
                      .stride = (uint32_t)renderer->stride,
                      .primitive = renderer->primitive,
                      .transform = s2di_transform_multiply(s2di_transform_invert(gc->canvas.base), gc->batch_transform),
                      .amounts = s2di_pending_amounts(renderer)};
    for (uint32_t slot = 0; slot < renderer->slot_count; slot++) {
        part->texture_ids[slot] = renderer->slots[slot]->id;
        renderer->slots[slot]->mesh_users++;
    }
    s2di_renderer_end_run(renderer);
    recorder->failed = (gc->program->kind != S2DI_PROGRAM_WHOLE &&
                        !s2di_extents_measure(s2di_env_of(gc), call, renderer, &part->extents)) ||
                       !upload_batch(gc, call, part);
}

static void take_batch(s2d_context *gc, s2d_flush_reason reason) {
    (void)reason;
    if (!s2di_renderer_is_empty(&gc->renderer))
        keep_batch(gc);
    s2di_renderer_restart(&gc->renderer, gc->stacks->recorder->vertices, gc->stacks->recorder->indices);
}

static const s2di_sink mesh_sink = {take_batch, make_room, supply_memory, true};

static void free_recorder(s2d_context *gc, s2di_recorder *recorder) {
    if (recorder->mesh)
        s2di_object_destroy(gc, recorder->mesh);
    s2di_free(s2di_env_of(gc), recorder->vertices);
    s2di_free(s2di_env_of(gc), recorder->indices);
    s2di_free(s2di_env_of(gc), recorder);
}

/* Destroys the mesh unless it was taken. */
static void stop_recording(s2d_context *gc) {
    s2di_recorder *recorder = gc->stacks->recorder;
    recorder->failed = true;
    s2di_set_sink(gc, recorder->outer_sink, S2D_FLUSH_MESH);
    gc->stacks->recorder = NULL;
    free_recorder(gc, recorder);
}

void s2di_discard_recording(s2d_context *gc) {
    if (gc->stacks->recorder)
        free_recorder(gc, gc->stacks->recorder);
}

void s2d_begin_mesh(s2d_context *gc) {
    if (!s2di_is_outside_raw_gl(gc, __func__))
        return;
    s2di_scope *scope = s2di_open_scope(gc, __func__, S2DI_SCOPE_MESH);
    s2di_recorder *recorder = scope ? s2di_allocate(s2di_env_of(gc), __func__, 1, sizeof *recorder) : NULL;
    if (!recorder)
        return;
    recorder->mesh = s2di_object_create(gc, __func__, &mesh_type, sizeof(s2di_mesh));
    if (!recorder->mesh || !resize_buffers(gc, __func__, recorder, FIRST_BUFFER_BYTES)) {
        free_recorder(gc, recorder);
        return;
    }
    recorder->outer_sink = gc->sink;
    gc->stacks->recorder = recorder;
    scope->close = stop_recording;
    s2di_set_sink(gc, &mesh_sink, S2D_FLUSH_MESH);

    const int far = 1 << 29; /* nothing is culled */
    const float scale = s2di_clamp(
        s2di_transform_scale(gc->resources.in_frame ? &gc->placement.transform : &gc->canvas.base), 1e-6F, 1e6F);
    const s2di_canvas canvas = {
        .clip = {-far, -far, far, far}, .base = {scale, 0, 0, scale, 0, 0}, .size = gc->canvas.size};
    s2di_set_canvas(gc, &canvas, S2D_FLUSH_MESH);
    s2di_reset_placement(gc);
    s2di_confirm_scope(gc, scope);
}

s2d_mesh s2d_end_mesh(s2d_context *gc) {
    s2d_mesh handle = {0};
    const s2di_scope *scope = gc ? s2di_find_scope(gc, __func__, S2DI_SCOPE_MESH) : NULL;
    if (!scope)
        return handle;
    if (!scope->failed) {
        gc->stacks->recorder->is_ending = true;
        s2di_flush(gc, S2D_FLUSH_MESH);
        if (!gc->stacks->recorder->failed) {
            handle.id = gc->stacks->recorder->mesh->object.id;
            gc->stacks->recorder->mesh = NULL;
        }
    }
    s2di_close_scopes(gc, (size_t)(scope - gc->stacks->scopes));
    return handle;
}

/* Finds what the segment names, and checks that it can be drawn now. */
static bool resolve(s2d_context *gc, const char *call, const segment *part, s2di_texture **slots, s2di_batch *out) {
    const s2di_effect *effect = s2di_object_find(gc, &s2di_effect_type, part->effect_id);
    bool alive = effect != NULL;
    uint32_t features = part->features;
    for (uint32_t slot = 0; alive && slot < part->slot_count; slot++) {
        slots[slot] = s2di_texture_find(gc, part->texture_ids[slot]);
        alive = slots[slot] != NULL;
        if (alive && !s2di_texture_can_be_sampled(gc, call, slots[slot]))
            return false;
        if (alive) /* its filter or wrap may have changed */
            features |=
                features & S2DI_FEATURE_REGIONS ? s2di_texture_region_features(slots[slot]) : slots[slot]->features;
    }
    if (!alive)
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_HANDLE, call,
                         "a texture or effect in the mesh was destroyed. Record it again.");
    const s2di_build *build = &effect->program->build;
    if (build->layout.stride != part->stride || build->slot_limit < part->slot_count)
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_STATE, call,
                         "program \"%s\" was reloaded with other params or samplers. Record the mesh again.",
                         effect->program->desc.label);
    *out = (s2di_batch){effect,   part->blend,
                        features, part->slot_count,
                        slots,    {part->primitive, &part->vertices, &part->indices, .count = part->amounts.indices}};
    return s2di_can_draw_with(gc, call, effect);
}

static void draw_what_shows(s2d_context *gc, const segment *part, s2di_batch batch, s2d_transform transform) {
    const s2di_amounts all = part->amounts;
    if (!part->extents.boxes || batch.effect->program->build.displaces) {
        s2di_draw_batch(gc, &batch, S2D_FLUSH_MESH);
        s2di_count_amounts(&gc->stats, all);
        return;
    }
    s2di_view view;
    s2di_view_set_transform(&view, transform);
    s2di_view_set_clip(&view, gc->canvas.clip);
    s2di_gl_ranges ranges;
    batch.draw.ranges = &ranges;
    s2di_index_range range = {0, 0};
    uint64_t drawn = 0;
    do {
        for (ranges.count = 0;
             ranges.count < S2DI_MAX_RANGES && s2di_extents_next_in_view(&part->extents, &view, &range);) {
            s2di_gl_ranges_add(&ranges, range.first, range.end - range.first);
            drawn += range.end - range.first;
        }
        if (ranges.count > 0)
            s2di_draw_batch(gc, &batch, S2D_FLUSH_MESH);
    } while (ranges.count == S2DI_MAX_RANGES);
    s2di_count_amounts(&gc->stats, (s2di_amounts){(uint32_t)(all.quads * drawn / all.indices),
                                                  (uint32_t)(all.vertices * drawn / all.indices), (uint32_t)drawn});
}

void s2d_draw_mesh(s2d_context *gc, s2d_mesh mesh) {
    if (!s2di_is_drawing(gc, __func__) || !s2di_check_not_recording(gc, __func__))
        return;
    const s2di_mesh *found = s2di_object_get(gc, __func__, &mesh_type, mesh.id);
    if (!found)
        return;
    s2di_texture *slots[S2DI_SLOTS];
    s2di_batch batch;
    for (size_t i = 0; i < found->segments.count; i++)
        if (!resolve(gc, __func__, &found->segments.items[i], slots, &batch))
            return;
    s2di_flush(gc, S2D_FLUSH_MESH);
    s2di_note_unmeasured_drawing(gc);
    for (size_t i = 0; i < found->segments.count && resolve(gc, __func__, &found->segments.items[i], slots, &batch);
         i++) {
        segment *part = &found->segments.items[i];
        s2di_keep_current(gc);
        s2di_gl_buffer_ready(s2di_gl_of(gc), &part->vertices);
        s2di_gl_buffer_ready(s2di_gl_of(gc), &part->indices);
        const s2d_transform transform = s2di_transform_multiply(gc->placement.transform, part->transform);
        s2di_prepare_batch(gc, part->primitive, &transform);
        draw_what_shows(gc, part, batch, transform);
    }
}

void s2d_mesh_destroy(s2d_context *gc, s2d_mesh mesh) {
    s2di_object_destroy_by_id(gc, __func__, &mesh_type, mesh.id);
}
