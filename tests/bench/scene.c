#include "bench/scene.h"

#include <stdio.h>
#include <stdlib.h>

#include "bench/game.h"
#include "support/random.h"

enum { WORLD_SCREENS = 6, PETALS = 100 };

#define LIKE_SDL .frame_speedup = 1, .frame_floor_limit = 1.1F
#define APPEND(label, vertex_layout, quads, with_indices)                                                              \
    {                                                                                                                  \
        label, SCENE_APPEND, 25000, 4, .layout = (vertex_layout), .rect_every = (vertex_layout) != LAYOUT_SPRITE,      \
                                       .quads_per_append = (quads), .indexed = (with_indices),                         \
                                       .baseline = {"memcpy", SCENE_MEMCPY, 25000, .limit = 2},                        \
    }
/* Appends of 1,000 vertices (1,002 without indices), and of 100,000 (150,000). */
#define APPENDS(label, vertex_layout)                                                                                  \
    APPEND(label "-1k", vertex_layout, 167, false), APPEND(label "-1k-indexed", vertex_layout, 250, true),             \
        APPEND(label "-big", vertex_layout, 25000, false), APPEND(label "-big-indexed", vertex_layout, 25000, true)

#define OF_SHEET .texture_size = 512, .from_sheet = true

const scene_spec scene_specs[] = {
    {"sheet", SCENE_SPRITES, 10000, 16, OF_SHEET, .calls_speedup = 5, .bulk_speedup = 7},
    {"sheet-by-parts", SCENE_SPRITES, 10000, 16, OF_SHEET, .by_parts = true, .calls_speedup = 5},
    {"animated", SCENE_ANIMATED, 10000, SHEET_CELL, OF_SHEET, .calls_speedup = 4},
    {"animated-by-frames", SCENE_ANIMATED, 10000, SHEET_CELL, OF_SHEET, .by_frames = true, .calls_speedup = 4},
    {"sorted", SCENE_SORTED, 20000, 16, OF_SHEET, .calls_speedup = 4},
    {"game", SCENE_GAME, 2000, SHEET_CELL, OF_SHEET, .texture_count = GLYPH_TEXTURE, .calls_speedup = 5},
    {"sprites", SCENE_SPRITES, 10000, 32, .calls_speedup = 4, .bulk_speedup = 5, LIKE_SDL},
    {"tiny", SCENE_SPRITES, 100000, 4, .calls_speedup = 4, .bulk_speedup = 5, LIKE_SDL},
    {"rotated", SCENE_SPRITES, 50000, 8, .rotated = true, .calls_speedup = 3, .bulk_speedup = 4, LIKE_SDL},
    {"textures16", SCENE_SPRITES, 10000, 16, .texture_count = 16, .calls_speedup = 20, .frame_speedup = 2.5F},
    {"textures256", SCENE_SPRITES, 10000, 16, .texture_count = 256, .calls_speedup = 20, .frame_speedup = 2.5F},
    {"glow", SCENE_SPRITES, 10000, 16, .odd_blend = S2D_BLEND_ADD, .calls_speedup = 15, .frame_speedup = 2.5F},
    {"circles", SCENE_CIRCLES, 5000, 16, .rect_every = 1, .calls_speedup = 15, .frame_speedup = 3},
    {"ui", SCENE_BOXES, 10000, 16, .texture_count = 4, .rect_every = 2, .calls_speedup = 30, .frame_speedup = 2},
    {"world", SCENE_SPRITES, 200000, 16, .placement = PLACE_IN_WORLD, .calls_speedup = 2, .bulk_speedup = 4,
     .frame_speedup = 1},
    {"blend-add", SCENE_BLENDS, 10000, 16, .odd_blend = S2D_BLEND_ADD, .calls_speedup = 2, .frame_speedup = 1},
    {"blend-multiply", SCENE_BLENDS, 10000, 16, .odd_blend = S2D_BLEND_MULTIPLY, .calls_speedup = 2,
     .frame_speedup = 1},
    {"large-16-slots", SCENE_SPRITES, 10000, 16, .texture_count = 16, OF_SHEET, .calls_speedup = 10},
    {"large-4-slots", SCENE_SPRITES, 10000, 16, .texture_count = 16, OF_SHEET, .texture_slots = 4, .frame_speedup = 1},
    {"nearest", SCENE_SPRITES, 10000, 16, .nearest = true},
    {"ten", SCENE_SPRITES, 10, 32, .calls_speedup = 1, .frame_speedup = 1},
    {"uniform", SCENE_UNIFORM, 10000, 16, .cpu_floor_limit = 1.3F},
    {"effects", SCENE_EFFECTS, 10000, 16, .cpu_floor_limit = 1.3F},
    {"particles", SCENE_PARTICLES, 100000, 4, .rotated = true, .bulk_speedup = 2},
    {"text-changing", SCENE_TEXT, 1000, 12, .changing = true, .calls_speedup = 4},

    {"text-repeated", SCENE_TEXT, 1000, 12,
     .baseline = {"a sprite for each glyph", SCENE_SPRITES, 1000 * LABEL_LENGTH, .limit = 1.5F}},
    {"animated-prebuilt", SCENE_ANIMATED, 10000, SHEET_CELL, OF_SHEET,
     .baseline = {"prebuilt sprites", SCENE_PREBUILT, 10000, .limit = 2.5F}},
    {"params", SCENE_PARAMS, 10000, 16, .baseline = {"plain sprites", SCENE_SPRITES, 10000, .limit = 1.5F}},
    {"effect-textures256", SCENE_PARAMS, 10000, 16, .texture_count = 256,
     .baseline = {"plain sprites", SCENE_SPRITES, 10000, .limit = 1.5F}},
    {"mesh", SCENE_MESH, 1000000, 16, .placement = PLACE_IN_GRID, OF_SHEET,
     .baseline = {"drawing afresh", SCENE_SPRITES, 1000000, .limit = 0.01F}},
    {"mesh-culled", SCENE_MESH, 1000000, 16, .placement = PLACE_IN_GRID, OF_SHEET,
     .baseline = {"a mesh of one screen", SCENE_MESH_OF_SCREEN, 1000000, .frame_limit = 2}},
    {"polyline", SCENE_POLYLINE, 100000, 2, .baseline = {"10,000 points", SCENE_POLYLINE, 10000, .limit = 15}},
    {"polygon", SCENE_POLYGON, 100000, 0, .baseline = {"10,000 points", SCENE_POLYGON, 10000, .limit = 15}},
    {"polyline-rough", SCENE_POLYLINE, 100000, 2, .roughness = 1,
     .baseline = {"10,000 points", SCENE_POLYLINE, 10000, .limit = 15}},
    {"polygon-rough", SCENE_POLYGON, 100000, 0, .roughness = 1,
     .baseline = {"10,000 points", SCENE_POLYGON, 10000, .limit = 15}},
    APPENDS("append-sprite", LAYOUT_SPRITE),
    APPENDS("append-geometry", LAYOUT_GEOMETRY),
    APPENDS("append-custom", LAYOUT_CUSTOM),
};
const size_t scene_spec_count = LENGTH_OF(scene_specs);
_Static_assert(LENGTH_OF(scene_specs) <= MAX_SCENES, "raise MAX_SCENES");

