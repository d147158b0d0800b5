// For the fragment stage of a whole program: #include <simple2d/textures.glsl>
#ifndef S2D_TEXTURES_GLSL
#define S2D_TEXTURES_GLSL
#include "alpha.glsl"
#include "slots.glsl"
#include "select.glsl"
#include "filter.glsl"

// A stored texel in the form of alpha that this program works in.
vec4 s2d_convert(vec4 texel, float stored) {
#if S2D_PREMULTIPLIED
    return stored == S2D_STRAIGHT_ALPHA ? s2d_premultiply(texel) : texel;
#else
    return s2d_show(texel, stored == S2D_PREMULTIPLIED_ALPHA, true);
#endif
}

// The colour at `uv` of the texture that a vertex's texindex chose.
vec4 s2d_sample(int texindex, vec2 uv) {
    vec4 slot = s2d_slot(texindex);
    vec2 place = uv * slot.xy, across = dFdx(place), down = dFdy(place);
    int filtering = int(slot.z) & S2D_FILTER_BITS;
    if (filtering == S2D_NEAREST)
        uv = (floor(place + s2d_tie_break(place, across, down)) + 0.5) / slot.xy;
    if (filtering == S2D_PIXEL_ART)
        uv = s2d_sharpen(place, s2d_sharpness_of(across, down)) / slot.xy;
    return s2d_convert(s2d_fetch(texindex, uv, s2d_level_in(slot, across, down)), slot.w);
}

vec2 s2d_size(int texindex) {
    return s2d_slot(texindex).xy;
}
#endif
