#include "image/bmp.h"

enum { FILE_HEADER_BYTES = 14, OS2_HEADER_BYTES = 12, INFO_HEADER_BYTES = 40, MASKS_AT = 54 };
enum { PLAIN = 0, RLE8 = 1, RLE4 = 2, BITFIELDS = 3, ALPHA_BITFIELDS = 6 };
enum { END_OF_ROW = 0, JUMP = 2 }; /* and 1 ends the image */

typedef struct {
    uint32_t header_bytes, width, height, bits, compression;
    bool top_down;
    uint64_t row_bytes;
    s2di_bytes data;
} bitmap;

static bitmap read_header(s2di_bytes file) {
    bitmap bmp = {.header_bytes = s2di_le32(file, FILE_HEADER_BYTES)};
    if (bmp.header_bytes == OS2_HEADER_BYTES) {
        bmp.width = s2di_le16(file, 18);
        bmp.height = s2di_le16(file, 20);
        bmp.bits = s2di_le16(file, 24);
    } else {
        const uint32_t height = s2di_le32(file, 22);
        bmp.width = s2di_le32(file, 18);
        bmp.top_down = height >> 31 != 0;
        bmp.height = bmp.top_down ? 0 - height : height;
        bmp.bits = s2di_le16(file, 28);
        bmp.compression = bmp.header_bytes >= 20 ? s2di_le32(file, 30) : PLAIN;
    }
    bmp.row_bytes = ((uint64_t)bmp.width * bmp.bits + 31) / 32 * 4;
    bmp.data = s2di_bytes_part(file, s2di_le32(file, 10), file.count);
    return bmp;
}

static s2d_color *row_of(const bitmap *bmp, s2d_color *pixels, uint64_t stored_row) {
    return pixels + (bmp->top_down ? stored_row : bmp->height - 1 - stored_row) * bmp->width;
}

static void read_palette(s2di_bytes file, const bitmap *bmp, s2d_color palette[256]) {
    const s2di_bytes before_data = {file.data, (size_t)(bmp->data.data - file.data)};
    for (uint64_t i = 0; bmp->bits <= 8 && i < 1U << bmp->bits; i++) {
        const uint64_t at = FILE_HEADER_BYTES + bmp->header_bytes + i * (bmp->header_bytes == OS2_HEADER_BYTES ? 3 : 4);
        const uint32_t bgr = s2di_le32(before_data, at);
        palette[i] = (s2d_color){(uint8_t)(bgr >> 16), (uint8_t)(bgr >> 8), (uint8_t)bgr, 255};
    }
}

/* Indices are packed from the top bit down. */
static uint32_t index_in(uint32_t byte, uint64_t place, uint32_t bits) {
    return byte >> (8 - bits - place * bits % 8) & ((1U << bits) - 1);
}

/* With no `pixels`, it only finds out whether the data reaches the end of the image. */
static bool walk_runs(const bitmap *bmp, const s2d_color *palette, s2d_color *pixels) {
    uint64_t x = 0, y = 0;
    for (uint64_t at = 0; y < bmp->height;) {
        if (!s2di_bytes_hold(bmp->data, at, 2))
            return at == bmp->data.count && y + 1 == bmp->height && x >= bmp->width;
        const uint32_t repeats = s2di_u8(bmp->data, at), second = s2di_u8(bmp->data, at + 1);
        at += 2;
        if (repeats > 0 || second > JUMP) {
            const uint32_t count = repeats > 0 ? repeats : second;
            for (uint64_t i = 0; pixels && i < count && x + i < bmp->width; i++) {
                const uint32_t byte = repeats > 0 ? second : s2di_u8(bmp->data, at + i * bmp->bits / 8);
                row_of(bmp, pixels, y)[x + i] = palette[index_in(byte, i, bmp->bits)];
            }
            x += count;
            at += repeats > 0 ? 0 : ((uint64_t)count * bmp->bits + 15) / 16 * 2;
        } else if (second == JUMP) {
            x += s2di_u8(bmp->data, at);
            y += s2di_u8(bmp->data, at + 1);
            at += 2;
        } else {
            x = 0;
            y = second == END_OF_ROW ? y + 1 : bmp->height;
        }
    }
    return true;
}

static bool has_masks(const bitmap *bmp) {
    return bmp->compression == BITFIELDS || bmp->compression == ALPHA_BITFIELDS;
}

