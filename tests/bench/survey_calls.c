/* The CPU cost of every drawing call. */
#include <stdlib.h>

#include "bench/gl.h"
#include "bench/modes.h"
#include "bench/player.h"
#include "bench/probes.h"
#include "bench/ranking.h"
#include "bench/stage.h"
#include "support/random.h"

enum {
    SHEET_SIDE = 512,
    WARM_UP_ITEMS = 100000,
    LONGEST_FRAME_MILLISECONDS = 300,
    COPY_BYTES = 1 << 20,
    COPY_RING = 8
};

/* What the probes are set against. It is measured first, because a window's GL context cannot take turns with EGL's. */
typedef struct {
    double first_draw, next_draw, byte;
    double sdl[MAX_SCENES][SURVEY_SIZES]; /* by scene, for one item */
} references;

static scene make_inputs(const options *o, const char *name, size_t count) {
    scene_spec spec = *scene_find(name);
    spec.count = (int)count;
    if (spec.kind != SCENE_TEXT)
        spec.size = 20, spec.size_variation = 12;
    return scene_create(&spec, o->seed, o->font_path);
}

/* The fastest of these peers, by either way, for one item. */
static double time_peers(const options *o, const peer *const *peers, size_t peer_count, const char *name,
                         size_t count) {
    scene s = make_inputs(o, name, count);
    entrant e[SDL_COUNT * WAY_COUNT];
    for (size_t i = 0; i < peer_count * WAY_COUNT; i++)
        e[i] = entrant_open(peers[i / WAY_COUNT], &s, (way)(i % WAY_COUNT), false);
    race(e, peer_count * WAY_COUNT, MEASURE_CPU, o->seconds / 5);
    const entrant *best = fastest(e, peer_count * WAY_COUNT);
    for (size_t i = 0; i < peer_count * WAY_COUNT; i++)
        entrant_close(&e[i]);
    scene_destroy(&s);
    return best ? best->milliseconds / (double)count : 0;
}

static double time_byte(void) {
    void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    uint8_t *memory = must_allocate(1 + COPY_RING, COPY_BYTES);
    memset(memory, 1, COPY_BYTES);
    double samples[COPY_RING * 16];
    for (size_t i = 0; i < LENGTH_OF(samples); i++) {
        const double start = now_milliseconds();
        copy(memory + (1 + i % COPY_RING) * COPY_BYTES, memory, COPY_BYTES);
        samples[i] = now_milliseconds() - start;
    }
    free(memory);
    return median(samples, LENGTH_OF(samples)) / COPY_BYTES;
}

static void measure_references(const options *o, references *out) {
    const peer *const raw = &gl_peer;
    const peer *const sdls[SDL_COUNT] = {load_sdl(o, 0), load_sdl(o, 1)};
    out->first_draw = time_peers(o, &raw, 1, "sprites", 1);
    out->next_draw = time_peers(o, &raw, 1, "uniform", 1000);
    out->byte = time_byte();
    for (const probe *p = probes; p < probes + probe_count; p++) {
        const scene_spec *spec = scene_find(p->inputs);
        double *times = out->sdl[spec - scene_specs];
        if (!p->like_sdl || !is_chosen(o, p->name) || times[0] > 0)
            continue;
        /* SDL holds a whole frame's vertices, gigabytes for a million circles: it gets its cost at the scene's size. */
        for (int step = 0; survey_size(o, step); step++)
            times[step] =
                time_peers(o, sdls, SDL_COUNT, p->inputs, (size_t)fmin((double)survey_size(o, step), spec->count));
    }
}

/* It strays by about as much as its points are apart, so it is as jagged at any count. */
static s2d_vec2 *make_star(size_t count, uint64_t seed) {
    random_source random = {seed};
    s2d_vec2 *points = must_allocate(count, sizeof *points);
    const float stray = fminf(100, 4000 / (float)count);
    for (size_t i = 0; i < count; i++) {
        const double angle = FULL_TURN * (double)i / (double)count;
        const double radius = 250 + random_between(&random, -stray, stray);
        points[i] = (s2d_vec2){(float)(SCREEN_WIDTH / 2.0 + radius * cos(angle)),
                               (float)(SCREEN_HEIGHT / 2.0 + radius * sin(angle))};
    }
    return points;
}

