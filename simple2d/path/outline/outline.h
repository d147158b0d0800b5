/* An outline: contours of straight legs, in a space whose unit is a pixel or less. Lines, curves and arcs go in, and
 * only what comes near the window is worked out in detail. */
#ifndef S2DI_OUTLINE_H
#define S2DI_OUTLINE_H

#include "base/affine.h"
#include "path/job.h"

enum { S2DI_MAX_POINTS = 1 << 24 };

/* In pixels: how far a chord may sag from its curve. Points are moved out to split that, so the error is less. */
#define S2DI_SAG 0.1

/* In pixels. */
#define S2DI_FARTHEST 1e15

/* What a pen needs to know at a point, beside where it is. */
typedef struct {
    s2di_point arriving, leaving; /* the true directions, of length 1 */
    double length;                /* of the leg that arrives, along its curve if that was out of view */
    bool is_smooth;               /* it lies within a curve, and is no corner */
    bool ends_curved_leg;
} s2di_heading;

/* A closed contour of a pen's outline ends on its first point again. A fill's closes by itself. */
typedef struct {
    uint32_t first, count;
    bool is_closed;
} s2di_contour;

typedef struct {
    s2di_affine transform; /* from the coordinates that are given */
    s2di_bounds window;
    double half_width;   /* of the pen that will follow it, or 0 for a fill, which has no headings */
    double column_width; /* in a series, only the extremes within so narrow a column are kept */
    bool keeps_lengths;  /* for dashes: nothing is left out that would change the distance along it */
} s2di_outline_desc;

/* The points of a dense series that wait in one column. */
typedef struct {
    s2di_point lowest, highest, last;
    double x;
    bool is_waiting, is_lowest_first;
    int run; /* how many legs in a row have gone right, or if negative, left */
} s2di_column;

typedef struct {
    s2di_job *job;
    s2di_outline_desc desc;
    S2DI_ARRAY(s2di_point) points;
    S2DI_ARRAY(s2di_heading) headings;
    S2DI_ARRAY(s2di_contour) contours;
    s2di_bounds bounds;
    bool has_curves;

    /* The open contour. */
    size_t first;
    s2di_point current;
    unsigned last_sides, shared_sides; /* of the window that the last point, and the last two, are beyond */
    s2di_column column;
} s2di_outline;

/* The points center + cos(t) u + sin(t) v, for t from 0 to `sweep`, which is from 0 to a full turn. */
typedef struct {
    s2di_point center, u, v;
    double sweep;
} s2di_arc;

static inline s2di_bounds s2di_bounds_with(s2di_bounds bounds, const s2di_point *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        s2di_bounds_add(&bounds, points[i]);
    return bounds;
}

/* outline.c */

void s2di_outline_begin(s2di_outline *outline, s2di_job *job, const s2di_outline_desc *desc);
void s2di_outline_release(s2di_outline *outline, s2di_env *env);

/* The first point of a contour starts it. */
void s2di_outline_add_point(s2di_outline *outline, s2di_point point);

/* With `has_gaps`, a point that is not a number ends the contour. */
void s2di_outline_add_points(s2di_outline *outline, const s2d_vec2 *points, size_t count, bool has_gaps);

void s2di_outline_end_contour(s2di_outline *outline, bool is_closed);

/* False, with a report, unless `count` items can be read at `items`. */
bool s2di_check_points(s2di_job *job, const char *name, const void *items, size_t count);

/* For the stages, whose points are already in the outline's space. */

S2DI_COLD void s2di_report_too_far(s2di_job *job, double x, double y);

/* Transforms a point. False, with a report, if it is too far or not finite. */
S2DI_INLINE bool s2di_outline_place(s2di_outline *outline, s2di_point point, s2di_point *placed) {
    *placed = s2di_affine_point(&outline->desc.transform, point);
    if (S2DI_LIKELY(fabs(placed->x) < S2DI_FARTHEST && fabs(placed->y) < S2DI_FARTHEST))
        return true;
    s2di_report_too_far(outline->job, point.x, point.y);
    return false;
}

/* Makes room for more points, after those that were waiting in a column. */
bool s2di_outline_reserve(s2di_outline *outline, size_t more);

/* Call it after writing points into that room. */
void s2di_outline_did_write(s2di_outline *outline, size_t count);

/* A direction of 0 becomes that of its leg when the contour ends. */
void s2di_outline_push(s2di_outline *outline, s2di_point placed, const s2di_heading *heading);

/* A quicker s2di_outline_add_point for a fill that a stage makes, whose points are sound and need no thinning. */
S2DI_INLINE void s2di_outline_append(s2di_outline *outline, s2di_point point) {
    const s2di_point placed = s2di_affine_point(&outline->desc.transform, point);
    if (S2DI_UNLIKELY(outline->points.count == outline->points.capacity) && !s2di_outline_reserve(outline, 1))
        return;
    outline->points.items[outline->points.count++] = outline->current = placed;
    s2di_bounds_add(&outline->bounds, placed);
}

/* flatten.c. A curve goes on from the contour's last point. A line leads to an arc's start. */

void s2di_outline_add_cubic(s2di_outline *outline, s2di_point first, s2di_point second, s2di_point to);

/* It ends exactly at `to`, so that rounding parts it from nothing that follows. */
void s2di_outline_add_arc(s2di_outline *outline, const s2di_arc *arc, s2di_point to);

static inline s2di_point s2di_arc_point(const s2di_arc *arc, double radians) {
    return s2di_point_step(s2di_point_step(arc->center, arc->u, cos(radians)), arc->v, sin(radians));
}

#endif
