/* A wheel of hues and saturations, and ramps mixed between hex colours. */
#include <math.h>

#include <simple2d/simple2d.h>

static void draw_wheel(s2d_context *gc, s2d_vec2 center, float seconds) {
    for (int ring = 1; ring <= 8; ring++) {
        for (int i = 0; i < ring * 6; i++) {
            const float turns = (float)i / (float)(ring * 6);
            const float radius = (float)ring * 33;
            const s2d_vec2 place = {center.x + radius * cosf(turns * 6.2831853F),
                                    center.y + radius * sinf(turns * 6.2831853F)};
            s2d_fill_circle(gc, place, 14, s2d_color_from_hsv(turns + seconds / 10, (float)ring / 8, 1));
        }
    }
    s2d_fill_circle(gc, center, 14, S2D_WHITE);
}

static void draw_ramps(s2d_context *gc, s2d_vec2 corner) {
    const s2d_color ends[][2] = {{s2d_rgb(0xFF5C7C), s2d_rgb(0xFFD86C)}, {s2d_rgb(0x20D0B0), s2d_rgb(0x3848D8)},
                                 {s2d_rgb(0x8848F0), s2d_rgb(0xFF9850)}, {s2d_rgb(0x185C48), s2d_rgb(0xD8F878)},
                                 {s2d_rgb(0x58B8FF), S2D_WHITE},         {S2D_ORANGE, S2D_TRANSPARENT}};
    for (int row = 0; row < 6; row++) {
        for (int i = 0; i < 9; i++) {
            const s2d_rect swatch = {corner.x + (float)i * 54, corner.y + (float)row * 94, 48, 80};
            s2d_fill_rounded_rect(gc, swatch, 10, s2d_color_mix(ends[row][0], ends[row][1], (float)i / 8));
        }
    }
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Colours"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    while (s2d_window_begin_frame(window)) {
        s2d_clear(gc, s2d_rgb(0x181A26));
        s2d_push_camera(gc, &(s2d_camera){.size = {1280, 720}});
        draw_wheel(gc, (s2d_vec2){-290, 0}, (float)s2d_window_time(window));
        draw_ramps(gc, (s2d_vec2){80, -275});
        s2d_pop_camera(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
