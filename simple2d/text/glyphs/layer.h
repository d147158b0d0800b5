/* From a layout to quads. A text has up to three layers: its shadow, its outline and its letters. */
#ifndef S2DI_LAYER_H
#define S2DI_LAYER_H

#include "text/glyphs/motion.h"
#include "text/glyphs/quads.h"
#include "text/layout/layout.h"

/* In device pixels to the em. */
#define S2DI_MAX_HINTED_SIZE 36.0F
#define S2DI_MAX_SNAPPED_SIZE 128.0F

/* What a user's function made of one character. */
typedef struct {
    s2d_vec2 shift; /* in ems */
    s2d_color color;
    uint8_t fade; /* the share of its span's alpha that it kept, which its outline and shadow keep too */
} s2di_adjustment;

/* One call's worth of text. */
typedef struct {
    const s2di_passage *passage;
    s2d_vec2 position;
    float largest_scale;             /* of its spans */
    uint8_t least_alpha, most_alpha; /* of its letters */
    uint32_t shown_bytes;
    s2di_motion motion;
    bool has_moved; /* by its position, since the last frame */

    /* Only a paragraph has these. */
    const s2di_layout *layout;
    uint64_t id;
    size_t band_lines;                  /* the quads of this many are kept as one list */
    const s2di_adjustment *adjustments; /* may be NULL; one for each stop of the only lines to draw: */
    s2di_range adjusted_lines;
} s2di_drawing;

enum {
    S2DI_LAYER_SNAPPED = 1,    /* its glyphs are made at their size on screen */
    S2DI_LAYER_WHOLE_PENS = 2, /* pens lie on whole pixels of the glyphs, or on a phase of one if it is snapped */
    S2DI_LAYER_FRINGED = 4,    /* quads take in the half texel around the ink, which filtering reaches */
};

/* All but the text that a list of quads depends on. It has no padding. */
typedef struct {
    s2di_layout_key layout;
    s2d_vec2 scale; /* the glyphs' pixels to an em */
    s2d_vec2 origin;
    uint16_t outline; /* as in s2di_glyph_key */
    uint16_t align;
    uint16_t anchor;
    uint8_t flags, glyph_flags;
    uint64_t mixture; /* a hash of the layers that are flattened into it, or 0 */
} s2di_layer_key;

typedef struct {
    s2di_layer_key key;
    s2di_quad_placement placement;
    s2di_v4 visible; /* (x0, y0, x1, y1): a box around the clip, in the glyphs' pixels */
    float outline;   /* in ems */
    bool is_flattened;
} s2di_layer;

/* A glyph at its place in a layer. */
typedef struct {
    const s2di_font *font;
    s2di_glyph_key key;
    s2d_vec2 pen;
    float bar_width; /* 0, or how far right a slice of a bar is drawn out */
    s2d_color color;
} s2di_stamp;

/* One of the layers that are flattened, in the pixels of the layer that they make. */
typedef struct {
    s2d_vec2 shift;
    s2d_color color; /* the letters of a paragraph have their own */
    uint16_t outline;
    uint8_t glyph_flags;
} s2di_coat;

typedef struct {
    s2di_coat coats[3];
    size_t count;
    uint8_t alpha; /* of the whole, which its coats' alphas are shares of */
} s2di_mixture;

typedef struct {
    uint64_t cell;
    uint32_t stamp;
} s2di_cell_member;

/* layers.c */

/* False, with a report, for a bad position. */
bool s2di_start_drawing(s2di_drawing *drawing);

/* For a layer that is widened by `outline` ems. False if nothing would show. */
bool s2di_plan_layer(const s2di_drawing *drawing, float outline, bool is_flattened, s2di_layer *layer);

bool s2di_draw_layers(const s2di_drawing *drawing);

/* lists.c. `mixture` is NULL unless the layer is flattened from several. */

