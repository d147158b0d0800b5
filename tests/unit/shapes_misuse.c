/* Every shape call with bad values, at the wrong moment and without memory. */
#include <float.h>
#include <math.h>
#include <string.h>

#include "support/harness.h"
#include "support/ledger.h"
#include "support/shape_calls.h"

/* Arguments that every call takes, and that stay within the frame's top 48 rows. */
typedef struct {
    shape args;
    s2d_vec2 points[7];
    s2d_stroke stroke;
    s2d_gradient gradient;
    s2d_color colors[4];
} sample;

static void make_sample(sample *out) {
    *out = (sample){.points = {{8, 8}, {40, 10}, {42, 40}, {24, 30}, {8, 40}, {18, 22}, {14, 16}},
                    .stroke = {.width = 3, .color = RGBA(255, 0, 0, 200), .dashes = {9, 2}},
                    .gradient = s2d_radial_gradient(VEC2(24, 24), 16, RED, GREEN),
                    .colors = {RED, GREEN, BLUE, WHITE}};
    out->args = (shape){RECT(8, 8, 30, 30), {24, 24},       {12, 8},    3, 1, 2, out->points, COUNT(out->points), 0,
                        &out->stroke,       &out->gradient, out->colors};
}

typedef struct {
    size_t offset; /* of a float in `sample` */
    unsigned used_by;
    bool can_be_negative;
} field;

static const field fields[] = {
    {offsetof(sample, args.rect.x), USES_RECT, true},
    {offsetof(sample, args.rect.h), USES_RECT, true},
    {offsetof(sample, args.center.y), USES_CENTER, true},
    {offsetof(sample, args.radii.x), USES_RADIUS, false},
    {offsetof(sample, args.radii.y), USES_RADII, false},
    {offsetof(sample, args.width), USES_WIDTH, false},
    {offsetof(sample, args.start), USES_ANGLE, true},
    {offsetof(sample, args.sweep), USES_SWEEP, true},
    {offsetof(sample, points[0].x), USES_POINTS, true},
    {offsetof(sample, points[1].y), USES_POINTS, true},
    {offsetof(sample, stroke.width), USES_STROKE, false},
    {offsetof(sample, stroke.miter_limit), USES_STROKE, false},
    {offsetof(sample, stroke.dashes[0]), USES_STROKE, false},
    {offsetof(sample, stroke.dashes[7]), USES_STROKE, false},
    {offsetof(sample, stroke.dash_offset), USES_STROKE, true},
    {offsetof(sample, gradient.from.x), USES_GRADIENT, true},
    {offsetof(sample, gradient.to.y), USES_GRADIENT, true},
    {offsetof(sample, gradient.stops[0].offset), USES_GRADIENT, false},
};

/* The call is refused by name and leaves no mark, and the draws around it are whole. */
static void expect_refusal(s2d_context *gc, shape_call call, const shape *args, s2d_error_code code) {
    s2d_clear(gc, BLACK);
    s2d_fill_rounded_rect(gc, RECT(0, 56, 8, 8), 0, BLUE);
    draw_shape(gc, call, args);
    s2d_fill_rect(gc, RECT(8, 56, 8, 8), BLUE);
    expect_error(gc, code, describe_shape_call(call).name);
    expect_area(gc, 0, 0, 64, 56, BLACK, 0);
    expect_area(gc, 0, 56, 16, 8, BLUE, 0);
}

static void expect_survival(s2d_context *gc, shape_call call, const shape *args) {
    draw_shape(gc, call, args);
    const s2d_error_code code = s2d_take_error(gc).code;
    assert_true(code == S2D_OK || code == S2D_ERROR_ARGUMENT || code == S2D_ERROR_LIMIT);
    s2d_fill_rect(gc, RECT(0, 56, 16, 8), BLUE);
    expect_area(gc, 0, 56, 16, 8, BLUE, 0);
}

TEST(bad_values_are_refused_and_extreme_ones_survived) {
    const float values[] = {NAN, INFINITY, -INFINITY, -5, 0, FLT_TRUE_MIN, 1e-20F, 1e6F, 1e12F, 1e30F, FLT_MAX};
    for (shape_call call = 0; call < SHAPE_CALL_COUNT; call++) {
        for (size_t f = 0; f < COUNT(fields); f++) {
            for (size_t v = 0; v < COUNT(values) && (describe_shape_call(call).uses & fields[f].used_by); v++) {
                sample given;
                make_sample(&given);
                memcpy((char *)&given + fields[f].offset, &values[v], sizeof(float));
                if (!isfinite(values[v]) || (values[v] < 0 && !fields[f].can_be_negative))
                    expect_refusal(gc, call, &given.args, S2D_ERROR_ARGUMENT);
                else
                    expect_survival(gc, call, &given.args);
            }
        }
    }
}

