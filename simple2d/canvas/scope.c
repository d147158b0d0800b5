#include "canvas/scope.h"

#include "canvas/mask_bounds.h"
#include "context/batch.h"

/* What a scope's pop brings back. */
enum { CANVAS = 1, TRANSFORMS = 2, STATE = 4 };

static const struct {
    const char *opener, *closer;
    unsigned owns;
} kinds[] = {
    [S2DI_SCOPE_STATE] = {"s2d_push_state", "s2d_pop_state", TRANSFORMS | STATE},
    [S2DI_SCOPE_TARGET] = {"s2d_push_target", "s2d_pop_target", CANVAS | TRANSFORMS},
    [S2DI_SCOPE_CLIP] = {"s2d_push_clip", "s2d_pop_clip", CANVAS},
    [S2DI_SCOPE_VIEWPORT] = {"s2d_push_viewport", "s2d_pop_viewport", CANVAS | TRANSFORMS},
    [S2DI_SCOPE_CAMERA] = {"s2d_push_camera", "s2d_pop_camera", CANVAS | TRANSFORMS},
    [S2DI_SCOPE_MASK_SHAPE] = {"s2d_begin_mask", "s2d_push_mask", CANVAS},
    [S2DI_SCOPE_MASK] = {"s2d_push_mask", "s2d_pop_mask", CANVAS},
    [S2DI_SCOPE_MESH] = {"s2d_begin_mesh", "s2d_end_mesh", CANVAS | TRANSFORMS | STATE},
    [S2DI_SCOPE_PASS] = {"s2d_run_effect", "s2d_run_effect", CANVAS | TRANSFORMS | STATE},
};

S2DI_INLINE s2di_scope *open_scope(s2d_context *gc, const char *call, s2di_scope_kind kind) {
    s2di_stacks *stacks = gc->stacks;
    if (stacks->scope_depth == S2DI_MAX_SCOPES) {
        stacks->scope_overflow++;
        s2di_report(s2di_env_of(gc), S2D_ERROR_LIMIT, call, "pushes already nest %d deep. Pop each one that you push.",
                    S2DI_MAX_SCOPES);
        return NULL;
    }
    s2di_scope *scope = &stacks->scopes[stacks->scope_depth++];
    /* Field by field: a compound literal would clear all of it first. */
    scope->kind = kind;
    scope->failed = true;
    scope->close = NULL;
    scope->placement = gc->placement;
    scope->transform_depth = stacks->transform_depth;
    scope->transform_floor = stacks->transform_floor;
    scope->blend_mode = gc->blend.mode;
    scope->effect_id = gc->effect->object.id;
    scope->params = gc->renderer.params;
    scope->edges_are_hard = gc->edges_are_hard;
    if (!(kinds[kind].owns & CANVAS))
        return scope;
    s2di_settle_mask_shape(gc); /* the canvas must not change under a scope that has saved it */
    scope->canvas = gc->canvas;
    return s2di_check_not_recording(gc, call) ? scope : NULL;
}

s2di_scope *s2di_open_scope(s2d_context *gc, const char *call, s2di_scope_kind kind) {
    return open_scope(gc, call, kind);
}

void s2di_confirm_scope(s2d_context *gc, s2di_scope *scope) {
    scope->failed = false;
    if (kinds[scope->kind].owns & TRANSFORMS)
        gc->stacks->transform_floor = gc->stacks->transform_depth;
}

S2DI_INLINE void restore_transforms(s2d_context *gc, const s2di_scope *scope) {
    s2di_stacks *stacks = gc->stacks;
    s2di_set_placement(gc, &scope->placement);
    if (stacks->transform_depth > scope->transform_depth)
        stacks->transform_overflow = 0;
    stacks->transform_depth = scope->transform_depth;
    stacks->transform_floor = scope->transform_floor;
}

S2DI_INLINE void restore_state(s2d_context *gc, const s2di_scope *scope) {
    if (gc->effect->object.id != scope->effect_id) {
        s2di_effect *effect = s2di_object_find(gc, &s2di_effect_type, scope->effect_id);
        s2di_set_effect(gc, effect ? effect : s2di_sprite_effect(gc));
    }
    s2di_set_blend(gc, scope->blend_mode);
    gc->renderer.params = scope->params;
    gc->edges_are_hard = scope->edges_are_hard;
}

