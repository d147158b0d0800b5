#include "platform/window.h"

#include "base/file_system.h"
#include "platform/spreading.h"

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };

#define MINIMISED_PERIOD (S2DI_SECOND / 60)
#define FIRST_DELTA_SECONDS (1.0f / 60)
#define MAX_DELTA_SECONDS 0.25f
#define ENDLESS_SECONDS 1e9
#define GAMEPAD_SAMPLING_SECONDS (1.0 / 60)
#define LONGEST_SLEEP_SECONDS 3600.0 /* Windows and browsers count it in 32 bits of milliseconds */

static bool open_window(s2d_window *window, const char *call, const s2d_window_desc *desc) {
    if (!s2di_window_settings_init(window, call, desc))
        return false;
    window->spreads_input = !desc->disable_input_spreading;
    char capture_path[S2DI_PATH_BYTES];
    if (!s2di_fs_path_from_environment("S2D_CAPTURE", capture_path))
        return S2DI_FAIL(&window->env, S2D_ERROR_LIMIT, call, "S2D_CAPTURE is too long. Give a path of under %d bytes.",
                         S2DI_PATH_BYTES);
    window->capturing = capture_path[0] != 0;
    if (!(window->capturing ? s2di_window_open_capture(window, call, desc, capture_path)
                            : s2di_window_open(window, call, desc)))
        return false;
    window->shape = window->backend->poll(window);
    s2di_context_set_owner(window->gc, "s2d_window_destroy");
    s2di_expect_pixel_ratio(window->gc, window->shape.pixel_ratio);
    return true;
}

s2d_window *s2d_window_create(const s2d_window_desc *desc) {
    s2d_window_desc chosen = desc ? *desc : (s2d_window_desc){0};
    chosen.title = chosen.title ? chosen.title : "simple2d";
    chosen.width = chosen.width != 0 ? chosen.width : DEFAULT_WIDTH;
    chosen.height = chosen.height != 0 ? chosen.height : DEFAULT_HEIGHT;

    s2di_env env;
    s2di_env_init(&env, &chosen.context);
    s2d_window *window = s2di_allocate(&env, __func__, 1, sizeof *window);
    if (!window)
        return NULL;
    window->env = env;
    if (open_window(window, __func__, &chosen))
        return window;
    s2d_window_destroy(window);
    return NULL;
}

void s2d_window_destroy(s2d_window *window) {
    if (!window)
        return;
    if (window->gc && window->backend->finish)
        window->backend->finish(window);
    s2di_context_destroy(window->gc);
    if (window->backend && window->backend->destroy)
        window->backend->destroy(window);
    s2di_queue_free(&window->queue, &window->env);
    s2di_input_free(&window->input, &window->env);
    s2di_window_settings_free(window);
    s2di_free(&window->env, window);
}

s2d_context *s2d_window_context(s2d_window *window) {
    return window ? window->gc : NULL;
}

static void read_clock(s2d_window *window) {
    const int64_t now = window->clock.now(window->clock.user_data);
    const float seconds = (float)((double)(now - window->frame_time) / (double)S2DI_SECOND);
    window->delta_seconds = window->frame_count == 0 ? FIRST_DELTA_SECONDS : S2DI_MIN(seconds, MAX_DELTA_SECONDS);
    if (window->frame_count == 0)
        window->first_frame_time = now;
    window->frame_time = now;
}

bool s2d_window_begin_frame(s2d_window *window) {
    if (!window)
        return false;
    const s2di_window_shape shape = window->backend->poll(window), last = window->shape;
    if (window->closing) {
        if (window->backend->finish)
            window->backend->finish(window);
        return false;
    }
    window->shape = shape;
    window->resized = window->frame_count == 0 || shape.pixel_width != last.pixel_width ||
                      shape.pixel_height != last.pixel_height || shape.pixel_ratio != last.pixel_ratio;
    window->stale = false;
    s2di_take_input(window, __func__);
    read_clock(window);
    window->frame_count++;
    window->in_frame = true;
    s2di_begin_frame(window->gc, __func__, s2d_window_size(window), shape.pixel_ratio);
    return true;
}

