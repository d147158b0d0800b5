/* AppendRenderData: checks a call whole, then feeds it to the Renderer in pieces that fit its buffers and slots. */
#include "context/prepare.h"
#include "renderer/copy_vertices.h"

/* How many indices are looked at together in an append that does not fit. Whole lines, and whole pairs of triangles. */
enum { PIECE_ELEMENTS = 6 * 1024 };

/* An element is an index, or a vertex where there are none. */
typedef struct {
    const char *call;
    const uint8_t *vertices;
    const uint32_t *indices;
    size_t vertex_count, element_count, stride, primitive_size;
    uint32_t features;
    s2di_copy_rules rules;
    size_t first_texture, texture_end; /* the texindex values in use; none means white */
    s2di_texture *textures[S2DI_MAX_APPEND_TEXTURES];
} append_job;

static bool has_slots_for_all(const s2di_renderer *renderer, const append_job *job) {
    size_t missing = 0;
    for (size_t i = job->first_texture; i < job->texture_end; i++)
        missing += job->textures[i]->slot_stamp != renderer->stamp;
    return renderer->slot_count + missing <= renderer->slot_limit;
}

/* Binds the textures of as many of these elements as the slots allow, and returns how many that is. */
static size_t bind_in_order(s2d_context *gc, const append_job *job, size_t first, size_t count) {
    const s2di_renderer *renderer = &gc->renderer;
    const uint8_t *texindices = job->vertices + gc->program->texindex_offset;
    for (size_t done = 0; done < count; done += job->primitive_size) {
        const size_t last = first + done + job->primitive_size - 1;
        const size_t vertex = job->indices ? job->indices[last] : last;
        s2di_texture *texture =
            job->textures[job->rules.texindex_mask ? s2di_texindex_at(&job->rules, texindices + vertex * job->stride)
                                                   : job->first_texture];
        if (texture->slot_stamp != renderer->stamp && renderer->slot_count == renderer->slot_limit)
            return done;
        s2di_bind_texture(gc, texture);
    }
    return count;
}

static size_t bind_textures(s2d_context *gc, append_job *job, size_t first, size_t count) {
    const s2di_renderer *renderer = &gc->renderer;
    s2di_copy_rules *rules = &job->rules;
    if (has_slots_for_all(renderer, job))
        for (size_t i = job->first_texture; i < job->texture_end; i++)
            s2di_bind_texture(gc, job->textures[i]);
    else
        count = bind_in_order(gc, job, first, count);
    rules->slots_are_unmoved =
        job->first_texture < job->texture_end && job->textures[job->first_texture] != gc->resources.white;
    rules->slots[0] = S2DI_NO_SLOT;
    for (size_t i = job->first_texture; i < job->texture_end; i++) {
        const s2di_texture *texture = job->textures[i];
        const uint8_t slot = texture->slot_stamp == renderer->stamp ? texture->slot : 0;
        rules->slots[i & rules->texindex_mask] = slot;
        rules->slots_are_unmoved &= slot == i;
    }
    return count;
}

static void copy_indexed(s2d_context *gc, const append_job *job, const uint32_t *indices, size_t count,
                         uint32_t first_vertex, size_t vertex_count) {
    s2di_renderer_add_indices(&gc->renderer, indices, (uint32_t)count, first_vertex, (uint32_t)vertex_count);
    s2di_copy_vertices(&gc->renderer, &job->rules, job->vertices + first_vertex * job->stride, vertex_count);
}

/* With one high bit set, indices are ordinary floats in the same order, and SSE2 has a minimum only for those. */
static void find_index_range(const uint32_t *indices, size_t count, uint32_t *low, uint32_t *high) {
    const uint32_t high_bit = 1U << 30;
    s2di_v4 lowest = s2di_v4_splat_bits(*indices | high_bit);
    s2di_v4 highest = lowest;
    for (size_t i = 0; i < count; i += i + 4 <= count ? 4 : 1) {
        const s2di_v4 next = s2di_v4_or(i + 4 <= count ? s2di_v4_load(indices + i) : s2di_v4_splat_bits(indices[i]),
                                        s2di_v4_splat_bits(high_bit));
        lowest = s2di_v4_min(lowest, next);
        highest = s2di_v4_max(highest, next);
    }
    lowest = s2di_v4_min(lowest, S2DI_V4_SWIZZLE(lowest, 2, 3, 0, 1));
    highest = s2di_v4_max(highest, S2DI_V4_SWIZZLE(highest, 2, 3, 0, 1));
    *low = s2di_v4_first_bits(s2di_v4_min(lowest, S2DI_V4_SWIZZLE(lowest, 1, 0, 0, 0))) ^ high_bit;
    *high = s2di_v4_first_bits(s2di_v4_max(highest, S2DI_V4_SWIZZLE(highest, 1, 0, 0, 0))) ^ high_bit;
}

