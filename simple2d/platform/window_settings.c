/* What a program can ask of its window: each call checks, remembers, and tells the backend. */
#include "platform/window.h"

#include <string.h>

enum { MAX_SIZE = 16384, MAX_ICON_SIZE = 1024 };

static bool check_sides(s2di_env *env, const char *call, const char *noun, int width, int height, int least, int most) {
    const bool large_enough = width >= least && height >= least;
    return (large_enough && width <= most && height <= most) ||
           S2DI_FAIL(env, large_enough ? S2D_ERROR_LIMIT : S2D_ERROR_ARGUMENT, call,
                     "the %s is %dx%d. Give each side from %d to %d.", noun, width, height, least, most);
}

static bool set_size(s2d_window *window, s2di_env *env, const char *call, int width, int height) {
    if (!check_sides(env, call, "size", width, height, 1, MAX_SIZE))
        return false;
    window->settings.width = S2DI_MAX(width, window->settings.min_width);
    window->settings.height = S2DI_MAX(height, window->settings.min_height);
    return true;
}

static bool set_min_size(s2d_window *window, s2di_env *env, const char *call, int width, int height) {
    if (!check_sides(env, call, "minimum size", width, height, 0, MAX_SIZE))
        return false;
    window->settings.min_width = width;
    window->settings.min_height = height;
    return true;
}

static bool set_monitor(s2d_window *window, s2di_env *env, const char *call, int number) {
    if (number < 0)
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call, "the monitor is %d. They count from 1, and 0 is any.", number);
    window->settings.monitor = number;
    return true;
}

static bool set_max_fps(s2d_window *window, s2di_env *env, const char *call, float max_fps) {
    if (max_fps != 0 && !(max_fps >= 1 && isfinite(max_fps)))
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call, "max_fps is %g. Give at least 1, or 0 for no cap.",
                         (double)max_fps);
    window->frame_period = max_fps == 0 ? 0 : llround((double)S2DI_SECOND / (double)max_fps);
    return true;
}

/* `utf8` may lie within the old text. */
static bool set_text(s2di_env *env, const char *call, char **text, const char *utf8) {
    char *copy = S2DI_REQUIRE(env, call, utf8) ? s2di_copy_string(env, call, utf8) : NULL;
    if (!copy)
        return false;
    s2di_free(env, *text);
    *text = copy;
    return true;
}

bool s2di_window_settings_init(s2d_window *window, const char *call, const s2d_window_desc *desc) {
    s2di_env *env = &window->env;
    window->settings.fullscreen = desc->fullscreen;
    window->settings.vsync = !desc->disable_vsync;
    return set_min_size(window, env, call, desc->min_width, desc->min_height) &&
           set_size(window, env, call, desc->width, desc->height) && set_monitor(window, env, call, desc->monitor) &&
           set_max_fps(window, env, call, desc->max_fps) && set_text(env, call, &window->settings.title, desc->title);
}

void s2di_window_settings_free(s2d_window *window) {
    s2di_free(&window->env, window->settings.title);
    s2di_free(&window->env, window->settings.clipboard);
    s2di_free(&window->env, window->settings.icon.pixels);
}

static void apply(s2d_window *window, s2di_window_setting setting) {
    if (window->backend->apply)
        window->backend->apply(window, setting);
}

void s2d_window_set_title(s2d_window *window, const char *utf8) {
    if (window && !(utf8 && strcmp(utf8, window->settings.title) == 0) &&
        set_text(s2di_env_of(window->gc), __func__, &window->settings.title, utf8))
        apply(window, S2DI_SET_TITLE);
}

void s2d_window_set_size(s2d_window *window, int width, int height) {
    if (window && set_size(window, s2di_env_of(window->gc), __func__, width, height))
        apply(window, S2DI_SET_SIZE);
}

void s2d_window_set_min_size(s2d_window *window, int width, int height) {
    if (window && set_min_size(window, s2di_env_of(window->gc), __func__, width, height))
        apply(window, S2DI_SET_MIN_SIZE);
}

void s2d_window_set_icon(s2d_window *window, const s2d_image *icon) {
    if (!window)
        return;
    s2di_env *env = s2di_env_of(window->gc);
    s2d_image copy = {0};
    if (icon) {
        if (!S2DI_REQUIRE(env, __func__, icon->pixels) ||
            !check_sides(env, __func__, "icon", icon->width, icon->height, 1, MAX_ICON_SIZE))
            return;
        const size_t pixel_count = (size_t)icon->width * (size_t)icon->height;
        copy = (s2d_image){icon->width, icon->height, s2di_allocate(env, __func__, pixel_count, sizeof *copy.pixels)};
        if (!copy.pixels)
            return;
        memcpy(copy.pixels, icon->pixels, pixel_count * sizeof *copy.pixels);
    }
    s2di_free(env, window->settings.icon.pixels);
    window->settings.icon = copy;
    apply(window, S2DI_SET_ICON);
}

bool s2d_window_get_monitor(s2d_window *window, int number, s2d_monitor *out) {
    if (!window || !S2DI_REQUIRE(s2di_env_of(window->gc), __func__, out))
        return false;
    *out = (s2d_monitor){0};
    if (window->backend->monitor)
        return window->backend->monitor(window, number, out);
    if (number == 1)
        *out = (s2d_monitor){"Window", window->shape.pixel_width, window->shape.pixel_height, window->shape.pixel_ratio,
                             .refresh_rate = 0};
    return number == 1;
}

void s2d_window_set_monitor(s2d_window *window, int number) {
    if (window && set_monitor(window, s2di_env_of(window->gc), __func__, number))
        apply(window, S2DI_SET_MONITOR);
}

void s2d_window_set_fullscreen(s2d_window *window, bool fullscreen) {
    if (!window)
        return;
    window->settings.fullscreen = fullscreen;
    apply(window, S2DI_SET_FULLSCREEN);
}

bool s2d_window_is_fullscreen(const s2d_window *window) {
    return window && window->settings.fullscreen;
}

void s2d_window_set_vsync(s2d_window *window, bool vsync) {
    if (!window)
        return;
    window->settings.vsync = vsync;
    apply(window, S2DI_SET_VSYNC);
}

void s2d_window_set_max_fps(s2d_window *window, float max_fps) {
    if (window)
        set_max_fps(window, s2di_env_of(window->gc), __func__, max_fps);
}

void s2d_window_set_cursor(s2d_window *window, s2d_cursor cursor) {
    if (!window || cursor == window->settings.cursor)
        return;
    if ((unsigned)cursor > S2D_CURSOR_NOT_ALLOWED) {
        s2di_report(s2di_env_of(window->gc), S2D_ERROR_ARGUMENT, __func__,
                    "there is no cursor %d. Pass a S2D_CURSOR_ value.", (int)cursor);
        return;
    }
    if (cursor == S2D_CURSOR_LOCKED || window->settings.cursor == S2D_CURSOR_LOCKED)
        window->queue.has_mouse = false;
    window->settings.cursor = cursor;
    apply(window, S2DI_SET_CURSOR);
}

const char *s2d_get_clipboard(s2d_window *window) {
    if (!window)
        return "";
    const char *text = window->backend->clipboard ? window->backend->clipboard(window) : NULL;
    if (text && !set_text(s2di_env_of(window->gc), __func__, &window->settings.clipboard, text))
        return "";
    return window->settings.clipboard ? window->settings.clipboard : "";
}

void s2d_set_clipboard(s2d_window *window, const char *utf8) {
    if (window && set_text(s2di_env_of(window->gc), __func__, &window->settings.clipboard, utf8))
        apply(window, S2DI_SET_CLIPBOARD);
}
