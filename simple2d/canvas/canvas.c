/* Where drawing lands: changing it, and clearing it. */
#include "canvas/canvas.h"

#include <simple2d/clip.h>

#include "canvas/mask_bounds.h"
#include "context/batch.h"
#include "context/state.h"

void s2di_update_moment(s2d_context *gc) {
    gc->accepts_drawing = (gc->resources.in_frame || s2di_batch_is_kept(gc)) && !gc->resources.in_raw_gl;
    s2di_fit_view(gc);
}

void s2di_set_canvas(s2d_context *gc, const s2di_canvas *canvas, s2d_flush_reason reason) {
    const s2di_canvas *old = &gc->canvas;
    const bool moves = old->surface.framebuffer != canvas->surface.framebuffer || old->texture != canvas->texture ||
                       !s2di_box_equals(s2di_gl_whole(&old->surface), s2di_gl_whole(&canvas->surface)) ||
                       !s2di_transform_equals(&old->base, &canvas->base);
    if (!moves && s2di_box_equals(old->clip, canvas->clip)) {
        gc->canvas.size = canvas->size;
        return;
    }
    if (moves) {
        s2di_flush(gc, reason);
        gc->matrix_revision = s2di_next_revision(gc);
        if (old->texture) {
            old->texture->is_drawn_into = false;
            s2di_texture_did_change(gc, old->texture);
        }
        if (canvas->texture)
            canvas->texture->is_drawn_into = true;
    } else {
        s2di_split_batch(gc, reason);
    }
    gc->resources.canvas_is_bound = false;
    gc->canvas = *canvas;
    s2di_update_moment(gc);
}

const s2d_transform *s2di_viewport_transform(const s2d_context *gc) {
    return &gc->canvas.base;
}

s2di_canvas s2di_texture_canvas(s2di_texture *texture) {
    const s2di_gl_surface surface = s2di_gl_texture_surface(&texture->gl);
    return (s2di_canvas){
        surface, texture, s2di_gl_whole(&surface), S2DI_IDENTITY, {(float)surface.width, (float)surface.height},
        texture};
}

s2d_pixel_format s2di_canvas_format(s2d_context *gc) {
    if (gc->canvas.texture)
        return gc->canvas.texture->gl.format;
    const s2d_pixel_format format = s2di_gl_surface_format(s2di_use_gl(gc), &gc->canvas.surface);
    s2di_leave_gl(gc);
    return format;
}

void s2di_clear_canvas(s2d_context *gc, const float rgba[4]) {
    s2di_flush(gc, S2D_FLUSH_CLEAR);
    s2di_keep_current(gc);
    s2di_gl_set_surface(&gc->resources.gl, &gc->canvas.surface, gc->canvas.clip);
    s2di_gl_clear(&gc->resources.gl, rgba);
}

void s2d_clear(s2d_context *gc, s2d_color color) {
    if (!s2di_is_drawing(gc, __func__) || !s2di_check_not_recording(gc, __func__))
        return;
    s2di_note_unmeasured_drawing(gc);
    const s2di_texture *target = gc->canvas.texture;
    const float alpha = (float)color.a / 255;
    const float scale = (target && target->alpha == S2D_ALPHA_DATA ? 1 : alpha) / 255;
    s2di_clear_canvas(gc,
                      (const float[]){(float)color.r * scale, (float)color.g * scale, (float)color.b * scale, alpha});
}

s2d_vec2 s2d_viewport_size(const s2d_context *gc) {
    return gc ? gc->canvas.size : (s2d_vec2){0, 0};
}
