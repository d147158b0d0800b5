/* Turns ids into objects. An id is a serial number above an index, and each pool counts from its own random start, so
 * neither a stale id nor one from another pool finds anything. */
#ifndef S2DI_POOL_H
#define S2DI_POOL_H

#include "base/env.h"

enum { S2DI_POOL_INDEX_BITS = 22 };

typedef struct {
    uint64_t id; /* in a free entry, a value that no id of this index has */
    union {
        void *object;
        size_t next_free;
    };
} s2di_pool_entry;

typedef struct {
    s2di_pool_entry *entries;
    size_t index_mask; /* the capacity, a power of two, less one */
    size_t first_free; /* the capacity when none is free */
    uint64_t serial;
} s2di_pool;

bool s2di_pool_init(s2di_pool *pool, s2di_env *env, const char *call);
void s2di_pool_release(s2di_pool *pool, s2di_env *env);

/* 0 on failure. */
uint64_t s2di_pool_add(s2di_pool *pool, s2di_env *env, const char *call, void *object);
void s2di_pool_remove(s2di_pool *pool, uint64_t id);

S2DI_INLINE bool s2di_pool_holds(const s2di_pool *pool, uint64_t id) {
    return pool->entries[id & pool->index_mask].id == id;
}

/* For an id that the pool holds. */
S2DI_INLINE void *s2di_pool_object(const s2di_pool *pool, uint64_t id) {
    return pool->entries[id & pool->index_mask].object;
}

S2DI_INLINE void *s2di_pool_find(const s2di_pool *pool, uint64_t id) {
    return s2di_pool_holds(pool, id) ? s2di_pool_object(pool, id) : NULL;
}

/* Walks the objects: start `*position` at 0. NULL at the end. Removing on the way is safe. */
void *s2di_pool_next(const s2di_pool *pool, size_t *position);

#endif
