/* Coverage by area, for outlines that cross, touch or are thinner than a pixel.
 *
 * Each edge adds, to the cells that it passes, the change in covered area from the pixel to their left. A running sum
 * along a row then gives every pixel's coverage. Rows are done a band at a time, to keep the cells in the cache. */
#include "shape/fill.h"

#define NO_EDGE UINT32_MAX

enum { BAND_ROWS = 16, GROUP_CELLS = 8, MAX_PIXELS_ACROSS = 1 << 16 };

typedef struct s2di_edge {
    s2d_vec2 top, bottom;
    float winding; /* 1 or -1 */
    uint32_t next; /* in its band */
} edge;

typedef struct {
    s2di_workspace *work;
    const s2di_paint *paint;
    s2di_fill_rule rule;
    s2di_box box;
    size_t groups; /* of cells in a row, each with a flag that says whether an edge has touched it */
} scanner;

typedef struct {
    double x, y;
} precise_point;

static bool keep_edge(s2di_workspace *work, precise_point top, precise_point bottom, float winding) {
    const s2di_box clip = s2di_clip_of(work->gc);
    const edge kept = {{s2di_clamp((float)top.x, (float)clip.x0, (float)clip.x1), (float)top.y},
                       {s2di_clamp((float)bottom.x, (float)clip.x0, (float)clip.x1), (float)bottom.y},
                       winding,
                       NO_EDGE};
    return kept.top.y >= kept.bottom.y || S2DI_WORK_PUSH(work, work->edges, kept);
}

/* What lies above or below the clip is dropped. What lies beside it still counts, so it is pressed onto that side. */
bool s2di_scan_edge(s2di_workspace *work, s2d_vec2 from, s2d_vec2 to) {
    const s2di_box clip = s2di_clip_of(work->gc);
    const float winding = from.y < to.y ? 1.0F : -1.0F;
    const precise_point top = {(double)(from.y < to.y ? from : to).x, (double)S2DI_MIN(from.y, to.y)};
    const precise_point bottom = {(double)(from.y < to.y ? to : from).x, (double)S2DI_MAX(from.y, to.y)};
    const double first_y = S2DI_MAX(top.y, clip.y0);
    const double last_y = S2DI_MIN(bottom.y, clip.y1);
    if (!(first_y < last_y))
        return true;
    const double slope = (bottom.x - top.x) / (bottom.y - top.y);
    precise_point start = {top.x + slope * (first_y - top.y), first_y};
    const precise_point end = {bottom.x - slope * (bottom.y - last_y), last_y};
    for (int i = 0; i < 2; i++) {
        const double side = (i == 0) == (slope > 0) ? clip.x0 : clip.x1;
        if ((start.x < side) == (end.x < side))
            continue;
        const precise_point crossing = {side, start.y + (end.y - start.y) * ((side - start.x) / (end.x - start.x))};
        if (!keep_edge(work, start, crossing, winding))
            return false;
        start = crossing;
    }
    return keep_edge(work, start, end, winding);
}

void s2di_scan_drop_hidden(s2di_workspace *work, size_t first) {
    const edge *edges = work->edges.items;
    for (size_t i = first; i < work->edges.count; i++) {
        if (edges[i].top.x != edges[first].top.x || edges[i].bottom.x != edges[first].top.x)
            return;
    }
    work->edges.count = first;
}

/* The part of an edge that lies in one row, between two x that are not negative. */
static void add_to_row(float *cells, uint8_t *touched, float left, float right, float height) {
    const int first = (int)left;
    const int last = (int)right;
    for (int group = first / GROUP_CELLS; group <= (last + 1) / GROUP_CELLS; group++)
        touched[group] = 1;
    if (first == last) {
        const float beyond = height * ((left + right) / 2 - (float)first);
        cells[first] += height - beyond;
        cells[first + 1] += beyond;
        return;
    }
    const float per_cell = height / (right - left);
    const float first_width = (float)(first + 1) - left;
    const float last_width = right - (float)last;
    const float first_area = per_cell * first_width * first_width / 2;
    cells[first] += first_area;
    float carried = per_cell * first_width - first_area;
    for (int x = first + 1; x < last; x++) {
        cells[x] += carried + per_cell / 2;
        carried = per_cell / 2;
    }
    const float beyond = per_cell * last_width * last_width / 2;
    cells[last] += carried + per_cell * last_width - beyond;
    cells[last + 1] += beyond;
}

static void add_to_band(const scanner *scan, const edge *line, int band_top) {
    const float width = (float)(scan->box.x1 - scan->box.x0);
    const float top_x = line->top.x - (float)scan->box.x0;
    const float top = line->top.y - (float)band_top;
    const float bottom = line->bottom.y - (float)band_top;
    const float slope = (line->bottom.x - line->top.x) / S2DI_MAX(line->bottom.y - line->top.y, S2DI_THINNEST);
    const float end = S2DI_MIN(bottom, BAND_ROWS);
    float y = S2DI_MAX(top, 0);
    float x = s2di_clamp(top_x + slope * (y - top), 0, width);
    for (size_t row = (size_t)(int)y; y < end; row++) {
        const float next_y = S2DI_MIN((float)(int)(row + 1), end);
        const float next_x = s2di_clamp(top_x + slope * (next_y - top), 0, width);
        add_to_row(&scan->work->cells.items[row * scan->groups * GROUP_CELLS],
                   &scan->work->touched.items[row * scan->groups], S2DI_MIN(x, next_x), S2DI_MAX(x, next_x),
                   (next_y - y) * line->winding);
        x = next_x;
        y = next_y;
    }
}

