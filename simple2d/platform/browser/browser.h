/* The browser back end: what its C and its JavaScript ask of each other. A window is known to both by its address. */
#ifndef S2DI_BROWSER_H
#define S2DI_BROWSER_H

#include "platform/window.h"

/* webgl_context.c */

/* A GraphicsContext that owns Emscripten's context `handle`. 0 stands for a browser that gave none. */
s2d_context *s2di_webgl_context_create(s2di_env *env, const char *call, const s2d_context_desc *desc, int handle,
                                       bool offscreen);

/* browser_input.c */

/* The text that the script has just offered, or NULL for none. It lasts until the next call. */
const char *s2di_browser_take_text(s2d_window *window, size_t bytes);
void s2di_browser_poll_gamepads(s2d_window *window);

/* The script calls these, at any time between frames. */
void s2di_browser_key(s2d_window *window, s2d_key key, bool down, unsigned modifiers);
void s2di_browser_character(s2d_window *window, uint32_t code_point);
void s2di_browser_button(s2d_window *window, s2d_mouse_button button, bool down, unsigned modifiers);
void s2di_browser_move(s2d_window *window, float x, float y);
void s2di_browser_wheel(s2d_window *window, float x, float y);
void s2di_browser_touch(s2d_window *window, int id, bool began, bool ended, float x, float y);
void s2di_browser_drop(s2d_window *window, size_t path_bytes);
void s2di_browser_blur(s2d_window *window);
void s2di_browser_spoil(s2d_window *window); /* its picture is out of date */

/* webgl.js */

int s2di_js_create_hidden_context(void);
void s2di_js_destroy_context(int handle);
bool s2di_js_context_was_lost(int handle);
bool s2di_js_renew_context(int handle);

/* canvas.js */

typedef struct {
    float pixel_width, pixel_height, pixel_ratio, focused, fullscreen;
} s2di_canvas_report;

/* Returns the handle of the canvas's context, or 0. */
int s2di_js_open(s2d_window *window, int width, int height, bool fixed_size);
void s2di_js_close(s2d_window *window);

/* Gives the canvas as many pixels as its element covers. */
void s2di_js_fit_canvas(s2d_window *window, int longest_side, s2di_canvas_report *out);

/* These two return to the browser, by unwinding the stack. Nothing on it may be named s2di_: see cmake/browser.cmake.
 */
void simple2d_await_frame(s2d_window *window, double period_milliseconds);
void simple2d_sleep(s2d_window *window, double milliseconds);

void s2di_js_wake(s2d_window *window);
void s2di_js_take_text(char *out);
void s2di_js_set_title(const char *title);
void s2di_js_set_size(s2d_window *window, int width, int height, int min_width, int min_height);
void s2di_js_set_fullscreen(s2d_window *window, bool fullscreen);
void s2di_js_set_cursor(s2d_window *window, const char *css_name, bool locked);
void s2di_js_set_icon(int width, int height, const s2d_color *pixels);

/* input.js */

/* Each returns how many bytes it offers. */
size_t s2di_js_offer_key_character(s2d_key key);
size_t s2di_js_offer_clipboard(void);

void s2di_js_set_clipboard(const char *text);

/* For each pad, four axes and then its buttons, in the standard mapping. Returns a bit for each that is connected. */
unsigned s2di_js_read_gamepads(s2d_window *window, int count, size_t values_each, float *out);

#endif
