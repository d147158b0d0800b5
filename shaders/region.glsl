// Sampling within a region: the box of texels in `s2d_v_data`, from whose corner places count.

vec2 s2d_tie = vec2(0.0), s2d_sharpness = vec2(1.0);
float s2d_level = 0.0; // of the mipmaps

int s2d_filter_in_use() {
    return int(s2d_v_slot.z) & S2D_FILTER_BITS;
}

// 1 for each axis on which the region is all of a texture that wraps, and so has no edges. Otherwise 0.
vec2 s2d_open_axes() {
#if S2D_MIPMAPS
    vec2 gaps = s2d_v_data.xy + abs(s2d_v_data.zw - s2d_v_slot.xy);
    return (int(s2d_v_slot.z) & S2D_WRAPS) != 0 ? step(gaps, vec2(0.0)) : vec2(0.0);
#else
    return vec2(0.0);
#endif
}

#if S2D_SHRUNK_PARTS
#include "shrunk_part.glsl"
#endif

// `across` and `down` are how `s2d_place` changes from one pixel to the next.
void s2d_prepare_sampling(vec2 across, vec2 down) {
    s2d_tie = s2d_tie_break(s2d_place, across, down);
#if S2D_MIPMAPS
    vec2 texels = s2d_is_region() ? vec2(1.0) : s2d_v_slot.xy;
    across *= texels;
    down *= texels;
    if (s2d_filter_in_use() == S2D_PIXEL_ART)
        s2d_sharpness = s2d_sharpness_of(across, down);
    s2d_level = s2d_level_in(s2d_v_slot, across, down);
    if (s2d_mode_has(S2D_MODE_TILED)) {
        vec2 tile = s2d_v_data.zw - s2d_v_data.xy;
        s2d_place -= floor((s2d_place + s2d_tie) / tile) * tile;
    }
#endif
}

// The filtered texel at a place like `s2d_place`, as it is stored. Rounding happens before the region's corner is
// added, so it is the same wherever an atlas page holds the region.
vec4 s2d_stored_texel(vec2 place) {
    vec2 uv = place;
#if S2D_MIPMAPS
    place = s2d_is_region() ? place : place * s2d_v_slot.xy;
    if (s2d_filter_in_use() == S2D_PIXEL_ART) {
        place = s2d_sharpen(place, s2d_sharpness);
        uv = place / s2d_v_slot.xy;
    }
#endif
    if (s2d_is_region()) {
        if (s2d_filter_in_use() == S2D_NEAREST)
            place = floor(place + s2d_tie) + 0.5;
        vec2 inset = 0.5 - 1e9 * s2d_open_axes();
        uv = clamp(place + s2d_v_data.xy, s2d_v_data.xy + inset, s2d_v_data.zw - inset) / s2d_v_slot.xy;
#if S2D_SHRUNK_PARTS
        if (s2d_level > 0.0 && s2d_v_data != vec4(0.0, 0.0, s2d_v_slot.xy))
            return s2d_shrunk_texel(uv);
#endif
    }
    return s2d_fetch(s2d_v_ids.x, uv, s2d_level);
}
