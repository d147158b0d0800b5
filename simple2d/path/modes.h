/* What a shape's vertices ask of shaders/shape.glsl and shaders/paint.glsl. */
#ifndef S2DI_PATH_MODES_H
#define S2DI_PATH_MODES_H

#include "context/batch.h"
#include "path/lanes.h"
#include "path/vec2.h"

/* A shape's `mode`, and what its `data` holds. Fractions are of the half size along each axis. */
enum {
    S2DI_MODE_BOX = S2DI_MODE_FIRST_SHAPE, /* the corners' radii, and the outline's width or 1 to fill */
    S2DI_MODE_SHADOW, /* the corners' radii, and the roots of 1 / (16384 w) for a blur of width w */

    /* These need S2DI_FEATURE_FIGURES. */
    S2DI_MODE_TRIANGLE, /* from texcoord (0, 0) to (1, 0) and (0, 1): those two sides, signed, as parts of its bounds */
    S2DI_MODE_QUADRANGLE,      /* the same with a far corner between them: half of its texcoord less 1, signed */
    S2DI_MODE_PIE,             /* about the x axis: the cosine and sine of half of its sweep, signed, then as a box */
    S2DI_MODE_ELLIPSE_OUTLINE, /* as for a box */

    /* These need S2DI_FEATURE_PAINTS too. The gradient's row is in `detail`, and its terms are signed quarters. */
    S2DI_MODE_LINEAR_BOX,  /* a, b and c of the offset a x + b y + c; the radii take their lowest 2 bits and the rest */
    S2DI_MODE_RADIAL_DISC, /* a, b, c and d of the offset |(a x + c, b y + d)| */

    /* Part of a path, which needs S2DI_FEATURE_PAINTS. The texcoord is in its paint. `data` differs from vertex to
     * vertex: a place in the coverage texture in 65536ths, and the shape's own uv, plus a half, in 32768ths. */
    S2DI_MODE_PAINTED = 128,
    /* Instead, a rectangle of four colours, with texcoords from 0 to 1. `data` is their twist, plus 2, in 16384ths. */
    S2DI_MODE_BIT_TWISTED = 64,
    S2DI_MODE_BIT_GRADIENT = 32, /* its texture holds gradients, and its row is in `detail` */
    S2DI_MODE_BIT_COVERED = 16,  /* the four bits below this are the slot of the coverage texture */
};

/* The `detail` of a box whose edges are not smoothed. */
enum { S2DI_HARD_EDGES = 1 };

/* The `data` of a filled box with square corners. */
#define S2DI_FILLED 0xFFFFFFFF00000000U

/* The `data` of a filled box that is all corners. */
#define S2DI_DISC UINT64_MAX

/* Anything thinner, in pixels, is not drawn. */
#define S2DI_THINNEST 1e-5F

/* In pixels across. Floats, in vertices and in the shader, place the edges of anything larger too roughly. */
#define S2DI_LARGEST_FOR_FLOATS 32768.0F

/* Four values, of under a billion each, as `data`: rounded down, and limited to 0 to 65535. */
S2DI_INLINE uint64_t s2di_pack_words(s2di_v4 values) {
    const s2di_v4 centered = s2di_v4_add_int(s2di_v4_truncate(values), s2di_v4_splat_bits((uint32_t)INT16_MIN));
    uint64_t words[2];
    s2di_v4_store(words, s2di_v4_narrow(centered));
    return words[0] ^ 0x8000800080008000U;
}

/* Whether the vertices will move after they are written, and so cannot count on the pixel grid or the clip. */
S2DI_INLINE bool s2di_vertices_will_move(const s2d_context *gc) {
    return s2di_batch_is_kept(gc) || s2di_program_of(gc)->build.displaces;
}

/* As s2di_use_shapes, for more than discs. */
S2DI_INLINE bool s2di_use_mode(s2d_context *gc, const char *call, uint8_t mode) {
    if (!s2di_use_shapes(gc, call))
        return false;
    s2di_use_features(gc, S2DI_FEATURE_BOXES | (mode >= S2DI_MODE_TRIANGLE ? S2DI_FEATURE_FIGURES : 0) |
                              (mode >= S2DI_MODE_LINEAR_BOX ? S2DI_FEATURE_PAINTS : 0));
    return true;
}

S2DI_INLINE bool s2di_reserve_shape(s2d_context *gc, const char *call, uint8_t mode) {
    return s2di_reserve_quad(gc, call) && s2di_use_mode(gc, call, mode);
}

/* Each vector holds two corners in order around the quad, or their texcoords. */
S2DI_INLINE void s2di_write_pairs(s2d_context *gc, s2di_v4 front, s2di_v4 back, s2di_v4 front_texcoords,
                                  s2di_v4 back_texcoords, s2di_v4 tail) {
    s2di_write_quad(
        gc, S2DI_V4_SHUFFLE(front, front_texcoords, 0, 1, 0, 1), S2DI_V4_SHUFFLE(front, front_texcoords, 2, 3, 2, 3),
        S2DI_V4_SHUFFLE(back, back_texcoords, 0, 1, 0, 1), S2DI_V4_SHUFFLE(back, back_texcoords, 2, 3, 2, 3), tail);
}

#endif
