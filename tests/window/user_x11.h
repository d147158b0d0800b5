#ifndef S2D_TEST_USER_X11_H
#define S2D_TEST_USER_X11_H

#include "window/user.h"

#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3native.h>

/* The user's own connection. */
extern Display *desktop;

Window id_of(s2d_window *window);
void send_message(s2d_window *window, const char *type, const long words[5]);

#endif
