#include "gl/buffers.h"

#include <string.h>

/* A ring doubles, rather than wait for the GPU, until it holds this many batches or this many bytes. */
enum { MAX_RING_BATCHES = 16, MAX_GROWN_BYTES = 64 << 20, MIN_RING_BYTES = 256 << 10 };

/* No vertex array or draw depends on this binding point, so filling a buffer disturbs nothing. */
#define FILL_TARGET GL_COPY_WRITE_BUFFER

/* Gives it a new GL object, and leaves that bound for filling. */
static void name_buffer(s2di_gl *gl, s2di_gl_buffer *buffer) {
    buffer->serial = ++gl->buffer_serial;
    gl->api.GenBuffers(1, &buffer->name);
    if (gl->webgl && buffer->kind == S2DI_INDEX_BUFFER) { /* its first binding says what it is for */
        s2di_gl_set_vertex_array(gl, 0);
        gl->api.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer->name);
        gl->api.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
    }
    gl->api.BindBuffer(FILL_TARGET, buffer->name);
    s2di_gl_label(gl, S2DI_GL_BUFFER, buffer->name, buffer->label);
}

void s2di_gl_buffer_upload(s2di_gl *gl, s2di_gl_buffer *buffer) {
    name_buffer(gl, buffer);
    gl->api.BufferData(FILL_TARGET, (GLsizeiptr)buffer->copy_bytes, buffer->copy, GL_STATIC_DRAW);
}

s2di_gl_buffer s2di_gl_buffer_create(s2di_gl *gl, s2di_gl_buffer_kind kind, void *bytes, size_t count,
                                     const char *label) {
    s2di_gl_buffer buffer = {.kind = kind, .label = label, .copy = bytes, .copy_bytes = count};
    s2di_gl_buffer_upload(gl, &buffer);
    return buffer;
}

static void delete_object(s2di_gl *gl, const s2di_gl_buffer *buffer) {
    if (buffer->serial > gl->last_lost_serial) /* or its name may be another's by now */
        gl->api.DeleteBuffers(1, &buffer->name);
}

void s2di_gl_buffer_destroy(s2di_gl *gl, s2di_env *env, s2di_gl_buffer *buffer) {
    delete_object(gl, buffer);
    s2di_free(env, buffer->copy);
    *buffer = (s2di_gl_buffer){0};
}

static void release_ring(s2di_gl *gl, s2di_gl_stream *stream) {
    for (size_t i = 0; i < S2DI_STREAM_SECTORS; i++) {
        gl->api.DeleteSync(stream->fences[i]);
        stream->fences[i] = NULL;
    }
    delete_object(gl, &stream->buffer);
}

/* Replaces the ring with a mapped one. On failure the old one stays. GL keeps it anyway until it is drawn. */
static bool map_ring(s2di_gl *gl, s2di_gl_stream *stream, size_t size) {
    const GLbitfield access = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    s2di_gl_buffer buffer = stream->buffer;
    name_buffer(gl, &buffer);
    gl->api.BufferStorage(FILL_TARGET, (GLsizeiptr)size, NULL, access);
    uint8_t *mapped = gl->api.MapBufferRange(FILL_TARGET, 0, (GLsizeiptr)size, access);
    if (!mapped) {
        delete_object(gl, &buffer);
        return false;
    }
    release_ring(gl, stream);
    stream->buffer = buffer;
    stream->mapped = mapped;
    stream->size = size;
    stream->offset = stream->fenced_sectors = 0;
    stream->free_end = size / S2DI_STREAM_SECTORS;
    return true;
}

static void orphan(s2di_gl *gl, s2di_gl_stream *stream) {
    gl->api.BindBuffer(FILL_TARGET, stream->buffer.name);
    if (!gl->webgl)
        gl->api.BufferData(FILL_TARGET, (GLsizeiptr)stream->size, NULL, GL_STREAM_DRAW);
    stream->offset = 0;
    stream->free_end = stream->size;
}

