#include "base/pool.h"

#include <time.h>

#include "base/hash.h"

enum { FIRST_CAPACITY = 16 };

static void free_entry(s2di_pool *pool, size_t index, size_t next_free) {
    pool->entries[index] = (s2di_pool_entry){.id = ~(uint64_t)index, .next_free = next_free};
}

static bool grow(s2di_pool *pool, s2di_env *env, const char *call, size_t capacity) {
    if (capacity > (size_t)1 << S2DI_POOL_INDEX_BITS)
        return S2DI_FAIL(env, S2D_ERROR_LIMIT, call, "the context already holds %zu such objects. Destroy some.",
                         pool->first_free);
    s2di_pool_entry *entries = s2di_reallocate(env, call, pool->entries, capacity, sizeof *entries);
    if (!entries)
        return false;
    pool->entries = entries;
    pool->index_mask = capacity - 1;
    for (size_t index = pool->first_free; index < capacity; index++)
        free_entry(pool, index, index + 1);
    return true;
}

bool s2di_pool_init(s2di_pool *pool, s2di_env *env, const char *call) {
    /* The address tells live pools apart, and the clocks a pool from one that had this address before. */
    const uint64_t moment = s2di_hash_mix((uint64_t)time(NULL), (uint64_t)clock());
    *pool = (s2di_pool){.serial = s2di_hash_mix(moment, (uintptr_t)pool)};
    return grow(pool, env, call, FIRST_CAPACITY);
}

void s2di_pool_release(s2di_pool *pool, s2di_env *env) {
    s2di_free(env, pool->entries);
    *pool = (s2di_pool){0};
}

uint64_t s2di_pool_add(s2di_pool *pool, s2di_env *env, const char *call, void *object) {
    if (pool->first_free > pool->index_mask && !grow(pool, env, call, pool->first_free * 2))
        return 0;
    const size_t index = pool->first_free;
    const uint64_t never_none = (uint64_t)1 << 63;
    const uint64_t id = never_none | ++pool->serial << S2DI_POOL_INDEX_BITS | index;
    pool->first_free = pool->entries[index].next_free;
    pool->entries[index] = (s2di_pool_entry){.id = id, .object = object};
    return id;
}

void s2di_pool_remove(s2di_pool *pool, uint64_t id) {
    const size_t index = (size_t)(id & pool->index_mask);
    free_entry(pool, index, pool->first_free);
    pool->first_free = index;
}

void *s2di_pool_next(const s2di_pool *pool, size_t *position) {
    while (pool->entries && *position <= pool->index_mask) {
        const size_t index = (*position)++;
        if ((pool->entries[index].id & pool->index_mask) == index)
            return pool->entries[index].object;
    }
    return NULL;
}
