/* What polygons and strokes are worked out in. The context keeps it, so that a steady frame allocates nothing.
 *
 * Every such shape becomes a path. If no two parts of it overlap, fill.c or stroke.c cuts it into a few triangles for
 * each point. If they do, scan.c works out the coverage of each pixel, so that none is blended twice. */
#ifndef S2DI_SHAPES_WORKSPACE_H
#define S2DI_SHAPES_WORKSPACE_H

#include "base/sort.h"
#include "shape/frame.h"

/* A point of a path, and the leg that leaves it. The last node of an open chain has a leg of no length. */
typedef struct {
    s2d_vec2 point, direction;
    float length;
    float turn;     /* the tangent of half of the angle from the leg before, positive to the right */
    float overhang; /* how far its join or cap reaches past the ends of its legs */
    uint32_t chain;
    bool is_smooth; /* it lies within a curve, and is no corner */
    bool has_room;  /* both legs are long enough to be cut where their inner edges meet */
} s2di_node;

typedef struct {
    uint32_t first, count;
    bool is_closed;
} s2di_chain;

typedef struct {
    S2DI_ARRAY(s2di_node) nodes;
    S2DI_ARRAY(s2di_chain) chains;
} s2di_path;

/* A corner of a polygon whose inside is to the right of each edge. */
typedef struct {
    s2d_vec2 point;
    uint32_t previous, next;
    uint32_t vertex;
} s2di_corner;

typedef struct {
    s2di_object object;

    /* The call at work. */
    s2d_context *gc;
    const char *call;
    s2d_transform to_path; /* a unit of a path is a pixel, or at most that */
    float scale;           /* the most that `to_path` stretches anything */
    float end_step;        /* the part of a step that a curve's first and last legs take, or 0 */
    s2d_vec2 low, high;    /* the bounds of `path` */

    s2di_path path, dashed;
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

    /* scan.c */
    S2DI_ARRAY(struct s2di_edge) edges;
    S2DI_ARRAY(uint32_t) bands;
    S2DI_ARRAY(float) cells;
    S2DI_ARRAY(uint8_t) touched;

    struct s2di_ramps *ramps; /* gradient.c */
} s2di_workspace;

#define S2DI_WORK_RESERVE(work, array, needed) S2DI_RESERVE(s2di_env_of((work)->gc), (work)->call, array, needed)
#define S2DI_WORK_PUSH(work, array, item) S2DI_PUSH(s2di_env_of((work)->gc), (work)->call, array, item)
#define S2DI_WORK_FAIL(work, code, ...) S2DI_FAIL(s2di_env_of((work)->gc), code, (work)->call, __VA_ARGS__)

/* With only `gc` and `call` set. NULL, with a report, if there is no memory for it. */
s2di_workspace *s2di_workspace_for(s2d_context *gc, const char *call);

/* With an empty path in device pixels. NULL, with a report, if nothing can be drawn now. `gc` may be NULL. */
s2di_workspace *s2di_begin_shape(s2d_context *gc, const char *call);

/* For a stage that may turn a shape down, and leave it to scan.c. */
typedef enum { S2DI_ACCEPTED, S2DI_DECLINED, S2DI_FAILED } s2di_outcome;

/* The GPU clips larger triangles too roughly, so scan.c takes those. A mesh has no clip that would keep that small. */
static inline bool s2di_suits_triangles(const s2di_workspace *work, float pixels_across) {
    return pixels_across < 1e5F || s2di_batch_is_kept(work->gc);
}

#endif
