/* The pipeline's two entrances. Every shape that is not a single quad comes in by one of them. */
#ifndef S2DI_PATH_DRAW_H
#define S2DI_PATH_DRAW_H

#include "path/patches.h"

/* Commands, or else lists of points. They are in the user's coordinates. */
typedef struct {
    const s2di_commands *commands;
    const s2d_contour *contours;
    size_t contour_count;
    bool is_closed, has_gaps; /* for the lists */

    /* Only for a path. The bounds are empty until it has lasted long enough to be worth measuring. */
    s2di_sightings *sightings;
    s2di_bounds bounds;
} s2di_shape;

/* draw.c */

void s2di_fill_shape(s2di_workspace *work, const s2di_shape *shape, s2di_rule rule, s2di_paint *paint);

/* `stroke` has been checked. */
void s2di_stroke_shape(s2di_workspace *work, const s2di_shape *shape, const s2d_stroke *stroke, s2di_paint *paint);

/* stroke.c */

bool s2di_check_stroke(s2di_job *job, const s2d_stroke *stroke);

/* A pen, and the space that it is round in. */
typedef struct {
    s2di_pen pen;
    s2di_affine to_pen; /* from the user's coordinates */
    double reach;       /* the farthest that it draws from its line */
    double opacity;     /* less than 1 for dashes too fine to tell apart, which become a fainter solid line */
} s2di_placed_pen;

/* `transform` is to pixels, of which a screen unit has `screen_scale`. False if it would draw nothing. */
bool s2di_place_pen(s2di_job *job, const s2d_stroke *stroke, const s2di_affine *transform, double screen_scale,
                    bool is_hard, s2di_placed_pen *out);

/* The line that the pen follows near `window`, which is in pixels. It is one of the workspace's outlines. */
const s2di_outline *s2di_trace_line(s2di_workspace *work, const s2di_shape *shape, const s2di_placed_pen *placed,
                                    s2di_bounds window);

/* The outline, in pixels, of what the pen covers along that line, and the rule to fill it by. */
const s2di_outline *s2di_outline_stroke(s2di_workspace *work, const s2di_outline *line, const s2di_pen *pen,
                                        s2di_bounds window, s2di_rule *rule);

/* Starts `outline` afresh with the shape. */
void s2di_trace_shape(s2di_outline *outline, s2di_job *job, const s2di_outline_desc *desc, const s2di_shape *shape);

#endif
