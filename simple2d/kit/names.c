#include "kit/names.h"

#include "base/hash.h"

/* Where the name is, or would go. */
static s2di_name_entry *place_of(const s2di_names *names, s2di_name name) {
    size_t at = (size_t)s2di_hash_bytes(name.text, name.length);
    for (;; at++) {
        s2di_name_entry *entry = &names->entries[at & (names->capacity - 1)];
        if (!entry->name.text || s2di_names_equal(entry->name, name))
            return entry;
    }
}

static bool grow(s2di_env *env, const char *call, s2di_names *names) {
    const size_t capacity = names->capacity ? 2 * names->capacity : 16;
    const s2di_names grown = {s2di_allocate(env, call, capacity, sizeof(s2di_name_entry)), names->count, capacity};
    if (!grown.entries)
        return false;
    for (size_t i = 0; i < names->capacity; i++)
        if (names->entries[i].name.text)
            *place_of(&grown, names->entries[i].name) = names->entries[i];
    s2di_free(env, names->entries);
    *names = grown;
    return true;
}

s2di_name_entry *s2di_names_add(s2di_env *env, const char *call, s2di_names *names, s2di_name name, size_t number) {
    if (2 * names->count >= names->capacity && !grow(env, call, names))
        return NULL;
    s2di_name_entry *entry = place_of(names, name);
    if (!entry->name.text) {
        *entry = (s2di_name_entry){name, number};
        names->count++;
    }
    return entry;
}

s2di_name_entry *s2di_names_find(const s2di_names *names, s2di_name name) {
    s2di_name_entry *entry = names->count ? place_of(names, name) : NULL;
    return entry && entry->name.text ? entry : NULL;
}
