/* Copying the current target into a texture. */
#include <simple2d/target.h>

#include "canvas/mask.h"
#include "context/batch.h"

static bool check_moment(s2d_context *gc, const char *call) {
    if (!s2di_is_outside_raw_gl(gc, call) || !s2di_check_not_recording(gc, call))
        return false;
    for (size_t depth = 0; depth < gc->stacks->mask_depth; depth++)
        if (!gc->stacks->masks[depth].engaged)
            return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_STATE, call,
                             "a mask's shape is being drawn. Copy before s2d_begin_mask, or after s2d_push_mask.");
    return true;
}

/* Sends drawing to all of `copy`, and puts `original` there. */
static bool copy_pixels(s2d_context *gc, const char *call, s2di_canvas original, const s2di_canvas *copy) {
    s2di_texture *spare = NULL;
    original.clip = copy->clip;
    /* A window cannot be sampled, and a multisampled one cannot be turned over as it is resolved. */
    if (!original.texture) {
        spare = s2di_spare_borrow(gc, call, &gc->stacks->spares, copy->clip.x1, copy->clip.y1, s2di_canvas_format(gc));
        if (!spare)
            return false;
        const s2di_gl_surface window = original.surface;
        original.surface.framebuffer = spare->gl.framebuffer;
        original.texture = spare;
        s2di_gl_copy_surface(s2di_use_gl(gc), &window, &original.surface, original.clip);
        s2di_leave_gl(gc);
    }
    s2di_set_canvas(gc, copy, S2D_FLUSH_READ);
    s2di_combine(gc, &original, S2D_FACTOR_ONE, S2D_FACTOR_ZERO);
    s2di_spare_return(&gc->stacks->spares, spare, false);
    return true;
}

static void copy_canvas(s2d_context *gc, const char *call, s2di_texture *destination) {
    const s2di_canvas original = gc->canvas;
    const s2di_canvas copy = s2di_texture_canvas(destination);
    bool ok = copy_pixels(gc, call, original, &copy);
    for (size_t depth = gc->stacks->mask_depth; ok && depth-- > 0;)
        if (gc->stacks->masks[depth].canvas.texture == original.texture)
            ok = s2di_mask_apply_to_copy(gc, call, &gc->stacks->masks[depth], copy);
    s2di_set_canvas(gc, &original, S2D_FLUSH_READ);
}

void s2d_copy_target(s2d_context *gc, s2d_texture destination) {
    if (!check_moment(gc, __func__))
        return;
    const int width = gc->canvas.surface.width;
    const int height = gc->canvas.surface.height;
    s2di_texture *texture = s2di_texture_get_to_replace(gc, __func__, destination, width, height);
    if (!texture || width == 0 || height == 0 || gc->frame_was_refused ||
        !(gc->accepts_drawing || s2di_begin_target_frame(gc, __func__)))
        return;
    s2di_flush(gc, S2D_FLUSH_READ);
    if (s2di_texture_make_target(gc, __func__, texture) && s2di_texture_resize(gc, __func__, texture, width, height))
        copy_canvas(gc, __func__, texture);
    s2di_end_target_frame(gc, __func__);
}
