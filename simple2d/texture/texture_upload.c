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

/* Each writes `count` texels as the texture stores them, from the pixels that start at `first`. */
typedef void conversion(void *out, const s2di_texture *texture, const void *pixels, size_t first, size_t count);

static bool needs_premultiplying(const s2di_texture *texture) {
    return texture->alpha != s2di_texture_stored_alpha(texture);
}

static void to_floats(float *out, const s2d_color *pixels, size_t count, bool premultiply) {
    for (size_t i = 0; i < count; i++, out += 4) {
        const s2d_color c = pixels[i];
        const float scale = premultiply ? (float)c.a / (255 * 255) : 1.0F / 255;
        s2di_v4_store(out, s2di_v4_set((float)c.r * scale, (float)c.g * scale, (float)c.b * scale, (float)c.a / 255));
    }
}

static void from_colors(void *out, const s2di_texture *texture, const void *pixels, size_t first, size_t count) {
    const s2d_color *colors = pixels ? (const s2d_color *)pixels + first : NULL;
    if (!colors)
        memset(out, 0, count * s2di_gl_texel_bytes(&texture->gl));
    else if (texture->gl.format == S2D_PIXEL_RGBA16F)
        to_floats(out, colors, count, needs_premultiplying(texture));
    else if (texture->gl.format == S2D_PIXEL_RGBA8)
        s2di_premultiply(out, colors, count);
    else
        for (size_t i = 0; i < count; i++)
            ((uint8_t *)out)[i] = texture->alpha == S2D_ALPHA_DATA ? colors[i].r : colors[i].a;
}

/* An infinity or a NaN would spread to its neighbours through filtering. NaN becomes 0. */
static void from_floats(void *out, const s2di_texture *texture, const void *pixels, size_t first, size_t count) {
    const float largest_half = 65504;
    const bool is_data = texture->alpha == S2D_ALPHA_DATA;
    const bool premultiply = needs_premultiplying(texture);
    const s2di_v4 low = s2di_v4_set(-largest_half, -largest_half, -largest_half, is_data ? -largest_half : 0);
    const s2di_v4 high = s2di_v4_set(largest_half, largest_half, largest_half, is_data ? largest_half : 1);
    for (size_t i = 0; i < count; i++) {
        const s2di_v4 given = s2di_v4_load((const float *)pixels + 4 * (first + i));
        const s2di_v4 number = s2di_v4_and(given, s2di_v4_where_less(s2di_v4_splat(0), s2di_v4_abs(given)));
        const s2di_v4 texel = s2di_v4_min(s2di_v4_max(number, low), high);
        const s2di_v4 alpha_and_one = S2DI_V4_SHUFFLE(texel, s2di_v4_splat(1), 3, 3, 0, 0);
        s2di_v4_store((float *)out + 4 * i,
                      premultiply ? s2di_v4_mul(texel, S2DI_V4_SWIZZLE(alpha_and_one, 0, 0, 0, 2)) : texel);
    }
}

/* A band at a time through the scratch memory, which stays in the cache. */
static void write_converted(s2d_context *gc, const s2di_texture *texture, s2di_box box, const void *pixels,
                            conversion *convert) {
    const size_t width = (size_t)(box.x1 - box.x0);
    const int rows = (int)(S2DI_SCRATCH_BYTES / (width * s2di_gl_texel_bytes(&texture->gl)));
    void *scratch = s2di_resources_of(gc)->scratch;
    for (s2di_box band = box; band.y0 < box.y1; band.y0 = band.y1) {
        band.y1 = S2DI_MIN(band.y0 + rows, box.y1);
        convert(scratch, texture, pixels, width * (size_t)(band.y0 - box.y0), width * (size_t)(band.y1 - band.y0));
        s2di_gl_texture_write(s2di_gl_of(gc), &texture->gl, band, scratch, 0);
    }
}

void s2di_texture_upload_native(s2d_context *gc, s2di_texture *texture, s2di_box box, const void *pixels) {
    s2di_gl *gl = s2di_use_gl(gc);
    if (texture->gl.format == S2D_PIXEL_A8)
        s2di_gl_texture_write(gl, &texture->gl, box, pixels, 0);
    else
        write_converted(gc, texture, box, pixels, from_floats);
    s2di_leave_gl(gc);
    s2di_texture_did_change(gc, texture);
}

void s2di_texture_upload(s2d_context *gc, s2di_texture *texture, s2di_box box, const s2d_color *pixels) {
    const size_t count = (size_t)(box.x1 - box.x0) * (size_t)(box.y1 - box.y0);
    s2di_gl *gl = s2di_use_gl(gc);
    if (!pixels && texture->gl.framebuffer) {
        const s2di_gl_surface surface = s2di_gl_texture_surface(&texture->gl);
        s2di_gl_set_surface(gl, &surface, box);
        s2di_gl_clear(gl, (const float[4]){0});
    } else if (pixels && texture->gl.format == S2D_PIXEL_RGBA8 &&
               (!needs_premultiplying(texture) || s2di_pixels_are_opaque(pixels, count))) {
        s2di_gl_texture_write(gl, &texture->gl, box, pixels, 0);
    } else {
        write_converted(gc, texture, box, pixels, from_colors);
    }
    s2di_leave_gl(gc);
    s2di_texture_did_change(gc, texture);
}
