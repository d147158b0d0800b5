/* The usual sink: it draws each batch with the current state, and lends the Renderer the streams' memory. */
#include "context/gpu_sink.h"

#include <stdio.h>

static void upload_transform(s2di_gl *gl, int location, s2d_transform t) {
    const float columns[9] = {t.a, t.b, 0, t.c, t.d, 0, t.tx, t.ty, 1};
    s2di_gl_set_uniform(gl, location, S2D_UNIFORM_MAT3, 1, columns);
}

static S2DI_NOINLINE void upload_matrices(s2d_context *gc, const s2di_program *program, s2di_variant *variant) {
    const s2di_gl_surface *surface = &gc->canvas.surface;
    /* A user's vertex stage always gets a window's matrix, and its result is turned over afterwards. */
    const float up = surface->bottom_up || program->kind == S2DI_PROGRAM_WHOLE ? -1.0F : 1.0F;
    const s2d_transform to_clip_space = {2 / (float)S2DI_MAX(surface->width, 1),       0,  0,
                                         up * 2 / (float)S2DI_MAX(surface->height, 1), -1, -up};
    const s2d_transform placed = gc->batch_is_transformed ? gc->batch_transform : S2DI_IDENTITY;
    const s2d_transform t = s2di_transform_multiply(to_clip_space, placed);
    const float columns[16] = {t.a, t.b, 0, 0, t.c, t.d, 0, 0, 0, 0, 1, 0, t.tx, t.ty, 0, 1};
    s2di_gl_set_uniform(&gc->resources.gl, variant->mvp, S2D_UNIFORM_MAT4, 1, columns);
    if (variant->half_surface >= 0)
        s2di_gl_set_uniform(&gc->resources.gl, variant->half_surface, S2D_UNIFORM_VEC2, 1,
                            (const float[]){(float)surface->width / 2, (float)surface->height / 2});
    if (variant->surface >= 0)
        s2di_gl_set_uniform(&gc->resources.gl, variant->surface, S2D_UNIFORM_VEC4, 1,
                            (const float[]){surface->bottom_up ? 1 : -1, (float)surface->height,
                                            (float)surface->shift_x, (float)surface->shift_y});
    if (variant->to_screen >= 0)
        upload_transform(&gc->resources.gl, variant->to_screen,
                         s2di_transform_multiply(s2di_transform_invert(gc->canvas.base), placed));
    if (variant->to_world >= 0)
        upload_transform(&gc->resources.gl, variant->to_world,
                         s2di_transform_multiply(s2di_transform_invert(gc->placement.world), placed));
    variant->matrix_revision = gc->matrix_revision;
}

S2DI_INLINE void upload_uniforms(s2di_gl *gl, s2di_variant *variant, const s2di_effect *effect) {
    const s2di_build *build = &effect->program->build;
    for (size_t i = 0; i < build->uniforms.count; i++) {
        s2di_upload *upload = &variant->uploads[i];
        if (upload->revision == effect->values.revisions[i] || upload->location < 0)
            continue;
        const s2di_uniform *uniform = &build->uniforms.items[i];
        upload->revision = effect->values.revisions[i];
        s2di_gl_set_uniform(gl, upload->location, uniform->type, uniform->active_count,
                            effect->values.words + uniform->first_word);
    }
    variant->effect_revision = effect->revision;
}

static void set_reading(s2di_gl *gl, s2di_reading *reading, const s2di_texture *texture, int32_t value) {
    value |= s2di_texture_stored_alpha(texture) == S2D_ALPHA_PREMULTIPLIED ? S2DI_READ_PREMULTIPLIED : 0;
    value |= texture->gl.format == S2D_PIXEL_A8 ? S2DI_READ_COVERAGE : 0;
    if (reading->location >= 0 && reading->value != value) {
        reading->value = value;
        s2di_gl_set_uniform(gl, reading->location, S2D_UNIFORM_INT, 1, &value);
    }
}

