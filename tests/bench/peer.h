/* One way to put a scene on the screen: simple2d, an SDL, or raw GL. */
#ifndef S2D_BENCH_PEER_H
#define S2D_BENCH_PEER_H

#include "bench/scene.h"

typedef enum { WAY_CALLS, WAY_BULK, WAY_COUNT } way;

typedef struct {
    bool (*plays)(const scene_spec *spec, way how);
    /* Makes a GL context, leaves it current, and builds all that can be built before the first frame. NULL on failure,
     * with the cause printed. */
    void *(*open)(const scene *s, way how, bool in_window);
    /* From the clear until every draw has been handed to GL. */
    void (*draw)(void *job, uint32_t frame);
    /* The last frame, top row first. False if any call has failed. */
    bool (*read)(void *job, s2d_color *pixels);
    void (*close)(void *job);
} peer;

extern const peer simple2d_peer, gl_peer;

/* SDL2 and SDL3 share their symbols' names, so each is a module of its own that exports this. */
extern const peer sdl_peer;

#endif
