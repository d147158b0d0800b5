/* Vertex and index buffers: those filled once, and streams that take a batch after a batch. */
#ifndef S2DI_GL_BUFFERS_H
#define S2DI_GL_BUFFERS_H

#include "gl/device.h"

/* WebGL lets no buffer serve as both. */
typedef enum { S2DI_VERTEX_BUFFER, S2DI_INDEX_BUFFER } s2di_gl_buffer_kind;

/* GL reuses names, so a buffer is known by its serial number. */
typedef struct {
    uint32_t name;
    s2di_gl_buffer_kind kind;
    uint64_t serial;
    const char *label;
    void *copy; /* of a buffer that is filled once, to fill it again after a lost context */
    size_t copy_bytes;
} s2di_gl_buffer;

/* It takes `bytes`, and frees them when it is destroyed. `label` must outlast it. */
s2di_gl_buffer s2di_gl_buffer_create(s2di_gl *gl, s2di_gl_buffer_kind kind, void *bytes, size_t count,
                                     const char *label);
void s2di_gl_buffer_destroy(s2di_gl *gl, s2di_env *env, s2di_gl_buffer *buffer);

/* Makes the GL object from the copy. */
void s2di_gl_buffer_upload(s2di_gl *gl, s2di_gl_buffer *buffer);

/* Call it before drawing from a buffer that is filled once. */
S2DI_INLINE s2di_gl_buffer *s2di_gl_buffer_ready(s2di_gl *gl, s2di_gl_buffer *buffer) {
    if (S2DI_UNLIKELY(buffer->serial <= gl->last_lost_serial))
        s2di_gl_buffer_upload(gl, buffer);
    return buffer;
}

enum { S2DI_STREAM_SECTORS = 4 };

/* A ring that either stays mapped, with a fence behind each sector, or is uploaded to and orphaned when it wraps. On
 * WebGL, which maps nothing and would zero an orphaned ring, each batch replaces the buffer's whole store. */
typedef struct {
    s2di_gl_buffer buffer;
    uint8_t *mapped, *staging; /* one or the other */
    size_t offset, free_end;   /* the GPU is done with the bytes between these */
    size_t batch_bytes, size, fenced_sectors;
    GLsync fences[S2DI_STREAM_SECTORS];
    bool persistent; /* if the driver allows */
} s2di_gl_stream;

/* It has no memory until it is opened. */
s2di_gl_stream s2di_gl_stream_of(s2di_gl_buffer_kind kind, size_t batch_bytes, bool persistent, const char *label);
bool s2di_gl_stream_open(s2di_gl *gl, s2di_env *env, const char *call, s2di_gl_stream *stream);

/* Lets go of what went with a lost context, to be opened on the next. */
void s2di_gl_stream_forget(s2di_gl_stream *stream);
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
    stream->offset += gl->webgl ? 0 : bytes;
    return arrived;
}

#endif
