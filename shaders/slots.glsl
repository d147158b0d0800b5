// What the library knows of the texture in each slot: width, height, last mipmap level, and how it stores alpha.
#ifndef S2D_SLOTS
#define S2D_SLOTS 16
#endif
#define S2D_STRAIGHT_ALPHA 0.0
#define S2D_PREMULTIPLIED_ALPHA 1.0
#define S2D_DATA 2.0

uniform vec4 s2d_slots[S2D_SLOTS];

vec4 s2d_slot(int texindex) {
    int slot = clamp(texindex, 0, S2D_SLOTS - 1);
    return slot == texindex ? s2d_slots[slot] : vec4(1.0, 1.0, 0.0, S2D_DATA);
}
