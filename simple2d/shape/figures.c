#include "shape/figures.h"

#include <simple2d/color.h>

/* In pixels across. A larger figure has so many pixels that a path pays for itself by its plainer shader. */
#define LARGEST_FIGURE 512.0F

/* In square pixels, for a corner and its two neighbours. The shader is too rough for a speck. */
#define LEAST_DOUBLED_AREA 4.0F

/* Four values from -1 to 1, each to the nearest multiple of `step` 32768ths. */
S2DI_INLINE uint64_t pack_signed(s2di_v4 values, float step) {
    const float half = 32768 / step;
    const s2di_v4 steps = s2di_v4_mul_add(values, s2di_v4_splat(half), s2di_v4_splat(half + 0.5F));
    return s2di_pack_words(s2di_v4_min(steps, s2di_v4_splat(2 * half - 1))) * (uint64_t)step;
}

static bool is_too_large(const s2di_placed_rect *placed) {
    return s2di_v4_less(placed->pixel, s2di_v4_splat(2 / LARGEST_FIGURE)) != 0;
}

/* A float at a time: a wider load would wait for the stores that have most likely just written it. */
S2DI_INLINE s2d_vec2 read_point(const s2d_vec2 *point) {
    return (s2d_vec2){s2di_v4_first(s2di_v4_load_one(&point->x)), s2di_v4_first(s2di_v4_load_one(&point->y))};
}

S2DI_INLINE bool is_hidden(const s2d_context *gc, s2di_extremes box) {
    const s2di_v4 padded_size = s2di_v4_add(s2di_v4_sub(box.high, box.low), s2di_v4_splat(2));
    return s2di_cull_extent(s2di_view_of(gc), s2di_v4_add(box.low, box.high), padded_size) != S2DI_VISIBLE;
}

typedef struct {
    s2di_placed_rect placed; /* only its centre and axes */
    s2di_extremes box;
    s2di_v4 padded[3]; /* the heads that leave room for the smooth edge */
} triangle;

/* False if it needs a path. */
S2DI_INLINE bool place_triangle(const s2d_context *gc, s2d_vec2 a, s2d_vec2 b, s2d_vec2 c, triangle *out) {
    const s2di_v4 first = s2di_place_pair(gc, a, a);
    const s2di_v4 others = s2di_place_pair(gc, b, c);
    const s2di_extremes box = s2di_extremes_of(first, others);
    const s2di_v4 size = s2di_v4_sub(box.high, box.low);
    const s2di_v4 sides = s2di_v4_sub(others, first);
    const s2di_v4 products = s2di_v4_mul(sides, S2DI_V4_SWIZZLE(sides, 3, 2, 1, 0));
    const s2di_v4 doubled_area = s2di_v4_abs(s2di_v4_sub(products, S2DI_V4_SWIZZLE(products, 1, 0, 3, 2)));

    /* Each side moves out by half of a pixel's width as seen from it, which makes the same triangle `growth` times
     * larger. That is too much for a sliver. */
    const float most_growth = 4;
    const s2di_v4 per_length = s2di_v4_div(s2di_v4_splat(0.5F), doubled_area);
    const s2di_v4 spans = s2di_v4_abs(sides);
    const s2di_v4 corner =
        s2di_v4_mul(s2di_v4_add(S2DI_V4_SWIZZLE(spans, 2, 0, 2, 0), S2DI_V4_SWIZZLE(spans, 3, 1, 3, 1)),
                    s2di_v4_sub(s2di_v4_splat(0), per_length));
    const s2di_v4 growth = s2di_v4_mul_add(s2di_v4_add(size, S2DI_V4_SWIZZLE(size, 1, 0, 3, 2)),
                                           s2di_v4_add(per_length, per_length), s2di_v4_splat(1));
    if (!(s2di_v4_first(doubled_area) >= LEAST_DOUBLED_AREA) ||
        s2di_v4_less(S2DI_V4_SHUFFLE(size, growth, 0, 1, 0, 1),
                     s2di_v4_set(LARGEST_FIGURE, LARGEST_FIGURE, most_growth, most_growth)) != S2DI_ALL_LANES)
        return false;
    const s2di_placed_rect placed = {.center = first, .axes = sides};
    const s2di_v4 texcoords = s2di_v4_mul_add(growth, s2di_v4_set(1, 0, 0, 1), corner);
    const s2di_v4 points = s2di_rect_points(&placed, texcoords);
    *out = (triangle){placed,
                      box,
                      {S2DI_V4_SHUFFLE(s2di_rect_points(&placed, corner), corner, 0, 1, 0, 1),
                       S2DI_V4_SHUFFLE(points, texcoords, 0, 1, 0, 1), S2DI_V4_SHUFFLE(points, texcoords, 2, 3, 2, 3)}};
    return true;
}

