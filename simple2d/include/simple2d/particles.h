/* Particles: a pool of short-lived sprites that move by themselves. The same seed and the same calls give the same
 * particles, however the time is cut into updates. A variation is the most that a value strays, either way. */
#ifndef S2D_PARTICLES_H
#define S2D_PARTICLES_H

#include <simple2d/types.h>

typedef struct {
    uint64_t id;
} s2d_particles;

/* How the particles of a pool look and move. */
typedef struct {
    size_t capacity; /* 10,000 by default, at most 2^24. A full pool drops new particles. */
    uint64_t seed;
    s2d_texture texture; /* default: a soft white dot */
    s2d_rect source;     /* default: all of the texture */

    float lifetime, lifetime_variation; /* seconds: 1 by default */
    s2d_vec2 gravity;                   /* units a second, gained each second */
    float drag;                         /* velocity falls to 1/e in 1/drag seconds */
    float rotation, rotation_variation;
    float spin, spin_variation; /* radians a second */

    float start_size, end_size; /* widths; if both are 0, the source's */
    float size_variation;       /* a share of the size, from 0 to 1 */
    /* Each channel moves evenly from one to the other. If both are zero, white fades out. */
    s2d_color start_color, end_color;
    uint8_t additive; /* as in s2d_sprite */
} s2d_particles_desc;

/* Where particles are born, and how fast they leave. A particle's velocity is the sum of the two below. */
typedef struct {
    s2d_vec2 position, position_variation; /* anywhere in this box */
    s2d_vec2 velocity, velocity_variation; /* anywhere in this ellipse */
    float speed, speed_variation;
    float direction, direction_variation; /* of `speed`, in radians from the x axis; pi varies it all round */
    float rate;                           /* particles a second, for s2d_particles_update */
} s2d_emitter;

/* All but the drawing call work outside a frame too, and don't flush.
 * Errors: S2D_ERROR_ARGUMENT (a value that is not finite or is over 1e9; a negative lifetime, drag, size, rate or
 * time), S2D_ERROR_LIMIT. */
S2D_API s2d_particles s2d_particles_create(s2d_context *gc, const s2d_particles_desc *desc);

/* Flushes if the pending batch uses the pool's own dot. */
S2D_API void s2d_particles_destroy(s2d_context *gc, s2d_particles particles);

/* Replaces all but the capacity and the seed. Live particles keep their lifetime, rotation and spin, and follow the
 * rest. */
S2D_API void s2d_particles_configure(s2d_context *gc, s2d_particles particles, const s2d_particles_desc *desc);

/* Adds `count` particles now. */
S2D_API void s2d_particles_burst(s2d_context *gc, s2d_particles particles, const s2d_emitter *emitter, size_t count);

/* Moves time on. `emitter` may be NULL. Otherwise it emits at its rate, along the line from where it was at the last
 * update, so a fast emitter leaves an even trail. To jump it, update once with 0 seconds. */
S2D_API void s2d_particles_update(s2d_context *gc, s2d_particles particles, const s2d_emitter *emitter, float seconds);

/* Removes every particle and starts again from the seed. */
S2D_API void s2d_particles_reset(s2d_context *gc, s2d_particles particles);
S2D_API size_t s2d_particles_count(s2d_context *gc, s2d_particles particles);

/* Oldest first, as sprites about their centres. Errors: as s2d_draw_sprite. */
S2D_API void s2d_draw_particles(s2d_context *gc, s2d_particles particles);

#endif
