/* A text field that sleeps until its user acts. Type, click, drag, and move with the arrows, with Shift to select.
 * Ctrl or Command with X, C, V, A, Z and Y cuts, copies, pastes, selects all, undoes and redoes. A dropped file gives
 * its path. An argument names the font to use instead of Debian's. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <simple2d/simple2d.h>

enum { TEXT_BYTES = 4096, UNDO_STEPS = 100, PADDING = 20 };

#define BLINK_SECONDS 0.6

typedef struct {
    char text[TEXT_BYTES];
    size_t caret, anchor; /* byte offsets; what lies between them is selected */
} contents;

typedef struct {
    contents now;
    contents history[UNDO_STEPS]; /* a ring: undo goes back as far as `oldest`, and redo on to `newest` */
    size_t oldest, step, newest;
    bool in_word; /* a word is undone as one */
    bool dragging;
    s2d_vec2 position;
    s2d_text_style style;
} text_field;

static size_t selection_start(const contents *now) {
    return now->caret < now->anchor ? now->caret : now->anchor;
}

static size_t selection_end(const contents *now) {
    return now->caret + now->anchor - selection_start(now);
}

static void save_undo_step(text_field *field) {
    field->history[field->step++ % UNDO_STEPS] = field->now;
    field->newest = field->step;
    if (field->step - field->oldest == UNDO_STEPS)
        field->oldest++;
}

static void go_to_step(text_field *field, size_t step) {
    field->history[field->step % UNDO_STEPS] = field->now;
    field->now = field->history[step % UNDO_STEPS];
    field->step = step;
    field->in_word = false;
}

static void replace(text_field *field, size_t start, size_t end, const char *text, bool is_word) {
    contents next = {.caret = start + strlen(text), .anchor = start + strlen(text)};
    const char *old = field->now.text;
    const int bytes = snprintf(next.text, sizeof next.text, "%.*s%s%s", (int)start, old, text, old + end);
    if (bytes >= TEXT_BYTES || (start == end && !text[0]))
        return;
    if (!(is_word && field->in_word))
        save_undo_step(field);
    field->now = next;
    field->in_word = is_word;
}

static void insert(text_field *field, const char *text, bool is_word) {
    replace(field, selection_start(&field->now), selection_end(&field->now), text, is_word);
}

static void erase(text_field *field, s2d_context *gc, int steps) {
    contents *now = &field->now;
    const size_t other = s2d_text_step(gc, now->text, &field->style, now->caret, steps);
    if (now->caret != now->anchor)
        insert(field, "", false);
    else
        replace(field, steps < 0 ? other : now->caret, steps < 0 ? now->caret : other, "", false);
}

static void move_caret(text_field *field, size_t offset, bool selecting) {
    field->now.caret = offset;
    field->now.anchor = selecting ? field->now.anchor : offset;
    field->in_word = false;
}

static void on_shortcut(text_field *field, s2d_window *window, char letter, bool shift) {
    const size_t start = selection_start(&field->now), end = selection_end(&field->now);
    if ((letter == 'c' || letter == 'x') && start < end) {
        char selected[TEXT_BYTES];
        snprintf(selected, sizeof selected, "%.*s", (int)(end - start), field->now.text + start);
        s2d_set_clipboard(window, selected);
        if (letter == 'x')
            insert(field, "", false);
    } else if (letter == 'v') {
        const char *pasted = s2d_get_clipboard(window);
        if (pasted[0])
            insert(field, pasted, false);
    } else if (letter == 'a') {
        move_caret(field, 0, false);
        move_caret(field, strlen(field->now.text), true);
    } else if (letter == 'z' && !shift && field->step > field->oldest) {
        go_to_step(field, field->step - 1);
    } else if ((letter == 'y' || (letter == 'z' && shift)) && field->step < field->newest) {
        go_to_step(field, field->step + 1);
    }
}

static void on_key(text_field *field, s2d_context *gc, s2d_key key, bool shift) {
    const contents *now = &field->now;
    if (key == S2D_KEY_ENTER || key == S2D_KEY_KEYPAD_ENTER) {
        insert(field, "\n", false);
    } else if (key == S2D_KEY_BACKSPACE || key == S2D_KEY_DELETE) {
        erase(field, gc, key == S2D_KEY_DELETE ? 1 : -1);
    } else if (key == S2D_KEY_LEFT || key == S2D_KEY_RIGHT) {
        move_caret(field, s2d_text_step(gc, now->text, &field->style, now->caret, key == S2D_KEY_LEFT ? -1 : 1), shift);
    } else if (key == S2D_KEY_UP || key == S2D_KEY_DOWN || key == S2D_KEY_HOME || key == S2D_KEY_END) {
        const s2d_rect caret = s2d_text_caret(gc, now->text, &field->style, now->caret);
        const float rows = (float)((key == S2D_KEY_DOWN) - (key == S2D_KEY_UP)) * field->style.line_spacing;
        const float x = key == S2D_KEY_HOME ? 0 : key == S2D_KEY_END ? field->style.wrap_width : caret.x;
        const s2d_vec2 point = {x, caret.y + caret.h * (0.5F + rows)};
        move_caret(field, s2d_text_offset_at(gc, now->text, &field->style, point), shift);
    }
}

