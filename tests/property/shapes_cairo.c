/* Random shapes, under random transforms, drawn here and by Cairo.
 *
 * Cairo draws four times larger and is averaged down, so that its own sampling hardly counts. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <cairo.h>

#include "support/harness.h"
#include "support/random.h"
#include "support/shape_calls.h"

#define TURN 6.283185307179586

enum { SIZE = 96, FINER = 4, SHAPES_PER_CALL = 60, MAX_POINTS = 22 };

/* The errors allowed, out of 255. Means are over the pixels along a shape's edge. Strays come from edges of one shape
 * that cross within a pixel, so a shape that is one quad has none. */
enum { CALL_MEAN = 6, SHAPE_MEAN = 20, ONE_QUAD_PIXEL = 32, PATH_PIXEL = 80, PATH_STRAYS = 8 };

typedef struct {
    shape_call call;
    shape args;
    s2d_vec2 points[MAX_POINTS];
    s2d_stroke stroke;
    s2d_color colors[4];
    s2d_vec2 offset, scale;
    float rotation;
} scene;

static void scatter_star(random_source *random, s2d_vec2 *points, size_t count, float nearest, float farthest) {
    const float direction = random_below(random, 2) ? 1.0F : -1.0F;
    for (size_t i = 0; i < count; i++) {
        const float angle = direction * (float)TURN * ((float)i + random_between(random, 0, 0.7F)) / (float)count;
        const float radius = random_between(random, nearest, farthest);
        points[i] = VEC2(radius * cosf(angle), radius * sinf(angle));
    }
}

static void choose_points(random_source *random, scene *out) {
    const bool is_curve = out->call == FILL_BEZIER || out->call == STROKE_BEZIER;
    size_t count = (size_t)(is_curve ? 4 + 3 * random_below(random, 2) : 3 + random_below(random, 10));
    if (out->call == FILL_POLYGON_WITH_HOLES) {
        out->args.hole_count = (size_t)random_below(random, 6) + 3;
        scatter_star(random, out->points, count, 14, 34);
        scatter_star(random, out->points + count, out->args.hole_count, 3, 15);
        count += out->args.hole_count;
    } else if (random_below(random, 3) > 0) {
        scatter_star(random, out->points, count, 8, 34);
    } else {
        for (size_t i = 0; i < count; i++) {
            out->points[i].x = random_between(random, -32, 32);
            out->points[i].y = random_between(random, -32, 32);
        }
    }
    out->args.points = out->points;
    out->args.count = count;
}

static void choose_stroke(random_source *random, scene *out) {
    s2d_stroke *stroke = &out->stroke;
    stroke->width = out->args.width;
    stroke->color = out->colors[0];
    stroke->join = (s2d_join)random_below(random, 3);
    stroke->cap = (s2d_cap)random_below(random, 3);
    stroke->closed = out->call == STROKE_POLYLINE && random_below(random, 2);
    stroke->miter_limit = random_between(random, 1, 8);
    const bool is_straight = out->call == STROKE_POLYLINE || out->call == STROKE_TRIANGLE;
    if (is_straight && random_below(random, 3) == 0) {
        for (int i = 0; i < 4; i++)
            stroke->dashes[i] = random_between(random, 3, 20);
        stroke->dash_offset = random_between(random, 0, 30);
    }
    /* Within a curve, Cairo uses the stroke's join at a cusp, and its caps fan out at a tight end. */
    if (out->call == STROKE_BEZIER || out->call == STROKE_QUADRATIC) {
        stroke->join = S2D_JOIN_ROUND;
        stroke->cap = S2D_CAP_ROUND;
    }
    out->args.stroke = stroke;
}

static void choose_scene(random_source *random, shape_call call, scene *out) {
    *out = (scene){.call = call, .scale = {1, 1}};
    out->colors[0] = RGBA(255, 255, 255, random_below(random, 2) ? 255 : 160);
    out->args.colors = out->colors;
    out->args.rect.w = random_between(random, 4, 50);
    out->args.rect.h = random_between(random, 4, 50);
    out->args.rect.x = -out->args.rect.w / 2;
    out->args.rect.y = -out->args.rect.h / 2;
    out->args.radii.x = random_between(random, 6, 28);
    out->args.radii.y = random_between(random, 6, 28);
    out->args.width = random_below(random, 4) ? random_between(random, 1, 9) : random_between(random, 0.2F, 1);
    out->args.start = random_between(random, -7, 7);
    out->args.sweep = random_between(random, -6, 6);
    choose_points(random, out);
    choose_stroke(random, out);
    out->offset.x = random_between(random, 40, 56);
    out->offset.y = random_between(random, 40, 56);
    /* An upright rectangle is not smooth, on purpose. */
    out->rotation = call == FILL_RECT || random_below(random, 2) ? random_between(random, 0.1F, 1.4F) : 0;
    out->scale.x = random_between(random, 0.6F, 1.6F);
    out->scale.y = random_below(random, 3) ? out->scale.x : random_between(random, 0.6F, 1.6F);
    /* Under an uneven scale, Cairo holds miters to their limit as they are on screen, and not in the user's units. */
    if (out->scale.x != out->scale.y)
        out->stroke.miter_limit = 1000;
    out->scale.x *= random_below(random, 4) ? 1.0F : -1.0F;
}

