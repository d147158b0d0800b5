/* The scenes, as data. Every peer gets the same entities, textures and order, and makes its own sprites from the
 * entities in every frame, as a game does. */
#ifndef S2D_BENCH_SCENE_H
#define S2D_BENCH_SCENE_H

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <simple2d/simple2d.h>

enum { SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720, SCREEN_PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT };
enum { MAX_SCENES = 64, MAX_TEXTURES = 256, LABEL_LENGTH = 20, DEFAULT_SEED = 1 };
enum { SHEET_CELL = 32, MAX_CELLS = 256, ANIMATION_FRAMES = 8, ANIMATIONS = MAX_CELLS / ANIMATION_FRAMES };

#define FRAME_SECONDS (1.0F / 60)
#define ANIMATION_FRAME_SECONDS 0.125F

#define BACKGROUND ((s2d_color){24, 32, 48, 255})
#define FULL_TURN 6.2831853F
#define LENGTH_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef enum {
    SCENE_SPRITES,
    SCENE_BOXES,    /* sprites and plain rectangles */
    SCENE_BLENDS,   /* the blend mode is set before each sprite */
    SCENE_PARAMS,   /* each tint reaches an effect through its params */
    SCENE_UNIFORM,  /* each tint reaches an effect through a uniform */
    SCENE_EFFECTS,  /* two effects by turns */
    SCENE_ANIMATED, /* from a sheet of trimmed and rotated frames */
    SCENE_PREBUILT, /* the same sprites, made before the first frame */
    SCENE_SORTED,   /* by y */
    SCENE_GAME,     /* game.h */
    SCENE_CIRCLES,
    SCENE_PARTICLES, /* peers only draw as many sprites */
    SCENE_TEXT,
    SCENE_APPEND,
    SCENE_MEMCPY, /* copies what SCENE_APPEND would append, and draws nothing */
    SCENE_MESH,
    SCENE_MESH_OF_SCREEN, /* only what shows is recorded */
    SCENE_POLYLINE,
    SCENE_POLYGON,
} scene_kind;

typedef enum { PLACE_ON_SCREEN, PLACE_IN_WORLD, PLACE_IN_GRID } scene_placement;
typedef enum { LAYOUT_SPRITE, LAYOUT_GEOMETRY, LAYOUT_CUSTOM } scene_layout;

typedef struct {
    const char *name;
    scene_kind kind;
    int count;
    float size, size_variation;
    float roughness; /* how far the points of an outline stray, so that none can be left out */
    scene_placement placement;
    int texture_count, texture_size; /* by default one, of 32 texels a side */
    int rect_every;                  /* every such item has no texture */
    s2d_blend odd_blend;             /* of every other item; outside SCENE_BLENDS, ADD is the sprite's `additive` */
    bool rotated, nearest, from_sheet, changing;
    bool by_parts;  /* s2d_draw_texture_part, in place of s2d_draw_sprite */
    bool by_frames; /* animations go through s2d_animation_frame and s2d_frame_sprite */
    int texture_slots;

    scene_layout layout;
    int quads_per_append;
    bool indexed;

    /* Targets, or 0: how many times faster than the faster SDL, and at most how many times the floor. */
    float calls_speedup, bulk_speedup, frame_speedup, cpu_floor_limit, frame_floor_limit;

    /* Or a CPU cost of at most `limit`, and a frame of at most `frame_limit`, times that of this same scene with
     * another kind and count. */
    struct {
        const char *name;
        scene_kind kind;
        int count;
        float limit, frame_limit;
    } baseline;
} scene_spec;

extern const scene_spec scene_specs[];
extern const size_t scene_spec_count;

/* What a game keeps for each thing on its screen. */
typedef struct {
    float x, y, width, height, radians;
    float age;        /* in seconds, at frame 0 */
    uint16_t texture; /* from 1; 0 is a plain rectangle */
    uint8_t cell;
    bool faces_left, glows;
    uint8_t red, green, blue, alpha;
} entity;

/* A picture within a texture. */
typedef struct {
    s2d_rect source, trim; /* as in s2d_frame */
    bool rotated;
} sheet_cell;

