/* What the program can do. Each runs in a process of its own, prints Markdown, and returns false on a failure. A missed
 * target is no failure. */
#ifndef S2D_BENCH_MODES_H
#define S2D_BENCH_MODES_H

#include "bench/race.h"

bool run_scenes(const options *o, measure what);
bool survey_calls(const options *o);
bool survey_pixels(const options *o);
bool survey_start(const options *o);

#endif
