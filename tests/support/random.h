/* Seeded random numbers that are the same on every machine. */
#ifndef S2D_TEST_RANDOM_H
#define S2D_TEST_RANDOM_H

#include <simple2d/types.h>

/* Any value is a good seed. */
typedef struct {
    uint64_t state;
} random_source;

static inline uint32_t random_bits(random_source *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93U;
    bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93U;
    return (uint32_t)(bits >> 32);
}

/* From 0 up to, and without, `limit`. */
static inline int random_below(random_source *random, int limit) {
    return (int)(random_bits(random) % (uint32_t)limit);
}

static inline float random_between(random_source *random, float low, float high) {
    return low + (high - low) * ((float)(random_bits(random) >> 8) / 16777216.0F);
}

static inline s2d_color random_color(random_source *random) {
    const uint32_t bits = random_bits(random);
    return (s2d_color){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16), (uint8_t)(bits >> 24)};
}

#endif
