/* Between the straight alpha that users see and the premultiplied alpha that textures hold. */
#ifndef S2DI_PIXELS_H
#define S2DI_PIXELS_H

#include <simple2d/image.h>

bool s2di_pixels_are_opaque(const s2d_color *pixels, size_t count);
void s2di_premultiply(s2d_color *restrict out, const s2d_color *restrict pixels, size_t count);

/* Additive light has more colour than alpha, and gets as much alpha as it needs. */
void s2di_unpremultiply(s2d_color *pixels, size_t count);

/* For a file that may be either. True if no colour is brighter than its alpha, and colours mostly fade along with
 * their alpha from one pixel to the next, where straight ones would stay the same. */
bool s2di_image_is_premultiplied(const s2d_image *image);

#endif
