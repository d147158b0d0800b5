/* Reading pixels back from the current target or a texture. */
#include "canvas/mask.h"
#include "canvas/mask_bounds.h"
#include "image/codec.h"
#include "image/pixels.h"
#include "texture/texture.h"

static size_t box_width(s2di_box box) {
    return (size_t)(box.x1 - box.x0);
}

static void turn_over(s2d_context *gc, s2d_color *pixels, s2di_box box) {
    const size_t width = box_width(box);
    for (s2d_color *top = pixels, *bottom = pixels + s2di_box_area(box) - width; top < bottom;
         top += width, bottom -= width) {
        memcpy(gc->resources.scratch, top, width * sizeof *top);
        memcpy(top, bottom, width * sizeof *top);
        memcpy(bottom, gc->resources.scratch, width * sizeof *top);
    }
}

/* As they are stored, top row first. Half floats are clamped. */
static void read_stored(s2d_context *gc, const s2di_gl_surface *surface, s2d_pixel_format format, s2di_box box,
                        s2d_color *out) {
    if (format == S2D_PIXEL_RGBA8) {
        s2di_gl_read(&gc->resources.gl, surface, format, box, out);
        if (surface->bottom_up)
            turn_over(gc, out, box);
        return;
    }
    const float *values = gc->resources.scratch;
    const int rows = (int)(S2DI_SCRATCH_BYTES / (box_width(box) * 4 * sizeof *values));
    uint8_t *channel = (uint8_t *)out;
    for (s2di_box band = box; band.y0 < box.y1; band.y0 = band.y1) {
        band.y1 = S2DI_MIN(band.y0 + rows, box.y1);
        s2di_gl_read(&gc->resources.gl, surface, format, band, gc->resources.scratch);
        for (size_t i = 0; i < s2di_box_area(band) * 4; i++)
            *channel++ = (uint8_t)(int)(s2di_clamp(values[i], 0, 1) * 255 + 0.5F);
        if (surface->bottom_up)
            turn_over(gc, (s2d_color *)channel - s2di_box_area(band), band);
    }
}

/* GL leaves what lies beyond a framebuffer undefined, and a mask's shape stores only its clip. The rest is clear. */
static void read_held(s2d_context *gc, s2d_pixel_format format, s2di_box box, s2d_color *out) {
    const s2di_box part = s2di_box_intersect(box, s2di_canvas_held(gc));
    if (s2di_box_equals(part, box)) {
        read_stored(gc, &gc->canvas.surface, format, box, out);
        return;
    }
    memset(out, 0, s2di_box_area(box) * sizeof *out);
    for (int y = part.y0; y < part.y1; y++)
        read_stored(gc, &gc->canvas.surface, format, (s2di_box){part.x0, y, part.x1, y + 1},
                    out + (size_t)(y - box.y0) * box_width(box) + (size_t)(part.x0 - box.x0));
}

/* Does to `pixels` what closing the mask will do to the canvas. */
static bool apply_mask(s2d_context *gc, const char *call, const s2di_mask *mask, s2di_box box, s2d_color *pixels) {
    const s2di_box part = s2di_box_intersect(box, mask->drawn);
    if (s2di_box_is_empty(part))
        return true;
    s2d_color *coverage = s2di_reallocate(s2di_env_of(gc), call, NULL, 2 * s2di_box_area(part), sizeof *coverage);
    if (!coverage)
        return false;
    s2d_color *backup = coverage + s2di_box_area(part);
    const s2di_gl_surface surfaces[] = {s2di_mask_surface(mask, mask->coverage), s2di_mask_surface(mask, mask->backup)};
    read_stored(gc, &surfaces[0], mask->coverage->gl.format, part, coverage);
    read_stored(gc, &surfaces[1], mask->backup->gl.format, part, backup);
    for (size_t i = 0; i < s2di_box_area(part); i++) {
        const size_t row = (size_t)(part.y0 - box.y0) + i / box_width(part);
        uint8_t *drawn = (uint8_t *)&pixels[row * box_width(box) + (size_t)(part.x0 - box.x0) + i % box_width(part)];
        const uint8_t *old = (const uint8_t *)&backup[i];
        const int shown = mask->side == S2D_MASK_INSIDE ? coverage[i].a : 255 - coverage[i].a;
        for (size_t c = 0; c < sizeof(s2d_color); c++)
            drawn[c] = (uint8_t)((drawn[c] * shown + old[c] * (255 - shown) + 127) / 255);
    }
    s2di_free(s2di_env_of(gc), coverage);
    return true;
}

