#include "gl/draw.h"

static const struct {
    GLint components;
    GLenum type;
    uint8_t bytes;
    bool normalized, integer;
} formats[] = {
    [S2D_FORMAT_FLOAT] = {1, GL_FLOAT, 4, false, false},
    [S2D_FORMAT_FLOAT2] = {2, GL_FLOAT, 8, false, false},
    [S2D_FORMAT_FLOAT3] = {3, GL_FLOAT, 12, false, false},
    [S2D_FORMAT_FLOAT4] = {4, GL_FLOAT, 16, false, false},
    [S2D_FORMAT_UBYTE4_NORM] = {4, GL_UNSIGNED_BYTE, 4, true, false},
    [S2D_FORMAT_INT] = {1, GL_INT, 4, false, true},
    [S2D_FORMAT_TEXINDEX] = {1, GL_BYTE, 1, false, true}, /* signed, as the shader's int must be fed */
    [S2D_FORMAT_TEXINDEX_FLOAT] = {1, GL_FLOAT, 4, false, false},
    [S2DI_FORMAT_UBYTE4] = {4, GL_UNSIGNED_BYTE, 4, false, true},
    [S2DI_FORMAT_USHORT4] = {4, GL_UNSIGNED_SHORT, 8, false, true}, /* not every GPU can turn these into floats */
};

size_t s2di_gl_format_bytes(uint32_t format) {
    return formats[format].bytes;
}

void s2di_gl_layout_create(s2di_gl *gl, s2di_gl_layout *layout) {
    gl->api.GenVertexArrays(1, &layout->name);
}

void s2di_gl_layout_destroy(s2di_gl *gl, s2di_gl_layout *layout) {
    gl->cache.vertex_array = UINT32_MAX;
    gl->api.DeleteVertexArrays(1, &layout->name);
}

void s2di_gl_layout_point(s2di_gl *gl, s2di_gl_layout *layout, const s2di_gl_buffer *vertices, size_t offset) {
    gl->api.BindBuffer(GL_ARRAY_BUFFER, vertices->name);
    for (uint32_t i = 0; i < layout->attribute_count; i++) {
        const s2di_gl_attribute *attribute = &layout->attributes[i];
        const GLint components = formats[attribute->format].components;
        const GLenum type = formats[attribute->format].type;
        const void *pointer = s2di_gl_offset(offset + attribute->offset);
        if (layout->vertex_serial == 0)
            gl->api.EnableVertexAttribArray(attribute->location);
        if (formats[attribute->format].integer)
            gl->api.VertexAttribIPointer(attribute->location, components, type, (GLsizei)layout->stride, pointer);
        else
            gl->api.VertexAttribPointer(attribute->location, components, type, formats[attribute->format].normalized,
                                        (GLsizei)layout->stride, pointer);
    }
    layout->vertex_serial = vertices->serial;
    layout->vertex_offset = offset;
}
