/* The back end for a canvas in a page. Its `backend_data` is the last text taken from the script. */
#include "platform/browser/browser.h"

static s2di_window_shape poll(s2d_window *window) {
    if (!window->closing)
        simple2d_await_frame(window, (double)window->frame_period * (1000 / (double)S2DI_SECOND));
    s2di_browser_poll_gamepads(window);
    s2di_canvas_report report;
    s2di_js_fit_canvas(window, s2d_get_context_info(window->gc).max_texture_size, &report);
    window->settings.fullscreen = report.fullscreen != 0;
    return (s2di_window_shape){(int)report.pixel_width, (int)report.pixel_height, report.pixel_ratio,
                               report.focused != 0};
}

/* The browser does, when the next poll returns to it. */
static void present(s2d_window *window) {
    (void)window;
}

/* The frame cap is kept by letting animation frames go by. */
static void never_sleep(int64_t deadline, void *user_data) {
    (void)deadline, (void)user_data;
}

static bool wait(s2d_window *window, int64_t deadline) {
    for (;;) {
        s2di_browser_poll_gamepads(window);
        if (s2di_window_has_news(window))
            return true;
        const double seconds = s2di_window_seconds_to_sleep(window, deadline);
        if (seconds <= 0)
            return false;
        simple2d_sleep(window, ceil(seconds * 1000));
    }
}

static void apply(s2d_window *window, s2di_window_setting setting) {
    static const char *const cursors[] = {"",        "none",       "none",      "text",        "crosshair",
                                          "pointer", "ew-resize",  "ns-resize", "nwse-resize", "nesw-resize",
                                          "move",    "not-allowed"};
    const s2di_window_settings *settings = &window->settings;
    switch (setting) {
    case S2DI_SET_TITLE:
        s2di_js_set_title(settings->title);
        break;
    case S2DI_SET_SIZE:
    case S2DI_SET_MIN_SIZE:
        s2di_js_set_size(window, settings->width, settings->height, settings->min_width, settings->min_height);
        break;
    case S2DI_SET_FULLSCREEN:
        s2di_js_set_fullscreen(window, settings->fullscreen);
        break;
    case S2DI_SET_CURSOR:
        s2di_js_set_cursor(window, cursors[settings->cursor], settings->cursor == S2D_CURSOR_LOCKED);
        break;
    case S2DI_SET_ICON:
        s2di_js_set_icon(settings->icon.width, settings->icon.height, settings->icon.pixels);
        break;
    case S2DI_SET_CLIPBOARD:
        s2di_js_set_clipboard(settings->clipboard);
        break;
    case S2DI_SET_MONITOR:
    case S2DI_SET_VSYNC:
        break;
    }
}

static const char *clipboard(s2d_window *window) {
    return s2di_browser_take_text(window, s2di_js_offer_clipboard());
}

static const char *key_character(s2d_window *window, s2d_key key) {
    return s2di_browser_take_text(window, s2di_js_offer_key_character(key));
}

static void destroy(s2d_window *window) {
    s2di_js_close(window);
    s2di_free(&window->env, window->backend_data);
}

bool s2di_window_open(s2d_window *window, const char *call, const s2d_window_desc *desc) {
    static const s2di_window_backend backend = {.poll = poll,
                                                .present = present,
                                                .apply = apply,
                                                .destroy = destroy,
                                                .wait = wait,
                                                .wake = s2di_js_wake,
                                                .clipboard = clipboard,
                                                .key_character = key_character};
    window->backend = &backend;
    window->clock = s2di_system_clock();
    window->clock.sleep_until = never_sleep;
    const int handle = s2di_js_open(window, desc->width, desc->height, desc->fixed_size);
    window->gc = s2di_webgl_context_create(&window->env, call, &desc->context, handle, false);
    if (!window->gc)
        return false;
    apply(window, S2DI_SET_TITLE);
    apply(window, S2DI_SET_SIZE);
    apply(window, S2DI_SET_FULLSCREEN);
    return true;
}

bool s2di_window_open_capture(s2d_window *window, const char *call, const s2d_window_desc *desc, const char *path) {
    (void)desc, (void)path;
    return S2DI_FAIL(&window->env, S2D_ERROR_PLATFORM, call, "a browser cannot capture. Unset S2D_CAPTURE.");
}
