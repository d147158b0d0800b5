/* Aseprite's tags and slices. They count the frames of the sprite that they were drawn in, but a sheet may hold several
 * sprites, several layers of one, or only some of its frames. Nothing says which but the frames' names. */
#ifndef S2DI_SHEET_ASEPRITE_H
#define S2DI_SHEET_ASEPRITE_H

#include "kit/sheet_files/json/values.h"

/* Frames whose names count upwards: one sprite, or one layer or tag of it. */
typedef struct {
    size_t first, count; /* among the file's frames */
    s2di_name stem;      /* "hero (hat) #run" */
    s2di_name title;     /* "hero" */
    size_t sprite;
} s2di_strip;

typedef struct {
    s2di_loader *load;
    size_t first_frame, frame_count; /* the file's own */
    size_t *numbers;                 /* of each of them within its sprite; they rise along a strip */
    S2DI_ARRAY(s2di_strip) strips;
    S2DI_ARRAY(size_t) sprites; /* the first strip of each */
    s2di_names titles;          /* sprites by title */
} s2di_timeline;

/* Adds the tags as animations, and the slices as named frames, pivots and borders. `meta` may be NULL. */
bool s2di_read_aseprite_meta(s2di_loader *load, const json_t *meta, size_t first_frame, size_t frame_count);

/* The sprite whose title a tag's or slice's name starts with, as in "hero_walk". SIZE_MAX if there is none. */
size_t s2di_sprite_named_by(const s2di_timeline *timeline, const char *name);

/* The first of the strip's frames whose number is at least this, or the end of the strip. */
size_t s2di_strip_seek(const s2di_timeline *timeline, const s2di_strip *strip, size_t number);

bool s2di_read_aseprite_slices(const s2di_timeline *timeline, const json_t *slices);

#endif
