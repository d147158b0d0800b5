/* The one stack on which saved states, targets, clips, viewports, cameras, masks and mesh recordings nest. */
#ifndef S2DI_SCOPE_H
#define S2DI_SCOPE_H

#include "context/state.h"

/* Saves the drawing state in a scope that only waits for its pop, until it is confirmed. NULL, with a report, if the
 * push cannot go on; its pop is absorbed all the same. */
s2di_scope *s2di_open_scope(s2d_context *gc, const char *call, s2di_scope_kind kind);
void s2di_confirm_scope(s2d_context *gc, s2di_scope *scope);

/* The scope that a pop of this kind closes. NULL if there is none, with a report unless its push overflowed. */
s2di_scope *s2di_find_scope(s2d_context *gc, const char *call, s2di_scope_kind kind);

/* All of a public pop. */
void s2di_pop_scope(s2d_context *gc, const char *call, s2di_scope_kind kind);

/* Closes scopes until `depth` are left. */
void s2di_close_scopes(s2d_context *gc, size_t depth);

/* Closes all scopes and transforms, with a report if any was left open. */
void s2di_close_frame_scopes(s2d_context *gc, const char *call);

/* Whether the texture is the current target, or one that a pop will bring back. */
bool s2di_texture_is_pushed(const s2d_context *gc, const s2di_texture *texture);

/* False, with a report, while a mesh is being recorded. */
bool s2di_check_not_recording(s2d_context *gc, const char *call);

/* clip.c. The current clip, narrowed to a rectangle in the viewport's units. */
s2di_box s2di_narrowed_clip(const s2d_context *gc, s2d_rect rect);

#endif
