/* Raw GL, which reaches whichever context is current. */
#ifndef S2D_BENCH_GL_H
#define S2D_BENCH_GL_H

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#endif
