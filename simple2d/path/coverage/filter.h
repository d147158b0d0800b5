/* Coverage that can be drawn anywhere, and at any size: a pixel's coverage is worked out at several places within each
 * pixel, and the GPU's linear filter finds those in between. */
#ifndef S2DI_FILTER_H
#define S2DI_FILTER_H

#include "path/coverage/scan.h"

/* Neighbouring patches both hold the samples on the line between them. */
enum { S2DI_PATCH_ROWS = 2 * S2DI_BAND_ROWS + 1, S2DI_MOST_PATCH_COLUMNS = 129 };

/* In pixels from the first sample. It is (S2DI_PATCH_ROWS - 1) / density high. */
typedef struct {
    int x0, x1, y;
    bool is_solid; /* if not, it has the next (x1 - x0) density + 1 columns of `samples` */
} s2di_patch;

typedef struct {
    int density;       /* samples to a pixel along each axis: 1, 2 or 4 */
    s2di_point origin; /* of the first sample */
    S2DI_ARRAY(s2di_patch) patches;
    S2DI_ARRAY(uint8_t) samples;

    /* The three bands of the scan that a row of patches is made from. */
    S2DI_ARRAY(uint8_t) states, columns;
} s2di_filtered;

static inline int s2di_patch_columns(const s2di_filtered *filtered, const s2di_patch *patch) {
    return (patch->x1 - patch->x0) * filtered->density + 1;
}

/* About how many bytes of samples the outline would take. */
double s2di_filtered_bytes(const s2di_outline *outline, int density);

/* The outline is no more than 65,536 pixels across. Samples fall on the centres of the pixels of a grid with a corner
 * at `anchor`. False if the job has failed. */
bool s2di_filter_outline(s2di_filtered *filtered, s2di_scan *scan, const s2di_outline *outline, s2di_rule rule,
                         bool is_hard, int density, s2di_point anchor);

#endif
