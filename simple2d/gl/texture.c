#include "gl/texture.h"

static GLenum transfer_channels(const s2di_gl_texture *texture) {
    return texture->format == S2D_PIXEL_A8 ? GL_RED : GL_RGBA;
}

static void bind_to_edit(s2di_gl *gl, const s2di_gl_texture *texture) {
    s2di_gl_change_texture(gl, 0, texture->name);
}

bool s2di_gl_texture_allocate(s2di_gl *gl, s2di_gl_texture *texture, const char *label) {
    if (!texture->name)
        gl->api.GenTextures(1, &texture->name);
    s2di_gl_texture_apply_sampling(gl, texture);
    s2di_gl_label(gl, S2DI_GL_TEXTURE, texture->name, label);
    s2di_gl_prepare_transfer(gl); /* with a pixel buffer bound, NULL would be an offset into it */
    /* Every level, or after a resize Mesa can keep the contents of an old one whose size still fits. */
    const int last_level = texture->mipmaps ? ilogb(S2DI_MAX(texture->width, texture->height)) : 0;
    for (int level = 0; level <= last_level; level++)
        gl->api.TexImage2D(GL_TEXTURE_2D, level,
                           texture->format == S2D_PIXEL_A8        ? GL_R8
                           : texture->format == S2D_PIXEL_RGBA16F ? GL_RGBA16F
                                                                  : GL_RGBA8,
                           S2DI_MAX(texture->width >> level, 1), S2DI_MAX(texture->height >> level, 1), 0,
                           transfer_channels(texture), s2di_gl_transfer_type(texture->format), NULL);
    /* WebGL has no swizzle, so on ES the shaders do it. */
    for (GLenum channel = GL_TEXTURE_SWIZZLE_G;
         texture->format == S2D_PIXEL_A8 && !gl->es && channel <= GL_TEXTURE_SWIZZLE_A; channel++)
        gl->api.TexParameteri(GL_TEXTURE_2D, channel, GL_RED);
    /* Reading the error waits for the driver's thread and takes a host's error away, so ask only where it is likely. */
    const int large_texels = 2048 * 2048;
    return texture->width * texture->height < large_texels || gl->api.GetError() != GL_OUT_OF_MEMORY;
}

static GLint parameter(s2di_gl *gl, GLenum name) {
    GLint value = 0;
    gl->api.GetTexParameteriv(GL_TEXTURE_2D, name, &value);
    return value;
}

bool s2di_gl_texture_borrow(s2di_gl *gl, s2di_gl_texture *texture, uint32_t name) {
    if (!gl->api.IsTexture(name))
        return false;
    s2di_gl_change_texture(gl, 0, name);
    if ((uint32_t)s2di_gl_get(gl, GL_TEXTURE_BINDING_2D) != name) { /* a texture of another kind */
        gl->api.GetError();
        s2di_gl_change_texture(gl, 0, 0);
        return false;
    }
    const GLint minify = parameter(gl, GL_TEXTURE_MIN_FILTER);
    const GLint wrap = parameter(gl, GL_TEXTURE_WRAP_S);
    texture->name = name;
    texture->borrowed = true;
    texture->mipmaps = minify != GL_LINEAR && minify != GL_NEAREST;
    texture->filter = parameter(gl, GL_TEXTURE_MAG_FILTER) == GL_NEAREST ? S2D_FILTER_NEAREST : S2D_FILTER_LINEAR;
    texture->wrap = wrap == GL_REPEAT ? S2D_WRAP_REPEAT : wrap == GL_MIRRORED_REPEAT ? S2D_WRAP_MIRROR : S2D_WRAP_CLAMP;
    return true;
}

static void attach(s2di_gl *gl, uint32_t framebuffer, uint32_t texture) {
    s2di_gl_set_framebuffer(gl, framebuffer);
    gl->api.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
}

static void delete_framebuffer(s2di_gl *gl, s2di_gl_texture *texture) {
    gl->cache.framebuffer = UINT32_MAX;
    gl->api.DeleteFramebuffers(1, &texture->framebuffer);
    texture->framebuffer = 0;
}

bool s2di_gl_texture_add_framebuffer(s2di_gl *gl, s2di_gl_texture *texture, const char *label) {
    texture->framebuffer = S2DI_GL_LOST_NAME;
    if (s2di_gl_is_lost(gl))
        return true;
    gl->api.GenFramebuffers(1, &texture->framebuffer);
    attach(gl, texture->framebuffer, texture->name);
    s2di_gl_label(gl, S2DI_GL_FRAMEBUFFER, texture->framebuffer, label);
    if (gl->api.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE && !s2di_gl_is_lost(gl))
        delete_framebuffer(gl, texture);
    return texture->framebuffer != 0;
}

