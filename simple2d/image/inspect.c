/* Telling formats apart, and the two whose inspection is short: GIF and TGA. */
#include "image/inspect.h"

/* Returns where a chain of length-prefixed blocks ends, which is past the file if it is cut short. */
static uint64_t skip_gif_blocks(s2di_bytes file, uint64_t at) {
    while (s2di_u8(file, at) != 0)
        at += 1 + s2di_u8(file, at);
    return at + 1;
}

static uint32_t gif_palette_bytes(uint32_t flags) {
    return flags & 0x80 ? 6U << (flags & 7) : 0;
}

static const char *inspect_gif(s2di_bytes file, s2di_image_facts *facts) {
    enum { EXTENSION = 0x21, IMAGE = 0x2C };
    *facts = (s2di_image_facts){.format = S2DI_GIF, .width = s2di_le16(file, 6), .height = s2di_le16(file, 8)};
    uint64_t at = 13 + gif_palette_bytes(s2di_u8(file, 10));
    while (s2di_u8(file, at) == EXTENSION)
        at = skip_gif_blocks(file, at + 2);
    if (s2di_u8(file, at) != IMAGE)
        return at < file.count ? S2DI_DAMAGED("first frame") : S2DI_CUT_SHORT;

    const int x = (int)s2di_le16(file, at + 1), y = (int)s2di_le16(file, at + 3);
    facts->frame = (s2di_box){x, y, x + (int)s2di_le16(file, at + 5), y + (int)s2di_le16(file, at + 7)};
    if (skip_gif_blocks(file, at + 11 + gif_palette_bytes(s2di_u8(file, at + 9))) > file.count)
        return S2DI_CUT_SHORT;
    if (s2di_box_is_empty(facts->frame))
        return S2DI_DAMAGED("first frame");
    return facts->frame.x1 > (int)facts->width || facts->frame.y1 > (int)facts->height
               ? S2DI_UNSUPPORTED("a GIF whose first frame sticks out of its canvas")
               : NULL;
}

enum { TGA_HEADER_BYTES = 18, TGA_INDEXED = 1, TGA_GREY = 3, TGA_RLE = 8, TGA_RIGHT_TO_LEFT = 0x10 };

/* TGA has no signature, only a header that makes sense or does not. */
static bool is_tga(s2di_bytes file) {
    const uint32_t kind = s2di_u8(file, 2) & ~(uint32_t)TGA_RLE, bits = s2di_u8(file, 16);
    return file.count >= TGA_HEADER_BYTES && s2di_u8(file, 1) <= 1 && kind >= TGA_INDEXED && kind <= TGA_GREY &&
           (bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32) && s2di_le16(file, 12) > 0 &&
           s2di_le16(file, 14) > 0;
}

static const char *inspect_tga(s2di_bytes file, s2di_image_facts *facts) {
    const uint32_t type = s2di_u8(file, 2), flags = s2di_u8(file, 17), pixel_bytes = (s2di_u8(file, 16) + 7) / 8;
    const bool has_palette = s2di_u8(file, 1) != 0;
    *facts = (s2di_image_facts){.format = S2DI_TGA,
                                .width = s2di_le16(file, 12),
                                .height = s2di_le16(file, 14),
                                .orientation = flags & TGA_RIGHT_TO_LEFT ? 2 : 1,
                                .alpha_is_doubtful = (flags & 15) == 0};
    if (has_palette != ((type & 3) == TGA_INDEXED) || (has_palette && s2di_le16(file, 3) != 0))
        return S2DI_UNSUPPORTED("a TGA whose palette is missing, unused or does not start at index 0");
    if (flags >> 6 != 0)
        return S2DI_UNSUPPORTED("an interleaved TGA");

    uint64_t at = TGA_HEADER_BYTES + s2di_u8(file, 0);
    if (has_palette)
        at += (uint64_t)s2di_le16(file, 5) * ((s2di_u8(file, 7) + 7) / 8);
    const uint64_t pixels = (uint64_t)facts->width * facts->height;
    if (!(type & TGA_RLE))
        return s2di_bytes_hold(file, at, pixels * pixel_bytes) ? NULL : S2DI_CUT_SHORT;
    for (uint64_t done = 0; done < pixels && at <= file.count;) {
        const uint32_t packet = s2di_u8(file, at), run = (packet & 0x7F) + 1;
        at += 1 + (packet & 0x80 ? 1 : S2DI_MIN(run, pixels - done)) * pixel_bytes;
        done += run;
    }
    return at <= file.count ? NULL : S2DI_CUT_SHORT;
}

static const char *describe_stranger(s2di_bytes file, s2di_image_facts *facts) {
    if (s2di_bytes_match(file, 1, "PNG"))
        return "it is a PNG whose line endings were converted, or that is cut short. Copy it again, as binary.";
    if (s2di_bytes_match(file, 0, "<") || s2di_bytes_match(file, 0, "\xEF\xBB\xBF<"))
        return S2DI_UNSUPPORTED("SVG, other XML or a web page");
    facts->other_kind = s2di_kind_of_file(file.data, file.count);
    return file.count == 0 ? "the file is empty. Copy or export it again."
                           : "it is not a PNG, JPEG, BMP, TGA or GIF. Save it as one of those.";
}

const char *s2di_inspect_image(s2di_bytes file, s2di_image_facts *facts) {
    *facts = (s2di_image_facts){0};
    if (s2di_bytes_match(file, 0, "\x89PNG\r\n\x1A\n"))
        return s2di_inspect_png(file, facts);
    if (s2di_bytes_match(file, 0, "\xFF\xD8"))
        return s2di_inspect_jpeg(file, facts);
    if (s2di_bytes_match(file, 0, "GIF87a") || s2di_bytes_match(file, 0, "GIF89a"))
        return inspect_gif(file, facts);
    if (s2di_bytes_match(file, 0, "BM"))
        return s2di_inspect_bmp(file, facts);
    return is_tga(file) ? inspect_tga(file, facts) : describe_stranger(file, facts);
}
