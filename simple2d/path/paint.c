#include "path/paint.h"

#include "path/premultiplied.h"

void s2di_solid_paint(const s2d_context *gc, s2d_color color, s2di_paint *out) {
    /* Under other blends, the clear pixels of a quad would leave a trace unless the shader discards them. */
    const uint32_t blend = s2di_blend_mode_of(gc);
    out->is_under_effect = !s2di_uses_sprite_program(gc);
    out->is_plain = !out->is_under_effect && blend < S2D_BLEND_NONE;
    out->color = color;
    out->corner_colors = NULL;
    out->texture = NULL;
    out->is_gradient = false;
    out->ramp_row = 0;
}

void s2di_paint_set_space(s2di_paint *paint, const s2di_affine *to_device) {
    const s2di_affine to_texcoord = s2di_affine_invert(to_device);
    paint->to_texcoord = s2di_affine_is_finite(&to_texcoord) ? to_texcoord : (s2di_affine){0};
    paint->is_plain = false;
}

void s2di_triangle_paint(const s2d_context *gc, const s2d_vec2 points[3], const s2d_color colors[3], s2di_paint *out) {
    const s2di_point origin = s2di_point_of(points[0]);
    const s2di_point across = s2di_point_sub(s2di_point_of(points[1]), origin);
    const s2di_point down = s2di_point_sub(s2di_point_of(points[2]), origin);
    const s2di_affine to_device = s2di_affine_multiply(
        *s2di_exact_transform_of(gc), (s2di_affine){across.x, across.y, down.x, down.y, origin.x, origin.y});
    s2di_solid_paint(gc, colors[0], out);
    s2di_paint_set_space(out, &to_device);
    out->corner_colors = colors;
}

void s2di_paint_set_bounds(s2di_paint *paint, s2di_bounds bounds) {
    if (paint->is_plain || (!paint->is_under_effect && (paint->texture || paint->corner_colors)))
        return;
    const double x = 1 / S2DI_MAX(bounds.high.x - bounds.low.x, (double)S2DI_THINNEST);
    const double y = 1 / S2DI_MAX(bounds.high.y - bounds.low.y, (double)S2DI_THINNEST);
    paint->to_uv = (s2di_affine){x, 0, 0, y, -bounds.low.x * x, -bounds.low.y * y};
    if (!paint->texture && !paint->corner_colors)
        paint->to_texcoord = paint->to_uv;
}

static s2d_color mix_corners(const s2d_color colors[3], s2d_vec2 texcoord) {
    const float second = s2di_clamp(texcoord.x, 0, 1);
    const float third = s2di_clamp(texcoord.y, 0, 1 - second);
    const float weights[] = {1 - second - third, second, third};
    s2di_v4 sum = s2di_v4_splat(0);
    for (int i = 0; i < 3; i++)
        sum = s2di_v4_mul_add(s2di_premultiplied(colors[i]), s2di_v4_splat(weights[i]), sum);
    return s2di_straight_color(sum);
}

/* In the upper half of `data`. */
static uint64_t pack_uv(const s2di_paint *paint, s2d_vec2 point) {
    const s2d_vec2 uv = s2di_vec2_of(s2di_affine_point(&paint->to_uv, s2di_point_of(point)));
    const s2di_v4 steps =
        s2di_v4_mul_add(s2di_v4_set(0, 0, uv.x, uv.y), s2di_v4_splat(32768), s2di_v4_set(0, 0, 16384.5F, 16384.5F));
    return s2di_pack_words(s2di_v4_min(s2di_v4_max(steps, s2di_v4_splat(0)), s2di_v4_splat(UINT16_MAX)));
}

S2DI_INLINE s2di_painted_point paint_point(const s2di_paint *paint, s2d_vec2 point) {
    const s2d_vec2 texcoord = s2di_vec2_of(s2di_affine_point(&paint->to_texcoord, s2di_point_of(point)));
    return (s2di_painted_point){texcoord,
                                paint->corner_colors ? mix_corners(paint->corner_colors, texcoord) : paint->color,
                                paint->is_under_effect ? pack_uv(paint, point) : 0};
}

s2di_painted_point s2di_paint_point(const s2di_paint *paint, s2d_vec2 point) {
    return paint_point(paint, point);
}

static bool reserve_painted(s2di_workspace *work, const s2di_paint *paint, s2di_texture *coverage, uint8_t *slot,
                            uint8_t *mode) {
    s2d_context *gc = work->gc;
    if (coverage && s2di_paint_takes_last_slot(gc, paint))
        return S2DI_JOB_FAIL(&work->job, S2D_ERROR_LIMIT,
                             "a gradient or texture on this shape takes two texture slots, and there is one. Raise "
                             "texture_slots, or use fewer samplers in the effect.");
    if (!s2di_reserve_quad(gc, work->job.call))
        return false;
    /* Binding the second can flush, which unbinds the first. */
    for (int pass = 0; pass < 2; pass++) {
        *slot = paint->texture ? s2di_bind_texture(gc, paint->texture) : S2DI_NO_SLOT;
        *mode = (uint8_t)(s2di_painted_mode(paint) |
                          (coverage ? S2DI_MODE_BIT_COVERED | s2di_bind_texture(gc, coverage) : 0));
    }
    s2di_use_features(gc, S2DI_PAINT_FEATURES);
    return true;
}

bool s2di_paint_any_box(s2di_workspace *work, const s2di_paint *paint, s2di_v4 box, s2di_texture *coverage,
                        s2di_v4 texcoords) {
    uint8_t slot = 0;
    uint8_t mode = 0;
    if (!reserve_painted(work, paint, coverage, &slot, &mode))
        return false;
    s2d_vec2 corners[2];
    s2di_v4_store(corners, box);
    const uint64_t places =
        coverage ? s2di_pack_words(s2di_v4_mul_add(texcoords, s2di_v4_splat(65536), s2di_v4_splat(0.5F))) : 0;
    for (int i = 0; i < 4; i++) {
        const int column = i == 1 || i == 2;
        const int row = i / 2;
        const s2d_vec2 corner = {corners[column].x, corners[row].y};
        const s2di_painted_point painted = paint_point(paint, corner);
        const uint64_t place = (places >> 32 * row & UINT16_MAX) | (places >> 32 * column & (uint64_t)UINT16_MAX << 16);
        s2di_write_vertex(work->gc, s2di_head(corner, painted.texcoord),
                          s2di_tail(work->gc, painted.color, slot, mode, paint->ramp_row, painted.data | place));
    }
    return true;
}
