/* Surviving a lost GL context: after a GPU reset, or when a browser or a phone takes its memory back.
 *
 * While it is lost, calls work and draw nothing, and reading pixels fails. A window or a headless context comes back at
 * the start of a frame, with every handle. Programs, effects, fonts, meshes and textures that were loaded from an image
 * file, or from its bytes, are as they were made. Any other texture or target is transparent. */
#ifndef S2D_RECOVERY_H
#define S2D_RECOVERY_H

#include <simple2d/context.h>

/* As the last s2d_begin_frame or failed call found it. A game may pause meanwhile. */
S2D_API bool s2d_context_is_lost(const s2d_context *gc);

/* True in the one frame that follows a restoration: refill your own textures and targets now. */
S2D_API bool s2d_context_restored(const s2d_context *gc);

/* For s2d_context_create's: makes everything again on the caller's new GL context, which must be current. Make no other
 * call between destroying the old one and this. Errors: S2D_ERROR_STATE (a frame or mesh is open; the library owns the
 * GL context), S2D_ERROR_PLATFORM (as s2d_context_create; the new one is lost too), S2D_ERROR_MEMORY. */
S2D_API bool s2d_context_restore(s2d_context *gc);

#endif
