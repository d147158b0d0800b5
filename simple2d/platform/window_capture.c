/* The backend under S2D_CAPTURE: a headless context, a clock that counts frames, and a PNG at the end. */
#include "platform/window.h"

#include <stdlib.h>

#include "platform/headless.h"

enum { DEFAULT_FRAMES = 60, FRAMES_PER_SECOND = 60 };

typedef struct {
    char *path;
    uint64_t frames, frames_shown, frames_saved;
} capture;

/* Rounded up, so that a program's own fixed step of 1/60 s runs once in every frame. */
static int64_t count_frames(void *user_data) {
    const capture *state = user_data;
    return (int64_t)state->frames_shown * ((S2DI_SECOND + FRAMES_PER_SECOND - 1) / FRAMES_PER_SECOND);
}

static void never_sleep(int64_t deadline, void *user_data) {
    (void)deadline, (void)user_data;
}

static s2di_window_shape poll(s2d_window *window) {
    const capture *state = window->backend_data;
    const s2di_window_settings *settings = &window->settings;
    window->closing |= window->frame_count >= state->frames;
    return (s2di_window_shape){S2DI_MAX(settings->width, settings->min_width),
                               S2DI_MAX(settings->height, settings->min_height), 1, true};
}

static void save(s2d_window *window) {
    capture *state = window->backend_data;
    if (state->frames_saved == state->frames_shown || window->in_frame)
        return;
    state->frames_saved = state->frames_shown;
    s2d_save_png(window->gc, state->path);
}

static void present(s2d_window *window) {
    capture *state = window->backend_data;
    if (++state->frames_shown == state->frames)
        save(window);
}

static void destroy(s2d_window *window) {
    capture *state = window->backend_data;
    s2di_free(&window->env, state->path);
    s2di_free(&window->env, state);
}

static bool read_frame_count(capture *state, s2di_env *env, const char *call) {
    const char *text = getenv("S2D_CAPTURE_FRAMES");
    char *end = NULL;
    const long long frames = text && text[0] ? strtoll(text, &end, 10) : DEFAULT_FRAMES;
    state->frames = (uint64_t)frames;
    return (frames > 0 && !(end && *end)) ||
           S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call,
                     "S2D_CAPTURE_FRAMES is \"%s\". Set it to a whole number of at least 1.", text);
}

bool s2di_window_open_capture(s2d_window *window, const char *call, const s2d_window_desc *desc, const char *path) {
    static const s2di_window_backend backend = {poll, present, .finish = save, .destroy = destroy};
    capture *state = window->backend_data = s2di_allocate(&window->env, call, 1, sizeof *state);
    if (!state)
        return false;
    window->backend = &backend;
    window->clock = (s2di_clock){count_frames, never_sleep, state};
    if (read_frame_count(state, &window->env, call))
        state->path = s2di_copy_string(&window->env, call, path);
    if (state->path)
        window->gc = s2di_headless_create(&window->env, call, &desc->context);
    return window->gc != NULL;
}
