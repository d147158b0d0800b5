/* The person at the desktop. user_x11.c, user_wayland.c and user_windows.c each play them through real system input.
 * When a call returns, the desktop has taken it in. Points are in drawing units from the window's top left. */
#ifndef S2D_TEST_USER_H
#define S2D_TEST_USER_H

#include <simple2d/simple2d.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

/* False if there is no desktop. */
bool user_sit_down(void);

/* By its place. */
void user_key(s2d_key key, bool down);

/* An XKB name, such as "fr". False if this desktop cannot be told. */
bool user_choose_layout(const char *name);

void user_move_to(s2d_window *window, int x, int y);
void user_move_by(int x, int y);
void user_button(s2d_mouse_button button, bool down);
void user_scroll_up(void);

void user_focus(s2d_window *window);
void user_place(s2d_window *window, int x, int y);
void user_resize(s2d_window *window, int width, int height);
void user_close(s2d_window *window);

/* In pixels. */
s2d_color user_look_at(s2d_window *window, int x, int y);

#endif
