#include "platform/window.h"

bool s2di_window_open(s2d_window *window, const char *call, const s2d_window_desc *desc) {
    (void)desc;
    return S2DI_FAIL(&window->env, S2D_ERROR_PLATFORM, call,
                     "this build of simple2d has no windows. Build it with -DSIMPLE2D_WINDOW=ON.");
}