void s2d_window_end_frame(s2d_window *window) {
    if (!window)
        return;
    if (!window->in_frame) {
        s2di_report(s2di_env_of(window->gc), S2D_ERROR_STATE, __func__,
                    "no frame was begun. Call s2d_window_begin_frame first.");
        return;
    }
    window->in_frame = false;
    s2d_end_frame(window->gc);
    /* Vsync does not hold back a window that is not shown. */
    const bool shown = window->shape.pixel_width > 0 && window->shape.pixel_height > 0;
    const int64_t least_period = shown ? window->refresh_period : MINIMISED_PERIOD;
    s2di_pacer_wait(&window->pacer, &window->clock, S2DI_MAX(window->frame_period, least_period));
    if (shown)
        window->backend->present(window);
}

bool s2di_window_has_news(s2d_window *window) {
    const s2di_input *input = &window->input;
    window->stale |= s2di_flag_exchange(&window->woken, false);
    const s2di_resources *resources = s2di_resources_of(window->gc);
    return window->stale || resources->unsettled_frame == resources->frame_number || window->closing ||
           window->frame_count == 0 || !s2di_queue_is_empty(&window->queue) || input->mouse.x != input->last_mouse.x ||
           input->mouse.y != input->last_mouse.y || s2di_input_gamepads_differ(input, window->gamepads);
}

double s2di_window_seconds_to_sleep(s2d_window *window, int64_t deadline) {
    bool has_gamepad = false;
    for (int i = 0; i < S2D_MAX_GAMEPADS; i++)
        has_gamepad |= window->gamepads[i].connected;
    const double left = (double)(deadline - window->clock.now(window->clock.user_data)) / (double)S2DI_SECOND;
    return fmin(left, has_gamepad ? GAMEPAD_SAMPLING_SECONDS : LONGEST_SLEEP_SECONDS);
}

bool s2d_window_wait(s2d_window *window, double timeout_seconds) {
    if (!window)
        return false;
    if (isnan(timeout_seconds))
        return S2DI_FAIL(s2di_env_of(window->gc), S2D_ERROR_ARGUMENT, __func__,
                         "the timeout is NaN. Give seconds, or INFINITY for none.");
    if (window->in_frame)
        return S2DI_FAIL(s2di_env_of(window->gc), S2D_ERROR_STATE, __func__,
                         "the frame has not been shown yet. Call s2d_window_end_frame first.");
    if (!window->backend->wait)
        return s2di_window_has_news(window);
    if (timeout_seconds >= ENDLESS_SECONDS)
        return window->backend->wait(window, INT64_MAX);
    const int64_t timeout = llround(fmax(timeout_seconds, 0) * (double)S2DI_SECOND);
    return window->backend->wait(window, window->clock.now(window->clock.user_data) + timeout);
}

void s2d_window_wake(s2d_window *window) {
    if (window && !s2di_flag_exchange(&window->woken, true) && window->backend->wake)
        window->backend->wake(window);
}

void s2d_window_close(s2d_window *window) {
    if (window)
        window->closing = true;
}

void s2d_window_cancel_close(s2d_window *window) {
    if (window)
        window->closing = false;
}

s2d_vec2 s2d_window_size(const s2d_window *window) {
    if (!window)
        return (s2d_vec2){0, 0};
    const s2di_window_shape *shape = &window->shape;
    return (s2d_vec2){(float)shape->pixel_width / shape->pixel_ratio, (float)shape->pixel_height / shape->pixel_ratio};
}

float s2d_window_pixel_ratio(const s2d_window *window) {
    return window ? window->shape.pixel_ratio : 0;
}

bool s2d_window_resized(const s2d_window *window) {
    return window && window->resized;
}

bool s2d_window_is_focused(const s2d_window *window) {
    return window && window->shape.focused;
}

bool s2d_window_is_capturing(const s2d_window *window) {
    return window && window->capturing;
}

float s2d_window_delta_time(const s2d_window *window) {
    return window ? window->delta_seconds : 0;
}

double s2d_window_time(const s2d_window *window) {
    return window ? (double)(window->frame_time - window->first_frame_time) / (double)S2DI_SECOND : 0;
}

struct GLFWwindow *s2d_window_glfw_handle(s2d_window *window) {
    return window ? window->glfw_handle : NULL;
}
