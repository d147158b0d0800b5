#include "canvas/mask.h"

#include "canvas/scope.h"
#include "context/batch.h"

/* The textures only grow, so that masks on targets of several sizes settle down. */
static bool fit_texture(s2d_context *gc, const char *call, s2di_texture **texture, s2d_pixel_format format) {
    s2d_texture_desc desc = {S2DI_MAX(gc->canvas.surface.width, 1),
                             S2DI_MAX(gc->canvas.surface.height, 1),
                             .filter = S2D_FILTER_NEAREST,
                             .render_target = true,
                             .label = "mask",
                             .format = format};
    if (*texture)
        return s2di_texture_resize(gc, call, *texture, S2DI_MAX(desc.width, (*texture)->gl.width),
                                   S2DI_MAX(desc.height, (*texture)->gl.height));
    *texture = s2di_texture_create(gc, call, &desc);
    return *texture != NULL;
}

s2di_gl_surface s2di_mask_surface(const s2di_mask *mask, const s2di_texture *texture) {
    s2di_gl_surface surface = mask->canvas.surface;
    surface.framebuffer = texture->gl.framebuffer;
    return surface;
}

static void draw_into(s2d_context *gc, const s2di_mask *mask, s2di_texture *texture) {
    s2di_canvas canvas = mask->canvas;
    canvas.surface = s2di_mask_surface(mask, texture);
    canvas.texture = texture;
    s2di_set_canvas(gc, &canvas, S2D_FLUSH_CLIP);
}

bool s2di_mask_open(s2d_context *gc, const char *call) {
    if (gc->stacks->mask_depth == S2DI_MAX_MASKS)
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_LIMIT, call,
                         "%d masks and rotated clips are already open. Pop one first.", S2DI_MAX_MASKS);
    s2di_mask *mask = &gc->stacks->masks[gc->stacks->mask_depth];
    const s2d_pixel_format format = s2di_canvas_format(gc);
    if (!fit_texture(gc, call, &mask->coverage, S2D_PIXEL_RGBA8) ||
        !fit_texture(gc, call, &mask->backups[format], format))
        return false;
    gc->stacks->mask_depth++;
    mask->backup = mask->backups[format];
    mask->canvas = gc->canvas;
    mask->engaged = false;
    draw_into(gc, mask, mask->coverage);
    s2di_clear_canvas(gc, (const float[4]){0});
    return true;
}

void s2di_mask_pass(s2d_context *gc, uint32_t blend_mode, s2di_texture *texture, s2di_corners corners,
                    s2di_v4 texcoords) {
    s2di_effect *const effect = gc->effect;
    const uint32_t users_mode = gc->blend.mode;
    s2di_flush(gc, S2D_FLUSH_CLIP);
    s2di_set_effect(gc, s2di_sprite_effect(gc));
    s2di_set_blend(gc, blend_mode);
    s2di_draw_plain_quad(gc, "mask", texture, corners, texcoords);
    s2di_flush(gc, S2D_FLUSH_CLIP);
    s2di_set_effect(gc, effect);
    s2di_set_blend(gc, users_mode);
}

/* Over the whole clip: destination = texture * source_factor + destination * destination_factor. */
static void combine(s2d_context *gc, s2di_texture *texture, s2d_blend_factor source, s2d_blend_factor destination) {
    const s2di_gl_surface *surface = &gc->canvas.surface;
    const float width = (float)surface->width;
    const float height = (float)surface->height;
    const float v = height / (float)texture->gl.height;
    s2di_mask_pass(
        gc, S2DI_CUSTOM_BLEND | S2DI_GL_BLEND(source, destination, source, destination), texture,
        s2di_upright_corners(s2di_v4_set(0, 0, width, height)),
        s2di_v4_set(0, surface->bottom_up ? v : 0, width / (float)texture->gl.width, surface->bottom_up ? 0 : v));
}

void s2di_mask_engage(s2d_context *gc, s2d_mask_side side) {
    s2di_mask *mask = &gc->stacks->masks[gc->stacks->mask_depth - 1];
    mask->side = side;
    mask->engaged = true;
    draw_into(gc, mask, mask->backup);
    /* llvmpipe 22 can blit from a texture that it has not finished drawing, if an earlier draw still samples it. */
    if (mask->canvas.texture) {
        combine(gc, mask->canvas.texture, S2D_FACTOR_ONE, S2D_FACTOR_ZERO);
        mask->canvas.texture->open_masks++;
    } else {
        s2di_gl_copy_surface(s2di_use_gl(gc), &mask->canvas.surface, &gc->canvas.surface, mask->canvas.clip);
        s2di_leave_gl(gc);
    }
    s2di_set_canvas(gc, &mask->canvas, S2D_FLUSH_CLIP);
}

void s2di_mask_close(s2d_context *gc) {
    const s2di_mask *mask = &gc->stacks->masks[--gc->stacks->mask_depth];
    if (!mask->engaged)
        return;
    const bool inside = mask->side == S2D_MASK_INSIDE;
    draw_into(gc, mask, mask->backup);
    combine(gc, mask->coverage, S2D_FACTOR_ZERO, inside ? S2D_FACTOR_ONE_MINUS_SOURCE_ALPHA : S2D_FACTOR_SOURCE_ALPHA);
    s2di_set_canvas(gc, &mask->canvas, S2D_FLUSH_CLIP);
    combine(gc, mask->coverage, S2D_FACTOR_ZERO, inside ? S2D_FACTOR_SOURCE_ALPHA : S2D_FACTOR_ONE_MINUS_SOURCE_ALPHA);
    combine(gc, mask->backup, S2D_FACTOR_ONE, S2D_FACTOR_ONE);
    if (mask->canvas.texture)
        mask->canvas.texture->open_masks--;
}

void s2d_begin_mask(s2d_context *gc) {
    s2di_scope *scope = s2di_is_drawing(gc, __func__) ? s2di_open_scope(gc, __func__, S2DI_SCOPE_MASK_SHAPE) : NULL;
    if (!scope || !s2di_mask_open(gc, __func__))
        return;
    scope->close = s2di_mask_close;
    s2di_confirm_scope(gc, scope);
    s2di_set_blend(gc, S2D_BLEND_ALPHA);
}

void s2d_push_mask(s2d_context *gc, s2d_mask_side side) {
    s2di_scope *scope = s2di_is_drawing(gc, __func__) ? s2di_find_scope(gc, __func__, S2DI_SCOPE_MASK_SHAPE) : NULL;
    if (!scope)
        return;
    const size_t depth = (size_t)(scope - gc->stacks->scopes);
    const bool valid =
        (uint32_t)side <= S2D_MASK_OUTSIDE || S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__,
                                                        "there is no side %d. Pass a S2D_MASK_ value.", (int)side);
    s2di_close_scopes(gc, valid ? depth + 1 : depth);
    if (!scope->failed) {
        if (valid)
            s2di_mask_engage(gc, side);
        s2di_set_blend(gc, scope->blend_mode);
    }
    scope->kind = S2DI_SCOPE_MASK;
    scope->failed |= !valid;
    gc->stacks->scope_depth = depth + 1;
}

void s2d_pop_mask(s2d_context *gc) {
    s2di_pop_scope(gc, __func__, S2DI_SCOPE_MASK);
}