bool s2di_try_triangle(s2d_context *gc, const char *call, s2d_vec2 a, s2d_vec2 b, s2d_vec2 c, s2d_color color) {
    triangle placed;
    if (!s2di_may_try_figure(gc) || !place_triangle(gc, a, b, c, &placed))
        return false;
    if (is_hidden(gc, placed.box) || !s2di_reserve_shape(gc, call, S2DI_MODE_TRIANGLE))
        return true;
    const s2di_v4 size = s2di_v4_sub(placed.box.high, placed.box.low);
    const uint64_t for_effects =
        s2di_uses_sprite_program(gc) ? 0 : pack_signed(s2di_v4_div(placed.placed.axes, size), 1);
    s2di_write_quad(gc, placed.padded[0], placed.padded[1], placed.padded[2], placed.padded[2],
                    s2di_tail(gc, color, S2DI_NO_SLOT, S2DI_MODE_TRIANGLE, 0, for_effects));
    return true;
}

/* Colours cannot run on past their corners, so the margin is apart from the triangle itself: a quad along each side. */
bool s2di_try_triangle_colors(s2d_context *gc, const char *call, const s2d_vec2 points[3], const s2d_color colors[3]) {
    triangle placed;
    if (!s2di_may_try_figure(gc) || !points || !colors ||
        !place_triangle(gc, read_point(&points[0]), read_point(&points[1]), read_point(&points[2]), &placed))
        return false;
    if (is_hidden(gc, placed.box))
        return true;
    const s2di_v4 units = s2di_v4_set(1, 0, 0, 1);
    const s2di_v4 others = s2di_v4_add(placed.placed.center, placed.placed.axes);
    const s2di_v4 heads[] = {S2DI_V4_SHUFFLE(placed.placed.center, units, 0, 1, 1, 2),
                             S2DI_V4_SHUFFLE(others, units, 0, 1, 0, 1),
                             S2DI_V4_SHUFFLE(others, units, 2, 3, 2, 3),
                             placed.padded[0],
                             placed.padded[1],
                             placed.padded[2]};
    s2di_v4 tails[3];
    for (int i = 0; i < 3; i++)
        tails[i] = s2di_tail(gc, colors[i], S2DI_NO_SLOT, S2DI_MODE_TRIANGLE, 0, pack_signed(units, 1));
    static const uint8_t quads[4][4] = {{0, 1, 2, 2}, {0, 3, 4, 1}, {1, 4, 5, 2}, {2, 5, 3, 0}};
    for (int i = 0; i < 4 && s2di_reserve_shape(gc, call, S2DI_MODE_TRIANGLE); i++) {
        for (int k = 0; k < 4; k++)
            s2di_write_vertex(gc, heads[quads[i][k]], tails[quads[i][k] % 3]);
    }
    return true;
}

S2DI_INLINE s2di_v4 cross_each(s2di_four_points a, s2di_four_points b) {
    return s2di_v4_sub(s2di_v4_mul(a.x, b.y), s2di_v4_mul(a.y, b.x));
}

#define REORDER(points, i, j, k, l)                                                                                    \
    ((s2di_four_points){S2DI_V4_SWIZZLE((points).x, i, j, k, l), S2DI_V4_SWIZZLE((points).y, i, j, k, l)})

