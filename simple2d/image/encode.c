#include "image/png/write.h"

bool s2di_image_save_png(s2di_env *env, const char *call, const s2d_image *image, const char *path) {
    if (!S2DI_REQUIRE(env, call, image) || !S2DI_REQUIRE(env, call, image->pixels))
        return false;
    if (image->width <= 0 || image->height <= 0)
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call, "the image is %dx%d. A PNG needs at least one pixel.",
                         image->width, image->height);
    if (!s2di_image_fits(env, call, path, (uint32_t)image->width, (uint32_t)image->height, S2DI_MAX_IMAGE_PIXELS))
        return false;
    return s2di_png_write(env, call, image, path);
}
