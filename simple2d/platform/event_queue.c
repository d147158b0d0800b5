#include "platform/event_queue.h"

#include <string.h>

#include "platform/keys.h"
#include "platform/window.h"

/* A window that runs no frames still hears the mouse. Past this many events, a run of moves becomes one. */
enum { LONG_QUEUE = 4096 };

static const char taker[] = "s2d_window_begin_frame";

static s2di_queued_event *last_event(s2di_event_queue *queue) {
    return &queue->events.items[queue->events.count - 1];
}

static unsigned held_modifiers(const s2di_event_queue *queue) {
    unsigned modifiers = 0;
    for (s2d_key key = S2D_KEY_LEFT_SHIFT; key <= S2D_KEY_RIGHT_SUPER; key++)
        modifiers |= queue->keys[key] ? s2di_key_modifier(key) : 0;
    return modifiers;
}

static s2d_event event_now(const s2di_event_queue *queue, s2d_event_type type) {
    return (s2d_event){.type = type, .modifiers = held_modifiers(queue), .position = queue->mouse};
}

static bool push(s2d_window *window, s2di_queued_event queued) {
    return S2DI_PUSH(s2di_env_of(window->gc), taker, window->queue.events, queued);
}

static void mark_tap(s2di_event_queue *queue, s2d_event_type press_type, const s2d_event *release) {
    for (size_t i = queue->events.count; i-- > queue->first;) {
        const s2d_event *press = &queue->events.items[i].event;
        if (press->type == press_type && press->key == release->key && press->button == release->button &&
            !press->repeat) {
            queue->events.items[i].is_tap = true;
            return;
        }
    }
}

void s2di_queue_key(s2d_window *window, s2d_key key, bool down, unsigned modifiers) {
    s2di_event_queue *queue = &window->queue;
    if ((unsigned)key >= S2DI_KEYS || (!down && !queue->keys[key]))
        return;
    const bool repeat = down && queue->keys[key];
    queue->keys[key] = down;
    s2d_event event = event_now(queue, down ? S2D_EVENT_KEY_DOWN : S2D_EVENT_KEY_UP);
    /* Systems differ on whether a modifier's own event counts it. */
    const unsigned own = s2di_key_modifier(key);
    event.modifiers = (modifiers & ~own) | (event.modifiers & own);
    event.key = key;
    event.repeat = repeat;
    if (down)
        event.letter = s2di_key_letter(window, key);
    else
        mark_tap(queue, S2D_EVENT_KEY_DOWN, &event);
    push(window, (s2di_queued_event){.event = event});
}

static void encode_utf8(uint32_t code_point, char *out) {
    const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    size_t following = (size_t)(code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    *out++ = (char)(leads[following] | code_point >> 6 * following);
    while (following-- > 0)
        *out++ = (char)(0x80 | (code_point >> 6 * following & 0x3F));
}

void s2di_queue_character(s2d_window *window, uint32_t code_point) {
    s2di_event_queue *queue = &window->queue;
    s2di_queued_event text = {.event = event_now(queue, S2D_EVENT_TEXT)};
    encode_utf8(code_point, text.event.text);
    if (!s2di_queue_is_empty(queue) && last_event(queue)->event.type == S2D_EVENT_KEY_DOWN &&
        s2di_key_can_type(last_event(queue)->event.key)) {
        last_event(queue)->has_text = text.has_key = true;
        text.event.modifiers = last_event(queue)->event.modifiers;
    }
    push(window, text);
}

void s2di_queue_move(s2d_window *window, s2d_vec2 position) {
    s2di_event_queue *queue = &window->queue;
    const s2d_vec2 from = queue->has_mouse ? queue->mouse : position;
    const bool moved = position.x != queue->mouse.x || position.y != queue->mouse.y;
    queue->mouse = position;
    queue->has_mouse = true;
    if (!moved)
        return;
    s2d_event event = event_now(queue, S2D_EVENT_MOUSE_MOVE);
    event.delta = (s2d_vec2){position.x - from.x, position.y - from.y};
    if (queue->events.count - queue->first >= LONG_QUEUE && last_event(queue)->event.type == S2D_EVENT_MOUSE_MOVE) {
        const s2d_vec2 earlier = queue->events.items[--queue->events.count].event.delta;
        event.delta = (s2d_vec2){event.delta.x + earlier.x, event.delta.y + earlier.y};
    }
    push(window, (s2di_queued_event){.event = event});
}

void s2di_queue_button(s2d_window *window, s2d_mouse_button button, bool down, unsigned modifiers) {
    s2di_event_queue *queue = &window->queue;
    if ((unsigned)button >= S2DI_MOUSE_BUTTONS || down == queue->buttons[button])
        return;
    queue->buttons[button] = down;
    s2d_event event = event_now(queue, down ? S2D_EVENT_MOUSE_DOWN : S2D_EVENT_MOUSE_UP);
    event.modifiers = modifiers;
    event.button = button;
    if (!down)
        mark_tap(queue, S2D_EVENT_MOUSE_DOWN, &event);
    push(window, (s2di_queued_event){.event = event});
}

void s2di_queue_wheel(s2d_window *window, s2d_vec2 notches) {
    s2d_event event = event_now(&window->queue, S2D_EVENT_WHEEL);
    event.delta = notches;
    push(window, (s2di_queued_event){.event = event});
}

void s2di_queue_drop(s2d_window *window, const char *path) {
    s2d_event event = event_now(&window->queue, S2D_EVENT_DROP);
    char *copy = s2di_copy_string(s2di_env_of(window->gc), taker, path);
    event.path = copy;
    if (copy && !push(window, (s2di_queued_event){.event = event}))
        s2di_free(&window->env, copy);
}

void s2di_queue_touch(s2d_window *window, s2d_event_type type, int id, s2d_vec2 position) {
    s2d_event event = event_now(&window->queue, type);
    event.position = position;
    event.touch_id = id;
    push(window, (s2di_queued_event){.event = event});
}

void s2di_queue_release_all(s2d_window *window) {
    for (int button = 0; button < S2DI_MOUSE_BUTTONS; button++)
        s2di_queue_button(window, (s2d_mouse_button)button, false, held_modifiers(&window->queue));
    for (int key = 0; key < S2DI_KEYS; key++)
        if (window->queue.keys[key])
            s2di_queue_key(window, (s2d_key)key, false, held_modifiers(&window->queue));
}

/* Only once half are taken, so that a long queue drains in linear time. */
void s2di_queue_compact(s2di_event_queue *queue) {
    const size_t waiting = queue->events.count - queue->first;
    if (queue->first <= waiting)
        return;
    memcpy(queue->events.items, queue->events.items + queue->first, waiting * sizeof *queue->events.items);
    queue->events.count = waiting;
    queue->first = 0;
}

void s2di_queue_free(s2di_event_queue *queue, s2di_env *env) {
    for (size_t i = queue->first; i < queue->events.count; i++)
        s2di_free(env, (char *)queue->events.items[i].event.path);
    s2di_free(env, queue->events.items);
}
