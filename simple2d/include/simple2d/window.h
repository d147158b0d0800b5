/* A window with its own context, clock and input. Optional: a program with its own window uses s2d_context_create.
 *
 * Call these on the main thread, but for s2d_window_wake. A NULL window makes any call do nothing and return zero. Only
 * s2d_window_end_frame flushes. Errors go to the window's context.
 *
 * With the environment variable S2D_CAPTURE=path.png no window opens. The program runs headless with no input, on a
 * clock that moves 1/60 s a frame. After S2D_CAPTURE_FRAMES frames (60) the last one is saved and the window closes. */
#ifndef S2D_WINDOW_H
#define S2D_WINDOW_H

#include <simple2d/context.h>
#include <simple2d/image.h>

typedef struct s2d_window s2d_window;
struct GLFWwindow;

typedef struct {
    const char *title;
    int width, height; /* in drawing units: 1280 by 720 by default, at most 16384 */
    bool fullscreen;
    bool fixed_size; /* the user cannot resize it */
    bool disable_vsync;
    float max_fps;             /* default: no cap */
    s2d_context_desc context;  /* its get_proc_address is ignored */
    int min_width, min_height; /* as s2d_window_set_min_size */
    int monitor;               /* as s2d_window_set_monitor */
    /* Each frame takes all the input that has come, for a program that reads it only through s2d_get_event. */
    bool disable_input_spreading;
} s2d_window_desc;

/* NULL on failure, with the cause sent to desc->context.on_error. Errors: S2D_ERROR_ARGUMENT, S2D_ERROR_LIMIT,
 * S2D_ERROR_PLATFORM (no display, no GL 3.3, a build without windows). */
S2D_API s2d_window *s2d_window_create(const s2d_window_desc *desc);

/* Destroys its context too. GLFW stays initialised, so that other windows live on. */
S2D_API void s2d_window_destroy(s2d_window *window);

/* The window owns it: never pass it to s2d_context_destroy. */
S2D_API s2d_context *s2d_window_context(s2d_window *window);

/* Takes in input, reads the clock and begins the context's frame at the window's size, which is 0x0 while it is
 * minimised. False once the window is closed; no frame is begun then. Errors: as s2d_begin_frame. */
S2D_API bool s2d_window_begin_frame(s2d_window *window);

/* Ends the context's frame, waits for the frame cap, and shows the picture. A minimised window is held to 60 frames a
 * second. Errors: as s2d_end_frame, and S2D_ERROR_STATE (no frame was begun). */
S2D_API void s2d_window_end_frame(s2d_window *window);

/* Between frames: sleeps until any window has input, is closed or needs drawing again, until s2d_window_wake, or for
 * `timeout_seconds`, which may be INFINITY. False if the time ran out, as it does at once under S2D_CAPTURE.
 * Errors: S2D_ERROR_ARGUMENT (NaN), S2D_ERROR_STATE (inside a frame). */
S2D_API bool s2d_window_wait(s2d_window *window, double timeout_seconds);

/* Ends the window's wait, or else its next one. Any thread may call it while the window exists. */
S2D_API void s2d_window_wake(s2d_window *window);

/* Makes the next s2d_window_begin_frame return false. */
S2D_API void s2d_window_close(s2d_window *window);

/* Takes back a close, the user's or the program's, so that the loop can go on and ask "save first?". */
S2D_API void s2d_window_cancel_close(s2d_window *window);

/* This frame's size in drawing units, and its device pixels to a unit. */
S2D_API s2d_vec2 s2d_window_size(const s2d_window *window);
S2D_API float s2d_window_pixel_ratio(const s2d_window *window);

/* Whether either differs from the last frame's. True in the first frame. */
S2D_API bool s2d_window_resized(const s2d_window *window);
S2D_API bool s2d_window_is_focused(const s2d_window *window);

/* Whether it runs headless under S2D_CAPTURE, where no input will come. */
S2D_API bool s2d_window_is_capturing(const s2d_window *window);

/* Seconds from the start of the last frame to the start of this one: 1/60 in the first, and at most 0.25, so that a
 * stall does not throw a simulation. */
