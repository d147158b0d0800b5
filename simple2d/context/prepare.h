/* The slow path into the batch, which quads, appends and meshes share. */
#ifndef S2DI_PREPARE_H
#define S2DI_PREPARE_H

#include "context/batch.h"

/* False, with a report, if one of the effect's samplers reads the current target, or cannot be converted. */
bool s2di_can_draw_with(s2d_context *gc, const char *call, const s2di_effect *effect);

/* Fits the Renderer to the current program, and flushes what the vertices that follow could not share a batch with.
 * `transform` is for the GPU to apply, or NULL. */
void s2di_prepare_batch(s2d_context *gc, s2d_primitive primitive, const s2d_transform *transform);

#endif
