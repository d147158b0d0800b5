#include "bench/race.h"

#include <dlfcn.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <time.h>

#define EGL_NO_X11
#include <EGL/egl.h>

#include "bench/gl.h"

enum { MIN_ROUNDS = 5, ATTEMPTS = 3, TURN_MILLISECONDS = 8, TURN_FRAMES = 64, MAX_SAMPLES = 1 << 16 };

bool is_chosen(const options *o, const char *name) {
    for (int i = 0; i < o->name_count; i++)
        if (fnmatch(o->names[i], name, 0) == 0)
            return true;
    return o->name_count == 0;
}

const peer *load_sdl(const options *o, int which) {
    if (o->alone)
        return NULL;
    char path[MAX_PATH_BYTES + 32];
    snprintf(path, sizeof path, "%s/bench_sdl%d.so", o->folder, 2 + which);
    void *module = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!module)
        fprintf(stderr, "Skipping SDL%d: %s\n", 2 + which, dlerror());
    return module ? dlsym(module, "sdl_peer") : NULL;
}

static double milliseconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double now_milliseconds(void) {
    return milliseconds_on(CLOCK_MONOTONIC);
}

/* The thread's clock is slow to read, so it is read outside the other, and wins only after an interruption. */
stopwatch stopwatch_start(void) {
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    const bool no_op = renderer && strcmp(renderer, "NOOP") == 0;
    const double thread = no_op ? milliseconds_on(CLOCK_THREAD_CPUTIME_ID) : -INFINITY;
    return (stopwatch){now_milliseconds(), thread};
}

double stopwatch_read(stopwatch started) {
    const double wall = now_milliseconds() - started.wall;
    return fmin(wall, milliseconds_on(CLOCK_THREAD_CPUTIME_ID) - started.thread);
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *samples, size_t count) {
    qsort(samples, count, sizeof *samples, compare_doubles);
    return (samples[(count - 1) / 2] + samples[count / 2]) / 2;
}

void print_renderer(void) {
    printf("Renderer: %s; OpenGL %s.\n", (const char *)glGetString(GL_RENDERER), (const char *)glGetString(GL_VERSION));
}

entrant entrant_open(const peer *who, const scene *s, way how, bool in_window) {
    entrant e = {.peer = who, .scene = s};
    if (who && who->plays(&s->spec, how))
        e.job = who->open(s, how, in_window);
    e.renderer = e.job ? (const char *)glGetString(GL_RENDERER) : NULL;
    e.display = eglGetCurrentDisplay();
    e.surface = eglGetCurrentSurface(EGL_DRAW);
    e.context = eglGetCurrentContext();
    return e;
}

/* SDL believes that the context it last made current still is. */
static void make_current(const entrant *e) {
    if (e->context != eglGetCurrentContext())
        eglMakeCurrent(e->display, e->surface, e->surface, e->context);
}

void entrant_close(entrant *e) {
    if (!e->job)
        return;
    make_current(e);
    e->peer->close(e->job);
    e->job = NULL;
}

double entrant_draw(entrant *e, measure what) {
    make_current(e);
    const stopwatch watch = stopwatch_start();
    e->peer->draw(e->job, e->frame++);
    if (what != MEASURE_CPU)
        glFinish();
    const double time = stopwatch_read(watch);
    glFinish();
    return time;
}

void race(entrant *entrants, size_t count, measure what, double seconds) {
    struct {
        double times[MAX_SAMPLES];
        size_t count;
    } *samples = must_allocate(count, sizeof *samples);
    for (size_t i = 0; i < count; i++)
        if (entrants[i].job && entrants[i].frame == 0)
            entrant_draw(&entrants[i], what);
    const double end = now_milliseconds() + seconds * 1e3;
    for (size_t round = 0; round < MIN_ROUNDS || now_milliseconds() < end; round++)
        for (size_t turn = 0; turn < count; turn++) {
            const size_t i = (round + turn) % count;
            const double turn_end = now_milliseconds() + TURN_MILLISECONDS;
            for (int frame = 0; entrants[i].job && frame < TURN_FRAMES && now_milliseconds() < turn_end; frame++)
                samples[i].times[samples[i].count++ % MAX_SAMPLES] = entrant_draw(&entrants[i], what);
        }
    for (size_t i = 0; i < count; i++)
        if (samples[i].count)
            entrants[i].milliseconds =
                median(samples[i].times, samples[i].count < MAX_SAMPLES ? samples[i].count : MAX_SAMPLES);
    free(samples);
}

bool race_soundly(entrant *entrants, size_t count, measure what, double seconds) {
    double *measured = must_allocate(count, sizeof *measured);
    bool sound = false;
    for (int attempt = 1; attempt <= ATTEMPTS && !sound; attempt++) {
        race(entrants, count, what, seconds * attempt);
        for (size_t i = 0; i < count; i++)
            measured[i] = entrants[i].milliseconds;
        if (what == MEASURE_CPU)
            race(entrants, count, MEASURE_FRAME, seconds * attempt);
        sound = true;
        for (size_t i = 0; i < count; i++) {
            if (!fits_in_frame(measured[i], entrants[i].milliseconds)) {
                fprintf(stderr, "%s: %g ms of CPU in a frame of %g ms. Use a quieter machine, or more --seconds.\n",
                        entrants[i].scene->spec.name, measured[i], entrants[i].milliseconds);
                sound = false;
            }
            entrants[i].milliseconds = measured[i];
        }
    }
    free(measured);
    return sound;
}

const entrant *fastest(const entrant *entrants, size_t count) {
    const entrant *best = NULL;
    for (const entrant *e = entrants; e < entrants + count; e++)
        if (e->milliseconds > 0 && (!best || e->milliseconds < best->milliseconds))
            best = e;
    return best;
}

bool entrant_capture(entrant *e, s2d_color *pixels, uint32_t *triangles) {
    entrant_draw(e, MEASURE_FRAME); /* a first frame may also draw into caches */
    GLuint query = 0;
    glGenQueries(1, &query);
    glBeginQuery(GL_PRIMITIVES_GENERATED, query);
    entrant_draw(e, MEASURE_FRAME);
    glEndQuery(GL_PRIMITIVES_GENERATED);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, triangles);
    glDeleteQueries(1, &query);
    return e->peer->read(e->job, pixels);
}
