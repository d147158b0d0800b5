/* Changing the blend mode and the program, for callers that have made their checks. Each flushes if it must. */
#ifndef S2DI_STATE_H
#define S2DI_STATE_H

#include "context/context.h"

/* A blend mode is a s2d_blend, or this bit with a s2di_gl_blend. */
enum { S2DI_CUSTOM_BLEND = 1 << 24 };

void s2di_set_blend(s2d_context *gc, uint32_t mode);
void s2di_set_effect(s2d_context *gc, s2di_effect *effect);

/* Brings the view in step with the clip, the program, and whether drawing is accepted. */
void s2di_fit_view(s2d_context *gc);

/* The blend, program and params that a frame starts with. */
void s2di_reset_state(s2d_context *gc);

#endif
