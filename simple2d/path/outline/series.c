#include "path/outline/pen.h"

enum { COLUMNS_PER_PIXEL = 16, MOST_COLUMNS = 1 << 19, FEWEST_POINTS = 256 };

double s2di_series_column_width(const s2di_pen *pen) {
    const double pixel = 1 / s2di_point_length((s2di_point){pen->to_device.a, pen->to_device.b});
    return S2DI_MIN(pixel / COLUMNS_PER_PIXEL, pen->half_width);
}

static bool goes_one_way(const s2di_point *points, size_t count) {
    const double way = points[count - 1].x - points[0].x;
    size_t reversals = 0;
    for (size_t i = 1; i < count; i++)
        reversals += (points[i].x - points[i - 1].x) * way < 0;
    return way != 0 && reversals == 0;
}

static double width_in_view(const s2di_outline *outline) {
    return fmin(outline->bounds.high.x, outline->desc.window.high.x) -
           fmax(outline->bounds.low.x, outline->desc.window.low.x);
}

bool s2di_is_dense_series(const s2di_outline *line, const s2di_pen *pen) {
    const double most_columns_per_point = 64;
    const double column_width = s2di_series_column_width(pen);
    const double columns = (width_in_view(line) + 2 * pen->half_width) / column_width;
    /* Each point's join is as wide as the pen. */
    const double widest_pen_columns = 48 * COLUMNS_PER_PIXEL;
    if (line->points.count < FEWEST_POINTS || line->has_curves || pen->dash_count > 0 || columns > MOST_COLUMNS ||
        columns > most_columns_per_point * (double)line->points.count ||
        2 * pen->half_width > widest_pen_columns * column_width)
        return false;
    for (size_t i = 0; i < line->contours.count; i++) {
        const s2di_contour *contour = &line->contours.items[i];
        if (contour->is_closed ||
            (contour->count > 2 && !goes_one_way(&line->points.items[contour->first], contour->count)))
            return false;
    }
    return true;
}

/* Column i is the upright line at x = (first + i) width. */
typedef struct {
    s2di_extent *extents;
    double first, width, per_width;
    int count;
} columns;

static void add_leg(const columns *in, s2di_point a, s2di_point b) {
    a.x = a.x * in->per_width - in->first;
    b.x = b.x * in->per_width - in->first;
    const double left = S2DI_MAX(S2DI_MIN(a.x, b.x), -1);
    const double right = S2DI_MIN(S2DI_MAX(a.x, b.x), in->count - 1);
    if (left >= right || right < 0)
        return;
    const double slope = (b.y - a.y) / (b.x - a.x);
    for (int i = (int)(left + 1); i <= (int)right; i++) {
        const double y = a.y + slope * (i - a.x);
        in->extents[i] = (s2di_extent){S2DI_MIN(in->extents[i].top, y), S2DI_MAX(in->extents[i].bottom, y)};
    }
}

static double side_at(const columns *in, int i, bool is_top) {
    return is_top ? in->extents[i].top : in->extents[i].bottom;
}

/* The top runs right and the bottom left. Columns in line with their neighbours add nothing. */
static void trace_side(const columns *in, int from, int to, bool is_top, s2di_outline *out) {
    const int step = is_top ? 1 : -1;
    s2di_outline_append(out, (s2di_point){(in->first + from - 0.5 * step) * in->width, side_at(in, from, is_top)});
    for (int i = from; i != to + step; i += step) {
        const double y = side_at(in, i, is_top);
        if (i == from || i == to || fabs(side_at(in, i - 1, is_top) + side_at(in, i + 1, is_top) - 2 * y) > 1e-7)
            s2di_outline_append(out, (s2di_point){(in->first + i) * in->width, y});
    }
    s2di_outline_append(out, (s2di_point){(in->first + to + 0.5 * step) * in->width, side_at(in, to, is_top)});
}

static void add_envelope(const s2di_outline *edges, const s2di_contour *contour, double width, s2di_extents *scratch,
                         s2di_outline *out) {
    const s2di_point *points = &edges->points.items[contour->first];
    const s2di_bounds bounds = s2di_bounds_with(S2DI_NO_BOUNDS, points, contour->count);
    const double first = floor(fmax(bounds.low.x, edges->desc.window.low.x) / width) + 1;
    const double count = ceil(fmin(bounds.high.x, edges->desc.window.high.x) / width) - first;
    if (count < 1 || !S2DI_JOB_RESERVE(out->job, *scratch, (size_t)count))
        return;
    const columns in = {scratch->items, first, width, 1 / width, (int)count};
    for (int i = 0; i < in.count; i++)
        in.extents[i] = (s2di_extent){HUGE_VAL, -HUGE_VAL};
    for (uint32_t i = 0, previous = contour->count - 1; i < contour->count; previous = i++)
        add_leg(&in, points[previous], points[i]);
    /* Rounding can leave the outermost columns untouched. */
    const int from = in.extents[0].top > in.extents[0].bottom;
    const int to = in.count - 1 - (in.extents[in.count - 1].top > in.extents[in.count - 1].bottom);
    if (from > to)
        return;
    trace_side(&in, from, to, true, out);
    trace_side(&in, to, from, false, out);
    s2di_outline_end_contour(out, true);
}

void s2di_find_envelope(const s2di_outline *edges, const s2di_pen *pen, s2di_extents *scratch, s2di_outline *envelope) {
    for (size_t i = 0; i < edges->contours.count; i++)
        add_envelope(edges, &edges->contours.items[i], s2di_series_column_width(pen), scratch, envelope);
}
