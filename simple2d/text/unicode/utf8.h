/* UTF-8, for builds with HarfBuzz and without it. */
#ifndef S2DI_UNICODE_UTF8_H
#define S2DI_UNICODE_UTF8_H

#include <stddef.h>
#include <stdint.h>

enum { S2DI_LAST_ASCII = 0x7F, S2DI_REPLACEMENT_CHARACTER = 0xFFFD, S2DI_LAST_CODE = 0x10FFFF };

/* The code point at `*offset` in zero-terminated text. The offset moves past it, or past one byte that is not UTF-8. */
static inline uint32_t s2di_take_code(const char *utf8, size_t *offset) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)utf8 + (*offset)++;
    if (bytes[0] <= S2DI_LAST_ASCII)
        return bytes[0];
    const unsigned more = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    uint32_t code = bytes[0] & 0x7FU >> more;
    for (unsigned i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return S2DI_REPLACEMENT_CHARACTER;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    if (bytes[0] < 0xC0 || code < least[more] || code > S2DI_LAST_CODE || (code >= 0xD800 && code <= 0xDFFF))
        return S2DI_REPLACEMENT_CHARACTER;
    *offset += more;
    return code;
}

#endif
