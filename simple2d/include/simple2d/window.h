#ifndef S2D_WINDOW_H
#define S2D_WINDOW_H

#include <simple2d/types.h>

#endif
