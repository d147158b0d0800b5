/* An allocator that counts, and fails on demand. */
#ifndef S2D_TEST_LEDGER_H
#define S2D_TEST_LEDGER_H

#include <stdlib.h>

#include <simple2d/context.h>

typedef struct {
    size_t requests, live_bytes, largest_request;
    size_t failing_request; /* counted from 1; 0 is none */
} memory_ledger;

typedef union {
    size_t bytes;
    max_align_t alignment;
} ledger_header;

static inline void *reallocate_on_ledger(void *memory, size_t bytes, void *user_data) {
    memory_ledger *ledger = user_data;
    ledger_header *block = memory ? (ledger_header *)memory - 1 : NULL;
    const size_t old_bytes = block ? block->bytes : 0;
    if (bytes == 0) {
        ledger->live_bytes -= old_bytes;
        free(block);
        return NULL;
    }
    if (bytes > ledger->largest_request)
        ledger->largest_request = bytes;
    if (++ledger->requests == ledger->failing_request)
        return NULL;
    block = realloc(block, sizeof *block + bytes);
    if (!block)
        return NULL;
    block->bytes = bytes;
    ledger->live_bytes += bytes - old_bytes;
    return block + 1;
}

static inline s2d_allocator ledger_allocator(memory_ledger *ledger) {
    return (s2d_allocator){reallocate_on_ledger, ledger};
}

#endif
