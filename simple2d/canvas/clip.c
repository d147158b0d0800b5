/* Clip rectangles and viewports. */
#include "canvas/mask.h"
#include "canvas/scope.h"
#include "context/batch.h"

/* Where a rectangle's corners land, and the pixels that it can reach. */
typedef struct {
    s2di_corners corners;
    s2di_box box;
    bool upright;
} outline;

/* The first pixel whose centre is at or after the edge. */
static int first_pixel(float edge) {
    return (int)ceilf(s2di_clamp(edge, -1, S2DI_MAX_TEXTURE_SIZE) - 0.5F);
}

static outline trace(const s2d_transform *t, s2d_rect rect) {
    const s2d_vec2 a = s2di_transform_point(t, (s2d_vec2){rect.x, rect.y});
    const s2d_vec2 b = s2di_transform_point(t, (s2d_vec2){rect.x + rect.w, rect.y});
    const s2d_vec2 c = s2di_transform_point(t, (s2d_vec2){rect.x + rect.w, rect.y + rect.h});
    const s2d_vec2 d = s2di_transform_point(t, (s2d_vec2){rect.x, rect.y + rect.h});
    const s2di_v4 diagonal = s2di_v4_set(a.x, a.y, c.x, c.y);
    const s2di_v4 cross = s2di_v4_set(b.x, b.y, d.x, d.y);
    float low[4];
    float high[4];
    s2di_v4_store(low, s2di_v4_min(diagonal, cross));
    s2di_v4_store(high, s2di_v4_max(diagonal, cross));
    const s2di_box box = {first_pixel(fminf(low[0], low[2])), first_pixel(fminf(low[1], low[3])),
                          first_pixel(fmaxf(high[0], high[2])), first_pixel(fmaxf(high[1], high[3]))};
    /* Quarter turns are upright too, though their cosine is not quite 0. */
    const float slant = fminf(fabsf(a.y - b.y) + fabsf(a.x - d.x), fabsf(a.x - b.x) + fabsf(a.y - d.y));
    return (outline){{diagonal, cross}, rect.w > 0 && rect.h > 0 ? box : (s2di_box){0}, !(slant > 1.0F / 256)};
}

static s2di_scope *open_scope(s2d_context *gc, const char *call, s2di_scope_kind kind, s2d_rect rect) {
    s2di_scope *scope = s2di_is_drawing(gc, call) ? s2di_open_scope(gc, call, kind) : NULL;
    if (!scope || s2di_rect_is_finite(rect))
        return scope;
    s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                "the rectangle (%g, %g, %g, %g) is not finite. Check for NaN.", (double)rect.x, (double)rect.y,
                (double)rect.w, (double)rect.h);
    return NULL;
}

static bool mask_with(s2d_context *gc, const char *call, s2di_corners corners) {
    if (!s2di_mask_open(gc, call))
        return false;
    s2di_mask_pass(gc, S2D_BLEND_NONE, NULL, corners, s2di_v4_splat(0));
    if (s2di_mask_engage(gc, call, S2D_MASK_INSIDE))
        return true;
    s2di_mask_close(gc);
    return false;
}

void s2d_push_clip(s2d_context *gc, s2d_rect rect) {
    s2di_scope *scope = open_scope(gc, __func__, S2DI_SCOPE_CLIP, rect);
    if (!scope)
        return;
    const outline shape = trace(&gc->placement.transform, rect);
    s2di_canvas canvas = gc->canvas;
    canvas.clip = s2di_box_intersect(canvas.clip, shape.box);
    s2di_set_canvas(gc, &canvas, S2D_FLUSH_CLIP);
    if (!shape.upright && !s2di_box_is_empty(canvas.clip)) {
        if (!mask_with(gc, __func__, shape.corners)) {
            s2di_set_canvas(gc, &scope->canvas, S2D_FLUSH_CLIP);
            return;
        }
        scope->close = s2di_mask_close;
    }
    s2di_confirm_scope(gc, scope);
}

void s2d_pop_clip(s2d_context *gc) {
    s2di_pop_scope(gc, __func__, S2DI_SCOPE_CLIP);
}

s2d_rect s2d_get_clip(const s2d_context *gc) {
    if (!gc || s2di_box_is_empty(gc->canvas.clip))
        return (s2d_rect){0, 0, 0, 0};
    const s2di_box clip = gc->canvas.clip;
    const s2d_transform *base = &gc->canvas.base;
    return (s2d_rect){((float)clip.x0 - base->tx) / base->a, ((float)clip.y0 - base->ty) / base->d,
                      (float)(clip.x1 - clip.x0) / base->a, (float)(clip.y1 - clip.y0) / base->d};
}

static s2di_box narrowed_clip(const s2d_context *gc, s2d_rect rect) {
    return s2di_box_intersect(gc->canvas.clip, trace(&gc->canvas.base, rect).box);
}

void s2di_enter_world(s2d_context *gc, s2di_affine to_viewport, const s2d_rect *window) {
    if (window) {
        s2di_canvas canvas = gc->canvas;
        canvas.clip = narrowed_clip(gc, *window);
        s2di_set_canvas(gc, &canvas, S2D_FLUSH_CLIP);
    }
    const s2di_affine exact = s2di_affine_multiply(s2di_affine_of(gc->canvas.base), to_viewport);
    const s2d_transform to_pixels = s2di_affine_rounded(&exact);
    s2di_set_placement(gc, &(s2di_placement){exact, to_pixels, to_pixels});
}

void s2d_push_viewport(s2d_context *gc, s2d_rect rect) {
    s2di_scope *scope = open_scope(gc, __func__, S2DI_SCOPE_VIEWPORT, rect);
    if (!scope)
        return;
    s2di_canvas canvas = gc->canvas;
    canvas.clip = narrowed_clip(gc, rect);
    canvas.base = s2di_transform_multiply(canvas.base, (s2d_transform){1, 0, 0, 1, rect.x, rect.y});
    canvas.size = (s2d_vec2){fmaxf(rect.w, 0), fmaxf(rect.h, 0)};
    s2di_set_canvas(gc, &canvas, S2D_FLUSH_CLIP);
    s2di_reset_placement(gc);
    s2di_confirm_scope(gc, scope);
}

void s2d_pop_viewport(s2d_context *gc) {
    s2di_pop_scope(gc, __func__, S2DI_SCOPE_VIEWPORT);
}
