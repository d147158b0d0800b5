/* Runs the scenes, and prints their tables. */
#include <stdlib.h>

#include "bench/game_player.h"
#include "bench/modes.h"
#include "bench/stage.h"

enum { OURS = 0, SDLS = WAY_COUNT, FLOOR = SDLS + SDL_COUNT * WAY_COUNT, BASELINE, ENTRANTS = BASELINE + WAY_COUNT };

static const char *const entrant_names[ENTRANTS] = {
    "calls",         "bulk",   "SDL2 copy",      "SDL2 geometry", "SDL3 copy",
    "SDL3 geometry", "raw GL", "baseline calls", "baseline bulk",
};

/* How far two pictures' sums over blocks of this size are apart, as a share of how far the first is from blank. */
static double picture_distance(const s2d_color *ours, const s2d_color *theirs, int block) {
    double difference = 0;
    double ink = 0;
    for (int top = 0; top < SCREEN_HEIGHT; top += block)
        for (int left = 0; left < SCREEN_WIDTH; left += block) {
            int red = 0;
            int green = 0;
            int blue = 0;
            for (int y = top; y < top + block; y++)
                for (int at = y * SCREEN_WIDTH + left; at < y * SCREEN_WIDTH + left + block; at++) {
                    const s2d_color a = ours[at];
                    red += a.r - theirs[at].r, green += a.g - theirs[at].g, blue += a.b - theirs[at].b;
                    ink += abs(a.r - BACKGROUND.r) + abs(a.g - BACKGROUND.g) + abs(a.b - BACKGROUND.b);
                }
            difference += abs(red) + abs(green) + abs(blue);
        }
    return ink > 0 ? difference / ink : INFINITY;
}

/* Sprites must agree pixel by pixel, with two triangles for each. Peers treat the edges of shapes and glyphs in their
 * own ways, so those are compared in blocks; particles are not where a peer's sprites are, so only their triangles
 * count.
 */
typedef struct {
    int block;
    double limit;
    bool by_triangles;
} comparison;

static comparison comparison_for(scene_kind kind) {
    switch (kind) {
    case SCENE_PARTICLES:
        return (comparison){0, 0.03, true};
    case SCENE_GAME:
    case SCENE_TEXT:
        return (comparison){40, 0.06, false};
    case SCENE_CIRCLES:
    case SCENE_POLYLINE:
    case SCENE_POLYGON:
        return (comparison){8, 0.05, kind == SCENE_CIRCLES};
    default:
        return (comparison){1, 0.02, true};
    }
}

/* Some baselines only set a cost, with another picture or none. */
static bool draws_the_same(const entrant *e, const scene_spec *spec) {
    const bool another_picture = spec->kind == SCENE_APPEND || spec->kind == SCENE_TEXT || spec->roughness > 0;
    return e->job && (!another_picture || (e->scene->spec.kind == spec->kind && e->scene->spec.count == spec->count));
}

static void save_picture(const options *o, const char *scene_name, const char *who, s2d_color *pixels) {
    char path[MAX_PATH_BYTES];
    snprintf(path, sizeof path, "%s/%s %s.png", o->picture_folder, scene_name, who);
    for (int i = 0; i < SCREEN_PIXELS; i++)
        pixels[i].a = 255;
    s2d_context *gc = s2d_context_create_headless(NULL);
    s2d_image_save_png(gc, &(s2d_image){SCREEN_WIDTH, SCREEN_HEIGHT, pixels}, path);
    s2d_context_destroy(gc);
}

