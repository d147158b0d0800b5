/* For tests of shapes, which draw in white on black. */
#ifndef S2D_TEST_COVERAGE_H
#define S2D_TEST_COVERAGE_H

#include "support/harness.h"

typedef struct {
    float area; /* in pixels */
    int partial_pixels, brightest;
} coverage;

static inline coverage measure_coverage(s2d_context *gc) {
    s2d_image picture = take_picture(gc);
    coverage found = {0};
    long sum = 0;
    for (int i = 0; i < picture.width * picture.height; i++) {
        const int level = picture.pixels[i].r;
        sum += level;
        found.partial_pixels += level > 0 && level < 255;
        found.brightest = level > found.brightest ? level : found.brightest;
    }
    found.area = (float)sum / 255;
    free_picture(&picture);
    return found;
}

#endif
