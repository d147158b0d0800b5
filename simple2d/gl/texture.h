/* Texture and framebuffer objects, and moving pixels in, out and between them. Boxes count from the top row. */
#ifndef S2DI_GL_TEXTURE_H
#define S2DI_GL_TEXTURE_H

#include "gl/surface.h"

typedef struct {
    uint32_t name, framebuffer; /* only a render target has a framebuffer */
    int width, height;
    s2d_pixel_format format;
    s2d_filter filter;
    s2d_wrap wrap;
    bool mipmaps;
    bool borrowed; /* the host's, to sample and never to delete */
} s2di_gl_texture;

/* As s2di_gl_texture_write takes them. */
static inline size_t s2di_gl_texel_bytes(const s2di_gl_texture *texture) {
    return texture->format == S2D_PIXEL_A8        ? 1
           : texture->format == S2D_PIXEL_RGBA16F ? 4 * sizeof(float)
                                                  : sizeof(s2d_color);
}

static inline s2di_gl_surface s2di_gl_texture_surface(const s2di_gl_texture *texture) {
    return (s2di_gl_surface){.framebuffer = texture->framebuffer, .width = texture->width, .height = texture->height};
}

/* Makes the object that `texture` describes, or gives an existing one a new size. The texels are undefined. */
bool s2di_gl_texture_allocate(s2di_gl *gl, s2di_gl_texture *texture, const char *label);

/* Fills in how the host's texture `name` is sampled. False if there is no such 2D texture. */
bool s2di_gl_texture_borrow(s2di_gl *gl, s2di_gl_texture *texture, uint32_t name);

/* False if the driver cannot draw into it. */
bool s2di_gl_texture_add_framebuffer(s2di_gl *gl, s2di_gl_texture *texture, const char *label);

void s2di_gl_texture_destroy(s2di_gl *gl, s2di_gl_texture *texture);
void s2di_gl_texture_apply_sampling(s2di_gl *gl, const s2di_gl_texture *texture);
void s2di_gl_texture_make_mipmaps(s2di_gl *gl, const s2di_gl_texture *texture);

/* Pixels are four bytes each, but four floats for S2D_PIXEL_RGBA16F and one byte for S2D_PIXEL_A8. */
void s2di_gl_texture_write(s2di_gl *gl, const s2di_gl_texture *texture, s2di_box box, const void *pixels,
                           int row_pixels);

/* A surface to read the texture through, until the next such call. */
s2di_gl_surface s2di_gl_texture_open(s2di_gl *gl, const s2di_gl_texture *texture);

/* Lets go of the texture, which would otherwise outlive its deletion. */
void s2di_gl_texture_close(s2di_gl *gl);

/* Copies all of `from` into `to` at (x, y), and repeats its edges as a border of one texel. */
void s2di_gl_texture_copy_bordered(s2di_gl *gl, const s2di_gl_texture *from, const s2di_gl_texture *to, int x, int y);

/* Whether it can be attached to a framebuffer, as it must be to be read. On ES half floats need an
 * extension, and a host's texture may be of any kind. */
bool s2di_gl_texture_is_drawable(s2di_gl *gl, const s2di_gl_texture *texture);

#endif
