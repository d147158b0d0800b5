/* Getting pixels out of a surface, which may be a host's, in any format and with any number of samples. */
#ifndef S2DI_GL_SURFACE_H
#define S2DI_GL_SURFACE_H

#include <simple2d/texture.h>

#include "gl/device.h"

static inline GLenum s2di_gl_transfer_type(s2d_pixel_format format) {
    return format == S2D_PIXEL_RGBA16F ? GL_FLOAT : GL_UNSIGNED_BYTE;
}

/* Half float for a host's framebuffer object that holds floats of any size. */
s2d_pixel_format s2di_gl_surface_format(s2di_gl *gl, const s2di_gl_surface *surface);

/* Copies `box` to the same place in another surface of the same picture. */
void s2di_gl_copy_surface(s2di_gl *gl, const s2di_gl_surface *from, const s2di_gl_surface *to, s2di_box box);

/* Rows come in the surface's own order, in the form that s2di_gl_texture_write takes. */
void s2di_gl_read(s2di_gl *gl, const s2di_gl_surface *surface, s2d_pixel_format format, s2di_box box, void *out);

#endif
