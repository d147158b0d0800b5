#version 330 core
#extension GL_GOOGLE_include_directive : require
// The vertex stage of the sprite program and of every effect. A user's `displace` joins it, hence the prefixes.

#define S2D_VARYING out
#include "sprite_varyings.glsl"

layout(location = 0) in vec2 s2d_in_position;
layout(location = 1) in vec2 s2d_in_texcoord;
layout(location = 2) in vec4 s2d_in_color;
layout(location = 3) in uvec4 s2d_in_bytes; // texindex, additive, mode, detail
#if S2D_REGIONS || S2D_SHAPES
layout(location = 4) in uvec4 s2d_in_data;
#endif
#if S2D_PARAMS
layout(location = 5) in vec4 s2d_in_params;
#endif
#if S2D_PICTURE
layout(location = 6) in vec4 s2d_in_picture;
#endif

uniform mat4 s2d_mvp;
#if S2D_REGIONS
#include "slots.glsl"

uniform vec2 s2d_half_surface; // in pixels

// GL leaves open which side gets a pixel whose centre is on an edge, but a sprite's own edges must fall the same way as
// those between its texels. So a corner goes onto the rasteriser's grid, and then off any pixel centre.
vec2 s2d_off_pixel_centres(vec2 clip_space) {
    vec2 steps = round((clip_space + 1.0) * s2d_half_surface * 256.0);
    steps -= vec2(equal(mod(steps, 256.0), vec2(128.0)));
    return steps / (s2d_half_surface * 256.0) - 1.0;
}
#endif
#if S2D_EFFECT
#if S2D_PICTURE && S2D_SHAPES
#include "shape.glsl"
#endif
#include "effect_vertex.glsl"
#endif

void main() {
    s2d_v_texcoord = s2d_in_texcoord;
    s2d_v_ids = ivec4(s2d_in_bytes);
#if S2D_REGIONS || S2D_SHAPES
    s2d_v_data = vec4(s2d_in_data);
#endif
#if S2D_SHAPES && S2D_PAINTS
    s2d_v_painted = vec4(s2d_v_data.xy / 65536.0, s2d_v_data.zw / 32768.0 - 0.5);
#endif
#if S2D_REGIONS
    s2d_v_slot = s2d_slot(s2d_v_ids.x);
#endif
#if S2D_PARAMS
    s2d_v_params = s2d_in_params;
#endif
#if S2D_EFFECT
    s2d_v_color = vec4(s2d_in_color.rgb * s2d_tint_weight(s2d_in_color.a), s2d_in_color.a);
    s2d_v_additive = float(s2d_in_bytes.y) / 255.0 * s2d_tint_weight(s2d_in_color.a);
    vec2 position = s2d_prepare_for_effect();
#else
    // A software renderer samples even for a plain colour, and one texel stays in its cache.
    if (s2d_in_bytes.x == 255u && s2d_in_bytes.z == 0u)
        s2d_v_texcoord = vec2(0.0);
    // Premultiplied light with no alpha adds to what is there.
    s2d_v_color = vec4(s2d_in_color.rgb, 1.0 - float(s2d_in_bytes.y) / 255.0) * s2d_in_color.a;
    vec2 position = s2d_in_position;
#endif
    gl_Position = s2d_mvp * vec4(position, 0.0, 1.0);
    gl_PointSize = 1.0;
    // On a rasteriser with no grid, rounding could give a pixel centre to both of two opposite edges, or to neither.
    gl_Position.xy -= 3e-7;
#if S2D_REGIONS
    if (s2d_is_region()) {
        s2d_v_slot.z += float((s2d_v_ids.z & S2D_MODE_REGION_BITS) - 1);
        if ((int(s2d_v_slot.z) & S2D_FILTER_BITS) == S2D_NEAREST)
            gl_Position.xy = s2d_off_pixel_centres(gl_Position.xy);
    }
#endif
}