S2D_API float s2d_window_delta_time(const s2d_window *window);

/* Seconds from the start of the first frame to the start of this one, stalls included. */
S2D_API double s2d_window_time(const s2d_window *window);

/* Errors: S2D_ERROR_ARGUMENT (NULL). */
S2D_API void s2d_window_set_title(s2d_window *window, const char *utf8);

/* Asks for a size in drawing units; the desktop may choose another. Errors: S2D_ERROR_ARGUMENT, S2D_ERROR_LIMIT. */
S2D_API void s2d_window_set_size(s2d_window *window, int width, int height);

/* In drawing units; 0 is no limit. A smaller window grows. Errors: S2D_ERROR_ARGUMENT, S2D_ERROR_LIMIT. */
S2D_API void s2d_window_set_min_size(s2d_window *window, int width, int height);

/* Copies the image, which is best square; NULL brings back the default. macOS and Wayland take the icon from the
 * program's package instead. Errors: S2D_ERROR_ARGUMENT (no pixels), S2D_ERROR_LIMIT (a side over 1024). */
S2D_API void s2d_window_set_icon(s2d_window *window, const s2d_image *icon);

typedef struct {
    char name[64];
    int width, height; /* of its video mode */
    float pixel_ratio;
    int refresh_rate; /* in hertz; 0 if unknown */
} s2d_monitor;

/* Monitors are numbered from 1, the primary one. False if there is no such monitor. Errors: S2D_ERROR_ARGUMENT
 * (NULL). */
S2D_API bool s2d_window_get_monitor(s2d_window *window, int number, s2d_monitor *out);

/* Moves the window to the middle of that monitor, which Wayland does not allow, and makes fullscreen use it. 0, or a
 * monitor that is not plugged in, means the one that the window is on. Errors: S2D_ERROR_ARGUMENT (negative). */
S2D_API void s2d_window_set_monitor(s2d_window *window, int number);

/* Fills the chosen monitor, or else the one that the window is on, in that monitor's present video mode. */
S2D_API void s2d_window_set_fullscreen(s2d_window *window, bool fullscreen);
S2D_API bool s2d_window_is_fullscreen(const s2d_window *window);

S2D_API void s2d_window_set_vsync(s2d_window *window, bool vsync);

/* 0 lifts the cap. Errors: S2D_ERROR_ARGUMENT (neither 0 nor a finite rate of at least 1). */
S2D_API void s2d_window_set_max_fps(s2d_window *window, float max_fps);

typedef enum {
    S2D_CURSOR_VISIBLE,
    S2D_CURSOR_HIDDEN,
    S2D_CURSOR_LOCKED, /* hidden and held in the window; read s2d_mouse_delta */
    /* Visible, in another shape than the arrow. The last four need GLFW 3.4, and are the arrow without it. */
    S2D_CURSOR_TEXT,
    S2D_CURSOR_CROSSHAIR,
    S2D_CURSOR_HAND,
    S2D_CURSOR_RESIZE_X,
    S2D_CURSOR_RESIZE_Y,
    S2D_CURSOR_RESIZE_NWSE,
    S2D_CURSOR_RESIZE_NESW,
    S2D_CURSOR_MOVE,
    S2D_CURSOR_NOT_ALLOWED,
} s2d_cursor;

/* Cheap enough for every frame. Errors: S2D_ERROR_ARGUMENT. */
S2D_API void s2d_window_set_cursor(s2d_window *window, s2d_cursor cursor);

/* The clipboard's text as UTF-8, or "" if it holds none. It lasts until the next of these two calls. Under S2D_CAPTURE
 * the window has a clipboard of its own. Errors: S2D_ERROR_ARGUMENT (NULL). */
S2D_API const char *s2d_get_clipboard(s2d_window *window);
S2D_API void s2d_set_clipboard(s2d_window *window, const char *utf8);

/* NULL under S2D_CAPTURE. The library uses its user pointer and its key, character, mouse button, cursor position,
 * scroll, drop and refresh callbacks: leave the first alone, and have a callback of yours call the one that it
 * replaced. */
S2D_API struct GLFWwindow *s2d_window_glfw_handle(s2d_window *window);

#endif
