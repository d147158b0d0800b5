// Selection among the batch's samplers. GLSL 3.30 and ES 3.00 index sampler arrays by constants only, hence the
// switch. Derivatives are undefined inside it, hence the explicit level.
#ifndef S2D_SLOTS
#define S2D_SLOTS 16
#endif

uniform sampler2D s2d_textures[S2D_SLOTS];

vec4 s2d_select(int texindex, vec2 uv, float level) {
#ifdef S2D_INDEXED_SAMPLERS
    // llvmpipe pays for every case of a switch. It shades one triangle at a time, so there an index is as uniform as
    // ARB_gpu_shader5 demands.
    vec4 texel = textureLod(s2d_textures[min(texindex, S2D_SLOTS - 1)], uv, level);
    return texindex < S2D_SLOTS ? texel : vec4(1.0);
#else
    switch (texindex) {
    case 0: return textureLod(s2d_textures[0], uv, level);
#if S2D_SLOTS > 1
    case 1: return textureLod(s2d_textures[1], uv, level);
#endif
#if S2D_SLOTS > 2
    case 2: return textureLod(s2d_textures[2], uv, level);
#endif
#if S2D_SLOTS > 3
    case 3: return textureLod(s2d_textures[3], uv, level);
#endif
#if S2D_SLOTS > 4
    case 4: return textureLod(s2d_textures[4], uv, level);
#endif
#if S2D_SLOTS > 5
    case 5: return textureLod(s2d_textures[5], uv, level);
#endif
#if S2D_SLOTS > 6
    case 6: return textureLod(s2d_textures[6], uv, level);
#endif
#if S2D_SLOTS > 7
    case 7: return textureLod(s2d_textures[7], uv, level);
#endif
#if S2D_SLOTS > 8
    case 8: return textureLod(s2d_textures[8], uv, level);
#endif
#if S2D_SLOTS > 9
    case 9: return textureLod(s2d_textures[9], uv, level);
#endif
#if S2D_SLOTS > 10
    case 10: return textureLod(s2d_textures[10], uv, level);
#endif
#if S2D_SLOTS > 11
    case 11: return textureLod(s2d_textures[11], uv, level);
#endif
#if S2D_SLOTS > 12
    case 12: return textureLod(s2d_textures[12], uv, level);
#endif
#if S2D_SLOTS > 13
    case 13: return textureLod(s2d_textures[13], uv, level);
#endif
#if S2D_SLOTS > 14
    case 14: return textureLod(s2d_textures[14], uv, level);
#endif
#if S2D_SLOTS > 15
    case 15: return textureLod(s2d_textures[15], uv, level);
#endif
    }
    return vec4(1.0);
#endif
}

// The texel as it is stored, or white for a texindex with no slot.
vec4 s2d_fetch(int texindex, vec2 uv, float level) {
    vec4 texel = s2d_select(texindex, uv, level);
#ifdef GL_ES
    // WebGL has no texture swizzle, so no ES context uses one.
    if ((int(s2d_slot(texindex).z) & S2D_IS_COVERAGE) != 0)
        texel = texel.rrrr;
#endif
    return texel;
}

// The mipmap level for texel coordinates that change this much from one pixel to the next.
float s2d_level_of(vec2 across, vec2 down) {
    return 0.5 * log2(max(max(dot(across, across), dot(down, down)), 1.0));
}
