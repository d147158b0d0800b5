/* Textures. All of these work outside a frame too. */
#ifndef S2D_TEXTURE_H
#define S2D_TEXTURE_H

#include <simple2d/types.h>

typedef enum {
    S2D_FILTER_LINEAR,
    S2D_FILTER_NEAREST,
    S2D_FILTER_PIXEL_ART, /* square texels, with the edges between them smoothed over one pixel at any scale or angle */
} s2d_filter;

typedef enum { S2D_WRAP_CLAMP, S2D_WRAP_REPEAT, S2D_WRAP_MIRROR } s2d_wrap;

typedef enum {
    S2D_PIXEL_RGBA8,
    S2D_PIXEL_RGBA16F, /* half floats, which keep colours above 1 */
    /* One byte: white of that alpha or, with S2D_ALPHA_DATA, that number in all four channels. Of an s2d_color it keeps
     * the alpha, or for data the red. It cannot be a render target. */
    S2D_PIXEL_A8,
} s2d_pixel_format;

/* What the pixels that you give mean. */
typedef enum {
    S2D_ALPHA_STRAIGHT,
    S2D_ALPHA_PREMULTIPLIED,
    S2D_ALPHA_DATA, /* four numbers, not a colour: stored, sampled and read back untouched */
} s2d_alpha;

typedef struct {
    int width, height;       /* ignored when loading */
    const s2d_color *pixels; /* top row first; NULL: transparent */
    s2d_filter filter;
    bool render_target;
    const char *label;
    s2d_wrap wrap;
    bool mipmaps; /* kept up to date through updates and drawing */
    s2d_alpha alpha;
    s2d_pixel_format format;
    /* In place of `pixels`. Each brings its own format. */
    const uint8_t *alphas; /* S2D_PIXEL_A8: a byte a texel, with no padding between rows */
    const float *floats;   /* S2D_PIXEL_RGBA16F: four a texel, kept within 65,504 of 0 */
} s2d_texture_desc;

/* Errors: S2D_ERROR_ARGUMENT, S2D_ERROR_LIMIT (larger than max_texture_size), S2D_ERROR_PLATFORM (the driver cannot
 * draw into this format). */
S2D_API s2d_texture s2d_texture_create(s2d_context *gc, const s2d_texture_desc *desc);

/* PNG, JPEG, BMP, TGA or GIF, told apart by content. `desc` may be NULL. Errors: as above, and S2D_ERROR_FILE. */
S2D_API s2d_texture s2d_texture_load(s2d_context *gc, const char *utf8_path, const s2d_texture_desc *desc);
S2D_API s2d_texture s2d_texture_load_memory(s2d_context *gc, const void *bytes, size_t byte_count,
                                            const s2d_texture_desc *desc);

/* Earlier draws keep the old texture: each of these flushes if the pending batch uses it and the value changes.
 * Errors: S2D_ERROR_ARGUMENT (such as a rectangle outside the texture), S2D_ERROR_STATE (resizing or destroying a
 * pushed target). */
S2D_API void s2d_texture_update(s2d_context *gc, s2d_texture texture, int x, int y, int width, int height,
                                const s2d_color *pixels);
/* These two are for textures of their own format. */
S2D_API void s2d_texture_update_alphas(s2d_context *gc, s2d_texture texture, int x, int y, int width, int height,
                                       const uint8_t *alphas);
S2D_API void s2d_texture_update_floats(s2d_context *gc, s2d_texture texture, int x, int y, int width, int height,
                                       const float *floats);

/* These flush and fail as an update does. */
S2D_API void s2d_texture_set_filter(s2d_context *gc, s2d_texture texture, s2d_filter filter);
S2D_API void s2d_texture_set_wrap(s2d_context *gc, s2d_texture texture, s2d_wrap wrap);
/* A new size leaves it transparent; the same size changes nothing. */
S2D_API void s2d_texture_resize(s2d_context *gc, s2d_texture texture, int width, int height);
S2D_API void s2d_texture_destroy(s2d_context *gc, s2d_texture texture);

/* Texels, top row first, straight alpha. Flushes if it is the current target.
 * Errors: S2D_ERROR_ARGUMENT (outside the texture), S2D_ERROR_STATE (a mask is open in it). */
S2D_API bool s2d_texture_read(s2d_context *gc, s2d_texture texture, int x, int y, int width, int height,
                              s2d_color *out);

S2D_API s2d_vec2 s2d_texture_size(s2d_context *gc, s2d_texture texture);

/* Its size and settings as they are now. `pixels` is NULL, and `label` lasts as long as the texture. */
S2D_API s2d_texture_desc s2d_texture_get_desc(s2d_context *gc, s2d_texture texture);

/* One white texel, for sprites of plain colour. The context owns it, and it cannot be changed. */
S2D_API s2d_texture s2d_white_texture(s2d_context *gc);

#endif
