/* The backend under S2D_CAPTURE: a headless context, a clock that counts frames, and a PNG at the end. */
#include "platform/window.h"

#include <stdlib.h>

#include "platform/headless.h"

enum { DEFAULT_FRAMES = 60, FRAMES_PER_SECOND = 60 };

/* Rounded up, so that a program's own fixed step of 1/60 s runs once in every frame. */
static int64_t count_frames(void *user_data) {
    const s2d_window *window = user_data;
    return (int64_t)window->capture.frames_shown * ((S2DI_SECOND + FRAMES_PER_SECOND - 1) / FRAMES_PER_SECOND);
}

static void never_sleep(int64_t deadline, void *user_data) {
    (void)deadline, (void)user_data;
}

static s2di_window_shape poll(s2d_window *window) {
    window->closing |= window->frame_count >= window->capture.frames;
    return (s2di_window_shape){window->settings.width, window->settings.height, 1, true};
}

static void save(s2d_window *window) {
    if (window->capture.frames_saved == window->capture.frames_shown || window->in_frame)
        return;
    window->capture.frames_saved = window->capture.frames_shown;
    s2d_save_png(window->gc, window->capture.path);
}

static void present(s2d_window *window) {
    if (++window->capture.frames_shown == window->capture.frames)
        save(window);
}

static void ignore(s2d_window *window, s2di_window_setting setting) {
    (void)window, (void)setting;
}

static bool read_frame_count(s2d_window *window, const char *call) {
    const char *text = getenv("S2D_CAPTURE_FRAMES");
    char *end = NULL;
    const long long frames = text && text[0] ? strtoll(text, &end, 10) : DEFAULT_FRAMES;
    window->capture.frames = (uint64_t)frames;
    return (frames > 0 && !(end && *end)) ||
           S2DI_FAIL(&window->env, S2D_ERROR_ARGUMENT, call,
                     "S2D_CAPTURE_FRAMES is \"%s\". Set it to a whole number of at least 1.", text);
}

bool s2di_window_open_capture(s2d_window *window, const char *call, const s2d_window_desc *desc, const char *path) {
    static const s2di_window_backend backend = {poll, present, ignore, save};
    window->backend = &backend;
    window->clock = (s2di_clock){count_frames, never_sleep, window};
    if (read_frame_count(window, call))
        window->capture.path = s2di_copy_string(&window->env, call, path);
    if (window->capture.path)
        window->gc = s2di_headless_create(&window->env, call, &desc->context);
    return window->gc != NULL;
}
