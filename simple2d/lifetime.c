/* The life of a GraphicsContext. */
#include "lifetime.h"

#include "canvas/scope.h"
#include "context/gpu_sink.h"
#include "gl/host_state.h"
#include "texture/atlas.h"

enum { DEFAULT_VERTEX_BYTES = 2 << 20, DEFAULT_INDEX_BYTES = 1 << 20, MAX_BUFFER_BYTES = 64 << 20 };

static bool check_desc(s2di_env *env, const char *call, const s2d_context_desc *desc) {
    if (!desc->get_proc_address)
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call,
                         "get_proc_address is NULL. Pass your loader, such as glfwGetProcAddress.");
    if (desc->vertex_buffer_bytes > MAX_BUFFER_BYTES || desc->index_buffer_bytes > MAX_BUFFER_BYTES)
        return S2DI_FAIL(env, S2D_ERROR_LIMIT, call, "a buffer of %zu bytes is over the limit of %d. Ask for less.",
                         S2DI_MAX(desc->vertex_buffer_bytes, desc->index_buffer_bytes), MAX_BUFFER_BYTES);
    if (desc->texture_slots < 0 || desc->texture_slots > S2DI_SLOTS)
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call, "texture_slots is %d. Pass 1 to %d, or 0 for the default.",
                         desc->texture_slots, S2DI_SLOTS);
    return true;
}

static bool create_buffers(s2d_context *gc, const char *call, const s2d_context_desc *desc) {
    const size_t quad_index_bytes = 6 * sizeof(uint32_t);
    gc->vertex_buffer_bytes = desc->vertex_buffer_bytes ? desc->vertex_buffer_bytes : DEFAULT_VERTEX_BYTES;
    gc->index_buffer_bytes =
        desc->index_buffer_bytes ? S2DI_MAX(desc->index_buffer_bytes, quad_index_bytes) : DEFAULT_INDEX_BYTES;
    const size_t quad_count = gc->vertex_buffer_bytes / (4 * sizeof(s2d_sprite_vertex)) + 1;
    uint32_t *indices = s2di_reallocate(s2di_env_of(gc), call, NULL, quad_count, quad_index_bytes);
    if (!indices)
        return false;
    s2di_write_quad_indices(indices, 0, (uint32_t)quad_count);

    s2di_gl *gl = s2di_use_gl(gc);
    const bool persistent = !desc->disable_persistent_mapping;
    const size_t vertex_bytes = S2DI_MAX(gc->vertex_buffer_bytes, (size_t)4 * S2DI_MAX_STRIDE);
    gc->vertex_stream = s2di_gl_stream_of(S2DI_VERTEX_BUFFER, vertex_bytes, persistent, "simple2d vertices");
    gc->index_stream = s2di_gl_stream_of(S2DI_INDEX_BUFFER, gc->index_buffer_bytes, persistent, "simple2d indices");
    gc->quad_indices =
        s2di_gl_buffer_create(gl, S2DI_INDEX_BUFFER, indices, quad_count * quad_index_bytes, "simple2d quad indices");
    const bool created = s2di_gl_stream_open(gl, s2di_env_of(gc), call, &gc->vertex_stream) &&
                         s2di_gl_stream_open(gl, s2di_env_of(gc), call, &gc->index_stream);
    s2di_leave_gl(gc);
    return created;
}

static bool create_standard_objects(s2d_context *gc, const char *call) {
    const s2d_color white = {255, 255, 255, 255};
    gc->resources.white = s2di_texture_create(gc, call, &(s2d_texture_desc){1, 1, &white, .label = "white"});
    if (!gc->resources.white)
        return false;
    gc->resources.sprite_program =
        s2di_program_create(gc, call, S2DI_PROGRAM_SPRITE, &(s2d_program_desc){.label = "sprite"});
    if (!gc->resources.sprite_program)
        return false;
    gc->resources.geometry_program =
        s2di_program_create(gc, call, S2DI_PROGRAM_GEOMETRY, &(s2d_program_desc){.label = "geometry"});
    return gc->resources.geometry_program != NULL;
}

/* Nothing is pending while a context is set up or torn down. */
static void ignore_change(s2d_context *gc, s2di_change change, const void *subject) {
    (void)gc, (void)change, (void)subject;
}

static bool set_up(s2d_context *gc, const char *call, const s2d_context_desc *desc) {
    s2di_env *env = s2di_env_of(gc);
    gc->resources.texture_slots = desc->texture_slots ? (uint32_t)desc->texture_slots : S2DI_SLOTS;
    gc->resources.get_proc_address = desc->get_proc_address;
    gc->resources.gl_is_shared = true; /* for one round, so that GL gets into a known state */
    s2di_use_gl(gc);
    gc->resources.gl_is_shared = !gc->resources.platform.offscreen;
    gc->renderer.stamp = gc->resources.revision = gc->matrix_revision = 1;
    gc->canvas.base = gc->batch_transform = S2DI_IDENTITY;
    gc->placement = (s2di_placement){S2DI_AFFINE_IDENTITY, S2DI_IDENTITY, S2DI_IDENTITY};
    s2di_rotation_table_fill(&gc->rotations);
    gc->resources.will_change = ignore_change;

    gc->resources.scratch = s2di_reallocate(env, call, NULL, S2DI_SCRATCH_BYTES, 1);
    gc->stacks = gc->resources.scratch ? s2di_allocate(env, call, 1, sizeof *gc->stacks) : NULL;
    if (!gc->stacks || !s2di_pool_init(&gc->resources.textures, env, call) ||
        !s2di_pool_init(&gc->resources.objects, env, call) || !create_buffers(gc, call, desc) ||
        !create_standard_objects(gc, call) || (!desc->disable_atlas && !s2di_atlas_create(gc, call)))
        return false;
    gc->renderer.stride = sizeof(s2d_sprite_vertex);
    gc->sink = &s2di_gpu_sink;
    gc->sink->supply_memory(gc);
    gc->resources.will_change = s2di_flush_before_change;
    s2di_reset_state(gc);
    s2di_view_set_transform(&gc->view, S2DI_IDENTITY);
    s2di_update_moment(gc);
    return true;
}

