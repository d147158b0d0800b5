#include "image/inspect.h"

#include "image/orientation.h"

enum {
    BASELINE_FRAME = 0xC0,
    PROGRESSIVE_FRAME = 0xC2,
    HUFFMAN_TABLES = 0xC4,
    LAST_FRAME_KIND = 0xCF,
    FIRST_RESTART = 0xD0,
    LAST_RESTART = 0xD7,
    END_OF_IMAGE = 0xD9,
    SCAN = 0xDA,
    EXIF = 0xE1,
};

/* Each scan is a pass over the whole image, however few its bytes. Encoders write about ten. */
enum { MAX_SCANS = 256 };

/* Every block of 64 pixels takes at least a bit; the rest is room for odd subsampling. */
enum { MOST_PIXELS_TO_A_BYTE = 64 * 8 * 4 };

/* The place of the next marker's code, past any coded data, or the end of the file. */
static size_t find_marker(s2di_bytes file, size_t at) {
    while (at < file.count) {
        const uint8_t *lead = memchr(file.data + at, 0xFF, file.count - at);
        if (!lead)
            break;
        at = (size_t)(lead - file.data) + 1;
        const uint32_t code = s2di_u8(file, at);
        if (code != 0 && code != 0xFF && (code < FIRST_RESTART || code > LAST_RESTART))
            return at;
    }
    return file.count;
}

/* Before version 2.28, stb_image overruns its table on one with more than 256 codes. */
static bool huffman_tables_fit(s2di_bytes tables) {
    size_t at = 0;
    while (at < tables.count) {
        size_t codes = 0;
        for (size_t length = 1; length <= 16; length++)
            codes += s2di_u8(tables, at + length);
        if (codes > 256)
            return false;
        at += 17 + codes;
    }
    return at == tables.count;
}

static const char *inspect_frame(uint32_t kind, s2di_bytes frame, s2di_image_facts *facts) {
    if (kind > PROGRESSIVE_FRAME)
        return kind & 8 ? S2DI_UNSUPPORTED("an arithmetic-coded JPEG")
                        : S2DI_UNSUPPORTED("a lossless or hierarchical JPEG");
    if (facts->width != 0)
        return S2DI_DAMAGED("header");
    facts->height = s2di_be16(frame, 1);
    facts->width = s2di_be16(frame, 3);
    if (s2di_u8(frame, 0) == 12)
        return S2DI_UNSUPPORTED("a 12-bit JPEG");
    if (facts->width == 0)
        return S2DI_DAMAGED("header");
    return facts->height == 0 ? S2DI_UNSUPPORTED("a JPEG that gives its height at the end") : NULL;
}

const char *s2di_inspect_jpeg(s2di_bytes file, s2di_image_facts *facts) {
    facts->format = S2DI_JPEG;
    bool has_tables = false;
    int scans = 0;
    for (size_t at = find_marker(file, 2); s2di_u8(file, at) != END_OF_IMAGE;) {
        const uint32_t code = s2di_u8(file, at), length = s2di_be16(file, at + 1);
        if (!s2di_bytes_hold(file, at + 1, S2DI_MAX(length, 2)))
            return S2DI_CUT_SHORT;
        const s2di_bytes segment = s2di_bytes_part(file, at + 3, length - 2);
        const char *fault = NULL;
        if (length < 2) {
            fault = S2DI_DAMAGED("header");
        } else if (code == HUFFMAN_TABLES) {
            has_tables = true;
            fault = huffman_tables_fit(segment) ? NULL : S2DI_DAMAGED("Huffman table");
        } else if (code >= BASELINE_FRAME && code <= LAST_FRAME_KIND) {
            fault = inspect_frame(code, segment, facts);
        } else if (code == SCAN && !has_tables) {
            fault = S2DI_UNSUPPORTED("a Motion JPEG frame with no Huffman tables");
        } else if (code == SCAN && ++scans > MAX_SCANS) {
            fault = S2DI_UNSUPPORTED("a JPEG of more than 256 scans");
        } else if (code == EXIF && s2di_bytes_match(segment, 0, "Exif") && facts->orientation == 0) {
            facts->orientation = s2di_exif_orientation(s2di_bytes_part(segment, 6, segment.count));
        }
        if (fault)
            return fault;
        at = find_marker(file, at + 1 + length);
    }
    return scans == 0 || (uint64_t)facts->width * facts->height / MOST_PIXELS_TO_A_BYTE > file.count ? S2DI_CUT_SHORT
                                                                                                     : NULL;
}
