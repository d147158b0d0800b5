/* EXIF orientation: a camera stores rows as its sensor read them, and a number from 1 to 8 that says which way is up.
 */
#ifndef S2DI_ORIENTATION_H
#define S2DI_ORIENTATION_H

#include <simple2d/image.h>

#include "base/env.h"
#include "image/bytes.h"

/* `tiff` is EXIF data from its byte order mark on. 0 if it gives no valid orientation. */
uint32_t s2di_exif_orientation(s2di_bytes tiff);

/* Replaces the pixels, and for a quarter turn swaps the size. On failure the image is as it was. */
bool s2di_turn_upright(s2di_env *env, const char *call, s2d_image *image, uint32_t orientation);

#endif
