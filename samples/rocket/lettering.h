/* Slanted capitals and digits drawn from strokes, so that the game needs no font file. */
#ifndef ROCKET_LETTERING_H
#define ROCKET_LETTERING_H

#include <simple2d/simple2d.h>

/* Centred on `center`. Any other character is a space. */
void draw_lettering(s2d_context *gc, const char *text, s2d_vec2 center, float height, s2d_color color);

#endif
