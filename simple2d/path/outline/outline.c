#include "path/outline/outline.h"

/* In pixels. A leg shorter than the first points nowhere in particular, which would swing a pen. One shorter than the
 * second adds nothing if it keeps its way. */
#define SHORTEST_LEG (1.0 / 256)
#define SHORTEST_STRAIGHT_LEG 0.05

void s2di_outline_begin(s2di_outline *outline, s2di_job *job, const s2di_outline_desc *desc) {
    outline->job = job;
    outline->desc = *desc;
    outline->points.count = outline->contours.count = outline->first = 0;
    outline->bounds = S2DI_NO_BOUNDS;
    outline->has_curves = outline->column.is_waiting = false;
    outline->last_sides = outline->shared_sides = 0;
    outline->column.x = HUGE_VAL;
    outline->column.run = 0;
}

void s2di_outline_release(s2di_outline *outline, s2di_env *env) {
    s2di_free(env, outline->points.items);
    s2di_free(env, outline->headings.items);
    s2di_free(env, outline->contours.items);
}

static bool report_too_many(s2di_job *job, size_t count) {
    return S2DI_JOB_FAIL(job, S2D_ERROR_LIMIT,
                         "the shape has %zu points or more, and the limit is %d. Draw it in parts.", count,
                         S2DI_MAX_POINTS);
}

bool s2di_check_points(s2di_job *job, const char *name, const void *items, size_t count) {
    if (!items && count > 0)
        return S2DI_JOB_FAIL(job, S2D_ERROR_ARGUMENT, "%s is NULL, with a count of %zu. Pass a valid pointer.", name,
                             count);
    return count <= S2DI_MAX_POINTS || report_too_many(job, count);
}

void s2di_report_too_far(s2di_job *job, double x, double y) {
    (void)S2DI_JOB_FAIL(job, S2D_ERROR_ARGUMENT,
                        "the shape reaches (%g, %g). Pass finite values that stay within %g pixels.", x, y,
                        S2DI_FARTHEST);
}

S2DI_INLINE bool has_pen(const s2di_outline *outline) {
    return outline->desc.half_width > 0;
}

S2DI_INLINE bool reserve(s2di_outline *outline, size_t more) {
    const size_t needed = outline->points.count + more;
    return (needed <= S2DI_MAX_POINTS || report_too_many(outline->job, needed)) &&
           S2DI_JOB_RESERVE(outline->job, outline->points, needed) &&
           (!has_pen(outline) || S2DI_JOB_RESERVE(outline->job, outline->headings, needed));
}

S2DI_INLINE unsigned sides_beyond(const s2di_bounds *window, s2di_point p) {
    return (unsigned)(p.x < window->low.x) | (unsigned)(p.y < window->low.y) << 1 |
           (unsigned)(p.x > window->high.x) << 2 | (unsigned)(p.y > window->high.y) << 3;
}

S2DI_INLINE bool is_within(s2di_point a, s2di_point b, double distance) {
    const s2di_point gap = s2di_point_sub(a, b);
    return s2di_point_dot(gap, gap) < distance * distance;
}

S2DI_INLINE bool adds_nothing(const s2di_outline *outline, s2di_point placed) {
    const double slightest_turn = 0.1;
    const s2di_point *last = &outline->points.items[outline->points.count - 1];
    if (S2DI_LIKELY(!is_within(*last, placed, SHORTEST_STRAIGHT_LEG)))
        return false;
    if (is_within(*last, placed, SHORTEST_LEG) || outline->points.count == outline->first + 1)
        return true;
    const s2di_point before = s2di_point_sub(last[0], last[-1]);
    const s2di_point after = s2di_point_sub(placed, last[0]);
    return fabs(s2di_point_cross(before, after)) < slightest_turn * s2di_point_dot(before, after);
}

