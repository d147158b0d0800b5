#include "path/coverage/scan.h"

/* Takes the vertices of one contour. Level edges cover nothing, so they only end a chain. */
typedef struct {
    s2di_scan *scan;
    s2di_vertex *first, *end; /* of the open chain */
    int32_t x, y;
    int32_t winding; /* 0 if no chain is open */
} chainer;

static void end_chain(s2di_scan *scan, s2di_vertex *first, s2di_vertex *last, int32_t winding) {
    if (winding < 0) {
        for (s2di_vertex *low = first, *high = last; low < high; low++, high--) {
            const s2di_vertex swapped = *low;
            *low = *high;
            *high = swapped;
        }
    }
    const s2di_chain chain = {(uint32_t)(first - scan->vertices.items), first->y, last->y, winding};
    (void)S2DI_JOB_PUSH(scan->job, scan->chains, chain);
}

/* `point` is in subpixels, within the box. */
S2DI_INLINE void add_vertex(chainer *c, s2di_point point) {
    const int32_t x = (int32_t)(point.x + 0.5);
    const int32_t y = (int32_t)(point.y + 0.5);
    const int32_t winding = (y > c->y) - (y < c->y);
    if (winding != c->winding) {
        if (c->winding != 0)
            end_chain(c->scan, c->first, c->end - 1, c->winding);
        c->winding = winding;
        c->first = c->end;
        if (winding != 0)
            *c->end++ = (s2di_vertex){c->x, c->y, 0};
    }
    if (winding != 0) {
        /* The slope goes with the upper vertex. */
        const float slope = (float)(x - c->x) / (float)(y - c->y);
        *c->end = (s2di_vertex){x, y, 0};
        c->end[winding > 0 ? -1 : 0].slope = slope;
        c->end++;
    }
    c->x = x, c->y = y;
}

S2DI_INLINE s2di_point pressed(s2di_point p, s2di_point size) {
    return (s2di_point){S2DI_MIN(S2DI_MAX(p.x, 0), size.x), S2DI_MIN(S2DI_MAX(p.y, 0), size.y)};
}

/* Where an edge crosses the lines along the box's sides, from its upper end down, so that two shapes that share it
 * agree. Returns how many times. */
static int find_crossings(s2di_point top, s2di_point bottom, s2di_point size, s2di_point crossings[4]) {
    const s2di_point span = s2di_point_sub(bottom, top);
    double amounts[4];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const bool is_upright = i < 2;
        const double side = i % 2 == 0 ? 0 : is_upright ? size.x : size.y;
        const double from = is_upright ? top.x : top.y;
        const double to = is_upright ? bottom.x : bottom.y;
        if ((from < side) == (to < side))
            continue;
        const double amount = (side - from) / (to - from);
        /* From the nearer end, which keeps more precision when the other is very far. */
        s2di_point point = amount < 0.5 ? s2di_point_step(top, span, amount)
                                        : s2di_point_step(bottom, span, (side - to) / (to - from));
        *(is_upright ? &point.x : &point.y) = side;
        int place = count++;
        for (; place > 0 && amounts[place - 1] > amount; place--)
            amounts[place] = amounts[place - 1], crossings[place] = crossings[place - 1];
        amounts[place] = amount, crossings[place] = point;
    }
    return count;
}

S2DI_INLINE bool is_within(s2di_point p, s2di_point size) {
    return p.x >= 0 && p.y >= 0 && p.x <= size.x && p.y <= size.y;
}

/* What lies outside the box still winds around what is in it, so it is pressed onto the box's sides. */
void s2di_add_chains(s2di_scan *scan, const s2di_point *points, size_t count) {
    enum { MOST_PER_EDGE = 10 };
    const double scale = scan->desc.scale * S2DI_SUBPIXELS;
    const s2di_point origin = s2di_point_times(scan->desc.corner, -scale);
    const s2di_point size = {scan->desc.width * S2DI_SUBPIXELS, scan->desc.height * S2DI_SUBPIXELS};
    if (!S2DI_JOB_RESERVE(scan->job, scan->vertices, scan->vertices.count + 2 * count))
        return;
    s2di_point from = s2di_point_step(origin, points[count - 1], scale);
    bool was_within = is_within(from, size);
    s2di_vertex *start = &scan->vertices.items[scan->vertices.count];
    chainer c = {scan, start, start, (int32_t)(pressed(from, size).x + 0.5), (int32_t)(pressed(from, size).y + 0.5), 0};
    for (size_t i = 0; i < count; i++) {
        const s2di_point to = s2di_point_step(origin, points[i], scale);
        const bool is_inside = is_within(to, size);
        if (S2DI_LIKELY(was_within && is_inside)) {
            add_vertex(&c, to);
        } else {
            const size_t first = (size_t)(c.first - scan->vertices.items);
            const size_t end = (size_t)(c.end - scan->vertices.items);
            if (!S2DI_JOB_RESERVE(scan->job, scan->vertices, end + MOST_PER_EDGE + 2 * (count - i)))
                return;
            c.first = &scan->vertices.items[first], c.end = &scan->vertices.items[end];
            const bool goes_down = from.y < to.y;
            s2di_point crossings[5];
            const int found = find_crossings(goes_down ? from : to, goes_down ? to : from, size, crossings);
            crossings[found] = to;
            for (int k = 0; k <= found; k++)
                add_vertex(&c, pressed(crossings[goes_down || k == found ? k : found - 1 - k], size));
        }
        from = to, was_within = is_inside;
    }
    if (c.winding != 0)
        end_chain(scan, c.first, c.end - 1, c.winding);
    scan->vertices.count = (size_t)(c.end - scan->vertices.items);
}

void s2di_sort_chains(s2di_scan *scan, size_t first) {
    const size_t count = scan->chains.count - first;
    if (count == 0 || !S2DI_JOB_RESERVE(scan->job, scan->order, 2 * count) ||
        !S2DI_JOB_RESERVE(scan->job, scan->spare_chains, count))
        return;
    s2di_chain *chains = &scan->chains.items[first];
    for (uint32_t i = 0; i < count; i++) {
        scan->order.items[i] = (s2di_sort_entry){0, (uint32_t)chains[i].top, i};
        scan->spare_chains.items[i] = chains[i];
    }
    const s2di_sort_entry *order = s2di_sort(scan->order.items, scan->order.items + count, count);
    for (size_t i = 0; i < count; i++)
        chains[i] = scan->spare_chains.items[order[i].index];
}
