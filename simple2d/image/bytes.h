/* Reading a file's fields with no way past its end: whatever lies beyond reads as zero. */
#ifndef S2DI_BYTES_H
#define S2DI_BYTES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const uint8_t *data;
    size_t count;
} s2di_bytes;

static inline bool s2di_bytes_hold(s2di_bytes bytes, uint64_t at, uint64_t count) {
    return at <= bytes.count && count <= bytes.count - at;
}

/* As much of the range as there is. */
static inline s2di_bytes s2di_bytes_part(s2di_bytes bytes, uint64_t at, uint64_t count) {
    const size_t start = at < bytes.count ? (size_t)at : bytes.count;
    return (s2di_bytes){bytes.data + start, count < bytes.count - start ? (size_t)count : bytes.count - start};
}

static inline bool s2di_bytes_match(s2di_bytes bytes, uint64_t at, const char *text) {
    const size_t count = strlen(text);
    return s2di_bytes_hold(bytes, at, count) && memcmp(bytes.data + at, text, count) == 0;
}

static inline uint32_t s2di_u8(s2di_bytes bytes, uint64_t at) {
    return at < bytes.count ? bytes.data[at] : 0;
}

static inline uint32_t s2di_le16(s2di_bytes bytes, uint64_t at) {
    return s2di_u8(bytes, at) | s2di_u8(bytes, at + 1) << 8;
}

static inline uint32_t s2di_le32(s2di_bytes bytes, uint64_t at) {
    return s2di_le16(bytes, at) | s2di_le16(bytes, at + 2) << 16;
}

static inline uint32_t s2di_be16(s2di_bytes bytes, uint64_t at) {
    return s2di_u8(bytes, at) << 8 | s2di_u8(bytes, at + 1);
}

static inline uint32_t s2di_be32(s2di_bytes bytes, uint64_t at) {
    return s2di_be16(bytes, at) << 16 | s2di_be16(bytes, at + 2);
}

#endif
