/* Any bytes as the arguments of any shape call. It may be refused, but a translucent one never covers a pixel twice. */
#include <stdlib.h>
#include <string.h>

#include <simple2d/simple2d.h>

#include "fuzz/target.h"
#include "support/shape_calls.h"

enum { SIZE = 64, MAX_POINTS = 256, ALPHA = 100 };

typedef struct {
    const uint8_t *bytes;
    size_t count;
} reader;

static uint8_t read_byte(reader *input) {
    if (input->count == 0)
        return 0;
    input->count--;
    return *input->bytes++;
}

/* Most bytes are multiples of a quarter, which tie often. The last few lead into finer values, and any float. */
static float read_float(reader *input) {
    const uint8_t first = read_byte(input);
    if (first < 252)
        return (float)first / 4;
    uint8_t bits[4];
    for (size_t i = 0; i < sizeof bits; i++)
        bits[i] = read_byte(input);
    float value = (float)bits[0] - 96 + (float)bits[1] / 256 + (float)bits[2] / 65536;
    if (first == 255)
        memcpy(&value, bits, sizeof value);
    return value;
}

static s2d_vec2 read_point(reader *input) {
    const float x = read_float(input);
    return (s2d_vec2){x, read_float(input)};
}

static s2d_stroke read_stroke(reader *input, s2d_color color) {
    const uint8_t style = read_byte(input);
    s2d_stroke stroke = {
        .color = color, .join = (s2d_join)(style % 3), .cap = (s2d_cap)(style / 3 % 3), .closed = style & 64};
    stroke.width = read_float(input);
    stroke.miter_limit = read_float(input);
    stroke.dash_offset = read_float(input);
    for (int i = 0; i < 4 && style & 128; i++)
        stroke.dashes[i] = read_float(input);
    return stroke;
}

static void read_transform(reader *input, s2d_context *gc) {
    const s2d_vec2 scale = read_point(input);
    s2d_translate(gc, SIZE / 2.0F, SIZE / 2.0F);
    s2d_rotate(gc, read_float(input));
    s2d_scale(gc, scale.x, scale.y);
    s2d_translate(gc, -SIZE / 2.0F, -SIZE / 2.0F);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    static s2d_context *gc;
    if (!gc)
        gc = s2d_context_create_headless(&(s2d_context_desc){.on_error = ignore_error});
    s2d_begin_frame(gc, SIZE, SIZE, 1);
    s2d_clear(gc, S2D_BLACK);

    reader input = {bytes, count};
    const shape_call call = (shape_call)(read_byte(&input) % SHAPE_CALL_COUNT);
    const uint8_t flags = read_byte(&input);
    if (flags & 1)
        read_transform(&input, gc);
    const s2d_color color = {255, 255, 255, flags & 2 ? 255 : ALPHA};
    const s2d_color colors[] = {color, color, color, color};
    const s2d_stroke stroke = read_stroke(&input, color);
    s2d_vec2 points[MAX_POINTS] = {{0, 0}};
    shape args = {.width = stroke.width, .points = points, .stroke = &stroke, .colors = colors};
    while (input.count > 0 && args.count < MAX_POINTS)
        points[args.count++] = read_point(&input);
    args.hole_count = args.count * (flags >> 4) / 16;
    args.rect = (s2d_rect){points[0].x, points[0].y, points[2].x, points[2].y};
    args.center = points[0];
    args.radii = points[1];
    args.start = points[2].x;
    args.sweep = points[2].y;
    s2d_gradient gradient = s2d_linear_gradient(points[3], points[4], color, S2D_TRANSPARENT);
    gradient.kind = flags & 4 ? S2D_GRADIENT_RADIAL : S2D_GRADIENT_LINEAR;
    args.gradient = &gradient;
    draw_shape(gc, call, &args);

    s2d_color pixels[SIZE * SIZE];
    const s2d_error_code code = s2d_take_error(gc).code;
    if ((code != S2D_OK && code != S2D_ERROR_ARGUMENT && code != S2D_ERROR_LIMIT) ||
        !s2d_read_pixels(gc, 0, 0, SIZE, SIZE, pixels))
        abort();
    for (int i = 0; i < SIZE * SIZE; i++) {
        if (pixels[i].r > color.a + 1)
            abort();
    }
    s2d_end_frame(gc);
    return 0;
}