/* The greatest distance of any entrant from our picture. */
static double compare_pictures(const options *o, const scene_spec *spec, entrant entrants[ENTRANTS]) {
    const comparison by = comparison_for(spec->kind);
    s2d_color *ours = must_allocate(SCREEN_PIXELS, 2 * sizeof *ours);
    s2d_color *pixels = ours;
    double visible = 0;
    for (size_t i = 0; i < entrants->scene->count; i++)
        visible += entity_is_visible(&entrants->scene->entities[i]);
    double worst = 0;
    for (int i = 0; i < ENTRANTS; i++) {
        if (!draws_the_same(&entrants[i], spec))
            continue;
        uint32_t triangles = 0;
        double distance = entrant_capture(&entrants[i], pixels, &triangles) ? 0 : INFINITY;
        if (by.block)
            distance = fmax(distance, picture_distance(ours, pixels, by.block));
        if (by.by_triangles)
            distance = fmax(distance, 1 - triangles / (2 * visible));
        if (distance > by.limit)
            fprintf(stderr, "%s: %s is %.1f%% from our picture, with %u triangles for %.0f items. Look with --save.\n",
                    spec->name, entrant_names[i], distance * 100, triangles, visible);
        if (o->picture_folder)
            save_picture(o, spec->name, entrant_names[i], pixels);
        worst = fmax(worst, distance);
        pixels = ours + SCREEN_PIXELS;
    }
    free(ours);
    return worst;
}

static void print_time(const entrant *e) {
    if (e && e->milliseconds > 0)
        printf(" %.*f |", e->milliseconds < 0.01 ? 5 : e->milliseconds < 10 ? 3 : 1, e->milliseconds);
    else
        printf(" |");
}

/* A ratio of two times, and the target that it should reach or stay under. */
static void print_ratio(const entrant *above, const entrant *below, float target, bool at_most) {
    if (above && below && above->milliseconds > 0 && below->milliseconds > 0) {
        const double ratio = above->milliseconds / below->milliseconds;
        printf(" %.*fx", ratio < 0.1 ? 4 : ratio < 10 ? 2 : 1, ratio);
        if (target > 0)
            printf(" (%s%g%s)", at_most ? "≤" : "≥", target,
                   (at_most ? ratio <= target : ratio >= target) ? "" : ", **missed**");
    }
    printf(" |");
}

static void print_peer_row(const scene_spec *spec, const entrant e[ENTRANTS], measure what) {
    const bool cpu = what == MEASURE_CPU;
    const entrant *sdl = fastest(&e[SDLS], FLOOR - SDLS);
    for (int i = 0; i <= FLOOR; i++)
        print_time(&e[i]);
    printf(" %s |", sdl ? entrant_names[sdl - e] : "");
    print_ratio(sdl, &e[WAY_CALLS], cpu ? spec->calls_speedup : spec->frame_speedup, false);
    print_ratio(sdl, &e[WAY_BULK], cpu ? spec->bulk_speedup : spec->frame_speedup, false);
    /* One prebuilt draw costs the CPU next to nothing, so a ratio to it would say nothing. */
    const bool comparable =
        !cpu || spec->kind == SCENE_BLENDS || spec->kind == SCENE_UNIFORM || spec->kind == SCENE_EFFECTS;
    print_ratio(&e[e[WAY_CALLS].job ? WAY_CALLS : WAY_BULK], comparable ? &e[FLOOR] : NULL,
                cpu ? spec->cpu_floor_limit : spec->frame_floor_limit, true);
}

static void print_baseline_row(const scene_spec *spec, const entrant e[ENTRANTS], measure what) {
    printf(" %s |", spec->baseline.name);
    for (int how = 0; how < WAY_COUNT; how++) {
        print_time(&e[how]);
        print_time(&e[BASELINE + how]);
        print_ratio(&e[how], &e[BASELINE + how],
                    what == MEASURE_CPU ? spec->baseline.limit : spec->baseline.frame_limit, true);
    }
}

static void print_header(measure what, bool with_baseline) {
    const char *names = what == MEASURE_PICTURES ? "| Scene |"
                        : with_baseline
                            ? "| Scene | Baseline | Calls | Baseline's | Ratio | Bulk | Baseline's | Ratio |"
                            : "| Scene | Calls | Bulk | SDL2 copy | SDL2 geometry | SDL3 copy | SDL3 geometry | Raw GL "
                              "| Fastest SDL | SDL / calls | SDL / bulk | Ours / raw GL |";
    printf("\n%s%s\n|", names, what == MEASURE_CPU ? "" : " Pictures differ by |");
    for (const char *bar = strchr(names + (what == MEASURE_CPU), '|'); bar; bar = strchr(bar + 1, '|'))
        printf("---|");
    printf("\n");
}

