/* Frames: the outermost canvas. */
#include <simple2d/interop.h>

#include "canvas/mask.h"
#include "canvas/recovery.h"
#include "canvas/scope.h"
#include "program/program.h"
#include "texture/atlas.h"

static void end_frame(s2d_context *gc, const char *call) {
    s2di_keep_current(gc);
    if (gc->resources.in_raw_gl) {
        s2di_report_wrong_moment(gc, call);
        s2d_end_raw_gl(gc);
    }
    s2di_close_frame_scopes(gc, call);
    s2di_flush(gc, S2D_FLUSH_END_FRAME);
    s2di_reset_state(gc);
    if (gc->resources.in_frame) {
        gc->resources.in_frame = gc->frame_is_for_a_target = false;
        s2di_leave_gl(gc);
    }
    s2di_update_moment(gc);
}

static bool fit_offscreen(s2d_context *gc, const char *call, int width, int height) {
    const s2d_texture_desc desc = {S2DI_MAX(width, 1), S2DI_MAX(height, 1), .render_target = true, .label = "frame"};
    if (gc->offscreen)
        return s2di_texture_resize(gc, call, gc->offscreen, desc.width, desc.height);
    gc->offscreen = s2di_texture_create(gc, call, &desc);
    return gc->offscreen != NULL;
}

static bool check_size(s2d_context *gc, const char *call, s2d_vec2 size, float pixel_ratio, s2d_vec2 pixels) {
    const int limit = s2di_gl_of(gc)->max_texture_size;
    if (!(size.x >= 0 && size.y >= 0 && pixel_ratio > 0 && isfinite(pixel_ratio)))
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                         "the size is %gx%g at a pixel ratio of %g. Pass sides of 0 or more, and a ratio above 0.",
                         (double)size.x, (double)size.y, (double)pixel_ratio);
    return fmaxf(pixels.x, pixels.y) <= (float)limit ||
           S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_LIMIT, call,
                     "%gx%g pixels are over the limit of %d a side. Draw it in parts.", (double)pixels.x,
                     (double)pixels.y, limit);
}

void s2di_begin_frame(s2d_context *gc, const char *call, s2d_vec2 size, float pixel_ratio) {
    if (gc->resources.in_frame && !gc->frame_is_for_a_target)
        s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, call, "the last frame is still open. Call s2d_end_frame first.");
    if (gc->resources.in_frame || gc->accepts_drawing)
        end_frame(gc, call);
    gc->frame_was_refused = true;
    const s2d_vec2 pixels = {roundf(size.x * pixel_ratio), roundf(size.y * pixel_ratio)};
    if (!s2di_recover_if_lost(gc, call) || !check_size(gc, call, size, pixel_ratio, pixels))
        return;
    s2di_gl_surface surface = {
        .width = (int)pixels.x, .height = (int)pixels.y, .bottom_up = !gc->resources.platform.offscreen};
    if (gc->resources.platform.offscreen && !fit_offscreen(gc, call, surface.width, surface.height))
        return;
    s2di_use_gl(gc);
    if (s2di_current_context != gc)
        return;
    gc->frame_was_refused = false;
    gc->resources.in_frame = true;
    gc->resources.frame_number++;
    gc->stats = (s2d_stats){0};
    surface.framebuffer = gc->offscreen ? gc->offscreen->gl.framebuffer : gc->resources.gl.host_draw_framebuffer;
    const s2di_canvas canvas = {surface, gc->offscreen, s2di_gl_whole(&surface), {pixel_ratio, 0, 0, pixel_ratio, 0, 0},
                                size,    NULL};
    s2di_set_canvas(gc, &canvas, S2D_FLUSH_TARGET);
    s2di_reset_placement(gc);
    s2di_update_moment(gc);
    s2di_reload_changed_programs(gc, call);
    s2di_atlas_review(gc);
    s2di_masks_review(gc);
}

bool s2di_begin_target_frame(s2d_context *gc, const char *call) {
    if (!s2di_recover_if_lost(gc, call))
        return false;
    s2di_use_gl(gc);
    if (s2di_current_context != gc)
        return false;
    gc->resources.in_frame = gc->frame_is_for_a_target = true;
    s2di_update_moment(gc);
    return true;
}

void s2di_end_target_frame(s2d_context *gc, const char *call) {
    if (gc->frame_is_for_a_target && gc->stacks->scope_depth == 0)
        end_frame(gc, call);
}

void s2d_begin_frame(s2d_context *gc, int width, int height, float pixel_ratio) {
    if (gc)
        s2di_begin_frame(gc, __func__, (s2d_vec2){(float)width, (float)height}, pixel_ratio);
}

void s2d_end_frame(s2d_context *gc) {
    if (!gc)
        return;
    if (gc->resources.in_frame)
        end_frame(gc, __func__);
    else
        s2di_report_wrong_moment(gc, __func__);
    gc->frame_was_refused = false;
}
