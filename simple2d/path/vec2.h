/* Arithmetic on points and directions. */
#ifndef S2DI_PATH_VEC2_H
#define S2DI_PATH_VEC2_H

#include "base/maths.h"

/* For a value that is not negative. lroundf is a library call. */
static inline int s2di_nearest_int(float value) {
    const float raised = value + 0.5F;
    return (int)raised;
}

static inline s2d_vec2 s2di_add(s2d_vec2 a, s2d_vec2 b) {
    return (s2d_vec2){a.x + b.x, a.y + b.y};
}

static inline s2d_vec2 s2di_sub(s2d_vec2 a, s2d_vec2 b) {
    return (s2d_vec2){a.x - b.x, a.y - b.y};
}

static inline s2d_vec2 s2di_times(s2d_vec2 v, float factor) {
    return (s2d_vec2){v.x * factor, v.y * factor};
}

/* `amount` times `direction` away from `from`. */
static inline s2d_vec2 s2di_step(s2d_vec2 from, s2d_vec2 direction, float amount) {
    return s2di_add(from, s2di_times(direction, amount));
}

static inline float s2di_dot(s2d_vec2 a, s2d_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/* Positive when `b` is clockwise of `a` on screen. */
static inline float s2di_cross(s2d_vec2 a, s2d_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn clockwise: to the right of one who walks along `v`. */
static inline s2d_vec2 s2di_right_of(s2d_vec2 v) {
    return (s2d_vec2){-v.y, v.x};
}

/* `right` to the right of `point`, for one who faces `direction`. */
static inline s2d_vec2 s2di_beside(s2d_vec2 point, s2d_vec2 direction, float right) {
    return s2di_step(point, s2di_right_of(direction), right);
}

/* Of a triangle, and positive if it goes clockwise on screen. */
static inline double s2di_doubled_area(s2d_vec2 a, s2d_vec2 b, s2d_vec2 c) {
    return ((double)b.x - (double)a.x) * ((double)c.y - (double)a.y) -
           ((double)b.y - (double)a.y) * ((double)c.x - (double)a.x);
}

/* Infinite if its square does not fit a float. */
static inline float s2di_length(s2d_vec2 v) {
    return sqrtf(s2di_dot(v, v));
}

#endif
