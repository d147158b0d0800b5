/* Each piece of an edge within one pixel covers the rest of its rows to the right: part of that pixel, and all of the
 * next. Heights are whole subpixels, so what a closed outline adds to a row it also takes away, exactly. */
#include "path/coverage/scan.h"

enum { FRACTION_BITS = 16, AREA_PER_SUBPIXEL = S2DI_WHOLE_PIXEL / S2DI_SUBPIXELS };

/* Levels are in subpixels from the top of the band. */
typedef struct {
    uint16_t *cells;
    int32_t band_top, sign;
    int32_t leftmost, rightmost;
} band;

S2DI_INLINE void add_piece(uint16_t *cell, int64_t area, int64_t middle) {
    const int64_t beyond = middle * area >> (FRACTION_BITS + S2DI_SUBPIXEL_BITS);
    cell[0] = (uint16_t)(cell[0] + area - beyond);
    cell[S2DI_BAND_ROWS] = (uint16_t)(cell[S2DI_BAND_ROWS] + beyond);
}

/* The walk from pixel to pixel has no branch but its end, because which side an edge leaves by is a coin toss. */
S2DI_INLINE void add_edge(band *b, const s2di_vertex *edge, int32_t top, int32_t bottom) {
    const float slope = edge->slope;
    const float start_x = S2DI_MAX((float)edge->x + slope * (float)(top + b->band_top - edge->y), 0);
    const float end_x = start_x + slope * (float)(bottom - top);
    const int32_t column = (int32_t)start_x >> S2DI_SUBPIXEL_BITS;
    const int32_t last_column = S2DI_MAX((int32_t)end_x, 0) >> S2DI_SUBPIXEL_BITS;
    b->leftmost = S2DI_MIN(b->leftmost, S2DI_MIN(column, last_column));
    b->rightmost = S2DI_MAX(b->rightmost, S2DI_MAX(column, last_column));

    /* With FRACTION_BITS: the levels that a column takes, and the level at which the edge leaves this one. */
    const float one = 1 << FRACTION_BITS;
    const int64_t way = last_column < column ? -1 : 1;
    const float within = start_x - (float)(column * S2DI_SUBPIXELS);
    const float per_x = one / (fabsf(slope) + 1e-7F);
    const int64_t column_levels = (int64_t)(per_x * S2DI_SUBPIXELS);
    int64_t leaves = (int64_t)(per_x * fabsf((float)((way + 1) * (S2DI_SUBPIXELS / 2)) - within)) +
                     ((int64_t)top << FRACTION_BITS) + (1 << (FRACTION_BITS - 1));
    /* Rounding must not take it past the last column. */
    leaves = S2DI_MAX(leaves, ((int64_t)bottom << FRACTION_BITS) - column_levels * (last_column - column) * way);

    /* A piece's middle is x + half_slope (y + next) into its pixel, in the same units. */
    const int64_t half_slope = (int64_t)(slope * (one / 2));
    const int64_t x_step = way * (S2DI_SUBPIXELS << FRACTION_BITS);
    int64_t x = (int64_t)(within * one) - 2 * half_slope * top;
    int64_t row_end = (top | (S2DI_SUBPIXELS - 1)) + 1;
    uint16_t *cell = &b->cells[(ptrdiff_t)column * S2DI_BAND_ROWS + (top >> S2DI_SUBPIXEL_BITS)];
    const int64_t sign = b->sign;
    for (int64_t y = top;;) {
        const int64_t early = (leaves >> FRACTION_BITS) - row_end;
        const int64_t turns = early >> 63;
        const int64_t next = row_end + (early & turns);
        if (next >= bottom) {
            add_piece(cell, (bottom - y) * sign, x + half_slope * (y + bottom));
            return;
        }
        add_piece(cell, (next - y) * sign, x + half_slope * (y + next));
        x -= x_step & turns;
        leaves += column_levels & turns;
        row_end += S2DI_SUBPIXELS & ~turns;
        cell += 1 + ((way * S2DI_BAND_ROWS - 1) & turns);
        y = next;
    }
}

void s2di_add_areas(s2di_scan *scan) {
    band b = {scan->cells.items->rows, scan->y * S2DI_SUBPIXELS, 0, 0, 0};
    const int32_t band_bottom = b.band_top + S2DI_BAND_ROWS * S2DI_SUBPIXELS;
    for (size_t i = scan->first_chain; i < scan->next_chain; i++) {
        s2di_chain *chain = &scan->chains.items[i];
        const int32_t end = S2DI_MIN(chain->bottom, band_bottom);
        const s2di_vertex *edge = s2di_edge_below(&scan->vertices.items[chain->vertex], chain->top);
        b.sign = chain->winding * AREA_PER_SUBPIXEL;
        b.leftmost = INT32_MAX, b.rightmost = 0;
        for (int32_t y = chain->top;; y = (++edge)->y) {
            add_edge(&b, edge, y - b.band_top, S2DI_MIN(edge[1].y, end) - b.band_top);
            if (edge[1].y >= end)
                break;
        }
        chain->vertex = (uint32_t)(edge - scan->vertices.items);
        chain->top = end;
        const int32_t first_tile = b.leftmost / S2DI_TILE_COLUMNS;
        memset(&scan->touched_tiles.items[first_tile], 1,
               (size_t)((b.rightmost + 1) / S2DI_TILE_COLUMNS - first_tile) + 1);
    }
}
