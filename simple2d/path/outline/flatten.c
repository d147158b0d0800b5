/* Curves and arcs as legs. A curve is halved until each part is out of view, where one leg stands for it, or is short
 * enough to take in equal steps. */
#include <string.h>

#include "path/outline/outline.h"

enum { MOST_STEPS = 64, DEEPEST_HALVING = 48 };

/* The ends of a curve are not moved out, so one of very few legs gets them a little sooner. */
#define SPARE_SAGS 0.5

/* For t from 0 to 1: the arc, or else the polynomial with these terms, the constant one first. */
typedef struct {
    const s2di_arc *arc;
    s2di_point terms[4];
    s2di_point start_direction, end_direction; /* of any length; only for a pen */
    s2di_point end;
} curve;

/* A stretch of a curve. */
typedef struct {
    double from, span;
    s2di_point start, end;
} part;

S2DI_INLINE s2di_point cubic_point(const s2di_point terms[4], double t) {
    return s2di_point_step(terms[0], s2di_point_step(terms[1], s2di_point_step(terms[2], terms[3], t), t), t);
}

static s2di_point point_at(const curve *c, double t) {
    return c->arc ? s2di_arc_point(c->arc, c->arc->sweep * t) : cubic_point(c->terms, t);
}

S2DI_INLINE s2di_point cubic_velocity(const curve *c, double t) {
    return s2di_point_step(c->terms[1], s2di_point_step(c->terms[2], c->terms[3], 1.5 * t), 2 * t);
}

static s2di_point velocity_at(const curve *c, double t) {
    if (!c->arc)
        return cubic_velocity(c, t);
    const double sweep = c->arc->sweep;
    return s2di_point_step(s2di_point_times(c->arc->v, sweep * cos(sweep * t)), c->arc->u, -sweep * sin(sweep * t));
}

/* No point of the part is farther than this from its chord: an eighth of its largest second derivative. */
S2DI_INLINE double sag_of(const curve *c, const part *p) {
    if (c->arc) {
        const s2di_affine axes = {c->arc->u.x, c->arc->u.y, c->arc->v.x, c->arc->v.y, 0, 0};
        const double radians = c->arc->sweep * p->span;
        return s2di_affine_stretch(&axes) * radians * radians / 8;
    }
    const s2di_point first = s2di_point_step(c->terms[2], c->terms[3], 3 * p->from);
    const s2di_point last = s2di_point_step(first, c->terms[3], 3 * p->span);
    return sqrt(S2DI_MAX(s2di_point_dot(first, first), s2di_point_dot(last, last))) * p->span * p->span / 4;
}

/* Speeding up along the way bends nothing, so a leg strays by only what is across it. That is measured at three places,
 * and a part of the rest stays in for what lies between them. */
S2DI_INLINE double sideways_sag_of(const curve *c, const part *p, double sag) {
    if (c->arc) /* all of an arc sags as much as the worst of a cubic does */
        return 1.5 * sag;
    double square = 0;
    for (int i = 0; i < 3; i++) {
        const double t = p->from + p->span * (0.1 + 0.4 * i);
        const s2di_point velocity = cubic_velocity(c, t);
        const double across = s2di_point_cross(velocity, s2di_point_step(c->terms[2], c->terms[3], 3 * t));
        const double found = across * across / (s2di_point_dot(velocity, velocity) + 1e-30);
        square = S2DI_MAX(square, found);
    }
    const double sideways = sqrt(square) * p->span * p->span / 4;
    return S2DI_MAX(sideways, sag / 4);
}

/* The edge of a pen sags more than its middle, by the turn that the part makes. */
static double pen_sag_of(const s2di_outline *outline, const part *p, double sag) {
    const double widest = 1e7; /* it bounds the number of points */
    const double chord = s2di_point_length(s2di_point_sub(p->end, p->start));
    /* At a cusp, halving never makes the turn less. A round join takes over there. */
    if (chord + sag < S2DI_SAG / 10)
        return 0;
    const double turn = 8 * sag < S2DI_FULL_TURN * chord ? 8 * sag / chord : S2DI_FULL_TURN;
    return S2DI_MIN(outline->desc.half_width, widest) * turn * turn / 8;
}

/* By Gauss's rule of three points, on each of several pieces. */
static double length_of(const curve *c, const part *p) {
    enum { PIECES = 16 };
    const double piece = p->span / PIECES;
    const double aside = sqrt(0.15) * piece;
    double sum = 0;
    for (int i = 0; i < PIECES; i++) {
        const double middle = p->from + (i + 0.5) * piece;
        sum += 8 * s2di_point_length(velocity_at(c, middle)) + 5 * s2di_point_length(velocity_at(c, middle - aside)) +
               5 * s2di_point_length(velocity_at(c, middle + aside));
    }
    return sum * piece / 18;
}

