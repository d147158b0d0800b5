/* A stable sort in linear time. */
#ifndef S2DI_SORT_H
#define S2DI_SORT_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint32_t major, minor; /* the key */
    uint32_t index;
} s2di_sort_entry;

/* Bits that compare as the floats do. -0 ties with 0. */
static inline uint32_t s2di_ordered_bits(float value) {
    const uint32_t sign_bit = 0x80000000U;
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return value < 0 ? ~bits : bits | sign_bit;
}

/* `spare` is as long as `entries`. Returns whichever of the two holds the result. */
s2di_sort_entry *s2di_sort(s2di_sort_entry *entries, s2di_sort_entry *spare, size_t count);

#endif
