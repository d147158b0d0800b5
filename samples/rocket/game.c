#include "game.h"

#include <math.h>

#include "../support/scatter.h"

enum { GRAVITY = 900, THRUST = 2000, TOP_CLIMB = 440, TOP_DIVE = 520, START_SPEED = 330, TOP_SPEED = 480 };
enum { WIDEST_GAP = 250, NARROWEST_GAP = 165, RESTART_DELAY_STEPS = STEPS_PER_SECOND / 2 };

const polygon rocket_parts[ROCKET_PARTS] = {
    [UPPER_FIN] = {{{-8, -13}, {-27, -28}, {-43, -29}, {-30, -9}}, 4},
    [LOWER_FIN] = {{{-8, 13}, {-27, 28}, {-43, 29}, {-30, 9}}, 4},
    [NOZZLE] = {{{-30, -7}, {-40, -9}, {-40, 9}, {-30, 7}}, 4},
    [HULL] = {{{48, 0},
               {42, -4.8F},
               {34, -9.2F},
               {25, -12.5F},
               {12, -15},
               {-3, -15.5F},
               {-18, -13.8F},
               {-32, -10},
               {-32, 10},
               {-18, 13.8F},
               {-3, 15.5F},
               {12, 15},
               {25, 12.5F},
               {34, 9.2F},
               {42, 4.8F}},
              15},
};

static float clamp(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

game_state game_start(uint32_t seed) {
    return (game_state){.seed = seed, .position = {0, WORLD_HEIGHT / 2.0F}, .heading = {1, 0}};
}

static polygon make_pillar(int index, uint32_t property, float base_y, float tip_y) {
    const float middle = FIRST_PILLAR + (float)index * PILLAR_SPACING;
    const float half_base = scatter(index, property, 50, 70) + fabsf(tip_y - base_y) / 5;
    const float lean = scatter(index, property + 1, -22, 22);
    return (polygon){{{middle - half_base, base_y}, {middle + lean, tip_y}, {middle + half_base, base_y}}, 3};
}

pillar_pair game_pillars(uint32_t seed, int index) {
    const uint32_t properties = seed * 5;
    const float gap = fmaxf(WIDEST_GAP - 3 * (float)index, NARROWEST_GAP);
    const float middle = WORLD_HEIGHT / 2.0F + scatter(index, properties, -115, 115);
    return (pillar_pair){make_pillar(index, properties + 1, CEILING, middle - gap / 2),
                         make_pillar(index, properties + 3, FLOOR, middle + gap / 2)};
}

int game_pillar_before(float x) {
    return (int)floorf((x - FIRST_PILLAR) / PILLAR_SPACING);
}

static float side_of(s2d_vec2 from, s2d_vec2 to, s2d_vec2 point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/* Whether some edge of `shape` has all of `other` on its far side. */
static bool has_edge_against(const polygon *shape, const polygon *other) {
    for (size_t i = 0; i < shape->count; i++) {
        const s2d_vec2 from = shape->points[i];
        const s2d_vec2 to = shape->points[(i + 1) % shape->count];
        const float inside = side_of(from, to, shape->points[(i + 2) % shape->count]);
        size_t outside = 0;
        while (outside < other->count && side_of(from, to, other->points[outside]) * inside < 0)
            outside++;
        if (outside == other->count)
            return true;
    }
    return false;
}

static bool overlap(const polygon *a, const polygon *b) {
    return !has_edge_against(a, b) && !has_edge_against(b, a);
}

bool game_rocket_collides(const game_state *game) {
    const int nearest = game_pillar_before(game->position.x + PILLAR_SPACING / 2.0F);
    const pillar_pair pair = game_pillars(game->seed, nearest > 0 ? nearest : 0);
    for (int i = 0; i < ROCKET_PARTS; i++) {
        polygon part = rocket_parts[i];
        for (size_t k = 0; k < part.count; k++) {
            const s2d_vec2 local = part.points[k];
            part.points[k] = (s2d_vec2){game->position.x + local.x * game->heading.x - local.y * game->heading.y,
                                        game->position.y + local.x * game->heading.y + local.y * game->heading.x};
            if (part.points[k].y <= CEILING || part.points[k].y >= FLOOR)
                return true;
        }
        if (overlap(&pair.upper, &part) || overlap(&pair.lower, &part))
            return true;
    }
    return false;
}

static void enter(game_state *game, game_phase phase) {
    game->phase = phase;
    game->phase_steps = 0;
}

static void fly(game_state *game) {
    const float pull = game->engine_on ? GRAVITY - THRUST : GRAVITY;
    game->velocity.x = fminf(START_SPEED + 3 * (float)game->score, TOP_SPEED);
    game->velocity.y = clamp(game->velocity.y + pull * STEP_SECONDS, -TOP_CLIMB, TOP_DIVE);
    game->position.x += game->velocity.x * STEP_SECONDS;
    game->position.y += game->velocity.y * STEP_SECONDS;
    const float speed = sqrtf(game->velocity.x * game->velocity.x + game->velocity.y * game->velocity.y);
    game->heading = (s2d_vec2){game->velocity.x / speed, game->velocity.y / speed};

    if (game_rocket_collides(game)) {
        game->engine_on = false;
        enter(game, PHASE_OVER);
    } else if (game_pillar_before(game->position.x) == game->score) {
        game->score++;
        game->best = game->score > game->best ? game->score : game->best;
    }
}

bool game_can_restart(const game_state *game) {
    return game->phase == PHASE_OVER && game->phase_steps >= RESTART_DELAY_STEPS;
}

void game_step(game_state *game, bool held) {
    if (held && !game->was_held && (game->phase == PHASE_MENU || game_can_restart(game))) {
        const int best = game->best;
        *game = game_start(game->phase == PHASE_MENU ? game->seed : game->seed + 1);
        game->best = best;
        enter(game, PHASE_FLYING);
    }
    game->was_held = held;
    game->phase_steps++;
    if (game->phase == PHASE_FLYING) {
        game->engine_on = held;
        fly(game);
    }
}

int game_steps_due(float *unspent_seconds, float frame_seconds) {
    *unspent_seconds += frame_seconds;
    const int steps = (int)(*unspent_seconds * STEPS_PER_SECOND);
    *unspent_seconds -= (float)steps * STEP_SECONDS;
    return steps;
}

bool game_autopilot(const game_state *game) {
    if (game->phase != PHASE_FLYING)
        return !game->was_held;
    const int next = game_pillar_before(game->position.x - 10) + 1;
    const pillar_pair pair = game_pillars(game->seed, next > 0 ? next : 0);
    const float error = (pair.upper.points[1].y + pair.lower.points[1].y) / 2 - game->position.y;
    const float wanted_fall = copysignf(fminf(sqrtf(fabsf(error) * 900), fabsf(error) * 5), error);
    /* Like a player, it burns in bursts and does not flutter the key. */
    return game->velocity.y > wanted_fall + (game->engine_on ? -60.0F : 60.0F);
}
