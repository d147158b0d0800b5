/* The shapes that are a box in one quad each. */
#include <simple2d/shapes.h>

#include "shape/figures.h"
#include "shape/huge_box.h"

/* In pixels. A smaller disc needs the shader for boxes, which knows that its far side is near. */
#define SMALLEST_DISC_RADIUS 1.5F

S2DI_INLINE s2di_v4 shape_tail(const s2d_context *gc, uint8_t mode, uint64_t data, s2d_color color) {
    return s2di_tail(gc, color, S2DI_NO_SLOT, mode, s2di_antialiases(gc) ? 0 : S2DI_HARD_EDGES, data);
}

S2DI_INLINE void draw_box(s2d_context *gc, const char *call, const s2di_placed_rect *placed, uint8_t mode,
                          uint64_t data, s2d_color color) {
    if (s2di_reserve_shape(gc, call, mode))
        s2di_write_rect(gc, placed, s2di_padded_corners(placed->pixel), shape_tail(gc, mode, data, color));
}

/* Around the quad, as s2di_write_rect has them. */
S2DI_INLINE void find_heads(const s2di_placed_rect *placed, s2di_v4 texcoords, s2di_v4 heads[4]) {
    const s2di_v4 others = S2DI_V4_SWIZZLE(texcoords, 2, 1, 0, 3);
    const s2di_corners at = {s2di_rect_points(placed, texcoords), s2di_rect_points(placed, others)};
    heads[0] = S2DI_V4_SHUFFLE(at.diagonal, texcoords, 0, 1, 0, 1);
    heads[1] = S2DI_V4_SHUFFLE(at.cross, others, 0, 1, 0, 1);
    heads[2] = S2DI_V4_SHUFFLE(at.diagonal, texcoords, 2, 3, 2, 3);
    heads[3] = S2DI_V4_SHUFFLE(at.cross, others, 2, 3, 2, 3);
}

/* Four quads around the hole, so that a large outline does not shade all that it surrounds. */
S2DI_INLINE void draw_hollow_rect(s2d_context *gc, const char *call, const s2di_placed_rect *placed, s2di_v4 hole,
                                  uint8_t mode, s2di_v4 tail) {
    s2di_v4 outer[4];
    s2di_v4 inner[4];
    find_heads(placed, s2di_padded_corners(placed->pixel), outer);
    find_heads(placed, s2di_v4_mul(hole, s2di_v4_set(-1, -1, 1, 1)), inner);
    for (int i = 0; i < 4 && s2di_reserve_shape(gc, call, mode); i++)
        s2di_write_quad(gc, outer[i], outer[(i + 1) % 4], inner[(i + 1) % 4], inner[i], tail);
}

/* GL covers the pixels whose centres it holds. `half_height` is in texcoords. */
static void draw_hard_rect(s2d_context *gc, const char *call, s2di_placed_rect placed, float half_height,
                           s2d_color color) {
    if (!s2di_reserve_quad(gc, call))
        return;
    const s2di_corners at = {s2di_rect_points(&placed, s2di_v4_set(-1, -half_height, 1, half_height)),
                             s2di_rect_points(&placed, s2di_v4_set(1, -half_height, -1, half_height))};
    s2di_write_corners(gc, at, s2di_v4_set(0, 0, 1, 1), s2di_tail(gc, color, S2DI_NO_SLOT, 0, 0, 0));
}

S2DI_INLINE void fill_box(s2d_context *gc, const char *call, s2di_point center, s2d_vec2 half_size, s2d_vec2 direction,
                          float radius, s2d_color color) {
    s2di_placed_rect placed;
    if (!s2di_place_rect(gc, call, center, half_size, direction, 0, &placed))
        return;
    if (placed.is_huge) {
        s2di_draw_huge_box(
            gc, call,
            &(s2di_huge_box){center, s2di_point_of(half_size), s2di_point_of(direction), .radius = (double)radius},
            color);
        return;
    }
    if (radius == 0 && !s2di_antialiases(gc)) {
        draw_hard_rect(gc, call, placed, 1, color);
        return;
    }
    radius = S2DI_MIN(radius, S2DI_MIN(half_size.x, half_size.y));
    const uint64_t radii = radius > 0 ? s2di_pack_fractions(s2di_v4_mul(s2di_v4_splat(radius), placed.per_unit)) : 0;
    draw_box(gc, call, &placed, S2DI_MODE_BOX, radii | S2DI_FILLED, color);
}

