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
layout(location = 4) in vec4 data;
#endif
#if S2D_PARAMS
layout(location = 5) in vec4 params;
#endif

uniform mat4 s2d_mvp;
#if S2D_REGIONS
#include "slots.glsl"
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
    s2d_v_data = data;
#endif
#if S2D_REGIONS
    s2d_v_slot = s2d_slot(int(bytes.x));
#endif
#if S2D_PARAMS
    s2d_v_params = params;
#endif
}
