/* Counts the winding at 128 points in each pixel, or at its centre. The cost does not depend on how often edges cross.
 *
 * A pixel has 16 lines of 8 samples, and each line's samples are shifted a different amount, so that an upright edge
 * meets them one at a time. An edge adds its winding to the first sample to its right on each line that it cuts. */
#include "path/coverage/scan.h"

enum { LINES = 16, STEPS = 8, SAMPLES = LINES * STEPS, LINE_SPACING = S2DI_SUBPIXELS / LINES };

/* Places along a line are in steps, with this many bits of fraction. */
enum { FRACTION_BITS = 16 };

/* In 32nds of a step, in an order that keeps neighbouring lines far apart. */
enum { SHIFT_BITS = 5 };
static const int16_t shifts[LINES] = {1, 15, 29, 11, 25, 7, 21, 3, 17, 31, 13, 27, 9, 23, 5, 19};

bool s2di_prepare_samples(s2di_scan *scan) {
    const size_t pixels = (size_t)scan->desc.width + 2;
    return S2DI_RESERVE_ZEROS(scan->job, scan->windings, pixels * (scan->desc.is_hard ? 1 : SAMPLES)) &&
           S2DI_RESERVE_ZEROS(scan->job, scan->touched_pixels, pixels);
}

S2DI_INLINE size_t cut_line(int16_t *windings, int line, int64_t x, int32_t winding) {
    const size_t sample = (size_t)((x + (shifts[line] << (FRACTION_BITS - SHIFT_BITS))) >> FRACTION_BITS);
    windings[sample * LINES + (size_t)line] = (int16_t)(windings[sample * LINES + (size_t)line] + winding);
    return sample / STEPS;
}

/* All of a row's lines at once, for an edge that is as good as upright. */
S2DI_INLINE void cut_upright(int16_t *restrict windings, uint16_t fraction, int16_t winding) {
    const int16_t room = (int16_t)((1 << SHIFT_BITS) - 1 - (fraction >> (FRACTION_BITS - SHIFT_BITS)));
    S2DI_LANES
    for (int line = 0; line < LINES; line++) {
        const int16_t later = (int16_t)(winding & -(shifts[line] > room));
        windings[line] = (int16_t)(windings[line] + winding - later);
        windings[LINES + line] = (int16_t)(windings[LINES + line] + later);
    }
}

/* The part of an edge between two levels within the row at `row_top`. */
S2DI_INLINE void cut_lines(const s2di_scan *scan, const s2di_vertex *edge, int32_t row_top, int32_t y, int32_t end,
                           int32_t winding) {
    const int64_t per_subpixel = (STEPS << FRACTION_BITS) / S2DI_SUBPIXELS;
    const int first = (int)((unsigned)(y - row_top + LINE_SPACING / 2 - 1) / LINE_SPACING);
    const int last = (int)((unsigned)(end - row_top + LINE_SPACING / 2 - 1) / LINE_SPACING);
    const int64_t step = (int64_t)(edge->slope * (float)(LINE_SPACING * per_subpixel));
    const int32_t drop = row_top + first * LINE_SPACING + LINE_SPACING / 2 - edge->y;
    int64_t x = edge->x * per_subpixel + (int64_t)(edge->slope * (float)per_subpixel * (float)drop);
    int16_t *windings = scan->windings.items;
    uint8_t *touched = scan->touched_pixels.items;
    /* Most of a tangle is whole rows of steep edges, which lie within two pixels. */
    const int64_t steep = ((STEPS - 1) << FRACTION_BITS) / LINES;
    const int64_t upright = (1 << FRACTION_BITS) / (2 * LINES); /* a sixteenth of a pixel in a row */
    if (last - first == LINES && step < steep && step > -steep && S2DI_MIN(x, x + LINES * step) >= 0) {
        const size_t leftmost = (size_t)(S2DI_MIN(x, x + (LINES - 1) * step) >> FRACTION_BITS) / STEPS;
        touched[leftmost] = touched[leftmost + 1] = 1;
        const int64_t middle = x + LINES / 2 * step;
        if (step < upright && step > -upright) {
            cut_upright(&windings[(middle >> FRACTION_BITS) * LINES], (uint16_t)middle, (int16_t)winding);
            return;
        }
        for (int line = 0; line < LINES; line++, x += step)
            cut_line(windings, line, x, winding);
        return;
    }
    for (int line = first; line < last; line++, x += step)
        touched[cut_line(windings, line, S2DI_MAX(x, 0), winding)] = 1;
}

