/* Filled and outlined shapes, thin lines and shadows, all in one draw call. */
#include <math.h>

#include <simple2d/simple2d.h>

static void draw_filled(s2d_context *gc, float seconds) {
    s2d_fill_rect(gc, (s2d_rect){60, 60, 120, 120}, s2d_rgb(0xFF5C7C));
    s2d_fill_rotated_rect(gc, (s2d_rect){225, 85, 100, 70}, (s2d_vec2){0.5F, 0.5F}, 0.4F + seconds, s2d_rgb(0xFF9850));
    s2d_fill_rounded_rect(gc, (s2d_rect){370, 60, 120, 120}, 28, s2d_rgb(0xFFD86C));
    s2d_fill_circle(gc, (s2d_vec2){585, 120}, 60, s2d_rgb(0x88E070));
    s2d_fill_ellipse(gc, (s2d_vec2){745, 120}, (s2d_vec2){70, 40}, s2d_rgb(0x20D0B0));
    s2d_fill_triangle(gc, (s2d_vec2){900, 60}, (s2d_vec2){965, 180}, (s2d_vec2){835, 180}, s2d_rgb(0x58B8FF));
    const float bite = 0.5F + 0.4F * sinf(seconds * 6);
    s2d_fill_pie(gc, (s2d_vec2){1050, 120}, 60, bite, 6.2831853F - 2 * bite, s2d_rgb(0x9878FF));
    s2d_fill_ring(gc, (s2d_vec2){1185, 120}, 24, 50, s2d_rgb(0xF078E0));
}

static void draw_outlined(s2d_context *gc, float seconds) {
    const s2d_stroke pen = {.width = 6, .color = s2d_rgb(0xE8ECF8), .join = S2D_JOIN_ROUND, .cap = S2D_CAP_ROUND};
    s2d_outline_rect(gc, (s2d_rect){60, 230, 120, 120}, 6, pen.color);
    s2d_draw_line(gc, (s2d_vec2){225, 340}, (s2d_vec2){325, 240}, 6, pen.color);
    s2d_outline_rounded_rect(gc, (s2d_rect){370, 230, 120, 120}, 28, 6, pen.color);
    s2d_outline_circle(gc, (s2d_vec2){585, 290}, 60, 6, pen.color);
    s2d_outline_ellipse(gc, (s2d_vec2){745, 290}, (s2d_vec2){70, 40}, 6, pen.color);
    s2d_stroke_triangle(gc, (s2d_vec2){900, 233}, (s2d_vec2){962, 347}, (s2d_vec2){838, 347}, &pen);
    s2d_stroke_pie(gc, (s2d_vec2){1050, 290}, 57, 0.5F, 5.28F, &pen);
    s2d_stroke_arc(gc, (s2d_vec2){1185, 290}, 47, seconds * 3, 4.5F, &pen);
}

/* From 2 pixels wide down to a twentieth of one. */
static void draw_thin_lines(s2d_context *gc, s2d_vec2 corner) {
    for (int i = 0; i < 24; i++) {
        const float angle = (float)i * 0.068F;
        const float width = 2 * powf(0.85F, (float)i);
        const s2d_vec2 direction = {cosf(angle), -sinf(angle)};
        s2d_draw_line(gc, (s2d_vec2){corner.x + 50 * direction.x, corner.y + 50 * direction.y},
                      (s2d_vec2){corner.x + 260 * direction.x, corner.y + 260 * direction.y}, width, S2D_WHITE);
        s2d_outline_circle(gc, (s2d_vec2){corner.x + 420, corner.y - 130}, 125 - (float)i * 5, width, S2D_WHITE);
    }
}

static void draw_cards(s2d_context *gc, s2d_rect table) {
    s2d_fill_rounded_rect(gc, table, 16, s2d_rgb(0xDCE0EC));
    for (int i = 0; i < 3; i++) {
        const float height = 3 + (float)(i * i) * 6;
        const s2d_rect card = {table.x + 45 + (float)i * 180, table.y + 50, 135, 150};
        s2d_draw_shadow(gc, (s2d_rect){card.x, card.y + height / 2, card.w, card.h}, 14, height, s2d_rgba(0x10183890));
        s2d_fill_rounded_rect(gc, card, 14, S2D_WHITE);
    }
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Shapes", .width = 1280, .height = 720});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    while (s2d_window_begin_frame(window)) {
        const float seconds = (float)s2d_window_time(window);
        s2d_clear(gc, s2d_rgb(0x181A26));
        draw_filled(gc, seconds);
        draw_outlined(gc, seconds);
        draw_thin_lines(gc, (s2d_vec2){60, 670});
        draw_cards(gc, (s2d_rect){650, 410, 585, 260});
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