/* `radii` and `band` are in texcoords, and hold their pairs twice. */
S2DI_INLINE void draw_outline(s2d_context *gc, const char *call, const s2di_placed_rect *placed, uint8_t mode,
                              s2di_v4 radii, s2di_v4 band, s2d_color color) {
    if (!s2di_antialiases(gc)) /* a thinner one would break up */
        band = s2di_v4_max(band, placed->pixel);
    const uint64_t data = s2di_pack_fractions(S2DI_V4_SHUFFLE(radii, band, 0, 1, 0, 1));
    const float corner_bulge = 0.3F;       /* just over 1 - cos 45 degrees */
    const float smallest_hole_pixels = 26; /* shading a smaller one costs less than three more quads */
    const s2di_v4 inner_radii = s2di_v4_max(s2di_v4_sub(radii, band), s2di_v4_splat(0));
    const s2di_v4 depth = s2di_v4_mul_add(inner_radii, s2di_v4_splat(corner_bulge), s2di_v4_add(band, placed->pixel));
    if (s2di_all_less(s2di_v4_mul_add(placed->pixel, s2di_v4_splat(smallest_hole_pixels / 2), depth), 1))
        draw_hollow_rect(gc, call, placed, s2di_v4_sub(s2di_v4_splat(1), depth), mode,
                         shape_tail(gc, mode, data, color));
    else
        draw_box(gc, call, placed, mode, data, color);
}

void s2di_outline_box(s2d_context *gc, const char *call, s2di_point center, s2d_vec2 half_size, float radius,
                      double width, s2d_color color) {
    s2di_placed_rect placed;
    if (!s2di_check_length(gc, call, "radius", radius) || !s2di_check_length(gc, call, "width", (float)width) ||
        !s2di_place_upright_box(gc, call, center, half_size, 0, &placed) || width == 0)
        return;
    radius = S2DI_MIN(radius, S2DI_MIN(half_size.x, half_size.y));
    if (placed.is_huge)
        s2di_draw_huge_box(gc, call,
                           &(s2di_huge_box){center, s2di_point_of(half_size), {1, 0}, (double)radius, .width = width},
                           color);
    else
        draw_outline(gc, call, &placed, S2DI_MODE_BOX, s2di_v4_mul(s2di_v4_splat(radius), placed.per_unit),
                     s2di_v4_mul(s2di_v4_splat((float)width), placed.per_unit), color);
}

bool s2di_try_ellipse_outline(s2d_context *gc, const char *call, s2d_vec2 center, s2d_vec2 radii, float width,
                              s2d_color color) {
    /* The shader strays as the band nears the depth of the tightest curve, where its hole gets corners. */
    const float deepest = 0.85F;
    const float shorter = S2DI_MIN(radii.x, radii.y);
    if (!s2di_may_try_figure(gc) ||
        !(width > 0 && radii.x > 0 && radii.y > 0 && width * S2DI_MAX(radii.x, radii.y) < deepest * shorter * shorter))
        return false;
    s2di_placed_rect placed;
    if (!s2di_place_upright_box(gc, call, s2di_point_of(center), radii, 0, &placed))
        return true;
    const s2di_v4 band = s2di_v4_mul(s2di_v4_splat(width), placed.per_unit);
    if (placed.is_huge || !s2di_all_less(s2di_v4_mul_add(placed.pixel, s2di_v4_splat(SMALLEST_DISC_RADIUS), band), 1))
        return false;
    draw_outline(gc, call, &placed, S2DI_MODE_ELLIPSE_OUTLINE, s2di_v4_splat(1), band, color);
    return true;
}