/* In whole numbers, so that shapes that share an edge agree on each pixel. A centre on an edge is to its right. */
S2DI_INLINE void cut_centres(const s2di_scan *scan, const s2di_vertex *edge, int32_t row_top, int32_t y, int32_t end,
                             int32_t winding) {
    const int32_t centre = row_top + S2DI_SUBPIXELS / 2;
    if (centre < y || centre >= end)
        return;
    const int64_t height = edge[1].y - edge->y;
    const int64_t scaled_x = edge->x * height + (int64_t)(edge[1].x - edge->x) * (centre - edge->y);
    const size_t pixel = (size_t)((scaled_x + height * (S2DI_SUBPIXELS / 2) - 1) / (height * S2DI_SUBPIXELS));
    scan->windings.items[pixel] = (int16_t)(scan->windings.items[pixel] + winding);
    scan->touched_pixels.items[pixel] = 1;
}

S2DI_INLINE void cut_row(s2di_scan *scan, int32_t row_top, bool is_hard) {
    for (size_t i = scan->first_chain; i < scan->next_chain; i++) {
        s2di_chain *chain = &scan->chains.items[i];
        const int32_t end = S2DI_MIN(chain->bottom, row_top + S2DI_SUBPIXELS);
        if (chain->top >= end)
            continue;
        const s2di_vertex *edge = s2di_edge_below(&scan->vertices.items[chain->vertex], chain->top);
        for (int32_t y = chain->top;; y = (++edge)->y) {
            if (is_hard)
                cut_centres(scan, edge, row_top, y, S2DI_MIN(edge[1].y, end), chain->winding);
            else
                cut_lines(scan, edge, row_top, y, S2DI_MIN(edge[1].y, end), chain->winding);
            if (edge[1].y >= end)
                break;
        }
        chain->vertex = (uint32_t)(edge - scan->vertices.items);
        chain->top = end;
    }
}

/* Takes a pixel's changes of winding into `lines`. Gives its coverage, and that of the untouched pixels after it. */
S2DI_INLINE void count_samples(int16_t *restrict changes, int16_t *restrict lines, int16_t mask, int levels[2]) {
    int16_t counts[LINES] = {0};
    for (int step = 0; step < STEPS; step++) {
        S2DI_LANES
        for (int line = 0; line < LINES; line++) {
            lines[line] = (int16_t)(lines[line] + changes[step * LINES + line]);
            counts[line] = (int16_t)(counts[line] + ((int16_t)(lines[line] & mask) != 0));
            changes[step * LINES + line] = 0;
        }
    }
    int16_t within = 0;
    int16_t after = 0;
    S2DI_LANES
    for (int line = 0; line < LINES; line++) {
        within = (int16_t)(within + counts[line]);
        after = (int16_t)(after + ((int16_t)(lines[line] & mask) != 0));
    }
    levels[0] = within * (S2DI_WHOLE_PIXEL / SAMPLES);
    levels[1] = after * (S2DI_WHOLE_PIXEL / LINES);
}

S2DI_INLINE void sum_row(s2di_scan *scan, int row, bool is_hard) {
    const int16_t mask = scan->desc.rule == S2DI_RULE_NONZERO || scan->desc.rule == S2DI_RULE_SIMPLE ? -1 : 1;
    uint8_t *touched = scan->touched_pixels.items;
    const uint8_t *end = touched + scan->desc.width + 2;
    int16_t lines[LINES] = {0};
    int level = 0;
    for (uint8_t *flag = touched; flag < end && (*flag || (flag = memchr(flag, 1, (size_t)(end - flag))) != NULL);
         *flag++ = 0) {
        const size_t x = (size_t)(flag - touched);
        int levels[2];
        if (is_hard) {
            lines[0] = (int16_t)(lines[0] + scan->windings.items[x]);
            scan->windings.items[x] = 0;
            levels[0] = levels[1] = lines[0] & mask ? S2DI_WHOLE_PIXEL : 0;
        } else {
            count_samples(&scan->windings.items[x * SAMPLES], lines, mask, levels);
        }
        for (size_t k = 0; k < 2; level = levels[k++]) {
            uint16_t *cell = &scan->cells.items[x + k].rows[row];
            *cell = (uint16_t)(*cell + levels[k] - level);
            scan->touched_tiles.items[(x + k) / S2DI_TILE_COLUMNS] |= levels[k] != level;
        }
    }
}

void s2di_add_samples(s2di_scan *scan) {
    for (int row = 0; row < S2DI_BAND_ROWS && scan->y + row < scan->desc.height; row++) {
        const int32_t row_top = (scan->y + row) * S2DI_SUBPIXELS;
        if (scan->desc.is_hard)
            cut_row(scan, row_top, true), sum_row(scan, row, true);
        else
            cut_row(scan, row_top, false), sum_row(scan, row, false);
    }
}
