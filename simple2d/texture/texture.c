/* The life of a texture, and keeping the pending batch, the atlas and the mipmaps in step with its changes. */
#include "texture/texture.h"

#include <stdio.h>

#include "gl/mipmaps.h"
#include "texture/atlas.h"
#include "texture/backup.h"

static bool check_size(s2d_context *gc, const char *call, int width, int height) {
    if (width <= 0 || height <= 0)
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call, "the size is %dx%d. Make each side at least 1.",
                         width, height);
    if (S2DI_MAX(width, height) > s2di_gl_of(gc)->max_texture_size)
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_LIMIT, call,
                         "%dx%d is over the limit of %d texels a side. Scale it down, or split it.", width, height,
                         s2di_gl_of(gc)->max_texture_size);
    return true;
}

static s2d_pixel_format format_of(const s2d_texture_desc *desc) {
    return desc->alphas ? S2D_PIXEL_A8 : desc->floats ? S2D_PIXEL_RGBA16F : desc->format;
}

static bool check_pixels(s2d_context *gc, const char *call, const s2d_texture_desc *desc) {
    return (!!desc->pixels + !!desc->alphas + !!desc->floats <= 1 &&
            (desc->format == S2D_PIXEL_RGBA8 || desc->format == format_of(desc))) ||
           S2DI_FAIL(
               s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
               "pixels, alphas, floats and format disagree. Give one of the first three; two bring their format.");
}

/* Registered, but with nothing behind it in GL. */
static s2di_texture *new_texture(s2d_context *gc, const char *call, const s2d_texture_desc *desc) {
    if (!S2DI_REQUIRE(s2di_env_of(gc), call, desc) || !check_size(gc, call, desc->width, desc->height) ||
        !check_pixels(gc, call, desc))
        return NULL;
    if ((uint32_t)desc->filter > S2D_FILTER_PIXEL_ART || (uint32_t)desc->wrap > S2D_WRAP_MIRROR ||
        (uint32_t)desc->alpha > S2D_ALPHA_DATA || (uint32_t)desc->format > S2D_PIXEL_A8) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                    "filter %d, wrap %d, alpha %d or format %d is out of range. Use their named values.",
                    (int)desc->filter, (int)desc->wrap, (int)desc->alpha, (int)desc->format);
        return NULL;
    }
    s2di_texture *texture = s2di_allocate(s2di_env_of(gc), call, 1, sizeof *texture);
    const uint64_t id = texture ? s2di_pool_add(&s2di_resources_of(gc)->textures, s2di_env_of(gc), call, texture) : 0;
    if (id == 0) {
        s2di_free(s2di_env_of(gc), texture);
        return NULL;
    }
    texture->id = id;
    texture->alpha = desc->alpha;
    texture->gl = (s2di_gl_texture){.width = desc->width,
                                    .height = desc->height,
                                    .format = format_of(desc),
                                    .filter = desc->filter,
                                    .wrap = desc->wrap,
                                    .mipmaps = desc->mipmaps};
    /* Of a long path, the end says more. */
    const char *label = desc->label ? desc->label : "unnamed";
    const size_t length = strlen(label);
    snprintf(texture->label, sizeof texture->label, "%s", label + length - S2DI_MIN(length, sizeof texture->label - 1));
    return texture;
}

void s2di_texture_describe_to_shaders(s2d_context *gc, s2di_texture *texture) {
    const float width = (float)texture->gl.width;
    const float height = (float)texture->gl.height;
    const s2d_alpha stored = s2di_texture_stored_alpha(texture);
    /* As shaders/slots.glsl reads them. */
    const unsigned has_mipmaps = texture->gl.mipmaps ? 4 : 0;
    const unsigned wraps = texture->gl.wrap != S2D_WRAP_CLAMP ? 8 : 0;
    const unsigned is_coverage = texture->gl.format == S2D_PIXEL_A8 ? 16 : 0;
    texture->slot_info = s2di_v4_set(
        width, height, (float)((unsigned)texture->gl.filter | has_mipmaps | wraps | is_coverage), (float)stored);
    texture->features = has_mipmaps || texture->gl.filter == S2D_FILTER_PIXEL_ART || stored == S2D_ALPHA_STRAIGHT
                            ? S2DI_FEATURE_MIPMAPS
                            : 0;
    texture->revision = s2di_next_revision(gc);
    texture->binding.occasion = 0;
    texture->binding.whole_source = s2di_v4_set(0, 0, width, height);
    memcpy(texture->binding.size_bits, (const float[]){width, height}, sizeof texture->binding.size_bits);
}

