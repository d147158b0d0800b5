#include "image/codec.h"

#include <inttypes.h>

#include "base/file.h"
#include "image/bmp.h"
#include "image/orientation.h"
#include "image/stb.h"

bool s2di_image_fits(s2di_env *env, const char *call, const char *name, uint32_t width, uint32_t height,
                     uint32_t max_pixels) {
    return (S2DI_MAX(width, height) <= S2DI_MAX_IMAGE_SIDE && (uint64_t)width * height <= max_pixels) ||
           S2DI_FAIL(env, S2D_ERROR_LIMIT, call,
                     "\"%s\" is %" PRIu32 "x%" PRIu32 ", and the limit is %" PRIu32
                     " pixels, %d to a side. Scale it down or split it.",
                     name, width, height, max_pixels, S2DI_MAX_IMAGE_SIDE);
}

static bool decode_pixels(s2di_env *env, const char *call, const char *name, s2di_bytes file,
                          const s2di_image_facts *facts, s2d_image *out) {
    if (facts->format == S2DI_BMP) {
        *out = (s2d_image){(int)facts->width, (int)facts->height,
                           s2di_allocate(env, call, (size_t)facts->width * facts->height, sizeof(s2d_color))};
        if (out->pixels)
            s2di_bmp_decode(file, out->pixels);
        return out->pixels != NULL;
    }
    const char *reason;
    return s2di_stb_decode(env, call, file, facts, out, &reason) ||
           (reason && S2DI_FAIL(env, S2D_ERROR_FILE, call,
                                "cannot decode \"%s\": it is damaged (%s). Copy or export it again.", name, reason));
}

/* Browsers leave the rest of a GIF's canvas clear. stb_image paints it, with red and blue swapped. */
static void clear_around(s2d_image *image, s2di_box frame) {
    for (int y = 0; y < image->height; y++) {
        s2d_color *row = image->pixels + (ptrdiff_t)y * image->width;
        memset(row, 0, (size_t)(y >= frame.y0 && y < frame.y1 ? frame.x0 : frame.x1) * sizeof *row);
        memset(row + frame.x1, 0, (size_t)(image->width - frame.x1) * sizeof *row);
    }
}

static void make_opaque_if_invisible(s2d_image *image) {
    const size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; i < count; i++)
        if (image->pixels[i].a != 0)
            return;
    for (size_t i = 0; i < count; i++)
        image->pixels[i].a = 255;
}

bool s2di_image_decode(s2di_env *env, const char *call, const char *name, const void *bytes, size_t count,
                       s2d_image *out) {
    *out = (s2d_image){0};
    if (!S2DI_REQUIRE(env, call, bytes))
        return false;
    if (count > S2DI_MAX_IMAGE_FILE_BYTES)
        return S2DI_FAIL(env, S2D_ERROR_LIMIT, call, "\"%s\" has %zu bytes, and the limit is %d. Use a smaller file.",
                         name, count, S2DI_MAX_IMAGE_FILE_BYTES);
    const s2di_bytes file = {bytes, count};
    s2di_image_facts facts;
    const char *fault = s2di_inspect_image(file, &facts);
    const uint32_t max_pixels = facts.deep ? S2DI_MAX_IMAGE_PIXELS / 2 : S2DI_MAX_IMAGE_PIXELS;
    if (!s2di_image_fits(env, call, name, facts.width, facts.height, max_pixels))
        return false;
    if (facts.other_kind.name)
        return S2DI_FAIL(env, S2D_ERROR_FILE, call, "cannot decode \"%s\": it is %s, which is not supported. %s", name,
                         facts.other_kind.name, facts.other_kind.cure ? facts.other_kind.cure : "Save it as a PNG.");
    if (fault)
        return S2DI_FAIL(env, S2D_ERROR_FILE, call, "cannot decode \"%s\": %s", name, fault);

    s2d_image image;
    if (!decode_pixels(env, call, name, file, &facts, &image))
        return false;
    if (facts.format == S2DI_GIF)
        clear_around(&image, facts.frame);
    if (facts.alpha_is_doubtful)
        make_opaque_if_invisible(&image);
    if (!s2di_turn_upright(env, call, &image, facts.orientation)) {
        s2di_free(env, image.pixels);
        return false;
    }
    *out = image;
    return true;
}

bool s2di_image_load(s2di_env *env, const char *call, const char *path, s2d_image *out) {
    *out = (s2d_image){0};
    s2di_file file;
    if (!s2di_file_read(env, call, path, S2DI_MAX_IMAGE_FILE_BYTES, &file))
        return false;
    const bool decoded = s2di_image_decode(env, call, path, file.bytes, file.count, out);
    s2di_free(env, file.bytes);
    return decoded;
}
