#include "gl/surface.h"

static GLint attachment_parameter(s2di_gl *gl, GLenum attachment, GLenum name) {
    GLint value = GL_NONE;
    gl->api.GetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, attachment, name, &value);
    return value;
}

s2d_pixel_format s2di_gl_surface_format(s2di_gl *gl, const s2di_gl_surface *surface) {
    if (!surface->framebuffer)
        return S2D_PIXEL_RGBA8;
    s2di_gl_set_framebuffer(gl, surface->framebuffer);
    const GLenum attachment = (GLenum)s2di_gl_get(gl, GL_DRAW_BUFFER0);
    const bool holds_floats =
        attachment != GL_NONE &&
        attachment_parameter(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE &&
        attachment_parameter(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT;
    return holds_floats ? S2D_PIXEL_RGBA16F : S2D_PIXEL_RGBA8;
}

static void blit(s2di_gl *gl, uint32_t from, uint32_t to, s2di_box a, s2di_box b) {
    s2di_gl_set_framebuffer(gl, to);
    gl->api.BindFramebuffer(GL_READ_FRAMEBUFFER, from);
    gl->api.BlitFramebuffer(a.x0, a.y0, a.x1, a.y1, b.x0, b.y0, b.x1, b.y1, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl->api.BindFramebuffer(GL_READ_FRAMEBUFFER, to);
}

/* Binds the surface. Only a host's can be. */
static bool is_multisampled(s2di_gl *gl, const s2di_gl_surface *surface) {
    s2di_gl_set_surface(gl, surface, s2di_gl_whole(surface));
    const bool is_canvas = gl->webgl && !surface->framebuffer;
    if (!surface->bottom_up || (is_canvas && gl->canvas_is_plain))
        return false;
    const bool has_samples = s2di_gl_get(gl, GL_SAMPLE_BUFFERS) > 0;
    gl->canvas_is_plain |= is_canvas && !has_samples;
    return has_samples;
}

/* Of the bound framebuffer. GL tells it outright only for a renderbuffer. */
static GLenum es_internal_format(s2di_gl *gl) {
    enum { RGBA16_EXT = 0x805B };
    static const struct {
        GLint red, blue, alpha;
        bool floats;
        GLenum format;
    } formats[] = {
        {8, 8, 0, false, GL_RGB8},
        {8, 0, 0, false, GL_RG8},
        {5, 5, 0, false, GL_RGB565},
        {4, 4, 4, false, GL_RGBA4},
        {5, 5, 1, false, GL_RGB5_A1},
        {10, 10, 2, false, GL_RGB10_A2},
        {16, 16, 16, false, RGBA16_EXT},
        {16, 16, 16, true, GL_RGBA16F},
        {16, 16, 0, true, GL_RGB16F},
        {32, 32, 32, true, GL_RGBA32F},
        {11, 10, 0, true, GL_R11F_G11F_B10F},
    };
    const GLenum attachment = (GLenum)s2di_gl_get(gl, GL_DRAW_BUFFER0);
    if (attachment == GL_NONE)
        return GL_RGBA8;
    if (attachment_parameter(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_RENDERBUFFER) {
        GLint format = GL_RGBA8;
        gl->api.BindRenderbuffer(GL_RENDERBUFFER,
                                 (GLuint)attachment_parameter(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME));
        gl->api.GetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_INTERNAL_FORMAT, &format);
        return (GLenum)format;
    }
    if (attachment_parameter(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB)
        return GL_SRGB8_ALPHA8;
    const GLint red = attachment_parameter(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE);
    const GLint blue = attachment_parameter(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_BLUE_SIZE);
    const GLint alpha = attachment_parameter(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE);
    const bool floats = attachment_parameter(gl, attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) == GL_FLOAT;
    for (size_t i = 0; i < S2DI_COUNT(formats); i++)
        if (formats[i].red == red && formats[i].blue == blue && formats[i].alpha == alpha &&
            formats[i].floats == floats)
            return formats[i].format;
    return GL_RGBA8;
}

typedef struct {
    GLuint framebuffer, storage;
} resolved_copy;

/* Of the bound, multisampled surface. ES resolves only into the very same format and place. */
static resolved_copy resolve(s2di_gl *gl, const s2di_gl_surface *surface, s2d_pixel_format format, s2di_box held) {
    const GladGLContext *api = &gl->api;
    const GLuint hosts_storage = (GLuint)s2di_gl_get(gl, GL_RENDERBUFFER_BINDING);
    const GLenum internal_format = gl->es                        ? es_internal_format(gl)
                                   : format == S2D_PIXEL_RGBA16F ? GL_RGBA16F
                                                                 : GL_RGBA8;
    resolved_copy copy = {0};
    api->GenRenderbuffers(1, &copy.storage);
    api->BindRenderbuffer(GL_RENDERBUFFER, copy.storage);
    api->RenderbufferStorage(GL_RENDERBUFFER, internal_format, held.x1, held.y1);
    api->BindRenderbuffer(GL_RENDERBUFFER, hosts_storage);
    api->GenFramebuffers(1, &copy.framebuffer);
    s2di_gl_set_framebuffer(gl, copy.framebuffer);
    api->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, copy.storage);
    blit(gl, surface->framebuffer, copy.framebuffer, held, held);
    return copy;
}

static void destroy_copy(s2di_gl *gl, const resolved_copy *copy) {
    gl->cache.framebuffer = UINT32_MAX;
    gl->api.DeleteFramebuffers(1, &copy->framebuffer);
    gl->api.DeleteRenderbuffers(1, &copy->storage);
}

void s2di_gl_copy_surface(s2di_gl *gl, const s2di_gl_surface *from, const s2di_gl_surface *to, s2di_box box) {
    const s2di_box held = s2di_gl_box(from, box);
    if (gl->es && is_multisampled(gl, from)) {
        const resolved_copy copy = resolve(gl, from, S2D_PIXEL_RGBA8, held);
        blit(gl, copy.framebuffer, to->framebuffer, held, s2di_gl_box(to, box));
        destroy_copy(gl, &copy);
        return;
    }
    s2di_gl_set_surface(gl, to, s2di_gl_whole(to));
    blit(gl, from->framebuffer, to->framebuffer, held, s2di_gl_box(to, box));
}

void s2di_gl_read(s2di_gl *gl, const s2di_gl_surface *surface, s2d_pixel_format format, s2di_box box, void *out) {
    const s2di_box held = s2di_gl_box(surface, box);
    /* A host's multisampled framebuffer object can be read only through a resolved copy. */
    const resolved_copy copy =
        is_multisampled(gl, surface) && surface->framebuffer ? resolve(gl, surface, format, held) : (resolved_copy){0};
    s2di_gl_prepare_transfer(gl);
    gl->api.ReadPixels(held.x0, held.y0, held.x1 - held.x0, held.y1 - held.y0, GL_RGBA, s2di_gl_transfer_type(format),
                       out);
    if (copy.framebuffer)
        destroy_copy(gl, &copy);
}
