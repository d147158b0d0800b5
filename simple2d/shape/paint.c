#include "shape/paint.h"

#include "shape/light.h"

s2di_paint s2di_solid_paint(s2d_color color, s2d_vec2 low, s2d_vec2 high) {
    const float x = 1 / S2DI_MAX(high.x - low.x, S2DI_THINNEST);
    const float y = 1 / S2DI_MAX(high.y - low.y, S2DI_THINNEST);
    return (s2di_paint){.color = color, .to_texcoord = {x, 0, 0, y, -low.x * x, -low.y * y}};
}

s2di_paint s2di_triangle_paint(const s2di_workspace *work, const s2d_vec2 points[3], const s2d_color colors[3]) {
    const s2d_vec2 across = s2di_sub(points[1], points[0]);
    const s2d_vec2 down = s2di_sub(points[2], points[0]);
    const s2d_transform from_texcoord = {across.x, across.y, down.x, down.y, points[0].x, points[0].y};
    const s2d_transform to_texcoord = s2di_transform_invert(s2di_transform_multiply(work->to_path, from_texcoord));
    return (s2di_paint){.corner_colors = colors,
                        .to_texcoord = s2di_transform_is_finite(to_texcoord) ? to_texcoord : (s2d_transform){0}};
}

s2d_color s2di_mix_corners(const s2d_color colors[3], s2d_vec2 texcoord) {
    const float second = s2di_clamp(texcoord.x, 0, 1);
    const float third = s2di_clamp(texcoord.y, 0, 1 - second);
    const float weights[] = {1 - second - third, second, third};
    s2di_v4 light = s2di_v4_splat(0);
    for (int i = 0; i < 3; i++)
        light = s2di_v4_mul_add(s2di_light_of(colors[i]), s2di_v4_splat(weights[i]), light);
    return s2di_color_of_light(light);
}

static s2d_color faded(s2d_color color, int coverage) {
    color.a = (uint8_t)((color.a * coverage + UINT8_MAX / 2) / UINT8_MAX);
    return color;
}

bool s2di_paint_quad(s2di_workspace *work, const s2di_paint *paint, const s2d_vec2 corners[4], int coverage) {
    s2d_context *gc = work->gc;
    if (!s2di_reserve_quad(gc, work->call))
        return false;
    const uint8_t slot = paint->texture ? s2di_bind_texture(gc, paint->texture) : S2DI_NO_SLOT;
    if (paint->mode != 0 && !s2di_use_mode(gc, work->call, paint->mode))
        return false;
    s2di_v4 heads[4];
    s2d_vec2 texcoords[4];
    for (int i = 0; i < 4; i++) {
        texcoords[i] = s2di_transform_point(&paint->to_texcoord, corners[i]);
        heads[i] = s2di_head(corners[i], texcoords[i]);
    }
    if (!paint->corner_colors) {
        s2di_write_quad(gc, heads[0], heads[1], heads[2], heads[3],
                        s2di_tail(gc, faded(paint->color, coverage), slot, paint->mode, 0, paint->data));
        return true;
    }
    for (int i = 0; i < 4; i++) {
        const s2d_color color = faded(s2di_mix_corners(paint->corner_colors, texcoords[i]), coverage);
        s2di_write_vertex(gc, heads[i], s2di_tail(gc, color, slot, paint->mode, 0, paint->data));
    }
    return true;
}
