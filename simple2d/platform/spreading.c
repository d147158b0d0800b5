/* Polling shows a frame's events with one set of modifiers, one mouse position, and no order. So a frame ends before
 * the event that would make those say something untrue. It can hold
 *
 *   - a chord: presses that are all still held, which is all that ordinary play has;
 *   - or a run of text, on different keys;
 *   - or one tap of anything else,
 *
 * and any number of moves, releases and repeats. As those never end a frame by themselves, no backlog can build up. */
#include "platform/spreading.h"

#include "platform/keys.h"
#include "platform/window.h"

/* The wheel can turn faster than frames come, so only so many in a row may end for its sake. */
enum { MAX_FRAMES_ENDED_BY_WHEEL = 2 };

/* An event whose meaning depends on the modifiers, and on what came before it. */
typedef struct {
    bool in_chord;    /* it may be taken as happening together with its like */
    bool is_text;     /* s2d_typed_text keeps its order */
    bool is_over;     /* so a modifier that goes down later is no part of it */
    bool at_position; /* s2d_mouse_position must say where */
} action;

typedef struct {
    const s2di_input *input;
    action so_far; /* the first two if all actions have them, and the others if any has */
    bool has_action;
    bool shows_stale_modifier; /* one that is up again, but reads as down for having been pressed */
    bool mouse_is_free;        /* a locked cursor is nowhere */
    bool wheel_may_end_it;
    bool clicked_last_frame[S2DI_MOUSE_BUTTONS];
} frame;

static bool is_editing_key(s2d_key key) {
    return key == S2D_KEY_BACKSPACE || key == S2D_KEY_DELETE || key == S2D_KEY_ENTER || key == S2D_KEY_KEYPAD_ENTER ||
           key == S2D_KEY_TAB;
}

static bool has_moved(const frame *f, const s2d_event *event) {
    return !f->mouse_is_free && (event->position.x != f->input->mouse.x || event->position.y != f->input->mouse.y);
}

static bool keeps_its_meaning(const frame *f, const s2d_event *event, action next) {
    return !f->shows_stale_modifier && !(next.at_position && f->so_far.at_position && has_moved(f, event));
}

static bool join_if_in_order(frame *f, action next) {
    const action so_far = {f->so_far.in_chord && next.in_chord, f->so_far.is_text && next.is_text,
                           f->so_far.is_over || next.is_over, f->so_far.at_position || next.at_position};
    if (f->has_action && !so_far.in_chord && !so_far.is_text)
        return false;
    f->so_far = so_far;
    f->has_action = true;
    return true;
}

static bool join(frame *f, const s2d_event *event, action next) {
    return keeps_its_meaning(f, event, next) && join_if_in_order(f, next);
}

static bool join_key_down(frame *f, const s2di_queued_event *queued) {
    const s2d_event *event = &queued->event;
    const s2di_button key = f->input->keys[event->key];
    if (!event->repeat && (key & (S2DI_PRESSED | S2DI_RELEASED)))
        return false;
    if (s2di_key_modifier(event->key))
        return event->repeat || !f->has_action || (f->so_far.in_chord && !f->so_far.is_over && !queued->is_tap);
    if (event->repeat && (key & (S2DI_PRESSED | S2DI_REPEATED)))
        return !f->shows_stale_modifier;
    return join(f, event,
                (action){.in_chord = !queued->is_tap && !is_editing_key(event->key),
                         .is_text = queued->has_text,
                         .is_over = queued->is_tap,
                         .at_position = queued->is_tap});
}

static bool join_key_up(frame *f, s2d_key key) {
    if (!s2di_key_modifier(key))
        return true;
    const bool stays_down = (f->input->keys[key] & S2DI_PRESSED) != 0;
    f->shows_stale_modifier |= stays_down;
    return stays_down || !f->has_action;
}

static bool join_mouse_down(frame *f, const s2di_queued_event *queued) {
    return !(f->input->mouse_buttons[queued->event.button] & (S2DI_PRESSED | S2DI_RELEASED)) &&
           join(f, &queued->event, (action){!queued->is_tap, .is_over = queued->is_tap, .at_position = true});
}

static const action pointing = {.in_chord = true, .is_over = true, .at_position = true};

static bool join_mouse_up(frame *f, const s2d_event *event) {
    if (f->input->mouse_buttons[event->button] & S2DI_PRESSED)
        return keeps_its_meaning(f, event, pointing);
    /* However quick a drag is, one frame sees the button down at its end. */
    return !(f->clicked_last_frame[event->button] && has_moved(f, event)) && join(f, event, pointing);
}

static bool join_wheel(frame *f, const s2d_event *event) {
    return f->wheel_may_end_it ? join(f, event, pointing) : !f->shows_stale_modifier && join_if_in_order(f, pointing);
}

/* Whether the event belongs to this frame. If so, the frame takes note of it. */
static bool admit(frame *f, const s2di_queued_event *queued) {
    const s2d_event *event = &queued->event;
    switch (event->type) {
    case S2D_EVENT_KEY_DOWN:
        return join_key_down(f, queued);
    case S2D_EVENT_KEY_UP:
        return join_key_up(f, event->key);
    case S2D_EVENT_TEXT:
        return queued->has_key || join(f, event, (action){.is_text = true, .is_over = true});
    case S2D_EVENT_MOUSE_DOWN:
        return join_mouse_down(f, queued);
    case S2D_EVENT_MOUSE_UP:
        return join_mouse_up(f, event);
    case S2D_EVENT_WHEEL:
        return join_wheel(f, event);
    case S2D_EVENT_DROP:
        return join(f, event, pointing);
    case S2D_EVENT_TOUCH_DOWN:
        return s2di_input_find_touch(f->input, event->touch_id) < 0;
    default:
        return true;
    }
}

void s2di_take_input(s2d_window *window, const char *call) {
    s2di_env *env = s2di_env_of(window->gc);
    s2di_event_queue *queue = &window->queue;
    s2di_input *input = &window->input;
    frame f = {input, .so_far = {.in_chord = true, .is_text = true},
               .mouse_is_free = window->settings.cursor == S2D_CURSOR_LOCKED,
               .wheel_may_end_it = window->frames_ended_by_wheel < MAX_FRAMES_ENDED_BY_WHEEL};
    for (int i = 0; i < S2DI_MOUSE_BUTTONS; i++)
        f.clicked_last_frame[i] = (input->mouse_buttons[i] & S2DI_PRESSED) != 0;
    s2di_input_begin(input, env, window->gamepads);

    bool mouse_is_pinned = false;
    for (; !s2di_queue_is_empty(queue); queue->first++) {
        const s2di_queued_event *queued = &queue->events.items[queue->first];
        if (window->spreads_input && !admit(&f, queued))
            break;
        s2di_input_add(input, env, call, &queued->event);
        if (f.so_far.at_position && !f.mouse_is_free && !mouse_is_pinned) {
            s2di_input_show_mouse(input);
            mouse_is_pinned = true;
        }
    }
    if (!mouse_is_pinned)
        s2di_input_show_mouse(input);
    const bool ended_by_wheel =
        !s2di_queue_is_empty(queue) && queue->events.items[queue->first].event.type == S2D_EVENT_WHEEL;
    window->frames_ended_by_wheel = ended_by_wheel ? window->frames_ended_by_wheel + 1 : 0;
    s2di_queue_compact(queue);
}
