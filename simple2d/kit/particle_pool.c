#include "kit/particle_pool.h"

#include "base/hash.h"
#include "base/maths.h"
#include "base/simd.h"

/* The exact motion over some time under gravity and drag, so that two half steps equal one whole step. */
typedef struct {
    s2di_v4 keep, from_velocity, from_gravity, seconds;
} step;

static step step_of(const s2d_particles_desc *desc, float seconds) {
    const float decay = desc->drag * seconds;
    /* Near 0 the closed forms cancel, and their series take over. */
    const bool is_slight = decay < 0.05F;
    const float fall_share = is_slight ? 0.5F - decay * (1.0F / 6 - decay * (1.0F / 24 - decay / 120))
                                       : (1 + expm1f(-decay) / decay) / decay;
    const float glide_share = is_slight ? 1 - decay * fall_share : -expm1f(-decay) / decay;
    const float kept = 1 - decay * glide_share;
    const float glide = glide_share * seconds;
    const float fall = fall_share * seconds * seconds;
    const s2d_vec2 g = desc->gravity;
    return (step){s2di_v4_set(1, 1, kept, kept), s2di_v4_set(glide, glide, 0, 0),
                  s2di_v4_set(g.x * fall, g.y * fall, g.x * glide, g.y * glide), s2di_v4_set(seconds, seconds, 0, 0)};
}

/* False if it died on the way. `to` may be `from`. */
S2DI_INLINE bool advance(const step *by, const s2di_particle *from, s2di_particle *to) {
    /* Added and taken away again, this rounds a velocity that drag has all but removed to 0. Left alone it would
     * become a denormal, which is very slow. */
    const s2di_v4 tiny = s2di_v4_set(0, 0, 1e-20F, 1e-20F);
    const s2di_v4 motion = s2di_v4_load(&from->position);
    const s2di_v4 life = s2di_v4_load(&from->progress);
    const s2di_v4 gain = s2di_v4_mul_add(S2DI_V4_SWIZZLE(motion, 2, 3, 2, 3), by->from_velocity, by->from_gravity);
    const s2di_v4 moved = s2di_v4_mul_add(motion, by->keep, gain);
    const s2di_v4 aged = s2di_v4_mul_add(S2DI_V4_SWIZZLE(life, 2, 3, 2, 3), by->seconds, life);
    to->scale = from->scale;
    s2di_v4_store(&to->position, s2di_v4_sub(s2di_v4_add(moved, tiny), tiny));
    s2di_v4_store(&to->progress, aged);
    return s2di_v4_first(aged) < 1;
}

/* From -1 to 1. */
static float next_random(uint64_t *state) {
    *state = s2di_hash_mix(*state, 0x5851F42D4C957F2DU);
    return (float)(int32_t)(*state >> 40) / (1 << 23) - 1;
}

static float vary(uint64_t *state, float value, float variation) {
    return value + variation * next_random(state);
}

static s2d_vec2 random_in_disc(uint64_t *state) {
    s2d_vec2 point;
    do {
        point.x = next_random(state);
        point.y = next_random(state);
    } while (point.x * point.x + point.y * point.y > 1);
    return point;
}

static s2di_particle give_birth(const s2d_particles_desc *desc, const s2d_emitter *emitter, uint64_t serial) {
    const float shortest_life = 1e-9F;
    uint64_t random = s2di_hash_mix(s2di_hash_mix(s2di_hash_mix(1, desc->seed), serial), 0);
    s2di_particle born;
    born.progress = 0;
    const float lifetime = vary(&random, desc->lifetime, desc->lifetime_variation);
    born.progress_rate = 1 / S2DI_MAX(lifetime, shortest_life);
    born.position.x = vary(&random, emitter->position.x, emitter->position_variation.x);
    born.position.y = vary(&random, emitter->position.y, emitter->position_variation.y);
    born.rotation = vary(&random, desc->rotation, desc->rotation_variation);
    born.spin = vary(&random, desc->spin, desc->spin_variation);
    born.scale = vary(&random, 1, desc->size_variation);
    const float speed = vary(&random, emitter->speed, emitter->speed_variation);
    const float direction = vary(&random, emitter->direction, emitter->direction_variation);
    const s2d_vec2 stray = random_in_disc(&random);
    born.velocity = (s2d_vec2){emitter->velocity.x + emitter->velocity_variation.x * stray.x,
                               emitter->velocity.y + emitter->velocity_variation.y * stray.y};
    if (speed != 0) {
        born.velocity.x += speed * cosf(direction);
        born.velocity.y += speed * sinf(direction);
    }
    return born;
}

static void prepare_for_births(s2di_particle_pool *pool) {
    const s2d_particles_desc *desc = &pool->desc;
    pool->may_turn = (pool->may_turn && pool->count > 0) || desc->rotation != 0 || desc->rotation_variation != 0 ||
                     desc->spin != 0 || desc->spin_variation != 0;
}

void s2di_particle_pool_burst(s2di_particle_pool *pool, const s2d_emitter *emitter, size_t count) {
    prepare_for_births(pool);
    for (size_t i = 0; i < count && pool->count < pool->desc.capacity; i++)
        pool->items[pool->count++] = give_birth(&pool->desc, emitter, pool->births + i);
    pool->births += count;
}

/* Each particle is born at its own moment within the update, and is then moved on to the update's end. */
static void emit(s2di_particle_pool *pool, const s2d_emitter *emitter, float seconds) {
    const s2d_particles_desc *desc = &pool->desc;
    const double rate = (double)emitter->rate;
    const double owed = pool->owed + rate * (double)seconds;
    const uint64_t due = (uint64_t)owed;
    pool->owed = owed - (double)due;
    pool->births += due;
    prepare_for_births(pool);

    /* However long the update, only the latest births can still be alive. */
    const double longest_life = (double)(desc->lifetime + fabsf(desc->lifetime_variation));
    const uint64_t survivors = (uint64_t)(longest_life * rate) + 1;
    const s2d_vec2 start = pool->had_emitter ? pool->emitter_position : emitter->position;
    uint64_t left = S2DI_MIN(due, S2DI_MIN(survivors, 4 * (uint64_t)desc->capacity));
    for (; left > 0 && pool->count < desc->capacity; left--) {
        const float age = (float)(((double)(left - 1) + pool->owed) / rate);
        s2di_particle born = give_birth(desc, emitter, pool->births - left);
        born.position.x += (start.x - emitter->position.x) * (age / seconds);
        born.position.y += (start.y - emitter->position.y) * (age / seconds);
        const step since_birth = step_of(desc, age);
        pool->count += advance(&since_birth, &born, &pool->items[pool->count]);
    }
}

void s2di_particle_pool_update(s2di_particle_pool *pool, const s2d_emitter *emitter, float seconds) {
    const step by = step_of(&pool->desc, seconds);
    s2di_particle *const items = pool->items;
    const size_t count = pool->count;
    size_t alive = 0;
    for (size_t i = 0; i < count; i++)
        alive += advance(&by, &items[i], &items[alive]);
    pool->count = alive;

    if (emitter) {
        emit(pool, emitter, seconds);
        pool->emitter_position = emitter->position;
    }
    pool->had_emitter = emitter != NULL;
}