typedef struct {
    s2di_point terms[4];
} cubic;

/* Points are moved out by two thirds of a step's sag, so that the legs keep the curve's area. `amount` is a sixth of
 * the step's square. */
S2DI_INLINE cubic moved_out(const s2di_point terms[4], double amount) {
    return (cubic){{s2di_point_step(terms[0], terms[2], -amount), s2di_point_step(terms[1], terms[3], -3 * amount),
                    terms[2], terms[3]}};
}

/* These write the points within a part, and the velocities there if `headings` is not NULL. */

S2DI_INLINE void step_cubic(const curve *c, double t, double step, int count, s2di_point *points,
                            s2di_heading *headings) {
    const cubic moved = moved_out(c->terms, step * step / 6);
    for (int i = 0; i < count; i++) {
        t += step;
        points[i] = cubic_point(moved.terms, t);
        if (headings)
            headings[i].arriving = cubic_velocity(c, t);
    }
}

static void step_arc(const s2di_arc *arc, const part *p, int steps, s2di_point *points, s2di_heading *headings) {
    const double step = arc->sweep * p->span / steps;
    const double growth = 1 + step * step / 12;
    const s2di_point turn = {cos(step), sin(step)};
    s2di_point unit = {cos(arc->sweep * p->from), sin(arc->sweep * p->from)};
    for (int i = 0; i + 1 < steps; i++) {
        unit = s2di_point_step(s2di_point_times(unit, turn.x), s2di_point_right(unit), turn.y);
        points[i] = s2di_point_step(s2di_point_step(arc->center, arc->u, unit.x * growth), arc->v, unit.y * growth);
        if (headings)
            headings[i].arriving = s2di_point_step(s2di_point_times(arc->v, unit.x), arc->u, -unit.y);
    }
}

/* Whether a pen can sweep along the leg from one true direction to the other. If it turns too fast, its inner edge
 * would run backwards or its outer edge cut the corner: then the leg is taken as straight, between round joins. */
static bool pen_can_follow(double half_width, s2di_point chord, s2di_point from, s2di_point to) {
    const double swing = 0.98 * half_width * s2di_point_cross(from, to);
    return swing * swing <= s2di_point_dot(chord, chord) && s2di_point_dot(from, chord) > 0 &&
           s2di_point_dot(to, chord) > 0 && half_width * (1 - s2di_point_dot(from, to)) <= 8 * S2DI_SAG;
}

/* `points` and `headings` start at the point before the new ones, whose `arriving` hold their velocities. */
static void find_headings(double half_width, const s2di_point *points, s2di_heading *headings, int steps) {
    for (int i = 1; i <= steps; i++) {
        const s2di_point direction = s2di_point_unit(headings[i].arriving);
        const bool follows =
            pen_can_follow(half_width, s2di_point_sub(points[i], points[i - 1]), headings[i - 1].leaving, direction);
        headings[i] = (s2di_heading){.leaving = direction, .is_smooth = true, .ends_curved_leg = follows};
        if (follows)
            headings[i].arriving = direction;
    }
}

S2DI_INLINE void add_steps(s2di_outline *outline, const curve *c, const part *p, int steps, bool is_hidden) {
    if (!s2di_outline_reserve(outline, (size_t)steps))
        return;
    s2di_point *points = &outline->points.items[outline->points.count];
    s2di_heading *headings = outline->desc.half_width > 0 ? &outline->headings.items[outline->points.count] : NULL;
    if (c->arc)
        step_arc(c->arc, p, steps, points, headings);
    else
        step_cubic(c, p->from, p->span / steps, steps - 1, points, headings);
    points[steps - 1] = p->end;
    if (headings) {
        headings[steps - 1].arriving = p->from + p->span < 1 ? velocity_at(c, p->from + p->span) : c->end_direction;
        find_headings(outline->desc.half_width, points - 1, headings - 1, steps);
        if (is_hidden && outline->desc.keeps_lengths)
            headings[0].length = length_of(c, p);
    }
    s2di_outline_did_write(outline, (size_t)steps);
}

