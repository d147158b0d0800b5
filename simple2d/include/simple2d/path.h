/* Paths: outlines of lines, curves and arcs, filled or stroked with a colour, a gradient or a texture.
 *
 * A path is built once or in every frame, inside a frame or outside one, and building never flushes. Drawing shares the
 * batch with sprites. It flushes when that is full, and about once for each 4 million pixels of edges. A path that is
 * drawn again unchanged, and only moved, reuses its coverage.
 *
 * Errors, for every call: S2D_ERROR_HANDLE, S2D_ERROR_ARGUMENT (NULL; a value that is not finite; a negative radius),
 * S2D_ERROR_LIMIT (over 2^24 segments), S2D_ERROR_MEMORY. Those that draw also have the errors of shapes.h. */
#ifndef S2D_PATH_H
#define S2D_PATH_H

#include <simple2d/shapes.h>

typedef struct {
    uint64_t id;
} s2d_path;

typedef enum {
    S2D_FILL_NONZERO,  /* whatever the path winds around, on balance */
    S2D_FILL_EVEN_ODD, /* whatever lies behind an odd number of its edges */
} s2d_fill_rule;

/* The gradient if there is one, else the texture if there is one, else the colour. A texture is sampled with its own
 * filter and wrap. */
typedef struct {
    s2d_color color;
    const s2d_gradient *gradient;
    s2d_texture texture;
    s2d_transform texture_transform; /* from texels to the path's units; all zeros is the identity */
} s2d_paint;

S2D_API s2d_path s2d_path_create(s2d_context *gc);
S2D_API void s2d_path_destroy(s2d_context *gc, s2d_path path);

/* Empties it, and keeps its memory for what is added next. */
S2D_API void s2d_path_clear(s2d_context *gc, s2d_path path);

/* ---- Segments. Each goes on from the current point. With none, it starts a contour at its own first point. ---- */

/* Starts a contour, which shows nothing until something is added to it. */
S2D_API void s2d_path_move_to(s2d_context *gc, s2d_path path, s2d_vec2 to);
S2D_API void s2d_path_line_to(s2d_context *gc, s2d_path path, s2d_vec2 to);
S2D_API void s2d_path_quadratic_to(s2d_context *gc, s2d_path path, s2d_vec2 control, s2d_vec2 to);
S2D_API void s2d_path_cubic_to(s2d_context *gc, s2d_path path, s2d_vec2 first, s2d_vec2 second, s2d_vec2 to);

/* A line to the start of an arc of an upright ellipse, and the arc. Angles are as for s2d_fill_pie. */
S2D_API void s2d_path_arc(s2d_context *gc, s2d_path path, s2d_vec2 center, s2d_vec2 radii, float start, float sweep);

/* Rounds the corner on the way to `next`: a line towards `corner`, and an arc that ends facing `next`. */
S2D_API void s2d_path_arc_to(s2d_context *gc, s2d_path path, s2d_vec2 corner, s2d_vec2 next, float radius);

/* Joins the contour to its start, which becomes the current point. */
S2D_API void s2d_path_close(s2d_context *gc, s2d_path path);

/* ---- Whole contours. Closed ones go clockwise. ---- */

S2D_API void s2d_path_add_rect(s2d_context *gc, s2d_path path, s2d_rect rect);
S2D_API void s2d_path_add_rounded_rect(s2d_context *gc, s2d_path path, s2d_rect rect, float radius);
S2D_API void s2d_path_add_ellipse(s2d_context *gc, s2d_path path, s2d_vec2 center, s2d_vec2 radii);

/* Left open. A point with a NaN in it is a gap: the next one starts another contour. */
S2D_API void s2d_path_add_polyline(s2d_context *gc, s2d_path path, const s2d_vec2 *points, size_t count);

/* The `d` of an SVG <path>, with all of its commands. If it does not parse, nothing is added, and the message says
 * where it went wrong. */
S2D_API bool s2d_path_add_svg(s2d_context *gc, s2d_path path, const char *path_data);

/* ---- Measuring, in the path's own units ---- */

/* The least rectangle around its lines and curves. All zeros for an empty path. */
S2D_API s2d_rect s2d_path_bounds(s2d_context *gc, s2d_path path);

S2D_API bool s2d_path_contains(s2d_context *gc, s2d_path path, s2d_fill_rule rule, s2d_vec2 point);

/* A stroke in screen units is measured under the current transform. */
S2D_API bool s2d_path_stroke_contains(s2d_context *gc, s2d_path path, const s2d_stroke *stroke, s2d_vec2 point);

/* ---- Drawing ---- */

/* Open contours are closed by a line. */
S2D_API void s2d_fill_path(s2d_context *gc, s2d_path path, s2d_fill_rule rule, const s2d_paint *paint);

/* `paint` may be NULL, for the stroke's colour. The path says which contours are closed, not `stroke->closed`. Each
 * contour starts the dash pattern afresh. */
S2D_API void s2d_stroke_path(s2d_context *gc, s2d_path path, const s2d_stroke *stroke, const s2d_paint *paint);

#endif
