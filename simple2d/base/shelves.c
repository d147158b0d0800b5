#include "base/shelves.h"

#include <stddef.h>

static s2di_shelf *lowest_shelf_with_room(s2di_shelves *page, int width, int height) {
    s2di_shelf *best = NULL;
    for (s2di_shelf *shelf = page->shelves; shelf < page->shelves + page->shelf_count; shelf++)
        if (shelf->height >= height && shelf->used_width + width <= page->size &&
            (!best || shelf->height < best->height))
            best = shelf;
    return best;
}

bool s2di_shelves_place(s2di_shelves *page, int width, int height, int *x, int *y) {
    s2di_shelf *shelf = lowest_shelf_with_room(page, width, height);
    const int shelf_height = (height + 3) & ~3; /* rounded up, so that near heights share a shelf */
    const bool wasteful = !shelf || shelf->height > shelf_height + shelf_height / 3;
    if (wasteful && width <= page->size && page->used_height + shelf_height <= page->size &&
        page->shelf_count < S2DI_MAX_SHELVES) {
        shelf = &page->shelves[page->shelf_count++];
        *shelf = (s2di_shelf){.y = (uint16_t)page->used_height, .height = (uint16_t)shelf_height};
        page->used_height += shelf_height;
    }
    if (!shelf)
        return false;
    *x = shelf->used_width;
    *y = shelf->y;
    shelf->used_width = (uint16_t)(shelf->used_width + width);
    return true;
}
