/* A path object. */
#ifndef S2DI_PATH_H
#define S2DI_PATH_H

#include "path/draw.h"

typedef struct {
    s2di_object object;
    s2di_commands commands;
    /* These hold until it changes. */
    bool has_bounds;
    s2di_bounds bounds;
    s2di_sightings sightings;
} s2di_path;

/* NULL, with a report, for a bad handle. `gc` may be NULL. */
s2di_path *s2di_path_get(s2d_context *gc, const char *call, s2d_path handle);

s2di_bounds s2di_bounds_of_path(s2di_path *path);

#endif