bool s2di_try_quadrangle(s2d_context *gc, const char *call, const s2d_vec2 points[4], s2d_color color) {
    /* `data` has no space for the `uv` that an effect is owed. */
    if (!s2di_may_try_figure(gc) || !s2di_uses_sprite_program(gc))
        return false;
    const s2di_v4 front = s2di_place_pair(gc, read_point(&points[0]), read_point(&points[1]));
    const s2di_v4 back = s2di_place_pair(gc, read_point(&points[2]), read_point(&points[3]));
    const s2di_four_points corners = {S2DI_V4_SHUFFLE(front, back, 0, 2, 0, 2),
                                      S2DI_V4_SHUFFLE(front, back, 1, 3, 1, 3)};
    const s2di_four_points next = REORDER(corners, 1, 2, 3, 0);
    const s2di_four_points leaving = {s2di_v4_sub(next.x, corners.x), s2di_v4_sub(next.y, corners.y)};
    const s2di_four_points arriving = REORDER(leaving, 3, 0, 1, 2);
    const s2di_v4 turns = cross_each(arriving, leaving);
    const s2di_v4 spans = s2di_v4_add(s2di_v4_abs(leaving.x), s2di_v4_abs(leaving.y));

    /* Each side moves out by half of a pixel's width as seen from it. */
    const s2di_v4 per_span = s2di_v4_div(s2di_v4_splat(0.5F), s2di_v4_abs(turns));
    const s2di_v4 onward = s2di_v4_mul(spans, per_span);
    const s2di_v4 backward = s2di_v4_mul(S2DI_V4_SWIZZLE(spans, 3, 0, 1, 2), per_span);
    const s2di_four_points shifts = {s2di_v4_sub(s2di_v4_mul(arriving.x, onward), s2di_v4_mul(leaving.x, backward)),
                                     s2di_v4_sub(s2di_v4_mul(arriving.y, onward), s2di_v4_mul(leaving.y, backward))};
    const s2di_four_points padded = {s2di_v4_add(corners.x, shifts.x), s2di_v4_add(corners.y, shifts.y)};

    const s2di_four_points origin = REORDER(corners, 0, 0, 0, 0);
    const s2di_four_points offsets = {s2di_v4_sub(padded.x, origin.x), s2di_v4_sub(padded.y, origin.y)};
    const s2di_v4 first_turn = S2DI_V4_SWIZZLE(turns, 0, 0, 0, 0);
    const s2di_v4 per_turn = s2di_v4_div(s2di_v4_splat(1), first_turn);
    const s2di_v4 u = s2di_v4_mul(cross_each(REORDER(arriving, 0, 0, 0, 0), offsets), per_turn);
    const s2di_v4 v = s2di_v4_mul(cross_each(REORDER(leaving, 0, 0, 0, 0), offsets), per_turn);
    const s2di_v4 far = s2di_v4_mul(S2DI_V4_SWIZZLE(turns, 3, 1, 3, 1), per_turn);

    const float longest_shift = 8;
    const float farthest = 4;
    const s2di_v4 convexity = s2di_v4_xor(turns, s2di_v4_and(first_turn, s2di_v4_splat(-0.0F)));
    if ((s2di_v4_less(s2di_v4_splat(LEAST_DOUBLED_AREA), convexity) &
         s2di_v4_less(spans, s2di_v4_splat(LARGEST_FIGURE)) &
         s2di_v4_less(s2di_v4_add(s2di_v4_abs(shifts.x), s2di_v4_abs(shifts.y)), s2di_v4_splat(longest_shift)) &
         s2di_v4_less(far, s2di_v4_splat(farthest))) != S2DI_ALL_LANES)
        return false;

    const s2di_v4 places[] = {s2di_v4_zip_low(padded.x, padded.y), s2di_v4_zip_high(padded.x, padded.y)};
    if (is_hidden(gc, s2di_extremes_of(places[0], places[1])) || !s2di_reserve_shape(gc, call, S2DI_MODE_QUADRANGLE))
        return true;
    const uint64_t data = pack_signed(s2di_v4_mul_add(far, s2di_v4_splat(2 / farthest), s2di_v4_splat(-1)), 1);
    s2di_write_pairs(gc, places[0], places[1], s2di_v4_zip_low(u, v), s2di_v4_zip_high(u, v),
                     s2di_tail(gc, color, S2DI_NO_SLOT, S2DI_MODE_QUADRANGLE, 0, data));
    return true;
}

bool s2di_try_pie(s2d_context *gc, const char *call, s2d_vec2 center, float radius, float depth, float start,
                  float sweep, s2d_color color) {
    /* An effect is owed `uv` over its bounds, and its texcoords turn with it. */
    if (!s2di_may_try_figure(gc) || !s2di_uses_sprite_program(gc) || !(radius > 0) || !isfinite(start) ||
        !isfinite(sweep) || sweep == 0)
        return false;
    const s2d_vec2 half = s2di_is_full_turn(sweep) ? (s2d_vec2){-1, 0} : s2di_direction_of(gc, sweep / 2);
    const s2d_vec2 first = s2di_direction_of(gc, start);
    const s2d_vec2 middle = s2di_beside(s2di_times(first, half.x), first, half.y);
    s2di_placed_rect placed;
    if (!s2di_place_rect(gc, call, s2di_point_of(center), (s2d_vec2){radius, radius}, middle, 0, &placed))
        return true;
    if (is_too_large(&placed))
        return false;
    const float sine = fabsf(half.y);
    const s2d_vec2 padding = s2di_times(s2di_pair_of(placed.pixel), 0.5F);
    const float side = (half.x > 0 ? sine : 1) + padding.y;
    const uint64_t data = (uint32_t)pack_signed(s2di_v4_set(half.x, sine, 0, 0), 1) |
                          s2di_pack_fractions(s2di_v4_splat(depth / radius)) << 32;
    if (s2di_reserve_shape(gc, call, S2DI_MODE_PIE))
        s2di_write_rect(gc, &placed, s2di_v4_set(S2DI_MIN(half.x, 0) - padding.x, -side, 1 + padding.x, side),
                        s2di_tail(gc, color, S2DI_NO_SLOT, S2DI_MODE_PIE, 0, data));
    return true;
}

