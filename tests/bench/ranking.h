/* The survey's findings, worst first. */
#ifndef S2D_BENCH_RANKING_H
#define S2D_BENCH_RANKING_H

#include "bench/race.h"

enum { MAX_FINDINGS = 512, MAX_SURVEY_SAMPLES = 20000, SURVEY_SIZES = 3 };

typedef struct {
    const char *name;
    size_t count;
    double ours, floor, sdl; /* milliseconds; a floor or SDL that does not apply is 0 */
    char note[64];
} finding;

typedef struct {
    finding rows[MAX_FINDINGS];
    size_t count;
} ranking;

void ranking_add(ranking *r, finding f);
void ranking_print(ranking *r, const options *o);

/* 10, 1,000 and a million, or only the count that was asked for. 0 after the last. */
size_t survey_size(const options *o, int step);

/* Whether to take one more sample of a probe, so that each gets a tenth of a scene's time. */
bool wants_sample(const options *o, size_t taken, double started);

#endif
