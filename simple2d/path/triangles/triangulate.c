/* Triangles by one sweep from top to bottom.
 *
 * The sweep line cuts the polygon in regions, each between a left and a right edge. A region keeps the corners above
 * the line that still lack triangles as a list from left to right. Each new corner joins the list, and takes a triangle
 * from every pair of its neighbours that it can see. */
#include "path/triangles/legs.h"

#define NO_LINK UINT32_MAX

/* Regions are kept in an array, so a limit on them keeps the time linear. */
enum { MAX_REGIONS = 2048 };

typedef struct s2di_link {
    uint32_t corner, left, right;
} link;

/* An edge is named by the corner that it leaves. Left edges go up, and right edges down. */
typedef struct s2di_region {
    uint32_t left_edge, right_edge;
    uint32_t leftmost, rightmost, newest; /* links */
} region;

void s2di_triangulate_convex(s2di_legs *legs) {
    /* Skipping ever more corners gives fatter triangles than a fan, and those are quicker to draw. */
    const s2di_corner *corners = legs->corners.items;
    const size_t count = legs->corners.count;
    for (size_t step = 1; 2 * step < count; step *= 2) {
        for (size_t i = 0; i + step < count; i += 2 * step)
            s2di_add_triangle(legs, corners[i].vertex, corners[i + step].vertex,
                              corners[i + 2 * step < count ? i + 2 * step : 0].vertex);
    }
}

static uint32_t add_link(s2di_legs *legs, uint32_t corner, uint32_t left, uint32_t right) {
    link *links = legs->links.items;
    const uint32_t index = (uint32_t)legs->links.count++;
    links[index] = (link){corner, left, right};
    if (left != NO_LINK)
        links[left].right = index;
    if (right != NO_LINK)
        links[right].left = index;
    return index;
}

/* If the list bulges up at `middle`, a triangle takes it out. */
static bool cut_ear(s2di_legs *legs, uint32_t middle) {
    link *links = legs->links.items;
    if (middle == NO_LINK || links[middle].left == NO_LINK || links[middle].right == NO_LINK)
        return false;
    const link ear = links[middle];
    const s2di_corner *a = &legs->corners.items[links[ear.left].corner];
    const s2di_corner *b = &legs->corners.items[ear.corner];
    const s2di_corner *c = &legs->corners.items[links[ear.right].corner];
    if (s2di_doubled_area(a->point, b->point, c->point) <= 0)
        return false;
    s2di_add_triangle(legs, a->vertex, b->vertex, c->vertex);
    links[ear.left].right = ear.right;
    links[ear.right].left = ear.left;
    return true;
}

static uint32_t join_list(s2di_legs *legs, uint32_t corner, uint32_t left, uint32_t right) {
    const uint32_t index = add_link(legs, corner, left, right);
    while (cut_ear(legs, legs->links.items[index].left) || cut_ear(legs, legs->links.items[index].right))
        continue;
    return index;
}

static bool is_outside_edge(const s2di_corner *corners, uint32_t edge, uint32_t corner) {
    const uint32_t end = corners[edge].next;
    return end != corner && s2di_doubled_area(corners[edge].point, corners[end].point, corners[corner].point) < 0;
}

