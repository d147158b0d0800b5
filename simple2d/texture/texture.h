/* Textures, as the rest of the library sees them. */
#ifndef S2DI_TEXTURE_H
#define S2DI_TEXTURE_H

#include <simple2d/image.h>
#include <simple2d/texture.h>

#include "gl/texture.h"
#include "renderer/sprite_vertex.h"
#include "resources/resources.h"

/* How sprites sample a texture in the pending batch, from its own slot or from an atlas page. The tails have no colour.
 */
typedef struct {
    uint64_t stamp;                          /* the rest holds while this is the Renderer's */
    uint32_t size_bits[2];                   /* the floats of its width and height */
    uint32_t region_features, part_features; /* what all of it as a region, and a part, ask of the program */
    s2di_v4 whole_tail;
    s2di_v4 whole_texcoords[4]; /* of the top left and bottom right corners; then flipped in x, in y, and in both */
    s2di_v4 region_tail;        /* for a part of the texture, without its box */
    s2di_v4 region_limit;       /* a part's corners must not pass this to take the quick path */
    s2di_v4 origin;             /* in the sampled texture, as int32: (x, y, x, y) */
    s2di_v4 whole_source;       /* (0, 0, width, height) */
    s2di_v4 plain_tail;         /* for texcoords from 0 to 1 */
    uint64_t occasion;          /* all else that these were worked out from; 0 after the texture changes */
    uint32_t whole_features;    /* what `whole_tail` asks of the program */
} s2di_binding;

typedef struct {
    s2di_texture *page; /* NULL: not in the atlas */
    int x, y;           /* of the first texel, inside its border */
    uint64_t last_frame, changed_frame;
    bool stale;  /* the texture changed since it was copied */
    bool wanted; /* it has shared a batch with another texture */
} s2di_atlas_entry;

/* See backup.h. */
typedef struct {
    void *original;    /* an image file, or pixels as users give them; may be NULL */
    size_t file_bytes; /* 0 if it is not a file */
    /* Set with a file, so that a program that loads none links no decoder. */
    bool (*decode)(s2di_env *env, const char *call, const char *name, const void *bytes, size_t count, s2d_image *out);
    uint8_t *texels; /* the top `rows` rows, as they are stored */
    int rows;
} s2di_backup;

struct s2di_texture {
    s2di_binding binding;
    uint64_t slot_stamp; /* `slot` holds while this is the Renderer's stamp */
    uint8_t slot;
    uint64_t id;
    uint64_t revision; /* of its size and settings; no other texture has it */
    s2di_gl_texture gl;
    s2d_alpha alpha;   /* of what users give */
    s2di_v4 slot_info; /* for shaders: width, height, how it is sampled, and the stored s2d_alpha */
    uint32_t features; /* what sampling it asks of the program */
    bool mipmaps_are_stale;
    bool is_expendable; /* its owner writes it again after a lost context, so writes keep no backup */
    bool is_shared;     /* the host can change it behind our back */
    bool abandoned;     /* it lives only as long as meshes use it */
    bool is_drawn_into; /* it is the current target */
    bool is_pushed;     /* it is, or a pop will make it so */
    int open_masks;
    size_t mesh_users;
    s2di_atlas_entry atlas;
    s2di_backup backup;
    char label[64];
};

S2DI_INLINE const s2di_pool *s2di_textures_of(const s2d_context *gc) {
    return &s2di_resources_of(gc)->textures;
}

/* NULL, silently, for a bad id. */
S2DI_INLINE s2di_texture *s2di_texture_find(const s2d_context *gc, uint64_t id) {
    return s2di_pool_find(s2di_textures_of(gc), id);
}

/* NULL, with a report, for a bad handle. `gc` may be NULL. */
S2DI_INLINE s2di_texture *s2di_texture_get(s2d_context *gc, const char *call, s2d_texture handle) {
    s2di_texture *texture = gc ? s2di_texture_find(gc, handle.id) : NULL;
    if (gc && !texture)
        s2di_report_handle(gc, call, "texture", handle.id);
    return texture;
}

/* The first keeps a copy of the pixels, for a lost context. The second leaves them to the caller. */
s2di_texture *s2di_texture_create(s2d_context *gc, const char *call, const s2d_texture_desc *desc);
s2di_texture *s2di_texture_create_unkept(s2d_context *gc, const char *call, const s2d_texture_desc *desc);

