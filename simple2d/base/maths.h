/* Scalars, affine transforms and pixel boxes. */
#ifndef S2DI_MATHS_H
#define S2DI_MATHS_H

#include <math.h>

#include <simple2d/types.h>

#define S2DI_PI 3.14159265358979323846f
#define S2DI_MIN(a, b) ((a) < (b) ? (a) : (b))
#define S2DI_MAX(a, b) ((a) > (b) ? (a) : (b))
#define S2DI_IDENTITY ((s2d_transform){1, 0, 0, 1, 0, 0})

/* NaN gives `low`. */
static inline float s2di_clamp(float value, float low, float high) {
    return value > low ? S2DI_MIN(value, high) : low;
}

/* Finite, and not negative. */
static inline bool s2di_is_size(float value) {
    return value >= 0 && value < INFINITY;
}

static inline bool s2di_vec2_is_finite(s2d_vec2 v) {
    return isfinite(v.x) && isfinite(v.y);
}

static inline bool s2di_rect_is_finite(s2d_rect r) {
    return isfinite(r.x + r.w) && isfinite(r.y + r.h);
}

static inline bool s2di_transform_is_finite(s2d_transform t) {
    return isfinite((t.a + t.b) + (t.c + t.d) + (t.tx + t.ty));
}

static inline bool s2di_transform_equals(const s2d_transform *s, const s2d_transform *t) {
    return s->a == t->a && s->b == t->b && s->c == t->c && s->d == t->d && s->tx == t->tx && s->ty == t->ty;
}

static inline s2d_vec2 s2di_transform_point(const s2d_transform *t, s2d_vec2 p) {
    return (s2d_vec2){t->a * p.x + t->c * p.y + t->tx, t->b * p.x + t->d * p.y + t->ty};
}

/* `inner` first, then `outer`. */
static inline s2d_transform s2di_transform_multiply(s2d_transform outer, s2d_transform inner) {
    const s2d_vec2 origin = s2di_transform_point(&outer, (s2d_vec2){inner.tx, inner.ty});
    return (s2d_transform){outer.a * inner.a + outer.c * inner.b,
                           outer.b * inner.a + outer.d * inner.b,
                           outer.a * inner.c + outer.c * inner.d,
                           outer.b * inner.c + outer.d * inner.d,
                           origin.x,
                           origin.y};
}

/* Not finite if `t` collapses the plane. */
static inline s2d_transform s2di_transform_invert(s2d_transform t) {
    const float scale = 1 / (t.a * t.d - t.b * t.c);
    return (s2d_transform){t.d * scale,
                           -t.b * scale,
                           -t.c * scale,
                           t.a * scale,
                           (t.c * t.ty - t.d * t.tx) * scale,
                           (t.b * t.tx - t.a * t.ty) * scale};
}

/* The longer of the two axes that a unit square gets. */
static inline float s2di_transform_scale(const s2d_transform *t) {
    const float x = t->a * t->a + t->b * t->b;
    const float y = t->c * t->c + t->d * t->d;
    return sqrtf(S2DI_MAX(x, y));
}

/* Whole pixels from (x0, y0) up to, and without, (x1, y1). */
typedef struct {
    int x0, y0, x1, y1;
} s2di_box;

static inline bool s2di_box_is_empty(s2di_box box) {
    return box.x1 <= box.x0 || box.y1 <= box.y0;
}

/* Its sides are never negative. */
static inline s2di_box s2di_box_intersect(s2di_box a, s2di_box b) {
    const s2di_box both = {S2DI_MAX(a.x0, b.x0), S2DI_MAX(a.y0, b.y0), S2DI_MIN(a.x1, b.x1), S2DI_MIN(a.y1, b.y1)};
    return s2di_box_is_empty(both) ? (s2di_box){0} : both;
}

static inline s2di_box s2di_box_union(s2di_box a, s2di_box b) {
    if (s2di_box_is_empty(a) || s2di_box_is_empty(b))
        return s2di_box_is_empty(a) ? b : a;
    return (s2di_box){S2DI_MIN(a.x0, b.x0), S2DI_MIN(a.y0, b.y0), S2DI_MAX(a.x1, b.x1), S2DI_MAX(a.y1, b.y1)};
}

static inline s2di_box s2di_box_widen(s2di_box box, int margin) {
    return (s2di_box){box.x0 - margin, box.y0 - margin, box.x1 + margin, box.y1 + margin};
}

/* For one whose sides are not negative. */
static inline size_t s2di_box_area(s2di_box box) {
    return (size_t)(box.x1 - box.x0) * (size_t)(box.y1 - box.y0);
}

static inline bool s2di_box_equals(s2di_box a, s2di_box b) {
    return a.x0 == b.x0 && a.y0 == b.y0 && a.x1 == b.x1 && a.y1 == b.y1;
}

#endif
