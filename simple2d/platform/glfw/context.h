/* A GraphicsContext on a GLFW window of its own. GLFW is never terminated: that would destroy the host's windows. */
#ifndef S2DI_GLFW_CONTEXT_H
#define S2DI_GLFW_CONTEXT_H

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <simple2d/window.h>

#include "lifetime.h"

/* The window, which starts hidden, is the context's `platform.handle` and is destroyed with it. An offscreen context
 * never draws on it. */
s2d_context *s2di_glfw_context_create(s2di_env *env, const char *call, const s2d_window_desc *desc, bool offscreen);

/* Replaces the window with a hidden one, since GLFW gives a new GL context in no other way. */
bool s2di_glfw_renew(void **handle);

#endif
