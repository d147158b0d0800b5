/* The outlines that the shape calls stand for. These add to the workspace's commands, and give false with a report for
 * a bad argument. */
#ifndef S2DI_SHAPE_OUTLINES_H
#define S2DI_SHAPE_OUTLINES_H

#include "path/draw.h"

/* Left open. */
bool s2di_add_arc(s2di_workspace *work, s2d_vec2 center, float radius, float start, float sweep);
bool s2di_add_bezier(s2di_workspace *work, const s2d_vec2 *points, size_t count);

bool s2di_add_pie(s2di_workspace *work, s2d_vec2 center, float radius, float start, float sweep);
bool s2di_add_rounded_rect(s2di_workspace *work, s2d_rect rect, float radius);
bool s2di_add_ellipse(s2di_workspace *work, s2d_vec2 center, s2d_vec2 radii);

/* The edge of what lies so deep within the ellipse, if anything does. */
void s2di_add_inset_ellipse(s2di_workspace *work, s2d_vec2 center, s2d_vec2 radii, float inset);

#endif