const char *s2di_inspect_bmp(s2di_bytes file, s2di_image_facts *facts) {
    const bitmap bmp = read_header(file);
    if (bmp.header_bytes < OS2_HEADER_BYTES || bmp.header_bytes > 124)
        return file.count < 18 ? S2DI_CUT_SHORT : S2DI_DAMAGED("header");
    if (bmp.data.count == 0)
        return S2DI_CUT_SHORT;
    *facts =
        (s2di_image_facts){.format = S2DI_BMP, .width = bmp.width, .height = bmp.height, .alpha_is_doubtful = true};
    if (bmp.width == 0 || bmp.height == 0 || s2di_le32(file, 10) < FILE_HEADER_BYTES + bmp.header_bytes)
        return S2DI_DAMAGED("header");
    if ((bmp.compression == RLE8 && bmp.bits == 8) || (bmp.compression == RLE4 && bmp.bits == 4))
        return walk_runs(&bmp, NULL, NULL) ? NULL : S2DI_CUT_SHORT;

    const bool is_packed = bmp.bits == 16 || bmp.bits == 32;
    if (bmp.compression != PLAIN && !(has_masks(&bmp) && is_packed))
        return S2DI_UNSUPPORTED("a BMP with JPEG, PNG or OS/2 compression");
    if (!is_packed && bmp.bits != 24 && (bmp.bits == 0 || 8 % bmp.bits != 0))
        return S2DI_UNSUPPORTED("a BMP of other than 1, 2, 4, 8, 16, 24 or 32 bits to a pixel");
    /* Some programs leave out the last row's padding. */
    const uint64_t last_row_bytes = ((uint64_t)bmp.width * bmp.bits + 7) / 8;
    return bmp.data.count >= last_row_bytes && (bmp.data.count - last_row_bytes) / bmp.row_bytes >= bmp.height - 1
               ? NULL
               : S2DI_CUT_SHORT;
}

/* One channel of a packed pixel: at most its top 8 bits, and the level that each value of them stands for. */
typedef struct {
    uint32_t shift, largest;
    uint8_t levels[256];
} channel;

static channel channel_of(uint32_t mask, uint8_t if_absent) {
    channel result = {.largest = mask, .levels = {if_absent}};
    for (; result.largest > 255 || (result.largest != 0 && !(result.largest & 1)); result.largest >>= 1)
        result.shift++;
    for (uint32_t value = 0; result.largest != 0 && value <= result.largest; value++)
        result.levels[value] = (uint8_t)((value * 255 + result.largest / 2) / result.largest);
    return result;
}

static uint8_t level_of(const channel *part, uint32_t pixel) {
    return part->levels[pixel >> part->shift & part->largest];
}

static void decode_packed(s2di_bytes file, const bitmap *bmp, s2d_color *pixels) {
    static const uint32_t usual_masks[2][4] = {{0x7C00, 0x3E0, 0x1F, 0}, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}};
    const bool has_alpha_mask = bmp->header_bytes >= INFO_HEADER_BYTES + 16 || bmp->compression == ALPHA_BITFIELDS;
    const bool wide = bmp->bits == 32;
    channel parts[4];
    for (uint64_t i = 0; i < 4; i++) {
        const uint32_t given = i < 3 || has_alpha_mask ? s2di_le32(file, MASKS_AT + 4 * i) : 0;
        parts[i] = channel_of(has_masks(bmp) ? given : usual_masks[wide][i], i == 3 ? 255 : 0);
    }
    for (uint32_t y = 0; y < bmp->height; y++) {
        const uint8_t *from = bmp->data.data + y * bmp->row_bytes;
        s2d_color *to = row_of(bmp, pixels, y);
        for (const s2d_color *end = to + bmp->width; to < end; from += wide ? 4 : 2) {
            const uint32_t pixel = wide ? s2di_le32((s2di_bytes){from, 4}, 0) : s2di_le16((s2di_bytes){from, 2}, 0);
            *to++ = (s2d_color){level_of(&parts[0], pixel), level_of(&parts[1], pixel), level_of(&parts[2], pixel),
                                level_of(&parts[3], pixel)};
        }
    }
}

static void decode_rows(bitmap bmp, const s2d_color *palette, s2d_color *pixels) {
    for (uint32_t y = 0; y < bmp.height; y++) {
        const uint8_t *from = bmp.data.data + y * bmp.row_bytes;
        s2d_color *to = row_of(&bmp, pixels, y);
        if (bmp.bits == 24)
            for (size_t x = 0; x < bmp.width; x++)
                to[x] = (s2d_color){from[3 * x + 2], from[3 * x + 1], from[3 * x], 255};
        else
            for (size_t x = 0; x < bmp.width; x++)
                to[x] = palette[index_in(from[x * bmp.bits / 8], x, bmp.bits)];
    }
}

void s2di_bmp_decode(s2di_bytes file, s2d_color *pixels) {
    const bitmap bmp = read_header(file);
    s2d_color palette[256];
    read_palette(file, &bmp, palette);
    if (bmp.bits == 16 || bmp.bits == 32)
        decode_packed(file, &bmp, pixels);
    else if (bmp.compression == PLAIN)
        decode_rows(bmp, palette, pixels);
    else
        walk_runs(&bmp, palette, pixels);
}
