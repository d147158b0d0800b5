/* Images in main memory. The context only lends its allocator and read_file, and hears the errors. With a NULL context
 * these work on any thread and need no GL: they use malloc and the disk, print errors, and keep them for
 * s2d_take_error(NULL) on that thread. */
#ifndef S2D_IMAGE_H
#define S2D_IMAGE_H

#include <simple2d/types.h>

typedef struct {
    int width, height;
    s2d_color *pixels; /* top row first, straight alpha; NULL if loading failed */
} s2d_image;

/* PNG, JPEG, BMP, TGA or GIF, told apart by content. A JPEG is turned upright by its EXIF orientation, and a GIF gives
 * its first frame. Errors: S2D_ERROR_FILE, S2D_ERROR_LIMIT, S2D_ERROR_ARGUMENT. */
S2D_API s2d_image s2d_image_load(s2d_context *gc, const char *utf8_path);
S2D_API s2d_image s2d_image_load_memory(s2d_context *gc, const void *bytes, size_t byte_count);

/* Frees a loaded image and zeroes it. Pass the `gc` that loaded it, NULL included. Unlike a handle, an image must be
 * freed before its context is destroyed. */
S2D_API void s2d_image_free(s2d_context *gc, s2d_image *image);

/* On failure any earlier file of that name is left whole. Errors: S2D_ERROR_FILE, S2D_ERROR_ARGUMENT. */
S2D_API bool s2d_image_save_png(s2d_context *gc, const s2d_image *image, const char *utf8_path);

#endif
