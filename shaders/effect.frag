#version 330 core
#extension GL_GOOGLE_include_directive : require
// The fragment stage around an `effect_source`, which the library puts after this text.
#ifndef S2D_SLOTS
#define S2D_SLOTS 16
#define S2D_REGIONS 1
#define S2D_SHAPES 1
#define S2D_PAINTS 1
#define S2D_MIPMAPS 1
#define S2D_SHRUNK_PARTS 1
#define S2D_UNTEXTURED 0
#define S2D_NO_REGION_MODES 0
#define S2D_EFFECT 1
#define S2D_PARAMS 1
#define S2D_PICTURE 1
#define S2D_PREMULTIPLIED 0
#endif

#define S2D_FRAGMENT_STAGE
#include "sprite_inputs.glsl"
#include "user_code.glsl"

out vec4 s2d_frag_color;

vec4 s2d_params = vec4(0.0);
vec2 s2d_texture_size = vec2(1.0);
vec4 s2d_source_rect = vec4(0.0, 0.0, 1.0, 1.0); // x, y, width and height, as 0..1
vec2 s2d_screen_position = vec2(0.0), s2d_world_position = vec2(0.0);
vec2 s2d_sprite_uv = vec2(0.0);
mat2 s2d_sprite_axes = mat2(1.0);
vec2 s2d_own_uv = vec2(0.0);

#if S2D_MIPMAPS
// How much of the filter, at this place, falls short of the sides beyond which all is clear.
float s2d_share_of_content(vec2 place) {
    place += s2d_v_texcoord - s2d_place; // the tiles before this one
    place = s2d_sharpen(place, s2d_sharpness);
    if (s2d_filter_in_use() == S2D_NEAREST)
        place = floor(place + s2d_tie) + 0.5;
    vec4 shares = clamp((vec4(place, -place) - s2d_v_content) * exp2(-s2d_level) + 0.5, 0.0, 1.0);
    vec2 both = max(shares.xy + shares.zw - 1.0, 0.0);
    return round(both.x * both.y * 4096.0) / 4096.0; // so that rounding leaves no trace of a colour
}
#endif

// The texture being drawn. Like the sprite itself, it stays inside the source rectangle.
vec4 s2d_texel(vec2 uv) {
    // Measured from this pixel's own uv, so that no rounding moves that one.
    vec2 place = s2d_is_region() ? s2d_place + (uv - s2d_own_uv) * s2d_texture_size : uv;
    vec4 texel = S2D_UNTEXTURED != 0 ? vec4(1.0) : s2d_paint_at(place);
#if S2D_MIPMAPS
    float share = s2d_share_of_content(place);
    texel *= vec4(vec3(s2d_v_slot.w == S2D_STRAIGHT_ALPHA ? 1.0 : share), share);
#endif
    return s2d_convert(texel, s2d_v_slot.w);
}

#if S2D_PICTURE
// From how `s2d_sprite_uv` changes between pixels, so it holds for whatever turned, mirrored or bent the picture.
void s2d_find_axes() {
    vec2 across = dFdx(s2d_sprite_uv), down = dFdy(s2d_sprite_uv);
    float area = across.x * down.y - across.y * down.x;
    mat2 axes = mat2(s2d_v_pixel_axes) * mat2(down.y, -across.y, -down.x, across.x);
    if (area != 0.0)
        s2d_sprite_axes = mat2(normalize(axes[0]), normalize(axes[1])) * sign(area);
}
#endif

// Calls the user's `effect`, or the `main` of a fragment stage alone.
vec4 s2d_run(vec4 color, vec2 uv);

void main() {
    s2d_read_inputs();
#if S2D_PARAMS
    s2d_params = s2d_v_params;
#endif
    s2d_texture_size = s2d_v_texture.zw;
    s2d_screen_position = s2d_v_places.xy;
    s2d_world_position = s2d_v_places.zw;
    vec2 uv = s2d_place;
    if (s2d_is_region()) {
        vec2 corner = s2d_v_data.xy - s2d_v_texture.xy;
        s2d_source_rect = vec4(corner, s2d_v_data.zw - s2d_v_data.xy) / s2d_texture_size.xyxy;
        uv = (s2d_place + corner) / s2d_texture_size;
    }
    s2d_own_uv = uv;
#if S2D_PICTURE
    s2d_sprite_uv = s2d_v_ids.z >= S2D_MODE_FIRST_SHAPE && s2d_v_ids.z < S2D_MODE_PAINTED ? uv : s2d_v_sprite_uv;
    s2d_find_axes();
#endif
    vec4 tint = vec4(s2d_v_color.rgb / s2d_tint_weight(s2d_v_color.a), s2d_v_color.a);
#if S2D_PREMULTIPLIED
    vec4 color = s2d_run(s2d_premultiply(tint), uv);
#else
    vec4 color = s2d_finish(s2d_run(tint, uv));
#endif
    if (s2d_coverage < S2D_LEAST_COVERAGE)
        discard;
    float additive = min(s2d_v_additive / s2d_tint_weight(s2d_v_color.a), 1.0);
    s2d_frag_color = vec4(color.rgb, color.a * (1.0 - additive)) * s2d_coverage;
}
