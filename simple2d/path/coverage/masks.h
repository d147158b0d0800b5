/* Convex quads, stamped into a band of pixels that have a bit for each of 128 samples. A bit that is set twice counts
 * once, so quads may overlap in any way. What one side of a quad leaves of a pixel comes from a table, by its direction
 * and its distance. */
#ifndef S2DI_MASKS_H
#define S2DI_MASKS_H

#include "path/coverage/scan.h"
#include "path/lanes.h"

enum {
    S2DI_DISTANCES = 64, /* across a pixel */
    S2DI_TILTS = 32,     /* in a quarter turn */
    /* The table has a row for each direction, and both ends of each range. */
    S2DI_ROW_MASKS = S2DI_DISTANCES + 1,
    S2DI_QUADRANT_MASKS = (S2DI_TILTS + 1) * S2DI_ROW_MASKS,
};

/* The scan's current band. */
typedef struct {
    s2di_v4 size; /* twice */
    const s2di_mask *table;
    s2di_mask *masks;
    size_t stride;
    uint16_t *rows_of_tiles;
} s2di_mask_band;

/* A quad lies within `reach`, in x, of the line through this point with this dx / dy. */
typedef struct {
    s2d_vec2 point;
    float slope, reach;
} s2di_lean;

/* masks.c */

/* False, with a report, if there is no memory for the others. */
bool s2di_prepare_masks(s2di_scan *scan);

s2di_mask_band s2di_mask_band_of(const s2di_scan *scan);

/* Takes the band's masks into its cells, and clears them. */
void s2di_count_masks(s2di_scan *scan);

/* `places` are in the table, one for each side, and move by `across` from one pixel to the next. */
S2DI_INLINE void s2di_stamp_row(const s2di_mask *table, s2di_mask *masks, int count, s2di_v4 places, s2di_v4 across,
                                s2di_v4 first) {
    const s2di_v4 last = s2di_v4_add(first, s2di_v4_splat(S2DI_ROW_MASKS - 1));
    for (int i = 0; i < count; i++, places = s2di_v4_add(places, across)) {
        uint64_t packed[2];
        s2di_v4_store(packed, s2di_v4_narrow(s2di_v4_truncate(s2di_v4_min(s2di_v4_max(places, first), last))));
        s2di_v4 inside = s2di_v4_load(&table[(uint16_t)packed[0]]);
        for (int side = 1; side < 4; side++)
            inside = s2di_v4_and(inside, s2di_v4_load(&table[(uint16_t)(packed[0] >> 16 * side)]));
        s2di_v4_store(&masks[i], s2di_v4_or(s2di_v4_load(&masks[i]), inside));
    }
}

/* The pixels of the band that these corners' bounds touch. */
S2DI_INLINE s2di_v4 s2di_touched_pixels(const s2di_mask_band *band, s2di_four_points corners) {
    const s2di_extremes box =
        s2di_extremes_of(s2di_v4_zip_low(corners.x, corners.y), s2di_v4_zip_high(corners.x, corners.y));
    const s2di_v4 bounds = s2di_v4_add(S2DI_V4_SHUFFLE(box.low, box.high, 0, 1, 0, 1), s2di_v4_set(0, 0, 1, 1));
    return s2di_v4_truncate(s2di_v4_min(s2di_v4_max(bounds, s2di_v4_splat(0)), band->size));
}

/* Where the rows for these directions start. The sizes of a direction's x and y sum to S2DI_DISTANCES. */
S2DI_INLINE s2di_v4 s2di_table_rows(s2di_four_points directions) {
    const s2di_v4 zero = s2di_v4_splat(0);
    const s2di_v4 tilts = s2di_v4_to_float(s2di_v4_truncate(s2di_v4_mul_add(
        s2di_v4_abs(directions.x), s2di_v4_splat((float)S2DI_TILTS / S2DI_DISTANCES), s2di_v4_splat(0.5F))));
    const s2di_v4 quadrants =
        s2di_v4_add(s2di_v4_and(s2di_v4_where_less(directions.x, zero), s2di_v4_splat(S2DI_QUADRANT_MASKS)),
                    s2di_v4_and(s2di_v4_where_less(directions.y, zero), s2di_v4_splat(2 * S2DI_QUADRANT_MASKS)));
    return s2di_v4_mul_add(tilts, s2di_v4_splat(S2DI_ROW_MASKS), quadrants);
}

