// Shapes that are one quad each. `kind` is the vertex's mode, counted from the first shape; `data` is its four uint16;
// `p` is its texcoord, which changes by `across` and `down` from one pixel to the next. A shape spans -1..1 in `p`.
// path/modes.h says what each kind keeps in `data`.
#ifndef S2D_BOXES
#define S2D_BOXES 1 // 0 for a batch whose shapes are all discs
#endif
#ifndef S2D_FIGURES
#define S2D_FIGURES 1 // 0 for a batch with no kind from S2D_SHAPE_TRIANGLE on
#endif
#define S2D_SHAPE_SHADOW 1
#define S2D_SHAPE_TRIANGLE 2
#define S2D_SHAPE_QUADRANGLE 3
#define S2D_SHAPE_PIE 4
#define S2D_SHAPE_ELLIPSE_OUTLINE 5
#define S2D_SHAPE_LINEAR_BOX 6
#define S2D_SHAPE_RADIAL_DISC 7

// Pixels to a unit of a value that has these derivatives.
float s2d_pixels_per_unit(float across, float down) {
    return inversesqrt(max(across * across + down * down, 1e-30));
}

// How much of a pixel is inside an edge, when its centre is `depth` pixels in.
vec4 s2d_inside_edge(vec4 depth) {
    return clamp(depth + 0.5, 0.0, 1.0);
}

vec4 s2d_soften(vec4 part, bool is_soft) {
    return is_soft ? part * part * (3.0 - 2.0 * part) : part;
}

float s2d_disc_coverage(vec2 p, vec2 across, vec2 down) {
    float square = dot(p, p) + 1e-12;
    return clamp((sqrt(square) - square) * s2d_pixels_per_unit(dot(p, across), dot(p, down)) + 0.5, 0.0, 1.0);
}

vec4 s2d_fractions(vec4 data) {
    return data * data * (1.0 / (65535.0 * 65535.0));
}

// A rounded box, less the hole within its outline. Both sides of each are filtered, so that thin ones fade. A shadow is
// the same box seen through a larger, softer pixel.
float s2d_box_coverage(bool is_shadow, vec4 fractions, vec2 p, vec2 across, vec2 down) {
    vec2 radii = max(fractions.xy, 1e-7);
    vec2 width = is_shadow ? vec2(1.0) : fractions.zw;
    vec2 pixels = is_shadow ? fractions.zw * fractions.zw * 16384.0
                            : vec2(s2d_pixels_per_unit(across.x, down.x), s2d_pixels_per_unit(across.y, down.y));
    vec2 place = abs(p);
    vec4 offsets = vec4(place, place) * pixels.xyxy, sides = vec4(pixels, -pixels);
    vec4 outer = s2d_soften(s2d_inside_edge(sides - offsets), is_shadow);
    vec4 inner = s2d_inside_edge(sides * (1.0 - width.xyxy) - offsets);
    vec2 boxes = vec2(outer.x - outer.z, inner.x - inner.z) * vec2(outer.y - outer.w, inner.y - inner.w);

    vec2 per_radius = radii.yx * (1.0 / (radii.x * radii.y));
    vec2 corner = (place - 1.0) * per_radius + 1.0;
    vec2 normal = sign(p) * corner * per_radius;
    float from_center = length(corner);
    float corner_pixels =
        is_shadow ? radii.x * pixels.x : from_center * s2d_pixels_per_unit(dot(normal, across), dot(normal, down));
    vec2 rims = vec2(1.0, 1.0 - width.x * per_radius.x);
    vec4 arcs = s2d_inside_edge(((rims - from_center) * corner_pixels).xyxy);
    if (min(corner.x, corner.y) > 0.0)
        boxes = min(boxes, vec2(s2d_soften(arcs, is_shadow).x, rims.y > 0.0 ? arcs.y : 1.0));
    return boxes.x - boxes.y;
}

#if S2D_FIGURES
// From -1 to 1.
vec4 s2d_signed(vec4 data) {
    return data * (1.0 / 32768.0) - 1.0;
}

// Where four values, each given with its derivatives, are all positive. What is outside two neighbours is taken off
// twice, so it is put back: the product if they are square to each other, and the most or the least if parallel.
float s2d_edges_coverage(vec4 values, vec4 across, vec4 down) {
    vec4 pixels = inversesqrt(max(across * across + down * down, 1e-30));
    vec4 outside = s2d_inside_edge(-values * pixels), next = outside.yzwx;
    vec4 cosines = (across * across.yzwx + down * down.yzwx) * pixels * pixels.yzwx;
    vec4 parallel = mix(max(outside + next - 1.0, 0.0), min(outside, next), greaterThan(cosines, vec4(0.0)));
    vec4 twice = mix(outside * next, parallel, cosines * cosines);
    return clamp(1.0 + dot(twice - outside, vec4(1.0)), 0.0, 1.0);
}

