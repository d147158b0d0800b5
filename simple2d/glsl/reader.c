#include "glsl/reader.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/hash.h"
#include "base/maths.h"

enum { BLOCK_BYTES = 64 << 10 };

typedef struct s2di_block {
    struct s2di_block *next;
    size_t used, room; /* in cells */
    double cells[];
} s2di_block;

void *s2di_reader_allocate(s2di_reader *reader, size_t bytes) {
    if (reader->failed)
        return NULL;
    const size_t cells = bytes / sizeof(double) + 1;
    s2di_block *block = reader->blocks;
    if (!block || block->room - block->used < cells) {
        const size_t room = S2DI_MAX(cells, BLOCK_BYTES / sizeof(double));
        block = s2di_allocate(reader->env, reader->call, 1, sizeof *block + room * sizeof(double));
        reader->failed = !block;
        if (!block)
            return NULL;
        block->next = reader->blocks;
        block->room = room;
        reader->blocks = block;
    }
    block->used += cells;
    return block->cells + block->used - cells;
}

const char *s2di_reader_format(s2di_reader *reader, const char *format, ...) {
    if (!strchr(format, '%'))
        return format;
    va_list arguments;
    va_start(arguments, format);
    const size_t bytes = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = s2di_reader_allocate(reader, bytes);
    if (!text)
        return "";
    va_start(arguments, format);
    vsnprintf(text, bytes, format, arguments);
    va_end(arguments);
    return text;
}

s2di_tokens s2di_borrow_tokens(s2di_reader *reader) {
    return reader->spare_count > 0 ? reader->spares[--reader->spare_count] : (s2di_tokens){0};
}

void s2di_return_tokens(s2di_reader *reader, s2di_tokens tokens) {
    tokens.count = 0;
    if (tokens.items && reader->spare_count < S2DI_COUNT(reader->spares))
        reader->spares[reader->spare_count++] = tokens;
    else
        s2di_free(reader->env, tokens.items);
}

void s2di_reader_free(s2di_reader *reader) {
    while (reader->spare_count > 0)
        s2di_free(reader->env, s2di_borrow_tokens(reader).items);
    for (size_t i = 0; i < reader->sources.count; i++)
        s2di_free(reader->env, reader->sources.items[i]->tokens.items);
    s2di_free(reader->env, reader->sources.items);
    while (reader->blocks) {
        s2di_block *block = reader->blocks;
        reader->blocks = block->next;
        s2di_free(reader->env, block);
    }
}

s2di_word *s2di_word_of_bytes(s2di_reader *reader, const char *bytes, size_t count) {
    s2di_word **bucket = &reader->buckets[s2di_hash_bytes(bytes, count) % S2DI_WORD_BUCKETS];
    for (s2di_word *word = *bucket; word; word = word->next)
        if (strncmp(word->text, bytes, count) == 0 && word->text[count] == '\0')
            return word;
    s2di_word *word = count > 0 ? s2di_reader_allocate(reader, sizeof *word + count + 1) : NULL;
    if (!word) {
        reader->nothing.text = "";
        return &reader->nothing;
    }
    const char first = *bytes;
    word->text = memcpy(word + 1, bytes, count);
    word->is_name = (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z') || first == '_';
    word->next = *bucket;
    return *bucket = word;
}

void s2di_reader_forget_meanings(s2di_reader *reader) {
    for (size_t i = 0; i < S2DI_WORD_BUCKETS; i++)
        for (s2di_word *word = reader->buckets[i]; word; word = word->next)
            word->meaning = (s2di_meaning){0};
    for (size_t i = 0; i < reader->sources.count; i++)
        reader->sources.items[i]->is_included = false;
    reader->tokens_written = 0;
}
