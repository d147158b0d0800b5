#include <simple2d/color.h>

#include "context/prepare.h"

bool s2di_can_draw_with(s2d_context *gc, const char *call, const s2di_effect *effect) {
    for (size_t i = 0; i < effect->program->build.sampler_count; i++)
        if (!s2di_texture_can_be_sampled(gc, call, s2di_effect_texture(gc, effect, i)))
            return false;
    return true;
}

bool s2di_may_go_unseen(s2d_context *gc, const char *call, const s2di_texture *texture) {
    const s2di_program *program = gc->program;
    bool has_unset_sampler = false;
    for (size_t i = 0; i < program->build.sampler_count; i++) {
        if (s2di_effect_texture(gc, gc->effect, i) == texture)
            return true;
        has_unset_sampler |= s2di_effect_texture_id(gc->effect, i) == 0;
    }
    /* An effect could call s2d_texel, so only a sampler that is left white suggests a mistake. */
    const bool is_effect = program->desc.effect_source || program->desc.effect_path;
    if (texture == gc->resources.white || (is_effect && !has_unset_sampler))
        return true;
    const char *sampler = s2di_first_sampler_name(&program->build);
    if (sampler)
        return S2DI_FAIL(
            s2di_env_of(gc), S2D_ERROR_STATE, call,
            "program \"%s\" cannot see texture \"%s\". %s its desc's textures_name to \"%s\", or to whichever "
            "sampler is for what is drawn.",
            program->desc.label, texture->label, is_effect ? "Call s2d_texel, or set" : "Set", sampler);
    return S2DI_FAIL(
        s2di_env_of(gc), S2D_ERROR_STATE, call,
        "program \"%s\" cannot see texture \"%s\". Give it a sampler and name that in textures_name, or draw "
        "s2d_white_texture.",
        program->desc.label, texture->label);
}

bool s2di_can_draw(s2d_context *gc, const char *call) {
    return s2di_is_drawing(gc, call) && s2di_can_draw_with(gc, call, gc->effect);
}

void s2di_prepare_batch(s2d_context *gc, s2d_primitive primitive, const s2d_transform *transform) {
    s2di_renderer *renderer = &gc->renderer;
    const s2di_build *build = &gc->program->build;
    renderer->slot_limit = build->slot_limit;
    renderer->extras = build->extras;
    if (renderer->stride != build->layout.stride) {
        renderer->stride = build->layout.stride;
        gc->sink->supply_memory(gc);
    }
    if (renderer->primitive != primitive) {
        s2di_flush(gc, S2D_FLUSH_PRIMITIVE);
        renderer->primitive = primitive;
    }
    if (transform ? !gc->batch_is_transformed || !s2di_transform_equals(transform, &gc->batch_transform)
                  : gc->batch_is_transformed) {
        s2di_flush(gc, S2D_FLUSH_TRANSFORM);
        gc->batch_is_transformed = transform != NULL;
        gc->batch_transform = transform ? *transform : S2DI_IDENTITY;
        gc->matrix_revision = s2di_next_revision(gc);
    }
}

static bool refuse_program(s2d_context *gc, const char *call, const char *what) {
    return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_STATE, call,
                     "program \"%s\" cannot draw %s. Call s2d_reset_program first, or write it as an effect_source.",
                     gc->program->desc.label, what);
}

bool s2di_open_quads(s2d_context *gc, const char *call) {
    if (!s2di_can_draw(gc, call))
        return false;
    if (!gc->program->takes_sprites)
        return refuse_program(gc, call, "sprite vertices");
    s2di_prepare_batch(gc, S2D_PRIMITIVE_TRIANGLES, NULL);
    while (!s2di_renderer_open_quads(&gc->renderer))
        gc->sink->make_room(gc, call);
    return true;
}

bool s2di_program_draws_shapes(s2d_context *gc, const char *call) {
    return s2di_program_knows_modes(gc->program) || refuse_program(gc, call, "smooth shapes, text or tiling");
}

void s2di_draw_plain_quad(s2d_context *gc, const char *call, s2di_texture *texture, s2di_corners at,
                          s2di_v4 texcoords) {
    if (!s2di_reserve_quad(gc, call))
        return;
    const uint8_t slot = texture ? s2di_bind_texture(gc, texture) : S2DI_NO_SLOT;
    s2di_write_textured(gc, at, (s2di_look){texcoords, s2di_colorless_tail(gc, slot, 0)}, S2D_WHITE, 0);
}
