#ifndef S2D_COLOR_H
#define S2D_COLOR_H

#include <simple2d/types.h>

#endif