/* Whether it was the field's business. */
static bool on_event(text_field *field, s2d_window *window, const s2d_event *event) {
    s2d_context *gc = s2d_window_context(window);
    const bool shift = event->modifiers & S2D_MOD_SHIFT;
    const bool click = event->type == S2D_EVENT_MOUSE_DOWN && event->button == S2D_MOUSE_LEFT;
    if (click || (event->type == S2D_EVENT_MOUSE_MOVE && field->dragging)) {
        const s2d_vec2 point = {event->position.x - field->position.x, event->position.y - field->position.y};
        move_caret(field, s2d_text_offset_at(gc, field->now.text, &field->style, point), shift || !click);
        field->dragging = true;
    } else if (event->type == S2D_EVENT_MOUSE_UP && event->button == S2D_MOUSE_LEFT) {
        field->dragging = false;
    } else if (event->type == S2D_EVENT_TEXT) {
        insert(field, event->text, event->text[0] != ' ');
    } else if (event->type == S2D_EVENT_DROP) {
        insert(field, event->path, false);
    } else if (event->type != S2D_EVENT_KEY_DOWN) {
        return false;
    } else if (event->letter && (event->modifiers | S2D_MOD_SHIFT) == (S2D_MOD_SHORTCUT | S2D_MOD_SHIFT)) {
        on_shortcut(field, window, event->letter, shift);
    } else {
        on_key(field, gc, event->key, shift);
    }
    return true;
}

static s2d_rect bounds(s2d_context *gc, const text_field *field) {
    const float height = s2d_measure_text(gc, field->now.text, &field->style).y;
    return (s2d_rect){field->position.x - PADDING, field->position.y - PADDING, field->style.wrap_width + 2 * PADDING,
                      height + 2 * PADDING};
}

static bool contains(s2d_rect rect, s2d_vec2 point) {
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.w && point.y < rect.y + rect.h;
}

static void draw_field(s2d_context *gc, const text_field *field, bool show_caret) {
    enum { MAX_RECTS = 256 };
    s2d_fill_rect(gc, bounds(gc, field), (s2d_color){250, 250, 247, 255});
    s2d_push_transform(gc);
    s2d_translate(gc, field->position.x, field->position.y);

    s2d_rect rects[MAX_RECTS];
    const size_t count =
        s2d_text_selection(gc, field->now.text, &field->style, field->now.anchor, field->now.caret, rects, MAX_RECTS);
    for (size_t i = 0; i < count && i < MAX_RECTS; i++)
        s2d_fill_rect(gc, rects[i], (s2d_color){176, 210, 255, 255});
    s2d_draw_text(gc, field->now.text, (s2d_vec2){0, 0}, &field->style);

    const s2d_rect caret = s2d_text_caret(gc, field->now.text, &field->style, field->now.caret);
    if (show_caret)
        s2d_fill_rect(gc, (s2d_rect){roundf(caret.x) - 1, caret.y, 2, caret.h}, (s2d_color){20, 90, 220, 255});
    s2d_pop_transform(gc);
}

int main(int argc, char **argv) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){
        .title = "Text field", .width = 800, .height = 360, .min_width = 240, .disable_input_spreading = true});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_font font = s2d_font_load(gc, argc > 1 ? argv[1] : "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
    static text_field field;
    field.now = (contents){.text = "Type here. The caret steps into the ligature in office, over the accent in "
                                   "cafe\u0301, and through مرحبا بالعالم from right to left."};
    field.now.anchor = (size_t)(strstr(field.now.text, "fice") - field.now.text);
    field.now.caret = (size_t)(strstr(field.now.text, " بالعالم") - field.now.text);
    field.position = (s2d_vec2){60, 60};
    field.style = (s2d_text_style){.font = font, .size = 28, .color = {28, 32, 44, 255}, .line_spacing = 1.2F};

    double last_action = 0;
    while (s2d_window_begin_frame(window)) {
        field.style.wrap_width = fmaxf(s2d_window_size(window).x - 2 * field.position.x, 100);
        const s2d_event *event;
        for (size_t i = 0; (event = s2d_get_event(window, i)); i++)
            if (on_event(&field, window, event))
                last_action = s2d_window_time(window);
        const bool hovered = contains(bounds(gc, &field), s2d_mouse_position(window));
        s2d_window_set_cursor(window, hovered ? S2D_CURSOR_TEXT : S2D_CURSOR_VISIBLE);

        /* The caret rests, blinks for a while, and then rests for good. */
        const double blinks = (s2d_window_time(window) - last_action) / BLINK_SECONDS;
        const bool focused = s2d_window_is_focused(window), blinking = focused && blinks < 16;
        s2d_clear(gc, (s2d_color){44, 52, 72, 255});
        draw_field(gc, &field, blinking ? blinks < 2 || fmod(blinks, 2) < 1 : focused);
        s2d_window_end_frame(window);
        s2d_window_wait(window, blinking ? BLINK_SECONDS * (1 - fmod(blinks, 1)) : (double)INFINITY);
    }
    s2d_window_destroy(window);
    return 0;
}
