#include <simple2d/particles.h>

#include <simple2d/color.h>
#include <simple2d/sprite.h>

#include "context/batch.h"
#include "kit/particle_quads.h"

enum { DEFAULT_CAPACITY = 10000, MAX_CAPACITY = 1 << 24, DOT_TEXELS = 64 };

typedef struct {
    s2di_object object;
    s2di_particle_pool pool;
    s2di_texture *dot; /* made on first use */
    s2d_color colors[S2DI_COLOR_STEPS + 1];
} particle_system;

static void release_system(s2d_context *gc, void *object) {
    particle_system *system = object;
    if (system->dot)
        s2di_texture_abandon(gc, system->dot);
    s2di_free(s2di_env_of(gc), system->pool.items);
    s2di_free(s2di_env_of(gc), system);
}

static const s2di_object_type system_type = {"particle pool", release_system};

/* With every input below this, no position can overflow. */
#define LARGEST 1e9F

static bool check_range(s2di_env *env, const char *call, const char *name, float value, float low, float high) {
    return (value >= low && value <= high) ||
           S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call, "%s is %g. Use a value from %g to %g.", name, (double)value,
                     (double)low, (double)high);
}

#define CHECK_AMOUNT(value) check_range(env, call, #value, value, 0, LARGEST)
#define CHECK_NUMBER(value) check_range(env, call, #value, value, -LARGEST, LARGEST)
#define CHECK_PAIR(pair)                                                                                               \
    (check_range(env, call, #pair ".x", (pair).x, -LARGEST, LARGEST) &&                                                \
     check_range(env, call, #pair ".y", (pair).y, -LARGEST, LARGEST))

static bool check_desc(s2di_env *env, const char *call, const s2d_particles_desc *desc) {
    return CHECK_PAIR(desc->source) && CHECK_AMOUNT(desc->source.w) && CHECK_AMOUNT(desc->source.h) &&
           CHECK_AMOUNT(desc->lifetime) && CHECK_NUMBER(desc->lifetime_variation) && CHECK_PAIR(desc->gravity) &&
           CHECK_AMOUNT(desc->drag) && CHECK_NUMBER(desc->rotation) && CHECK_NUMBER(desc->rotation_variation) &&
           CHECK_NUMBER(desc->spin) && CHECK_NUMBER(desc->spin_variation) && CHECK_AMOUNT(desc->start_size) &&
           CHECK_AMOUNT(desc->end_size) && check_range(env, call, "desc->size_variation", desc->size_variation, 0, 1);
}

static bool check_emitter(s2di_env *env, const char *call, const s2d_emitter *emitter) {
    return S2DI_REQUIRE(env, call, emitter) && CHECK_PAIR(emitter->position) &&
           CHECK_PAIR(emitter->position_variation) && CHECK_PAIR(emitter->velocity) &&
           CHECK_PAIR(emitter->velocity_variation) && CHECK_NUMBER(emitter->speed) &&
           CHECK_NUMBER(emitter->speed_variation) && CHECK_NUMBER(emitter->direction) &&
           CHECK_NUMBER(emitter->direction_variation) && CHECK_AMOUNT(emitter->rate);
}

static s2di_texture *make_dot(s2d_context *gc, const char *call) {
    s2d_color pixels[DOT_TEXELS][DOT_TEXELS];
    for (int row = 0; row < DOT_TEXELS; row++) {
        for (int column = 0; column < DOT_TEXELS; column++) {
            const float x = (float)(2 * column + 1) / DOT_TEXELS - 1;
            const float y = (float)(2 * row + 1) / DOT_TEXELS - 1;
            const float inside = fmaxf(1 - x * x - y * y, 0);
            pixels[row][column] = s2d_color_fade(S2D_WHITE, inside * inside);
        }
    }
    return s2di_texture_create(
        gc, call,
        &(s2d_texture_desc){.width = DOT_TEXELS, .height = DOT_TEXELS, .pixels = pixels[0], .label = "particle dot"});
}

static void fill_colors(particle_system *system, s2d_color start, s2d_color end) {
    const s2d_vec4 from = s2d_color_to_floats(start);
    const s2d_vec4 to = s2d_color_to_floats(end);
    for (int i = 0; i <= S2DI_COLOR_STEPS; i++) {
        const float t = (float)i / S2DI_COLOR_STEPS;
        system->colors[i] = s2d_color_from_floats(from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t,
                                                  from.z + (to.z - from.z) * t, from.w + (to.w - from.w) * t);
    }
}

static bool is_zero(s2d_color color) {
    return (color.r | color.g | color.b | color.a) == 0;
}

static bool configure(s2d_context *gc, const char *call, particle_system *system, s2d_particles_desc desc) {
    if (!check_desc(s2di_env_of(gc), call, &desc))
        return false;
    if (desc.texture.id == 0) {
        system->dot = system->dot ? system->dot : make_dot(gc, call);
        if (!system->dot)
            return false;
        desc.texture.id = system->dot->id;
    }
    if (!s2di_texture_get(gc, call, desc.texture))
        return false;
    if (desc.source.w == 0 || desc.source.h == 0)
        desc.source = s2d_sprite_of(gc, desc.texture).source;
    if (desc.lifetime == 0)
        desc.lifetime = 1;
    if (desc.start_size == 0 && desc.end_size == 0)
        desc.start_size = desc.end_size = desc.source.w;
    if (is_zero(desc.start_color) && is_zero(desc.end_color))
        fill_colors(system, S2D_WHITE, s2d_color_fade(S2D_WHITE, 0));
    else
        fill_colors(system, desc.start_color, desc.end_color);
    system->pool.desc = desc;
    return true;
}

s2d_particles s2d_particles_create(s2d_context *gc, const s2d_particles_desc *desc) {
    s2d_particles_desc wanted = desc ? *desc : (s2d_particles_desc){0};
    wanted.capacity = wanted.capacity ? wanted.capacity : DEFAULT_CAPACITY;
    if (!gc || !(wanted.capacity <= MAX_CAPACITY ||
                 S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_LIMIT, __func__,
                           "capacity is %zu. A pool holds at most %d particles.", wanted.capacity, MAX_CAPACITY)))
        return (s2d_particles){0};
    particle_system *system = s2di_object_create(gc, __func__, &system_type, sizeof *system);
    if (!system)
        return (s2d_particles){0};
    if (configure(gc, __func__, system, wanted))
        system->pool.items = s2di_reallocate(s2di_env_of(gc), __func__, NULL, wanted.capacity, sizeof(s2di_particle));
    if (system->pool.items)
        return (s2d_particles){system->object.id};
    s2di_object_destroy(gc, system);
    return (s2d_particles){0};
}

void s2d_particles_destroy(s2d_context *gc, s2d_particles particles) {
    s2di_object_destroy_by_id(gc, __func__, &system_type, particles.id);
}

void s2d_particles_configure(s2d_context *gc, s2d_particles particles, const s2d_particles_desc *desc) {
    particle_system *system = s2di_object_get(gc, __func__, &system_type, particles.id);
    if (!system)
        return;
    s2d_particles_desc wanted = desc ? *desc : (s2d_particles_desc){0};
    wanted.capacity = system->pool.desc.capacity;
    wanted.seed = system->pool.desc.seed;
    configure(gc, __func__, system, wanted);
}

void s2d_particles_burst(s2d_context *gc, s2d_particles particles, const s2d_emitter *emitter, size_t count) {
    particle_system *system = s2di_object_get(gc, __func__, &system_type, particles.id);
    if (system && check_emitter(s2di_env_of(gc), __func__, emitter))
        s2di_particle_pool_burst(&system->pool, emitter, count);
}

void s2d_particles_update(s2d_context *gc, s2d_particles particles, const s2d_emitter *emitter, float seconds) {
    particle_system *system = s2di_object_get(gc, __func__, &system_type, particles.id);
    if (system && check_range(s2di_env_of(gc), __func__, "seconds", seconds, 0, LARGEST) &&
        (!emitter || check_emitter(s2di_env_of(gc), __func__, emitter)))
        s2di_particle_pool_update(&system->pool, emitter, seconds);
}

void s2d_particles_reset(s2d_context *gc, s2d_particles particles) {
    particle_system *system = s2di_object_get(gc, __func__, &system_type, particles.id);
    if (system)
        system->pool = (s2di_particle_pool){.desc = system->pool.desc, .items = system->pool.items};
}

size_t s2d_particles_count(s2d_context *gc, s2d_particles particles) {
    const particle_system *system = s2di_object_get(gc, __func__, &system_type, particles.id);
    return system ? system->pool.count : 0;
}

void s2d_draw_particles(s2d_context *gc, s2d_particles particles) {
    const particle_system *system = s2di_object_get(gc, __func__, &system_type, particles.id);
    if (system && s2di_can_draw(gc, __func__))
        s2di_draw_particle_pool(gc, __func__, &system->pool, system->colors);
}
