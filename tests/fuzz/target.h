/* What the fuzz targets share. */
#ifndef S2D_FUZZ_TARGET_H
#define S2D_FUZZ_TARGET_H

#include <stdlib.h>

#include <simple2d/error.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

static inline void ignore_error(const s2d_error *error, void *user_data) {
    (void)error, (void)user_data;
}

static inline void require(bool condition) {
    if (!condition)
        abort();
}

#endif
