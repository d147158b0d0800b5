/* Getting pixels into a texture, in the form that it stores them. */
#include "image/pixels.h"
#include "texture/backup.h"

void s2di_texture_write(s2d_context *gc, s2di_texture *texture, s2di_box box, const void *pixels, int row_pixels) {
    if (!texture->is_expendable)
        s2di_back_up_texels(gc, texture, box, pixels, row_pixels);
    s2di_gl_texture_write(s2di_use_gl(gc), &texture->gl, box, pixels, row_pixels);
    s2di_leave_gl(gc);
    s2di_texture_did_change(gc, texture);
}

static void to_floats(float *out, const s2d_color *pixels, size_t count, bool premultiply) {
    for (size_t i = 0; i < count; i++, out += 4) {
        const s2d_color c = pixels[i];
        const float scale = premultiply ? (float)c.a / (255 * 255) : 1.0F / 255;
        s2di_v4_store(out, s2di_v4_set((float)c.r * scale, (float)c.g * scale, (float)c.b * scale, (float)c.a / 255));
    }
}

/* A band at a time through the scratch memory, which stays in the cache. */
static void write_converted(s2d_context *gc, const s2di_texture *texture, s2di_box box, const s2d_color *pixels,
                            bool premultiply) {
    const bool floats = texture->gl.format == S2D_PIXEL_RGBA16F;
    const size_t width = (size_t)(box.x1 - box.x0);
    const size_t pixel_bytes = s2di_gl_texel_bytes(&texture->gl);
    const int rows = (int)(S2DI_SCRATCH_BYTES / (width * pixel_bytes));
    for (s2di_box band = box; band.y0 < box.y1; band.y0 = band.y1) {
        band.y1 = S2DI_MIN(band.y0 + rows, box.y1);
        const size_t count = width * (size_t)(band.y1 - band.y0);
        const size_t first = width * (size_t)(band.y0 - box.y0);
        if (!pixels)
            memset(s2di_resources_of(gc)->scratch, 0, count * pixel_bytes);
        else if (floats)
            to_floats(s2di_resources_of(gc)->scratch, pixels + first, count, premultiply);
        else
            s2di_premultiply(s2di_resources_of(gc)->scratch, pixels + first, count);
        s2di_gl_texture_write(s2di_gl_of(gc), &texture->gl, band, s2di_resources_of(gc)->scratch, 0);
    }
}

void s2di_texture_upload(s2d_context *gc, s2di_texture *texture, s2di_box box, const s2d_color *pixels) {
    const size_t count = (size_t)(box.x1 - box.x0) * (size_t)(box.y1 - box.y0);
    const bool premultiply = texture->alpha != s2di_texture_stored_alpha(texture);
    s2di_gl *gl = s2di_use_gl(gc);
    if (!pixels && texture->gl.framebuffer) {
        const s2di_gl_surface surface = s2di_gl_texture_surface(&texture->gl);
        s2di_gl_set_surface(gl, &surface, box);
        s2di_gl_clear(gl, (const float[4]){0});
    } else if (pixels && texture->gl.format == S2D_PIXEL_RGBA8 &&
               (!premultiply || s2di_pixels_are_opaque(pixels, count))) {
        s2di_gl_texture_write(gl, &texture->gl, box, pixels, 0);
    } else {
        write_converted(gc, texture, box, pixels, premultiply);
    }
    s2di_leave_gl(gc);
    s2di_texture_did_change(gc, texture);
}
