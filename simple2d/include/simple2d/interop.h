/* Sharing a GL context with other code. docs/embedding.md lists the GL state that the library touches. */
#ifndef S2D_INTEROP_H
#define S2D_INTEROP_H

#include <simple2d/context.h>
#include <simple2d/texture.h>

/* The first notes all GL state that the library may change, and the second puts it back. Put them around a frame, or
 * around any other calls. Errors: S2D_ERROR_STATE (inside a frame; a restore without a save). */
S2D_API void s2d_save_gl_state(s2d_context *gc);
S2D_API void s2d_restore_gl_state(s2d_context *gc);

/* Between these two, make any GL calls, and none to this context. The first flushes, and leaves the GL context current
 * with the current target bound and the viewport and scissor set. Errors: S2D_ERROR_STATE (not in a pair). */
S2D_API void s2d_begin_raw_gl(s2d_context *gc);
S2D_API void s2d_end_raw_gl(s2d_context *gc);

/* Looks up a GL function for a context that the library created, and makes that context current. */
S2D_API s2d_gl_proc s2d_get_gl_proc(s2d_context *gc, const char *name);

/* A handle for the host's 2D texture, whose row 0 counts as the top. `desc` gives its size, alpha and format, and
 * says whether to draw into it. It keeps its own filter and wrap, cannot be resized, and outlives the handle.
 * Errors: S2D_ERROR_ARGUMENT (not a texture; a render target with straight alpha). */
S2D_API s2d_texture s2d_texture_wrap_gl(s2d_context *gc, uint32_t gl_name, const s2d_texture_desc *desc);

/* The GL name of a texture, which holds premultiplied alpha with the top row first. 0 on error. Flushes if the pending
 * batch uses the texture or draws into it. */
S2D_API uint32_t s2d_texture_gl_name(s2d_context *gc, s2d_texture texture);

#endif
