/* The outline is scanned `density` times larger, and a sample is the mean of the square of cells that starts at it. */
#include "path/coverage/filter.h"

enum { BANDS = 3, SUMMED_ROWS = 40, MOST_DENSITY = 4, BLOCK_CELLS = 64 };

/* What a column of a band holds. Its first few rows, which the band above needs, have the same bits again above. */
enum { HAS_CLEAR = 1, HAS_INK = 2, MIXED = HAS_CLEAR | HAS_INK, HEAD_SHIFT = 2 };

typedef struct {
    s2di_filtered *out;
    s2di_scan *scan;
    size_t width; /* in cells */
    int band;     /* the first of the three, which is even */
    s2di_strip strip;
    bool has_strip;
} filterer;

static uint8_t *states_of(const filterer *f, int band) {
    return &f->out->states.items[(size_t)(band % BANDS) * f->width];
}

static size_t block_count(const filterer *f) {
    return f->width / BLOCK_CELLS + 2;
}

/* For each block of cells, a bit for each of the three bands in which its pixels may differ from one another. */
static uint8_t *busy_blocks(const filterer *f) {
    return &f->out->states.items[BANDS * f->width];
}

static void mark_busy(const filterer *f, int band, int x0, int x1) {
    for (int block = S2DI_MAX(x0 - 2 * MOST_DENSITY, 0) / BLOCK_CELLS; block <= x1 / BLOCK_CELLS; block++)
        busy_blocks(f)[block] |= (uint8_t)(1 << band % BANDS);
}

static uint8_t *column_of(const filterer *f, int band, int x) {
    return &f->out->columns.items[((size_t)(band % BANDS) * f->width + (size_t)x) * S2DI_BAND_ROWS];
}

static uint8_t state_of(const uint8_t *column) {
    uint64_t halves[2];
    uint32_t head = 0;
    memcpy(halves, column, sizeof halves);
    memcpy(&head, column, sizeof head);
    return (uint8_t)(((halves[0] & halves[1]) != UINT64_MAX ? HAS_CLEAR : 0) | (halves[0] | halves[1] ? HAS_INK : 0) |
                     ((head != UINT32_MAX ? HAS_CLEAR : 0) | (head != 0 ? HAS_INK : 0)) << HEAD_SHIFT);
}

static void read_band(filterer *f, int band) {
    uint8_t *states = states_of(f, band);
    memset(states, HAS_CLEAR | HAS_CLEAR << HEAD_SHIFT, f->width);
    for (size_t block = 0; block < block_count(f); block++)
        busy_blocks(f)[block] &= (uint8_t) ~(1 << band % BANDS);
    for (const s2di_strip *strip = &f->strip; f->has_strip && strip->y == band * S2DI_BAND_ROWS;
         f->has_strip = s2di_scan_next(f->scan, &f->strip)) {
        mark_busy(f, band, strip->x1, strip->x1);
        mark_busy(f, band, strip->x0, strip->kind == S2DI_STRIP_SOLID ? strip->x0 : strip->x1);
        if (strip->kind == S2DI_STRIP_SOLID) {
            memset(&states[strip->x0], HAS_INK | HAS_INK << HEAD_SHIFT, (size_t)(strip->x1 - strip->x0));
            continue;
        }
        s2di_scan_read(f->scan, strip, column_of(f, band, strip->x0), S2DI_BAND_ROWS, strip->x1 - strip->x0);
        for (int x = strip->x0; x < strip->x1; x++)
            states[x] = state_of(column_of(f, band, x));
    }
}

/* Each row becomes the sum of the cells from it down. */
S2DI_INLINE void sum_down(const filterer *f, int x, int density, uint16_t *restrict sums) {
    uint8_t cells[BANDS * S2DI_BAND_ROWS];
    for (int i = 0; i < BANDS; i++) {
        const int state = states_of(f, f->band + i)[x] & MIXED;
        if (state == MIXED)
            memcpy(&cells[(ptrdiff_t)i * S2DI_BAND_ROWS], column_of(f, f->band + i, x), S2DI_BAND_ROWS);
        else
            memset(&cells[(ptrdiff_t)i * S2DI_BAND_ROWS], state == HAS_INK ? UINT8_MAX : 0, S2DI_BAND_ROWS);
    }
    S2DI_LANES
    for (int row = 0; row < SUMMED_ROWS; row++)
        sums[row] = (uint16_t)(cells[row] + (density > 1 ? cells[row + 1] : 0) +
                               (density > 2 ? cells[row + 2] + cells[row + 3] : 0));
}

S2DI_INLINE void write_samples(const filterer *f, int first, int count, int density, uint8_t *out) {
    uint16_t sums[MOST_DENSITY][SUMMED_ROWS] = {{0}};
    for (int i = 0; i + 1 < density; i++)
        sum_down(f, first + i, density, sums[i]);
    for (int i = 0; i < count; i++, out += S2DI_PATCH_ROWS) {
        sum_down(f, first + i + density - 1, density, sums[(i + density - 1) % density]);
        uint8_t means[SUMMED_ROWS];
        S2DI_LANES
        for (int row = 0; row < SUMMED_ROWS; row++)
            means[row] = (uint8_t)((uint16_t)(sums[0][row] + sums[1][row] + sums[2][row] + sums[3][row] +
                                              density * density / 2) /
                                   (density * density));
        memcpy(out, means, S2DI_PATCH_ROWS);
    }
}

