/* The state machine's own states: the blend mode, and the program with its effect. */
#include "context/state.h"

#include "context/batch.h"

void s2di_report_wrong_moment(s2d_context *gc, const char *call) {
    if (!gc->frame_was_refused)
        s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, call, "%s",
                    gc->resources.in_raw_gl ? "raw GL is in progress. Call s2d_end_raw_gl first."
                                            : "no frame is open. Call s2d_begin_frame first.");
}

bool s2di_check_not_recording(s2d_context *gc, const char *call) {
    return !s2di_batch_is_kept(gc) ||
           S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_STATE, call,
                     "a mesh is being recorded, and holds only drawing. Call s2d_end_mesh first.");
}

static const s2di_gl_blend standard[] = {
    [S2D_BLEND_ALPHA] = S2DI_GL_OVER,
    [S2D_BLEND_ADD] = S2DI_GL_BLEND(S2D_FACTOR_ONE, S2D_FACTOR_ONE, S2D_FACTOR_ZERO, S2D_FACTOR_ONE),
    [S2D_BLEND_MULTIPLY] =
        S2DI_GL_BLEND(S2D_FACTOR_DESTINATION_COLOR, S2D_FACTOR_ONE_MINUS_SOURCE_ALPHA, S2D_FACTOR_ZERO, S2D_FACTOR_ONE),
    [S2D_BLEND_SCREEN] = S2DI_GL_BLEND(S2D_FACTOR_ONE, S2D_FACTOR_ONE_MINUS_SOURCE_COLOR, S2D_FACTOR_ONE,
                                       S2D_FACTOR_ONE_MINUS_SOURCE_ALPHA),
    [S2D_BLEND_NONE] = S2DI_GL_REPLACE,
};

/* Works out what a mode means under the current program. */
S2DI_INLINE void apply_blend(s2d_context *gc, uint32_t mode) {
    const bool adds_by_vertex = mode == S2D_BLEND_ADD && s2di_program_knows_modes(gc->program);
    gc->blend = (s2di_blend){
        .mode = mode,
        .gl = mode & S2DI_CUSTOM_BLEND ? mode ^ S2DI_CUSTOM_BLEND : standard[adds_by_vertex ? S2D_BLEND_ALPHA : mode],
    };
    s2di_renderer_set_adding(&gc->renderer, adds_by_vertex            ? S2DI_ADDS_ALWAYS
                                            : mode == S2D_BLEND_ALPHA ? S2DI_ADDS_AS_ASKED
                                                                      : S2DI_ADDS_NEVER);
}

void s2di_set_blend(s2d_context *gc, uint32_t mode) {
    if (gc->blend.mode == mode)
        return;
    s2di_split_batch(gc, S2D_FLUSH_BLEND);
    apply_blend(gc, mode);
}

void s2di_fit_view(s2d_context *gc) {
    gc->view.is_under_effect = gc->program->kind == S2DI_PROGRAM_EFFECT;
    gc->view.padding = gc->program->desc.padding;
    if (gc->accepts_drawing)
        s2di_view_set_clip(&gc->view, s2di_clip_of(gc));
    else
        s2di_view_cull_nothing(&gc->view);
}

void s2di_set_effect(s2d_context *gc, s2di_effect *effect) {
    if (gc->effect == effect)
        return;
    s2di_flush(gc, S2D_FLUSH_PROGRAM);
    gc->effect = effect;
    gc->program = effect->program;
    s2di_fit_view(gc);
    apply_blend(gc, gc->blend.mode);
}

void s2di_reset_state(s2d_context *gc) {
    s2di_set_effect(gc, s2di_sprite_effect(gc));
    s2di_set_blend(gc, S2D_BLEND_ALPHA);
    gc->renderer.params = s2di_v4_splat(0);
    gc->edges_are_hard = false;
}

void s2d_set_blend(s2d_context *gc, s2d_blend blend) {
    if (!s2di_is_drawing(gc, __func__))
        return;
    if ((uint32_t)blend > S2D_BLEND_NONE)
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__,
                    "there is no blend %d to set. Pass a S2D_BLEND_ value, or call s2d_set_custom_blend.", (int)blend);
    else
        s2di_set_blend(gc, blend);
}

void s2d_set_custom_blend(s2d_context *gc, const s2d_custom_blend *blend) {
    if (!s2di_is_drawing(gc, __func__) || !S2DI_REQUIRE(s2di_env_of(gc), __func__, blend))
        return;
    const uint32_t factors[] = {blend->source_color, blend->destination_color, blend->source_alpha,
                                blend->destination_alpha};
    bool valid =
        (uint32_t)blend->color_equation <= S2D_EQUATION_MAX && (uint32_t)blend->alpha_equation <= S2D_EQUATION_MAX;
    for (size_t i = 0; i < S2DI_COUNT(factors); i++)
        valid &= factors[i] <= S2D_FACTOR_ONE_MINUS_DESTINATION_ALPHA;
    if (valid)
        s2di_set_blend(gc, S2DI_CUSTOM_BLEND | S2DI_GL_BLEND(factors[0], factors[1], factors[2], factors[3]) |
                               S2DI_GL_EQUATIONS(blend->color_equation, blend->alpha_equation));
    else
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__,
                    "a field is out of range. Fill it with S2D_FACTOR_ and S2D_EQUATION_ values.");
}

void s2d_set_program(s2d_context *gc, s2d_program program) {
    const s2di_program *found =
        s2di_is_drawing(gc, __func__) ? s2di_object_get(gc, __func__, &s2di_program_type, program.id) : NULL;
    if (found)
        s2di_set_effect(gc, found->default_effect);
}

void s2d_set_effect(s2d_context *gc, s2d_effect effect) {
    s2di_effect *found =
        s2di_is_drawing(gc, __func__) ? s2di_object_get(gc, __func__, &s2di_effect_type, effect.id) : NULL;
    if (found)
        s2di_set_effect(gc, found);
}

void s2d_reset_program(s2d_context *gc) {
    if (s2di_is_drawing(gc, __func__))
        s2di_set_effect(gc, s2di_sprite_effect(gc));
}

s2d_blend s2d_get_blend(const s2d_context *gc) {
    return !gc ? S2D_BLEND_ALPHA : gc->blend.mode & S2DI_CUSTOM_BLEND ? S2D_BLEND_CUSTOM : (s2d_blend)gc->blend.mode;
}

s2d_custom_blend s2d_get_custom_blend(const s2d_context *gc) {
    const s2d_blend blend = s2d_get_blend(gc);
    const s2di_gl_blend fields = blend == S2D_BLEND_CUSTOM ? gc->blend.gl : standard[blend];
    return (s2d_custom_blend){fields & 15,       fields >> 4 & 15,  fields >> 8 & 15,
                              fields >> 12 & 15, fields >> 16 & 15, fields >> 20 & 15};
}

s2d_program s2d_get_program(const s2d_context *gc) {
    return (s2d_program){gc ? gc->program->object.id : 0};
}

s2d_effect s2d_get_effect(const s2d_context *gc) {
    return (s2d_effect){gc ? gc->effect->object.id : 0};
}

void s2d_set_params(s2d_context *gc, float x, float y, float z, float w) {
    if (s2di_is_drawing(gc, __func__))
        gc->renderer.params = s2di_v4_set(x, y, z, w);
}

void s2d_set_antialias(s2d_context *gc, bool on) {
    if (s2di_is_drawing(gc, __func__))
        gc->edges_are_hard = !on;
}

bool s2d_get_antialias(const s2d_context *gc) {
    return !gc || s2di_antialiases(gc);
}
