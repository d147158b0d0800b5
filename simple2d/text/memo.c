#include "text/memo.h"

#include "base/hash.h"

/* Only a single entry that needs more makes an arena outgrow MAX_CAPACITY. */
enum { MIN_CAPACITY = 1 << 16, MAX_CAPACITY = 1 << 24, BYTES_PER_BUCKET = 256, ALIGNMENT = 8 };

/* The key, the string and the value follow it. */
typedef struct {
    uint32_t hash;
    uint32_t next; /* where the bucket's next entry starts, or 0 */
    uint32_t bytes, string_bytes;
} memo_entry;

#define HIDDEN UINT32_MAX /* the `string_bytes` of an entry that was replaced or moved */

typedef struct {
    uint32_t first;     /* where its latest entry starts, or 0 */
    uint32_t signature; /* has each entry's bit, so that a new string seldom needs to visit any */
} memo_bucket;

static uint32_t signature_of(uint32_t hash) {
    return UINT32_C(1) << (hash >> 27);
}

static size_t aligned(size_t bytes) {
    return (bytes + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
}

static size_t value_offset(const s2di_memo_query *query) {
    return sizeof(memo_entry) + query->key_bytes + aligned(query->string->bytes);
}

static size_t bucket_bytes(size_t capacity) {
    return capacity / BYTES_PER_BUCKET * sizeof(memo_bucket);
}

static memo_bucket *bucket_of(const s2di_memo *memo, const s2di_arena *arena, uint32_t hash) {
    return (memo_bucket *)arena->bytes + (hash & (memo->capacity / BYTES_PER_BUCKET - 1));
}

static uint32_t hash_of(const s2di_memo_query *query) {
    uint64_t sum = 0; /* its products do not wait for each other, as a chain of mixes would */
    for (size_t i = 0; i < query->key_bytes; i += sizeof sum) {
        uint64_t word = 0;
        memcpy(&word, (const uint8_t *)query->key + i, sizeof word);
        sum = (sum << 11 | sum >> 53) + word * 0x9E3779B97F4A7C15U;
    }
    return (uint32_t)s2di_hash_mix(query->string->hash, sum);
}

static s2di_arena empty_arena(uint8_t *bytes, size_t capacity) {
    return (s2di_arena){memset(bytes, 0, bucket_bytes(capacity)), bucket_bytes(capacity)};
}

static memo_entry *entry_at(const s2di_arena *arena, size_t offset) {
    return (memo_entry *)(arena->bytes + offset);
}

static bool answers(const memo_entry *entry, const s2di_memo_query *query, uint32_t hash) {
    const uint8_t *key = (const uint8_t *)(entry + 1);
    return entry->hash == hash && entry->string_bytes == query->string->bytes &&
           memcmp(key, query->key, query->key_bytes) == 0 &&
           memcmp(key + query->key_bytes, query->string->utf8, entry->string_bytes) == 0;
}

static memo_entry *search(const s2di_memo *memo, const s2di_arena *arena, const s2di_memo_query *query, uint32_t hash) {
    const memo_bucket bucket = *bucket_of(memo, arena, hash);
    for (uint32_t at = bucket.signature & signature_of(hash) ? bucket.first : 0; at != 0;
         at = entry_at(arena, at)->next)
        if (answers(entry_at(arena, at), query, hash))
            return entry_at(arena, at);
    return NULL;
}

static memo_entry *search_both(const s2di_memo *memo, const s2di_memo_query *query, uint32_t hash) {
    memo_entry *entry = search(memo, &memo->young, query, hash);
    return entry ? entry : search(memo, &memo->old, query, hash);
}

/* The young arena must have room. */
static memo_entry *append(s2di_memo *memo, memo_entry header) {
    memo_bucket *bucket = bucket_of(memo, &memo->young, header.hash);
    memo_entry *entry = entry_at(&memo->young, memo->young.used);
    *entry = header;
    entry->next = bucket->first;
    *bucket = (memo_bucket){(uint32_t)memo->young.used, bucket->signature | signature_of(header.hash)};
    memo->young.used += header.bytes;
    return entry;
}

static void move_to_young(s2di_memo *memo, memo_entry *entry) {
    memcpy(append(memo, *entry) + 1, entry + 1, entry->bytes - sizeof *entry);
    entry->string_bytes = HIDDEN;
}

static void move_all(s2di_memo *memo, const s2di_arena *arena, size_t first) {
    for (size_t at = first; at < arena->used; at += entry_at(arena, at)->bytes)
        if (entry_at(arena, at)->string_bytes != HIDDEN)
            move_to_young(memo, entry_at(arena, at));
}

static void count_bytes(s2di_memo *memo, uint64_t frame, size_t bytes) {
    memo->frame_bytes = (memo->frame == frame ? memo->frame_bytes : 0) + bytes;
    memo->frame = frame;
}

/* `capacity` is at least double, so both arenas fit into the new young one. */
static bool grow(s2di_memo *memo, s2di_env *env, const char *call, size_t capacity) {
    uint8_t *memory = s2di_reallocate(env, call, NULL, 2, capacity);
    if (!memory)
        return false;
    const s2di_memo before = *memo;
    memo->memory = memory;
    memo->capacity = capacity;
    memo->expected = NULL;
    memo->young = empty_arena(memory, capacity);
    memo->old = empty_arena(memory + capacity, capacity);
    move_all(memo, &before.old, bucket_bytes(before.capacity));
    move_all(memo, &before.young, bucket_bytes(before.capacity));
    s2di_free(env, before.memory);
    return true;
}

const void *s2di_memo_find(s2di_memo *memo, const s2di_memo_query *query) {
    if (!memo->memory)
        return NULL;
    const uint32_t hash = hash_of(query);
    /* Strings come in much the same order in each frame, and the next entry is in the processor's cache when its
     * bucket is not. */
    memo_entry *entry =
        memo->expected && answers(memo->expected, query, hash) ? memo->expected : search_both(memo, query, hash);
    if (!entry)
        return NULL;
    const bool is_old = (uintptr_t)entry - (uintptr_t)memo->old.bytes < memo->capacity;
    const s2di_arena *arena = is_old ? &memo->old : &memo->young;
    uint8_t *next = (uint8_t *)entry + entry->bytes;
    memo->expected = next < arena->bytes + arena->used ? next : NULL;
    /* The old arena may never be needed again, so its entries stay there until the young one is well on its way. */
    if (is_old && memo->young.used > memo->capacity / 3) {
        count_bytes(memo, query->frame, entry->bytes);
        if (memo->young.used + entry->bytes <= memo->capacity)
            move_to_young(memo, entry);
    }
    return (const uint8_t *)entry + value_offset(query);
}

void *s2di_memo_add(s2di_memo *memo, s2di_env *env, const char *call, const s2di_memo_query *query,
                    size_t value_bytes) {
    const size_t bytes = value_offset(query) + aligned(value_bytes);
    count_bytes(memo, query->frame, bytes);
    size_t capacity = memo->memory ? memo->capacity : MIN_CAPACITY;
    while (bytes > capacity - bucket_bytes(capacity) || (memo->frame_bytes > capacity / 2 && capacity < MAX_CAPACITY))
        capacity *= 2;
    if (capacity != memo->capacity && !grow(memo, env, call, capacity))
        return NULL;
    if (memo->young.used + bytes > capacity) {
        uint8_t *spare = memo->old.bytes;
        memo->old = memo->young;
        memo->young = empty_arena(spare, capacity);
        memo->expected = NULL;
    }
    const uint32_t hash = hash_of(query);
    memo_entry *earlier = search_both(memo, query, hash);
    if (earlier)
        earlier->string_bytes = HIDDEN;
    memo_entry *entry = append(memo, (memo_entry){hash, 0, (uint32_t)bytes, (uint32_t)query->string->bytes});
    uint8_t *key = memcpy(entry + 1, query->key, query->key_bytes);
    memcpy(key + query->key_bytes, query->string->utf8, query->string->bytes);
    return (uint8_t *)entry + value_offset(query);
}