bool s2di_draw_layer(const s2di_drawing *drawing, const s2di_layer *layer, const s2di_mixture *mixture);

/* The lines that can reach into a box of the layer's pixels. */
s2di_range s2di_lines_near(const s2di_layout *layout, const s2di_layer *layer, s2di_v4 box);

/* walk.c */

typedef struct {
    const s2di_drawing *drawing;
    const s2di_layout *layout;
    const s2di_layer *layer;
    s2di_range lines;
    float wanted[4];   /* the box that glyphs are taken from */
    bool left_out;     /* something lay outside it */
    bool has_stand_in; /* for a glyph that is still to be made */
} s2di_walk;

/* Adds a quad for each glyph to the module's. */
bool s2di_walk_into_quads(s2di_walk *walk);

/* Adds a stamp for each to the module's. */
bool s2di_walk_into_stamps(s2di_walk *walk, const s2di_mixture *mixture, const s2di_coat *coat);

/* stand_in.c. For a glyph that a zoom needs and the cache lacks: the same at another size, if it should wait. */
bool s2di_find_stand_in(const s2di_walk *walk, float span_scale, s2di_glyph_key *key);

/* flatten.c. Adds quads for a picture of the module's stamps, in which each hides those before it. */
bool s2di_flatten(const s2di_walk *walk, bool in_color);

static inline uint16_t s2di_to_steps(float pixels) {
    return (uint16_t)(S2DI_MIN(pixels * S2DI_STEPS_PER_PIXEL + 0.5F, UINT16_MAX));
}

/* Halves round up, so that moving text keeps an even pace. Floats that large are whole already. */
static inline float s2di_round(float value) {
    if (!(fabsf(value) < 4e6F))
        return value;
    const int toward_zero = (int)(value + 0.5F);
    return (float)(toward_zero - (value + 0.5F < (float)toward_zero));
}

/* Mixes a place, a length and a colour into a hash. */
static inline uint64_t s2di_hash_mark(uint64_t hash, s2d_vec2 place, float length, s2d_color color) {
    uint64_t place_bits = 0;
    uint32_t length_bits = 0;
    memcpy(&place_bits, &place, sizeof place);
    memcpy(&length_bits, &length, sizeof length);
    return s2di_hash_mix(s2di_hash_mix(hash, place_bits), (uint64_t)length_bits << 32 | s2di_color_bits(color));
}

/* The next size up of four to an octave. */
static inline float s2di_ladder_size(float pixels) {
    int exponent = 0;
    const float fraction = frexpf(pixels, &exponent);
    return ldexpf(ceilf(fraction * 8) / 8, exponent);
}

/* The left end of a line's baseline, in the layer's pixels. */
static inline s2d_vec2 s2di_line_start(const s2di_layout *layout, const s2di_layer_key *key, size_t line) {
    const double baseline = (double)(layout->box.y + layout->lines[line].ascent) + layout->lines[line].top;
    const s2d_vec2 start = {s2di_line_left(layout, line) * key->scale.x, (float)(baseline * (double)key->scale.y)};
    return key->flags & S2DI_LAYER_WHOLE_PENS ? (s2d_vec2){s2di_round(start.x), s2di_round(start.y)} : start;
}

/* For a drawing that has adjustments. `stop` is any on the glyph's line, and moves to the glyph's own. */
static inline const s2di_adjustment *s2di_adjustment_of(const s2di_drawing *drawing, size_t line,
                                                        const s2di_shaped_glyph *glyph, size_t *stop) {
    const s2di_layout *layout = drawing->layout;
    while (*stop + 1 < layout->lines[line].stop_end && layout->stops[*stop + 1].offset <= glyph->offset)
        ++*stop;
    while (*stop > s2di_first_stop(layout, line) && layout->stops[*stop].offset > glyph->offset)
        --*stop;
    return &drawing->adjustments[*stop - s2di_first_stop(layout, drawing->adjusted_lines.start)];
}

#endif
