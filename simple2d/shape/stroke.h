/* Drawing a pen along a path. */
#ifndef S2DI_SHAPES_STROKE_H
#define S2DI_SHAPES_STROKE_H

#include "shape/path.h"

/* Lengths are in the path's units. */
typedef struct {
    s2di_workspace *work;
    s2di_path *path;
    s2d_transform to_device;
    float half_width;
    float padding;        /* at least half of a pixel in every direction, for the smooth edge */
    float reach;          /* the two together */
    float sharpest_miter; /* as a turn */
    s2d_join join;
    s2d_cap cap;
    s2d_color color;
} s2di_pen;

/* stroke.c */

/* As s2di_begin_shape, but the path is only scaled, so that the pen stays round in it. It checks `stroke`. */
s2di_workspace *s2di_begin_stroke(s2d_context *gc, const char *call, const s2d_stroke *stroke);

/* Ends the chain and draws it. */
void s2di_stroke_path(s2di_workspace *work, const s2d_stroke *stroke, bool is_closed);

/* Whether all joins look the same there. */
static inline bool s2di_turn_is_slight(const s2di_pen *pen, const s2di_node *node) {
    return node->turn * node->turn * pen->reach < 2 * S2DI_TOLERANCE;
}

static inline s2d_join s2di_join_at(const s2di_pen *pen, const s2di_node *node) {
    if (s2di_turn_is_slight(pen, node))
        return S2D_JOIN_MITER;
    if (node->is_smooth)
        return S2D_JOIN_ROUND;
    return pen->join == S2D_JOIN_MITER && fabsf(node->turn) > pen->sharpest_miter ? S2D_JOIN_BEVEL : pen->join;
}

/* 1 if the outside of the turn is on the right, or -1. */
static inline float s2di_outer_side(const s2di_node *node) {
    return -copysignf(1, node->turn);
}

/* stroke_quads.c. A quad for each leg, join and cap. They overlap where a node has no room, or the path crosses. */
void s2di_stroke_with_quads(const s2di_pen *pen);

/* stroke_outline.c. Hands the stroke's edges to scan.c. */
void s2di_stroke_with_outline(const s2di_pen *pen);

#endif