/* SDL chooses its EGL device by itself, and on a machine with several it may choose another. */
static void drop_other_renderers(entrant e[ENTRANTS]) {
    const char *ours = e[e[WAY_CALLS].job ? WAY_CALLS : WAY_BULK].renderer;
    for (int i = SDLS; ours && i < FLOOR; i++)
        if (e[i].renderer && strcmp(e[i].renderer, ours) != 0) {
            fprintf(stderr, "Skipping %s, which got %s. Set SDL_HINT_EGL_DEVICE to the number of %s.\n",
                    entrant_names[i], e[i].renderer, ours);
            entrant_close(&e[i]);
        }
}

static bool run_scene(const options *o, const scene_spec *spec, measure what, const peer *const sdls[SDL_COUNT]) {
    scene_spec baseline_spec = *spec;
    baseline_spec.kind = spec->baseline.kind;
    baseline_spec.count = spec->baseline.count;
    scene main_scene = scene_create(spec, o->seed, o->font_path);
    scene baseline = scene_create(&baseline_spec, o->seed, o->font_path);
    if (spec->kind == SCENE_GAME)
        game_bake_glyphs(&main_scene);
    const bool with_peers = !o->alone && (!spec->baseline.name || what != MEASURE_CPU);

    entrant e[ENTRANTS] = {{0}};
    for (way how = WAY_CALLS; how < WAY_COUNT; how++) {
        e[OURS + how] = entrant_open(&simple2d_peer, &main_scene, how, false);
        for (size_t i = 0; with_peers && i < SDL_COUNT; i++)
            e[SDLS + i * WAY_COUNT + how] = entrant_open(sdls[i], &main_scene, how, false);
        if (spec->baseline.name && !o->alone && e[OURS + how].job)
            e[BASELINE + how] = entrant_open(&simple2d_peer, &baseline, how, false);
    }
    e[FLOOR] = entrant_open(with_peers ? &gl_peer : NULL, &main_scene, WAY_BULK, false);
    drop_other_renderers(e);

    const double distance = what == MEASURE_CPU ? 0 : compare_pictures(o, spec, e);
    const bool same = distance <= comparison_for(spec->kind).limit && (e[WAY_CALLS].job || e[WAY_BULK].job);
    for (int i = SDLS; spec->baseline.name && i <= FLOOR; i++)
        entrant_close(&e[i]);
    const bool sound = what == MEASURE_PICTURES || race_soundly(e, ENTRANTS, what, o->seconds);

    printf("| %s |", spec->name);
    if (!sound)
        printf(" **refused: more CPU time than its frame** |");
    else if (what != MEASURE_PICTURES)
        (spec->baseline.name ? print_baseline_row : print_peer_row)(spec, e, what);
    if (what != MEASURE_CPU)
        printf(" %.1f%%%s |", distance * 100, same ? "" : ", **too much**");
    printf("\n");

    for (int i = 0; i < ENTRANTS; i++)
        entrant_close(&e[i]);
    scene_destroy(&main_scene);
    scene_destroy(&baseline);
    return same && sound;
}

bool run_scenes(const options *o, measure what) {
    static const char *const titles[] = {"CPU cost: milliseconds until the last call returns",
                                         "Whole frame: milliseconds from the clear to glFinish", "Pictures"};
    const stage first = stage_open(&(s2d_context_desc){0}, false);
    if (!first.gc)
        return false;
    printf("\n## %s\n\n", titles[what]);
    print_renderer();
    if (what != MEASURE_PICTURES)
        printf(
            "Medians at %dx%d. Calls: one for each item. Both of our ways are set against the fastest of SDL's four.\n",
            SCREEN_WIDTH, SCREEN_HEIGHT);
    const peer *const sdls[SDL_COUNT] = {load_sdl(o, 0), load_sdl(o, 1)};

    bool passed = true;
    const scene_spec *last = NULL;
    for (const scene_spec *spec = scene_specs; spec < scene_specs + scene_spec_count; spec++) {
        if (!is_chosen(o, spec->name))
            continue;
        if (!last || (what != MEASURE_PICTURES && !last->baseline.name != !spec->baseline.name))
            print_header(what, spec->baseline.name != NULL);
        passed &= run_scene(o, spec, what, sdls);
        last = spec;
    }
    if (!last)
        fputs("No scene has that name. See --help.\n", stderr);
    stage_close(first);
    return passed && last;
}
