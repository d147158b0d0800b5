/* A pool of particles, and the arithmetic that moves them. It draws nothing and reports nothing. */
#ifndef S2DI_PARTICLE_POOL_H
#define S2DI_PARTICLE_POOL_H

#include <simple2d/particles.h>

/* Two vectors, and one more number. In each, the second pair is the rate of change of the first. */
typedef struct {
    s2d_vec2 position, velocity;
    float progress, rotation; /* progress goes from 0 at birth to 1 at death */
    float progress_rate, spin;
    float scale;
} s2di_particle;

typedef struct {
    s2d_particles_desc desc; /* with its defaults filled in */
    s2di_particle *items;    /* oldest first */
    size_t count;
    uint64_t births; /* a particle's random numbers depend only on the seed and on how many came before it */
    double owed;     /* the fraction of a particle that the rate has built up */
    s2d_vec2 emitter_position;
    bool had_emitter;
    bool may_turn; /* false if every live particle is upright, whatever `desc` it was born under */
} s2di_particle_pool;

void s2di_particle_pool_burst(s2di_particle_pool *pool, const s2d_emitter *emitter, size_t count);

/* `emitter` may be NULL. */
void s2di_particle_pool_update(s2di_particle_pool *pool, const s2d_emitter *emitter, float seconds);

#endif