S2DI_INLINE void add_parts(s2di_outline *outline, const curve *c) {
    part p = {0, 1, outline->current, c->end};
    /* A pen billions of pixels wide has a window to match, and all of that in detail would take gigabytes. */
    const double finest_part = 1e-10;
    const double per_sag = 1 / S2DI_MAX(S2DI_SAG, 2 * outline->desc.half_width * finest_part);
    uint64_t index = 0; /* among the parts of its span */
    for (int depth = 0; depth >= 0 && !outline->job->has_failed;) {
        const double sag = sag_of(c, &p);
        s2di_bounds reach = {p.start, p.start};
        s2di_bounds_add(&reach, p.end);
        const bool is_hidden = !s2di_bounds_meet(s2di_bounds_grown(reach, sag), outline->desc.window);
        const double all_sag =
            sideways_sag_of(c, &p, sag) + (outline->desc.half_width > 0 ? pen_sag_of(outline, &p, sag) : 0);
        /* However small an arc is, a leg takes no more than a sixth of a turn. */
        const double steps = S2DI_MAX(sqrt(all_sag * per_sag + SPARE_SAGS), c->arc ? c->arc->sweep * p.span : 0);
        if (!is_hidden && steps >= MOST_STEPS && depth < DEEPEST_HALVING) {
            depth++, index *= 2, p.span /= 2;
        } else {
            add_steps(outline, c, &p, is_hidden ? 1 : (int)S2DI_MIN(steps, MOST_STEPS) + 1, is_hidden);
            for (; index % 2 == 1; index /= 2)
                depth--, p.span *= 2;
            if (depth == 0)
                return;
            p.from = (double)++index * p.span;
            p.start = p.end;
        }
        p.end = p.from + p.span < 1 ? point_at(c, p.from + p.span) : c->end;
    }
}

/* Caps and joins face the way that the curve does. Where its first or last leg was taken as straight, a leg of no
 * length keeps that direction. */
static void add_for_pen(s2di_outline *outline, const curve *c) {
    if (!s2di_outline_reserve(outline, 0))
        return;
    const size_t start = outline->points.count - 1;
    const s2di_point first = s2di_point_unit(c->start_direction);
    const s2di_point last = s2di_point_unit(c->end_direction);
    outline->headings.items[start].leaving = first;
    add_parts(outline, c);
    if (outline->job->has_failed || !s2di_outline_reserve(outline, 2))
        return;
    s2di_point *points = outline->points.items;
    s2di_heading *headings = outline->headings.items;
    if (!headings[outline->points.count - 1].ends_curved_leg)
        s2di_outline_push(outline, c->end, &(s2di_heading){.arriving = last});
    headings[outline->points.count - 1].is_smooth = false;
    headings[outline->points.count - 2].leaving =
        headings[outline->points.count - 1].ends_curved_leg ? headings[outline->points.count - 2].leaving : last;
    if (!headings[start + 1].ends_curved_leg) {
        const size_t moved = outline->points.count++ - start;
        memmove(&points[start + 1], &points[start], moved * sizeof *points);
        memmove(&headings[start + 1], &headings[start], moved * sizeof *headings);
        headings[start + 1] = (s2di_heading){.arriving = first, .is_smooth = true};
    }
}

static S2DI_NOINLINE void add_curve(s2di_outline *outline, const curve *c) {
    outline->has_curves = true;
    if (outline->desc.half_width > 0)
        add_for_pen(outline, c);
    else
        add_parts(outline, c);
}

/* From `from` to the first of the others that is elsewhere. */
static s2di_point way_from(s2di_point from, s2di_point a, s2di_point b, s2di_point c) {
    const double rounding = 1e-6;
    const s2di_point ways[] = {s2di_point_sub(a, from), s2di_point_sub(b, from), s2di_point_sub(c, from)};
    const double least = rounding * rounding * (s2di_point_dot(ways[1], ways[1]) + s2di_point_dot(ways[2], ways[2]));
    return ways[s2di_point_dot(ways[0], ways[0]) > least ? 0 : s2di_point_dot(ways[1], ways[1]) > least ? 1 : 2];
}

/* Most curves of an icon take a few legs, and deciding more finely would cost more than they do. False for a longer
 * one. */
