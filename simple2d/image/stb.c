#include "image/stb.h"

typedef struct {
    s2di_env *env;
    const char *call;
    bool out_of_memory;
} decoding;

/* stb's allocation macros take no argument to carry this in. It is set only during s2di_stb_decode. */
static S2DI_THREAD_LOCAL decoding *current;

static void *reallocate(void *memory, size_t bytes) {
    void *moved = s2di_reallocate(current->env, current->call, memory, bytes, 1);
    current->out_of_memory |= !moved;
    return moved;
}

#define STBI_MALLOC(bytes) reallocate(NULL, bytes)
#define STBI_REALLOC(memory, bytes) reallocate(memory, bytes)
#define STBI_FREE(memory) s2di_free(current->env, memory)
#define STBI_ASSERT(condition) ((void)0)
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STB_IMAGE_STATIC
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

bool s2di_stb_decode(s2di_env *env, const char *call, const uint8_t *bytes, size_t count, s2d_image *out,
                     const char **reason) {
    decoding state = {env, call, false};
    current = &state;
    int channels;
    out->pixels = (s2d_color *)stbi_load_from_memory(bytes, (int)count, &out->width, &out->height, &channels, 4);
    current = NULL;
    *reason = state.out_of_memory ? NULL : stbi_failure_reason();
    return out->pixels != NULL;
}
