/* What only X11 has, or shows. Xlib stands in for a window manager and a file manager. */
#include <string.h>

#include "resources/resources.h"
#include "window/stage.h"
#include "window/user_x11.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xfixes.h>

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

static void the_window_manager_is_told_the_icon_and_the_minimum_size(void **state) {
    s2d_window *window = *state;
    s2d_window_set_icon(window, &(s2d_image){2, 1, (s2d_color[]){RED, RGBA(1, 2, 3, 4)}});
    s2d_window_set_min_size(window, 120, 60);
    XSync(glfwGetX11Display(), False);
    Atom type;
    int format;
    unsigned long count, bytes_left, *icon;
    XGetWindowProperty(desktop, id_of(window), XInternAtom(desktop, "_NET_WM_ICON", False), 0, 4, False, XA_CARDINAL,
                       &type, &format, &count, &bytes_left, (unsigned char **)&icon);
    assert_true(count == 4 && icon[0] == 2 && (uint32_t)icon[2] == 0xFFFF0000 && icon[3] == 0x04010203);
    XFree(icon);
    XSizeHints hints;
    long given;
    assert_true(XGetWMNormalHints(desktop, id_of(window), &hints, &given));
    assert_true(hints.min_width == 120 && hints.min_height == 60);
}

static unsigned long cursor_on_screen(void) {
    XSync(glfwGetX11Display(), False);
    XFixesCursorImage *image = XFixesGetCursorImage(desktop);
    const unsigned long serial = image->cursor_serial;
    XFree(image);
    return serial;
}

static void the_cursor_changes_shape(void **state) {
    s2d_window *window = *state;
    user_move_to(window, 20, 20);
    const unsigned long arrow = cursor_on_screen();
    s2d_window_set_cursor(window, S2D_CURSOR_TEXT);
    const unsigned long beam = cursor_on_screen();
    s2d_window_set_cursor(window, S2D_CURSOR_HAND);
    assert_true(beam != arrow && cursor_on_screen() != beam && cursor_on_screen() != arrow);
    s2d_window_set_cursor(window, S2D_CURSOR_VISIBLE);
    assert_int_equal(cursor_on_screen(), arrow);
}

/* The drag's source answers the window's request for its files. */
static bool hand_over(const char *uris) {
    XEvent event;
    if (!XCheckTypedEvent(desktop, SelectionRequest, &event))
        return false;
    const XSelectionRequestEvent asked = event.xselectionrequest;
    XChangeProperty(desktop, asked.requestor, asked.property, asked.target, 8, PropModeReplace,
                    (const unsigned char *)uris, (int)strlen(uris));
    event.xselection =
        (XSelectionEvent){SelectionNotify,        .requestor = asked.requestor, .selection = asked.selection,
                          .target = asked.target, .property = asked.property,   .time = asked.time};
    XSendEvent(desktop, asked.requestor, False, NoEventMask, &event);
    XSync(desktop, False);
    return true;
}

static void files_can_be_dropped(void **state) {
    s2d_window *window = *state;
    user_place(window, 0, 0);
    const Window source = XCreateSimpleWindow(desktop, DefaultRootWindow(desktop), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(desktop, XInternAtom(desktop, "XdndSelection", False), source, CurrentTime);
    const long version = 5, uri_list = (long)XInternAtom(desktop, "text/uri-list", False);
    user_move_to(window, 30, 40);
    send_message(window, "XdndEnter", (long[5]){(long)source, version << 24, uri_list});
    send_message(window, "XdndPosition", (long[5]){(long)source, 0, 30 << 16 | 40});
    send_message(window, "XdndDrop", (long[5]){(long)source});
    RUN_UNTIL(window, hand_over("file:///art/caf%C3%A9%20one.png\r\nfile:///two\r\n"));
    user_move_to(window, 90, 90);
    RUN_UNTIL(window, s2d_dropped_file(window, 0));
    assert_string_equal(s2d_dropped_file(window, 0), "/art/café one.png");
    assert_string_equal(s2d_dropped_file(window, 1), "/two");
    assert_true(mouse_is_at(window, 30, 40));
}

static void choosing_a_monitor_centres_the_window(void **state) {
    s2d_window *window = *state;
    s2d_window_set_monitor(window, 1);
    int x, y;
    glfwGetWindowPos(s2d_window_glfw_handle(window), &x, &y);
    assert_true(x == (SCREEN_WIDTH - WIDTH) / 2 && y == (SCREEN_HEIGHT - HEIGHT) / 2);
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
    shell("xdotool mousemove --window %lu 30 60", id_of(window));
    RUN_UNTIL(window, s2d_mouse_position(window).x == 20 && s2d_mouse_position(window).y == 40);
    user_resize(window, 301, 151); /* no whole number of units */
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
    expect_same_and_free(gc, pictures[0], pictures[1], 0);
}

static unsigned reset_by_the_driver(void) {
    return 1;
}

static void a_window_keeps_its_title_through_a_reset(void **state) {
    s2d_window *window = *state;
    s2di_gl *gl = s2di_gl_of(s2d_window_context(window));
    s2d_window_set_title(window, "survivor");
    gl->reset_status = reset_by_the_driver;
    run_frame(window);
    shell("xdotool search --name survivor");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_WINDOW(a_minimised_window_is_0x0_and_idles),
        WITH_WINDOW(the_window_manager_is_told_the_icon_and_the_minimum_size),
        WITH_WINDOW(the_cursor_changes_shape),
        WITH_WINDOW(files_can_be_dropped),
        WITH_WINDOW(choosing_a_monitor_centres_the_window),
        cmocka_unit_test_teardown(a_hidpi_window_draws_in_units, tear_down_window),
        cmocka_unit_test_teardown(a_mesh_recorded_before_the_first_hidpi_frame_is_sharp, tear_down_window),
        WITH_WINDOW(a_window_keeps_its_title_through_a_reset),
    };
    return user_sit_down() ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
