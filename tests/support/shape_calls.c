#include "support/shape_calls.h"

shape_call_info describe_shape_call(shape_call call) {
    static const shape_call_info calls[SHAPE_CALL_COUNT] = {
        [FILL_RECT] = {"s2d_fill_rect", USES_RECT},
        [FILL_ROTATED_RECT] = {"s2d_fill_rotated_rect", USES_RECT | USES_ANGLE},
        [FILL_ROUNDED_RECT] = {"s2d_fill_rounded_rect", USES_RECT | USES_RADIUS},
        [FILL_CIRCLE] = {"s2d_fill_circle", USES_CENTER | USES_RADIUS},
        [FILL_ELLIPSE] = {"s2d_fill_ellipse", USES_CENTER | USES_RADIUS | USES_RADII},
        [FILL_RING] = {"s2d_fill_ring", USES_CENTER | USES_RADIUS | USES_RADII},
        [OUTLINE_RECT] = {"s2d_outline_rect", USES_RECT | USES_WIDTH},
        [OUTLINE_ROUNDED_RECT] = {"s2d_outline_rounded_rect", USES_RECT | USES_RADIUS | USES_WIDTH},
        [OUTLINE_CIRCLE] = {"s2d_outline_circle", USES_CENTER | USES_RADIUS | USES_WIDTH},
        [DRAW_LINE] = {"s2d_draw_line", USES_POINTS | USES_WIDTH},
        [DRAW_SHADOW] = {"s2d_draw_shadow", USES_RECT | USES_RADIUS | USES_WIDTH},
        [FILL_TRIANGLE] = {"s2d_fill_triangle", USES_POINTS},
        [FILL_POLYGON] = {"s2d_fill_polygon", USES_POINTS | USES_ARRAY | USES_COUNT},
        [FILL_POLYGON_WITH_HOLES] = {"s2d_fill_polygon_with_holes", USES_POINTS | USES_ARRAY | USES_COUNT},
        [FILL_PIE] = {"s2d_fill_pie", USES_CENTER | USES_RADIUS | USES_ANGLE | USES_SWEEP},
        [FILL_BEZIER] = {"s2d_fill_bezier", USES_POINTS | USES_ARRAY | USES_COUNT},
        [OUTLINE_ELLIPSE] = {"s2d_outline_ellipse", USES_CENTER | USES_RADIUS | USES_RADII | USES_WIDTH},
        [STROKE_POLYLINE] = {"s2d_stroke_polyline", USES_POINTS | USES_ARRAY | USES_COUNT | USES_STROKE},
        [STROKE_ARC] = {"s2d_stroke_arc", USES_CENTER | USES_RADIUS | USES_ANGLE | USES_SWEEP | USES_STROKE},
        [STROKE_BEZIER] = {"s2d_stroke_bezier", USES_POINTS | USES_ARRAY | USES_COUNT | USES_STROKE},
        [STROKE_QUADRATIC] = {"s2d_stroke_quadratic", USES_POINTS | USES_STROKE},
        [STROKE_TRIANGLE] = {"s2d_stroke_triangle", USES_POINTS | USES_STROKE},
        [STROKE_ROUNDED_RECT] = {"s2d_stroke_rounded_rect", USES_RECT | USES_RADIUS | USES_STROKE},
        [STROKE_ELLIPSE] = {"s2d_stroke_ellipse", USES_CENTER | USES_RADIUS | USES_RADII | USES_STROKE},
        [STROKE_PIE] = {"s2d_stroke_pie", USES_CENTER | USES_RADIUS | USES_ANGLE | USES_SWEEP | USES_STROKE},
        [FILL_RECT_GRADIENT] = {"s2d_fill_rect_gradient", USES_RECT | USES_GRADIENT},
        [FILL_ROUNDED_RECT_GRADIENT] = {"s2d_fill_rounded_rect_gradient", USES_RECT | USES_RADIUS | USES_GRADIENT},
        [FILL_CIRCLE_GRADIENT] = {"s2d_fill_circle_gradient", USES_CENTER | USES_RADIUS | USES_GRADIENT},
        [FILL_ELLIPSE_GRADIENT] = {"s2d_fill_ellipse_gradient", USES_CENTER | USES_RADIUS | USES_RADII | USES_GRADIENT},
        [FILL_POLYGON_GRADIENT] = {"s2d_fill_polygon_gradient", USES_POINTS | USES_ARRAY | USES_COUNT | USES_GRADIENT},
        [FILL_POLYGON_WITH_HOLES_GRADIENT] = {"s2d_fill_polygon_with_holes_gradient",
                                              USES_POINTS | USES_ARRAY | USES_COUNT | USES_GRADIENT},
        [FILL_RECT_COLORS] = {"s2d_fill_rect_colors", USES_RECT | USES_COLORS},
        [FILL_TRIANGLE_COLORS] = {"s2d_fill_triangle_colors", USES_POINTS | USES_ARRAY | USES_COLORS},
    };
    return calls[call];
}

