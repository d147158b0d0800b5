// Reads a sprite vertex's `mode`, for the sprite program and for effects alike.
#define S2D_VARYING in
#include "sprite_varyings.glsl"
#include "textures.glsl"
#if S2D_SHAPES
#include "shape.glsl"
#endif

vec2 s2d_place = vec2(0.0); // where this pixel samples: texels from the corner in a region, otherwise 0..1
float s2d_coverage = 1.0;   // how much of the pixel a shape covers

#if S2D_REGIONS
#include "region.glsl"
#else
vec4 s2d_stored_texel(vec2 place) {
    return s2d_fetch(s2d_v_ids.x, place, 0.0);
}
#endif

void s2d_read_inputs() {
    s2d_place = s2d_v_texcoord;
#if S2D_SHAPES || S2D_REGIONS
    vec2 across = dFdx(s2d_v_texcoord), down = dFdy(s2d_v_texcoord);
#endif
#if S2D_REGIONS
    s2d_prepare_sampling(across, down);
#endif
#if S2D_SHAPES
    if (s2d_v_ids.z >= S2D_MODE_FIRST_SHAPE) {
        int kind = s2d_v_ids.z - S2D_MODE_FIRST_SHAPE;
        s2d_coverage = s2d_shape_coverage(kind, s2d_v_ids.w, s2d_v_data, s2d_v_texcoord, across, down);
        s2d_place = s2d_shape_uv(kind, s2d_v_ids.w, s2d_v_data, s2d_v_texcoord);
    }
#endif
}