/* Copies the range of vertices that the indices span or, if they are scattered, each vertex as it is named. Either way
 * that is at most `count` vertices. */
static void copy_piece(s2d_context *gc, const append_job *job, const uint32_t *indices, size_t count) {
    uint32_t low = 0;
    uint32_t high = 0;
    find_index_range(indices, count, &low, &high);
    if ((size_t)(high - low) < count) {
        copy_indexed(gc, job, indices, count, low, (size_t)(high - low) + 1);
        return;
    }
    s2di_renderer_set_run(&gc->renderer, S2DI_RUN_IN_ORDER);
    for (size_t i = 0; i < count; i++)
        s2di_copy_vertices(&gc->renderer, &job->rules, job->vertices + indices[i] * job->stride, 1);
}

static void append(s2d_context *gc, append_job *job) {
    s2di_renderer *renderer = &gc->renderer;
    for (size_t done = 0; done < job->element_count;) {
        const s2di_room room = s2di_renderer_room(renderer);
        size_t count = job->element_count - done;
        const bool fits_whole = done == 0 && count <= room.indices && job->vertex_count <= room.vertices &&
                                job->vertex_count <= 2 * count && has_slots_for_all(renderer, job);
        if (!fits_whole) {
            count = S2DI_MIN(count, S2DI_MIN(room.vertices, room.indices));
            count = job->indices ? S2DI_MIN(count, PIECE_ELEMENTS) : count;
            count -= count % job->primitive_size;
        }
        if (count == 0) {
            gc->sink->make_room(gc, job->call);
            continue;
        }
        count = bind_textures(gc, job, done, count);
        if (count == 0) {
            s2di_split_batch(gc, S2D_FLUSH_TEXTURE_SLOTS);
            continue;
        }
        renderer->features |= job->features;
        if (!job->indices) {
            s2di_renderer_set_run(renderer, S2DI_RUN_IN_ORDER);
            s2di_copy_vertices(&gc->renderer, &job->rules, job->vertices + done * job->stride, count);
        } else if (fits_whole) {
            copy_indexed(gc, job, job->indices, count, 0, job->vertex_count);
        } else {
            copy_piece(gc, job, job->indices + done, count);
        }
        done += count;
    }
}

/* Leaves the large arrays unset: only the entries in use are ever written or read. */
S2DI_INLINE void start_job(const s2d_context *gc, append_job *job, const char *call, const s2d_render_data *data) {
    static const uint8_t primitive_sizes[] = {3, 2, 1};
    job->call = call;
    job->vertices = data->vertices;
    job->indices = data->indices;
    job->vertex_count = data->vertex_count;
    job->element_count = data->indices || data->indices16 ? data->index_count : data->vertex_count;
    job->stride = data->stride;
    job->primitive_size = primitive_sizes[data->primitive];
    job->features = 0;
    job->first_texture = job->texture_end = 0;
    const s2di_program *program = gc->program;
    job->rules.kind = s2di_program_knows_modes(program)        ? S2DI_VERTEX_SPRITE
                      : program->kind == S2DI_PROGRAM_GEOMETRY ? S2DI_VERTEX_GEOMETRY
                                                               : S2DI_VERTEX_CUSTOM;
    job->rules.view = &gc->view;
    job->rules.has_texindex = program->has_texindex;
    job->rules.texindex_is_float = program->texindex_is_float;
    job->rules.texindex_offset = program->texindex_offset;
    job->rules.from_library = false;
    job->rules.texindex_mask = 0;
}

void s2di_append_triangles(s2d_context *gc, const char *call, const s2d_sprite_vertex *vertices, size_t vertex_count,
                           const uint32_t *indices, size_t index_count, s2di_texture *texture, uint32_t features) {
    if (!s2di_can_draw(gc, call) || !s2di_program_draws_shapes(gc, call) ||
        (texture && !s2di_texture_can_be_sampled(gc, call, texture)))
        return;
    append_job job;
    start_job(gc, &job, call,
              &(s2d_render_data){vertices, vertex_count, sizeof *vertices, indices, .index_count = index_count});
    job.features = features;
    job.rules.from_library = true;
    job.textures[0] = texture ? texture : gc->resources.white;
    job.texture_end = texture != NULL;
    s2di_prepare_batch(gc, S2D_PRIMITIVE_TRIANGLES, NULL);
    append(gc, &job);
}

