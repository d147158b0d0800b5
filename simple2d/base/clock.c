#include "base/clock.h"

#include <stddef.h>

#ifdef _WIN32

#include <windows.h>

#ifndef CREATE_WAITABLE_TIMER_HIGH_RESOLUTION
#define CREATE_WAITABLE_TIMER_HIGH_RESOLUTION 2
#endif

static int64_t system_now(void *user_data) {
    (void)user_data;
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return ticks.QuadPart / rate.QuadPart * S2DI_SECOND + ticks.QuadPart % rate.QuadPart * S2DI_SECOND / rate.QuadPart;
}

/* Sleep rounds up to a 15.6 ms tick, so it serves only before Windows 10 version 1803, which brought this timer. */
static void sleep_for(int64_t nanoseconds) {
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    const LARGE_INTEGER due = {.QuadPart = -(nanoseconds + 99) / 100};
    if (timer && SetWaitableTimer(timer, &due, 0, NULL, NULL, FALSE))
        WaitForSingleObject(timer, INFINITE);
    else
        Sleep((DWORD)((nanoseconds + 999999) / 1000000));
    if (timer)
        CloseHandle(timer);
}

#else

#include <time.h>

static int64_t system_now(void *user_data) {
    (void)user_data;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * S2DI_SECOND + now.tv_nsec;
}

/* Not clock_nanosleep, which macOS lacks. */
static void sleep_for(int64_t nanoseconds) {
    const struct timespec span = {.tv_sec = (time_t)(nanoseconds / S2DI_SECOND),
                                  .tv_nsec = (long)(nanoseconds % S2DI_SECOND)};
    nanosleep(&span, NULL);
}

#endif

/* A signal can end a sleep early. */
static void system_sleep_until(int64_t deadline, void *user_data) {
    for (int64_t now = system_now(user_data); now < deadline; now = system_now(user_data))
        sleep_for(deadline - now);
}

s2di_clock s2di_system_clock(void) {
    return (s2di_clock){system_now, system_sleep_until, NULL};
}

void s2di_pacer_wait(s2di_pacer *pacer, const s2di_clock *clock, int64_t period) {
    const int64_t now = clock->now(clock->user_data);
    const int64_t next = pacer->deadline + period;
    pacer->deadline = period == pacer->period && now - next < period / 2 ? next : now;
    pacer->period = period;
    if (pacer->deadline > now)
        clock->sleep_until(pacer->deadline, clock->user_data);
}
