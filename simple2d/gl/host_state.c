#include "gl/host_state.h"

static const struct {
    GLenum target, binding;
} buffer_points[S2DI_GL_SAVED_BUFFERS] = {
    {GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING},
    {GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER},
    {GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING},
    {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
};

static const GLenum blend_names[] = {GL_BLEND_SRC_RGB,   GL_BLEND_DST_RGB,      GL_BLEND_SRC_ALPHA,
                                     GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};

void s2di_gl_save_host_state(s2di_gl *gl, s2di_gl_host_state *state) {
    const GladGLContext *api = &gl->api;
    state->switch_count = s2di_gl_list_switches(gl, state->switches);
    state->switches[state->switch_count++].name = GL_BLEND;
    state->switches[state->switch_count++].name = GL_SCISSOR_TEST;
    for (size_t i = 0; i < state->switch_count; i++)
        state->switches[i].enabled = api->IsEnabled(state->switches[i].name);
    const s2di_gl_pixel_store *stores = NULL;
    for (size_t i = s2di_gl_list_pixel_stores(gl, &stores); i-- > 0;)
        state->pixel_stores[i] = s2di_gl_get(gl, stores[i].name);
    for (size_t i = 0; i < S2DI_GL_SAVED_BUFFERS; i++)
        state->buffers[i] = s2di_gl_get(gl, buffer_points[i].binding);
    for (size_t i = 0; i < S2DI_COUNT(blend_names); i++)
        state->blend[i] = s2di_gl_get(gl, blend_names[i]);

    state->active_unit = s2di_gl_get(gl, GL_ACTIVE_TEXTURE);
    for (GLenum unit = 0; unit < S2DI_TEXTURE_UNITS; unit++) {
        api->ActiveTexture(GL_TEXTURE0 + unit);
        state->textures[unit] = s2di_gl_get(gl, GL_TEXTURE_BINDING_2D);
        state->samplers[unit] = s2di_gl_get(gl, GL_SAMPLER_BINDING);
    }
    api->ActiveTexture((GLenum)state->active_unit);

    state->program = s2di_gl_get(gl, GL_CURRENT_PROGRAM);
    state->vertex_array = s2di_gl_get(gl, GL_VERTEX_ARRAY_BINDING);
    state->draw_framebuffer = s2di_gl_get(gl, GL_DRAW_FRAMEBUFFER_BINDING);
    state->read_framebuffer = s2di_gl_get(gl, GL_READ_FRAMEBUFFER_BINDING);
    api->GetIntegerv(GL_VIEWPORT, state->viewport);
    api->GetIntegerv(GL_SCISSOR_BOX, state->scissor);
    api->GetBooleanv(GL_COLOR_WRITEMASK, state->color_mask);
    api->GetFloatv(GL_LINE_WIDTH, &state->line_width);
    if (!gl->es) {
        api->GetIntegerv(GL_POLYGON_MODE, state->polygon_mode);
        state->provoking_vertex = s2di_gl_get(gl, GL_PROVOKING_VERTEX);
    }
    if (gl->clip_control) {
        state->clip_origin = s2di_gl_get(gl, S2DI_GL_CLIP_ORIGIN);
        state->clip_depth = s2di_gl_get(gl, S2DI_GL_CLIP_DEPTH_MODE);
    }
}

/* The name if it still names an object, or 0. The host may have had one of ours bound, which is gone now. */
static GLuint if_alive(PFNGLISTEXTUREPROC is_object, int name) {
    return name && is_object((GLuint)name) ? (GLuint)name : 0;
}

void s2di_gl_restore_host_state(s2di_gl *gl, const s2di_gl_host_state *state) {
    const GladGLContext *api = &gl->api;
    for (size_t i = 0; i < state->switch_count; i++)
        s2di_gl_turn(gl, state->switches[i].name, state->switches[i].enabled);
    const s2di_gl_pixel_store *stores = NULL;
    for (size_t i = s2di_gl_list_pixel_stores(gl, &stores); i-- > 0;)
        api->PixelStorei(stores[i].name, state->pixel_stores[i]);
    for (size_t i = 0; i < S2DI_GL_SAVED_BUFFERS; i++)
        api->BindBuffer(buffer_points[i].target, if_alive(api->IsBuffer, state->buffers[i]));
    const int *blend = state->blend;
    api->BlendFuncSeparate((GLenum)blend[0], (GLenum)blend[1], (GLenum)blend[2], (GLenum)blend[3]);
    api->BlendEquationSeparate((GLenum)blend[4], (GLenum)blend[5]);

    for (GLenum unit = 0; unit < S2DI_TEXTURE_UNITS; unit++) {
        api->ActiveTexture(GL_TEXTURE0 + unit);
        api->BindTexture(GL_TEXTURE_2D, if_alive(api->IsTexture, state->textures[unit]));
        api->BindSampler(unit, (GLuint)state->samplers[unit]);
    }
    api->ActiveTexture((GLenum)state->active_unit);

    api->UseProgram(if_alive(api->IsProgram, state->program));
    api->BindVertexArray(if_alive(api->IsVertexArray, state->vertex_array));
    api->BindFramebuffer(GL_DRAW_FRAMEBUFFER, if_alive(api->IsFramebuffer, state->draw_framebuffer));
    api->BindFramebuffer(GL_READ_FRAMEBUFFER, if_alive(api->IsFramebuffer, state->read_framebuffer));
    api->Viewport(state->viewport[0], state->viewport[1], state->viewport[2], state->viewport[3]);
    api->Scissor(state->scissor[0], state->scissor[1], state->scissor[2], state->scissor[3]);
    api->ColorMask(state->color_mask[0], state->color_mask[1], state->color_mask[2], state->color_mask[3]);
    api->LineWidth(state->line_width);
    if (!gl->es) {
        api->PolygonMode(GL_FRONT_AND_BACK, (GLenum)state->polygon_mode[0]);
        if (gl->compatibility_profile) /* only there can the two faces differ */
            api->PolygonMode(GL_BACK, (GLenum)state->polygon_mode[1]);
        api->ProvokingVertex((GLenum)state->provoking_vertex);
    }
    if (gl->clip_control)
        gl->clip_control((GLenum)state->clip_origin, (GLenum)state->clip_depth);
}