S2DI_NOINLINE static void fill_ellipse(s2d_context *gc, const char *call, s2d_vec2 center, s2d_vec2 radii,
                                       s2d_color color) {
    s2di_placed_rect placed;
    if (!s2di_check_length(gc, call, "radius", radii.x) || !s2di_check_length(gc, call, "radius", radii.y) ||
        !s2di_place_upright_box(gc, call, s2di_point_of(center), radii, 0, &placed))
        return;
    if (placed.is_huge) {
        s2di_draw_huge_box(
            gc, call, &(s2di_huge_box){s2di_point_of(center), s2di_point_of(radii), {1, 0}, .is_ellipse = true}, color);
        return;
    }
    const s2di_v4 unevenness = s2di_v4_div(placed.pixel, S2DI_V4_SWIZZLE(placed.pixel, 1, 0, 3, 2));
    const bool is_disc =
        s2di_all_less(placed.pixel, 1.001F / SMALLEST_DISC_RADIUS) && s2di_all_less(unevenness, 1.125F);
    if (is_disc ? s2di_reserve_quad(gc, call) && s2di_use_shapes(gc, call)
                : s2di_reserve_shape(gc, call, S2DI_MODE_BOX))
        s2di_write_rect(gc, &placed, s2di_padded_corners(placed.pixel),
                        shape_tail(gc, S2DI_MODE_BOX, S2DI_DISC, color));
}

/* `box` is in device pixels. */
S2DI_INLINE void write_plain_box(s2d_context *gc, s2di_v4 box, s2d_color color) {
    s2di_write_box(gc, box, s2di_v4_set(0, 0, 1, 1), s2di_tail(gc, color, S2DI_NO_SLOT, 0, 0, 0));
}

/* One axis of an upright rectangle: within reach of the clip, and at least a pixel long. Returns how much of that it
 * covers. */
static float fit_span(bool is_smooth, float start, float end, int clip_start, int clip_end, float *out_start,
                      float *out_end) {
    const float guard = 1 << 20; /* GL's own clipping loses the near edge when the other is very far */
    const float length = is_smooth ? fabsf(end - start) : 1;
    if (length < 1) {
        const float middle = (start + end) / 2;
        const float half_pixel = copysignf(0.5F, end - start);
        start = middle - half_pixel;
        end = middle + half_pixel;
    }
    *out_start = s2di_clamp(start, (float)clip_start - guard, (float)clip_end + guard);
    *out_end = s2di_clamp(end, (float)clip_start - guard, (float)clip_end + guard);
    return S2DI_MIN(length, 1);
}

S2DI_NOINLINE static void fill_any_rect(s2d_context *gc, const char *call, s2d_rect rect, s2d_color color) {
    s2di_placed_rect placed;
    if (!s2di_place_upright_rect(gc, call, rect, &placed))
        return;
    if (s2di_view_of(gc)->skewed && (placed.is_huge || (s2di_antialiases(gc) && !s2di_rect_is_crisp(&placed)))) {
        fill_box(gc, call, s2di_rect_center(rect), s2di_rect_half_size(rect), S2DI_UPRIGHT, 0, color);
        return;
    }
    if (!s2di_reserve_quad(gc, call))
        return;
    const s2di_corners at = s2di_place_corners(gc, rect);
    if (s2di_view_of(gc)->skewed) {
        s2di_write_corners(gc, at, s2di_v4_set(0, 0, 1, 1), s2di_tail(gc, color, S2DI_NO_SLOT, 0, 0, 0));
        return;
    }
    float box[4];
    s2di_v4_store(box, at.diagonal);
    const s2di_box clip = s2di_clip_of(gc);
    const float coverage = fit_span(s2di_antialiases(gc), box[0], box[2], clip.x0, clip.x1, &box[0], &box[2]) *
                           fit_span(s2di_antialiases(gc), box[1], box[3], clip.y0, clip.y1, &box[1], &box[3]);
    color.a = (uint8_t)s2di_nearest_int((float)color.a * coverage);
    write_plain_box(gc, s2di_v4_load(box), color);
}

