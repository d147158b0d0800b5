#include "shape/placed_rect.h"

void s2di_report_bad_rect(s2d_context *gc, const char *call, s2di_point center, s2d_vec2 half_size) {
    s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                "the shape is centred on (%g, %g) and is %g by %g. Pass values that stay finite under the "
                "transform.",
                center.x, center.y, 2 * (double)half_size.x, 2 * (double)half_size.y);
}

static bool is_level(s2d_vec2 v) {
    const float rounding = 1e-5F; /* of the sine and cosine of a quarter turn */
    return fabsf(v.y) <= fabsf(v.x) * rounding;
}

bool s2di_rect_is_crisp(const s2di_placed_rect *placed) {
    s2d_vec2 axes[2];
    s2di_v4_store(axes, placed->axes);
    const float widest_pixel = 2.002F;
    return s2di_all_less(placed->pixel, widest_pixel) && ((is_level(axes[0]) && is_level(s2di_right_of(axes[1]))) ||
                                                          (is_level(axes[1]) && is_level(s2di_right_of(axes[0]))));
}
