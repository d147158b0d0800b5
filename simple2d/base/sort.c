#include "base/sort.h"

enum { FEW_ENTRIES = 48, DIGITS = 256 };

static uint64_t key_of(s2di_sort_entry entry) {
    return (uint64_t)entry.major << 32 | entry.minor;
}

static void insertion_sort(s2di_sort_entry *entries, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const s2di_sort_entry entry = entries[i];
        size_t place = i;
        for (; place > 0 && key_of(entries[place - 1]) > key_of(entry); place--)
            entries[place] = entries[place - 1];
        entries[place] = entry;
    }
}

static void sort_by_byte(const s2di_sort_entry *from, s2di_sort_entry *to, size_t count, int shift) {
    uint32_t places[DIGITS] = {0};
    for (size_t i = 0; i < count; i++)
        places[(uint8_t)(key_of(from[i]) >> shift)]++;
    for (uint32_t digit = 0, total = 0; digit < DIGITS; digit++) {
        total += places[digit];
        places[digit] = total - places[digit];
    }
    for (size_t i = 0; i < count; i++)
        to[places[(uint8_t)(key_of(from[i]) >> shift)]++] = from[i];
}

/* A radix sort that skips the bytes that all keys share. */
s2di_sort_entry *s2di_sort(s2di_sort_entry *entries, s2di_sort_entry *spare, size_t count) {
    if (count <= FEW_ENTRIES) {
        insertion_sort(entries, count);
        return entries;
    }
    uint64_t varying = 0;
    for (size_t i = 1; i < count; i++)
        varying |= key_of(entries[i]) ^ key_of(entries[0]);
    for (int shift = 0; shift < 64; shift += 8) {
        if ((uint8_t)(varying >> shift) == 0)
            continue;
        sort_by_byte(entries, spare, count, shift);
        s2di_sort_entry *sorted = spare;
        spare = entries;
        entries = sorted;
    }
    return entries;
}
