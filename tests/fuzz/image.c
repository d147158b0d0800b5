/* Any bytes as an image file give either an error or pixels of the size that the inspection found. */
#include <stdlib.h>

#include "image/codec.h"
#include "image/inspect.h"

enum { MOST_PIXELS = 1 << 16 }; /* more only slows the search */

static void keep_quiet(const s2d_error *error, void *user_data) {
    (void)error, (void)user_data;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    s2di_image_facts facts;
    s2di_inspect_image((s2di_bytes){data, size}, &facts);
    const uint64_t pixels = (uint64_t)facts.width * facts.height;
    if (pixels > MOST_PIXELS)
        return 0;
    s2di_env env;
    s2di_env_init(&env, &(s2d_context_desc){.on_error = keep_quiet});
    s2d_image image;
    const bool decoded = s2di_image_decode(&env, "fuzz", "input", data, size, &image);
    if (decoded != (s2di_take_error(&env).code == S2D_OK) || decoded != (image.pixels != NULL))
        abort();
    if (decoded && (pixels == 0 || (uint64_t)image.width * (uint64_t)image.height != pixels))
        abort();
    s2di_free(&env, image.pixels);
    return 0;
}
