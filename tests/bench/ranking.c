#include "bench/ranking.h"

#include <inttypes.h>
#include <stdlib.h>

/* Up to 1 is good: within five times the floor, or ahead of SDL. */
static double gap(const finding *f) {
    return fmin(f->floor > 0 ? f->ours / f->floor / 5 : INFINITY, f->sdl > 0 ? f->ours / f->sdl : INFINITY);
}

static int worst_first(const void *a, const void *b) {
    return (gap(a) < gap(b)) - (gap(a) > gap(b));
}

void ranking_add(ranking *r, finding f) {
    if (r->count < MAX_FINDINGS)
        r->rows[r->count++] = f;
}

static void print_reference(double ours, double reference) {
    if (reference > 0)
        printf(" %.4f | %.2fx |", reference, ours / reference);
    else
        printf(" | |");
}

void ranking_print(ranking *r, const options *o) {
    qsort(r->rows, r->count, sizeof *r->rows, worst_first);
    printf(
        "Seed %" PRIu64
        ", %s, median milliseconds. A name is bold if it is over five times its floor and not ahead of SDL.\n\n"
        "| What | Items | Ours | Floor | Ours / floor | SDL | Ours / SDL | Note |\n|---|---|---|---|---|---|---|---|\n",
        o->seed, o->in_window ? "in a window" : "headless");
    for (const finding *f = r->rows; f < r->rows + r->count; f++) {
        const char *bold = gap(f) > 1 && isfinite(gap(f)) ? "**" : "";
        printf("| %s%s%s | %zu | %.4f |", bold, f->name, bold, f->count, f->ours);
        print_reference(f->ours, f->floor);
        print_reference(f->ours, f->sdl);
        printf(" %s |\n", f->note);
    }
}

size_t survey_size(const options *o, int step) {
    static const size_t sizes[SURVEY_SIZES + 1] = {10, 1000, 1000000, 0};
    return !o->count ? sizes[step] : step == 0 ? (size_t)o->count : 0;
}

bool wants_sample(const options *o, size_t taken, double started) {
    return taken < 3 || (taken < MAX_SURVEY_SAMPLES && now_milliseconds() - started < o->seconds * 100);
}
