/* From the outline that a pen follows to the outline of what it covers. */
#ifndef S2DI_PEN_H
#define S2DI_PEN_H

#include <simple2d/shapes.h>

#include "path/outline/outline.h"

/* Lengths are in the units of the outline that it follows, where it is round. */
typedef struct {
    s2di_affine to_device;
    double half_width;
    double miter_limit;
    s2d_join join;
    s2d_cap cap;
    double dashes[S2D_MAX_DASHES]; /* drawn and skipped by turns, with no pair of zeros */
    int dash_count;                /* 0 for a solid line */
    double dash_period, dash_offset;
} s2di_pen;

/* In pixels: joins that differ by less look the same. */
#define S2DI_UNSEEN 0.01

/* Whether a turn is so slight that any join looks like a miter, which lies cut^2 / 2r beyond a round one. `square` is
 * that of the sum of the two directions, and `cut` is how far from the point their inner edges meet. */
static inline bool s2di_is_slight_turn(const s2di_pen *pen, double square, double cut) {
    return cut * cut < 2 * S2DI_UNSEEN * pen->half_width && square > 3;
}

static inline bool s2di_is_mitered(const s2di_pen *pen, s2d_join join, double square, double cut) {
    return s2di_is_slight_turn(pen, square, cut) ||
           (join == S2D_JOIN_MITER && square * pen->miter_limit * pen->miter_limit >= 4);
}

/* dash.c. Adds to `dashes` those that come within its window. `line` keeps its lengths. */
void s2di_cut_dashes(const s2di_outline *line, const s2di_pen *pen, s2di_outline *dashes);

/* offset.c. Adds the edges of the stroke to `edges`: a contour for each open one of `line`, and two for a closed one.
 * They may cross, but wind only one way around any place. */
void s2di_offset_outline(const s2di_outline *line, const s2di_pen *pen, s2di_outline *edges);

/* series.c. A series is a line that only goes one way in x, so its stroke cuts any upright line once. However much it
 * overlaps itself, its top and bottom describe it. */

/* The top and bottom of a stroke on one upright line. */
typedef struct {
    double top, bottom;
} s2di_extent;

typedef S2DI_ARRAY(s2di_extent) s2di_extents;

/* In the pen's units: how finely a series is sampled in x. */
double s2di_series_column_width(const s2di_pen *pen);

/* Whether it is a series with so many points that its envelope is less work than its edges. */
bool s2di_is_dense_series(const s2di_outline *line, const s2di_pen *pen);

/* Adds to `envelope` a contour that does not cross itself for each contour of `edges`. */
void s2di_find_envelope(const s2di_outline *edges, const s2di_pen *pen, s2di_extents *scratch, s2di_outline *envelope);

#endif
