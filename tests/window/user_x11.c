/* On an X server with no window manager. */
#include "window/user_x11.h"

#include <string.h>

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#undef COUNT

#include "window/stage.h"

/* GLFW drops a second press of a key within one millisecond, which an input method would have sent again. */
enum { USER_DELAY_MS = 1 };

Display *desktop;

bool user_sit_down(void) {
    desktop = XOpenDisplay(NULL);
    return desktop != NULL;
}

Window id_of(s2d_window *window) {
    return glfwGetX11Window(s2d_window_glfw_handle(window));
}

void send_message(s2d_window *window, const char *type, const long words[5]) {
    XEvent event = {.xclient = {ClientMessage, .window = id_of(window),
                                .message_type = XInternAtom(desktop, type, False), .format = 32}};
    memcpy(event.xclient.data.l, words, sizeof event.xclient.data.l);
    XSendEvent(desktop, id_of(window), False, NoEventMask, &event);
    XSync(desktop, False);
}

void user_key(s2d_key key, bool down) {
    XTestFakeKeyEvent(desktop, (unsigned)glfwGetKeyScancode((int)key), down, USER_DELAY_MS);
    XSync(desktop, False);
}

bool user_choose_layout(const char *name) {
    shell("setxkbmap %s", name);
    return true;
}

void user_move_to(s2d_window *window, int x, int y) {
    Window child;
    XTranslateCoordinates(desktop, id_of(window), DefaultRootWindow(desktop), x, y, &x, &y, &child);
    XTestFakeMotionEvent(desktop, -1, x, y, CurrentTime);
    XSync(desktop, False);
}

void user_move_by(int x, int y) {
    XTestFakeRelativeMotionEvent(desktop, x, y, CurrentTime);
    XSync(desktop, False);
}

void user_button(s2d_mouse_button button, bool down) {
    XTestFakeButtonEvent(desktop, button == S2D_MOUSE_LEFT ? Button1 : Button3, down, CurrentTime);
    XSync(desktop, False);
}

void user_scroll_up(void) {
    XTestFakeButtonEvent(desktop, Button4, True, CurrentTime);
    XTestFakeButtonEvent(desktop, Button4, False, CurrentTime);
    XSync(desktop, False);
}

void user_focus(s2d_window *window) {
    XSetInputFocus(desktop, id_of(window), RevertToParent, CurrentTime);
    XSync(desktop, False);
}

void user_place(s2d_window *window, int x, int y) {
    XMoveWindow(desktop, id_of(window), x, y);
    XSync(desktop, False);
}

void user_resize(s2d_window *window, int width, int height) {
    XResizeWindow(desktop, id_of(window), (unsigned)width, (unsigned)height);
    XSync(desktop, False);
}

void user_close(s2d_window *window) {
    send_message(window, "WM_PROTOCOLS", (long[5]){(long)XInternAtom(desktop, "WM_DELETE_WINDOW", False)});
}

s2d_color user_look_at(s2d_window *window, int x, int y) {
    XImage *image = XGetImage(desktop, id_of(window), x, y, 1, 1, AllPlanes, ZPixmap);
    const unsigned long pixel = XGetPixel(image, 0, 0);
    XDestroyImage(image);
    return RGB((uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel);
}
