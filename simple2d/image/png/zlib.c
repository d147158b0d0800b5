#include "image/png/write.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "base/file.h"
#include "image/pixels.h"
#include "image/png/filter.h"

/* A chunk is its length, its name, its data and a checksum. The file is a signature, a header, the pixels and an end.
 */
enum { SIGNATURE_BYTES = 8, BEFORE_DATA = 8, AROUND_DATA = 12, HEADER_BYTES = 13 };
enum { PIXEL_CHUNK = SIGNATURE_BYTES + AROUND_DATA + HEADER_BYTES, SPARE_BYTES = 1 << 16, MEMORY_LEVEL = 8 };

typedef struct {
    s2di_env *env;
    const char *call;
    z_stream stream;
    S2DI_ARRAY(uint8_t) file;
} encoding;

static void *allocate(void *user, uInt count, uInt item_bytes) {
    const encoding *state = user;
    return s2di_reallocate(state->env, state->call, NULL, count, item_bytes);
}

static void release(void *user, void *memory) {
    s2di_free(((const encoding *)user)->env, memory);
}

static void put_number(uint8_t *out, size_t value) {
    for (int i = 0; i < 4; i++)
        out[i] = (uint8_t)(value >> (24 - 8 * i));
}

/* Around data that is already in place. Returns where the next chunk starts. */
static uint8_t *close_chunk(uint8_t *chunk, const char name[4], size_t data_bytes) {
    put_number(chunk, data_bytes);
    memcpy(chunk + 4, name, 4);
    put_number(chunk + BEFORE_DATA + data_bytes, crc32(0, chunk + 4, (uInt)data_bytes + 4));
    return chunk + AROUND_DATA + data_bytes;
}

/* Leaves room for the file's end. */
static bool compress_row(encoding *state, const uint8_t *row, size_t count, bool is_last) {
    z_stream *stream = &state->stream;
    stream->next_in = row;
    stream->avail_in = (uInt)count;
    do {
        if (!S2DI_RESERVE(state->env, state->call, state->file, state->file.count + SPARE_BYTES))
            return false;
        stream->next_out = state->file.items + state->file.count;
        stream->avail_out = SPARE_BYTES - 2 * AROUND_DATA;
        deflate(stream, is_last ? Z_FINISH : Z_NO_FLUSH); /* it cannot fail while it has room */
        state->file.count = (size_t)(stream->next_out - state->file.items);
    } while (stream->avail_out == 0);
    return true;
}

static bool compress_rows(encoding *state, const s2d_image *image, size_t pixel_bytes) {
    const size_t width = (size_t)image->width;
    const size_t count = width * pixel_bytes;
    const size_t stride = count + 2 * sizeof(s2d_color); /* with zeros before it, and room for a last alpha after */
    uint8_t *rows = s2di_allocate(state->env, state->call, 4, stride);
    bool ok = rows != NULL;
    for (size_t y = 0; ok && y < (size_t)image->height; y++) {
        uint8_t *row = rows + y % 2 * stride + sizeof(s2d_color);
        const uint8_t *above = rows + (y + 1) % 2 * stride + sizeof(s2d_color);
        for (size_t x = 0; x < width; x++)
            memcpy(row + x * pixel_bytes, &image->pixels[y * width + x], sizeof(s2d_color));
        ok = compress_row(state, s2di_png_filter_row(row, above, count, pixel_bytes, rows + 2 * stride), count + 1,
                          y + 1 == (size_t)image->height);
    }
    s2di_free(state->env, rows);
    return ok;
}

static void finish_file(encoding *state, const s2d_image *image, bool is_opaque) {
    enum { RGB = 2, RGBA = 6 };
    uint8_t *file = state->file.items;
    uint8_t *header = file + SIGNATURE_BYTES + BEFORE_DATA;
    memcpy(file, (const uint8_t[]){0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'}, SIGNATURE_BYTES);
    put_number(header, (size_t)image->width);
    put_number(header + 4, (size_t)image->height);
    memcpy(header + 8, (const uint8_t[]){8, is_opaque ? RGB : RGBA, 0, 0, 0}, 5);
    uint8_t *next = close_chunk(file + SIGNATURE_BYTES, "IHDR", HEADER_BYTES);
    next = close_chunk(next, "IDAT", state->file.count - PIXEL_CHUNK - BEFORE_DATA);
    state->file.count = (size_t)(close_chunk(next, "IEND", 0) - file);
}

bool s2di_png_write(s2di_env *env, const char *call, const s2d_image *image, const char *path) {
    encoding state = {env, call, .stream = {.zalloc = allocate, .zfree = release, .opaque = &state}};
    state.file.count = PIXEL_CHUNK + BEFORE_DATA;
    if (deflateInit2(&state.stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS, MEMORY_LEVEL, Z_FILTERED) != Z_OK)
        return false;
    const bool is_opaque = s2di_pixels_are_opaque(image->pixels, (size_t)image->width * (size_t)image->height);
    bool ok = compress_rows(&state, image, is_opaque ? 3 : 4);
    deflateEnd(&state.stream);
    if (ok)
        finish_file(&state, image, is_opaque);
    ok = ok && s2di_file_write(env, call, path, state.file.items, state.file.count);
    s2di_free(env, state.file.items);
    return ok;
}
