/* Mipmaps for sizes that do not halve evenly. GL leaves their filter open, and drivers skip texels there, so that thin
 * lines come and go. */
#ifndef S2DI_GL_MIPMAPS_H
#define S2DI_GL_MIPMAPS_H

#include "gl/texture.h"

/* Makes each texel of each smaller level the mean of the area that it covers. This draws, but keeps the program in use.
 * False if it is left to the driver: when every level halves evenly, or the texture cannot be drawn into. */
bool s2di_gl_average_odd_mipmaps(s2di_gl *gl, s2di_env *env, const s2di_gl_texture *texture);

#endif
