#ifndef S2D_CAMERA_H
#define S2D_CAMERA_H

#include <simple2d/types.h>

#endif
