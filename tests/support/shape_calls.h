/* Every call of shapes.h behind one function, for tests that try them all. */
#ifndef S2D_TEST_SHAPE_CALLS_H
#define S2D_TEST_SHAPE_CALLS_H

#include <simple2d/shapes.h>

typedef enum {
    FILL_RECT,
    FILL_ROTATED_RECT,
    FILL_ROUNDED_RECT,
    FILL_CIRCLE,
    FILL_ELLIPSE,
    FILL_RING,
    OUTLINE_RECT,
    OUTLINE_ROUNDED_RECT,
    OUTLINE_CIRCLE,
    DRAW_LINE,
    DRAW_SHADOW,
    FILL_TRIANGLE,
    FILL_POLYGON,
    FILL_POLYGON_WITH_HOLES,
    FILL_PIE,
    FILL_BEZIER,
    OUTLINE_ELLIPSE,
    STROKE_POLYLINE,
    STROKE_ARC,
    STROKE_BEZIER,
    STROKE_QUADRATIC,
    STROKE_TRIANGLE,
    STROKE_ROUNDED_RECT,
    STROKE_ELLIPSE,
    STROKE_PIE,
    FILL_RECT_GRADIENT,
    FILL_ROUNDED_RECT_GRADIENT,
    FILL_CIRCLE_GRADIENT,
    FILL_ELLIPSE_GRADIENT,
    FILL_POLYGON_GRADIENT,
    FILL_POLYGON_WITH_HOLES_GRADIENT,
    FILL_RECT_COLORS,
    FILL_TRIANGLE_COLORS,
    SHAPE_CALL_COUNT
} shape_call;

/* The parts of a `shape` that a call reads. */
enum {
    USES_RECT = 1 << 0,
    USES_CENTER = 1 << 1,
    USES_RADIUS = 1 << 2, /* radii.x */
    USES_RADII = 1 << 3,  /* radii.y too */
    USES_WIDTH = 1 << 4,
    USES_ANGLE = 1 << 5, /* start */
    USES_SWEEP = 1 << 6,
    USES_POINTS = 1 << 7, /* the first few */
    USES_ARRAY = 1 << 8,  /* `points` itself */
    USES_COUNT = 1 << 9,
    USES_STROKE = 1 << 10,
    USES_GRADIENT = 1 << 11,
    USES_COLORS = 1 << 12, /* `colors` itself; the other fills read its first */
};

typedef struct {
    s2d_rect rect;
    s2d_vec2 center, radii;
    float width, start, sweep;
    const s2d_vec2 *points;
    size_t count;
    size_t hole_count; /* how many of the last points are the hole, for the calls that take one */
    const s2d_stroke *stroke;
    const s2d_gradient *gradient;
    const s2d_color *colors; /* four */
} shape;

typedef struct {
    const char *name;
    unsigned uses;
} shape_call_info;

shape_call_info describe_shape_call(shape_call call);

/* A rotated rectangle turns about its centre, a ring's second radius is radii.y, and a shadow's blur is `width`. */
void draw_shape(s2d_context *gc, shape_call call, const shape *args);

#endif
