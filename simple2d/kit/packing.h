/* Between a picture as its artist drew it and as a packer turned it. Quarter turns are clockwise, from 0 to 3. */
#ifndef S2DI_KIT_PACKING_H
#define S2DI_KIT_PACKING_H

#include <simple2d/sheet.h>

#include "base/maths.h"
#include "base/simd.h"

static inline uint8_t s2di_quarter_turns_of(const s2d_frame *frame) {
    return (uint8_t)(frame->rotated + 2 * frame->upside_down);
}

/* Where a part of the upright picture lies, when all of it lies in `source`. */
static inline s2d_rect s2di_packed_part(s2d_rect source, uint8_t quarter_turns, s2d_rect part) {
    if (quarter_turns & 1)
        part = (s2d_rect){source.w - part.y - part.h, part.x, part.h, part.w};
    if (quarter_turns & 2)
        part = (s2d_rect){source.w - part.x - part.w, source.h - part.y - part.h, part.w, part.h};
    return (s2d_rect){source.x + part.x, source.y + part.y, part.w, part.h};
}

/* A sprite's (size, origin), from those of the upright picture to those of its source as that lies. */
S2DI_INLINE s2di_v4 s2di_turn_size_and_origin(s2di_v4 upright, uint8_t quarter_turns) {
    static const struct {
        float kept[4], swapped[4], added[4];
    } turns[] = {{{1, 1, 1, 1}, {0}, {0}},
                 {{0}, {1, 1, -1, 1}, {0, 0, 1, 0}},
                 {{1, 1, -1, -1}, {0}, {0, 0, 1, 1}},
                 {{0}, {1, 1, 1, -1}, {0, 0, 0, 1}}};
    return s2di_v4_mul_add(
        S2DI_V4_SWIZZLE(upright, 1, 0, 3, 2), s2di_v4_load(turns[quarter_turns].swapped),
        s2di_v4_mul_add(upright, s2di_v4_load(turns[quarter_turns].kept), s2di_v4_load(turns[quarter_turns].added)));
}

/* For a sprite whose source lies turned, and whose size, origin and tiling were given for the upright picture. */
static inline void s2di_stand_upright(s2d_sprite *sprite, uint8_t quarter_turns) {
    const s2di_v4 upright = s2di_v4_set(sprite->size.x, sprite->size.y, sprite->origin.x, sprite->origin.y);
    float lying[4];
    s2di_v4_store(lying, s2di_turn_size_and_origin(upright, quarter_turns));
    sprite->size = (s2d_vec2){lying[0], lying[1]};
    sprite->origin = (s2d_vec2){lying[2], lying[3]};
    if (quarter_turns & 1)
        sprite->tiling = (s2d_vec2){sprite->tiling.y, sprite->tiling.x};
    sprite->rotation -= (float)quarter_turns * (S2DI_PI / 2);
    sprite->quarter_turns = quarter_turns;
}

#endif