static void trace_points(cairo_t *cairo, const s2d_vec2 *points, size_t count, bool is_closed) {
    cairo_new_sub_path(cairo);
    for (size_t i = 0; i < count; i++)
        cairo_line_to(cairo, points[i].x, points[i].y);
    if (is_closed)
        cairo_close_path(cairo);
}

static void trace_curves(cairo_t *cairo, const s2d_vec2 *p, size_t count) {
    cairo_move_to(cairo, p[0].x, p[0].y);
    for (size_t i = 1; i < count; i += 3)
        cairo_curve_to(cairo, p[i].x, p[i].y, p[i + 1].x, p[i + 1].y, p[i + 2].x, p[i + 2].y);
}

static void trace_ellipse(cairo_t *cairo, double x_radius, double y_radius) {
    if (x_radius <= 0 || y_radius <= 0)
        return;
    cairo_save(cairo);
    cairo_scale(cairo, x_radius, y_radius);
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, 0, 0, 1, 0, TURN);
    cairo_close_path(cairo);
    cairo_restore(cairo);
}

/* The rectangle is centred on the origin. */
static void trace_box(cairo_t *cairo, s2d_rect rect, double radius, double inset) {
    const double x = rect.w / 2 - inset;
    const double y = rect.h / 2 - inset;
    radius = fmax(fmin(radius - inset, fmin(x, y)), 0);
    if (x <= 0 || y <= 0)
        return;
    cairo_new_sub_path(cairo);
    for (int i = 0; i < 4; i++)
        cairo_arc(cairo, (i == 0 || i == 3 ? 1 : -1) * (x - radius), (i < 2 ? 1 : -1) * (y - radius), radius,
                  i * TURN / 4, (i + 1) * TURN / 4);
    cairo_close_path(cairo);
}

static void trace_arc(cairo_t *cairo, const shape *args, bool is_pie) {
    if (is_pie)
        cairo_move_to(cairo, 0, 0);
    (args->sweep > 0 ? cairo_arc : cairo_arc_negative)(cairo, 0, 0, args->radii.x, args->start,
                                                       args->start + args->sweep);
    if (is_pie)
        cairo_close_path(cairo);
}

static void trace_shape(cairo_t *cairo, const scene *given) {
    const shape *args = &given->args;
    const s2d_vec2 *p = args->points;
    const shape_call call = given->call;
    const unsigned uses = describe_shape_call(call).uses;
    const double radius = uses & USES_RADIUS ? args->radii.x : 0;
    if (uses & USES_RECT) {
        cairo_rotate(cairo, uses & USES_ANGLE ? args->start : 0);
        trace_box(cairo, args->rect, radius, 0);
        if (uses & USES_WIDTH)
            trace_box(cairo, args->rect, radius, args->width);
    } else if (uses & USES_SWEEP) {
        trace_arc(cairo, args, call != STROKE_ARC);
    } else if (call == FILL_RING || call == OUTLINE_CIRCLE) {
        const double other = call == FILL_RING ? args->radii.y : radius - args->width;
        trace_ellipse(cairo, radius, radius);
        trace_ellipse(cairo, other, other);
    } else if (uses & USES_CENTER) {
        trace_ellipse(cairo, radius, uses & USES_RADII ? args->radii.y : radius);
    } else if (call == FILL_BEZIER || call == STROKE_BEZIER) {
        trace_curves(cairo, p, args->count);
    } else if (call == STROKE_QUADRATIC) {
        const s2d_vec2 cubic[] = {p[0],
                                  {(p[0].x + 2 * p[1].x) / 3, (p[0].y + 2 * p[1].y) / 3},
                                  {(p[2].x + 2 * p[1].x) / 3, (p[2].y + 2 * p[1].y) / 3},
                                  p[2]};
        trace_curves(cairo, cubic, 4);
    } else if (uses & USES_COUNT) {
        trace_points(cairo, p, args->count - args->hole_count, args->stroke->closed);
        trace_points(cairo, p + args->count - args->hole_count, args->hole_count, false);
    } else {
        trace_points(cairo, p, call == DRAW_LINE ? 2 : 3, call != DRAW_LINE);
    }
}

static void set_pen(cairo_t *cairo, const s2d_stroke *stroke) {
    static const cairo_line_join_t joins[] = {CAIRO_LINE_JOIN_MITER, CAIRO_LINE_JOIN_ROUND, CAIRO_LINE_JOIN_BEVEL};
    static const cairo_line_cap_t caps[] = {CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE};
    const double dashes[] = {stroke->dashes[0], stroke->dashes[1], stroke->dashes[2], stroke->dashes[3]};
    cairo_set_line_width(cairo, stroke->width);
    cairo_set_line_join(cairo, joins[stroke->join]);
    cairo_set_line_cap(cairo, caps[stroke->cap]);
    cairo_set_miter_limit(cairo, stroke->miter_limit);
    cairo_set_dash(cairo, dashes, dashes[0] > 0 ? 4 : 0, stroke->dash_offset);
}

