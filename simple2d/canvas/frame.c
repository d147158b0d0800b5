/* Frames and their statistics. */
#include "canvas/scope.h"
#include "context/flush.h"
#include "texture/atlas.h"

void s2di_report_wrong_moment(s2d_context *gc, const char *call) {
    s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, call, "%s",
                gc->in_raw_gl ? "raw GL is in progress. Call s2d_end_raw_gl first."
                              : "no frame is open. Call s2d_begin_frame first.");
}

static void end_frame(s2d_context *gc, const char *call) {
    s2di_keep_current(gc);
    if (gc->in_raw_gl) {
        s2di_report_wrong_moment(gc, call);
        s2di_use_gl(gc);
        gc->in_raw_gl = false;
    }
    s2di_close_frame_scopes(gc, call);
    s2di_flush(gc, S2D_FLUSH_END_FRAME);
    s2di_reset_state(gc);
    s2di_renderer_close_quads(&gc->renderer);
    if (gc->in_frame) {
        gc->in_frame = false;
        s2di_leave_gl(gc);
    }
    s2di_update_view(gc);
}

static bool fit_offscreen(s2d_context *gc, const char *call, int width, int height) {
    const s2d_texture_desc desc = {S2DI_MAX(width, 1), S2DI_MAX(height, 1), .render_target = true, .label = "frame"};
    if (gc->offscreen)
        return s2di_texture_resize(gc, call, gc->offscreen, desc.width, desc.height);
    gc->offscreen = s2di_texture_create(gc, call, &desc);
    return gc->offscreen != NULL;
}

void s2di_begin_frame(s2d_context *gc, const char *call, s2d_vec2 size, float pixel_ratio) {
    const s2d_vec2 pixels = {roundf(size.x * pixel_ratio), roundf(size.y * pixel_ratio)};
    if (!(size.x >= 0 && size.y >= 0 && pixel_ratio > 0 && isfinite(pixel_ratio))) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                    "the size is %gx%g at a pixel ratio of %g. Pass sides of 0 or more, and a ratio above 0.",
                    (double)size.x, (double)size.y, (double)pixel_ratio);
        return;
    }
    if (fmaxf(pixels.x, pixels.y) > (float)gc->gl.max_texture_size) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_LIMIT, call,
                    "%gx%g pixels are over the limit of %d a side. Draw it in parts.", (double)pixels.x,
                    (double)pixels.y, gc->gl.max_texture_size);
        return;
    }
    if (gc->in_frame)
        s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, call, "the last frame is still open. Call s2d_end_frame first.");
    if (gc->in_frame || gc->recorder)
        end_frame(gc, call);
    s2di_gl_surface surface = {0, (int)pixels.x, (int)pixels.y, !gc->platform.offscreen};
    if (gc->platform.offscreen && !fit_offscreen(gc, call, surface.width, surface.height))
        return;
    s2di_use_gl(gc);
    if (s2di_current_context != gc)
        return;
    gc->in_frame = true;
    gc->frame_number++;
    gc->stats = (s2d_stats){0};
    surface.framebuffer = gc->offscreen ? gc->offscreen->gl.framebuffer : gc->gl.host_draw_framebuffer;
    const s2di_canvas canvas = {
        surface, gc->offscreen, s2di_gl_whole(&surface), {pixel_ratio, 0, 0, pixel_ratio, 0, 0}, size};
    s2di_set_canvas(gc, &canvas, S2D_FLUSH_TARGET);
    s2di_reset_placement(gc);
    s2di_update_view(gc);
    s2di_reload_changed_programs(gc, call);
    s2di_atlas_review(gc);
}

void s2d_begin_frame(s2d_context *gc, int width, int height, float pixel_ratio) {
    if (gc)
        s2di_begin_frame(gc, __func__, (s2d_vec2){(float)width, (float)height}, pixel_ratio);
}

void s2d_end_frame(s2d_context *gc) {
    if (gc && gc->in_frame)
        end_frame(gc, __func__);
    else if (gc)
        s2di_report_wrong_moment(gc, __func__);
}

void s2d_flush(s2d_context *gc) {
    if (gc)
        s2di_flush(gc, S2D_FLUSH_REQUESTED);
}

s2d_stats s2d_get_stats(const s2d_context *gc) {
    s2d_stats stats = gc ? gc->stats : (s2d_stats){0};
    if (gc && !gc->recorder)
        s2di_count_amounts(&stats, s2di_pending_amounts(&gc->renderer));
    return stats;
}

const char *s2d_flush_reason_name(s2d_flush_reason reason) {
    static const char *const names[S2D_FLUSH_REASON_COUNT] = {
        [S2D_FLUSH_BLEND] = "blend",
        [S2D_FLUSH_PROGRAM] = "program",
        [S2D_FLUSH_UNIFORM] = "uniform",
        [S2D_FLUSH_PRIMITIVE] = "primitive",
        [S2D_FLUSH_BUFFER_FULL] = "buffer full",
        [S2D_FLUSH_TEXTURE_SLOTS] = "texture slots",
        [S2D_FLUSH_TEXTURE_CHANGE] = "texture change",
        [S2D_FLUSH_TRANSFORM] = "transform",
        [S2D_FLUSH_TARGET] = "target",
        [S2D_FLUSH_CLIP] = "clip",
        [S2D_FLUSH_CLEAR] = "clear",
        [S2D_FLUSH_READ] = "read",
        [S2D_FLUSH_MESH] = "mesh",
        [S2D_FLUSH_REQUESTED] = "requested",
        [S2D_FLUSH_END_FRAME] = "end of frame",
    };
    return (size_t)reason < S2D_FLUSH_REASON_COUNT ? names[reason] : "unknown";
}