TEST(extreme_transforms_are_survived) {
    const s2d_vec2 scales[] = {{0, 0}, {1, 0}, {1e-30F, 1e-30F}, {1e-6F, 1e6F}, {1e7F, 1e7F}, {1e30F, -1e30F}};
    sample given;
    make_sample(&given);
    for (shape_call call = 0; call < SHAPE_CALL_COUNT; call++) {
        for (size_t i = 0; i < COUNT(scales); i++) {
            s2d_push_transform(gc);
            s2d_scale(gc, scales[i].x, scales[i].y);
            s2d_translate(gc, -24, -24);
            draw_shape(gc, call, &given.args);
            s2d_pop_transform(gc);
            expect_survival(gc, call, &given.args);
        }
    }
}

static void expect_refusal_by(s2d_context *gc, unsigned users, const shape *args, s2d_error_code code) {
    for (shape_call call = 0; call < SHAPE_CALL_COUNT; call++) {
        if (describe_shape_call(call).uses & users)
            expect_refusal(gc, call, args, code);
    }
}

TEST(bad_pointers_counts_and_enums_are_refused) {
    sample given;
#define EXPECT_REFUSAL_AFTER(change, users, code)                                                                      \
    (make_sample(&given), given.change, expect_refusal_by(gc, users, &given.args, code))
    EXPECT_REFUSAL_AFTER(args.points = NULL, USES_ARRAY, S2D_ERROR_ARGUMENT);
    EXPECT_REFUSAL_AFTER(args.stroke = NULL, USES_STROKE, S2D_ERROR_ARGUMENT);
    EXPECT_REFUSAL_AFTER(args.gradient = NULL, USES_GRADIENT, S2D_ERROR_ARGUMENT);
    EXPECT_REFUSAL_AFTER(args.colors = NULL, USES_COLORS, S2D_ERROR_ARGUMENT);
    EXPECT_REFUSAL_AFTER(args.count = SIZE_MAX, USES_COUNT, S2D_ERROR_LIMIT);
    EXPECT_REFUSAL_AFTER(stroke.join = (s2d_join)3, USES_STROKE, S2D_ERROR_ARGUMENT);
    EXPECT_REFUSAL_AFTER(stroke.cap = (s2d_cap)-1, USES_STROKE, S2D_ERROR_ARGUMENT);
    EXPECT_REFUSAL_AFTER(gradient.kind = (s2d_gradient_kind)3, USES_GRADIENT, S2D_ERROR_ARGUMENT);
    EXPECT_REFUSAL_AFTER(gradient.spread = (s2d_spread)3, USES_GRADIENT, S2D_ERROR_ARGUMENT);
    EXPECT_REFUSAL_AFTER(gradient.stop_count = 0, USES_GRADIENT, S2D_ERROR_ARGUMENT);
    EXPECT_REFUSAL_AFTER(gradient.stop_count = 17, USES_GRADIENT, S2D_ERROR_ARGUMENT);
    EXPECT_REFUSAL_AFTER(gradient.stop_count = 3, USES_GRADIENT, S2D_ERROR_ARGUMENT); /* the third is out of order */

    make_sample(&given);
    given.args.count = 5;
    expect_refusal(gc, FILL_BEZIER, &given.args, S2D_ERROR_ARGUMENT);
    expect_refusal(gc, STROKE_BEZIER, &given.args, S2D_ERROR_ARGUMENT);
    s2d_fill_polygon_with_holes(gc, NULL, 1, RED);
    expect_error(gc, S2D_ERROR_ARGUMENT, "contours is NULL");
}

TEST(many_dashes_of_a_very_wide_pen_end_quickly) {
    s2d_stroke stroke = {.width = 1e14F, .color = WHITE, .cap = S2D_CAP_ROUND, .dashes = {1, 1}};
    s2d_stroke_polyline(gc, (const s2d_vec2[]){{0, 0}, {1e6F, 0}}, 2, &stroke);
    expect_no_error(gc);
    expect_area(gc, 0, 0, 64, 64, WHITE, 0);

    stroke.dashes[1] = 1e8F;
    s2d_clear(gc, BLACK);
    s2d_stroke_polyline(gc, (const s2d_vec2[]){{0, 0}, {1e11F, 0}}, 2, &stroke);
    expect_area(gc, 0, 0, 64, 64, WHITE, 0);
    s2d_stroke_polyline(gc, (const s2d_vec2[]){{0, 0}, {1e13F, 0}}, 2, &(s2d_stroke){1e14F, .dashes = {1, 1}});
    expect_error(gc, S2D_ERROR_LIMIT, "dashes");

    start_frame(gc, 64, 2000);
    stroke = (s2d_stroke){.width = 1e6F, .color = WHITE, .dashes = {1, 1}};
    s2d_stroke_polyline(gc, (const s2d_vec2[]){{0, 0}, {1e6F, 0}}, 2, &stroke);
    expect_area(gc, 62, 0, 1, 2000, WHITE, 0);
    expect_area(gc, 63, 0, 1, 2000, BLACK, 0);
}

