/* A quad for each strip of an outline's coverage. Their bytes stream through one page. */
#include "path/paint.h"

static const s2di_page_desc page_desc = {.size = 2048, .lane_width = S2DI_BAND_ROWS};

static void upload_strips(s2d_context *gc) {
    s2di_workspace *work = s2di_module_find(gc, S2DI_MODULE_SHAPES);
    s2di_page_upload(gc, &work->strip_page);
}

/* Draws the strip's columns from `x0` to `x1`. */
static bool draw_bytes(s2di_workspace *work, const s2di_paint *paint, const s2di_strip *strip, int x0, int x1,
                       s2di_v4 origin) {
    s2d_context *gc = work->gc;
    s2di_page *page = &work->strip_page;
    /* A level strip's one column is stretched along it. */
    const bool is_level = strip->kind == S2DI_STRIP_LEVEL;
    const int columns = is_level ? 1 : x1 - x0;
    const int rows = S2DI_MIN(S2DI_BAND_ROWS, work->scan.desc.height - strip->y);
    s2d_vec2 at;
    uint8_t *bytes = s2di_page_take(gc, page, columns, &at);
    if (!bytes && s2di_page_restart(gc, &work->job, page, &page_desc))
        bytes = s2di_page_take(gc, page, columns, &at);
    if (!bytes)
        return false;
    s2di_scan_read(&work->scan, strip, bytes, S2DI_BAND_ROWS, columns);
    const s2di_v4 extent =
        is_level ? s2di_v4_set(0, 0.5F, (float)rows, 0.5F) : s2di_v4_set(0, 0, (float)rows, (float)columns);
    const s2di_v4 texcoords =
        s2di_v4_mul(s2di_v4_add(s2di_v4_set(at.x, at.y, at.x, at.y), extent), s2di_v4_splat(1 / (float)page_desc.size));
    const s2di_v4 box = s2di_v4_set((float)x0, (float)strip->y, (float)x1, (float)(strip->y + rows));
    const bool is_drawn = s2di_paint_box(work, paint, s2di_v4_add(box, origin), page->texture, texcoords);
    s2di_before_next_draw(gc, upload_strips);
    return is_drawn;
}

/* With no slot for coverage, it goes into the alpha of a quad for each pixel. */
static bool draw_pixels(s2di_workspace *work, const s2di_paint *paint, const s2di_strip *strip, s2di_v4 origin) {
    s2di_paint faded = *paint;
    bool is_drawn = true;
    for (int x = strip->x0; is_drawn && x < strip->x1; x++) {
        uint8_t column[S2DI_BAND_ROWS];
        s2di_scan_read(&work->scan, strip, column, 0, 1);
        for (int row = 0; is_drawn && row < S2DI_BAND_ROWS; row++) {
            const float y = (float)(strip->y + row);
            const s2di_v4 box = s2di_v4_add(s2di_v4_set((float)x, y, (float)x + 1, y + 1), origin);
            faded.color.a = (uint8_t)((paint->color.a * column[row] + UINT8_MAX / 2) / UINT8_MAX);
            is_drawn = column[row] == 0 || s2di_paint_any_box(work, &faded, box, NULL, s2di_v4_splat(0));
        }
    }
    return is_drawn;
}

/* The pixels that it touches, within the clip. */
static s2di_box visible_pixels(const s2d_context *gc, s2di_bounds bounds) {
    const s2di_bounds clip = s2di_bounds_of_box(s2di_clip_of(gc));
    if (!s2di_bounds_meet(bounds, clip))
        return (s2di_box){0};
    /* The clip is not negative, so these round down. */
    const s2di_point high = {S2DI_MIN(bounds.high.x, clip.high.x), S2DI_MIN(bounds.high.y, clip.high.y)};
    return (s2di_box){(int)S2DI_MAX(bounds.low.x, clip.low.x), (int)S2DI_MAX(bounds.low.y, clip.low.y),
                      (int)high.x + ((int)high.x < high.x), (int)high.y + ((int)high.y < high.y)};
}

static bool describe_scan(const s2di_workspace *work, s2di_bounds bounds, s2di_rule rule, s2di_scan_desc *desc) {
    const s2di_box pixels = visible_pixels(work->gc, bounds);
    *desc = (s2di_scan_desc){{pixels.x0, pixels.y0},     pixels.x1 - pixels.x0, pixels.y1 - pixels.y0, 1, rule,
                             !s2di_antialiases(work->gc)};
    return !s2di_box_is_empty(pixels) && !work->job.has_failed;
}

static void draw_scan(s2di_workspace *work, const s2di_paint *paint) {
    const s2di_scan_desc *desc = &work->scan.desc;
    const s2di_v4 origin = s2di_twice(desc->corner);
    bool is_drawn = true;
    for (s2di_strip strip; is_drawn && s2di_scan_next(&work->scan, &strip);) {
        if (strip.kind == S2DI_STRIP_SOLID) {
            const s2di_v4 box =
                s2di_v4_set((float)strip.x0, (float)strip.y, (float)strip.x1, (float)(strip.y + S2DI_BAND_ROWS));
            is_drawn = s2di_paint_box(work, paint, s2di_v4_add(box, origin), NULL, s2di_v4_splat(0));
            continue;
        }
        if (s2di_paint_takes_last_slot(work->gc, paint)) {
            is_drawn = draw_pixels(work, paint, &strip, origin);
            continue;
        }
        const int widest = strip.kind == S2DI_STRIP_LEVEL ? desc->width : S2DI_MOST_PAGE_ROWS;
        for (int x = strip.x0; is_drawn && x < strip.x1; x += widest)
            is_drawn = draw_bytes(work, paint, &strip, x, S2DI_MIN(x + widest, strip.x1), origin);
    }
}

void s2di_draw_strips(s2di_workspace *work, const s2di_outline *outline, s2di_rule rule, const s2di_paint *paint) {
    s2di_scan_desc desc;
    if (describe_scan(work, outline->bounds, rule, &desc) && s2di_scan_begin(&work->scan, outline, &desc))
        draw_scan(work, paint);
}

void s2di_draw_stamps(s2di_workspace *work, const s2di_outline *line, const s2di_pen *pen, s2di_bounds bounds,
                      const s2di_paint *paint) {
    s2di_scan_desc desc;
    if (describe_scan(work, bounds, S2DI_RULE_NONZERO, &desc) && s2di_scan_begin_stamps(&work->scan, line, pen, &desc))
        draw_scan(work, paint);
}
