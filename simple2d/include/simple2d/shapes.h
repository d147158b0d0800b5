/* Shapes. They are smooth without multisampling and share the batch with sprites, so they flush only when it is full.
 * Those that are not one quad are short forms of path.h, which has any outline in any paint.
 *
 * `fill` covers a shape, `outline` covers a band just inside its edge, and `stroke` centres a pen on it. A rectangle
 * with a negative size extends the other way. A size, radius or width of 0 draws nothing, and anything thinner than a
 * pixel fades. Arrays are read before the call returns.
 *
 * Errors, for every call that draws: S2D_ERROR_ARGUMENT (NULL; a value that is not finite; a negative radius or width;
 * a point over 1e15 pixels away), S2D_ERROR_STATE (outside a frame; a program other than the sprite program or an
 * `effect_source`, though upright rectangles of plain colours work wherever sprites do), S2D_ERROR_LIMIT (over 2^24
 * points, counting those of curves, or 2^20 dashes in view; in a mesh, an outline that overlaps itself and is over
 * 65,536 pixels across), S2D_ERROR_MEMORY. */
#ifndef S2D_SHAPES_H
#define S2D_SHAPES_H

#include <simple2d/types.h>

/* ---- One quad each ---- */

/* Upright, it covers whole pixels as a sprite does, so rectangles that touch show no seam. Turned, it is smooth. */
S2D_API void s2d_fill_rect(s2d_context *gc, s2d_rect rect, s2d_color color);

/* Turned about `pivot`, where (0,0) is the top left of `rect` and (1,1) its bottom right. Always smooth. */
S2D_API void s2d_fill_rotated_rect(s2d_context *gc, s2d_rect rect, s2d_vec2 pivot, float radians, s2d_color color);

/* Always smooth, even with a radius of 0. The radius is limited to half of the shorter side. */
S2D_API void s2d_fill_rounded_rect(s2d_context *gc, s2d_rect rect, float radius, s2d_color color);

S2D_API void s2d_fill_circle(s2d_context *gc, s2d_vec2 center, float radius, s2d_color color);
S2D_API void s2d_fill_ellipse(s2d_context *gc, s2d_vec2 center, s2d_vec2 radii, s2d_color color);

/* Between the two radii, given in either order. */
S2D_API void s2d_fill_ring(s2d_context *gc, s2d_vec2 center, float inner_radius, float outer_radius, s2d_color color);

S2D_API void s2d_outline_rect(s2d_context *gc, s2d_rect rect, float width, s2d_color color);
S2D_API void s2d_outline_rounded_rect(s2d_context *gc, s2d_rect rect, float radius, float width, s2d_color color);
S2D_API void s2d_outline_circle(s2d_context *gc, s2d_vec2 center, float radius, float width, s2d_color color);

/* With butt ends. For caps or dashes, stroke a polyline of two points. */
S2D_API void s2d_draw_line(s2d_context *gc, s2d_vec2 from, s2d_vec2 to, float width, s2d_color color);

/* A rounded rectangle that fades out from about `blur` inside its edge to `blur` outside, as a CSS box shadow does. */
S2D_API void s2d_draw_shadow(s2d_context *gc, s2d_rect rect, float radius, float blur, s2d_color color);

/* ---- Polygons ---- */

S2D_API void s2d_fill_triangle(s2d_context *gc, s2d_vec2 a, s2d_vec2 b, s2d_vec2 c, s2d_color color);

/* Convex or concave, in either winding. Where it crosses itself, whatever it winds around is filled, once. */
S2D_API void s2d_fill_polygon(s2d_context *gc, const s2d_vec2 *points, size_t count, s2d_color color);

typedef struct {
    const s2d_vec2 *points;
    size_t count;
} s2d_contour;

/* The first contour is the outside and the rest are holes, each in either winding. It fills what lies within an odd
 * number of them, so a contour within a hole is an island. */
S2D_API void s2d_fill_polygon_with_holes(s2d_context *gc, const s2d_contour *contours, size_t count, s2d_color color);

/* From the angle `start` through `sweep`, which may be negative and is limited to a full turn. 0 points right. */
S2D_API void s2d_fill_pie(s2d_context *gc, s2d_vec2 center, float radius, float start, float sweep, s2d_color color);

/* A chain of cubic curves, closed by a line: a first point, then two controls and an end for each curve.
 * Errors: also S2D_ERROR_ARGUMENT (`count` is not 1 more than a multiple of 3). */
S2D_API void s2d_fill_bezier(s2d_context *gc, const s2d_vec2 *points, size_t count, s2d_color color);

S2D_API void s2d_outline_ellipse(s2d_context *gc, s2d_vec2 center, s2d_vec2 radii, float width, s2d_color color);

/* ---- Strokes. A translucent stroke is no darker at its joints, or where it crosses itself. ---- */

typedef enum { S2D_JOIN_MITER, S2D_JOIN_ROUND, S2D_JOIN_BEVEL } s2d_join;
typedef enum { S2D_CAP_BUTT, S2D_CAP_ROUND, S2D_CAP_SQUARE } s2d_cap;

enum { S2D_MAX_DASHES = 8 };

