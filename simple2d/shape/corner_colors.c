/* A rectangle with a colour at each corner. Two triangles would show a crease, which the sprite program can take out.
 * Under an effect or with smooth edges it cannot, and there it is a grid, as fine as its colours need. */
#include <simple2d/shapes.h>

#include "path/paint.h"
#include "path/premultiplied.h"
#include "shape/placed_rect.h"

enum { MAX_CELLS = 12 };

/* A cell's triangles are off by a quarter of its twist, so this much goes unseen. */
#define SLIGHT_TWIST 4.0F

/* How much more one diagonal's colours sum to than the other's. */
S2DI_INLINE s2di_v4 twist_of(const s2d_color colors[4]) {
    return s2di_v4_sub(s2di_v4_add(s2di_premultiplied(colors[0]), s2di_premultiplied(colors[2])),
                       s2di_v4_add(s2di_premultiplied(colors[1]), s2di_premultiplied(colors[3])));
}

static int cells_across(const s2di_placed_rect *placed, const s2d_color colors[4]) {
    const float smallest_cell_pixels = 6;
    float twist[4];
    s2di_v4_store(twist, s2di_v4_abs(twist_of(colors)));
    const s2d_vec2 pixel = s2di_pair_of(placed->pixel);
    const float by_color = sqrtf(S2DI_MAX(S2DI_MAX(twist[0], twist[1]), S2DI_MAX(twist[2], twist[3])) / SLIGHT_TWIST);
    const float by_size = 2 / S2DI_MIN(pixel.x, pixel.y) / smallest_cell_pixels;
    return (int)S2DI_MIN(by_color, by_size) + 1;
}

/* From 0 to 1, but for the first and last lines, which are `margin` farther out. */
static float grid_line(int line, int cells, float margin) {
    return line == 0 ? -margin : line == cells ? 1 + margin : (float)line / (float)cells;
}

/* A quad is reserved. */
S2DI_INLINE void write_one_quad(s2d_context *gc, s2di_corners at, const s2d_color colors[4]) {
    const s2di_v4 twist = twist_of(colors);
    const bool is_twisted = s2di_uses_sprite_program(gc) && !s2di_all_less(s2di_v4_abs(twist), SLIGHT_TWIST);
    s2di_use_features(gc, is_twisted ? S2DI_PAINT_FEATURES : 0);
    const s2di_v4 steps = s2di_v4_mul_add(twist, s2di_v4_splat(16384.0F / UINT8_MAX), s2di_v4_splat(32768));
    const uint64_t data = s2di_pack_words(steps);
    const uint8_t mode = is_twisted ? S2DI_MODE_PAINTED | S2DI_MODE_BIT_TWISTED : 0;
    const s2di_v4 units = s2di_v4_set(0, 1, 0, 0);
    const s2di_v4 heads[] = {
        S2DI_V4_SHUFFLE(at.diagonal, units, 0, 1, 0, 0), S2DI_V4_SHUFFLE(at.cross, units, 0, 1, 1, 0),
        S2DI_V4_SHUFFLE(at.diagonal, units, 2, 3, 1, 1), S2DI_V4_SHUFFLE(at.cross, units, 2, 3, 0, 1)};
    const s2di_v4 tails[] = {
        s2di_tail(gc, colors[0], S2DI_NO_SLOT, mode, 0, data), s2di_tail(gc, colors[1], S2DI_NO_SLOT, mode, 0, data),
        s2di_tail(gc, colors[2], S2DI_NO_SLOT, mode, 0, data), s2di_tail(gc, colors[3], S2DI_NO_SLOT, mode, 0, data)};
    for (int i = 0; i < 4; i++)
        s2di_write_vertex(gc, heads[i], tails[i]);
}

S2DI_NOINLINE static void fill_any_rect(s2d_context *gc, const char *call, s2d_rect rect, const s2d_color colors[4]) {
    s2di_placed_rect placed;
    if (!gc || !S2DI_REQUIRE(s2di_env_of(gc), call, colors) || !s2di_place_upright_rect(gc, call, rect, &placed))
        return;
    const bool is_crisp = s2di_rect_is_crisp(&placed) || !s2di_antialiases(gc);
    const int cells = cells_across(&placed, colors);
    if (is_crisp && (cells == 1 || s2di_uses_sprite_program(gc))) {
        if (s2di_reserve_quad(gc, call))
            write_one_quad(gc, s2di_place_corners(gc, rect), colors);
        return;
    }
    const s2d_vec2 margin = s2di_times(s2di_pair_of(placed.pixel), is_crisp ? 0 : 0.25F);
    const s2di_v4 corners[] = {s2di_premultiplied(colors[0]), s2di_premultiplied(colors[1]),
                               s2di_premultiplied(colors[2]), s2di_premultiplied(colors[3])};
    s2di_v4 heads[MAX_CELLS + 1][MAX_CELLS + 1];
    s2di_v4 tails[MAX_CELLS + 1][MAX_CELLS + 1];
    for (int row = 0; row <= cells; row++) {
        const float y = grid_line(row, cells, margin.y);
        const s2di_v4 left = s2di_mix_colors(corners[0], corners[3], s2di_clamp(y, 0, 1));
        const s2di_v4 right = s2di_mix_colors(corners[1], corners[2], s2di_clamp(y, 0, 1));
        for (int column = 0; column <= cells; column++) {
            const float x = grid_line(column, cells, margin.x);
            const s2d_color color = s2di_straight_color(s2di_mix_colors(left, right, s2di_clamp(x, 0, 1)));
            const s2di_point point = {(double)rect.x + (double)x * (double)rect.w,
                                      (double)rect.y + (double)y * (double)rect.h};
            heads[row][column] = s2di_head(s2di_vec2_of(s2di_affine_point(s2di_exact_transform_of(gc), point)),
                                           is_crisp ? (s2d_vec2){x, y} : (s2d_vec2){2 * x - 1, 2 * y - 1});
            tails[row][column] = s2di_tail(gc, color, S2DI_NO_SLOT, is_crisp ? 0 : S2DI_MODE_BOX, 0, S2DI_FILLED);
        }
    }
    for (int row = 0; row < cells; row++) {
        for (int column = 0; column < cells; column++) {
            if (!(is_crisp ? s2di_reserve_quad(gc, call) : s2di_reserve_shape(gc, call, S2DI_MODE_BOX)))
                return;
            s2di_write_vertex(gc, heads[row][column], tails[row][column]);
            s2di_write_vertex(gc, heads[row][column + 1], tails[row][column + 1]);
            s2di_write_vertex(gc, heads[row + 1][column + 1], tails[row + 1][column + 1]);
            s2di_write_vertex(gc, heads[row + 1][column], tails[row + 1][column]);
        }
    }
}

void s2d_fill_rect_colors(s2d_context *gc, s2d_rect rect, const s2d_color colors[4]) {
    s2di_v4 box;
    bool is_visible = false;
    if (!s2di_place_crisp_rect(gc, rect, INFINITY, &box, &is_visible) || !colors || !s2di_uses_sprite_program(gc))
        fill_any_rect(gc, __func__, rect, colors);
    else if (is_visible)
        write_one_quad(gc, s2di_upright_corners(box), colors);
}
