#include "shape/huge_box.h"

#include "path/paint.h"

void s2di_draw_huge_box(s2d_context *gc, const char *call, const s2di_huge_box *box, s2d_color color) {
    s2di_workspace *work = s2di_begin_shape(gc, call);
    if (!work)
        return;
    const s2di_bounds bounds = {s2di_point_times(box->half_size, -1), box->half_size};
    if (box->is_ellipse)
        s2di_commands_ellipse(&work->commands, &work->job, (s2di_point){0, 0}, box->half_size);
    else
        s2di_commands_rounded_rect(&work->commands, &work->job, bounds, box->radius);
    if (box->width > 0 && box->width < fmin(box->half_size.x, box->half_size.y))
        s2di_commands_rounded_rect(&work->commands, &work->job, s2di_bounds_grown(bounds, -box->width),
                                   fmax(box->radius - box->width, 0));
    const s2di_affine placement = {box->direction.x, box->direction.y, -box->direction.y,
                                   box->direction.x, box->center.x,    box->center.y};
    const s2di_outline_desc desc = {.transform = s2di_affine_multiply(*s2di_exact_transform_of(gc), placement),
                                    .window = s2di_bounds_of_box(s2di_clip_of(gc))};
    s2di_outline_begin(&work->outlines[0], &work->job, &desc);
    s2di_trace_commands(&work->commands, &work->outlines[0]);
    s2di_paint paint;
    s2di_solid_paint(gc, color, &paint);
    s2di_paint_set_bounds(&paint, s2di_affine_bounds(&desc.transform, bounds));
    s2di_draw_strips(work, &work->outlines[0], S2DI_RULE_EVEN_ODD, &paint);
}
