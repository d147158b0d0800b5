/* How many of the queued events one frame can take. */
#ifndef S2DI_SPREADING_H
#define S2DI_SPREADING_H

#include <simple2d/window.h>

/* Fills the window's `input` from its `queue` and `gamepads`. */
void s2di_take_input(s2d_window *window, const char *call);

#endif
