/* From a user's stroke to a pen, and from a shape to the outline that the pen leaves. */
#include "path/draw.h"

static bool check_length(s2di_job *job, const char *name, float value) {
    return s2di_is_size(value) ||
           S2DI_JOB_FAIL(job, S2D_ERROR_ARGUMENT, "the stroke's %s is %g. Pass a finite value of 0 or more.", name,
                         (double)value);
}

bool s2di_check_stroke(s2di_job *job, const s2d_stroke *stroke) {
    if (!S2DI_REQUIRE(job->env, job->call, stroke) || !check_length(job, "width", stroke->width) ||
        !check_length(job, "miter_limit", stroke->miter_limit))
        return false;
    if ((unsigned)stroke->join > S2D_JOIN_BEVEL || (unsigned)stroke->cap > S2D_CAP_SQUARE)
        return S2DI_JOB_FAIL(job, S2D_ERROR_ARGUMENT,
                             "join is %d and cap is %d. Use an S2D_JOIN_ value and an S2D_CAP_ value.",
                             (int)stroke->join, (int)stroke->cap);
    for (int i = 0; i < S2D_MAX_DASHES; i++) {
        if (!check_length(job, "dash", stroke->dashes[i]))
            return false;
    }
    return isfinite(stroke->dash_offset) ||
           S2DI_JOB_FAIL(job, S2D_ERROR_ARGUMENT, "dash_offset is %g. Pass a finite value.",
                         (double)stroke->dash_offset);
}

static void set_dashes(s2di_placed_pen *placed, const s2d_stroke *stroke, double scale, bool is_hard) {
    const double finest_period = 0.5;
    s2di_pen *pen = &placed->pen;
    const double caps = stroke->cap == S2D_CAP_BUTT ? 0 : 2 * pen->half_width;
    /* Two round caps of radius r, a gap of g apart, leave a notch g^2 / 8r deep. */
    const double hidden_gap = caps > 0 ? S2DI_MIN(sqrt(2 * caps * S2DI_SAG), caps / 2) : 0;
    double widest_gap = 0;
    double open_gaps = 0;
    pen->dash_count = 0;
    pen->dash_period = 0;
    placed->opacity = 1;
    for (int i = 0; i < S2D_MAX_DASHES; i += 2) {
        const double dash = (double)stroke->dashes[i] * scale;
        const double gap = (double)stroke->dashes[i + 1] * scale;
        if (dash + gap == 0)
            continue;
        pen->dashes[pen->dash_count++] = dash;
        pen->dashes[pen->dash_count++] = gap;
        pen->dash_period += dash + gap;
        widest_gap = S2DI_MAX(widest_gap, gap);
        open_gaps += S2DI_MAX(gap - caps, 0);
    }
    pen->dash_offset = (double)stroke->dash_offset * scale;
    if (widest_gap > hidden_gap && pen->dash_period >= finest_period)
        return;
    placed->opacity = widest_gap > 0 && !is_hard ? 1 - open_gaps / pen->dash_period : 1;
    pen->dash_count = 0;
}

bool s2di_place_pen(s2di_job *job, const s2d_stroke *stroke, const s2di_affine *transform, double screen_scale,
                    bool is_hard, s2di_placed_pen *out) {
    const double default_miter_limit = 4;
    const double longest_miter = 1e6;
    const double scale = stroke->screen_units ? screen_scale : s2di_affine_stretch(transform);
    const double width = (double)stroke->width * scale;
    if (!(width < S2DI_FARTHEST))
        return S2DI_JOB_FAIL(job, S2D_ERROR_ARGUMENT, "width is %g. Pass one that stays within %g pixels.",
                             (double)stroke->width, S2DI_FARTHEST);
    if (width < (double)S2DI_THINNEST)
        return false;
    s2di_pen *pen = &out->pen;
    pen->to_device = S2DI_AFFINE_IDENTITY;
    pen->half_width = (is_hard ? S2DI_MAX(width, 1) : width) / 2; /* a thinner line would break up */
    pen->miter_limit =
        stroke->miter_limit > 0 ? S2DI_MIN((double)stroke->miter_limit, longest_miter) : default_miter_limit;
    pen->join = stroke->join;
    pen->cap = stroke->cap;
    out->to_pen = *transform;
    out->reach = pen->half_width * (stroke->join == S2D_JOIN_MITER ? S2DI_MAX(pen->miter_limit, 1.5) : 1.5);
    set_dashes(out, stroke, scale, is_hard);
    if (stroke->screen_units)
        return true;
    /* The pen's space is the user's, scaled, and shifted so that the screen is near its origin. */
    const s2di_affine to_device = {
        transform->a / scale, transform->b / scale, transform->c / scale, transform->d / scale, 0, 0};
    const s2di_affine from_device = s2di_affine_invert(&to_device);
    const s2di_point shift = s2di_affine_direction(&from_device, (s2di_point){transform->tx, transform->ty});
    pen->to_device = to_device;
    out->to_pen = (s2di_affine){scale, 0, 0, scale, shift.x, shift.y};
    return fabs(s2di_affine_determinant(&to_device)) > 1e-9;
}

