// What the library's rewriting of a user's stage relies on (simple2d/glsl/). Whatever nothing calls is left out.
#include "textures.glsl"

// A sampler's reading, by bits: its texture is premultiplied; it is the one being drawn; it stands for plain white;
// it has one channel, of coverage.
#define S2D_READ_PREMULTIPLIED 1
#define S2D_READ_DRAWN 2
#define S2D_READ_WHITE 4
#define S2D_READ_COVERAGE 8

uniform int s2d_readingOfs2d_textures[S2D_SLOTS];

int s2d_reading_of_slot(int texindex) {
    if (texindex >= S2D_SLOTS)
        return S2D_READ_WHITE;
    vec4 slot = s2d_slot(texindex);
    return S2D_READ_DRAWN | (slot.w == S2D_PREMULTIPLIED_ALPHA ? S2D_READ_PREMULTIPLIED : 0) |
           ((int(slot.z) & S2D_IS_COVERAGE) != 0 ? S2D_READ_COVERAGE : 0);
}

// The result of any of GLSL's own functions that was given a sampler. Only a vec4 is a colour.
vec4 s2d_read(int reading, vec4 texel) {
#ifdef GL_ES
    texel = (reading & S2D_READ_COVERAGE) != 0 ? texel.rrrr : texel;
#endif
#if !S2D_PREMULTIPLIED
    texel = s2d_show(texel, (reading & S2D_READ_PREMULTIPLIED) != 0, (reading & S2D_READ_DRAWN) != 0);
#endif
    return reading == S2D_READ_WHITE ? vec4(1.0) : texel;
}
ivec2 s2d_read(int reading, ivec2 size) { return size; }
vec2 s2d_read(int reading, vec2 level) { return level; }
int s2d_read(int reading, int count) { return count; }

// One channel of four texels.
vec4 s2d_read(int reading, vec4 gathered, vec4 alphas, int channel) {
    vec4 result;
    for (int i = 0; i < 4; i++)
        result[i] = s2d_read(reading, vec4(gathered[i], gathered[i], gathered[i], alphas[i]))[channel];
    return result;
}

// The user's code always sees a window's conventions, with y up. A target holds its top row first, so there the
// library turns them over. This is 1 in a window and -1 in a target, then the height in pixels, and then where the
// framebuffer starts, if it holds only part of the picture.
uniform vec4 s2d_surface;

#ifdef S2D_FRAGMENT_STAGE
vec4 s2d_frag_data[4];
vec4 s2d_frag_coord;

void s2d_find_frag_coord(bool counts_from_top, bool counts_whole_pixels) {
    s2d_frag_coord = gl_FragCoord + vec4(s2d_surface.zw, 0.0, 0.0);
    if (counts_from_top == (s2d_surface.x > 0.0))
        s2d_frag_coord.y = s2d_surface.y - s2d_frag_coord.y;
    if (counts_whole_pixels)
        s2d_frag_coord.xy -= 0.5;
}

vec2 s2d_point_coord() { return vec2(gl_PointCoord.x, 0.5 + (gl_PointCoord.y - 0.5) * s2d_surface.x); }
bool s2d_is_front_facing() { return gl_FrontFacing ? s2d_surface.x > 0.0 : s2d_surface.x < 0.0; }
float s2d_dFdy(float value) { return dFdy(value) * s2d_surface.x; }
vec2 s2d_dFdy(vec2 value) { return dFdy(value) * s2d_surface.x; }
vec3 s2d_dFdy(vec3 value) { return dFdy(value) * s2d_surface.x; }
vec4 s2d_dFdy(vec4 value) { return dFdy(value) * s2d_surface.x; }
#endif
