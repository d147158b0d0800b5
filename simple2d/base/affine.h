/* Points and transforms in double precision, for what must stay exact far from the origin or under a deep zoom. */
#ifndef S2DI_AFFINE_H
#define S2DI_AFFINE_H

#include "base/maths.h"

#define S2DI_FULL_TURN 6.283185307179586477
#define S2DI_AFFINE_IDENTITY ((s2di_affine){1, 0, 0, 1, 0, 0})

typedef struct {
    double x, y;
} s2di_point;

/* Laid out as an s2d_transform. */
typedef struct {
    double a, b, c, d, tx, ty;
} s2di_affine;

typedef struct {
    s2di_point low, high;
} s2di_bounds;

#define S2DI_NO_BOUNDS ((s2di_bounds){{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}})

static inline s2di_point s2di_point_of(s2d_vec2 v) {
    return (s2di_point){(double)v.x, (double)v.y};
}

static inline s2d_vec2 s2di_vec2_of(s2di_point p) {
    return (s2d_vec2){(float)p.x, (float)p.y};
}

static inline bool s2di_point_equals(s2di_point a, s2di_point b) {
    return a.x == b.x && a.y == b.y;
}

static inline s2di_point s2di_point_sub(s2di_point a, s2di_point b) {
    return (s2di_point){a.x - b.x, a.y - b.y};
}

static inline s2di_point s2di_point_times(s2di_point p, double factor) {
    return (s2di_point){p.x * factor, p.y * factor};
}

/* `amount` times `direction` away from `from`. */
static inline s2di_point s2di_point_step(s2di_point from, s2di_point direction, double amount) {
    return (s2di_point){from.x + direction.x * amount, from.y + direction.y * amount};
}

static inline s2di_point s2di_point_mix(s2di_point from, s2di_point to, double amount) {
    return s2di_point_step(from, s2di_point_sub(to, from), amount);
}

static inline double s2di_point_dot(s2di_point a, s2di_point b) {
    return a.x * b.x + a.y * b.y;
}

/* Positive when `b` is clockwise of `a` on screen. */
static inline double s2di_point_cross(s2di_point a, s2di_point b) {
    return a.x * b.y - a.y * b.x;
}

static inline double s2di_point_length(s2di_point p) {
    return sqrt(s2di_point_dot(p, p));
}

/* A quarter turn clockwise: to the right of one who walks along `p`. */
static inline s2di_point s2di_point_right(s2di_point p) {
    return (s2di_point){-p.y, p.x};
}

/* Of length 1, or 0 for 0. */
static inline s2di_point s2di_point_unit(s2di_point p) {
    const double length = s2di_point_length(p);
    return s2di_point_times(p, length > 0 ? 1 / length : 0);
}

static inline s2di_affine s2di_affine_of(s2d_transform t) {
    return (s2di_affine){(double)t.a, (double)t.b, (double)t.c, (double)t.d, (double)t.tx, (double)t.ty};
}

static inline s2d_transform s2di_affine_rounded(const s2di_affine *t) {
    return (s2d_transform){(float)t->a, (float)t->b, (float)t->c, (float)t->d, (float)t->tx, (float)t->ty};
}

/* Without the translation. */
static inline s2di_point s2di_affine_direction(const s2di_affine *t, s2di_point p) {
    return (s2di_point){t->a * p.x + t->c * p.y, t->b * p.x + t->d * p.y};
}

static inline s2di_point s2di_affine_point(const s2di_affine *t, s2di_point p) {
    return (s2di_point){t->a * p.x + t->c * p.y + t->tx, t->b * p.x + t->d * p.y + t->ty};
}

/* `inner` first, then `outer`. */
static inline s2di_affine s2di_affine_multiply(s2di_affine outer, s2di_affine inner) {
    const s2di_point x = s2di_affine_direction(&outer, (s2di_point){inner.a, inner.b});
    const s2di_point y = s2di_affine_direction(&outer, (s2di_point){inner.c, inner.d});
    const s2di_point origin = s2di_affine_point(&outer, (s2di_point){inner.tx, inner.ty});
    return (s2di_affine){x.x, x.y, y.x, y.y, origin.x, origin.y};
}

static inline double s2di_affine_determinant(const s2di_affine *t) {
    return t->a * t->d - t->b * t->c;
}

/* Not finite if `t` collapses the plane. */
static inline s2di_affine s2di_affine_invert(const s2di_affine *t) {
    const double scale = 1 / s2di_affine_determinant(t);
    const s2di_affine linear = {t->d * scale, -t->b * scale, -t->c * scale, t->a * scale, 0, 0};
    const s2di_point origin = s2di_affine_direction(&linear, (s2di_point){-t->tx, -t->ty});
    return (s2di_affine){linear.a, linear.b, linear.c, linear.d, origin.x, origin.y};
}

static inline bool s2di_affine_is_finite(const s2di_affine *t) {
    return fabs((t->a + t->b) + (t->c + t->d) + (t->tx + t->ty)) < HUGE_VAL;
}

/* The most that it lengthens anything: its larger singular value. */
static inline double s2di_affine_stretch(const s2di_affine *t) {
    if (t->b == 0 && t->c == 0)
        return S2DI_MAX(fabs(t->a), fabs(t->d));
    return (s2di_point_length((s2di_point){t->a + t->d, t->b - t->c}) +
            s2di_point_length((s2di_point){t->a - t->d, t->b + t->c})) /
           2;
}

static inline void s2di_bounds_add(s2di_bounds *bounds, s2di_point p) {
    bounds->low = (s2di_point){S2DI_MIN(bounds->low.x, p.x), S2DI_MIN(bounds->low.y, p.y)};
    bounds->high = (s2di_point){S2DI_MAX(bounds->high.x, p.x), S2DI_MAX(bounds->high.y, p.y)};
}

static inline s2di_bounds s2di_bounds_of_box(s2di_box box) {
    return (s2di_bounds){{box.x0, box.y0}, {box.x1, box.y1}};
}

/* A negative size extends the other way. */
static inline s2di_bounds s2di_bounds_of_rect(s2d_rect rect) {
    const s2di_point corner = {(double)rect.x, (double)rect.y};
    s2di_bounds bounds = {corner, corner};
    s2di_bounds_add(&bounds, (s2di_point){corner.x + (double)rect.w, corner.y + (double)rect.h});
    return bounds;
}

static inline s2di_bounds s2di_bounds_grown(s2di_bounds b, double margin) {
    return (s2di_bounds){{b.low.x - margin, b.low.y - margin}, {b.high.x + margin, b.high.y + margin}};
}

static inline bool s2di_bounds_meet(s2di_bounds a, s2di_bounds b) {
    return a.low.x <= b.high.x && a.low.y <= b.high.y && b.low.x <= a.high.x && b.low.y <= a.high.y;
}

static inline bool s2di_bounds_hold(s2di_bounds outer, s2di_bounds inner) {
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && inner.high.x <= outer.high.x &&
           inner.high.y <= outer.high.y;
}

static inline s2di_bounds s2di_affine_bounds(const s2di_affine *t, s2di_bounds b) {
    s2di_bounds placed = S2DI_NO_BOUNDS;
    for (int i = 0; i < 4; i++)
        s2di_bounds_add(&placed,
                        s2di_affine_point(t, (s2di_point){(i & 1 ? b.high : b.low).x, (i & 2 ? b.high : b.low).y}));
    return placed;
}

#endif
