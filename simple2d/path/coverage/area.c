/* Each piece of an edge within one pixel covers the rest of its rows to the right: part of that pixel, and all of the
 * next. Heights are whole subpixels, so what a closed outline adds to a row it also takes away, exactly. */
#include "path/coverage/scan.h"

enum { FRACTION_BITS = 16, AREA_PER_SUBPIXEL = S2DI_WHOLE_PIXEL / S2DI_SUBPIXELS };

/* How an edge goes from pixel to pixel. Levels are in subpixels from the top of the band. */
typedef struct {
    uint16_t *cell;
    int32_t top, bottom;
    int32_t way, area_per_level;
    /* These have FRACTION_BITS. */
    int64_t column_levels, leaves; /* that a column takes, and at which it leaves the first */
    int64_t x, half_slope;         /* a piece from level a to b has its middle x + half_slope (a + b) into its pixel */
} walk;

/* Planning is a long chain of steps. Done for many edges before any is walked, those chains overlap. */
enum { PLANNED_WALKS = 64 };

typedef struct {
    int32_t leftmost, rightmost;
} columns;

S2DI_INLINE walk plan_walk(uint16_t *cells, const s2di_vertex *edge, int32_t band_top, int32_t top, int32_t bottom,
                           int32_t winding, columns *touched) {
    const float slope = edge->slope;
    const float start_x = (float)edge->x + slope * (float)(top + band_top - edge->y);
    const float end_x = start_x + slope * (float)(bottom - top);
    const int32_t column = S2DI_MAX((int32_t)start_x, 0) >> S2DI_SUBPIXEL_BITS;
    const int32_t last_column = S2DI_MAX((int32_t)end_x, 0) >> S2DI_SUBPIXEL_BITS;
    touched->leftmost = S2DI_MIN(touched->leftmost, S2DI_MIN(column, last_column));
    touched->rightmost = S2DI_MAX(touched->rightmost, S2DI_MAX(column, last_column));

    const float one = 1 << FRACTION_BITS;
    const int32_t goes_left = (last_column - column) >> 31;
    const int32_t way = goes_left | 1;
    const float within = start_x - (float)(column * S2DI_SUBPIXELS);
    const float per_x = one / (fabsf(slope) + 1e-7F);
    const int64_t column_levels = (int64_t)(per_x * S2DI_SUBPIXELS);
    const int64_t leaves = (int64_t)(per_x * fabsf((float)(S2DI_SUBPIXELS & ~goes_left) - within)) +
                           ((int64_t)top << FRACTION_BITS) + (1 << (FRACTION_BITS - 1));
    /* Rounding must not take it past the last column. */
    const int64_t earliest = ((int64_t)bottom << FRACTION_BITS) - column_levels * (last_column - column) * way;
    const int64_t half_slope = (int64_t)(slope * (one / 2));
    return (walk){&cells[(ptrdiff_t)column * S2DI_BAND_ROWS + (top >> S2DI_SUBPIXEL_BITS)],
                  top,
                  bottom,
                  way,
                  winding * AREA_PER_SUBPIXEL,
                  column_levels,
                  S2DI_MAX(leaves, earliest),
                  (int64_t)(within * one) - 2 * half_slope * top,
                  half_slope};
}

S2DI_INLINE void add_piece(uint16_t *cell, int64_t area, int64_t middle) {
    const int64_t beyond = middle * area >> (FRACTION_BITS + S2DI_SUBPIXEL_BITS);
    cell[0] = (uint16_t)(cell[0] + area - beyond);
    cell[S2DI_BAND_ROWS] = (uint16_t)(cell[S2DI_BAND_ROWS] + beyond);
}

/* It has no branch but its end, because which side an edge leaves a pixel by is a coin toss. */
S2DI_INLINE void take_walk(walk w) {
    const int64_t x_step = (int64_t)w.way * (S2DI_SUBPIXELS << FRACTION_BITS);
    int64_t row_end = (w.top | (S2DI_SUBPIXELS - 1)) + 1;
    for (int64_t y = w.top;;) {
        const int64_t early = (w.leaves >> FRACTION_BITS) - row_end;
        const int64_t turns = early >> 63;
        const int64_t next = row_end + (early & turns);
        if (next >= w.bottom) {
            add_piece(w.cell, (w.bottom - y) * w.area_per_level, w.x + w.half_slope * (y + w.bottom));
            return;
        }
        add_piece(w.cell, (next - y) * w.area_per_level, w.x + w.half_slope * (y + next));
        w.x -= x_step & turns;
        w.leaves += w.column_levels & turns;
        row_end += S2DI_SUBPIXELS & ~turns;
        w.cell += 1 + ((w.way * S2DI_BAND_ROWS - 1) & turns);
        y = next;
    }
}

static S2DI_NOINLINE void take_walks(const walk *walks, size_t count) {
    for (size_t i = 0; i < count; i++)
        take_walk(walks[i]);
}

void s2di_add_areas(s2di_scan *scan) {
    const int32_t band_top = scan->y * S2DI_SUBPIXELS;
    walk walks[PLANNED_WALKS];
    size_t count = 0;
    for (size_t i = scan->first_chain; i < scan->next_chain; i++) {
        s2di_chain *chain = &scan->chains.items[i];
        const int32_t end = S2DI_MIN(chain->bottom, band_top + S2DI_BAND_ROWS * S2DI_SUBPIXELS);
        const s2di_vertex *edge = s2di_edge_below(&scan->vertices.items[chain->vertex], chain->top);
        columns touched = {INT32_MAX, 0};
        for (int32_t y = chain->top;; y = (++edge)->y) {
            walks[count++] = plan_walk(scan->cells.items->rows, edge, band_top, y - band_top,
                                       S2DI_MIN(edge[1].y, end) - band_top, chain->winding, &touched);
            if (count == PLANNED_WALKS)
                take_walks(walks, count), count = 0;
            if (edge[1].y >= end)
                break;
        }
        chain->vertex = (uint32_t)(edge - scan->vertices.items);
        chain->top = end;
        const int32_t first_tile = touched.leftmost / S2DI_TILE_COLUMNS;
        memset(&scan->touched_tiles.items[first_tile], 1,
               (size_t)((touched.rightmost + 1) / S2DI_TILE_COLUMNS - first_tile) + 1);
    }
    take_walks(walks, count);
}
