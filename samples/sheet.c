/* A strip of frames cut into a sheet, and one animation shared by a crowd; name a JSON sheet to see its own frames. */
#include <math.h>

#include <simple2d/simple2d.h>

enum { FRAMES = 10, CELL = 128 };

/* A hopping blob, which squashes as it lands. */
static s2d_sheet make_sheet(s2d_context *gc) {
    const s2d_texture strip =
        s2d_texture_create(gc, &(s2d_texture_desc){.width = FRAMES * CELL, .height = CELL, .render_target = true});
    s2d_begin_frame(gc, 0, 0, 1);
    s2d_push_target(gc, strip);
    for (int i = 0; i < FRAMES; i++) {
        const float rise = sinf((float)i / FRAMES * 3.14159F);
        const float squash = 0.7F + 0.4F * sqrtf(rise);
        s2d_reset_transform(gc);
        s2d_translate(gc, ((float)i + 0.5F) * CELL, CELL - 8);
        s2d_fill_ellipse(gc, (s2d_vec2){0, 0}, (s2d_vec2){38 - 16 * rise, 7}, s2d_rgba(0x00000060));
        s2d_translate(gc, 0, -50 * rise * rise);
        s2d_scale(gc, 1 / squash, squash);
        s2d_fill_rounded_rect(gc, (s2d_rect){-32, -60, 64, 60}, 26, S2D_WHITE);
        s2d_fill_ellipse(gc, (s2d_vec2){0, -36}, (s2d_vec2){4, 7}, s2d_rgb(0x202030));
        s2d_fill_ellipse(gc, (s2d_vec2){18, -36}, (s2d_vec2){4, 7}, s2d_rgb(0x202030));
        s2d_stroke_arc(gc, (s2d_vec2){9, -25}, 7, 0.4F, 2.3F,
                       &(s2d_stroke){.width = 3, .color = s2d_rgb(0x202030), .cap = S2D_CAP_ROUND});
    }
    s2d_pop_target(gc);
    s2d_end_frame(gc);
    return s2d_sheet_from_grid(
        gc, strip,
        &(s2d_grid_desc){.frame_width = CELL, .frame_height = CELL, .origin = {0.5F, 1}, .frame_seconds = 0.06F});
}

/* In the middle of a square, at the size that fills it. */
static s2d_sprite fit_frame(s2d_frame frame, s2d_vec2 center, float side, bool mirrored) {
    const float scale = side / fmaxf(frame.size.x, frame.size.y);
    frame.origin = (s2d_vec2){0.5F, 0.5F};
    return s2d_frame_sprite(frame, center, (s2d_vec2){mirrored ? -scale : scale, scale}, 0);
}

static void draw_frames(s2d_context *gc, s2d_sheet sheet, size_t current) {
    const size_t count = s2d_sheet_frame_count(gc, sheet);
    const float side = 1200 / fmaxf((float)count, FRAMES);
    for (size_t i = 0; i < count; i++) {
        const s2d_vec2 center = {((float)i - (float)(count - 1) / 2) * side, -260};
        s2d_fill_rounded_rect(gc, (s2d_rect){center.x - side * 0.47F, center.y - side / 2, side * 0.94F, side}, 10,
                              s2d_rgb(i == current ? 0x6878B8 : 0x404868));
        const s2d_sprite sprite = fit_frame(s2d_sheet_frame(gc, sheet, i), center, side * 0.9F, false);
        s2d_draw_sprite(gc, &sprite);
    }
}

int main(int argc, char **argv) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Sprite sheet"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_sheet sheet = argc > 1 ? s2d_sheet_load(gc, argv[1], NULL) : make_sheet(gc);
    const s2d_animation all_frames = sheet.id ? s2d_sheet_add_animation(gc, sheet, NULL) : (s2d_animation){0};
    while (sheet.id && s2d_window_begin_frame(window)) {
        const double now = s2d_window_time(window);
        s2d_clear(gc, s2d_rgb(0x2C3048));
        s2d_push_camera(gc, &(s2d_camera){.size = {1280, 720}});
        draw_frames(gc, sheet, s2d_animation_frame(gc, all_frames, now).index);
        for (int row = 0; row < 3; row++) {
            for (int i = 0; i < 9; i++) {
                const s2d_frame frame = s2d_animation_frame(gc, all_frames, now + 0.07 * (i + 3 * row));
                s2d_sprite sprite =
                    fit_frame(frame, (s2d_vec2){(float)(i - 4) * 132, (float)row * 160 - 85}, CELL, row == 1);
                sprite.color = s2d_color_from_hsv((float)(i + 2 * row) / 14, argc > 1 ? 0 : 0.55F, 1);
                s2d_draw_sprite(gc, &sprite);
            }
        }
        s2d_pop_camera(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return sheet.id ? 0 : 1;
}
