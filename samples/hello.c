/* The smallest whole program: a window, a turning square and a line of text. */
#include <simple2d/simple2d.h>

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Hello"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_text_style style = {.size = 60, .color = S2D_WHITE, .origin = {0.5F, 0.5F}};

    while (s2d_window_begin_frame(window)) {
        const s2d_vec2 size = s2d_window_size(window);
        s2d_clear(gc, s2d_rgb(0x181A26));
        s2d_translate(gc, size.x / 2, size.y / 2 - 60);
        s2d_draw_text(gc, "Hello, simple2d", (s2d_vec2){0, 260}, &style);
        s2d_rotate(gc, (float)s2d_window_time(window));
        s2d_fill_rounded_rect(gc, (s2d_rect){-130, -130, 260, 260}, 40, s2d_rgb(0xFF5C7C));
        s2d_fill_circle(gc, (s2d_vec2){0, 0}, 70, s2d_rgb(0xFFD86C));
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
