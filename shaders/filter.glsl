// The filters that GL lacks, or leaves to chance. Places count texels, and change by `across` and `down` from one pixel
// to the next.

// What to add to a place before rounding it down. A pixel centre that lies on the edge between two texels then takes
// the one to its right, or on GL's next row, however the picture is flipped or turned. That is the side to which it
// belongs on a sprite's own edge, so no row or column is lost. It is under a rasteriser's step, and over float rounding.
vec2 s2d_tie_break(vec2 place, vec2 across, vec2 down) {
    vec2 onward = across / 512.0 + down / 640.0;
    return onward + sign(onward) * abs(place) * 4e-7;
}

// Moves a place so that a linear filter changes from one texel to the next over one pixel, not over a whole texel.
vec2 s2d_sharpen(vec2 place, vec2 sharpness) {
    vec2 edge = floor(place + 0.5);
    return edge + clamp((place - edge) * sharpness, -0.5, 0.5);
}

vec2 s2d_sharpness_of(vec2 across, vec2 down) {
    return inversesqrt(clamp(across * across + down * down, 1e-12, 1.0));
}

// In whole 256ths, so that rounding does not bring in a second level at an exact half or quarter size.
float s2d_level_in(vec4 slot, vec2 across, vec2 down) {
    return (int(slot.z) & S2D_HAS_MIPMAPS) != 0 ? round(s2d_level_of(across, down) * 256.0) / 256.0 : 0.0;
}
