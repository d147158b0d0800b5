#include "draw/shapes/frame.h"

bool s2di_report_bad_length(s2d_context *gc, const char *call, const char *name, float value) {
    return S2DI_FAIL(&gc->env, S2D_ERROR_ARGUMENT, call, "%s is %g. Pass a finite value of 0 or more.", name,
                     (double)value);
}

bool s2di_place_frame(s2d_context *gc, const char *call, s2d_vec2 center, s2d_vec2 half_size, s2d_vec2 direction,
                      float margin, s2di_frame *frame) {
    if (!s2di_is_drawing(gc, call))
        return false;
    const s2d_transform *transform = &gc->placement.transform;
    const s2d_vec2 x_axis = s2di_transform_direction(transform, direction);
    const s2d_vec2 y_axis = s2di_transform_direction(transform, s2di_right_of(direction));
    const s2d_vec2 middle = s2di_transform_point(transform, center);
    const float doubled = 2.00001F; /* a little over, lest rounding hide the near edge of a huge shape */
    const s2d_vec2 reach = {doubled * (half_size.x + margin), doubled * (half_size.y + margin)};
    const float width = fabsf(x_axis.x) * reach.x + fabsf(y_axis.x) * reach.y + 2;
    const float height = fabsf(x_axis.y) * reach.x + fabsf(y_axis.y) * reach.y + 2;
    if (!isfinite(middle.x + middle.y + width + height))
        return S2DI_FAIL(&gc->env, S2D_ERROR_ARGUMENT, call,
                         "the shape is centred on (%g, %g) and is %g by %g. Pass values that stay finite under the "
                         "transform.",
                         (double)center.x, (double)center.y, 2 * (double)half_size.x, 2 * (double)half_size.y);
    const s2di_v4 doubled_center = s2di_v4_set(2 * middle.x, 2 * middle.y, 2 * middle.x, 2 * middle.y);
    if (s2di_cull_extent(&gc->view, doubled_center, s2di_v4_set(width, height, width, height)) != S2DI_VISIBLE)
        return false;

    const float area = fabsf(s2di_cross(x_axis, y_axis));
    const s2d_vec2 pixel = {s2di_length(y_axis) / (area * half_size.x), s2di_length(x_axis) / (area * half_size.y)};
    *frame = (s2di_frame){middle, s2di_times(x_axis, half_size.x), s2di_times(y_axis, half_size.y), pixel};
    return pixel.x < 1 / S2DI_THINNEST && pixel.y < 1 / S2DI_THINNEST;
}

static bool is_level(s2d_vec2 v) {
    const float rounding = 1e-5F; /* of the sine and cosine of a quarter turn */
    return fabsf(v.y) <= fabsf(v.x) * rounding;
}

bool s2di_frame_is_crisp(const s2di_frame *frame) {
    const float widest_pixel = 2.002F;
    return frame->pixel.x < widest_pixel && frame->pixel.y < widest_pixel &&
           ((is_level(frame->across) && is_level(s2di_right_of(frame->down))) ||
            (is_level(frame->down) && is_level(s2di_right_of(frame->across))));
}