void s2d_fill_rect(s2d_context *gc, s2d_rect rect, s2d_color color) {
    s2di_v4 box;
    bool is_visible = false;
    if (!s2di_place_crisp_rect(gc, rect, 1e6F, &box, &is_visible))
        fill_any_rect(gc, __func__, rect, color);
    else if (is_visible)
        write_plain_box(gc, box, color);
}

void s2d_fill_circle(s2d_context *gc, s2d_vec2 center, float radius, s2d_color color) {
    if (S2DI_LIKELY(gc && s2di_takes_quad(gc) && s2di_is_upright_and_near(gc) &&
                    s2di_batch_has(gc, S2DI_FEATURE_SHAPES))) {
        const float scale = fabsf(s2di_transform_of(gc)->a);
        const float pixels = radius * scale;
        const s2di_v4 middle = s2di_place_upright(s2di_view_of(gc), s2di_v4_load_pair(&center));
        if (S2DI_LIKELY(pixels >= SMALLEST_DISC_RADIUS && pixels < S2DI_LARGEST_FOR_FLOATS / 2 &&
                        scale == fabsf(s2di_transform_of(gc)->d))) {
            const s2di_visibility visibility =
                s2di_cull_extent(s2di_view_of(gc), s2di_v4_add(middle, middle), s2di_v4_splat(2 * pixels + 1));
            if (S2DI_LIKELY(visibility == S2DI_VISIBLE)) {
                const s2di_v4 texcoords = s2di_v4_mul(s2di_v4_splat(1 + 0.5F / pixels), s2di_v4_set(-1, -1, 1, 1));
                const s2di_v4 half_size = s2di_v4_mul(s2di_view_of(gc)->diagonal, s2di_v4_splat(radius));
                s2di_write_box(gc, s2di_v4_mul_add(half_size, texcoords, middle), texcoords,
                               shape_tail(gc, S2DI_MODE_BOX, S2DI_DISC, color));
                return;
            }
            if (visibility == S2DI_HIDDEN && s2di_vec2_is_finite(center))
                return;
        }
    }
    fill_ellipse(gc, __func__, center, (s2d_vec2){radius, radius}, color);
}

void s2d_fill_ellipse(s2d_context *gc, s2d_vec2 center, s2d_vec2 radii, s2d_color color) {
    fill_ellipse(gc, __func__, center, radii, color);
}

void s2d_fill_rotated_rect(s2d_context *gc, s2d_rect rect, s2d_vec2 pivot, float radians, s2d_color color) {
    if (!gc)
        return;
    const s2d_vec2 direction = s2di_direction_of(gc, radians);
    const s2di_point fixed = {(double)rect.x + (double)(pivot.x * rect.w), (double)rect.y + (double)(pivot.y * rect.h)};
    const s2d_vec2 arm =
        s2di_beside(s2di_times(direction, (0.5F - pivot.x) * rect.w), direction, (0.5F - pivot.y) * rect.h);
    const s2di_point center = s2di_point_step(fixed, s2di_point_of(arm), 1);
    fill_box(gc, __func__, center, s2di_rect_half_size(rect), direction, 0, color);
}

void s2d_fill_rounded_rect(s2d_context *gc, s2d_rect rect, float radius, s2d_color color) {
    if (s2di_check_length(gc, __func__, "radius", radius))
        fill_box(gc, __func__, s2di_rect_center(rect), s2di_rect_half_size(rect), S2DI_UPRIGHT, radius, color);
}

void s2d_fill_ring(s2d_context *gc, s2d_vec2 center, float inner_radius, float outer_radius, s2d_color color) {
    if (!s2di_check_length(gc, __func__, "inner_radius", inner_radius) ||
        !s2di_check_length(gc, __func__, "outer_radius", outer_radius))
        return;
    const float radius = S2DI_MAX(inner_radius, outer_radius);
    s2di_outline_box(gc, __func__, s2di_point_of(center), (s2d_vec2){radius, radius}, radius,
                     fabs((double)outer_radius - (double)inner_radius), color);
}

