/* Where the primitives of a kept batch lie: a box around every few of them in drawing order, a box around every few of
 * those, and so on. Replaying the batch can then skip what is out of view, and reorders nothing. */
#ifndef S2DI_EXTENTS_H
#define S2DI_EXTENTS_H

#include "base/env.h"
#include "renderer/renderer.h"
#include "renderer/view.h"

enum { S2DI_MAX_EXTENT_LEVELS = 10 };

typedef struct {
    float (*boxes)[4]; /* (x0, y0, x1, y1), the finest level first; free it with s2di_free */
    uint32_t level_starts[S2DI_MAX_EXTENT_LEVELS];
    uint32_t level_count, index_count;
} s2di_extents;

/* For the Renderer's batch, whose indices are all written, and whose vertices start with their position. */
bool s2di_extents_measure(s2di_env *env, const char *call, const s2di_renderer *renderer, s2di_extents *out);

typedef struct {
    uint32_t first, end;
} s2di_index_range;

/* Moves `range` on to the next indices that are worth a draw call. Start it at zero. False at the end. */
bool s2di_extents_next_in_view(const s2di_extents *extents, const s2di_view *view, s2di_index_range *range);

#endif
