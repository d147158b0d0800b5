/* Keys, typed text, the mouse and a gamepad. Arrows or a stick move the ball, and the wheel sizes it. */
#include <math.h>
#include <string.h>

#include <simple2d/simple2d.h>

static const s2d_color ink = {230, 234, 242, 255}, idle = {58, 66, 88, 255}, lit = {255, 184, 64, 255};

static float axis(const s2d_window *window, s2d_key less, s2d_key more) {
    return (float)s2d_key_down(window, more) - (float)s2d_key_down(window, less);
}

static void edit(const s2d_window *window, s2d_context *gc, char *line, size_t capacity) {
    const char *typed = s2d_typed_text(window);
    const size_t length = strlen(line);
    if (s2d_key_repeated(window, S2D_KEY_BACKSPACE))
        line[s2d_text_step(gc, line, NULL, length, -1)] = 0;
    else if (length + strlen(typed) < capacity)
        memcpy(line + length, typed, strlen(typed) + 1);
}

static void draw_lamp(s2d_context *gc, float x, float y, const char *label, bool on) {
    s2d_fill_rounded_rect(gc, (s2d_rect){x, y, 84, 48}, 8, on ? lit : idle);
    s2d_draw_text(gc, label, (s2d_vec2){x + 42, y + 24},
                  &(s2d_text_style){.size = 20, .color = on ? idle : ink, .origin = {0.5F, 0.5F}});
}

static void draw_lamps(const s2d_window *window, s2d_context *gc, float y) {
    draw_lamp(gc, 116, y - 56, "up", s2d_key_down(window, S2D_KEY_UP));
    draw_lamp(gc, 24, y, "left", s2d_key_down(window, S2D_KEY_LEFT));
    draw_lamp(gc, 116, y, "down", s2d_key_down(window, S2D_KEY_DOWN));
    draw_lamp(gc, 208, y, "right", s2d_key_down(window, S2D_KEY_RIGHT));
    draw_lamp(gc, 340, y, "click", s2d_mouse_down(window, S2D_MOUSE_LEFT));
    draw_lamp(gc, 432, y, "pad A", s2d_gamepad_down(window, 0, S2D_GAMEPAD_A));
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Input", .width = 960, .height = 540});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    s2d_vec2 ball = {480, 270};
    float radius = 40;
    char line[64] = "Type here";

    while (s2d_window_begin_frame(window)) {
        if (s2d_key_pressed(window, S2D_KEY_ESCAPE))
            s2d_window_close(window);
        if (s2d_key_pressed(window, S2D_KEY_F11))
            s2d_window_set_fullscreen(window, !s2d_window_is_fullscreen(window));
        const s2d_vec2 stick = s2d_get_gamepad(window, 0).left_stick;
        const float step = 400 * s2d_window_delta_time(window);
        ball.x += step * (stick.x + axis(window, S2D_KEY_LEFT, S2D_KEY_RIGHT));
        ball.y += step * (stick.y + axis(window, S2D_KEY_UP, S2D_KEY_DOWN));
        if (s2d_mouse_down(window, S2D_MOUSE_LEFT))
            ball = s2d_mouse_position(window);
        radius = fmaxf(radius + 4 * s2d_mouse_wheel(window).y, 4);
        edit(window, gc, line, sizeof line);

        s2d_clear(gc, (s2d_color){22, 26, 38, 255});
        s2d_fill_circle(gc, ball, radius, (s2d_color){80, 190, 255, 255});
        s2d_draw_text(gc, "Arrows, a stick or a click: move.  Wheel: size.  F11: fullscreen.", (s2d_vec2){24, 24},
                      NULL);
        s2d_draw_textf(gc, (s2d_vec2){24, 72}, &(s2d_text_style){.size = 32, .color = lit}, "%s_", line);
        draw_lamps(window, gc, s2d_window_size(window).y - 72);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
