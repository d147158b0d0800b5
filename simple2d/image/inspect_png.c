#include "image/inspect.h"

#include "image/orientation.h"

enum { SIGNATURE_BYTES = 8, CHUNK_FRAME_BYTES = 12, DEFLATE_BEST_RATIO = 1032, CRC_STRIDE = 8 };

/* Row n is the effect of a byte that n more follow, so that several bytes take one step. */
typedef struct {
    uint32_t rows[CRC_STRIDE][256];
} crc_table;

static void fill_crc_table(crc_table *table) {
    uint32_t power = 1;
    for (int row = 0; row < CRC_STRIDE; row++) {
        uint32_t *entries = table->rows[row];
        entries[0] = 0;
        for (uint32_t bit = 128; bit > 0; bit >>= 1) {
            power = power >> 1 ^ (power & 1 ? 0xEDB88320U : 0);
            for (uint32_t higher = 0; higher < 256; higher += 2 * bit)
                entries[higher + bit] = entries[higher] ^ power;
        }
    }
}

static uint32_t crc_of(const crc_table *table, s2di_bytes bytes) {
    const uint32_t(*rows)[256] = table->rows;
    const uint8_t *at = bytes.data, *end = at + bytes.count;
    uint32_t crc = UINT32_MAX;
    for (; end - at >= CRC_STRIDE; at += CRC_STRIDE)
        crc = rows[7][(at[0] ^ crc) & 255] ^ rows[6][(at[1] ^ crc >> 8) & 255] ^ rows[5][(at[2] ^ crc >> 16) & 255] ^
              rows[4][at[3] ^ crc >> 24] ^ rows[3][at[4]] ^ rows[2][at[5]] ^ rows[1][at[6]] ^ rows[0][at[7]];
    for (; at < end; at++)
        crc = rows[0][(*at ^ crc) & 255] ^ crc >> 8;
    return ~crc;
}

const char *s2di_inspect_png(s2di_bytes file, s2di_image_facts *facts) {
    facts->format = S2DI_PNG;
    if (s2di_bytes_match(file, 12, "CgBI"))
        return "it is Apple's variant of PNG, from an iOS app bundle. Use the original file.";
    if (!s2di_bytes_match(file, 12, "IHDR"))
        return file.count < 16 ? S2DI_CUT_SHORT : S2DI_DAMAGED("header");
    const uint32_t sample_bits = s2di_u8(file, 24);
    facts->width = s2di_be32(file, 16);
    facts->height = s2di_be32(file, 20);
    facts->deep = sample_bits == 16;

    crc_table table;
    fill_crc_table(&table);
    uint64_t compressed_bytes = 0;
    for (uint64_t at = SIGNATURE_BYTES; !s2di_bytes_match(file, at + 4, "IEND");) {
        const uint64_t length = s2di_be32(file, at);
        if (!s2di_bytes_hold(file, at, CHUNK_FRAME_BYTES + length))
            return S2DI_CUT_SHORT;
        const s2di_bytes chunk = s2di_bytes_part(file, at + 4, 4 + length); /* its name, then its data */
        const bool is_critical = !(chunk.data[0] & 0x20);
        if ((is_critical || s2di_bytes_match(chunk, 0, "tRNS")) &&
            crc_of(&table, chunk) != s2di_be32(file, at + 8 + length))
            return "a checksum is wrong, so the file is damaged. Copy or export it again.";
        if (s2di_bytes_match(chunk, 0, "IDAT"))
            compressed_bytes += length;
        if (s2di_bytes_match(chunk, 0, "eXIf"))
            facts->orientation = s2di_exif_orientation(s2di_bytes_part(chunk, 4, length));
        at += CHUNK_FRAME_BYTES + length;
    }
    const uint64_t least_bytes = (uint64_t)facts->width * facts->height / 8 * sample_bits;
    return compressed_bytes * DEFLATE_BEST_RATIO < least_bytes ? S2DI_CUT_SHORT : NULL;
}
