/* The rules. They move in fixed steps and know nothing of the window, so a seed and the keys decide a whole flight. */
#ifndef ROCKET_GAME_H
#define ROCKET_GAME_H

#include <simple2d/types.h>

enum { STEPS_PER_SECOND = 120, WORLD_HEIGHT = 720, CEILING = 36, FLOOR = WORLD_HEIGHT - 36 };
enum { FIRST_PILLAR = 900, PILLAR_SPACING = 420 };

#define STEP_SECONDS (1.0F / STEPS_PER_SECOND)

/* Convex. What is drawn and what collides are the same points. */
typedef struct {
    s2d_vec2 points[16];
    size_t count;
} polygon;

/* Each is a triangle: the left of its base, its tip, and the right of its base. */
typedef struct {
    polygon upper, lower;
} pillar_pair;

/* The rocket points along x, and turns about the origin. */
enum { UPPER_FIN, LOWER_FIN, NOZZLE, HULL, ROCKET_PARTS };
extern const polygon rocket_parts[ROCKET_PARTS];

typedef enum { PHASE_MENU, PHASE_FLYING, PHASE_OVER } game_phase;

typedef struct {
    uint32_t seed;
    game_phase phase;
    int phase_steps;
    s2d_vec2 position, velocity;
    s2d_vec2 heading; /* of length 1 */
    bool engine_on, was_held;
    int score, best;
} game_state;

game_state game_start(uint32_t seed);

/* `held` is the one key: it starts, fires the engine and restarts. */
void game_step(game_state *game, bool held);

/* Whether a press would restart now. */
bool game_can_restart(const game_state *game);

/* Adds a frame's time to `unspent_seconds`, and takes out as many whole steps as it holds. */
int game_steps_due(float *unspent_seconds, float frame_seconds);

/* The pairs are numbered from 0, and go on for ever. */
pillar_pair game_pillars(uint32_t seed, int index);

/* The last pair whose middle is at or before `x`; negative before the first. */
int game_pillar_before(float x);

bool game_rocket_collides(const game_state *game);

/* Whether a good player would hold the key now. */
bool game_autopilot(const game_state *game);

#endif
