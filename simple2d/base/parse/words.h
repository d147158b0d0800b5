/* Lists of words that single spaces keep apart. */
#ifndef S2DI_WORDS_H
#define S2DI_WORDS_H

#include <stdbool.h>
#include <string.h>

/* `list` may be NULL. No list has the empty word. */
static inline bool s2di_has_word(const char *list, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = list; length > 0 && at && (at = strstr(at, word)); at++)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    return false;
}

#endif
