/* The bytes of the vertex that sprites, shapes and text share. Nothing outside this folder knows them.
 *
 * It is two vectors: a head (x, y, u, v), with the position in device pixels, and a tail with the rest. Under an effect
 * that reads `s2d_params`, they follow. Under one that pads sprites or reads their own coordinates, so does the
 * picture. */
#ifndef S2DI_SPRITE_VERTEX_H
#define S2DI_SPRITE_VERTEX_H

#include "gl/draw.h"
#include "renderer/renderer.h"
#include "renderer/view.h"

/* What a batch asks of the sprite program. It is drawn with the cheapest variant that has them all. */
enum {
    S2DI_FEATURE_REGIONS = 1,
    S2DI_FEATURE_SHAPES = 2,
    S2DI_FEATURE_MIPMAPS = 4,       /* or tiling, or anything else that is more than a plain fetch */
    S2DI_FEATURE_BOXES = 8,         /* shapes other than discs */
    S2DI_FEATURE_FIGURES = 16,      /* the shapes that are more than a box in one colour */
    S2DI_FEATURE_SHRUNK_PARTS = 32, /* regions within a texture that has mipmaps */
    S2DI_FEATURE_PAINTS = 64,       /* gradients, and paths that need a texture for their paint beside their coverage */
    S2DI_FEATURE_COMBINATIONS = 128,
};

/* A vertex's `mode`, as shaders/sprite_varyings.glsl reads it. 0 samples at `texcoord`. */
enum {
    S2DI_MODE_REGION = 1, /* `data` is a box of texels to stay in, and `texcoord` counts texels from its corner */
    /* A region of an atlas page adds the s2d_filter of the texture that it was copied from. */
    S2DI_MODE_TILED = 4,
    S2DI_MODE_COPY = 8,         /* see s2di_pack_copy */
    S2DI_MODE_FIRST_SHAPE = 16, /* from here on, shaders/shape.glsl says what the fields mean */
};

/* Where each byte sits in the first half of a tail. The colour is below them. */
enum { S2DI_TAIL_SLOT = 32, S2DI_TAIL_ADDITIVE = 40, S2DI_TAIL_MODE = 48, S2DI_TAIL_DETAIL = 56 };

enum { S2DI_SPRITE_TEXINDEX_OFFSET = offsetof(s2d_sprite_vertex, texindex) };

/* The vectors that may follow the tail, in this order. */
enum { S2DI_EXTRA_PARAMS = 1, S2DI_EXTRA_PICTURE = 2 };

void s2di_sprite_vertex_layout(uint32_t extras, s2di_gl_layout *out);

/* Whether an attribute of a user's layout lies on a field of the sprite vertex. */
bool s2di_sprite_vertex_has(const s2d_attribute *attribute);

/* The pixels that the pending sprite vertices can touch. Their memory must be readable. */
s2di_box s2di_sprite_vertices_reach(const s2di_renderer *renderer);

/* With premultiplied alpha, adding is blending with an alpha of 0. So S2D_BLEND_ADD can be a vertex value, and going
 * between it and S2D_BLEND_ALPHA changes no GL state. */
typedef enum { S2DI_ADDS_NEVER, S2DI_ADDS_AS_ASKED, S2DI_ADDS_ALWAYS } s2di_adding;

S2DI_INLINE void s2di_renderer_set_adding(s2di_renderer *renderer, s2di_adding adding) {
    const uint64_t fully_additive = (uint64_t)UINT8_MAX << S2DI_TAIL_ADDITIVE;
    renderer->additive_mask = adding == S2DI_ADDS_AS_ASKED ? fully_additive : 0;
    renderer->additive_floor = adding == S2DI_ADDS_ALWAYS ? fully_additive : 0;
}

S2DI_INLINE uint64_t s2di_color_bits(s2d_color color) {
    uint32_t bits = 0;
    memcpy(&bits, &color, sizeof color);
    return bits;
}

/* `slot` may be S2DI_NO_SLOT, which reads white. `data` is the vertex's four uint16, the first lowest. */
S2DI_INLINE s2di_v4 s2di_pack_tail(const s2di_renderer *renderer, s2d_color color, uint8_t slot, uint8_t mode,
                                   uint8_t detail, uint64_t data) {
    return s2di_v4_from_halves(s2di_color_bits(color) | (uint64_t)slot << S2DI_TAIL_SLOT | renderer->additive_floor |
                                   (uint64_t)mode << S2DI_TAIL_MODE | (uint64_t)detail << S2DI_TAIL_DETAIL,
                               data);
}

/* For a tail whose colour and `additive` are still 0. */
S2DI_INLINE s2di_v4 s2di_tint_tail(const s2di_renderer *renderer, s2di_v4 tail, s2d_color color, uint8_t additive) {
    const uint64_t tint = s2di_color_bits(color) | ((uint64_t)additive << S2DI_TAIL_ADDITIVE & renderer->additive_mask);
    return s2di_v4_or(tail, s2di_v4_from_halves(tint, 0));
}

S2DI_INLINE s2di_v4 s2di_tail_with_mode(s2di_v4 tail, uint8_t more_mode_bits) {
    return s2di_v4_or(tail, s2di_v4_from_halves((uint64_t)more_mode_bits << S2DI_TAIL_MODE, 0));
}