static bool check_shape(s2d_context *gc, const char *call, const s2d_render_data *data) {
    s2di_env *env = s2di_env_of(gc);
    if (data->stride != gc->program->desc.stride)
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call,
                         "stride is %zu, but program \"%s\" expects %zu. Set the program before appending.",
                         data->stride, gc->program->desc.label, gc->program->desc.stride);
    if ((uint32_t)data->primitive > S2D_PRIMITIVE_POINTS)
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call, "there is no primitive %d. Pass a S2D_PRIMITIVE_ value.",
                         (int)data->primitive);
    if (data->vertex_count > S2DI_MAX_ITEMS || data->index_count > S2DI_MAX_ITEMS ||
        data->texture_count > S2DI_MAX_APPEND_TEXTURES)
        return S2DI_FAIL(
            env, S2D_ERROR_LIMIT, call,
            "%zu vertices, %zu indices and %zu textures are over the limits of %d, %d and %d. Split the call.",
            data->vertex_count, data->index_count, data->texture_count, S2DI_MAX_ITEMS, S2DI_MAX_ITEMS,
            S2DI_MAX_APPEND_TEXTURES);
    return (data->vertex_count == 0 || S2DI_REQUIRE(env, call, data->vertices)) &&
           (data->index_count == 0 || data->indices16 || S2DI_REQUIRE(env, call, data->indices)) &&
           (!data->indices || !data->indices16 ||
            S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call, "both indices and indices16 are set. Give one of them.")) &&
           (data->texture_count == 0 || S2DI_REQUIRE(env, call, data->textures));
}

static bool indices_are_in_range(const s2d_render_data *data) {
    if (data->indices16) {
        /* Signed, since SSE2 has no maximum for the unsigned. */
        int16_t highest = INT16_MIN;
        for (size_t i = 0; i < data->index_count; i++)
            highest = (int16_t)S2DI_MAX(highest, (int16_t)(data->indices16[i] + INT16_MIN));
        return (size_t)(highest - INT16_MIN) < data->vertex_count;
    }
    /* An index past the last sets the top bit of one or the other. */
    const uint32_t last = (uint32_t)data->vertex_count - 1;
    uint32_t bits = 0;
    for (size_t i = 0; i < data->index_count; i++)
        bits |= data->indices[i] | (last - data->indices[i]);
    return bits <= INT32_MAX;
}

static uint32_t index_at(const s2d_render_data *data, size_t place) {
    return data->indices16 ? data->indices16[place] : data->indices[place];
}

static bool check_indices(s2di_env *env, const append_job *job, const s2d_render_data *data) {
    const bool is_indexed = data->indices || data->indices16;
    if (job->element_count % job->primitive_size != 0)
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, job->call,
                         "%zu %s leave a primitive incomplete. Pass a multiple of %zu.", job->element_count,
                         is_indexed ? "indices" : "vertices", job->primitive_size);
    if (!is_indexed || indices_are_in_range(data))
        return true;
    size_t bad = 0;
    while (index_at(data, bad) < job->vertex_count)
        bad++;
    return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, job->call,
                     "index %zu is %u, but there are %zu vertices. Count from this call's first vertex.", bad,
                     (unsigned)index_at(data, bad), job->vertex_count);
}

/* Widens them in the scratch memory, as many whole lines and triangles at a time as it holds. */
static void append_with_16_bits(s2d_context *gc, append_job *job, const uint16_t *indices, size_t count) {
    const size_t room = S2DI_SCRATCH_BYTES / sizeof(uint32_t) / 6 * 6;
    uint32_t *wide = gc->resources.scratch;
    job->indices = wide;
    for (size_t done = 0; done < count; done += room) {
        const size_t length = S2DI_MIN(count - done, room);
        for (size_t i = 0; i < length; i++)
            wide[i] = indices[done + i];
        job->element_count = length;
        append(gc, job);
    }
}

/* The usual case, and quicker to rule out than the range is to find. */
static bool all_are_equal(const uint8_t *bytes, size_t stride, size_t count) {
    unsigned differences = 0;
    const uint8_t *next = bytes;
    for (; count >= 4; count -= 4, next += 4 * stride)
        differences |= (unsigned)((next[0] ^ *bytes) | (next[stride] ^ *bytes) | (next[2 * stride] ^ *bytes) |
                                  (next[3 * stride] ^ *bytes));
    for (; count > 0; count--, next += stride)
        differences |= *next ^ *bytes;
    return differences == 0;
}

/* One that is negative or not a number counts as too large. */
static void find_float_texindex_range(append_job *job) {
    const uint8_t *texindices = job->vertices + job->rules.texindex_offset;
    float low = S2DI_MAX_APPEND_TEXTURES;
    float high = 0;
    for (size_t i = 0; i < job->vertex_count; i++) {
        const float given = s2di_float_texindex(texindices + i * job->stride);
        const float value = given >= 0 && given < S2DI_MAX_APPEND_TEXTURES ? given : S2DI_MAX_APPEND_TEXTURES;
        low = S2DI_MIN(low, value);
        high = S2DI_MAX(high, value);
    }
    job->first_texture = (size_t)low;
    job->texture_end = (size_t)high + 1;
    job->rules.texindex_mask = low == high ? 0 : UINT8_MAX;
}