/* Of points in a row beyond one side of the window, only the first and the last are kept. */
S2DI_INLINE void add_corner(s2di_outline *outline, s2di_point placed) {
    if (has_pen(outline) && outline->points.count > outline->first && adds_nothing(outline, placed))
        return;
    const unsigned sides = outline->desc.keeps_lengths ? 0 : sides_beyond(&outline->desc.window, placed);
    if (sides & outline->shared_sides) {
        outline->points.count--;
        outline->shared_sides &= sides;
    } else if (reserve(outline, 1)) {
        outline->shared_sides = outline->last_sides & sides;
    } else {
        return;
    }
    outline->last_sides = sides;
    s2di_bounds_add(&outline->bounds, placed);
    if (has_pen(outline))
        outline->headings.items[outline->points.count] = (s2di_heading){0};
    outline->points.items[outline->points.count++] = placed;
}

static void empty_column(s2di_outline *outline) {
    s2di_column *column = &outline->column;
    if (column->is_waiting) {
        const s2di_point extremes[] = {column->is_lowest_first ? column->lowest : column->highest,
                                       column->is_lowest_first ? column->highest : column->lowest, column->last};
        /* The legs that a low column stands for point every way, so the pen is as wide there as a round one. */
        const bool is_low = column->highest.y - column->lowest.y < 1;
        for (int i = 0; i < 3 && !outline->job->has_failed; i++) {
            add_corner(outline, extremes[i]);
            outline->headings.items[outline->points.count - 1].is_smooth |= is_low;
        }
    }
    column->is_waiting = false;
    column->x = HUGE_VAL;
}

S2DI_INLINE void add_to_series(s2di_outline *outline, s2di_point placed) {
    s2di_column *column = &outline->column;
    if (fabs(placed.x - column->x) < outline->desc.column_width) {
        if (placed.y < column->lowest.y)
            column->lowest = placed, column->is_lowest_first = false;
        if (placed.y > column->highest.y)
            column->highest = placed, column->is_lowest_first = true;
        column->last = placed;
        column->is_waiting = true;
        return;
    }
    if (column->is_waiting)
        empty_column(outline);
    add_corner(outline, placed);
    /* Only a series is thinned: elsewhere, each point's miter may show. */
    const int series_legs = 12;
    const int way = placed.x < outline->current.x ? -1 : 1;
    column->run = column->run * way > 0 ? column->run + way : way;
    column->x = column->run * way >= series_legs ? placed.x : HUGE_VAL;
    column->lowest = placed;
    column->highest = placed;
}

S2DI_INLINE void add_point(s2di_outline *outline, s2di_point point) {
    s2di_point placed;
    if (!s2di_outline_place(outline, point, &placed))
        return;
    if (outline->desc.column_width > 0)
        add_to_series(outline, placed);
    else
        add_corner(outline, placed);
    outline->current = placed;
}

void s2di_outline_add_point(s2di_outline *outline, s2di_point point) {
    add_point(outline, point);
}

/* Takes the points that follow into the open column, for as long as they fit, and returns how many did. It does what
 * add_point does, with the state in registers. */
static size_t fill_column(s2di_outline *outline, const s2d_vec2 *points, size_t count) {
    const s2di_affine transform = outline->desc.transform;
    s2di_column *column = &outline->column;
    const double left = column->x - outline->desc.column_width;
    const double right = column->x + outline->desc.column_width;
    double low = column->lowest.y;
    double high = column->highest.y;
    size_t lowest = 0; /* these two count from 1 */
    size_t highest = 0;
    size_t taken = 0;
    for (; taken < count; taken++) {
        const s2di_point p = s2di_affine_point(&transform, s2di_point_of(points[taken]));
        if (!(p.x > left && p.x < right && fabs(p.y) < S2DI_FARTHEST))
            break;
        lowest += (taken + 1 - lowest) & (0 - (size_t)(p.y < low));
        highest += (taken + 1 - highest) & (0 - (size_t)(p.y > high));
        low = S2DI_MIN(p.y, low);
        high = S2DI_MAX(p.y, high);
    }
    const size_t kept[] = {S2DI_MIN(lowest, highest), S2DI_MAX(lowest, highest), taken};
    for (int i = 0; i < 3; i++) {
        if (kept[i] > 0)
            s2di_outline_add_point(outline, s2di_point_of(points[kept[i] - 1]));
    }
    return taken;
}