/* `box` holds whole texels of the sampled texture, as int32. */
S2DI_INLINE s2di_v4 s2di_tail_with_region(s2di_v4 tail, s2di_v4 box) {
    const s2di_v4 data = s2di_v4_narrow(box);
    return S2DI_V4_SHUFFLE(tail, data, 0, 1, 0, 1);
}

/* For a region under an effect: the low bits of `detail` say beyond which of its left, top, right and bottom all is
 * clear. */
S2DI_INLINE s2di_v4 s2di_tail_with_clear_sides(s2di_v4 tail, uint8_t sides) {
    return s2di_v4_or(tail, s2di_v4_from_halves((uint64_t)sides << S2DI_TAIL_DETAIL, 0));
}

/* An effect must not be able to tell a texture from its copy in an atlas page, so the region's vertex also says where
 * the copy lies and how large it is. Its box takes only the low bytes of `data`. This completes the tail, and returns
 * the int32 to add to each box. */
s2di_v4 s2di_pack_copy(s2di_box copy, bool holds_data, s2di_v4 *tail);

/* The untrimmed picture's corner and size in a region's texcoords, each from the first two lanes. The signs of the size
 * are the two bits of how it is turned. All zeros stands for the region's box. */
S2DI_INLINE s2di_v4 s2di_pack_picture(s2di_v4 corner, s2di_v4 size, uint8_t quarter_turns) {
    static const float signs[4][4] = {{1, 1, 1, 1}, {1, 1, -1, 1}, {1, 1, 1, -1}, {1, 1, -1, -1}};
    return s2di_v4_mul(S2DI_V4_SHUFFLE(corner, size, 0, 1, 0, 1), s2di_v4_load(signs[quarter_turns % 4]));
}

/* The same for a picture of several quads. This one has these texcoords, and covers `piece` of the `whole`. All three
 * are (x0, y0, x1, y1). */
s2di_v4 s2di_picture_around(s2di_v4 texcoords, s2di_v4 piece, s2di_v4 whole, uint8_t quarter_turns);

/* How a quad shows part of a texture. `texcoords` is (x0, y0, x1, y1), and the tail has no colour yet. */
typedef struct {
    s2di_v4 texcoords, tail;
} s2di_look;

S2DI_INLINE void s2di_store_vertex(void *out, s2di_v4 head, s2di_v4 tail) {
    s2di_v4_store(out, head);
    s2di_v4_store((uint8_t *)out + sizeof head, tail);
}

S2DI_INLINE bool s2di_renderer_has_extras(const s2di_renderer *renderer) {
    return renderer->stride != sizeof(s2d_sprite_vertex);
}

S2DI_INLINE s2di_v4 s2di_first_extra(const s2di_renderer *renderer) {
    return renderer->extras & S2DI_EXTRA_PARAMS ? renderer->params : renderer->picture;
}

/* For a vertex that is wide. */
S2DI_INLINE void s2di_store_extras(uint8_t *vertex, size_t stride, s2di_v4 first, s2di_v4 picture) {
    s2di_v4_store(vertex + sizeof(s2d_sprite_vertex), first);
    if (stride > sizeof(s2d_sprite_vertex) + sizeof first)
        s2di_v4_store(vertex + sizeof(s2d_sprite_vertex) + sizeof first, picture);
}

S2DI_INLINE void s2di_renderer_put_vertex(s2di_renderer *renderer, s2di_v4 head, s2di_v4 tail) {
    uint8_t *out = renderer->cursor;
    renderer->cursor += renderer->stride;
    s2di_store_vertex(out, head, tail);
    if (s2di_renderer_has_extras(renderer))
        s2di_store_extras(out, renderer->stride, s2di_first_extra(renderer), renderer->picture);
}

S2DI_INLINE void s2di_renderer_put_quad(s2di_renderer *renderer, s2di_v4 a, s2di_v4 b, s2di_v4 c, s2di_v4 d,
                                        s2di_v4 tail) {
    uint8_t *out = renderer->cursor;
#define S2DI_PUT(vector) (s2di_v4_store(out, vector), out += sizeof(s2di_v4))
    if (S2DI_LIKELY(!s2di_renderer_has_extras(renderer))) {
        S2DI_PUT(a), S2DI_PUT(tail), S2DI_PUT(b), S2DI_PUT(tail);
        S2DI_PUT(c), S2DI_PUT(tail), S2DI_PUT(d), S2DI_PUT(tail);
    } else if (renderer->extras == S2DI_EXTRA_PARAMS) {
        const s2di_v4 params = renderer->params;
        S2DI_PUT(a), S2DI_PUT(tail), S2DI_PUT(params), S2DI_PUT(b), S2DI_PUT(tail), S2DI_PUT(params);
        S2DI_PUT(c), S2DI_PUT(tail), S2DI_PUT(params), S2DI_PUT(d), S2DI_PUT(tail), S2DI_PUT(params);
    } else {
        const s2di_v4 heads[] = {a, b, c, d};
        const s2di_v4 first = s2di_first_extra(renderer);
        const s2di_v4 picture = renderer->picture;
        const size_t stride = renderer->stride;
        for (size_t i = 0; i < S2DI_COUNT(heads); i++, out += stride) {
            s2di_store_vertex(out, heads[i], tail);
            s2di_store_extras(out, stride, first, picture);
        }
    }
#undef S2DI_PUT
    renderer->cursor = out;
}

#endif