void draw_shape(s2d_context *gc, shape_call call, const shape *args) {
    const s2d_color color = args->colors ? args->colors[0] : (s2d_color){0};
    const float radius = args->radii.x;
    const s2d_vec2 *points = args->points;
    const size_t outer_count = args->count - args->hole_count;
    const s2d_contour contours[] = {{points, outer_count},
                                    {args->hole_count > 0 ? points + outer_count : NULL, args->hole_count}};
    // clang-format off
    switch (call) {
    case FILL_RECT: s2d_fill_rect(gc, args->rect, color); break;
    case FILL_ROTATED_RECT: s2d_fill_rotated_rect(gc, args->rect, (s2d_vec2){0.5F, 0.5F}, args->start, color); break;
    case FILL_ROUNDED_RECT: s2d_fill_rounded_rect(gc, args->rect, radius, color); break;
    case FILL_CIRCLE: s2d_fill_circle(gc, args->center, radius, color); break;
    case FILL_ELLIPSE: s2d_fill_ellipse(gc, args->center, args->radii, color); break;
    case FILL_RING: s2d_fill_ring(gc, args->center, radius, args->radii.y, color); break;
    case OUTLINE_RECT: s2d_outline_rect(gc, args->rect, args->width, color); break;
    case OUTLINE_ROUNDED_RECT: s2d_outline_rounded_rect(gc, args->rect, radius, args->width, color); break;
    case OUTLINE_CIRCLE: s2d_outline_circle(gc, args->center, radius, args->width, color); break;
    case DRAW_LINE: s2d_draw_line(gc, points[0], points[1], args->width, color); break;
    case DRAW_SHADOW: s2d_draw_shadow(gc, args->rect, radius, args->width, color); break;
    case FILL_TRIANGLE: s2d_fill_triangle(gc, points[0], points[1], points[2], color); break;
    case FILL_POLYGON: s2d_fill_polygon(gc, points, args->count, color); break;
    case FILL_POLYGON_WITH_HOLES: s2d_fill_polygon_with_holes(gc, contours, 2, color); break;
    case FILL_PIE: s2d_fill_pie(gc, args->center, radius, args->start, args->sweep, color); break;
    case FILL_BEZIER: s2d_fill_bezier(gc, points, args->count, color); break;
    case OUTLINE_ELLIPSE: s2d_outline_ellipse(gc, args->center, args->radii, args->width, color); break;
    case STROKE_POLYLINE: s2d_stroke_polyline(gc, points, args->count, args->stroke); break;
    case STROKE_ARC: s2d_stroke_arc(gc, args->center, radius, args->start, args->sweep, args->stroke); break;
    case STROKE_BEZIER: s2d_stroke_bezier(gc, points, args->count, args->stroke); break;
    case STROKE_QUADRATIC: s2d_stroke_quadratic(gc, points[0], points[1], points[2], args->stroke); break;
    case STROKE_TRIANGLE: s2d_stroke_triangle(gc, points[0], points[1], points[2], args->stroke); break;
    case STROKE_ROUNDED_RECT: s2d_stroke_rounded_rect(gc, args->rect, radius, args->stroke); break;
    case STROKE_ELLIPSE: s2d_stroke_ellipse(gc, args->center, args->radii, args->stroke); break;
    case STROKE_PIE: s2d_stroke_pie(gc, args->center, radius, args->start, args->sweep, args->stroke); break;
    case FILL_RECT_GRADIENT: s2d_fill_rect_gradient(gc, args->rect, args->gradient); break;
    case FILL_ROUNDED_RECT_GRADIENT: s2d_fill_rounded_rect_gradient(gc, args->rect, radius, args->gradient); break;
    case FILL_CIRCLE_GRADIENT: s2d_fill_circle_gradient(gc, args->center, radius, args->gradient); break;
    case FILL_ELLIPSE_GRADIENT: s2d_fill_ellipse_gradient(gc, args->center, args->radii, args->gradient); break;
    case FILL_POLYGON_GRADIENT: s2d_fill_polygon_gradient(gc, points, args->count, args->gradient); break;
    case FILL_POLYGON_WITH_HOLES_GRADIENT: s2d_fill_polygon_with_holes_gradient(gc, contours, 2, args->gradient); break;
    case FILL_RECT_COLORS: s2d_fill_rect_colors(gc, args->rect, args->colors); break;
    case FILL_TRIANGLE_COLORS: s2d_fill_triangle_colors(gc, points, args->colors); break;
    case SHAPE_CALL_COUNT: break;
    }
    // clang-format on
}