static void tear_down(s2d_context *gc) {
    s2di_env *env = s2di_env_of(gc);
    gc->resources.will_change = ignore_change;
    if (gc->stacks) {
        s2di_discard_recording(gc);
        s2di_free(env, gc->stacks->measured_vertices);
    }

    size_t position = 0;
    for (void *object; (object = s2di_pool_next(&gc->resources.objects, &position));)
        s2di_object_destroy(gc, object);
    for (size_t i = 0; i < S2DI_MODULE_COUNT; i++)
        if (gc->resources.modules[i])
            gc->resources.modules[i]->type->release(gc, gc->resources.modules[i]);
    s2di_free(env, gc->resources.atlas);
    gc->resources.atlas = NULL;
    position = 0;
    for (s2di_texture *texture; (texture = s2di_pool_next(&gc->resources.textures, &position));)
        s2di_texture_destroy(gc, texture);

    s2di_gl *gl = s2di_use_gl(gc);
    s2di_gl_stream_destroy(gl, env, &gc->vertex_stream);
    s2di_gl_stream_destroy(gl, env, &gc->index_stream);
    s2di_gl_buffer_destroy(gl, env, &gc->quad_indices);
    s2di_gl_close(gl);
    s2di_leave_gl(gc);
    s2di_forget_current(gc);

    s2di_pool_release(&gc->resources.objects, env);
    s2di_pool_release(&gc->resources.textures, env);
    s2di_free(env, gc->resources.watched_programs.items);
    s2di_free(env, gc->stacks);
    s2di_free(env, gc->host_state);
    s2di_free(env, gc->resources.scratch);
}

s2d_context *s2di_context_create(const char *call, const s2d_context_desc *desc, const s2di_platform *platform) {
    s2di_env env;
    s2di_env_init(&env, desc);
    s2d_context *gc = check_desc(&env, call, desc) ? s2di_allocate(&env, call, 1, sizeof *gc) : NULL;
    if (!gc)
        return NULL;
    gc->resources.env = env;
    gc->resources.platform = *platform;
    if (s2di_gl_open(&gc->resources.gl, s2di_env_of(gc), call, desc->get_proc_address)) {
        /* A host cannot ask for its state back before there is a context to ask. */
        s2di_gl_host_state host;
        if (!platform->handle)
            s2di_gl_save_host_state(&gc->resources.gl, &host);
        const bool ready = set_up(gc, call, desc);
        if (!ready)
            tear_down(gc);
        if (!platform->handle)
            s2di_gl_restore_host_state(&gc->resources.gl, &host);
        if (ready)
            return gc;
    }
    s2di_free(&env, gc);
    return NULL;
}

s2d_context *s2d_context_create(const s2d_context_desc *desc) {
    return s2di_context_create(__func__, desc ? desc : &(s2d_context_desc){0}, &(s2di_platform){0});
}

void s2di_context_destroy(s2d_context *gc) {
    if (!gc)
        return;
    if (gc->resources.in_frame) {
        s2di_keep_current(gc);
        gc->resources.in_frame = gc->resources.in_raw_gl = false;
        s2di_leave_gl(gc);
    }
    s2di_gl_host_state host;
    const bool is_guest = !gc->resources.platform.handle;
    if (is_guest)
        s2di_gl_save_host_state(&gc->resources.gl, &host);
    tear_down(gc);
    if (is_guest)
        s2di_gl_restore_host_state(&gc->resources.gl, &host);
    if (gc->resources.platform.destroy)
        gc->resources.platform.destroy(gc->resources.platform.handle);
    s2di_free(s2di_env_of(gc), gc);
}

void s2d_context_destroy(s2d_context *gc) {
    if (gc && gc->release_call)
        s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, __func__, "the context is not yours to destroy. Call %s instead.",
                    gc->release_call);
    else
        s2di_context_destroy(gc);
}

void s2di_context_set_owner(s2d_context *gc, const char *release_call) {
    gc->release_call = release_call;
}

void *s2di_platform_handle(const s2d_context *gc) {
    return gc->resources.platform.handle;
}

void s2di_expect_pixel_ratio(s2d_context *gc, float pixel_ratio) {
    gc->canvas.base.a = gc->canvas.base.d = pixel_ratio;
}

s2d_context_info s2d_get_context_info(const s2d_context *gc) {
    if (!gc)
        return (s2d_context_info){.renderer = "", .version = ""};
    return (s2d_context_info){
        gc->resources.gl.renderer,        gc->resources.gl.version, gc->resources.gl.max_texture_size,
        (int)gc->resources.texture_slots, gc->resources.gl.es,      gc->vertex_stream.mapped != NULL};
}

s2d_error s2d_take_error(s2d_context *gc) {
    if (gc)
        return s2di_take_error(s2di_env_of(gc));
    const s2d_error error = s2di_take_error(s2di_thread_env());
    return error.code != S2D_OK ? error : (s2d_error){S2D_ERROR_ARGUMENT, "s2d_take_error: the context is NULL."};
}
