// The library wraps each sampling call of a straight-alpha program in s2d_straight, with the sampler's bit.
#include "alpha.glsl"

uniform int s2d_raw_samplers; // a bit for each sampler whose texture is not premultiplied

vec4 s2d_straight(int sampler_bit, vec4 texel) {
    return (s2d_raw_samplers >> sampler_bit & 1) != 0 ? texel : s2d_unpremultiply(texel);
}
