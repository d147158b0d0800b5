/* Any bytes as EXIF data give a valid orientation, and turning by it keeps every pixel. */
#include <stdlib.h>

#include "image/orientation.h"

enum { WIDTH = 5, HEIGHT = 3 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint32_t orientation = s2di_exif_orientation((s2di_bytes){data, size});
    s2di_env env;
    s2di_env_init(&env, NULL);
    s2d_image image = {WIDTH, HEIGHT, s2di_allocate(&env, "fuzz", (size_t)WIDTH * HEIGHT, sizeof(s2d_color))};
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        image.pixels[i].r = (uint8_t)i;
    if (orientation > 8 || !s2di_turn_upright(&env, "fuzz", &image, orientation))
        abort();
    unsigned seen = 0;
    for (int i = 0; i < image.width * image.height; i++)
        seen |= 1U << image.pixels[i].r;
    if (seen != (1U << WIDTH * HEIGHT) - 1)
        abort();
    s2di_free(&env, image.pixels);
    return 0;
}
