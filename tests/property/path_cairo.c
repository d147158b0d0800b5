/* Random paths, tangled lines, the tiger and an icon theme, drawn here and by Cairo.
 *
 * Cairo draws several times larger and is averaged down, so that its own sampling hardly counts. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "art/art.h"
#include "support/harness.h"
#include "support/random.h"

/* A picture in white on black, for Cairo to draw. */
typedef struct {
    cairo_t *cairo;
    int size, finer;
} reference;

/* Out of 255. The mean is over the pixels that either covers in part. */
typedef struct {
    double mean;
    int worst;
} difference;

static reference begin_both(s2d_context *gc, int size, int finer, s2d_transform t) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, size * finer, size * finer);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_set_tolerance(cairo, 0.02);
    cairo_scale(cairo, finer, finer);
    cairo_transform(cairo, &(cairo_matrix_t){t.a, t.b, t.c, t.d, t.tx, t.ty});
    start_frame(gc, size, size);
    s2d_apply_transform(gc, t);
    return (reference){cairo, size, finer};
}

static void expect_close(s2d_context *gc, reference ref, difference allowed, const char *name, size_t number) {
    assert_int_equal(cairo_status(ref.cairo), CAIRO_STATUS_SUCCESS);
    cairo_surface_t *surface = cairo_get_target(ref.cairo);
    cairo_surface_flush(surface);
    const uint8_t *fine = cairo_image_surface_get_data(surface);
    const int stride = cairo_image_surface_get_stride(surface);
    s2d_image ours = take_picture(gc);
    s2d_image theirs = take_picture(gc);
    difference found = {0, 0};
    int edge_pixels = 20; /* so that a speck is not held to a mean */
    for (int i = 0; i < ref.size * ref.size; i++) {
        const uint8_t *corner = &fine[i / ref.size * ref.finer * stride + i % ref.size * ref.finer];
        int sum = ref.finer * ref.finer / 2;
        for (int y = 0; y < ref.finer; y++) {
            for (int x = 0; x < ref.finer; x++)
                sum += corner[y * stride + x];
        }
        const uint8_t level = (uint8_t)(sum / (ref.finer * ref.finer));
        const int error = abs(ours.pixels[i].r - level);
        theirs.pixels[i] = RGB(level, level, level);
        found = (difference){found.mean + error, error > found.worst ? error : found.worst};
        edge_pixels += error > 0 || level % 255 != 0;
    }
    if (found.mean / edge_pixels > allowed.mean || found.worst > allowed.worst) {
        printf("%s %zu at %d pixels: off by %.1f on average, and %d at worst\n", name, number, ref.size,
               found.mean / edge_pixels, found.worst);
        expect_same_picture(gc, &ours, &theirs, 0);
    }
    free_picture(&ours);
    free_picture(&theirs);
    cairo_destroy(ref.cairo);
}

/* On a coarse grid, edges often touch or coincide. */
static s2d_vec2 random_point(random_source *random, float grid) {
    const float x = roundf(random_between(random, -40, 40) / grid) * grid;
    return VEC2(x, roundf(random_between(random, -40, 40) / grid) * grid);
}

