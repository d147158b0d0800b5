/* Which simple2d this is. */
#ifndef S2D_VERSION_H
#define S2D_VERSION_H

#include <simple2d/types.h>

#define S2D_VERSION_MAJOR 0
#define S2D_VERSION_MINOR 2
#define S2D_VERSION_PATCH 0

/* For comparing: `#if S2D_VERSION >= S2D_VERSION_OF(0, 2, 0)`. */
#define S2D_VERSION_OF(major, minor, patch) (1000000 * (major) + 1000 * (minor) + (patch))
#define S2D_VERSION S2D_VERSION_OF(S2D_VERSION_MAJOR, S2D_VERSION_MINOR, S2D_VERSION_PATCH)

/* The shared library's soname ends in this. It rises whenever programs must be compiled again. */
#define S2D_ABI_VERSION 2

/* The S2D_VERSION that the library was built with, which a shared one need not share with the program. */
S2D_API int s2d_get_version(void);

#endif