static void close_scope(s2d_context *gc, const s2di_scope *scope) {
    const unsigned owns = kinds[scope->kind].owns;
    if (scope->close)
        scope->close(gc);
    if (owns & CANVAS)
        s2di_set_canvas(gc, &scope->canvas, scope->kind == S2DI_SCOPE_TARGET ? S2D_FLUSH_TARGET : S2D_FLUSH_CLIP);
    if (owns & TRANSFORMS)
        restore_transforms(gc, scope);
    if (owns & STATE)
        restore_state(gc, scope);
}

void s2di_close_scopes(s2d_context *gc, size_t depth) {
    while (gc->stacks->scope_depth > depth) {
        const s2di_scope *scope = &gc->stacks->scopes[--gc->stacks->scope_depth];
        if (!scope->failed)
            close_scope(gc, scope);
    }
}

s2di_scope *s2di_find_scope(s2d_context *gc, const char *call, s2di_scope_kind kind) {
    if (gc->stacks->scope_overflow > 0) {
        gc->stacks->scope_overflow -= kind != S2DI_SCOPE_MASK_SHAPE; /* that one still has its pop to come */
        return NULL;
    }
    const s2di_scope *obstacle = NULL;
    for (size_t depth = gc->stacks->scope_depth; depth-- > 0;) {
        s2di_scope *scope = &gc->stacks->scopes[depth];
        if (scope->kind == kind && !obstacle)
            return scope;
        if (scope->kind == kind) {
            s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, call, "a later %s is still open. Call %s first.",
                        kinds[obstacle->kind].opener, kinds[obstacle->kind].closer);
            return NULL;
        }
        if (!obstacle && !scope->failed && (kind != S2DI_SCOPE_STATE || scope->kind == S2DI_SCOPE_MESH))
            obstacle = scope;
    }
    s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, call, "there is nothing to close. Call %s first.",
                kinds[kind].opener);
    return NULL;
}

void s2di_pop_scope(s2d_context *gc, const char *call, s2di_scope_kind kind) {
    const s2di_scope *scope = s2di_is_drawing(gc, call) ? s2di_find_scope(gc, call, kind) : NULL;
    if (!scope)
        return;
    if (!scope->failed && kinds[kind].owns & TRANSFORMS && kind != S2DI_SCOPE_STATE &&
        gc->stacks->transform_depth > scope->transform_depth)
        s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, call,
                    "a later s2d_push_transform is still open. Call s2d_pop_transform.");
    s2di_close_scopes(gc, (size_t)(scope - gc->stacks->scopes));
}

void s2di_close_frame_scopes(s2d_context *gc, const char *call) {
    for (size_t depth = gc->stacks->scope_depth; depth-- > 0;)
        if (!gc->stacks->scopes[depth].failed)
            s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, call, "a %s is still open. Call %s before the frame ends.",
                        kinds[gc->stacks->scopes[depth].kind].opener, kinds[gc->stacks->scopes[depth].kind].closer);
    s2di_close_scopes(gc, 0);
    if (gc->stacks->transform_depth > 0)
        s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, call,
                    "a s2d_push_transform is still open. Call s2d_pop_transform before the frame ends.");
    gc->stacks->transform_depth = gc->stacks->transform_overflow = gc->stacks->scope_overflow = 0;
}

void s2d_push_state(s2d_context *gc) {
    s2di_scope *scope = s2di_is_drawing(gc, __func__) ? open_scope(gc, __func__, S2DI_SCOPE_STATE) : NULL;
    if (scope)
        s2di_confirm_scope(gc, scope);
}

/* A game may call this for each sprite, so the usual case takes no search. */
void s2d_pop_state(s2d_context *gc) {
    if (!s2di_is_drawing(gc, __func__))
        return;
    s2di_stacks *stacks = gc->stacks;
    const s2di_scope *top = &stacks->scopes[S2DI_MAX(stacks->scope_depth, 1) - 1];
    if (S2DI_UNLIKELY(stacks->scope_depth == 0 || top->kind != S2DI_SCOPE_STATE || stacks->scope_overflow > 0)) {
        s2di_pop_scope(gc, __func__, S2DI_SCOPE_STATE);
        return;
    }
    stacks->scope_depth--;
    restore_transforms(gc, top);
    restore_state(gc, top);
}
