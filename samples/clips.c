/* A split screen of four viewports shows one picture whole, through nested clips, inside a mask and outside it. */
#include <math.h>

#include <simple2d/simple2d.h>

enum { WHOLE, CLIPPED, INSIDE_MASK, OUTSIDE_MASK, PANES };

static void draw_rings(s2d_context *gc, float seconds) {
    for (int ring = 9; ring > 0; ring--)
        s2d_fill_circle(gc, (s2d_vec2){0, 0}, (float)ring * 40,
                        s2d_color_from_hsv((float)ring / 14 - seconds / 8, 0.6F, ring % 2 ? 1 : 0.85F));
}

/* A turned clip within an upright one. Only what lies in both is drawn. */
static void draw_clipped(s2d_context *gc, float seconds) {
    const s2d_rect band = {-260, -100, 520, 200};
    const s2d_rect square = {-115, -115, 230, 230};
    s2d_outline_rect(gc, band, 2, S2D_GRAY);
    s2d_push_transform(gc);
    s2d_push_clip(gc, band);
    s2d_rotate(gc, seconds / 2);
    s2d_push_clip(gc, square);
    draw_rings(gc, seconds);
    s2d_pop_clip(gc);
    s2d_pop_clip(gc);
    s2d_pop_transform(gc);
}

/* Anything that can be drawn can be a mask, and soft edges stay soft. */
static void draw_masked(s2d_context *gc, s2d_mask_side side, float seconds) {
    s2d_vec2 star[10];
    for (int i = 0; i < 10; i++) {
        const float angle = seconds / 2 + (float)i * 0.62831853F;
        const float radius = i % 2 ? 60 : 135;
        star[i] = (s2d_vec2){radius * cosf(angle) - 135, radius * sinf(angle)};
    }
    s2d_begin_mask(gc);
    s2d_fill_polygon(gc, star, 10, S2D_WHITE);
    s2d_draw_shadow(gc, (s2d_rect){50, -90, 200, 180}, 60, 36, S2D_WHITE);
    s2d_push_mask(gc, side);
    draw_rings(gc, seconds);
    s2d_pop_mask(gc);
}

static void draw_pane(s2d_context *gc, int pane, float seconds) {
    static const char *const names[PANES] = {"viewport", "nested clips", "inside a mask", "outside a mask"};
    s2d_clear(gc, s2d_rgb(0x24283C));
    s2d_push_camera(gc, &(s2d_camera){.size = {620, 340}, .fit = S2D_FIT_CROP});
    if (pane == WHOLE)
        draw_rings(gc, seconds);
    else if (pane == CLIPPED)
        draw_clipped(gc, seconds);
    else
        draw_masked(gc, pane == INSIDE_MASK ? S2D_MASK_INSIDE : S2D_MASK_OUTSIDE, seconds);
    s2d_pop_camera(gc);
    s2d_fill_rect(gc, (s2d_rect){0, 0, s2d_measure_text(gc, names[pane], NULL).x + 24, 36}, s2d_rgb(0x12141E));
    s2d_draw_text(gc, names[pane], (s2d_vec2){10, 5}, NULL);
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Clips, masks and viewports"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    while (s2d_window_begin_frame(window)) {
        const float gap = 12;
        const s2d_vec2 size = s2d_window_size(window);
        const s2d_vec2 pane = {fmaxf(size.x - 3 * gap, 0) / 2, fmaxf(size.y - 3 * gap, 0) / 2};
        s2d_clear(gc, s2d_rgb(0x12141E));
        for (int i = 0; i < PANES; i++) {
            s2d_push_viewport(
                gc, (s2d_rect){i % 2 ? pane.x + 2 * gap : gap, i < 2 ? gap : pane.y + 2 * gap, pane.x, pane.y});
            draw_pane(gc, i, (float)s2d_window_time(window));
            s2d_pop_viewport(gc);
        }
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
