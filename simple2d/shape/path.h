/* Paths: built from points and curves, then measured. A call that gives false has reported why. */
#ifndef S2DI_SHAPES_PATH_H
#define S2DI_SHAPES_PATH_H

#include <simple2d/shapes.h>

#include "shape/workspace.h"

enum { S2DI_MAX_POINTS = 1 << 24 };

/* In pixels: how far a curve or a join may stray from the true one. */
#define S2DI_TOLERANCE 0.05F

/* In pixels. Its square is still a float. */
#define S2DI_FARTHEST 1e15F

/* The turn of a path that doubles back. */
#define S2DI_SHARPEST_TURN 1e6F

/* path.c. These add to the open chain of `work->path`, in the user's coordinates. */

bool s2di_add_point(s2di_workspace *work, s2d_vec2 point, bool is_smooth);
bool s2di_add_points(s2di_workspace *work, const s2d_vec2 *points, size_t count);

/* Is false. */
bool s2di_report_too_many(s2di_workspace *work, size_t count);

/* False unless `count` items can be read at `items`. */
bool s2di_check_array(s2di_workspace *work, const char *name, const void *items, size_t count);

/* The points since the last one become a chain. */
bool s2di_end_chain(s2di_workspace *work, bool is_closed);

/* Fills in the legs and turns. */
void s2di_measure_path(s2di_path *path);

/* For a band that reaches so far to each side. True if every node has room. */
bool s2di_find_room(s2di_path *path, float reach);

static inline uint32_t s2di_next_node(const s2di_chain *chain, uint32_t index) {
    return index + 1 < chain->first + chain->count ? index + 1 : chain->first;
}

static inline uint32_t s2di_previous_node(const s2di_chain *chain, uint32_t index) {
    return (index > chain->first ? index : chain->first + chain->count) - 1;
}

static inline uint32_t s2di_leg_count(const s2di_chain *chain) {
    return chain->is_closed ? chain->count : chain->count - 1;
}

/* Where the right edges of a node's legs meet, for a band that reaches `right` to that side. Negative is left. */
static inline s2d_vec2 s2di_miter_point(const s2di_node *node, float right) {
    return s2di_step(node->point, s2di_step(s2di_right_of(node->direction), node->direction, node->turn), right);
}

/* curves.c */

static inline bool s2di_is_full_turn(float sweep) {
    const float rounding = 1e-5F;
    return fabsf(sweep) >= 2 * S2DI_PI - rounding;
}

/* How many chords keep within the tolerance of an arc whose radius is in pixels. */
int s2di_arc_steps(float radius, float sweep);

bool s2di_add_arc(s2di_workspace *work, s2d_vec2 center, s2d_vec2 radii, float start, float sweep);

/* With an `inset`, the edge of what lies so deep within the ellipse, if anything does. */
bool s2di_add_ellipse(s2di_workspace *work, s2d_vec2 center, s2d_vec2 radii, float inset);

bool s2di_add_pie(s2di_workspace *work, s2d_vec2 center, float radius, float start, float sweep);
bool s2di_add_rounded_rect(s2di_workspace *work, s2d_rect rect, float radius);
bool s2di_add_bezier(s2di_workspace *work, const s2d_vec2 *points, size_t count);

/* dash.c. Cuts the one measured chain of `work->path` into `work->dashed`. The pattern has a gap in it. */
bool s2di_dash_path(s2di_workspace *work, const s2d_stroke *stroke);

/* overlap.c. Accepts a path if a band along it, with its overhangs, covers no place twice. Every node must have room.
 * It also declines if it cannot tell in linear time. */
s2di_outcome s2di_check_overlap(s2di_workspace *work, const s2di_path *path, float reach);

#endif
