/* Monotonic time in nanoseconds, and a frame-rate cap on it. */
#ifndef S2DI_CLOCK_H
#define S2DI_CLOCK_H

#include <stdint.h>

#define S2DI_SECOND INT64_C(1000000000)

typedef struct {
    int64_t (*now)(void *user_data);
    void (*sleep_until)(int64_t deadline, void *user_data);
    void *user_data;
} s2di_clock;

s2di_clock s2di_system_clock(void);

/* Zero is a pacer that has not started. */
typedef struct {
    int64_t deadline, period;
} s2di_pacer;

/* Sleeps until one period after the last deadline, so oversleeping never adds up. After a stall it starts afresh rather
 * than race to catch up. A period of 0 returns at once. */
void s2di_pacer_wait(s2di_pacer *pacer, const s2di_clock *clock, int64_t period);

#endif
