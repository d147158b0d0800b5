/* Vertex layouts and draw calls. */
#ifndef S2DI_GL_DRAW_H
#define S2DI_GL_DRAW_H

#include <simple2d/program.h>
#include <simple2d/render_data.h>

#include "gl/buffers.h"

enum { S2DI_MAX_ATTRIBUTES = 16 };

/* Formats that only the sprite vertex has, after the public ones. */
enum { S2DI_FORMAT_UBYTE4 = S2D_FORMAT_TEXINDEX_FLOAT + 1, S2DI_FORMAT_USHORT4 };

typedef struct {
    uint32_t location, format, offset;
} s2di_gl_attribute;

/* A layout, and the vertex array object that applies it to whichever buffers it last drew from. */
typedef struct {
    s2di_gl_attribute attributes[S2DI_MAX_ATTRIBUTES];
    uint32_t attribute_count, stride;
    uint32_t name;
    uint64_t vertex_serial, index_serial;
    size_t vertex_offset;
} s2di_gl_layout;

/* After the public primitives. */
enum { S2DI_PRIMITIVE_FAN = S2D_PRIMITIVE_POINTS + 1 };

enum { S2DI_MAX_RANGES = 512 };

/* Stretches of a buffer's indices. */
typedef struct {
    GLsizei counts[S2DI_MAX_RANGES];
    const void *offsets[S2DI_MAX_RANGES];
    GLsizei count;
} s2di_gl_ranges;

typedef struct {
    uint32_t primitive;
    const s2di_gl_buffer *vertices, *indices; /* no indices: the vertices in order */
    uint32_t first_vertex, count;
    size_t index_offset;
    const s2di_gl_ranges *ranges; /* if not NULL, in place of the last three */
} s2di_gl_draw_call;

size_t s2di_gl_format_bytes(uint32_t format);

void s2di_gl_layout_create(s2di_gl *gl, s2di_gl_layout *layout);
void s2di_gl_layout_destroy(s2di_gl *gl, s2di_gl_layout *layout);
void s2di_gl_layout_point(s2di_gl *gl, s2di_gl_layout *layout, const s2di_gl_buffer *vertices, size_t offset);

/* GL takes an offset into a buffer in the shape of a pointer. */
S2DI_INLINE const void *s2di_gl_offset(size_t offset) {
    return (const void *)offset; /* NOLINT(performance-no-int-to-ptr) */
}

static inline void s2di_gl_ranges_add(s2di_gl_ranges *ranges, uint32_t first_index, uint32_t index_count) {
    ranges->counts[ranges->count] = (GLsizei)index_count;
    ranges->offsets[ranges->count++] = s2di_gl_offset(first_index * sizeof(uint32_t));
}

/* ES 3.0 has no call that draws several. */
S2DI_INLINE uint32_t s2di_gl_count_calls(const s2di_gl *gl, const s2di_gl_draw_call *draw) {
    return draw->ranges && gl->es ? (uint32_t)draw->ranges->count : 1;
}

S2DI_INLINE void s2di_gl_draw(s2di_gl *gl, s2di_gl_layout *layout, const s2di_gl_draw_call *draw) {
    static const GLenum modes[] = {GL_TRIANGLES, GL_LINES, GL_POINTS, GL_TRIANGLE_FAN};
    const GLenum mode = modes[draw->primitive];
    /* ES 3.0 has no base vertex, so there the attributes move instead. */
    const size_t offset = gl->es && draw->indices ? (size_t)draw->first_vertex * layout->stride : 0;
    s2di_gl_set_vertex_array(gl, layout->name);
    if (layout->vertex_serial != draw->vertices->serial || layout->vertex_offset != offset)
        s2di_gl_layout_point(gl, layout, draw->vertices, offset);
    if (!draw->indices) {
        gl->api.DrawArrays(mode, (GLint)draw->first_vertex, (GLsizei)draw->count);
        return;
    }
    if (layout->index_serial != draw->indices->serial) {
        gl->api.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, draw->indices->name);
        layout->index_serial = draw->indices->serial;
    }
    const s2di_gl_ranges *ranges = draw->ranges;
    if (ranges && gl->es)
        for (GLsizei i = 0; i < ranges->count; i++)
            gl->api.DrawElements(mode, ranges->counts[i], GL_UNSIGNED_INT, ranges->offsets[i]);
    else if (ranges)
        gl->api.MultiDrawElements(mode, ranges->counts, GL_UNSIGNED_INT, ranges->offsets, ranges->count);
    else if (gl->es)
        gl->api.DrawElements(mode, (GLsizei)draw->count, GL_UNSIGNED_INT, s2di_gl_offset(draw->index_offset));
    else
        gl->api.DrawElementsBaseVertex(mode, (GLsizei)draw->count, GL_UNSIGNED_INT, s2di_gl_offset(draw->index_offset),
                                       (GLint)draw->first_vertex);
}

#endif
