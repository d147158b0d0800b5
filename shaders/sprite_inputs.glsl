// Reads a sprite vertex's `mode`, for the sprite program and for effects alike.
#define S2D_VARYING in
#include "sprite_varyings.glsl"
#include "textures.glsl"
#if S2D_SHAPES
#include "shape.glsl"
#endif

#define S2D_MODE_REGION 1
#define S2D_MODE_NEAREST 2
#define S2D_MODE_TILED 4
#define S2D_MODE_FIRST_SHAPE 8

vec2 s2d_place = vec2(0.0); // where this pixel samples: texels from the corner in a region, otherwise 0..1
float s2d_level = 0.0;      // the mipmap level
float s2d_coverage = 1.0;   // how much of the pixel a shape covers

bool s2d_mode_has(int bit) {
    return (S2D_SHAPES == 0 || s2d_v_ids.z < S2D_MODE_FIRST_SHAPE) && (s2d_v_ids.z & bit) != 0;
}

void s2d_read_inputs() {
    s2d_place = s2d_v_texcoord;
#if S2D_SHAPES || S2D_MIPMAPS
    vec2 across = dFdx(s2d_v_texcoord), down = dFdy(s2d_v_texcoord);
#endif
#if S2D_MIPMAPS
    vec2 texels = s2d_mode_has(S2D_MODE_REGION) ? vec2(1.0) : s2d_v_slot.xy;
    s2d_level = min(s2d_level_of(across * texels, down * texels), s2d_v_slot.z);
    if (s2d_mode_has(S2D_MODE_REGION) && s2d_v_data != vec4(0.0, 0.0, s2d_v_slot.xy)) {
        // Past the level at which the region's edges stop falling between texels, its neighbours would mix in.
        ivec4 edges = ivec4(s2d_v_data) | ivec4(s2d_v_slot.xy, 0, 0);
        int bits = edges.x | edges.y | edges.z | edges.w;
        s2d_level = min(s2d_level, round(log2(float(bits & -bits))));
    }
    if (s2d_mode_has(S2D_MODE_TILED))
        s2d_place = mod(s2d_place, s2d_v_data.zw - s2d_v_data.xy);
#endif
#if S2D_SHAPES
    if (s2d_v_ids.z >= S2D_MODE_FIRST_SHAPE) {
        int kind = s2d_v_ids.z - S2D_MODE_FIRST_SHAPE;
        s2d_coverage = s2d_shape_coverage(kind, s2d_v_ids.w, s2d_v_data, s2d_v_texcoord, across, down);
        s2d_place = s2d_shape_uv(kind, s2d_v_ids.w, s2d_v_data, s2d_v_texcoord);
    }
#endif
}

#if S2D_REGIONS
// A place in the region as 0..1 in its texture, moved in so far that the filter reaches nothing outside. Rounding
// happens before the region's corner is added, so it is the same wherever an atlas page holds the region.
vec2 s2d_region_uv(vec2 place) {
    const float tie_break = 1.0 / 256.0;
    if (s2d_mode_has(S2D_MODE_NEAREST))
        place = floor(place + tie_break) + 0.5;
#if S2D_MIPMAPS
    vec2 inset = min(vec2(exp2(ceil(s2d_level))), s2d_v_data.zw - s2d_v_data.xy) * 0.5;
#else
    const vec2 inset = vec2(0.5);
#endif
    return clamp(place + s2d_v_data.xy, s2d_v_data.xy + inset, s2d_v_data.zw - inset) / s2d_v_slot.xy;
}
#endif
