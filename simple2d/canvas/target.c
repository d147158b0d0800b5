/* Drawing into textures. */
#include <simple2d/target.h>

#include "canvas/scope.h"
#include "context/batch.h"

static s2di_texture *get_target(s2d_context *gc, const char *call, s2d_texture handle) {
    s2di_texture *target = s2di_texture_get(gc, call, handle);
    if (target && !target->gl.framebuffer)
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                    "texture \"%s\" is not a render target. Create it with render_target set.", target->label);
    else if (target && target->is_pushed)
        s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, call, "target \"%s\" is already pushed. Pop it first.",
                    target->label);
    else
        return target;
    return NULL;
}

/* The scopes within it have closed, so the target is the canvas again. */
static void leave(s2d_context *gc) {
    gc->canvas.texture->is_pushed = false;
}

static void enter(s2d_context *gc, s2di_scope *scope, s2di_texture *target) {
    target->is_pushed = true;
    scope->close = leave;
    const s2di_canvas canvas = s2di_texture_canvas(target);
    s2di_set_canvas(gc, &canvas, S2D_FLUSH_TARGET);
    s2di_reset_placement(gc);
}

/* Outside a frame there is nowhere else for drawing to land, so only a good target begins one. */
static bool can_draw_into(s2d_context *gc, const char *call, s2d_texture target) {
    if (!gc || gc->accepts_drawing || gc->resources.in_raw_gl || gc->frame_was_refused)
        return s2di_is_drawing(gc, call);
    return get_target(gc, call, target) && s2di_begin_target_frame(gc, call);
}

void s2d_push_target(s2d_context *gc, s2d_texture target) {
    s2di_scope *scope = can_draw_into(gc, __func__, target) ? s2di_open_scope(gc, __func__, S2DI_SCOPE_TARGET) : NULL;
    s2di_texture *texture = scope ? get_target(gc, __func__, target) : NULL;
    if (!texture)
        return;
    enter(gc, scope, texture);
    s2di_confirm_scope(gc, scope);
}

void s2d_pop_target(s2d_context *gc) {
    s2di_pop_scope(gc, __func__, S2DI_SCOPE_TARGET);
    if (gc)
        s2di_end_target_frame(gc, __func__);
}

/* A frame's size is rounded to whole pixels, so its viewport can end up to half a pixel from its edge. */
static float snap_to_side(float edge, int side) {
    return fabsf(edge - (float)side) <= 0.5F ? (float)side : edge;
}

static void cover_viewport(s2d_context *gc, const char *call, s2di_texture *texture) {
    if (!s2di_can_draw_texture(gc, call, texture))
        return;
    const s2di_canvas *canvas = &gc->canvas;
    const s2d_vec2 end = s2di_transform_point(&canvas->base, canvas->size);
    const s2di_v4 box = s2di_v4_set(canvas->base.tx, canvas->base.ty, snap_to_side(end.x, canvas->surface.width),
                                    snap_to_side(end.y, canvas->surface.height));
    s2di_draw_plain_quad(gc, call, texture, s2di_upright_corners(box), s2di_v4_set(0, 0, 1, 1));
}

static void run_effect(s2d_context *gc, const char *call, s2d_effect effect, s2d_texture source,
                       s2d_texture destination) {
    s2di_effect *chosen = effect.id ? s2di_object_get(gc, call, &s2di_effect_type, effect.id) : s2di_sprite_effect(gc);
    s2di_texture *from = chosen ? s2di_texture_get(gc, call, source) : NULL;
    s2di_texture *to = from && destination.id ? get_target(gc, call, destination) : NULL;
    if (!from || (destination.id && !to))
        return;
    s2di_scope *scope = s2di_open_scope(gc, call, S2DI_SCOPE_PASS);
    if (scope) {
        s2di_confirm_scope(gc, scope);
        s2di_flush(gc, S2D_FLUSH_TARGET);
        if (to) {
            enter(gc, scope, to);
            s2di_set_blend(gc, S2D_BLEND_NONE);
        }
        s2di_set_effect(gc, chosen);
        s2di_reset_placement(gc);
        cover_viewport(gc, call, from);
        s2di_flush(gc, S2D_FLUSH_TARGET);
    }
    s2di_pop_scope(gc, call, S2DI_SCOPE_PASS);
}

void s2d_run_effect(s2d_context *gc, s2d_effect effect, s2d_texture source, s2d_texture destination) {
    if (!(destination.id ? can_draw_into(gc, __func__, destination) : s2di_is_drawing(gc, __func__)) ||
        !s2di_check_not_recording(gc, __func__))
        return;
    run_effect(gc, __func__, effect, source, destination);
    s2di_end_target_frame(gc, __func__);
}