void s2di_trace_shape(s2di_outline *outline, s2di_job *job, const s2di_outline_desc *desc, const s2di_shape *shape) {
    s2di_outline_begin(outline, job, desc);
    if (shape->commands) {
        s2di_trace_commands(shape->commands, outline);
    } else if (s2di_check_points(job, "contours", shape->contours, shape->contour_count)) {
        for (size_t i = 0; i < shape->contour_count && !job->has_failed; i++) {
            const size_t contours = outline->contours.count;
            s2di_outline_add_points(outline, shape->contours[i].points, shape->contours[i].count, shape->has_gaps);
            s2di_outline_end_contour(outline, shape->is_closed && outline->contours.count == contours);
        }
    }
}

static s2di_bounds window_for_pen(const s2di_pen *pen, s2di_bounds window) {
    const s2di_affine from_device = s2di_affine_invert(&pen->to_device);
    return s2di_affine_bounds(&from_device, window);
}

const s2di_outline *s2di_trace_line(s2di_workspace *work, const s2di_shape *shape, const s2di_placed_pen *placed,
                                    s2di_bounds window) {
    const s2di_pen *pen = &placed->pen;
    const bool is_dashed = pen->dash_count > 0;
    s2di_outline_desc desc = {placed->to_pen, s2di_bounds_grown(window_for_pen(pen, window), placed->reach),
                              pen->half_width,
                              is_dashed ? 0 : S2DI_MIN(2 * s2di_series_column_width(pen), pen->half_width), is_dashed};
    s2di_trace_shape(&work->outlines[0], &work->job, &desc, shape);
    if (!is_dashed || work->job.has_failed)
        return &work->outlines[0];
    s2di_outline_begin(&work->outlines[1], &work->job, &desc);
    s2di_cut_dashes(&work->outlines[0], pen, &work->outlines[1]);
    return &work->outlines[1];
}

const s2di_outline *s2di_outline_stroke(s2di_workspace *work, const s2di_outline *line, const s2di_pen *pen,
                                        s2di_bounds window, s2di_rule *rule) {
    s2di_outline *edges = &work->outlines[line == &work->outlines[0]];
    const s2di_outline_desc in_pixels = {.transform = pen->to_device, .window = window};
    *rule = S2DI_RULE_NONZERO;
    if (!s2di_is_dense_series(line, pen)) {
        s2di_outline_begin(edges, &work->job, &in_pixels);
        s2di_offset_outline(line, pen, edges);
        return edges;
    }
    s2di_outline_begin(edges, &work->job,
                       &(s2di_outline_desc){.transform = S2DI_AFFINE_IDENTITY, .window = window_for_pen(pen, window)});
    s2di_offset_outline(line, pen, edges);
    s2di_outline *envelope = &work->outlines[edges == &work->outlines[0]];
    s2di_outline_begin(envelope, &work->job, &in_pixels);
    s2di_find_envelope(edges, pen, &work->extents, envelope);
    *rule = envelope->contours.count == 1 ? S2DI_RULE_SIMPLE : S2DI_RULE_NONZERO;
    return envelope;
}
