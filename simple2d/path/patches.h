/* Drawing filtered coverage: into a mesh, or from the cache that a path fills when it is drawn again and again. */
#ifndef S2DI_PATH_PATCHES_H
#define S2DI_PATH_PATCHES_H

#include "path/paint.h"

/* One way of drawing a path: all that its coverage depends on, but for where it is. */
typedef struct {
    double linear[4];
    uint64_t style; /* a hash of the rule or the pen */
} s2di_appearance;

typedef struct {
    s2di_appearance appearance;
    uint64_t first_frame, last_frame;
    uint32_t draws;
    s2di_point offset; /* the transform's translation when it was first drawn, or cached */
    bool has_moved;    /* by part of a pixel */
    bool is_refused;

    uint64_t generation; /* the rest holds while this is the cache's */
    uint32_t first_patch, patch_count, bytes;
    int density;
    s2di_point origin;
    s2di_bounds bounds;
} s2di_sighting;

enum { S2DI_MOST_SIGHTINGS = 4, S2DI_LARGEST_CACHED = 4096 };

/* What a path remembers until it changes. */
typedef struct {
    s2di_sighting items[S2DI_MOST_SIGHTINGS];
    size_t count;
} s2di_sightings;

/* For a shape whose vertices will move. */
void s2di_draw_patches(s2di_workspace *work, const s2di_outline *outline, s2di_rule rule, const s2di_paint *paint);

/* Notes that the path is drawn this way now, under the current transform. */
s2di_sighting *s2di_note_sighting(s2di_workspace *work, s2di_sightings *sightings, uint64_t style);

/* False if the cache does not have it. */
bool s2di_draw_cached(s2di_workspace *work, s2di_sighting *sighting, s2di_paint *paint);

/* Whether it has been drawn often enough, and there may be room. */
bool s2di_is_worth_caching(const s2di_workspace *work, const s2di_sighting *sighting);

/* `outline` is all of the shape, in device pixels. It may be turned down. */
void s2di_cache_outline(s2di_workspace *work, s2di_sighting *sighting, const s2di_outline *outline, s2di_rule rule);

#endif
