#include "path/coverage/scan.h"

void s2di_scan_release(s2di_scan *scan, s2di_env *env) {
    void *const blocks[] = {scan->vertices.items,      scan->chains.items,     scan->spare_chains.items,
                            scan->order.items,         scan->swept.items,      scan->cells.items,
                            scan->touched_tiles.items, scan->windings.items,   scan->touched_pixels.items,
                            scan->joints.items,        scan->mask_table.items, scan->masks.items,
                            scan->rows_of_tiles.items};
    for (size_t i = 0; i < S2DI_COUNT(blocks); i++)
        s2di_free(env, blocks[i]);
}

/* An edge on the box's right side reaches the cells of the two columns after it, and a mask the tile after its own. */
static size_t tile_count(const s2di_scan *scan) {
    return (size_t)(scan->desc.width + 3) / S2DI_TILE_COLUMNS + 1;
}

/* Sampling costs about as much for each row of a chain as this many steps of the sweep do. */
static bool find_boundary(s2di_scan *scan) {
    const double steps_per_row = 8;
    const double least_budget = 4096;
    double rows = 0;
    for (size_t i = 0; i < scan->chains.count; i++)
        rows += scan->chains.items[i].bottom - scan->chains.items[i].top;
    rows /= S2DI_SUBPIXELS;
    const double edges = (double)scan->vertices.count / 2;
    const double budget = least_budget + steps_per_row * (rows + edges);
    /* The sweep stops for each chain, and each time looks at all that it cuts. */
    return (double)scan->chains.count * rows / scan->desc.height < budget &&
           s2di_find_boundary(scan, 0, scan->desc.rule, budget);
}

static void add_contours(s2di_scan *scan, const s2di_outline *outline) {
    const double holes_budget = 1e8;
    const s2di_scan_desc *desc = &scan->desc;
    const s2di_bounds box = {desc->corner,
                             s2di_point_step(desc->corner, (s2di_point){desc->width, desc->height}, 1.0 / desc->scale)};
    const bool is_all_within = s2di_bounds_hold(box, outline->bounds);
    for (size_t i = 0; i < outline->contours.count; i++) {
        const s2di_contour *contour = &outline->contours.items[i];
        const s2di_point *points = &outline->points.items[contour->first];
        if (!is_all_within && !s2di_bounds_meet(s2di_bounds_with(S2DI_NO_BOUNDS, points, contour->count), box))
            continue;
        const size_t first = scan->chains.count;
        s2di_add_chains(scan, points, contour->count, is_all_within);
        /* With fewer chains, it cannot wind twice around anything. */
        if (scan->desc.rule == S2DI_RULE_HOLES && scan->chains.count - first >= 4) {
            s2di_sort_chains(scan, first);
            s2di_find_boundary(scan, first, S2DI_RULE_NONZERO, holes_budget);
        }
    }
    s2di_sort_chains(scan, 0);
}

void s2di_scan_reset(s2di_scan *scan, s2di_job *job, const s2di_scan_desc *desc) {
    if (scan->is_unfinished)
        scan->cells.count = scan->touched_tiles.count = 0;
    scan->job = job;
    scan->desc = *desc;
    scan->vertices.count = scan->chains.count = scan->first_chain = scan->next_chain = 0;
}

bool s2di_scan_start(s2di_scan *scan) {
    if (scan->job->has_failed || !S2DI_RESERVE_ZEROS(scan->job, scan->cells, tile_count(scan) * S2DI_TILE_COLUMNS) ||
        !S2DI_RESERVE_ZEROS(scan->job, scan->touched_tiles, tile_count(scan) + 2))
        return false;
    scan->y = -S2DI_BAND_ROWS;
    scan->x = scan->desc.width;
    return scan->is_unfinished = true;
}

bool s2di_scan_begin(s2di_scan *scan, const s2di_outline *outline, const s2di_scan_desc *desc) {
    s2di_scan_reset(scan, outline->job, desc);
    add_contours(scan, outline);
    if (scan->chains.count == 0 || scan->job->has_failed)
        return false;
    const bool is_sampled = desc->is_hard || (desc->rule != S2DI_RULE_SIMPLE && !find_boundary(scan));
    scan->add_band = is_sampled ? s2di_add_samples : s2di_add_areas;
    return (!is_sampled || s2di_prepare_samples(scan)) && s2di_scan_start(scan);
}

