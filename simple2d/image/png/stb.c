/* Without zlib. stb_image_write makes thousands of small allocations and cannot survive a failed one, so it draws on an
 * arena, and a failure jumps out of it. */
#include "image/png/write.h"

#include <setjmp.h>
#include <string.h>

#include "base/file.h"

enum { BLOCK_BYTES = 1 << 20, ALIGNMENT = 16 };

typedef struct block {
    struct block *previous;
} block;

typedef struct {
    s2di_env *env;
    const char *call, *path;
    block *blocks;
    uint8_t *next;
    size_t room;
    bool written;
    jmp_buf out_of_memory;
} encoding;

/* stb's allocation macros take no argument to carry this in. It is set only during s2di_png_write. */
static S2DI_THREAD_LOCAL encoding *current;

static void *take(const void *old, size_t old_bytes, size_t bytes) {
    encoding *state = current;
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (bytes > state->room) {
        state->room = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
        block *added = s2di_reallocate(state->env, state->call, NULL, ALIGNMENT + state->room, 1);
        if (!added)
            longjmp(state->out_of_memory, 1);
        added->previous = state->blocks;
        state->blocks = added;
        state->next = (uint8_t *)added + ALIGNMENT;
    }
    void *memory = state->next;
    state->next += bytes;
    state->room -= bytes;
    return old ? memcpy(memory, old, old_bytes) : memory;
}

#define STBIW_MALLOC(bytes) take(NULL, 0, bytes)
#define STBIW_REALLOC_SIZED(memory, old_bytes, bytes) take(memory, old_bytes, bytes)
#define STBIW_FREE(memory) ((void)(memory))
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_STATIC
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image_write.h>

static void write_file(void *context, void *bytes, int count) {
    encoding *state = context;
    state->written = s2di_file_write(state->env, state->call, state->path, bytes, (size_t)count);
}

static S2DI_NOINLINE void encode(encoding *state, const s2d_image *image) {
    if (setjmp(state->out_of_memory) == 0)
        stbi_write_png_to_func(write_file, state, image->width, image->height, 4, image->pixels, 0);
}

bool s2di_png_write(s2di_env *env, const char *call, const s2d_image *image, const char *path) {
    encoding state = {.env = env, .call = call, .path = path};
    current = &state;
    encode(&state, image);
    current = NULL;
    while (state.blocks) {
        block *last = state.blocks;
        state.blocks = last->previous;
        s2di_free(env, last);
    }
    return state.written;
}