static bool allocate(s2d_context *gc, const char *call, s2di_texture *texture) {
    const bool allocated = s2di_gl_texture_allocate(s2di_use_gl(gc), &texture->gl, texture->label);
    s2di_leave_gl(gc);
    return allocated ||
           S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_MEMORY, call, "the GPU has no room for %dx%d texels. Use less.",
                     texture->gl.width, texture->gl.height);
}

static bool add_framebuffer(s2d_context *gc, const char *call, s2di_texture *texture) {
    if (texture->gl.format == S2D_PIXEL_A8)
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                         "texture \"%s\" has one channel, so it cannot be drawn into. Use S2D_PIXEL_RGBA8.",
                         texture->label);
    const bool added = s2di_gl_texture_add_framebuffer(s2di_use_gl(gc), &texture->gl, texture->label);
    s2di_leave_gl(gc);
    return added || S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_PLATFORM, call,
                              "the driver cannot draw into texture \"%s\". Use S2D_PIXEL_RGBA8.", texture->label);
}

static bool check_mipmaps(s2d_context *gc, const char *call, const s2di_texture *texture) {
    return texture->gl.format != S2D_PIXEL_RGBA16F || s2di_gl_of(gc)->draws_half_floats ||
           S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_PLATFORM, call,
                     "the driver cannot make mipmaps of half floats. Use S2D_PIXEL_RGBA8, or no mipmaps.");
}

s2di_texture *s2di_texture_create_unkept(s2d_context *gc, const char *call, const s2d_texture_desc *desc) {
    s2di_texture *texture = new_texture(gc, call, desc);
    if (!texture)
        return NULL;
    if (!allocate(gc, call, texture) || (desc->render_target && !add_framebuffer(gc, call, texture)) ||
        (desc->mipmaps && !check_mipmaps(gc, call, texture))) {
        s2di_texture_destroy(gc, texture);
        return NULL;
    }
    s2di_texture_describe_to_shaders(gc, texture);
    const s2di_box whole = {0, 0, desc->width, desc->height};
    if (desc->alphas || desc->floats)
        s2di_texture_upload_native(gc, texture, whole, desc->alphas ? (const void *)desc->alphas : desc->floats);
    else
        s2di_texture_upload(gc, texture, whole, desc->pixels);
    return texture;
}

s2di_texture *s2di_texture_create(s2d_context *gc, const char *call, const s2d_texture_desc *desc) {
    s2di_texture *texture = s2di_texture_create_unkept(gc, call, desc);
    if (!texture || !desc->pixels || s2di_back_up_pixels(gc, call, texture, desc->pixels))
        return texture;
    s2di_texture_destroy(gc, texture);
    return NULL;
}

bool s2di_texture_recreate(s2d_context *gc, const char *call, s2di_texture *texture) {
    const bool is_target = texture->gl.framebuffer != 0;
    texture->gl.name = texture->gl.framebuffer = 0;
    texture->gl.borrowed = texture->is_shared = false;
    s2di_texture_describe_to_shaders(gc, texture);
    return allocate(gc, call, texture) && (!is_target || add_framebuffer(gc, call, texture));
}

static bool borrow(s2d_context *gc, const char *call, s2di_texture *texture, uint32_t gl_name, bool render_target) {
    if (render_target && texture->alpha == S2D_ALPHA_STRAIGHT)
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                         "drawing leaves premultiplied alpha in a target. Wrap it with S2D_ALPHA_PREMULTIPLIED.");
    if (texture->gl.format == S2D_PIXEL_A8)
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                         "a host's texture is sampled as it is, never as S2D_PIXEL_A8. Leave the format out.");
    const bool borrowed = s2di_gl_texture_borrow(s2di_use_gl(gc), &texture->gl, gl_name);
    s2di_leave_gl(gc);
    if (!borrowed)
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                         "%u is not a 2D texture. Pass one of this GL context.", (unsigned)gl_name);
    return !render_target || add_framebuffer(gc, call, texture);
}

