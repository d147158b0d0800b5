/* Turns a pool of particles into quads. */
#ifndef S2DI_PARTICLE_QUADS_H
#define S2DI_PARTICLE_QUADS_H

#include "kit/particle_pool.h"

enum { S2DI_COLOR_STEPS = 255 };

/* `colors` runs from birth to death. */
void s2di_draw_particle_pool(s2d_context *gc, const char *call, const s2di_particle_pool *pool,
                             const s2d_color colors[S2DI_COLOR_STEPS + 1]);

#endif
