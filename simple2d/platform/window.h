/* A window is frames, time and input on top of a backend: GLFW's, the browser's, or the capture's, which shows nothing.
 */
#ifndef S2DI_WINDOW_H
#define S2DI_WINDOW_H

#include "base/clock.h"
#include "lifetime.h"
#include "platform/flag.h"
#include "platform/input.h"

typedef struct {
    int pixel_width, pixel_height; /* 0 while minimised */
    float pixel_ratio;
    bool focused;
} s2di_window_shape;

/* What the program has asked for. It owns what it points to. */
typedef struct {
    int width, height, min_width, min_height, monitor;
    char *title, *clipboard; /* the second may be NULL */
    s2d_image icon;          /* with no pixels, the default */
    bool fullscreen, vsync;
    s2d_cursor cursor;
} s2di_window_settings;

typedef enum {
    S2DI_SET_TITLE,
    S2DI_SET_SIZE,
    S2DI_SET_MIN_SIZE,
    S2DI_SET_FULLSCREEN,
    S2DI_SET_MONITOR,
    S2DI_SET_VSYNC,
    S2DI_SET_CURSOR,
    S2DI_SET_ICON,
    S2DI_SET_CLIPBOARD,
} s2di_window_setting;

/* The browser can yield in `poll` and `wait` only because public functions call them directly. */
typedef struct {
    /* Brings `queue`, `gamepads` and `closing` up to date. */
    s2di_window_shape (*poll)(s2d_window *window);
    void (*present)(s2d_window *window);

    /* All that follow may be NULL. */
    void (*apply)(s2d_window *window, s2di_window_setting setting);
    /* The last frame has been shown. It may be told so more than once. */
    void (*finish)(s2d_window *window);
    /* Frees `backend_data`, after the context has gone or has failed to come. */
    void (*destroy)(s2d_window *window);
    /* Sleeps until s2di_window_has_news, and is true; or until the deadline on `clock`, which may be INT64_MAX. */
    bool (*wait)(s2d_window *window, int64_t deadline);
    /* Makes `wait` look again, from any thread. */
    void (*wake)(s2d_window *window);
    /* "" if it holds no text; NULL to leave it as the program last knew it. */
    const char *(*clipboard)(s2d_window *window);
    /* What the key types unshifted on the user's layout, as UTF-8, or NULL if that is not known. */
    const char *(*key_character)(s2d_window *window, s2d_key key);
    bool (*monitor)(s2d_window *window, int number, s2d_monitor *out);
} s2di_window_backend;

struct s2d_window {
    s2d_context *gc;
    const s2di_window_backend *backend;
    void *backend_data;
    struct GLFWwindow *glfw_handle;
    s2di_window_settings settings;
    s2di_window_shape shape;
    bool closing, resized, in_frame, capturing;
    bool stale; /* the backend sets it when the window needs a new frame, though it has no input */
    s2di_flag woken;

    s2di_clock clock;
    s2di_pacer pacer;
    int64_t frame_period, first_frame_time, frame_time;
    int64_t refresh_period; /* a second cap, for a backend that cannot leave vsync to the driver */
    float delta_seconds;
    uint64_t frame_count; /* of those begun */

    s2di_event_queue queue;
    s2di_raw_gamepad gamepads[S2D_MAX_GAMEPADS]; /* all zeros for one that is not plugged in */
    s2di_input input;
    bool spreads_input;
    int frames_ended_by_wheel;
    char key_labels[S2DI_KEYS][12];

    s2di_env env; /* serves before the context exists and after it has gone */
};

/* Each sets `backend`, `gc` and `clock`, and obeys `settings`. The build picks who defines the first. */
bool s2di_window_open(s2d_window *window, const char *call, const s2d_window_desc *desc);
bool s2di_window_open_capture(s2d_window *window, const char *call, const s2d_window_desc *desc, const char *path);

/* Whether a frame begun now would have anything new to it. Sample `gamepads` first. */
bool s2di_window_has_news(s2d_window *window);
/* How long a wait may sleep before it looks again, since gamepads have no events. 0 or less past the deadline. */
double s2di_window_seconds_to_sleep(s2d_window *window, int64_t deadline);

/* Checks the desc, and fills in `settings` and `frame_period`. */
bool s2di_window_settings_init(s2d_window *window, const char *call, const s2d_window_desc *desc);
void s2di_window_settings_free(s2d_window *window);

#endif
