/* The public texture calls: what they check before texture.c does the work. */
#include "base/file.h"
#include "image/codec.h"
#include "image/pixels.h"
#include "texture/atlas.h"
#include "texture/backup.h"

s2d_texture s2d_texture_create(s2d_context *gc, const s2d_texture_desc *desc) {
    return s2di_texture_handle(gc ? s2di_texture_create_unkept(gc, __func__, desc) : NULL);
}

static s2di_texture *create_from_file(s2d_context *gc, const char *call, const char *name, const void *bytes,
                                      size_t byte_count, const s2d_texture_desc *desc, bool alpha_is_unknown) {
    s2d_image image;
    if (!s2di_image_decode(s2di_env_of(gc), call, name, bytes, byte_count, &image))
        return NULL;
    s2d_texture_desc filled = desc ? *desc : (s2d_texture_desc){0};
    filled.width = image.width;
    filled.height = image.height;
    filled.pixels = image.pixels;
    filled.alphas = NULL;
    filled.floats = NULL;
    filled.label = filled.label ? filled.label : name;
    if (alpha_is_unknown && s2di_image_is_premultiplied(&image))
        filled.alpha = S2D_ALPHA_PREMULTIPLIED;
    s2di_texture *texture = s2di_texture_create_unkept(gc, call, &filled);
    s2di_free(s2di_env_of(gc), image.pixels);
    if (!texture || s2di_back_up_file(gc, call, texture, bytes, byte_count))
        return texture;
    s2di_texture_destroy(gc, texture);
    return NULL;
}

s2di_texture *s2di_texture_load(s2d_context *gc, const char *call, const char *path, const s2d_texture_desc *desc,
                                bool alpha_is_unknown) {
    s2di_file file;
    if (!S2DI_REQUIRE(s2di_env_of(gc), call, path) ||
        !s2di_file_read(s2di_env_of(gc), call, path, S2DI_MAX_IMAGE_FILE_BYTES, &file))
        return NULL;
    s2di_texture *texture = create_from_file(gc, call, path, file.bytes, file.count, desc, alpha_is_unknown);
    s2di_free(s2di_env_of(gc), file.bytes);
    return texture;
}

s2d_texture s2d_texture_load(s2d_context *gc, const char *utf8_path, const s2d_texture_desc *desc) {
    return s2di_texture_handle(gc ? s2di_texture_load(gc, __func__, utf8_path, desc, false) : NULL);
}

s2d_texture s2d_texture_load_memory(s2d_context *gc, const void *bytes, size_t byte_count,
                                    const s2d_texture_desc *desc) {
    const char *name = desc && desc->label ? desc->label : "image in memory";
    return s2di_texture_handle(gc ? create_from_file(gc, __func__, name, bytes, byte_count, desc, false) : NULL);
}

/* What a call needs to be allowed to change. */
typedef enum { TEXELS = 0, SETTINGS = 1, LIFE = 2 } change;

static s2di_texture *get_to_change(s2d_context *gc, const char *call, s2d_texture handle, unsigned changes) {
    s2di_texture *texture = s2di_texture_get(gc, call, handle);
    if (!texture)
        return NULL;
    if (texture == s2di_resources_of(gc)->white)
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                    "the white texture is the context's. Create one of your own.");
    else if ((changes & SETTINGS) && texture->gl.borrowed)
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                    "texture \"%s\" is the host's. Change it through GL, and wrap it again.", texture->label);
    else if ((changes & LIFE) && texture->is_pushed)
        s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, call, "target \"%s\" is pushed. Pop it first.", texture->label);
    else
        return texture;
    return NULL;
}

s2di_texture *s2di_texture_get_to_replace(s2d_context *gc, const char *call, s2d_texture handle, int width,
                                          int height) {
    const s2di_texture *texture = s2di_texture_find(gc, handle.id);
    const bool is_ready =
        texture && texture->gl.framebuffer && texture->gl.width == width && texture->gl.height == height;
    return get_to_change(gc, call, handle, is_ready ? LIFE : SETTINGS | LIFE);
}

/* NULL if the call is bad or the rectangle empty. Otherwise it is ready to change. */
static s2di_texture *get_to_update(s2d_context *gc, const char *call, s2d_texture handle, int x, int y, int width,
                                   int height, const void *pixels) {
    s2di_texture *texture = get_to_change(gc, call, handle, TEXELS);
    if (!texture || !S2DI_REQUIRE(s2di_env_of(gc), call, pixels) ||
        !s2di_check_pixel_box(gc, call, x, y, width, height, texture->gl.width, texture->gl.height) ||
        !s2di_texture_has_no_mask(gc, call, texture) || width == 0 || height == 0)
        return NULL;
    s2di_texture_will_change(gc, texture);
    return texture;
}