/* Out of 255. */
static int coverage_of(float area, s2di_fill_rule rule) {
    float amount = fabsf(area);
    if (rule == S2DI_FILL_ODD)
        amount = fabsf(amount - 2 * (float)(int)((amount + 1) / 2));
    return s2di_round(S2DI_MIN(amount, 1) * UINT8_MAX);
}

static bool draw_run(const scanner *scan, int start, int end, int y, int coverage) {
    const float left = (float)(scan->box.x0 + start);
    const float right = (float)(scan->box.x0 + end);
    const s2d_vec2 corners[] = {{left, (float)y}, {right, (float)y}, {right, (float)(y + 1)}, {left, (float)(y + 1)}};
    return coverage == 0 || s2di_paint_quad(scan->work, scan->paint, corners, coverage);
}

/* Leaves the row's cells clear. */
static bool draw_row(const scanner *scan, size_t row, int y) {
    float *cells = &scan->work->cells.items[row * scan->groups * GROUP_CELLS];
    uint8_t *touched = &scan->work->touched.items[row * scan->groups];
    const uint8_t *end = touched + scan->groups;
    float area = 0;
    int run_start = 0;
    int run_coverage = 0;
    for (uint8_t *flag = touched; (flag = memchr(flag, 1, (size_t)(end - flag))) != NULL; *flag++ = 0) {
        const int first = (int)(flag - touched) * GROUP_CELLS;
        for (int x = first; x < first + GROUP_CELLS; x++) {
            area += cells[x];
            cells[x] = 0;
            const int coverage = coverage_of(area, scan->rule);
            if (coverage == run_coverage)
                continue;
            if (!draw_run(scan, run_start, x, y, run_coverage))
                return false;
            run_start = x;
            run_coverage = coverage;
        }
    }
    return true;
}

static s2di_box bounds_of_edges(const s2di_workspace *work) {
    s2d_vec2 low = work->edges.items[0].top;
    s2d_vec2 high = low;
    for (size_t i = 0; i < work->edges.count; i++) {
        const edge *line = &work->edges.items[i];
        low = (s2d_vec2){S2DI_MIN(low.x, S2DI_MIN(line->top.x, line->bottom.x)), S2DI_MIN(low.y, line->top.y)};
        high = (s2d_vec2){S2DI_MAX(high.x, S2DI_MAX(line->top.x, line->bottom.x)), S2DI_MAX(high.y, line->bottom.y)};
    }
    return (s2di_box){(int)floorf(low.x), (int)floorf(low.y), (int)ceilf(high.x), (int)ceilf(high.y)};
}

static void file_edge(s2di_workspace *work, uint32_t index, size_t band) {
    work->edges.items[index].next = work->bands.items[band];
    work->bands.items[band] = index;
}

/* Each edge that goes on below the band is handed to the next one. */
static bool draw_band(const scanner *scan, size_t band) {
    s2di_workspace *work = scan->work;
    const int top = scan->box.y0 + (int)band * BAND_ROWS;
    for (uint32_t index = work->bands.items[band]; index != NO_EDGE;) {
        const edge line = work->edges.items[index];
        add_to_band(scan, &line, top);
        if (line.bottom.y > (float)(top + BAND_ROWS))
            file_edge(work, index, band + 1);
        index = line.next;
    }
    for (int row = 0; row < BAND_ROWS && top + row < scan->box.y1; row++) {
        if (!draw_row(scan, (size_t)row, top + row))
            return false;
    }
    return true;
}

void s2di_scan_fill(s2di_workspace *work, s2di_fill_rule rule, const s2di_paint *paint) {
    if (work->edges.count == 0)
        return;
    const s2di_box box = bounds_of_edges(work);
    const int64_t width = (int64_t)box.x1 - box.x0;
    const int64_t height = (int64_t)box.y1 - box.y0;
    if (S2DI_MAX(width, height) > MAX_PIXELS_ACROSS) {
        s2di_report(s2di_env_of(work->gc), S2D_ERROR_LIMIT, work->call,
                    "the shape is %g by %g pixels, and the limit for one like it is %d. Record it at a smaller scale.",
                    (double)width, (double)height, MAX_PIXELS_ACROSS);
        return;
    }
    const scanner scan = {work, paint, rule, box, (size_t)(width + 1) / GROUP_CELLS + 1};
    const size_t groups = scan.groups * BAND_ROWS;
    const size_t bands = (size_t)height / BAND_ROWS + 1;
    if (!S2DI_WORK_RESERVE(work, work->cells, groups * GROUP_CELLS) ||
        !S2DI_WORK_RESERVE(work, work->touched, groups) || !S2DI_WORK_RESERVE(work, work->bands, bands + 1))
        return;
    memset(work->cells.items, 0, groups * GROUP_CELLS * sizeof *work->cells.items);
    memset(work->touched.items, 0, groups);
    for (size_t i = 0; i <= bands; i++)
        work->bands.items[i] = NO_EDGE;
    for (uint32_t i = 0; i < work->edges.count; i++)
        file_edge(work, i, (size_t)((int)floorf(work->edges.items[i].top.y) - box.y0) / BAND_ROWS);
    for (size_t band = 0; band < bands && draw_band(&scan, band); band++)
        continue;
}
