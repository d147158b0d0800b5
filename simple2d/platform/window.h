/* A window is frames, time and input on top of a backend: GLFW's, or the capture's, which shows nothing. */
#ifndef S2DI_WINDOW_H
#define S2DI_WINDOW_H

#include "base/clock.h"
#include "lifetime.h"
#include "platform/input.h"

typedef struct {
    int pixel_width, pixel_height; /* 0 while minimised */
    float pixel_ratio;
    bool focused;
} s2di_window_shape;

/* What the program has asked for. */
typedef struct {
    int width, height;
    const char *title; /* only when it is the change */
    bool fullscreen, vsync;
    s2d_cursor cursor;
} s2di_window_settings;

typedef enum {
    S2DI_SET_TITLE,
    S2DI_SET_SIZE,
    S2DI_SET_FULLSCREEN,
    S2DI_SET_VSYNC,
    S2DI_SET_CURSOR
} s2di_window_setting;

typedef struct {
    /* Brings `gathered` and `closing` up to date. */
    s2di_window_shape (*poll)(s2d_window *window);
    void (*present)(s2d_window *window);
    void (*apply)(s2d_window *window, s2di_window_setting setting);
    /* The last frame has been shown. It may be told so more than once, and may be NULL. */
    void (*finish)(s2d_window *window);
} s2di_window_backend;

struct s2d_window {
    s2d_context *gc;
    const s2di_window_backend *backend;
    s2di_window_settings settings;
    s2di_window_shape shape;
    bool closing, resized, in_frame;

    s2di_clock clock;
    s2di_pacer pacer;
    int64_t frame_period, first_frame_time, frame_time;
    float delta_seconds;
    uint64_t frame_count; /* of those begun */

    s2di_input gathered, input;

    struct {
        struct GLFWwindow *handle;
        int joysticks[S2D_MAX_GAMEPADS]; /* GLFW's id, plus 1; 0 is a free number */
        int x, y, width, height;         /* to come back to from fullscreen */
    } glfw;
    struct {
        char *path; /* NULL unless capturing */
        uint64_t frames, frames_shown, frames_saved;
    } capture;

    s2di_env env; /* serves before the context exists and after it has gone */
};

/* Each sets `gc`, `backend` and `clock`. The first is window_glfw.c's or window_off.c's, as the build picks. */
bool s2di_window_open(s2d_window *window, const char *call, const s2d_window_desc *desc);
bool s2di_window_open_capture(s2d_window *window, const char *call, const s2d_window_desc *desc, const char *path);

#endif
