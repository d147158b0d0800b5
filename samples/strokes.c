/* Joins, caps, dashes and curves. The strokes are translucent, to show that nothing is drawn twice. */
#include <math.h>

#include <simple2d/simple2d.h>

static void draw_joins_and_caps(s2d_context *gc) {
    const s2d_vec2 zigzag[] = {{0, 130}, {60, 20}, {130, 130}, {220, 130}, {260, 10}, {300, 130}};
    const s2d_stroke pens[] = {
        {.width = 28, .color = s2d_rgba(0xFF5C7CB0), .join = S2D_JOIN_MITER, .cap = S2D_CAP_BUTT},
        {.width = 28, .color = s2d_rgba(0x20D0B0B0), .join = S2D_JOIN_ROUND, .cap = S2D_CAP_ROUND},
        {.width = 28, .color = s2d_rgba(0x58B8FFB0), .join = S2D_JOIN_BEVEL, .cap = S2D_CAP_SQUARE},
    };
    for (int i = 0; i < 3; i++) {
        s2d_push_transform(gc);
        s2d_translate(gc, 80 + (float)i * 410, 60);
        s2d_stroke_polyline(gc, zigzag, 6, &pens[i]);
        s2d_stroke_polyline(gc, zigzag, 6, &(s2d_stroke){.width = 1, .color = S2D_WHITE});
        s2d_pop_transform(gc);
    }
}

static void draw_dashes(s2d_context *gc, float seconds) {
    const s2d_color color = s2d_rgba(0xFFD86CE0);
    const s2d_stroke marching = {.width = 3, .color = color, .dashes = {12, 8}, .dash_offset = -30 * seconds};
    const s2d_stroke dotted = {.width = 10, .color = color, .cap = S2D_CAP_ROUND, .dashes = {0, 20}};
    const s2d_stroke dash_dot = {.width = 8, .color = color, .cap = S2D_CAP_ROUND, .dashes = {30, 16, 0, 16}};
    s2d_stroke_rounded_rect(gc, (s2d_rect){80, 270, 300, 140}, 24, &marching);
    s2d_stroke_ellipse(gc, (s2d_vec2){640, 340}, (s2d_vec2){150, 70}, &dotted);
    s2d_stroke_quadratic(gc, (s2d_vec2){900, 410}, (s2d_vec2){1050, 140}, (s2d_vec2){1200, 410}, &dash_dot);
}

static void draw_curves(s2d_context *gc, float seconds) {
    const s2d_vec2 loop[] = {{80, 650}, {480, 420 + 40 * sinf(seconds)}, {-20, 420}, {380, 650}};
    s2d_stroke_bezier(gc, loop, 4, &(s2d_stroke){.width = 26, .color = s2d_rgba(0x9878FFB0), .cap = S2D_CAP_ROUND});

    enum { POINTS = 2000 };
    s2d_vec2 signal[POINTS];
    for (int i = 0; i < POINTS; i++) {
        const float t = (float)i / POINTS;
        signal[i] = (s2d_vec2){490 + 710 * t, 570 + 90 * (1 - t * 0.8F) * sinf(130 * t * t - 3 * seconds)};
    }
    s2d_stroke_polyline(gc, signal, POINTS, &(s2d_stroke){.width = 2.5F, .color = s2d_rgb(0x88E070)});
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Strokes", .width = 1280, .height = 720});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    while (s2d_window_begin_frame(window)) {
        const float seconds = (float)s2d_window_time(window);
        s2d_clear(gc, s2d_rgb(0x181A26));
        draw_joins_and_caps(gc);
        draw_dashes(gc, seconds);
        draw_curves(gc, seconds);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
