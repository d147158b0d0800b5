#include "image/orientation.h"

#include "base/maths.h"

enum { ORIENTATION_TAG = 0x0112, LONG_TYPE = 4, ENTRY_BYTES = 12 };

/* A quarter turn reads down columns. Strips this wide keep those rows in the cache. */
enum { STRIP_PIXELS = 64 };

uint32_t s2di_exif_orientation(s2di_bytes tiff) {
    const bool big_endian = s2di_bytes_match(tiff, 0, "MM");
    uint32_t (*const read16)(s2di_bytes, uint64_t) = big_endian ? s2di_be16 : s2di_le16;
    uint32_t (*const read32)(s2di_bytes, uint64_t) = big_endian ? s2di_be32 : s2di_le32;
    if (!(big_endian || s2di_bytes_match(tiff, 0, "II")) || read16(tiff, 2) != 42)
        return 0;
    /* Only the first directory: the next one describes the thumbnail. */
    const uint64_t directory = read32(tiff, 4);
    const s2di_bytes entries = s2di_bytes_part(tiff, directory + 2, (uint64_t)read16(tiff, directory) * ENTRY_BYTES);
    for (size_t at = 0; at + ENTRY_BYTES <= entries.count; at += ENTRY_BYTES) {
        if (read16(entries, at) == ORIENTATION_TAG) {
            const uint32_t value = (read16(entries, at + 2) == LONG_TYPE ? read32 : read16)(entries, at + 8);
            return value <= 8 ? value : 0;
        }
    }
    return 0;
}

bool s2di_turn_upright(s2di_env *env, const char *call, s2d_image *image, uint32_t orientation) {
    static const struct {
        bool backwards, upwards; /* through the stored rows, and from row to row */
    } ways[] = {[2] = {true, false}, [3] = {true, true}, [4] = {false, true},
                [6] = {false, true}, [7] = {true, true}, [8] = {true, false}};
    if (orientation <= 1)
        return true;
    const bool sideways = orientation >= 5;
    const ptrdiff_t width = sideways ? image->height : image->width, height = sideways ? image->width : image->height;
    s2d_color *upright = s2di_reallocate(env, call, NULL, (size_t)(width * height), sizeof *upright);
    if (!upright)
        return false;

    const bool backwards = ways[orientation].backwards, upwards = ways[orientation].upwards;
    const ptrdiff_t along = backwards ? -1 : 1, across = upwards ? -image->width : image->width;
    const ptrdiff_t x_step = sideways ? across : along, y_step = sideways ? along : across;
    const ptrdiff_t corner = (backwards ? image->width - 1 : 0) + (upwards ? width * height - image->width : 0);
    const ptrdiff_t strip = sideways ? STRIP_PIXELS : width;
    const s2d_color *stored = image->pixels;
    for (ptrdiff_t left = 0; left < width; left += strip)
        for (ptrdiff_t y = 0; y < height; y++)
            for (ptrdiff_t x = left, right = S2DI_MIN(left + strip, width); x < right; x++)
                upright[y * width + x] = stored[corner + y * y_step + x * x_step];
    s2di_free(env, image->pixels);
    *image = (s2d_image){(int)width, (int)height, upright};
    return true;
}
