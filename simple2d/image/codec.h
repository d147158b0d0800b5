/* Image files to pixels and back. Free decoded pixels with s2di_free. */
#ifndef S2DI_CODEC_H
#define S2DI_CODEC_H

#include <simple2d/image.h>

#include "base/env.h"

enum { S2DI_MAX_IMAGE_SIDE = 1 << 20, S2DI_MAX_IMAGE_PIXELS = 1 << 28, S2DI_MAX_IMAGE_FILE_BYTES = 1 << 30 };

/* False, with a report, for an image past the limits. */
bool s2di_image_fits(s2di_env *env, const char *call, const char *name, uint32_t width, uint32_t height,
                     uint32_t max_pixels);

/* `name` stands for the bytes in messages. */
bool s2di_image_decode(s2di_env *env, const char *call, const char *name, const void *bytes, size_t count,
                       s2d_image *out);
bool s2di_image_load(s2di_env *env, const char *call, const char *path, s2d_image *out);
bool s2di_image_save_png(s2di_env *env, const char *call, const s2d_image *image, const char *path);

#endif