void s2di_outline_add_points(s2di_outline *outline, const s2d_vec2 *points, size_t count, bool has_gaps) {
    if (!s2di_check_points(outline->job, "points", points, count))
        return;
    const bool may_be_dense =
        (double)count * outline->desc.column_width > 4 * (outline->desc.window.high.x - outline->desc.window.low.x);
    for (size_t i = 0; i < count; i++) {
        if (has_gaps && (isnan(points[i].x) || isnan(points[i].y))) {
            s2di_outline_end_contour(outline, false);
            continue;
        }
        add_point(outline, s2di_point_of(points[i]));
        if (may_be_dense && outline->column.is_waiting)
            i += fill_column(outline, &points[i + 1], count - i - 1);
    }
}

bool s2di_outline_reserve(s2di_outline *outline, size_t more) {
    empty_column(outline);
    outline->last_sides = outline->shared_sides = 0;
    return reserve(outline, more);
}

void s2di_outline_did_write(s2di_outline *outline, size_t count) {
    outline->bounds = s2di_bounds_with(outline->bounds, &outline->points.items[outline->points.count], count);
    outline->points.count += count;
    outline->current = outline->points.items[outline->points.count - 1];
}

void s2di_outline_push(s2di_outline *outline, s2di_point placed, const s2di_heading *heading) {
    if (!s2di_outline_reserve(outline, 1))
        return;
    outline->points.items[outline->points.count] = placed;
    if (has_pen(outline))
        outline->headings.items[outline->points.count] = *heading;
    s2di_outline_did_write(outline, 1);
}

static bool is_zero(s2di_point direction) {
    return direction.x == 0 && direction.y == 0;
}

/* Gives straight legs their directions, and all legs their lengths. */
static void measure_legs(const s2di_point *points, s2di_heading *headings, size_t count) {
    s2di_point direction = {1, 0};
    for (size_t i = 1; i < count; i++) {
        const s2di_point chord = s2di_point_sub(points[i], points[i - 1]);
        const double length = s2di_point_length(chord);
        headings[i].length = S2DI_MAX(headings[i].length, length);
        if (is_zero(headings[i].arriving))
            headings[i - 1].leaving = headings[i].arriving =
                length > 0 ? s2di_point_times(chord, 1 / length) : direction;
        direction = headings[i].arriving;
    }
}

void s2di_outline_end_contour(s2di_outline *outline, bool is_closed) {
    empty_column(outline);
    const size_t first = outline->first;
    if (outline->points.count > first && has_pen(outline)) {
        const s2di_point start = outline->points.items[first];
        /* A lone point becomes a leg of no length, for its caps to sit on. */
        const bool is_lone = outline->points.count == first + 1;
        is_closed = is_closed && !is_lone;
        if (is_lone ||
            (is_closed && !is_within(outline->points.items[outline->points.count - 1], start, SHORTEST_STRAIGHT_LEG)))
            s2di_outline_push(outline, start, &(s2di_heading){0});
        else if (is_closed)
            outline->points.items[outline->points.count - 1] = start;
        measure_legs(&outline->points.items[first], &outline->headings.items[first], outline->points.count - first);
    }
    const s2di_contour contour = {(uint32_t)first, (uint32_t)(outline->points.count - first), is_closed};
    if (contour.count > 0)
        (void)S2DI_JOB_PUSH(outline->job, outline->contours, contour);
    outline->first = outline->points.count;
    outline->last_sides = outline->shared_sides = 0;
}
