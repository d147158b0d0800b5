/* The shape of an island, for the samples that need a map. */
#ifndef SAMPLES_ISLAND_H
#define SAMPLES_ISLAND_H

#include <math.h>

#include <simple2d/color.h>

enum { DEEP_SEA, SEA, SHALLOWS, SAND, GRASS, MEADOW, FOREST, ROCK, SNOW, TERRAINS };

/* The island fills a square of `cells` each way. */
static inline int island_terrain(int column, int row, int cells) {
    const float x = (float)column / (float)cells * 2 - 1;
    const float y = (float)row / (float)cells * 2 - 1;
    const float hills = sinf(x * 7 + 2 * sinf(y * 5)) * cosf(y * 8 + sinf(x * 4)) + 0.4F * sinf(x * 19 + y * 13);
    return (int)fminf(fmaxf(5.4F - 5 * (x * x + y * y) + 2.4F * hills, DEEP_SEA), SNOW);
}

static inline s2d_color terrain_color(int terrain) {
    static const uint32_t colors[TERRAINS] = {0x16406C, 0x1C5888, 0x2C80A8, 0xE0D098, 0x78B05C,
                                              0x4C9050, 0x347048, 0x84887C, 0xE8ECF0};
    return s2d_rgb(colors[terrain]);
}

#endif
