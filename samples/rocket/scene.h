/* The game with all that only shows it: the camera, the particles, the glow and the lettering. */
#ifndef ROCKET_SCENE_H
#define ROCKET_SCENE_H

#include "../support/post.h"
#include "game.h"

typedef struct {
    game_state game, before; /* now, and one step ago */
    double seconds;
    float flame, score_flash; /* each eases between 0 and 1 */
    float camera_y;
    s2d_particles smoke, fire, sparks;
    post_chain post;
} rocket_scene;

/* The context owns all that this makes. */
rocket_scene scene_create(s2d_context *gc, uint32_t seed);

void scene_step(s2d_context *gc, rocket_scene *scene, bool held);

/* `unspent_seconds` is how far the clock is past the last step. It keeps motion smooth at any frame rate. */
void scene_draw(s2d_context *gc, const rocket_scene *scene, float unspent_seconds, float pixel_ratio);

#endif
