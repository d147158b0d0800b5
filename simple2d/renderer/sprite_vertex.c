#include "renderer/sprite_vertex.h"

static const s2di_gl_attribute sprite_attributes[] = {
    {0, S2D_FORMAT_FLOAT2, offsetof(s2d_sprite_vertex, position)},
    {1, S2D_FORMAT_FLOAT2, offsetof(s2d_sprite_vertex, texcoord)},
    {2, S2D_FORMAT_UBYTE4_NORM, offsetof(s2d_sprite_vertex, color)},
    {3, S2DI_FORMAT_UBYTE4, offsetof(s2d_sprite_vertex, texindex)},
    {4, S2DI_FORMAT_USHORT4, offsetof(s2d_sprite_vertex, data)},
};

void s2di_sprite_vertex_layout(uint32_t extras, s2di_gl_layout *out) {
    memcpy(out->attributes, sprite_attributes, sizeof sprite_attributes);
    out->attribute_count = S2DI_COUNT(sprite_attributes);
    out->stride = sizeof(s2d_sprite_vertex);
    for (uint32_t i = 0; 1U << i <= extras; i++) {
        if (extras & 1U << i) {
            out->attributes[out->attribute_count++] =
                (s2di_gl_attribute){(uint32_t)S2DI_COUNT(sprite_attributes) + i, S2D_FORMAT_FLOAT4, out->stride};
            out->stride += (uint32_t)sizeof(s2d_vec4);
        }
    }
}

/* As shaders/effect_vertex.glsl unpacks it. A copy is at most 256 texels a side, in a page of 1024. */
s2di_v4 s2di_pack_copy(s2di_box copy, bool holds_data, s2di_v4 *tail) {
    const uint64_t corners_low_bits = (uint64_t)(copy.x0 % 4 << 4 | copy.y0 % 4 << 6);
    *tail =
        s2di_v4_or(s2di_tail_with_mode(*tail, S2DI_MODE_COPY),
                   s2di_v4_from_halves(
                       (uint64_t)holds_data * S2DI_SLOTS << S2DI_TAIL_SLOT | corners_low_bits << S2DI_TAIL_DETAIL, 0));
    int32_t lanes[] = {copy.x0 / 4, copy.y0 / 4, copy.x1 - copy.x0 - 1, copy.y1 - copy.y0 - 1};
    for (int i = 0; i < 4; i++) /* the high byte of an int16, and far edges less 1 so that 256 fits */
        lanes[i] = (lanes[i] - (lanes[i] > INT8_MAX ? 256 : 0)) * 256 - (i >= 2);
    return s2di_v4_load(lanes);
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

static s2di_v4 size_of(s2di_v4 box) {
    return s2di_v4_max(s2di_v4_sub(S2DI_V4_SWIZZLE(box, 2, 3, 2, 3), S2DI_V4_SWIZZLE(box, 0, 1, 0, 1)),
                       s2di_v4_splat(1e-9F));
}

s2di_v4 s2di_picture_around(s2di_v4 texcoords, s2di_v4 piece, s2di_v4 whole, uint8_t quarter_turns) {
    const s2di_v4 scale = s2di_v4_div(size_of(texcoords), size_of(piece));
    return s2di_pack_picture(s2di_v4_mul_add(s2di_v4_sub(whole, piece), scale, texcoords),
                             s2di_v4_mul(size_of(whole), scale), quarter_turns);
}
