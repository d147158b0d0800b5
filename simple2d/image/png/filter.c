#include "image/png/filter.h"

#include "base/compiler.h"

typedef enum { NONE, SUB, UP, AVERAGE, PAETH, FILTER_COUNT } filter;

/* Small enough for a 16-bit sum, which keeps the vector lanes narrow. */
enum { BLOCK_BYTES = 256 };

S2DI_INLINE int16_t magnitude(int16_t value) {
    const int16_t negated = (int16_t)-value;
    return (int16_t)(value > negated ? value : negated);
}

S2DI_INLINE uint8_t predict(filter kind, uint8_t left, uint8_t up, uint8_t corner) {
    if (kind != PAETH)
        return kind == NONE ? 0 : kind == SUB ? left : kind == UP ? up : (uint8_t)((left + up) / 2);
    const int16_t from_left = magnitude((int16_t)(up - corner));
    const int16_t from_up = magnitude((int16_t)(left - corner));
    const int16_t from_corner = magnitude((int16_t)(up - corner + left - corner));
    const int16_t from_other = (int16_t)(from_up <= from_corner ? from_up : from_corner);
    const uint8_t other = from_up <= from_corner ? up : corner;
    return from_left <= from_other ? left : other;
}

/* Returns the sum of the differences' sizes, or gives up once that reaches `limit`. `kind` is a constant at each call.
 */
S2DI_INLINE size_t apply(filter kind, uint8_t *restrict out, const uint8_t *row, const uint8_t *above, size_t count,
                         size_t pixel_bytes, size_t limit) {
    const uint8_t *left = row - pixel_bytes;
    const uint8_t *corner = above - pixel_bytes;
    size_t cost = 0;
    *out++ = (uint8_t)kind;
    for (size_t start = 0; start < count && cost < limit; start += BLOCK_BYTES) {
        const size_t end = count - start < BLOCK_BYTES ? count : start + BLOCK_BYTES;
        uint16_t sum = 0;
        for (size_t i = start; i < end; i++) {
            const uint8_t difference = (uint8_t)(row[i] - predict(kind, left[i], above[i], corner[i]));
            const uint8_t negated = (uint8_t)-difference;
            out[i] = difference;
            sum = (uint16_t)(sum + (difference < negated ? difference : negated));
        }
        cost += sum;
    }
    return cost;
}

const uint8_t *s2di_png_filter_row(const uint8_t *row, const uint8_t *above, size_t count, size_t pixel_bytes,
                                   uint8_t *spare) {
    uint8_t *best = spare + count + 1;
    size_t least = SIZE_MAX;
    for (filter kind = NONE; kind < FILTER_COUNT; kind++) {
        const size_t cost = kind == NONE      ? apply(NONE, spare, row, above, count, pixel_bytes, least)
                            : kind == SUB     ? apply(SUB, spare, row, above, count, pixel_bytes, least)
                            : kind == UP      ? apply(UP, spare, row, above, count, pixel_bytes, least)
                            : kind == AVERAGE ? apply(AVERAGE, spare, row, above, count, pixel_bytes, least)
                                              : apply(PAETH, spare, row, above, count, pixel_bytes, least);
        if (cost < least) {
            uint8_t *beaten = best;
            best = spare;
            spare = beaten;
            least = cost;
        }
    }
    return best;
}