TEST(empty_shapes_draw_nothing) {
    sample given;
    make_sample(&given);
    given.args.rect.w = given.args.width = given.stroke.width = 0;
    given.args.radii = VEC2(0, 0);
    given.args.count = 0;
    given.points[1] = given.points[2] = given.points[0];
    for (shape_call call = 0; call < SHAPE_CALL_COUNT; call++)
        draw_shape(gc, call, &given.args);
    expect_area(gc, 0, 0, 64, 64, BLACK, 0);
}

TEST(the_wrong_moment_is_refused) {
    sample given;
    make_sample(&given);
    for (shape_call call = 0; call < SHAPE_CALL_COUNT; call++) {
        draw_shape(NULL, call, &given.args);
        start_frame(gc, 64, 64);
        s2d_set_program(gc, s2d_geometry_program(gc));
        draw_shape(gc, call, &given.args);
        expect_error(gc, S2D_ERROR_STATE, describe_shape_call(call).name);
        expect_area(gc, 0, 0, 64, 64, BLACK, 0);
        s2d_end_frame(gc);
        draw_shape(gc, call, &given.args);
        expect_error(gc, S2D_ERROR_STATE, describe_shape_call(call).name);
    }
}

/* Between them they use every array of the tessellator. */
static void draw_each_kind(s2d_context *gc) {
    static const shape_call calls[] = {FILL_POLYGON, OUTLINE_ELLIPSE, STROKE_ELLIPSE, STROKE_BEZIER,
                                       FILL_CIRCLE_GRADIENT};
    sample given;
    make_sample(&given);
    for (size_t i = 0; i < COUNT(calls); i++)
        draw_shape(gc, calls[i], &given.args);
    s2d_fill_polygon(gc, (const s2d_vec2[]){{0, 0}, {60, 60}, {60, 0}, {0, 60}}, 4, BLUE);
    s2d_vec2 tangle[100];
    for (size_t i = 0; i < COUNT(tangle); i++)
        tangle[i] = VEC2((float)(20 + i * 7 % 11), (float)(20 + i * 5 % 13));
    s2d_stroke_polyline(gc, tangle, COUNT(tangle), &(s2d_stroke){.width = 2, .color = GREEN});
}

static s2d_image picture_of_each_kind(s2d_context *gc) {
    start_frame(gc, 64, 64);
    draw_each_kind(gc);
    return take_picture(gc);
}

TEST(any_allocation_may_fail_and_a_steady_frame_needs_none) {
    s2d_image expected = picture_of_each_kind(gc);
    size_t failing = 1;
    for (bool has_failed = true; has_failed; failing++) {
        memory_ledger memory = {0};
        s2d_context *tight = open_context(&(s2d_context_desc){.allocator = ledger_allocator(&memory)});
        start_frame(tight, 64, 64);
        memory.failing_request = memory.requests + failing;
        draw_each_kind(tight);
        has_failed = memory.requests >= memory.failing_request;
        expect_error(tight, has_failed ? S2D_ERROR_MEMORY : S2D_OK, "");
        memory.failing_request = 0;

        s2d_image recovered = picture_of_each_kind(tight);
        expect_same_picture(tight, &recovered, &expected, 0);
        free_picture(&recovered);
        const size_t requests = memory.requests;
        draw_each_kind(tight);
        s2d_end_frame(tight);
        assert_int_equal(memory.requests, requests);
        close_context(tight);
        assert_int_equal(memory.live_bytes, 0);
    }
    assert_true(failing > 17); /* the arrays of the workspace */
    free_picture(&expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(bad_values_are_refused_and_extreme_ones_survived),
        ENTRY(extreme_transforms_are_survived),
        ENTRY(bad_pointers_counts_and_enums_are_refused),
        ENTRY(many_dashes_of_a_very_wide_pen_end_quickly),
        ENTRY(empty_shapes_draw_nothing),
        ENTRY(the_wrong_moment_is_refused),
        ENTRY(any_allocation_may_fail_and_a_steady_frame_needs_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
