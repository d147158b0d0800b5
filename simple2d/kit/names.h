/* Numbers by name. The table points into the names, which must outlast it. Zero is empty; free `entries`. */
#ifndef S2DI_KIT_NAMES_H
#define S2DI_KIT_NAMES_H

#include <string.h>

#include "base/env.h"

/* Part of a string. */
typedef struct {
    const char *text;
    size_t length;
} s2di_name;

typedef struct {
    s2di_name name; /* no text: the entry is free */
    size_t number;
} s2di_name_entry;

typedef struct {
    s2di_name_entry *entries;
    size_t count, capacity;
} s2di_names;

static inline s2di_name s2di_name_of(const char *text) {
    return (s2di_name){text, strlen(text)};
}

static inline bool s2di_names_equal(s2di_name a, s2di_name b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.text, b.text, a.length) == 0);
}

/* A name that is already there keeps its number. Returns its entry, until the next addition, or NULL on failure. */
s2di_name_entry *s2di_names_add(s2di_env *env, const char *call, s2di_names *names, s2di_name name, size_t number);

/* NULL if there is none. */
s2di_name_entry *s2di_names_find(const s2di_names *names, s2di_name name);

#endif
