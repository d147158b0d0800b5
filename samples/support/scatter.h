/* Random-looking numbers with no state: the same item and property always give the same one. */
#ifndef SAMPLES_SCATTER_H
#define SAMPLES_SCATTER_H

#include <stdint.h>

/* From `low` up to, and without, `high`. */
static inline float scatter(int item, uint32_t property, float low, float high) {
    uint32_t bits = (uint32_t)item * 0x9E3779B1U + (property + 1) * 0x7F4A7C15U;
    for (int round = 0; round < 3; round++)
        bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return low + (high - low) * ((float)(bits >> 8) / (1 << 24));
}

#endif
