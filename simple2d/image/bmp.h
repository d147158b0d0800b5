/* BMP is decoded here. stb_image refuses the run-length forms, and depending on its version returns wrong pixels for
 * OS/2 palettes, 56-byte headers and true colour with a palette. */
#ifndef S2DI_BMP_H
#define S2DI_BMP_H

#include "image/inspect.h"

/* For a file that s2di_inspect_bmp passed. `pixels` starts zeroed, which is what a run-length file's gaps stay. */
void s2di_bmp_decode(s2di_bytes file, s2d_color *pixels);

#endif
