/* Apart from browser.h, because GL's own header cannot meet glad's. */
#ifndef S2DI_WEBGL_CALLS_H
#define S2DI_WEBGL_CALLS_H

#include <simple2d/context.h>

/* NULL for a function that the library never calls, or that WebGL lacks. */
s2d_gl_proc s2di_find_webgl_call(const char *name);

#endif
