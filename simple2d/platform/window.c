#include "platform/window.h"

#include <stdlib.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, MAX_SIZE = 16384 };

#define MINIMISED_PERIOD (S2DI_SECOND / 60)
#define FIRST_DELTA_SECONDS (1.0f / 60)
#define MAX_DELTA_SECONDS 0.25f

static bool check_size(s2di_env *env, const char *call, int width, int height) {
    if (width > 0 && height > 0 && width <= MAX_SIZE && height <= MAX_SIZE)
        return true;
    return S2DI_FAIL(env, width > 0 && height > 0 ? S2D_ERROR_LIMIT : S2D_ERROR_ARGUMENT, call,
                     "the size is %dx%d. Give each side from 1 to %d.", width, height, MAX_SIZE);
}

static bool set_max_fps(s2d_window *window, s2di_env *env, const char *call, float max_fps) {
    if (max_fps != 0 && !(max_fps >= 1 && isfinite(max_fps)))
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call, "max_fps is %g. Give at least 1, or 0 for no cap.",
                         (double)max_fps);
    window->frame_period = max_fps == 0 ? 0 : llround((double)S2DI_SECOND / (double)max_fps);
    return true;
}

static bool open_window(s2d_window *window, const char *call, const s2d_window_desc *desc) {
    if (!check_size(&window->env, call, desc->width, desc->height) ||
        !set_max_fps(window, &window->env, call, desc->max_fps))
        return false;
    window->settings = (s2di_window_settings){
        .width = desc->width, .height = desc->height, .fullscreen = desc->fullscreen, .vsync = !desc->disable_vsync};
    const char *capture_path = getenv("S2D_CAPTURE");
    if (!(capture_path && capture_path[0] ? s2di_window_open_capture(window, call, desc, capture_path)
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
    s2di_free(&window->env, window->capture.path);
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
    s2di_input_take(&window->gathered, &window->input);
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
    s2di_pacer_wait(&window->pacer, &window->clock,
                    shown ? window->frame_period : S2DI_MAX(window->frame_period, MINIMISED_PERIOD));
    if (shown)
        window->backend->present(window);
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
    return window && window->capture.path;
}

float s2d_window_delta_time(const s2d_window *window) {
    return window ? window->delta_seconds : 0;
}

double s2d_window_time(const s2d_window *window) {
    return window ? (double)(window->frame_time - window->first_frame_time) / (double)S2DI_SECOND : 0;
}

void s2d_window_set_title(s2d_window *window, const char *utf8) {
    if (!window || !S2DI_REQUIRE(s2di_env_of(window->gc), __func__, utf8))
        return;
    window->settings.title = utf8;
    window->backend->apply(window, S2DI_SET_TITLE);
    window->settings.title = NULL;
}

void s2d_window_set_size(s2d_window *window, int width, int height) {
    if (!window || !check_size(s2di_env_of(window->gc), __func__, width, height))
        return;
    window->settings.width = width;
    window->settings.height = height;
    window->backend->apply(window, S2DI_SET_SIZE);
}

void s2d_window_set_fullscreen(s2d_window *window, bool fullscreen) {
    if (!window)
        return;
    window->settings.fullscreen = fullscreen;
    window->backend->apply(window, S2DI_SET_FULLSCREEN);
}

bool s2d_window_is_fullscreen(const s2d_window *window) {
    return window && window->settings.fullscreen;
}

void s2d_window_set_vsync(s2d_window *window, bool vsync) {
    if (!window)
        return;
    window->settings.vsync = vsync;
    window->backend->apply(window, S2DI_SET_VSYNC);
}

void s2d_window_set_max_fps(s2d_window *window, float max_fps) {
    if (window)
        set_max_fps(window, s2di_env_of(window->gc), __func__, max_fps);
}

void s2d_window_set_cursor(s2d_window *window, s2d_cursor cursor) {
    if (!window || cursor == window->settings.cursor)
        return;
    if ((unsigned)cursor > S2D_CURSOR_LOCKED) {
        s2di_report(s2di_env_of(window->gc), S2D_ERROR_ARGUMENT, __func__,
                    "there is no cursor %d. Pass a S2D_CURSOR_ value.", (int)cursor);
        return;
    }
    window->settings.cursor = cursor;
    window->gathered.has_mouse = false;
    window->backend->apply(window, S2DI_SET_CURSOR);
}

struct GLFWwindow *s2d_window_glfw_handle(s2d_window *window) {
    return window ? window->glfw.handle : NULL;
}