void s2d_outline_rect(s2d_context *gc, s2d_rect rect, float width, s2d_color color) {
    s2di_outline_box(gc, __func__, s2di_rect_center(rect), s2di_rect_half_size(rect), 0, (double)width, color);
}

void s2d_outline_rounded_rect(s2d_context *gc, s2d_rect rect, float radius, float width, s2d_color color) {
    s2di_outline_box(gc, __func__, s2di_rect_center(rect), s2di_rect_half_size(rect), radius, (double)width, color);
}

void s2d_outline_circle(s2d_context *gc, s2d_vec2 center, float radius, float width, s2d_color color) {
    s2di_outline_box(gc, __func__, s2di_point_of(center), (s2d_vec2){radius, radius}, radius, (double)width, color);
}

void s2d_draw_line(s2d_context *gc, s2d_vec2 from, s2d_vec2 to, float width, s2d_color color) {
    if (!s2di_check_length(gc, __func__, "width", width))
        return;
    const s2di_point span = s2di_point_sub(s2di_point_of(to), s2di_point_of(from));
    const double length = s2di_point_length(span);
    const s2di_huge_box line = {s2di_point_step(s2di_point_of(from), span, 0.5),
                                {length / 2, (double)width / 2},
                                .direction = length > 0 ? s2di_point_times(span, 1 / length) : (s2di_point){1, 0}};
    s2di_placed_rect placed;
    if (!s2di_place_rect(gc, __func__, line.center, s2di_vec2_of(line.half_size), s2di_vec2_of(line.direction), 0,
                         &placed))
        return;
    if (placed.is_huge)
        s2di_draw_huge_box(gc, __func__, &line, color);
    else if (s2di_antialiases(gc))
        draw_box(gc, __func__, &placed, S2DI_MODE_BOX, S2DI_FILLED, color);
    else /* at least a pixel wide, or it would break up */
        draw_hard_rect(gc, __func__, placed, S2DI_MAX(s2di_pair_of(placed.pixel).y / 2, 1), color);
}

void s2d_draw_shadow(s2d_context *gc, s2d_rect rect, float radius, float blur, s2d_color color) {
    /* The shader's soft step, this many blurs wide, is closest to a Gaussian whose deviation is half of the blur. */
    const float step_blurs = 2.25F;
    const float rounding_blurs = 0.9F;
    const s2d_vec2 half_size = s2di_rect_half_size(rect);
    s2di_placed_rect placed;
    if (!s2di_check_length(gc, __func__, "radius", radius) || !s2di_check_length(gc, __func__, "blur", blur) ||
        !s2di_place_upright_box(gc, __func__, s2di_rect_center(rect), half_size, blur * step_blurs / 2, &placed))
        return;
    /* In texcoords. The narrowest is what `data` can hold. */
    const float narrowest = 1.0F / 16384;
    const s2di_v4 step = s2di_v4_max(s2di_v4_mul(s2di_v4_splat(blur * step_blurs), placed.per_unit),
                                     s2di_v4_max(placed.pixel, s2di_v4_splat(narrowest)));
    radius = S2DI_MIN(s2di_length((s2d_vec2){radius, blur * rounding_blurs}), S2DI_MIN(half_size.x, half_size.y));
    const uint64_t data =
        s2di_pack_fractions(S2DI_V4_SHUFFLE(s2di_v4_mul(s2di_v4_splat(radius), placed.per_unit),
                                            s2di_v4_sqrt(s2di_v4_div(s2di_v4_splat(narrowest), step)), 0, 1, 0, 1));
    if (s2di_reserve_shape(gc, __func__, S2DI_MODE_SHADOW))
        s2di_write_rect(gc, &placed, s2di_padded_corners(step), shape_tail(gc, S2DI_MODE_SHADOW, data, color));
}