void s2di_gl_texture_destroy(s2di_gl *gl, s2di_gl_texture *texture) {
    /* GL reuses names, so the cache must not go on believing in these. */
    for (uint32_t unit = 0; unit < S2DI_TEXTURE_UNITS; unit++)
        if (gl->cache.textures[unit] == texture->name)
            gl->cache.textures[unit] = UINT32_MAX;
    if (texture->framebuffer)
        delete_framebuffer(gl, texture);
    if (!texture->borrowed)
        gl->api.DeleteTextures(1, &texture->name);
}

void s2di_gl_texture_apply_sampling(s2di_gl *gl, const s2di_gl_texture *texture) {
    static const GLint filters[2][2] = {{GL_LINEAR, GL_NEAREST}, {GL_LINEAR_MIPMAP_LINEAR, GL_NEAREST_MIPMAP_LINEAR}};
    const bool is_nearest = texture->filter == S2D_FILTER_NEAREST; /* shaders make pixel art from a linear filter */
    static const GLint wraps[] = {GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
    bind_to_edit(gl, texture);
    gl->api.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filters[texture->mipmaps][is_nearest]);
    gl->api.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filters[false][is_nearest]);
    gl->api.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[texture->wrap]);
    gl->api.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[texture->wrap]);
}

void s2di_gl_texture_make_mipmaps(s2di_gl *gl, const s2di_gl_texture *texture) {
    bind_to_edit(gl, texture);
    gl->api.GenerateMipmap(GL_TEXTURE_2D);
}

void s2di_gl_texture_write(s2di_gl *gl, const s2di_gl_texture *texture, s2di_box box, const void *pixels,
                           int row_pixels) {
    bind_to_edit(gl, texture);
    s2di_gl_prepare_transfer(gl);
    gl->api.PixelStorei(GL_UNPACK_ROW_LENGTH, row_pixels);
    if (texture->format == S2D_PIXEL_A8)
        gl->api.PixelStorei(GL_UNPACK_ALIGNMENT, 1);
    gl->api.TexSubImage2D(GL_TEXTURE_2D, 0, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0,
                          transfer_channels(texture), s2di_gl_transfer_type(texture->format), pixels);
    gl->api.PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    if (texture->format == S2D_PIXEL_A8)
        gl->api.PixelStorei(GL_UNPACK_ALIGNMENT, 4);
}

s2di_gl_surface s2di_gl_texture_open(s2di_gl *gl, const s2di_gl_texture *texture) {
    attach(gl, gl->copy_framebuffer, texture->name);
    return (s2di_gl_surface){.framebuffer = gl->copy_framebuffer, .width = texture->width, .height = texture->height};
}

void s2di_gl_texture_close(s2di_gl *gl) {
    attach(gl, gl->copy_framebuffer, 0);
}

void s2di_gl_texture_copy_bordered(s2di_gl *gl, const s2di_gl_texture *from, const s2di_gl_texture *to, int x, int y) {
    /* Along each axis: the near border, the body and the far border. */
    const struct {
        int to, from, length;
    } columns[] = {{-1, 0, 1}, {0, 0, from->width}, {from->width, from->width - 1, 1}},
      rows[] = {{-1, 0, 1}, {0, 0, from->height}, {from->height, from->height - 1, 1}};
    s2di_gl_texture_open(gl, from);
    bind_to_edit(gl, to);
    for (size_t row = 0; row < S2DI_COUNT(rows); row++)
        for (size_t column = 0; column < S2DI_COUNT(columns); column++)
            gl->api.CopyTexSubImage2D(GL_TEXTURE_2D, 0, x + columns[column].to, y + rows[row].to, columns[column].from,
                                      rows[row].from, columns[column].length, rows[row].length);
    s2di_gl_texture_close(gl);
}

bool s2di_gl_texture_is_drawable(s2di_gl *gl, const s2di_gl_texture *texture) {
    if (!texture->borrowed)
        return texture->format != S2D_PIXEL_RGBA16F || gl->draws_half_floats;
    s2di_gl_texture_open(gl, texture);
    const bool complete = gl->api.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    s2di_gl_texture_close(gl);
    return complete || s2di_gl_is_lost(gl);
}
