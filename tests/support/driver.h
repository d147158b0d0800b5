/* For tests that only some drivers can pass. Each call skips the test on the others. */
#ifndef S2D_TEST_DRIVER_H
#define S2D_TEST_DRIVER_H

#include "resources/resources.h"
#include "support/harness.h"

/* GL promises to place vertices only to a sixteenth of a pixel, and SwiftShader does no better. */
static inline void needs_fine_vertices(s2d_context *gc) {
    if (s2di_gl_get(s2di_use_gl(gc), GL_SUBPIXEL_BITS) < 8)
        skip();
}

static inline void needs_native_gl(void) {
#ifdef __EMSCRIPTEN__
    skip();
#endif
}

#endif
