// What the library knows of the texture in each slot: width, height, how it is sampled, and how it stores alpha.
#ifndef S2D_SLOTS
#define S2D_SLOTS 16
#endif
#define S2D_STRAIGHT_ALPHA 0.0
#define S2D_PREMULTIPLIED_ALPHA 1.0
#define S2D_DATA 2.0

// How it is sampled: an s2d_filter, and these bits above it.
#define S2D_LINEAR 0
#define S2D_NEAREST 1
#define S2D_PIXEL_ART 2
#define S2D_FILTER_BITS 3
#define S2D_HAS_MIPMAPS 4
#define S2D_WRAPS 8
#define S2D_IS_COVERAGE 16

uniform vec4 s2d_slots[S2D_SLOTS];

vec4 s2d_slot(int texindex) {
    int slot = clamp(texindex, 0, S2D_SLOTS - 1);
    return slot == texindex ? s2d_slots[slot] : vec4(1.0, 1.0, 0.0, S2D_DATA);
}
