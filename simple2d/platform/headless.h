/* A GraphicsContext with no window. The build picks one of headless_egl.c, glfw/headless.c and headless_off.c. */
#ifndef S2DI_HEADLESS_H
#define S2DI_HEADLESS_H

#include "lifetime.h"

/* `env` hears the errors until the context exists. `desc` is not NULL. */
s2d_context *s2di_headless_create(s2di_env *env, const char *call, const s2d_context_desc *desc);

#endif
