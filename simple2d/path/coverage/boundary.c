/* A line sweeps down and keeps the chains that it cuts in order from left to right. It stops only where one starts,
 * ends or passes its neighbour, and there counts the windings to see which of them bound the inside.
 *
 * It never computes a new point: it only says from which level to which a chain counts. So rounding can misplace a
 * crossing by a subpixel, but cannot open a leak. */
#include "path/coverage/scan.h"

/* In subpixels. Chains that are nearer than this may stand in either order. */
#define COINCIDENT 0.5F

/* How many edges ahead two neighbours are compared at a time. */
enum { LOOKAHEAD = 48, UNCHECKED = -1 };

typedef struct s2di_swept {
    const s2di_vertex *edge; /* no lower than the line */
    int32_t bottom, winding;
    int32_t ordered_until; /* it stays to the left of the next one down to this level */
    int32_t sign;          /* 1 if the inside is to its right, -1 if to its left, and 0 if it bounds nothing */
    uint32_t piece;        /* of the result, while it has a sign */
} swept;

typedef struct {
    s2di_scan *scan;
    swept *line;
    size_t count;
    int32_t y;
    size_t steps;
} sweeper;

/* Half a subpixel below the line, relative to `origin`. */
S2DI_INLINE float x_below(swept *chain, int32_t y, int32_t origin) {
    const s2di_vertex *edge = chain->edge = s2di_edge_below(chain->edge, y);
    return (float)(edge->x - origin) + edge->slope * ((float)(y - edge->y) + 0.5F);
}

/* The level at which `left` may pass `right`: the line's own, if it already has. */
static int32_t find_passing(sweeper *sweep, swept *left, swept *right) {
    const int32_t origin = left->edge->x;
    float gap = x_below(right, sweep->y, origin) - x_below(left, sweep->y, origin) + COINCIDENT;
    if (gap < 0)
        return sweep->y;
    const int32_t bottom = S2DI_MIN(left->bottom, right->bottom);
    const s2di_vertex *a = left->edge;
    const s2di_vertex *b = right->edge;
    int32_t y = sweep->y;
    for (int i = 0; i < LOOKAHEAD; i++) {
        const int32_t next = S2DI_MIN(a[1].y, b[1].y);
        const float next_gap =
            (float)(b->x - a->x) + b->slope * (float)(next - b->y) - a->slope * (float)(next - a->y) + COINCIDENT;
        if (next_gap < 0)
            return S2DI_MAX(y + (int32_t)((float)(next - y) * gap / (gap - next_gap) + 0.5F), sweep->y + 1);
        if (next >= bottom)
            return INT32_MAX;
        a += a[1].y == next;
        b += b[1].y == next;
        y = next, gap = next_gap;
    }
    sweep->steps += LOOKAHEAD;
    return y;
}

static void end_piece(const sweeper *sweep, const swept *chain) {
    if (chain->sign != 0)
        sweep->scan->spare_chains.items[chain->piece].bottom = sweep->y;
}

static void remove_ended(sweeper *sweep) {
    size_t kept = 0;
    for (size_t i = 0; i < sweep->count; i++) {
        if (sweep->line[i].bottom > sweep->y) {
            sweep->line[kept++] = sweep->line[i];
            continue;
        }
        end_piece(sweep, &sweep->line[i]);
        if (kept > 0)
            sweep->line[kept - 1].ordered_until = UNCHECKED;
    }
    sweep->count = kept;
}

static void insert(sweeper *sweep, const s2di_chain *chain) {
    swept added = {&sweep->scan->vertices.items[chain->vertex], chain->bottom, chain->winding, UNCHECKED, 0, 0};
    const int32_t origin = added.edge->x;
    const float x = x_below(&added, sweep->y, origin);
    size_t place = 0;
    for (size_t end = sweep->count; place < end;) {
        const size_t middle = (place + end) / 2;
        if (x_below(&sweep->line[middle], sweep->y, origin) < x)
            place = middle + 1;
        else
            end = middle;
    }
    for (size_t i = sweep->count++; i > place; i--)
        sweep->line[i] = sweep->line[i - 1];
    sweep->line[place] = added;
    if (place > 0)
        sweep->line[place - 1].ordered_until = UNCHECKED;
    sweep->steps += (sweep->count - place) / 4;
}

