#include "gl/mipmaps.h"

#include "gl/program.h"

static bool is_power_of_two(int size) {
    return (size & (size - 1)) == 0;
}

static void link_halving_program(s2di_gl *gl, s2di_env *env) {
    gl->halving_program = s2di_gl_link_library(gl, env, "s2d_flush", "halve.vert", "halve.frag");
    if (gl->halving_program)
        gl->api.GenVertexArrays(1, &gl->empty_vertex_array);
}

/* The texture is bound, with a filter that reads the base level alone, so drawing into the next is no feedback loop. */
static bool draw_level(s2di_gl *gl, const s2di_gl_texture *texture, int level) {
    const s2di_gl_surface surface = {.framebuffer = gl->copy_framebuffer,
                                     .width = S2DI_MAX(texture->width >> level, 1),
                                     .height = S2DI_MAX(texture->height >> level, 1)};
    gl->api.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, level - 1);
    s2di_gl_set_surface(gl, &surface, s2di_gl_whole(&surface));
    gl->api.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture->name, level);
    if (level == 1 && texture->format != S2D_PIXEL_RGBA8 &&
        gl->api.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        return false;
    gl->api.DrawArrays(GL_TRIANGLES, 0, 3);
    return true;
}

bool s2di_gl_average_odd_mipmaps(s2di_gl *gl, s2di_env *env, const s2di_gl_texture *texture) {
    if (is_power_of_two(texture->width) && is_power_of_two(texture->height))
        return false;
    if (!gl->halving_program)
        link_halving_program(gl, env);
    if (!gl->halving_program)
        return false;
    const uint32_t program_in_use = gl->cache.program;
    s2di_gl_set_program(gl, gl->halving_program);
    s2di_gl_set_vertex_array(gl, gl->empty_vertex_array);
    s2di_gl_set_blend(gl, S2DI_GL_REPLACE);
    s2di_gl_change_texture(gl, 0, texture->name);
    gl->api.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    bool is_drawn = true;
    for (int level = 1; is_drawn && S2DI_MAX(texture->width, texture->height) >> level > 0; level++)
        is_drawn = draw_level(gl, texture, level);
    s2di_gl_texture_close(gl);
    gl->api.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 0);
    s2di_gl_texture_apply_sampling(gl, texture);
    if (program_in_use != UINT32_MAX)
        s2di_gl_set_program(gl, program_in_use);
    return is_drawn;
}
