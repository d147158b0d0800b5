/* Remembers a value for each pair of a key and a string, in bounded memory.
 *
 * Entries are appended to a young arena. When that is full it becomes the old one, whose entries last only if they are
 * found again. The arenas grow only when one frame needs more, so strings that change every frame allocate nothing. */
#ifndef S2DI_MEMO_H
#define S2DI_MEMO_H

#include <string.h>

#include "base/env.h"

typedef struct {
    uint8_t *bytes; /* hash buckets, then entries */
    size_t used;
} s2di_arena;

/* Zero is empty. Free `memory` with s2di_free. */
typedef struct {
    void *memory;
    s2di_arena young, old;
    size_t capacity; /* of each arena */
    void *expected;  /* the entry after the last one found, or NULL */
    uint64_t frame;
    size_t frame_bytes; /* added in that frame */
} s2di_memo;

typedef struct {
    const char *utf8;
    size_t bytes;
    uint64_t hash;
} s2di_string;

typedef struct {
    const void *key; /* without padding; a multiple of 8 bytes, and the same size throughout a memo */
    size_t key_bytes;
    const s2di_string *string;
    uint64_t frame;
} s2di_memo_query;

/* Values are aligned to 8 bytes, and last until the memo's next call. NULL if there is none. */
const void *s2di_memo_find(s2di_memo *memo, const s2di_memo_query *query);

/* Room for a value, which hides any earlier one. */
void *s2di_memo_add(s2di_memo *memo, s2di_env *env, const char *call, const s2di_memo_query *query, size_t value_bytes);

/* Fills part of a value, and returns where the next part goes. `items` may be NULL if there are none. */
static inline void *s2di_put(void *out, const void *items, size_t bytes) {
    if (bytes > 0)
        memcpy(out, items, bytes);
    return (uint8_t *)out + bytes;
}

#endif
