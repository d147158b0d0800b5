/* What colours a shape, and the vertices that carry it. */
#ifndef S2DI_PATH_PAINT_H
#define S2DI_PATH_PAINT_H

#include <simple2d/path.h>

#include "path/workspace.h"

typedef struct {
    s2d_color color;
    const s2d_color *corner_colors; /* in place of `color`, those at the texcoords (0, 0), (1, 0) and (0, 1) */
    s2di_texture *texture;          /* NULL for none */
    bool is_gradient, is_under_effect;
    uint8_t ramp_row;
    bool is_plain;           /* a sprite of the coverage would look the same, so neither transform is needed */
    s2di_affine to_texcoord; /* from device pixels */
    s2di_affine to_uv;       /* from device pixels, for an effect */
} s2di_paint;

#define S2DI_PAINT_FEATURES (S2DI_FEATURE_SHAPES | S2DI_FEATURE_PAINTS)

static inline uint8_t s2di_painted_mode(const s2di_paint *paint) {
    return S2DI_MODE_PAINTED | (paint->is_gradient ? S2DI_MODE_BIT_GRADIENT : 0);
}

/* Whether the paint takes the batch's only slot, and leaves none for coverage. */
static inline bool s2di_paint_takes_last_slot(const s2d_context *gc, const s2di_paint *paint) {
    return paint->texture && s2di_program_of(gc)->build.slot_limit < 2;
}

/* paint.c */

void s2di_solid_paint(const s2d_context *gc, s2d_color color, s2di_paint *out);

/* `points` are in the user's coordinates. `colors` must outlive it. */
void s2di_triangle_paint(const s2d_context *gc, const s2d_vec2 points[3], const s2d_color colors[3], s2di_paint *out);

/* `to_device` is from the texcoords. */
void s2di_paint_set_space(s2di_paint *paint, const s2di_affine *to_device);

/* Call it before drawing, with the shape's bounds in device pixels. */
void s2di_paint_set_bounds(s2di_paint *paint, s2di_bounds bounds);

/* What a vertex needs for its paint. */
typedef struct {
    s2d_vec2 texcoord;
    s2d_color color;
    uint64_t data;
} s2di_painted_point;

s2di_painted_point s2di_paint_point(const s2di_paint *paint, s2d_vec2 point);

bool s2di_paint_any_box(s2di_workspace *work, const s2di_paint *paint, s2di_v4 box, s2di_texture *coverage,
                        s2di_v4 texcoords);

/* An upright box of device pixels, whole if `coverage` is NULL. The x of `texcoords` runs down it. */
S2DI_INLINE bool s2di_paint_box(s2di_workspace *work, const s2di_paint *paint, s2di_v4 box, s2di_texture *coverage,
                                s2di_v4 texcoords) {
    s2d_context *gc = work->gc;
    if (S2DI_UNLIKELY(!paint->is_plain))
        return s2di_paint_any_box(work, paint, box, coverage, texcoords);
    if (!s2di_reserve_quad(gc, work->job.call))
        return false;
    const uint8_t slot = coverage ? s2di_bind_texture(gc, coverage) : S2DI_NO_SLOT;
    s2di_write_corners(gc, (s2di_corners){box, S2DI_V4_SWIZZLE(box, 0, 3, 2, 1)}, texcoords,
                       s2di_tail(gc, paint->color, slot, 0, 0, 0));
    return true;
}

/* gradient.c */

/* Where a gradient's stops are. */
typedef struct {
    s2di_texture *texture; /* NULL for nowhere */
    uint8_t row;
} s2di_ramp;

/* Only for stops that have been drawn before, which shows that all but the gradient's two points are sound. */
s2di_ramp s2di_known_ramp(const s2d_context *gc, const s2d_gradient *gradient);

/* These check the gradient, and may flush. */
s2di_ramp s2di_find_ramp(s2di_workspace *work, const s2d_gradient *gradient);
bool s2di_gradient_paint(s2di_workspace *work, const s2d_gradient *gradient, s2di_paint *out);

/* strips.c. Draws an outline in device pixels, for the pixel grid and the clip as they are now. */
void s2di_draw_strips(s2di_workspace *work, const s2di_outline *outline, s2di_rule rule, const s2di_paint *paint);

/* The same for the stroke of a line that suits stamps, and stays within `bounds`. */
void s2di_draw_stamps(s2di_workspace *work, const s2di_outline *line, const s2di_pen *pen, s2di_bounds bounds,
                      const s2di_paint *paint);

#endif
