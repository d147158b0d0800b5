// What the sprite vertex stage hands to the fragment stage. The library builds several variants by defining these
// switches, and draws each batch with the cheapest that will do. The defaults are the widest.
#ifndef S2D_SLOTS
#define S2D_SLOTS 16
#define S2D_REGIONS 1
#define S2D_SHAPES 1
#define S2D_PAINTS 1
#define S2D_MIPMAPS 1
#define S2D_SHRUNK_PARTS 1
#define S2D_UNTEXTURED 0
#define S2D_NO_REGION_MODES 0
#define S2D_EFFECT 0
#define S2D_PARAMS 0
#define S2D_PICTURE 0
#define S2D_DISPLACE 0
#define S2D_PREMULTIPLIED 1
#endif

// None is `noperspective`: Mesa's software drivers get those wrong in a triangle that two edges of the frame cut.
S2D_VARYING vec4 s2d_v_color;
S2D_VARYING vec2 s2d_v_texcoord;
flat S2D_VARYING ivec4 s2d_v_ids; // texindex, additive, mode, detail
#if S2D_REGIONS || S2D_SHAPES
flat S2D_VARYING vec4 s2d_v_data;
#endif
#if S2D_SHAPES && S2D_PAINTS
S2D_VARYING vec4 s2d_v_painted; // the place in the coverage texture, and the shape's uv
#endif
#if S2D_REGIONS
flat S2D_VARYING vec4 s2d_v_slot;
#endif
#if S2D_EFFECT
S2D_VARYING vec4 s2d_v_places; // on the screen, and in the world
S2D_VARYING float s2d_v_additive; // weighted as the tint is
flat S2D_VARYING vec4 s2d_v_texture; // where the texture starts in the one that is sampled, and its own size
flat S2D_VARYING vec4 s2d_v_content; // (x0, y0, -x1, -y1) of the places beyond which all is clear
#endif
#if S2D_PICTURE
S2D_VARYING vec2 s2d_v_sprite_uv;
flat S2D_VARYING vec4 s2d_v_pixel_axes; // in the world, GL's steps of one pixel in x and in y
#endif
#if S2D_PARAMS
flat S2D_VARYING vec4 s2d_v_params;
#endif

// A vertex's `mode`. A region whose texture is a copy in an atlas page brings its own filter.
#define S2D_MODE_REGION_BITS 3 // 0 outside a region, 1 for the slot's filter, and otherwise 1 more than an s2d_filter
#define S2D_MODE_TILED 4
#define S2D_MODE_FIRST_SHAPE 16
#define S2D_MODE_PAINTED 128 // part of a path, with these bits and the slot of its coverage
#define S2D_MODE_BIT_TWISTED 64
#define S2D_MODE_BIT_GRADIENT 32
#define S2D_MODE_BIT_COVERED 16

bool s2d_mode_has(int bits) {
    return S2D_NO_REGION_MODES == 0 && (S2D_SHAPES == 0 || s2d_v_ids.z < S2D_MODE_FIRST_SHAPE) && (s2d_v_ids.z & bits) != 0;
}

#if S2D_EFFECT
// Corners' colours mix weighted by alpha, as without an effect. It is never 0, so that a clear tint keeps its colour.
float s2d_tint_weight(float alpha) {
    return max(alpha, 0.0) * (65535.0 / 65536.0) + 1.0 / 65536.0;
}
#endif

// Less is only what filtering picks up from the next texel of a path's coverage.
#define S2D_LEAST_COVERAGE (1.0 / 1024.0)

bool s2d_is_region() {
    return s2d_mode_has(S2D_MODE_REGION_BITS);
}
