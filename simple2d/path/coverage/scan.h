/* How much of each pixel an outline covers, as sparse strips: bytes where an edge passes, and plain spans within.
 *
 *   chains.c    clips the outline, and cuts it into chains that only go down
 *   boundary.c  keeps the parts of them that divide inside from outside, so that nothing overlaps or cancels
 *   area.c      adds up the exact area to the right of those
 *   samples.c   stands in for those two where the outline is too tangled, or its edges are to be hard
 *   stamps.c    stands in for all of those, and for the outline, where a stroke's line is tangled
 *   strips.c    sums that along each band of rows, and hands out the strips */
#ifndef S2DI_SCAN_H
#define S2DI_SCAN_H

#include "base/sort.h"
#include "path/outline/pen.h"

enum {
    S2DI_BAND_ROWS = 16,
    S2DI_SUBPIXEL_BITS = 8,
    S2DI_SUBPIXELS = 1 << S2DI_SUBPIXEL_BITS,
    S2DI_WHOLE_PIXEL = 1 << 14, /* as a cell counts area */
    S2DI_TILE_COLUMNS = 4,
};

typedef enum {
    S2DI_RULE_NONZERO,
    S2DI_RULE_EVEN_ODD,
    S2DI_RULE_HOLES,  /* within an odd number of contours, each of which holds all that it winds around */
    S2DI_RULE_SIMPLE, /* the outline is known to wind at most once, and one way */
} s2di_rule;

/* In subpixels from the corner of the box. */
typedef struct {
    int32_t x, y;
    float slope; /* dx / dy of the edge to the next vertex */
} s2di_vertex;

/* What lies between two levels of a run of vertices, each of which is lower than the one before. */
typedef struct {
    uint32_t vertex; /* one that is no lower than `top` */
    int32_t top, bottom;
    int32_t winding; /* 1 or -1 */
} s2di_chain;

typedef S2DI_ARRAY(s2di_chain) s2di_chains;

/* For each row of a band, how much more of this pixel is covered than of the one to its left. Sums wrap around. */
typedef struct {
    uint16_t rows[S2DI_BAND_ROWS];
} s2di_cells;

typedef enum {
    S2DI_STRIP_SOLID,
    S2DI_STRIP_LEVEL, /* only level edges cross it, so all of its columns are alike */
    S2DI_STRIP_EDGE,
} s2di_strip_kind;

/* It is S2DI_BAND_ROWS high, and counts from the corner of the box. */
typedef struct {
    s2di_strip_kind kind;
    int x0, x1, y;
} s2di_strip;

typedef struct {
    s2di_point corner; /* of the box that is wanted */
    int width, height; /* of that box, after `scale` */
    int scale;
    s2di_rule rule;
    bool is_hard; /* a pixel is covered if its centre is */
} s2di_scan_desc;

/* A bit for each sample of a pixel. */
typedef struct {
    uint64_t halves[2];
} s2di_mask;

typedef struct s2di_scan {
    s2di_job *job;
    s2di_scan_desc desc;
    S2DI_ARRAY(s2di_vertex) vertices;
    s2di_chains chains, spare_chains;
    S2DI_ARRAY(s2di_sort_entry) order;
    S2DI_ARRAY(struct s2di_swept) swept;
    /* Adds the chains that are not yet done to the cells of the band at `y`, and moves their `top` down past it. */
    void (*add_band)(struct s2di_scan *scan);

    /* For stamps. The last two are all zeros between bands. */
    const s2di_pen *pen;
    S2DI_ARRAY(struct s2di_joint) joints;
    S2DI_ARRAY(s2di_mask) mask_table, masks;
    S2DI_ARRAY(uint16_t) rows_of_tiles; /* a bit for each that may have a mask */

    /* Between scans these four are all zeros, unless one was left unfinished. */
    S2DI_ARRAY(s2di_cells) cells;
    S2DI_ARRAY(uint8_t) touched_tiles;
    S2DI_ARRAY(int16_t) windings;
    S2DI_ARRAY(uint8_t) touched_pixels;
    bool is_unfinished;

    /* Chains before `next_chain` have been reached, and those of them from `first_chain` on are not yet done. */
    size_t first_chain, next_chain;
    int y, x;
    s2di_cells sums;
} s2di_scan;

/* strips.c */

/* False if there is nothing to draw, or the job has failed. */
bool s2di_scan_begin(s2di_scan *scan, const s2di_outline *outline, const s2di_scan_desc *desc);

/* Its first and last steps, between which the sorted chains are made. */
void s2di_scan_reset(s2di_scan *scan, s2di_job *job, const s2di_scan_desc *desc);
bool s2di_scan_start(s2di_scan *scan);

/* From left to right, in bands from the top down. False after the last. */
bool s2di_scan_next(s2di_scan *scan, s2di_strip *strip);

/* Writes the strip's next columns, each as S2DI_BAND_ROWS bytes, `stride` apart. All of an edge strip must be read
 * before the next is asked for. A level strip's columns are all the same, and need not be read. */
void s2di_scan_read(s2di_scan *scan, const s2di_strip *strip, uint8_t *out, size_t stride, int columns);

void s2di_scan_release(s2di_scan *scan, s2di_env *env);

/* chains.c */

/* One contour. `is_all_within` says that it needs no clipping. */
void s2di_add_chains(s2di_scan *scan, const s2di_point *points, size_t count, bool is_all_within);

/* Sorts those from `first` on by their tops. */
void s2di_sort_chains(s2di_scan *scan, size_t first);

/* boundary.c. Replaces the sorted chains from `first` on with sorted ones that wind 0 times outside and once inside.
 * False, with no change, if that takes more than about `budget` steps. */
bool s2di_find_boundary(s2di_scan *scan, size_t first, s2di_rule rule, double budget);

/* area.c and samples.c: an `add_band` each. */
void s2di_add_areas(s2di_scan *scan);
void s2di_add_samples(s2di_scan *scan);

/* False, with a report, if there is no memory for s2di_add_samples. */
bool s2di_prepare_samples(s2di_scan *scan);

/* stamps.c */

/* Whether the line is so jagged, or crosses itself so often, that stamps cost less. It goes by a few of the legs. */
bool s2di_suits_stamps(const s2di_outline *line, const s2di_pen *pen);

/* As s2di_scan_begin, for the stroke of such a line. Floats must be fine enough for it, and `scale` must be 1. */
bool s2di_scan_begin_stamps(s2di_scan *scan, const s2di_outline *line, const s2di_pen *pen, const s2di_scan_desc *desc);

/* Before a loop over a few lanes. Left to itself, gcc unrolls it, and then fails to make it vector code. */
#if defined(__GNUC__) && !defined(__clang__)
#define S2DI_LANES _Pragma("GCC unroll 1")
#else
#define S2DI_LANES
#endif

/* Makes room for zeros at the end of an array whose items, up to its `count`, are all zeros. */
#define S2DI_RESERVE_ZEROS(job, array, needed)                                                                         \
    ((needed) <= (array).count ||                                                                                      \
     (S2DI_JOB_RESERVE(job, array, needed) &&                                                                          \
      (memset(&(array).items[(array).count], 0, ((needed) - (array).count) * sizeof *(array).items),                   \
       (array).count = (needed), true)))

/* The vertex that starts the edge just below a level, looking from one that is no lower. */
static inline const s2di_vertex *s2di_edge_below(const s2di_vertex *vertex, int32_t y) {
    while (vertex[1].y <= y)
        vertex++;
    return vertex;
}

#endif
