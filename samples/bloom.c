/* Neon shapes through a multi-pass bloom and a vignette; hold Space to see them without. */
#include <math.h>

#include "support/post.h"

static const float full_turn = 6.2831853F;

static void draw_sign(s2d_context *gc, float seconds) {
    enum { RINGS = 7, BULBS = 48 };
    for (int ring = 0; ring < RINGS; ring++) {
        const float radius = 270 * powf(0.76F, (float)ring);
        const float turn = seconds * 0.2F + (float)ring * 0.26F;
        s2d_vec2 corners[6];
        for (int i = 0; i < 6; i++)
            corners[i] = (s2d_vec2){radius * cosf(turn + (float)i * full_turn / 6),
                                    radius * sinf(turn + (float)i * full_turn / 6)};
        const s2d_color color = s2d_color_from_hsv(0.5F + (float)ring * 0.08F, 0.8F, 1);
        s2d_stroke_polyline(gc, corners, 6,
                            &(s2d_stroke){.width = 5, .color = color, .join = S2D_JOIN_ROUND, .closed = true});
    }
    /* Only the bulbs that are brighter than the threshold glow. */
    for (int i = 0; i < BULBS; i++) {
        const float angle = (float)i * full_turn / BULBS;
        const float brightness = 0.65F + 0.35F * sinf(angle * 3 - seconds * 3);
        s2d_fill_circle(gc, (s2d_vec2){500 * cosf(angle), 315 * sinf(angle)}, 8,
                        s2d_color_from_hsv(0.1F, 0.7F, brightness));
    }
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Bloom"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    post_chain post = post_create(gc);
    post.bloom = 8;
    while (s2d_window_begin_frame(window)) {
        const bool glows = !s2d_key_down(window, S2D_KEY_SPACE);
        if (glows)
            post_begin(gc, &post, s2d_window_pixel_ratio(window));
        s2d_clear(gc, s2d_rgb(0x16142C));
        s2d_push_camera(gc, &(s2d_camera){.size = {1100, 720}});
        draw_sign(gc, (float)s2d_window_time(window));
        s2d_pop_camera(gc);
        if (glows)
            post_end(gc, &post);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