/* What few batches need: an effect's own samplers, fresh mipmaps, and word of which textures are premultiplied. */
static S2DI_NOINLINE void prepare_textures(s2d_context *gc, const s2di_effect *effect, s2di_texture *const *slots,
                                           uint32_t slot_count, s2di_variant *variant) {
    s2di_gl *gl = &gc->resources.gl;
    const size_t sampler_count = effect->program->build.sampler_count;
    /* All of these first, because making mipmaps binds textures and programs. */
    for (uint32_t i = 0; i < slot_count; i++)
        s2di_texture_refresh_mipmaps(gc, slots[i]);
    for (uint32_t i = 0; i < sampler_count; i++)
        s2di_texture_refresh_mipmaps(gc, s2di_effect_texture(gc, effect, i));
    for (uint32_t i = 0; i < slot_count && i < variant->slots; i++)
        set_reading(gl, &variant->readings[i], slots[i], S2DI_READ_DRAWN);
    for (uint32_t i = 0; i < sampler_count; i++) {
        const s2di_texture *texture = s2di_effect_texture(gc, effect, i);
        s2di_gl_set_texture(gl, S2DI_TEXTURE_UNITS - 1 - i, texture->gl.name);
        set_reading(gl, &variant->readings[S2DI_TEXTURE_UNITS - 1 - i], texture, 0);
    }
}

S2DI_INLINE void bind_slots(s2d_context *gc, const s2di_batch *batch, s2di_variant *variant) {
    uint32_t changed_count = 0;
    for (uint32_t i = 0; i < variant->slots; i++) {
        const s2di_texture *texture = i < batch->slot_count ? batch->slots[i] : gc->resources.white;
        s2di_gl_set_texture(&gc->resources.gl, i, texture->gl.name);
        if (s2di_v4_equal(variant->slot_infos[i], texture->slot_info) != S2DI_ALL_LANES) {
            variant->slot_infos[i] = texture->slot_info;
            changed_count = i + 1;
        }
    }
    if (changed_count > 0 && variant->slot_info >= 0)
        s2di_gl_set_uniform(&gc->resources.gl, variant->slot_info, S2D_UNIFORM_VEC4, changed_count,
                            variant->slot_infos);
}

/* Most effects read the sprite program's vertex, and a change of vertex array is much work for a driver. */
S2DI_INLINE s2di_gl_layout *layout_of(const s2d_context *gc, s2di_program *program) {
    const bool shares = program->kind == S2DI_PROGRAM_EFFECT && program->build.extras == 0;
    return &(shares ? gc->resources.sprite_program : program)->build.layout;
}

static S2DI_COLD void push_label(s2di_gl *gl, const s2di_program *program, s2d_flush_reason reason) {
    char label[128];
    snprintf(label, sizeof label, "simple2d: %.64s (%s)", program->desc.label, s2d_flush_reason_name(reason));
    s2di_gl_push_group(gl, label);
}

S2DI_INLINE void draw_batch(s2d_context *gc, const s2di_batch *batch, s2d_flush_reason reason) {
    s2di_gl *gl = &gc->resources.gl;
    s2di_build *build = &batch->effect->program->build;
    /* The variant for discs alone discards nothing, so it needs a blend under which clear pixels leave no trace. */
    const bool discards = (batch->features & S2DI_FEATURE_SHAPES) && batch->blend != S2DI_GL_OVER;
    const uint32_t features = batch->features | (discards ? S2DI_FEATURE_BOXES : 0);
    s2di_variant *variant = &build->variants[build->cheapest[features][batch->slot_count]];
    if (S2DI_UNLIKELY(!variant->name) && !s2di_link_late(gc, batch->effect->program, variant))
        return;
    s2di_gl_set_program(gl, variant->name);
    if (variant->matrix_revision != gc->matrix_revision)
        upload_matrices(gc, batch->effect->program, variant);
    if (variant->effect_revision != batch->effect->revision)
        upload_uniforms(gl, variant, batch->effect);
    if (S2DI_UNLIKELY(build->sampler_count > 0 || variant->has_readings || (batch->features & S2DI_FEATURE_MIPMAPS)))
        prepare_textures(gc, batch->effect, batch->slots, batch->slot_count, variant);
    bind_slots(gc, batch, variant);
    if (!gc->resources.canvas_is_bound) {
        s2di_gl_set_surface(gl, &gc->canvas.surface, gc->canvas.clip);
        gc->resources.canvas_is_bound = true;
    }
    s2di_gl_set_blend(gl, batch->blend);
    gc->stats.draw_calls += s2di_gl_count_calls(gl, &batch->draw);
    gc->stats.flushes[reason] += s2di_gl_count_calls(gl, &batch->draw);
    if (S2DI_UNLIKELY(gl->labels_flushes))
        push_label(gl, batch->effect->program, reason);
    s2di_gl_draw(gl, layout_of(gc, batch->effect->program), &batch->draw);
    if (S2DI_UNLIKELY(gl->labels_flushes))
        s2di_gl_pop_group(gl);
}

