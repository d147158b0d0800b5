/* Checks a stroke, and picks the way to draw it. */
#include "shape/stroke.h"

#include <simple2d/color.h>
#include <simple2d/state.h>

static bool check_stroke(s2d_context *gc, const char *call, const s2d_stroke *stroke) {
    if (!S2DI_REQUIRE(s2di_env_of(gc), call, stroke) || !s2di_check_length(gc, call, "width", stroke->width) ||
        !s2di_check_length(gc, call, "miter_limit", stroke->miter_limit))
        return false;
    if ((unsigned)stroke->join > S2D_JOIN_BEVEL || (unsigned)stroke->cap > S2D_CAP_SQUARE)
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                         "join is %d and cap is %d. Use an S2D_JOIN_ value and an S2D_CAP_ value.", (int)stroke->join,
                         (int)stroke->cap);
    for (int i = 0; i < S2D_MAX_DASHES; i++) {
        if (!s2di_check_length(gc, call, "a dash", stroke->dashes[i]))
            return false;
    }
    return isfinite(stroke->dash_offset) ||
           S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call, "dash_offset is %g. Pass a finite value.",
                     (double)stroke->dash_offset);
}

s2di_workspace *s2di_begin_stroke(s2d_context *gc, const char *call, const s2d_stroke *stroke) {
    s2di_workspace *work = s2di_begin_shape(gc, call);
    if (!work || !check_stroke(gc, call, stroke))
        return NULL;
    if (!(stroke->width * work->scale < S2DI_FARTHEST)) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call, "width is %g. Pass one that stays within %g pixels.",
                    (double)stroke->width, (double)S2DI_FARTHEST);
        return NULL;
    }
    work->to_path = (s2d_transform){work->scale, 0, 0, work->scale, 0, 0};
    work->end_step = 0.25F; /* so that caps and joins face the way that a curve does */
    return work;
}

static s2di_pen make_pen(s2di_workspace *work, const s2d_stroke *stroke) {
    const float default_miter_limit = 4;
    const float limit = stroke->miter_limit > 0 ? stroke->miter_limit : default_miter_limit;
    const s2d_transform *t = s2di_transform_of(work->gc);
    const float scale = work->scale;
    const s2d_transform to_device = {t->a / scale, t->b / scale, t->c / scale, t->d / scale, t->tx, t->ty};
    /* Its larger stretch is 1, so its determinant is its smaller. */
    const float padding = 0.5F / fabsf(to_device.a * to_device.d - to_device.b * to_device.c);
    const float half_width = stroke->width * scale / 2;
    return (s2di_pen){.work = work,
                      .path = &work->path,
                      .to_device = to_device,
                      .half_width = half_width,
                      .padding = padding,
                      .reach = half_width + padding,
                      .sharpest_miter = sqrtf(s2di_clamp(limit * limit - 1, 0, S2DI_SHARPEST_TURN)),
                      .join = stroke->join,
                      .cap = stroke->cap,
                      .color = stroke->color};
}

static bool is_in_view(const s2di_pen *pen) {
    const s2di_workspace *work = pen->work;
    const s2d_vec2 center = s2di_transform_point(&pen->to_device, s2di_times(s2di_add(work->low, work->high), 0.5F));
    const float radius = s2di_length(s2di_sub(work->high, work->low)) / 2;
    return s2di_is_in_view(work->gc, center, center, radius + pen->reach * (2 + pen->sharpest_miter));
}

/* Points the pen at the dashes. Those too fine to tell apart become a fainter solid line. */
static bool apply_dashes(s2di_pen *pen, const s2d_stroke *stroke) {
    const float finest_period = 0.5F;
    const float caps = stroke->cap == S2D_CAP_BUTT ? 0 : stroke->width;
    float period = 0;
    float gaps = 0;
    float open_gaps = 0;
    for (int i = 0; i < S2D_MAX_DASHES; i += 2) {
        period += stroke->dashes[i] + stroke->dashes[i + 1];
        gaps += stroke->dashes[i + 1];
        open_gaps += S2DI_MAX(stroke->dashes[i + 1] - caps, 0);
    }
    if (gaps == 0)
        return true;
    if (period * pen->work->scale < finest_period) {
        pen->color = s2d_color_fade(pen->color, 1 - open_gaps / period);
        return true;
    }
    pen->path = &pen->work->dashed;
    return s2di_dash_path(pen->work, stroke);
}

/* Whether drawing a place twice looks the same as drawing it once. */
static bool hides_overlaps(const s2di_pen *pen) {
    const s2d_context *gc = pen->work->gc;
    return pen->color.a == UINT8_MAX && s2di_blend_mode_of(gc) == S2D_BLEND_ALPHA && s2di_uses_sprite_program(gc);
}

static bool suits_quads(const s2di_pen *pen) {
    const float most_padding = 4; /* under a more uneven scale, the quads would be mostly that */
    float longest = pen->reach;
    for (size_t i = 0; i < pen->path->nodes.count; i++)
        longest = S2DI_MAX(longest, pen->path->nodes.items[i].length);
    return pen->padding <= most_padding && s2di_suits_triangles(pen->work, longest);
}

static void find_overhangs(const s2di_pen *pen) {
    s2di_path *path = pen->path;
    s2di_node *nodes = path->nodes.items;
    for (size_t i = 0; i < path->nodes.count; i++) {
        const float turn = fabsf(nodes[i].turn);
        nodes[i].overhang =
            pen->half_width * (s2di_join_at(pen, &nodes[i]) == S2D_JOIN_MITER ? turn : S2DI_MIN(turn, 1));
    }
    for (size_t i = 0; i < path->chains.count; i++) {
        const s2di_chain *chain = &path->chains.items[i];
        if (!chain->is_closed && pen->cap != S2D_CAP_BUTT)
            nodes[chain->first].overhang = nodes[chain->first + chain->count - 1].overhang = pen->half_width;
    }
}

static s2di_outcome check_quads(const s2di_pen *pen) {
    s2di_path *path = pen->path;
    if (!suits_quads(pen)) {
        s2di_find_room(path, pen->half_width);
        return S2DI_DECLINED;
    }
    const bool has_room = s2di_find_room(path, pen->reach);
    if (hides_overlaps(pen))
        return S2DI_ACCEPTED;
    if (!has_room)
        return S2DI_DECLINED;
    find_overhangs(pen);
    return s2di_check_overlap(pen->work, path, pen->half_width);
}

void s2di_stroke_path(s2di_workspace *work, const s2d_stroke *stroke, bool is_closed) {
    if (!s2di_end_chain(work, is_closed) || work->path.chains.count == 0 || stroke->width * work->scale < S2DI_THINNEST)
        return;
    s2di_pen pen = make_pen(work, stroke);
    if (!(pen.padding < 1 / S2DI_THINNEST) || !is_in_view(&pen))
        return;
    s2di_measure_path(&work->path);
    if (!apply_dashes(&pen, stroke) || pen.path->chains.count == 0)
        return;
    const s2di_outcome outcome = check_quads(&pen);
    if (outcome == S2DI_ACCEPTED)
        s2di_stroke_with_quads(&pen);
    else if (outcome == S2DI_DECLINED)
        s2di_stroke_with_outline(&pen);
}
