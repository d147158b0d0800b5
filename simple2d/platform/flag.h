/* A flag that threads share. Not <stdatomic.h>, which MSVC has only behind a switch. */
#ifndef S2DI_FLAG_H
#define S2DI_FLAG_H

#include <stdbool.h>

#ifndef __GNUC__
#include <intrin.h>
#endif

typedef struct {
    volatile long value;
} s2di_flag;

/* Returns what it held. */
static inline bool s2di_flag_exchange(s2di_flag *flag, bool value) {
#ifdef __GNUC__
    return __atomic_exchange_n(&flag->value, value, __ATOMIC_SEQ_CST) != 0;
#else
    return _InterlockedExchange(&flag->value, value) != 0;
#endif
}

#endif
