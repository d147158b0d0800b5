/* Real windows on an X server of the test's own. xdotool is the user, and Xlib stands in for a window manager. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "resources/resources.h"
#include "support/harness.h"

#define GLFW_INCLUDE_NONE
#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>
#include <X11/Xatom.h>
#include <X11/Xutil.h>

enum { WIDTH = 200, HEIGHT = 100, SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720, PATIENCE_SECONDS = 20 };

static Display *desktop;

static Window id_of(s2d_window *window) {
    return glfwGetX11Window(s2d_window_glfw_handle(window));
}

/* Blue, with a red square of 10 units at the top left. What the frame took in can be asked for after it. */
static void run_frame(s2d_window *window) {
    s2d_context *gc = s2d_window_context(window);
    assert_true(s2d_window_begin_frame(window));
    s2d_clear(gc, BLUE);
    draw_box(gc, RECT(0, 0, 10, 10), RED);
    s2d_window_end_frame(window);
    expect_no_error(gc);
}

#define RUN_UNTIL(window, condition)                                                                                   \
    for (const double give_up = glfwGetTime() + PATIENCE_SECONDS; run_frame(window), !(condition);)                    \
        if (glfwGetTime() > give_up)                                                                                   \
    fail_msg("never came true: %s", #condition)

/* $w in `words` is the window. */
static void xdotool(s2d_window *window, const char *words) {
    char command[256];
    snprintf(command, sizeof command, "w=%lu; xdotool %s", id_of(window), words);
    assert_int_equal(system(command), 0);
}

static bool screen_shows(s2d_window *window, int x, int y, s2d_color color) {
    XImage *image = XGetImage(desktop, id_of(window), x, y, 1, 1, AllPlanes, ZPixmap);
    const unsigned long pixel = XGetPixel(image, 0, 0);
    XDestroyImage(image);
    return color_distance(RGB((uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel), color) == 0;
}

static bool shows_the_frame(s2d_window *window, int square, int width, int height) {
    return screen_shows(window, square - 1, square - 1, RED) && screen_shows(window, square, 0, BLUE) &&
           screen_shows(window, 0, square, BLUE) && screen_shows(window, width - 1, height - 1, BLUE);
}

static bool has_size(const s2d_window *window, float width, float height) {
    return s2d_window_size(window).x == width && s2d_window_size(window).y == height;
}

static s2d_window *open_window(bool gles) {
    s2d_window *window =
        s2d_window_create(&(s2d_window_desc){.width = WIDTH, .height = HEIGHT, .max_fps = 200, .context.gles = gles});
    assert_non_null(window);
    xdotool(window, "windowfocus --sync $w");
    RUN_UNTIL(window, s2d_window_is_focused(window));
    return window;
}

static int set_up(void **state) {
    *state = open_window(false);
    return 0;
}

static int tear_down(void **state) {
    s2d_window_destroy(*state);
    return 0;
}

static void the_picture_follows_a_resize(void **state) {
    s2d_window *window = *state;
    RUN_UNTIL(window, shows_the_frame(window, 10, WIDTH, HEIGHT));
    xdotool(window, "windowsize $w 333 222");
    RUN_UNTIL(window, has_size(window, 333, 222));
    assert_true(s2d_window_resized(window));
    RUN_UNTIL(window, !s2d_window_resized(window) && shows_the_frame(window, 10, 333, 222));
    s2d_window_set_size(window, 64, 48);
    RUN_UNTIL(window, has_size(window, 64, 48) && shows_the_frame(window, 10, 64, 48));
}

static void keys_and_text_arrive(void **state) {
    s2d_window *window = *state;
    xdotool(window, "keydown space");
    RUN_UNTIL(window, s2d_key_pressed(window, S2D_KEY_SPACE));
    run_frame(window);
    assert_true(s2d_key_down(window, S2D_KEY_SPACE) && !s2d_key_pressed(window, S2D_KEY_SPACE));
    RUN_UNTIL(window, s2d_key_repeated(window, S2D_KEY_SPACE));
    assert_false(s2d_key_pressed(window, S2D_KEY_SPACE));
    xdotool(window, "keyup space");
    RUN_UNTIL(window, s2d_key_released(window, S2D_KEY_SPACE) && !s2d_key_down(window, S2D_KEY_SPACE));

    xdotool(window, "key Left"); /* over before the next frame begins */
    RUN_UNTIL(window, s2d_key_pressed(window, S2D_KEY_LEFT));
    xdotool(window, "type 'Hi, 2D!'");
    char typed[64] = "";
    RUN_UNTIL(window, strcmp(strncat(typed, s2d_typed_text(window), 8), "Hi, 2D!") == 0);
}

static void losing_the_focus_lets_go_of_keys(void **state) {
    s2d_window *window = *state;
    xdotool(window, "keydown w");
    RUN_UNTIL(window, s2d_key_down(window, S2D_KEY_W));
    s2d_window *other = open_window(false);
    xdotool(other, "keyup w");
    RUN_UNTIL(window, !s2d_window_is_focused(window) && !s2d_key_down(window, S2D_KEY_W));
    s2d_window_destroy(other);
}

static void the_mouse_arrives(void **state) {
    s2d_window *window = *state;
    xdotool(window, "mousemove --window $w 30 40");
    RUN_UNTIL(window, s2d_mouse_position(window).x == 30 && s2d_mouse_position(window).y == 40);
    xdotool(window, "mousemove_relative -- 5 -7 mousedown 3");
    RUN_UNTIL(window, s2d_mouse_pressed(window, S2D_MOUSE_RIGHT));
    assert_true(s2d_mouse_delta(window).x == 5 && s2d_mouse_delta(window).y == -7);
    xdotool(window, "mouseup 3 click 4");
    RUN_UNTIL(window, s2d_mouse_wheel(window).y == 1);
    assert_true(s2d_mouse_released(window, S2D_MOUSE_RIGHT));

    s2d_window_set_cursor(window, S2D_CURSOR_LOCKED);
    run_frame(window);
    assert_true(s2d_mouse_delta(window).x == 0 && s2d_mouse_delta(window).y == 0);
    for (int i = 0; i < 5; i++) { /* in all, further than the window is wide */
        xdotool(window, "mousemove_relative 60 0");
        RUN_UNTIL(window, s2d_mouse_delta(window).x == 60);
    }
}

static void fullscreen_fills_the_screen_and_comes_back(void **state) {
    s2d_window *window = *state;
    s2d_window_set_fullscreen(window, true);
    RUN_UNTIL(window, has_size(window, SCREEN_WIDTH, SCREEN_HEIGHT) &&
                          shows_the_frame(window, 10, SCREEN_WIDTH, SCREEN_HEIGHT));
    assert_true(s2d_window_is_fullscreen(window));
    s2d_window_set_fullscreen(window, false);
    RUN_UNTIL(window, has_size(window, WIDTH, HEIGHT) && !s2d_window_is_fullscreen(window));
}

static void set_window_state(s2d_window *window, long state) {
    const Atom name = XInternAtom(desktop, "WM_STATE", False);
    const long value[] = {state, None};
    XChangeProperty(desktop, id_of(window), name, name, 32, PropModeReplace, (const unsigned char *)value, 2);
    XSync(desktop, False);
}

static void a_minimised_window_is_0x0_and_idles(void **state) {
    s2d_window *window = *state;
    s2d_window_set_max_fps(window, 0);
    set_window_state(window, IconicState);
    RUN_UNTIL(window, has_size(window, 0, 0));
    const double start = s2d_window_time(window);
    for (int i = 0; i < 7; i++)
        run_frame(window);
    assert_true(s2d_window_time(window) - start >= 0.099);
    set_window_state(window, NormalState);
    RUN_UNTIL(window, has_size(window, WIDTH, HEIGHT) && shows_the_frame(window, 10, WIDTH, HEIGHT));
}

static void the_close_button_ends_the_loop(void **state) {
    s2d_window *window = *state;
    XEvent request = {.xclient = {.type = ClientMessage,
                                  .window = id_of(window),
                                  .message_type = XInternAtom(desktop, "WM_PROTOCOLS", False),
                                  .format = 32,
                                  .data.l = {(long)XInternAtom(desktop, "WM_DELETE_WINDOW", False)}}};
    XSendEvent(desktop, id_of(window), False, NoEventMask, &request);
    XSync(desktop, False);
    XSync(glfwGetX11Display(), False);
    assert_false(s2d_window_begin_frame(window));
    s2d_window_cancel_close(window);
    run_frame(window);
}

static void windows_and_a_headless_context_take_turns(void **state) {
    s2d_window *window = *state, *other = open_window(true);
    xdotool(other, "windowmove $w 400 300");
    s2d_context *headless = open_context(NULL);
    start_frame(headless, 8, 8);
    draw_box(headless, RECT(0, 0, 8, 8), GREEN);
    RUN_UNTIL(other, shows_the_frame(other, 10, WIDTH, HEIGHT));
    expect_pixel(headless, 4, 4, GREEN, 0);
    s2d_window_destroy(other);
    RUN_UNTIL(window, shows_the_frame(window, 10, WIDTH, HEIGHT));
    close_context(headless);
    run_frame(window);
}

/* GLFW reads the desktop's scale once, as it starts. */
static void scale_the_desktop(void) {
    glfwTerminate();
    const char *resources = "Xft.dpi: 144\n";
    XChangeProperty(desktop, DefaultRootWindow(desktop), XA_RESOURCE_MANAGER, XA_STRING, 8, PropModeReplace,
                    (const unsigned char *)resources, (int)strlen(resources));
    XSync(desktop, False);
}

static void a_hidpi_window_draws_in_units(void **state) {
    scale_the_desktop();
    s2d_window *window = *state = open_window(false);
    assert_true(s2d_window_pixel_ratio(window) == 1.5F && has_size(window, WIDTH, HEIGHT));
    RUN_UNTIL(window, shows_the_frame(window, 15, 300, 150));
    xdotool(window, "mousemove --window $w 30 60");
    RUN_UNTIL(window, s2d_mouse_position(window).x == 20 && s2d_mouse_position(window).y == 40);
    xdotool(window, "windowsize $w 301 151"); /* no whole number of units */
    RUN_UNTIL(window, s2d_window_resized(window));
    RUN_UNTIL(window, shows_the_frame(window, 15, 301, 151));
}

static void a_mesh_recorded_before_the_first_hidpi_frame_is_sharp(void **state) {
    scale_the_desktop();
    s2d_window *window = *state = s2d_window_create(&(s2d_window_desc){.width = WIDTH, .height = HEIGHT});
    s2d_context *gc = s2d_window_context(window);
    s2d_mesh meshes[2];
    s2d_image pictures[COUNT(meshes)];
    for (size_t i = 0; i < COUNT(meshes); i++) {
        s2d_begin_mesh(gc);
        s2d_draw_text(gc, "Sharp", VEC2(0, 0), NULL);
        meshes[i] = s2d_end_mesh(gc);
        if (i == 0)
            assert_true(s2d_window_begin_frame(window));
        s2d_clear(gc, BLACK);
        s2d_draw_mesh(gc, meshes[i]);
        pictures[i] = take_picture(gc);
    }
    s2d_window_end_frame(window);
    expect_same_picture(gc, &pictures[0], &pictures[1], 0);
    free_picture(&pictures[0]);
    free_picture(&pictures[1]);
}

#define WITH_WINDOW(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static unsigned reset_by_the_driver(void) {
    return 1;
}

static void a_window_outlives_its_gl_context(void **state) {
    s2d_window *window = *state;
    s2d_context *gc = s2d_window_context(window);
    s2d_window_set_title(window, "survivor");
    s2di_gl_of(gc)->reset_status = reset_by_the_driver;
    run_frame(window);
    assert_true(s2d_context_restored(gc));
    RUN_UNTIL(window, has_size(window, WIDTH, HEIGHT) && shows_the_frame(window, 10, WIDTH, HEIGHT));
    xdotool(window, "search --name survivor windowfocus --sync key a");
    RUN_UNTIL(window, s2d_key_pressed(window, S2D_KEY_A));
}

int main(void) {
    desktop = XOpenDisplay(NULL);
    if (!desktop)
        return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        WITH_WINDOW(the_picture_follows_a_resize),
        WITH_WINDOW(a_window_outlives_its_gl_context),
        WITH_WINDOW(keys_and_text_arrive),
        WITH_WINDOW(losing_the_focus_lets_go_of_keys),
        WITH_WINDOW(the_mouse_arrives),
        WITH_WINDOW(fullscreen_fills_the_screen_and_comes_back),
        WITH_WINDOW(a_minimised_window_is_0x0_and_idles),
        WITH_WINDOW(the_close_button_ends_the_loop),
        WITH_WINDOW(windows_and_a_headless_context_take_turns),
        cmocka_unit_test_teardown(a_hidpi_window_draws_in_units, tear_down),
        cmocka_unit_test_teardown(a_mesh_recorded_before_the_first_hidpi_frame_is_sharp, tear_down),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    XCloseDisplay(desktop);
    return failures;
}
