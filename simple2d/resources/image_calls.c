/* The public image calls, which lend a context's allocator, files and errors to the codec, or else the thread's. */
#include "image/codec.h"
#include "resources/resources.h"

static s2di_env *env_for(s2d_context *gc) {
    return gc ? s2di_env_of(gc) : s2di_thread_env();
}

s2d_image s2d_image_load(s2d_context *gc, const char *utf8_path) {
    s2d_image image = {0};
    if (S2DI_REQUIRE(env_for(gc), __func__, utf8_path))
        s2di_image_load(env_for(gc), __func__, utf8_path, &image);
    return image;
}

s2d_image s2d_image_load_memory(s2d_context *gc, const void *bytes, size_t byte_count) {
    s2d_image image = {0};
    s2di_image_decode(env_for(gc), __func__, "image in memory", bytes, byte_count, &image);
    return image;
}

void s2d_image_free(s2d_context *gc, s2d_image *image) {
    if (!image)
        return;
    s2di_free(env_for(gc), image->pixels);
    *image = (s2d_image){0};
}

bool s2d_image_save_png(s2d_context *gc, const s2d_image *image, const char *utf8_path) {
    return S2DI_REQUIRE(env_for(gc), __func__, utf8_path) &&
           s2di_image_save_png(env_for(gc), __func__, image, utf8_path);
}
