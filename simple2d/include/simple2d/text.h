#ifndef S2D_TEXT_H
#define S2D_TEXT_H

#include <simple2d/types.h>

#endif
