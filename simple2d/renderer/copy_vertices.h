/* The copying half of AppendRenderData: one loop for each kind of vertex. */
#ifndef S2DI_COPY_VERTICES_H
#define S2DI_COPY_VERTICES_H

#include "renderer/sprite_vertex.h"

enum { S2DI_MAX_APPEND_TEXTURES = 256 };

typedef enum { S2DI_VERTEX_SPRITE, S2DI_VERTEX_GEOMETRY, S2DI_VERTEX_CUSTOM } s2di_vertex_kind;

typedef struct {
    s2di_vertex_kind kind;
    const s2di_view *view; /* custom vertices are left for the GPU to place */
    bool has_texindex, texindex_is_float;
    size_t texindex_offset;
    bool from_library;      /* sprite vertices that are already in device pixels, and whose private fields count */
    uint8_t texindex_mask;  /* 0: every vertex has the first slot below */
    bool slots_are_unmoved; /* each texindex is its own slot */
    uint8_t slots[S2DI_MAX_APPEND_TEXTURES];
} s2di_copy_rules;

S2DI_INLINE float s2di_float_texindex(const uint8_t *bytes) {
    float value = 0;
    memcpy(&value, bytes, sizeof value);
    return value;
}

/* For one that is known to be in range. */
S2DI_INLINE uint8_t s2di_texindex_at(const s2di_copy_rules *rules, const uint8_t *bytes) {
    return rules->texindex_is_float ? (uint8_t)s2di_float_texindex(bytes) : *bytes;
}

/* Writes vertices at the Renderer's cursor, and moves it on. */
void s2di_copy_vertices(s2di_renderer *renderer, const s2di_copy_rules *rules, const uint8_t *vertices, size_t count);

enum { S2DI_FEW_ELEMENTS = 48 };

/* All of an append of at most that many sprite vertices and indices, in one slot, to a batch of triangles. False,
 * with nothing added, if the batch has extras or no room, or an index or a texindex is out of range. */
bool s2di_copy_few(s2di_renderer *renderer, const s2di_view *view, uint8_t slot, const s2d_render_data *data);

#endif
