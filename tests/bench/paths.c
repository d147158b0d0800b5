/* Paths, beside Cairo: bench_paths [cpu|frame] [SCENE] [TIGER.svg]
 *
 * `cpu` is this thread's time on Mesa's no-op driver. `frame` lasts until the pixels can be read, on whichever driver
 * EGL finds. Cairo's time always includes its pixels. Each figure is a median. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "art/art.h"
#include "support/random.h"

enum { WIDTH = 1280, HEIGHT = 900, ICONS = 500, POINTS = 1000000, WALK_POINTS = 200000, MOST_RUNS = 201 };

/* Drawings, and a path for each of their parts. */
typedef struct {
    art drawings[ICONS];
    s2d_path *paths[ICONS];
    size_t count;
    float scale, spacing;
    s2d_vec2 origin;
} gallery;

typedef struct {
    const char *name;
    gallery *shown;
    bool is_kept;
    const s2d_vec2 *points; /* a polyline, if nothing is shown */
    size_t point_count;
    uint8_t alpha;
} scene;

static s2d_context *gc;
static cairo_t *cairo;
static bool times_whole_frames;

static void add_drawing(const char *file, void *user_data) {
    gallery *to = user_data;
    if (to->count == ICONS)
        return;
    const art *drawing = &to->drawings[to->count];
    to->drawings[to->count] = load_art(file);
    s2d_path *paths = calloc(drawing->count + 1, sizeof *paths);
    for (size_t i = 0; paths && i < drawing->count; i++) {
        paths[i] = s2d_path_create(gc);
        trace_with_simple2d(gc, paths[i], &drawing->paths[i].commands);
    }
    to->paths[to->count] = paths;
    to->count += paths && drawing->count > 0;
}

static s2d_transform place_of(const gallery *shown, size_t index, int frame) {
    const size_t row = index / 32;
    return (s2d_transform){.a = shown->scale,
                           .d = shown->scale,
                           .tx =
                               shown->origin.x + (float)(index % 32) * shown->spacing + fmodf((float)frame * 0.137F, 3),
                           .ty = shown->origin.y + (float)row * shown->spacing + fmodf((float)frame * 0.071F, 3)};
}

static void draw_ours(const scene *s, int frame) {
    static s2d_path scratch;
    if (scratch.id == 0)
        scratch = s2d_path_create(gc);
    s2d_begin_frame(gc, WIDTH, HEIGHT, 1);
    s2d_clear(gc, S2D_WHITE);
    for (size_t i = 0; s->shown && i < s->shown->count; i++) {
        const art *drawing = &s->shown->drawings[i];
        s2d_set_transform(gc, place_of(s->shown, i, frame));
        for (size_t k = 0; k < drawing->count; k++) {
            if (!s->is_kept) {
                s2d_path_clear(gc, scratch);
                trace_with_simple2d(gc, scratch, &drawing->paths[k].commands);
            }
            paint_with_simple2d(gc, s->is_kept ? s->shown->paths[i][k] : scratch, &drawing->paths[k]);
        }
    }
    if (!s->shown)
        s2d_stroke_polyline(gc, s->points, s->point_count, &(s2d_stroke){.width = 1, .color = {0, 0, 200, s->alpha}});
    s2d_color pixel;
    if (times_whole_frames)
        s2d_read_pixels(gc, 0, 0, 1, 1, &pixel);
    s2d_end_frame(gc);
}

static void draw_cairo(const scene *s, int frame) {
    for (size_t i = 0; i < s->shown->count; i++) {
        const s2di_affine t = s2di_affine_of(place_of(s->shown, i, frame));
        cairo_set_matrix(cairo, &(cairo_matrix_t){t.a, t.b, t.c, t.d, t.tx, t.ty});
        paint_with_cairo(cairo, &s->shown->drawings[i]);
    }
}

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(times_whole_frames ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_time(void (*draw)(const scene *s, int frame), const scene *s) {
    const int warm_up = 4;
    double times[MOST_RUNS];
    size_t runs = 0;
    for (int frame = 0; frame < warm_up; frame++)
        draw(s, frame);
    for (double total = 0; runs < MOST_RUNS && (total < 500 || runs < 5); total += times[runs++]) {
        const double start = milliseconds();
        draw(s, warm_up + (int)runs);
        times[runs] = milliseconds() - start;
    }
    qsort(times, runs, sizeof *times, compare);
    return times[runs / 2];
}

static void make_lines(s2d_vec2 *series, s2d_vec2 *walk) {
    random_source random = {1};
    for (int i = 0; i < POINTS; i++) {
        const float x = (float)i * WIDTH / POINTS;
        series[i] = (s2d_vec2){x, 450 + 200 * sinf(x / 90) + random_between(&random, -100, 100)};
    }
    s2d_vec2 at = {640, 450};
    for (int i = 0; i < WALK_POINTS; i++) {
        at.x += random_between(&random, -1.5F, 1.5F);
        at.y += random_between(&random, -1.5F, 1.5F);
        walk[i] = at;
    }
}

int main(int argc, char **argv) {
    static gallery tiger = {.scale = 1.7F, .origin = {330, 290}};
    static gallery icons = {.scale = 2, .spacing = 36, .origin = {4, 4}};
    static s2d_vec2 series[POINTS];
    static s2d_vec2 walk[WALK_POINTS];
    times_whole_frames = argc > 1 && strcmp(argv[1], "frame") == 0;
    if (!times_whole_frames)
        setenv("GALLIUM_NOOP", "1", 1);
    gc = s2d_context_create_headless(NULL);
    if (!gc)
        return 1;
    cairo = cairo_create(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT));
    add_drawing(argc > 3 ? argv[3] : BENCH_TIGER, &tiger);
    visit_icons(add_drawing, &icons);
    make_lines(series, walk);
    const scene scenes[] = {{"tiger", &tiger, .is_kept = false},
                            {"icons", &icons, .is_kept = false},
                            {"tiger-kept", &tiger, .is_kept = true},
                            {"icons-kept", &icons, .is_kept = true},
                            {"series-opaque", .points = series, .point_count = POINTS, .alpha = 255},
                            {"series-translucent", .points = series, .point_count = POINTS, .alpha = 128},
                            {"walk", .points = walk, .point_count = WALK_POINTS, .alpha = 128}};
    printf("| Scene | Ours, ms | Vertices | Cairo, ms | Ratio |\n|---|---|---|---|---|\n");
    for (const scene *s = scenes; s < scenes + sizeof scenes / sizeof *scenes; s++) {
        if ((s->shown && s->shown->count == 0) ||
            (argc > 2 && strcmp(argv[2], "all") != 0 && strcmp(argv[2], s->name) != 0))
            continue;
        const double ours = median_time(draw_ours, s);
        printf("| %s | %.3f | %.0f |", s->name, ours, (double)s2d_get_stats(gc).vertices);
        const double theirs = s->shown ? median_time(draw_cairo, s) : 0;
        printf(s->shown ? " %.2f | %.1fx |\n" : " | |\n", theirs, theirs / ours);
    }
    return s2d_take_error(gc).code != S2D_OK;
}