s2di_gl_stream s2di_gl_stream_of(s2di_gl_buffer_kind kind, size_t batch_bytes, bool persistent, const char *label) {
    return (s2di_gl_stream){.buffer = {.kind = kind, .label = label},
                            .batch_bytes = batch_bytes,
                            .size = S2DI_MAX(batch_bytes * S2DI_STREAM_SECTORS, MIN_RING_BYTES),
                            .persistent = persistent};
}

bool s2di_gl_stream_open(s2di_gl *gl, s2di_env *env, const char *call, s2di_gl_stream *stream) {
    if (stream->persistent && gl->has_buffer_storage && map_ring(gl, stream, stream->size))
        return true;
    name_buffer(gl, &stream->buffer);
    orphan(gl, stream);
    if (!stream->staging)
        stream->staging = s2di_reallocate(env, call, NULL, stream->batch_bytes, 1);
    return stream->staging != NULL;
}

void s2di_gl_stream_forget(s2di_gl_stream *stream) {
    memset(stream->fences, 0, sizeof stream->fences);
    stream->mapped = NULL;
    stream->buffer.serial = 0;
}

void s2di_gl_stream_destroy(s2di_gl *gl, s2di_env *env, s2di_gl_stream *stream) {
    release_ring(gl, stream);
    s2di_free(env, stream->staging);
}

/* Waits until the GPU has read the sector. False if the ring was replaced with a larger one instead. */
static bool reclaim_sector(s2di_gl *gl, s2di_gl_stream *stream, size_t sector) {
    GLsync fence = stream->fences[sector];
    if (!fence)
        return true;
    if (gl->api.ClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, 0) == GL_TIMEOUT_EXPIRED) {
        const size_t doubled = stream->size * 2;
        if (doubled <= S2DI_MIN(stream->batch_bytes * MAX_RING_BATCHES, MAX_GROWN_BYTES) &&
            map_ring(gl, stream, doubled))
            return false;
        const GLuint64 one_second = 1000000000;
        while (gl->api.ClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, one_second) == GL_TIMEOUT_EXPIRED &&
               !s2di_gl_is_lost(gl)) {
        }
    }
    gl->api.DeleteSync(fence);
    stream->fences[sector] = NULL;
    return true;
}

void s2di_gl_stream_advance(s2di_gl *gl, s2di_gl_stream *stream) {
    if (!stream->mapped) {
        orphan(gl, stream);
        return;
    }
    const size_t sector_bytes = stream->size / S2DI_STREAM_SECTORS;
    const bool wraps = stream->offset + stream->batch_bytes > stream->size;
    const size_t finished_sectors = (wraps ? stream->free_end : stream->offset) / sector_bytes;
    while (stream->fenced_sectors < finished_sectors)
        stream->fences[stream->fenced_sectors++] = gl->api.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (wraps)
        stream->offset = stream->free_end = stream->fenced_sectors = 0;
    while (!s2di_gl_stream_is_ready(stream) && reclaim_sector(gl, stream, stream->free_end / sector_bytes))
        stream->free_end += sector_bytes;
}

bool s2di_gl_stream_upload(s2di_gl *gl, s2di_gl_stream *stream, size_t bytes) {
    const GLbitfield access = GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_UNSYNCHRONIZED_BIT;
    gl->api.BindBuffer(FILL_TARGET, stream->buffer.name);
    if (gl->webgl) {
        gl->api.BufferData(FILL_TARGET, (GLsizeiptr)bytes, stream->staging, GL_STREAM_DRAW);
        return true;
    }
    void *range = gl->api.MapBufferRange(FILL_TARGET, (GLintptr)stream->offset, (GLsizeiptr)bytes, access);
    if (!range)
        return s2di_gl_is_lost(gl); /* then it is no fault that nothing is drawn */
    memcpy(range, stream->staging, bytes);
    return gl->api.UnmapBuffer(FILL_TARGET) || s2di_gl_is_lost(gl);
}
