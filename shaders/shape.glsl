// Shapes that are one quad each. `kind` is the vertex's mode, counted from the first shape; `data` is its four uint16;
// `p` is its texcoord, which changes by `across` and `down` from one pixel to the next. A shape spans -1..1 in `p`.
// draw/shapes/frame.h says what each kind keeps in `data`.
#ifndef S2D_BOXES
#define S2D_BOXES 1 // 0 for a batch whose shapes are all discs
#endif
#define S2D_SHAPE_SHADOW 1
#define S2D_SHAPE_RADIAL 2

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

// A rounded box, less the hole within its outline. Both sides of each are filtered, so that thin ones fade. A shadow is
// the same box seen through a larger, softer pixel.
float s2d_box_coverage(bool is_shadow, vec4 data, vec2 p, vec2 across, vec2 down) {
    vec4 fractions = data * data * (1.0 / (65535.0 * 65535.0));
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

float s2d_shape_coverage(int kind, int detail, vec4 data, vec2 p, vec2 across, vec2 down) {
#if S2D_BOXES
    return kind == S2D_SHAPE_RADIAL ? 1.0 : s2d_box_coverage(kind == S2D_SHAPE_SHADOW, data, p, across, down);
#else
    return s2d_disc_coverage(p, across, down);
#endif
}

// Where the shape samples its texture, if it has one, and the `uv` that an effect gets.
vec2 s2d_shape_uv(int kind, int detail, vec4 data, vec2 p) {
    return kind == S2D_SHAPE_RADIAL ? vec2(length(p), 0.0) + data.xy / 32768.0 : p * 0.5 + 0.5;
}
