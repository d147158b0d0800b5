/* Fast hashing, for tables. Not for secrets. */
#ifndef S2DI_HASH_H
#define S2DI_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

static inline uint64_t s2di_hash_mix(uint64_t hash, uint64_t value) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    hash = (hash ^ value) * golden_ratio;
    return hash ^ (hash >> 32);
}

static inline uint64_t s2di_hash_bytes(const void *bytes, size_t count) {
    const uint8_t *next = bytes;
    uint64_t hash = s2di_hash_mix(0, count);
    uint64_t word = 0;
    for (; count >= sizeof word; count -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = s2di_hash_mix(hash, word);
    }
    for (word = 0; count > 0; count--)
        word = word << 8 | *next++;
    return s2di_hash_mix(hash, word);
}

#endif