/* With `alpha_is_unknown`, the pixels decide whether they are premultiplied. */
s2di_texture *s2di_texture_load(s2d_context *gc, const char *call, const char *path, const s2d_texture_desc *desc,
                                bool alpha_is_unknown);
s2di_texture *s2di_texture_wrap(s2d_context *gc, const char *call, uint32_t gl_name, const s2d_texture_desc *desc);

S2DI_INLINE s2d_texture s2di_texture_handle(const s2di_texture *texture) {
    return (s2d_texture){texture ? texture->id : 0};
}

/* Makes its GL objects again on a new context, with undefined texels. One that was the host's becomes ours. */
bool s2di_texture_recreate(s2d_context *gc, const char *call, s2di_texture *texture);

/* Call after a change of its size or settings. */
void s2di_texture_describe_to_shaders(s2d_context *gc, s2di_texture *texture);

/* What a region of it needs. The shader fetches a region's texels, so it also does the wrapping. */
S2DI_INLINE uint32_t s2di_texture_region_features(const s2di_texture *texture) {
    return S2DI_FEATURE_REGIONS | texture->features | (texture->gl.wrap != S2D_WRAP_CLAMP ? S2DI_FEATURE_MIPMAPS : 0);
}

/* NULL, with a report, unless a user's call may replace all its texels with a picture of this size. */
s2di_texture *s2di_texture_get_to_replace(s2d_context *gc, const char *call, s2d_texture handle, int width, int height);

/* Lets it be drawn into, if it cannot be yet. Flushes if need be. */
bool s2di_texture_make_target(s2d_context *gc, const char *call, s2di_texture *texture);

/* A new size leaves it transparent. Flushes if need be. */
bool s2di_texture_resize(s2d_context *gc, const char *call, s2di_texture *texture, int width, int height);

/* Flushes if the pending batch reads the texture or draws into it. */
S2DI_INLINE void s2di_texture_will_change(s2d_context *gc, const s2di_texture *texture) {
    s2di_will_change(gc, S2DI_CHANGE_TEXTURE, texture);
}

/* Writes texels that are already as they are stored, `row_pixels` from one row to the next. It does not flush, so write
 * only where no pending draw reads, or call s2di_texture_will_change first. */
void s2di_texture_write(s2d_context *gc, s2di_texture *texture, s2di_box box, const void *pixels, int row_pixels);

/* Flushes if need be. */
void s2di_texture_destroy(s2d_context *gc, s2di_texture *texture);

/* Destroys it as soon as no mesh uses it. A cache must do this, and not overwrite it, while `mesh_users` is not 0. */
void s2di_texture_abandon(s2d_context *gc, s2di_texture *texture);

/* Call after drawing into it. */
void s2di_texture_did_change(s2d_context *gc, s2di_texture *texture);

/* Writes pixels as users give them, or transparent ones for NULL. It does not flush. */
void s2di_texture_upload(s2d_context *gc, s2di_texture *texture, s2di_box box, const s2d_color *pixels);

/* The same from the alphas or the floats that the texture's format takes. */
void s2di_texture_upload_native(s2d_context *gc, s2di_texture *texture, s2di_box box, const void *pixels);

S2DI_COLD void s2di_report_feedback(s2d_context *gc, const char *call, const s2di_texture *texture);

/* False, with a report, while a mask keeps its true pixels elsewhere. */
S2DI_INLINE bool s2di_texture_has_no_mask(s2d_context *gc, const char *call, const s2di_texture *texture) {
    return texture->open_masks == 0 || (s2di_report_feedback(gc, call, texture), false);
}

/* False, with a report, if drawing it now would read what is being drawn. */
S2DI_INLINE bool s2di_texture_can_be_sampled(s2d_context *gc, const char *call, const s2di_texture *texture) {
    return (!texture->is_drawn_into && texture->open_masks == 0) || (s2di_report_feedback(gc, call, texture), false);
}

S2DI_INLINE s2d_alpha s2di_texture_stored_alpha(const s2di_texture *texture) {
    return texture->alpha == S2D_ALPHA_STRAIGHT && !texture->gl.borrowed ? S2D_ALPHA_PREMULTIPLIED : texture->alpha;
}

/* For callers that are already doing GL work. */
void s2di_texture_refresh_mipmaps(s2d_context *gc, s2di_texture *texture);

/* False, with a report, unless the rectangle lies within a picture of this size. */
bool s2di_check_pixel_box(s2d_context *gc, const char *call, int x, int y, int width, int height, int limit_width,
                          int limit_height);

#endif
