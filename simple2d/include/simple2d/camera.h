/* A camera: which part of the world the current viewport shows. It is a plain value, and zero is a working camera. */
#ifndef S2D_CAMERA_H
#define S2D_CAMERA_H

#include <simple2d/types.h>

/* What to do when the viewport is not the shape of the camera's `size`. */
typedef enum {
    S2D_FIT_EXPAND,    /* show all of it, and more of the world beside it */
    S2D_FIT_LETTERBOX, /* show all of it, and clip away the rest */
    S2D_FIT_CROP,      /* fill the viewport, and lose two of its sides */
    S2D_FIT_STRETCH,   /* fill the viewport, and distort it */
} s2d_fit;

typedef struct {
    s2d_vec2 position; /* the world point in the middle of the view */
    float zoom;        /* 2 shows things twice as large; 0 means 1 */
    float rotation;    /* of the camera, from the world's x axis towards its y axis */
    /* How much of the world to show at zoom 1. A side of 0 is left to the viewport's shape. With both 0, a world unit
     * is a viewport unit. */
    s2d_vec2 size;
    s2d_fit fit;
    bool y_up; /* this mirrors all drawing, so give sprites a negative height to keep them upright */
    /* A world unit becomes a whole number of device pixels, or a whole fraction of one, and the world's origin falls
     * on a pixel corner. */
    bool pixel_perfect;
} s2d_camera;

/* A camera that shows this rectangle of the world. */
S2D_API s2d_camera s2d_camera_of(s2d_rect world);

/* Between these two, drawing is in world units: the push replaces the transform and calls s2d_set_world. They nest
 * with clips and viewports, and flush only for a letterbox, or under an effect that reads the world position.
 * Errors: S2D_ERROR_ARGUMENT (a value that is not finite, a negative zoom or size, an unknown fit), S2D_ERROR_LIMIT
 * (128 deep), S2D_ERROR_STATE (pops out of order; while recording a mesh). The pop of a failed push does nothing. */
S2D_API void s2d_push_camera(s2d_context *gc, const s2d_camera *camera);
S2D_API void s2d_pop_camera(s2d_context *gc);

/* The calls below measure against the current viewport, or between frames against the last frame, so the camera need
 * not be pushed. None flushes. Errors: S2D_ERROR_ARGUMENT, as above; the result is then zero. */

S2D_API s2d_vec2 s2d_screen_to_world(s2d_context *gc, const s2d_camera *camera, s2d_vec2 point);
S2D_API s2d_vec2 s2d_world_to_screen(s2d_context *gc, const s2d_camera *camera, s2d_vec2 point);

/* The smallest upright rectangle of the world that holds all that the camera shows. */
S2D_API s2d_rect s2d_camera_bounds(s2d_context *gc, const s2d_camera *camera);

/* One frame's input for the pan-and-zoom controller, in viewport units. */
typedef struct {
    s2d_vec2 pointer;
    s2d_vec2 drag;            /* how far the pointer moved while it held the world; the world follows it */
    s2d_vec2 pan;             /* how far to move the view, such as the arrow keys times a speed and the frame's time */
    float wheel;              /* notches; positive zooms in on the pointer */
    float turn;               /* radians to add to the rotation, about the pointer */
    float zoom_step;          /* for each notch: 1.2 by default */
    float min_zoom, max_zoom; /* 1/64 and 64 by default */
} s2d_camera_input;

/* Moves the camera. The world point under the pointer stays under it. On an error the camera is left as it was. */
S2D_API void s2d_camera_control(s2d_context *gc, s2d_camera *camera, const s2d_camera_input *input);

#endif
