/* The public call that the stages of the pipeline are working for. A failure is reported once and then sticks, so that
 * a stage need only look at the end. */
#ifndef S2DI_PATH_JOB_H
#define S2DI_PATH_JOB_H

#include "base/env.h"

typedef struct {
    s2di_env *env;
    const char *call;
    bool has_failed;
} s2di_job;

/* Is false. */
#define S2DI_JOB_FAIL(job, code, ...)                                                                                  \
    ((void)((job)->has_failed || S2DI_FAIL((job)->env, code, (job)->call, __VA_ARGS__)), (job)->has_failed = true,     \
     false)

#define S2DI_JOB_RESERVE(job, array, needed)                                                                           \
    ((needed) <= (array).capacity || (!(job)->has_failed && S2DI_RESERVE((job)->env, (job)->call, array, needed)) ||   \
     ((job)->has_failed = true, false))

#define S2DI_JOB_PUSH(job, array, item)                                                                                \
    (S2DI_JOB_RESERVE(job, array, (array).count + 1) && ((array).items[(array).count++] = (item), true))

#endif
