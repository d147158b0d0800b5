/* AppendRenderData: vertices of any layout, copied into the Renderer. */
#ifndef S2D_RENDER_DATA_H
#define S2D_RENDER_DATA_H

#include <simple2d/types.h>

typedef enum { S2D_PRIMITIVE_TRIANGLES, S2D_PRIMITIVE_LINES, S2D_PRIMITIVE_POINTS } s2d_primitive;

/* The vertex of the sprite program and of every `effect_source`. */
typedef struct {
    s2d_vec2 position, texcoord;
    s2d_color color;
    uint8_t texindex;
    uint8_t additive; /* as in s2d_sprite */
    /* The library's own sprites and shapes use the rest. An append ignores it. */
    uint8_t mode, detail;
    uint16_t data[4];
} s2d_sprite_vertex;

/* The vertex of the geometry program. */
typedef struct {
    s2d_vec2 position;
    s2d_color color;
} s2d_geometry_vertex;

typedef struct {
    const void *vertices;
    size_t vertex_count;
    size_t stride;           /* must be the current program's */
    const uint32_t *indices; /* count from this call's first vertex; NULL: the vertices in order */
    size_t index_count;
    s2d_primitive primitive;
    /* A vertex's texindex counts into this list, of at most 256. The Renderer rebases it onto the batch's 16 slots as
     * it copies. A primitive takes the texture of its last vertex. With no list, every texel is white. */
    const s2d_texture *textures;
    size_t texture_count;
    const uint16_t *indices16; /* in place of `indices`, as Dear ImGui and Spine give them */
} s2d_render_data;

/* Any amount fits. Flushes when the primitive changes, and when the buffers or the slots are full.
 * Errors: S2D_ERROR_ARGUMENT (the wrong stride, an index or texindex out of range, an incomplete primitive, both
 * kinds of index), S2D_ERROR_LIMIT (over 2^28 vertices or indices), S2D_ERROR_STATE (a texture is the current target,
 * or the program cannot see it).
 */
S2D_API void s2d_append_render_data(s2d_context *gc, const s2d_render_data *data);

#endif
