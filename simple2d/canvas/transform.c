/* The current transform, its stack, and the view that the vector code reads. */
#include "base/rotation.h"
#include "context/state.h"
#include "program/program.h"

S2DI_INLINE void view_transform(s2di_view *view, s2d_transform t) {
    view->diagonal = s2di_v4_set(t.a, t.d, t.a, t.d);
    view->skew = s2di_v4_set(t.c, t.b, t.c, t.b);
    view->offset = s2di_v4_set(t.tx, t.ty, t.tx, t.ty);
    view->skewed = t.b != 0 || t.c != 0;
}

void s2di_update_view(s2d_context *gc) {
    s2di_view *view = &gc->view;
    const s2di_box clip = gc->canvas.clip;
    view_transform(view, gc->placement.transform);
    view->clip_near = s2di_v4_set((float)clip.x0, (float)clip.y0, (float)clip.x0, (float)clip.y0);
    view->clip_far = s2di_v4_set((float)clip.x1, (float)clip.y1, (float)clip.x1, (float)clip.y1);
    view->clip_sum = s2di_v4_add(view->clip_far, view->clip_near);
    view->clip_difference = s2di_v4_sub(view->clip_far, view->clip_near);
    if (s2di_box_is_empty(clip)) {
        view->clip_near = view->clip_far = s2di_v4_splat(INFINITY);
        view->clip_difference = s2di_v4_splat(-INFINITY);
    }
    /* Then nothing is culled in silence, and the quick paths need no check of their own. */
    if (!s2di_is_welcome(gc))
        view->clip_near = view->clip_far = view->clip_sum = s2di_v4_splat(NAN);
}

static void set_world(s2d_context *gc, const s2d_transform *world) {
    if (s2di_transform_equals(&gc->placement.world, world))
        return;
    if (gc->program->build.reads_world)
        s2di_flush(gc, S2D_FLUSH_UNIFORM);
    gc->placement.world = *world;
    gc->matrix_revision = ++gc->revision;
}

void s2di_set_placement(s2d_context *gc, const s2di_placement *placement) {
    set_world(gc, &placement->world);
    gc->placement.transform = placement->transform;
    view_transform(&gc->view, placement->transform);
}

void s2di_reset_placement(s2d_context *gc) {
    s2di_set_placement(gc, &(s2di_placement){gc->canvas.base, gc->canvas.base});
}

S2DI_INLINE void apply(s2d_context *gc, const char *call, s2d_transform inner) {
    if (!s2di_is_drawing(gc, call))
        return;
    const s2d_transform result = s2di_transform_multiply(gc->placement.transform, inner);
    if (!s2di_transform_is_finite(result)) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                    "the transform would not be finite. Check for NaN and overflow.");
        return;
    }
    gc->placement.transform = result;
    view_transform(&gc->view, result);
}

void s2d_translate(s2d_context *gc, float x, float y) {
    apply(gc, __func__, (s2d_transform){1, 0, 0, 1, x, y});
}

void s2d_rotate(s2d_context *gc, float radians) {
    s2d_transform turn = S2DI_IDENTITY;
    if (gc)
        s2di_v4_store(&turn, s2di_turn(gc, radians)); /* a, b, c and d */
    apply(gc, __func__, turn);
}

void s2d_scale(s2d_context *gc, float x, float y) {
    apply(gc, __func__, (s2d_transform){x, 0, 0, y, 0, 0});
}

void s2d_apply_transform(s2d_context *gc, s2d_transform transform) {
    apply(gc, __func__, transform);
}

void s2d_reset_transform(s2d_context *gc) {
    if (s2di_is_drawing(gc, __func__))
        s2di_set_placement(gc, &(s2di_placement){gc->canvas.base, gc->placement.world});
}

s2d_transform s2d_get_transform(const s2d_context *gc) {
    if (!gc || (!gc->in_frame && !gc->recorder))
        return S2DI_IDENTITY;
    return s2di_transform_multiply(s2di_transform_invert(gc->canvas.base), gc->placement.transform);
}

void s2d_set_world(s2d_context *gc) {
    if (s2di_is_drawing(gc, __func__))
        set_world(gc, &gc->placement.transform);
}

void s2d_push_transform(s2d_context *gc) {
    if (!s2di_is_drawing(gc, __func__))
        return;
    if (gc->transform_depth < S2DI_MAX_TRANSFORMS) {
        gc->transforms[gc->transform_depth++] = gc->placement;
        return;
    }
    gc->transform_overflow++;
    s2di_report(s2di_env_of(gc), S2D_ERROR_LIMIT, __func__,
                "transforms already nest %d deep. Pop each one that you push.", S2DI_MAX_TRANSFORMS);
}

void s2d_pop_transform(s2d_context *gc) {
    if (!s2di_is_drawing(gc, __func__))
        return;
    if (gc->transform_overflow > 0)
        gc->transform_overflow--;
    else if (gc->transform_depth > gc->transform_floor)
        s2di_set_placement(gc, &gc->transforms[--gc->transform_depth]);
    else
        s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, __func__,
                    "no transform was pushed in this frame, target, viewport or state. Call s2d_push_transform first.");
}
