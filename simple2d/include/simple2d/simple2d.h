/* simple2d: 2D rendering on OpenGL 3.3 and OpenGL ES 3.0. Include this header, or only the topics you use.
 *
 * Rules for every call, unless its comment says otherwise:
 * - Pointers are read before the call returns and are not kept.
 * - A context, and all that it made, belongs to the thread that created it.
 * - A bad call is reported (see error.h) and skipped. A NULL context makes any call do nothing.
 * - A call that takes a handle can fail with S2D_ERROR_HANDLE, and one that creates with S2D_ERROR_MEMORY.
 * - Drawing and state calls belong between s2d_begin_frame and s2d_end_frame, or fail with S2D_ERROR_STATE.
 * - Drawing calls flush only when the buffers or the texture slots are full. */
#ifndef S2D_SIMPLE2D_H
#define S2D_SIMPLE2D_H

#include <simple2d/camera.h>
#include <simple2d/clip.h>
#include <simple2d/color.h>
#include <simple2d/context.h>
#include <simple2d/effect.h>
#include <simple2d/error.h>
#include <simple2d/image.h>
#include <simple2d/input.h>
#include <simple2d/interop.h>
#include <simple2d/mesh.h>
#include <simple2d/nine_slice.h>
#include <simple2d/paragraph.h>
#include <simple2d/particles.h>
#include <simple2d/path.h>
#include <simple2d/program.h>
#include <simple2d/recovery.h>
#include <simple2d/render_data.h>
#include <simple2d/shapes.h>
#include <simple2d/sheet.h>
#include <simple2d/sprite.h>
#include <simple2d/sprite_list.h>
#include <simple2d/state.h>
#include <simple2d/target.h>
#include <simple2d/text.h>
#include <simple2d/texture.h>
#include <simple2d/types.h>
#include <simple2d/version.h>
#include <simple2d/window.h>

#endif
