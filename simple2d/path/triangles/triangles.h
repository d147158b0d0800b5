/* Shapes whose cost follows their points, not their pixels, and which can be enlarged. These give false, with nothing
 * drawn, for one that overlaps itself or is otherwise beyond them. */
#ifndef S2DI_TRIANGLES_H
#define S2DI_TRIANGLES_H

#include "path/paint.h"

/* fringe.c. The outline is in device pixels. */
bool s2di_fill_with_triangles(s2di_workspace *work, const s2di_outline *outline, s2di_rule rule,
                              const s2di_paint *paint);

/* stroke_quads.c. With `may_overlap`, it takes a line that overlaps itself too. */
bool s2di_stroke_with_quads(s2di_workspace *work, const s2di_outline *line, const s2di_pen *pen, s2d_color color,
                            bool may_overlap);

#endif