static void restore_order(sweeper *sweep, size_t budget) {
    swept *line = sweep->line;
    for (size_t i = 0; i + 1 < sweep->count && sweep->steps < budget;) {
        if (line[i].ordered_until > sweep->y ||
            (line[i].ordered_until = find_passing(sweep, &line[i], &line[i + 1])) > sweep->y) {
            i++;
            continue;
        }
        const swept passing = line[i];
        line[i] = line[i + 1];
        line[i + 1] = passing;
        line[i].ordered_until = UNCHECKED;
        if (i > 0)
            line[--i].ordered_until = UNCHECKED;
        sweep->steps += 16;
    }
    if (sweep->count > 0)
        line[sweep->count - 1].ordered_until = INT32_MAX;
}

/* Returns the next level at which one of the chains needs a look. */
static int32_t find_signs(sweeper *sweep, int32_t winding_mask) {
    s2di_chains *pieces = &sweep->scan->spare_chains;
    int32_t next = INT32_MAX;
    int32_t winding = 0;
    for (swept *chain = sweep->line; chain < sweep->line + sweep->count; chain++) {
        const int32_t was_inside = (winding & winding_mask) != 0;
        winding += chain->winding;
        const int32_t sign = ((winding & winding_mask) != 0) - was_inside;
        next = S2DI_MIN(next, S2DI_MIN(chain->bottom, chain->ordered_until));
        if (sign == chain->sign)
            continue;
        end_piece(sweep, chain);
        chain->sign = sign;
        chain->piece = (uint32_t)pieces->count;
        pieces->items[pieces->count] =
            (s2di_chain){(uint32_t)(chain->edge - sweep->scan->vertices.items), sweep->y, chain->bottom, sign};
        pieces->count += sign != 0;
    }
    return next;
}

bool s2di_find_boundary(s2di_scan *scan, size_t first, s2di_rule rule, double budget) {
    const size_t end = scan->chains.count;
    const size_t most_steps = (size_t)S2DI_MIN(budget, 1e9);
    const size_t steps_per_row = (size_t)((uint32_t)most_steps / (uint32_t)scan->desc.height) + 1;
    s2di_chains *pieces = &scan->spare_chains;
    if (scan->job->has_failed || !S2DI_JOB_RESERVE(scan->job, scan->swept, end - first))
        return false;
    sweeper sweep = {.scan = scan, .line = scan->swept.items};
    const s2di_chain *chains = scan->chains.items;
    pieces->count = 0;
    int32_t next_look = INT32_MAX;
    for (size_t next = first; next < end || sweep.count > 0;) {
        sweep.y = next < end ? S2DI_MIN(next_look, chains[next].top) : next_look;
        if (sweep.y == next_look)
            remove_ended(&sweep);
        for (; next < end && chains[next].top == sweep.y && sweep.steps < most_steps; next++)
            insert(&sweep, &chains[next]);
        restore_order(&sweep, most_steps);
        sweep.steps += sweep.count;
        /* A sweep that is spending far faster than it goes down will not get there. */
        const size_t allowed =
            S2DI_MIN(most_steps / 5 + (size_t)(sweep.y >> S2DI_SUBPIXEL_BITS) * steps_per_row, most_steps);
        if (sweep.steps >= allowed || !S2DI_JOB_RESERVE(scan->job, *pieces, pieces->count + sweep.count))
            return false;
        next_look = find_signs(&sweep, rule == S2DI_RULE_NONZERO ? -1 : 1);
    }
    if (!S2DI_JOB_RESERVE(scan->job, scan->chains, first + pieces->count))
        return false;
    if (pieces->count > 0)
        memcpy(&scan->chains.items[first], pieces->items, pieces->count * sizeof *pieces->items);
    scan->chains.count = first + pieces->count;
    return true;
}
