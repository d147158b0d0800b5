/* Times peers against each other, and checks that they draw the same. */
#ifndef S2D_BENCH_RACE_H
#define S2D_BENCH_RACE_H

#include <stdio.h>

#include "bench/peer.h"

typedef enum {
    MEASURE_CPU,      /* until the last call returns, on Mesa with the no-op driver */
    MEASURE_FRAME,    /* from the clear to glFinish */
    MEASURE_PICTURES, /* no timing */
} measure;

enum { SDL_COUNT = 2, MAX_PATH_BYTES = 4096 };

/* What the command line asked for, and what was found beside the program. */
typedef struct {
    char **names; /* patterns for the scenes or probes to run; with none, all */
    int name_count;
    double seconds; /* for each race */
    uint64_t seed;
    bool in_window, alone; /* alone: no peers, for a clean profile */
    int count;             /* the survey's only size, or 0 */
    const char *picture_folder;
    char folder[MAX_PATH_BYTES], font_path[MAX_PATH_BYTES];
} options;

bool is_chosen(const options *o, const char *name);

/* SDL2 for 0 and SDL3 for 1. NULL if its module is absent or does not load. */
const peer *load_sdl(const options *o, int which);

typedef struct {
    const peer *peer;
    const scene *scene;
    void *job; /* NULL: it takes no part */
    const char *renderer;
    void *display, *surface, *context;
    uint32_t frame;
    double milliseconds; /* the median, or 0 */
} entrant;

/* `who` may be NULL. */
entrant entrant_open(const peer *who, const scene *s, way how, bool in_window);
void entrant_close(entrant *e);

/* Draws a frame, and returns how long it took. */
double entrant_draw(entrant *e, measure what);

/* Entrants take short turns, round after round, so that a slow spell of the machine falls on all alike. */
void race(entrant *entrants, size_t count, measure what, double seconds);

/* Whether a time can be part of a frame that took `frame_milliseconds`, within the noise of a quiet machine. */
static inline bool fits_in_frame(double milliseconds, double frame_milliseconds) {
    return milliseconds <= frame_milliseconds * 1.1;
}

/* As race, with whole frames timed again afterwards. False, with the cause printed, if in each of a few tries some
 * entrant took longer than the frame that contains it. */
bool race_soundly(entrant *entrants, size_t count, measure what, double seconds);

/* The least time among those that took part, or NULL. */
const entrant *fastest(const entrant *entrants, size_t count);

/* Draws a frame, reads it, and counts its triangles, which also shows what later items cover up. False on an error. */
bool entrant_capture(entrant *e, s2d_color *pixels, uint32_t *triangles);

double now_milliseconds(void);

typedef struct {
    double wall, thread;
} stopwatch;

/* The no-op driver never waits, so under it a stopwatch leaves out the time that other programs took. Otherwise a busy
 * machine would count against long frames more than short ones. */
stopwatch stopwatch_start(void);
double stopwatch_read(stopwatch started);

/* Sorts them. */
double median(double *samples, size_t count);

/* The current GL context's. */
void print_renderer(void);

#endif
