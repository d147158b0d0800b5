#include "path/coverage/masks.h"

/* Sample i is at (i, i LATTICE_STEP) in 128ths of a pixel, so that no straight edge meets many of them at once. */
enum { SAMPLES = 128, LATTICE_STEP = 53, TABLE_MASKS = 4 * S2DI_QUADRANT_MASKS };

/* The sizes of the normal's x and y sum to 1, which makes a pixel 1 across from any side. */
static void fill_row(s2di_mask *row, float x, float y) {
    for (int i = 0; i < SAMPLES; i++) {
        const float depth = (x * ((float)i + 0.5F) + y * ((float)(i * LATTICE_STEP % SAMPLES) + 0.5F)) / SAMPLES;
        const int first = (int)ceilf(((x + y + 1) / 2 - depth) * S2DI_DISTANCES);
        row[first].halves[i / 64] |= (uint64_t)1 << i % 64;
    }
    for (int i = 1; i < S2DI_ROW_MASKS; i++)
        s2di_v4_store(&row[i], s2di_v4_or(s2di_v4_load(&row[i]), s2di_v4_load(&row[i - 1])));
}

static bool make_table(s2di_scan *scan) {
    if (!S2DI_RESERVE_ZEROS(scan->job, scan->mask_table, (size_t)TABLE_MASKS))
        return false;
    for (int row = 0; row < TABLE_MASKS / S2DI_ROW_MASKS; row++) {
        const int quadrant = row / (S2DI_TILTS + 1);
        const float x = (float)(row % (S2DI_TILTS + 1)) / S2DI_TILTS;
        fill_row(&scan->mask_table.items[(ptrdiff_t)row * S2DI_ROW_MASKS], quadrant & 1 ? -x : x,
                 quadrant & 2 ? x - 1 : 1 - x);
    }
    return true;
}

static size_t tiles_across(const s2di_scan *scan) {
    return ((size_t)scan->desc.width + S2DI_TILE_COLUMNS - 1) / S2DI_TILE_COLUMNS;
}

/* An odd number of tiles, or the rows might all fall in one set of the processor's cache. */
static size_t stride_of(const s2di_scan *scan) {
    return (tiles_across(scan) | 1) * S2DI_TILE_COLUMNS;
}

bool s2di_prepare_masks(s2di_scan *scan) {
    return (scan->mask_table.count > 0 || make_table(scan)) &&
           S2DI_RESERVE_ZEROS(scan->job, scan->masks, stride_of(scan) * S2DI_BAND_ROWS) &&
           S2DI_RESERVE_ZEROS(scan->job, scan->rows_of_tiles, tiles_across(scan));
}

s2di_mask_band s2di_mask_band_of(const s2di_scan *scan) {
    const float width = (float)scan->desc.width;
    const float height = (float)S2DI_MIN(S2DI_BAND_ROWS, scan->desc.height - scan->y);
    return (s2di_mask_band){s2di_v4_set(width, height, width, height), scan->mask_table.items, scan->masks.items,
                            stride_of(scan), scan->rows_of_tiles.items};
}

/* One row of a tile. Its last pixel also changes the first cell of the next tile. */
S2DI_INLINE void count_row(s2di_mask *restrict masks, s2di_cells *restrict cells, unsigned row) {
    uint64_t counts[2 * S2DI_TILE_COLUMNS]; /* of the bits in each byte */
    memcpy(counts, masks, sizeof counts);
    memset(masks, 0, sizeof counts);
    S2DI_LANES
    for (size_t i = 0; i < S2DI_COUNT(counts); i++) {
        const uint64_t twos = counts[i] - (counts[i] >> 1 & 0x5555555555555555U);
        const uint64_t fours = (twos & 0x3333333333333333U) + (twos >> 2 & 0x3333333333333333U);
        counts[i] = (fours + (fours >> 4)) & 0x0F0F0F0F0F0F0F0FU;
    }
    uint64_t level = 0;
    for (size_t i = 0; i <= S2DI_TILE_COLUMNS; i++) {
        const uint64_t samples =
            i < S2DI_TILE_COLUMNS ? (counts[2 * i] + counts[2 * i + 1]) * 0x0101010101010101U >> 56 : 0;
        cells[i].rows[row] = (uint16_t)(cells[i].rows[row] + (samples - level) * (S2DI_WHOLE_PIXEL / SAMPLES));
        level = samples;
    }
}

void s2di_count_masks(s2di_scan *scan) {
    const s2di_mask_band band = s2di_mask_band_of(scan);
    const size_t tiles = tiles_across(scan);
    for (size_t tile = 0; tile < tiles; tile++) {
        if (band.rows_of_tiles[tile] == 0)
            continue;
        const size_t x = tile * S2DI_TILE_COLUMNS;
        for (unsigned rows = band.rows_of_tiles[tile], row = 0; rows != 0; rows >>= 1, row++) {
            if (rows & 1)
                count_row(&band.masks[row * band.stride + x], &scan->cells.items[x], row);
        }
        band.rows_of_tiles[tile] = 0;
        scan->touched_tiles.items[tile] = scan->touched_tiles.items[tile + 1] = 1;
    }
}
