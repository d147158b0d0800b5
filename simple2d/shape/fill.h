/* Filling the inside of a path. */
#ifndef S2DI_SHAPES_FILL_H
#define S2DI_SHAPES_FILL_H

#include "shape/paint.h"

typedef enum { S2DI_FILL_WOUND, S2DI_FILL_ODD } s2di_fill_rule;

/* fill.c. Fills the ended chains of `work->path`. One chain is filled wherever it winds, and several by parity. */
void s2di_fill_path(s2di_workspace *work, const s2di_paint *paint);

/* triangulate.c. These add triangles over `work->corners` to `work->indices`, which has space for them: one for each
 * corner, and two for each hole. */

static inline void s2di_add_triangle(s2di_workspace *work, uint32_t a, uint32_t b, uint32_t c) {
    uint32_t *out = &work->indices.items[work->indices.count];
    out[0] = a, out[1] = b, out[2] = c;
    work->indices.count += 3;
}

void s2di_triangulate_convex(s2di_workspace *work);

/* No edges may touch. It declines if they wind the wrong way for how they are nested, or if a level line would cut
 * thousands of them. */
s2di_outcome s2di_triangulate(s2di_workspace *work);

/* scan.c. Edges are in device pixels and in any order, and together they form closed loops. */

bool s2di_scan_edge(s2di_workspace *work, s2d_vec2 from, s2d_vec2 to);

/* Forgets the edges from number `first` on, which are whole loops, if they all lie to one side of the clip. */
void s2di_scan_drop_hidden(s2di_workspace *work, size_t first);

/* Draws a quad for each run of pixels that the edges cover equally. */
void s2di_scan_fill(s2di_workspace *work, s2di_fill_rule rule, const s2di_paint *paint);

#endif
