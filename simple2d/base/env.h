/* What every layer needs from its context: somewhere to get memory and somewhere to send errors.
 *
 * `call` is always the name of the public function at work, which starts the message. A function that takes `call`
 * reports its own failure, so its caller only passes the failure on. */
#ifndef S2DI_ENV_H
#define S2DI_ENV_H

#include <simple2d/context.h>

#include "base/compiler.h"

enum { S2DI_MESSAGE_BYTES = 2048, S2DI_REMEMBERED_ERRORS = 256 };

typedef struct {
    const char *call, *format;
    uint64_t message_hash;
} s2di_heard_error;

typedef struct {
    s2d_allocator allocator;
    void (*on_error)(const s2d_error *error, void *user_data);
    int64_t (*read_file)(const char *path, void *buffer, size_t capacity, void *user_data); /* NULL: the disk */
    void *user_data;
    s2d_error_code pending_code;
    char pending_message[S2DI_MESSAGE_BYTES];
    s2di_heard_error heard[S2DI_REMEMBERED_ERRORS];
    size_t heard_count;
} s2di_env;

/* `desc` may be NULL. An env owns nothing, so one on the stack serves until a context exists. */
void s2di_env_init(s2di_env *env, const s2d_context_desc *desc);

/* For the calls that take a NULL context. It has every default. */
s2di_env *s2di_thread_env(void);

/* Reports "call: message". `format` is a literal; users' text goes in as an argument. */
S2DI_COLD void s2di_report(s2di_env *env, s2d_error_code code, const char *call, const char *format, ...)
    S2DI_PRINTF(4);

/* Reports, and is false: `return S2DI_FAIL(...)`. */
#define S2DI_FAIL(...) (s2di_report(__VA_ARGS__), false)

/* False, with a report that names the argument, if `pointer` is NULL. */
#define S2DI_REQUIRE(env, call, pointer)                                                                               \
    ((pointer) != NULL || S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call, "%s is NULL. Pass a valid pointer.", #pointer))

s2d_error s2di_take_error(s2di_env *env);

/* Lets messages that were already heard be heard again. */
void s2di_forget_errors(s2di_env *env);

/* Zeroed memory for `count` items. */
void *s2di_allocate(s2di_env *env, const char *call, size_t count, size_t item_bytes);

/* As realloc: not zeroed, and on failure `memory` is untouched. */
void *s2di_reallocate(s2di_env *env, const char *call, void *memory, size_t count, size_t item_bytes);

void s2di_free(s2di_env *env, void *memory);
char *s2di_copy_string(s2di_env *env, const char *call, const char *text);

/* A growable array. Zero is empty; free `items` with s2di_free. */
#define S2DI_ARRAY(type)                                                                                               \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }

/* Makes room for `needed` items in all. */
#define S2DI_RESERVE(env, call, array, needed)                                                                         \
    ((needed) <= (array).capacity ||                                                                                   \
     ((array).items = s2di_grow(env, call, (array).items, &(array).capacity, needed, sizeof *(array).items),           \
      (needed) <= (array).capacity))

/* Adds one item at the end. */
#define S2DI_PUSH(env, call, array, item)                                                                              \
    (S2DI_RESERVE(env, call, array, (array).count + 1) && ((array).items[(array).count++] = (item), true))

/* Returns `items`, moved or not. `capacity` changes only on success. */
void *s2di_grow(s2di_env *env, const char *call, void *items, size_t *capacity, size_t needed, size_t item_bytes);

#endif