/* The first region that does not lie wholly to the left of the corner. */
static size_t find_region(const s2di_legs *legs, uint32_t corner) {
    size_t low = 0;
    for (size_t high = legs->regions.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (is_outside_edge(legs->corners.items, legs->regions.items[middle].right_edge, corner))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void insert_region(s2di_legs *legs, size_t place, region added) {
    region *regions = legs->regions.items;
    memmove(&regions[place + 1], &regions[place], (legs->regions.count++ - place) * sizeof *regions);
    regions[place] = added;
}

static void remove_region(s2di_legs *legs, size_t place) {
    region *regions = legs->regions.items;
    memmove(&regions[place], &regions[place + 1], (--legs->regions.count - place) * sizeof *regions);
}

/* A corner whose edges both lead down starts a region, or splits one by a cut to its newest corner. */
static bool visit_peak(s2di_legs *legs, size_t place, uint32_t corner) {
    const s2di_corner *corners = legs->corners.items;
    const uint32_t rising_edge = corners[corner].previous;
    region *around = &legs->regions.items[place];
    const bool is_inside = place < legs->regions.count && !is_outside_edge(corners, around->left_edge, corner);
    const bool is_convex =
        s2di_doubled_area(corners[rising_edge].point, corners[corner].point, corners[corners[corner].next].point) > 0;
    if (is_inside == is_convex || legs->regions.count == MAX_REGIONS)
        return false;
    if (is_convex) {
        const uint32_t top = add_link(legs, corner, NO_LINK, NO_LINK);
        insert_region(legs, place, (region){rising_edge, corner, top, top, top});
        return true;
    }
    const region whole = *around;
    const link cut = legs->links.items[whole.newest];
    const uint32_t twin = add_link(legs, cut.corner, NO_LINK, cut.right);
    const uint32_t left = join_list(legs, corner, whole.newest, NO_LINK);
    const uint32_t right = join_list(legs, corner, NO_LINK, twin);
    *around = (region){rising_edge, whole.right_edge, right, cut.right == NO_LINK ? twin : whole.rightmost, right};
    insert_region(legs, place, (region){whole.left_edge, corner, whole.leftmost, left, left});
    return true;
}

/* A corner whose edges both come from above ends a region, or merges two. */
static bool visit_valley(s2di_legs *legs, size_t place, uint32_t corner) {
    region *left = &legs->regions.items[place];
    const region *right = left + 1;
    if (left->left_edge == corner) {
        join_list(legs, corner, left->rightmost, NO_LINK);
        remove_region(legs, place);
        return true;
    }
    if (place + 1 == legs->regions.count || right->left_edge != corner)
        return false;
    left->newest = join_list(legs, corner, left->rightmost, right->leftmost);
    left->right_edge = right->right_edge;
    left->rightmost = right->rightmost;
    remove_region(legs, place + 1);
    return true;
}

static bool is_swept_before(s2d_vec2 a, s2d_vec2 b) {
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}

static bool visit_corner(s2di_legs *legs, uint32_t corner) {
    const s2di_corner *corners = legs->corners.items;
    const s2di_corner *here = &corners[corner];
    const bool comes_down = is_swept_before(corners[here->previous].point, here->point);
    const bool goes_up = is_swept_before(corners[here->next].point, here->point);
    const size_t place = find_region(legs, corner);
    if (!comes_down && !goes_up)
        return visit_peak(legs, place, corner);
    region *found = &legs->regions.items[place];
    if (place == legs->regions.count || (comes_down ? found->right_edge != here->previous : found->left_edge != corner))
        return false;
    if (comes_down && goes_up)
        return visit_valley(legs, place, corner);
    if (comes_down) {
        found->right_edge = corner;
        found->newest = found->rightmost = join_list(legs, corner, found->rightmost, NO_LINK);
    } else {
        found->left_edge = here->previous;
        found->newest = found->leftmost = join_list(legs, corner, NO_LINK, found->leftmost);
    }
    return true;
}

bool s2di_triangulate(s2di_legs *legs) {
    const size_t count = legs->corners.count;
    if (!S2DI_JOB_RESERVE(legs->job, legs->events, 2 * count) || !S2DI_JOB_RESERVE(legs->job, legs->links, 3 * count) ||
        !S2DI_JOB_RESERVE(legs->job, legs->regions, S2DI_MIN(count, MAX_REGIONS)))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        const s2d_vec2 point = legs->corners.items[i].point;
        legs->events.items[i] = (s2di_sort_entry){s2di_ordered_bits(point.y), s2di_ordered_bits(point.x), i};
    }
    const s2di_sort_entry *events = s2di_sort(legs->events.items, legs->events.items + count, count);
    legs->links.count = legs->regions.count = 0;
    for (size_t i = 0; i < count; i++) {
        if (!visit_corner(legs, events[i].index))
            return false;
    }
    return legs->regions.count == 0;
}
