/* Polygons that are concave, have holes, cross themselves or are made of curves. */
#include <math.h>

#include <simple2d/simple2d.h>

/* Each point is `turns` around from the one before, and `teeth` of them at a time are near or far. */
static void make_wheel(s2d_vec2 *points, int count, float turns, int teeth, float near_radius, float far_radius) {
    for (int i = 0; i < count; i++) {
        const float radius = i / teeth % 2 ? near_radius : far_radius;
        const float angle = 6.2831853F * turns * (float)i;
        points[i] = (s2d_vec2){radius * sinf(angle), -radius * cosf(angle)};
    }
}

static void draw_star(s2d_context *gc) {
    s2d_vec2 points[14];
    make_wheel(points, 14, 1.0F / 14, 1, 60, 140);
    s2d_fill_polygon(gc, points, 14, s2d_rgb(0xFFD86C));
}

static void draw_gear(s2d_context *gc) {
    s2d_vec2 rim[56];
    s2d_vec2 axle[6];
    make_wheel(rim, 56, 1.0F / 56, 2, 112, 140);
    make_wheel(axle, 6, 1.0F / 6, 1, 56, 56);
    s2d_fill_polygon_with_holes(gc, (const s2d_contour[]){{rim, 56}, {axle, 6}}, 2, s2d_rgb(0x58B8FF));
}

static void draw_crossed_star(s2d_context *gc) {
    s2d_vec2 points[9];
    make_wheel(points, 9, 4.0F / 9, 1, 140, 140);
    s2d_fill_polygon(gc, points, 9, s2d_rgba(0x20D0B0A0));
}

static void draw_heart(s2d_context *gc) {
    const s2d_vec2 curves[] = {{0, 125}, {-270, -50}, {-60, -190}, {0, -60}, {60, -190}, {270, -50}, {0, 125}};
    s2d_fill_bezier(gc, curves, 7, s2d_rgb(0xFF5C7C));
}

int main(void) {
    void (*const figures[])(s2d_context *) = {draw_star, draw_gear, draw_crossed_star, draw_heart};
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Polygons", .width = 1280, .height = 400});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    while (s2d_window_begin_frame(window)) {
        s2d_clear(gc, s2d_rgb(0x181A26));
        for (int i = 0; i < 4; i++) {
            s2d_push_transform(gc);
            s2d_translate(gc, 175 + (float)i * 310, 200);
            s2d_rotate(gc, 0.4F * sinf((float)s2d_window_time(window)));
            figures[i](gc);
            s2d_pop_transform(gc);
        }
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
