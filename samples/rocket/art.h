/* What the world looks like. All of it is shapes, drawn under the camera. `view` is the part of the world on screen. */
#ifndef ROCKET_ART_H
#define ROCKET_ART_H

#include <simple2d/simple2d.h>

#include "game.h"

void draw_backdrop(s2d_context *gc, s2d_rect view, float seconds);

/* The pillars, the ceiling and the floor. */
void draw_cave(s2d_context *gc, s2d_rect view, uint32_t seed, float seconds);

/* `flame` is its length, from 0 to about 1. */
void draw_rocket(s2d_context *gc, s2d_vec2 position, float radians, float flame);

/* The colour of the cave's edges at `x`. It drifts with distance and with time. */
s2d_color neon_color(float x, float seconds);

#endif
