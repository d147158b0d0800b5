/* A chart of a million noisy readings, with gaps. Scroll to zoom in on the pointer, and drag to pan. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/scatter.h"

enum { READINGS = 1000000, AVERAGED = 2000, MEANS = READINGS / AVERAGED, HIGHEST = 100 };

/* A reading's x is its number. */
static s2d_vec2 readings[READINGS];
static s2d_vec2 means[MEANS];

static void make_readings(void) {
    float drift = 0;
    for (int i = 0; i < READINGS; i++) {
        const float x = (float)i;
        const float noise = scatter(i, 0, -1, 1) * scatter(i, 1, 0, 1);
        const float level = 48 + 20 * sinf(x / 61000) + 8 * sinf(x / 13000);
        const bool is_missing = i / 14000 == 27 || i / 6000 == 131;
        drift = drift * 0.9998F + scatter(i, 2, -0.12F, 0.12F);
        readings[i] = (s2d_vec2){x, is_missing ? NAN : level + drift + noise * (9 + 6 * sinf(x / 90000))};
        means[i / AVERAGED].x += x / AVERAGED;
        means[i / AVERAGED].y += readings[i].y / AVERAGED;
    }
}

typedef struct {
    double first, count; /* of the readings in view */
} range;

static void steer(range *view, const s2d_window *window, s2d_rect plot) {
    const double along = (double)((s2d_mouse_position(window).x - plot.x) / plot.w);
    const double count = fmin(fmax(view->count * pow(0.8, (double)s2d_mouse_wheel(window).y), 20), READINGS);
    const double drag = s2d_mouse_down(window, S2D_MOUSE_LEFT) ? (double)(s2d_mouse_delta(window).x / plot.w) : 0;
    view->first = fmin(fmax(view->first + along * (view->count - count) - drag * count, 0), READINGS - count);
    view->count = count;
}

static void draw_axes(s2d_context *gc, range view, s2d_rect plot) {
    const s2d_color faint = s2d_rgb(0x2A3446);
    const s2d_text_style label = {.size = 16, .color = s2d_rgb(0x8C9AB4)};
    for (int value = 0; value <= HIGHEST; value += 20) {
        const float y = plot.y + plot.h * (1 - (float)value / HIGHEST);
        s2d_fill_rect(gc, (s2d_rect){plot.x, y, plot.w, 1}, faint);
        s2d_draw_textf(gc, (s2d_vec2){plot.x - 56, y - 8}, &label, "%3d", value);
    }
    const double decade = pow(10, floor(log10(view.count / 2)));
    const int step = (int)(view.count / decade > 8 ? 2 * decade : decade);
    for (int tick = (int)ceil(view.first / step) * step; tick < view.first + view.count; tick += step) {
        const float x = plot.x + plot.w * (float)((tick - view.first) / view.count);
        s2d_fill_rect(gc, (s2d_rect){x, plot.y, 1, plot.h}, faint);
        s2d_draw_textf(gc, (s2d_vec2){x, plot.y + plot.h + 12}, &label, "%d", tick);
    }
}

/* The points stay in their own units. The scale is very uneven, so the pens are in screen units. */
static void draw_series(s2d_context *gc, range view, s2d_rect plot) {
    const s2d_stroke raw = {.width = 1, .color = s2d_rgba(0x58B8FF90), .screen_units = true, .has_gaps = true};
    const s2d_stroke mean = {2.5F,          s2d_rgb(0xFFB84C),    S2D_JOIN_ROUND,
                             S2D_CAP_ROUND, .screen_units = true, .has_gaps = true};
    const s2d_stroke limit = {1.5F, s2d_rgb(0xFF6070), .dashes = {10, 6}, .screen_units = true};
    s2d_push_state(gc);
    s2d_push_clip(gc, plot);
    s2d_translate(gc, plot.x, plot.y + plot.h);
    s2d_scale(gc, plot.w / (float)view.count, -plot.h / HIGHEST);
    s2d_translate(gc, (float)-view.first, 0);
    s2d_stroke_polyline(gc, readings, READINGS, &raw);
    s2d_stroke_polyline(gc, means, MEANS, &mean);
    s2d_stroke_polyline(gc, (const s2d_vec2[]){{0, 85}, {READINGS, 85}}, 2, &limit);
    s2d_pop_state(gc);
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Chart"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    make_readings();
    range view = {0, READINGS};
    while (s2d_window_begin_frame(window)) {
        const s2d_vec2 screen = s2d_viewport_size(gc);
        const s2d_rect plot = {80, 40, fmaxf(screen.x - 120, 1), fmaxf(screen.y - 100, 1)};
        steer(&view, window, plot);
        s2d_clear(gc, s2d_rgb(0x141A26));
        draw_axes(gc, view, plot);
        draw_series(gc, view, plot);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
