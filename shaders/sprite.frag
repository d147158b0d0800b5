#version 330 core
#extension GL_GOOGLE_include_directive : require
// The sprite program: a texel from one of 16 samplers, times the tint, times a shape's coverage.

#include "sprite_inputs.glsl"

out vec4 frag_color;

void main() {
    s2d_read_inputs();
#if S2D_UNTEXTURED
    vec4 texel = vec4(1.0);
#else
    vec4 texel = s2d_paint_at(s2d_place);
#endif
#if S2D_MIPMAPS
    texel = s2d_convert(texel, s2d_v_slot.w);
#endif
#if S2D_SHAPES && (S2D_BOXES || S2D_PAINTS)
    // Without blending, the corners of a shape's quad would wipe out what is behind them.
    if (s2d_coverage < S2D_LEAST_COVERAGE)
        discard;
#endif
    vec4 color = s2d_v_color;
#if S2D_SHAPES && S2D_PAINTS
    // Two triangles give the far corner the weight min(x, y), which leaves a crease. It should have x y.
    if (s2d_v_ids.z == S2D_MODE_PAINTED + S2D_MODE_BIT_TWISTED)
        color += (s2d_v_data / 16384.0 - 2.0) * vec4(1.0, 1.0, 1.0, 1.0 - float(s2d_v_ids.y) / 255.0) *
                 (s2d_place.x * s2d_place.y - min(s2d_place.x, s2d_place.y));
#endif
    frag_color = texel * color * s2d_coverage;
}
