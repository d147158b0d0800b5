/* What paths are worked out in. The context keeps it, so that a steady frame allocates nothing.
 *
 *   outline/    flattens a path near the view, and turns a stroke into the outline of what it covers
 *   coverage/   finds how much of each pixel an outline covers
 *   triangles/  draws long straight edges that touch nothing without visiting their pixels
 *   draw.c      takes a shape through those; strips.c and patches.c hand its coverage to the batch, in its paint */
#ifndef S2DI_PATH_WORKSPACE_H
#define S2DI_PATH_WORKSPACE_H

#include "path/coverage/filter.h"
#include "path/modes.h"
#include "path/outline/commands.h"
#include "path/outline/pen.h"
#include "path/page.h"
#include "path/triangles/legs.h"

/* A patch in a page. Both are (x0, y0, x1, y1), and the texcoords' x runs down the box. */
typedef struct {
    s2di_v4 box, texcoords; /* the second is all zeros for a solid one */
} s2di_placed_patch;

/* The patches of the paths that are drawn again and again. */
typedef struct {
    s2di_page page;
    S2DI_ARRAY(s2di_placed_patch) patches;
    uint64_t generation; /* it changes when they are dropped */
    uint64_t restored_frame;
    bool is_full;
    uint64_t frame;
    double bytes_held;
    double bytes_drawn, bytes_drawn_before; /* in that frame, and the one before it */
    double bytes_added;                     /* in that frame */
} s2di_patch_cache;

typedef struct {
    s2di_object object;
    s2d_context *gc;
    s2di_job job;

    s2di_commands commands; /* for the calls that take no path */
    s2di_outline outlines[2];
    s2di_extents extents;
    s2di_scan scan;
    s2di_filtered filtered;
    s2di_legs legs;

    s2di_page strip_page, mesh_page;
    s2di_patch_cache cache;
    struct s2di_ramps *ramps; /* gradient.c */
} s2di_workspace;

/* With a new job and no commands. NULL, with a report, if there is no memory for it. `gc` may be NULL. */
s2di_workspace *s2di_workspace_for(s2d_context *gc, const char *call);

/* The same, and NULL with a report if no shape can be drawn now. */
s2di_workspace *s2di_begin_shape(s2d_context *gc, const char *call);

S2DI_COLD void s2di_report_bad_length(s2d_context *gc, const char *call, const char *name, float value);

/* False, with a report, unless `value` is finite and not negative. `gc` may be NULL. */
static inline bool s2di_check_length(s2d_context *gc, const char *call, const char *name, float value) {
    return gc && (s2di_is_size(value) || (s2di_report_bad_length(gc, call, name, value), false));
}

/* These give false, with a report, for values that are not as shapes.h says. */
bool s2di_check_rounded_rect(s2d_context *gc, const char *call, s2d_rect rect, float radius);
bool s2di_check_arc(s2d_context *gc, const char *call, s2d_vec2 center, s2d_vec2 radii, float start, float sweep);

#endif
