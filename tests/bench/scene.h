/* The scenes, as data. Every peer gets the same items, textures and order. */
#ifndef S2D_BENCH_SCENE_H
#define S2D_BENCH_SCENE_H

#include <math.h>
#include <string.h>

#include <simple2d/simple2d.h>

enum { SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720, SCREEN_PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT };
enum { MAX_SCENES = 64, MAX_TEXTURES = 256, LABEL_LENGTH = 20, DEFAULT_SEED = 1 };

#define BACKGROUND ((s2d_color){24, 32, 48, 255})
#define FULL_TURN 6.2831853F
#define LENGTH_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef enum {
    SCENE_SPRITES,
    SCENE_BOXES,   /* sprites and plain rectangles */
    SCENE_BLENDS,  /* the blend mode is set before each sprite */
    SCENE_PARAMS,  /* each tint reaches an effect through its params */
    SCENE_UNIFORM, /* each tint reaches an effect through a uniform */
    SCENE_CIRCLES,
    SCENE_PARTICLES, /* peers only draw as many sprites */
    SCENE_TEXT,
    SCENE_APPEND,
    SCENE_MEMCPY, /* copies what SCENE_APPEND would append, and draws nothing */
    SCENE_MESH,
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
    int texture_slots;

    scene_layout layout;
    int quads_per_append;
    bool indexed;

    /* Targets, or 0: how many times faster than the faster SDL, and at most how many times the floor. */
    float calls_speedup, bulk_speedup, frame_speedup, cpu_floor_limit, frame_floor_limit;

    /* Or a CPU cost of at most `limit` times that of this same scene with another kind and count. */
    struct {
        const char *name;
        scene_kind kind;
        int count;
        float limit;
    } baseline;
} scene_spec;

extern const scene_spec scene_specs[];
extern const size_t scene_spec_count;

typedef struct {
    scene_spec spec;
    size_t count;
    s2d_sprite *items; /* a texture's id is 1 more than its number, and 0 is a plain rectangle */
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

static inline bool item_is_visible(const s2d_sprite *item) {
    return item->position.x < SCREEN_WIDTH && item->position.x + item->size.x > 0 && item->position.y < SCREEN_HEIGHT &&
           item->position.y + item->size.y > 0;
}

/* Clockwise from the top left. A rotated item turns about its centre. */
static inline void item_corners(const s2d_sprite *item, bool rotated, s2d_vec2 out[4]) {
    const s2d_vec2 at = item->position;
    if (!rotated) {
        out[0] = at;
        out[1] = (s2d_vec2){at.x + item->size.x, at.y};
        out[2] = (s2d_vec2){at.x + item->size.x, at.y + item->size.y};
        out[3] = (s2d_vec2){at.x, at.y + item->size.y};
        return;
    }
    const float cosine = cosf(item->rotation) / 2;
    const float sine = sinf(item->rotation) / 2;
    const s2d_vec2 across = {cosine * item->size.x, sine * item->size.x};
    const s2d_vec2 down = {-sine * item->size.y, cosine * item->size.y};
    out[0] = (s2d_vec2){at.x - across.x - down.x, at.y - across.y - down.y};
    out[1] = (s2d_vec2){at.x + across.x - down.x, at.y + across.y - down.y};
    out[2] = (s2d_vec2){at.x + across.x + down.x, at.y + across.y + down.y};
    out[3] = (s2d_vec2){at.x - across.x + down.x, at.y - across.y + down.y};
}

/* Twenty characters with no space. In a changing scene no label comes twice. */
static inline void scene_label(const scene *s, size_t item, uint32_t frame, char out[LABEL_LENGTH + 1]) {
    static const char pattern[LABEL_LENGTH + 1] = "Damage:000000000/sec";
    size_t number = item + (s->spec.changing ? frame * s->count : 0);
    memcpy(out, pattern, sizeof pattern);
    for (int digit = 15; number > 0 && digit >= 7; digit--, number /= 10)
        out[digit] = (char)('0' + number % 10);
}

#endif