s2di_texture *s2di_texture_wrap(s2d_context *gc, const char *call, uint32_t gl_name, const s2d_texture_desc *desc) {
    s2di_texture *texture = new_texture(gc, call, desc);
    if (!texture)
        return NULL;
    if (!borrow(gc, call, texture, gl_name, desc->render_target)) {
        s2di_texture_destroy(gc, texture);
        return NULL;
    }
    texture->is_shared = true;
    s2di_texture_describe_to_shaders(gc, texture);
    return texture;
}

bool s2di_texture_make_target(s2d_context *gc, const char *call, s2di_texture *texture) {
    if (texture->gl.framebuffer)
        return true;
    s2di_texture_will_change(gc, texture);
    if (!add_framebuffer(gc, call, texture))
        return false;
    s2di_atlas_remove(gc, texture);
    s2di_drop_backup(gc, texture);
    return true;
}

bool s2di_texture_resize(s2d_context *gc, const char *call, s2di_texture *texture, int width, int height) {
    if (width == texture->gl.width && height == texture->gl.height)
        return true;
    if (!check_size(gc, call, width, height))
        return false;
    s2di_texture_will_change(gc, texture);
    s2di_atlas_remove(gc, texture);
    s2di_drop_backup(gc, texture);
    texture->gl.width = width;
    texture->gl.height = height;
    const bool resized = allocate(gc, call, texture);
    if (!resized) {
        texture->gl.width = texture->gl.height = 1;
        allocate(gc, call, texture);
    }
    s2di_texture_describe_to_shaders(gc, texture);
    s2di_texture_upload(gc, texture, (s2di_box){0, 0, texture->gl.width, texture->gl.height}, NULL);
    return resized;
}

void s2di_texture_refresh_mipmaps(s2d_context *gc, s2di_texture *texture) {
    if (!texture->mipmaps_are_stale)
        return;
    texture->mipmaps_are_stale = false;
    s2di_resources_of(gc)->canvas_is_bound = false;
    /* A shared texture is refreshed between frames too, when the host does not expect its state to change. */
    if (texture->is_shared || !s2di_gl_average_odd_mipmaps(s2di_gl_of(gc), s2di_env_of(gc), &texture->gl))
        s2di_gl_texture_make_mipmaps(s2di_gl_of(gc), &texture->gl);
}

void s2di_texture_did_change(s2d_context *gc, s2di_texture *texture) {
    texture->atlas.stale = true;
    texture->atlas.changed_frame = s2di_frame_number(gc);
    texture->mipmaps_are_stale = texture->gl.mipmaps;
    if (texture->mipmaps_are_stale && texture->is_shared) { /* the host will not ask before it samples */
        s2di_use_gl(gc);
        s2di_texture_refresh_mipmaps(gc, texture);
        s2di_leave_gl(gc);
    }
}

void s2di_texture_destroy(s2d_context *gc, s2di_texture *texture) {
    s2di_texture_will_change(gc, texture);
    s2di_atlas_remove(gc, texture);
    s2di_gl_texture_destroy(s2di_use_gl(gc), &texture->gl);
    s2di_leave_gl(gc);
    s2di_drop_backup(gc, texture);
    s2di_pool_remove(&s2di_resources_of(gc)->textures, texture->id);
    s2di_free(s2di_env_of(gc), texture);
}

void s2di_texture_abandon(s2d_context *gc, s2di_texture *texture) {
    s2di_texture_will_change(gc, texture); /* a batch that is being recorded becomes a user */
    texture->abandoned = true;
    if (texture->mesh_users == 0)
        s2di_texture_destroy(gc, texture);
}

void s2di_report_feedback(s2d_context *gc, const char *call, const s2di_texture *texture) {
    s2di_report(s2di_env_of(gc), S2D_ERROR_STATE, call, "target \"%s\" %s", texture->label,
                texture->open_masks > 0 ? "has a mask or rotated clip open. Pop it first."
                                        : "would be drawn into itself. Pop it first, or draw into a second target.");
}

bool s2di_check_pixel_box(s2d_context *gc, const char *call, int x, int y, int width, int height, int limit_width,
                          int limit_height) {
    return (x >= 0 && y >= 0 && width >= 0 && height >= 0 && width <= limit_width - x && height <= limit_height - y) ||
           S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                     "%dx%d at (%d, %d) is outside the %dx%d pixels. Keep within them.", width, height, x, y,
                     limit_width, limit_height);
}
