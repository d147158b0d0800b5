/* The atlas cache: copies of small textures in shared pages, so that sprites from any number of them share a slot.
 * Each texture stays a texture of its own, so a copy can be dropped at any time. */
#ifndef S2DI_ATLAS_H
#define S2DI_ATLAS_H

#include "texture/texture.h"

enum { S2DI_ATLAS_PAGE_SIZE = 1024, S2DI_ATLAS_MAX_SIDE = 256 };

bool s2di_atlas_create(s2d_context *gc, const char *call);

/* Whether a copy can stand in for it. */
S2DI_INLINE bool s2di_atlas_suits(const s2di_texture *texture) {
    const s2di_gl_texture *gl = &texture->gl;
    return gl->width <= S2DI_ATLAS_MAX_SIDE && gl->height <= S2DI_ATLAS_MAX_SIDE && gl->wrap == S2D_WRAP_CLAMP &&
           gl->format == S2D_PIXEL_RGBA8 && !gl->mipmaps && !gl->framebuffer && !texture->is_shared;
}

/* Copies it in, or brings its copy up to date, if that is worth it. It never flushes. */
bool s2di_atlas_admit(s2d_context *gc, const char *call, s2di_texture *texture, s2di_texture *companion);

/* Whether to draw a texture that suits the atlas from its copy. One that has only ever had a batch to itself would
 * gain nothing. `companion` is a texture of the pending batch, or NULL. */
S2DI_INLINE bool s2di_atlas_serves(s2d_context *gc, const char *call, s2di_texture *texture, s2di_texture *companion) {
    s2di_atlas_entry *entry = &texture->atlas;
    if (!s2di_resources_of(gc)->atlas)
        return false;
    entry->last_frame = s2di_frame_number(gc);
    return (entry->page && !entry->stale) ||
           ((entry->wanted || companion) && s2di_atlas_admit(gc, call, texture, companion));
}

/* The pending batch must not use the texture. */
void s2di_atlas_remove(s2d_context *gc, s2di_texture *texture);

/* At the start of a frame: now and then, frees the room that unused copies take. */
void s2di_atlas_review(s2d_context *gc);

#endif
