/* Creating and destroying a context on a GL context that a platform made. */
#ifndef S2DI_LIFETIME_H
#define S2DI_LIFETIME_H

#include "canvas/canvas.h"

/* The platform's GL context must be current. */
s2d_context *s2di_context_create(const char *call, const s2d_context_desc *desc, const s2di_platform *platform);

/* Only s2di_context_destroy can end the context from now on. `release_call` is what users must call instead. */
void s2di_context_set_owner(s2d_context *gc, const char *release_call);
void s2di_context_destroy(s2d_context *gc);

/* The `handle` of the platform that it was created with. */
void *s2di_platform_handle(const s2d_context *gc);

/* So that a mesh recorded before the first frame is as sharp as one recorded after it. */
void s2di_expect_pixel_ratio(s2d_context *gc, float pixel_ratio);

#endif
