#include "gl/device.h"

#include <stdio.h>
#include <string.h>

#ifdef __EMSCRIPTEN__
#include <emscripten/html5.h>
enum { IS_WEB_BUILD = true };
#else
enum { IS_WEB_BUILD = false };
#endif

enum { UNKNOWN = 0xFF, COMPATIBILITY_ALPHA_TEST = 0x0BC0, PROMISED_CLIP_DISTANCES = 8, DEBUG_TOOL_EXT = 0x6789 };

static bool has_extension(s2di_gl *gl, const char *name) {
    for (int i = s2di_gl_get(gl, GL_NUM_EXTENSIONS); i-- > 0;)
        if (strcmp((const char *)gl->api.GetStringi(GL_EXTENSIONS, (GLuint)i), name) == 0)
            return true;
    return false;
}

#ifdef __EMSCRIPTEN__

static GLenum webgl_reset_status(void) {
    return (GLenum)emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context());
}

static void learn_of_resets(s2di_gl *gl, s2d_gl_proc (*get_proc_address)(const char *)) {
    (void)get_proc_address;
    gl->webgl = true;
    gl->reset_status = webgl_reset_status;
}

#else

static void learn_of_resets(s2di_gl *gl, s2d_gl_proc (*get_proc_address)(const char *)) {
    enum { RESET_NOTIFICATION_STRATEGY = 0x8256, LOSE_CONTEXT_ON_RESET = 0x8252 };
    const char *name = NULL;
    if (has_extension(gl, gl->es ? "GL_EXT_robustness" : "GL_ARB_robustness"))
        name = gl->es ? "glGetGraphicsResetStatusEXT" : "glGetGraphicsResetStatusARB";
    else if (has_extension(gl, "GL_KHR_robustness"))
        name = gl->es ? "glGetGraphicsResetStatusKHR" : "glGetGraphicsResetStatus";
    if (name && s2di_gl_get(gl, RESET_NOTIFICATION_STRATEGY) == LOSE_CONTEXT_ON_RESET)
        gl->reset_status = (GLenum(GLAD_API_PTR *)(void))get_proc_address(name);
}

#endif

bool s2di_gl_is_lost(s2di_gl *gl) {
    gl->lost = gl->lost || (gl->reset_status && gl->reset_status() != GL_NO_ERROR);
    return gl->lost;
}

