/* A strip of frames cut into a sheet, and one animation shared by a crowd; name a sheet's file to see what it holds. */
#include <math.h>

#include <simple2d/simple2d.h>

enum { FRAMES = 10, CELL = 128 };

/* A hopping blob, which squashes as it lands. */
static s2d_sheet make_sheet(s2d_context *gc) {
    const s2d_texture strip =
        s2d_texture_create(gc, &(s2d_texture_desc){.width = FRAMES * CELL, .height = CELL, .render_target = true});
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
    const s2d_sheet sheet = s2d_sheet_from_grid(
        gc, strip,
        &(s2d_grid_desc){.frame_width = CELL, .frame_height = CELL, .origin = {0.5F, 1}, .frame_seconds = 0.06F});
    s2d_sheet_add_animation(gc, sheet, NULL);
    return sheet;
}

/* In the middle of a square, at the size that fills it. */
static s2d_sprite fit_frame(s2d_frame frame, s2d_vec2 center, float side, bool mirrored) {
    const float scale = side / fmaxf(frame.size.x, frame.size.y);
    frame.origin = (s2d_vec2){0.5F, 0.5F};
    return s2d_frame_sprite(frame, center, (s2d_vec2){mirrored ? -scale : scale, scale}, 0);
}

static void draw_cell(s2d_context *gc, s2d_frame frame, s2d_rect cell, const char *label, uint32_t rgb) {
    const float label_height = *label ? cell.h / 7 : 0;
    const s2d_vec2 center = {cell.x + cell.w / 2, cell.y + (cell.h - label_height) / 2};
    s2d_fill_rounded_rect(gc,
                          (s2d_rect){cell.x + cell.w * 0.03F, cell.y + cell.h * 0.03F, cell.w * 0.94F, cell.h * 0.94F},
                          cell.w / 12, s2d_rgb(rgb));
    const s2d_sprite sprite = fit_frame(frame, center, (cell.h - label_height) * 0.85F, false);
    s2d_draw_sprite(gc, &sprite);
    s2d_text_style style = {.size = fminf(label_height * 0.7F, 16), .color = S2D_WHITE};
    if (!*label)
        return;
    style.size *= fminf(1, cell.w * 0.88F / s2d_measure_text(gc, label, &style).x);
    s2d_draw_text(gc, label, (s2d_vec2){cell.x + cell.w * 0.06F, cell.y + cell.h * 0.95F - label_height}, &style);
}

/* Every frame, and then every animation, playing. */
static void draw_contents(s2d_context *gc, s2d_sheet sheet, double now) {
    const size_t frame_count = s2d_sheet_frame_count(gc, sheet);
    const size_t count = frame_count + s2d_sheet_animation_count(gc, sheet);
    size_t columns = 1;
    while (columns * (columns * 9 / 16) < count)
        columns++;
    const float side = 1280 / (float)columns;
    for (size_t i = 0; i < count; i++) {
        const size_t row = i / columns;
        const s2d_rect cell = {(float)(i % columns) * side - 640, (float)row * side - 360, side, side};
        if (i < frame_count) {
            const s2d_frame frame = s2d_sheet_frame(gc, sheet, i);
            draw_cell(gc, frame, cell, frame.name, 0x404868);
        } else {
            s2d_animation animation = s2d_sheet_animation(gc, sheet, i - frame_count);
            animation.repeats = 0;
            draw_cell(gc, s2d_animation_frame(gc, animation, now), cell, animation.name, 0x6878B8);
        }
    }
}

static void draw_crowd(s2d_context *gc, s2d_sheet sheet, double now) {
    const s2d_animation hop = s2d_sheet_animation(gc, sheet, 0);
    const size_t current = s2d_animation_frame(gc, hop, now).index;
    for (size_t i = 0; i < FRAMES; i++)
        draw_cell(gc, s2d_sheet_frame(gc, sheet, i), (s2d_rect){(float)i * 120 - 600, -320, 120, 120}, "",
                  i == current ? 0x6878B8 : 0x404868);
    for (int row = 0; row < 3; row++) {
        for (int i = 0; i < 9; i++) {
            const s2d_frame frame = s2d_animation_frame(gc, hop, now + 0.07 * (i + 3 * row));
            s2d_sprite sprite =
                fit_frame(frame, (s2d_vec2){(float)(i - 4) * 132, (float)row * 160 - 85}, CELL, row == 1);
            sprite.color = s2d_color_from_hsv((float)(i + 2 * row) / 14, 0.55F, 1);
            s2d_draw_sprite(gc, &sprite);
        }
    }
}

int main(int argc, char **argv) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Sprite sheet"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_sheet_desc desc = {.filter = S2D_FILTER_PIXEL_ART, .mipmaps = true}; /* frames are shown at any size */
    const s2d_sheet sheet = argc > 1 ? s2d_sheet_load(gc, argv[1], &desc) : make_sheet(gc);
    while (sheet.id && s2d_window_begin_frame(window)) {
        s2d_clear(gc, s2d_rgb(0x2C3048));
        s2d_push_camera(gc, &(s2d_camera){.size = {1280, 720}});
        (argc > 1 ? draw_contents : draw_crowd)(gc, sheet, s2d_window_time(window));
        s2d_pop_camera(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return sheet.id ? 0 : 1;
}
