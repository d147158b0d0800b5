#ifndef S2D_SHAPES_H
#define S2D_SHAPES_H

#include <simple2d/types.h>

#endif
