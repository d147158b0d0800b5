/* Linear and radial gradients, and colours at corners. */
#include <math.h>

#include <simple2d/simple2d.h>

static void draw_sunset(s2d_context *gc, float seconds) {
    const s2d_gradient sky = {
        .from = {0, 40},
        .to = {0, 400},
        .stops = {{0, s2d_rgb(0x202060)}, {0.5F, s2d_rgb(0xA84890)}, {0.8F, s2d_rgb(0xFF8860)}, {1, s2d_rgb(0xFFD080)}},
        .stop_count = 4};
    s2d_fill_rect_gradient(gc, (s2d_rect){40, 40, 1200, 380}, &sky);

    const s2d_vec2 sun = {760, 240 + 20 * sinf(seconds)};
    const s2d_gradient glow = s2d_radial_gradient(sun, 160, s2d_rgb(0xFFE8A0), S2D_TRANSPARENT);
    s2d_fill_circle_gradient(gc, sun, 160, &glow);
    s2d_fill_circle(gc, sun, 48, s2d_rgb(0xFFF8D8));

    const s2d_vec2 hills[] = {{40, 420},  {40, 310},   {220, 220},  {380, 330},  {500, 280},
                              {720, 370}, {1010, 250}, {1130, 320}, {1240, 290}, {1240, 420}};
    const s2d_gradient haze =
        s2d_linear_gradient((s2d_vec2){0, 220}, (s2d_vec2){0, 420}, s2d_rgb(0x583070), s2d_rgb(0x201838));
    s2d_fill_polygon_gradient(gc, hills, 10, &haze);
}

static void draw_swatches(s2d_context *gc) {
    const s2d_gradient button =
        s2d_linear_gradient((s2d_vec2){40, 500}, (s2d_vec2){340, 640}, s2d_rgb(0x20D0B0), s2d_rgb(0x3848D8));
    s2d_fill_rounded_rect_gradient(gc, (s2d_rect){40, 500, 300, 140}, 36, &button);
    const s2d_gradient shine = s2d_radial_gradient((s2d_vec2){465, 530}, 160, s2d_rgb(0xFFD8E0), s2d_rgb(0x901038));
    s2d_fill_circle_gradient(gc, (s2d_vec2){500, 570}, 105, &shine);
    s2d_fill_rect_colors(gc, (s2d_rect){665, 465, 280, 210},
                         (const s2d_color[]){S2D_WHITE, S2D_ORANGE, S2D_BLACK, S2D_BLACK});
    s2d_fill_triangle_colors(gc, (const s2d_vec2[]){{1120, 465}, {1240, 675}, {1000, 675}},
                             (const s2d_color[]){S2D_RED, S2D_GREEN, S2D_BLUE});
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Gradients", .width = 1280, .height = 720});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    while (s2d_window_begin_frame(window)) {
        s2d_clear(gc, s2d_rgb(0x181A26));
        draw_sunset(gc, (float)s2d_window_time(window));
        draw_swatches(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