static props make_props(s2d_context *gc, const options *o) {
    const s2d_texture page = s2d_texture_create(gc, &(s2d_texture_desc){.width = SHEET_SIDE, .height = SHEET_SIDE});
    props p = {
        .gc = gc,
        .font = s2d_font_load(gc, o->font_path),
        .params_effect = make_params_effect(gc),
        .uniform_effect = make_uniform_effect(gc),
        .target = s2d_texture_create(gc, &(s2d_texture_desc){.width = 64, .height = 64, .render_target = true}),
        .sheet = s2d_sheet_from_grid(gc, page, &(s2d_grid_desc){.frame_width = 32, .frame_height = 32}),
        .list = s2d_sprite_list_create(gc, S2D_SORT_Y),
        .pixel_art = s2d_texture_create(gc, &(s2d_texture_desc){32, 32, .filter = S2D_FILTER_PIXEL_ART}),
        .copy = s2d_texture_create(gc, &(s2d_texture_desc){1, 1, .render_target = true}),
        .path = s2d_path_create(gc),
        .icon = s2d_path_create(gc),
    };
#define PLAIN "vec4 effect(vec4 color, vec2 uv) { return s2d_texel(uv) * color; }"
    p.padded_effect =
        s2d_effect_create(gc, s2d_program_create(gc, &(s2d_program_desc){.effect_source = PLAIN, .padding = 2}));
    p.displacing_effect = s2d_effect_create(
        gc, s2d_program_create(
                gc, &(s2d_program_desc){.effect_source = PLAIN "vec2 displace(vec2 at, vec2 uv) { return at + uv; }"}));
#undef PLAIN
    p.animation = s2d_sheet_add_animation(gc, p.sheet, NULL);
    p.label = s2d_paragraph_create(gc, (s2d_span[]){{.text = "Damage:"}, {"000000000/sec", .color = S2D_RED}}, 2,
                                   &(s2d_text_style){.font = p.font, .size = 12});
    s2d_path_add_svg(gc, p.icon, ICON);
    return p;
}

static double time_frame(stage st, const probe *what, props *p) {
    stage_begin_frame(st);
    if (st.window) { /* a swap empties the caches, and the references are timed warm */
        what->draw(p);
        p->frame++;
        s2d_end_frame(st.gc);
        s2d_begin_frame(st.gc, SCREEN_WIDTH, SCREEN_HEIGHT, 1);
    }
    const stopwatch watch = stopwatch_start();
    s2d_clear(st.gc, BACKGROUND);
    what->draw(p);
    s2d_flush(st.gc);
    const double time = stopwatch_read(watch);
    stage_end_frame(st);
    glFinish();
    p->frame++;
    return time;
}

static finding run_probe(const options *o, stage st, props p, const probe *what, size_t count, const references *refs) {
    scene inputs = make_inputs(o, what->inputs, count);
    p.scene = &inputs;
    p.count = count;
    p.sprites = load_sprites(st.gc, &inputs);
    p.points = make_star(count, o->seed);
    p.params = must_allocate(count, sizeof *p.params);
    for (size_t i = 0; i < count; i++)
        p.params[i] = (s2d_vec4){p.points[i].x, p.points[i].y, 1, 1};

    double *samples = must_allocate(MAX_SURVEY_SAMPLES, sizeof *samples);
    size_t taken = 0;
    time_frame(st, what, &p);
    for (const double started = now_milliseconds(); wants_sample(o, taken, started);)
        samples[taken++] = time_frame(st, what, &p);

    const s2d_stats stats = s2d_get_stats(st.gc);
    const double made = (double)stats.vertices * sizeof(s2d_sprite_vertex) + (stats.indices - 6.0 * stats.quads) * 4;
    const double bytes = fmax(made, (double)(count * sizeof(s2d_vec2)));
    finding f = {what->name, count, median(samples, taken),
                 .floor = refs->first_draw + refs->next_draw * fmax(stats.draw_calls - 1.0, 0) + refs->byte * bytes};
    snprintf(f.note, sizeof f.note, "%u vertices, %u draws", stats.vertices, stats.draw_calls);

    s2d_mesh_destroy(st.gc, p.mesh);
    s2d_paragraph_destroy(st.gc, p.paragraph);
    s2d_particles_destroy(st.gc, p.particles);
    free(samples);
    free(p.sprites);
    free(p.points);
    free(p.params);
    scene_destroy(&inputs);
    return f;
}

bool survey_calls(const options *o) {
    references refs = {0};
    if (!o->alone)
        measure_references(o, &refs);
    const stage st = stage_open(&(s2d_context_desc){0}, o->in_window);
    if (!st.gc)
        return false;
    props shared = make_props(st.gc, o);
    shared.serial = &(uint32_t){1000000};
    run_probe(&(options){0}, st, shared, probes, WARM_UP_ITEMS, &refs); /* touches every page of the buffers */
    ranking *r = must_allocate(1, sizeof *r);
    for (const probe *p = probes; p < probes + probe_count; p++) {
        finding last = {0};
        for (int step = 0; is_chosen(o, p->name) && survey_size(o, step) && last.count < p->max_count; step++) {
            size_t count = survey_size(o, step) < p->max_count ? survey_size(o, step) : p->max_count;
            while (count > 10 * last.count &&
                   last.ours * (double)count > LONGEST_FRAME_MILLISECONDS * (double)last.count)
                count /= 10;
            last = run_probe(o, st, shared, p, count, &refs);
            last.sdl = p->like_sdl ? refs.sdl[scene_find(p->inputs) - scene_specs][step] * (double)count : 0;
            ranking_add(r, last);
        }
    }
    printf("\n## Survey: the CPU cost of drawing calls\n\n");
    print_renderer();
    printf("The floor is a raw GL clear, a raw draw for each of ours, and a memcpy of the vertices and indices made,\n"
           "or of a point for each item if that is more. "
           "SDL is its fastest way to draw as many of the nearest thing that it has.\n");
    ranking_print(r, o);
    const bool passed = s2d_take_error(st.gc).code == S2D_OK;
    free(r);
    stage_close(st);
    return passed;
}