/* After reading. */
static bool was_read(s2d_context *gc, const char *call) {
    return !s2di_gl_is_lost(s2di_gl_of(gc)) ||
           S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_STATE, call,
                     "the GL context is lost, and its pixels with it. Draw again once s2d_context_restored is true.");
}

static bool read_canvas(s2d_context *gc, const char *call, s2di_box box, s2d_color *out) {
    const s2di_canvas *canvas = &gc->canvas;
    if (s2di_box_is_empty(box))
        return true;
    s2di_settle_mask_shape(gc);
    s2di_flush(gc, S2D_FLUSH_READ);
    /* Only ES refuses to read a host's floats as bytes. */
    const s2d_pixel_format format = canvas->texture || gc->resources.gl.es ? s2di_canvas_format(gc) : S2D_PIXEL_RGBA8;
    s2di_use_gl(gc);
    read_held(gc, format, box, out);
    bool ok = was_read(gc, call);
    for (size_t depth = gc->stacks->mask_depth; ok && depth-- > 0;)
        if (gc->stacks->masks[depth].engaged && gc->stacks->masks[depth].canvas.texture == canvas->texture)
            ok = apply_mask(gc, call, &gc->stacks->masks[depth], box, out);
    s2di_leave_gl(gc);
    if (!canvas->texture || canvas->texture->alpha != S2D_ALPHA_DATA)
        s2di_unpremultiply(out, s2di_box_area(box));
    return ok;
}

static bool can_read_canvas(s2d_context *gc, const char *call) {
    return s2di_is_outside_raw_gl(gc, call) && s2di_check_not_recording(gc, call);
}

bool s2d_read_pixels(s2d_context *gc, int x, int y, int width, int height, s2d_color *out) {
    return can_read_canvas(gc, __func__) && S2DI_REQUIRE(s2di_env_of(gc), __func__, out) &&
           s2di_check_pixel_box(gc, __func__, x, y, width, height, gc->canvas.surface.width,
                                gc->canvas.surface.height) &&
           read_canvas(gc, __func__, (s2di_box){x, y, x + width, y + height}, out);
}

bool s2d_save_png(s2d_context *gc, const char *utf8_path) {
    if (!can_read_canvas(gc, __func__) || !S2DI_REQUIRE(s2di_env_of(gc), __func__, utf8_path))
        return false;
    const s2di_box box = s2di_gl_whole(&gc->canvas.surface);
    if (s2di_box_is_empty(box))
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_STATE, __func__,
                         "the target is %dx%d. Draw a frame with some pixels first.", box.x1, box.y1);
    const s2d_image image = {box.x1, box.y1,
                             s2di_reallocate(s2di_env_of(gc), __func__, NULL, s2di_box_area(box), sizeof(s2d_color))};
    const bool saved = image.pixels && read_canvas(gc, __func__, box, image.pixels) &&
                       s2di_image_save_png(s2di_env_of(gc), __func__, &image, utf8_path);
    s2di_free(s2di_env_of(gc), image.pixels);
    return saved;
}

bool s2d_texture_read(s2d_context *gc, s2d_texture texture, int x, int y, int width, int height, s2d_color *out) {
    const s2di_texture *source = s2di_texture_get(gc, __func__, texture);
    if (!source || !S2DI_REQUIRE(s2di_env_of(gc), __func__, out) ||
        !s2di_check_pixel_box(gc, __func__, x, y, width, height, source->gl.width, source->gl.height) ||
        !s2di_texture_has_no_mask(gc, __func__, source))
        return false;
    const s2di_box box = {x, y, x + width, y + height};
    if (s2di_box_is_empty(box))
        return true;
    if (source == gc->canvas.texture)
        s2di_flush(gc, S2D_FLUSH_READ);
    s2di_gl *gl = s2di_use_gl(gc);
    if (!s2di_gl_texture_is_drawable(gl, &source->gl)) {
        s2di_leave_gl(gc);
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_PLATFORM, __func__,
                         "the driver cannot read the format of texture \"%s\". Draw it into a target, and read that.",
                         source->label);
    }
    const s2di_gl_surface surface = s2di_gl_texture_open(gl, &source->gl);
    const bool has_one_channel = source->gl.format == S2D_PIXEL_A8;
    read_stored(gc, &surface, has_one_channel ? S2D_PIXEL_RGBA8 : source->gl.format, box, out);
    for (size_t i = 0; has_one_channel && i < s2di_box_area(box); i++)
        out[i].g = out[i].b = out[i].a = out[i].r;
    s2di_gl_texture_close(gl);
    s2di_leave_gl(gc);
    if (s2di_texture_stored_alpha(source) == S2D_ALPHA_PREMULTIPLIED)
        s2di_unpremultiply(out, s2di_box_area(box));
    return was_read(gc, __func__);
}
