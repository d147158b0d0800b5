/* Vertex and index buffers: those filled once, and streams that take a batch after a batch. */
#ifndef S2DI_GL_BUFFERS_H
#define S2DI_GL_BUFFERS_H

#include "gl/device.h"

/* GL reuses names, so a buffer is known by its serial number. */
typedef struct {
    uint32_t name;
    uint64_t serial;
} s2di_gl_buffer;

s2di_gl_buffer s2di_gl_buffer_create(s2di_gl *gl, const void *bytes, size_t count, const char *label);
void s2di_gl_buffer_destroy(s2di_gl *gl, s2di_gl_buffer *buffer);

enum { S2DI_STREAM_SECTORS = 4 };

/* A ring that either stays mapped, with a fence behind each sector, or is uploaded to and orphaned when it wraps. */
typedef struct {
    s2di_gl_buffer buffer;
    uint8_t *mapped, *staging; /* one or the other */
    size_t offset, free_end;   /* the GPU is done with the bytes between these */
    size_t batch_bytes, size, fenced_sectors;
    GLsync fences[S2DI_STREAM_SECTORS];
    const char *label;
} s2di_gl_stream;

bool s2di_gl_stream_create(s2di_gl *gl, s2di_env *env, const char *call, s2di_gl_stream *stream, size_t batch_bytes,
                           bool persistent, const char *label);
void s2di_gl_stream_destroy(s2di_gl *gl, s2di_env *env, s2di_gl_stream *stream);

void s2di_gl_stream_advance(s2di_gl *gl, s2di_gl_stream *stream);
bool s2di_gl_stream_upload(s2di_gl *gl, s2di_gl_stream *stream, size_t bytes);

/* Whether the next batch can open without any GL call. */
S2DI_INLINE bool s2di_gl_stream_is_ready(const s2di_gl_stream *stream) {
    return stream->offset + stream->batch_bytes <= stream->free_end;
}

/* Room for `batch_bytes`, to write and never to read. The stream must be ready. */
S2DI_INLINE void *s2di_gl_stream_memory(const s2di_gl_stream *stream) {
    return stream->mapped ? stream->mapped + stream->offset : stream->staging;
}

/* Hands the first `bytes` of that room to GL, and says where they are in the buffer. False if they did not arrive. */
S2DI_INLINE bool s2di_gl_stream_commit(s2di_gl *gl, s2di_gl_stream *stream, size_t bytes, size_t *offset) {
    const bool arrived = stream->mapped || s2di_gl_stream_upload(gl, stream, bytes);
    *offset = stream->offset;
    stream->offset += bytes;
    return arrived;
}

#endif
