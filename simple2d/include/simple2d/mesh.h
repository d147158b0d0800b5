/* Meshes: drawing recorded once, kept on the GPU and replayed. */
#ifndef S2D_MESH_H
#define S2D_MESH_H

#include <simple2d/types.h>

typedef struct {
    uint64_t id;
} s2d_mesh;

/* Between these two, inside a frame or outside one, drawing is recorded and not shown. Recording starts with no
 * transform, and the end puts the drawing state back. The mesh keeps the blend modes and effects that it was drawn
 * with; uniforms, texels, filters and wraps are read at replay. Smooth edges and text are prepared for the scale at
 * s2d_begin_mesh. Both flush. Errors: S2D_ERROR_STATE (already recording; a clear, clip, mask, viewport, target or mesh
 * while recording), S2D_ERROR_LIMIT (over 1 GiB of vertices). */
S2D_API void s2d_begin_mesh(s2d_context *gc);
S2D_API s2d_mesh s2d_end_mesh(s2d_context *gc);

/* Replays under the current transform and clip, in one draw call for each batch that the recording made, however large.
 * What lies outside the clip is skipped; on OpenGL ES each stretch that is left is a draw call.
 * Flushes. Errors: S2D_ERROR_HANDLE (a texture or effect in it was destroyed), S2D_ERROR_STATE (it draws the current
 * target). */
S2D_API void s2d_draw_mesh(s2d_context *gc, s2d_mesh mesh);

S2D_API void s2d_mesh_destroy(s2d_context *gc, s2d_mesh mesh);

#endif
