#include "base/env.h"

#include <stdlib.h>
#include <string.h>

void *s2di_reallocate(s2di_env *env, const char *call, void *memory, size_t count, size_t item_bytes) {
    void *moved = NULL;
    if (item_bytes == 0 || count <= PTRDIFF_MAX / item_bytes) {
        const size_t wanted = count * item_bytes;
        const size_t bytes = wanted > 0 ? wanted : 1; /* 0 would mean "free" */
        const s2d_allocator *allocator = &env->allocator;
        moved =
            allocator->reallocate ? allocator->reallocate(memory, bytes, allocator->user_data) : realloc(memory, bytes);
    }
    if (!moved)
        s2di_report(env, S2D_ERROR_MEMORY, call, "out of memory for %zu items of %zu bytes.", count, item_bytes);
    return moved;
}

void *s2di_allocate(s2di_env *env, const char *call, size_t count, size_t item_bytes) {
    void *memory = s2di_reallocate(env, call, NULL, count, item_bytes);
    return memory ? memset(memory, 0, count * item_bytes) : NULL;
}

void s2di_free(s2di_env *env, void *memory) {
    if (!env->allocator.reallocate)
        free(memory);
    else if (memory)
        env->allocator.reallocate(memory, 0, env->allocator.user_data);
}

char *s2di_copy_string(s2di_env *env, const char *call, const char *text) {
    const size_t bytes = strlen(text) + 1;
    char *copy = s2di_reallocate(env, call, NULL, bytes, 1);
    return copy ? memcpy(copy, text, bytes) : NULL;
}

void *s2di_grow(s2di_env *env, const char *call, void *items, size_t *capacity, size_t needed, size_t item_bytes) {
    const size_t doubled = *capacity < 4 ? 8 : *capacity * 2;
    const size_t wanted = needed > doubled ? needed : doubled;
    void *grown = s2di_reallocate(env, call, items, wanted, item_bytes);
    if (!grown)
        return items;
    *capacity = wanted;
    return grown;
}
