/* A transform and a clip, ready for the vector code: placing points in device pixels, and culling boxes. */
#ifndef S2DI_VIEW_H
#define S2DI_VIEW_H

#include "base/maths.h"
#include "base/simd.h"

/* Pairs repeat: (x, y, x, y). */
typedef struct {
    s2di_v4 diagonal, skew, offset;    /* (a, d), (c, b) and (tx, ty) */
    s2di_v4 clip_near, clip_far;       /* its top left and bottom right corners */
    s2di_v4 clip_sum, clip_difference; /* the far corner plus, and less, the near one */
    bool skewed;                       /* b or c is not 0 */
    bool distant;                      /* the offset is so large that floats place a point roughly */
    bool is_under_effect;              /* so sprites grow (sprite/grown.h) */
    float padding;
} s2di_view;

S2DI_INLINE void s2di_view_set_transform(s2di_view *view, s2d_transform t) {
    view->diagonal = s2di_v4_set(t.a, t.d, t.a, t.d);
    view->skew = s2di_v4_set(t.c, t.b, t.c, t.b);
    view->offset = s2di_v4_set(t.tx, t.ty, t.tx, t.ty);
    view->skewed = t.b != 0 || t.c != 0;
    view->distant = fabsf(t.tx) + fabsf(t.ty) > 65536;
}

static inline void s2di_view_set_clip(s2di_view *view, s2di_box clip) {
    view->clip_near = s2di_v4_set((float)clip.x0, (float)clip.y0, (float)clip.x0, (float)clip.y0);
    view->clip_far = s2di_v4_set((float)clip.x1, (float)clip.y1, (float)clip.x1, (float)clip.y1);
    view->clip_sum = s2di_v4_add(view->clip_far, view->clip_near);
    view->clip_difference = s2di_v4_sub(view->clip_far, view->clip_near);
    if (s2di_box_is_empty(clip)) {
        view->clip_near = view->clip_far = s2di_v4_splat(INFINITY);
        view->clip_difference = s2di_v4_splat(-INFINITY);
    }
}

static inline void s2di_view_cull_nothing(s2di_view *view) {
    view->clip_near = s2di_v4_splat(-INFINITY);
    view->clip_far = view->clip_difference = s2di_v4_splat(INFINITY);
    view->clip_sum = s2di_v4_splat(0);
}

/* From (x, y, w, h) to (x0, y0, x1, y1). */
S2DI_INLINE s2di_v4 s2di_edges_of(s2di_v4 rect) {
    return s2di_v4_add(rect, S2DI_V4_SHUFFLE(s2di_v4_splat(0), rect, 0, 1, 0, 1));
}

/* Where a box went: `diagonal` holds its top left and bottom right corners, and `cross` its top right and bottom left.
 */
typedef struct {
    s2di_v4 diagonal, cross;
} s2di_corners;

/* `box` is (x0, y0, x1, y1). */
S2DI_INLINE s2di_corners s2di_upright_corners(s2di_v4 box) {
    return (s2di_corners){box, S2DI_V4_SWIZZLE(box, 2, 1, 0, 3)};
}

/* Two points to device pixels, when the view is not skewed. */
S2DI_INLINE s2di_v4 s2di_place_upright(const s2di_view *view, s2di_v4 points) {
    return s2di_v4_mul_add(points, view->diagonal, view->offset);
}

/* Two points to device pixels. */
S2DI_INLINE s2di_v4 s2di_place(const s2di_view *view, s2di_v4 points) {
    return s2di_v4_mul_add(S2DI_V4_SWIZZLE(points, 1, 0, 3, 2), view->skew, s2di_place_upright(view, points));
}

S2DI_INLINE s2di_corners s2di_place_box(const s2di_view *view, s2di_v4 box) {
    return (s2di_corners){s2di_place(view, box), s2di_place(view, S2DI_V4_SWIZZLE(box, 2, 1, 0, 3))};
}

typedef enum { S2DI_VISIBLE, S2DI_HIDDEN, S2DI_NOT_FINITE } s2di_visibility;

/* For a box in device pixels, given as twice its centre and its full size, both as repeated pairs. */
S2DI_INLINE s2di_visibility s2di_cull_extent(const s2di_view *view, s2di_v4 doubled_center, s2di_v4 size) {
    const s2di_v4 distance = s2di_v4_abs(s2di_v4_sub(doubled_center, view->clip_sum));
    const s2di_v4 reach = s2di_v4_add(size, view->clip_difference);
    if (s2di_v4_less(distance, reach) == S2DI_ALL_LANES)
        return S2DI_VISIBLE;
    const s2di_v4 gap = s2di_v4_sub(distance, reach);
    return s2di_v4_equal(gap, gap) == S2DI_ALL_LANES ? S2DI_HIDDEN : S2DI_NOT_FINITE;
}

/* Whether two points in device pixels are both inside the clip. */
S2DI_INLINE bool s2di_clip_holds(const s2di_view *view, s2di_v4 points) {
    return s2di_v4_signs(s2di_v4_and(s2di_v4_where_less(view->clip_near, points),
                                     s2di_v4_where_less(points, view->clip_far))) == S2DI_ALL_LANES;
}

/* For two opposite corners in device pixels, in either order. The usual answers take no arithmetic: a long chain of
 * steps before the branch would limit how many sprites the processor can overlap. */
S2DI_INLINE s2di_visibility s2di_cull_box(const s2di_view *view, s2di_v4 box) {
    if (S2DI_LIKELY(s2di_clip_holds(view, box)))
        return S2DI_VISIBLE;
    const s2di_v4 offset = s2di_v4_sub(box, view->clip_sum);
    const s2di_v4 zero_if_finite = s2di_v4_sub(offset, offset);
    if (s2di_v4_equal(zero_if_finite, zero_if_finite) != S2DI_ALL_LANES)
        return S2DI_NOT_FINITE;
    const unsigned covers_both_axes = 0xFAC8; /* a bit for each mask that has an x lane and a y lane */
    return covers_both_axes >> s2di_v4_less(view->clip_near, box) &
                   covers_both_axes >> s2di_v4_less(box, view->clip_far) & 1
               ? S2DI_VISIBLE
               : S2DI_HIDDEN;
}

/* For a parallelogram in device pixels, which counts as `margin` wider and taller. */
S2DI_INLINE s2di_visibility s2di_cull_corners(const s2di_view *view, s2di_corners at, s2di_v4 margin) {
    if (s2di_clip_holds(view, at.diagonal))
        return S2DI_VISIBLE;
    const s2di_v4 opposite = S2DI_V4_SWIZZLE(at.diagonal, 2, 3, 0, 1);
    const s2di_v4 size = s2di_v4_max(s2di_v4_abs(s2di_v4_sub(at.diagonal, opposite)),
                                     s2di_v4_abs(s2di_v4_sub(at.cross, S2DI_V4_SWIZZLE(at.cross, 2, 3, 0, 1))));
    return s2di_cull_extent(view, s2di_v4_add(at.diagonal, opposite), s2di_v4_add(size, margin));
}

/* `box` is (x0, y0, x1, y1), in the current units. */
S2DI_INLINE s2di_visibility s2di_place_and_cull(const s2di_view *view, s2di_v4 box, s2di_corners *at) {
    if (S2DI_UNLIKELY(view->skewed)) {
        *at = s2di_place_box(view, box);
        return s2di_cull_corners(view, *at, s2di_v4_splat(0));
    }
    *at = s2di_upright_corners(s2di_place_upright(view, box));
    return s2di_cull_box(view, at->diagonal);
}

#endif
