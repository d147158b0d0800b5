/* Small pictures written as text, so that the samples need no image files. */
#ifndef SAMPLES_PIXEL_ART_H
#define SAMPLES_PIXEL_ART_H

#include <simple2d/simple2d.h>

enum { ART_SIZE = 16 };

/* The left half of a picture, which is mirrored. A digit counts into a palette, and a dot is transparent. */
typedef const char pixel_art[ART_SIZE][ART_SIZE / 2 + 1];

/* `palette` holds 0xRRGGBB. */
static inline s2d_texture art_texture(s2d_context *gc, pixel_art art, const uint32_t *palette) {
    s2d_color pixels[ART_SIZE][ART_SIZE];
    for (int y = 0; y < ART_SIZE; y++)
        for (int x = 0; x < ART_SIZE / 2; x++)
            pixels[y][x] = pixels[y][ART_SIZE - 1 - x] =
                art[y][x] == '.' ? S2D_TRANSPARENT : s2d_rgb(palette[art[y][x] - '0']);
    return s2d_texture_create(
        gc,
        &(s2d_texture_desc){.width = ART_SIZE, .height = ART_SIZE, .pixels = pixels[0], .filter = S2D_FILTER_NEAREST});
}

static inline s2d_texture bunny_texture(s2d_context *gc) {
    /* clang-format off */
    static pixel_art bunny = {
        "....00..",
        "...0110.",
        "...0310.",
        "...0310.",
        "...03100",
        "...01111",
        "..011111",
        "..011011",
        "..011011",
        "..031113",
        "...02111",
        "..010222",
        "..020111",
        "...02111",
        "..011022",
        "..000000",
    };
    /* clang-format on */
    return art_texture(gc, bunny, (const uint32_t[]){0x30284C, 0xFFFFFF, 0xC0C4E0, 0xFF9CB4});
}

#endif