// A triangle is a quadrangle with a corner in the middle of a side. A pie has two edges, and if it is over half of a
// turn, it is all but its gap.
float s2d_straight_coverage(int kind, vec2 given, vec2 p, vec2 across, vec2 down) {
    bool is_pie = kind == S2D_SHAPE_PIE, is_gap = is_pie && given.x < 0.0;
    vec2 side = is_gap ? -given : given;
    vec2 far = kind == S2D_SHAPE_TRIANGLE ? vec2(0.5) : 2.0 * given + 2.0;
    vec4 by_x = is_pie ? vec4(side.y, 0.0, 0.0, side.y) : vec4(0.0, -far.y, far.y - 1.0, 1.0);
    vec4 by_y = is_pie ? vec4(side.x, 0.0, 0.0, -side.x) : vec4(1.0, far.x - 1.0, -far.x, 0.0);
    float inside = s2d_edges_coverage(by_x * p.x + by_y * p.y + vec4(0.0, is_pie ? vec2(1.0) : far.yx, 0.0),
                                      by_x * across.x + by_y * across.y, by_x * down.x + by_y * down.y);
    return is_gap ? 1.0 - inside : inside;
}

// A better guess at the normal of a hole's edge near `p`.
vec2 s2d_refine_normal(vec2 normal, vec2 width, vec2 p) {
    return normalize(p * max(1.0 - width.yx * width.yx * inversesqrt(dot(normal * width, normal * width)), 1e-3));
}

// The hole in an ellipse's outline, which is no ellipse: each tangent is the outer one moved in by the width. The first
// refinement overshoots, so it is taken half way. What error is left in the normal counts only by its square.
float s2d_hole_coverage(vec2 width, vec2 p, vec2 across, vec2 down) {
    vec2 place = p + vec2(p.x == 0.0 ? 1e-9 : 0.0, 0.0);
    vec2 normal = normalize(place * (1.0 - width.yx));
    normal = s2d_refine_normal(normalize(normal + s2d_refine_normal(normal, width, place)), width, place);
    float depth = 1.0 - length(normal * width) - dot(p, normal);
    return clamp(depth * s2d_pixels_per_unit(dot(normal, across), dot(normal, down)) + 0.5, 0.0, 1.0);
}

vec2 s2d_linear_box_radii(vec4 data) {
    float bits = data.w + 65536.0 * dot(mod(data.xyz, 4.0), vec3(1.0, 4.0, 16.0));
    vec2 roots = vec2(mod(bits, 2048.0), floor(bits / 2048.0)) / 2047.0;
    return roots * roots;
}

float s2d_figure_coverage(int kind, vec4 data, vec2 p, vec2 across, vec2 down) {
    vec4 fractions = s2d_fractions(data);
    vec2 radii = kind == S2D_SHAPE_LINEAR_BOX ? s2d_linear_box_radii(data) : vec2(1.0);
    vec4 box = kind < S2D_SHAPE_TRIANGLE ? fractions : vec4(radii, kind == S2D_SHAPE_PIE ? fractions.zw : vec2(1.0));
    bool is_polygon = kind == S2D_SHAPE_TRIANGLE || kind == S2D_SHAPE_QUADRANGLE;
    float coverage = is_polygon ? 1.0 : s2d_box_coverage(kind == S2D_SHAPE_SHADOW, box, p, across, down);
    if (is_polygon || kind == S2D_SHAPE_PIE)
        coverage *= s2d_straight_coverage(kind, s2d_signed(data).xy, p, across, down);
    if (kind == S2D_SHAPE_ELLIPSE_OUTLINE)
        coverage -= s2d_hole_coverage(max(fractions.zw, 1e-9), p, across, down);
    return coverage;
}

// A gradient box's place in its gradient is p times the first two of these, or their dot product, plus the rest.
vec4 s2d_gradient_terms(int kind, vec4 data) {
    return 4.0 * s2d_signed(kind == S2D_SHAPE_RADIAL_DISC ? data : data - mod(data, 4.0));
}
#endif

float s2d_smooth_coverage(int kind, vec4 data, vec2 p, vec2 across, vec2 down) {
#if S2D_FIGURES
    return s2d_figure_coverage(kind, data, p, across, down);
#elif S2D_BOXES
    return s2d_box_coverage(kind == S2D_SHAPE_SHADOW, s2d_fractions(data), p, across, down);
#else
    return s2d_disc_coverage(p, across, down);
#endif
}

// A hard edge is a smooth one seen through a tiny pixel, a little off the centre so that it is never a tie.
float s2d_shape_coverage(int kind, int detail, vec4 data, vec2 p, vec2 across, vec2 down) {
    bool is_hard = detail != 0 && kind == 0;
    float size = is_hard ? 1.0 / 256.0 : 1.0;
    float coverage = s2d_smooth_coverage(kind, data, is_hard ? p + (across + down) * size : p, across * size, down * size);
    return is_hard ? step(0.5, coverage) : coverage;
}

// The `uv` that an effect gets.
vec2 s2d_shape_uv(int kind, vec4 data, vec2 p) {
#if S2D_FIGURES && S2D_EFFECT
    vec4 sides = s2d_signed(data);
    if (kind == S2D_SHAPE_TRIANGLE)
        return sides.xy * p.x + sides.zw * p.y - min(min(sides.xy, sides.zw), 0.0);
#endif
    return p * 0.5 + 0.5;
}
