#include "image/stb.h"

/* A progressive CMYK JPEG holds the most at once: 14. */
enum { MAX_BLOCKS = 32 };

typedef struct {
    s2di_env *env;
    const char *call;
    uint64_t largest_block;   /* stb inflates all that a PNG holds, which can be far more than its size calls for */
    void *blocks[MAX_BLOCKS]; /* it leaks on some failures */
    bool out_of_memory, overfull;
} decoding;

/* stb's allocation macros take no argument to carry this in. It is set only during s2di_stb_decode. */
static S2DI_THREAD_LOCAL decoding *current;

static void **find_block(decoding *state, const void *memory) {
    for (int i = 0; i < MAX_BLOCKS; i++)
        if (state->blocks[i] == memory)
            return &state->blocks[i];
    return NULL;
}

/* New blocks are zeroed, because a damaged file can leave tables and pixels unwritten. */
static void *reallocate(void *memory, size_t bytes) {
    decoding *state = current;
    void **block = find_block(state, memory);
    if (!block || bytes > state->largest_block) {
        state->overfull = true;
        return NULL;
    }
    void *moved = memory ? s2di_reallocate(state->env, state->call, memory, bytes, 1)
                         : s2di_allocate(state->env, state->call, bytes, 1);
    state->out_of_memory |= !moved;
    return moved ? *block = moved : NULL;
}

static void release(void *memory) {
    if (memory)
        *find_block(current, memory) = NULL;
    s2di_free(current->env, memory);
}

#define STBI_MALLOC(bytes) reallocate(NULL, bytes)
#define STBI_REALLOC(memory, bytes) reallocate(memory, bytes)
#define STBI_FREE(memory) release(memory)
#define STBI_ASSERT(condition) ((void)0)
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#if defined(__aarch64__) || defined(_M_ARM64)
#define STBI_NEON
#endif
#define STB_IMAGE_STATIC
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

bool s2di_stb_decode(s2di_env *env, const char *call, s2di_bytes file, const s2di_image_facts *facts, s2d_image *out,
                     const char **reason) {
    /* Up to 8 bytes a pixel, in whole JPEG blocks, or the file's own bytes, in a buffer that grows by doubling. */
    const uint64_t padded_pixels = ((uint64_t)facts->width + 32) * ((uint64_t)facts->height + 32);
    decoding state = {.env = env, .call = call, .largest_block = 2 * (8 * padded_pixels + file.count) + (1 << 20)};
    current = &state;
    int channels;
    void *pixels = stbi_load_from_memory(file.data, (int)file.count, &out->width, &out->height, &channels, 4);
    if (state.out_of_memory) /* stb carries on if it only fails to try a format */
        pixels = NULL;
    out->pixels = pixels;
    for (int i = 0; i < MAX_BLOCKS; i++)
        if (state.blocks[i] != pixels)
            release(state.blocks[i]);
    current = NULL;

    const char *word = state.overfull ? "more data than its size calls for" : stbi_failure_reason();
    *reason = state.out_of_memory ? NULL : word && word[0] ? word : "bad data";
    return pixels != NULL;
}
