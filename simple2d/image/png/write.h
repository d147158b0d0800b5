/* Writing a PNG: with zlib if the build has it, and otherwise with stb_image_write. */
#ifndef S2DI_PNG_WRITE_H
#define S2DI_PNG_WRITE_H

#include "image/codec.h"

/* For an image within the limits. */
bool s2di_png_write(s2di_env *env, const char *call, const s2d_image *image, const char *path);

#endif
