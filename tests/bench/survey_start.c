/* Creating a context and drawing its first frame, each time in a new process, and what an idle context holds. */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include <EGL/egl.h>

#include "bench/gl.h"
#include "bench/modes.h"
#include "bench/ranking.h"
#include "bench/stage.h"
#include "support/ledger.h"

enum { RUNS = 3, ITEMS = 10 };
enum { CREATE, FIRST_FRAME, BOTH, RESIDENT, FIGURES };

static double resident_megabytes(void) {
    char text[128] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    const char *resident = file && fgets(text, sizeof text, file) ? strchr(text, ' ') : NULL;
    if (file)
        fclose(file);
    return resident ? strtod(resident, NULL) * (double)sysconf(_SC_PAGESIZE) / 1e6 : 0;
}

/* `sdl` is -1 for simple2d. */
static void start_up(const options *o, int sdl, const scene *s, double figures[FIGURES]) {
    const peer *who = sdl < 0 ? &simple2d_peer : load_sdl(o, sdl);
    const double start = now_milliseconds();
    entrant e = entrant_open(who, s, WAY_CALLS, o->in_window);
    if (!e.job)
        return;
    glFinish();
    figures[CREATE] = now_milliseconds() - start;
    figures[FIRST_FRAME] = entrant_draw(&e, MEASURE_FRAME);
    figures[BOTH] = figures[CREATE] + figures[FIRST_FRAME];
    figures[RESIDENT] = resident_megabytes();
}

static void measure_start(const options *o, int sdl, const scene *s, double medians[FIGURES]) {
    double samples[FIGURES][RUNS];
    for (int run = 0; run < RUNS; run++) {
        double figures[FIGURES] = {0};
        int ends[2];
        if (pipe(ends) == 0) {
            const pid_t child = fork();
            if (child == 0) {
                start_up(o, sdl, s, figures);
                _exit(write(ends[1], figures, sizeof figures) < 0);
            }
            close(ends[1]);
            if (read(ends[0], figures, sizeof figures) != sizeof figures)
                fprintf(stderr, "Starting %s gave no result.\n", s->spec.name);
            close(ends[0]);
            waitpid(child, NULL, 0);
        }
        for (int i = 0; i < FIGURES; i++)
            samples[i][run] = figures[i];
    }
    for (int i = 0; i < FIGURES; i++)
        medians[i] = median(samples[i], RUNS);
}

static void add_scene(const options *o, const char *name, ranking *r) {
    scene_spec spec = *scene_find(name);
    spec.count = ITEMS;
    scene s = scene_create(&spec, o->seed, o->font_path);
    double ours[FIGURES];
    double best[FIGURES] = {0};
    measure_start(o, -1, &s, ours);
    for (int sdl = 0; sdl < SDL_COUNT; sdl++) {
        double theirs[FIGURES];
        measure_start(o, sdl, &s, theirs);
        for (int i = 0; i < FIGURES; i++)
            if (theirs[i] > 0 && (best[i] == 0 || theirs[i] < best[i]))
                best[i] = theirs[i];
    }
    ranking_add(r, (finding){name, ITEMS, ours[CREATE], 0, best[CREATE], "context and resources"});
    ranking_add(r, (finding){name, ITEMS, ours[FIRST_FRAME], 0, best[FIRST_FRAME], "first frame"});
    finding both = {name, ITEMS, ours[BOTH], .sdl = best[BOTH]};
    snprintf(both.note, sizeof both.note, "both; then %.0f MB resident, SDL %.0f", ours[RESIDENT], best[RESIDENT]);
    ranking_add(r, both);
    scene_destroy(&s);
}

/* The first context also loads the driver, so it is the second that shows what one costs. */
static bool print_idle_memory(const options *o) {
    memory_ledger heap = {0};
    const stage first = stage_open(&(s2d_context_desc){0}, o->in_window);
    const double before = resident_megabytes();
    const stage second = stage_open(&(s2d_context_desc){.allocator = ledger_allocator(&heap)}, o->in_window);
    if (!first.gc || !second.gc)
        return false;
    print_renderer();
    printf(
        "An idle context holds %.2f MB through its allocator (target: under 16), and adds %.1f MB of resident memory "
        "with the driver's share.\n",
        (double)heap.live_bytes / 1e6, resident_megabytes() - before);
    stage_close(second);
    stage_close(first);
    return true;
}

/* Only a context on its caller's GL is restored by a call. Creating it is the floor. */
static bool add_restoration(const options *o, ranking *r) {
    const stage host = stage_open(&(s2d_context_desc){0}, o->in_window);
    double created[RUNS];
    double restored[RUNS];
    bool passed = host.gc != NULL;
    for (int run = 0; passed && run < RUNS; run++) {
        const double start = now_milliseconds();
        s2d_context *gc = s2d_context_create(&(s2d_context_desc){.get_proc_address = eglGetProcAddress});
        created[run] = now_milliseconds() - start;
        passed = s2d_context_restore(gc);
        restored[run] = now_milliseconds() - start - created[run];
        s2d_context_destroy(gc);
    }
    if (passed)
        ranking_add(r, (finding){"context_restore", 1, median(restored, RUNS), median(created, RUNS), 0,
                                 "floor: s2d_context_create"});
    stage_close(host);
    return passed;
}

bool survey_start(const options *o) {
    static const char *const names[] = {"sprites", "textures16", "sheet", "circles", "ui", "text-repeated"};
    ranking *r = must_allocate(1, sizeof *r);
    for (size_t i = 0; i < LENGTH_OF(names); i++)
        if (is_chosen(o, names[i]))
            add_scene(o, names[i], r);
    printf("\n## Survey: starting up\n\n");
    const bool passed = print_idle_memory(o) && (!is_chosen(o, "context_restore") || add_restoration(o, r));
    printf("The driver's shader cache is left on: MESA_SHADER_CACHE_DISABLE=true shows a first run.\n");
    ranking_print(r, o);
    free(r);
    return passed;
}
