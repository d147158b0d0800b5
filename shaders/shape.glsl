// Shapes that are one quad each. `kind` is the vertex's mode, counted from the first shape; `detail` is its spare byte;
// `data` is its four uint16; `p` is its texcoord, which changes by `across` and `down` from one pixel to the next.

float s2d_shape_coverage(int kind, int detail, vec4 data, vec2 p, vec2 across, vec2 down) {
    return 1.0;
}

// Where the shape samples its texture, if it has one, and the `uv` that an effect gets.
vec2 s2d_shape_uv(int kind, int detail, vec4 data, vec2 p) {
    return p * 0.5 + 0.5;
}
