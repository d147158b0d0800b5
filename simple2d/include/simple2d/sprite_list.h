#ifndef S2D_SPRITE_LIST_H
#define S2D_SPRITE_LIST_H

#include <simple2d/types.h>

#endif