void s2d_texture_update(s2d_context *gc, s2d_texture texture, int x, int y, int width, int height,
                        const s2d_color *pixels) {
    s2di_texture *found = get_to_update(gc, __func__, texture, x, y, width, height, pixels);
    if (found)
        s2di_texture_upload(gc, found, (s2di_box){x, y, x + width, y + height}, pixels);
}

static void update_native(s2d_context *gc, const char *call, s2d_texture handle, s2d_pixel_format format, int x, int y,
                          int width, int height, const void *pixels) {
    s2di_texture *texture = s2di_texture_get(gc, call, handle);
    if (texture && texture->gl.format != format)
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                    "texture \"%s\" has another format. Create it as %s, or use s2d_texture_update.", texture->label,
                    format == S2D_PIXEL_A8 ? "S2D_PIXEL_A8" : "S2D_PIXEL_RGBA16F");
    else if (texture && get_to_update(gc, call, handle, x, y, width, height, pixels))
        s2di_texture_upload_native(gc, texture, (s2di_box){x, y, x + width, y + height}, pixels);
}

void s2d_texture_update_alphas(s2d_context *gc, s2d_texture texture, int x, int y, int width, int height,
                               const uint8_t *alphas) {
    update_native(gc, __func__, texture, S2D_PIXEL_A8, x, y, width, height, alphas);
}

void s2d_texture_update_floats(s2d_context *gc, s2d_texture texture, int x, int y, int width, int height,
                               const float *floats) {
    update_native(gc, __func__, texture, S2D_PIXEL_RGBA16F, x, y, width, height, floats);
}

static void set_sampling(s2d_context *gc, const char *call, s2di_texture *texture, s2d_filter filter, s2d_wrap wrap) {
    if ((uint32_t)filter > S2D_FILTER_PIXEL_ART || (uint32_t)wrap > S2D_WRAP_MIRROR) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                    "filter %d or wrap %d is out of range. Use their named values.", (int)filter, (int)wrap);
        return;
    }
    if (texture->gl.filter == filter && texture->gl.wrap == wrap)
        return;
    s2di_texture_will_change(gc, texture);
    texture->gl.filter = filter;
    texture->gl.wrap = wrap;
    s2di_texture_describe_to_shaders(gc, texture);
    if (!s2di_atlas_suits(texture))
        s2di_atlas_remove(gc, texture);
    s2di_gl_texture_apply_sampling(s2di_use_gl(gc), &texture->gl);
    s2di_leave_gl(gc);
}

void s2d_texture_set_filter(s2d_context *gc, s2d_texture texture, s2d_filter filter) {
    s2di_texture *found = get_to_change(gc, __func__, texture, SETTINGS);
    if (found)
        set_sampling(gc, __func__, found, filter, found->gl.wrap);
}

void s2d_texture_set_wrap(s2d_context *gc, s2d_texture texture, s2d_wrap wrap) {
    s2di_texture *found = get_to_change(gc, __func__, texture, SETTINGS);
    if (found)
        set_sampling(gc, __func__, found, found->gl.filter, wrap);
}

void s2d_texture_resize(s2d_context *gc, s2d_texture texture, int width, int height) {
    s2di_texture *found = get_to_change(gc, __func__, texture, SETTINGS | LIFE);
    if (found)
        s2di_texture_resize(gc, __func__, found, width, height);
}

void s2d_texture_destroy(s2d_context *gc, s2d_texture texture) {
    s2di_texture *found = texture.id ? get_to_change(gc, __func__, texture, LIFE) : NULL;
    if (found)
        s2di_texture_destroy(gc, found);
}

s2d_vec2 s2d_texture_size(s2d_context *gc, s2d_texture texture) {
    const s2di_texture *found = s2di_texture_get(gc, __func__, texture);
    return found ? (s2d_vec2){(float)found->gl.width, (float)found->gl.height} : (s2d_vec2){0, 0};
}

s2d_texture_desc s2d_texture_get_desc(s2d_context *gc, s2d_texture texture) {
    const s2di_texture *found = s2di_texture_get(gc, __func__, texture);
    if (!found)
        return (s2d_texture_desc){0};
    return (s2d_texture_desc){.width = found->gl.width,
                              .height = found->gl.height,
                              .filter = found->gl.filter,
                              .render_target = found->gl.framebuffer != 0,
                              .label = found->label,
                              .wrap = found->gl.wrap,
                              .mipmaps = found->gl.mipmaps,
                              .alpha = found->alpha,
                              .format = found->gl.format};
}

s2d_texture s2d_white_texture(s2d_context *gc) {
    return s2di_texture_handle(gc ? s2di_resources_of(gc)->white : NULL);
}
