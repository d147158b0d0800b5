/* A software driver reads a draw's vertices at once, and so hides a missing fence. This stands in for a GPU that reads
 * them only when it is waited for, and checks that they are then still what they were at the draw. */
#include "base/hash.h"
#include "context/context.h"
#include "support/fixtures.h"

enum { DRAWS = 3000 };

typedef struct {
    GLuint buffer;
    const uint8_t *bytes; /* NULL once it has been read */
    size_t count;
    uint64_t hash;
} pending_read;

/* A fence is a pointer into `reads`: it is passed when all before it are done. */
static struct {
    s2d_context *gc;
    PFNGLDELETEBUFFERSPROC delete_buffers;
    pending_read reads[4 * DRAWS], *end;
    int waits, replaced_rings;
} gpu;

static void queue_read(const s2di_gl_stream *stream, size_t offset) {
    assert_true(gpu.end < gpu.reads + COUNT(gpu.reads) && offset < stream->offset && stream->offset <= stream->size);
    const uint8_t *bytes = stream->mapped + offset;
    const size_t count = stream->offset - offset;
    *gpu.end++ = (pending_read){stream->buffer.name, bytes, count, s2di_hash_bytes(bytes, count)};
}

/* Buffer 0 stands for all. */
static void finish_reads(const pending_read *end, GLuint buffer) {
    for (pending_read *read = gpu.reads; read < end; read++)
        if (read->bytes && (buffer == 0 || buffer == read->buffer)) {
            assert_int_equal(s2di_hash_bytes(read->bytes, read->count), read->hash);
            read->bytes = NULL;
        }
}

static void GLAD_API_PTR draw_elements(GLenum mode, GLsizei count, GLenum type, const void *indices, GLint base) {
    (void)mode, (void)count, (void)type;
    queue_read(&gpu.gc->vertex_stream, (size_t)base * gpu.gc->renderer.stride);
    queue_read(&gpu.gc->index_stream, (size_t)indices);
}

static GLsync GLAD_API_PTR fence_sync(GLenum condition, GLbitfield flags) {
    (void)condition, (void)flags;
    return (GLsync)gpu.end;
}

static GLenum GLAD_API_PTR client_wait_sync(GLsync fence, GLbitfield flags, GLuint64 timeout) {
    (void)flags;
    if (timeout == 0)
        return GL_TIMEOUT_EXPIRED;
    gpu.waits++;
    finish_reads((pending_read *)fence, 0);
    return GL_CONDITION_SATISFIED;
}

static void GLAD_API_PTR delete_sync(GLsync fence) {
    (void)fence;
}

static void GLAD_API_PTR delete_buffers(GLsizei count, const GLuint *names) {
    gpu.replaced_rings++;
    finish_reads(gpu.end, names[0]);
    gpu.delete_buffers(count, names);
}

static void the_ring_never_overwrites_what_the_gpu_has_yet_to_read(void **state) {
    (void)state;
    s2d_context *gc = open_context(&(s2d_context_desc){.vertex_buffer_bytes = 50000, .index_buffer_bytes = 30000});
    if (!s2d_get_context_info(gc).persistent_mapping) {
        close_context(gc);
        skip();
    }
    GladGLContext *api = &gc->resources.gl.api;
    gpu.gc = gc;
    gpu.end = gpu.reads;
    gpu.delete_buffers = api->DeleteBuffers;
    api->DrawElementsBaseVertex = draw_elements;
    api->FenceSync = fence_sync;
    api->ClientWaitSync = client_wait_sync;
    api->DeleteSync = delete_sync;
    api->DeleteBuffers = delete_buffers;

    const size_t strides[] = {12, 20, 36};
    s2d_program programs[COUNT(strides)];
    for (size_t i = 0; i < COUNT(strides); i++) {
        const s2d_program_desc desc = plain_program_desc(strides[i]);
        programs[i] = program_from(gc, &desc);
    }
    random_source random = {5};
    start_frame(gc, 8, 8);
    for (int draw = 0; draw < DRAWS; draw++) {
        const int choice = random_below(&random, COUNT(strides));
        s2d_set_program(gc, programs[choice]);
        for (int boxes = 1 + random_below(&random, draw % 2 ? 10 : 500); boxes > 0; boxes--)
            append_plain_box(gc, strides[choice], RECT(0, 0, 1, 1), random_color(&random));
    }
    s2d_end_frame(gc);
    finish_reads(gpu.end, 0);
    assert_true(gpu.waits > 20 && gpu.replaced_rings > 0);
    close_context(gc);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ring_never_overwrites_what_the_gpu_has_yet_to_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