static void find_texindex_range(const s2di_program *program, append_job *job) {
    const uint8_t *texindices = job->vertices + program->texindex_offset;
    uint8_t low = program->has_texindex ? *texindices : 0;
    uint8_t high = low;
    if (program->has_texindex && !all_are_equal(texindices, job->stride, job->vertex_count)) {
        for (size_t i = 0; i < job->vertex_count; i++) {
            low = S2DI_MIN(low, texindices[i * job->stride]);
            high = S2DI_MAX(high, texindices[i * job->stride]);
        }
    }
    job->first_texture = low;
    job->texture_end = (size_t)high + 1;
    job->rules.texindex_mask = low == high ? 0 : UINT8_MAX;
}

static bool find_textures(s2d_context *gc, append_job *job, const s2d_render_data *data) {
    if (data->texture_count == 0) {
        /* A user's own shader may not know that a texindex can mean "no slot". */
        job->textures[0] = gc->resources.white;
        job->texture_end = gc->program->kind == S2DI_PROGRAM_WHOLE && gc->program->build.variants[0].slots > 0;
        return true;
    }
    for (size_t i = 0; i < data->texture_count; i++) {
        job->textures[i] = s2di_texture_get(gc, job->call, data->textures[i]);
        if (!job->textures[i] || !s2di_can_draw_texture(gc, job->call, job->textures[i]))
            return false;
    }
    if (data->texture_count > 1 && !gc->program->has_texindex)
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_STATE, job->call,
                         "program \"%s\" has no texindex to choose among %zu textures. Pass one, or give its layout a "
                         "S2D_FORMAT_TEXINDEX.",
                         gc->program->desc.label, data->texture_count);
    if (gc->program->texindex_is_float)
        find_float_texindex_range(job);
    else
        find_texindex_range(gc->program, job);
    return job->texture_end <= data->texture_count ||
           S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, job->call,
                     "a texindex is %zu%s, but there are %zu textures. Count from this call's first texture.",
                     job->texture_end - 1,
                     job->texture_end > S2DI_MAX_APPEND_TEXTURES ? " or more, negative or NaN" : "",
                     data->texture_count);
}

static S2DI_NOINLINE void check_and_append(s2d_context *gc, const char *call, const s2d_render_data *data) {
    if (!s2di_can_draw(gc, call) || !S2DI_REQUIRE(s2di_env_of(gc), call, data) || !check_shape(gc, call, data))
        return;
    append_job job;
    start_job(gc, &job, call, data);
    if (job.element_count == 0 || !check_indices(s2di_env_of(gc), &job, data) || !find_textures(gc, &job, data))
        return;
    /* Only a whole program's own shader knows where its vertices are. */
    s2di_prepare_batch(gc, data->primitive, gc->program->kind == S2DI_PROGRAM_WHOLE ? &gc->placement.transform : NULL);
    if (data->indices16)
        append_with_16_bits(gc, &job, data->indices16, data->index_count);
    else
        append(gc, &job);
}

static bool is_a_few_sprite_triangles(const s2d_render_data *data) {
    const bool is_indexed = data->indices || data->indices16;
    const size_t element_count = is_indexed ? data->index_count : data->vertex_count;
    return data->primitive == S2D_PRIMITIVE_TRIANGLES && data->stride == sizeof(s2d_sprite_vertex) && data->vertices &&
           data->vertex_count <= element_count && element_count <= S2DI_FEW_ELEMENTS && element_count % 3 == 0 &&
           (is_indexed ? !data->indices || !data->indices16 : data->index_count == 0);
}

/* The fast path. Any change of state flushes, so a batch that has begun vouches for the state, and for the textures in
 * its slots. False leaves the call, and any report, to the full path. */
static bool join_batch(s2d_context *gc, const s2d_render_data *data) {
    s2di_renderer *renderer = &gc->renderer;
    if (s2di_renderer_is_empty(renderer) || renderer->primitive != S2D_PRIMITIVE_TRIANGLES ||
        !s2di_program_knows_modes(gc->program) || !is_a_few_sprite_triangles(data))
        return false;
    if (data->texture_count == 0)
        return s2di_copy_few(renderer, &gc->view, S2DI_NO_SLOT, data);
    const s2di_texture *texture =
        data->texture_count == 1 && data->textures ? s2di_texture_find(gc, data->textures->id) : NULL;
    return texture && texture->slot_stamp == renderer->stamp && gc->program->build.sees_textures &&
           s2di_copy_few(renderer, &gc->view, texture->slot, data);
}

void s2d_append_render_data(s2d_context *gc, const s2d_render_data *data) {
    if (gc && !(data && join_batch(gc, data)))
        check_and_append(gc, __func__, data);
}