static void learn_capabilities(s2di_gl *gl, int version, s2d_gl_proc (*get_proc_address)(const char *)) {
    GladGLContext *api = &gl->api;
    if (gl->es) { /* the same functions under other names */
        api->BufferStorage = api->BufferStorageEXT;
        api->ObjectLabel = api->ObjectLabelKHR;
        api->PushDebugGroup = api->PushDebugGroupKHR;
        api->PopDebugGroup = api->PopDebugGroupKHR;
        gl->es_switches_srgb = has_extension(gl, "GL_EXT_sRGB_write_control");
    } else {
        gl->compatibility_profile = s2di_gl_get(gl, GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT;
        gl->indexes_samplers = strstr(gl->renderer, "llvmpipe") && has_extension(gl, "GL_ARB_gpu_shader5");
        if (version >= GLAD_MAKE_VERSION(4, 5))
            gl->clip_control = (s2di_gl_clip_control)get_proc_address("glClipControl");
    }
    gl->draws_half_floats = !gl->es || version >= GLAD_MAKE_VERSION(3, 2) ||
                            has_extension(gl, "GL_EXT_color_buffer_float") ||
                            has_extension(gl, "GL_EXT_color_buffer_half_float");
    gl->has_buffer_storage = api->BufferStorage != NULL;
    gl->has_debug = api->ObjectLabel != NULL;
    /* A group around each draw costs as much as the draw, so only where someone is looking. */
    gl->labels_flushes = gl->has_debug && (api->IsEnabled(GL_DEBUG_OUTPUT) ||
                                           (has_extension(gl, "GL_EXT_debug_tool") && api->IsEnabled(DEBUG_TOOL_EXT)));
    const int max_texture_size = s2di_gl_get(gl, GL_MAX_TEXTURE_SIZE);
    gl->max_texture_size = S2DI_MIN(max_texture_size, S2DI_MAX_TEXTURE_SIZE);
}

bool s2di_gl_open(s2di_gl *gl, s2di_env *env, const char *call, s2d_gl_proc (*get_proc_address)(const char *)) {
    const PFNGLGETSTRINGPROC get_string = (PFNGLGETSTRINGPROC)get_proc_address("glGetString");
    const char *version_text = get_string ? (const char *)get_string(GL_VERSION) : NULL;
    if (!version_text)
        return S2DI_FAIL(env, S2D_ERROR_PLATFORM, call, "no OpenGL context is current. Make one current first.");
    const uint64_t serial = gl->buffer_serial;
    *gl = (s2di_gl){.buffer_serial = serial, .last_lost_serial = serial, .lost = gl->lost, .api = gl->api};
    snprintf(gl->version, sizeof gl->version, "%s", version_text);
    snprintf(gl->renderer, sizeof gl->renderer, "%s", (const char *)get_string(GL_RENDERER));

    gl->es = strstr(version_text, "OpenGL ES") == version_text;
    const int version = (gl->es || IS_WEB_BUILD ? gladLoadGLES2Context : gladLoadGLContext)(&gl->api, get_proc_address);
    if (version < (gl->es ? GLAD_MAKE_VERSION(3, 0) : GLAD_MAKE_VERSION(3, 3)))
        return S2DI_FAIL(env, S2D_ERROR_PLATFORM, call,
                         "the context is \"%s\" on %s, but OpenGL 3.3 or OpenGL ES 3.0 is needed. Ask for a newer "
                         "context, or update the graphics driver.",
                         gl->version, gl->renderer);
    learn_capabilities(gl, version, get_proc_address);
    learn_of_resets(gl, get_proc_address);
    gl->lost = false;
    gl->api.GenFramebuffers(1, &gl->copy_framebuffer);
    return !s2di_gl_is_lost(gl) ||
           S2DI_FAIL(env, S2D_ERROR_PLATFORM, call, "the OpenGL context is lost. Make a new one current first.");
}

void s2di_gl_close(s2di_gl *gl) {
    gl->api.DeleteFramebuffers(1, &gl->copy_framebuffer);
    gl->api.DeleteProgram(gl->halving_program);
    gl->api.DeleteVertexArrays(1, &gl->empty_vertex_array);
}

size_t s2di_gl_list_switches(const s2di_gl *gl, s2di_gl_switch out[S2DI_GL_MAX_SWITCHES]) {
    static const s2di_gl_switch everywhere[] = {
        {GL_CULL_FACE, false},          {GL_DEPTH_TEST, false},
        {GL_STENCIL_TEST, false},       {GL_DITHER, false},
        {GL_SAMPLE_COVERAGE, false},    {GL_SAMPLE_ALPHA_TO_COVERAGE, false},
        {GL_RASTERIZER_DISCARD, false},
    };
    static const s2di_gl_switch desktop[] = {
        {GL_FRAMEBUFFER_SRGB, false},    {GL_COLOR_LOGIC_OP, false},
        {GL_PRIMITIVE_RESTART, false},   {GL_SAMPLE_MASK, false},
        {GL_SAMPLE_ALPHA_TO_ONE, false}, {GL_LINE_SMOOTH, false},
        {GL_POLYGON_SMOOTH, false},      {GL_PROGRAM_POINT_SIZE, true},
        {GL_MULTISAMPLE, false}, /* it would sample sprites beyond their edges */
    };
    memcpy(out, everywhere, sizeof everywhere);
    size_t count = S2DI_COUNT(everywhere);
    if (gl->es_switches_srgb)
        out[count++] = (s2di_gl_switch){GL_FRAMEBUFFER_SRGB, false};
    if (gl->es)
        return count;
    memcpy(out + count, desktop, sizeof desktop);
    count += S2DI_COUNT(desktop);
    for (uint32_t i = 0; i < PROMISED_CLIP_DISTANCES; i++)
        out[count++] = (s2di_gl_switch){GL_CLIP_DISTANCE0 + i, false};
    if (gl->compatibility_profile)
        out[count++] = (s2di_gl_switch){COMPATIBILITY_ALPHA_TEST, false};
    return count;
}

size_t s2di_gl_list_pixel_stores(const s2di_gl *gl, const s2di_gl_pixel_store **out) {
    static const s2di_gl_pixel_store stores[S2DI_GL_MAX_PIXEL_STORES] = {
        {GL_UNPACK_ALIGNMENT, 4},  {GL_UNPACK_ROW_LENGTH, 0}, {GL_UNPACK_SKIP_ROWS, 0}, {GL_UNPACK_SKIP_PIXELS, 0},
        {GL_PACK_ALIGNMENT, 4},    {GL_PACK_ROW_LENGTH, 0},   {GL_PACK_SKIP_ROWS, 0},   {GL_PACK_SKIP_PIXELS, 0},
        {GL_UNPACK_SWAP_BYTES, 0}, {GL_PACK_SWAP_BYTES, 0},
    };
    const size_t desktop_only = 2;
    *out = stores;
    return S2DI_COUNT(stores) - (gl->es ? desktop_only : 0);
}

void s2di_gl_take_over(s2di_gl *gl) {
    const GladGLContext *api = &gl->api;
    memset(&gl->cache, UNKNOWN, sizeof gl->cache);

    s2di_gl_switch switches[S2DI_GL_MAX_SWITCHES];
    for (size_t i = s2di_gl_list_switches(gl, switches); i-- > 0;)
        s2di_gl_turn(gl, switches[i].name, switches[i].enabled);
    api->ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    api->LineWidth(1);
    if (!gl->es) {
        api->PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        api->ProvokingVertex(GL_LAST_VERTEX_CONVENTION);
    }
    if (gl->clip_control)
        gl->clip_control(GL_LOWER_LEFT, S2DI_GL_NEGATIVE_ONE_TO_ONE);
}

void s2di_gl_prepare_transfer(s2di_gl *gl) {
    if (gl->cache.transfers_are_plain == true)
        return;
    gl->cache.transfers_are_plain = true;
    const GladGLContext *api = &gl->api;
    const s2di_gl_pixel_store *stores = NULL;
    for (size_t i = s2di_gl_list_pixel_stores(gl, &stores); i-- > 0;)
        api->PixelStorei(stores[i].name, stores[i].value);
    api->BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    api->BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
}

void s2di_gl_note_host(s2di_gl *gl) {
    gl->host_draw_framebuffer = (uint32_t)s2di_gl_get(gl, GL_DRAW_FRAMEBUFFER_BINDING);
    gl->host_read_framebuffer = (uint32_t)s2di_gl_get(gl, GL_READ_FRAMEBUFFER_BINDING);
    gl->api.GetIntegerv(GL_VIEWPORT, gl->host_viewport);
    gl->host_has_samples = !gl->es && s2di_gl_get(gl, GL_SAMPLE_BUFFERS) > 0;
    gl->host_had_srgb = gl->es_switches_srgb && gl->api.IsEnabled(GL_FRAMEBUFFER_SRGB);
}

void s2di_gl_unbind(s2di_gl *gl) {
    gl->api.BindVertexArray(0);
    gl->api.ActiveTexture(GL_TEXTURE0);
    memset(&gl->cache, UNKNOWN, sizeof gl->cache);
}

void s2di_gl_step_aside(s2di_gl *gl) {
    const int *viewport = gl->host_viewport;
    gl->api.BindFramebuffer(GL_DRAW_FRAMEBUFFER, gl->host_draw_framebuffer);
    gl->api.BindFramebuffer(GL_READ_FRAMEBUFFER, gl->host_read_framebuffer);
    gl->api.Viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    gl->api.Disable(GL_SCISSOR_TEST);
    if (gl->host_had_srgb) /* on ES it starts on, and few hosts know that it can be off */
        gl->api.Enable(GL_FRAMEBUFFER_SRGB);
    s2di_gl_unbind(gl);
}

static void set_switch(s2di_gl *gl, uint32_t *cached, uint32_t name, bool enabled) {
    if (*cached != enabled)
        s2di_gl_turn(gl, name, enabled);
    *cached = enabled;
}

void s2di_gl_set_surface(s2di_gl *gl, const s2di_gl_surface *surface, s2di_box clip) {
    const s2di_box whole = s2di_gl_whole(surface);
    s2di_gl_set_framebuffer(gl, surface->framebuffer);
    const s2di_box viewport = s2di_gl_box(surface, whole);
    if (!s2di_box_equals(gl->cache.viewport, viewport))
        gl->api.Viewport(viewport.x0, viewport.y0, surface->width, surface->height);
    gl->cache.viewport = viewport;

    const bool clipped = !s2di_box_equals(clip, whole);
    const s2di_box scissor = s2di_gl_box(surface, clip);
    set_switch(gl, &gl->cache.scissor_test, GL_SCISSOR_TEST, clipped);
    if (clipped && !s2di_box_equals(gl->cache.scissor, scissor)) {
        gl->api.Scissor(scissor.x0, scissor.y0, scissor.x1 - scissor.x0, scissor.y1 - scissor.y0);
        gl->cache.scissor = scissor;
    }
}

void s2di_gl_clear(s2di_gl *gl, const float rgba[4]) {
    gl->api.ClearBufferfv(GL_COLOR, 0, rgba);
}

void s2di_gl_change_blend(s2di_gl *gl, s2di_gl_blend blend) {
    static const GLenum factors[] = {
        GL_ZERO,      GL_ONE,
        GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR,
        GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
        GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR,
        GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA,
    };
    static const GLenum equations[] = {GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX};
    set_switch(gl, &gl->cache.blend_enabled, GL_BLEND, blend != S2DI_GL_REPLACE);
    gl->api.BlendFuncSeparate(factors[blend & 15], factors[blend >> 4 & 15], factors[blend >> 8 & 15],
                              factors[blend >> 12 & 15]);
    if (gl->cache.blend >> 16 != blend >> 16)
        gl->api.BlendEquationSeparate(equations[blend >> 16 & 15], equations[blend >> 20 & 15]);
    gl->cache.blend = blend;
}

void s2di_gl_change_texture(s2di_gl *gl, uint32_t unit, uint32_t texture) {
    if (gl->cache.textures[unit] == UINT32_MAX) /* a host may have left a sampler object on it */
        gl->api.BindSampler(unit, 0);
    if (gl->cache.active_unit != unit)
        gl->api.ActiveTexture(GL_TEXTURE0 + (gl->cache.active_unit = unit));
    gl->api.BindTexture(GL_TEXTURE_2D, gl->cache.textures[unit] = texture);
}

void s2di_gl_label(s2di_gl *gl, s2di_gl_object kind, uint32_t name, const char *label) {
    static const GLenum kinds[] = {GL_BUFFER, GL_TEXTURE, GL_FRAMEBUFFER, GL_PROGRAM};
    const size_t promised_length = 255;
    const size_t length = strlen(label);
    if (gl->has_debug)
        gl->api.ObjectLabel(kinds[kind], name, (GLsizei)S2DI_MIN(length, promised_length), label);
}

void s2di_gl_push_group(s2di_gl *gl, const char *label) {
    gl->api.PushDebugGroup(GL_DEBUG_SOURCE_THIRD_PARTY, 0, -1, label);
}

void s2di_gl_pop_group(s2di_gl *gl) {
    gl->api.PopDebugGroup();
}
