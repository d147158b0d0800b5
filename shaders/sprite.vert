#version 330 core
#extension GL_GOOGLE_include_directive : require
// The vertex stage of the sprite program and of every effect.

#define S2D_VARYING out
#include "sprite_varyings.glsl"

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texcoord;
layout(location = 2) in vec4 color;
layout(location = 3) in uvec4 bytes; // texindex, additive, mode, detail
#if S2D_REGIONS || S2D_SHAPES
layout(location = 4) in uvec4 data;
#endif
#if S2D_PARAMS
layout(location = 5) in vec4 params;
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
uniform mat3 s2d_to_screen, s2d_to_world;
#endif

void main() {
    gl_Position = s2d_mvp * vec4(position, 0.0, 1.0);
    gl_PointSize = 1.0;
    s2d_v_texcoord = texcoord;
    s2d_v_ids = ivec4(bytes);
#if S2D_EFFECT
    s2d_v_color = color;
    s2d_v_places = vec4((s2d_to_screen * vec3(position, 1.0)).xy, (s2d_to_world * vec3(position, 1.0)).xy);
#else
    // A software renderer samples even for a plain colour, and one texel stays in its cache.
    if (bytes.x == 255u && bytes.z == 0u)
        s2d_v_texcoord = vec2(0.0);
    // Premultiplied light with no alpha adds to what is there.
    s2d_v_color = vec4(color.rgb, 1.0 - float(bytes.y) / 255.0) * color.a;
#endif
#if S2D_REGIONS || S2D_SHAPES
    s2d_v_data = vec4(data);
#endif
#if S2D_SHAPES && S2D_PAINTS
    s2d_v_painted = vec4(vec2(data.xy) / 65536.0, vec2(data.zw) / 32768.0 - 0.5);
#endif
    // On a rasteriser with no grid, rounding could give a pixel centre to both of two opposite edges, or to neither.
    gl_Position.xy -= 3e-7;
#if S2D_REGIONS
    s2d_v_slot = s2d_slot(int(bytes.x));
    if (s2d_is_region()) {
        s2d_v_slot.z += float((s2d_v_ids.z & S2D_MODE_REGION_BITS) - 1);
        if ((int(s2d_v_slot.z) & S2D_FILTER_BITS) == S2D_NEAREST)
            gl_Position.xy = s2d_off_pixel_centres(gl_Position.xy);
    }
#endif
#if S2D_PARAMS
    s2d_v_params = params;
#endif
}
