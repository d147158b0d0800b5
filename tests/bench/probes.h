/* Every public drawing call, as a probe that the survey can time on any number of items. */
#ifndef S2D_BENCH_PROBES_H
#define S2D_BENCH_PROBES_H

#include "bench/scene.h"

#define ICON "M12 21l-1.5-1.3C5.4 15 2 12 2 8.5A5.4 5.4 0 0 1 12 5a5.4 5.4 0 0 1 10 3.5c0 3.5-3.4 6.5-8.5 11.2z"

/* What the probes draw with. */
typedef struct {
    s2d_context *gc;
    size_t count;
    s2d_sprite *sprites;
    s2d_vec2 *points; /* a jagged star of `count` points */
    s2d_vec4 *params;
    uint32_t frame;
    uint32_t *serial; /* runs on through all probes, so that no changing string finds itself in a cache */
    const scene *scene;
    s2d_font font;
    s2d_effect params_effect, uniform_effect;
    s2d_texture target;
    s2d_sheet sheet;
    s2d_texture pixel_art, copy;
    s2d_animation animation;
    s2d_effect padded_effect, displacing_effect;
    s2d_path path, icon;
    s2d_paragraph paragraph, label;
    s2d_sprite_list list;
    s2d_mesh mesh;
    s2d_particles particles;
    s2d_emitter emitter;
} props;

typedef struct {
    const char *name;
    const char *inputs; /* the scene that its items are like */
    bool like_sdl;      /* SDL's drawing of that scene does the same job */
    size_t max_count;
    void (*draw)(props *p);
} probe;

extern const probe probes[];
extern const size_t probe_count;

#endif
