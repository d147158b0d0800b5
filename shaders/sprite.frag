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
    if (s2d_coverage <= 0.0)
        discard;
#endif
    frag_color = texel * s2d_v_color * s2d_coverage;
}
