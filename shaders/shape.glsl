// Shapes that are one quad each. `kind` is the vertex's mode, counted from the first shape; `data` is its four uint16;
// `p` is its texcoord, which changes by `across` and `down` from one pixel to the next. A shape spans -1..1 in `p`.
// draw/shapes/frame.h says what each kind keeps in `data`.
#define S2D_SHAPE_DISC 0
#define S2D_SHAPE_BOX 1
#define S2D_SHAPE_SHADOW 2
#define S2D_SHAPE_RADIAL 3

// Pixels to a unit of a value that has these derivatives.
float s2d_pixels_per_unit(float across, float down) {
    return inversesqrt(max(across * across + down * down, 1e-30));
}

// How much of a pixel is inside an edge, when its centre is `depth` pixels in. `softness` is 1 for a blur.
vec4 s2d_inside_edge(vec4 depth, float softness) {
    vec4 part = clamp(depth + 0.5, 0.0, 1.0);
    return mix(part, part * part * (3.0 - 2.0 * part), softness);
}

float s2d_disc_coverage(vec2 p, vec2 across, vec2 down) {
    float square = dot(p, p) + 1e-12;
    return clamp((sqrt(square) - square) * s2d_pixels_per_unit(dot(p, across), dot(p, down)) + 0.5, 0.0, 1.0);
}

// A rounded box, less the hole within its outline. Both sides of each are filtered, so that thin ones fade.
float s2d_box_coverage(int kind, vec4 data, vec2 p, vec2 across, vec2 down) {
    vec4 fractions = data * data * (1.0 / (65535.0 * 65535.0));
    vec2 radii = max(fractions.xy, 1e-7), width = fractions.zw;
    float softness = 0.0;
    if (kind == S2D_SHAPE_SHADOW) {
        // A blur is a larger, softer pixel.
        vec2 blur = width / max(1.0 - width, 1e-5);
        across = vec2(blur.x, 0.0);
        down = vec2(0.0, blur.y);
        width = vec2(1.0);
        softness = 1.0;
    }
    vec4 pixels = vec2(s2d_pixels_per_unit(across.x, down.x), s2d_pixels_per_unit(across.y, down.y)).xyxy;
    vec4 reach = vec4(1.0, 1.0, 1.0 - width), place = abs(p).xyxy;
    vec4 sides =
        s2d_inside_edge((reach - place) * pixels, softness) - s2d_inside_edge((-reach - place) * pixels, softness);
    vec2 boxes = sides.xz * sides.yw;

    vec2 per_radius = 1.0 / radii;
    vec2 corner = (place.xy - 1.0) * per_radius + 1.0;
    vec2 normal = sign(p) * corner * per_radius;
    float from_center = length(corner);
    float corner_pixels = from_center * s2d_pixels_per_unit(dot(normal, across), dot(normal, down));
    vec2 rims = vec2(1.0, 1.0 - width.x * per_radius.x);
    vec2 arcs = s2d_inside_edge(((rims - from_center) * corner_pixels).xyxy, softness).xy;
    if (min(corner.x, corner.y) > 0.0)
        boxes = min(boxes, vec2(arcs.x, rims.y > 0.0 ? arcs.y : 1.0));
    return boxes.x - boxes.y;
}

float s2d_shape_coverage(int kind, int detail, vec4 data, vec2 p, vec2 across, vec2 down) {
    if (kind == S2D_SHAPE_DISC)
        return s2d_disc_coverage(p, across, down);
    return kind == S2D_SHAPE_RADIAL ? 1.0 : s2d_box_coverage(kind, data, p, across, down);
}

// Where the shape samples its texture, if it has one, and the `uv` that an effect gets.
vec2 s2d_shape_uv(int kind, int detail, vec4 data, vec2 p) {
    return kind == S2D_SHAPE_RADIAL ? vec2(length(p), 0.0) + data.xy / 32768.0 : p * 0.5 + 0.5;
}
