/* What the manual says that a sprite looks like, as a slow and plain model that shares no code with the library. */
#ifndef S2D_TEST_SPRITE_MODEL_H
#define S2D_TEST_SPRITE_MODEL_H

#include <simple2d/simple2d.h>

enum { MODEL_MAX_LEVELS = 15 };

/* Premultiplied red, green, blue and alpha, from 0 to 255. */
typedef struct {
    double channels[4];
} model_color;

typedef struct {
    int size[2];
    model_color *texels;
} model_level;

typedef struct {
    s2d_filter filter;
    s2d_wrap wrap;
    int level_count;
    model_level levels[MODEL_MAX_LEVELS];
} model_texture;

/* Each channel of a pixel must lie between these. They are equal wherever the manual leaves no choice. */
typedef struct {
    model_color low, high;
} model_range;

model_texture model_texture_create(const s2d_texture_desc *desc);
void model_texture_free(model_texture *texture);

/* For a point in pixels, and a sprite that is drawn under `transform`. */
bool model_covers(const s2d_sprite *sprite, s2d_transform transform, double x, double y);
model_range model_color_at(const model_texture *texture, const s2d_sprite *sprite, s2d_transform transform, double x,
                           double y);

/* Widens `range` to hold `other`. */
void model_include(model_range *range, model_range other);

#endif