static void add_patch(const filterer *f, int x0, int x1, bool is_solid) {
    s2di_filtered *out = f->out;
    const s2di_patch patch = {x0, x1, f->band * S2DI_BAND_ROWS / out->density, is_solid};
    const int columns = s2di_patch_columns(out, &patch);
    const size_t bytes = is_solid ? 0 : (size_t)columns * S2DI_PATCH_ROWS;
    if (!S2DI_JOB_RESERVE(f->scan->job, out->samples, out->samples.count + bytes) ||
        !S2DI_JOB_PUSH(f->scan->job, out->patches, patch) || is_solid)
        return;
    uint8_t *samples = &out->samples.items[out->samples.count];
    out->samples.count += bytes;
    if (out->density == 1)
        write_samples(f, x0, columns, 1, samples);
    else if (out->density == 2)
        write_samples(f, 2 * x0, columns, 2, samples);
    else
        write_samples(f, 4 * x0, columns, 4, samples);
}

/* What the cells under a pixel's samples hold. `rows` are the states of the three bands. */
S2DI_INLINE int pixel_state(const uint8_t *const rows[BANDS], int density, int x) {
    int state = 0;
    for (int cell = x * density; cell < (x + 2) * density; cell++)
        state |= rows[0][cell] | rows[1][cell] | rows[2][cell] >> HEAD_SHIFT;
    return state & MIXED;
}

static void add_patches(const filterer *f) {
    const uint8_t *const rows[] = {states_of(f, f->band), states_of(f, f->band + 1), states_of(f, f->band + 2)};
    const int density = f->out->density;
    const int pixels = (int)f->width / density - 1;
    const int block_pixels = BLOCK_CELLS / density;
    for (int x0 = 0, x1 = 0; x0 < pixels; x0 = x1) {
        const int state = pixel_state(rows, density, x0);
        const int limit = state == MIXED ? S2DI_MIN(x0 + (S2DI_MOST_PATCH_COLUMNS - 1) / density, pixels) : pixels;
        /* A gap of two pixels costs less as samples than as quads. */
        while (x1 < limit && (pixel_state(rows, density, x1) == state ||
                              (state == MIXED && x1 + 2 < limit && pixel_state(rows, density, x1 + 2) == MIXED))) {
            const int block = x1 * density / BLOCK_CELLS;
            x1 = state == MIXED || busy_blocks(f)[block] ? x1 + 1 : S2DI_MIN((block + 1) * block_pixels, limit);
        }
        if (state != HAS_CLEAR)
            add_patch(f, x0, x1, state == HAS_INK);
    }
}

double s2di_filtered_bytes(const s2di_outline *outline, int density) {
    const double spare_pixels = 3; /* beside an edge, in each patch */
    const double per_row = spare_pixels * density / (S2DI_PATCH_ROWS - 1);
    double pixels = 0;
    for (size_t c = 0; c < outline->contours.count; c++) {
        const s2di_point *points = &outline->points.items[outline->contours.items[c].first];
        for (size_t i = 0, previous = outline->contours.items[c].count - 1; i < outline->contours.items[c].count;
             previous = i++)
            pixels += fabs(points[i].x - points[previous].x) + fabs(points[i].y - points[previous].y) * per_row;
    }
    const s2di_point size = s2di_point_sub(outline->bounds.high, outline->bounds.low);
    const double all_pixels = (size.x + spare_pixels) * ((size.y + 2) * density / (S2DI_PATCH_ROWS - 1) + 1);
    return fmin(pixels, all_pixels) * density * S2DI_PATCH_ROWS;
}

bool s2di_filter_outline(s2di_filtered *filtered, s2di_scan *scan, const s2di_outline *outline, s2di_rule rule,
                         bool is_hard, int density, s2di_point anchor) {
    /* The outermost samples are clear. */
    const s2di_point low = s2di_point_sub(outline->bounds.low, anchor);
    const s2di_point corner = {anchor.x + floor(low.x) - 1, anchor.y + floor(low.y) - 1};
    const s2di_point size = s2di_point_sub(outline->bounds.high, corner);
    const s2di_scan_desc desc = {
        corner, ((int)ceil(size.x) + 1) * density, ((int)ceil(size.y) + 1) * density, density, rule, is_hard};
    filtered->density = density;
    filtered->origin = (s2di_point){corner.x + 0.5, corner.y + 0.5};
    filtered->patches.count = filtered->samples.count = 0;
    filterer f = {.out = filtered, .scan = scan, .width = (size_t)desc.width};
    if (!S2DI_JOB_RESERVE(outline->job, filtered->states, BANDS * f.width + block_count(&f)) ||
        !S2DI_JOB_RESERVE(outline->job, filtered->columns, BANDS * f.width * S2DI_BAND_ROWS) ||
        !s2di_scan_begin(scan, outline, &desc))
        return !outline->job->has_failed;
    memset(busy_blocks(&f), 0, block_count(&f));
    f.has_strip = s2di_scan_next(scan, &f.strip);
    read_band(&f, 0);
    for (; f.band * S2DI_BAND_ROWS < desc.height && !outline->job->has_failed; f.band += 2) {
        read_band(&f, f.band + 1);
        read_band(&f, f.band + 2);
        add_patches(&f);
    }
    return !outline->job->has_failed;
}
