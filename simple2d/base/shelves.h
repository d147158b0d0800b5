/* Packs rectangles into a square page, in rows of like height. Space comes back only by starting the page afresh. */
#ifndef S2DI_SHELVES_H
#define S2DI_SHELVES_H

#include <stdbool.h>
#include <stdint.h>

enum { S2DI_MAX_SHELVES = 256 };

typedef struct {
    uint16_t y, height, used_width;
} s2di_shelf;

/* An empty page is {.size = its side in texels}. */
typedef struct {
    int size, used_height, shelf_count;
    s2di_shelf shelves[S2DI_MAX_SHELVES];
} s2di_shelves;

/* False if there is no room. */
bool s2di_shelves_place(s2di_shelves *page, int width, int height, int *x, int *y);

#endif