typedef struct {
    float width;
    s2d_color color;
    s2d_join join;
    s2d_cap cap; /* of the ends, and of every dash */
    bool closed;
    float miter_limit; /* a miter longer than this many widths is bevelled; 0 means 4 */
    /* Lengths drawn and skipped, by turns, repeated. Pairs of zeros are unused, so all zeros is a solid line. A drawn
     * length of 0 with a round cap is a dot. */
    float dashes[S2D_MAX_DASHES];
    float dash_offset; /* how far into the pattern the stroke starts */
    bool screen_units; /* the width and dashes are in the viewport's units, whatever the transform */
    bool has_gaps;     /* in a polyline, a point with a NaN in it lifts the pen, and is no error */
} s2d_stroke;

/* Repeated points change nothing. A single point shows its cap. */
S2D_API void s2d_stroke_polyline(s2d_context *gc, const s2d_vec2 *points, size_t count, const s2d_stroke *stroke);

/* Angles are as for s2d_fill_pie. */
S2D_API void s2d_stroke_arc(s2d_context *gc, s2d_vec2 center, float radius, float start, float sweep,
                            const s2d_stroke *stroke);

/* Points are as for s2d_fill_bezier, so one cubic curve is four. */
S2D_API void s2d_stroke_bezier(s2d_context *gc, const s2d_vec2 *points, size_t count, const s2d_stroke *stroke);
S2D_API void s2d_stroke_quadratic(s2d_context *gc, s2d_vec2 from, s2d_vec2 control, s2d_vec2 to,
                                  const s2d_stroke *stroke);

/* These are closed, whatever `closed` says. */
S2D_API void s2d_stroke_triangle(s2d_context *gc, s2d_vec2 a, s2d_vec2 b, s2d_vec2 c, const s2d_stroke *stroke);
S2D_API void s2d_stroke_rounded_rect(s2d_context *gc, s2d_rect rect, float radius, const s2d_stroke *stroke);
S2D_API void s2d_stroke_ellipse(s2d_context *gc, s2d_vec2 center, s2d_vec2 radii, const s2d_stroke *stroke);
S2D_API void s2d_stroke_pie(s2d_context *gc, s2d_vec2 center, float radius, float start, float sweep,
                            const s2d_stroke *stroke);

/* ---- Gradients. Colours mix premultiplied, so a transparent one leaves no tint, and are dithered. ---- */

typedef enum {
    S2D_GRADIENT_LINEAR, /* the offset is 0 at `from` and 1 at `to` */
    S2D_GRADIENT_RADIAL, /* 0 at `from`, and 1 on the circle through `to` */
    S2D_GRADIENT_CONIC,  /* 0 to 1 clockwise around `from`, starting towards `to` */
} s2d_gradient_kind;

/* What lies beyond the offsets 0 and 1. */
typedef enum {
    S2D_SPREAD_PAD,    /* the first and last colours carry on */
    S2D_SPREAD_REPEAT, /* the offsets from 0 to 1 come again */
    S2D_SPREAD_MIRROR, /* they come again, backwards every other time */
} s2d_spread;

typedef struct {
    float offset; /* 0 to 1, and no less than the stop before */
    s2d_color color;
} s2d_gradient_stop;

enum { S2D_MAX_GRADIENT_STOPS = 16 };

/* A plain value, in the same coordinates as the shape. Two stops at one offset make a sharp edge. */
typedef struct {
    s2d_gradient_kind kind;
    s2d_vec2 from, to;
    s2d_gradient_stop stops[S2D_MAX_GRADIENT_STOPS];
    size_t stop_count;
    s2d_spread spread;
} s2d_gradient;

S2D_API s2d_gradient s2d_linear_gradient(s2d_vec2 from, s2d_vec2 to, s2d_color from_color, s2d_color to_color);
S2D_API s2d_gradient s2d_radial_gradient(s2d_vec2 center, float radius, s2d_color center_color, s2d_color rim_color);
S2D_API s2d_gradient s2d_conic_gradient(s2d_vec2 center, float start, s2d_color start_color, s2d_color end_color);

/* All gradients share one texture slot, and flush once for every 256 new lists of stops.
 * Errors: also S2D_ERROR_ARGUMENT (no stops, too many, or out of order). */
S2D_API void s2d_fill_rect_gradient(s2d_context *gc, s2d_rect rect, const s2d_gradient *gradient);
S2D_API void s2d_fill_rounded_rect_gradient(s2d_context *gc, s2d_rect rect, float radius, const s2d_gradient *gradient);
S2D_API void s2d_fill_circle_gradient(s2d_context *gc, s2d_vec2 center, float radius, const s2d_gradient *gradient);
S2D_API void s2d_fill_ellipse_gradient(s2d_context *gc, s2d_vec2 center, s2d_vec2 radii, const s2d_gradient *gradient);
S2D_API void s2d_fill_polygon_gradient(s2d_context *gc, const s2d_vec2 *points, size_t count,
                                       const s2d_gradient *gradient);
S2D_API void s2d_fill_polygon_with_holes_gradient(s2d_context *gc, const s2d_contour *contours, size_t count,
                                                  const s2d_gradient *gradient);

/* A colour for each corner, not dithered. A rectangle's go clockwise from the top left, and mix with no crease on the
 * diagonal. */
S2D_API void s2d_fill_rect_colors(s2d_context *gc, s2d_rect rect, const s2d_color colors[4]);
S2D_API void s2d_fill_triangle_colors(s2d_context *gc, const s2d_vec2 points[3], const s2d_color colors[3]);

#endif