void *must_allocate(size_t count, size_t bytes_each) {
    void *memory = calloc(count ? count : 1, bytes_each);
    if (!memory) {
        fputs("Out of memory.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

const scene_spec *scene_find(const char *name) {
    for (size_t i = 0; i < scene_spec_count; i++)
        if (strcmp(scene_specs[i].name, name) == 0)
            return &scene_specs[i];
    return NULL;
}

/* SDL's multiply agrees with ours only on opaque colours. */
static bool is_opaque(const scene_spec *spec) {
    return spec->odd_blend == S2D_BLEND_MULTIPLY;
}

static s2d_color bright_color(random_source *random) {
    const s2d_color color = random_color(random);
    return (s2d_color){color.r | 64, color.g | 64, color.b | 64, color.a | 128};
}

/* A ball that fades out before its edge, lit from the top left so that a flip or a wrong turn shows. */
static void paint_ball(s2d_color *texels, int side, s2d_rect box, s2d_color color, bool opaque) {
    for (int y = 0; y < (int)box.h; y++)
        for (int x = 0; x < (int)box.w; x++) {
            const float u = ((float)x + 0.5F) / box.w;
            const float v = ((float)y + 0.5F) / box.h;
            const float cover = fminf(fmaxf((0.48F - hypotf(u - 0.5F, v - 0.5F)) * 6, 0), 1);
            texels[((int)box.y + y) * side + (int)box.x + x] =
                (s2d_color){(uint8_t)((float)color.r * (1 - u / 2)), (uint8_t)((float)color.g * (1 - v / 2)), color.b,
                            opaque ? 255 : (uint8_t)(255 * cover)};
        }
}

static sheet_cell pack_frame(s2d_rect cell, random_source *random) {
    const s2d_rect trim = {(float)random_below(random, 7), (float)random_below(random, 7),
                           (float)(14 + random_below(random, 12)), (float)(14 + random_below(random, 12))};
    const bool rotated = random_below(random, 2);
    return (sheet_cell){{cell.x + 1, cell.y + 1, rotated ? trim.h : trim.w, rotated ? trim.w : trim.h}, trim, rotated};
}

static void make_textures(scene *s, random_source *random) {
    const scene_spec *spec = &s->spec;
    const int side = spec->texture_size;
    const s2d_rect whole = {0, 0, (float)side, (float)side};
    for (int i = 0; i < MAX_CELLS; i++)
        s->cells[i] = is_animated(spec->kind) ? pack_frame(grid_cell(side, i), random)
                                              : (sheet_cell){.source = spec->from_sheet ? grid_cell(side, i) : whole};
    s->texels = must_allocate((size_t)spec->texture_count * (size_t)side * (size_t)side, sizeof *s->texels);
    for (int texture = 1; texture <= spec->texture_count; texture++) {
        const bool is_one_ball = !spec->from_sheet || (spec->kind == SCENE_GAME && texture == BALL_TEXTURE);
        for (int i = 0; i < (is_one_ball ? 1 : MAX_CELLS); i++)
            paint_ball(s->texels + (ptrdiff_t)(texture - 1) * side * side, side,
                       is_one_ball    ? whole
                       : texture == 1 ? s->cells[i].source
                                      : grid_cell(side, i),
                       bright_color(random), is_opaque(spec));
    }
}

static s2d_vec2 place(const scene_spec *spec, int item, random_source *random) {
    if (spec->placement == PLACE_IN_GRID) {
        const div_t cell = div(item, (int)ceil(sqrt(spec->count)));
        return (s2d_vec2){(float)cell.rem * spec->size, (float)cell.quot * spec->size};
    }
    if (spec->placement == PLACE_IN_WORLD) {
        const float x = random_between(random, -2, WORLD_SCREENS - 2);
        return (s2d_vec2){x * SCREEN_WIDTH, random_between(random, -2, WORLD_SCREENS - 2) * SCREEN_HEIGHT};
    }
    const float width = spec->kind == SCENE_TEXT ? spec->size * LABEL_LENGTH * 0.7F : spec->size;
    const float x = random_between(random, spec->size, SCREEN_WIDTH - width);
    const float y = random_between(random, spec->size, SCREEN_HEIGHT - spec->size);
    return spec->kind == SCENE_TEXT ? (s2d_vec2){floorf(x), floorf(y)} : (s2d_vec2){x, y};
}

static entity make_entity(const scene_spec *spec, int index, random_source *random) {
    const s2d_vec2 at = place(spec, index, random);
    const s2d_color color = bright_color(random);
    entity e = {
        at.x, at.y, .red = color.r, .green = color.g, .blue = color.b, .alpha = is_opaque(spec) ? 255 : color.a};
    e.width = spec->size + random_between(random, -spec->size_variation, spec->size_variation);
    e.height = spec->size + random_between(random, -spec->size_variation, spec->size_variation);
    if (!spec->rect_every || index % spec->rect_every)
        e.texture = (uint16_t)(1 + random_below(random, spec->kind == SCENE_GAME ? 1 : spec->texture_count));
    e.radians = spec->rotated ? random_between(random, 0, FULL_TURN) : 0;
    e.cell = (uint8_t)random_below(random, is_animated(spec->kind) ? ANIMATIONS : spec->from_sheet ? MAX_CELLS : 1);
    e.age = random_between(random, 0, 10);
    e.faces_left = random_below(random, 2);
    e.glows = spec->kind != SCENE_BLENDS && spec->odd_blend == S2D_BLEND_ADD && index % 2;
    return e;
}

static s2d_sprite make_item(const scene *s, const entity *e) {
    const float origin = s->spec.rotated ? 0.5F : 0;
    return (s2d_sprite){{e->texture},
                        {e->x, e->y},
                        {e->width, e->height},
                        {origin, origin},
                        e->radians,
                        s->cells[e->cell].source,
                        entity_color(e),
                        .additive = e->glows ? 255 : 0};
}

/* The same concave flower, whatever the count. */
static s2d_vec2 *trace_flower(size_t count, float roughness, random_source *random) {
    s2d_vec2 *points = must_allocate(count, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        const double angle = FULL_TURN * (double)i / (double)count;
        const double radius =
            0.37 + 0.1 * sin(PETALS * angle) + random_between(random, -roughness, roughness) / SCREEN_HEIGHT;
        points[i] = (s2d_vec2){(float)(SCREEN_WIDTH * (0.5 + radius * cos(angle))),
                               (float)(SCREEN_HEIGHT * (0.5 + radius * sin(angle)))};
    }
    return points;
}

scene scene_create(const scene_spec *spec, uint64_t seed, const char *font_path) {
    random_source random = {seed};
    scene s = {.spec = *spec, .count = (size_t)spec->count, .font_path = font_path};
    s.spec.texture_count = spec->texture_count ? spec->texture_count : 1;
    s.spec.texture_size = spec->texture_size ? spec->texture_size : 32;
    make_textures(&s, &random);
    s.entities = must_allocate(s.count, sizeof *s.entities);
    s.items = must_allocate(s.count, sizeof *s.items);
    for (int i = 0; i < spec->count; i++) {
        s.entities[i] = make_entity(&s.spec, i, &random);
        s.items[i] = make_item(&s, &s.entities[i]);
    }
    if (spec->kind == SCENE_POLYLINE || spec->kind == SCENE_POLYGON)
        s.points = trace_flower(s.count, spec->roughness, &random);
    return s;
}

void scene_destroy(scene *s) {
    free(s->entities);
    free(s->items);
    free(s->points);
    free(s->texels);
}

const s2d_color *scene_texels(const scene *s, int texture) {
    return s->texels + (ptrdiff_t)texture * s->spec.texture_size * s->spec.texture_size;
}

void scene_quad(const scene *s, size_t item, s2d_sprite_vertex out[4]) {
    const s2d_sprite *sprite = &s->items[item];
    const s2d_rect source = sprite->source;
    s2d_vec2 corners[4];
    s2d_vec2 texels[4];
    entity_corners(&s->entities[item], s->spec.rotated, corners);
    entity_corners(&(entity){source.x, source.y, source.w, .height = source.h}, false, texels);
    const float side = (float)s->spec.texture_size;
    for (int i = 0; i < 4; i++)
        out[i] = (s2d_sprite_vertex){
            corners[i], {texels[i].x / side, texels[i].y / side}, sprite->color, .additive = sprite->additive};
}

uint32_t *quad_indices(size_t quad_count) {
    static const uint32_t corners[6] = {0, 1, 2, 0, 2, 3};
    uint32_t *indices = must_allocate(quad_count * 6, sizeof *indices);
    for (size_t i = 0; i < quad_count * 6; i++)
        indices[i] = (uint32_t)(i / 6 * 4) + corners[i % 6];
    return indices;
}
