/* Image files to pixels and back. Free decoded pixels with s2di_free. */
#ifndef S2DI_CODEC_H
#define S2DI_CODEC_H

#include <simple2d/image.h>

#include "base/env.h"

/* `name` stands for the bytes in messages. */
bool s2di_image_decode(s2di_env *env, const char *call, const char *name, const void *bytes, size_t count,
                       s2d_image *out);
bool s2di_image_load(s2di_env *env, const char *call, const char *path, s2d_image *out);
bool s2di_image_save_png(s2di_env *env, const char *call, const s2d_image *image, const char *path);

#endif
