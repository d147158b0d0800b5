/* An outline of few points as measured legs, and the memory for cutting it into triangles. */
#ifndef S2DI_LEGS_H
#define S2DI_LEGS_H

#include <simple2d/render_data.h>

#include "base/simd.h"
#include "base/sort.h"
#include "path/outline/outline.h"
#include "path/vec2.h"

/* In pixels: how far a join may stray from the true one. */
#define S2DI_TOLERANCE 0.05F

/* The turn of a line that doubles back. */
#define S2DI_SHARPEST_TURN 1e6F

/* A point, and the leg that leaves it. The last node of an open contour has a leg of no length. */
typedef struct {
    s2d_vec2 point, direction;
    float length;
    float turn;     /* the tangent of half of the angle from the leg before, positive to the right */
    float overhang; /* how far its join or cap reaches past the ends of its legs */
    uint32_t contour;
    bool is_smooth; /* it lies within a curve, and is no corner */
    bool has_room;  /* both legs are long enough to be cut where their inner edges meet */
} s2di_node;

/* A corner of a polygon whose inside is to the right of each edge. */
typedef struct {
    s2d_vec2 point;
    uint32_t previous, next;
    uint32_t vertex;
} s2di_corner;

typedef struct {
    s2di_job *job;
    S2DI_ARRAY(s2di_node) nodes;
    S2DI_ARRAY(s2di_contour) contours; /* a closed one does not repeat its first node */

    S2DI_ARRAY(s2d_sprite_vertex) vertices;
    S2DI_ARRAY(uint32_t) indices;
    S2DI_ARRAY(s2di_corner) corners;

    /* overlap.c */
    S2DI_ARRAY(s2di_v4) bounds;
    S2DI_ARRAY(double) bends;

    /* triangulate.c */
    S2DI_ARRAY(s2di_sort_entry) events;
    S2DI_ARRAY(struct s2di_link) links;
    S2DI_ARRAY(struct s2di_region) regions;
} s2di_legs;

/* legs.c */

/* Takes the outline's points, without repeats. A fill's contours are all closed. False if the job fails. */
bool s2di_legs_begin(s2di_legs *legs, const s2di_outline *outline);
void s2di_legs_release(s2di_legs *legs, s2di_env *env);

/* Fills in the directions, lengths and turns. */
void s2di_measure_legs(s2di_legs *legs);

/* For a band that reaches so far to each side. True if every node has room. */
bool s2di_find_room(s2di_legs *legs, float reach);

static inline uint32_t s2di_next_node(const s2di_contour *contour, uint32_t index) {
    return index + 1 < contour->first + contour->count ? index + 1 : contour->first;
}

static inline uint32_t s2di_previous_node(const s2di_contour *contour, uint32_t index) {
    return (index > contour->first ? index : contour->first + contour->count) - 1;
}

static inline uint32_t s2di_leg_count(const s2di_contour *contour) {
    return contour->is_closed ? contour->count : contour->count - 1;
}

/* Where the right edges of a node's legs meet, for a band that reaches `right` to that side. Negative is left. */
static inline s2d_vec2 s2di_miter_point(const s2di_node *node, float right) {
    return s2di_step(node->point, s2di_step(s2di_right_of(node->direction), node->direction, node->turn), right);
}

/* overlap.c. Whether a band along the legs, with their overhangs, covers no place twice. Every node must have room.
 * It is also false if it cannot tell in linear time. */
bool s2di_legs_are_apart(s2di_legs *legs, float reach);

/* triangulate.c. These add triangles over `corners` to `indices`, which has space for them: one for each corner, and
 * two for each hole. */

static inline void s2di_add_triangle(s2di_legs *legs, uint32_t a, uint32_t b, uint32_t c) {
    uint32_t *out = &legs->indices.items[legs->indices.count];
    out[0] = a, out[1] = b, out[2] = c;
    legs->indices.count += 3;
}

void s2di_triangulate_convex(s2di_legs *legs);

/* No edges may touch. False if they wind the wrong way for how they are nested, or if a level line would cut thousands
 * of them. */
bool s2di_triangulate(s2di_legs *legs);

#endif
