/* Input as it arrives. Polling for one window delivers every window's events, so each queues its own until its frames
 * take them. A backend may call these at any time on the main thread. */
#ifndef S2DI_EVENT_QUEUE_H
#define S2DI_EVENT_QUEUE_H

#include <simple2d/input.h>

#include "base/env.h"

enum { S2DI_KEYS = S2D_KEY_MENU + 1, S2DI_MOUSE_BUTTONS = S2D_MOUSE_FORWARD + 1 };

typedef struct {
    s2d_event event; /* owns its path */
    bool is_tap;     /* a press whose release is queued too */
    bool has_text;   /* a key whose text comes next */
    bool has_key;    /* text whose key came just before */
} s2di_queued_event;

typedef struct {
    S2DI_ARRAY(s2di_queued_event) events;
    size_t first; /* those before it have been taken */

    /* As the last event left things. */
    bool keys[S2DI_KEYS], buttons[S2DI_MOUSE_BUTTONS];
    s2d_vec2 mouse;
    bool has_mouse; /* false makes the next position a jump, with no delta */
} s2di_event_queue;

/* Down while it is held is a repeat. `modifiers` are the system's, which knows of remapped and sticky keys. */
void s2di_queue_key(s2d_window *window, s2d_key key, bool down, unsigned modifiers);

/* Straight after the key that typed it, if there is one. */
void s2di_queue_character(s2d_window *window, uint32_t code_point);

/* In drawing units. A locked cursor has a position with no bounds. */
void s2di_queue_move(s2d_window *window, s2d_vec2 position);

/* These happen where the last move ended. */
void s2di_queue_button(s2d_window *window, s2d_mouse_button button, bool down, unsigned modifiers);
void s2di_queue_wheel(s2d_window *window, s2d_vec2 notches);
void s2di_queue_drop(s2d_window *window, const char *path);

void s2di_queue_touch(s2d_window *window, s2d_event_type type, int id, s2d_vec2 position);

/* Lets go of every key and button. */
void s2di_queue_release_all(s2d_window *window);

static inline bool s2di_queue_is_empty(const s2di_event_queue *queue) {
    return queue->first == queue->events.count;
}

/* Gives the room of taken events to new ones. */
void s2di_queue_compact(s2di_event_queue *queue);
void s2di_queue_free(s2di_event_queue *queue, s2di_env *env);

#endif