typedef struct {
    scene_spec spec;
    size_t count;
    entity *entities;
    sheet_cell cells[MAX_CELLS];
    float advances[MAX_CELLS]; /* of a bitmap font's glyphs */
    s2d_sprite *items; /* the entities again, for what is built before the first frame; ids are texture numbers */
    s2d_vec2 *points;  /* of a polyline or polygon */
    s2d_color *texels; /* the textures, one after another */
    const char *font_path;
} scene;

/* Zeroed memory. Without it the program ends. */
void *must_allocate(size_t count, size_t bytes_each);

const scene_spec *scene_find(const char *name);
scene scene_create(const scene_spec *spec, uint64_t seed, const char *font_path);
void scene_destroy(scene *s);

const s2d_color *scene_texels(const scene *s, int texture);

/* Clockwise from the top left, with texcoords from 0 to 1 in the item's own texture. */
void scene_quad(const scene *s, size_t item, s2d_sprite_vertex out[4]);

/* Two triangles for each quad. The caller frees them. */
uint32_t *quad_indices(size_t quad_count);

static inline s2d_blend scene_blend(const scene *s, size_t item) {
    return item % 2 ? s->spec.odd_blend : S2D_BLEND_ALPHA;
}

static inline bool is_animated(scene_kind kind) {
    return kind == SCENE_ANIMATED || kind == SCENE_PREBUILT || kind == SCENE_GAME;
}

static inline s2d_rect grid_cell(int texture_size, int index) {
    const div_t cell = div(index, texture_size / SHEET_CELL);
    return (s2d_rect){(float)cell.rem * SHEET_CELL, (float)cell.quot * SHEET_CELL, SHEET_CELL, SHEET_CELL};
}

static inline s2d_color entity_color(const entity *e) {
    return (s2d_color){e->red, e->green, e->blue, e->alpha};
}

static inline s2d_vec4 entity_tint(const entity *e) {
    const float unit = 1.0F / 255;
    return (s2d_vec4){(float)e->red * unit, (float)e->green * unit, (float)e->blue * unit, (float)e->alpha * unit};
}

static inline float entity_direction(const entity *e) {
    return (float)(1 - 2 * e->faces_left);
}

static inline float entity_age(const entity *e, uint32_t frame) {
    return e->age + (float)frame * FRAME_SECONDS;
}

static inline bool entity_is_visible(const entity *item) {
    return item->x < SCREEN_WIDTH && item->x + item->width > 0 && item->y < SCREEN_HEIGHT && item->y + item->height > 0;
}

/* Clockwise from the top left. A rotated item turns about its centre. */
static inline void entity_corners(const entity *item, bool rotated, s2d_vec2 out[4]) {
    const s2d_vec2 at = {item->x, item->y};
    if (!rotated) {
        out[0] = at;
        out[1] = (s2d_vec2){at.x + item->width, at.y};
        out[2] = (s2d_vec2){at.x + item->width, at.y + item->height};
        out[3] = (s2d_vec2){at.x, at.y + item->height};
        return;
    }
    const float cosine = cosf(item->radians) / 2;
    const float sine = sinf(item->radians) / 2;
    const s2d_vec2 across = {cosine * item->width, sine * item->width};
    const s2d_vec2 down = {-sine * item->height, cosine * item->height};
    out[0] = (s2d_vec2){at.x - across.x - down.x, at.y - across.y - down.y};
    out[1] = (s2d_vec2){at.x + across.x - down.x, at.y + across.y - down.y};
    out[2] = (s2d_vec2){at.x + across.x + down.x, at.y + across.y + down.y};
    out[3] = (s2d_vec2){at.x - across.x + down.x, at.y - across.y + down.y};
}

/* Twenty characters with no space. */
static inline void write_label(size_t number, char out[LABEL_LENGTH + 1]) {
    static const char pattern[LABEL_LENGTH + 1] = "Damage:000000000/sec";
    memcpy(out, pattern, sizeof pattern);
    for (int digit = 15; number > 0 && digit >= 7; digit--, number /= 10)
        out[digit] = (char)('0' + number % 10);
}

/* In a changing scene no label comes twice. */
static inline void scene_label(const scene *s, size_t item, uint32_t frame, char out[LABEL_LENGTH + 1]) {
    write_label(item + (s->spec.changing ? frame * s->count : 0), out);
}

#endif
