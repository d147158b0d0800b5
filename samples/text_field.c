/* A text field: type, click, drag, and move with the arrows, with Shift to select. An argument names the font to use
 * instead of Debian's. */
#include <math.h>
#include <string.h>

#include <simple2d/simple2d.h>

typedef struct {
    char text[4096];
    size_t caret, anchor; /* byte offsets; what lies between them is selected */
    s2d_vec2 position;
    s2d_text_style style;
} text_field;

static void replace_selection(text_field *field, const char *typed) {
    const size_t start = field->caret < field->anchor ? field->caret : field->anchor;
    const size_t end = field->caret + field->anchor - start;
    const size_t typed_bytes = strlen(typed);
    const size_t rest_bytes = strlen(field->text + end) + 1;
    if (start + typed_bytes + rest_bytes > sizeof field->text)
        return;
    memmove(field->text + start + typed_bytes, field->text + end, rest_bytes);
    for (size_t i = 0; i < typed_bytes; i++)
        field->text[start + i] = typed[i];
    field->caret = field->anchor = start + typed_bytes;
}

static int key_axis(const s2d_window *window, s2d_key less, s2d_key more) {
    return s2d_key_repeated(window, more) - s2d_key_repeated(window, less);
}

static void edit(text_field *field, s2d_window *window) {
    if (*s2d_typed_text(window))
        replace_selection(field, s2d_typed_text(window));
    if (s2d_key_repeated(window, S2D_KEY_ENTER))
        replace_selection(field, "\n");
    const int erase = key_axis(window, S2D_KEY_BACKSPACE, S2D_KEY_DELETE);
    if (erase != 0) {
        if (field->caret == field->anchor)
            field->anchor = s2d_text_step(s2d_window_context(window), field->text, &field->style, field->caret, erase);
        replace_selection(field, "");
    }
}

static void move_caret(text_field *field, s2d_window *window) {
    s2d_context *gc = s2d_window_context(window);
    const int steps = key_axis(window, S2D_KEY_LEFT, S2D_KEY_RIGHT);
    const int rows = key_axis(window, S2D_KEY_UP, S2D_KEY_DOWN);
    if (steps != 0)
        field->caret = s2d_text_step(gc, field->text, &field->style, field->caret, steps);
    if (rows != 0) {
        const s2d_rect caret = s2d_text_caret(gc, field->text, &field->style, field->caret);
        const s2d_vec2 point = {caret.x, caret.y + caret.h * (0.5F + (float)rows * field->style.line_spacing)};
        field->caret = s2d_text_offset_at(gc, field->text, &field->style, point);
    }
    if (s2d_mouse_down(window, S2D_MOUSE_LEFT)) {
        const s2d_vec2 mouse = s2d_mouse_position(window);
        const s2d_vec2 point = {mouse.x - field->position.x, mouse.y - field->position.y};
        field->caret = s2d_text_offset_at(gc, field->text, &field->style, point);
    }
    const bool selecting = s2d_key_down(window, S2D_KEY_LEFT_SHIFT) || s2d_key_down(window, S2D_KEY_RIGHT_SHIFT);
    if (!selecting && (steps != 0 || rows != 0 || s2d_mouse_pressed(window, S2D_MOUSE_LEFT)))
        field->anchor = field->caret;
}

static void draw_field(s2d_context *gc, const text_field *field, bool show_caret) {
    enum { MAX_RECTS = 256, PADDING = 20 };
    const float height = s2d_measure_text(gc, field->text, &field->style).y;
    s2d_push_transform(gc);
    s2d_translate(gc, field->position.x, field->position.y);
    s2d_fill_rect(gc, (s2d_rect){-PADDING, -PADDING, field->style.wrap_width + 2 * PADDING, height + 2 * PADDING},
                  (s2d_color){250, 250, 247, 255});

    s2d_rect rects[MAX_RECTS];
    const size_t count =
        s2d_text_selection(gc, field->text, &field->style, field->anchor, field->caret, rects, MAX_RECTS);
    for (size_t i = 0; i < count && i < MAX_RECTS; i++)
        s2d_fill_rect(gc, rects[i], (s2d_color){176, 210, 255, 255});
    s2d_draw_text(gc, field->text, (s2d_vec2){0, 0}, &field->style);

    const s2d_rect caret = s2d_text_caret(gc, field->text, &field->style, field->caret);
    if (show_caret)
        s2d_fill_rect(gc, (s2d_rect){roundf(caret.x) - 1, caret.y, 2, caret.h}, (s2d_color){20, 90, 220, 255});
    s2d_pop_transform(gc);
}

int main(int argc, char **argv) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Text field", .width = 800, .height = 360});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_font font = s2d_font_load(gc, argc > 1 ? argv[1] : "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
    text_field field = {
        .text = "Type here. The caret steps into the ligature in office, over the accent in cafe\u0301, and through "
                "مرحبا بالعالم from right to left.",
        .position = {60, 60},
        .style = {.font = font, .size = 28, .color = {28, 32, 44, 255}, .wrap_width = 680, .line_spacing = 1.2F}};
    field.anchor = (size_t)(strstr(field.text, "fice") - field.text);
    field.caret = (size_t)(strstr(field.text, " بالعالم") - field.text);

    while (s2d_window_begin_frame(window)) {
        edit(&field, window);
        move_caret(&field, window);
        field.style.wrap_width = fmaxf(s2d_window_size(window).x - 2 * field.position.x, 100);
        s2d_clear(gc, (s2d_color){44, 52, 72, 255});
        draw_field(gc, &field, fmod(s2d_window_time(window), 1.6) < 1.1);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