void s2di_draw_batch(s2d_context *gc, const s2di_batch *batch, s2d_flush_reason reason) {
    s2di_keep_current(gc);
    draw_batch(gc, batch, reason);
}

S2DI_INLINE void draw_pending(s2d_context *gc, s2d_flush_reason reason) {
    s2di_renderer *renderer = &gc->renderer;
    const s2di_amounts amounts = s2di_pending_amounts(renderer);
    s2di_count_amounts(&gc->stats, amounts);
    s2di_keep_current(gc);
    s2di_batch batch = {gc->effect,         gc->blend.gl,
                        renderer->features, renderer->slot_count,
                        renderer->slots,    {renderer->primitive, &gc->vertex_stream.buffer, .count = amounts.indices}};
    size_t offset = 0;
    bool is_uploaded =
        s2di_gl_stream_commit(&gc->resources.gl, &gc->vertex_stream, s2di_renderer_vertex_bytes(renderer), &offset);
    batch.draw.first_vertex = (uint32_t)offset / (uint32_t)renderer->stride;
    if (renderer->run_start > 0) {
        s2di_renderer_end_run(renderer);
        batch.draw.indices = &gc->index_stream.buffer;
        is_uploaded &=
            s2di_gl_stream_commit(&gc->resources.gl, &gc->index_stream, amounts.indices * sizeof(uint32_t), &offset);
        batch.draw.index_offset = offset;
    } else if (amounts.quads == 1) { /* the same two triangles, and drivers take them quicker */
        batch.draw.primitive = S2DI_PRIMITIVE_FAN;
        batch.draw.count = amounts.vertices;
    } else if (renderer->run == S2DI_RUN_QUADS) {
        batch.draw.indices = s2di_gl_buffer_ready(&gc->resources.gl, &gc->quad_indices);
    }
    if (S2DI_LIKELY(is_uploaded))
        draw_batch(gc, &batch, reason);
    else
        s2di_report(s2di_env_of(gc), S2D_ERROR_MEMORY, "s2d_flush",
                    "the driver could not take a batch of vertices, so it was not drawn. Use less GPU memory.");
}

static S2DI_NOINLINE void advance_streams(s2d_context *gc) {
    s2di_keep_current(gc);
    if (!s2di_gl_stream_is_ready(&gc->vertex_stream))
        s2di_gl_stream_advance(&gc->resources.gl, &gc->vertex_stream);
    if (!s2di_gl_stream_is_ready(&gc->index_stream))
        s2di_gl_stream_advance(&gc->resources.gl, &gc->index_stream);
}

S2DI_INLINE void open_batch(s2d_context *gc) {
    if (!s2di_gl_stream_is_ready(&gc->vertex_stream) || !s2di_gl_stream_is_ready(&gc->index_stream))
        advance_streams(gc);
    s2di_renderer_restart(&gc->renderer, s2di_gl_stream_memory(&gc->vertex_stream),
                          s2di_gl_stream_memory(&gc->index_stream));
}

static void take_batch(s2d_context *gc, s2d_flush_reason reason) {
    if (S2DI_UNLIKELY(gc->before_draw)) {
        gc->before_draw(gc);
        gc->before_draw = NULL;
    }
    if (!s2di_renderer_is_empty(&gc->renderer))
        draw_pending(gc, reason);
    open_batch(gc);
}

static void make_room(s2d_context *gc, const char *call) {
    (void)call;
    s2di_split_batch(gc, S2D_FLUSH_BUFFER_FULL);
}

static void supply_memory(s2d_context *gc) {
    const uint32_t stride = (uint32_t)gc->renderer.stride;
    s2di_renderer_set_capacity(&gc->renderer, S2DI_MAX(gc->vertex_buffer_bytes, (size_t)4 * stride),
                               gc->index_buffer_bytes);
    /* A draw finds its vertices by number, so they start at a multiple of the stride. */
    gc->vertex_stream.offset = (size_t)(((uint32_t)gc->vertex_stream.offset + stride - 1) / stride) * stride;
    open_batch(gc);
}

const s2di_sink s2di_gpu_sink = {take_batch, make_room, supply_memory, false};