S2DI_INLINE bool add_short_cubic(s2di_outline *outline, const s2di_point terms[4], s2di_point end) {
    enum { MOST_SHORT_STEPS = 5 };
    /* By the number of steps: a sixth of a step's square, then the places of the points within, of which the last
     * repeats. Writing them all, and keeping some, takes no branch that depends on the curve. */
    static const double plans[MOST_SHORT_STEPS][MOST_SHORT_STEPS] = {{0, 0, 0, 0, 0},
                                                                     {1.0 / 24, 0.5, 0.5, 0.5, 0.5},
                                                                     {1.0 / 54, 1.0 / 3, 2.0 / 3, 2.0 / 3, 2.0 / 3},
                                                                     {1.0 / 96, 0.25, 0.5, 0.75, 0.75},
                                                                     {1.0 / 150, 0.2, 0.4, 0.6, 0.8}};
    const s2di_point last = s2di_point_step(terms[2], terms[3], 3);
    const double square = S2DI_MAX(s2di_point_dot(terms[2], terms[2]), s2di_point_dot(last, last));
    size_t within = 0;
    for (int i = 1; i <= MOST_SHORT_STEPS; i++) {
        const double bend = 4 * S2DI_SAG * (i * i - SPARE_SAGS);
        within += square > bend * bend;
    }
    if (within == MOST_SHORT_STEPS)
        return false;
    if (outline->points.count + MOST_SHORT_STEPS > outline->points.capacity &&
        !s2di_outline_reserve(outline, MOST_SHORT_STEPS))
        return true;
    const cubic moved = moved_out(terms, plans[within][0]);
    s2di_point *points = &outline->points.items[outline->points.count];
    s2di_bounds bounds = outline->bounds;
    s2di_bounds_add(&bounds, end);
    for (int i = 1; i < MOST_SHORT_STEPS; i++) {
        const s2di_point point = cubic_point(moved.terms, plans[within][i]);
        s2di_bounds_add(&bounds, point);
        points[i - 1] = point;
    }
    points[within] = end;
    outline->bounds = bounds;
    outline->points.count += within + 1;
    outline->current = end;
    outline->last_sides = outline->shared_sides = 0;
    outline->has_curves = true;
    return true;
}

void s2di_outline_add_cubic(s2di_outline *outline, s2di_point first, s2di_point second, s2di_point to) {
    const s2di_point from = outline->current;
    if (outline->points.count == outline->first || !s2di_outline_place(outline, first, &first) ||
        !s2di_outline_place(outline, second, &second) || !s2di_outline_place(outline, to, &to))
        return;
    const s2di_point leaving = s2di_point_sub(first, from);
    const s2di_point middle = s2di_point_sub(second, first);
    const s2di_point terms[] = {from, s2di_point_times(leaving, 3),
                                s2di_point_times(s2di_point_sub(middle, leaving), 3),
                                s2di_point_step(s2di_point_sub(to, from), middle, -3)};
    if (outline->desc.half_width == 0 && add_short_cubic(outline, terms, to))
        return;
    const curve c = {NULL,
                     {terms[0], terms[1], terms[2], terms[3]},
                     way_from(from, first, second, to),
                     s2di_point_times(way_from(to, second, first, from), -1),
                     to};
    if (!s2di_point_equals(c.start_direction, (s2di_point){0, 0}))
        add_curve(outline, &c);
}

void s2di_outline_add_arc(s2di_outline *outline, const s2di_arc *arc, s2di_point to) {
    const s2di_point start = s2di_point_step(arc->center, arc->u, 1);
    s2di_arc placed = {.u = s2di_affine_direction(&outline->desc.transform, arc->u),
                       .v = s2di_affine_direction(&outline->desc.transform, arc->v),
                       .sweep = arc->sweep};
    curve c = {.arc = &placed, .start_direction = placed.v};
    s2di_point side;
    if (!s2di_outline_place(outline, s2di_point_step(arc->center, arc->v, 1), &side) ||
        !s2di_outline_place(outline, arc->center, &placed.center) || !s2di_outline_place(outline, to, &c.end))
        return;
    const s2di_point gap = s2di_point_sub(s2di_point_step(placed.center, placed.u, 1), outline->current);
    if (outline->points.count == outline->first || s2di_point_dot(gap, gap) > 1e-6)
        s2di_outline_add_point(outline, start);
    if (outline->desc.half_width > 0)
        c.end_direction = velocity_at(&c, 1);
    /* An ellipse with no height has no direction at its ends. */
    if (s2di_point_cross(placed.u, placed.v) == 0 || arc->sweep == 0) {
        for (int quarter = 1; quarter * S2DI_FULL_TURN / 4 < arc->sweep; quarter++)
            s2di_outline_add_point(outline, s2di_arc_point(arc, quarter * S2DI_FULL_TURN / 4));
        s2di_outline_add_point(outline, to);
    } else if (!outline->job->has_failed) {
        add_curve(outline, &c);
    }
}