/* The corners are in pixels from that of the band. The normals point inward, and are of any length. */
S2DI_INLINE void s2di_stamp_quad(const s2di_mask_band *band, s2di_four_points corners, s2di_four_points normals,
                                 s2di_lean lean) {
    const s2di_v4 pixels = s2di_touched_pixels(band, corners);
    s2di_box box;
    s2di_v4_store(&box, pixels);
    if (s2di_box_is_empty(box))
        return;
    const s2di_v4 sizes = s2di_v4_add(s2di_v4_abs(normals.x), s2di_v4_abs(normals.y));
    const s2di_v4 scales = s2di_v4_div(s2di_v4_splat(S2DI_DISTANCES), s2di_v4_add(sizes, s2di_v4_splat(1e-30F)));
    const s2di_four_points steps = {s2di_v4_mul(normals.x, scales), s2di_v4_mul(normals.y, scales)};
    const s2di_v4 first = s2di_table_rows(steps);
    const float hair = 0.125F; /* so that rounding cannot part two quads that share a side */
    const s2di_v4 start = s2di_v4_add(s2di_v4_to_float(pixels), s2di_v4_splat(0.5F));
    const s2di_v4 depths =
        s2di_v4_mul_add(s2di_v4_sub(S2DI_V4_SWIZZLE(start, 0, 0, 0, 0), corners.x), steps.x,
                        s2di_v4_mul(s2di_v4_sub(S2DI_V4_SWIZZLE(start, 1, 1, 1, 1), corners.y), steps.y));
    s2di_v4 places = s2di_v4_add(depths, s2di_v4_add(first, s2di_v4_splat(S2DI_ROW_MASKS / 2.0F + hair)));

    const s2di_mask *table = band->table;
    const size_t stride = band->stride;
    s2di_mask *row = &band->masks[(size_t)box.y0 * stride + (size_t)box.x0];
    if (2 * lean.reach + 2 < (float)(box.x1 - box.x0)) {
        /* Each row takes as many pixels, which saves more in foreseen branches than the spare ones cost. */
        const int count = (int)(2 * lean.reach) + 2;
        const float spare = (float)(box.x1 - box.x0 - count);
        const float left =
            lean.point.x - lean.reach - (float)box.x0 + lean.slope * ((float)box.y0 + 0.5F - lean.point.y);
        int skipped = 0;
        for (int y = 0; y < box.y1 - box.y0; y++, row += stride, places = s2di_v4_add(places, steps.y)) {
            skipped = (int)s2di_clamp(left + lean.slope * (float)y, 0, spare);
            s2di_stamp_row(table, row + skipped, count, s2di_v4_mul_add(steps.x, s2di_v4_splat((float)skipped), places),
                           steps.x, first);
        }
        const int first_skipped = (int)s2di_clamp(left, 0, spare);
        box.x1 = box.x0 + S2DI_MAX(first_skipped, skipped) + count;
        box.x0 += S2DI_MIN(first_skipped, skipped);
    } else {
        for (int y = box.y0; y < box.y1; y++, row += stride, places = s2di_v4_add(places, steps.y))
            s2di_stamp_row(table, row, box.x1 - box.x0, places, steps.x, first);
    }
    const uint16_t rows = (uint16_t)((1U << box.y1) - (1U << box.y0));
    for (size_t tile = (size_t)box.x0 / S2DI_TILE_COLUMNS; tile * S2DI_TILE_COLUMNS < (size_t)box.x1; tile++)
        band->rows_of_tiles[tile] |= rows;
}

#endif