/* Nothing was drawn of what lies past the box's right side, so it is cleared here. */
static void end_band(s2di_scan *scan) {
    const size_t first = (size_t)scan->desc.width / S2DI_TILE_COLUMNS;
    const size_t count = tile_count(scan) - first;
    memset(&scan->touched_tiles.items[first], 0, count);
    memset(&scan->cells.items[first * S2DI_TILE_COLUMNS], 0, count * S2DI_TILE_COLUMNS * sizeof(s2di_cells));
    s2di_chain *chains = scan->chains.items;
    for (size_t i = scan->first_chain; i < scan->next_chain; i++) {
        const bool is_done = chains[i].top >= chains[i].bottom;
        chains[i] = chains[is_done ? scan->first_chain : i];
        scan->first_chain += is_done;
    }
}

static bool next_band(s2di_scan *scan) {
    const int32_t band_levels = S2DI_BAND_ROWS * S2DI_SUBPIXELS;
    const s2di_chain *chains = scan->chains.items;
    end_band(scan);
    if (scan->first_chain == scan->chains.count)
        return scan->is_unfinished = false;
    scan->y = scan->first_chain < scan->next_chain ? scan->y + S2DI_BAND_ROWS
                                                   : chains[scan->next_chain].top / band_levels * S2DI_BAND_ROWS;
    while (scan->next_chain < scan->chains.count &&
           chains[scan->next_chain].top < scan->y * S2DI_SUBPIXELS + band_levels)
        scan->next_chain++;
    scan->add_band(scan);
    scan->x = 0;
    scan->sums = (s2di_cells){0};
    return true;
}

/* False if nothing covers the stretch that no edge has touched. */
static bool classify_gap(const s2di_scan *scan, s2di_strip *strip) {
    uint16_t any = 0;
    uint16_t all = UINT16_MAX;
    S2DI_LANES
    for (int row = 0; row < S2DI_BAND_ROWS; row++) {
        any |= scan->sums.rows[row];
        all &= scan->sums.rows[row];
    }
    strip->kind = any == all && (all == S2DI_WHOLE_PIXEL || all == (uint16_t)-S2DI_WHOLE_PIXEL) ? S2DI_STRIP_SOLID
                                                                                                : S2DI_STRIP_LEVEL;
    return any != 0;
}

bool s2di_scan_next(s2di_scan *scan, s2di_strip *strip) {
    uint8_t *touched = scan->touched_tiles.items;
    for (;;) {
        if (scan->x >= scan->desc.width && !next_band(scan))
            return false;
        const size_t first = (size_t)scan->x / S2DI_TILE_COLUMNS;
        size_t end = first;
        /* A gap of one tile costs less as bytes than as quads. */
        while (touched[end] || (end > first && touched[end + 1]))
            touched[end++] = 0;
        if (end > first) {
            *strip = (s2di_strip){S2DI_STRIP_EDGE, scan->x, S2DI_MIN((int)end * S2DI_TILE_COLUMNS, scan->desc.width),
                                  scan->y};
            return true;
        }
        const uint8_t *next = memchr(&touched[first], 1, tile_count(scan) - first);
        const int x0 = scan->x;
        scan->x = next ? S2DI_MIN((int)(next - touched) * S2DI_TILE_COLUMNS, scan->desc.width) : scan->desc.width;
        *strip = (s2di_strip){.x0 = x0, .x1 = scan->x, .y = scan->y};
        if (classify_gap(scan, strip))
            return true;
    }
}

/* A simple outline may wind either way, so the sign is dropped. */
S2DI_INLINE uint8_t level_of(uint16_t sum) {
    const int16_t area = (int16_t)sum;
    const int16_t negated = (int16_t)-area;
    const int16_t size = S2DI_MAX(area, negated);
    const int16_t level = (int16_t)((int16_t)(size - (size >> 8) + 32) >> 6);
    return (uint8_t)S2DI_MIN(level, (int16_t)UINT8_MAX);
}

S2DI_INLINE void read_column(s2di_cells *restrict sums, s2di_cells *restrict cells, uint8_t *restrict out) {
    S2DI_LANES
    for (int row = 0; row < S2DI_BAND_ROWS; row++) {
        sums->rows[row] = (uint16_t)(sums->rows[row] + cells->rows[row]);
        cells->rows[row] = 0;
        out[row] = level_of(sums->rows[row]);
    }
}

void s2di_scan_read(s2di_scan *scan, const s2di_strip *strip, uint8_t *out, size_t stride, int columns) {
    const bool is_edge = strip->kind == S2DI_STRIP_EDGE;
    s2di_cells *cells = &scan->cells.items[is_edge ? scan->x : strip->x0];
    s2di_cells sums = scan->sums;
    for (int i = 0; i < columns; i++, out += stride)
        read_column(&sums, &cells[i], out);
    scan->sums = sums;
    scan->x += is_edge ? columns : 0;
}
