/* Between a picture as its artist drew it and as a packer turned it. Quarter turns are clockwise, from 0 to 3. */
#ifndef S2DI_KIT_PACKING_H
#define S2DI_KIT_PACKING_H

#include <simple2d/sheet.h>

#include "base/maths.h"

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

/* For a sprite whose source lies turned, and whose size, origin and tiling were given for the upright picture. */
static inline void s2di_stand_upright(s2d_sprite *sprite, uint8_t quarter_turns) {
    if (quarter_turns & 1) {
        sprite->size = (s2d_vec2){sprite->size.y, sprite->size.x};
        sprite->tiling = (s2d_vec2){sprite->tiling.y, sprite->tiling.x};
        sprite->origin = (s2d_vec2){1 - sprite->origin.y, sprite->origin.x};
    }
    if (quarter_turns & 2)
        sprite->origin = (s2d_vec2){1 - sprite->origin.x, 1 - sprite->origin.y};
    sprite->rotation -= (float)quarter_turns * (S2DI_PI / 2);
    sprite->quarter_turns = quarter_turns;
}

#endif
