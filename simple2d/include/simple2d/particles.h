#ifndef S2D_PARTICLES_H
#define S2D_PARTICLES_H

#include <simple2d/types.h>

#endif
