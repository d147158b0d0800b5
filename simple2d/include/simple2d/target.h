/* Drawing into textures. */
#ifndef S2D_TARGET_H
#define S2D_TARGET_H

#include <simple2d/types.h>

/* The texture needs `render_target`. It starts with no transform, no clip and one texel to a unit; popping it brings
 * them back. While it is current, drawing it is refused. Both flush. Outside a frame, drawing is allowed from the push
 * until its pop, and starts from the default state. Errors: S2D_ERROR_ARGUMENT, S2D_ERROR_LIMIT (128 deep),
 * S2D_ERROR_STATE (already pushed; pops out of order). */
S2D_API void s2d_push_target(s2d_context *gc, s2d_texture target);
S2D_API void s2d_pop_target(s2d_context *gc);

/* Runs `effect` over all of `source`, stretched to fit, and replaces all of `destination` with the result. With the
 * destination "none" it covers the current viewport instead, under the current blend, and with the effect "none" it is
 * a plain copy. The drawing state is left as it was. With a destination it works outside a frame too. Flushes. Errors:
 * as s2d_push_target. */
S2D_API void s2d_run_effect(s2d_context *gc, s2d_effect effect, s2d_texture source, s2d_texture destination);

/* Copies what the current target holds so far, upright and in device pixels, whatever the clip. After s2d_end_frame it
 * copies that frame, until the buffers are swapped. `destination` is resized to fit, and becomes a render target if it
 * was none. An empty target copies nothing. Flushes.
 * Errors: S2D_ERROR_ARGUMENT (the white texture; a host's that would have to change), S2D_ERROR_STATE (`destination`
 * is pushed; a mask's shape or a mesh is being drawn). */
S2D_API void s2d_copy_target(s2d_context *gc, s2d_texture destination);

#endif
