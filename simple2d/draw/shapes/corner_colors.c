/* A rectangle with a colour at each corner. Two triangles would show a crease, so it is a grid, as fine as its colours
 * need. */
#include <simple2d/color.h>
#include <simple2d/shapes.h>

#include "draw/shapes/frame.h"

enum { MAX_CELLS = 12 };

/* A cell's triangles are off by a quarter of its twist: how much more one diagonal's colours sum to than the other's.
 */
static int cells_across(const s2d_color colors[4]) {
    float twist[4] = {0};
    for (int i = 0; i < 4; i++) {
        const float weight = (i % 2 == 0 ? 1.0F : -1.0F) * (float)colors[i].a / UINT8_MAX;
        const uint8_t channels[] = {colors[i].r, colors[i].g, colors[i].b, UINT8_MAX};
        for (int c = 0; c < 4; c++)
            twist[c] += weight * (float)channels[c];
    }
    const float most = fmaxf(fmaxf(fabsf(twist[0]), fabsf(twist[1])), fmaxf(fabsf(twist[2]), fabsf(twist[3])));
    return (int)sqrtf(most / 4) + 1;
}

/* From 0 to 1, but for the first and last lines, which are `margin` farther out. */
static float grid_line(int line, int cells, float margin) {
    return line == 0 ? -margin : line == cells ? 1 + margin : (float)line / (float)cells;
}

void s2d_fill_rect_colors(s2d_context *gc, s2d_rect rect, const s2d_color colors[4]) {
    s2di_frame frame;
    if (!gc || !S2DI_REQUIRE(&gc->env, __func__, colors) || !s2di_place_rect(gc, __func__, rect, &frame))
        return;
    const bool is_crisp = s2di_frame_is_crisp(&frame);
    const s2d_vec2 margin = s2di_times(frame.pixel, is_crisp ? 0 : 0.25F);
    const int cells = cells_across(colors);
    s2di_v4 heads[MAX_CELLS + 1][MAX_CELLS + 1];
    s2di_v4 tails[MAX_CELLS + 1][MAX_CELLS + 1];
    for (int row = 0; row <= cells; row++) {
        const float y = grid_line(row, cells, margin.y);
        const s2d_color left = s2d_color_mix(colors[0], colors[3], y);
        const s2d_color right = s2d_color_mix(colors[1], colors[2], y);
        for (int column = 0; column <= cells; column++) {
            const float x = grid_line(column, cells, margin.x);
            const s2d_vec2 point = {rect.x + x * rect.w, rect.y + y * rect.h};
            heads[row][column] = s2di_head(s2di_transform_point(&gc->placement.transform, point),
                                           is_crisp ? (s2d_vec2){x, y} : (s2d_vec2){2 * x - 1, 2 * y - 1});
            tails[row][column] = s2di_tail(gc, s2d_color_mix(left, right, x), S2DI_NO_SLOT,
                                           is_crisp ? 0 : S2DI_MODE_BOX, 0, S2DI_FILLED);
        }
    }
    for (int cell = 0; cell < cells * cells; cell++) {
        if (!(is_crisp ? s2di_reserve_quad(gc, __func__) : s2di_reserve_shape(gc, __func__)))
            return;
        for (int i = 0; i < 4; i++) {
            const int row = cell / cells + (s2di_corner_sign(i).y > 0);
            const int column = cell % cells + (s2di_corner_sign(i).x > 0);
            s2di_write_vertex(gc, heads[row][column], tails[row][column]);
        }
    }
}
