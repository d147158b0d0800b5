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

#if S2D_SHAPES && S2D_PAINTS
#include "paint.glsl"

// `across` and `down` are how the texcoord changes from one pixel to the next.
void s2d_read_paint(vec2 across, vec2 down) {
    int mode = s2d_v_ids.z;
    vec2 uv_across = dFdx(s2d_v_painted.zw), uv_down = dFdy(s2d_v_painted.zw);
    if (mode >= S2D_MODE_PAINTED) {
        if ((mode & S2D_MODE_BIT_COVERED) != 0)
            s2d_coverage = s2d_fetch(mode & 15, s2d_v_painted.xy, 0.0).r;
        s2d_is_gradient = (mode & S2D_MODE_BIT_GRADIENT) != 0;
        s2d_gradient_place = s2d_v_texcoord;
        s2d_gradient_per_pixel = mat2(across, down);
#if S2D_EFFECT
        mat2 uv_per_pixel = mat2(uv_across, uv_down);
        if (abs(determinant(uv_per_pixel)) > 1e-16)
            s2d_gradient_per_uv = s2d_gradient_per_pixel * inverse(uv_per_pixel);
#endif
        s2d_place = s2d_is_gradient ? s2d_v_painted.zw : s2d_place;
    }
#if S2D_FIGURES
    int kind = mode - S2D_MODE_FIRST_SHAPE;
    if (kind == S2D_SHAPE_LINEAR_BOX || kind == S2D_SHAPE_RADIAL_DISC) {
        vec4 terms = s2d_gradient_terms(kind, s2d_v_data);
        mat2 per_texcoord = kind == S2D_SHAPE_LINEAR_BOX ? mat2(terms.x, 0.0, terms.y, 0.0) : mat2(terms.x, 0.0, 0.0, terms.y);
        s2d_is_gradient = true;
        s2d_gradient_place = per_texcoord * s2d_v_texcoord + terms.zw;
        s2d_gradient_per_pixel = per_texcoord * mat2(across, down);
        s2d_gradient_per_uv = per_texcoord * 2.0;
    }
#endif
}

// What colours the shape at a place like `s2d_place`, as it is stored.
vec4 s2d_paint_at(vec2 place) {
    return s2d_is_gradient ? s2d_gradient_color(place - s2d_place) : s2d_stored_texel(place);
}
#else
#define s2d_paint_at s2d_stored_texel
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
    if (s2d_v_ids.z >= S2D_MODE_FIRST_SHAPE && s2d_v_ids.z < S2D_MODE_PAINTED) {
        int kind = s2d_v_ids.z - S2D_MODE_FIRST_SHAPE;
        s2d_coverage = s2d_shape_coverage(kind, s2d_v_ids.w, s2d_v_data, s2d_v_texcoord, across, down);
        s2d_place = s2d_shape_uv(kind, s2d_v_data, s2d_v_texcoord);
    }
#if S2D_PAINTS
    s2d_read_paint(across, down);
#endif
#endif
}
