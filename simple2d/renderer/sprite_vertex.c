#include "renderer/sprite_vertex.h"

static const s2di_gl_attribute sprite_attributes[] = {
    {0, S2D_FORMAT_FLOAT2, offsetof(s2d_sprite_vertex, position)},
    {1, S2D_FORMAT_FLOAT2, offsetof(s2d_sprite_vertex, texcoord)},
    {2, S2D_FORMAT_UBYTE4_NORM, offsetof(s2d_sprite_vertex, color)},
    {3, S2DI_FORMAT_UBYTE4, offsetof(s2d_sprite_vertex, texindex)},
    {4, S2DI_FORMAT_USHORT4, offsetof(s2d_sprite_vertex, data)},
    {5, S2D_FORMAT_FLOAT4, sizeof(s2d_sprite_vertex)},
};

void s2di_sprite_vertex_layout(bool with_params, s2di_gl_layout *out) {
    memcpy(out->attributes, sprite_attributes, sizeof sprite_attributes);
    out->attribute_count = (uint32_t)S2DI_COUNT(sprite_attributes) - !with_params;
    out->stride = (uint32_t)(sizeof(s2d_sprite_vertex) + (with_params ? sizeof(s2d_vec4) : 0));
}

bool s2di_sprite_vertex_has(const s2d_attribute *attribute) {
    const uint32_t format = attribute->format == S2D_FORMAT_TEXINDEX ? S2DI_FORMAT_UBYTE4 : attribute->format;
    for (size_t i = 0; i < S2DI_COUNT(sprite_attributes); i++)
        if (sprite_attributes[i].format == format && sprite_attributes[i].offset == attribute->offset)
            return true;
    return false;
}

s2di_box s2di_sprite_vertices_reach(const s2di_renderer *renderer) {
    const float margin = 2; /* for lines, points and rounding */
    const float limit = S2DI_MAX_TEXTURE_SIZE;
    s2d_vec2 low = {limit, limit};
    s2d_vec2 high = {0, 0};
    for (const uint8_t *vertex = renderer->vertices; vertex < renderer->cursor; vertex += renderer->stride) {
        s2d_vec2 position;
        memcpy(&position, vertex + offsetof(s2d_sprite_vertex, position), sizeof position);
        low = (s2d_vec2){S2DI_MIN(position.x, low.x), S2DI_MIN(position.y, low.y)};
        high = (s2d_vec2){S2DI_MAX(position.x, high.x), S2DI_MAX(position.y, high.y)};
    }
    return (s2di_box){(int)s2di_clamp(low.x - margin, 0, limit), (int)s2di_clamp(low.y - margin, 0, limit),
                      (int)s2di_clamp(high.x + margin, 0, limit), (int)s2di_clamp(high.y + margin, 0, limit)};
}