static void add_random_contour(s2d_context *gc, s2d_path path, cairo_t *cairo, random_source *random, float grid,
                               bool has_curves) {
    const s2d_vec2 start = random_point(random, grid);
    s2d_path_move_to(gc, path, start);
    cairo_move_to(cairo, start.x, start.y);
    for (int segments = 2 + random_below(random, 6); segments > 0; segments--) {
        s2d_vec2 p[3];
        for (int i = 0; i < 3; i++)
            p[i] = random_point(random, grid);
        const int kind = has_curves ? random_below(random, 4) : 3;
        if (kind == 0) {
            s2d_path_cubic_to(gc, path, p[0], p[1], p[2]);
            cairo_curve_to(cairo, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
        } else if (kind == 1) {
            const float radius = random_between(random, 1, 20);
            s2d_path_arc(gc, path, p[0], VEC2(radius, radius), p[1].x, p[1].y / 7 + 0.1F);
            (p[1].y / 7 + 0.1F > 0 ? cairo_arc : cairo_arc_negative)(cairo, p[0].x, p[0].y, radius, p[1].x,
                                                                     p[1].x + p[1].y / 7 + 0.1F);
        } else {
            s2d_path_line_to(gc, path, p[0]);
            cairo_line_to(cairo, p[0].x, p[0].y);
        }
    }
    if (random_below(random, 2)) {
        s2d_path_close(gc, path);
        cairo_close_path(cairo);
    }
}

static s2d_transform random_transform(random_source *random, bool is_even) {
    const float radians = random_below(random, 2) ? random_between(random, 0, 6) : 0;
    const float x = random_between(random, 0.2F, 1.5F);
    const float y = is_even ? x : random_between(random, 0.4F, 1.5F) * (random_below(random, 2) ? 1.0F : -1.0F);
    const float tx = random_between(random, 20, 44);
    return (s2d_transform){x * cosf(radians), x * sinf(radians), -y * sinf(radians), y * cosf(radians), tx, 64 - tx};
}

/* Wherever Cairo's picture leaves no doubt. */
static void expect_hits(s2d_context *gc, s2d_path path, s2d_fill_rule rule, reference ref, random_source *random) {
    cairo_surface_t *surface = cairo_get_target(ref.cairo);
    cairo_surface_flush(surface);
    for (int i = 0; i < 20; i++) {
        const int column = random_below(random, ref.size * ref.finer);
        const int row = random_below(random, ref.size * ref.finer);
        const int level = cairo_image_surface_get_data(surface)[row * cairo_image_surface_get_stride(surface) + column];
        s2di_point point = {column + 0.5, row + 0.5};
        cairo_device_to_user(ref.cairo, &point.x, &point.y);
        if (level % 255 == 0)
            assert_int_equal(s2d_path_contains(gc, path, rule, s2di_vec2_of(point)), level > 0);
    }
}

TEST(random_paths_of_several_contours_fill_as_cairo_does_under_both_rules) {
    const s2d_path path = s2d_path_create(gc);
    for (uint64_t seed = 0; seed < 600; seed++) {
        random_source random = {seed};
        const reference ref = begin_both(gc, 64, 4, random_transform(&random, false));
        const s2d_fill_rule rule = seed % 2 ? S2D_FILL_EVEN_ODD : S2D_FILL_NONZERO;
        s2d_path_clear(gc, path);
        for (int contours = 1 + random_below(&random, seed % 7 ? 4 : 30); contours > 0; contours--)
            add_random_contour(gc, path, ref.cairo, &random, seed % 3 ? 0.01F : 20, seed % 5 > 1);
        s2d_fill_path(gc, path, rule, &(s2d_paint){.color = WHITE});
        cairo_set_fill_rule(ref.cairo, seed % 2 ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
        cairo_fill(ref.cairo);
        expect_hits(gc, path, rule, ref, &random);
        expect_close(gc, ref, (difference){5, 36}, "fill", seed);
    }
}

static void stroke_with_cairo(cairo_t *cairo, const s2d_stroke *pen) {
    const double dashes[] = {pen->dashes[0], pen->dashes[1]};
    cairo_set_line_width(cairo, pen->width);
    cairo_set_line_join(cairo, (cairo_line_join_t)pen->join);
    cairo_set_line_cap(cairo, (cairo_line_cap_t)pen->cap);
    cairo_set_miter_limit(cairo, 4);
    cairo_set_dash(cairo, dashes, dashes[1] > 0 ? 2 : 0, pen->dash_offset);
    cairo_stroke(cairo);
}

TEST(random_paths_stroke_as_cairo_does) {
    const s2d_path path = s2d_path_create(gc);
    for (uint64_t seed = 0; seed < 400; seed++) {
        random_source random = {seed};
        /* Cairo joins a curve's cusps as corners, and under an uneven scale it limits miters as they are on screen. */
        const bool has_curves = seed % 2;
        s2d_stroke pen = {random_between(&random, 0.3F, seed % 3 ? 2 : 9), WHITE, S2D_JOIN_ROUND, .cap = S2D_CAP_ROUND};
        if (!has_curves) {
            pen.join = (s2d_join)random_below(&random, 3);
            pen.cap = (s2d_cap)random_below(&random, 3);
            pen.dashes[0] = random_between(&random, 3, 20);
            pen.dashes[1] = seed % 8 ? 0 : random_between(&random, 3, 20);
            pen.dash_offset = random_between(&random, 0, 30);
        }
        const reference ref = begin_both(gc, 64, 4, random_transform(&random, pen.join == S2D_JOIN_MITER));
        s2d_path_clear(gc, path);
        for (int contours = 1 + random_below(&random, 3); contours > 0; contours--)
            add_random_contour(gc, path, ref.cairo, &random, 0.01F, has_curves);
        s2d_stroke_path(gc, path, &pen, NULL);
        stroke_with_cairo(ref.cairo, &pen);
        expect_close(gc, ref, (difference){5, 40}, "stroke", seed);
    }
}

TEST(dense_walks_and_series_stroke_as_cairo_does) {
    enum { POINTS = 6000 };
    static s2d_vec2 points[POINTS];
    for (uint64_t seed = 0; seed < 9; seed++) {
        random_source random = {seed};
        const size_t count = seed < 6 ? POINTS : POINTS / 20;
        const reference ref = begin_both(gc, 64, 2, (s2d_transform){1, 0, 0, 1, 0, 0});
        s2d_vec2 at = {32, 32};
        for (size_t i = 0; i < count; i++) {
            const float x = (float)i * 70 / (float)count - 3;
            const float noise = random_between(&random, -1, 1);
            at = seed < 3 ? VEC2(at.x + random_between(&random, -0.7F, 0.7F), at.y + noise * 0.7F)
                          : VEC2(x, 32 + 15 * sinf(x / 6) + 12 * noise * noise * noise);
            points[i] = at;
            cairo_line_to(ref.cairo, at.x, at.y);
        }
        const s2d_stroke pen = {.width = 1, .color = WHITE, .join = (s2d_join)(seed % 3)};
        s2d_stroke_polyline(gc, points, count, &pen);
        stroke_with_cairo(ref.cairo, &pen);
        expect_close(gc, ref, (difference){8, 56}, "line", seed);
    }
}

TEST(jagged_lines_stroke_as_cairo_does_with_any_pen) {
    enum { POINTS = 90 };
    for (uint64_t seed = 0; seed < 84; seed++) {
        random_source random = {seed};
        const s2d_stroke pen = {random_between(&random, 1, seed % 4 ? 3 : 10),
                                WHITE,
                                (s2d_join)(seed % 3),
                                .cap = (s2d_cap)random_below(&random, 3),
                                .closed = seed % 5 == 0,
                                .dashes = {17, seed % 7 ? 0 : 9}};
        const reference ref = begin_both(gc, 64, 6, random_transform(&random, pen.join == S2D_JOIN_MITER));
        const float step = random_between(&random, 0.5F, seed % 2 ? 4 : 25);
        s2d_vec2 points[POINTS];
        s2d_vec2 at = {0, 0};
        for (size_t i = 0; i < POINTS; i++) {
            at.x += random_between(&random, -step, step) - at.x / 16;
            at.y += random_between(&random, -step, step) - at.y / 16;
            points[i] = at;
            cairo_line_to(ref.cairo, at.x, at.y);
        }
        if (pen.closed)
            cairo_close_path(ref.cairo);
        s2d_stroke_polyline(gc, points, POINTS, &pen);
        stroke_with_cairo(ref.cairo, &pen);
        expect_close(gc, ref, (difference){3, 20}, "jagged line", seed);
    }
}

/* The path is read from its text here. Each part is compared alone, so that none hides another. */
static void expect_art(s2d_context *gc, const char *file, int size, int finer, s2d_transform t, size_t step) {
    art drawing = load_art(file);
    const s2d_path path = s2d_path_create(gc);
    for (size_t i = 0; i < drawing.count; i += step) {
        art_path part = drawing.paths[i];
        const bool is_stroked = part.stroke.a > 0 && (i % 2 || part.fill.a == 0);
        part.fill = is_stroked ? CLEAR : WHITE;
        part.stroke = is_stroked ? WHITE : CLEAR;
        const reference ref = begin_both(gc, size, finer, t);
        s2d_path_clear(gc, path);
        assert_true(s2d_path_add_svg(gc, path, part.data));
        paint_with_simple2d(gc, path, &part);
        paint_with_cairo(ref.cairo, &(art){&part, 1});
        expect_close(gc, ref, (difference){8, 32}, file, i);
    }
    assert_true(drawing.count > 0);
    s2d_path_destroy(gc, path);
    free_art(&drawing);
}

TEST(the_tiger_is_cairos) {
    expect_art(gc, corpus_path("vector/tiger.svg"), 300, 2, (s2d_transform){0.7F, 0, 0, 0.7F, 120, 100}, 1);
}

static void expect_icon(const char *file, void *gc) {
    const int sizes[] = {16, 24, 128};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const float scale = (float)sizes[i] / 16;
        expect_art(gc, file, sizes[i], sizes[i] > 100 ? 2 : 6, (s2d_transform){scale, 0, 0, scale, 0, 0}, 1);
    }
}

TEST(every_symbolic_icon_is_cairos) {
    if (visit_icons(expect_icon, gc) == 0)
        skip();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(random_paths_of_several_contours_fill_as_cairo_does_under_both_rules),
        ENTRY(random_paths_stroke_as_cairo_does),
        ENTRY(dense_walks_and_series_stroke_as_cairo_does),
        ENTRY(jagged_lines_stroke_as_cairo_does_with_any_pen),
        ENTRY(the_tiger_is_cairos),
        ENTRY(every_symbolic_icon_is_cairos),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
