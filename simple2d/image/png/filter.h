/* PNG's row filters, which leave only the differences between neighbouring bytes to be compressed. */
#ifndef S2DI_PNG_FILTER_H
#define S2DI_PNG_FILTER_H

#include <stddef.h>
#include <stdint.h>

/* Filters a row of `count` bytes in the way that leaves the least. `row` and `above` each have a pixel of zeros before
 * them, and `spare` has room for 2 * (count + 1) bytes. Returns the filter's number and then the row, within `spare`.
 */
const uint8_t *s2di_png_filter_row(const uint8_t *row, const uint8_t *above, size_t count, size_t pixel_bytes,
                                   uint8_t *spare);

#endif
