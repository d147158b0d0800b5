#include "path/coverage/scan.h"

/* `point` is in subpixels, within the box. */
S2DI_INLINE s2di_vertex vertex_at(s2di_point point) {
    return (s2di_vertex){(int32_t)(point.x + 0.5), (int32_t)(point.y + 0.5), 0};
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

/* Adds a contour's vertices, starting and ending with its last. What lies outside the box still winds around what is in
 * it, so it is pressed onto the box's sides. */
static void add_vertices(s2di_scan *scan, const s2di_point *points, size_t count, bool is_all_within) {
    enum { MOST_CROSSINGS = 4 };
    const double scale = scan->desc.scale * S2DI_SUBPIXELS;
    const s2di_point origin = s2di_point_times(scan->desc.corner, -scale);
    const s2di_point size = {scan->desc.width * S2DI_SUBPIXELS, scan->desc.height * S2DI_SUBPIXELS};
    size_t end = scan->vertices.count;
    if (!S2DI_JOB_RESERVE(scan->job, scan->vertices, end + count + 1))
        return;
    s2di_point from = s2di_point_step(origin, points[count - 1], scale);
    scan->vertices.items[end++] = vertex_at(pressed(from, size));
    for (size_t i = 0; i < count; i++) {
        s2di_point to = s2di_point_step(origin, points[i], scale);
        if (is_all_within || (is_within(from, size) && is_within(to, size))) {
            scan->vertices.items[end++] = vertex_at(from = to);
            continue;
        }
        if (!S2DI_JOB_RESERVE(scan->job, scan->vertices, end + MOST_CROSSINGS + count - i))
            return;
        const bool goes_down = from.y < to.y;
        s2di_point crossings[MOST_CROSSINGS];
        const int found = find_crossings(goes_down ? from : to, goes_down ? to : from, size, crossings);
        for (int k = 0; k < found; k++)
            scan->vertices.items[end++] = vertex_at(pressed(crossings[goes_down ? k : found - 1 - k], size));
        scan->vertices.items[end++] = vertex_at(pressed(from = to, size));
    }
    scan->vertices.count = end;
}

/* The vertices are followed by themselves in reverse, where the runs that went up go down. Where a contour turns cannot
 * be foreseen, so nothing here branches on it. Level edges cover nothing, and only end a chain. */
void s2di_add_chains(s2di_scan *scan, const s2di_point *points, size_t count, bool is_all_within) {
    const uint32_t first = (uint32_t)scan->vertices.count;
    add_vertices(scan, points, count, is_all_within);
    const uint32_t end = (uint32_t)scan->vertices.count;
    if (scan->job->has_failed || !S2DI_JOB_RESERVE(scan->job, scan->vertices, 2 * (size_t)end - first) ||
        !S2DI_JOB_RESERVE(scan->job, scan->chains, scan->chains.count + end - first))
        return;
    scan->vertices.count += end - first;
    s2di_vertex *vertices = scan->vertices.items;
    const uint32_t mirror = 2 * end - 1;
    vertices[mirror - first] = vertices[first];

    /* First, a chain for each run of edges that go one way, which knows only where it starts. */
    s2di_chain *runs = &scan->chains.items[scan->chains.count];
    size_t run_count = 0;
    for (uint32_t i = first, winding = 2; i + 1 < end; i++) {
        const s2di_vertex next = vertices[i + 1];
        const int32_t drop = next.y - vertices[i].y;
        const float slope = (float)(next.x - vertices[i].x) / (float)(drop + (drop == 0));
        vertices[i].slope = slope;
        vertices[mirror - i - 1] = (s2di_vertex){next.x, next.y, slope};
        const uint32_t way = (uint32_t)((drop > 0) - (drop < 0));
        runs[run_count].vertex = i;
        run_count += way != winding;
        winding = way;
    }
    runs[run_count].vertex = end - 1;
    size_t kept = 0;
    for (size_t i = 0; i < run_count; i++) {
        const uint32_t from = runs[i].vertex;
        const uint32_t to = runs[i + 1].vertex;
        const int32_t levels[] = {vertices[from].y, vertices[to].y};
        const uint32_t goes_up = (uint32_t) - (levels[1] < levels[0]);
        runs[kept] = (s2di_chain){from + ((mirror - to - from) & goes_up), S2DI_MIN(levels[0], levels[1]),
                                  S2DI_MAX(levels[0], levels[1]), (int32_t)(goes_up | 1)};
        kept += levels[0] != levels[1];
    }
    scan->chains.count += kept;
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
