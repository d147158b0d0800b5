/* The public image calls, which lend the context's allocator and errors to the codec. */
#include "image/codec.h"
#include "resources/resources.h"

s2d_image s2d_image_load(s2d_context *gc, const char *utf8_path) {
    s2d_image image = {0};
    if (gc && S2DI_REQUIRE(s2di_env_of(gc), __func__, utf8_path))
        s2di_image_load(s2di_env_of(gc), __func__, utf8_path, &image);
    return image;
}

s2d_image s2d_image_load_memory(s2d_context *gc, const void *bytes, size_t byte_count) {
    s2d_image image = {0};
    if (gc)
        s2di_image_decode(s2di_env_of(gc), __func__, "image in memory", bytes, byte_count, &image);
    return image;
}

void s2d_image_free(s2d_context *gc, s2d_image *image) {
    if (!gc || !image)
        return;
    s2di_free(s2di_env_of(gc), image->pixels);
    *image = (s2d_image){0};
}

bool s2d_image_save_png(s2d_context *gc, const s2d_image *image, const char *utf8_path) {
    return gc && S2DI_REQUIRE(s2di_env_of(gc), __func__, image) && S2DI_REQUIRE(s2di_env_of(gc), __func__, utf8_path) &&
           s2di_image_save_png(s2di_env_of(gc), __func__, image, utf8_path);
}