/* The roots of two fractions in 11 bits each, where S2DI_MODE_LINEAR_BOX has space. */
static uint64_t pack_linear_box_radii(float x, float y) {
    const float steps = 2047;
    const uint64_t bits = (uint32_t)(s2di_nearest_int(sqrtf(s2di_clamp(x, 0, 1)) * steps) |
                                     s2di_nearest_int(sqrtf(s2di_clamp(y, 0, 1)) * steps) << 11);
    return bits << 48 | (bits >> 16 & 3) | (bits >> 18 & 3) << 16 | bits >> 20 << 32;
}

/* False if the mode has no way to say this gradient. */
static bool pack_gradient(const s2d_gradient *gradient, s2di_point center, s2d_vec2 half_size, s2d_vec2 corner,
                          uint64_t *data) {
    const s2d_vec2 axis = s2di_sub(gradient->to, gradient->from);
    const s2d_vec2 offset = s2di_vec2_of(s2di_point_sub(center, s2di_point_of(gradient->from)));
    const float square = s2di_dot(axis, axis);
    const bool is_radial = gradient->kind == S2D_GRADIENT_RADIAL;
    const s2di_v4 terms = is_radial
                              ? s2di_v4_set(half_size.x, half_size.y, offset.x, offset.y)
                              : s2di_v4_set(half_size.x * axis.x, half_size.y * axis.y, s2di_dot(offset, axis), 0);
    const s2di_v4 quarters = s2di_v4_div(terms, s2di_v4_splat(4 * (is_radial ? sqrtf(square) : square)));
    if (s2di_v4_less(s2di_v4_abs(quarters), s2di_v4_splat(1)) != S2DI_ALL_LANES || !isnormal(4 * square) ||
        gradient->kind == S2D_GRADIENT_CONIC)
        return false;
    *data = is_radial ? pack_signed(quarters, 1)
                      : (pack_signed(quarters, 4) & UINT64_MAX >> 16) |
                            pack_linear_box_radii(corner.x / half_size.x, corner.y / half_size.y);
    return !is_radial || (corner.x == half_size.x && corner.y == half_size.y);
}

bool s2di_try_gradient_box(s2d_context *gc, const char *call, s2di_point center, s2d_vec2 half_size, s2d_vec2 corner,
                           const s2d_gradient *gradient) {
    uint64_t data = 0;
    if (!s2di_may_try_figure(gc) || !gradient ||
        !(corner.x >= 0 && corner.y >= 0 && half_size.x > 0 && half_size.y > 0) ||
        !pack_gradient(gradient, center, half_size, corner, &data))
        return false;
    s2di_ramp ramp = s2di_known_ramp(gc, gradient);
    s2di_workspace *work = ramp.texture ? NULL : s2di_workspace_for(gc, call);
    if (work)
        ramp = s2di_find_ramp(work, gradient);
    s2di_placed_rect placed;
    if (!ramp.texture || !s2di_place_upright_box(gc, call, center, half_size, 0, &placed))
        return true;
    if (is_too_large(&placed))
        return false;
    if (!s2di_reserve_quad(gc, call))
        return true;
    const uint8_t slot = s2di_bind_texture(gc, ramp.texture);
    const uint8_t mode = gradient->kind == S2D_GRADIENT_RADIAL ? S2DI_MODE_RADIAL_DISC : S2DI_MODE_LINEAR_BOX;
    if (s2di_use_mode(gc, call, mode))
        s2di_write_rect(gc, &placed, s2di_padded_corners(placed.pixel),
                        s2di_tail(gc, S2D_WHITE, slot, mode, ramp.row, data));
    return true;
}