static void paint_shape(cairo_t *cairo, const scene *given) {
    const shape_call call = given->call;
    if (describe_shape_call(call).uses & USES_STROKE) {
        set_pen(cairo, &given->stroke);
        cairo_stroke(cairo);
    } else if (call == DRAW_LINE) {
        cairo_set_line_width(cairo, given->args.width);
        cairo_stroke(cairo);
    } else if (call == OUTLINE_ELLIPSE) {
        cairo_clip_preserve(cairo);
        cairo_set_line_width(cairo, 2 * given->args.width);
        cairo_stroke(cairo);
    } else {
        const bool is_wound = call == FILL_POLYGON || call == FILL_BEZIER;
        cairo_set_fill_rule(cairo, is_wound ? CAIRO_FILL_RULE_WINDING : CAIRO_FILL_RULE_EVEN_ODD);
        cairo_fill(cairo);
    }
}

static void draw_with_cairo(const scene *given, s2d_color *out) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, SIZE * FINER, SIZE * FINER);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_tolerance(cairo, 0.02);
    cairo_scale(cairo, FINER, FINER);
    cairo_translate(cairo, given->offset.x, given->offset.y);
    cairo_rotate(cairo, given->rotation);
    cairo_scale(cairo, given->scale.x, given->scale.y);
    trace_shape(cairo, given);
    paint_shape(cairo, given);
    assert_int_equal(cairo_status(cairo), CAIRO_STATUS_SUCCESS);
    cairo_surface_flush(surface);
    const uint8_t *fine = cairo_image_surface_get_data(surface);
    const int stride = cairo_image_surface_get_stride(surface);
    for (int i = 0; i < SIZE * SIZE; i++) {
        int sum = 0;
        for (int k = 0; k < FINER * FINER; k++)
            sum += fine[(i / SIZE * FINER + k / FINER) * stride + i % SIZE * FINER + k % FINER];
        const uint8_t level = (uint8_t)lround(sum * given->colors[0].a / (255.0 * FINER * FINER));
        out[i] = RGB(level, level, level);
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}

static s2d_image draw_with_simple2d(s2d_context *gc, const scene *given) {
    start_frame(gc, SIZE, SIZE);
    s2d_translate(gc, given->offset.x, given->offset.y);
    s2d_rotate(gc, given->rotation);
    s2d_scale(gc, given->scale.x, given->scale.y);
    draw_shape(gc, given->call, &given->args);
    return take_picture(gc);
}

/* Returns the mean error. */
static double expect_close(s2d_context *gc, const scene *given, uint64_t seed) {
    s2d_color reference[SIZE * SIZE];
    draw_with_cairo(given, reference);
    s2d_image picture = draw_with_simple2d(gc, given);
    const bool is_one_quad = given->call < FILL_TRIANGLE;
    const int full = given->colors[0].a;
    int edge_pixels = 0;
    int strays = 0;
    int blended_twice = 0;
    double mean = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        const int error = abs(picture.pixels[i].r - reference[i].r);
        mean += error;
        strays += error > (is_one_quad ? ONE_QUAD_PIXEL : PATH_PIXEL);
        blended_twice += picture.pixels[i].r > full + 1;
        edge_pixels += reference[i].r > 0 && reference[i].r < full;
    }
    mean /= edge_pixels > 0 ? edge_pixels : 1;
    if (mean > SHAPE_MEAN || strays > (is_one_quad ? 0 : PATH_STRAYS) || blended_twice > 0) {
        printf("%s, seed %d: off by %.1f on average, with %d strays and %d pixels blended twice\n",
               describe_shape_call(given->call).name, (int)seed, mean, strays, blended_twice);
        expect_same_picture(gc, &picture, &((s2d_image){.width = SIZE, .height = SIZE, .pixels = reference}), 0);
    }
    free_picture(&picture);
    return mean;
}

TEST(random_shapes_match_cairo) {
    for (shape_call call = FILL_RECT; call <= STROKE_PIE; call++) {
        if (call == DRAW_SHADOW)
            continue;
        double mean = 0;
        for (uint64_t seed = 0; seed < SHAPES_PER_CALL; seed++) {
            random_source random = {(uint64_t)call << 32 | seed};
            scene given;
            choose_scene(&random, call, &given);
            mean += expect_close(gc, &given, seed) / SHAPES_PER_CALL;
        }
        if (mean > CALL_MEAN)
            fail_msg("%s is off by %.1f on average", describe_shape_call(call).name, mean);
    }
}

TEST(random_triangles_and_quadrangles_match_cairo) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        random_source random = {seed};
        scene given;
        choose_scene(&random, FILL_POLYGON, &given);
        given.args.count = 3 + seed % 2;
        scatter_star(&random, given.points, given.args.count, 3, seed % 3 ? 34 : 6);
        expect_close(gc, &given, seed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {ENTRY(random_shapes_match_cairo),
                                       ENTRY(random_triangles_and_quadrangles_match_cairo)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
