/* The current transform, and its stack. */
#include "canvas/scope.h"
#include "context/batch.h"

static void set_world(s2d_context *gc, const s2d_transform *world) {
    if (s2di_transform_equals(&gc->placement.world, world))
        return;
    if (gc->program->build.reads_world)
        s2di_flush(gc, S2D_FLUSH_UNIFORM);
    gc->placement.world = *world;
    gc->matrix_revision = s2di_next_revision(gc);
}

void s2di_set_placement(s2d_context *gc, const s2di_placement *placement) {
    set_world(gc, &placement->world);
    gc->placement.exact = placement->exact;
    gc->placement.transform = placement->transform;
    s2di_view_set_transform(&gc->view, placement->transform);
}

void s2di_reset_placement(s2d_context *gc) {
    s2di_set_placement(gc, &(s2di_placement){s2di_affine_of(gc->canvas.base), gc->canvas.base, gc->canvas.base});
}

S2DI_INLINE void set_product(s2d_context *gc, const char *call, bool replaces, s2d_transform inner) {
    if (!s2di_is_drawing(gc, call))
        return;
    const s2di_affine exact =
        s2di_affine_multiply(replaces ? s2di_affine_of(gc->canvas.base) : gc->placement.exact, s2di_affine_of(inner));
    const s2d_transform result = s2di_affine_rounded(&exact);
    if (!s2di_transform_is_finite(result)) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                    "the transform would not be finite. Check for NaN and overflow.");
        return;
    }
    gc->placement.exact = exact;
    gc->placement.transform = result;
    s2di_view_set_transform(&gc->view, result);
}

S2DI_INLINE void apply(s2d_context *gc, const char *call, s2d_transform inner) {
    set_product(gc, call, false, inner);
}

void s2d_translate(s2d_context *gc, float x, float y) {
    apply(gc, __func__, (s2d_transform){1, 0, 0, 1, x, y});
}

void s2d_rotate(s2d_context *gc, float radians) {
    s2d_transform rotation = S2DI_IDENTITY;
    if (gc)
        s2di_v4_store(&rotation, s2di_rotation(s2di_rotations_of(gc), radians)); /* a, b, c and d */
    apply(gc, __func__, rotation);
}

void s2d_scale(s2d_context *gc, float x, float y) {
    apply(gc, __func__, (s2d_transform){x, 0, 0, y, 0, 0});
}

void s2d_apply_transform(s2d_context *gc, s2d_transform transform) {
    apply(gc, __func__, transform);
}

void s2d_reset_transform(s2d_context *gc) {
    if (s2di_is_drawing(gc, __func__))
        s2di_set_placement(gc,
                           &(s2di_placement){s2di_affine_of(gc->canvas.base), gc->canvas.base, gc->placement.world});
}

void s2d_set_transform(s2d_context *gc, s2d_transform transform) {
    set_product(gc, __func__, true, transform);
}

s2d_transform s2d_get_transform(const s2d_context *gc) {
    if (!gc || (!gc->resources.in_frame && !gc->accepts_drawing))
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
    if (gc->stacks->transform_depth < S2DI_MAX_TRANSFORMS) {
        gc->stacks->transforms[gc->stacks->transform_depth++] = gc->placement;
        return;
    }
    gc->stacks->transform_overflow++;
    s2di_report(s2di_env_of(gc), S2D_ERROR_LIMIT, __func__,
                "transforms already nest %d deep. Pop each one that you push.", S2DI_MAX_TRANSFORMS);
}

void s2d_pop_transform(s2d_context *gc) {
    if (!s2di_is_drawing(gc, __func__))
        return;
    if (gc->stacks->transform_overflow > 0)
        gc->stacks->transform_overflow--;
    else if (gc->stacks->transform_depth > gc->stacks->transform_floor)
        s2di_set_placement(gc, &gc->stacks->transforms[--gc->stacks->transform_depth]);
    else
        s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, __func__,
                    "no transform was pushed in this frame, target, viewport or state. Call s2d_push_transform first.");
}
