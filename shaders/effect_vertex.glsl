// What the vertex stage does for effects alone. renderer/sprite_vertex.h says how the vertex is packed.
#define S2D_MODE_COPY 8
#define S2D_COPY_HOLDS_DATA 16

uniform mat3 s2d_to_screen, s2d_to_world;

// A texture that is drawn from its copy in an atlas page says where that is, and how large.
void s2d_unpack_copy() {
    ivec4 high = ivec4(s2d_in_data >> 8u), low = ivec4(s2d_in_data & 255u);
    ivec2 origin = high.xy * 4 + (ivec2(s2d_v_ids.w >> 4, s2d_v_ids.w >> 6) & 3);
    s2d_v_texture = vec4(origin, high.zw + 1);
    s2d_v_data = vec4(low + ivec4(origin, origin + 1));
    s2d_v_slot = s2d_slot(s2d_v_ids.x & 15);
    if ((s2d_v_ids.x & S2D_COPY_HOLDS_DATA) != 0)
        s2d_v_slot.w = S2D_DATA;
    s2d_v_ids.x &= 15;
}

// The picture that the artist drew, as a corner and a size in the units of the texcoord.
vec4 s2d_find_picture() {
#if S2D_PICTURE
    if (s2d_in_picture.z != 0.0)
        return vec4(s2d_in_picture.xy, abs(s2d_in_picture.zw));
#endif
    return vec4(0.0, 0.0, s2d_is_region() ? s2d_v_data.zw - s2d_v_data.xy : vec2(1.0));
}

void s2d_find_content(vec4 picture) {
    vec4 content = vec4(picture.xy, -picture.xy - picture.zw);
    vec4 box = vec4(0.0, 0.0, s2d_v_data.xy - s2d_v_data.zw);
    bool wraps = (int(s2d_v_slot.z) & S2D_WRAPS) != 0;
    bvec4 repeats = bvec4(s2d_mode_has(S2D_MODE_TILED));
    if (wraps && !repeats.x)
        repeats = equal(-box.zwzw, s2d_v_slot.xyxy);
    ivec4 clear_sides = ivec4(s2d_is_region() ? s2d_v_ids.w : 0) & ivec4(1, 2, 4, 8);
    s2d_v_content = mix(vec4(-1e9), mix(max(content, box), content, repeats), bvec4(clear_sides));
}

#if S2D_PICTURE
vec2 s2d_find_sprite_uv(vec4 picture) {
#if S2D_SHAPES && S2D_PAINTS
    if (s2d_v_ids.z >= S2D_MODE_PAINTED)
        return s2d_v_painted.zw;
#endif
#if S2D_SHAPES
    if (s2d_v_ids.z >= S2D_MODE_FIRST_SHAPE)
        return s2d_shape_uv(s2d_v_ids.z - S2D_MODE_FIRST_SHAPE, s2d_v_data, s2d_in_texcoord);
#endif
    vec2 uv = (s2d_in_texcoord - picture.xy) / picture.zw;
    uv = s2d_in_picture.z < 0.0 ? vec2(uv.y, 1.0 - uv.x) : uv;
    return s2d_in_picture.w < 0.0 ? 1.0 - uv : uv;
}
#endif

#if S2D_DISPLACE
#include "user_code.glsl"

vec4 s2d_params = vec4(0.0);

// Calls the user's `displace`.
vec2 s2d_run(vec2 world_position, vec2 sprite_uv);
#endif

// Returns where the vertex goes.
vec2 s2d_prepare_for_effect() {
    s2d_v_texture = vec4(0.0, 0.0, s2d_v_slot.xy);
    if (s2d_mode_has(S2D_MODE_COPY))
        s2d_unpack_copy();
    vec4 picture = s2d_find_picture();
    s2d_find_content(picture);
    vec2 position = s2d_in_position, world = (s2d_to_world * vec3(position, 1.0)).xy;
#if S2D_PICTURE
    s2d_v_sprite_uv = s2d_find_sprite_uv(picture);
    mat2 to_world = mat2(s2d_to_world) * inverse(mat2(s2d_mvp));
    s2d_v_pixel_axes = vec4(to_world[0] / s2d_half_surface.x, to_world[1] / s2d_half_surface.y);
#endif
#if S2D_DISPLACE
#if S2D_PARAMS
    s2d_params = s2d_in_params;
#endif
    vec2 moved = s2d_run(world, s2d_v_sprite_uv);
    position += inverse(mat2(s2d_to_world)) * (moved - world); // so that what stays put is not rounded
    world = moved;
#endif
    s2d_v_places = vec4((s2d_to_screen * vec3(position, 1.0)).xy, world);
    return position;
}
