/* Nine-slice panels: the corners keep their size, and the edges and the middle fill the rest. */
#ifndef S2D_NINE_SLICE_H
#define S2D_NINE_SLICE_H

#include <simple2d/sheet.h>

typedef struct {
    s2d_texture texture;
    s2d_rect source;                /* in texels */
    float left, top, right, bottom; /* the borders, in texels of the upright, untrimmed picture */
    float scale;                    /* units to a texel, for borders and tiles */
    s2d_color color;
    bool tiled;          /* repeat the edges and the middle, and don't stretch them */
    bool hollow;         /* leave the middle out */
    s2d_margins trimmed; /* as a sprite's */
    uint8_t quarter_turns;
} s2d_nine_slice;

/* All of the texture with this border on each side, at scale 1, untinted and stretched. */
S2D_API s2d_nine_slice s2d_nine_slice_of(s2d_context *gc, s2d_texture texture, float border);

/* A frame of a sheet at its own scale, however it was turned and trimmed. It has the borders that its file gives, or
 * else `border` units on each side. */
S2D_API s2d_nine_slice s2d_nine_slice_of_frame(s2d_context *gc, s2d_frame frame, float border);

/* Nine sprites, or up to sixteen for a turned frame, however many tiles. Only where trimming cut into the middle is
 * each tile a sprite. Where `rect` is too small for the borders they shrink, and a negative size mirrors the panel.
 * Errors: as s2d_draw_sprite, S2D_ERROR_ARGUMENT (borders that do not fit in the source), S2D_ERROR_LIMIT (over 2^20
 * sprites). */
S2D_API void s2d_draw_nine_slice(s2d_context *gc, const s2d_nine_slice *panel, s2d_rect rect);

#endif
